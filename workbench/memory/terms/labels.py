"""What the statuses in other people's glossaries and termbases make of a term."""

from workbench.documents.columns.verdicts import Verdict, verdict_of
from workbench.memory.terms.term import Status

_STATUSES = {Verdict.APPROVED: Status.PREFERRED, Verdict.FORBIDDEN: Status.FORBIDDEN}


def status_for(verdict: Verdict | None) -> Status:
    return _STATUSES.get(verdict, Status.ADMITTED) if verdict else Status.ADMITTED


def status_of(label: str) -> Status:
    return status_for(verdict_of(label))
