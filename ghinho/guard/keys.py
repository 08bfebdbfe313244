"""Secrets that their format gives away: issued keys, private keys and passwords inside URLs."""

import re

from ghinho.guard.message import MARKER, Message, Span

# Groups are atomic, not possessive, which early releases of Python 3.11 match wrongly. Debian 12 has one.
_KEY = re.compile(
    r"""-----BEGIN[A-Z\d ]{0,30}PRIVATE[ ]KEY[A-Z ]{0,10}-----
        (?: (?>(?:[^-]|-(?!----))*) -----END[A-Z\d ]{1,50}----- | (?>(?:\s*+[\w+/=\\]{16,}+)*) )
    | (?<![A-Za-z\d_-]) (?:
        eyJ[\w-]{8,}+ \. [\w-]{4,}+ (?:\.[\w-]++){0,3}         # JSON Web Token
      | [sr]k_(?:live|test)_\w{8,}
      | (?:sk-|xox[a-z]-|xapp-|glpat-|GOCSPX-|pypi-|ya29\.|SG\.|dop_v1_)(?=[\w.-]{0,200}[\dA-Z])[\w-][\w.-]{14,}[\w-]
      | (?:gh[pousr]|github_pat|whsec|hf|npm|gsk|shp(?:at|ss|ca)|lsv2|sk)_(?=\w{0,200}[\dA-Z])\w{16,}
      | (?:AKIA|ASIA)[A-Z\d]{16,} | AIza[\w-]{20,} | EAA[A-Za-z\d]{40,}
      | \d{8,10}:AA[\w-]{30,}                                   # Telegram bot
    )
    | (?<=hooks\.slack\.com/services/)[\w/]{12,}
    | (?<=/api/webhooks/)\d{8,30}/[\w-]{16,}
    """,
    re.VERBOSE | re.ASCII,
)
_HEADER = re.compile(
    r"(?i:authorization\W{1,4}(?:basic|bearer|token) +([\w.~+/=-]{6,})"
    r"|\bbearer +((?=[a-z.]{0,40}[\d_-])[\w.~+/=-]{8,}))"
)
_USERINFO = re.compile(
    r"""(?:://[^\s:/"]{0,100}:([^\s/"]{1,200})@(?=[\w\[])|\s(?:-u|--user) ["']?[\w.@-]{1,80}:([^\s"']+))"""
)


def find_keys(message: Message) -> list[Span]:
    text = message.text
    spans = [Span(*match.span(), "key") for match in _KEY.finditer(text)]
    for pattern, kind in ((_HEADER, "key"), (_USERINFO, "password")):
        for match in pattern.finditer(text):
            part = 1 if match[1] else 2
            if not MARKER.fullmatch(match[part]):
                spans.append(Span(*match.span(part), kind))
    return spans
