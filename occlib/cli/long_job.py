"""What the commands that read a whole file and write another have in common."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def same_file(file: Path, out: Path) -> bool:
    """Tell whether the output would take the place of the input."""
    with suppress(OSError):
        return file.samefile(out)
    return False


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """Leave by an exception when told to stop, so that a draft of the output is removed."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # `nohup` has set SIGHUP to be ignored.
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def progress(total: int | None, printing: bool) -> Iterator[Callable[[int], object]]:
    """Show a bar on a terminal, unless the rows may be printed there too."""
    to_file = not printing or (sys.stdout.seekable() and not sys.stdout.isatty())
    if not (sys.stderr.isatty() and to_file):
        yield lambda rows: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    # With no thread to refresh it, the process can safely fork its workers.
    with Progress(
        "Labelling",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda rows: bar.update(task, completed=rows, refresh=True)
