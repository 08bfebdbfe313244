"""The parts of a reply that code words itself: who is speaking, and what became of the message."""

from collections.abc import Iterator

from ghinho.dialogue.voice import Voice, ended
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import Outcome, Recalled
from ghinho.nodes.questions import next_field
from ghinho.profile import NAME


def opening(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice) -> Iterator[str]:
    """A thread's first reply says that this is an automated assistant, and why it asks."""
    if recalled.dialogue.replies:
        return
    yield voice.say("hello_by_name" if voice.name else "hello")
    if outcome.progress.missing and not outcome.progress.handed_over:
        yield voice.say("purpose", purpose=voice.own(context.flow.spec.purpose) or voice.say("any_purpose"))


def on_secrets(context: Context, voice: Voice) -> Iterator[str]:
    entry = context.entry
    if entry.secrets:
        yield voice.say("secret", secrets=voice.join([voice.say(f"secret_{kind}") for kind in entry.secrets]))


def on_fields(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice) -> Iterator[str]:
    flow, values = context.flow, outcome.progress.values
    if outcome.consent is not None:
        yield voice.say("consent_given" if outcome.consent else "consent_refused")
    if outcome.taken == [NAME]:
        yield voice.say("taken_name") if recalled.dialogue.replies else ""
    elif [flow.fields[name].type for name in outcome.taken] == ["yes_no"]:  # naming the field would sound like a yes
        yield voice.say("okay")
    elif outcome.taken:
        yield voice.say("taken", labels=voice.labels(outcome.taken))
    for name in outcome.corrected:
        yield voice.say("corrected", label=voice.label(name), value=voice.value(name, recalled.profile.values[name]))
    for name, invalid in outcome.refused.items():
        reason = invalid.explain(voice.language, flow.languages).rstrip(". ")
        yield voice.say("refused", label=voice.label(name), reason=reason)
        if name in values:
            yield voice.say("kept", label=voice.label(name))
    for name in outcome.unchanged:
        yield voice.say("kept", label=voice.label(name))
    if recalled.dialogue.pending == "confirm" and outcome.notes and outcome.progress == recalled.before:
        yield "" if recalled.dialogue.changing or recalled.reading.is_question else voice.say("noted_only")
    optional = [name for name in outcome.deferred if flow.spec.fields[name].optional]
    required = [name for name in outcome.deferred if name not in optional]
    for key, names in (("skipped", optional), ("deferred", required), ("reopened", outcome.reopened)):
        if names:
            yield voice.say(key, labels=voice.labels(names))


def on_questions(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice) -> Iterator[str]:
    """Who is speaking, what we hold, how the application stands, and why we ask."""
    flow, reading, values = context.flow, recalled.reading, outcome.progress.values
    if "identity" in reading.acts and recalled.dialogue.replies:  # a first reply says so anyway
        yield voice.say("identity")
    for name in (name for name in flow.fields if name in reading.inquired):
        if name in values:
            yield voice.say("on_file", label=voice.label(name), value=voice.value(name, values[name]))
        else:
            yield voice.say("not_on_file", label=voice.label(name))
    if outcome.asks_status:
        yield from _status(recalled, outcome, voice)
    elif reading.asks_why:
        named = [name for name in flow.fields if name in reading.mentioned]
        for name in named or filter(None, [recalled.situation.asked]):
            why = voice.own(flow.spec.fields[name].why) or voice.own(flow.spec.purpose) or voice.say("any_purpose")
            yield voice.say("why", label=voice.label(name), why=why)


def _status(recalled: Recalled, outcome: Outcome, voice: Voice) -> Iterator[str]:
    """Past the collecting stages, the reply's closing says where things stand."""
    progress = outcome.progress
    if next_field(progress, recalled.dialogue):
        refusals = [review["reason"] for review in recalled.profile.case.reviews.values() if not review["approved"]]
        yield from (voice.say("rejected", reason=ended(reason)) for reason in refusals)
        yield voice.say("missing", labels=voice.labels(progress.askable))


def small_talk(recalled: Recalled, voice: Voice) -> str:
    """For a message that called for nothing else."""
    acts = recalled.reading.acts
    polite = next((act for act in ("goodbye", "wait", "thanks", "greeting") if act in acts), None)
    return voice.say(polite or ("heard" if recalled.reading.rest else "okay"))
