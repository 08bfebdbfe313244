"""`python -m training.answers` writes both files, and prints how the weights do on businesses that were held out."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits

from ghinho.retrieval.search import weights
from training.answers import spellings
from training.answers.asking import lesson_choices, unit_choices
from training.answers.fitting import Choice, fit, held_out

fitted: dict[str, weights.Features] = {}


def keep(kind: str, choices: list[Choice]) -> None:
    name = weights.key_of(kind, choices[0].candidates[0])
    fitted[name] = fit(choices)
    weights.FILE.write_text(json.dumps(fitted, indent=1, sort_keys=True) + "\n", encoding="utf-8")
    weights.load.cache_clear()  # the reranker reads the units that these weights like best
    print(f"{name}: {held_out(choices)}")


spellings.write()
with TemporaryDirectory() as folder, threadpool_limits(1):
    for each in unit_choices(Path(folder)):
        keep("units", each)
    for each in lesson_choices(Path(folder)):
        keep("lessons", each)
