"""A card that comes a few digits at a time, over several lines or messages.

Once a card is spoken of, a piece that can start one goes, and so does each that goes on from it. With no such word,
the first eight digits could as well be an order's, and by themselves name only a bank. They stay, and the rest goes.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from stdnum import luhn

from ghinho.guard.cards import NAPAS, is_called_card, starts_a_card
from ghinho.guard.expectations import weighty
from ghinho.guard.message import Message, Span
from ghinho.guard.shapes import is_counted

_RUN = re.compile(r"(?<![\w/#+@])(?<!\d[.,:-])\d{2,12}(?:(?: {1,2}|[.-]| - )\d{2,12}(?![\w/]))*(?![\w/@%]|[.,:-]\d)")
_MAY_START = re.compile(r"(?<!\d)[1-9]\d{3}")
_STORED = re.compile(r"\bpieces:(\d\d?):(\d|-):(\d)\b")
_GROUP, _HALF, _WHOLE, _LONGEST = 4, 8, 16, 19  # digits
_PATIENCE = 4  # messages
_FEW = 3  # words of weight beside a piece


class Trail(NamedTuple):
    """What a conversation holds of a card. The default is one that was only spoken of."""

    digits: int = 0
    checksum: int | None = None  # of the digits so far, only while every one of them was left in the text
    patience: int = _PATIENCE

    @property
    def is_cut_short(self) -> bool:
        """Some digits were removed, and more are due."""
        return self.checksum is None and 0 < self.digits < _WHOLE - 1

    def __str__(self) -> str:
        return f"pieces:{self.digits}:{'-' if self.checksum is None else self.checksum}:{self.patience}"


def trail_in(stored: str | None) -> Trail | None:
    found = stored and _STORED.search(stored)
    return Trail(int(found[1]), None if found[2] == "-" else int(found[2]), int(found[3])) if found else None


class _Piece(NamedTuple):
    span: Span
    digits: str
    sizes: tuple[int, ...]  # of its groups
    first: int  # it is tokens[first:last]
    last: int
    others: int  # words of weight on its line

    @property
    def is_in_fours(self) -> bool:
        return set(self.sizes) == {_GROUP}

    @property
    def is_laid_out(self) -> bool:
        """As on a card, and not as a sum, a phone or a CCCD may be."""
        is_an_id = len(self.digits) in (10, 12) and self.digits[0] == "0"
        is_a_sum = len(self.sizes) == 2 and self.digits[0] != "0" and self.digits.endswith("00000")
        return ((self.is_in_fours and len(self.sizes) > 1) or self.sizes == (4, 6)) and not (is_an_id or is_a_sum)

    @property
    def is_round(self) -> bool:
        return len(self.sizes) == 1 and self.digits[0] != "0" and self.digits.endswith("000")


class Pieces:
    """The finder for one text. Only its first pass goes on from the conversation's trail, and leaves the next."""

    def __init__(self, trail: Trail | None = None, *, is_owed: bool = False) -> None:
        self.trail, self._is_owed = trail, is_owed
        self._is_read = self._is_fed = False

    def find(self, message: Message) -> list[Span]:
        if self.trail is None and not _MAY_START.search(message.text):
            self._is_read = True
            return []
        if self._is_read:
            return Pieces().find(message)
        self._is_read = True
        spans, kept = list[Span](), list[Span]()
        for piece in _pieces(message, lambda: self.trail):
            so_far = self.trail.digits if self.trail and self.trail.digits < _WHOLE else 0
            if self._goes_on(piece):
                spans += [*kept, piece.span]
                self.trail, kept = Trail(so_far + (0 if "amend" in message.roles else len(piece.digits))), []
            elif self._starts(message, piece):
                spans.append(piece.span)
                self.trail, kept = Trail(len(piece.digits)), []
            elif opened := self._opened(message, piece):
                self.trail, kept = opened, [*(kept if opened.digits > len(piece.digits) else ()), piece.span]
                following = message.tokens[piece.last : piece.last + _FEW + 1]
                after = next((each for each in following if not each.is_slight), None)
                if after and after.marker == "card" and "\n" in after.gap and not piece.others:
                    spans += kept
            else:
                continue
            self._is_fed = True
        return spans

    def left(self, guarded: Message) -> Trail | None:
        """The trail once the guarded message is said. Talk of another value ends it."""
        if self._is_fed:
            return self.trail
        if "card" in guarded.markers:
            return Trail(_WHOLE)
        is_named = any(cue.kind == "card" for cue in guarded.cues)
        if is_named and not (self.trail and self.trail.is_cut_short):
            return Trail(patience=2)
        if not self.trail or self.trail.patience == 1:
            return None
        if not is_named and any(each.is_label and "amend" not in each.roles for each in guarded.tokens):
            return None
        return self.trail._replace(patience=self.trail.patience - 1) if self.trail.checksum is None else None

    def _goes_on(self, piece: _Piece) -> bool:
        trail, size = self.trail, len(piece.digits)
        if not (trail and trail.digits) or piece.others > _FEW:
            return False
        total = trail.digits + size
        if trail.checksum is not None:
            if total == _WHOLE:
                return (trail.checksum + luhn.checksum(piece.digits)) % 10 == 0 and not piece.is_round
            return piece.is_in_fours and _HALF < total < _WHOLE and not piece.others
        if not trail.is_cut_short:
            return piece.is_laid_out  # a half is sent again, or put right
        is_an_id = piece.digits[0] == "0" and size >= 10 and not (piece.is_in_fours and total == _WHOLE)
        is_a_sum = size > _GROUP and (piece.is_round or (len(piece.sizes) > 1 and piece.sizes[0] < _GROUP))
        return piece.is_laid_out or (total <= _LONGEST and not is_an_id and not is_a_sum)

    def _starts(self, message: Message, piece: _Piece) -> bool:
        size, is_alone = len(piece.digits), piece.others <= _FEW
        if size > 12 or not starts_a_card(piece.digits):
            return self._is_owed and is_alone and piece.is_laid_out and piece.digits[0] != "0"
        is_due = self._is_owed or (self.trail is not None and not self.trail.digits)
        if piece.is_laid_out:
            is_telling = not piece.others and (size == 12 or piece.digits.startswith(NAPAS))
            return (
                is_telling or (is_due and is_alone) or is_called_card(message, piece.first, piece.last - 1, likely=True)
            )
        if len(piece.sizes) > 1 or size % _GROUP or piece.is_round:
            return False
        before = reversed(message.tokens[max(piece.first - 6, 0) : piece.first])
        cue = next((each for each in before if "card names" in each.roles or not each.is_slight), None)
        ends = all(each.is_slight for each in message.tokens[piece.last : piece.last + 1])
        is_stated = cue is not None and "card names" in cue.roles
        ends |= piece.last < len(message.tokens) and "\n" in message.tokens[piece.last].gap
        return (is_stated and (ends or size > _GROUP)) or (is_due and not piece.others)

    def _opened(self, message: Message, piece: _Piece) -> Trail | None:
        """The trail of a piece that stays, though a card may have begun with it."""
        trail, size = self.trail, len(piece.digits)
        if size > _HALF or not (piece.is_in_fours or piece.sizes == (_HALF,)):
            return None
        if piece.others and not is_called_card(message, piece.first, piece.last - 1, likely=True):
            return None
        if trail and trail.checksum is not None and trail.digits + size <= _HALF:
            return Trail(_HALF, (trail.checksum + luhn.checksum(piece.digits)) % 10)
        return Trail(size, luhn.checksum(piece.digits)) if starts_a_card(piece.digits) else None


def is_an_answer(message: Message, accepts: Callable[[str], bool]) -> bool:
    """Whether the message's one run of digits is what a form has just asked for."""
    found = list(_pieces(message, lambda: None))
    if len(found) != 1 or len(found[0].digits) > 12:
        return False
    return accepts(message.text[found[0].span.start : found[0].span.end])


def _pieces(message: Message, trail: Callable[[], Trail | None]) -> Iterator[_Piece]:
    """The runs of digits that no word makes something else. One that completes a card ends there, before any CVV."""
    runs = [run for run in _RUN.finditer(message.text) if len(run[0]) < 3 * _LONGEST]
    words = set(weighty(message)) if runs else set()
    for run in runs:
        groups, so_far = list(re.compile(r"\d+").finditer(message.text, *run.span())), trail()
        lacking = _WHOLE - so_far.digits if so_far and so_far.is_cut_short else None
        whole = next((n for n in range(len(groups)) if sum(len(each[0]) for each in groups[:n]) == lacking), None)
        groups = groups[:whole]
        first, last = message.index_at(run.start()), message.index_at(groups[-1].end() - 1) + 1
        if last > len(message.tokens) or message.label_before(first) or is_counted(message, last - 1):
            continue
        others = sum(at in words for at in _line(message, first, last))
        digits, sizes = "".join(each[0] for each in groups), tuple(len(each[0]) for each in groups)
        yield _Piece(Span(run.start(), groups[-1].end(), "card"), digits, sizes, first, last, others)


def _line(message: Message, first: int, last: int, reach: int = 12) -> Iterator[int]:
    """The tokens near tokens[first:last] that are on its line."""
    for at in range(first - 1, max(first - reach, -1), -1):
        if "\n" in message.tokens[at + 1].gap:
            break
        yield at
    for at in range(last, min(last + reach, len(message.tokens))):
        if "\n" in message.tokens[at].gap:
            break
        yield at
