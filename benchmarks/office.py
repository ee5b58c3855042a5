"""Opening and exporting a 300-page Word document, and one ten times as long."""

import random
import tempfile
from pathlib import Path

from benchmarks.harness import cpu_seconds, fresh_home, report, run
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.document import Translation
from workbench.documents.office import docx
from workbench.documents.office.package import WORD, new_package
from workbench.processes import collect_garbage_seldom
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

PAGES = 300
LANGUAGES = LanguagePair("en", "ar")
ENGLISH = "the committee shall review each annual report before its members approve a budget for water projects"
ARABIC = "تراجع اللجنة كل تقرير سنوي قبل أن يقر أعضاؤها ميزانية مشاريع المياه في Windows"


def document(pages: int) -> bytes:
    """A page has 500 words in eight paragraphs and a table row, cut into runs as editing in Word leaves them."""
    chance = random.Random(1)

    def phrase(end: str) -> str:
        properties = chance.choices(["", "<w:noProof/>", '<w:lang w:val="en-GB"/>', "<w:b/>"], [6, 2, 2, 1])[0]
        words = " ".join(chance.choices(ENGLISH.split(), k=10))
        return (
            f'<w:r w:rsidR="00{chance.randrange(16**6):06X}"><w:rPr><w:rFonts w:ascii="Calibri"/>{properties}'
            f'<w:sz w:val="22"/></w:rPr><w:t xml:space="preserve">{words}{end}</w:t></w:r>'
        )

    def page() -> str:
        sentences = ("".join(phrase(" ") + phrase(". Then ") for _ in range(2)) for _ in range(8))
        link = '<w:hyperlink w:anchor="top">{}</w:hyperlink>'
        text = "".join(f"<w:p>{two}{link.format(phrase(' '))}{phrase('.')}</w:p>" for two in sentences)
        cells = "".join(f"<w:tc><w:p>{phrase('')}</w:p></w:tc>" for _ in range(2))
        return f"{text}<w:tbl><w:tblPr/><w:tblGrid/><w:tr>{cells}</w:tr></w:tbl>"

    body = (
        f'<w:document xmlns:w="{WORD}"><w:body>{"".join(page() for _ in range(pages))}<w:sectPr/></w:body></w:document>'
    )
    return new_package("word", {"document.xml": ("document.main", body)})


def in_arabic(source: TaggedText, chance: random.Random) -> TaggedText:
    return TaggedText.of(
        " ".join(chance.choices(ARABIC.split(), k=len(part.split()))) + " " if isinstance(part, str) else part
        for part in source.parts()
    )


def measure(pages: int) -> tuple[float, float, float]:
    """Reading, writing, and the baseline: parsing the XML and saving it unchanged."""
    data, chance, name = document(pages), random.Random(2), "word/document.xml"
    passages = docx.read(data, LANGUAGES).passages
    translations = {index: Translation(in_arabic(passage.source, chance)) for index, passage in enumerate(passages)}
    return (
        cpu_seconds(lambda: docx.read(data, LANGUAGES)),
        cpu_seconds(lambda: docx.write(data, translations, LANGUAGES)),
        cpu_seconds(lambda: Archive(data).rewritten({name: xml.serialise(xml.parse(Archive(data).read(name)))})),
    )


def main() -> None:
    collect_garbage_seldom()
    (read, write, baseline), (long_read, long_write, _) = measure(PAGES), measure(10 * PAGES)
    report(f"Parse and save {PAGES} pages unchanged (baseline)", baseline, "CPU s")
    report(f"Read {PAGES} pages", read, "CPU s", most=1.5)
    report(f"Write {PAGES} pages in Arabic", write, "CPU s", most=1.5)
    report("Read ten times as much", long_read / read, "times", most=13)
    report("Write ten times as much", long_write / write, "times", most=13)
    with fresh_home(), tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.docx")
        path.write_bytes(document(PAGES))
        report("workbench extract, start to end", run("extract", path, "--json").cpu_seconds, "CPU s", most=3)
        copied = run("translate", path, "--engine", "copy", "-o", path.with_stem("copy"))
        report("workbench translate --engine copy (open and export)", copied.cpu_seconds, "CPU s", most=6)


if __name__ == "__main__":
    main()
