"""The decision graph as a picture, in Mermaid or DOT."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from occlib.engine.graph import Graph
from occlib.errors import InputError, suggest

Kind = Literal["input", "table", "emotion", "product"]

_MERMAID_SHAPES = {
    "input": '(["{}"])',
    "table": '["{}"]',
    "emotion": '{{{{"{}"}}}}',
    "product": '[/"{}"/]',
}
_DOT_SHAPES = {"input": "oval", "table": "box", "emotion": "hexagon", "product": "parallelogram"}


@dataclass(frozen=True, slots=True)
class Node:
    """A name holds only letters, digits, `_` and `-`, so quotes are all that it needs."""

    kind: Kind
    name: str


@dataclass(frozen=True, slots=True)
class Edge:
    """`source` feeds `target`, or is a part of that compound emotion."""

    source: Node
    target: Node
    is_part: bool = False


@dataclass(frozen=True, slots=True)
class Drawing:
    """What to draw, in no format yet."""

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]


def draw(graph: Graph, to: str | None = None) -> Drawing:
    """Return the whole graph, or only what leads `to` a variable or an emotion."""
    edges = list(dict.fromkeys(_edges(graph)))
    nodes = [
        *(_variable(graph, name) for name in graph.variables),
        *(Node("emotion", name) for name in graph.emotions),
        *dict.fromkeys(edge.target for edge in edges if edge.target.kind == "product"),
    ]
    if to is not None:
        kept = _leading_to(to, nodes, edges)
        nodes = [node for node in nodes if node in kept]
        edges = [edge for edge in edges if edge.target in kept]
    return Drawing(tuple(nodes), tuple(edges))


def mermaid(drawing: Drawing) -> str:
    """Return a Mermaid flowchart."""
    ids = _ids(drawing)
    nodes = (f"  {ids[n]}{_MERMAID_SHAPES[n.kind].format(n.name)}" for n in drawing.nodes)
    edges = (
        f"  {ids[edge.source]} {'-.->' if edge.is_part else '-->'} {ids[edge.target]}"
        for edge in drawing.edges
    )
    return "\n".join(["flowchart LR", *nodes, *edges])


def dot(drawing: Drawing) -> str:
    """Return a Graphviz digraph."""
    ids = _ids(drawing)
    nodes = (f'  {ids[n]} [label="{n.name}", shape={_DOT_SHAPES[n.kind]}]' for n in drawing.nodes)
    edges = (
        f"  {ids[edge.source]} -> {ids[edge.target]}{' [style=dashed]' * edge.is_part}"
        for edge in drawing.edges
    )
    return "\n".join(["digraph {", "  rankdir=LR", *nodes, *edges, "}"])


def _ids(drawing: Drawing) -> dict[Node, str]:
    """Number the nodes, since a name may be a keyword of the format or belong to two kinds."""
    return {node: f"n{number}" for number, node in enumerate(drawing.nodes, 1)}


def _variable(graph: Graph, name: str) -> Node:
    return Node("table" if name in graph.tables else "input", name)


def _edges(graph: Graph) -> Iterator[Edge]:
    feeds = [
        *(
            (each.name, _variable(graph, name))
            for name, table in graph.tables.items()
            for each in table.inputs
        ),
        *(
            (name, Node("emotion", rule.emotion))
            for rule in graph.rules
            for region in rule.alternatives
            for name in region
        ),
        *(
            (conclude.variable, Node("emotion", emotion))
            for conclude in graph.concludes
            for emotion in _values_given(graph, conclude.variable)
        ),
        *((name, Node("product", "support")) for name in graph.support),
        *((name, Node("product", "intensity")) for name in graph.intensity),
    ]
    yield from (Edge(_variable(graph, name), target) for name, target in feeds)
    for compound in graph.compounds:
        for emotion in (emotion for part in compound.parts for emotion in part):
            yield Edge(Node("emotion", emotion), Node("emotion", compound.emotion), is_part=True)


def _values_given(graph: Graph, name: str) -> list[str]:
    if table := graph.tables.get(name):
        return [row.value for row in table.rows if row.value]
    return list(graph.variables[name].values)


def _leading_to(name: str, nodes: list[Node], edges: list[Edge]) -> set[Node]:
    waiting = [node for node in nodes if node.name == name]
    if not waiting:
        hint = suggest(name, (node.name for node in nodes))
        raise InputError(f"there is no variable or emotion `{name}`{hint and ': '}{hint}")
    sources: dict[Node, list[Node]] = {node: [] for node in nodes}
    for edge in edges:
        sources[edge.target].append(edge.source)
    kept = set()
    while waiting:
        kept.add(node := waiting.pop())
        waiting += sources.pop(node, ())
    return kept
