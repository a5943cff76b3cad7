"""Put the default pack's verbs in frames that differ in one thing, and see the emotion follow.

    python -m benchmarks.minimal_pairs [--misses]

It takes every regular verb that has one meaning in a personal text and a weight of at least
`normal`, and is a wrong, a kindness, a good or a bad event.
"""

import gzip
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import occlib
from occlib.lexicon.entries import Entry
from occlib.syntax.lemmas import TABLE, is_lemma, lemma

BLAME = "anger reproach disgust"
GUILT = "remorse shame"
THANKS = "gratitude admiration"
GLAD = "joy satisfaction relief pride gratification"
SAD = "distress disappointment fear"

FRAMES = {
    "wrong": [
        ("plain", "She {past} me.", BLAME),
        ("roles swapped", "I {past} her.", GUILT),
        ("passive", "I was {past} by her.", BLAME),
        ("passive", "She was {past} by me.", GUILT),
        ("negated", "She did not {verb} me.", "neutral relief"),
        ("future", "She will {verb} me.", "fear"),
    ],
    "kindness": [
        ("plain", "She {past} me.", THANKS),
        ("roles swapped", "I {past} her.", "pride gratification happy-for"),
        ("passive", "I was {past} by her.", THANKS),
        ("negated", "She did not {verb} me.", "anger reproach distress disappointment"),
        ("negated", "I did not {verb} her.", GUILT),
        ("future", "She will {verb} me.", "hope"),
    ],
    "good": [
        ("plain", "I {past}.", GLAD),
        ("roles swapped", "My enemy {past}.", "resentment"),
        ("negated", "I did not {verb}.", SAD),
        ("future", "I will {verb}.", "hope"),
    ],
    "bad": [
        ("plain", "I {past}.", SAD),
        ("roles swapped", "My enemy {past}.", "gloating"),
        ("negated", "I did not {verb}.", "neutral relief"),
        ("future", "I will {verb}.", "fear distress"),
    ],
}
"""For each kind of verb: what is changed, the frame, and the emotions that OCC allows."""


@dataclass(frozen=True)
class Trial:
    """One verb in one frame."""

    change: str
    text: str
    allowed: list[str]
    found: str

    @property
    def is_right(self) -> bool:
        return self.found in self.allowed


def kind_of(entry: Entry) -> str | None:
    features, classes = entry.features, entry.ancestors
    if features.get("weight") not in ("normal", "strong", "decisive") or "threat" in features:
        return None
    if features["affects"] == "object":
        return next((kind for kind in ("wrong", "kindness") if kind in classes), None)
    blameless = features.get("norm") in (None, "accomplished")
    if (
        features["affects"] == "subject"
        and blameless
        and classes.isdisjoint(("conflict", "obstacle"))
    ):
        return next((kind for kind in ("good", "bad") if kind in classes), None)
    return None


def past_of(verb: str) -> str:
    doubled = verb + verb[-1] + "ed"
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb) and lemma(doubled, "VBD") == verb:
        return doubled
    return re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"


def verbs(analyzer: occlib.Analyzer) -> Iterator[tuple[str, str]]:
    """Yield each verb with its kind."""
    forms = json.loads(gzip.decompress(TABLE.read_bytes()))["irregular"]["verb"]
    irregular = {verb for form, verb in forms.items() if not form.endswith(("ed", "ing", "s"))}
    senses = defaultdict(list)
    for entry in analyzer.lexicon.entries:
        if (
            entry.pos == "verb"
            and len(entry.pattern.words) == 1
            and "register" not in entry.features
        ):
            senses[entry.pattern.words[0]].append(entry)
    for verb, (entry, *others) in sorted(senses.items()):
        fits = entry.text in (verb, f"{verb} <person>") and not others
        if fits and is_lemma(verb, "verb") and verb not in irregular and (kind := kind_of(entry)):
            yield verb, kind


def trials(analyzer: occlib.Analyzer) -> list[Trial]:
    frames = [
        (change, frame.format(verb=verb, past=past_of(verb)), allowed.split())
        for verb, kind in verbs(analyzer)
        for change, frame, allowed in FRAMES[kind]
    ]
    results = analyzer.pipe(text for _, text, _ in frames)
    return [
        Trial(*frame, result.emotion or "neutral")
        for frame, result in zip(frames, results, strict=True)
    ]


def main() -> None:
    found = trials(occlib.load())
    tried = Counter(trial.change for trial in found)
    right = Counter(trial.change for trial in found if trial.is_right)
    if "--misses" in sys.argv:
        print(*(f"{each.text} {each.found}" for each in found if not each.is_right), sep="\n")
    for change, count in tried.items():
        print(f"{change:14}{right[change] / count:6.1%} of {count}")
    print(f"{'all':14}{right.total() / len(found):6.1%} of {len(found)}")


if __name__ == "__main__":
    main()
