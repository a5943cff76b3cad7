"""Whatever state the cache is in, a lexicon and rules are what their files say."""

import os
from dataclasses import fields

import pytest

from occlib.language import cache, rule_files
from occlib.language.pack import read_pack
from occlib.lexicon import reader

WORDS = """
classes:
  harm: {effect: bad}
entries:
  - is: harm
    verbs: [brick, dent (weak), brick, let _ down, ruin <harm>]
"""


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path / "cache" / name)
    monkeypatch.setattr(reader, "WORTH_SAVING", 1)
    return tmp_path / "cache" / "occlib"


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.yaml").write_text(WORDS)
    return tmp_path / "words.yaml"


def contents(lexicon):
    def values(entry):
        return [getattr(entry, field.name) for field in fields(entry)]

    pairs = [list(map(values, pair)) for pair in lexicon.duplicates]
    return lexicon.classes, list(map(values, lexicon.entries)), pairs, lexicon.settings


def read(*paths):
    return reader.read_lexicon([paths], [])


def texts(path):
    return [entry.text for entry in read(path).entries]


@pytest.mark.parametrize("default", [False, True])
def test_a_saved_lexicon_is_the_one_that_was_read(default, words, monkeypatch):
    paths = read_pack("occ").layers[0].lexicon_files if default else [words]
    fresh = read(*paths)
    monkeypatch.delattr(reader, "_Reader")
    saved = read(*paths)
    assert contents(saved) == contents(fresh)
    assert saved.entries[0].features is fresh.entries[0].features
    assert all(first in saved.entries for _, first in saved.duplicates)


def test_an_edit_is_seen_even_with_the_same_size_and_time(words):
    assert "dent" in texts(words)
    before = words.stat()
    words.write_text(WORDS.replace("dent", "ding"))
    os.utime(words, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "ding" in texts(words)


def test_an_edit_made_while_reading_is_not_saved_under_the_old_text(words):
    place = cache.Shelf([[words]])
    words.write_text("")
    place.put("read from the new text")
    words.write_text(WORDS)
    assert cache.Shelf([[words]]).take() is None


def test_new_code_reads_afresh(words, monkeypatch):
    read(words)
    assert cache.Shelf([[words]]).take()
    monkeypatch.setattr(cache, "_CODE", b"another version")
    assert cache.Shelf([[words]]).take() is None


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda old: old[:-9], lambda old: old.replace(b"dent", b"ding")]
)
def test_a_damaged_file_is_replaced(words, shelf, damage):
    expected = contents(read(words))
    [saved] = shelf.iterdir()
    saved.write_bytes(damage(saved.read_bytes()))
    assert contents(read(words)) == expected
    assert cache.Shelf([[words]]).take()


def test_errors_are_reported_every_time(words):
    words.write_text(WORDS + "  - is: hram\n    nouns: [dent]\n")
    for _ in range(2):
        problems = []
        reader.read_lexicon([[words]], problems)
        assert [problem.code for problem in problems] == ["unknown-name"]


def test_a_folder_that_cannot_be_written_is_no_error(words, shelf):
    shelf.parent.touch()
    assert "dent" in texts(words)


def test_saved_rules_are_those_that_were_read(monkeypatch):
    fresh = read_pack("occ").layers[0].statements
    monkeypatch.delattr(rule_files, "read_labels")
    assert repr(read_pack("occ").layers[0].statements) == repr(fresh)


def test_edits_and_errors_in_rules_are_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(rule_files, "WORTH_SAVING", 1)
    path = tmp_path / "rules.occ"
    for name in ("joy", "woe"):
        path.write_text(f"emotion {name}\n")
        assert read_pack(path).layers[0].statements[0].name.text == name
    path.write_text("emotion joy\nemotion ?\n")
    for _ in range(2):
        assert [problem.code for problem in read_pack(path).diagnostics] == ["syntax"]


def test_only_a_few_lexicons_are_kept(tmp_path, shelf):
    for number in range(cache.MAX_SAVED + 3):
        (tmp_path / f"{number}.yaml").write_text(WORDS)
        read(tmp_path / f"{number}.yaml")
    assert len(list(shelf.iterdir())) == cache.MAX_SAVED
