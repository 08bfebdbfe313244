"""The figures of a period: how far cases get, what becomes of questions, and how long handovers wait."""

from collections import Counter
from datetime import datetime, time, timedelta
from statistics import median
from typing import Any

from ghinho.flow import Flow
from ghinho.flow.progress import first_missing
from ghinho.records import stamp
from ghinho.stores.figures import Figures, Handed


def overview(host: Flow, figures: Figures, days: int, now: datetime) -> dict[str, Any]:
    """For that many days in the time zone of `now`, of which today is the last."""
    dates = [now.date() + timedelta(each) for each in range(1 - days, 2)]
    midnights = [stamp(datetime.combine(each, time(), now.tzinfo)) for each in dates]
    since = midnights[0]
    return {
        "at": now.isoformat(),
        "days": [each.isoformat() for each in dates[:-1]],
        "flows": [
            {"name": flow.name, **_funnel(flow, figures, since), "completed": figures.completed(flow.name, midnights)}
            for flow in host.forms
        ],
        "questions": figures.questions(host.name, since),
        "handovers": _waits(figures.handovers(host.name, since), now),
    }


def _funnel(flow: Flow, figures: Figures, since: str) -> dict[str, Any]:
    """A case has reached the stage where it stands, and those before. `elsewhere` is at a stage since removed."""
    here = {stage.name: Counter[str]() for stage in flow.stages}
    elsewhere = 0
    for (stage, status), count in figures.standing(flow.name, since).items():
        if (place := flow.stages[-1].name if status == "completed" else stage) in here:
            here[place][status] += count
        else:
            elsewhere += count
    stages, reached = [], sum(each.total() for each in here.values())
    for name, statuses in here.items():
        stages.append({"name": name, "reached": reached, "here": dict(statuses)})
        reached -= statuses.total()
    return {"stages": stages, "elsewhere": elsewhere, "stuck": _stuck(flow, figures, since)}


def _stuck(flow: Flow, figures: Figures, since: str) -> list[dict[str, Any]]:
    """Cases that lack the same fields, under the same conditions, wait for the same one: it is worked out once."""
    conditions = [each for spec in flow.specs.values() for each in (spec.when, spec.derive.when if spec.derive else {})]
    deciding = sorted({name for condition in conditions for name in condition})
    awaited: dict[object, str | None] = {}
    counts = Counter[str | None]()
    for case in figures.unfinished(flow.name, since, [stage.name for stage in flow.stages if stage.kind == "collect"]):
        shape = tuple(case.values), case.skipped, tuple(map(case.values.get, deciding))
        if shape not in awaited:
            awaited[shape] = first_missing(flow, case)
        counts[awaited[shape]] += 1
    return [{"field": name, "count": counts[name]} for name in flow.fields if counts[name]]


def _waits(handovers: list[Handed], now: datetime) -> dict[str, Any]:
    """In seconds. A reply that comes after the hand-back is no reply to that request."""
    asked = [each for each in handovers if not each.by_staff]
    waits, waiting = [], []
    for each in asked:
        if each.replied and each.replied <= (each.handed_back or each.replied):
            waits.append((datetime.fromisoformat(each.replied) - datetime.fromisoformat(each.at)).total_seconds())
        elif not each.handed_back:
            waiting.append(max(0, (now - datetime.fromisoformat(each.at)).total_seconds()))
    return {
        "asked": len(asked),
        "taken_over": len(handovers) - len(asked),
        "replied": len(waits),
        "handed_back": len(asked) - len(waits) - len(waiting),
        "waiting": len(waiting),
        "median": median(waits) if waits else None,
        "longest": max(waits, default=None),
        "longest_waiting": max(waiting, default=None),
    }
