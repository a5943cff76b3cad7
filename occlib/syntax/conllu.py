"""Read and write CoNLL-U, so that another parser's trees can stand in for ours."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import TYPE_CHECKING

from occlib.errors import InputError
from occlib.syntax.document import Document
from occlib.syntax.lemmas import lemma
from occlib.syntax.spelling import regular_words
from occlib.syntax.tagsets import PENN_TAGS, penn_tag, universal_tag

if TYPE_CHECKING:
    from nltk import DependencyGraph

_COLUMNS = 10
_NUMBER = re.compile(r"[0-9]{1,9}")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"[0-9]+\.[0-9]+")
_NEW_DOCUMENT = re.compile(r"#\s*newdoc\b", re.IGNORECASE)
_TEXT = re.compile(r"#\s*text\s*=(.*)", re.IGNORECASE)
# The names that version 1 of Universal Dependencies gave to relations that we read.
_RENAMED = {"dobj": "obj", "nsubjpass": "nsubj:pass", "auxpass": "aux:pass", "neg": "advmod"}


@dataclass(slots=True)
class _Word:
    line: int
    form: str
    lemma: str
    tag: str
    head: int
    relation: str


@dataclass(slots=True)
class _Written:
    """A token as the text has it, which may hold several words: `don't`."""

    form: str
    size: int
    space_after: str


@dataclass(slots=True)
class _Sentence:
    opens_document: bool = False
    text: str | None = None
    words: list[_Word] = field(default_factory=list)
    written: list[_Written] = field(default_factory=list)
    covered: int = 0
    """How many words the tokens in `written` hold."""


def read_conllu(text: str) -> list[Document]:
    """Return a document for each `# newdoc`, or for each sentence when there is none."""
    sentences = list(_sentences(text))
    marked = any(sentence.opens_document for sentence in sentences)
    groups: list[list[_Sentence]] = []
    for sentence in sentences:
        if sentence.opens_document or not marked or not groups:
            groups.append([])
        if sentence.words:
            groups[-1].append(sentence)
    return [_document(group) for group in groups]


def _error(line: int, message: str) -> InputError:
    return InputError(f"line {line} of the CoNLL-U: {message}")


def _sentences(text: str) -> Iterator[_Sentence]:
    sentence = _Sentence()
    lines = re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff"))
    for number, line in enumerate([*lines, ""], 1):
        line = line.strip()
        opens_document = _NEW_DOCUMENT.match(line)
        if (sentence.written and (not line or opens_document)) or (
            sentence.opens_document and (opens_document or number > len(lines))
        ):
            _check_tree(sentence, number - 1)
            yield sentence
            sentence = _Sentence()
        if opens_document:
            sentence.opens_document = True
        elif given := _TEXT.match(line):
            sentence.text = given[1].strip()
        elif line and not line.startswith("#"):
            _read_row(sentence, line, number)


def _read_row(sentence: _Sentence, line: str, number: int) -> None:
    cells = [cell.strip() for cell in line.split("\t")] if "\t" in line else line.split()
    if len(cells) != _COLUMNS:
        raise _error(number, f"expected {_COLUMNS} columns parted by tabs, not {len(cells)}")
    if "" in cells:
        raise _error(number, f"column {cells.index('') + 1} is empty: write `_` for no value")
    name, form, base, upos, xpos, features, head, relation, _, notes = cells
    if _EMPTY_NODE.fullmatch(name):
        return
    expected = len(sentence.words) + 1
    span = _RANGE.fullmatch(name)
    if span and sentence.covered + 1 == expected == int(span[1]) < int(span[2]):
        sentence.written.append(_Written(form, int(span[2]) - expected + 1, _space_after(notes)))
        sentence.covered = int(span[2])
        return
    if name != str(expected):
        hint = " (a blank line ends a sentence)" if name == "1" else ""
        raise _error(number, f"expected word {expected}, not {name[:20]!r}{hint}")
    if not _NUMBER.fullmatch(head):
        raise _error(number, f"the head must be a word's number, or 0, not {head[:20]!r}")
    if relation == "_":
        raise _error(number, "the word has no relation to its head")
    tag = xpos.upper() if xpos.upper() in PENN_TAGS else penn_tag(form, upos.upper(), features)
    if tag is None:
        raise _error(number, "the word has neither a Penn Treebank tag nor a universal one")
    relation = _RENAMED.get(relation.lower(), relation.lower())
    sentence.words.append(_Word(number, form, base, tag, int(head), relation))
    if sentence.covered < expected:
        sentence.written.append(_Written(form, 1, _space_after(notes)))
        sentence.covered = expected


def _space_after(notes: str) -> str:
    return "" if "spaceafter=no" in notes.lower().split("|") else " "


def _check_tree(sentence: _Sentence, last_line: int) -> None:
    words = sentence.words
    if sentence.covered > len(words):
        raise _error(last_line, f"the sentence ends before word {sentence.covered} of its range")
    for word in words:
        if word.head > len(words):
            raise _error(word.line, f"the head is {word.head}, but the last word is {len(words)}")
    roots = [word for word in words if word.head == 0]
    if len(roots) > 1:
        raise _error(roots[1].line, "a second word has the head 0, but a sentence has one root")
    rooted = {0}
    for place in range(1, len(words) + 1):
        path = set()
        while place not in rooted:
            if place in path:
                raise _error(words[place - 1].line, f"the heads of word {place} form a cycle")
            path.add(place)
            place = words[place - 1].head
        rooted |= path


def _document(sentences: list[_Sentence]) -> Document:
    document = Document("", [], [], [], [], [], [], [], [])
    texts: list[str] = []
    offset = 0
    for sentence in sentences:
        first = len(document.words)
        document.sentences.append(first)
        text = _text(sentence)
        for start, end in _spans(sentence, text):
            document.starts.append(offset + start)
            document.ends.append(offset + end)
        spellings = regular_words([word.form for word in sentence.words])
        for word, spelling in zip(sentence.words, spellings, strict=True):
            document.words.append(spelling)
            document.lemmas.append(_lemma(word, spelling))
            document.tags.append(word.tag)
            document.heads.append(first + word.head - 1 if word.head else -1)
            document.relations.append(word.relation if word.head else "root")
        texts += text, sentence.written[-1].space_after
        offset += len(text) + len(texts[-1])
    document.text = "".join(texts[:-1])
    return document


def _lemma(word: _Word, spelling: str) -> str:
    """Return the given lemma of a verb or noun. Elsewhere treebanks differ: is "me" "I"?"""
    if word.lemma != "_" and word.tag.startswith(("VB", "NN")):
        return word.lemma.lower()
    return lemma(spelling, word.tag)


def _text(sentence: _Sentence) -> str:
    """Return the `# text` of a sentence if it holds just the tokens, or else join them."""
    letters = "".join(token.form for token in sentence.written)
    if sentence.text and "".join(sentence.text.split()) == letters:
        return sentence.text
    return "".join(token.form + token.space_after for token in sentence.written).rstrip()


def _spans(sentence: _Sentence, text: str) -> Iterator[tuple[int, int]]:
    end = place = 0
    for token in sentence.written:
        start = end = text.find(token.form, end)
        forms = [word.form for word in sentence.words[place : place + token.size]]
        if "".join(forms) == token.form:
            for form in forms:
                yield end, (end := end + len(form))
        else:
            end += len(token.form)
            yield from [(start, end)] * token.size
        place += token.size


def write_conllu(document: Document) -> str:
    """Return a document as CoNLL-U. A run of white space in its text becomes one space."""
    lines = ["# newdoc"]
    for first, stop in document.sentence_spans():
        text = document.text[document.starts[first] : document.ends[stop - 1]]
        lines += f"# text = {' '.join(text.split())}", *_rows(document, first, stop), ""
    return "\n".join(lines) + "\n"


def _rows(document: Document, first: int, stop: int) -> Iterator[str]:
    starts, ends = document.starts, document.ends
    for _, group in groupby(range(first, stop), starts.__getitem__):
        places = list(group)
        last = places[-1]
        form = document.text[starts[last] : ends[last]]
        touches = last + 1 < len(starts) and starts[last + 1] == ends[last]
        notes = "SpaceAfter=No" if touches else "_"
        if len(places) > 1:
            yield "\t".join([f"{places[0] - first + 1}-{last - first + 1}", form, *"_" * 7, notes])
        for place in places:
            tag, relation = document.tags[place], document.relations[place]
            cells = (
                place - first + 1,
                document.words[place] if len(places) > 1 else form,
                document.lemmas[place],
                universal_tag(tag, relation),
                tag,
                "_",
                max(document.heads[place] - first + 1, 0),
                relation,
                "_",
                "_" if len(places) > 1 else notes,
            )
            yield "\t".join(map(str, cells))


def dependency_graphs(document: Document) -> list["DependencyGraph"]:
    """Return each sentence as an NLTK graph."""
    from nltk import DependencyGraph

    return [
        DependencyGraph(
            [row for row in _rows(document, first, stop) if not _RANGE.match(row)],
            cell_separator="\t",
            top_relation_label="root",
        )
        for first, stop in document.sentence_spans()
    ]
