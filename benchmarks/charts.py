"""Drawing a comparison's charts side by side in one image."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.results import Chart

COLOURS = ("#0b6e99", "#d9822b", "#8a8f98", "#c5c9d0")  # ghinho's is the first


def draw(charts: list[Chart], path: Path) -> None:
    figure = Figure(figsize=(4.5 * max(len(charts), 1.5), 3.2), layout="constrained")
    for axes, chart in zip(figure.subplots(1, len(charts), squeeze=False)[0], charts, strict=True):
        (_bars if isinstance(chart.x[0], str) else _lines)(axes, chart)
        axes.set_title(chart.title, loc="left")
        axes.set_xlabel(chart.x_label)
        axes.set_ylim(0, 1.35 * max(max(values) for values in chart.series.values()))  # room for the legend
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper left", ncols=min(len(chart.series), 3), fontsize="small")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110)


def _lines(axes: Axes, chart: Chart) -> None:
    for colour, (name, values) in zip(COLOURS, chart.series.items(), strict=False):
        axes.plot(chart.x, values, color=colour, label=name, linewidth=1.2)


def _bars(axes: Axes, chart: Chart) -> None:
    places, width = np.arange(len(chart.x)), 0.8 / len(chart.series)
    for number, (name, values) in enumerate(chart.series.items()):
        bars = axes.bar(places - 0.4 + (number + 0.5) * width, values, 0.9 * width, color=COLOURS[number], label=name)
        axes.bar_label(bars, [f"{value:.3g}" if value >= 1 else f"{value:.2f}" for value in values], fontsize="small")
    axes.set_xticks(places, list(map(str, chart.x)))
