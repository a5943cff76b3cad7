"""Read ISEAR: the CSV export, the common pipe-separated copy, or the publisher's SPSS file."""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from unicodedata import normalize

from occlib import resources
from occlib.errors import InputError
from occlib.evaluation.corpus import DEV, TEST, Ratings, Sample
from occlib.extras import require
from occlib.files.reader import open_table
from occlib.files.source import Source

EMOTIONS = ("joy", "fear", "anger", "sadness", "disgust", "shame", "guilt")
"""In the order of their codes, from 1."""
VARIABLES = ("INTS", "WHEN", "LONG", "ERGO", "TROPHO", "TEMPER", "PLEA", "CAUS")

_DESIRABILITY = {1: "desirable", 2: "indifferent", 3: "undesirable"}
_ACTOR = {1: "self", 2: "liked", 3: "other", 4: "impersonal"}
_OWN_COLUMNS = {b"EMOT", b"MYKEY", b"SIT"}
_PIPED = re.compile(rb"\W*ID *\| *CITY *\|", re.IGNORECASE)
_SPSS = (".sav", ".zip")
_WHOLE = re.compile(r"(-?\d{1,18})(?:\.0+)?")
_LINE_WRAP = "á"


@dataclass(frozen=True, slots=True)
class Statement:
    """What one respondent said of one emotion."""

    key: str
    respondent: int
    emotion: str
    text: str
    answers: Mapping[str, int]
    """The code of each of `VARIABLES` that has one."""

    @property
    def is_answer(self) -> bool:
        """Tell whether it describes an event. The survey's editors bracketed what does not."""
        return bool(self.text) and not self.text.lower().startswith(("[", "no response"))

    def sample(self) -> Sample:
        """Return it as a labelled text."""
        ratings = Ratings(
            self.answers.get("INTS") or None,
            _DESIRABILITY.get(self.answers.get("PLEA", 0)),
            _ACTOR.get(self.answers.get("CAUS", 0)),
        )
        split = DEV if self.respondent % 3 else TEST
        return Sample(self.key, self.text, self.emotion, split, None, str(self.respondent), ratings)


@dataclass(frozen=True, slots=True)
class Survey:
    """The statements in one of ISEAR's files."""

    path: Path
    statements: Sequence[Statement]

    @property
    def has_texts(self) -> bool:
        """False for the SPSS file, which holds only the numbers."""
        return any(statement.text for statement in self.statements)

    def need_texts(self) -> None:
        """Raise `InputError` unless the file has texts."""
        if not self.has_texts:
            raise InputError(
                f"{self.path} has ISEAR's variables but none of its texts: "
                "use the CSV export or the pipe-separated copy"
            )

    def samples(self) -> list[Sample]:
        """Return the statements that describe an event."""
        self.need_texts()
        return [statement.sample() for statement in self.statements if statement.is_answer]

    def fault_in(self, variable: str) -> str | None:
        """Return why `variable` cannot be studied from this file, if it cannot."""
        codes = (statement.answers.get(variable, 0) for statement in self.statements)
        if variable == "TEMPER" and min(codes) >= 0:
            return (
                f"TEMPER cannot be studied from {self.path.name}: it has no minus signs, as in "
                "the pipe-separated copy, where cold (-1) reads as warm (1). "
                "Use the CSV export or the SPSS file"
            )
        return None


def is_isear(path: Path) -> bool:
    """Tell whether a file names ISEAR's columns near its start, or is in the format of SPSS."""
    names = set(re.findall(rb"\w+", _head(path).upper()))
    return names >= _OWN_COLUMNS or (bool(names) and path.suffix.lower() in _SPSS)


def read_survey(path: Path | None = None) -> Survey:
    """Read a file of ISEAR's, or the fullest one in the data folder."""
    if path is None:
        folder = resources.find("isear")
        files = (folder / name for name in resources.resource("isear").files)
        path = next(file for file in files if file.is_file())
    if path.suffix.lower() in _SPSS:
        statements = _read_spss(path)
    elif _PIPED.match(_head(path)):
        statements = _read_piped(path)
    else:
        statements = _read_export(path)
    if not (found := list(statements)):
        raise InputError(f"{path} has no statements")
    return Survey(path, found)


def _head(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.read(1024).replace(b"\0", b"")  # As UTF-16 has between its letters.


def _read_export(path: Path) -> Iterator[Statement]:
    with open_table(path, text_column="SIT") as table:
        columns = {name: table.column(name) for name in ("ID", "EMOT", "MYKEY", *VARIABLES)}
        for row in table:
            cells = {name: row.cell(place) for name, place in columns.items()}
            if any(map(str.strip, cells.values())):
                yield _statement(cells, row.text, f"{path}, row {row.number}")


def _read_piped(path: Path) -> Iterator[Statement]:
    with ExitStack() as cleanup:
        lines = Source(path, None, cleanup).lines()
        names = [name.strip().upper() for name in next(lines).split("|")]
        if "SIT" not in names:
            raise InputError(f"{path} has no column `SIT`")
        header = names[: names.index("SIT")]
        for number, line in enumerate(lines, 2):
            if not line.strip(" |\r\n"):
                continue
            *cells, rest = line.split("|", len(header))
            # After the text come the column STATE and a last pipe; other pipes were line breaks.
            text = rest.rsplit("|", len(names) - len(header) - 1)[0].replace("|", " ")
            if "\\" in text:
                # The copy's maker took a text's first \" for the end of its quoting.
                text = re.sub(r'\\"?', '"', text.removesuffix('"'))
            yield _statement(dict(zip(header, cells, strict=False)), text, f"{path}, line {number}")


def _statement(cells: Mapping[str, str], text: str, place: str) -> Statement:
    def code(name: str) -> int:
        if not (whole := _WHOLE.fullmatch(cells.get(name, "").strip())):
            raise InputError(f"{place}: {name} is not a whole number")
        return int(whole[1])

    if not 1 <= code("EMOT") <= len(EMOTIONS):
        raise InputError(f"{place}: EMOT is {code('EMOT')}, and ISEAR's emotions are 1 to 7")
    return Statement(
        f"{code('MYKEY'):07}",
        code("ID"),
        EMOTIONS[code("EMOT") - 1],
        " ".join(normalize("NFC", text).replace(_LINE_WRAP, " ").split()),
        {name: code(name) for name in VARIABLES if cells.get(name, "").strip()},
    )


def _read_spss(path: Path) -> Iterator[Statement]:
    """The file has a row a respondent, with the variables once for each emotion."""
    pyreadstat = require("pyreadstat", "spss")
    try:
        columns, _ = pyreadstat.read_sav(io.BytesIO(_unzipped(path)), output_format="dict")
        for code, emotion in enumerate(EMOTIONS, 1):
            # SPSS cut the longer names to eight characters.
            own = [columns[f"{v}{code}_1" if len(v) == 4 else f"{v}_{code}"] for v in VARIABLES]
            for respondent, values in enumerate(zip(*own, strict=True), 1):
                # The publisher filled in missing answers with means, which show as fractions.
                answers = {
                    name: int(value)
                    for name, value in zip(VARIABLES, values, strict=True)
                    if value is not None and value.is_integer()
                }
                yield Statement(f"{respondent}/{code}", respondent, emotion, "", answers)
    except (KeyError, zipfile.BadZipFile, pyreadstat.ReadstatError) as error:
        raise InputError(f"{path} is damaged, or is not ISEAR's SPSS file") from error


def _unzipped(path: Path) -> bytes:
    if path.suffix.lower() != ".zip":
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return archive.read(next((n for n in archive.namelist() if n.lower().endswith(".sav")), ""))
