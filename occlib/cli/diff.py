"""`occlib diff`: the effect of an edit."""

from typing import Annotated

import typer

from occlib.cli.input_options import Encoding, GoldColumn, HeaderRow, Sheet, TextColumn
from occlib.cli.options import Format, FormatOption, LabelsOption, TopOption
from occlib.cli.output import print_json, print_notes
from occlib.errors import InputError
from occlib.files.table import Hints


def diff(
    old: Annotated[str, typer.Argument(metavar="OLD", help="The pack before the edit.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The pack after it.")],
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="A file of texts, or a corpus, to try both on."),
    ] = None,
    labels: LabelsOption = None,
    top: TopOption = 15,
    format_: FormatOption = Format.TEXT,
    gold_column: GoldColumn = None,
    text_column: TextColumn = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    header_row: HeaderRow = None,
) -> None:
    """Show what two packs decide differently, and which texts change."""
    from occlib.analyzer import load
    from occlib.authoring.diff import diff_packs
    from occlib.authoring.impact import impact
    from occlib.authoring.texts import open_texts
    from occlib.render.diff import diff_text
    from occlib.render.diff_json import diff_json

    hints = Hints(text_column, sheet, encoding, header_row)
    if file is None and (labels or gold_column or hints != Hints()):
        raise InputError("the options for labels and columns need a FILE of texts")
    before, after, effect = load(old), load(new), None
    if file is not None:
        with open_texts(file, gold_column, hints) as texts:
            print_notes(texts)
            effect = impact(before, after.with_labels(texts.scheme_for(after, labels)), texts.items)
    found = diff_packs(before, after)
    if format_ is Format.JSON:
        print_json(diff_json(found, effect))
    else:
        print(diff_text(found, effect, top))
