"""`occlib init`: start a pack."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from occlib.cli.options import Format, FormatOption
from occlib.cli.output import print_json
from occlib.render.terminal import printable


def init(
    folder: Annotated[str, typer.Argument(metavar="DIR", help="The folder for the new pack.")],
    format_: FormatOption = Format.TEXT,
) -> None:
    """Start a pack of your own that extends the default one. Nothing is ever overwritten."""
    from occlib.authoring.init import init_pack
    from occlib.language.pack import shipped_packs

    files = [file.as_posix() for file in init_pack(folder)]
    # A bare name could be taken for a shipped pack or an option.
    path = Path(folder).as_posix()
    pack = f"./{path}" if path in shipped_packs() or path.startswith("-") else path
    if format_ is Format.JSON:
        print_json({"pack": pack, "files": files})
        return
    pack = shlex.quote(pack)
    commands = f"test {pack}", f"stats FILE --rules {pack}", f"diff occ {pack} FILE"
    lines = ["Wrote", *(f"  {file}" for file in files), "Next"]
    print(printable("\n".join([*lines, *(f"  occlib {command}" for command in commands)])))
