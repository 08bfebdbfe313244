"""Load the customer's record, and turn their message into commands."""

from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens, understanding
from ghinho.dialogue.actions import with_answer
from ghinho.dialogue.acts import commands_for, unexplained
from ghinho.dialogue.interpreting import interpret, picked
from ghinho.dialogue.overhearing import after_staff, overheard, with_bare_value
from ghinho.dialogue.reminding import with_wish
from ghinho.dialogue.scene import Dialogue, Scene, set_scene
from ghinho.dialogue.starting import as_a_start, case_meant, wish_in
from ghinho.dialogue.wanting import read_beside_files, with_files
from ghinho.errors import StorageError
from ghinho.graph.acting import matched, requests
from ghinho.graph.context import Context
from ghinho.graph.state import FORMAT, GraphState, Loaded, Query
from ghinho.inputs import CustomerMessage, Reply, StaffAction
from ghinho.language.cues import dialogue_cues
from ghinho.models import ROUTINE, STAFF
from ghinho.models.prompts import system_text
from ghinho.models.proposals import Proposal
from ghinho.records import Note
from ghinho.retrieval.retractions import with_retractions
from ghinho.tools import Toolbox
from ghinho.understanding import Reading
from ghinho.understanding.acts import ActGuess, act_in
from ghinho.understanding.commands import (
    AskAllHeld,
    AskForPerson,
    BadValue,
    Command,
    Refer,
    Remember,
    SetValue,
    ShowTopic,
    StartFlow,
    Tell,
    TurnTo,
    Unclear,
)
from ghinho.understanding.contact import apart_from_contact
from ghinho.understanding.noting import take_notes

_NO_TEXT = "(an attachment, with no text)"  # some providers refuse an empty message
_UNREAD = ("not_a_number", "not_a_date", "not_a_choice")  # a grammar gave up, where a model may not


def understand(state: GraphState, context: Context) -> GraphState:
    given = state["input"]
    if state.get("format", FORMAT) > FORMAT:
        raise StorageError("this thread was saved by a newer ghinho; upgrade to continue it")
    profile, flows = context.load(given.customer_id)
    profile = replace(profile, offered=context.offered) if context.offered else profile
    scene = set_scene(context.flow, profile, Dialogue(**state.get("dialogue", {})), given.at)
    if context.chat:
        context.chat.withhold([*scene.on_file.values(), *scene.dialogue.card.values(), *profile.offered.values()])
    messages, total = _under_system_message(state, system_text(context.flow))
    for missed in context.missed:
        scene, said = _catch_up(scene, missed, context)
        messages, total = messages + said, total + sum(tokens.count(each.text) for each in said)
    if isinstance(given, StaffAction) and isinstance(given.action, Reply):
        scene = after_staff(replace(scene, dialogue=scene.dialogue.unasked()), given.action.text)
    commands, query = list[Command](), Query(Reading())
    if isinstance(given, CustomerMessage):
        if given.text and not (commands := picked(given.text, scene)):
            commands, query = _read(given, messages, scene, context)
            commands += overheard(given.text, scene) if scene.handed_over else ()
            if context.flow.reminds:
                commands, is_set_aside = with_wish(given.text, commands, query.reading, scene)
                query = Query(Reading()) if is_set_aside else query
        commands = [*commands, *requests(query.reading.rest, context.tools)]
        commands = with_answer(commands, given, matched(messages, scene, context.tools), scene)
        commands = [*commands, *_offered_earlier(commands, messages, scene, given.at)]
        notes, languages = context.retrieval.notes, scene.flow.languages
        commands = with_retractions(commands, given.text, messages, notes, given.customer_id, languages)
        commands = with_files(commands, given.media, scene, given.at) if given.media else commands
        is_routine = not (
            query.reading.rest or any(isinstance(each, BadValue | AskForPerson | ShowTopic) for each in commands)
        )
        text = tokens.clip(given.text, context.message_tokens) or _NO_TEXT
        messages.append(HumanMessage(text, response_metadata={ROUTINE: True} if is_routine else {}))
        total += tokens.count(text)
    return {
        "format": FORMAT,
        "messages": messages,
        "tokens": total,
        "loaded": Loaded(profile, flows, scene, had_a_card=bool(state.get("dialogue", {}).get("card"))),
        "commands": commands,
        "query": query,
    }


def _catch_up(scene: Scene, missed: StaffAction, context: Context) -> tuple[Scene, list[BaseMessage]]:
    """What a staff turn would have left in the checkpoint. A question that `resume` has put since then stands."""
    is_newer = scene.dialogue.pending and scene.dialogue.shown_at > missed.at
    scene = scene if is_newer else replace(scene, dialogue=scene.dialogue.unasked())
    if not isinstance(missed.action, Reply):
        return scene, []
    scene = replace(scene, dialogue=replace(scene.dialogue, replies=scene.dialogue.replies + 1))
    said = AIMessage(tokens.clip(missed.action.text, context.message_tokens), name=STAFF)
    return after_staff(scene, missed.action.text), [said]


def _read(
    message: CustomerMessage, earlier: list[BaseMessage], scene: Scene, context: Context
) -> tuple[list[Command], Query]:
    """A message that asks for a flow is read again, with that flow's fields."""
    text, languages = message.text, scene.flow.languages
    cues, reading = dialogue_cues(text, languages), _reading(message, scene)
    guess = _guess(text, reading, scene, context)
    chat = context.chat if _needs_a_model(reading, guess, scene) else None
    if chat and guess.act == "other" and wish_in(text, cues, scene, context.retrieval.likeness).is_only_a_start:
        chat = None
    proposal = chat.propose(text, earlier, scene, reading) if chat else Proposal()
    reading = whole = proposal.added_to(reading, text)
    scene, commands = _act(text, _beside_contact(proposal.guess(guess), text, scene, context), reading, scene)
    if has_an_act := bool(commands):
        reading, cues = (
            unexplained(reading, commands, scene),
            cues & {"it", "chasing", "follow_up", "withdraws_consent"},
        )
        cues |= {"recollection"} if AskAllHeld() in commands else set()
        reading = replace(reading, rest=whole.rest, is_question=True) if proposal.asks else reading
    else:
        wish = wish_in(text, cues, scene, context.retrieval.likeness)
        commands += wish.commands
        if start := next((each for each in commands if isinstance(each, StartFlow)), None):
            scene = scene.turned_to(scene.host.served[start.flow], message.at)
            reading = as_a_start(_reading(message, scene), wish, scene)
        else:
            commands += (each for each in proposal.commands if each not in commands)
    read = (each for each in interpret(reading, reading.values, cues, scene) if each not in commands)
    explained = (Unclear, Tell) if proposal.is_an_answer else (Unclear,) if has_an_act else ()
    commands += [each for each in read if not isinstance(each, explained)]
    notes = proposal.beside(_notes(text, reading, scene))
    commands += (Remember(note) for note in notes if reading.rest or note.standing or not has_an_act)
    references, query = _resolved(Query(reading, cues, reading.rest), scene.dialogue.subject, context.tools)
    return [*commands, *references], query


def _reading(message: CustomerMessage, scene: Scene) -> Reading:
    is_caption = any(each.is_a_file for each in message.media)
    if scene.flow.takes_files or is_caption:
        reading = read_beside_files(message.text, scene, is_caption=is_caption)
    else:
        reading = understanding.understand(message.text, scene.situation(message.text), scene.flow.languages)
    return with_bare_value(reading, message.text, scene) if scene.is_offering else reading


def _notes(text: str, reading: Reading, scene: Scene) -> list[Note]:
    is_about_the_flow = any(
        (reading.values, reading.refused, reading.deferred, reading.unplaced, "start" in reading.acts)
    )
    return take_notes(reading.rest if is_about_the_flow else text, scene.host.languages)


def _resolved(query: Query, subject: str, tools: Toolbox) -> tuple[list[Command], Query]:
    """An order number becomes the thread's subject, and a follow-up without one is searched with that subject."""
    if named := tools.references(query.text):
        return [Refer(named)], query
    follows_up = query.text and subject and "follow_up" in query.cues
    return [], replace(query, text=f"{query.text} {subject}") if follows_up else query


def _guess(text: str, reading: Reading, scene: Scene, context: Context) -> ActGuess:
    if scene.handed_over:
        return ActGuess()
    types = {name: scene.flow.fields[name].type for name in reading.values}
    is_free_text = any(kind == "text" or (kind == "name" and name in scene.known) for name, kind in types.items())
    return act_in(text, reading, scene.flow.languages, context.retrieval.default_vector, is_free_text=is_free_text)


def _beside_contact(guess: ActGuess, text: str, scene: Scene, context: Context) -> ActGuess:
    """ "Cancel the reminders" gives up no application, so the message's other clauses must."""
    if guess.act not in ("withdraw", "restart") or (left := apart_from_contact(text, scene.flow.languages)) == text:
        return guess
    reading = understanding.understand(left, scene.situation(left), scene.flow.languages)
    return guess if reading.rest and _guess(left, reading, scene, context).act == guess.act else ActGuess()


def _needs_a_model(reading: Reading, guess: ActGuess, scene: Scene) -> bool:
    """Not for a plain answer, nor where there is no form and the model is about to answer anyway."""
    has_an_act, pending = bool(commands_for(guess, reading, scene)), scene.dialogue.pending
    is_to_be_answered = pending == "open" or (reading.is_question and not pending)
    if scene.handed_over or (is_to_be_answered and not (scene.host.forms or has_an_act)):
        return False
    is_unread = any(why.reason in _UNREAD for why in reading.refused.values())
    return bool(reading.rest) or is_unread or (has_an_act and not guess.is_sure)


def _act(text: str, guess: ActGuess, reading: Reading, scene: Scene) -> tuple[Scene, list[Command]]:
    """The commands of the message's act, if it has one, and the scene with the case that they are about in hand."""
    meant = case_meant(text, guess.act, scene)
    turned = scene if meant is scene.flow else scene.turned_to(meant)
    if not (commands := commands_for(guess, reading, turned)):
        return scene, []
    return turned, commands if turned is scene else [*commands, TurnTo(meant.name)]


def _offered_earlier(commands: list[Command], messages: list[BaseMessage], scene: Scene, at: str) -> list[Command]:
    """After a yes to "shall I start this?", the values in the message that raised the question."""
    flow = scene.dialogue.shown.get("flow", "")
    if scene.dialogue.pending != "start" or StartFlow(flow) not in commands:
        return []
    scene = scene.turned_to(scene.host.served[flow], at)
    text = next((each.text for each in reversed(messages) if each.type == "human"), "")
    values = understanding.understand(text, scene.situation(text), scene.flow.languages).values
    given = {*scene.known, *(each.field for each in commands if isinstance(each, SetValue))}
    return [SetValue(name, value) for name, value in values.items() if name not in given]


def _under_system_message(state: GraphState, text: str) -> tuple[list[BaseMessage], int]:
    """The thread's messages under today's system message, which an upgrade or an edit of the flow may change."""
    messages, total = list(state.get("messages", [])), state.get("tokens", 0)
    if messages and messages[0].content == text:
        return messages, total
    stale = tokens.count(messages[0].text) if messages else 0
    return [SystemMessage(text), *messages[1:]], total - stale + tokens.count(text)
