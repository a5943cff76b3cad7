"""Find where sentences start."""

import re

from occlib.syntax.tokens import FACE, TITLES, Tokens

LONG_SENTENCE = 150
"""After this many tokens, a comma or a semicolon ends a sentence."""
MAX_SENTENCE = 250
_SHORT_LINE = 40

_STOP = re.compile(r"[.!?。]")
_LINE_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_CLOSERS = frozenset("\"')]}")
_BULLETS = frozenset(["-", "--", "*", "•", "·"])
# A line that ends in one of these was wrapped.
_UNFINISHED = frozenset(
    """
    , a an the my our your their and or but of to in at for with from by that when because if as
    is was were
    """.split()
)
# Words that have a capital only at the start of a sentence.
_STARTERS = frozenset(
    """
    a after an and as at but he her his how however if in it my now on our she so that the their
    then there these they this we what when why you
    """.split()
)


def sentence_starts(text: str, tokens: Tokens) -> list[int]:
    """Return the number of each sentence's first token."""
    words = tokens.words
    if not words:
        return []
    stop = _STOP.search(text, 0, tokens.starts[-1])
    if not stop and len(words) <= LONG_SENTENCE and text.isprintable():
        return [0]
    breaks = set() if text.isprintable() else _after_lines(text, tokens)
    after = 0
    for place, word in enumerate(words):
        if word[-1] in ".!?。" and place >= after:
            after = _past_closers(tokens, place + 1)
            if after < len(words) and _ends_sentence(tokens, place, after, breaks):
                breaks.add(after)
    firsts = [0]
    for end in [*sorted(breaks), len(words)]:
        while cut := _cut(words, firsts[-1], end):
            firsts.append(cut)
        firsts.append(end)
    return firsts[:-1]


def _past_closers(tokens: Tokens, place: int) -> int:
    """Step over the quotes, brackets, further stops and faces that belong to what went before."""
    while place < len(tokens.words):
        word = tokens.words[place]
        touches = tokens.starts[place] == tokens.ends[place - 1]
        if not ((touches and word in _CLOSERS) or word[0] in ".!?" or FACE.fullmatch(word)):
            break
        place += 1
    return place


def _ends_sentence(tokens: Tokens, stop: int, after: int, breaks: set[int]) -> bool:
    word, following = tokens.words[stop], tokens.forms[after]
    capital = following[0].isupper()
    if following in (",", ";", ":"):
        return False
    if word[0].isalpha():
        return capital and word[:-1] not in TITLES and tokens.words[after] in _STARTERS
    if word.startswith(".."):
        return capital and following != "I"
    if word == ".":
        numbers_an_item = tokens.words[stop - 1].isdigit() and (stop == 1 or stop - 1 in breaks)
        return not numbers_an_item
    # "Help!" he cried.
    return capital or tokens.words[after - 1] not in _CLOSERS


def _after_lines(text: str, tokens: Tokens) -> set[int]:
    """Return the tokens that follow a blank line, or a line break that is not mere wrapping."""
    breaks = set()
    line_start = tokens.starts[0]
    for place in range(1, len(tokens.words)):
        end, start = tokens.ends[place - 1], tokens.starts[place]
        if lines := len(_LINE_BREAK.findall(text, end, start)):
            form = tokens.forms[place]
            fresh = form in _BULLETS or (form[0].isupper() and form != "I")
            short = end - line_start < _SHORT_LINE
            if lines > 1 or (tokens.words[place - 1] not in _UNFINISHED and (fresh or short)):
                breaks.add(place)
            line_start = start
    return breaks


def _cut(words: list[str], first: int, end: int) -> int | None:
    """Return where to end a sentence that runs on, so that no tree is unmanageably deep."""
    for place in range(first + LONG_SENTENCE, end):
        if words[place - 1] in (",", ";") or place - first == MAX_SENTENCE:
            return place
    return None
