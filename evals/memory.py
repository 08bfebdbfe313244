"""Histories of several threads, against what a later question should and should not bring to mind."""

from evals.run import Figure, Run
from evals.text import tidy
from ghinho import Agent

MOST_MEMORIES = 6


def score(run: Run) -> list[Figure]:
    cases, right = run.cases("memory"), 0
    with Agent("support", db=run.db) as agent:
        for case in cases:
            customer = case["id"]
            for number, messages in enumerate(case["sessions"]):
                for text in messages:
                    agent.send(f"{customer}-{number}", text, customer_id=customer)
            hits = agent.send(f"{customer}-later", case["question"], customer_id=customer).memories
            recalled = tidy(" | ".join(hit.text for hit in hits))
            faults = [f"lacks {each!r}" for each in case["must_recall"] if tidy(each) not in recalled]
            faults += [f"has {each!r}" for each in case["must_not_recall"] if tidy(each) in recalled]
            if len(hits) > MOST_MEMORIES:
                faults.append(f"has {len(hits)} memories")
            right += not faults
            if faults:
                run.miss(customer, ", ".join(faults), "->", recalled)
    return [Figure("Turns with the right memories, and no stale or idle ones", right, len(cases))]
