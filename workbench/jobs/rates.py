"""What the translator charges: a rate for a word, and the share of it that each match band is paid."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

from workbench.errors import UserError
from workbench.jobs.word_counts import Band, Counts
from workbench.storage.files import write_file

_FILE = "rates.json"
MOST_PER_WORD = 1_000_000
MOST_SHARE = 200
_USUAL_SHARES = {
    Band.LOCKED: 0,
    Band.IN_CONTEXT: 10,
    Band.EXACT: 25,
    Band.REPETITION: 25,
    Band.FROM_95: 50,
    Band.FROM_85: 70,
    Band.FROM_75: 70,
    Band.FROM_50: 100,
    Band.MACHINE: 70,
    Band.NEW: 100,
}


@dataclass(frozen=True)
class Rates:
    per_word: Decimal = Decimal(0)
    """While it is 0, a quote has no prices."""
    currency: str = ""
    shares: Mapping[Band, int] = field(default_factory=_USUAL_SHARES.copy)
    """In percent."""

    def prices(self, counts: Counts) -> list[Decimal]:
        """For each of its lines. Each band is rounded to the currency's smallest unit, so that they add up."""
        from babel.numbers import get_currency_precision

        unit = Decimal(10) ** -get_currency_precision(self.currency.upper())
        exact = (self.per_word * count.words * self.shares[band] / 100 for band, count in counts.bands.items())
        prices = [price.quantize(unit, ROUND_HALF_UP) for price in exact]
        return [*prices, sum(prices, Decimal(0))]


def rates_in(*folders: Path) -> Rates:
    """Those of the first of these clients' folders that has any."""
    for path in (folder / _FILE for folder in folders):
        try:
            stored = json.loads(path.read_bytes())
            shares = {Band(name): int(share) for name, share in stored["shares"].items()}
            return Rates(Decimal(stored["per_word"]), str(stored["currency"]), _USUAL_SHARES | shares)
        except FileNotFoundError:
            continue
        except (OSError, ValueError, ArithmeticError, LookupError, TypeError, AttributeError) as error:
            raise UserError("{path} cannot be read. Delete it to reset it.", path=path) from error
    return Rates()


def set_rates(folder: Path, rates: Rates) -> None:
    shares = {band.value: share for band, share in rates.shares.items()}
    stored = {"per_word": str(rates.per_word), "currency": rates.currency, "shares": shares}
    write_file(folder / _FILE, json.dumps(stored).encode())
