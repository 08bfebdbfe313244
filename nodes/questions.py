"""The flow's next question. Only this code picks it, so a known field cannot be asked for again."""

from dataclasses import dataclass, field

from ghinho.dialogue.voice import Voice
from ghinho.flow import Flow
from ghinho.flow.progress import Progress
from ghinho.flow.spec import ANY_LANGUAGE
from ghinho.nodes.graph_state import Dialogue, Pending
from ghinho.profile import NAME, Profile
from ghinho.records import stamp


@dataclass(frozen=True)
class Prompt:
    """How a reply ends: a question, or with `pending` unset, a word on where things stand."""

    text: str
    pending: Pending | None = None
    asked: str | None = None
    shown: dict[str, str] = field(default_factory=dict)

    def note_in(self, dialogue: Dialogue) -> None:
        dialogue.pending, dialogue.shown, dialogue.shown_at = self.pending, self.shown, stamp()
        if self.pending != "person":  # the field stays asked while a person is on offer
            dialogue.asked = self.asked


def next_field(progress: Progress, dialogue: Dialogue) -> str | None:
    return next((name for name in progress.askable if name not in dialogue.deferred), None)


def next_prompt(flow: Flow, progress: Progress, profile: Profile, dialogue: Dialogue, voice: Voice) -> Prompt:
    stage = progress.stage
    if progress.handed_over:
        return Prompt(voice.say("with_staff"))
    match stage.kind:
        case "collect" if name := next_field(progress, dialogue):
            return Prompt(_ask(flow, name, voice), "field", name)
        case "collect":
            return Prompt(voice.say("still_missing", labels=voice.labels(progress.askable)))
        case "consent":
            wording = voice.variants(stage.consent)[0]
            text = voice.own({ANY_LANGUAGE: [wording]})
            question = text if text.endswith("?") else f"{text} {voice.say('ask_consent')}"
            return Prompt(question, "consent", shown={"wording": wording})
        case "confirm":
            shown = {
                name: value for name, value in progress.covered.items() if profile.case.confirmed.get(name) != value
            }
            lines = [f"- {_capital(voice.label(name))}: {voice.value(name, value)}" for name, value in shown.items()]
            return Prompt("\n".join([voice.say("read_back"), *lines, voice.say("ask_confirm")]), "confirm", shown=shown)
        case "review" if progress.rejection is not None:
            return Prompt(voice.say("rejected", reason=progress.rejection))
        case "review":
            return Prompt(voice.own(stage.say) or voice.say("in_review"))
    return Prompt(voice.own(stage.say) or voice.say("done" if len(flow.spec.stages) > 1 else "offer_help"))


def ask_again(flow: Flow, name: str, voice: Voice) -> Prompt:
    """For a value that the customer wants to replace."""
    spec = flow.spec.fields[name]
    has_options = spec.choices or spec.type == "yes_no"
    return Prompt(
        _ask(flow, name, voice) if has_options else voice.say("ask_new", label=voice.label(name)), "change", name
    )


def reminder(flow: Flow, progress: Progress, profile: Profile, dialogue: Dialogue) -> Prompt:
    """What `resume` says: where things stand, then the pending question, a deferred one if no other is left."""
    voice = Voice(flow, profile)
    prompt = next_prompt(flow, progress, profile, dialogue if next_field(progress, dialogue) else Dialogue(), voice)
    collected = [name for name in progress.values if name != NAME]
    parts = [
        voice.say("welcome_back_by_name" if voice.name else "welcome_back"),
        voice.say("have", labels=voice.labels(collected)) if collected and prompt.pending == "field" else "",
        prompt.text,
    ]
    return Prompt(" ".join(filter(None, parts)), asked=prompt.asked)


def _ask(flow: Flow, name: str, voice: Voice) -> str:
    spec, label = flow.spec.fields[name], voice.label(name)
    if spec.ask:
        question = voice.own(spec.ask)
    elif spec.choices:
        choices = voice.join([voice.value(name, choice) for choice in spec.choices], "or")
        question = voice.say("ask_choice", label=label, choices=choices)
    else:
        question = voice.say("ask_yes_no" if spec.type == "yes_no" else "ask", label=label)
    return f"{question} {voice.say('optional')}" if spec.optional else question


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
