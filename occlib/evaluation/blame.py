"""Find the stage at which a pack missed a text's label."""

from enum import StrEnum

from occlib.result import Result, Status


class Stage(StrEnum):
    """Where the gold label was lost, in the order of the work."""

    NOT_READ = "not-read"
    NO_KNOWN_WORD = "no-known-word"
    GAP = "gap"
    WRONG_ROW = "wrong-row"
    OUTVOTED = "outvoted"


MEANINGS = {
    Stage.NOT_READ: "the text is empty or too long",
    Stage.NO_KNOWN_WORD: "no word of the text is an event in the lexicon",
    Stage.GAP: "a table has no row for one of the events",
    Stage.WRONG_ROW: "there are events, and the rows give none of them the gold label",
    Stage.OUTVOTED: "the gold label has support, and another has more or wins the tie",
}


def blame(result: Result, gold: str) -> Stage:
    """Return the stage to mend, for a result whose label is not `gold`."""
    if result.status in (Status.EMPTY, Status.TOO_LONG):
        return Stage.NOT_READ
    if gold in result.scores:
        return Stage.OUTVOTED
    if not (result.record and (verdicts := result.record.verdicts)):
        return Stage.NO_KNOWN_WORD
    return Stage.GAP if any(each.appraisal.gaps for each in verdicts) else Stage.WRONG_ROW
