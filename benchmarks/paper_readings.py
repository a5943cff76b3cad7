"""Score other readings of Udochukwu and He on the dev rows, each as a pack that extends theirs.

python -m benchmarks.paper_readings
"""

import tempfile
from pathlib import Path

import occlib
from occlib.evaluation.grid import grid
from occlib.evaluation.metrics import score
from occlib.evaluation.published import read_published
from occlib.evaluation.selection import select
from occlib.evaluation.systems import run_system
from occlib.evaluation.udochukwu_he.rerun import PACK, SCHEMES
from occlib.language.pack import shipped_packs

MANIFEST = (shipped_packs()[PACK] / "pack.yaml").read_text(encoding="utf-8")


def manifest(old: str, new: str) -> dict[str, str]:
    assert old in MANIFEST
    return {"pack.yaml": MANIFEST.replace(old, new).replace(f"name: {PACK}", "name: reading")}


def unshifted() -> dict[str, str]:
    classes = occlib.load(PACK).lexicon.classes
    lines = (f"  {name}: {{shift: 1}}\n" for name in classes if "shift" in classes[name].features)
    return {"lexicon/shifters.yaml": f"classes:\n{''.join(lines)}"}


READINGS = {
    "the pack": {},
    "two votes are needed": manifest("quorum: 1", "quorum: 2"),
    "Pattern votes too": manifest("mpqa]", "mpqa, pattern]"),
    "no Desiring frame": manifest("[Desiring]", "[]"),
    "no shifts": unshifted(),
    "actions weigh as much as events": {"reading.occ": "level half = 1"},
    "a neutral subject is not positive": {
        "reading.occ": "table subject-valence(subject-polarity):\n  neutral -> negative"
    },
}


def load(files: dict[str, str]) -> occlib.Analyzer:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (files | {"parent.occ": f"extends {PACK}"}).items():
            path = Path(folder, name)
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return occlib.load(folder)


def main() -> None:
    schemes = occlib.load(PACK).graph.schemes
    selections = [
        select(read_published(corpus), "dev", True, schemes[scheme])
        for corpus, scheme in SCHEMES.items()
    ]
    rows = [["macro-F1", *SCHEMES], ["texts", *(len(each.samples) for each in selections)]]
    for name, files in READINGS.items():
        analyzer = load(files)
        scores = (
            score([sample.gold for sample in each.samples], run_system(analyzer, each).labels)
            for each in selections
        )
        rows.append([name, *(each.macro.f1 for each in scores)])
    print(grid(rows))


if __name__ == "__main__":
    main()
