"""The differences between two packs, and their effect on texts, as plain text."""

from collections.abc import Iterator
from itertools import groupby

from occlib.authoring.diff import Cases, PackDiff, RuleChange, TableChange
from occlib.authoring.edits import Edit, EntryEdit, paired
from occlib.authoring.impact import ChangedText, Effect, Impact, Reading
from occlib.engine.model import Rule
from occlib.engine.regions import spell
from occlib.lexicon.entries import Entry
from occlib.render.columns import columns
from occlib.render.lines import cell_text, left_out_text
from occlib.render.places import place
from occlib.render.terminal import printable
from occlib.render.wording import counted, listed, one_line

_MOST_WORDS = 8
_HEADINGS = {
    Effect.LOSS: "Losses",
    Effect.GAIN: "Gains",
    Effect.STILL_WRONG: "Changed, and still wrong",
    Effect.UNJUDGED: "Changed labels",
    Effect.SAME_LABEL: "Changed emotions, with the same label",
}

_Item = list[str]
"""The lines that tell of one difference."""


def diff_text(diff: PackDiff, impact: Impact | None = None, top: int = 15) -> str:
    """Return the first `top` differences of each kind, and last the totals over the texts."""
    sections: dict[str, list[_Item]] = {"Declarations": [_edit(edit) for edit in diff.edits]}
    for name, changes in groupby(diff.tables, lambda change: change.table):
        sections[f"Table {name}"] = [_table_change(change) for change in changes]
    sections["Rules"] = [_rule_change(change, top) for change in diff.rules]
    sections["Entries"] = _entries(diff.entries)
    sections["Too intricate to list in full"] = [[name] for name in diff.unfinished]
    for effect, heading in _HEADINGS.items():
        changed = (each for each in (impact.changed if impact else ()) if each.effect is effect)
        sections[heading] = [_text(each) for each in changed]
    blocks = [] if diff else ["The packs say the same."]
    blocks += (_section(heading, items, top) for heading, items in sections.items() if items)
    if impact:
        blocks.append("\n".join(_totals(impact)))
    return printable("\n\n".join(blocks))


def _section(heading: str, items: list[_Item], top: int) -> str:
    lines = [line for item in items[:top] for line in item]
    if items[top:]:
        lines.append(f"and {len(items) - top:,} more (see --top)")
    return "\n  ".join([heading, *lines])


def _sign(before: object, after: object) -> str:
    return "+" if before is None else "-" if after is None else "~"


def _edit(edit: Edit) -> _Item:
    name = f"{_sign(edit.before, edit.after)} {edit.kind} {edit.name}"
    where = f"   {place(edit.position)}" if edit.position else ""
    if edit.before is None or edit.after is None:
        said = edit.before or edit.after
        return [f"{name}: {said}{where}" if said else f"{name}{where}"]
    return [f"{name}{where}", f"    was  {edit.before}".rstrip(), f"    now  {edit.after}".rstrip()]


def _when(cases: Cases) -> str:
    tests = (f"{each.variable} is {cell_text(each.values, each.others)}" for each in cases)
    return f"when {' and '.join(tests)}" if cases else "always"


def _table_change(change: TableChange) -> _Item:
    old, new = (
        place(row.position) if row else "no row" for row in (change.old_row, change.new_row)
    )
    move = f"{spell(change.before)} -> {spell(change.after)}"
    return [f"{move} {_when(change.cases)}", f"    was {old}, now {new}"]


def _rule(rule: Rule) -> str:
    return f"{one_line(rule.text)} -> {rule.emotion} {rule.weight:g}"


def _rule_change(change: RuleChange, top: int) -> _Item:
    before, after, rule = change.before, change.after, change.rule
    lines = [f"{_sign(before, after)} rule {rule.name}   {place(rule.position)}"]
    if not (before and after):
        return [*lines, f"    {_rule(rule)}"]
    lines += f"    was  {_rule(before)}", f"    now  {_rule(after)}"
    for verb, cases in (("starts", change.gained), ("stops", change.lost)):
        lines += (f"    {verb} firing {_when(each)}" for each in cases[:top])
        if cases[top:]:
            lines.append(f"    and in {counted(len(cases) - top, 'more case')}")
    return lines


def _entries(edits: tuple[EntryEdit, ...]) -> list[_Item]:
    """Return one item for all the entries that differ in the same way."""
    alike: dict[tuple[str, str], list[Entry]] = {}
    for edit in edits:
        alike.setdefault((_sign(edit.before, edit.after), _meaning(edit)), []).append(edit.entry)
    return [
        [f"{sign} {words}: {meaning}   {place(entries[0].position)}"]
        for (sign, meaning), entries in alike.items()
        for words in [listed(dict.fromkeys(f'"{each.text}"' for each in entries), _MOST_WORDS)]
    ]


def _meaning(edit: EntryEdit) -> str:
    before, after = edit.before, edit.after
    if not (before and after):
        features = (f"{name} {value}" for name, value in edit.entry.features.items())
        return ", ".join(edit.entry.classes or features)
    if before.classes != after.classes:
        return " -> ".join(", ".join(each.classes) or "no class" for each in (before, after))
    pairs = paired(before.features, after.features)
    moves = [f"{name} {spell(old)} -> {spell(new)}" for name, old, new in pairs if old != new]
    return ", ".join(moves) or "its class has other parents"


def _text(changed: ChangedText) -> _Item:
    gold = f"   gold: {changed.gold}" if changed.gold else ""
    return [
        f"{changed.where}: {one_line(changed.text, 200)}{gold}",
        f"    was  {_reading(changed.before)}",
        f"    now  {_reading(changed.after)}",
    ]


def _reading(reading: Reading) -> str:
    if reading.emotion is None:
        return reading.label
    emotion = "" if reading.emotion == reading.label else f" ({reading.emotion})"
    return f'{reading.label}{emotion}, from "{one_line(reading.evidence, 60)}" by {reading.rule}'


def _totals(impact: Impact) -> Iterator[str]:
    effects, moved = impact.effects, impact.moves.total()
    texts = counted(impact.texts, "text")
    yield f"{moved:,} of {texts} changed label, in the scheme {impact.scheme}"
    rows = []
    if moved:
        moves = (f"{old} -> {new} {count:,}" for (old, new), count in impact.moves.most_common())
        rows.append(["moves", listed(moves, _MOST_WORDS)])
    if impact.judged:
        gains, losses = effects[Effect.GAIN], effects[Effect.LOSS]
        right = f"{impact.right_before:,} -> {impact.right_after:,} of {impact.judged:,}"
        rows.append(
            ["right", f"{right}: {counted(gains, 'gain')}, {counted(losses, 'loss', 'losses')}"]
        )
    if impact.left_out:
        rows.append(["not judged", left_out_text(impact.left_out, impact.scheme)])
    if hidden := effects.total() - len(impact.changed):
        rows.append(["not listed", f"{counted(hidden, 'text')} of a test split"])
    yield from columns(rows)
