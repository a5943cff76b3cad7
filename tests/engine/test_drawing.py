from typer.testing import CliRunner

from occlib.cli.app import app

RULES = """
    variable end: win | loss
    variable news: good | bad
    emotion joy
    emotion pride
    emotion glory
    table news(end):
      win -> good
    rule glad: news is good -> joy
    compound joy + pride -> glory
"""


def draw(pack, *options):
    return CliRunner().invoke(app, ["graph", str(pack), *options])


def test_mermaid(write_pack):
    assert draw(write_pack(RULES)).stdout.split("\n  ") == [
        *("flowchart LR", 'n1(["end"])', 'n2["news"]'),
        *('n3{{"joy"}}', 'n4{{"pride"}}', 'n5{{"glory"}}'),
        *("n1 --> n2", "n2 --> n3", "n3 -.-> n5", "n4 -.-> n5\n"),
    ]


def test_dot_of_what_leads_to_one_name(write_pack):
    assert draw(write_pack(RULES), "--format", "dot", "--to", "news").stdout.split("\n  ") == [
        *("digraph {", "rankdir=LR", 'n1 [label="end", shape=oval]'),
        *('n2 [label="news", shape=box]', "n1 -> n2\n}\n"),
    ]


def test_a_wrong_name_or_a_broken_pack_is_not_drawn(write_pack):
    wrong, broken = draw(write_pack(RULES), "--to", "new"), draw(write_pack("variable x"))
    assert (wrong.exit_code, broken.exit_code) == (2, 2)
    assert "did you mean `news`?" in wrong.stderr
    assert "error[syntax]" in broken.stderr
