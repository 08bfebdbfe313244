"""The bundled loan's rules across fields. They are examples, not lending advice."""

from collections.abc import Mapping

Fault = tuple[str, dict[str, str]] | None  # the field to ask for again, and why
MONTHS_OF_INCOME = 20


def affordable(values: Mapping[str, str]) -> Fault:
    if float(values["amount"]) <= MONTHS_OF_INCOME * float(values["income"]):
        return None
    return "amount", {
        "vi": f"khoản vay không được quá {MONTHS_OF_INCOME} lần thu nhập hằng tháng",
        "en": f"a loan can be at most {MONTHS_OF_INCOME} times your monthly income",
    }


def own_phones(values: Mapping[str, str]) -> Fault:
    """Each reference has a phone of their own."""
    taken = {values["phone"]}
    for name in ("references.1.phone", "references.2.phone"):
        if values[name] in taken:
            return name, {
                "vi": "số này đã là số của người khác trong hồ sơ",
                "en": "that is already someone else's number in this application",
            }
        taken.add(values[name])
    return None
