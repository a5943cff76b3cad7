"""The file formats, and the extensions that name them."""

from enum import StrEnum

STANDARD_STREAM = "-"


class Format(StrEnum):
    """A kind of file. All but `LINES` and `CONLLU` can be written too."""

    CSV = "csv"
    TSV = "tsv"
    XLSX = "xlsx"
    JSONL = "jsonl"
    PARQUET = "parquet"
    LINES = "lines"
    CONLLU = "conllu"


BY_EXTENSION = {
    ".csv": Format.CSV,
    ".tsv": Format.TSV,
    ".tab": Format.TSV,
    ".xlsx": Format.XLSX,
    ".xlsm": Format.XLSX,
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".json": Format.JSONL,
    ".parquet": Format.PARQUET,
    ".pq": Format.PARQUET,
    ".conllu": Format.CONLLU,
}
