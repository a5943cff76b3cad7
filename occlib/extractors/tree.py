"""Questions about a dependency tree that need no lexicon: who is the subject, what the object."""

from occlib.syntax.document import Document

MAX_CLIMB = 12
"""How far up a tree any search goes. It keeps an endless sentence linear in time."""

_RELATIVE_PRONOUNS = frozenset({"WP", "WDT"})
_BEFORE_NOUN = frozenset({"DT", "PRP$", "CD", "JJ", "JJR", "JJS"})
_SHARES_SUBJECT = frozenset({"conj", "advcl", "parataxis", "ccomp", "xcomp"})
_DESCRIBES_HEAD = frozenset({"acl", "acl:relcl", "amod"})


class Tree:
    """A document's arcs, indexed from head to dependent."""

    __slots__ = ("child", "children", "heads", "relations", "tags")

    def __init__(self, document: Document) -> None:
        self.heads = heads = document.heads
        self.relations = document.relations
        self.tags = document.tags
        self.child = dict(zip(zip(heads, self.relations), range(len(heads))))  # noqa: B905
        """The last dependent of each head and relation."""
        self.children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
        """Each token's dependents in order. The roots come last, so that -1 finds them."""
        for token, head in enumerate(heads):
            self.children[head].append(token)

    def own_subject(self, token: int) -> int | None:
        """Return the subject that hangs on `token` itself."""
        subject = self.child.get((token, "nsubj"))
        return self.child.get((token, "nsubj:pass")) if subject is None else subject

    def subject(self, token: int) -> int | None:
        """Return what `token` is said of, looking through shared subjects and relative clauses."""
        for _ in range(MAX_CLIMB):
            head, relation = self.heads[token], self.relations[token]
            subject = self.own_subject(token)
            if subject is not None:
                stands_in = relation == "acl:relcl" and self.tags[subject] in _RELATIVE_PRONOUNS
                return head if stands_in else subject
            if relation in _DESCRIBES_HEAD:
                return head
            if relation not in _SHARES_SUBJECT:
                return None
            if relation == "xcomp":
                # "He made me cry": the object of the first verb is the subject of the second.
                for controller in ("obj", "iobj"):
                    if (head, controller) in self.child:
                        return self.child[head, controller]
            token = head
        return None

    def object(self, verb: int) -> int | None:
        """Return the direct object, which for "the vase that I broke" is the vase."""
        found = self.child.get((verb, "obj"))
        if found is None:
            found = self.child.get((verb, "iobj"))
        if self.relations[verb] != "acl:relcl":
            return found
        if found is not None:
            return self.heads[verb] if self.tags[found] in _RELATIVE_PRONOUNS else found
        subject = self.child.get((verb, "nsubj"))
        if subject is None or self.tags[subject] in _RELATIVE_PRONOUNS:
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
        return found

    def is_passive(self, verb: int) -> bool:
        """Tell "was hit", "a man hit by a car" and "was chased and hit" from "has hit"."""
        child = self.child
        if (verb, "aux:pass") in child or (verb, "nsubj:pass") in child:
            return True
        if self.tags[verb] not in ("VBN", "JJ"):
            return (verb, "obl:agent") in child
        if (verb, "cop") in child:
            return True
        if (verb, "aux") in child or (verb, "obj") in child or (verb, "iobj") in child:
            return False
        head = self.heads[verb]
        return (
            self.relations[verb] != "conj"
            or (head, "aux") not in child
            or ((head, "aux:pass") in child)
        )

    def arguments(self, verb: int) -> tuple[int | None, int | None]:
        """Return the subject and object that `verb` would have in the active voice."""
        if self.is_passive(verb):
            kept = self.child.get((verb, "obj"))  # "I was given a prize"
            return self.child.get((verb, "obl:agent")), self.subject(verb) if kept is None else kept
        return self.subject(verb), self.object(verb)
