"""Find the emotion that a text implies, with rules that can be read and edited."""

from occlib.analyzer import Analyzer, load
from occlib.errors import InputError, OcclibError, PackError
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
