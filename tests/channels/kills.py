"""Two replicas that are killed while they deliver to a Zalo that throttles, hangs and expires its tokens.

A larger run than the test's: PYTHONPATH=tests:. python -m channels.kills sqlite|postgres
"""

import json
import os
import random
import subprocess
import sys
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from datetime import datetime
from itertools import groupby, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from channels.zalo_stand_in import ZaloStandIn, event, signed
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import ONBOARDING, write
from server.support import KEY, eventually

from benchmarks.soak.cluster import scratch_cluster
from ghinho import Agent
from ghinho.channels import zalo_tokens
from ghinho.channels.parts import parts_for
from ghinho.channels.zalo import Zalo
from ghinho.errors import StorageError
from ghinho.stores.channel_values import ChannelValues

LATE_SECONDS = 3
FATES = {None: 78, -32: 10, "down": 4, "expire": 4, "hang": 2, "take and hang": 2}


class Unreliable(ZaloStandIn):
    def __init__(self):
        super().__init__()
        self.fates, self.copies, self.is_taking = Counter(), defaultdict(list), threading.Event()
        self.script.extend([None, -32, "expire", "hang", "take and hang"])

    def fate(self, to, text):
        with self._lock:
            fate = self.script.popleft() if self.script else random.choices([*FATES], [*FATES.values()])[0]
            self.fates[fate] += 1
        if fate == "expire":
            self.expire()
            return -220
        if fate in (None, "take and hang"):
            self.copies[to].append((text, time.time()))
            self.is_taking.set()
            time.sleep(random.uniform(0.05, 0.3))  # for a kill to land in
        return fate


class Trial:
    def __init__(self, stack, folder, location, timeout):
        self.oa, self.kills, self.urls = stack.enter_context(Unreliable()), [], {}
        self.agent = stack.enter_context(
            Agent("onboarding", db=location, embeddings=DeterministicFakeEmbedding(size=384))
        )
        self._stack, self._db, self._log = stack, self.agent._stores.db, folder / "replicas.log"
        self._http = stack.enter_context(httpx.Client(trust_env=False, timeout=30))
        file = write(folder / "channels.yaml", f"burst_seconds: 0\n{self.oa.config()}")
        self._command = [sys.executable, "-m", "channels.zalo_replica", location, str(file), str(timeout)]
        for process in [self._spawn(), self._spawn()]:
            self._await(process)

    def talk(self, sender, notes, pause):
        """The customer's form, with each message repeated until it is acknowledged, and then staff's messages."""
        thread_id = f"zalo:{sender}@onboarding"
        for number, text in enumerate(ONBOARDING):
            body, headers = signed(event(text, sender=sender, number=number))
            eventually(lambda body=body, headers=headers: self._post(body, headers))
            time.sleep(random.uniform(0, pause))
        for number in range(notes):
            text = " ".join(f"Tin {number}, câu {line}." for line in range(300 if number % 4 == 0 else 1))
            eventually(lambda text=text, number=number: self._reply(thread_id, text, f"s{number}"))
            time.sleep(random.uniform(0, pause))

    def kill(self):
        """During a send, but never during a refresh: docs/zalo.md says that such a kill loses the tokens."""
        self.oa.is_taking.clear()
        self.oa.is_taking.wait(5)
        with ChannelValues(self._db, "zalo").lock(zalo_tokens.key_of(self.oa.first)):
            del self.urls[process := random.choice([*self.urls])]
            process.kill()
            process.wait()
            at = time.time()
        self.kills.append((at, self._db.rows("SELECT thread_id FROM ghinho_outbox WHERE holder IS NOT NULL")))
        self._await(self._spawn())

    def count(self, senders):
        left = "SELECT (SELECT COUNT(*) FROM ghinho_outbox) + (SELECT COUNT(*) FROM turns WHERE status = 'queued')"
        while waiting := self._db.value(left):
            eventually(lambda waiting=waiting: self._db.value(left) != waiting)
        counts = Counter(kills=len(self.kills), refreshes=self.oa.refreshes, refused_refreshes=self.oa.refusals)
        for sender in senders:
            counts.update(self._count(sender))
        counts["tokens_logged"] = sum(token in self._log.read_text() for token in self.oa.tokens)
        return counts

    def _count(self, sender):
        turns, channel = self.agent.history(thread_id := f"zalo:{sender}@onboarding"), Zalo(**self.oa.keys())
        parts = [text for turn in turns if turn.reply for text, _ in parts_for(channel, turn.reply, turn.options)]
        wanted = [(text, len(list(same))) for text, same in groupby(parts)]
        got = [(text, list(same)) for text, same in groupby(self.oa.copies[sender], lambda copy: copy[0])]
        counts = Counter(
            turns=len(turns), parts=len(parts), lost=(Counter(parts) - Counter(self.oa.sent[sender])).total()
        )
        if [text for text, _ in got] != [text for text, _ in wanted]:
            return counts + Counter(threads_in_disorder=1)
        for (_, times), (_, copies) in zip(wanted, got, strict=True):
            causes = sorted(self._cause(thread_id, *pair) for pair in pairwise(copies))
            counts.update(causes[: max(0, len(copies) - times)])
        return counts

    def _cause(self, thread_id, earlier, later):
        """On a busy machine, the stand-in may read a request some time after its sender died or gave up."""
        first, second = earlier[1] - LATE_SECONDS, later[1]
        if any(first < at < second and (thread_id,) in held for at, held in self.kills):
            return "repeats_after_a_kill"
        lines = [each for each in self._log.read_text().splitlines() if thread_id in each and "no answer came" in each]
        if any(first < datetime.fromisoformat(json.loads(each)["at"]).timestamp() < second for each in lines):
            return "repeats_after_a_timeout"
        return "repeats_unexplained"

    def _post(self, body, headers):
        with suppress(httpx.TransportError):
            url = random.choice([*self.urls.values()])
            return self._http.post(f"{url}/channels/zalo", content=body, headers=headers).is_success

    def _reply(self, thread_id, text, message_id):
        with suppress(StorageError):
            return self.agent.reply(thread_id, text, message_id=message_id)

    def _spawn(self):
        paths = os.pathsep.join(str(each) for each in Path(__file__).parents[1:3])
        environment = os.environ | {"GHINHO_API_KEY": KEY, "PYTHONPATH": paths}
        with self._log.open("a") as log:
            process = subprocess.Popen(self._command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True)
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process

    def _await(self, process):
        line = process.stdout.readline()
        assert line.startswith("Console: "), self._log.read_text()
        self.urls[process] = line.split()[1].partition("/console/")[0]


def run(folder, location, *, customers, notes, kills, timeout, pause=0.0, cluster=None):
    senders = [str(number) for number in range(customers)]
    with ThreadPoolExecutor(customers) as pool, ExitStack() as stack:
        trial = Trial(stack, folder, location, timeout)
        talks = [pool.submit(trial.talk, sender, notes, pause) for sender in senders]
        for number in range(kills):
            trial.kill()
            if cluster and number % 4 == 1:
                cluster.stop()
                time.sleep(8)  # longer than a lease and its grace
                cluster.start()
                time.sleep(3)
        for talk in talks:
            talk.result()
        return trial.count(senders) + Counter({f"sends: {fate or 'taken'}": n for fate, n in trial.oa.fates.items()})


if __name__ == "__main__":
    with TemporaryDirectory() as name, ExitStack() as outer:
        own = outer.enter_context(scratch_cluster()) if sys.argv[1] == "postgres" else None
        where = own.url if own else f"{name}/kills.db"
        counted = run(Path(name), where, customers=40, notes=16, kills=10, timeout=9, pause=10, cluster=own)
        sys.stdout.write("".join(f"{key}: {value}\n" for key, value in sorted(counted.items())))
