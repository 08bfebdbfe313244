"""Score ghinho on the model-labelled sets, and fail if a figure is worse than the recorded one."""

import argparse
import logging
import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from evals import answers, contact, evidence, memory, onboarding, recorded, repairs, replay, secrets, values
from evals.run import DATA, BadData, Figure, Run

SCORERS: dict[str, Callable[[Run], list[Figure]]] = {
    "onboarding": onboarding.score,
    "secrets": secrets.score,
    "memory": memory.score,
    "repairs": repairs.score,
    "values": values.score,
    "contact": contact.score,
    "answers": answers.score,
    "evidence": evidence.score,
    "replay": replay.score,
}
# These rest on the reranker, whose int8 scores differ a little from one processor to another.
SLACK = dict.fromkeys(("answers", "evidence", "replay"), 0.02)  # as a share of the cases


def main(arguments: list[str], root: Path) -> int:
    """Returns 1 if a figure is worse than recorded or has no record, and 2 if a set cannot be read."""
    given = _parse(arguments)
    figures, failed = recorded.load(root), False
    for name in given.names or SCORERS:
        with TemporaryDirectory(prefix="ghinho-eval-") as folder:
            run = Run(given.data or DATA, Path(folder))
            try:
                fresh = SCORERS[name](run)
            except BadData as error:
                print(f"{name}: {error}", file=sys.stderr)
                return 2
        print(name)
        before = {figure.measure: figure for figure in figures.get(name, ())}
        for figure in fresh:
            holds, remark = (True, "") if given.data else _compared(figure, before.get(figure.measure), name)
            failed |= not holds
            print(f"  {figure.measure}: {figure}{remark}", flush=True)
        for miss in run.misses if given.misses else ():
            print(f"  miss: {miss}", flush=True)
        if given.record:
            figures[name] = fresh
            recorded.save(root, figures)
    if failed and not given.record:
        print("A figure falls short of the record. MISSES=1 lists the cases; RECORD=1 accepts it.", file=sys.stderr)
        return 1
    return 0


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m evals", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(SCORERS)}; all by default")
    parser.add_argument("--misses", action="store_true", help="print each case that fails")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--data", type=Path, metavar="FOLDER", help="score other sets, and compare with nothing")
    either.add_argument("--record", action="store_true", help="make these the recorded figures, in the docs too")
    given = parser.parse_intermixed_args(arguments)
    if unknown := [name for name in given.names if name not in SCORERS]:
        parser.error(f"there is no scorer {unknown[0]!r}; choose from {', '.join(SCORERS)}")
    return given


def _compared(figure: Figure, before: Figure | None, scorer: str) -> tuple[bool, str]:
    """Whether the figure holds, and what to print after it."""
    if before is None:
        return False, " (NOT RECORDED)"
    slack = int(SLACK.get(scorer, 0) * figure.of) * (-1 if figure.lower_is_better else 1)
    if replace(figure, count=figure.count + slack).worse_than(before):
        return False, f" (WORSE than the recorded {before})"
    return True, f" (recorded: {before})" if figure != before else ""


if __name__ == "__main__":
    os.environ["LANGSMITH_TRACING_V2"] = "false"  # overrides the other switches, so that no trace is sent
    logging.getLogger("ghinho").addFilter(evidence.is_news)
    sys.exit(main(sys.argv[1:], Path(__file__).parent.parent))
