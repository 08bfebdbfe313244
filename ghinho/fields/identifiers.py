"""Numbers and codes that identify someone. Each function returns the normal form or raises `Invalid`."""

import re
import unicodedata
from datetime import date

from ghinho.fields.invalid import Invalid

# A CCCD starts with its holder's province of birth, numbered as before the mergers of 2025.
_PROVINCES = frozenset(
    {1, 2, 4, 6, 8, 10, 11, 12, 14, 15, 17, 19, 20, 22, 24, 25, 26, 27, 30, 31, 33, 34, 35, 36, 37, 38, 40, 42, 44}
    | {45, 46, 48, 49, 51, 52, 54, 56, 58, 60, 62, 64, 66, 67, 68, 70, 72, 74, 75, 77, 79, 80, 82, 83, 84, 86, 87}
    | {89, 91, 92, 93, 94, 95, 96}
)
_SEPARATORS = re.compile(r"[ .\-–]")


def _digits(value: str) -> str:
    digits = _SEPARATORS.sub("", unicodedata.normalize("NFKC", value))
    if not (digits.isascii() and digits.isdigit()):
        raise Invalid("not_digits")
    return digits


def cccd(value: str) -> str:
    digits = _digits(value)
    if len(digits) == 9:
        raise Invalid("expired_cmnd")
    if len(digits) != 12:
        raise Invalid("cccd_length", count=len(digits))
    if int(digits[:3]) not in _PROVINCES:
        raise Invalid("cccd_province")
    if 1900 + int(digits[3]) // 2 * 100 + int(digits[4:6]) > date.today().year:
        raise Invalid("cccd_birth_year")
    return digits


def tax_code(value: str) -> str:
    """A company's code, with or without its branch, or the CCCD that serves an individual as one."""
    digits = _digits(value)
    if len(digits) == 12:
        return cccd(digits)
    if len(digits) not in (10, 13):
        raise Invalid("tax_code_length", count=len(digits))
    from stdnum.vn import mst

    if not mst.is_valid(digits):
        raise Invalid("tax_code_checksum")
    return str(mst.format(digits))


def phone(value: str) -> str:
    """National form for Vietnam, E.164 for anywhere else."""
    import phonenumbers

    if not re.fullmatch(r"\(?\+?[\d .\-–()]+", value):
        raise Invalid("not_digits")
    try:
        number = phonenumbers.parse(value, "VN")
    except phonenumbers.NumberParseException:
        raise Invalid("not_a_phone_number") from None
    if not phonenumbers.is_valid_number(number):
        count = sum(map(str.isdigit, value))
        miscounted = re.match("0[35789]", value) and count != 10
        raise Invalid("phone_length", count=count) if miscounted else Invalid("not_a_phone_number")
    international = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return re.sub(r"^\+84", "0", international)


def email(value: str) -> str:
    from email_validator import EmailNotValidError, validate_email

    try:
        return validate_email(value, check_deliverability=False).normalized
    except EmailNotValidError:
        raise Invalid("not_an_email") from None  # the library's message quotes the value


def patterned(value: str, pattern: str) -> str:
    """The first spelling that fits: as typed, in another case, or without separators."""
    for spelling in (value, value.replace(" ", ""), _SEPARATORS.sub("", value)):
        for cased in (spelling, spelling.upper(), spelling.lower()):
            if cased and re.fullmatch(pattern, cased):
                return cased
    raise Invalid("wrong_format")
