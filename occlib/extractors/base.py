"""What every extractor declares, and the one thing that it does."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from occlib.extractors.passage import Passage
from occlib.lexicon.reader import Lexicon

Options = Mapping[str, str | list[str]]
Roles = Mapping[str, Mapping[str, tuple[str, ...]]]


class Extractor(ABC):
    """One step from a parsed text to events and their roles.

    `occlib check` builds extractors too, so load any resource on first use, not in `__init__`.
    One instance serves many threads.
    """

    roles: Roles = {}
    """The roles that it fills, each with the features that it works out and their values.

    A role also has every feature of the lexicon entry that it rests on.
    """
    scope: ClassVar[str] = "event"
    """What a role is found for: each `event`, `sentence` or `text`."""
    reads: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The lexicon features that steer it, with the values that it knows; empty allows any."""
    links: ClassVar[tuple[str, ...]] = ()
    after: ClassVar[tuple[str, ...]] = ()
    """The extractors that pack.yaml must list before it."""
    option_names: ClassVar[tuple[str, ...]] = ()
    resources: tuple[str, ...] = ()
    """The data that it needs beyond the pack, by the names that `occlib data` lists.

    They are looked for before the first text is read. `__init__` may set them by its options.
    """

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        """Raise `InputError` for an option whose value is wrong."""
        self.lexicon = lexicon
        self.options = options

    def listed(self, option: str) -> list[str]:
        """Return the values of an option that takes a list."""
        values = self.options.get(option, [])
        return [values] if isinstance(values, str) else values

    @abstractmethod
    def extract(self, passage: Passage) -> None:
        """Add events to `passage`, or roles to its events."""
