"""The interface's own words, in the interface's language."""

from collections.abc import Sequence
from string import Formatter

from PySide6.QtCore import QCoreApplication, QDateTime, QLocale, Qt
from PySide6.QtGui import QGuiApplication

from workbench.documents.document import State
from workbench.errors import Phrase
from workbench.text.codes import CodeFaults
from workbench.text.languages import ARABIC, ENGLISH, LanguagePair, language_name
from workbench.text.script import FSI, PDI
from workbench.text.tagged import Code

CONTEXT = "workbench"


def tr(template: str, /, **values: object) -> str:
    """Translate a literal and fill in its `{values}`. In Arabic each value is isolated, to keep its own direction."""
    translated = QCoreApplication.translate(CONTEXT, template)
    return _Filling().vformat(translated, (), values) if values else translated


def explanation(phrase: Phrase) -> str:
    """An error or a finding, as a sentence in the interface's language."""
    sentence = tr(phrase.template, **phrase.values)
    return sentence[:1].upper() + sentence[1:] if phrase.template[:1].isalpha() else sentence


def is_mirrored() -> bool:
    return QGuiApplication.layoutDirection() == Qt.LayoutDirection.RightToLeft


def interface_language() -> str:
    return ARABIC if is_mirrored() else ENGLISH


def pair_name(languages: LanguagePair) -> str:
    source, target = (language_name(language, interface_language()) for language in vars(languages).values())
    return f"{source} {'←' if is_mirrored() else '→'} {target}"


def state_name(state: State) -> str:
    return {
        State.NEW: tr("New"),
        State.MACHINE: tr("Machine"),
        State.MATCH: tr("Match"),
        State.DRAFT: tr("Draft"),
        State.CONFIRMED: tr("Confirmed"),
        State.REVIEWED: tr("Reviewed"),
    }[state]


def code_problem(faults: CodeFaults) -> str:
    def numbers(codes: Sequence[Code]) -> str:
        return ", ".join(dict.fromkeys(str(code.number) for code in codes))

    if faults.missing:
        return tr("Missing tags: {numbers}.", numbers=numbers(faults.missing))
    if faults.extra:
        return tr("Extra tags: {numbers}.", numbers=numbers(faults.extra))
    return tr("Crossed tags: {numbers}.", numbers=numbers(faults.crossed))


def date_and_time(seconds: float) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(seconds)), "d MMM yyyy, HH:mm")


class _Filling(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase):
            text = tr(value.template, **value.values)
        else:
            text = format(value, format_spec or "," * (type(value) is int))
        return f"{FSI}{text}{PDI}" if is_mirrored() else text
