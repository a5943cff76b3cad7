"""Split a text into words. Lexicon entries and texts go through the same code."""

import re
from dataclasses import dataclass

from occlib.syntax.lookalikes import LOOKALIKES, is_contraction
from occlib.syntax.markup import MARKUP, without_markup
from occlib.syntax.memo import Memo
from occlib.syntax.spelling import (
    INVISIBLE,
    SKIN_TONES,
    STRAIGHT,
    is_regular,
    split_contraction,
    with_case_of,
)

TITLES = frozenset(
    """
    mr mrs ms dr prof st mt sgt capt lt col gov sen rev messrs vs e.g i.e cf
    """.split()
)
"""Abbreviations that do not end a sentence."""
ABBREVIATIONS = TITLES | frozenset(
    """
    etc inc ltd co corp jr sr dept approx appt ave blvd rd ft lb lbs oz hr hrs yr yrs govt univ
    ph.d feb apr aug sep sept oct nov dec jan
    """.split()
)

_LETTER = rf"(?:[^\W_]|[\u0300-\u036f]|[{INVISIBLE}](?=[^\W_]))"
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_MODIFIERS = f"[\ufe0e\ufe0f{SKIN_TONES}\U000e0020-\U000e007f]*"
_FLAG_OR_KEY = r"[\U0001f1e6-\U0001f1ff]{2}|[\d\#*]\ufe0f?\u20e3"
_EMOJI = rf"{_FLAG_OR_KEY}|{_PICTURE}{_MODIFIERS}(?:\u200d{_PICTURE}{_MODIFIERS})*"
_EMOTICON = (
    r"(?:>?[:;=]'?-?(?:\)+|\(+|[\]\[/\\|*]|(?<![^\W_].)[dpos3])|</?3+|\^_*\^|-_+-|>[._]<|t_t|o_o)"
    r"(?![^\W_])"
)
_PREFIXES = "anti|co|counter|de|e|ex|inter|mid|mis|multi|neo|non|post|pre|pro|re|semi|sub|un|x"
# Every repeat that can fail after it is bounded, which keeps the time linear.
_TOKEN = re.compile(
    rf"""
    (?P<literal>
        (?:https?://|www\.)[^\s<>"]*[\w/]
      | \w[\w.+-]{{0,63}}@[\w-]{{1,63}}(?:\.[\w-]{{1,63}})+
      | \w[\w-]{{0,62}}(?:\.[\w-]{{1,63}}){{0,3}}\.(?:com|org|net|edu|gov|co\.uk)\b
        (?:/[^\s<>"]*[\w/])?
      | (?<!\w)@\w+
    )
    | {_EMOJI}
    | {_EMOTICON}
    | (?:{"|".join(map(re.escape, sorted(ABBREVIATIONS)))})\.(?!\.)
    | (?:[a-z]\.){{2,8}}(?![^\W_])|(?!i\.i)(?:[a-z]\.){{1,8}}[a-z](?![\w'])
    | (?<![^\s("])(?-i:[A-HJ-Z])\.$
    | (?:b/c|w/o|w/)(?![^\W_])
    | \d+(?:[.,:/]\d+)+
    | \d+(?=(?:[ap]m|k[gm]|[cm]m|mph|lbs?|mins?|hrs?|yrs?|years?|days?|hours?)\b)
    | '(?:s|m|d|re|ve|ll|em)$
    | [a-z]{{1,2}}&[a-z]\b
    | [a-z]{{1,8}}\*{{1,8}}[a-z]+ | (?<!\*)[a-z]\*{{2,}}
    | u-(?:turn|boat)s?\b
    | (?:(?:{_PREFIXES})-(?=[a-z]))?{_LETTER}+(?:'(?=[a-z]){_LETTER}+)*
    | [!?]+ | [.…]+ | (?P<mark>\S)(?:(?<=[-*=_~+\#<>,])(?P=mark)+)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
FACE = re.compile(f"{_EMOJI}|{_EMOTICON}", re.IGNORECASE)
"""An emoji or an emoticon."""
_SHIFTED_APOSTROPHE = re.compile(r'(?<=[a-z])"(?=(?:[stmd]|re|ve|ll)\b)', re.IGNORECASE)
_BLANK = re.compile(f"[{INVISIBLE}\x00-\x1f\x7f]+")


@dataclass(slots=True)
class Tokens:
    """The tokens of a text, as parallel lists."""

    starts: list[int]
    ends: list[int]
    words: list[str]
    forms: list[str]
    """The words in the letter case in which they were typed, which the tagger needs."""


Chunk = tuple[tuple[int, int, str, str], ...]
"""The start, end, word and form of each token in a run without white space."""


def _split_chunk(chunk: str) -> Chunk:
    """Do what `match_chunk` does, but through HTML, and sooner for a word with at most one mark."""
    if chunk.isascii() and chunk.isalpha() and is_regular(lower := chunk.lower()):
        if chunk == lower:
            return ((0, len(chunk), chunk, chunk),)
        return ((0, len(chunk), lower, with_case_of(chunk, lower)),)
    word, mark = chunk[:-1], chunk[-1]
    plain = len(word) > 1 and word.isascii() and word.isalpha()
    if plain and (mark in ',;:!?)"' or (mark == "." and word.lower() not in ABBREVIATIONS)):
        return *_CHUNKS[word], (len(word), len(chunk), mark, mark)
    if not MARKUP.search(chunk):
        return match_chunk(chunk)
    shown, places = without_markup(chunk)
    return tuple((places[a], places[b], word, form) for a, b, word, form in match_chunk(shown))


def match_chunk(chunk: str) -> Chunk:
    """Return the tokens of a run without white space."""
    tokens = []
    for match in _TOKEN.finditer(_SHIFTED_APOSTROPHE.sub("'", chunk.translate(STRAIGHT))):
        token, start = match[0], match.start()
        if _BLANK.fullmatch(token):
            continue
        parts = [(len(token), token.lower())] if match["literal"] else split_contraction(token)
        for length, word in parts:
            end = start + length
            if word:  # All that stands before "n't" may be invisible.
                tokens.append((start, end, word, with_case_of(chunk[start:end], word)))
            start = end
    return tuple(tokens)


_CHUNKS: Memo[Chunk] = Memo(_split_chunk)


def split_words(text: str) -> list[str]:
    """Return the words of `text`, lower case and regular: `Didn’t` gives `did`, `n't`.

    Each is read by itself, as a lexicon entry needs: `ill treat` does not start with `I'll`.
    """
    return [word for chunk in text.split() for _, _, word, _ in _CHUNKS[chunk]]


def tokenize(text: str) -> Tokens:
    """Return the words of `text` with their places in it."""
    starts, ends, words, forms = [], [], [], []
    offset, split = 0, _CHUNKS.__getitem__
    for chunk in text.split():
        offset = text.find(chunk, offset)
        for start, end, word, form in split(chunk):
            starts.append(offset + start)
            ends.append(offset + end)
            words.append(word)
            forms.append(form)
        offset += len(chunk)
    tokens = Tokens(starts, ends, words, forms)
    return tokens if LOOKALIKES.keys().isdisjoint(words) else _split_lookalikes(tokens)


def _split_lookalikes(tokens: Tokens) -> Tokens:
    starts, ends, words, forms = tokens.starts, tokens.ends, tokens.words, tokens.forms
    fused = {
        place
        for place, word in enumerate(words)
        if word in LOOKALIKES
        and ends[place] - starts[place] == len(word)  # As it was typed.
        and forms[place] != "ID"
        and is_contraction(words, place)
    }
    if not fused:
        return tokens
    rows = []
    for place, (start, end, word, form) in enumerate(zip(starts, ends, words, forms, strict=True)):
        if place in fused:
            cut = len(LOOKALIKES[word])
            rows.append((start, start + cut, word[:cut], form[:cut]))
            rows.append((start + cut, end, "'" + word[cut:], "'" + form[cut:]))
        else:
            rows.append((start, end, word, form))
    return Tokens(*map(list, zip(*rows, strict=True)))
