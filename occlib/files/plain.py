"""Read files with no columns: a text a line, or parsed texts in CoNLL-U."""

from collections.abc import Iterator

from occlib.files.formats import Format
from occlib.files.layout import TEXT, find_text_column
from occlib.files.source import Source
from occlib.files.table import Hints, Row, Table


def read_lines(source: Source, hints: Hints) -> Table:
    """Read a text a line. A blank line is a blank text, unless it is after the last."""

    def rows() -> Iterator[Row]:
        blanks: list[Row] = []
        for number, line in enumerate(source.lines(), 1):
            text = line.rstrip("\r\n")
            blanks.append(Row(number, [text], text))
            if text.strip():
                yield from blanks
                blanks.clear()

    column = find_text_column([TEXT], [], hints.text_column, source.name)
    size = None if source.is_pipe else sum(1 for _ in rows())
    return Table(source.name, Format.LINES, [TEXT], column, rows, size)


def read_parsed(source: Source, hints: Hints) -> Table:
    """Read CoNLL-U: a row for each `# newdoc`, or for each sentence where there is none."""
    from occlib.syntax.conllu import read_conllu

    column = find_text_column([TEXT], [], hints.text_column, source.name)
    rows = [
        Row(number, [document.text], document.text, document)
        for number, document in enumerate(read_conllu("".join(source.lines())), 1)
    ]
    return Table(source.name, Format.CONLLU, [TEXT], column, rows.__iter__, len(rows))
