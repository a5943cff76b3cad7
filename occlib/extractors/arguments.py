"""A verb's subject and object. Where the tree gives no subject, word order has a say."""

from occlib.extractors.passage import Passage
from occlib.extractors.reference import introduced, is_person
from occlib.extractors.tree import AUXILIARIES, DESCRIBES_HEAD, FINITE, MAX_CLIMB, RELATIVE_PRONOUNS

_SHARES_SUBJECT = frozenset({"conj", "advcl", "parataxis", "ccomp", "xcomp"})


def subject_of(passage: Passage, token: int) -> int | None:
    """Return what `token` is said of, looking through shared subjects and relative clauses."""
    tree, start = passage.tree, token
    for _ in range(MAX_CLIMB):
        head, relation = tree.heads[token], tree.relations[token]
        subject = tree.own_subject(token)
        if subject is not None:
            if relation != "acl:relcl" or tree.tags[subject] not in RELATIVE_PRONOUNS:
                return subject
            # "I was the one who left it open."
            cleft = tree.own_subject(head) if (head, "cop") in tree.child else None
            return head if cleft is None or is_person(passage, head) else cleft
        if relation == "amod":
            return head
        if (subject := _noun_before(passage, token)) is not None:
            return subject
        if relation in DESCRIBES_HEAD:
            return head
        if relation not in _SHARES_SUBJECT:
            break
        if relation == "xcomp":
            # "He made me cry": the object of the first verb is the subject of the second.
            for controller in ("obj", "iobj"):
                if (head, controller) in tree.child:
                    return tree.child[head, controller]
        token = head
    return _subject_before(passage, start) if tree.tags[token] in FINITE else None


def object_of(passage: Passage, verb: int) -> int | None:
    """Return the object that `verb` would have in the active voice."""
    tree = passage.tree
    if not tree.is_passive(verb):
        return tree.object(verb)
    kept = tree.child.get((verb, "obj"))  # "I was given a prize"
    return subject_of(passage, verb) if kept is None else kept


def doer_of(passage: Passage, verb: int) -> int | None:
    """Return whom a passive verb is done by."""
    doer = passage.tree.child.get((verb, "obl:agent"))
    if doer is not None:
        return doer
    by = introduced(passage, verb, "agent")
    return by[0] if by and is_person(passage, by[0]) else None


def _subject_before(passage: Passage, token: int) -> int | None:
    """Return the last subject before `token` in its sentence, or else the last person."""
    tree, person = passage.tree, None
    for earlier in range(token - 1, max(token - 2 * MAX_CLIMB, -1), -1):
        if tree.tags[earlier] == "." and tree.heads[earlier] < earlier < token - 2:
            break
        if tree.relations[earlier] in ("nsubj", "nsubj:pass"):
            return earlier
        if person is None and tree.tags[earlier][0] == "N" and is_person(passage, earlier):
            person = earlier
    return person


def _noun_before(passage: Passage, verb: int) -> int | None:
    """Return the neighbour in "saw my neighbour hitting it", which is often hung on "saw"."""
    tree, tags = passage.tree, passage.tree.tags
    noun, finite = verb - 1, tags[verb] in FINITE
    while noun > max(verb - 4, 0) and (tags[noun] == "RB" or tree.relations[noun] in AUXILIARIES):
        finite |= tags[noun] in FINITE
        noun -= 1
    if noun < 0 or (tags[noun][0] != "N" and tags[noun] != "PRP"):
        return None
    if noun == verb - 1 and tags[verb][0] != "V" and tree.relations[noun] != "compound":
        return None
    if finite and tags[noun] == "PRP" and tree.relations[noun] == "obj":
        return None  # "The man who hit me ran off."
    if tree.relations[noun] == "nmod" and finite:
        return tree.heads[noun]
    return noun if finite or is_person(passage, noun) else None
