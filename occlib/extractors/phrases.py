"""Follow the patterns of several words through a text, in a row or across its tree."""

from dataclasses import dataclass

from occlib.extractors.arguments import object_of
from occlib.extractors.passage import Passage, Phrase
from occlib.extractors.tree import DESCRIBES_HEAD
from occlib.lexicon.entries import GAP, OWNER, Entry
from occlib.lexicon.trie import Node

REFLEXIVE = "oneself"

_MAX_STEPPED_OVER = 4
_MODIFIERS = frozenset(
    {"DT", "PDT", "PRP$", "POS", "CD", "HYPH", "JJ", "JJR", "JJS", "RB", "RBR", "RBS"}
)
_NOMINAL = frozenset({"NN", "NNS", "NNP", "NNPS", "PRP"})
_SLOTS = frozenset({"PRP$", "POS", "PRP"})
_PASSABLE = _MODIFIERS | _SLOTS
_PREPOSITIONS = frozenset({"IN", "TO"})
_COMPLETES_VERB = frozenset({"obj", "nsubj:pass", "compound:prt", "advmod", "xcomp"})


@dataclass(slots=True)
class Trail:
    """The tokens that have matched so far, and the node that they lead to."""

    node: Node
    tokens: tuple[int, ...]
    target: int | None = None
    loose: bool = False
    """Modifiers were stepped over, or a word was matched by its lemma."""
    gapped: bool = False
    scattered: bool = False
    """It was found through the tree."""

    def admits(self, entry: Entry) -> bool:
        """Tell whether `entry` may be matched as freely as this."""
        if self.scattered:
            return entry.pos == "verb"
        if self.gapped:
            return GAP in entry.pattern.words
        return not self.loose or entry.pos != "word" or OWNER in entry.pattern.words


def trails(passage: Passage, start: int, roots: tuple[Node, ...]) -> list[Trail]:
    """Return the phrases of `roots` that start at the token `start`, the longest first."""
    document = passage.document
    tags = document.tags
    found: list[Trail] = []
    word = lemma = tag = ""
    if (second := start + 1) < len(tags):
        word, lemma, tag = document.words[second], document.lemmas[second], tags[second]
    passable = (
        tag in _PASSABLE or word == "-" or (second + 1 < len(tags) and tags[second + 1] == "POS")
    )
    for root in roots:
        # Most words start some phrase, and the next token is enough to rule many out.
        if (
            passable
            or word in root.next
            or lemma in root.next
            or (root.after_gap and tag in _NOMINAL)
        ):
            _follow(passage, root, (start,), None, False, False, found)
        if tags[start][0] == "V":
            _across_tree(passage, start, root, found)
    if len(found) > 1:
        found.sort(key=lambda trail: -len(trail.tokens))
    return found


def _follow(
    passage: Passage,
    node: Node,
    tokens: tuple[int, ...],
    target: int | None,
    loose: bool,
    was_gapped: bool,
    found: list[Trail],
) -> None:
    document = passage.document
    words, lemmas, tags = document.words, document.lemmas, document.tags
    onward, gapped = node.next, False
    token = last = tokens[-1]
    while (token := token + 1) < len(words) and token - last <= _MAX_STEPPED_OVER + 1:
        tag, word = tags[token], words[token]
        if word in onward:
            key = word
        elif lemmas[token] in onward:
            key = lemmas[token]
        else:
            key = slot_of(passage, token) if tag in _SLOTS else ""
        if key in onward and (not gapped or key in node.after_gap):
            branch = node.branch(key)
            step = (
                branch,
                (*tokens, token),
                (token - (tag == "POS")) if key == OWNER and target is None else target,
                loose or key == lemmas[token] != word,
                was_gapped or gapped,
            )
            if branch.entries and (key in node.after_article or not _strays(passage, step[1])):
                found.append(Trail(*step))
            if branch.next:
                _follow(passage, *step, found)
        if word == "-":
            continue
        loose = True
        if tag in _MODIFIERS:
            continue
        if tag not in _NOMINAL:
            return
        if token + 1 < len(tags) and tags[token + 1] == "POS":
            continue
        if not node.after_gap:
            return
        gapped, target = True, token


def _strays(passage: Passage, tokens: tuple[int, ...]) -> bool:
    """Tell "finished my last exam", where "last" belongs to the exam, from "finished last"."""
    last, tree = tokens[-1], passage.tree
    return (
        last - tokens[-2] > 1 and tree.relations[last] == "amod" and tree.heads[last] not in tokens
    )


def slot_of(passage: Passage, token: int) -> str:
    """Return the placeholder of a pattern that `token` can fill, if any."""
    word, tag = passage.document.words[token], passage.document.tags[token]
    if tag in ("PRP$", "POS"):
        return OWNER
    return REFLEXIVE if tag == "PRP" and word.endswith(("self", "selves")) else ""


def _across_tree(passage: Passage, verb: int, root: Node, found: list[Trail]) -> None:
    """Find "the promise was broken", "the promise that he broke" and "ripped me off"."""
    tree, lemmas = passage.tree, passage.document.lemmas
    partners = []
    for token in tree.children[verb]:
        if tree.relations[token] in _COMPLETES_VERB:
            partners.append(token)
    describes_head = tree.relations[verb] in DESCRIBES_HEAD
    if describes_head and tree.heads[verb] == object_of(passage, verb):
        partners.append(tree.heads[verb])
    for token in partners:
        lemma = lemmas[token]
        if lemma in root.next and (end := root.branch(lemma)).entries:
            found.append(Trail(end, (verb, token), scattered=True))
        if OWNER in root.next and (owner := tree.child.get((token, "nmod:poss"))) is not None:
            owned = root.branch(OWNER)
            if lemma in owned.next and (end := owned.branch(lemma)).entries:
                found.append(Trail(end, (verb, token), owner, scattered=True))


def phrase_of(passage: Passage, trail: Trail, verbal: bool) -> tuple[int, Phrase]:
    """Return the phrase that `trail` found, and the token that heads it."""
    tree, tokens = passage.tree, trail.tokens
    complement = None
    last = tokens[-1]
    if tree.tags[last] in _PREPOSITIONS and tree.relations[last] in ("case", "mark"):
        complement = tree.heads[last] if tree.heads[last] > last else None
    own = tokens if complement is None else tokens[:-1]
    head = tokens[0]
    if not (trail.scattered or (verbal and tree.heads[head] not in own)):
        tops = [token for token in own if tree.heads[token] not in own]
        subjected = (token for token in tops if tree.own_subject(token) is not None)
        head = tops[0] if verbal or len(tops) == 1 else next(subjected, tops[-1])
    return head, Phrase(tokens, trail.target, complement)
