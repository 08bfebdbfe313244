"""Giving a question its diacritics back, since an embedder makes little of Vietnamese without them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ghinho.language.text import fold
from ghinho.retrieval.search.questions import Question, Token
from ghinho.retrieval.search.reader import QuestionReader


def respelled(reader: QuestionReader, question: Question, texts: Sequence[str]) -> Question:
    """The question read again, with each word as the texts or the language's lists spell it."""
    if question.accented:
        return question
    tokens, known = question.tokens, "\n".join(text for text in texts if not text.isascii())
    folded = fold(known)
    spellings = [token.text if token.marks else _spelling(tokens, i, known, folded) for i, token in enumerate(tokens)]
    if spellings == [token.text for token in tokens]:
        return question
    text = "".join(f"{', ' if t.after_pause else ' '}{s}" for t, s in zip(tokens, spellings, strict=True))
    guessed = reader.question(f"{text}?" if question.asks else text, guessed=True)
    return guessed if question.asks else replace(guessed, asks=question.asks, cues=())  # a guess makes no question


def _spelling(tokens: Sequence[Token], place: int, known: str, folded: str) -> str:
    """Beside the same neighbour is the best evidence, then the language's lists, then the word anywhere."""
    token, size = tokens[place], len(tokens[place].folded)
    before = f"{tokens[place - 1].folded} " if place else None
    after = f" {tokens[place + 1].folded}" if place + 1 < len(tokens) else None
    starts = [start + len(before) for start in _find(before + token.folded, folded)] if before else []
    starts += _find(token.folded + after, folded) if after else []
    if not starts and not token.listed:
        starts = _find(token.folded, folded)
    seen = Counter(known[start : start + size].lower() for start in starts)
    spelling = seen.most_common(1)[0][0] if seen else token.listed or token.text
    if spelling == token.text.lower():
        return token.text
    return spelling.capitalize() if token.text[0].isupper() else spelling


def _find(phrase: str, text: str) -> list[int]:
    """Where the phrase stands as whole words."""
    starts: list[int] = []
    start = text.find(phrase)
    while start >= 0 and len(starts) < 8:
        end = start + len(phrase)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            starts.append(start)
        start = text.find(phrase, end)
    return starts
