"""The public API: load a pack, and read texts with it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from os import PathLike
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from occlib.engine.graph import Graph, compile_graph
from occlib.errors import InputError, OcclibError, raise_errors, suggest
from occlib.extractors.base import Extractor
from occlib.extractors.passage import Passage
from occlib.extractors.registry import Step, build_extractors, extraction_steps
from occlib.judge import Judge, Verdict, count_once, decisive, tally
from occlib.language.pack import Pack, read_pack, shipped_packs
from occlib.lexicon.reader import Lexicon, read_lexicon
from occlib.nulls import is_null
from occlib.record import Record
from occlib.result import Result, Status
from occlib.syntax.document import Document

MAX_CHARACTERS = 1_000_000
"""A longer text is not read, and gets the status `too-long`."""

_PARSED_TOGETHER = 512, 100_000
"""The most texts of a batch, and the characters that close it sooner."""
_READ_TOGETHER = 16, 1_000
"""A stage runs sooner on several texts in a row, but what lives long costs garbage collection."""

Text = str | Document | None
_Item = TypeVar("_Item")


def load(pack: str | PathLike[str] = "occ", labels: str | None = None) -> "Analyzer":
    """Load a shipped pack by name, or a folder or .occ file. `labels` picks a label scheme.

    Raises `PackError` with all of the pack's errors; a pack with only warnings loads.
    """
    read = read_pack(pack)
    problems = list(read.diagnostics)
    graph = compile_graph(read, problems)
    lexicon = read_lexicon([layer.lexicon_files for layer in read.layers], problems)
    extractors = build_extractors(read, lexicon, problems)
    raise_errors(problems)
    source = pack if isinstance(pack, str) and pack in shipped_packs() else Path(pack).absolute()
    return Analyzer(source, read, graph, lexicon, tuple(extractors.values()), labels)


class Analyzer:
    """A loaded pack. Call it on a text, or `pipe` many. Threads may share one."""

    def __init__(
        self,
        source: str | Path,
        pack: Pack,
        graph: Graph,
        lexicon: Lexicon,
        extractors: tuple[Extractor, ...],
        labels: str | None,
    ) -> None:
        name = pack.default_scheme if labels is None else labels.strip()
        name = name if name in graph.schemes else name.lower()
        if name not in graph.schemes:
            hint = suggest(name, graph.schemes)
            raise InputError(f"the pack `{pack.name}` has no label scheme `{labels}`: {hint}")
        self.pack = pack
        self.graph = graph
        self.lexicon = lexicon
        self.extractors = extractors
        self.scheme = graph.schemes[name]
        self._source = source
        self._version = f"{pack.name}@{pack.fingerprint}"
        self._judge = Judge(graph, self.scheme.label_of)

    def __repr__(self) -> str:
        return f"<Analyzer {self._version}, labels {self.scheme.name}>"

    def __reduce__(self) -> tuple[object, ...]:
        typed = self.pack.layers[-1].source
        return _unpickle, (self._source, typed, self.pack.fingerprint, self.scheme.name)

    def __call__(self, text: Text) -> Result:
        """Return the emotion that `text` implies."""
        [result] = self._read_batch([text])
        return result

    def pipe(self, texts: Iterable[Text]) -> Iterator[Result]:
        """Yield a result for each text, in order. Texts are read a batch at a time."""
        if isinstance(texts, str):
            raise InputError("`pipe` takes several texts; for one, call `analyzer(text)`")
        batches = _batches(
            texts, lambda text: len(text) if isinstance(text, str) else 0, _PARSED_TOGETHER
        )
        return (result for batch in batches for result in self._read_batch(batch))

    def sentences(self, text: Text) -> list[Result]:
        """Return a result for each sentence of `text`, read on its own."""
        [document] = self._parse([text])
        if isinstance(document, Result):
            return [document]
        parts = document.split()
        results = self.pipe(part for _, part in parts)
        return [
            replace(found, start=start) for (start, _), found in zip(parts, results, strict=True)
        ]

    def decide(self, values: Mapping[str, str | None]) -> Mapping[str, str | None]:
        """Run the tables alone on the given variables. A value is None where no row matches."""
        return self.graph.decide(values)

    def with_labels(self, labels: str | None) -> "Analyzer":
        """Return an analyzer with the same rules and another label scheme."""
        return Analyzer(self._source, self.pack, self.graph, self.lexicon, self.extractors, labels)

    def _read_batch(self, texts: list[Text]) -> Iterator[Result]:
        for group in _batches(self._parse(texts), lambda item: len(item.text), _READ_TOGETHER):
            yield from self._read_group(group)

    @cached_property
    def _steps(self) -> list[Step]:
        """Only reading a text needs the extractors' resources, so they are looked for here."""
        return extraction_steps(self.extractors)

    def _read_group(self, group: list[Document | Result]) -> list[Result]:
        passages = [Passage(item) for item in group if isinstance(item, Document)]
        for extract in self._steps if passages else ():
            for passage in passages:
                extract(passage)
        results = map(self._conclude, passages, list(map(self._judge.verdicts, passages)))
        return [item if isinstance(item, Result) else next(results) for item in group]

    def _parse(self, texts: list[Text]) -> Iterator[Document | Result]:
        """Yield each text parsed, or the result that says why it is not."""
        items = [self._admit(text) for text in texts]
        unparsed = [item for item in items if isinstance(item, str)]
        documents: Iterator[Document] = iter(())
        if unparsed:
            from occlib.syntax.parser import Parser

            documents = Parser.load().stream(unparsed)
        for item in items:
            parsed = next(documents) if isinstance(item, str) else item
            wordless = isinstance(parsed, Document) and not parsed.words
            yield self._refuse(parsed.text, Status.EMPTY) if wordless else parsed

    def _admit(self, text: Text) -> str | Document | Result:
        if isinstance(text, str):
            if len(text) > MAX_CHARACTERS:
                return self._refuse(text, Status.TOO_LONG)
            return text if text and not text.isspace() else self._refuse(text, Status.EMPTY)
        if isinstance(text, Document):
            return text
        if is_null(text):
            return self._refuse("", Status.EMPTY)
        raise InputError(f"expected a text, not {type(text).__name__}: convert it with `str`")

    def _refuse(self, text: str, status: Status) -> Result:
        return Result(text, status, self._version)

    def _conclude(self, passage: Passage, verdicts: list[Verdict]) -> Result:
        document = passage.document
        ballots = count_once(passage.events, verdicts)
        record = Record(
            document,
            passage.meanings,
            passage.known,
            passage.events,
            passage.roles,
            self.graph,
            verdicts,
            ballots,
        )
        if not ballots:
            return Result(document.text, _why_neutral(record), self._version, record=record)
        scores = tally(ballots, self.scheme.labels)
        label = next(iter(scores))
        number, vote = record.winner = decisive(ballots, label)
        emotion, intensity = vote.conclusion.emotion, round(verdicts[number].appraisal.intensity, 3)
        return Result(
            document.text, Status.OK, self._version, emotion, label, intensity, scores, 0, record
        )


def _why_neutral(record: Record) -> Status:
    if any(verdict.appraisal.gaps for verdict in record.verdicts):
        return Status.GAP
    return Status.NEUTRAL if record.events or record.knows_a_word() else Status.NO_KNOWN_WORDS


def _batches(
    items: Iterable[_Item], length: Callable[[_Item], int], limits: tuple[int, int]
) -> Iterator[list[_Item]]:
    most_items, most_characters = limits
    batch: list[_Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += length(item)
        if len(batch) == most_items or size >= most_characters:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


class _NotLoadedError(InputError, AttributeError):
    """An `AttributeError` too, so that libraries can go on probing with `hasattr`."""


class _NotLoaded(Analyzer):
    """An analyzer whose pack could not be read again. It says so when it is used.

    An error in unpickling would kill the workers of Dask, whose client then waits for ever.
    """

    def __init__(self, stored: tuple[Any, ...], reason: str) -> None:
        self._stored, self._reason = stored, reason

    def __repr__(self) -> str:
        return f"<Analyzer not loaded: {self._reason}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, self._stored

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotLoadedError(self._reason)


def _unpickle(*stored: Any) -> Analyzer:
    try:
        return _reload(*stored)
    except OcclibError as error:
        return _NotLoaded(stored, str(error))


@lru_cache(maxsize=8)
def _reload(source: str | Path, typed: Path, fingerprint: str, labels: str) -> Analyzer:
    """Rebuild an analyzer, which is stored as no more than the name of its pack."""
    # Results name a rule's file as the user typed it, and should do so in every process.
    analyzer = load(typed if typed.absolute() == source else source, labels)
    if analyzer.pack.fingerprint != fingerprint:
        raise InputError(
            f"the pack `{source}` has changed since this analyzer was pickled: load it again"
        )
    return analyzer
