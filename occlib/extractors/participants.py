"""Who acts, on what, and whom it befalls."""

from collections.abc import Mapping
from functools import cache

from occlib.extractors.arguments import doer_of, subject_of
from occlib.extractors.base import Extractor
from occlib.extractors.passage import Event, Finding, Passage
from occlib.extractors.phrases import REFLEXIVE, slot_of
from occlib.extractors.reference import (
    IMPERSONAL,
    OTHER,
    SELF,
    introduced,
    owner_of,
    owner_phrase,
    referent,
)
from occlib.extractors.tree import MAX_CLIMB
from occlib.lexicon.entries import Features, WordClass, features_of

_PARTIES = {"party": (SELF, OTHER, IMPERSONAL)}
_WRITER = Finding(features_of({"party": SELF}), note="the writer, implied")
_SOMEONE = Finding(features_of({"party": OTHER}), note="not named")
_NAMED = features_of({"party": OTHER})
_UNKNOWN = features_of({})
_OWNERS = 3
"""How many steps lead to an owner: "the back of my car" takes two."""
_CORE = frozenset({"obj", "nsubj", "nsubj:pass", "obl"})

_Cast = tuple[Finding | None, Finding | None, Finding | None]
"""The one who acts, the thing acted on, and the one whom it is done to."""


class Participants(Extractor):
    """Fills `agent`, `theme` and `affected`, `source` for whoever wishes or says the event,
    `lead` for the text's first subject who is a person, and `character` for any word that
    `implies` one.
    """

    roles = dict.fromkeys(("agent", "theme", "affected", "source", "lead"), _PARTIES) | {
        "character": {}
    }
    reads = {
        "affects": ("subject", "object", "either", "writer", "victim"),
        "carries": ("does", "befalls"),
        "introduces": ("recipient", "owner", "agent"),
        "party": (),
        "closeness": (),
        "implies": ("writer", "character"),
        "mine": (),
        "partitive": ("yes",),
        "refers": ("person", "thing"),
    }
    after = ("cues",)

    def extract(self, passage: Passage) -> None:
        if passage.events:
            scene = _Scene(passage, self.lexicon.classes)
            for event in passage.events:
                scene.cast(event)
            if lead := scene.lead():
                passage.roles["lead"] = lead
            for token in passage.tokens_with("implies")[:1]:
                entry = passage.meanings[token]["implies"]
                passage.roles["character"] = passage.finding(token, entry)


class _Scene:
    def __init__(self, passage: Passage, classes: Mapping[str, WordClass]) -> None:
        self.passage = passage
        self.classes = classes
        self.tree = passage.tree
        self.mentions: dict[int, Finding] = {}

    def lead(self) -> Finding | None:
        for token, relation in enumerate(self.tree.relations):
            if relation in ("nsubj", "nsubj:pass") and _is_someone(found := self.mention(token)):
                return found
        return None

    def cast(self, event: Event) -> None:
        roles, head = event.roles, event.head
        cue = roles["cue"]
        affects = cue.features.get("affects", "subject")
        victim = affects == "victim"
        affects = "subject" if victim else affects
        pos = cue.entry.pos if cue.entry else "verb"
        phrase = self.passage.phrases.get(head)
        if pos == "verb" and self.tree.relations[head] != "compound":
            agent, theme, affected = self.of_verb(head, affects)
        elif pos == "noun" or (self.tree.tags[head][0] == "N" and not phrase):
            agent, theme, affected = self.of_noun(head, affects)
        else:
            agent, theme, affected = self.of_modifier(head, affects)
            if phrase and affects == "object":
                affected = self.holder(phrase.target) or self.holder(phrase.complement) or affected
        if affects == "writer":
            affected = _WRITER
        if victim:
            agent = _SOMEONE
        if agent:
            roles["agent"] = agent
        if theme:
            roles["theme"] = theme
        if affected:
            roles["affected"] = affected
        frame = roles.get("frame")
        if frame and frame.entry and frame.entry.pos != "word":
            source = subject_of(self.passage, frame.first)
            roles["source"] = _WRITER if source is None else self.mention(source)

    def of_verb(self, verb: int, affects: str) -> _Cast:
        tree, phrase = self.tree, self.passage.phrases.get(verb)
        subject = subject_of(self.passage, verb)
        passive = tree.is_passive(verb)
        object_ = tree.child.get((verb, "obj")) if passive else tree.object(verb)
        if object_ is None and not passive and affects == "object":
            object_ = tree.noun_after(max(phrase.tokens) if phrase else verb)
        if phrase:
            if object_ in phrase.tokens:
                object_ = tree.child.get((object_, "nmod:poss")) if affects == "object" else None
            if phrase.complement is not None and object_ is None:
                object_ = phrase.complement
            if phrase.target is not None:
                object_ = phrase.target
            # In "be in trouble" and "get caught" the participle is the entry's own.
            passive = passive and phrase.tokens[0] == verb
        holder = self.implied(verb) if subject is None else self.holder(subject)
        if passive:
            by = doer_of(self.passage, verb)
            theme = subject if object_ is None else object_
            return (
                self.mention(by) if by is not None else _SOMEONE if affects == "object" else None,
                None if theme is None else self.mention(theme),
                holder or self.recipient(verb),
            )
        agent = self.implied(verb) if subject is None else self.mention(subject)
        if object_ is None:
            if affects == "object":
                return agent, None, self.recipient(verb)
            if affects == "either":
                return None, agent, holder  # "The vase broke" has no agent, but "I fell" has.
            return agent, None, self.writer_among(self.recipient(verb)) or holder
        receiver = tree.child.get((verb, "iobj"))
        affected = self.holder(object_ if receiver is None else receiver) or self.recipient(verb)
        if affects == "subject":
            # "He lost my key" and "she bought me a ring" befall me.
            mine = object_ != receiver and not _is_someone(self.mention(object_))
            affected = (mine and self.writer_among(affected)) or holder or affected
        elif self.writer_among(agent) and self.writer_among(affected):
            agent = self.other_than_writer(verb, object_) or agent
        return agent, self.mention(object_), affected

    def writer_among(self, found: Finding | None) -> Finding | None:
        return found if found and found.features.get("party") == SELF else None

    def other_than_writer(self, verb: int, object_: int) -> Finding | None:
        """Return who hits in "I left when he lied and hit me", which is not "hit myself"."""
        tree = self.tree
        if tree.own_subject(verb) is not None or slot_of(self.passage, object_) == REFLEXIVE:
            return None
        for token in range(verb - 1, max(verb - 2 * MAX_CLIMB, -1), -1):
            if tree.relations[token] == "nsubj":
                found = self.mention(token)
                return None if self.writer_among(found) else found
        return _SOMEONE if tree.tags[object_] == "PRP" else None

    def of_noun(self, noun: int, affects: str) -> _Cast:
        tree = self.tree
        if tree.relations[noun] in ("compound", "conj") and not tree.children[noun][1:]:
            noun = tree.heads[noun]
        owner = tree.child.get((noun, "nmod:poss"))
        if owner is None:
            owner = tree.own_subject(noun)  # "He is a liar"
        of = owner_phrase(self.passage, noun)
        theme = None if of is None else self.mention(of)
        doer, bearer = self.carriers(noun)
        if affects == "object":
            by = introduced(self.passage, noun, "agent")
            agent = self.mention(by[0]) if by else doer if owner is None else self.mention(owner)
            return agent, theme, self.recipient(noun) or self.holder(of) or bearer
        holder = self.holder(owner) or self.holder(of) or bearer or doer
        return doer or holder, theme, holder

    def carriers(self, noun: int) -> tuple[Finding | None, Finding | None]:
        """Return who does and who bears an event noun, by the verb that it hangs on."""
        tree = self.tree
        relation, verb = tree.relations[noun], tree.heads[noun]
        if relation not in _CORE:
            return None, None
        carries = self.passage.meanings[verb].value("carries")
        if relation == "nsubj":
            return None, self.holder(tree.object(verb))
        if relation == "nsubj:pass":
            return None, self.recipient(verb)
        subject = subject_of(self.passage, verb)
        holder = self.implied(verb) if subject is None else self.holder(subject)
        if tree.is_passive(verb) or carries == "befalls":
            return None, holder
        if carries == "does":
            return holder, self.holder(tree.child.get((verb, "iobj"))) or self.recipient(verb)
        return None, (self.holder(tree.object(verb)) if relation == "obl" else None) or holder

    def of_modifier(self, word: int, affects: str) -> _Cast:
        """Cast an adjective, adverb or set phrase from what it describes."""
        tree = self.tree
        head, relation = tree.heads[word], tree.relations[word]
        if relation == "nmod" and tree.relations[head] in _CORE and word in self.passage.phrases:
            head, relation = tree.heads[head], "obl"  # "emptied the account behind my back"
        if relation.startswith(("advmod", "obl", "discourse")) and tree.own_subject(word) is None:
            if tree.tags[head][0] == "V":
                return self.of_verb(head, affects)
            word = head
        subject = subject_of(self.passage, word)
        if subject is None:
            if tree.tags[word][0] == "N":
                return self.of_noun(word, affects)
            agent = self.implied(word)
            return agent, None, self.recipient(word) if affects == "object" else agent
        theme = self.mention(subject)
        if relation == "amod" and not _is_someone(theme):
            agent, _, affected = self.of_noun(subject, affects)
            return agent, theme, affected
        if affects == "object":
            return self.holder(subject) or theme, None, self.recipient(word)
        return theme, theme, self.holder(subject)

    def implied(self, verb: int) -> Finding | None:
        """A clause with no subject is the writer's own: "Failed my exam"."""
        return None if self.tree.relations[verb] in ("nmod", "compound") else _WRITER

    def recipient(self, head: int) -> Finding | None:
        for token in introduced(self.passage, head, "recipient"):
            if holder := self.holder(token):
                return holder
        return None

    def holder(self, token: int | None) -> Finding | None:
        """Return the person that `token` is or belongs to."""
        if token is None:
            return None
        found = self.mention(token)
        if _is_someone(found):
            return found
        owned = found
        for _ in range(_OWNERS):
            token = owner_of(self.passage, referent(self.passage, token))
            if token is None:
                break
            if _is_someone(found := self.mention(token)):
                if owned.note:  # A pronoun stands for it, and may be far from its owner.
                    return found
                span = min(found.first, owned.first), max(found.last, owned.last)
                return Finding(found.features, *span, found.entry, found.note)
        return None

    def mention(self, token: int) -> Finding:
        found = self.mentions.get(token)
        if found is None:
            found = self.mentions[token] = self.describe(token)
        return found

    def describe(self, token: int) -> Finding:
        passage, tree = self.passage, self.tree
        partner = tree.child.get((token, "conj"))
        if partner is not None and passage.meanings[partner].value("party") == SELF:
            token = partner  # "my friend and I"
        named = referent(passage, token)
        meaning = passage.meanings[named]
        entry = meaning.get("party") or meaning.get("value") or next(iter(meaning.entries), None)
        if entry:
            features = entry.features
        else:
            features = _NAMED if tree.tags[named] in ("NNP", "WP") else _UNKNOWN
        owner = tree.child.get((named, "nmod:poss"))
        if owner is not None and "mine" in features:
            kin = self.classes.get(features["mine"])
            if kin and passage.meanings[owner].value("party") == SELF:
                features = kin.features
        elif owner is not None and "closeness" in features:
            stranger = passage.meanings[referent(passage, owner)].value("party") in (OTHER, None)
            features = _as_stranger(features) if stranger else features
        if named < token:
            document = passage.document
            note = f"refers to “{document.text[document.starts[named] : document.ends[named]]}”"
            return Finding(features, token, token, entry, note)
        first = passage.phrases[named].tokens[0] if named in passage.phrases else named
        return Finding(features, min(token, first, named if owner is None else owner), named, entry)


def _is_someone(finding: Finding) -> bool:
    return finding.features.get("party", IMPERSONAL) != IMPERSONAL


@cache
def _as_stranger(features: Features) -> Features:
    """A stranger's mother is not one of the writer's own."""
    kept = {name: value for name, value in features.items() if name != "closeness"}
    return features_of(kept | {"party": OTHER})
