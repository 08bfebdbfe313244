"""How much a file may hold. A small file can expand, so its size alone bounds neither time nor memory."""

from ghinho.errors import InvalidInput, because

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_CHARACTERS = 20_000_000


def check_size(data: bytes) -> None:
    if not data:
        raise because(InvalidInput("the file is empty"), "file_empty")
    if len(data) > MAX_BYTES:
        raise because(
            InvalidInput(f"the file is over the limit of {MAX_BYTES // MEGABYTE} MB; split it"),
            "file_too_large",
            megabytes=MAX_BYTES // MEGABYTE,
        )


class Budget:
    """A running total that refuses the file when it passes a limit."""

    def __init__(self, limit: int = MAX_CHARACTERS, unit: str = "characters of text") -> None:
        self._left, self._limit, self._unit = limit, limit, unit

    def spend(self, amount: int) -> None:
        self._left -= amount
        if self._left < 0:
            raise because(
                InvalidInput(f"the file holds more than the limit of {self._limit:,} {self._unit}; split it"),
                "file_too_long",
            )
