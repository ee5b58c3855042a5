"""File names that are not UTF-8, which Python holds as lone surrogates and nothing else accepts."""


def legible(name: str) -> str:
    """The name with U+FFFD for each such byte, to show or store. It no longer finds the file."""
    return name.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
