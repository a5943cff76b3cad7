"""A pack that is loaded again whenever one of its files is saved."""

import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice, takewhile
from pathlib import Path
from threading import Event, Thread
from typing import Any

from occlib import lint
from occlib.analyzer import Analyzer, load
from occlib.authoring.impact import Impact, impact
from occlib.authoring.texts import Item, Texts
from occlib.errors import Diagnostic, InputError, OcclibError, PackError
from occlib.language.cache import Memory, saving_to
from occlib.language.layer import walk
from occlib.language.pack import Pack, read_pack

MAX_TEXTS = 50_000
"""Each is kept parsed, and read twice after an edit."""

_SECONDS_BETWEEN_LOOKS = 0.05

_Stamp = dict[Path, tuple[int, ...]]
"""What the disk says of each of a pack's files, without reading them."""


@dataclass(frozen=True, slots=True)
class State:
    """What the page shows of the pack. Each change makes a new one, with the next `number`."""

    analyzer: Analyzer
    """The last rules that loaded."""
    loaded: datetime
    number: int = 0
    is_broken: bool = False
    """The files as they are now do not load."""
    failure: str = ""
    """Why not, where no line of the pack is at fault."""
    findings: Sequence[Diagnostic] | None = None
    """None while the pack is being checked."""
    is_comparing: bool = False
    impact: Impact | None = None
    """What the last edit did to the texts."""


class Workbench:
    """Holds the `state` of a pack, which any thread may read."""

    def __init__(self, rules: str, labels: str | None, texts: Texts | None = None) -> None:
        self._lexicons: Memory = {}
        with saving_to(self._lexicons):
            analyzer = load(rules)
        self._rules = rules
        self._labels = texts.scheme_for(analyzer, labels) if texts else labels
        self._sources = _sources(analyzer.pack)
        self._seen: _Stamp | None = None
        self._stop = Event()
        self.state = State(analyzer.with_labels(self._labels), datetime.now())
        self._compared = self.state.analyzer
        """The rules that the next edit is compared with."""
        self.file = texts.name if texts else None
        self.items = _parsed(texts, analyzer) if texts else []
        analyzer("Ready.")  # The parser loads on first use, and the first visitor need not wait.

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Keep `state` up to date, in a thread."""
        thread = Thread(target=self._watch, name="occlib-watch", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stop.set()
            thread.join()

    def _watch(self) -> None:
        before = None
        while not self._stop.wait(_SECONDS_BETWEEN_LOOKS):
            # An editor saves in several steps: wait until two looks agree.
            stamp = self._stamp()
            if stamp == before and stamp != self._seen:
                self._seen = stamp
                with _collecting_afterwards(), saving_to(self._lexicons):
                    self._refresh()
            before = stamp

    def _refresh(self) -> None:
        """Publish each thing as soon as it is known: the rules, the findings, the changes."""
        try:
            self._reload()
            if self._is_current():
                self._publish(findings=lint.check(self._rules))
            if self.state.is_comparing:
                self._compare()
        except Exception as error:  # Whatever an edit brings about, the next one must be seen.
            if not isinstance(error, OcclibError):
                logging.getLogger(__name__).exception("the pack could not be loaded")
            self._publish(is_broken=True, failure=str(error), findings=(), is_comparing=False)

    def _reload(self) -> None:
        try:
            analyzer = load(self._rules, self._labels)
        except PackError as error:
            self._publish(is_broken=True, failure="", findings=error.diagnostics)
            # The fault may be in a parent that the edit has just named.
            self._sources = _sources(read_pack(self._rules))
            return
        self._sources = _sources(analyzer.pack)
        if analyzer.pack.fingerprint != self.state.analyzer.pack.fingerprint:
            self._publish(
                analyzer=analyzer,
                loaded=datetime.now(),
                is_broken=False,
                failure="",
                findings=None,
                is_comparing=bool(self.items),
                impact=None,
            )
        elif self.state.is_broken:
            self._publish(is_broken=False, failure="", findings=None)

    def _compare(self) -> None:
        """Find the texts that change, unless another edit comes first."""
        starts = takewhile(lambda _: self._is_current(), range(0, len(self.items), 500))
        items = (item for start in starts for item in self.items[start : start + 500])
        found = impact(self._compared, self.state.analyzer, items)
        if found.texts == len(self.items):
            self._compared = self.state.analyzer
            self._publish(is_comparing=False, impact=found)
        else:
            self._seen = None

    def _publish(self, **changes: Any) -> None:
        self.state = replace(self.state, number=self.state.number + 1, **changes)

    def _is_current(self) -> bool:
        return not self._stop.is_set() and self._stamp() == self._seen

    def _stamp(self) -> _Stamp:
        stamp: _Stamp = {}
        for source in self._sources:
            with suppress(OSError, InputError):
                for file in walk(source) if source.is_dir() else [source]:
                    with suppress(OSError):
                        found = file.stat()
                        stamp[file] = found.st_mtime_ns, found.st_ctime_ns, found.st_size
        return stamp


@contextmanager
def _collecting_afterwards() -> Iterator[None]:
    """Clear away the old rules once the new ones show. Left to pile up, they stall a later edit."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
        gc.collect()


def _sources(pack: Pack) -> list[Path]:
    return [layer.source for layer in pack.layers]


def _parsed(texts: Texts, analyzer: Analyzer) -> list[Item]:
    """Return the items with their parses in place of their texts, as no edit changes a parse."""
    items = list(islice(texts.items, MAX_TEXTS + 1))
    if len(items) > MAX_TEXTS:
        raise InputError(
            f"{texts.name} has more than {MAX_TEXTS:,} texts, too many to read after every edit: "
            "serve a part of it, or compare two packs on all of it with `occlib diff`"
        )
    results = analyzer.pipe(item.text for item in items)
    return [
        replace(item, text=result.record.document) if result.record else item
        for item, result in zip(items, results, strict=True)
    ]
