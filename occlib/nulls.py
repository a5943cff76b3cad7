"""The many ways in which Python's libraries spell a blank cell."""

from numbers import Number

# Known by name, so that pandas need not be imported.
_PANDAS_NULLS = ("NAType", "NaTType")


def is_null(value: object) -> bool:
    """Tell whether `value` is None, a NaN of any width, or the `NA` or `NaT` of pandas."""
    if isinstance(value, Number):
        return value != value
    return value is None or type(value).__name__ in _PANDAS_NULLS
