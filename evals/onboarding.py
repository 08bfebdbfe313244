"""Whole conversations on the bundled `onboarding` flow, against the values that they should leave."""

from evals.run import Figure, Run
from evals.text import same_words
from ghinho import Agent, Turn


def score(run: Run) -> list[Figure]:
    cases = run.cases("onboarding")
    right = wrong = asked_again = 0
    with Agent("onboarding", db=run.db) as agent:
        for case in cases:
            turns = [agent.send(case["id"], text) for text in case["turns"]]
            held = {"họ_tên": turns[-1].state.customer, **turns[-1].state.values}
            off = {
                name: held.get(name) for name, value in case["expect"].items() if not same_words(held.get(name), value)
            }
            repeats = [turn.asked for turn in turns if _asks_for_what_is_held(turn)]
            right += not off
            wrong += sum(value is not None for value in off.values())
            asked_again += len(repeats)
            if off:
                run.miss(case["id"], off)
            if repeats:
                run.miss(case["id"], "asked again for", repeats)
    values, messages = (sum(len(case[key]) for case in cases) for key in ("expect", "turns"))
    return [
        Figure("Onboardings that end with every value right", right, len(cases)),
        Figure("Onboarding values stored wrong", wrong, values, lower_is_better=True),
        Figure("Onboarding turns that ask for a value already held", asked_again, messages, lower_is_better=True),
    ]


def _asks_for_what_is_held(turn: Turn) -> bool:
    return turn.asked in turn.state.collected or bool(turn.asked == "customer" and turn.state.customer)
