"""Telling of a language model's replies that were no translations."""

import click

from workbench.errors import UserError
from workbench.jobs.prompting import Prompting
from workbench.jobs.segment import Segment

_QUOTED = 40


def _tell(segment: Segment, reason: UserError) -> None:
    source = " ".join(segment.source.text.split())
    click.echo(f"“{source[:_QUOTED]}{'…' * (len(source) > _QUOTED)}”: {reason}", err=True)


TELLING = Prompting(tell=_tell)
