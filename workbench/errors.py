"""The one kind of error that is shown to the user as it stands."""


class UserError(Exception):
    """A problem that the user can mend, in one plain sentence that names the file and the cause.

    The template is a literal and is kept apart from its values, so that the window can translate it.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values) if values else template)
        self.template = template
        self.values = values
