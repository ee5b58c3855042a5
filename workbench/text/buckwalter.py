"""Buckwalter's one-to-one transliteration of the Arabic script, as CAMeL Tools has it."""

from camel_tools.utils.charmap import CharMapper


def _table(name: str, block: range) -> dict[int, str]:
    """CAMeL's map as a table for `str.translate`, which is several times as fast as calling it."""
    mapper = CharMapper.builtin_mapper(name)
    return {code: mapper(chr(code)) for code in block}


_TO_ARABIC = _table("bw2ar", range(0x80))
_TO_BUCKWALTER = _table("ar2bw", range(0x600, 0x700))


def to_arabic(buckwalter: str) -> str:
    return buckwalter.translate(_TO_ARABIC)


def to_buckwalter(arabic: str) -> str:
    return arabic.translate(_TO_BUCKWALTER)
