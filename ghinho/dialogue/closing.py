"""The rest of a reply: an answer if one is called for, then a question, a word on the case, or nothing."""

from ghinho.dialogue import actions
from ghinho.dialogue.applications import is_about_the_form
from ghinho.dialogue.draft import Draft
from ghinho.dialogue.files import has_only_strays
from ghinho.dialogue.parts import Answer, Option, Part, Prompt, Say, Script
from ghinho.dialogue.questions import STAFF_OPTION, asking, flow_options, next_question, status_of
from ghinho.flow.spec import variants
from ghinho.understanding import commands
from ghinho.understanding.commands import Ask, AskStatus, NeedStaff, No, Pause, SmallTalk, StartFlow, SuggestFlow, Tell

_FORM_QUESTIONS = (
    "field", "change", "value", "place", "card", "consent", "confirm", "which", "withdraw", "restart", "person",
)  # fmt: skip


def rest_of_reply(draft: Draft, *, remarked: bool) -> list[Part]:
    """`remarked` says that the reply already tells what became of the message."""
    if draft.now.handed_over:
        return [Say("handed_over")]
    urgent = _first_question(draft)
    answers = draft.recalled.look_up or (_calls_for_an_answer(draft, remarked) and not _is_about_the_case(urgent))
    has_found = draft.recalled.documents or draft.recalled.topics or draft.recalled.look_up
    is_certain = draft.has(Ask, commands.ShowTopic) or draft.notes or has_found
    body: list[Part] = [Say("unclear", (draft.before.asked or "",))] if draft.unclear and not answers else []
    is_silent = not (remarked or body or (answers and is_certain))
    greets = not draft.dialogue.replies or SmallTalk("greeting") in draft.commands or draft.has(StartFlow)
    ending = urgent or _ending(draft, opens=greets and (is_silent or has_only_strays(draft)))

    kind = next((part.kind for part in ending if isinstance(part, Prompt)), None)
    filler: list[Part] = []
    if draft.progress.stage != draft.before.progress.stage or not draft.dialogue.replies or draft.opened:
        ending = [Script(draft.progress.stage.say), *ending] if kind and draft.now.case else ending
    elif is_silent and kind in (None, "field", "consent", "confirm") and not draft.has(AskStatus, Pause):
        filler = [_small_talk(draft)]
    return [*body, *([Answer(tuple(filler))] if answers else filler), *ending]


def _first_question(draft: Draft) -> list[Part]:
    """One that comes before the form's own."""
    now, recalled = draft.now, draft.recalled
    wanted = [each.flow for each in draft.all(SuggestFlow) if each.wanted]
    if draft.question:
        named = [Say("about", flow=draft.flow.name)] if len(now.host.forms) > 1 else []
        return [*named, *asking(now, draft.question)]
    if requests := draft.all(commands.RequestTool):
        return asking(now, actions.question(requests[-1], now))
    if draft.has(commands.AskBack):
        return [Prompt("open"), *([STAFF_OPTION] if draft.has(NeedStaff, commands.ReportUrgent) else [])]
    if draft.keeps_failing or draft.has(commands.SuggestPerson, commands.ReportUrgent):
        return asking(now, Prompt("person"))
    if draft.has(NeedStaff) and not recalled.documents:
        return [Say("needs_staff"), *asking(now, Prompt("person"))]
    if len(wanted) == 1 and not (recalled.documents or recalled.look_up or draft.moved_on):
        return asking(now, Prompt("start", shown={"flow": wanted[0]}))
    if len(wanted) > 1 and not draft.moved_on:
        return [Prompt("flow"), *_suggested(draft)]
    if draft.denied and not draft.dialogue.changing:
        return asking(now, Prompt("which"))
    return []


def _is_about_the_case(parts: list[Part]) -> bool:
    kinds = ("withdraw", "restart", "start", "flow")
    return any(isinstance(part, Prompt) and part.kind in kinds for part in parts)


def _calls_for_an_answer(draft: Draft, remarked: bool) -> bool:
    """Whether the message holds more than code has already dealt with."""
    has_model, pending = draft.recalled.has_model, draft.dialogue.pending
    if draft.has(commands.RequestTool):
        return draft.has(Ask, Tell) and has_model if pending == "tool" else draft.recalled.documents and draft.has(Ask)
    if draft.has(commands.ShowTopic) or (has_model and pending == "open" and draft.has(commands.Yes, No)):
        return True
    if not draft.has(Ask, Tell) or draft.has(AskStatus):
        return False
    is_of_the_file = draft.has(commands.AskAllHeld, commands.AskHeld, commands.AskWhy)
    if has_model and draft.has(Ask, NeedStaff, commands.ReportUrgent) and not is_of_the_file:
        return True
    if draft.has(commands.AskAllHeld):
        return draft.recalled.recollected
    if draft.has(commands.SuggestPerson, commands.ReportUrgent):
        return draft.recalled.documents or draft.recalled.topics
    if draft.has(commands.AskWhy, commands.AskHeld, SuggestFlow) and not draft.has(Ask):
        return draft.recalled.documents or bool(draft.notes and draft.has(SuggestFlow))
    if draft.has(commands.AskWhy, commands.AskHeld):
        return draft.recalled.documents
    if draft.has(NeedStaff) and not (draft.recalled.documents or draft.recalled.topics or draft.recalled.has_tools):
        return False
    complains = any(note.kind == "complaint" for note in draft.notes)
    if draft.has(commands.WantReminders) and draft.recalled.documents:
        return True
    return draft.has(Ask) or complains or not (remarked or draft.unclear or draft.dialogue.changing)


def _ending(draft: Draft, *, opens: bool) -> list[Part]:
    """`opens` says that the customer has only greeted or begun, and waits to be led."""
    now, question = draft.now, next_question(draft.now, briefly=not (opens or draft.has(commands.AskAgain, StartFlow)))
    if draft.withdrawn:
        return [*flow_options(now)]
    if question and draft.has(Pause):
        return [Say("paused"), *flow_options(now)[:1]]
    if question and _may_ask(draft, opens):
        return [*question, *(() if len(question) > 1 else _suggested(draft))]
    if question:
        leaves_off = now.on_request and draft.consent is None and (opens or draft.dialogue.pending in _FORM_QUESTIONS)
        return [*([Say("form_waits")] if leaves_off else []), *(flow_options(now) if now.on_request else [])]
    offered = flow_options(now) if opens or draft.too_late or draft.has(commands.AskAbilities) else _suggested(draft)
    if draft.has(commands.CannotGive, Pause) and now.case and now.progress.stage.kind == "collect":
        return [Say("paused")] if draft.has(Pause) else []
    if draft.has(AskStatus) and now.case and now.progress.stage.kind == "collect":
        return [status_of(now), Say("ask_staff")]
    if _status_is_news(draft, opens):
        return [status_of(now), *offered]
    return [*([Say("offer_help")] if opens else []), *offered]


def _suggested(draft: Draft) -> list[Option]:
    flows = [StartFlow(each.flow) for each in draft.all(SuggestFlow)]
    return [option for option in flow_options(draft.now) if option.command in flows] if flows else []


def _may_ask(draft: Draft, opens: bool) -> bool:
    """Whether to put the form's question now."""
    now, dialogue = draft.now, draft.dialogue
    if draft.consent is False:
        return False
    if now.case and now.progress.stage.kind == "consent" and dialogue.pending != "consent":
        wordings = variants(now.progress.stage.consent)
        if any(each["wording"] in wordings for each in now.case.consents):  # refused: ask again only on their return
            return (opens and not now.on_request) or draft.has(StartFlow, AskStatus, commands.Yes)
    return not now.on_request or now.is_final or _is_with_the_form(draft, opens)


def _is_with_the_form(draft: Draft, opens: bool) -> bool:
    """A form that was asked for outlasts one question in between. After a second, it waits to be taken up again."""
    was_asking = draft.dialogue.pending in _FORM_QUESTIONS and draft.dialogue.asides < 2
    return is_about_the_form(draft) or was_asking or (opens and draft.flow is draft.now.host)


def _status_is_news(draft: Draft, opens: bool) -> bool:
    """Whether to say where things stand, when there is nothing to ask."""
    now, stage = draft.now, draft.progress.stage
    if stage != draft.before.progress.stage or draft.taken or draft.deferred or draft.has(AskStatus, StartFlow):
        return True
    if not now.case:
        return opens and not now.flow.has_form and bool(stage.say)
    if stage.kind == "review":
        return opens or not (draft.recalled.documents or now.on_request) or bool(draft.corrected)
    return opens and (stage.kind != "end" or (bool(stage.say) and now.flow is now.host))


def _small_talk(draft: Draft) -> Say:
    """For a message that called for nothing else."""
    courtesies = [each.kind for each in draft.all(SmallTalk)]
    return Say(courtesies[0] if courtesies else "heard" if draft.has(Tell) and not draft.has(No) else "okay")
