"""An amount in words, as cheques and contracts have it."""

from dataclasses import replace
from fractions import Fraction

from workbench.errors import UserError
from workbench.facts.fact import Manner, Quantity
from workbench.facts.reading import facts_in
from workbench.facts.scanning import role_words
from workbench.facts.spelling import LARGEST, Case, arabic_cardinal, english_cardinal
from workbench.facts.units import MONEY, unit
from workbench.facts.writing import Setting, written, written_per, written_quantity
from workbench.language.letters import WAW
from workbench.text.languages import ARABIC

_HUNDREDTHS = {"dollar": "cent", "euro": "cent", "riyal": "halala", "pound": "piastre", "lira": "piastre"}


def amounts_in(text: str, language: str) -> list[Quantity]:
    return [
        fact for fact in facts_in(text, language) if isinstance(fact, Quantity) and fact.firmness and not fact.since
    ]


def spelled_out(amount: Quantity, setting: Setting) -> str:
    """Money is closed in by "only", so that nothing can be added to it."""
    value, is_arabic = amount.values[0], setting.language == ARABIC
    assert isinstance(value, Fraction)
    if abs(value) > LARGEST:
        raise UserError("Numbers of more than 15 digits cannot be spelled out.")
    whole, part = divmod(abs(value), 1)
    own = amount.unit.units[0] if amount.unit else None
    coin = own and (own.coin or (own.key in _HUNDREDTHS and (_HUNDREDTHS[own.key], 100)))
    if not part:
        words = _in_words(amount, value, setting)
    elif coin and amount.unit and (part * coin[1]).denominator == 1 and value > 0:
        coins = replace(amount, unit=replace(amount.unit, units=(unit(coin[0]),)))
        parts = [_in_words(amount, Fraction(whole), setting)] * bool(whole) + [
            _in_words(coins, part * coin[1], setting)
        ]
        words = (f" {WAW}" if is_arabic else " and ").join(parts)
    else:
        words = _with_decimals(amount, value, setting)
    if not own or own.dimension != MONEY:
        return words
    before, after = role_words("cheque")
    return f"{before} {words} {after}" if is_arabic else f"{words} only"


def _in_words(amount: Quantity, value: Fraction, setting: Setting) -> str:
    number = replace(amount.number, value=value, manner=Manner.WORDS, scale=1, digits="")
    return written_quantity(replace(amount, number=number, values=(value,)), setting)


def _with_decimals(amount: Quantity, value: Fraction, setting: Setting) -> str:
    """Digit by digit after the point."""
    _, _, decimals = f"{float(abs(value) % 1):.6f}".rstrip("0").partition(".")
    is_arabic = setting.language == ARABIC
    digits = (
        arabic_cardinal(int(each), Case.NOMINATIVE) if is_arabic else english_cardinal(int(each)) for each in decimals
    )
    bare = replace(amount, unit=None, per=None)
    whole = _in_words(bare, Fraction(int(abs(value))), replace(setting, governs=False))
    words = [role_words("minus")[2 * is_arabic]] * (value < 0) + [whole, role_words("point")[is_arabic], *digits]
    words += [written(replace(amount.unit, is_symbol=False), "", setting)] if amount.unit else []
    return " ".join(words) + written_per(amount, setting.language)
