"""Listing backups by number and choosing one, for memories and termbases alike."""

from collections.abc import Sequence

import click

from workbench.errors import UserError
from workbench.storage.backups import Backup

number_argument = click.argument("number", type=click.IntRange(1))


def print_backups(backups: Sequence[Backup]) -> None:
    for number, backup in enumerate(backups, 1):
        print(number, f"{backup.taken.astimezone():%Y-%m-%d %H:%M:%S}", backup.path, sep="\t")


def numbered(backups: Sequence[Backup], number: int) -> Backup:
    if number > len(backups):
        raise UserError("There is no backup {number}. Backups kept: {count}.", number=number, count=len(backups))
    return backups[number - 1]
