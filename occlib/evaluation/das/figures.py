"""Draw a cluster's counts by emotion: Figures 1 to 9."""

from pathlib import Path
from typing import Any

from occlib.evaluation.das.clusters import CODEBOOK, Cluster, Codes, by_emotion
from occlib.evaluation.isear import EMOTIONS
from occlib.extras import require
from occlib.files.destination import replacing

# Okabe and Ito's palette, whose colours stay apart for colour-blind readers.
_COLOURS = ("#E69F00", "#009E73", "#D55E00", "#0072B2", "#F0E442", "#CC79A7", "#56B4E9")
_BAR = 0.8 / len(EMOTIONS)


def save_figure(cluster: Cluster, folder: Path) -> None:
    """Write the plot as a PNG file, named for its figure in the paper if it has one."""
    number = f"figure-{cluster.figure}-" if cluster.figure else ""
    figure = draw(cluster)
    with replacing(folder / f"{number}{cluster.file_stem}.png") as file:
        figure.savefig(file, format="png", dpi=120)


def draw(cluster: Cluster) -> Any:
    """Return a Matplotlib figure. A pair has a panel for each value of its second variable."""
    first, *second = cluster.variables
    panels: dict[Codes, list[Codes]] = {}
    for codes in cluster.cells:
        panels.setdefault(codes[1:], []).append(codes)
    size = (9, 2 + 1.8 * max(len(panels), 1.6))
    figure = require("matplotlib.figure", "plots").Figure(size, layout="constrained")
    # No shared scale: most people report no symptom, and would flatten the other panels.
    column = figure.subplots(len(panels), squeeze=False)[:, 0]
    for axes, cells in zip(column, panels.values(), strict=True):
        _draw_bars(axes, cluster, cells)
        if second:
            title = f"{_named(second[0])}: {cluster.meanings(cells[0])[1]}"
            axes.set_title(title, loc="left", fontsize="medium")
    column[-1].set_xlabel(_named(first))
    number = f"Figure {cluster.figure}. " if cluster.figure else ""
    notes = [
        f"{sum(map(len, cluster.cells.values())):,} statements of ISEAR",
        f"{len(cluster.unanswered):,} more have no answer" if cluster.unanswered else "",
        "each panel has its own scale" if second else "",
    ]
    figure.suptitle(
        f"{number}Emotions by {' and '.join(map(_named, cluster.variables))}\n"
        + "; ".join(filter(None, notes))
    )
    handles, labels = column[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=len(EMOTIONS), frameon=False)
    return figure


def _draw_bars(axes: Any, cluster: Cluster, cells: list[Codes]) -> None:
    counts = [by_emotion(cluster.cells[codes]) for codes in cells]
    for place, (emotion, colour) in enumerate(zip(EMOTIONS, _COLOURS, strict=True)):
        shift = (place - (len(EMOTIONS) - 1) / 2) * _BAR
        heights = [count[emotion] for count in counts]
        axes.bar([x + shift for x in range(len(cells))], heights, _BAR, color=colour, label=emotion)
    for x, count in enumerate(counts):
        if not count:
            axes.text(x, 0, "none\n", ha="center", va="bottom", color="grey")
    axes.set_xticks(range(len(cells)), [cluster.meanings(codes)[0] for codes in cells])
    axes.set_ylim(0, max(1, axes.get_ylim()[1]))
    axes.locator_params(axis="y", integer=True, nbins=5)
    axes.set_ylabel("statements")
    axes.set_axisbelow(True)
    axes.grid(axis="y", color="0.9")
    axes.spines[["top", "right"]].set_visible(False)


def _named(variable: str) -> str:
    return f"{CODEBOOK[variable].title} ({variable})"
