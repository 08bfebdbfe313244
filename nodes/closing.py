"""How a reply to a customer ends: with the flow's question, with another that must come first, or with nothing."""

from ghinho.dialogue.voice import Voice
from ghinho.flow.spec import variants
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import Outcome, Recalled
from ghinho.nodes.questions import Prompt, ask_again, next_prompt

NOTHING = Prompt("")


def closing(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice, *, answered: bool) -> Prompt:
    if outcome.keeps_failing:
        return Prompt(voice.say("offer_person"), "person")
    if "needs_staff" in recalled.cues and not recalled.documents:
        return Prompt(f"{voice.say('needs_staff')} {voice.say('offer_person')}", "person")
    if recalled.dialogue.changing:
        return ask_again(context.flow, recalled.dialogue.changing[0], voice)
    if outcome.denied:
        return Prompt(voice.say("ask_which"), "which")

    prompt = next_prompt(context.flow, outcome.progress, recalled.profile, recalled.dialogue, voice)
    opens = not answered and (not recalled.dialogue.replies or bool(recalled.reading.acts & {"greeting", "start"}))
    if prompt.pending:
        return prompt if _may_ask(recalled, outcome, opens) else NOTHING
    if _standing_is_news(recalled, outcome, opens):
        return prompt
    return Prompt(voice.say("offer_help")) if opens else NOTHING


def _may_ask(recalled: Recalled, outcome: Outcome, opens: bool) -> bool:
    """Someone who refused consent is asked again only when they come back to it."""
    if outcome.consent is False:
        return False
    wordings = variants(outcome.progress.stage.consent)
    refused = any(each["wording"] in wordings for each in recalled.profile.case.consents)
    returns = opens or outcome.asks_status or recalled.reading.agrees or recalled.dialogue.pending == "consent"
    return not refused or bool(returns)


def _standing_is_news(recalled: Recalled, outcome: Outcome, opens: bool) -> bool:
    """Whether to say where things stand, when there is nothing to ask."""
    stage = outcome.progress.stage
    if stage != recalled.before.stage or outcome.taken or outcome.deferred or outcome.asks_status:
        return True
    if stage.kind == "review":
        return opens or not recalled.documents
    return opens and (stage.kind != "end" or bool(stage.say))
