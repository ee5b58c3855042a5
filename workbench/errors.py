"""What is said to the user by code that knows nothing of the interface's language."""


class Phrase:
    """A sentence whose literal template is kept apart from its values, so that the window can translate it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.template.format(**self.values) if self.values else self.template

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class UserError(Phrase, Exception):
    """A problem that the user can mend, in one plain sentence that names the file and the cause."""
