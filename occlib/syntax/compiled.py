"""The kernel, compiled by Numba."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable

from occlib.syntax import kernel

# The loops allocate nothing, so reference counting is left out.
_OPTIONS: Any = {"_nrt": False, "no_cfunc_wrapper": True}


def jit(function: kernel.Function) -> kernel.Function:
    """Compile a loop that may call the kernel's steps."""
    return cast(kernel.Function, numba.njit(nogil=True)(function))


def _compile_as_cast(function: Callable[[int], int], kind: type[np.generic]) -> None:
    overload(function, jit_options=_OPTIONS)(lambda number: lambda number: kind(number))


_compile_as_cast(kernel.signed, np.int64)
_compile_as_cast(kernel.unsigned, np.uint64)
for step in kernel.STEPS:
    register_jitable(**_OPTIONS)(step)

parse_sentences: Any = numba.njit(nogil=True, **_OPTIONS)(kernel.parse_sentences)
# With no writable folder, beside the code or in the home, each process compiles for itself.
with suppress(RuntimeError):
    parse_sentences.enable_caching()
