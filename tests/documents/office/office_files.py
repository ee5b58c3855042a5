"""Small Office files, made from the XML that a test is about, and what the tests do with them."""

from tests.examples import tagged
from workbench.documents import xml
from workbench.documents.archive import Archive
from workbench.documents.document import Translation
from workbench.documents.office.package import MC, A, C, P, R, S, W, new_package, relationships
from workbench.text.languages import LanguagePair

INTO_ARABIC = LanguagePair("en", "ar")
INTO_ENGLISH = INTO_ARABIC.reversed()
NAMESPACES = {name: uri[1:-1] for name, uri in {"w": W, "s": S, "r": R, "p": P, "a": A, "c": C, "mc": MC}.items()}
DECLARED = " ".join(f'xmlns:{name}="{uri}"' for name, uri in NAMESPACES.items())


def element(tag, content):
    default = f' xmlns="{NAMESPACES["s"]}"' if ":" not in tag else ""
    return f"<{tag} {DECLARED}{default}>{content}</{tag}>"


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content):
    return f"<w:p>{''.join(part if part.startswith('<') else run(part) for part in content)}</w:p>"


def word_file(*body, **parts):
    tags = {"header": "hdr", "footer": "ftr"}
    others = {f"{kind}.xml": (kind, element(f"w:{tags.get(kind, kind)}", content)) for kind, content in parts.items()}
    main = element("w:document", f"<w:body>{''.join(body)}</w:body>")
    return new_package("word", {"document.xml": ("document.main", main), **others})


def workbook_file(sheet, strings=(), formats="<xf/>", name="Sheet1"):
    shared = "".join(f"<si>{text if text.startswith('<') else f'<t>{text}</t>'}</si>" for text in strings)
    book = f'<sheets><sheet name="{name}" sheetId="1" r:id="rId1"/></sheets><calcPr/>'
    parts = {
        "workbook.xml": ("sheet.main", element("workbook", book)),
        "sheet.xml": ("worksheet", element("worksheet", sheet)),
        "strings.xml": ("sharedStrings", element("sst", shared)),
        "styles.xml": ("styles", element("styleSheet", f"<cellXfs>{formats}</cellXfs>")),
    }
    return new_package("xl", parts)


def with_parts(data, owner, **parts):
    """With a part `KIND.xml` beside `owner` for each kind, which become all that `owner` refers to."""
    folder, _, name = owner.rpartition("/")
    members = {f"{folder}/{kind}.xml": content.encode() for kind, content in parts.items()}
    members[f"{folder}/_rels/{name}.rels"] = relationships([(kind, f"{kind}.xml") for kind in parts]).encode()
    return Archive(data).rewritten(members)


def sources(format, data):
    return [str(passage.source) for passage in format.read(data, INTO_ARABIC).passages]


def translated(format, data, *targets, languages=INTO_ARABIC):
    translations = {index: Translation(tagged(text)) for index, text in enumerate(targets) if text is not None}
    return format.write(data, translations, languages)


def find(data, path, part="word/document.xml"):
    return xml.parse(Archive(data).read(part)).xpath(path, namespaces=NAMESPACES)
