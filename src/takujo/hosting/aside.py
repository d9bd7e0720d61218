"""Work that grows with what someone has sent or stored, done beside the event loop.

It runs in a thread, because its result is needed in this process. The interpreter hands its lock
back to the loop every few milliseconds, so other requests go on meanwhile.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# With two, one long job holds up no other. Each further one would make the loop wait longer.
_threads = ThreadPoolExecutor(2, "aside")


async def aside(work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The work speaks the language of the request that it is done for."""
    context = copy_context()
    return await asyncio.wrap_future(_threads.submit(lambda: context.run(work, *arguments)))
