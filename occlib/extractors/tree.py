"""Questions about a dependency tree that need no lexicon: who is the subject, what the object."""

from collections.abc import Sequence
from typing import Any

from occlib.syntax.document import Document

MAX_CLIMB = 12
"""How far up a tree any search goes. It keeps an endless sentence linear in time."""

AUXILIARIES = frozenset({"aux", "aux:pass", "cop"})
DESCRIBES_HEAD = frozenset({"acl", "acl:relcl", "amod"})
FINITE = frozenset({"VBD", "VBZ", "VBP"})
RELATIVE_PRONOUNS = frozenset({"WP", "WDT"})
_BEFORE_NOUN = frozenset({"DT", "PRP$", "CD", "JJ", "JJR", "JJS"})
_DETERMINERS = frozenset({"DT", "PRP$"})


class Tree:
    """A document's arcs, indexed from head to dependent."""

    __slots__ = ("child", "children", "heads", "relations", "tags")

    def __init__(self, document: Document) -> None:
        self.heads = heads = document.heads
        self.relations = document.relations
        self.tags = document.tags
        self.child = dict(zip(zip(heads, self.relations), range(len(heads))))  # noqa: B905
        """The last dependent of each head and relation."""
        children: list[Any] = [()] * (len(heads) + 1)  # Most tokens have none, and need no list.
        for token, head in enumerate(heads):
            if children[head]:
                children[head].append(token)
            else:
                children[head] = [token]
        self.children: list[Sequence[int]] = children
        """Each token's dependents in order. The roots come last, so that -1 finds them."""

    def own_subject(self, token: int) -> int | None:
        """Return the subject that hangs on `token` itself."""
        subject = self.child.get((token, "nsubj"))
        if subject is None:
            return self.child.get((token, "nsubj:pass"))
        if subject > token:  # "Dad knows who I am" can come out with two.
            return next(each for each in self.children[token] if self.relations[each] == "nsubj")
        return subject

    def object(self, verb: int) -> int | None:
        """Return the direct object, which for "the vase that I broke" is the vase."""
        found = self.child.get((verb, "obj"))
        if found is None:
            found = self.child.get((verb, "iobj"))
        if self.relations[verb] != "acl:relcl":
            return found
        if found is not None:
            return self.heads[verb] if self.tags[found] in RELATIVE_PRONOUNS else found
        subject = self.child.get((verb, "nsubj"))
        if subject is None or self.tags[subject] in RELATIVE_PRONOUNS:
            return None
        return self.heads[verb]

    def noun_after(self, token: int) -> int | None:
        """Return the head of the noun phrase right after `token`, going by tags alone."""
        found = None
        for later in range(token + 1, min(token + MAX_CLIMB, len(self.tags))):
            tag = self.tags[later]
            if tag[0] == "N" or (tag == "PRP" and found is None):
                found = later
            elif tag not in ("POS", "HYPH") and (found is not None or tag not in _BEFORE_NOUN):
                break
        # In "found out I was late" it is the subject of a clause, not an object.
        return None if found is None or self.relations[found].startswith("nsubj") else found

    def is_passive(self, verb: int) -> bool:
        """Tell "was hit", "a man hit by a car" and "was chased and hit" from "has hit"."""
        child, tags = self.child, self.tags
        if (verb, "aux:pass") in child or (verb, "obl:agent") in child:
            return True
        if (verb, "cop") in child:
            return tags[verb] in ("VBN", "JJ")
        if (verb, "aux") in child or (verb, "obj") in child or (verb, "iobj") in child:
            return False
        if tags[verb] not in ("VBN", "JJ"):
            return (verb, "nsubj:pass") in child
        # A past tense is easily tagged as a participle. Only a headline leaves out "was",
        # and it leaves out articles too: "My partner cheated", but "Pensioner cheated".
        subject = self.own_subject(verb)
        if subject is not None:
            return tags[subject] != "PRP" and not any(
                tags[token] in _DETERMINERS for token in self.children[subject]
            )
        if verb + 1 < len(tags) and tags[verb + 1] in _DETERMINERS:
            return False
        head = self.heads[verb]
        if self.relations[verb] != "conj":
            return True
        return (head, "aux:pass") in child or ((head, "aux") not in child and tags[head] != "VBD")
