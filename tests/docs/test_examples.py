"""Every page's examples, followed from an empty folder."""

from pathlib import Path

from openpyxl import Workbook

from occlib import lint
from occlib.authoring.suite import run_suite
from occlib.files.reader import open_table

TEXT = "I passed my exam."


def labels_in(file):
    with open_table(file) as table:
        return [row.cell(table.column("occ_label")) for row in table]


def test_the_readme(follow):
    Path("answers.csv").write_text(f"text,gold\n{TEXT},joy\nHe lied to me.,anger\n")
    followed = follow("README.md")
    assert set(followed.statuses) == {0}
    assert followed.python_examples
    assert labels_in("labelled.csv") == ["joy", "anger"]


def test_the_tutorial(follow):
    assert follow("tutorial.md").statuses == [0, 0, 0, 1, 0, 1, 0, 0, 0, 0]
    assert ",impatience,upset," in Path("labelled.csv").read_text(encoding="utf-8-sig")


def test_tools(follow):
    assert follow("tools.md").statuses == [0, 0, 0, 0]


def test_pages(follow):
    assert follow("pages.md").statuses == [0, 0]
    assert "The courier lost my parcel." in Path("report.html").read_text(encoding="utf-8")


def test_evaluation(follow):
    assert follow("evaluation.md").statuses == [0, 0]


def test_files(follow):
    book = Workbook()
    book.active.append(["text"])
    book.active.append([TEXT])
    book.save("survey.xlsx")
    Path("tickets.csv").write_text(f"id,body\n1,{TEXT}\n")
    followed = follow("files.md")
    assert followed.statuses == [0, 0, 0]
    assert labels_in("labelled.xlsx") == labels_in("labelled.parquet") == ["joy"]
    assert ",joy," in followed.commands[-1].output


def test_python(follow):
    """This includes the Dask recipe, on a cluster of two worker processes."""
    assert follow("python.md").python_examples > 25


def test_parser(follow):
    assert follow("parser.md").python_examples == 8


def test_traces(follow, diary, monkeypatch):
    monkeypatch.chdir(diary.parent)
    commands, python_examples = follow("traces.md")
    assert (len(commands), python_examples) == (2, 8)
    assert [each.output for each in commands] == [each.shown for each in commands]


def test_language(follow):
    assert follow("language.md").python_examples == 5
    packs = list(Path().iterdir())
    assert len(packs) == 5
    for pack in packs:
        assert lint.check(pack) == []
        assert pack.is_dir() or run_suite(pack).passes()


def test_lexicon(follow, page):
    follow("lexicon.md")
    assert lint.check("lab") == []
    outcomes = run_suite("lab").outcomes
    assert len(outcomes) == page("lexicon.md").count("\nexample ")
    assert [(each.example.text, each.actual) for each in outcomes if not each.holds] == []


def test_udochukwu_he(follow, page, needs):
    needs("wordnet", "sentiwordnet", "afinn", "mpqa", "framenet", "pattern")
    followed = follow("udochukwu-he.md")
    assert followed.statuses == [0, 0]
    [shown] = page("udochukwu-he.md").blocks("text")
    assert " ".join(shown.split()) in " ".join(followed.commands[0].output.split())
    assert run_suite("four").passes()
