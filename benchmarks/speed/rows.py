"""The comparisons. Every ratio is written so that more is better for occlib."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from benchmarks.speed.processes import Bench, Run

_KINDS = ("headlines", "answers", "documents")
_MAX_MEGABYTES = 300
_TEXT = "I passed my exam."
_OCCLIB = "from occlib.cli.app import main; main()"
_SPACY = f"import spacy; spacy.load('en_core_web_sm', exclude=['ner'])({_TEXT!r})"
# An import of a module that is None fails as if it were not installed.
_NO_SKLEARN = "import sys; sys.modules.update(sklearn=None, scipy=None); "


@dataclass(frozen=True)
class Row:
    """A line of the table. `target` is the least `ratio` that is good enough."""

    what: str
    beside: str
    ratio: float
    target: float | None
    measured: str


def _faster(what: str, beside: str, ours: Run, theirs: Run, *, target: float | None) -> Row:
    measured = " against ".join(
        f"{run.rate:,.0f}/s in {run.megabytes:.0f} MB" for run in (ours, theirs)
    )
    return Row(what, beside, ours.rate / theirs.rate, target, f"{measured}; n = {ours.count:,}")


def _sooner(what: str, beside: str, ours: Run, theirs: Run, *, target: float | None) -> Row:
    measured = " against ".join(
        f"{run.seconds:.2f} s in {run.megabytes:.0f} MB" for run in (ours, theirs)
    )
    return Row(what, beside, theirs.seconds / ours.seconds, target, measured)


def _reading(bench: Bench, system: str, name: str) -> Callable[[], Run]:
    return partial(bench.job, "read", system, name)


def _python(bench: Bench, code: str, *arguments: str) -> Callable[[], Run]:
    return partial(bench.run, [sys.executable, "-c", code, *arguments])


def _labelling(bench: Bench, name: str, *options: str) -> Callable[[], Run]:
    return _python(bench, _OCCLIB, "label", f"{name}.csv", "-o", "labelled.csv", *options)


def _warmed(bench: Bench, *sides: Callable[[], Run]) -> list[Run]:
    """Time whole commands, after a run that leaves their bytecode and compiled code on disk."""
    for side in sides:
        side()
    return bench.best(*sides)


def pipe(bench: Bench) -> Iterator[Row]:
    """Many texts at once."""
    for kind in _KINDS:
        systems = ("pipe", "nrclex", "spacy-pipe", "parser")
        ours, nrclex, spacy, parser = bench.best(*(_reading(bench, s, kind) for s in systems))
        yield _faster(f"`pipe`, {kind}", "NRCLex", ours, nrclex, target=1)
        yield _faster(f"`pipe`, {kind}", "spaCy's parse", ours, spacy, target=6)
        yield _faster(f"the parser alone, {kind}", "spaCy's parse", parser, spacy, target=None)


def single(bench: Bench) -> Iterator[Row]:
    """One text at a time."""
    for kind in _KINDS:
        runs = bench.best(_reading(bench, "single", kind), _reading(bench, "spacy-single", kind))
        yield _faster(f"`analyzer(text)`, {kind}", "spaCy's `nlp(text)`", *runs, target=1.2)


def decide(bench: Bench) -> Iterator[Row]:
    """The rules alone."""
    engines = ("occlib", "rule-engine", "zen-engine")
    ours, *peers = bench.best(*(partial(bench.job, "decide", each, "paper") for each in engines))
    for name, peer in zip(engines[1:], peers, strict=True):
        yield _faster("`decide`, the paper's event table", name, ours, peer, target=20)


def tables(bench: Bench) -> Iterator[Row]:
    """A large table beside a small one."""
    runs = bench.best(*(partial(bench.job, "decide", "occlib", size) for size in ("1000", "12")))
    yield _faster("`decide`, 1,000 rows", "12 rows", *runs, target=0.5)


def files(bench: Bench) -> Iterator[Row]:
    """The cost of each interface, and of ten times the rows."""
    _labelling(bench, "warm-up")()
    plain, frame, label, tenth = bench.best(
        _reading(bench, "pipe", "rows"),
        _reading(bench, "pandas", "rows"),
        _labelling(bench, "rows"),
        _labelling(bench, "tenth"),
    )
    yield _sooner(
        f"`occlib label`, {plain.count:,} rows, whole process", "`pipe`", label, plain, target=0.8
    )
    yield _faster("the pandas call", "`pipe`", frame, plain, target=0.8)
    yield _linear("`occlib label`, ten times the rows", label, tenth)
    ratio, measured = _MAX_MEGABYTES / label.megabytes, f"{label.megabytes:.0f} MB"
    yield Row("memory of `occlib label`", f"{_MAX_MEGABYTES} MB", ratio, 1, measured)


def _linear(what: str, large: Run, usual: Run) -> Row:
    measured = (
        f"{large.seconds:.2f} s in {large.megabytes:.0f} MB against 10 x {usual.seconds:.2f} s"
    )
    return Row(what, "linear time", 10 * usual.seconds / large.seconds, 1, measured)


def jobs(bench: Bench) -> Iterator[Row]:
    """Two processes. This row alone is in wall time, so it needs two idle cores."""
    _labelling(bench, "warm-up")()
    two, one = bench.best(*(_labelling(bench, "rows", "--jobs", count) for count in "21"))
    measured = f"{two.wall:.1f} s against {one.wall:.1f} s of wall time"
    yield Row("`occlib label --jobs 2`", "`--jobs 1`", one.wall / two.wall, 1.7, measured)


def start(bench: Bench) -> Iterator[Row]:
    """Whole processes that do little."""
    for setting, prelude in (("with", ""), ("without", _NO_SKLEARN)):
        explain, label, check, spacy = _warmed(
            bench,
            _python(bench, prelude + _OCCLIB, "explain", _TEXT),
            _python(bench, prelude + _OCCLIB, "label", "warm-up.csv"),
            _python(bench, prelude + _OCCLIB, "check"),
            _python(bench, prelude + _SPACY),
        )
        beside = "spaCy's start"
        yield _sooner(
            f"`occlib explain`, {setting} scikit-learn", beside, explain, spacy, target=1.2
        )
        yield _sooner(f"`occlib check`, {setting} scikit-learn", beside, check, spacy, target=2)
        yield _sooner(
            f"`occlib label`, 50 rows, {setting} scikit-learn", beside, label, spacy, target=None
        )


def first(bench: Bench) -> Iterator[Row]:
    """The first run after installing, when the caches are empty."""

    def uncached(command: list[str]) -> Run:
        return bench.run(command, bench.empty_caches())

    for what, arguments in {
        "`occlib explain`": ("explain", _TEXT),
        "`occlib label`, 50 rows": ("label", "warm-up.csv"),
    }.items():
        command = [sys.executable, "-c", _OCCLIB, *arguments]
        runs = _warmed(bench, partial(uncached, command), partial(bench.run, command))
        yield _sooner(f"{what}, first run", "later runs", *runs, target=None)


def sizes(bench: Bench) -> Iterator[Row]:
    """Ten times the text, and ten times the lexicon."""
    runs = bench.best(_reading(bench, "pipe", "text"), _reading(bench, "pipe", "pieces"))
    yield _sooner("`pipe`, one long text", "the same in ten pieces", *runs, target=1)

    def loading(pack: str) -> Run:
        return bench.job("load", pack, environment=bench.empty_caches())

    runs = bench.best(partial(loading, "larger"), partial(loading, "occ"))
    yield _linear("the first `load`, ten times the lexicon", *runs)
    runs = _warmed(bench, *(_labelling(bench, "answers", "--rules", p) for p in ("larger", "occ")))
    yield _linear("`occlib label`, ten times the lexicon", *runs)


_COMMANDS = {
    "`occlib eval`": ("eval", "graded.csv", "--labels", "isear"),
    "`occlib label --rules udochukwu-he`": (
        *("label", "answers.csv", "-o", "labelled.csv"),
        *("--rules", "udochukwu-he"),
    ),
    "`occlib diff`": ("diff", "occ", "occ", "answers.csv"),
    "`occlib stats`": ("stats", "answers.csv"),
    "`occlib report`": ("report", "answers.csv", "-o", "report.html"),
    "`occlib train`, an SVM": ("train", "graded.csv", "-o", "svm.json"),
}


def commands(bench: Bench) -> Iterator[Row]:
    """The other commands, on ISEAR's dev rows."""
    sides = (_python(bench, _OCCLIB, *arguments) for arguments in _COMMANDS.values())
    label, *runs = _warmed(bench, _labelling(bench, "answers"), *sides)
    for what, run in zip(_COMMANDS, runs, strict=True):
        yield _sooner(what, "`occlib label`, answers", run, label, target=None)


GROUPS: dict[str, Callable[[Bench], Iterator[Row]]] = {
    group.__name__: group
    for group in (pipe, single, decide, tables, files, jobs, start, first, sizes, commands)
}
