"""Import what only some users install."""

from importlib import import_module
from types import ModuleType

from occlib.errors import InputError


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, or raise `InputError` with the command that installs its `extra`."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        message = f"`{error.name or module}` is not installed: {how_to_install(extra)}"
        raise InputError(message) from error


def how_to_install(extra: str) -> str:
    """Return the advice that installs one of occlib's extras."""
    return f'in the folder of occlib\'s source, run `pip install ".[{extra}]"`'
