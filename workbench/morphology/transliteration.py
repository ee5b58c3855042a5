"""Buckwalter's one-to-one transliteration of the Arabic script."""

_LATIN = "'|>&<}AbptvjHxd*rzs$SDTZEg_fqklmnhwYyFNKaui~o`{PJVG"
_ARABIC = "".join(map(chr, [*range(0x0621, 0x063B), *range(0x0640, 0x0653), 0x670, 0x671, 0x67E, 0x686, 0x6A4, 0x6AF]))
_TO_ARABIC = str.maketrans(_LATIN, _ARABIC)
_TO_BUCKWALTER = str.maketrans(_ARABIC, _LATIN)


def to_arabic(buckwalter: str) -> str:
    return buckwalter.translate(_TO_ARABIC)


def to_buckwalter(arabic: str) -> str:
    return arabic.translate(_TO_BUCKWALTER)
