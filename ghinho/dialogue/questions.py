"""The form's next question, with its options. Only this code picks it, so a known field cannot be asked for again."""

from dataclasses import replace

from ghinho.dialogue.parts import Option, Part, Prompt, Say, Script
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.voice import Voice
from ghinho.flow.cases import changeable_cases
from ghinho.profile import NAME
from ghinho.understanding.commands import AskForPerson, Defer, No, SetValue, StartFlow, Yes

STAFF_OPTION = Option(AskForPerson(), "option_staff")
_YES_AND_NO = {  # the texts of the two options, by the kind of question
    "consent": ("option_agree", "option_disagree"),
    "confirm": ("option_correct", "option_incorrect"),
    "withdraw": ("option_withdraw", "option_keep"),
    "restart": ("option_restart", "option_keep"),
    "value": ("option_correct", "option_incorrect"),
    "card": ("option_correct", "option_incorrect"),
    "person": ("yes", "no"),
    "start": ("yes", "no"),
    "tool": ("option_agree", "no"),
}


def next_question(scene: Scene, *, briefly: bool = False) -> list[Part]:
    """Empty when the form has nothing to ask. `briefly` leaves out a read-back that has just been given."""
    progress, case = scene.progress, scene.case
    if scene.handed_over:
        return []
    if scene.dialogue.card and case:
        return asking(scene, Prompt("card", shown=scene.dialogue.card))
    if offer := scene.offer:
        return asking(scene, Prompt("value", shown=offer))
    if scene.dialogue.changing:
        return asking(scene, Prompt("change", scene.dialogue.changing[0]))
    match progress.stage.kind if case else None:
        case "collect" if name := scene.next_field:
            return asking(scene, Prompt("field", name, optional=name in progress.optional))
        case "consent":
            wording = Voice(scene.flow, scene.profile).variants(progress.stage.consent)[0]
            return asking(scene, Prompt("consent", shown={"wording": wording}))
        case "confirm" if case:
            agreed = case.confirmed.items() | case.vouched.items()
            shown = {name: value for name, value in progress.covered.items() if (name, value) not in agreed}
            is_repeated = scene.dialogue.pending == "confirm" and scene.dialogue.shown == shown and briefly
            return asking(scene, Prompt("confirm", shown=shown, brief=is_repeated))
    return []


def asking(scene: Scene, question: Prompt) -> list[Part]:
    """The question, then its options."""
    if question.kind in _YES_AND_NO:
        yes, no = _YES_AND_NO[question.kind]
        return [question, Option(Yes(explicit=True), yes), Option(No(), no)]
    if question.kind == "place":
        places = (Option(SetValue(name, value), "option_field") for name, value in (question.shown or {}).items())
        return [question, *places, Option(No(), "option_neither")]
    if not (name := question.field):
        return [question]
    spec = scene.flow.specs[name]
    options = [Option(SetValue(name, value)) for value in (("yes", "no") if spec.type == "yes_no" else spec.choices)]
    if question.optional and not spec.choices:
        options.append(Option(Defer(name), "option_skip"))
    return [question, *options]


def status_of(scene: Scene) -> Part:
    """Where things stand, for when there is nothing to ask."""
    progress = scene.progress
    own = Script(progress.stage.say) if progress.stage.say else None
    if scene.handed_over:
        return Say("with_staff")
    if not (scene.case or scene.is_final):
        return (None if scene.flow.has_form else own) or Say("offer_help")
    match progress.status:
        case "open":
            return Say("still_missing", progress.askable) if progress.stage.kind == "collect" else Say("form_waits")
        case "waiting":
            return own or Say("in_review")
        case "rejected":
            return Say("rejected", reason=progress.rejection or "")
        case "withdrawn":
            return Say("was_withdrawn")
        case "completed":
            return own or Say("done")


def flow_options(scene: Scene) -> list[Option]:
    """The forms that the customer could go on with, then those that they could start."""
    forms = scene.host.forms
    cases, key = changeable_cases(forms, scene.profile), "option_go_on" if len(forms) == 1 else "option_go_on_with"
    in_hand_first = sorted(cases, key=lambda flow: flow is not scene.flow)
    unfinished = [Option(StartFlow(flow.name), key) for flow in in_hand_first if cases[flow].status == "open"]
    return unfinished + [Option(StartFlow(flow.name)) for flow in forms if flow not in cases]


def recap(scene: Scene) -> list[Part]:
    """What `resume` says: where things stand, then the pending question, a deferred one if no other is left."""
    question = _any_question(scene)
    parts: list[Part] = [Say("welcome_back_by_name" if NAME in scene.profile.values else "welcome_back")]
    if not question:
        return [*parts, status_of(scene), *([] if scene.handed_over else flow_options(scene))]
    collected = tuple(name for name in scene.progress.values if name != NAME)
    if collected and isinstance(question[0], Prompt) and question[0].kind == "field":
        parts.append(Say("have", collected))
    return [*parts, *question]


def nudge(scene: Scene) -> list[Part]:
    """For a customer who stopped half-way. Empty when nothing is left to ask."""
    question = _any_question(scene)
    return [Say("nudge"), Say("how_to_stop"), *question] if question else []


def _any_question(scene: Scene) -> list[Part]:
    return next_question(scene) or next_question(replace(scene, dialogue=replace(scene.dialogue, deferred=[])))
