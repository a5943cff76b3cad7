"""labels.yaml: the schemes that map emotions to labels."""

from pathlib import Path

from occlib.errors import Diagnostic
from occlib.language.tree import Name, Scheme, Statement
from occlib.language.yaml_nodes import read_yaml
from occlib.language.yaml_shapes import Shapes


def read_labels(path: Path, problems: list[Diagnostic]) -> list[Statement]:
    """Return the schemes of a file, each written `scheme: {label: [emotion, ...]}`."""
    shapes = Shapes(problems)
    schemes: list[Statement] = []
    for name, node in shapes.pairs(read_yaml(path, problems), "the schemes"):
        labels = []
        for label, emotions in shapes.pairs(node, "a scheme's labels"):
            texts = shapes.texts(emotions, "an emotion")
            names = tuple(Name(text.value, text.position) for text in texts)
            labels.append((Name(label.value, label.position), names))
        schemes.append(Scheme(Name(name.value, name.position), tuple(labels)))
    return schemes
