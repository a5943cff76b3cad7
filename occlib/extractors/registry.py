"""Find the extractors that a pack names: occlib's own, and those of installed packages."""

from collections.abc import Callable, Sequence
from pkgutil import resolve_name

from occlib.errors import Diagnostic, InputError, suggest
from occlib.extractors.base import Extractor
from occlib.extractors.passage import Passage
from occlib.language.manifest import ExtractorChoice
from occlib.language.pack import Pack
from occlib.lexicon.entries import features_of
from occlib.lexicon.reader import Lexicon

ENTRY_POINTS = "occlib.extractors"

Step = Callable[[Passage], None]

_BUILT_IN = {
    "cues": "occlib.extractors.cues:Cues",
    "modality": "occlib.extractors.modality:Modality",
    "participants": "occlib.extractors.participants:Participants",
    "discourse": "occlib.extractors.discourse:Discourse",
    "circumstances": "occlib.extractors.circumstances:Circumstances",
    "prospects": "occlib.extractors.prospects:Prospects",
    "neighbours": "occlib.extractors.neighbours:Neighbours",
    "register": "occlib.extractors.register:Register",
    "clauses": "occlib.extractors.udochukwu_he.clauses:Clauses",
    "direction": "occlib.extractors.udochukwu_he.direction:Direction",
    "tense": "occlib.extractors.udochukwu_he.tense:Tense",
    "polarity": "occlib.extractors.udochukwu_he.polarity:Polarity",
}


def registered_extractors() -> dict[str, str]:
    """Return the import path of every extractor, by name."""
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)} | _BUILT_IN


def build_extractors(
    pack: Pack, lexicon: Lexicon, problems: list[Diagnostic]
) -> dict[str, Extractor]:
    """Return the pack's extractors in order, adding what is wrong with the list to `problems`."""
    built: dict[str, Extractor] = {}
    listed: set[str] = set()
    for choice in pack.extractors:
        if kind := _find(choice, problems):
            for code, message, hint in _misuses(choice, kind, listed):
                problems.append(Diagnostic(code, "error", message, choice.position, hint))
            try:
                built[choice.name] = kind(lexicon, choice.options)
            except InputError as error:
                problems.append(Diagnostic("unknown-value", "error", str(error), choice.position))
        listed.add(choice.name)
    return built


def extraction_steps(extractors: Sequence[Extractor]) -> list[Step]:
    """Return what to run on a passage, or raise `InputError` with all the missing resources."""
    if needed := [name for extractor in extractors for name in extractor.resources]:
        from occlib.resources import need

        need(*needed)
    steps: list[Step] = []
    for extractor in extractors:
        steps.append(extractor.extract)
        kind = type(extractor)
        if f"{kind.__module__}:{kind.__name__}" not in _BUILT_IN.values():
            steps.append(_intern_features)
    return steps


def _intern_features(passage: Passage) -> None:
    """An outside extractor may give a finding any mapping, and the judge needs `Features`."""
    for roles in (passage.roles, *(event.roles for event in passage.events)):
        for finding in roles.values():
            finding.features = features_of(finding.features)


def _find(choice: ExtractorChoice, problems: list[Diagnostic]) -> type[Extractor] | None:
    # Scanning the installed packages is slow, so it waits for a name that is not ours.
    paths = _BUILT_IN if choice.name in _BUILT_IN else registered_extractors()
    if choice.name in paths:
        try:
            kind: type[Extractor] = resolve_name(paths[choice.name])
            return kind
        except (ImportError, AttributeError) as error:
            message, hint = f"the extractor `{choice.name}` cannot be loaded", str(error)
    else:
        message, hint = f"there is no extractor `{choice.name}`", suggest(choice.name, paths)
    problems.append(Diagnostic("unknown-name", "error", message, choice.position, hint))
    return None


def _misuses(
    choice: ExtractorChoice, kind: type[Extractor], listed: set[str]
) -> list[tuple[str, str, str]]:
    name = choice.name
    return [
        ("unknown-key", f"`{name}` has no option `{option}`", suggest(option, kind.option_names))
        for option in choice.options
        if option not in kind.option_names
    ] + [
        ("unknown-name", f"`{name}` needs the extractor `{other}`", f"list `{other}` before it")
        for other in kind.after
        if other not in listed
    ]
