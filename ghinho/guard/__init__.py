"""Replaces cards, passwords, PINs, OTPs and keys with typed markers, before a text is stored or sent.

A *cue* is a phrase that names a secret ("my PIN"). It *claims* a value when the value's *fit* (how much it looks
like that secret) and its *tie* (how closely the words join it to the cue) add up to enough. Start at `guarding`.

1. `vocabulary` compiles the language files' lists. `message` cuts a text into tokens, each with its *roles*: the
   lists that it is in. `cues` settles the ambiguous cues, and `shapes` gives a token's fit.
2. `guarding` runs the finders, the surest first, until the text stops changing:
       keys          issued keys, known by their format
       labels        name=value, and the keys of a JSON document
       tables        columns, pairs, name/value records, and a value under its heading
       cards         card numbers; `card_details` adds the expiry date and a CVV that nothing names
       card_pieces   a card that comes a few digits at a time
       logins        user/password pairs
       claims        values that a cue claims; `passphrases` adds those with no telling shape
       glued         "otp482913"
       strays        what is left that looks like a secret spoken of nearby
       repeats       corrections, and what the conversation still expects
   None may cut one of the `identifiers`, such as a UUID.
3. `announcements` says which secret the next message may hold with no cue of its own. `conversation` carries that
   on through later messages, for as long as `expectations` allows; `questions` tells when another value is asked for.

A missed wording usually needs an entry in `language/data/<code>.guard.yaml`, and no code. Add the case to
`tests/guard/secrets.txt`, or to `lookalikes.txt` for a text that must stay as it is.
"""

from ghinho.guard.conversation import follow, unless_answered
from ghinho.guard.guarding import Guarded, guard, guard_together, without_labelled
from ghinho.guard.labels import names_harmless, names_secret

__all__ = [
    "Guarded",
    "follow",
    "guard",
    "guard_together",
    "names_harmless",
    "names_secret",
    "unless_answered",
    "without_labelled",
]
