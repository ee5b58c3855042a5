"""OpenDocument's namespaces."""

OFFICE, TEXT, TABLE, STYLE, META, MANIFEST, DRAW, PRESENTATION, CHART, FO, SVG = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in (
        *("office", "text", "table", "style", "meta", "manifest", "drawing", "presentation"),
        *("chart", "xsl-fo-compatible", "svg-compatible"),
    )
)
LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0}"
HREF = "{http://www.w3.org/1999/xlink}href"
PARAGRAPHS = (TEXT + "p", TEXT + "h")
ANNOTATION = "{*}annotation"
"""Slides have theirs in another namespace."""
