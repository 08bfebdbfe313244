"""Why a value was refused, in words for the customer."""

from ghinho.errors import InvalidInput
from ghinho.language.files import Languages

_FALLBACK = "en"


class Invalid(InvalidInput):
    """A value that its field refuses. `reason` is a key of the language files' `reasons` section."""

    def __init__(self, reason: str, **details: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return self.reason.replace("_", " ")

    def explain(self, language: str, languages: Languages) -> str:
        """A lower-case clause with no pronouns and no full stop."""
        for code in (language, _FALLBACK):
            if wording := languages.section(code, "reasons").get(self.reason):
                return str(wording).format(**self.details)
        return str(self)
