"""The runs of a Word document that is written from nothing."""

from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

from workbench.documents import xml
from workbench.documents.office.pieces import Style, Text, by_script
from workbench.documents.office.scripts import run_language
from workbench.text.languages import is_right_to_left


def run(text: str, properties: str = "") -> str:
    start = '<w:t xml:space="preserve">'
    content = escape(xml.writable(text)).replace("\t", f"</w:t><w:tab/>{start}").replace("\n", f"</w:t><w:br/>{start}")
    return f"<w:r><w:rPr>{properties}</w:rPr>{start}{content}</w:t></w:r>"


def script_runs(pieces: Sequence[Text], language: str, properties: Mapping[Style, str], own_tag: str = "") -> str:
    """A paragraph's runs, each with its direction, its language and the properties of its style."""
    runs = []
    for piece, leftwards in by_script(pieces, is_right_to_left(language)):
        assert isinstance(piece, Text)
        tag = run_language(language, leftwards, own_tag)
        script = f'<w:rtl/><w:lang w:bidi="{tag}"/>' if leftwards else f'<w:lang w:val="{tag}"/>'
        runs.append(run(piece.text, properties.get(piece.style, "") + script))
    return "".join(runs)
