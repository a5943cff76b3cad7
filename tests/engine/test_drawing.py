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


def test_mermaid(run, write_pack):
    assert run("graph", write_pack(RULES)).stdout.split("\n  ") == [
        *("flowchart LR", 'n1(["end"])', 'n2["news"]'),
        *('n3{{"joy"}}', 'n4{{"pride"}}', 'n5{{"glory"}}'),
        *("n1 --> n2", "n2 --> n3", "n3 -.-> n5", "n4 -.-> n5\n"),
    ]


def test_dot_of_what_leads_to_one_name(run, write_pack):
    assert run("graph", write_pack(RULES), "--format", "dot", "--to", "news").stdout.split(
        "\n  "
    ) == [
        *("digraph {", "rankdir=LR", 'n1 [label="end", shape=oval]'),
        *('n2 [label="news", shape=box]', "n1 -> n2\n}\n"),
    ]


def test_a_wrong_name_or_a_broken_pack_is_not_drawn(run, write_pack):
    wrong = run("graph", write_pack(RULES), "--to", "new", status=2)
    broken = run("graph", write_pack("variable x"), status=2)
    assert "did you mean `news`?" in wrong.stderr
    assert "error[syntax]" in broken.stderr
