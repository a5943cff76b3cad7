"""Set what happened against what was hoped or feared: "I expected to win, but I came last"."""

from functools import cache

from occlib.extractors.base import Extractor
from occlib.extractors.modality import Modality
from occlib.extractors.passage import Event, Finding, Passage
from occlib.lexicon.entries import Features, features_of

_REACH = 40
"""How many tokens after a prospect an event can still be its outcome."""
_MAIN = ("root", "conj")


class Prospects(Extractor):
    """Gives each event after one whose frame `anticipates` the role `outlook`.

    The role has the features of the earlier event's cue, negation and frame. In return the
    earlier event, and the word that frames it, get the role `outcome`: the next main event.
    """

    roles = {"outlook": Modality.roles["negation"], "outcome": {}}
    reads = {"anticipates": ("yes",)}
    after = ("modality",)

    def extract(self, passage: Passage) -> None:
        if "anticipates" not in passage.marked:
            return
        outlook = None
        waiting: list[Event] = []
        for event in passage.events:
            frame = event.roles.get("frame")
            if frame and "anticipates" in frame.features:
                outlook = _outlook(event, frame)
                waiting.append(event)
            elif "anticipates" in passage.meanings[event.head]:
                waiting.append(event)
            elif outlook and event.head - outlook.last <= _REACH:
                event.roles["outlook"] = outlook
                if not frame and passage.tree.relations[event.head] in _MAIN:
                    for earlier in waiting:
                        if event.head - earlier.head <= _REACH:
                            earlier.roles["outcome"] = event.roles["cue"]
                    waiting.clear()


def _outlook(event: Event, frame: Finding) -> Finding:
    cue, negation = event.roles["cue"], event.roles.get("negation")
    features = _merged(cue.features, frame.features, negation.features if negation else None)
    return Finding(features, min(frame.first, cue.first), max(frame.last, cue.last), frame.entry)


@cache
def _merged(cue: Features, frame: Features, negation: Features | None) -> Features:
    return features_of(cue | frame | (negation or {}))
