"""The one error that users see without a traceback."""


class InputError(Exception):
    """A file or a setting is at fault. The message names it, and the cause."""
