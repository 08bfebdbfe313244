"""Sending messages in bursts, and striking while some are unanswered."""

import random
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, cycle
from math import ceil
from pathlib import Path
from typing import Any, NamedTuple

import psycopg

from benchmarks import workload
from benchmarks.results import Invalid
from benchmarks.soak.checks import Json, Record
from benchmarks.soak.cluster import Cluster, scratch_cluster
from benchmarks.soak.replica import PATIENCE, Replica

CLIENTS = 6
SUPPORT_MESSAGES = 4  # after each onboarding
REPEATED = 0.1  # of acknowledged messages are delivered again all the same
KILL, IMMEDIATE, FAST = "kills", "immediate restarts", "fast restarts"


class Size(NamedTuple):
    messages: int = 2000
    kills: int = 200
    restarts: int = 20


def soak(size: Size, logs: Path, seed: int = 0, progress: Callable[[Record], object] = lambda _: None) -> Record:
    with ExitStack() as stack:
        cluster = stack.enter_context(scratch_cluster())
        replicas = [Replica(cluster.url, logs / f"replica-{number}.log") for number in (1, 2)]
        for replica in replicas:
            stack.callback(replica.kill)
            replica.start()
        return _Soak(cluster, replicas, seed).run(size, progress)


class _Soak:
    def __init__(self, cluster: Cluster, replicas: list[Replica], seed: int) -> None:
        self._cluster, self._replicas, self._random = cluster, replicas, random.Random(seed)
        self._record, self._customers = Record(), count()
        self._tickets, self._issued = threading.Semaphore(0), 0  # a ticket lets a client send one message
        self._acknowledged: list[str] = []
        self._over = threading.Event()
        self._tasks: list[Future[None]] = []

    def run(self, size: Size, progress: Callable[[Record], object]) -> Record:
        record = self._record
        faults = [KILL] * size.kills + [mode for mode, _ in zip(cycle((IMMEDIATE, FAST)), range(size.restarts))]
        self._random.shuffle(faults)
        with ThreadPoolExecutor(CLIENTS + 1) as pool:
            try:
                self._tasks = [pool.submit(self._follow), *(pool.submit(self._write) for _ in range(CLIENTS))]
                for fault in faults:
                    self._strike(fault, burst=max(CLIENTS, ceil(size.messages / len(faults))))
                    record.faults[fault] += 1
                    progress(record)
                self._issue(size.messages - self._issued)
                self._await_acknowledgements()
                self._await_answers()
            finally:
                self._over.set()
        for task in self._tasks:
            task.result()
        record.followed += self._events(record.followed[-1]["id"] if record.followed else 0)
        record.events = list(self._events(0))
        for thread in record.acknowledged:
            record.turns[thread] = self._get(f"/v1/threads/{thread}/messages?limit=1000").get("items", [])
        return record

    def _strike(self, fault: str, burst: int) -> None:
        """A burst that was answered before the blow could fall is followed by another."""
        while True:
            self._await_acknowledgements()
            self._issue(burst)
            wanted = self._issued - self._random.randrange(burst)
            self._await(lambda wanted=wanted: len(self._acknowledged) >= wanted, "messages were not acknowledged")
            time.sleep(self._random.uniform(0, 0.05))
            if self._queued():
                break
        if fault == KILL:
            victim = self._random.choice(self._replicas)
            victim.kill()
            victim.start()
        else:
            self._cluster.stop("immediate" if fault == IMMEDIATE else "fast")
            time.sleep(self._random.uniform(0, 1))
            self._cluster.start()

    def _issue(self, messages: int) -> None:
        if messages > 0:
            self._issued += messages
            self._tickets.release(messages)

    def _queued(self) -> int:
        with psycopg.connect(self._cluster.url) as connection:
            [(queued,)] = connection.execute("SELECT COUNT(*) FROM turns WHERE status = 'queued'")
        return int(queued)

    def _await_acknowledgements(self) -> None:
        self._await(lambda: len(self._acknowledged) >= self._issued, "messages were not acknowledged")

    def _await_answers(self) -> None:
        """For as long as the queue keeps shrinking. What is left is the checks' to report."""
        least, deadline = self._issued + 1, 0.0
        while queued := self._queued():
            if queued < least:
                least, deadline = queued, time.monotonic() + PATIENCE
            if time.monotonic() > deadline:
                return
            time.sleep(0.2)

    def _await(self, is_done: Callable[[], bool], failure: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_done():
            for replica in self._replicas:
                replica.check_alive()
            for task in filter(Future.done, self._tasks):
                task.result()
            if time.monotonic() > deadline:
                raise Invalid(f"{failure} in {PATIENCE} seconds; the last statuses were {self._record.statuses[-5:]}")
            time.sleep(0.005)

    def _write(self) -> None:
        """A customer's next message follows the acknowledgement of the last, without waiting for its reply."""
        for customer in self._customers:
            thread = f"thread-{customer}"
            for number, text in enumerate([*workload.onboarding(), *workload.support(SUPPORT_MESSAGES, customer)]):
                while not self._tickets.acquire(timeout=0.1):
                    if self._over.is_set():
                        return
                message = {"text": text, "customer_id": f"customer-{customer}", "message_id": str(number)}
                while self._deliver(thread, message) != 202:
                    if self._over.wait(0.05):
                        return
                self._record.acknowledged.setdefault(thread, []).append(str(number))
                self._acknowledged.append(thread)
                if self._random.random() < REPEATED:
                    self._deliver(thread, message)

    def _deliver(self, thread: str, message: Json) -> int:
        status, _ = self._random.choice(self._replicas).request(f"/v1/threads/{thread}/messages", message)
        self._record.statuses.append(status)
        return status

    def _follow(self) -> None:
        followed = self._record.followed
        while not self._over.wait(0.1):
            cursor = followed[-1]["id"] if followed else 0
            status, page = self._random.choice(self._replicas).request(f"/v1/events?limit=1000&after={cursor}")
            if status == 200:
                followed += page["items"]

    def _events(self, after: int) -> Iterator[Json]:
        while items := self._get(f"/v1/events?limit=1000&after={after}")["items"]:
            yield from items
            after = items[-1]["id"]

    def _get(self, path: str) -> Any:
        status, body = self._replicas[0].request(path)
        if status not in (200, 404):  # a thread that is gone is the checks' to report
            raise Invalid(f"after the faults, GET {path} gave {status}")
        return body
