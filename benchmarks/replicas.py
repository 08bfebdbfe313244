"""Turns a second through HTTP, with one replica and with two."""

import json
import os
import re
import secrets
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

import psutil
import psycopg

from benchmarks import workload
from benchmarks.results import Chart, Figure, Invalid, Result, Setup, Skipped
from ghinho import Agent

TITLE = "Turns a second through HTTP"
METHOD = """
Two `ghinho serve` processes share a scratch Postgres database, with the default embedder and no model. Sixteen
clients on loopback each take customers through an onboarding and then two support messages, waiting for every reply.
With two replicas, a customer's messages alternate between them. After a warm-up, the rounds use one replica, two, two
and one. CPU time is read from the operating system, and the bottleneck is named from it.
"""
LEAVES_OUT = """
A model, whose wait would outweigh all of this; TLS, a proxy and a network. The replicas and the clients share one
machine, so a second replica helps only as far as cores are free. Postgres's CPU is that of the scratch database's
connections, and is seen only when it runs on this machine.
"""
CLIENTS = 16
NAMES = ["one replica", "two replicas"]
SATURATED = 0.85  # of one core for a process, and of all cores for the machine
REPLICAS, POSTGRES, LOAD, OTHER = "the replicas", "Postgres", "the clients", "other programs"


@dataclass
class Load:
    """The rounds with one number of replicas, added up."""

    replicas: int
    seconds: float = 0.0
    latencies: list[float] = field(default_factory=list)
    cpu_seconds: dict[str, float] = field(default_factory=lambda: dict.fromkeys((REPLICAS, POSTGRES, LOAD, OTHER), 0.0))

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def cores(self) -> dict[str, float]:
        return {name: max(spent, 0) / self.seconds for name, spent in self.cpu_seconds.items()}

    def bottleneck(self, machine: int) -> str:
        cores = self.cores()
        if cores[REPLICAS] >= SATURATED * self.replicas:
            return "each replica's CPU, as Python runs one thread at a time"
        if sum(cores.values()) >= SATURATED * machine:
            return f"the machine's {machine} cores, of which {max(cores, key=lambda name: cores[name])} take the most"
        if cores[LOAD] >= SATURATED:
            return "the benchmark's own clients"
        return "waiting rather than CPU, as neither a replica nor the machine is saturated"

    def describe(self, machine: int) -> str:
        used = ", ".join(f"{name} {cores:.2f}" for name, cores in self.cores().items())
        return (
            f"With {NAMES[self.replicas - 1]}: {len(self.latencies):,} turns, "
            f"a median wait of {1000 * median(self.latencies):.0f} ms. "
            f"Cores in use: {used}. The bottleneck is {self.bottleneck(machine)}."
        )


def run(setup: Setup, folder: Path) -> Result:
    if not setup.postgres:
        raise Skipped("it needs --postgres, the URL of a server where it may create a database")
    return measure(folder, setup.postgres, customers=CLIENTS if setup.quick else 4 * CLIENTS)


def measure(folder: Path, server: str, customers: int) -> Result:
    key, one, two = secrets.token_urlsafe(32), Load(1), Load(2)
    with ExitStack() as stack:
        url = stack.enter_context(_scratch_database(server))
        with Agent("onboarding", db=url) as agent:
            agent.ingest(workload.POLICIES)
        replicas = dict(stack.enter_context(_replica(url, key, folder / f"{n}.log")) for n in range(2))
        ports = list(replicas)
        _drive(ports, key, range(CLIENTS))
        for number, load in enumerate((one, two, two, one), 1):
            before, started = _cpu_seconds(url, replicas), perf_counter()
            load.latencies += _drive(ports[: load.replicas], key, range(number * customers, (number + 1) * customers))
            load.seconds += perf_counter() - started
            for (name, pid), spent in _cpu_seconds(url, replicas).items():
                load.cpu_seconds[name] += spent - before[name, pid]
                if name != OTHER:  # which was read as the whole machine's
                    load.cpu_seconds[OTHER] -= spent - before[name, pid]
    cores = {name: [one.cores()[name], two.cores()[name]] for name in one.cpu_seconds}
    return Result(
        [Figure("Turns a second, two replicas", "", two.rate, "one replica", one.rate)],
        [load.describe(psutil.cpu_count() or 1) for load in (one, two)],
        [Chart("Turns a second", "", NAMES, {"ghinho": [one.rate, two.rate]}), Chart("Cores in use", "", NAMES, cores)],
    )


def _drive(ports: list[int], key: str, customers: range) -> list[float]:
    """The seconds that each turn took."""
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}

    def converse(customer: int) -> list[float]:
        latencies = []
        with ExitStack() as stack:
            links = [stack.enter_context(closing(HTTPConnection("127.0.0.1", port, timeout=120))) for port in ports]
            for number, text in enumerate([*workload.onboarding(), *workload.support(2, seed=customer)], customer):
                link, started = links[number % len(links)], perf_counter()
                body = json.dumps({"text": text, "customer_id": f"customer-{customer}"}).encode()
                link.request("POST", f"/v1/threads/thread-{customer}/messages", body, headers)
                turn = json.load(link.getresponse())
                if turn.get("status") != "answered":
                    raise Invalid(f"a turn was not answered: {turn.get('error') or turn.get('status')}")
                latencies.append(perf_counter() - started)
        if turn["state"]["missing"]:
            raise Invalid("an onboarding did not collect every field")
        return latencies

    with ThreadPoolExecutor(CLIENTS) as clients:
        return [seconds for each in clients.map(converse, customers) for seconds in each]


def _cpu_seconds(url: str, replicas: dict[int, int]) -> dict[tuple[str, int], float]:
    """So far, by group and process id. One that is not listed has used none."""
    with psycopg.connect(url) as connection:
        query = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        backends = [pid for (pid,) in connection.execute(query)]
    machine = psutil.cpu_times()
    idle = ("idle", "iowait", "guest", "guest_nice")  # a guest's time is in `user` too
    spent = defaultdict(float, {(OTHER, 0): sum(each for name, each in machine._asdict().items() if name not in idle)})
    for name, pids in ((REPLICAS, list(replicas.values())), (POSTGRES, backends), (LOAD, [os.getpid()])):
        for pid in pids:
            with suppress(psutil.Error):  # a connection of a server elsewhere
                if name != POSTGRES or psutil.Process(pid).name().startswith("postgres"):
                    spent[name, pid] = sum(psutil.Process(pid).cpu_times()[:2])
    return spent


@contextmanager
def _scratch_database(server: str) -> Iterator[str]:
    name, parts = f"ghinho_bench_{secrets.token_hex(6)}", urlsplit(server)
    if parts.scheme not in ("postgresql", "postgres") or "dbname=" in parts.query:
        raise Invalid("--postgres must be a postgresql:// URL, with no dbname among its parameters")
    with ExitStack() as stack:
        try:
            existing = parts.path.strip("/") or "postgres"
            admin = stack.enter_context(psycopg.connect(server, dbname=existing, autocommit=True, connect_timeout=10))
            admin.execute(f"CREATE DATABASE {name}")
        except psycopg.Error as error:  # its text may quote the password
            raise Invalid(f"cannot create a database on the --postgres server: {type(error).__name__}") from None
        stack.callback(admin.execute, f"DROP DATABASE {name} WITH (FORCE)")
        yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".rstrip("?")


@contextmanager
def _replica(url: str, key: str, log: Path) -> Iterator[tuple[int, int]]:
    """A server's port and process id."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GHINHO_")}
    environment |= {"GHINHO_DB": url, "GHINHO_API_KEY": key}
    command = [sys.executable, "-m", "ghinho", "serve", "--host", "127.0.0.1", "--port", "0"]
    with (
        log.open("w") as errors,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            assert process.stdout
            if not (address := re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())):
                raise Invalid(f"`ghinho serve` did not start: {log.read_text()[-500:]}")
            yield int(address[1]), process.pid
        finally:
            process.terminate()
