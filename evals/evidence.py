"""With a chat model: whether the sentence that answers reaches a prompt of that turn. A recorder plays the model."""

import logging

from evals.answers import questions
from evals.recorder import recording_model
from evals.run import Figure, Run
from evals.text import has_all

SHORTEST_LINE = 41  # characters; shorter lines and table rows recur, and so are not counted
LINE_END = 30  # the characters by which a line is known in a prompt


def score(run: Run) -> list[Figure]:
    businesses = run.cases("businesses")
    lines = [line for business in businesses for text in business["documents"].values() for line in text.splitlines()]
    ends = [line[-LINE_END:] for line in lines if len(line) >= SHORTEST_LINE and "|" not in line]
    covered = reached = pasted = 0
    with recording_model() as (model, prompts):
        for number, (agent, case) in enumerate(questions(run, model)):
            if not case["expect"]:
                continue
            for text in case["turns"]:
                prompts.clear()
                agent.send(f"question-{number}", text)
            sent = " ".join(prompts).replace("\\", "")
            covered += 1
            pasted += sum(end in sent for end in ends)
            if has_all(sent, case["expect"]):
                reached += 1
            else:
                run.miss(" / ".join(case["turns"]), case["expect"])
    whole = round(covered * len(ends) / len(businesses))  # if every prompt held all of a business's documents
    return [
        Figure("Covered questions whose answer reaches a chat model", reached, covered),
        Figure("Lines of the documents sent with those questions", pasted, whole, lower_is_better=True),
    ]


def is_news(record: logging.LogRecord) -> bool:
    """False for the warning that the model's reply was refused, which the recorder's earns on most turns."""
    return not record.getMessage().startswith("the chat model failed")
