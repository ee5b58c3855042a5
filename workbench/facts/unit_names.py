"""Reading the name of a unit or currency, and of the unit that it is per."""

from dataclasses import replace

from workbench.facts.fact import FactKind, Firmness, UnitName
from workbench.facts.scanning import Found, Scan
from workbench.facts.units import MONEY, PERCENT, TIME, Spelling, spellings, unit
from workbench.language.letters import BA, LAM

_SHORT_SPANS = ("second", "minute", "hour")
_NEAR = 12
Named = tuple[UnitName, UnitName | None, int]
"""A unit, the unit that it is per, and the token after them."""


def spellings_at(scan: Scan, at: int, *, clitics: bool = False, is_counted: bool = True) -> Found[Spelling] | None:
    for found in spellings().all_at(scan, at, clitics=clitics):
        written = "".join(map(scan.written, range(at, found.stop)))
        if "." in written and _has_more_initials(scan, at, found.stop):
            continue
        fitting = [
            each
            for each in found.values
            if each.exactly in ("", written)
            and (is_counted or not each.needs_number)
            and not (each.is_symbol and found.reading.has_article)
        ]
        # A letter before a full stop and another letter begins some other abbreviation, and H5 is a name.
        runs_on = scan.is_glued(found.stop) and scan.form(found.stop) in (".", "-") and scan.is_glued(found.stop + 1)
        is_in_a_name = (
            written.isupper() and len(written) == 1 and scan.is_glued(found.stop) and scan.form(found.stop).isdecimal()
        )
        if (
            fitting
            and not is_in_a_name
            and not (len(written) == 1 and written.isalpha() and runs_on and scan.form(found.stop + 1).isalpha())
        ):
            return Found(fitting, found.stop, found.reading)
    return None


def _has_more_initials(scan: Scan, at: int, stop: int) -> bool:
    """The L.L. of L.L.C. and of W.L.L. is no Lebanese pound."""
    after = stop + (scan.form(stop) == ".")
    beside = [after] * scan.is_glued(after) + [at - 2] * (scan.form(at - 1) == "." and scan.is_glued(at))
    return any(len(scan.form(each)) == 1 and scan.form(each).isalpha() for each in beside)


def named_by(scan: Scan, at: int, found: Found[Spelling]) -> Named:
    start, end, first = scan.start(at, found.reading.particles), scan.end(found.stop), found.values[0]
    is_doubtful = all(each.is_doubtful for each in found.values)
    keys = [each.key.partition("/") for each in found.values]
    if keys[0][0] == "lb" and not any(scan.is_a(step, "weighs") for step in range(max(0, at - _NEAR), at + _NEAR)):
        keys.reverse()
    name = UnitName(
        kind=FactKind.UNIT,
        start=start,
        end=end,
        values=(),
        firmness=Firmness.HINT if is_doubtful else Firmness.FIRM,
        units=tuple({unit(key): None for key, _, _ in keys}),
        is_symbol=first.is_symbol,
        is_period=first.is_period,
    )
    if per := keys[0][2]:
        return name, replace(name, units=(unit(per),), firmness=Firmness.FIRM), found.stop
    return name, None, found.stop


def unit_after(scan: Scan, at: int) -> Named | None:
    step = at + (scan.is_a(at, "dash") and scan.is_glued(at) and scan.form(at + 1).isalpha())
    # Arabic may count "of the dinars".
    is_partitive = scan.is_a(at, "partitive")
    found = spellings_at(scan, step + is_partitive, clitics=True)
    if not found or found.reading.particles or found.values[0].is_period:
        return None
    named = named_by(scan, step + is_partitive, found)
    if (is_partitive or found.reading.has_article) and named[0].units[0].dimension != MONEY:
        return None if is_partitive or named[0].units[0].dimension == TIME else named
    return named if named[1] else with_per(scan, named[0], named[2])


def with_per(scan: Scan, name: UnitName, at: int) -> Named:
    """Only a rate is one unit. The "a month" of a rent is left to stand alone."""
    step = scan.after(at, "per")
    found = spellings_at(scan, step, clitics=True)
    if not found or found.reading.particles not in (("",) if step > at else (BA, LAM)) or found.values[0].is_dual:
        return name, None, at
    per, _, stop = named_by(scan, step, found)
    is_short = per.units[0].key in _SHORT_SPANS and name.units[0].dimension not in (MONEY, TIME, PERCENT)
    is_rate = per.units[0].dimension != TIME and name.units[0].dimension not in (MONEY, TIME, PERCENT) and per.firmness
    if not per.is_period and (scan.form(at) == "/" or is_short or (is_rate and scan.form(at) not in ("a", "an"))):
        return name, replace(per, firmness=Firmness.FIRM), stop
    return name, None, at
