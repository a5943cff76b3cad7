"""Join emotions into compounds, within an event or across a link."""

from collections.abc import Iterable, Sequence

from occlib.engine.appraisal import Conclusion
from occlib.engine.model import Compound

Felt = dict[str, Conclusion]
"""An event's conclusions, by emotion."""


def admit(felt: Felt, conclusion: Conclusion) -> None:
    """Add a conclusion, unless its emotion already has one as heavy."""
    rival = felt.get(conclusion.emotion)
    if rival is None or rival.weight < conclusion.weight:
        felt[conclusion.emotion] = conclusion


def compound_within(felt: Felt, compounds: Iterable[Compound]) -> list[Conclusion]:
    """Run each compound once on an event's conclusions, and return what they made."""
    made = []
    emotions = felt.keys()
    for compound in compounds:
        if not emotions.isdisjoint(compound.parts[0]) and (parts := _pick(compound.parts, felt)):
            for part in parts:
                del felt[part.emotion]
            made.append(_joined(compound, parts))
            admit(felt, made[-1])
    return made


def compound_across(own: Felt, other: Felt, compounds: Iterable[Compound]) -> list[Conclusion]:
    """Run each compound once on two events, for the first, and return what they made."""
    made = []
    for compound in compounds:
        parts = _pick(compound.parts[:1], own) + _pick(compound.parts[1:], other)
        if len(parts) == len(compound.parts):
            del own[parts[0].emotion], other[parts[1].emotion]
            made.append(_joined(compound, parts))
            admit(own, made[-1])
    return made


def _pick(
    wanted: Sequence[tuple[str, ...]], felt: Felt, taken: tuple[Conclusion, ...] = ()
) -> tuple[Conclusion, ...]:
    """Return a different conclusion for each part, the heaviest that can be; or none at all."""
    if len(taken) == len(wanted):
        return taken
    choices = [felt[emotion] for emotion in wanted[len(taken)] if emotion in felt]
    if len(choices) > 1:
        # The other parts can take no more than all but one of these.
        choices = sorted(choices, key=lambda choice: -choice.weight)[: len(wanted)]
    for choice in choices:
        if choice not in taken and (parts := _pick(wanted, felt, (*taken, choice))):
            return parts
    return ()


def _joined(compound: Compound, parts: tuple[Conclusion, ...]) -> Conclusion:
    mean = sum([part.weight for part in parts]) / len(parts)
    return Conclusion(compound.emotion, mean * compound.weight, compound, parts)
