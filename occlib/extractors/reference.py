"""What a noun phrase stands for: the friend in "one of my friends", the noun behind a pronoun."""

from occlib.extractors.passage import Passage

SELF = "self"
OTHER = "other"
IMPERSONAL = "impersonal"

_LOOK_BACK = 60
_QUANTIFIERS = frozenset({"CD", "DT", "JJ", "JJS"})


def referent(passage: Passage, token: int) -> int:
    """Return the token that names what `token` refers to, which is usually itself."""
    meaning = passage.meanings[token]
    if "refers" in meaning.features:
        return _antecedent(passage, token, meaning.value("refers") == "person")
    tree = passage.tree
    if "partitive" in meaning.features or tree.tags[token] in _QUANTIFIERS:
        whole = owner_phrase(passage, token)
        if whole is not None:
            return whole
    return token


def is_person(passage: Passage, token: int) -> bool:
    """Tell whether the lexicon takes `token` for someone rather than something."""
    return passage.meanings[token].value("party") not in (None, IMPERSONAL)


def introduced(passage: Passage, head: int, role: str) -> list[int]:
    """Return the dependents of `head` whose preposition `introduces` the role."""
    tree, found = passage.tree, []
    for token in tree.children[head]:
        preposition = tree.child.get((token, "case"))
        if preposition is not None and passage.meanings[preposition].value("introduces") == role:
            found.append(token)
    return found


def owner_phrase(passage: Passage, noun: int) -> int | None:
    """Return the father in "the death of my father"."""
    if (noun, "nmod") not in passage.tree.child:
        return None
    owners = introduced(passage, noun, "owner")
    return owners[0] if owners else None


def owner_of(passage: Passage, noun: int) -> int | None:
    """Return the father in "my father's death" as well as in "the death of my father"."""
    owner = passage.tree.child.get((noun, "nmod:poss"))
    return owner_phrase(passage, noun) if owner is None else owner


def _antecedent(passage: Passage, pronoun: int, personal: bool) -> int:
    tree, meanings = passage.tree, passage.meanings
    # In "my friend hit him", he is not the friend.
    apart = tree.own_subject(tree.heads[pronoun]) if tree.relations[pronoun] == "obj" else None
    fallback = pronoun
    for token in range(pronoun - 1, max(pronoun - _LOOK_BACK, -1), -1):
        if tree.tags[token][0] != "N" or token == apart or tree.relations[token] == "compound":
            continue
        party = meanings[token].value("party")
        if personal:
            if party not in (None, IMPERSONAL, SELF):
                return token
        elif party in (None, IMPERSONAL) and "refers" not in meanings[token]:
            if "value" in meanings[token] or tree.relations[token] in ("obj", "nsubj"):
                return token
            fallback = token if fallback == pronoun else fallback
    return fallback
