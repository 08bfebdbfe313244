"""From a message's act to its commands. An act explains the message, so what the rules made of it gives way."""

from ghinho.dialogue.card_talk import is_showing_a_card
from ghinho.dialogue.scene import Scene
from ghinho.flow.cards import card_field
from ghinho.understanding import Reading, commands
from ghinho.understanding.acts import ActGuess
from ghinho.understanding.commands import Command

# What may still be searched for: a document can say what to do about a lost card, and a note what size one wears.
_LEAVE_A_QUESTION = (commands.ReportUrgent, commands.SuggestPerson, commands.AskAllHeld)
_ONLY_ASK = (commands.AskStatus, commands.AskAbilities, commands.AskIdentity)


def commands_for(guess: ActGuess, reading: Reading, scene: Scene) -> list[Command]:
    """None when the act makes no sense just now, such as withdrawing with no application."""
    case, asked = scene.case, scene.asked if scene.is_prompted else None
    named = [name for name in scene.flow.fields if name in reading.mentioned | reading.inquired]
    if not (case or guess.is_sure) and guess.act in ("held", "abilities", "identity", "repeat"):
        return []  # with no form in hand, a doubtful question is more likely one for the documents
    if card_field(scene.flow) in reading.deferred & reading.mentioned and not reading.rest and guess.act != "cannot":
        return []  # it only turns down the card
    match guess.act:
        case "withdraw" | "restart" if scene.dialogue.pending == guess.act and guess.is_sure and guess.nods:
            return [commands.Yes()]
        case "pause" if case and case.status == "open":
            return [] if _puts_a_field_off(guess, reading, scene) else [commands.Pause()]
        case "pause" if guess.is_sure and not reading.is_question:
            return [commands.SmallTalk("goodbye")]
        case "withdraw" if case and case.is_undecided:
            return [commands.Withdraw()]
        case "withdraw" if guess.is_sure and (case or scene.is_final):
            return [commands.NeedStaff()]
        case "restart" if case and case.is_undecided:
            return [commands.Restart()]
        case "held":
            held = [name for name in named if name in scene.known] or [
                each for each in named if each in reading.inquired
            ]
            return [commands.AskHeld(name) for name in held] or [commands.AskAllHeld()]
        case "left" if case or scene.is_final:
            return [commands.AskStatus()]
        case "why" if case and not named and not all(each["approved"] for each in case.reviews.values()):
            return [commands.AskStatus()]
        case "why" if case:
            return [commands.AskWhy(name) for name in named or filter(None, [asked])]
        case "cannot" if case and asked:
            name = next((name for name in named if name in scene.progress.missing), asked)
            return [commands.CannotGive(name), commands.Defer(name)]
        case "abilities":
            return [commands.AskAbilities()]
        case "repeat" if scene.dialogue.replies:
            return [commands.AskAgain()]
        case "identity":
            return [commands.AskIdentity()]
        case "person":
            return [commands.AskForPerson() if reading.wants_person else commands.SuggestPerson()]
        case "urgent" if reading.rest or not is_showing_a_card(scene):  # "not my card" reports no fraud there
            return [commands.ReportUrgent()]
    return []


def unexplained(reading: Reading, acted: list[Command], scene: Scene) -> Reading:
    """What is left of the reading beside the act's commands. A value in a clause of its own still counts."""
    # The sum that was stolen is no answer, nor is the 1 of "from step 1". A name still says who is speaking.
    is_drastic = isinstance(acted[0], commands.ReportUrgent | commands.Withdraw | commands.Restart)
    fields = scene.flow.fields if reading.rest else {}
    kept = {name for name, each in fields.items() if each.type == "name" or not is_drastic}
    rest = reading.rest if isinstance(acted[0], _LEAVE_A_QUESTION) else ""
    refuses = reading.agrees is False and scene.dialogue.pending in ("consent", "withdraw", "restart")
    agrees = reading.agrees and isinstance(acted[0], _ONLY_ASK)  # an "ok" on the way out agrees to nothing
    return Reading(
        values={name: value for name, value in reading.values.items() if name in kept},
        refused={name: why for name, why in reading.refused.items() if name in kept},
        inquired=frozenset(each.field for each in acted if isinstance(each, commands.AskHeld)),
        agrees=False if refuses else agrees or None,
        nods=reading.nods and isinstance(acted[0], commands.ReportUrgent | commands.SuggestPerson),
        wants_person=reading.wants_person and commands.AskForPerson() not in acted,
        rest=rest,
        is_question=bool(rest) and (reading.is_question or isinstance(acted[0], commands.AskAllHeld)),
        language=reading.language,
        address_form=reading.address_form,
    )


def _puts_a_field_off(guess: ActGuess, reading: Reading, scene: Scene) -> bool:
    """ "Later" is about one field when it names one, or is said in a word or two and the form can go on without it."""
    can_go_on = not scene.on_request or reading.deferred <= scene.progress.optional
    return bool(reading.deferred & reading.mentioned or (reading.deferred and can_go_on and guess.is_brief))
