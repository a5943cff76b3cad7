"""`occlib data`: the outside corpora and lexicons, their terms, and how to get them."""

from typing import TYPE_CHECKING, Annotated

import typer

from occlib.cli.options import Format, FormatOption
from occlib.cli.output import print_json, say
from occlib.render.terminal import printable

if TYPE_CHECKING:
    from occlib.evaluation.inventory import Holding


def data(
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="Without any, all of them.")
    ] = None,
    download: Annotated[
        bool, typer.Option("--download", help="Get the corpora that NLTK offers.")
    ] = False,
    index: Annotated[
        str | None,
        typer.Option("--index", metavar="URL", help="The index.xml of a mirror of NLTK's data."),
    ] = None,
    format_: FormatOption = Format.TEXT,
) -> None:
    """List and verify the outside corpora and lexicons.

    Exits with 1 if a checksum differs, or if one that you name is missing.
    """
    from occlib import resources
    from occlib.evaluation import inventory
    from occlib.evaluation.inventory import State

    wanted = [resources.resource(name.lower()) for name in names or sorted(resources.manifests())]
    holdings = []
    for resource in wanted:
        holding = inventory.inspect(resource)
        if download and resource.nltk and holding.state in (State.MISSING, State.DIFFERS):
            say(f"Downloading {resource.name} (terms: {resource.licence})")
            inventory.download(resource, index)
            holding = inventory.inspect(resource)
        holdings.append(holding)
    if format_ is Format.JSON:
        print_json(list(map(_fields, holdings)))
    else:
        print(printable("\n".join(map(_entry, holdings))))
    faults = (State.DIFFERS, State.MISSING) if names else (State.DIFFERS,)
    if any(holding.state in faults for holding in holdings):
        raise typer.Exit(1)


def _entry(holding: "Holding") -> str:
    resource = holding.resource
    lines = [
        f"{resource.name:<15} {holding.state:<9} {resource.title}",
        f"by {resource.credit}; terms: {resource.licence}",
        f"in {holding.path}" if holding.path else "",
        holding.note,
    ]
    return "\n    ".join(filter(None, lines))


def _fields(holding: "Holding") -> dict[str, str | None]:
    resource = holding.resource
    return {
        "name": resource.name,
        "state": holding.state,
        "title": resource.title,
        "credit": resource.credit,
        "licence": resource.licence,
        "source": resource.source,
        "split": resource.split or None,
        "path": str(holding.path) if holding.path else None,
        "note": holding.note or None,
    }
