"""What is done to a translated Office or OpenDocument file as a whole, as the job and its client ask."""

from dataclasses import dataclass

from workbench.documents.xml import writable
from workbench.text.languages import ARABIC, LanguagePair, is_right_to_left


@dataclass(frozen=True, slots=True)
class Finish:
    mirrors: bool = True
    """Whether slides change sides when the language changes direction."""
    font: str = ""
    """For Arabic. Empty to keep the file's."""
    size: float = 0
    """That of Arabic body text in Word, in points. 0 to keep the file's."""


PLAIN_FINISH = Finish()


def with_finish(data: bytes, suffix: str, languages: LanguagePair, finish: Finish) -> bytes:
    right_to_left = is_right_to_left(languages.target)
    mirrors = finish.mirrors and suffix in (".pptx", ".odp") and is_right_to_left(languages.source) != right_to_left
    font, size = (writable(finish.font), finish.size) if languages.target == ARABIC else ("", 0)
    if not (mirrors or font or size):
        return data
    if suffix in (".odt", ".ods", ".odp"):
        return _finished_opendocument(data, mirrors, font)
    if suffix not in (".docx", ".pptx", ".xlsx"):
        return data
    from workbench.documents.office import arabic_fonts
    from workbench.documents.office.package import Package
    from workbench.documents.office.slide_mirroring import mirror

    package = Package(data, suffix)
    if mirrors:
        mirror(package, right_to_left)
    if suffix == ".docx":
        arabic_fonts.set_in_word(package, font, size)
    if font:
        arabic_fonts.set_in_drawings(package, font)
    if font and suffix == ".xlsx":
        arabic_fonts.set_in_cells(package, font)
    return package.saved()


def _finished_opendocument(data: bytes, mirrors: bool, font: str) -> bytes:
    from workbench.documents.opendocument.direction import set_arabic_font
    from workbench.documents.opendocument.mirroring import mirror
    from workbench.documents.opendocument.package import Package

    package = Package(data)
    if mirrors:
        mirror(package)
    for part in package.parts if font else ():
        set_arabic_font(part.root, font)
    return package.members.saved()
