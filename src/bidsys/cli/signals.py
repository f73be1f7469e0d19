"""Lets a command tidy up when it is told to end: stop the programs that it runs, and drop its drafts."""

import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def terminating_politely() -> Iterator[None]:
    """Take a request to end, or the loss of the terminal, for Ctrl-C: programs are then ended too."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM):
                if signal.getsignal(number) == signal.SIG_DFL:
                    stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        yield
