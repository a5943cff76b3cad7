"""The pack's extractors, on parses built by hand, and what they say when something is missing."""

import sys
from concurrent.futures import ThreadPoolExecutor

import nltk.data
import pytest

import occlib
from occlib import resources
from occlib.authoring.suite import run_suite
from occlib.errors import PackError
from occlib.extractors.udochukwu_he.voters import Mpqa, SentiWordNet, Word
from occlib.language.pack import shipped_packs
from occlib.syntax.conllu import read_conllu

PACK = "udochukwu-he"
MANIFEST = (shipped_packs()[PACK] / "pack.yaml").read_text("utf-8")
LEXICONS = ("wordnet", "sentiwordnet", "afinn", "mpqa", "framenet")

I_WON = "I/PRP/2/nsubj won/VBD/0/root"


def document(parse):
    """A token is `word/TAG/head/relation`."""
    rows = (
        f"{number}\t{word}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
        for number, token in enumerate(parse.split(), 1)
        for word, tag, head, relation in [token.split("/")]
    )
    [parsed] = read_conllu("".join(rows))
    return parsed


def clauses(analyzer, parse):
    return analyzer(document(parse)).trace.events


def values(analyzer, parse, variable):
    return [clause.slots[variable].value for clause in clauses(analyzer, parse)]


@pytest.fixture(scope="module")
def pack(needs):
    needs(*LEXICONS)
    return occlib.load(PACK, labels="emotions")


@pytest.fixture
def child(write_pack):
    """Write a pack that extends the paper's, with one change to its manifest or with words."""

    def write(old="", new="", words="entries: []"):
        assert old in MANIFEST
        manifest = MANIFEST.replace(old, new).replace(f"name: {PACK}", f"extends: {PACK}")
        return write_pack({"pack.yaml": manifest, "lexicon/words.yaml": words})

    return write


def test_every_row_has_an_example_that_holds(needs):
    needs(*LEXICONS)
    suite = run_suite(PACK)
    assert [each.example.text for each in suite.outcomes if not each.holds] == []
    assert suite.passes(require_coverage=True)


@pytest.mark.parametrize(
    ("parse", "directions"),
    [
        (I_WON, "self"),
        ("My/PRP$/2/nmod:poss father/NN/3/nsubj won/VBD/0/root", "other"),
        ("He/PRP/2/nsubj hit/VBD/0/root me/PRP/2/obj", "other"),
        ("Tom/NNP/4/nsubj and/CC/3/cc I/PRP/1/conj won/VBD/0/root", "self"),
        (f"{I_WON} and/CC/4/cc left/VBD/2/conj", "self self"),
        (f"{I_WON} and/CC/5/cc he/PRP/5/nsubj lost/VBD/2/conj", "self other"),
        ("A/DT/2/det disaster/NN/0/root", "other"),
    ],
)
def test_direction(pack, parse, directions):
    assert values(pack, parse, "direction") == directions.split()


@pytest.mark.parametrize(
    ("parse", "tenses"),
    [
        (I_WON, "past"),
        ("I/PRP/2/nsubj win/VBP/0/root", "present"),
        ("I/PRP/3/nsubj have/VBP/3/aux won/VBN/0/root", "past"),
        ("I/PRP/3/nsubj will/MD/3/aux win/VB/0/root and/CC/5/cc go/VB/3/conj", "future future"),
        ("I/PRP/3/nsubj am/VBP/3/aux going/VBG/0/root to/TO/5/mark win/VB/3/xcomp", "future"),
        ("I/PRP/3/nsubj am/VBP/3/aux going/VBG/0/root to/IN/5/case school/NN/3/obl", "present"),
        ("I/PRP/2/nsubj read/VBD/0/root his/PRP$/4/nmod:poss will/NN/2/obj", "past"),
        ("I/PRP/2/nsubj craved/VBD/0/root success/NN/2/obj", "future"),
        ("I/PRP/2/nsubj feel/VBP/0/root like/IN/4/case cake/NN/2/obl", "future"),
        ("I/PRP/2/nsubj hope/VBP/0/root he/PRP/4/nsubj wins/VBZ/2/ccomp", "future future"),
        ("I/PRP/2/nsubj know/VBP/0/root he/PRP/4/nsubj won/VBD/2/ccomp", "present past"),
        ("A/DT/2/det disaster/NN/0/root", "present"),
    ],
)
def test_tense(pack, parse, tenses):
    assert values(pack, parse, "tense") == tenses.split()


@pytest.mark.parametrize(
    ("parse", "subject", "action", "event"),
    [
        (f"{I_WON} an/DT/4/det award/NN/2/obj", "I", "won an award", "an award"),
        (
            "I/PRP/2/nsubj tried/VBD/0/root to/TO/4/mark win/VB/2/xcomp it/PRP/4/obj",
            *("I", "tried to win it", "it"),
        ),
        ("The/DT/2/det dog/NN/3/nsubj died/VBD/0/root !/./3/punct", "The dog", "died", "died"),
        ("I/PRP/3/nsubj:pass was/VBD/3/aux:pass robbed/VBN/0/root", "I", "", "was robbed"),
        ("There/EX/2/expl was/VBD/0/root war/NN/2/nsubj", "war", "", "war"),
        ("A/DT/2/det disaster/NN/0/root", "", "", "A disaster"),
    ],
)
def test_the_parts_of_a_clause(pack, parse, subject, action, event):
    [clause] = clauses(pack, parse)
    found = [clause.roles[role].text for role in ("subject", "action", "event")]
    assert found == [subject, action, event]


@pytest.mark.parametrize(
    ("parse", "polarity", "arithmetic"),
    [
        ("I/PRP/3/nsubj never/RB/3/advmod won/VBD/0/root", "negative", 'won +3 x -1 for "never"'),
        ("Nobody/NN/2/nsubj won/VBD/0/root", "negative", 'won +3 x -1 for "nobody"'),
        ("No/DT/2/det girl/NN/3/nsubj won/VBD/0/root", "negative", 'won +3 x -1 for "no"'),
        ("I/PRP/3/nsubj might/MD/3/aux win/VB/0/root", "neutral", 'win +4 x 0 for "might"'),
        (
            "I/PRP/4/nsubj could/MD/4/aux not/RB/4/advmod win/VB/0/root",
            *("negative", 'win +4 x -1 for "could not"'),
        ),
        (
            "I/PRP/2/nsubj failed/VBD/0/root to/TO/4/mark win/VB/2/xcomp",
            *("negative", 'failed -2, win +4 x -1 for "failed to"'),
        ),
        ("terribly/RB/2/advmod kind/JJ/0/root", "positive", 'kind +2 x 1.5 for "terribly"'),
        ("slightly/RB/2/advmod cruel/JJ/0/root", "negative", 'cruel -3 x 0.5 for "slightly"'),
        ("pretty/JJ/2/amod garden/NN/0/root", "positive", "pretty +1"),
        (
            "brilliant/JJ/0/root but/CC/3/cc rude/JJ/1/conj",
            *("negative", 'brilliant +4 x 0 for "but"'),
        ),
        (
            "Although/IN/3/mark I/PRP/3/nsubj won/VBD/5/advcl I/PRP/5/nsubj suffered/VBD/0/root",
            *("negative", 'won +3 x 0 for "although"'),
        ),
    ],
)
def test_shifters(pack, parse, polarity, arithmetic):
    overall = clauses(pack, parse)[0].slots["overall-polarity"]
    [afinn] = (vote for vote in overall.evidence.note.split("; ") if vote.startswith("AFINN"))
    assert overall.value == polarity
    assert afinn.split(": ")[1].startswith(arithmetic)


def test_a_denial_spares_the_event_that_it_denies(pack):
    result = pack(document("I/PRP/3/nsubj never/RB/3/advmod won/VBD/0/root"))
    assert result.emotion == "disappointment"


def test_the_writers_distress_joins_anothers_blame(pack):
    hurt = "I/PRP/3/nsubj:pass am/VBP/3/aux:pass ruined/VBN/0/root"
    assert pack(document(hurt)).emotion == "distress"
    blamed = f"{hurt} as/IN/6/mark he/PRP/6/nsubj cheated/VBD/3/advcl me/PRP/6/obj"
    assert "anger" in pack(document(blamed)).scores


def test_lesk_picks_the_sense_that_nltk_does(needs):
    from nltk.wsd import lesk

    needs("wordnet", "sentiwordnet")
    voter, chosen = SentiWordNet(), set()
    for context in ({"deposits", "money"}, {"slope", "water"}, {"gambling"}, {"nothing"}):
        chosen.add(sense := voter.prior(Word("bank", "bank", "n"), context).sense)
        assert sense == lesk(context, "bank", "n").name()
    assert len(chosen) == 3


def test_a_word_is_looked_up_in_wordnet_once(needs, monkeypatch):
    needs(*LEXICONS)
    wordnet, asked = resources.nltk_corpus("wordnet"), []
    synsets = wordnet.synsets
    monkeypatch.setattr(wordnet, "synsets", lambda *word: asked.append(word) or synsets(*word))
    parses = [I_WON, f"{I_WON} money/NN/2/obj", I_WON]
    list(occlib.load(PACK).pipe(map(document, parses)))
    assert asked == [("win", "v"), ("money", "n")]


def test_the_majority_wins_and_a_tie_is_neutral(pack):
    # In SentiWordNet the commonest sense of "disease" is slightly positive.
    [clause] = clauses(pack, "disease/NN/0/root")
    assert clause.slots["overall-polarity"].value == "neutral"
    assert clause.roles["overall"].note == (
        "SentiWordNet positive: disease [disease.n.01] +0.125; AFINN abstains; "
        "MPQA negative: disease -1"
    )
    [clause] = clauses(pack, "disease/NN/2/nsubj killed/VBD/0/root")
    assert clause.slots["overall-polarity"].value == "negative"


def test_the_votes_show_in_the_trace(pack):
    trace = " ".join(str(pack(document(I_WON)).trace).split())
    assert "SentiWordNet positive: won [win.v.01] +0.125; AFINN positive: won +3; MPQA" in trace


def test_a_quorum_overrules_a_lone_vote(pack, child):
    died = "He/PRP/2/nsubj died/VBD/0/root"
    assert values(pack, died, "event-polarity") == ["negative"]
    assert values(occlib.load(child("quorum: 1", "quorum: 2")), died, "event-polarity") == [
        "neutral"
    ]


def test_pattern_votes_only_when_asked(pack, child, needs):
    needs("pattern")
    [plain], [joined] = (
        clauses(analyzer, "good/JJ/0/root")
        for analyzer in (pack, occlib.load(child("mpqa]", "mpqa, pattern]")))
    )
    assert (
        joined.roles["overall"].note
        == f"{plain.roles['overall'].note}; Pattern positive: good +0.7"
    )


def test_a_packs_own_valence_replaces_the_lexicons(pack, child):
    mine = occlib.load(child(words="entries: [{valence: negative, verbs: [win]}]"))
    assert values(mine, I_WON, "overall-polarity") == ["negative"]


def test_unknown_words_are_no_gap(pack):
    assert pack(document("xyzzy/NN/0/root")).status == "no-known-words"
    assert pack(document("table/NN/0/root")).status == "gap"


def test_threads_may_share_a_pack_that_has_read_nothing(pack):
    words = ["harm", "rescue", "insult", "praise", "ruin", "reward", "cheat", "help"]
    texts = [document(f"They/PRP/2/nsubj {word}/VBP/0/root") for word in words]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(occlib.load(PACK, "emotions"), texts)) == list(pack.pipe(texts))


def test_mpqa_is_read_past_its_stray_tokens(tmp_path, monkeypatch):
    monkeypatch.setenv("OCCLIB_DATA", str(tmp_path))
    manifest = resources.resource("mpqa")
    path = tmp_path / manifest.folder / next(iter(manifest.files))
    path.parent.mkdir(parents=True)
    path.write_bytes(
        b"type=weaksubj len=1 word1=fine pos1=noun stemmed1=n priorpolarity=negative\r\n"
        b"type=weaksubj len=1 word1=fine pos1=anypos stemmed1=n m priorpolarity=positive\r\n"
        b"type=weaksubj len=1 word1=drab pos1=adj polarity=negative priorpolarity=weakneg\r\n"
    )
    words = [Word("fines", "fine", "n"), Word("fine", "fine", "a"), Word("drab", "drab", "a")]
    assert [Mpqa().prior(word, set()).score for word in words] == [-1, 1, -1]
    path.write_text("<html>Sign in</html>")
    with pytest.raises(occlib.OcclibError, match="not in the publisher's format"):
        Mpqa()


@pytest.mark.parametrize("name", [*LEXICONS, "pattern"])
def test_a_missing_resource_gets_a_line_of_advice(command, child, needs, monkeypatch, name):
    needs(*LEXICONS)
    locate = resources.Resource.locate
    monkeypatch.setattr(
        resources.Resource, "locate", lambda r: None if r.name == name else locate(r)
    )
    pack = child("mpqa]", "mpqa, pattern]")
    [line] = command("explain 'I won.' --rules", pack, status=2).stderr.splitlines()
    assert line.endswith(resources.resource(name).advice)


def test_with_no_data_at_all_no_file_is_written(command, tmp_path, monkeypatch):
    monkeypatch.setenv("OCCLIB_DATA", str(tmp_path))
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setitem(sys.modules, "afinn", None)
    (tmp_path / "in.csv").write_text("text\nI won.\n")
    result = command(f"label in.csv -o out.csv --rules {PACK}", status=2)
    assert "occlib data --download" in result.stderr
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("afinn,", "affin,"), "did you mean `afinn`"),
        (("[sentiwordnet, afinn, mpqa]", "[]"), "needs the option `voters`"),
        (("quorum: 1", "quorum: 4"), "from 1 to 3"),
        (("", "", "entries: [{shift: lots, words: [mega]}]"), r"not `lots` \(words.yaml:1\)"),
        (("", "", "entries: [{shift: nan, words: [mega]}]"), "not `nan`"),
    ],
)
def test_a_wrong_option_is_an_error_of_the_pack(child, change, message):
    with pytest.raises(PackError, match=message):
        occlib.load(child(*change))


def test_an_unknown_frame_is_named(pack, child):
    with pytest.raises(occlib.OcclibError, match="no frame `Desirin`: did you mean `Desiring`"):
        occlib.load(child("Desiring", "Desirin"))(document(I_WON))
