"""Share a stream of work among processes, and get the results back in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import parent_process
from threading import Thread
from typing import Any, TypeVar

from occlib.errors import InputError

Kept = TypeVar("Kept")
Task = TypeVar("Task")
Done = TypeVar("Done")

_WAITING_PER_JOB = 3

_work: Callable[[Any], Any]


def in_order(
    work: Callable[[Task], Done], tasks: Iterable[tuple[Kept, Task]], jobs: int
) -> Generator[tuple[Kept, Done], None, None]:
    """Yield what is kept of each task, and its result. Only a few tasks are read ahead.

    `Executor.map` would read all of them first.
    """
    if jobs == 1:
        yield from ((kept, work(task)) for kept, task in tasks)
        return
    waiting: deque[tuple[Kept, Future[Done]]] = deque()
    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(work,))
    try:
        for kept, task in tasks:
            waiting.append((kept, pool.submit(_run, task)))
            if len(waiting) > jobs * _WAITING_PER_JOB:
                oldest, future = waiting.popleft()
                yield oldest, future.result()
        yield from ((kept, future.result()) for kept, future in waiting)
    except BrokenProcessPool as error:
        raise InputError("a worker was stopped, perhaps for memory: try fewer --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # Ctrl-C reaches every process, and it is the parent that cleans up.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run(task: Any) -> Any:
    return _work(task)
