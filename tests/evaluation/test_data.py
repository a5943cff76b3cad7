"""The `occlib data` command. NLTK's downloader is given an index in a local file."""

import json
import shutil
import zipfile
from hashlib import md5, sha256

import nltk.data
import pytest

from occlib import resources


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty data folder, and nowhere else for NLTK to look."""
    monkeypatch.setenv("OCCLIB_DATA", str(tmp_path))
    monkeypatch.delenv("NLTK_DATA", raising=False)
    monkeypatch.setattr(nltk.data, "path", [])
    return tmp_path


@pytest.fixture
def index(folder):
    # NLTK reads a `file:` address only inside its own data folders.
    mirror = folder / "nltk_data/mirror"
    mirror.parent.mkdir(mode=0o700)
    mirror.mkdir(mode=0o700)
    archive = mirror / "stopwords.zip"
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("stopwords/english", "the\n")
    stored = archive.read_bytes()
    (mirror / "index.xml").write_text(
        f'<nltk_data><packages><package id="stopwords" subdir="corpora" unzip="0" '
        f'url="{archive.as_uri()}" size="{len(stored)}" unzipped_size="4" '
        f'checksum="{md5(stored).hexdigest()}" sha256_checksum="{sha256(stored).hexdigest()}"/>'
        "</packages><collections/></nltk_data>"
    )
    return mirror / "index.xml"


def states(result):
    return {each["name"]: each["state"] for each in json.loads(result.stdout)}


def test_everything_is_listed_and_nothing_is_fetched_unasked(command, folder, index):
    found = states(command("data --format json --index", index.as_uri()))
    assert found.keys() == resources.manifests().keys()
    assert found["stopwords"] == found["isear"] == "missing"
    assert not (folder / "nltk_data/corpora").exists()


def test_a_missing_corpus_gets_the_same_advice_everywhere(command, folder):
    advice = resources.resource("alm").advice
    assert str(folder / "corpora/alm") in advice
    assert advice in command("data alm --download", status=1).stdout
    [line] = command("eval alm", status=2).stderr.splitlines()
    assert line.endswith(advice)


def test_a_changed_file_fails_its_checksum(command, folder):
    (folder / "corpora/alm").mkdir(parents=True)
    for name in resources.resource("alm").files:
        (folder / "corpora/alm" / name).write_text("not an archive")
    assert states(command("data --format json", status=1))["alm"] == "differs"
    assert "not in the publisher's format" in command("eval alm", status=2).stderr


def test_the_publishers_files_pass_theirs(command, needs):
    needs("semeval")
    assert states(command("data semeval --format json")) == {"semeval": "verified"}


def test_a_download_goes_to_the_data_folder_and_mends_damage(command, folder, index):
    download = "data stopwords --download --format json --index"
    assert states(command(download, index.as_uri())) == {"stopwords": "present"}
    archive = folder / "nltk_data/corpora/stopwords.zip"
    shutil.rmtree(archive.with_suffix(""), ignore_errors=True)  # Some versions of NLTK unpack it.
    archive.write_bytes(archive.read_bytes()[:40])
    assert "damaged" in command("data stopwords", status=1).stdout
    command(download, index.as_uri())
    assert archive.read_bytes() == index.with_name("stopwords.zip").read_bytes()


@pytest.mark.parametrize("spoiled", ["index.xml", "stopwords.zip"])
def test_a_bad_mirror_installs_nothing(command, index, spoiled):
    file = index.with_name(spoiled)
    file.write_bytes(file.read_bytes()[::-1])
    result = command("data stopwords --download --index", index.as_uri(), status=2)
    assert "NLTK could not download `stopwords`" in result.stderr
    assert resources.resource("stopwords").locate() is None


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("paper udochukwu-he", ["isear", "semeval", "alm", "wordnet-affect"]),
        ("label a.csv --rules udochukwu-he", ["framenet", "wordnet", "sentiwordnet", "mpqa"]),
        ("label a.csv --system wordnet-affect", ["wordnet-affect", "stopwords"]),
        (
            "train a.csv -o a.json --system das-svm",
            ["wordnet-affect", "wordnet", "sentiwordnet", "verbnet"],
        ),
    ],
)
def test_all_that_is_missing_is_told_at_once_and_before_any_output(command, folder, line, names):
    (folder / "a.csv").write_text("text,gold\nWe won.,joy\nWe lost.,sadness\n")
    result = command(line, status=2)
    told = result.stderr.removeprefix("error: ").splitlines()
    assert (told, result.stdout) == ([resources.resource(name).absence for name in names], "")
