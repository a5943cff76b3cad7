"""`occlib paper`: rerun a paper. Each has a module of its own, and a line here."""

import typer

from occlib.cli.paper_das import das_bandyopadhyay
from occlib.cli.paper_udochukwu import udochukwu_he

paper = typer.Typer(
    help="Rerun a paper, with its printed figures beside ours.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
paper.command("das-bandyopadhyay")(das_bandyopadhyay)
paper.command("udochukwu-he")(udochukwu_he)
