"""Deciding which field, if any, each candidate fills. When unsure, none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ghinho.fields import Field, Invalid
from ghinho.language.labels import type_tag
from ghinho.understanding.corrections import pair_with_old
from ghinho.understanding.giving import is_meant, is_plausible
from ghinho.understanding.groups import place
from ghinho.understanding.mentions import Mention, mentions
from ghinho.understanding.message import Message
from ghinho.understanding.reading import spelling

_ANY_PHONE = Field("phone", "phone")
_MOST_CANDIDATES = 60  # more is a pasted list, not the customer's own details
_Plausible = dict[tuple[str, str], str]  # (field, spelling) → value


@dataclass
class Findings:
    """The values that a message gave, and those it meant to give."""

    values: dict[str, str] = field(default_factory=dict)
    refused: dict[str, Invalid] = field(default_factory=dict)
    plausible: _Plausible = field(default_factory=dict)
    used: set[int] = field(default_factory=set)  # the words that gave them

    def record(self, name: str, result: str | Invalid) -> None:
        if isinstance(result, Invalid):
            self.refused[name] = result
        else:
            self.values[name] = result

    def settles(self, name: str) -> bool:
        return name in self.values or name in self.refused


class _Claim(NamedTuple):
    mention: Mention
    result: str | Invalid


def checked(message: Message, target: Field, raw: str) -> str | Invalid:
    try:
        return target.check(raw, message.languages)
    except Invalid as error:
        return error


def assign(message: Message) -> Findings:
    findings = Findings()
    if len(message.candidates) > _MOST_CANDIDATES:
        return findings
    found = mentions(message)
    pair_with_old(message, found)
    claims, findings.plausible = _gather_claims(message, found)
    for name, rivals in claims.items():
        _settle(message, findings, name, rivals)
    if findings.used:
        findings.used.update(_retracted_words(message, found))
    findings.plausible = _unrivalled(findings.plausible, findings.values)
    return findings


def _gather_claims(message: Message, found: list[Mention]) -> tuple[dict[str, list[_Claim]], _Plausible]:
    """The candidates meant for each field, and those merely plausible. It also settles each mention's cue."""
    claims = defaultdict[str, list[_Claim]](list)
    plausible: _Plausible = {}
    previous: Field | None = None
    in_groups = place(message, found)
    for n, mention in enumerate(found):
        if name := mention.candidate.replaces:
            claims[name].append(_Claim(mention, _result(message, message.form.by_name[name], mention)))
            continue
        if n in in_groups:
            if member := in_groups[n]:
                claims[member.name].append(_Claim(mention, _result(message, member, mention)))
            continue
        repeats = n > 0 and not mention.cue and _turns(message, found[n - 1], mention)
        if repeats and found[n - 1].candidate.types == mention.candidate.types:
            mention.cue = found[n - 1].cue
            mention.disowned |= found[n - 1].disowned and not mention.own
        if _has_stray_cue(message, mention):
            mention.cue = frozenset()
        target = _target(message, mention, claims, previous if repeats else None)
        if target is None:
            continue
        previous, result = target, _result(message, target, mention)
        if mention.void or (mention.disowned and target.name not in message.form.about_others):
            continue
        if is_meant(message, target, mention, result):
            claims[target.name].append(_Claim(mention, result))
        elif isinstance(result, str) and is_plausible(message, target, mention):
            plausible[target.name, spelling(mention.candidate.raw)] = result
    return claims, plausible


def _settle(message: Message, findings: Findings, name: str, rivals: list[_Claim]) -> None:
    """Record the claim that wins the field, if one does. The words of its rivals are used up too."""
    if winner := _winner(message, rivals):
        findings.record(name, winner.result)
        if isinstance(winner.result, str):
            findings.plausible[name, spelling(winner.mention.candidate.raw)] = winner.result
        for claim in rivals:
            findings.used.update(_words_of(message, claim.mention))


def _retracted_words(message: Message, found: list[Mention]) -> Iterator[int]:
    """The words of "…, not 0123", which belong to the correction."""
    for mention in found:
        if mention.void and len(mention.lead) < 6 and message.has_in(mention.lead, "not", "origin"):
            yield from range(mention.lead.start, mention.candidate.last)


def _unrivalled(plausible: _Plausible, values: dict[str, str]) -> _Plausible:
    """What a chat model may still propose: it must not pick between rivals, nor overrule a value."""
    if len(plausible) > len(values) + 1:
        plausible = {key: value for key, value in plausible.items() if key[0] in values}
    return {key: value for key, value in plausible.items() if values.get(key[0], value) == value}


def _turns(message: Message, earlier: Mention, later: Mention) -> bool:
    """The later candidate is offered in place of the earlier one, or beside it as the customer's own."""
    between = range(earlier.candidate.last, later.candidate.first)
    return message.has_in(between, "wrong", "change", "no", "supposed") or earlier.void or earlier.disowned


def _has_stray_cue(message: Message, mention: Mention) -> bool:
    """Its cue names no field that it could fill, and yet does not make it the number of something else."""
    candidate = mention.candidate
    if candidate.field or not mention.cue:
        return False
    named = {each.type for each in message.form.named_by(mention.cue)}
    return named.isdisjoint(candidate.types) and (len(candidate.types) <= 1 or "name" in named or "address" in named)


def _target(
    message: Message, mention: Mention, claims: dict[str, list[_Claim]], previous: Field | None
) -> Field | None:
    candidate, form, situation = mention.candidate, message.form, message.situation
    if candidate.field:
        return None if form.by_name[candidate.field].member else form.by_name[candidate.field]
    fitting = [each for each in form.fields if candidate.suits(each) and not each.member]
    named = [each for each in form.named_by(mention.cue) if each in fitting]
    if mention.cue and not named:
        return None  # called by the name of something else
    options = named or fitting
    if mention.disowned or mention.own:
        options = [each for each in options if (each.name in form.about_others) == mention.disowned] or options
    if not named and previous in options:
        return previous
    recent = [form.by_name[name] for name in situation.recent if name in form.by_name] if message.corrects else []
    missing = [each for each in options if each.name not in situation.known and each.name not in claims]
    asked = [message.asked] if message.asked and (message.asked.name not in claims or len(options) == 1) else []
    ranked = [each for each in dict.fromkeys([*recent, *asked]) if each in options]
    if named:
        return (ranked or [each for each in missing or options if each.name not in form.about_others] or options)[0]
    if mention.is_a("number") and len(ranked) > 1 and ranked[0] != recent[0] and ranked[0] in recent:
        return None  # a correction that could be to either of two earlier amounts
    if len(candidate.types) > 1:
        return _by_shape(message, mention, ranked, options if message.corrects else missing)
    spare = [each for each in missing or options if (each.name in form.about_others) == mention.disowned]
    return ranked[0] if ranked else spare[0] if len(spare) == 1 else None


def _by_shape(message: Message, mention: Mention, expected: list[Field], others: list[Field]) -> Field | None:
    """A number that nothing names goes to an expected field that it fits, or else to the only one it could be."""
    raw = mention.candidate.raw
    dialable = isinstance(checked(message, _ANY_PHONE, raw), str)
    if dialable and type_tag("phone") in message.all_tags and len(message.candidates) == 1:
        expected = [each for each in expected if each.type == "phone"]  # the talk is of ringing it
    for each in expected:
        if isinstance(checked(message, each, raw), str):
            return each
    digits = re.sub(r"\D", "", raw)
    fits = [
        each
        for each in others
        if each.type != "number"
        and (each.name in message.form.about_others) == mention.disowned
        and not (each.type == "tax_code" and (dialable or len(digits) == 12))
        and isinstance(checked(message, each, raw), str)
    ]
    if len(fits) == 1:
        return fits[0]
    repeated = digits in message.situation.known.values()
    return expected[0] if expected and not fits and not repeated else None


def _result(message: Message, target: Field, mention: Mention) -> str | Invalid:
    result = mention.candidate.flaw or checked(message, target, mention.candidate.raw)
    if target.type == "tax_code" and isinstance(result, str) and len(result) == 12 and not mention.cue:
        known = message.situation.known
        on_file = [known[each.name] for each in message.form.fields if each.type == "cccd" and each.name in known]
        if on_file and result not in on_file:
            return Invalid("tax_code_is_another_cccd")
    return result


def _winner(message: Message, rivals: list[_Claim]) -> _Claim | None:
    """The last word after a correction; else the one named, valid or fuller; else none."""
    first, last = rivals[0].mention, rivals[-1].mention
    corrected = message.has_in(range(first.candidate.last, last.trail.stop), "wrong", "change", "no")
    if last.is_a("name"):  # a full name beats a nickname, however that was brought in
        rivals = [claim for claim in rivals if " " in claim.mention.candidate.raw] or rivals
    if corrected:
        return rivals[-1]
    for prefer in (
        lambda claim: claim.mention.cue,
        lambda claim: isinstance(claim.result, str),
        lambda claim: claim.mention.candidate.hint is not None,
        lambda claim: claim.mention.candidate.convincing,
    ):
        rivals = list(filter(prefer, rivals)) or rivals
    return rivals[0] if len({str(claim.result) for claim in rivals}) == 1 else None


def _words_of(message: Message, mention: Mention) -> range:
    """The value with the words that lead up to it and round it off, but no further thought."""
    candidate = mention.candidate
    first = next(
        (i for i in mention.lead if message.names_a_field(i)),
        candidate.first if candidate.hint is None else candidate.hint,
    )
    while first > mention.lead.start and message.is_plain(first - 1):
        first -= 1
    if first - mention.lead.start < 3:
        first = mention.lead.start
    unexplained = sum(not message.is_plain(i) for i in mention.trail)
    asks = "question" in message.tags_in(mention.trail)
    return range(first, mention.trail.stop if unexplained < 3 and not asks else candidate.last)
