"""Amounts in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.progress import Progress
from workbench.service.request import request
from workbench.text.languages import ARABIC, ENGLISH

if TYPE_CHECKING:
    from workbench.service.workspace import Workspace


@request()
def in_words(workspace: Workspace, _: Progress, text: str, caret: int, language: str) -> tuple[int, str]:
    """Where the amount at or before the caret ends, and its words in brackets."""
    from dataclasses import replace

    from workbench.facts.amounts import amounts_in, spelled_out
    from workbench.facts.spelling import Case
    from workbench.facts.units import MONEY
    from workbench.facts.writing import Setting

    before = [each for each in amounts_in(text, language) if each.start <= caret and each.number.digits]
    if not before or language not in (ARABIC, ENGLISH):
        raise UserError("Put the caret in or after a number in digits, in an Arabic or English target.")
    amount = before[-1]
    setting = replace(Setting.at(text, amount.start, amount.end, language), governs=False)
    is_money = amount.unit and amount.unit.units[0].dimension == MONEY
    return amount.end, f" ({spelled_out(amount, replace(setting, case=Case.NOMINATIVE) if is_money else setting)})"
