import csv

import pytest

COLUMNS = ["ID", "CITY", "COUN", "EMOT", "WHEN", "LONG", "INTS", "ERGO", "TROPHO", "TEMPER"]
COLUMNS += ["PLEA", "CAUS", "MYKEY", "SIT", "STATE"]


@pytest.fixture
def write_isear(tmp_path):
    """Write rows in the columns of ISEAR's export. A code that a row leaves out is 1."""

    def write(rows, name="survey.csv", columns=COLUMNS, encoding="utf-8", **dialect):
        with (tmp_path / name).open("w", newline="", encoding=encoding) as file:
            writer = csv.writer(file, **dialect)
            writer.writerow(columns)
            for key, row in enumerate(rows):
                writer.writerow(({"MYKEY": key} | row).get(c.upper(), 1) for c in columns)
        return tmp_path / name

    return write
