"""The plural forms of a language, by CLDR's names."""

from collections.abc import Mapping
from functools import cache

from workbench.documents.gettext.plurals import COUNTS, PluralForm, ranges
from workbench.text.languages import ENGLISH

ZERO, ONE, OTHER = "zero", "one", "other"
CATEGORIES = (ZERO, ONE, "two", "few", "many", OTHER)
SINGLE = ""
"""The only form of a message that has no plural."""


@cache
def forms_of(language: str, *, is_ordinal: bool = False) -> Mapping[str, PluralForm]:
    """Those that whole numbers take, and `other`, which every platform falls back on."""
    from babel import Locale, localedata

    locale = Locale(language if localedata.exists(language) else ENGLISH)
    rule = locale.ordinal_form if is_ordinal else locale.plural_form
    counts = {name: [count for count in COUNTS if rule(count) == name] for name in CATEGORIES}
    return {name: PluralForm(name, ranges(own), own == [1]) for name, own in counts.items() if own or name == OTHER}


def counted_forms_of(language: str) -> Mapping[str, PluralForm]:
    """For the platforms that number the forms, and have none for fractions."""
    return {name: form for name, form in forms_of(language).items() if form.counts}


def with_zero(forms: Mapping[str, PluralForm], texts: Mapping[str, str], source: str) -> Mapping[str, PluralForm]:
    """A wording for nothing, such as "No files", is kept even by a language that has no such form."""
    if ZERO in texts and ZERO not in forms and ZERO not in forms_of(source):
        return {ZERO: PluralForm(ZERO, "0", False), **forms}
    return forms
