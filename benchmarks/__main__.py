"""Run the comparisons, print their figures and, unless quick, rewrite docs/benchmarks.md."""

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks import (
    answers,
    cold,
    importing,
    inbox,
    locomo,
    overview,
    pages,
    prompts,
    replicas,
    report,
    scale,
    search,
    turns,
)
from benchmarks.results import Invalid, Setup, Skipped
from ghinho import GhinhoError

COMPARISONS = {
    "turns": turns,
    "prompts": prompts,
    "locomo": locomo,
    "scale": scale,
    "import": importing,
    "pages": pages,
    "inbox": inbox,
    "overview": overview,
    "search": search,
    "answers": answers,
    "cold": cold,
    "http": replicas,
}


def main(arguments: list[str], root: Path) -> int:
    """Returns 1 if a comparison could not be trusted. A missed target is a result, not a failure."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(COMPARISONS)}; all by default")
    parser.add_argument("--data", type=Path, metavar="FOLDER", help="a folder with locomo.jsonl")
    parser.add_argument("--postgres", metavar="URL", help="a server on which to create and drop a scratch database")
    parser.add_argument("--quick", action="store_true", help="run at a small size, and save nothing")
    given = parser.parse_intermixed_args(arguments)
    if unknown := [name for name in given.names if name not in COMPARISONS]:
        parser.error(f"there is no comparison {unknown[0]!r}; choose from {', '.join(COMPARISONS)}")
    setup, failed = Setup(given.quick, given.data, given.postgres), False
    for name in given.names or COMPARISONS:
        print(f"\n{name}: {COMPARISONS[name].TITLE}", flush=True)
        conditions, started, fresh = report.conditions(), perf_counter(), {}
        try:
            with TemporaryDirectory(prefix="ghinho-bench-") as folder:
                fresh[name] = result = replace(COMPARISONS[name].run(setup, Path(folder)), conditions=conditions)
            print(report.table(result.figures), *result.remarks, f"Took {perf_counter() - started:.0f} s.", sep="\n")
        except Skipped as reason:
            print(f"Skipped {name}, which keeps its earlier figures: {reason}")
        except (Invalid, GhinhoError) as error:
            print(f"Failed {name}, which keeps its earlier figures: {error}", file=sys.stderr)
            failed = True
        if not setup.quick:
            report.publish(root, COMPARISONS, fresh)
    return int(failed)


if __name__ == "__main__":
    os.environ["LANGSMITH_TRACING_V2"] = "false"  # overrides the other switches; traces would be sent, and timed
    sys.exit(main(sys.argv[1:], Path(__file__).parent.parent))
