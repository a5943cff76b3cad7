"""What a report tells of a file: counts over all of its texts, and a sample of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from occlib.analyzer import Analyzer
from occlib.authoring.stats import Stats, Usage
from occlib.authoring.texts import Item, with_results
from occlib.engine.appraisal import Source
from occlib.engine.graph import Graph
from occlib.engine.model import Conclude, Row
from occlib.errors import Position
from occlib.evaluation.gold import label_in
from occlib.pages.groups import Groups
from occlib.render.highlights import MAX_SHOWN
from occlib.render.places import shared_place
from occlib.render.steps import steps
from occlib.render.trace_html import trace_html
from occlib.result import Result

_TEXTS_PER_UPDATE = 256


@dataclass(frozen=True, slots=True)
class Listed:
    """A text in the report's table."""

    order: int
    where: str
    text: str
    is_cut: bool
    emotion: str | None
    label: str
    status: str
    gold: str | None
    group: str
    rules: frozenset[Position]
    """Where the lines stand that concluded its emotion."""
    trace: str


class Survey:
    """It holds at most `most_listed` texts, each with the same chance of being among them."""

    def __init__(self, analyzer: Analyzer, most_listed: int) -> None:
        self.analyzer = analyzer
        self.most_listed = most_listed
        self.stats = Stats(analyzer)
        self.emotions: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """By label."""
        self.confusion: Counter[tuple[str, str]] = Counter()
        """By gold label and label."""
        self.groups = Groups()
        self.listable = 0
        """The texts that are not of a test split."""
        self._listed: list[Listed] = []
        self._random = Random(0)  # The same file gives the same report.

    def read(
        self, items: Iterable[Item], on_progress: Callable[[int], object] = lambda texts: None
    ) -> None:
        """Label and count texts, a batch at a time."""
        for item, result in with_results(self.analyzer, items):
            self._add(item, result)
            if self.stats.texts % _TEXTS_PER_UPDATE == 0:
                on_progress(self.stats.texts)

    def listed(self) -> list[Listed]:
        """Return the sample, in the order of the file."""
        return sorted(self._listed, key=lambda each: each.order)

    def rules(self) -> list[tuple[Source, Usage]]:
        """Return the lines that concluded an emotion, those that fired most first."""
        fired = [each for each in self.stats.lines.items() if each[1].fired]
        fired = [each for each in fired if _concludes(each[0], self.analyzer.graph)]
        return sorted(fired, key=lambda each: (-each[1].fired, each[0].position))

    def place(self, position: Position) -> str:
        """Name a line of the pack without the folders of this machine."""
        return shared_place(position, self.analyzer.pack.layers)

    def _add(self, item: Item, result: Result) -> None:
        self.stats.add(result, item.gold, quote=bool(self.most_listed) and not item.is_test)
        if result.emotion:
            self.emotions[result.label][result.emotion] += 1
        if gold := label_in(self.analyzer.scheme, item.gold):
            self.confusion[gold, result.label] += 1
        group = self.groups.add(item.group, result.label)
        if item.is_test:
            return
        self.listable += 1
        # A reservoir sample: one pass, and only the texts that enter it are rendered.
        if len(self._listed) < self.most_listed:
            self._listed.append(self._listing(item, result, gold, group))
        elif (seat := self._random.randrange(self.listable)) < self.most_listed:
            self._listed[seat] = self._listing(item, result, gold, group)

    def _listing(self, item: Item, result: Result, gold: str | None, group: str) -> Listed:
        trace = result.trace
        chain = steps(trace.decisive) if trace.decisive else []
        return Listed(
            self.listable,
            item.where.removeprefix("row "),
            result.text[:MAX_SHOWN],
            len(result.text) > MAX_SHOWN,
            result.emotion,
            result.label,
            result.status.value,
            gold,
            group,
            frozenset(step.position for step in chain if step.kind == "emotion" and step.position),
            trace_html(trace, self.place),
        )


def _concludes(line: Source, graph: Graph) -> bool:
    """Tell whether a trace would name `line` as the source of an emotion."""
    if isinstance(line, Row):
        return bool(line.value) and any(each.variable == line.table for each in graph.concludes)
    return not (isinstance(line, Conclude) and line.variable in graph.tables)
