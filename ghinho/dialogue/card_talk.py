"""What a message says of an ID card: that the one read back is not theirs, or that they will type in its place."""

from dataclasses import replace

from ghinho.dialogue.scene import Scene
from ghinho.flow.cards import card_field, filled_by_card
from ghinho.language.analysis import analyze
from ghinho.language.clauses import Clause
from ghinho.language.cues import DialogueCue
from ghinho.language.labels import Tags, type_tag
from ghinho.language.lexicon import listed
from ghinho.understanding import Reading, neighbours
from ghinho.understanding.form import field_tag
from ghinho.understanding.intents import in_own_words
from ghinho.understanding.message import IDLE, Message
from ghinho.understanding.owners import is_stranger, names_an_owner
from ghinho.understanding.yes_no import agrees_but_for_a_value, makes_exception

_THE_CARD: Tags = frozenset({"card", type_tag("cccd")})
_POINTING: Tags = frozenset({"this", "of", "owning", "details"})
_AROUND_AN_OWNER: Tags = IDLE | _THE_CARD | _POINTING | {"other", "not", "neutral"}


def is_showing_a_card(scene: Scene) -> bool:
    return scene.dialogue.pending == "card" or (scene.is_offering and card_field(scene.flow) in scene.dialogue.shown)


def with_card_talk(reading: Reading, text: str, scene: Scene) -> Reading:
    """The reading of an answer to a card's read-back, or to the request for its photo. Any other is left as it is."""
    card = card_field(scene.flow)
    if not card or not (is_showing_a_card(scene) or (scene.asked == card and scene.is_prompted)):
        return reading
    message = Message(text, scene.situation(text), scene.flow.languages)
    neighbours.retag(message)
    message.cut()
    if is_showing_a_card(scene):
        return _as_a_verdict(reading, message, card, scene)
    if not (said := [each for each in message.clauses if _would_type(message, each)]):
        return reading
    return replace(_without(said, reading, message), deferred=reading.deferred | {card}, mentioned=frozenset({card}))


def _as_a_verdict(reading: Reading, message: Message, card: str, scene: Scene) -> Reading:
    """Disowning the card outweighs a yes. So does an exception, unless its new value came with it."""
    said = [each for each in message.clauses if _is_of_the_card(message, each, card)]
    if any(_disowns(message, each) for each in said):
        refused = frozenset({card} if scene.dialogue.card else ())
        reading = replace(reading, agrees=False, disputed=frozenset(), singled_out=frozenset())
        return replace(_without(said, reading, message), deferred=refused, mentioned=refused)
    unread = reading.mentioned.intersection(filled_by_card(scene.flow).values()) - reading.values.keys()
    if reading.agrees and unread and makes_exception(message):
        return replace(reading, agrees=None, disputed=reading.disputed | unread)
    if reading.agrees is None and reading.values and not reading.rest and agrees_but_for_a_value(message):
        return replace(reading, agrees=True)
    return _without(said, reading, message) if said else reading


def _is_of_the_card(message: Message, clause: Clause, card: str) -> bool:
    """Whether it says only whose the card is, or that it is the wrong one."""
    photo = {i for i in _cued(message, clause, "photo") if not message.has(i, "give")}  # the thing, not the taking
    is_named = bool(photo) or clause.has("card", field_tag(message.form.by_name[card]))
    if clause.asks or (clause.has("wrong") and not is_named):
        return False
    allowed = _AROUND_AN_OWNER | ({"wrong", "give"} if clause.has("wrong") else set())
    is_all = all(
        message.tags[i] & allowed or i in photo or (i > 0 and message.has(i - 1, "kin") and is_stranger(message, i))
        for i in clause.span
    )
    return is_all and (is_named or clause.has(*_THE_CARD, *_POINTING))


def _disowns(message: Message, clause: Clause) -> bool:
    denials = [i for i in clause.denials if not message.has(i, "other")]  # "not mine" is listed as someone else
    if clause.has("wrong") or names_an_owner(message, clause.span):
        return not denials
    denied = range(denials[0], clause.last) if denials else ()
    return message.has_in(denied, "self") and not message.has_in(denied, "yes")


def _would_type(message: Message, clause: Clause) -> bool:
    """It offers to type or asks whether they may, or states that there can be no photo."""
    is_open_question = clause.asks and not clause.has("asking_for", "whether", "request")
    if typing := _cued(message, clause, "typing"):
        return not (is_open_question or clause.has("other") or any(i < min(typing) for i in clause.denials))
    fails = clause.denies or _cued(message, clause, "faulty")
    return bool(fails and _cued(message, clause, "photo")) and not (clause.asks or clause.supposes)


def _cued(message: Message, clause: Clause, cue: DialogueCue) -> set[int]:
    """A word counts without its diacritics only in Vietnamese that has none, and never as a pronoun ("anh")."""
    read = analyze(message.text, message.languages)
    is_bare = not (read.accented or read.language == "en")
    found = (each for each in read.find(listed(message.languages, "dialogue", "cues")) if each.exact or is_bare)
    words = {i for each in found if each.label == cue for i in range(each.first, each.last)}
    return {i for i in words.intersection(clause.span) if not message.has(i, "self")}


def _without(said: list[Clause], reading: Reading, message: Message) -> Reading:
    """Those clauses are understood, so they are neither searched for nor noted."""
    left = [
        each for each in message.clauses if each not in said and message.quote(each.first, each.last) in reading.rest
    ]
    rest = in_own_words(message, [i for each in left for i in each.span])
    return replace(reading, rest=rest, is_question=any(each.asks or each.requests for each in left))
