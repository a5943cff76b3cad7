"""What a wheel is built from. An editable install would hide a package that is left out."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
SETUP = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]


def test_every_package_is_listed():
    found = {".".join(file.parent.relative_to(ROOT).parts) for file in ROOT.glob("occlib/**/*.py")}
    assert set(SETUP["packages"]) == found | SETUP["package-dir"].keys()


def test_every_data_file_is_listed():
    listed = {
        file
        for package, patterns in SETUP["package-data"].items()
        for pattern in patterns
        for file in (ROOT / SETUP["package-dir"].get(package, package.replace(".", "/"))).glob(
            pattern
        )
    }
    files = (file for top in ("occlib", "rules", "grammar") for file in (ROOT / top).rglob("[!.]*"))
    assert {
        file
        for file in files
        if file.is_file() and "__pycache__" not in file.parts and file.suffix != ".py"
    } <= listed
