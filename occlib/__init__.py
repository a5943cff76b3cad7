"""Find the emotion that a text implies, with rules that can be read and edited."""

from importlib import import_module
from typing import TYPE_CHECKING

from occlib.errors import InputError, OcclibError, PackError

if TYPE_CHECKING:
    from occlib.analyzer import Analyzer, load
    from occlib.result import Result, Status
    from occlib.trace import Trace

__all__ = [
    "Analyzer",
    "InputError",
    "OcclibError",
    "PackError",
    "Result",
    "Status",
    "Trace",
    "load",
]

# Imported on first use, so that a command pays only for the parts that it needs.
_HOMES = {
    "Analyzer": "analyzer",
    "load": "analyzer",
    "Result": "result",
    "Status": "result",
    "Trace": "trace",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'occlib' has no attribute '{name}'")
    return getattr(import_module(f"occlib.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
