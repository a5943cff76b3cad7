"""How often each line and entry of a pack fires on some texts, and which words it lacks."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from occlib.analyzer import Analyzer
from occlib.authoring.texts import Item, with_results
from occlib.engine.appraisal import Appraisal, Conclusion, Source
from occlib.engine.model import Row
from occlib.evaluation.gold import label_in
from occlib.lexicon.entries import Entry
from occlib.record import Record
from occlib.result import Result

_REMEMBERED_APPRAISALS = 4096
_EXAMPLE_MARGIN = 40
_PARTS_OF_SPEECH = {"N": "noun", "V": "verb", "J": "adjective"}


@dataclass(slots=True)
class Usage:
    """The numbers of texts in which a row, rule, compound or entry played some part."""

    fired: int = 0
    voted: int = 0
    """A vote that counted rests on it. An entry votes as a cue."""
    decided: int = 0
    """The vote that gave the text its emotion rests on it."""
    judged: int = 0
    """It voted, and the text has a gold label."""
    right: int = 0
    """Its strongest vote was for that label."""

    @property
    def wrong(self) -> int:
        return self.judged - self.right

    @property
    def precision(self) -> float | None:
        return self.right / self.judged if self.judged else None


@dataclass(slots=True)
class UnknownWord:
    """A noun, verb or adjective that has no entry, in the form that an entry would take."""

    lemma: str
    pos: str
    texts: int = 0
    neutral: int = 0
    """How many of its texts got no emotion."""
    golds: Counter[str] = field(default_factory=Counter)
    example: str = ""
    """The words around its first use."""


class Stats:
    """Counts that grow with the pack and the vocabulary, not with the number of texts."""

    def __init__(self, analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self.texts = 0
        self.labels: Counter[str] = Counter()
        self.statuses: Counter[str] = Counter()
        self.judged = 0
        self.right = 0
        self.left_out: Counter[str] = Counter()
        """The gold labels that the scheme does not have."""
        self.lines: dict[Source, Usage] = {line: Usage() for line in analyzer.graph.lines}
        self.entries: defaultdict[Entry, Usage] = defaultdict(Usage)
        """Those that matched at least once."""
        self._unknown: dict[tuple[str, str], UnknownWord] = {}
        self._fired = lru_cache(_REMEMBERED_APPRAISALS)(analyzer.graph.fired)
        self._behind = lru_cache(_REMEMBERED_APPRAISALS)(self._lines_behind)

    def add(self, result: Result, gold: str = "", quote: bool = True) -> None:
        """Count one result of the analyzer. Without `quote`, its text gives no examples."""
        self.texts += 1
        self.labels[result.label] += 1
        self.statuses[result.status.value] += 1
        label = label_in(self.analyzer.scheme, gold)
        if label:
            self.judged += 1
            self.right += label == result.label
        elif gold:
            self.left_out[gold] += 1
        if record := result.record:
            self._add_uses(record, label)
            self._add_unknown(record, label, quote)

    def unknown_words(self) -> list[UnknownWord]:
        """Return the unknown words: those in the most texts first, then in the most neutral."""
        return sorted(self._unknown.values(), key=lambda w: (-w.texts, -w.neutral, w.lemma, w.pos))

    def _add_uses(self, record: Record, gold: str | None) -> None:
        for line in set[Source]().union(*(self._fired(v.appraisal) for v in record.verdicts)):
            self.lines[line].fired += 1
        for entry in dict.fromkeys(entry for each in record.meanings for entry in each.entries):
            self.entries[entry].fired += 1
        seen: set[int] = set()
        for ballot in sorted(record.ballots, key=lambda b: (-b[1].support, b != record.winner)):
            number, vote = ballot
            lines = self._behind(record.verdicts[number].appraisal, vote.conclusion)
            uses = [self.lines[line] for line in lines]
            if entry_ := record.events[number].roles["cue"].entry:
                uses.append(self.entries[entry_])
            for use in uses:
                use.decided += ballot == record.winner
                if id(use) not in seen:
                    seen.add(id(use))
                    use.voted += 1
                    use.judged += gold is not None
                    use.right += gold == vote.label

    def _lines_behind(self, appraisal: Appraisal, conclusion: Conclusion) -> set[Source]:
        graph = self.analyzer.graph
        lines = set(_sources(conclusion))
        tables = {line.table for line in lines if isinstance(line, Row)}
        lines.update(each for each in graph.concludes if each.variable in tables)
        names = graph.beneath(appraisal, [*graph.grounds(appraisal, conclusion), *graph.support])
        return lines | {appraisal.rows[name] for name in names if name in appraisal.rows}

    def _add_unknown(self, record: Record, gold: str | None, quote: bool) -> None:
        document, seen = record.document, set()
        for found in record.unknown_words():
            token = bisect_left(document.starts, found.start)
            key = document.lemmas[token].lower(), _PARTS_OF_SPEECH[document.tags[token][0]]
            if key in seen or not any(map(str.isalpha, key[0])):
                continue
            seen.add(key)
            word = self._unknown.get(key) or self._unknown.setdefault(key, UnknownWord(*key))
            word.texts += 1
            word.neutral += not record.ballots
            if gold:
                word.golds[gold] += 1
            if quote and not word.example:
                word.example = _around(document.text, found.start, found.end)


def collect_stats(analyzer: Analyzer, items: Iterable[Item | str]) -> Stats:
    """Read texts a batch at a time, and count what fires."""
    stats = Stats(analyzer)
    for item, result in with_results(analyzer, items):
        stats.add(result, item.gold, quote=not item.is_test)
    return stats


def _sources(conclusion: Conclusion) -> Iterator[Source]:
    yield conclusion.source
    for part in conclusion.parts:
        yield from _sources(part)


def _around(text: str, start: int, end: int) -> str:
    left, right = max(start - _EXAMPLE_MARGIN, 0), end + _EXAMPLE_MARGIN
    before = f"…{text[left:start].partition(' ')[2]}" if left else text[:start]
    after = f"{text[end:right].rpartition(' ')[0]}…" if right < len(text) else text[end:]
    return " ".join(f"{before}{text[start:end]}{after}".split())
