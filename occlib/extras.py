"""Import what only some users install."""

from importlib import import_module
from types import ModuleType

from occlib.errors import InputError


def require(module: str, extra: str) -> ModuleType:
    """Import `module`, or raise `InputError` with the command that installs its `extra`."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise InputError(
            f"`{error.name or module}` is not installed: "
            f'in the folder of occlib\'s source, run `pip install ".[{extra}]"`'
        ) from error
