"""Staff passwords, as Argon2id hashes. Each call takes 64 MB and tens of milliseconds."""

import unicodedata
from typing import TYPE_CHECKING

from ghinho.errors import InvalidInput, because, missing_extra

if TYPE_CHECKING:
    from argon2 import PasswordHasher

SHORTEST, LONGEST = 10, 256
FEWEST_DIFFERENT = 5


def hashed(password: str, name: str) -> str:
    """Of a new password, which must be good enough for the account of that name."""
    password = _normal(password)
    if not SHORTEST <= len(password) <= LONGEST:
        error = InvalidInput(f"a password has {SHORTEST} to {LONGEST} characters")
        raise because(error, "password_length", least=SHORTEST, most=LONGEST)
    if len(set(password)) < FEWEST_DIFFERENT or password.isdecimal() or password.casefold() == name.casefold():
        error = InvalidInput(
            "that password is easy to guess: it is the name, only digits, or a few characters repeated"
        )
        raise because(error, "password_weak")
    return _hasher().hash(_encoded(password))


def matches(password: str, stored: str | None) -> bool:
    """With nothing stored it does the same work, so that the time does not tell which names exist."""
    hasher = _hasher()
    from argon2.exceptions import VerifyMismatchError

    if stored is None:
        hasher.hash(_encoded(password))
        return False
    try:
        return hasher.verify(stored, _encoded(password))
    except VerifyMismatchError:
        return False


def _normal(password: str) -> str:
    """Vietnamese keyboards differ in how they compose a letter."""
    return unicodedata.normalize("NFKC", password)


def _encoded(password: str) -> bytes:
    return _normal(password).encode(errors="surrogatepass")


def _hasher() -> "PasswordHasher":
    try:
        from argon2 import PasswordHasher
    except ImportError as error:
        raise missing_extra("A staff password", "server") from error
    return PasswordHasher()
