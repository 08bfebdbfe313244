"""Any LangChain chat model, with the built-in one behind it for when a call fails or returns nonsense."""

import json
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, ToolCall, ToolMessage

from ghinho import tokens
from ghinho.dialogue import actions
from ghinho.dialogue.scene import Scene
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.models import Answered, Briefing, prompts, unquoted
from ghinho.models.builtin import BuiltinModel, with_past_complaint
from ghinho.models.calling import Provider, Unreachable
from ghinho.models.marks import search_in
from ghinho.models.masking import Mask
from ghinho.models.proposals import Proposal, read_proposal
from ghinho.models.replies import read_reply
from ghinho.models.vetting import Nonsense, vet_summary
from ghinho.state import Usage
from ghinho.understanding import Reading
from ghinho.understanding.commands import RequestTool

MAX_TOOL_ROUNDS = 3
MAX_SEARCHES = 2
log = logging.getLogger("ghinho")


class ChatModel:
    def __init__(self, llm: BaseChatModel, flow: Flow) -> None:
        self._provider, self._flow = Provider(llm), flow
        self._builtin = BuiltinModel(flow.languages)
        self._mask = Mask()
        self._failure: str | None = None

    @property
    def usage(self) -> Usage:
        return replace(self._provider.usage, fell_back=self._failure is not None, failure=self._failure)

    def withhold(self, values: Iterable[str]) -> None:
        """The customer's values on file, which no call of this turn may give away."""
        self._mask.withhold(values)

    def propose(self, text: str, earlier: Sequence[BaseMessage], scene: Scene, reading: Reading) -> Proposal:
        try:
            written = self._text(prompts.understanding(text, earlier, scene, self._mask), as_json=True)
            proposal = read_proposal(written, text, scene, reading, self._mask)
            if any(map(self._is_secret, proposal.probable.values())):  # the only values that no message holds
                raise Nonsense("it proposed a value that looks like a secret")
            return proposal
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return Proposal()

    def answer(self, briefing: Briefing) -> Answered:
        kinds, is_whole = {each.kind for each in briefing.documents}, not briefing.finding.unanswered
        if kinds == {"lesson"} and is_whole and not briefing.observations:
            return self._builtin.answer(briefing)  # staff chose those words
        try:
            return self._converse(briefing)
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return self._builtin.answer(briefing)

    def _converse(self, briefing: Briefing) -> Answered:
        """Call the model until it stops searching and calling tools, or may do so no more."""
        searches, rounds, known = 0, 0, list(briefing.observations)
        self.withhold(briefing.values.values())
        exchange: list[BaseMessage] = []  # the model's own calls go back as it wrote them, with any signature
        while True:
            can_search = searches < MAX_SEARCHES
            prompt = prompts.conversation(replace(briefing, observations=known), self._mask, can_search=can_search)
            response = self._provider.call([*prompt, *exchange], tools=briefing.tools)
            written = self._mask.reveal(clean(response.text))
            if response.tool_calls and rounds < MAX_TOOL_ROUNDS:
                calls = [self._vet_call(call, briefing) for call in response.tool_calls]
                if request := _request(calls, briefing):
                    return Answered(commands=[request], is_models=True)
                exchange += [response, *self._results(calls, briefing)]
                rounds += 1
            elif can_search and (query := search_in(written)):
                had = {(each.kind, each.id) for each in briefing.passages}
                found = [each for each in briefing.search(query) if (each.kind, each.id) not in had]
                briefing.passages = [*briefing.passages, *found]
                searches = searches + 1 if found else MAX_SEARCHES
            else:
                break
        results = [each for each in briefing.observations if isinstance(each, ToolMessage)]
        if results and all(result.status == "error" for result in results):
            return self._builtin.answer(briefing)  # says so, where a model might make a result up
        answered = read_reply(written, briefing)
        return replace(answered, text=" ".join(with_past_complaint(briefing, [answered.text])).strip())

    def _results(self, calls: list[ToolCall], briefing: Briefing) -> Iterator[ToolMessage]:
        """Of the calls that ran. A confirmed tool that has just run does not run again."""
        calls = [call for call in calls if not briefing.confirmation(call["name"])]
        observed = unquoted(briefing.run_tools(calls))
        briefing.observations += observed
        for call, result in zip(calls, (each for each in observed if isinstance(each, ToolMessage)), strict=False):
            yield ToolMessage(self._mask.hide(result.text), tool_call_id=call["id"] or "", status=result.status)

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        said = [[message.name or message.type, message.text] for message in messages if message.text]
        data = {"previous": previous, "messages": said, "words": limit // 3}
        try:
            summary = self._mask.reveal(self._text(prompts.task("summarize", data, self._mask)))
            return tokens.clip(vet_summary(summary, [previous, *(text for _, text in said)], self._flow), limit)
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return self._builtin.summarize(previous, messages, limit)

    def _text(self, prompt: list[BaseMessage], *, as_json: bool = False) -> str:
        return clean(self._provider.call(prompt, as_json=as_json).text).strip()

    def _vet_call(self, call: ToolCall, briefing: Briefing) -> ToolCall:
        written = json.dumps(call["args"], ensure_ascii=False)
        if len(written) > 2000 or guard(written, self._flow.languages).text != written or self._is_secret(call["name"]):
            raise Nonsense("a tool call's arguments were too long or looked like a secret")
        args = self._mask.reveal(call["args"])
        if briefing.confirmation(call["name"]):  # the customer is shown only what the tool will get
            schemas = (each["function"] for each in briefing.tools if each["function"]["name"] == call["name"])
            accepted = next((each["parameters"]["properties"] for each in schemas), args)  # its server may be down
            args = {key: value for key, value in args.items() if key in accepted}
        return ToolCall(name=call["name"], args=args, id=call["id"])

    def _is_secret(self, text: str) -> bool:
        return bool(guard(text, self._flow.languages).found)

    def _fall_back(self, failure: Exception) -> None:
        if self._failure != str(failure):
            log.warning("the chat model failed, so the built-in one stepped in: %s", failure)
        self._failure = str(failure)


def _request(calls: list[ToolCall], briefing: Briefing) -> RequestTool | None:
    """The first call that needs the customer's yes, unless it has had that this very turn."""
    made = [(it["name"], it["args"]) for each in briefing.observations for it in getattr(each, "tool_calls", ())]
    for call in calls:
        if (wording := briefing.confirmation(call["name"])) and (call["name"], call["args"]) not in made:
            return actions.request(call["name"], call["args"], wording, by_model=True)
    return None
