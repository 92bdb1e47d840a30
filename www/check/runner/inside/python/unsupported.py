"""Tells a program's own error from one that only says what this Python lacks."""

import collections.abc
import errno
import sys
import types

# Python 3.12 and 3.13 removed these, and a judge's older Python has them.
REMOVED = """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils formatter imghdr imp
lib2to3 mailcap nis nntplib ossaudiodev parser pipes smtpd sndhdr spwd sunau symbol telnetlib test uu
xdrlib""".split()
# Some judges install these.
INSTALLED = "pypyjit __pypy__ numpy pandas scipy sortedcontainers setuptools pkg_resources pip".split()
JUDGES_MAY_HAVE = sys.stdlib_module_names.union(REMOVED, INSTALLED)
# These are whole here, so a name that is not in them is the program's own slip.
WHOLE = "bisect collections copy functools heapq itertools math operator queue sys".split()


def is_unsupported(error: BaseException) -> bool:
    if isinstance(error, ImportError):
        package = (error.name or "").split(".")[0]
        # Until Python 3.9, `collections` also had the names of `collections.abc`.
        if package == "collections" and getattr(error, "name_from", None) in collections.abc.__all__:
            return True
        return not package or (package in JUDGES_MAY_HAVE and package not in WHOLE)
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        package = error.obj.__name__.split(".")[0]
        return package in JUDGES_MAY_HAVE and package not in WHOLE
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSYS, errno.ENOTSUP)
    return isinstance(error, RuntimeError) and "can't start new thread" in str(error)
