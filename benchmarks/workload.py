"""The messages that every comparison sends, made from workload.yaml."""

import random
from collections.abc import Iterable
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import yaml

import ghinho
from benchmarks.results import Invalid
from ghinho import Agent

POLICIES = Path(ghinho.__file__).parent / "sample" / "policies"


@cache
def _lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return lists


def noted(count: int, seed: int = 0) -> list[str]:
    """Messages that each leave a note. No two are alike, and another seed gives the same kinds in the same order."""
    rng, lists = random.Random(seed), _lists()
    codes = rng.sample(range(100_000, 1_000_000), count)
    return [
        template.format(
            code=f"DH{code}", n=rng.randint(2, 9), item=rng.choice(lists["item"]), thing=rng.choice(lists["thing"])
        )
        for code, template in zip(codes, cycle(lists["noted"]), strict=False)
    ]


def support(count: int, seed: int = 0) -> list[str]:
    """Every other message leaves a note; the rest are questions and small talk."""
    pairs = zip(noted(count, seed), cycle(_lists()["passing"]), strict=False)
    return list(islice((text for pair in pairs for text in pair), count))


def onboarding() -> list[str]:
    return list(_lists()["onboarding"])


def check_noted(agent: Agent, customer_id: str, message_ids: Iterable[str]) -> None:
    """A turn that stores nothing is cheaper, and would flatter ghinho."""
    sources = {note["source"] for note in agent.export(customer_id)["notes"]}
    if idle := [message_id for message_id in message_ids if message_id not in sources]:
        raise Invalid(f"{len(idle)} messages left no note, the first being number {idle[0]}; see workload.yaml")
