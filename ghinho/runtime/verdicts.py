"""From a message's files, and what is wanted of it, to a verdict on each. Only the kept ones' bytes come out."""

import secrets
import threading
from dataclasses import replace
from string import ascii_lowercase
from typing import TYPE_CHECKING

from ghinho.attachments.cards import card_in
from ghinho.attachments.formats import Refused, format_of
from ghinho.dialogue.wanting import Wanted
from ghinho.guard import guard
from ghinho.inputs import Admitted
from ghinho.language.files import Languages
from ghinho.state import Verdict

if TYPE_CHECKING:
    from PIL.Image import Image

_DECODING = threading.Semaphore(2)  # a decoded photo can take 200 MB


class Judge:
    """Of one message or burst: each file that it keeps leaves less wanted of the next."""

    def __init__(self, wanted: Wanted, languages: Languages) -> None:
        self.wanted, self._languages = wanted, languages
        self.kept: dict[str, bytes] = {}

    def verdict(self, data: bytes) -> Admitted:
        if not self.wanted:
            return Admitted("unasked")
        try:
            kind = format_of(data)
            if kind == "pdf":
                return self._as_a_file(data, "pdf") if self.wanted.takes_any else self._refused("wrong_type")
            with _DECODING:
                return self._of_a_photo(data, kind)
        except Refused as refused:
            return self._refused(refused.fault)

    def _refused(self, why: Verdict) -> Admitted:
        """Advice on how to send it would mislead where no file is awaited."""
        return Admitted(why if self.wanted.takes_any or self.wanted.awaits_card or why == "too_large" else "unasked")

    def _of_a_photo(self, data: bytes, kind: str) -> Admitted:
        from ghinho.attachments import photos

        photo, wanted = photos.decode(data, kind), self.wanted
        if wanted.card and (card := self._card_in(photo)):
            self.wanted = replace(wanted, card=None)
            return Admitted("card", file=self._keep(photos.encode(photo), "jpg"), field=wanted.card, card=card)
        if wanted.takes_any:
            return self._as_a_file(photos.encode(photo), "jpg")
        return Admitted("unreadable" if wanted.lacks_card else "unasked")

    def _card_in(self, photo: "Image") -> dict[str, str] | None:
        """Anyone can print a code, so its words pass the guard."""
        from ghinho.attachments.codes import qr_codes

        card = next(filter(None, map(card_in, qr_codes(photo))), None)
        return card and {part: guard(value, self._languages).text for part, value in card.items()}

    def _as_a_file(self, data: bytes, ending: str) -> Admitted:
        if not (fields := self.wanted.fields):
            return Admitted("for_staff", file=self._keep(data, ending))
        self.wanted = replace(self.wanted, fields=fields[1:])
        return Admitted("kept", file=self._keep(data, ending), field=fields[0])

    def _keep(self, data: bytes, ending: str) -> str:
        """The id has no digits, so that nothing takes it for a number."""
        file_id = f"file-{''.join(secrets.choice(ascii_lowercase) for _ in range(20))}.{ending}"
        self.kept[file_id] = data
        return file_id
