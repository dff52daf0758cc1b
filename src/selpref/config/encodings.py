"""The names of encodings, for the settings and the commands."""

import codecs


def encoding(name: str) -> str:
    """Python's own name for an encoding of text, which "zip" or "base64" is not."""
    try:
        "".encode(name)
    except LookupError:
        raise ValueError(f"no encoding is called {name!r}") from None
    return codecs.lookup(name).name
