"""Write a cluster's statements as a table."""

from pathlib import Path

from occlib.evaluation.das.clusters import Cluster
from occlib.files.formats import Format
from occlib.files.table import Output, Row, Table
from occlib.files.writer import write_file


def export_cluster(cluster: Cluster, folder: Path) -> None:
    """Write a CSV file with a row for each statement, by cell and then by emotion."""
    meanings = [f"{variable}_meaning" for variable in cluster.variables]
    columns = [*cluster.variables, *meanings, "emotion", "id", "respondent", "split", "text"]
    records = [
        [*codes, *cluster.meanings(codes), own.gold, own.id, own.writer, own.split, own.text]
        for codes, statements in cluster.cells.items()
        for own in sorted((each.sample() for each in statements), key=lambda each: each.gold)
    ]
    rows = [Row(number, cells, str(cells[-1])) for number, cells in enumerate(records, 1)]
    # Not `Format.CSV`, whose cells would be copied without being made safe for a spreadsheet.
    table = Table(cluster.name, Format.LINES, columns, len(columns) - 1, lambda: iter(rows))
    write_file(Output(table, {}, ((row, ()) for row in rows)), folder / f"{cluster.file_stem}.csv")
