"""The syntax tree that .occ and YAML files are read into. Trees are equal wherever they stand."""

from dataclasses import dataclass, field

from occlib.errors import Position

NONE = "none"


@dataclass(slots=True)
class Name:
    """A word as the author wrote it."""

    text: str
    position: Position = field(compare=False)


Names = tuple[Name, ...]


@dataclass(slots=True)
class Cell:
    """`a|b` or `not a|b`. The wildcard `*` is the negation of no values."""

    values: Names
    negated: bool


@dataclass(slots=True)
class Test:
    """`variable is a|b`."""

    variable: Name
    cell: Cell


@dataclass(slots=True)
class Not:
    """`not condition`."""

    operand: "Condition"


@dataclass(slots=True)
class Junction:
    """Conditions joined by `and` if `every` is set, and else by `or`."""

    operands: tuple["Condition", ...]
    every: bool


Condition = Test | Not | Junction


@dataclass(slots=True)
class Kind:
    """An emotion, or with `any` its descendants too."""

    emotion: Name
    descendants: bool


@dataclass(slots=True)
class Row:
    """A table's row. `otherwise` has no cells, and a declared gap has no output."""

    cells: tuple[Cell, ...]
    output: Name | None
    name: Name | None
    text: str
    reason: str
    position: Position = field(compare=False)


@dataclass(slots=True)
class Statement:
    """Whatever a rule file says, under the name by which a child pack refers to it."""

    name: Name


@dataclass(slots=True)
class Broken(Statement):
    """A declaration with a syntax error, kept so that uses of its name are not errors too."""


@dataclass(slots=True)
class Extends(Statement):
    """`extends occ`."""


@dataclass(slots=True)
class Level(Statement):
    """`level weak = 0.5`."""

    value: float


@dataclass(slots=True)
class Variable(Statement):
    """`variable norm: unfair | rude from cue.norm`; `optional` is None where it is not said."""

    values: Names
    slot: Names | None
    optional: bool | None


@dataclass(slots=True)
class Table(Statement):
    """`table verdict(size, risk):` with its rows; None stands for a row with a syntax error."""

    inputs: Names
    first: bool
    rows: list[Row | None]


@dataclass(slots=True)
class Emotion(Statement):
    """`emotion relief is joy`."""

    parents: Names


@dataclass(slots=True)
class Rule(Statement):
    """`rule all-clear: threat is yes -> relief weak`."""

    condition: Condition
    emotion: Name
    level: Name | None
    text: str
    reason: str


@dataclass(slots=True)
class Conclude(Statement):
    """`conclude event-emotion`."""

    level: Name | None
    reason: str


@dataclass(slots=True)
class Compound(Statement):
    """`compound distress + reproach across cause -> anger`."""

    parts: tuple[Kind, ...]
    link: Name | None
    emotion: Name
    level: Name | None
    text: str
    reason: str


@dataclass(slots=True)
class Factors(Statement):
    """`support = a * b` or `intensity = a * b`."""

    variables: Names


@dataclass(slots=True)
class Disable(Statement):
    """`disable all-clear`, or with its kind, `disable rule all-clear`."""

    kind: Name | None


@dataclass(slots=True)
class Example(Statement):
    """`example "I passed." -> joy`. Its name is the whole statement as written."""

    text: str | None
    inputs: tuple[Test, ...]
    values: tuple[Test, ...]
    emotions: tuple[Kind, ...]
    expectation: str
    known_failure: str | None


@dataclass(slots=True)
class Scheme(Statement):
    """A scheme of labels.yaml: each label with its emotions."""

    labels: tuple[tuple[Name, Names], ...]
