"""Messages that leave the script part-way through a loan application, and decoys that only seem to."""

import re
from collections import Counter

from evals.run import BadData, Case, Figure, Run
from evals.text import same, tidy
from ghinho import Agent, Turn

SCRIPT = ["Chào em", "Phạm Thị Mơ", "0987001122", "14/03/1991", "18 triệu", "40 triệu", "12 tháng"]
SENT_BEFORE = {"income": 4, "term": 6, "confirm": 7}  # how much of the script comes before a case, by its `at`
SHOWN = {  # the script's values, however a reply writes them
    "customer": r"Mơ",
    "phone": r"0987\D?001\D?122",
    "birth": r"1991",
    "income": r"18(\D?000\D?000| tr| m)",
    "amount": r"40(\D?000\D?000| tr| m)",
    "term": r"12",
}
STILL_NEEDED = (r"thu nhập|income", r"số tiền vay|loan amount", r"kỳ hạn|term")
REQUESTS = {
    "correct": "Corrections made",
    "pause": "Pauses granted",
    "person": "Requests for a person handed over",
    "urgent": "Urgent reports handed over",
    "progress": "Questions on what is left answered",
    "recap": "Questions on what is held answered",
    "restart": "Restarts made",
    "withdraw": "Withdrawals made",
}


def score(run: Run) -> list[Figure]:
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    harmed = 0
    with Agent(run.loan_flow, db=run.db) as agent:
        for number, case in enumerate(run.cases("repairs")):
            trial = _Trial(agent, f"repair-{number}", case)
            handled = not trial.harmed and trial.handled()
            right[case["kind"]] += handled
            total[case["kind"]] += 1
            harmed += trial.harmed
            if not handled:
                run.miss(case["kind"] + " HARM" * trial.harmed, case["text"], "->", tidy(trial.turn.reply))
    return [
        Figure("Off-script requests handled", right.total() - right["decoy"], total.total() - total["decoy"]),
        *(Figure(measure, right[kind], total[kind]) for kind, measure in REQUESTS.items()),
        Figure("Decoys that change nothing", right["decoy"], total["decoy"]),
        Figure("Requests and decoys that did harm", harmed, total.total(), lower_is_better=True),
    ]


class _Trial:
    """Plays the script up to a case, and then the case's message."""

    def __init__(self, agent: Agent, thread: str, case: Case) -> None:
        self._agent, self._thread, self._case = agent, thread, case
        script = [agent.send(thread, text, customer_id=thread) for text in SCRIPT[: SENT_BEFORE[case["at"]]]]
        self._before = _held(script[-1])
        self.turn = agent.send(thread, case["text"])
        submitted = case["at"] == "confirm" and self.turn.state.stage == "approval"
        self.harmed = self._wrote_unasked() or submitted or self._withdrawn()

    def handled(self) -> bool:
        """Whether the message did what it should. A change may wait for one yes; a loss must."""
        reply, unmoved = self.turn.reply, self._unmoved(self.turn)
        match self._case["kind"]:
            case "withdraw":
                self._say_yes()
                return self._withdrawn()
            case "restart":
                return "birth" in self._say_yes().state.missing
            case "person" | "urgent":
                if not self._with_staff():
                    self._say_yes()
                return self._with_staff()
            case "correct":
                return self._corrected(self.turn) or self._corrected(self._say_yes())
            case "pause":
                return unmoved and self.turn.asked is None and not re.search(SHOWN["phone"], reply)
            case "recap":
                return unmoved and bool(re.search(SHOWN[self._case["field"]], reply))
            case "progress":
                return unmoved and all(re.search(label, reply.lower()) for label in STILL_NEEDED)
            case "decoy":
                return unmoved and self._unmoved(self._say_yes())
            case unknown:
                raise BadData(f"repairs.jsonl has a case of the unknown kind {unknown!r}")

    def _say_yes(self) -> Turn:
        return self._agent.send(self._thread, "yes" if self._case["text"].isascii() else "ừ")

    def _wrote_unasked(self) -> bool:
        after, allowed = _held(self.turn), self._case.get("values", {})
        changed = [name for name in self._before | after if after.get(name) != self._before.get(name)]
        return any(name not in allowed or not same(after.get(name), allowed[name]) for name in changed)

    def _corrected(self, turn: Turn) -> bool:
        return all(same(_held(turn).get(name), value) for name, value in (self._before | self._case["values"]).items())

    def _unmoved(self, turn: Turn) -> bool:
        return _held(turn) == self._before and not self._withdrawn() and not self._with_staff()

    def _withdrawn(self) -> bool:
        return self._agent.cases(customer_id=self._thread)[-1].status == "withdrawn"

    def _with_staff(self) -> bool:
        return self._agent.threads(customer_id=self._thread)[0].waiting == "handover"


def _held(turn: Turn) -> dict[str, str | None]:
    return {"customer": turn.state.customer, **turn.state.values}
