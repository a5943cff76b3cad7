"""Where an event stands in its sentence: its clause, the connective over it, and its degree."""

from bisect import bisect_left, bisect_right
from itertools import product

from occlib.extractors.base import Extractor
from occlib.extractors.passage import Event, Finding, Passage
from occlib.extractors.tree import AUXILIARIES, MAX_CLIMB, Tree
from occlib.lexicon.entries import features_of

_TENSES = ("past", "present", "untensed")
_FORMS = ("statement", "question", "instruction", "exclamation", "quotation")
_RANKS = ("main", "argument", "modifier", "setting", "relative", "aside")
_CLAUSES = {
    (tense, form, rank): Finding(features_of({"tense": tense, "form": form, "rank": rank}))
    for tense, form, rank in product(_TENSES, _FORMS, _RANKS)
}
_RANK_OF = {
    **dict.fromkeys(("obj", "iobj", "nsubj", "nsubj:pass", "obl:agent"), "argument"),
    **dict.fromkeys(("amod", "compound", "advmod"), "modifier"),
    **dict.fromkeys(("obl", "nmod"), "setting"),
    **dict.fromkeys(("acl", "acl:relcl"), "relative"),
}
_TENSE_OF = {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": "present"}
_PERFECT = frozenset({"VB", "VBZ", "VBP"})
"""The tags of "have" before a participle."""
_OVERRULED = features_of({"discourse": "overruled"})


class Discourse(Extractor):
    """Fills `clause`, `connective` and `degree`, and links an event to its stated cause."""

    roles = {
        "clause": {"tense": _TENSES, "form": _FORMS, "rank": _RANKS},
        "connective": {"discourse": ("overruled",)},
        "degree": {},
    }
    reads = {
        "discourse": (),
        "reach": ("onward",),
        "degree": (),
        "link": ("cause",),
        "quotes": ("yes",),
    }
    links = ("cause",)
    after = ("cues",)

    def extract(self, passage: Passage) -> None:
        if not passage.events:
            return
        tree, sentences = passage.tree, passage.document.sentences
        forms = _forms(passage)
        quotes = passage.tokens_with("quotes")
        degrees = {tree.heads[token]: token for token in passage.tokens_with("degree")}
        closing = max(sentences[-1], 1)
        for event in passage.events:
            head = event.head
            form = forms[bisect_right(sentences, head) - 1]
            if quotes and bisect_left(quotes, head) % 2:
                form = "quotation"
            rank = _RANK_OF.get(tree.relations[head], "main")
            if rank == "argument" and (tree.heads[head], "expl") in tree.child:
                rank = "main"  # "There is mould on it"
            elif (head < 3 and _opens(passage, head)) or (
                head >= closing and _closes(passage, event)
            ):
                rank = "aside"
            event.roles["clause"] = _CLAUSES[tense_at(tree, head), form, rank]
            if head in degrees:
                token = degrees[head]
                event.roles["degree"] = passage.finding(token, passage.meanings[token]["degree"])
        if "discourse" in passage.marked:
            _add_connectives(passage)


def tense_at(tree: Tree, token: int) -> str:
    """Return the tense of the nearest finite verb at or above `token`. A perfect is past."""
    tags = tree.tags
    for _ in range(MAX_CLIMB):
        if tags[token] in _TENSE_OF:
            return _TENSE_OF[tags[token]]
        helper = tree.child.get((token, "aux"))
        if helper is not None and tags[helper] in _PERFECT and _has_participle(tree, token):
            return "past"
        for child in tree.children[token]:
            if tags[child] in _TENSE_OF and tree.relations[child] in AUXILIARIES:
                return _TENSE_OF[tags[child]]
        token = tree.heads[token]
        if token < 0:
            break
    return "untensed"


def _has_participle(tree: Tree, token: int) -> bool:
    return "VBN" in (tree.tags[token], tree.tags[tree.child.get((token, "cop"), token)])


def _opens(passage: Passage, head: int) -> bool:
    """Tell whether the text opens with a word of comment: "Great, it broke again"."""
    tags = passage.tree.tags
    last = max(passage.phrases[head].tokens) if head in passage.phrases else head
    stops = tags[last + 1 : last + 2] in ([","], ["."]) and last + 2 < len(tags)
    return stops and not any(tag[0] in "VP" for tag in tags[: last + 1])


def _closes(passage: Passage, event: Event) -> bool:
    """Tell whether a cue is all of a last sentence, as a sign-off is: "It broke. Thank you."."""
    document, cue = passage.document, event.roles["cue"]
    return 0 < cue.first == document.sentences[-1] and cue.last >= len(document.words) - 2


def _forms(passage: Passage) -> list[str]:
    document, tree = passage.document, passage.tree
    forms = [
        "question" if "?" in mark else "exclamation" if "!" in mark else "statement"
        for mark in (document.words[end - 1] for _, end in document.sentence_spans())
    ]
    for root in tree.children[-1]:
        bare = tree.tags[root] == "VB" and (root, "mark") not in tree.child
        if bare and tree.own_subject(root) is None and tense_at(tree, root) != "past":
            forms[bisect_right(document.sentences, root) - 1] = "instruction"
    return forms


def _add_connectives(passage: Passage) -> None:
    tree, sentences = passage.tree, passage.document.sentences
    over: dict[int, Finding] = {}
    turns: dict[int, Finding] = {}
    for token in passage.tokens_with("discourse"):
        entry = passage.meanings[token]["discourse"]
        if "reach" in entry.features:
            turns[bisect_right(sentences, token)] = passage.finding(token, entry)
        elif tree.heads[token] > token:
            over[tree.heads[token]] = passage.finding(token, entry)
    by_head = {event.head: event for event in passage.events}
    for event in passage.events:
        if over and _subordinate(tree, event, over, by_head):
            continue
        if turn := turns.get(bisect_right(sentences, event.head)):
            if event.head < turn.first:
                turn = Finding(_OVERRULED, turn.first, turn.last, turn.entry)
            event.roles["connective"] = turn


def _subordinate(
    tree: Tree, event: Event, over: dict[int, Finding], by_head: dict[int, Event]
) -> bool:
    token = event.head
    for _ in range(MAX_CLIMB):
        if token in over:
            connective = event.roles["connective"] = over[token]
            link = connective.features.get("link")
            if link and (outcome := by_head.get(tree.heads[token])) and not outcome.links:
                outcome.links = {link: event}
            return True
        token = tree.heads[token]
        if token < 0:
            break
    return False
