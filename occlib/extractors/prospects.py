"""Set what happened against what was hoped or feared: "I expected to win, but I came last"."""

from functools import cache

from occlib.extractors.base import Extractor
from occlib.extractors.modality import Modality
from occlib.extractors.passage import Event, Finding, Passage
from occlib.lexicon.entries import Features, features_of

_REACH = 40
"""How many tokens after a prospect an event can still be its outcome."""


class Prospects(Extractor):
    """Gives each event after one whose frame `anticipates` the role `outlook`.

    The role has the features of the earlier event's cue, negation and frame.
    """

    roles = {"outlook": Modality.roles["negation"]}
    reads = {"anticipates": ("yes",)}
    after = ("modality",)

    def extract(self, passage: Passage) -> None:
        if "anticipates" not in passage.marked:
            return
        outlook = None
        for event in passage.events:
            frame = event.roles.get("frame")
            if frame and "anticipates" in frame.features:
                outlook = _outlook(event, frame)
            elif outlook and event.head - outlook.last <= _REACH:
                event.roles["outlook"] = outlook


def _outlook(event: Event, frame: Finding) -> Finding:
    cue, negation = event.roles["cue"], event.roles.get("negation")
    features = _merged(cue.features, frame.features, negation.features if negation else None)
    return Finding(features, min(frame.first, cue.first), max(frame.last, cue.last), frame.entry)


@cache
def _merged(cue: Features, frame: Features, negation: Features | None) -> Features:
    return features_of(cue | frame | (negation or {}))
