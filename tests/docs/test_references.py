"""The tables in the docs name what the code has."""

import re
from dataclasses import fields

import pytest

import occlib
from occlib import trace as trace_module
from occlib.analyzer import MAX_CHARACTERS
from occlib.files import dialect, jsonl, labelling, workbook
from occlib.render.trace_json import trace_json
from occlib.syntax.tokens import tokenize


def first_column(text):
    """Return the names in the first column of the tables in `text`."""
    return set(re.findall(r"`([\w-]+)`", "".join(re.findall(r"^\|.*?\|", text, re.MULTILINE))))


def test_the_lexicon_page_names_what_the_default_pack_has(page, occ):
    _, classes, extractors = re.split("## (?:Classes of the|What the).*", page("lexicon.md"))
    named = re.findall(r"`([\w-]+)`", "".join(re.findall(r"^\|.*", classes, re.MULTILINE)))
    assert named
    assert set(named) <= occ.lexicon.classes.keys()
    extractors, features = extractors.split("| Feature |")
    assert first_column(extractors) == {choice.name for choice in occ.pack.extractors}
    rows = dict(re.findall(r"^\| `([\w-]+)` \| (.*?) \|", features, re.MULTILINE))
    read = {name: values for each in occ.extractors for name, values in each.reads.items()}
    assert rows.keys() == read.keys()
    for feature, values in read.items():
        assert all(f"`{value}`" in rows[feature] for value in values), feature


@pytest.mark.parametrize(
    "limit",
    [
        f"{MAX_CHARACTERS:,} characters in a text",
        f"{dialect.MAX_QUOTED_CELL:,} characters in a quoted cell",
        f"{jsonl.MAX_DEPTH} levels of nesting, or {jsonl.MAX_KEYS:,} keys",
        f"{workbook.MAX_UNPACKED_BYTES / 1e9:g} GB of unpacked workbook",
        f"{workbook.MAX_ROWS:,} rows",
        f"over {labelling.MAX_REPEATED_TEXT:,} characters",
    ],
)
def test_the_stated_limits_are_the_real_ones(page, limit):
    assert limit in page("files.md")


def test_the_table_of_spellings(page):
    rows = re.findall(r"^\| (`.*`) \| (`.*`) \|$", page("parser.md"), re.MULTILINE)
    assert rows
    for typed, read in rows:
        found = (" ".join(tokenize(text).words) for text in re.findall("`(.*?)`", typed))
        assert list(dict.fromkeys(found)) == re.findall("`(.*?)`", read)


def test_the_traces_page_names_every_key_and_status(page, diary):
    def documented(heading):
        return first_column(page("traces.md").split(f"# {heading}\n")[1].split("\n#")[0])

    trace = trace_json(occlib.load(diary)("He lied to me.").trace)
    event = trace["events"][0]
    assert documented("Trace") == trace.keys()
    assert documented("Event") == event.keys()
    assert documented("Evidence") == event["roles"]["cue"].keys()
    assert documented("Row") == event["tables"]["desirability"].keys()
    assert documented("Emotion") == event["emotions"][0].keys()
    assert documented("Statuses") == {status.value for status in occlib.Status}


@pytest.mark.parametrize("name", ["Trace", "EventTrace", "Evidence", "SlotValue", "Felt"])
def test_the_traces_page_names_every_attribute(page, name):
    row = re.search(rf"^\| `{name}`.*", page("traces.md"), re.M)[0]
    assert all(f"`{field.name}`" in row for field in fields(getattr(trace_module, name)))
