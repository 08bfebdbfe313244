"""Load the customer's record, and turn their message into commands."""

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens, understanding
from ghinho.dialogue.interpreting import interpret, picked
from ghinho.dialogue.scene import Dialogue, Scene, set_scene
from ghinho.dialogue.starting import Wish, as_a_start, case_meant, wish_in
from ghinho.errors import StorageError
from ghinho.graph.context import Context
from ghinho.graph.state import FORMAT, GraphState, Loaded, Query
from ghinho.inputs import CustomerMessage
from ghinho.language.cues import dialogue_cues
from ghinho.models import ROUTINE
from ghinho.models.prompts import system_text
from ghinho.retrieval.retractions import with_retractions
from ghinho.understanding import Reading
from ghinho.understanding.commands import AskForPerson, BadValue, Command, Refer, Remember, SetValue, StartFlow, TurnTo


def understand(state: GraphState, context: Context) -> GraphState:
    given = state["input"]
    if state.get("format", FORMAT) > FORMAT:
        raise StorageError("this thread was saved by a newer ghinho; upgrade to continue it")
    profile, flows = context.load(given.customer_id)
    scene = set_scene(context.flow, profile, Dialogue(**state.get("dialogue", {})), given.at)
    messages, total = _under_system_message(state, system_text(context.flow))
    commands, query = list[Command](), Query(Reading())
    if isinstance(given, CustomerMessage):
        commands, query = (pick, query) if (pick := picked(given.text, scene)) else _read(given, scene, context)
        commands = [*commands, *_offered_earlier(commands, messages, scene, given.at)]
        notes, languages = context.retrieval.notes, scene.flow.languages
        commands = with_retractions(commands, given.text, messages, notes, given.customer_id, languages)
        is_routine = not (query.reading.rest or any(isinstance(each, BadValue | AskForPerson) for each in commands))
        text = tokens.clip(given.text, context.message_tokens)
        messages.append(HumanMessage(text, response_metadata={ROUTINE: True} if is_routine else {}))
        total += tokens.count(text)
    return {
        "format": FORMAT,
        "messages": messages,
        "tokens": total,
        "loaded": Loaded(profile, flows, scene),
        "commands": commands,
        "query": query,
    }


def _read(message: CustomerMessage, scene: Scene, context: Context) -> tuple[list[Command], Query]:
    """A message that asks for a flow is read with that flow's fields."""
    text, cues = message.text, dialogue_cues(message.text, scene.flow.languages)
    wish = wish_in(text, cues, scene, context.retrieval.likeness)
    start = next((each for each in wish.commands if isinstance(each, StartFlow)), None)
    scene = scene.turned_to(scene.host.served[start.flow], message.at) if start else scene
    if (meant := case_meant(text, cues, scene)) is not scene.flow:
        scene, wish = scene.turned_to(meant), Wish([TurnTo(meant.name)])
    situation = scene.situation(text)
    reading = understanding.understand(text, situation, scene.flow.languages)
    if start:
        reading = as_a_start(reading, wish, scene)
    understood = context.model_for(scene).understand(text, situation, reading)
    commands = [*wish.commands, *(each for each in interpret(reading, understood.values, cues, scene) if each != start)]
    commands += map(Remember, understood.notes)

    searched, subject = reading.rest, scene.dialogue.subject
    if named := context.tools.references(searched):
        commands.append(Refer(named))
    elif searched and subject and "follow_up" in cues:
        searched = f"{searched} {subject}"
    return commands, Query(reading, cues, searched)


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
