"""The features of each pass. One joins up to four of `node.column` and the kernel's facts.

Tagger: `w` is the word, `p1` to `p3` come before it, `n1` to `n3` after; `verb` is the last verb.
Parser: `s0` to `s2` are on the stack, `b0` to `b3` ahead; `l` and `r` add an outermost child,
`p` and `n` a neighbour; `verb` is the next verb.
Labeller: `d` is the word, `h` its head, `g` the head's head, `sib` and `next` its siblings.
"""

import numpy as np

from occlib.syntax import kernel
from occlib.syntax.kernel import Array

_TAGGER = """
none, w.word, w.shape, w.case, w.pre1, w.pre3, w.suf1, w.suf2, w.suf3, w.suf4
w.usual, w.kinds, w.sense, w.usual w.case, w.kinds w.case, w.word w.case, w.kinds w.suf2
w.usual w.kinds, w.suf2 w.case
p1.tag, p1.tag p2.tag, p1.tag p2.tag p3.tag, p1.word, p2.word, p1.suf3, p1.tag w.word
p1.tag w.usual, p1.tag w.kinds, p1.tag w.suf2, p1.word w.word, p1.word w.usual, p2.word p1.tag
p1.tag p2.tag w.usual, p1.sense w.usual, p1.tag w.frames n1.usual
n1.word, n2.word, n1.suf3, n1.usual, n1.kinds, n1.word w.word, w.word n1.usual, w.usual n1.word
w.usual n1.usual, w.kinds n1.kinds, n1.usual n2.usual, w.word n1.usual n2.usual
p1.tag w.usual n1.usual, p1.tag n1.usual, w.usual n1.usual n2.usual n3.usual
w.case p1.case n1.case, w.case n1.case n1.usual
verb.word w.usual, verb.tag w.usual p1.tag, verb.word w.word, p1.verbs w.kinds w.suf1 p1.tag
w.verbal w.later p1.tag p1.verbs, w.verbal w.later p1.tag n1.usual, w.verbal w.later verb.tag p1.pos
w.verbal n1.verbal w.case p1.verbs, w.verbal p1.tag n1.word, w.verbal p1.sense w.frames
w.verbal p1.tag p2.tag n1.kinds, w.verbal p1.pos n1.sense p1.verbs, w.usual w.later p1.pos
w.word p1.tag n1.verbal w.later
"""

_PARSER = """
none, s0.word, s0.tag, s0.word s0.tag, s1.word s1.tag, s1.tag, s2.tag, b0.word, b0.tag
b0.word b0.tag, b1.word, b1.tag, b2.word
s0.word b0.word, s0.word s0.tag b0.tag, s0.tag b0.word b0.tag, s0.tag b0.tag
s0.word s1.word, s0.word s0.tag s1.tag, s0.tag s1.word s1.tag, s0.tag s1.tag
b0.tag b1.tag, b0.word b1.word, b0.word b1.tag s0.pos, b0.tag b1.word s0.pos, b0.tag b1.tag b2.tag
s0.tag b0.tag b1.tag, s1.tag s0.tag b0.tag, s2.tag s1.tag s0.tag, s1.tag s0.word b0.tag
s1.pos s0.pos b0.word, s1.word s0.pos b0.pos
s0.pos b0.tag b1.tag b2.tag, b0.pos b1.pos b2.pos b3.pos, s1.pos s0.pos b0.pos b1.pos
s2.pos s1.pos s0.pos b0.pos
s0.tag s0l.tag b0.tag, s0.tag s0r.tag b0.tag, s0.tag b0.tag b0l.tag, s1.tag s0.tag s0l.tag
s1.tag s0.tag s0r.tag, s1.tag s1r.tag s0.tag, s1.tag s1l.tag s0.tag
s0.tag s0l.tag s0l2.tag, s0.tag s0r.tag s0r2.tag, b0.tag b0l.tag b0l2.tag, s1.tag s1r.tag s1r2.tag
s0l.word s0.pos, s0r.word s0.pos, b0l.word b0.pos s0.pos, s1r.word s0.pos
s0l.word s0.pos s1.tag, s0l.word s0.pos b0.tag, s0l.word s1.word, s0l.word s0.pos s1l.word s1.pos
s0.marker s1.stem, s0.marker s0.word s1.pos, s0.marker s1.sense s0.sense, s0.marker s1.pos s2.pos
s0.marker s2.stem, s0.marker s0.pos b0.pos b0.marker, s0.marker s1.marker s0.pos s1.pos
s0.stem b0.word b1.pos, s1.stem b0.word s0.pos
distance s0.tag b0.tag, distance s0.word, distance b0.word, gap s0.tag s1.tag, gap s1.word
gap s0l.word s1.pos
s0.tag s0.lefts, s0.tag s0.rights, s0.word s0.rights, s1.tag s1.rights s0.pos, b0.tag b0.lefts
s0.tag s0.leftset b0.pos, s0.tag s0.leftset s1.pos, s0.pos b0.tag b0.leftset
s0.pos s1.tag s1.leftset, s0.pos s1.pos s1.rightset, s0.tag s0.rightset b0.pos
s0.leftset s0.pos b0.leftset b0.pos, s0.leftset s0.pos s1.leftset s1.pos
s0.sense b0.sense, s0.sense s1.sense, s0.frames s0.pos b0.tag, s1.frames s1.pos s0.tag s0.marker
s1.frames s1.pos s0.pos b0.tag, s0.sense s0.pos b0.word, s0.sense b0.tag s1.pos
s0.usual s0.tag b0.usual b0.tag, s0.kinds s0.tag b0.pos, b0.kinds b0.tag s0.pos
s0.case b0.case s0.tag b0.tag, s0.case s1.case s0.tag s1.tag
s0p.tag s0.tag s0n.tag b0.tag, s0p.tag s0.tag s1.tag
commas s0.pos b0.pos s1.pos, verbs s0.tag b0.tag s1.pos, depth s0.tag b0.tag
depth s0.marker s0.pos verbs
rest verb.tag s0.pos b0.tag, verb.tag s0.tag b0.word s1.tag
s0.verbal s0.tag b0.verbal b0.tag, s0.tag b0.tag b0.later s1.pos, s0.tag s0.leftset b0.tag s1.tag
s1.stem s0.pos b0.tag, s0.sense s0.marker b0.tag b0.leftset
s0.rival s0.tag b0.tag, b0.rival b0.tag s0.tag, s1.rival s1.tag s0.tag, s0.rival s0.tag s1.pos
b1.rival b1.tag b0.tag s0.pos, s0l.word s0l2.tag s0.pos s1.tag, s0.marker s0.sense s1.frames s1.pos
b0.word b1.tag b2.tag s0.tag, s0l.tag s0.tag s1.tag s2.tag, s0.suf2 s1.suf2 s0l.tag
"""

_LABELLER = """
none, d.word, d.tag gap, h.word gap, h.tag gap, d.word h.tag gap, d.tag h.word gap
d.tag h.tag distance, d.word h.word, d.suf3 h.pos, d.sense d.marker h.pos gap, d.sense h.sense gap
d.tag h.tag g.tag gap, d.tag dl.tag h.pos gap, dl.word d.pos h.pos, dl.tag dl2.tag d.tag
d.tag dr.tag gap, d.marker d.pos h.tag, d.marker h.stem d.pos, d.marker d.word
d.leftset d.tag h.pos gap, d.rightset d.pos h.pos gap, h.leftset d.pos h.tag gap
h.rightset d.pos h.pos distance, h.frames d.tag d.marker gap, dp.tag d.tag dn.tag, dp.word d.pos
dn.word d.pos gap, dn.tag d.tag h.tag distance, sib.relation d.tag h.tag gap, sib.word d.pos h.tag
dl.relation dl2.relation d.pos h.pos, hl.relation h.relation d.pos gap, hr.tag d.tag h.pos gap
hp.word h.tag d.pos gap, d.case h.case d.tag h.tag, h.usual h.tag d.pos dn.word
d.pos gap next.tag next.marker, d.pos gap h.stem next.pos, d.sense gap h.frames next.pos
d.word gap next.pos h.frames, sib.relation sib.sense d.pos d.marker, d.tag d.marker gap h.rightset
d.rival d.tag h.pos gap, h.rival h.tag d.pos gap, dl.word d.word gap, d.word d.marker h.pos gap
"""


def _compile(written: str, nodes: tuple[str, ...]) -> Array:
    columns = (*kernel.WORD_COLUMNS, *kernel.FOUND_COLUMNS)
    places = {fact: place for place, fact in enumerate(kernel.FACTS)}
    for row, node in enumerate(nodes, 1):
        places |= {f"{node}.{name}": row * len(columns) + at for at, name in enumerate(columns)}
    features = [feature.split() for feature in written.strip().replace("\n", ",").split(",")]
    padded = [[*parts, *["none"] * (4 - len(parts))] for parts in features]
    return np.array([[places[part] for part in parts] for parts in padded], np.uint16)


TEMPLATES = (
    _compile(_TAGGER, kernel.TAG_NODES),
    _compile(_PARSER, kernel.MOVE_NODES),
    _compile(_LABELLER, kernel.LABEL_NODES),
)
