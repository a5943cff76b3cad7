"""Label a pandas Series."""

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, Any

from occlib.analyzer import Analyzer, load
from occlib.errors import InputError
from occlib.extras import require
from occlib.files.cells import cell_text
from occlib.files.columns import RESULT_COLUMNS, result_cells

if TYPE_CHECKING:
    import pandas as pd
else:
    pd = require("pandas", "pandas")

_default_analyzer = cache(load)


def label(texts: Iterable[Any], analyzer: Analyzer | None = None) -> "pd.DataFrame":
    """Return the columns of `occlib label` for a Series, on its index. A null is `empty`."""
    if isinstance(texts, str | pd.DataFrame):
        raise InputError('`label` takes one column of texts, as in `label(frame["text"])`')
    if not isinstance(analyzer, Analyzer | None):
        raise InputError("`label` takes a loaded pack, as in `label(texts, occlib.load(pack))`")
    series = texts if isinstance(texts, pd.Series) else pd.Series(list(texts), dtype=object)
    results = (analyzer or _default_analyzer()).pipe(map(cell_text, series.tolist()))
    rows = [result_cells(result) for result in results]
    # Stated types give an empty or all-neutral partition of Dask's the same as any other.
    columns = {
        name: pd.Series([row[place] for row in rows], dtype=kind)
        for place, (name, kind) in enumerate(RESULT_COLUMNS.items())
    }
    return pd.DataFrame(columns).set_axis(series.index)
