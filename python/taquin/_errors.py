import warnings


class InputError(ValueError):
    """A puzzle, an option, or what a function of yours returned is not usable. The message says why."""

    __module__ = "taquin"


class StoppedError(RuntimeError):
    """A limit ended work that has no partial result to return."""

    __module__ = "taquin"


class InputNotice(UserWarning):
    """Something had to be assumed to read a puzzle."""

    __module__ = "taquin"


def warn(notice: str) -> None:
    # Above this frame is the package's function, and above that its caller.
    warnings.warn(notice, InputNotice, stacklevel=3)
