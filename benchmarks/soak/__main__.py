"""Kill replicas and restart Postgres under load, then check that every acknowledged message was answered once."""

import argparse
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.results import Invalid, Skipped
from benchmarks.soak.checks import Record, problems
from benchmarks.soak.running import Size, soak

SHOWN = 20


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    for name, default in Size()._asdict().items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"at least this many (default {default})")
    parser.add_argument("--seed", type=int, default=0, help="for the order of the faults")
    given = parser.parse_args(arguments)
    size = Size(given.messages, given.kills, given.restarts)
    if size.messages < 1 or min(size) < 0:
        parser.error("it needs at least one message, and no count can be negative")
    logs, started = Path(tempfile.mkdtemp(prefix="ghinho-soak-")), time.monotonic()

    def summary(record: Record) -> str:
        faults = "".join(f", {count} {name}" for name, count in sorted(record.faults.items()))
        return f"{time.monotonic() - started:.0f} s: {record.messages:,} messages{faults}"

    def progress(record: Record) -> None:
        if record.faults.total() % 20 == 0:
            print(summary(record), flush=True)

    try:
        record = soak(size, logs, given.seed, progress)
    except (Invalid, Skipped) as error:
        print(f"The soak could not finish: {error}. The replicas' logs are in {logs}", file=sys.stderr)
        return 1
    print(f"{summary(record)}; {len(record.acknowledged)} threads, {len(record.statuses):,} deliveries")
    if found := list(problems(record)):
        print(*found[:SHOWN], f"Problems: {len(found)}. The replicas' logs are in {logs}", sep="\n", file=sys.stderr)
        return 1
    shutil.rmtree(logs)
    print("Every acknowledged message was answered once and in order, and none was set aside.")
    return 0


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the cluster is stopped
    sys.exit(main())
