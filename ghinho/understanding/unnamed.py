"""Which of several fields a new amount is for, when no label leads up to it."""

from itertools import pairwise

from ghinho.fields import Field
from ghinho.fields.numerals import numerals, written
from ghinho.language.lexicon import listed
from ghinho.language.text import fold
from ghinho.understanding.mentions import Mention
from ghinho.understanding.message import Candidate, Message

_AS_NEAR = 1.2  # times the ratio to the nearest


def likeliest(message: Message, mention: Mention, options: list[Field]) -> list[Field]:
    """Each sign narrows the options, unless it would leave none. More than one is for the customer to choose from."""
    form, candidate, situation = message.form, mention.candidate, message.situation
    named = form.named_by(mention.clause.tags)
    if named and candidate.scale == 1 and set(named).isdisjoint(options):
        return []  # a digit of the phone, say
    said = {
        spelling
        for each in message.candidates
        if each is not candidate
        for spelling in _spellings(message, each, candidate)
    }
    pairs = [f"{a.folded} {b.folded}" for a, b in pairwise(message.typed[: candidate.first])]
    talk = listed(message.languages, "numbers", "talk").find(message.words[mention.clause.first : mention.clause.last])
    is_earned = candidate.is_a_rate or any(each.label == "earning" for each in talk)
    beside = [
        form.fields.index(form.by_name[each.field])
        for each in message.candidates
        if each.field and each is not candidate
    ]
    for sign in (
        lambda each: each in named,
        lambda each: situation.known.get(each.name) in _spellings(message, candidate, candidate),  # said again
        lambda each: situation.known.get(each.name) in said,
        lambda each: each in form.named_by(message.tags_in(range(candidate.first))),
        lambda each: any(f" {pair} " in f" {fold(cue)} " for pair in pairs for cue in each.cues),  # part of its label
        lambda each: is_earned and each.name in form.earnings,
        lambda each: any(abs(form.fields.index(each) - place) == 1 for place in beside),  # "70 million over 2 years"
        lambda each: not (situation.confirming or is_earned) and each.name in situation.recent[:1],
    ):
        options = list(filter(sign, options)) or options
    return options


def nearest(message: Message, candidate: Candidate, options: list[Field]) -> list[Field]:
    """Those whose amounts on file are about as near to the new one as any. That is enough to ask, not to store."""
    read, known = numerals(message.languages), message.situation.known
    sizes = [
        next(read.find(raw, slang=True), None)
        for raw in (candidate.raw, *(known.get(each.name, "") for each in options))
    ]
    new, *held = (float(each.value) if each else 0.0 for each in sizes)
    if len(options) < 2 or min(new, *held) <= 0:
        return options
    ratios = [max(new, old) / min(new, old) for old in held]
    return [each for each, ratio in zip(options, ratios, strict=True) if ratio < min(ratios) * _AS_NEAR]


def _spellings(message: Message, old: Candidate, new: Candidate) -> list[str]:
    """Another amount in the message, as it stands and in the new one's scale: it may be the value to replace."""
    found = numerals(message.languages).find(old.raw, slang=True) if "number" in old.types else ()
    return [written(number.value * scale) for number in found for scale in (1, new.scale)]
