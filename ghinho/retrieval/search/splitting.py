"""Cutting a section into passages, which are stored and found, and a text into sentences."""

from collections.abc import Iterator

from ghinho.language.text import sentences

PASSAGE_CHARACTERS = 1_500

Span = tuple[int, int]


def passages(text: str) -> list[str]:
    """Verbatim parts, cut between lines where that is enough, else between sentences. A question keeps its answer."""
    spans: list[Span] = []
    start = 0
    for line in text.split("\n"):
        parts = sentence_spans(line, PASSAGE_CHARACTERS)
        if parts and len(line) <= PASSAGE_CHARACTERS:
            parts = [(parts[0][0], parts[-1][1])]
        for first, last in parts:
            introduced = spans and text[spans[-1][1] - 1] in "?:" and start + last - spans[-1][0] <= PASSAGE_CHARACTERS
            spans.append((spans.pop()[0] if introduced else start + first, start + last))
        start += len(line) + 1
    return [text[first:last] for first, last in _joined(spans, PASSAGE_CHARACTERS)]


def sentence_spans(text: str, longest: int) -> list[Span]:
    """Where the sentences are. One that is too long is cut between words."""
    spans, end = [], 0
    for sentence in sentences(text):
        for part in [sentence] if len(sentence) <= longest else _cut(sentence, longest):
            start = text.index(part, end)
            end = start + len(part)
            spans.append((start, end))
    return spans


def _cut(sentence: str, longest: int) -> Iterator[str]:
    start = 0
    while start < len(sentence):
        end = start + longest
        if end < len(sentence) and (space := sentence.rfind(" ", start + longest // 2, end)) > 0:
            end = space
        if part := sentence[start:end].strip():
            yield part
        start = end


def _joined(spans: list[Span], longest: int) -> list[Span]:
    joined: list[Span] = []
    for start, end in spans:
        if joined and end - joined[-1][0] <= longest:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined
