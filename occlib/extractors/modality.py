"""Whether an event is denied, and whether it is fact, prospect, wish or near miss."""

from collections.abc import Iterator
from functools import cache

from occlib.extractors.base import Extractor
from occlib.extractors.passage import Event, Finding, Passage
from occlib.extractors.tree import AUXILIARIES, FINITE, MAX_CLIMB
from occlib.lexicon.entries import Entry, Features, features_of

_CLAUSES = frozenset({"xcomp", "ccomp", "acl", "advcl", "csubj"})
_MODIFIERS = frozenset({"amod", "advmod", "compound"})
_ARGUMENTS = frozenset({"obj", "nsubj", "nsubj:pass", "obl", "iobj"})


class Modality(Extractor):
    """Fills `negation` and `frame`, and drops a `marked` cue that has neither."""

    roles = {
        "negation": {"negation": ("indirect", "undone", "mended")},
        "frame": {},
    }
    reads = {
        "negation": (),
        "mood": (),
        "anticipates": ("yes",),
        "affects": (),
        "scope": ("clause",),
        "undoes": ("any", "bad"),
        "carries": ("does", "befalls"),
    }
    after = ("cues",)

    def extract(self, passage: Passage) -> None:
        negated = _governed(passage, "negation")
        framed = _governed(passage, "mood")
        may_be_undone = "undoes" in passage.marked
        kept = []
        for event in passage.events:
            roles = event.roles
            if _is_interjection(event):
                kept.append(event)
                continue
            if (negated or may_be_undone) and (negation := _negation(passage, event, negated)):
                roles["negation"] = negation
            if framed and (frame := _frame(passage, event.head, framed)):
                roles["frame"] = frame
            if len(roles) > 1 or roles["cue"].features["event"] != "marked":
                kept.append(event)
        passage.events = kept


def _is_interjection(event: Event) -> bool:
    """Tell whether the cue stands outside its clause, as an emoji or "ugh" does."""
    cue = event.roles["cue"]
    if cue.features.get("affects") != "writer" or cue.last > cue.first:
        return False
    return cue.entry is not None and cue.entry.pos == "word"


def _governed(passage: Passage, feature: str) -> dict[int, Finding]:
    """Return the words with `feature`, by the tokens that they govern."""
    governed: dict[int, Finding] = {}
    for marker in passage.tokens_with(feature):
        entry = passage.meanings[marker][feature]
        finding = passage.finding(marker, entry)
        for token in _scope(passage, marker, entry):
            # The later word is the nearer, as in "if I could have"; but "afraid" outranks "would".
            earlier = governed.get(token)
            if earlier is None or "anticipates" not in earlier.features:
                governed[token] = finding
    return governed


def _scope(passage: Passage, marker: int, entry: Entry) -> Iterator[int]:
    tree, phrase = passage.tree, passage.phrases.get(marker)
    head = tree.heads[marker]
    takes_nouns = "scope" not in entry.features
    complement = phrase.complement if phrase else None
    if complement is not None and (takes_nouns or tree.tags[complement][0] != "N"):
        yield complement
        return
    if entry.pos in ("word", "adverb") or tree.relations[marker] == "amod":
        if head >= 0:
            yield head
        # The next word too, for a tree that has hung "not" on the wrong head.
        after = max(phrase.tokens) + 1 if phrase else marker + 1
        if after < len(tree.tags) and tree.tags[after][0] in "VJ" and tree.heads[after] != head:
            yield after
        if entry.pos == "adverb" or tree.relations[marker] not in ("root", "xcomp", "ccomp"):
            return
    nouns = ("obj",) if (marker, "obj") in tree.child else ("obl", "nmod")
    for token in tree.children[marker]:
        relation = tree.relations[token]
        if relation in _CLAUSES:
            if relation == "xcomp" and tree.tags[token][0] == "J" and not tree.children[token]:
                continue  # "escaped unharmed"
            if relation != "advcl" or (token > marker and tree.own_subject(token) is None):
                yield token
        elif takes_nouns and token > marker and relation in nouns:
            yield token


def _shares_auxiliaries(passage: Passage, token: int) -> bool:
    """Tell "did not call or write" from "did not call and lied"."""
    tree = passage.tree
    if tree.tags[token] in FINITE or tree.own_subject(token) is not None:
        return False
    conjunction = tree.child.get((token, "cc"))
    if conjunction is not None and "reach" in passage.meanings[conjunction]:
        return False
    if conjunction is None and tree.tags[token] != "VB":
        return False  # "not angry, just sad"
    own_auxiliary = any((token, relation) in tree.child for relation in AUXILIARIES)
    return not own_auxiliary and tree.tags[token] == tree.tags[tree.heads[token]]


def _negation(passage: Passage, event: Event, negated: dict[int, Finding]) -> Finding | None:
    """Return what denies the event. Two denials cancel: "did not fail to come"."""
    tree, token = passage.tree, event.head
    found = _own_negation(passage, token, negated)
    for _ in range(MAX_CLIMB):
        head, relation = tree.heads[token], tree.relations[token]
        if relation in _ARGUMENTS:
            return found or _through_verb(passage, event, token, negated)
        if relation == "conj":
            if found or not _shares_auxiliaries(passage, token):
                break
        elif relation == "ccomp":
            if "mood" not in passage.meanings[head] or "event" in passage.meanings[head]:
                break
        elif relation in ("advcl", "acl"):
            if found or not _is_infinitive(passage, token):
                break
        elif relation != "xcomp" and relation not in _MODIFIERS:
            break
        token = head
        above = negated.get(token)
        if above and above is not found:
            found = None if found else above
    return found


def _is_infinitive(passage: Passage, token: int) -> bool:
    """Tell whether `token` is an aim, denied with its means: "did not go to help"."""
    tree = passage.tree
    mark = tree.child.get((token, "mark"))
    return mark is not None and tree.tags[mark] == "TO" and token > tree.heads[token]


def _own_negation(passage: Passage, head: int, negated: dict[int, Finding]) -> Finding | None:
    if head in negated or head not in passage.phrases:
        return negated.get(head)
    return next(
        (negated[token] for token in passage.phrases[head].tokens if token in negated), None
    )


def _through_verb(
    passage: Passage, event: Event, noun: int, negated: dict[int, Finding]
) -> Finding | None:
    """Return what the verb above does to an event noun: "had no", "cured", "cancelled"."""
    tree = passage.tree
    verb, relation = tree.heads[noun], tree.relations[noun]
    meaning = passage.meanings[verb]
    denial = negated.get(verb)
    if denial is None and tree.relations[verb] == "xcomp":
        denial = negated.get(tree.heads[verb])
    direct = relation == "obj" or (relation != "obl" and (verb, "obj") not in tree.child)
    undoes = meaning.value("undoes") if direct else None
    cue = event.roles["cue"].features
    if undoes == "any" or (undoes and (cue.get("value") == "bad" or "threat" in cue)):
        if denial:
            return None
        undoer = passage.finding(verb, meaning["undoes"])
        undoer.features = _as_negation("undone" if undoes == "any" else "mended")
        return undoer
    if denial is None or (direct and "carries" in meaning):
        return denial
    return Finding(_as_negation("indirect"), denial.first, denial.last, denial.entry)


@cache
def _as_negation(value: str) -> Features:
    return features_of({"negation": value})


def _frame(passage: Passage, token: int, framed: dict[int, Finding]) -> Finding | None:
    """Return the nearest frame, but look past a modal: "I hope that I will pass" is a wish."""
    tree = passage.tree
    modal = None
    for _ in range(MAX_CLIMB):
        frame = framed.get(token)
        if frame and frame.entry and frame.entry.pos != "word":
            return frame if modal is None or "anticipates" in frame.features else modal
        modal = modal or frame
        relation = tree.relations[token]
        if relation == "conj":
            if not _shares_auxiliaries(passage, token):
                break
        elif relation != "xcomp" and relation not in _MODIFIERS and relation not in _ARGUMENTS:
            break
        token = tree.heads[token]
    return modal
