"""A pack's statistics over some texts, as text and as JSON."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict

from occlib.authoring.stats import Stats, UnknownWord, Usage
from occlib.engine.appraisal import Source
from occlib.engine.model import Row
from occlib.lexicon.entries import Entry
from occlib.render.columns import columns
from occlib.render.lines import Json, entry_json, entry_title, left_out_text, line_json, title
from occlib.render.places import place
from occlib.render.terminal import printable
from occlib.render.wording import counted, one_line, tallied

_Used = tuple[Source | Entry, Usage]


def stats_text(stats: Stats, top: int = 15) -> str:
    """Return the totals, then the first `top` of each ranking."""
    rules = [each for each in stats.lines.items() if not isinstance(each[0], Row)]
    entries = list(stats.entries.items())
    mistaken = sorted([*rules, *entries], key=lambda each: (-each[1].wrong, each[0].position))
    rankings: dict[str, list[_Used]] = {
        "This pack's own lines": _ranked(_own(stats)),
        "Rules": [each for each in _ranked(rules) if each[1].fired],
        "Entries": [each for each in _ranked(entries) if each[1].voted],
        "Most often wrong": [each for each in mistaken if each[1].wrong],
    }
    blocks = [list(_totals(stats))]
    for heading, ranking in rankings.items():
        if ranking:
            blocks.append([_heading(heading, len(ranking), top), *_usage(stats, ranking[:top])])
    if unknown := stats.unknown_words():
        blocks.append(
            [_heading("Unknown words", len(unknown), top), *_unknown(stats, unknown[:top])]
        )
    return printable("\n\n".join("\n".join(block) for block in blocks))


def stats_json(stats: Stats) -> Json:
    """Return every line, every entry that matched and every unknown word, in plain values."""
    return {
        "texts": stats.texts,
        "labels": dict(stats.labels.most_common()),
        "statuses": dict(stats.statuses.most_common()),
        "judged": stats.judged,
        "right": stats.right,
        "left_out": dict(stats.left_out.most_common()),
        "lines": [_usage_json(*each) for each in _ranked(stats.lines.items())],
        "entries": [_usage_json(*each) for each in _ranked(stats.entries.items())],
        "unknown_words": [
            {
                "lemma": word.lemma,
                "pos": word.pos,
                "texts": word.texts,
                "neutral": word.neutral,
                "golds": dict(word.golds.most_common()),
                "example": word.example,
            }
            for word in stats.unknown_words()
        ],
    }


def _usage_json(thing: Source | Entry, usage: Usage) -> Json:
    named = entry_json(thing) if isinstance(thing, Entry) else line_json(thing)
    return named | asdict(usage) | {"precision": usage.precision and round(usage.precision, 4)}


def _own(stats: Stats) -> list[_Used]:
    """Return what a pack adds to its parent, with whatever never fired."""
    layers = stats.analyzer.pack.layers
    files = set(layers[-1].files if layers[1:] else ())
    entries = (each for each in stats.analyzer.lexicon.entries if each.position.file in files)
    return [
        *(each for each in stats.lines.items() if each[0].position.file in files),
        *((entry, stats.entries.get(entry, Usage())) for entry in entries),
    ]


def _ranked(used: Iterable[_Used]) -> list[_Used]:
    return sorted(used, key=lambda each: (-each[1].voted, -each[1].fired, each[0].position))


def _heading(name: str, count: int, top: int) -> str:
    return f"{name} ({top:,} of {count:,})" if count > top else name


def _totals(stats: Stats) -> Iterator[str]:
    yield counted(stats.texts, "text")
    rows = [["labels", tallied(stats.labels)], ["statuses", tallied(stats.statuses)]]
    if stats.judged:
        share = f"{stats.right / stats.judged:.1%}"
        rows.append(["right", f"{stats.right:,} of {stats.judged:,} with a gold label ({share})"])
    if stats.left_out:
        rows.append(["not judged", left_out_text(stats.left_out, stats.analyzer.scheme.name)])
    yield from columns(rows if stats.texts else [])


def _usage(stats: Stats, ranking: list[_Used]) -> list[str]:
    rows = [["fired", "voted", "decided", "wrong", "precision", "", ""]]
    for thing, use in ranking:
        precision = "-" if use.precision is None else f"{use.precision:.0%}"
        name = entry_title(thing) if isinstance(thing, Entry) else title(thing)
        numbers = (f"{number:,}" for number in (use.fired, use.voted, use.decided, use.wrong))
        rows.append([*numbers, precision, one_line(name, 50), place(thing.position)])
    if not stats.judged:
        return columns((row[:3] + row[5:] for row in rows), right=range(3))
    return columns(rows, right=range(5))


def _unknown(stats: Stats, words: list[UnknownWord]) -> list[str]:
    rows = [["texts", "neutral", "", "", "commonest gold" * bool(stats.judged), ""]]
    for word in words:
        gold = "".join(f"{label} {count:,}" for label, count in word.golds.most_common(1))
        numbers = f"{word.texts:,}", f"{word.neutral:,}"
        rows.append(
            [*numbers, one_line(word.lemma, 30), word.pos, gold, one_line(word.example, 90)]
        )
    return columns(rows, right=range(2))
