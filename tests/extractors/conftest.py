"""Extractors are tested on parses built by hand, so that a retrained model cannot break them."""

import pytest

import occlib
from occlib.language.pack import shipped_packs
from occlib.syntax.conllu import read_conllu

WORDS = """
entries:
  - {is: family, nouns: [sister]}
  - {is: child, nouns: [child]}
  - {is: person, nouns: [man]}
  - {is: belonging, nouns: [key, car, vase]}
  - {is: test, nouns: [exam]}
  - {is: place, nouns: [shop]}
  - {is: assault, verbs: [hit]}
  - {is: cruelty, verbs: [beat <child>]}
  - {is: family, nouns: [<writer> child]}
  - {is: apology, nouns: [<writer> fault]}
  - {is: kindness, verbs: [help]}
  - {is: doing, verbs: [go]}
  - {is: success, verbs: [win, pass <test>]}
  - {is: failure, verbs: [come last]}
  - {is: death, verbs: [pass away], nouns: [death]}
  - {is: danger, verbs: [drown, ice break]}
  - {is: illness, nouns: [flu]}
  - {is: remedy, verbs: [cure]}
  - {is: lose, verbs: [lose]}
  - {is: obtain, verbs: [buy, get]}
  - {is: damage, verbs: [break]}
  - {is: betrayal, verbs: [let _ down, break promise, break one's heart]}
  - {is: pleasure, nouns: [party, victory]}
  - {is: progress, register: news, verbs: [hit the shop]}
  - {is: sadness, affects: writer, words: ["😢"]}
"""


@pytest.fixture(scope="session")
def small(write_pack):
    """The default pack's rules and function words, with a lexicon that never changes."""
    root = shipped_packs()["occ"]
    names = ["pack.yaml", "labels.yaml", "lexicon/classes.yaml", "lexicon/grammar.yaml"]
    paths = [*(root / name for name in names), *root.glob("*.occ")]
    files = {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}
    return occlib.load(write_pack(files | {"lexicon/words.yaml": WORDS}))


@pytest.fixture(scope="session")
def read(small):
    """Return the events of a parse by their words. A token is `word/TAG/head/relation`."""

    def events(parse):
        rows = (
            f"{number}\t{word}\t_\t_\t{tag}\t_\t{head}\t{relation}\t_\t_\n"
            for number, token in enumerate(parse.split(), 1)
            for word, tag, head, relation in [token.split("/")]
        )
        [document] = read_conllu("".join(rows))
        return {event.cue.text: event for event in small(document).trace.events}

    return events
