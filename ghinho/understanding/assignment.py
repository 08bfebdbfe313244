"""Deciding which field, if any, each candidate fills. When unsure, none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ghinho.fields import Field, Invalid
from ghinho.language.analysis import analyze
from ghinho.language.labels import type_tag
from ghinho.understanding.amounts import in_millions
from ghinho.understanding.certainty import certainty
from ghinho.understanding.corrections import pair_with_old
from ghinho.understanding.giving import is_plausible
from ghinho.understanding.groups import is_assigned, place
from ghinho.understanding.mentions import Mention, mentions
from ghinho.understanding.message import Message
from ghinho.understanding.namesakes import namesakes
from ghinho.understanding.reading import spelling
from ghinho.understanding.unnamed import likeliest, nearest

_ANY_PHONE = Field("phone", "phone")
_MOST_CANDIDATES = 60  # more is a pasted list, not the customer's own details
_Plausible = dict[tuple[str, str], str]  # (field, spelling) → value


@dataclass
class Findings:
    """The values that a message gave, and those it meant to give."""

    values: dict[str, str] = field(default_factory=dict)
    refused: dict[str, Invalid] = field(default_factory=dict)
    unplaced: dict[str, str] = field(default_factory=dict)
    plausible: _Plausible = field(default_factory=dict)
    used: set[int] = field(default_factory=set)  # the words that gave them

    def record(self, name: str, result: str | Invalid) -> None:
        if isinstance(result, Invalid):
            self.refused[name] = result
        else:
            self.values[name] = result

    def settles(self, name: str) -> bool:
        return name in self.values or name in self.refused or name in self.unplaced


class _Claim(NamedTuple):
    mention: Mention
    result: str | Invalid
    is_sure: bool = True
    is_exact: bool = True  # if it is given at all, this is its field and its value
    is_second: bool = False  # it follows another value for the field, with no word on why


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
    _follow_namesakes(message, claims)
    winners = {name: winner for name, rivals in claims.items() if (winner := _winner(message, name, rivals))}
    known = message.situation.known
    news = [
        name
        for name, each in winners.items()
        if each.is_exact and isinstance(each.result, str) and known.get(name, each.result) != each.result
    ]
    for name, winner in winners.items():
        is_borne_out = name in news and len(news) > 1 and not winner.mention.is_a("name")  # one change by another
        if _record(message, findings, name, winner._replace(is_sure=winner.is_sure or is_borne_out)):
            findings.used.update(i for claim in claims[name] for i in _words_of(message, claim.mention))
            findings.used.update(_turning_words(message, claims[name]))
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
            is_sure = mention.candidate.convincing or not mention.is_a("name")
            claims[name].append(_Claim(mention, _result(message, message.form.by_name[name], mention), is_sure))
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
        targets = _targets(message, mention, claims, previous if repeats else None, _is_put_right(message, found, n))
        is_bare = n > 0 and not repeats and _follows_bare(message, found[n - 1], mention)
        is_below = is_bare and _is_on_a_new_line(message, found[n - 1], mention)
        may_correct = is_below and mention.is_a("number")
        is_a_rival = may_correct and (len(found) == 2 or all(each.name in message.situation.known for each in targets))
        if is_below and previous and _may_end_the_name(message, found[n - 1], mention):
            mention.candidate.raw, is_a_rival = f"{found[n - 1].candidate.raw} {mention.candidate.raw}", True
        if is_bare and previous and _is_said_again(message, mention, previous, targets, is_a_rival):
            claims[previous.name].append(_Claim(mention, _result(message, previous, mention), is_second=True))
            continue
        previous = targets[0] if len(targets) == 1 else None if targets else previous
        for target in targets:
            result = _result(message, target, mention)
            if claim := _claim(message, mention, target, targets, result):
                is_doubted = may_correct and isinstance(claim.result, str) and not mention.candidate.is_in_own_unit
                claims[target.name].append(claim._replace(is_sure=False) if is_doubted else claim)
            elif isinstance(result, str) and is_plausible(message, target, mention):
                plausible[target.name, spelling(mention.candidate.raw)] = result
    return claims, plausible


def _follow_namesakes(message: Message, claims: dict[str, list[_Claim]]) -> None:
    """A name that would replace one on file, and is not said to be anyone's, goes to the person it resembles."""
    for name in [name for name in claims if name in message.situation.known and name != message.situation.asked]:
        claim, *rivals = claims[name]
        mention, target = claim.mention, message.form.by_name[name]
        if rivals or target.type != "name" or not isinstance(claim.result, str) or is_assigned(message, mention):
            continue
        meant = namesakes(message, target, claim.result)
        if meant != [target] and not (target.member and len(claims) > 1):  # an item's values stay together
            del claims[name]
            is_sure = claim.is_sure and len(meant) == 1
            for each in meant:
                claims.setdefault(each.name, [claim._replace(is_sure=is_sure, is_exact=len(meant) == 1)])


def _claim(
    message: Message, mention: Mention, target: Field, targets: list[Field], result: str | Invalid
) -> _Claim | None:
    """It is never sure when the candidate has several targets, or is only right in millions."""
    candidate = mention.candidate
    scaled = None if candidate.flaw else in_millions(message, target, candidate)
    if scaled and not (mention.clean or target in message.form.named_by(mention.cue) or candidate.scale > 1):
        return None  # a small number in other talk is no sum
    faulted = message.form.named_by(message.all_tags) if message.has_anywhere("wrong") else []
    if scaled and candidate.scale == 1 and faulted and not any(each.type == "number" for each in faulted):
        return None  # it is a part of the value that is called wrong
    sure, is_exact = certainty(message, target, mention, scaled or result), len(targets) == 1 and not scaled
    if sure == "sure" and is_exact:
        return _Claim(mention, result)
    if not sure or (sure == "sure" and target not in nearest(message, candidate, targets)):
        return None
    return _Claim(mention, scaled or result, False, is_exact) if isinstance(scaled or result, str) else None


def _record(message: Message, findings: Findings, name: str, claim: _Claim) -> bool:
    """False for a doubtful claim that brings nothing new, or that would make a second question."""
    if claim.is_sure:
        findings.record(name, claim.result)
        if isinstance(claim.result, str):
            findings.plausible[name, spelling(claim.mention.candidate.raw)] = claim.result
    elif claim.result == message.situation.known.get(name) or {*findings.unplaced.values()} - {claim.result}:
        return False
    else:
        findings.unplaced[name] = str(claim.result)
    return True


def _turning_words(message: Message, rivals: list[_Claim]) -> Iterator[int]:
    """The "à không" between a value and the one that takes its place. It only sounds like a question."""
    for earlier, later in pairwise(rivals):
        between = range(earlier.mention.trail.stop, later.mention.lead.start)
        if all(message.has(i, "wrong", "change", "no", "filler", "self") for i in between):
            yield from between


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


def _is_put_right(message: Message, found: list[Mention], n: int) -> bool:
    """Whether the message's only word of a mistake follows this value and leads to another, so faults no stored one."""
    if n + 1 == len(found) or found[n].candidate.types != found[n + 1].candidate.types:
        return False
    between = range(found[n].candidate.last, found[n + 1].candidate.first)
    is_a_slip = message.has_in(between, "wrong", "change") and not message.has_in(between, "not")
    return is_a_slip and not message.has_in(range(found[n].candidate.first), "wrong", "change", "not", "no")


def _follows_bare(message: Message, earlier: Mention, later: Mention) -> bool:
    """Whether a candidate comes straight after one of its shape, and nothing says what it is."""
    first, second = earlier.candidate, later.candidate
    if first.types != second.types or later.cue or later.void or later.disowned:
        return False
    between = range(first.last, second.first)
    return all(message.has(i, "filler") for i in between) and all(message.has(i, "filler", "and") for i in later.trail)


def _is_on_a_new_line(message: Message, earlier: Mention, later: Mention) -> bool:
    return any("\n" in gap for gap in message.gaps[earlier.candidate.last : later.candidate.first + 1])


def _may_end_the_name(message: Message, earlier: Mention, later: Mention) -> bool:
    """Whether it is one more given name, after a name that could also be whole without it."""
    name, i = earlier.candidate, later.candidate.first
    is_new = message.words[i].folded not in (word.folded for word in message.words[name.first : name.last])
    is_given = "given" in message.kinds[i] and not analyze(message.text, message.languages).tags[i]
    return later.is_a("name") and (name.last, later.candidate.last) == (i, i + 1) and is_new and is_given


def _is_said_again(message: Message, mention: Mention, taken: Field, targets: list[Field], is_a_rival: bool) -> bool:
    """Whether it fits the field that took the one before it. A long number must fit no other."""
    is_taken = any(isinstance(_result(message, each, mention), str) for each in targets if each != taken)
    may_be = is_a_rival or (len(mention.candidate.types) > 1 and not is_taken)
    return may_be and mention.candidate.suits(taken) and isinstance(_result(message, taken, mention), str)


def _has_stray_cue(message: Message, mention: Mention) -> bool:
    """Its cue names no field that it could fill, and yet does not make it the number of something else."""
    candidate = mention.candidate
    if candidate.field or not mention.cue:
        return False
    named = {each.type for each in message.form.named_by(mention.cue)}
    return named.isdisjoint(candidate.types) and (len(candidate.types) <= 1 or "name" in named or "address" in named)


def _targets(
    message: Message, mention: Mention, claims: dict[str, list[_Claim]], previous: Field | None, is_a_slip: bool
) -> list[Field]:
    """The field that the candidate would be for. Only a new amount may be left with several."""
    candidate, form, situation = mention.candidate, message.form, message.situation
    if candidate.field:
        return [] if form.by_name[candidate.field].member else [form.by_name[candidate.field]]
    fitting = [each for each in form.fields if candidate.suits(each) and not each.member]
    named = [each for each in form.named_by(mention.cue) if each in fitting]
    if mention.cue and not named:
        return []  # called by the name of something else
    options = named or fitting
    if mention.disowned or mention.own:
        options = [each for each in options if (each.name in form.about_others) == mention.disowned] or options
    if not named and previous and previous in options:
        return [previous]
    recent = [form.by_name[name] for name in situation.recent if name in form.by_name] if message.corrects else []
    recent = [] if is_a_slip and message.asked in options else recent
    missing = [each for each in options if each.name not in situation.known and each.name not in claims]
    asked = [message.asked] if message.asked and (message.asked.name not in claims or len(options) == 1) else []
    ranked = [each for each in dict.fromkeys([*recent, *asked]) if each in options]
    if named:
        return (ranked or [each for each in missing or options if each.name not in form.about_others] or options)[:1]
    if mention.is_a("number") and options and (not missing or (len(ranked) > 1 and ranked[0] != recent[0])):
        given = [
            name
            for name, rivals in claims.items()
            if any(each.mention.cue and isinstance(each.result, str) for each in rivals)
        ]
        unclaimed = [each for each in (ranked if missing else options) if each.name not in given]
        return likeliest(message, mention, unclaimed or ranked[:1] or options)
    if len(candidate.types) > 1:
        is_open = message.corrects or situation.confirming or not any(each in options for each in [*asked, *missing])
        shaped = _by_shape(message, mention, ranked, options if is_open or "new" in mention.clause.tags else missing)
        return [shaped] if shaped else []
    spare = [each for each in missing or options if (each.name in form.about_others) == mention.disowned]
    if mention.is_a("date") and len(spare) > 1:  # a day long past is no payout date
        spare = [each for each in spare if isinstance(checked(message, each, candidate.raw), str)]
    return ranked[:1] or (spare if len(spare) == 1 else [])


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


def _winner(message: Message, name: str, rivals: list[_Claim]) -> _Claim | None:
    """The last word after a correction; else the one named, valid or fuller; else none."""
    rivals = [each for each in rivals if not _counts_something_else(each.result)] or rivals
    first, last = rivals[0].mention, rivals[-1].mention
    corrected = message.has_in(range(first.candidate.last, last.trail.stop), "wrong", "change", "no")
    if last.is_a("name"):  # a full name beats a nickname, however that was brought in
        rivals = [claim for claim in rivals if " " in claim.mention.candidate.raw] or rivals
    if corrected:
        return rivals[-1]
    if rivals[-1].is_second and len({each.result for each in rivals if isinstance(each.result, str)}) > 1:
        return rivals[-1]._replace(is_sure=False)
    for prefer in (
        lambda claim: claim.is_sure,
        lambda claim: not claim.mention.candidate.flaw,
        lambda claim: claim.result != message.situation.known.get(name),
        lambda claim: claim.mention.cue,
        lambda claim: isinstance(claim.result, str),
        lambda claim: claim.mention.candidate.hint is not None,
        lambda claim: claim.mention.candidate.is_in_own_unit or not claim.mention.candidate.has_unit,
        lambda claim: claim.mention.candidate.convincing,
        lambda claim: not claim.mention.is_a("name") and claim.mention.clause.has("new"),
        lambda claim: claim.mention is last and last.is_short_answer and last.clause.has("but", "only"),
    ):
        rivals = list(filter(prefer, rivals)) or rivals
    return rivals[0] if len({str(claim.result) for claim in rivals}) == 1 else None


def _counts_something_else(result: str | Invalid) -> bool:
    return isinstance(result, Invalid) and result.reason == "counts_something_else"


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
