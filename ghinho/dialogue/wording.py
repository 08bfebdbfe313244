"""Putting a reply's parts into words, which is the last thing that a turn decides."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ghinho.dialogue import actions
from ghinho.dialogue.parts import Answer, Option, Part, Prompt, Redacted, Refusal, Repeat, Say, Script, Verbatim
from ghinho.dialogue.questions import STAFF_OPTION
from ghinho.dialogue.scene import Dialogue, Scene
from ghinho.dialogue.voice import Voice, capital, ended
from ghinho.fields import FILE_TYPES, Invalid
from ghinho.flow.cards import card_field, filled_by_card
from ghinho.flow.spec import ANY_LANGUAGE
from ghinho.understanding.commands import BadValue, SetValue, StartFlow, to_data

MOST_OPTIONS = 4  # besides a choice field's own


@dataclass(frozen=True)
class Worded:
    text: str
    question: Prompt | None
    options: dict[str, dict[str, Any]]  # the command behind each one's text

    @property
    def asked(self) -> str | None:
        return self.question.field if self.question and self.question.kind == "field" else None

    def shown_in(self, dialogue: Dialogue, at: str) -> Dialogue:
        """The dialogue once the customer has this reply. A field stays asked through a question in between."""
        question = self.question
        dialogue = dialogue if question else dialogue.unasked()
        kind, field, shown = (question.kind, question.field, question.shown) if question else (None, None, None)
        asked = dialogue.asked if kind in ("person", "value", "place") else field
        dialogue = replace(dialogue, brief=bool(question and question.brief))
        return replace(dialogue, pending=kind, asked=asked, shown=shown or {}, shown_at=at, options=self.options)


def word(
    parts: Sequence[Part],
    scene: Scene,
    voice: Voice,
    answer: str = "",
    topics: Sequence[Option] = (),
    *,
    unanswered: bool = False,
) -> Worded:
    """`answer` takes the place of the `Answer` part. Staff are an option when it fell short, or when it names them.

    The `topics` that it offers take the place of the question's own options, whose answers can still be typed.
    """
    if parts and isinstance(parts[0], Repeat):
        last = scene.dialogue
        return Worded(parts[0].text, last.pending and Prompt(last.pending, last.asked, last.shown), dict(last.options))
    text = _joined(parts, scene, voice, answer)
    question = next((part for part in parts if isinstance(part, Prompt)), None)
    options = [part for part in parts if isinstance(part, Option)]
    if topics:
        options = [*topics, STAFF_OPTION]
    names_staff = voice.say(STAFF_OPTION.key).lower() in text.lower() and not isinstance(parts[0], Verbatim)
    if not topics and not (question and question.field and scene.flow.specs[question.field].choices):
        offers_staff = (unanswered or names_staff) and not (question and question.kind == "person")
        options = [*options[: MOST_OPTIONS - 1], STAFF_OPTION] if offers_staff else options[:MOST_OPTIONS]
    return Worded(text, question, {_option(each, scene, voice): to_data(each.command) for each in options})


def _joined(parts: Iterable[Part], scene: Scene, voice: Voice, answer: str) -> str:
    """An opener such as "Sorry," is said once."""
    openers, said = voice.flow.languages.section(voice.language, "dialogue").get("openers", ()), list[str]()
    for part in parts:
        text = _text(part, scene, voice, answer)
        opener = next((each for each in openers if text.startswith(f"{each} ")), "")
        if opener and isinstance(part, Say | Prompt | Answer) and any(each.startswith(opener) for each in said):
            text = capital(text.removeprefix(f"{opener} "))
        said += [text] if text else []
    return "".join(each if each.endswith("\n") else f"{each} " for each in said)[:-1]


def _text(part: Part, scene: Scene, voice: Voice, answer: str) -> str:
    match part:
        case Say():
            return _say(part, scene, voice)
        case Script(wording):
            return voice.own(wording)
        case Verbatim(text) | Repeat(text):
            return text
        case Redacted(secrets):
            return voice.say("secret", secrets=voice.join([voice.say(f"secret_{kind}") for kind in secrets]))
        case Refusal(value):
            return voice.say("refused", label=voice.label(value.field), reason=_reason(value, voice).rstrip(". "))
        case Answer(otherwise):
            return answer or _joined(otherwise, scene, voice, "")
        case Prompt():
            return _question(part, scene, voice)
        case Option():
            return ""


def _say(part: Say, scene: Scene, voice: Voice) -> str:
    flow = scene.host.served[part.flow] if part.flow else scene.flow
    purpose = voice.own(flow.spec.purpose) or voice.say("any_purpose")
    slots = {"purpose": purpose, "reason": ended(part.reason), "title": voice.title(flow)}
    slots["notes"] = "; ".join(f"“{note.rstrip('. ')}”" for note in part.notes)
    if part.key in ("taken_values", "all_on_file"):
        slots["values"] = voice.join([voice.labelled(name, scene.on_file[name]) for name in part.fields])
    elif part.fields:
        first = part.fields[0]
        slots |= {"label": voice.label(first), "labels": voice.labels(part.fields)}
        slots |= {"value": voice.value(first, part.value or ""), "why": voice.own(flow.specs[first].why) or purpose}
        slots |= {"item": voice.item(member)} if (member := flow.fields[first].member) else {}
    return voice.say(part.key, **slots)


def _reason(refused: BadValue, voice: Voice) -> str:
    if own := refused.details.get("wording"):
        return voice.own(own)
    details = voice.bounds(refused.field, refused.details)
    return Invalid(refused.reason, **details).explain(voice.language, voice.flow.languages)


def _question(question: Prompt, scene: Scene, voice: Voice) -> str:
    shown = question.shown or {}
    match question.kind:
        case "field" | "change":
            return _ask_for(question, scene, voice)
        case "consent":
            text = voice.own({ANY_LANGUAGE: [shown["wording"]]})
            return text if text.endswith("?") else f"{text} {voice.say('ask_consent')}"
        case "confirm" if question.brief:
            return voice.say("ask_confirm_again")
        case "confirm":
            lines = [f"- {capital(voice.label(name))}: {voice.value(name, value)}" for name, value in shown.items()]
            return "\n".join([voice.say("read_back"), *lines, voice.say("ask_confirm")])
        case "card":
            lines = [
                _beside_the_held(*each, scene, voice) for each in shown.items() if each[0] != card_field(scene.flow)
            ]
            return "\n".join([voice.say("card_says"), *lines, voice.say("ask_card")])
        case "value" if scene.is_on_offer(shown):
            lines = [_beside_the_held(*each, scene, voice) for each in shown.items()]
            return "\n".join([voice.say("offer_says"), *lines, voice.say("ask_offer")])
        case "value":
            values = [voice.say("value_is", label=voice.label(n), value=voice.value(n, v)) for n, v in shown.items()]
            return voice.say("ask_value", values=voice.join(values))
        case "place":
            labels = voice.join([voice.label(name) for name in shown], "or")
            return voice.say("ask_place", value=voice.value(*next(iter(shown.items()))), labels=labels)
        case "tool":
            return actions.worded(shown, voice)
        case "open":  # the answer has asked it
            return ""
        case "person":
            return voice.say("offer_person")
        case "which" | "withdraw" | "restart" | "start" | "flow":
            return _say(Say(f"ask_{question.kind}", flow=shown.get("flow")), scene, voice)


def _beside_the_held(name: str, value: str, scene: Scene, voice: Voice) -> str:
    line, held = f"- {capital(voice.label(name))}: {voice.value(name, value)}", scene.known.get(name, value)
    is_alike = voice.value(name, held) == voice.value(name, value)  # as two photos are
    return line if is_alike else f"{line} {voice.say('card_differs', value=voice.value(name, held))}"


def _ask_for(question: Prompt, scene: Scene, voice: Voice) -> str:
    name = question.field or ""
    spec, label, member = scene.flow.specs[name], voice.label(name), scene.flow.fields[name].member
    if question.kind == "change" and not (spec.choices or spec.type == "yes_no"):
        return voice.say("ask_new", label=label)
    if spec.ask:
        text = f"{capital(voice.item(member))}: {voice.own(spec.ask)}" if member else voice.own(spec.ask)
    elif spec.type in FILE_TYPES:
        text = voice.say(f"ask_{spec.type}", label=label)
    elif spec.choices:
        choices = voice.join([voice.value(name, choice) for choice in spec.choices], "or")
        text = voice.say("ask_choice", label=label, choices=choices)
    else:
        text = voice.say("ask_yes_no" if spec.type == "yes_no" else "ask", label=label)
    if spec.type == "id_card" and not question.optional and "number" in filled_by_card(scene.flow):
        return f"{text} {voice.say('card_or_number')}"
    return f"{text} {voice.say('optional')}" if question.optional else text


def _option(option: Option, scene: Scene, voice: Voice) -> str:
    if option.text:
        return capital(option.text)
    match option.command:
        case SetValue(field) if option.key:
            return voice.say(option.key, label=voice.label(field))
        case SetValue(field, value):
            return voice.value(field, value) if scene.flow.specs[field].choices else capital(voice.value(field, value))
        case StartFlow(flow):
            title = voice.title(scene.host.served[flow])
            return voice.say(option.key, title=title) if option.key else capital(title)
    return capital(voice.say(option.key))
