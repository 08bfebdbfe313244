"""Replies to one question, against the value to store, if any."""

from pathlib import Path
from typing import Any

import yaml

from evals.run import Figure, Run
from evals.text import same
from ghinho import Agent

OTHER_FIELDS = {  # beside those of loan.yaml
    "people": {"type": "number", "label": {"vi": "số người", "en": "number of people"}},
    "company": {"type": "text", "label": {"vi": "tên công ty", "en": "company name"}},
    "email": {"type": "email"},
    "number": {"type": "number", "label": {"vi": "con số", "en": "number"}},
}


def score(run: Run) -> list[Figure]:
    fields = yaml.safe_load(run.loan_flow.read_bytes())["fields"] | OTHER_FIELDS
    cases, right, wrong = run.cases("values"), 0, 0
    for name in dict.fromkeys(case["field"] for case in cases):
        with Agent(_flow_of_one_field(run.folder, name, fields[name]), db=run.db) as agent:
            for number, case in enumerate(each for each in cases if each["field"] == name):
                agent.send(f"{name}-{number}", case.get("greeting", "Chào em"))
                stored = agent.send(f"{name}-{number}", case["text"]).state.values.get(name)
                if same(stored, case["expect"]):
                    right += 1
                else:
                    wrong += bool(stored)
                    run.miss(name, case["text"], "->", stored, "not", case["expect"])
    return [
        Figure("Freely worded values read right", right, len(cases)),
        Figure("Freely worded values stored wrong", wrong, len(cases), lower_is_better=True),
    ]


def _flow_of_one_field(folder: Path, name: str, field: dict[str, Any]) -> Path:
    stages = [{"name": "ask", "collect": [name]}, {"name": "read_back", "confirm": True}, {"name": "done"}]
    path = folder / f"{name}.yaml"
    path.write_text(yaml.safe_dump({"name": name, "fields": {name: field}, "stages": stages}, sort_keys=False), "utf-8")
    return path
