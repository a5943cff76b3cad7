"""Find the baselines that installed packages register, occlib's own among them."""

from importlib.metadata import entry_points

from occlib.errors import InputError, suggest
from occlib.plugins.base import Baseline

ENTRY_POINTS = "occlib.baselines"


def baseline_names() -> list[str]:
    """Return the names of the baselines, without importing any."""
    return sorted(entry_points(group=ENTRY_POINTS).names)


def find_baseline(name: str) -> type[Baseline]:
    """Return the class that is registered as `name`."""
    points = entry_points(group=ENTRY_POINTS)
    if name not in points.names:
        raise InputError(f"there is no baseline `{name}`: {suggest(name, points.names)}")
    try:
        kind = points[name].load()
    except (ImportError, AttributeError) as error:
        raise InputError(f"the baseline `{name}` cannot be loaded: {error}") from error
    if not (isinstance(kind, type) and issubclass(kind, Baseline)):
        raise InputError(f"the baseline `{name}` is not a subclass of occlib.plugins.base.Baseline")
    return kind
