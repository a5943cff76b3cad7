"""Cut trees and join them."""

from collections.abc import Iterable
from dataclasses import replace

from occlib.syntax.train.treebank import Tree


def subtree(tree: Tree, top: int, dropped: Iterable[int] = ()) -> Tree:
    """Return the words at and under `top` as a sentence, less those at and under `dropped`."""
    cut = set(dropped)

    def is_kept(place: int) -> bool:
        while place not in cut and place not in (top, -1):
            place = tree[place].head
        return place == top

    numbers = {old: new for new, old in enumerate(filter(is_kept, range(len(tree))))}
    return [
        replace(tree[old], head=-1, relation="root")
        if old == top
        else replace(tree[old], head=numbers[tree[old].head])
        for old in numbers
    ]


def root_of(tree: Tree) -> int:
    return next(place for place, word in enumerate(tree) if word.head < 0)


def grafted(tree: Tree, place: int, phrase: Tree, head: int, relation: str) -> Tree:
    """Return `tree` with `phrase` put before the word at `place`, and hung from `head`."""

    def moved(old: int) -> int:
        return old + len(phrase) if old >= place else old

    added = [
        replace(word, head=moved(head), relation=relation)
        if word.head < 0
        else replace(word, head=word.head + place)
        for word in phrase
    ]
    kept = [replace(word, head=moved(word.head)) for word in tree]
    return kept[:place] + added + kept[place:]
