import json
from dataclasses import astuple

import pytest

import occlib
from occlib.authoring.stats import collect_stats
from occlib.authoring.texts import Item
from occlib.render.lines import title
from occlib.render.stats import stats_text

ITEMS = [
    Item("", "We won and we won.", "glad"),
    Item("", "We won, we lost and we cried.", "sad"),
    Item("", "He cheated.", "cross"),
    Item("", "We inherited.", "glad"),
    Item("", "We lost.", "billing"),
    Item("", "They danced and danced.", "glad"),
    Item("", "She dances and wins."),
    Item("", ""),
]


@pytest.fixture(scope="module")
def stats(small):
    return collect_stats(occlib.load(small()), ITEMS)


def test_totals(stats):
    assert (stats.texts, stats.judged, stats.right, stats.left_out) == (8, 5, 3, {"billing": 1})
    assert stats.labels == {"glad": 2, "sad": 2, "cross": 1, "neutral": 3}


@pytest.mark.parametrize(
    ("name", "fired_voted_decided_judged_right"),
    [
        ("rule glad", (4, 3, 2, 2, 1)),
        ("rule hurt", (3, 3, 3, 2, 2)),
        ("rule stung", (3, 0, 0, 0, 0)),
        ("compound distress+reproach", (1, 1, 1, 1, 1)),
        ("compound caused", (0, 0, 0, 0, 0)),
        ("table news: good none -> good", (4, 3, 2, 2, 1)),
        ("win", (3, 3, 2, 2, 1)),
        ("inherit", (1, 0, 0, 0, 0)),
    ],
)
def test_usage(stats, name, fired_voted_decided_judged_right):
    usages = {title(line): usage for line, usage in stats.lines.items()}
    usages |= {entry.text: usage for entry, usage in stats.entries.items()}
    assert astuple(usages[name]) == fired_voted_decided_judged_right


def test_unknown_words_are_counted_by_lemma_once_a_text(stats):
    [word] = stats.unknown_words()
    assert astuple(word)[:4] == ("dance", "verb", 2, 1)
    assert (word.golds, word.example) == ({"glad": 1}, "They danced and danced.")


def test_a_childs_own_lines_are_listed_even_if_they_never_fire(small):
    analyzer = occlib.load(small(child="rule never: rumour is yes -> awe"))
    own = stats_text(collect_stats(analyzer, ["We won."])).split("\n\n")[1]
    assert own.splitlines()[2].split()[:5] == ["0", "0", "0", "rule", "never"]


def test_the_command(small, run, tmp_path):
    pack, file = small(), tmp_path / "texts.csv"
    file.write_text(
        "text,Label,split\nWe won.,Glad ,dev\nThe zebra lost.,glad,test\n\x1b[2Jam,,dev\n"
    )
    found = json.loads(run("stats", file, "--rules", pack, "--format", "json").stdout)
    assert [(each["text"], each["precision"]) for each in found["entries"]] == [
        ("win", 1),
        ("lose", 0),
    ]
    printed = run("stats", file, "--rules", pack).stdout
    assert "1 of 2 with a gold label" in printed
    assert "zebra lost" not in printed
    assert "\x1b" not in printed
    file.write_text("We won.\nWe lost.\n")
    assert (
        "precision"
        not in run("stats", file.rename(file.with_suffix(".txt")), "--rules", pack).stdout
    )
