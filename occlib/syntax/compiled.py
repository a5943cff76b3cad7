"""The kernel, compiled by Numba."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic, overload, register_jitable

from occlib.syntax import kernel

# The loops allocate nothing, so reference counting is left out.
_OPTIONS: Any = {"_nrt": False, "no_cfunc_wrapper": True}


def jit(function: kernel.Function) -> kernel.Function:
    """Compile a loop that may call the kernel's steps."""
    return cast(kernel.Function, numba.njit(nogil=True)(function))


def _compile_as_cast(function: Callable[[int], int], kind: type[np.generic]) -> None:
    overload(function, jit_options=_OPTIONS)(lambda number: lambda number: kind(number))


@intrinsic
def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        items = context.make_array(array)(context, builder, arguments[0]).data
        address = builder.bitcast(builder.gep(items, [arguments[1]]), ir.IntType(8).as_pointer())
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # To read, for long, as data.
        kind = ir.FunctionType(ir.VoidType(), [each.type for each in (address, *flags)])
        function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
        builder.call(function, [address, *flags])

    return numba.void(array, index), generate


overload(kernel.prefetch, jit_options=_OPTIONS)(
    lambda array, index: lambda array, index: _prefetch(array, index)  # type: ignore[call-arg]
)
_compile_as_cast(kernel.signed, np.int64)
_compile_as_cast(kernel.unsigned, np.uint64)
for step in kernel.STEPS:
    register_jitable(**_OPTIONS)(step)

parse_sentences: Any = numba.njit(nogil=True, **_OPTIONS)(kernel.parse_sentences)
# With no writable folder, beside the code or in the home, each process compiles for itself.
with suppress(RuntimeError):
    parse_sentences.enable_caching()
