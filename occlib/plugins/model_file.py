"""Save and load a trained baseline. The file is JSON, so loading it runs no code from it."""

import json
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from occlib.errors import InputError
from occlib.files.destination import replacing
from occlib.plugins.base import Learner
from occlib.plugins.registry import find_baseline

SUFFIX = ".json"
FORMAT = 1
MAX_BYTES = 500_000_000
_FORMAT_KEY = "occlib-model"


@dataclass(frozen=True, slots=True)
class SavedModel:
    """A trained baseline, as it was read from a file."""

    name: str
    """The baseline's name and a fingerprint of the file, as `svm@1a2b3c4d`."""
    learner: Learner


def is_model_name(name: str) -> bool:
    """Tell a model file from the name of a baseline or a pack."""
    return Path(name).suffix.lower() == SUFFIX


def save_model(system: str, learner: Learner, path: Path) -> None:
    """Write the trained baseline that is registered as `system`."""
    model = {
        _FORMAT_KEY: FORMAT,
        "system": system,
        "labels": learner.labels,
        "state": learner.dump(),
    }
    with replacing(path) as file:
        file.write(json.dumps(model, separators=(",", ":"), allow_nan=False).encode())


def load_model(path: Path) -> SavedModel:
    """Read what `save_model` wrote."""
    if not path.is_file():
        raise InputError(f"there is no model file {path}: `occlib train` makes one")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path} is over the limit for a model, {MAX_BYTES // 10**6} MB")
    stored = path.read_bytes()
    try:
        model = json.loads(stored)
        if (version := model[_FORMAT_KEY]) != FORMAT:
            raise InputError(
                f"{path} is a model of format {version}, and this occlib reads format {FORMAT}: "
                "train it again"
            )
        kind, labels = find_baseline(str(model["system"])), model["labels"]
        if not issubclass(kind, Learner) or not all(isinstance(label, str) for label in labels):
            raise TypeError
        learner = kind(labels)
        learner.restore(model["state"])
    except (KeyError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise InputError(f"{path} is damaged, or is not a model from `occlib train`") from error
    return SavedModel(f"{model['system']}@{sha256(stored).hexdigest()[:8]}", learner)
