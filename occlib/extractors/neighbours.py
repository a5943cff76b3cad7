"""What else happens near an event: a party is only the setting where someone is hurt at it."""

from bisect import bisect_left

from occlib.errors import InputError, suggest
from occlib.extractors.base import Extractor, Options
from occlib.extractors.passage import Event, Passage
from occlib.lexicon.reader import WEIGHT, Lexicon

_REACH = 60
"""How many tokens apart two events can be."""


class Neighbours(Extractor):
    """For each class in the option `classes`, fills `nearby-CLASS` with the closest other cue.

    A cue that is denied is passed over, and so is one whose weight is in the option `ignore`.
    """

    option_names = ("classes", "ignore")
    after = ("modality",)

    def __init__(self, lexicon: Lexicon, options: Options) -> None:
        super().__init__(lexicon, options)
        self._role_of = {name: f"nearby-{name}" for name in self.listed("classes")}
        self._ignored = frozenset(self.listed("ignore"))
        for name in self._role_of:
            if name not in lexicon.classes:
                raise InputError(f"there is no class `{name}`: {suggest(name, lexicon.classes)}")
        self.roles = {role: {} for role in self._role_of.values()}

    def extract(self, passage: Passage) -> None:
        events = passage.events
        if len(events) < 2:
            return
        members: dict[str, list[Event]] = {}
        for event in events:
            cue = event.roles["cue"]
            if cue.entry and cue.features.get(WEIGHT) not in self._ignored:
                denied = "negation" in event.roles
                for name in () if denied else self._role_of.keys() & cue.entry.ancestors:
                    members.setdefault(name, []).append(event)
        for name, role in self._role_of.items():
            if name in members:
                _add_closest(events, members[name], role)


def _add_closest(events: list[Event], members: list[Event], role: str) -> None:
    heads = [member.head for member in members]
    for event in events:
        head = event.head
        before, after = bisect_left(heads, head) - 1, bisect_left(heads, head + 1)
        behind = head - heads[before] if before >= 0 else _REACH
        ahead = heads[after] - head if after < len(heads) else _REACH
        if behind < _REACH or ahead < _REACH:
            event.roles[role] = members[before if behind < ahead else after].roles["cue"]
