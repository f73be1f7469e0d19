"""Locks and cached properties that a forked process can use, whatever other threads were doing."""

import functools
import os
import sys
import threading
from typing import TYPE_CHECKING


def fork_safe_lock() -> "threading.RLock":
    """A lock for which a fork waits, so that the child finds it free and the guarded data complete.

    It is never freed, so make it once, as a module is imported.
    """
    lock = threading.RLock()
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)
    return lock


if TYPE_CHECKING or sys.version_info >= (3, 12):
    from functools import cached_property as cached_property  # noqa: TID251
else:

    class cached_property(functools.cached_property):  # noqa: TID251
        """`functools.cached_property` without the lock of Python 3.11, which a fork may copy while held."""

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return instance.__dict__.setdefault(self.attrname, self.func(instance))
