"""A small PDF in Helvetica, written by hand so that it is the same on every machine."""

A4 = "/MediaBox [0 0 595 842]"


def pdf(pages):
    """Each page is a list of lines. An empty line parts paragraphs."""
    font = "<< /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>"
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} {A4} >>"]
    for lines in pages:
        text = f"BT /F1 11 Tf 14 TL 72 700 Td {' '.join(f'({line}) Tj T*' for line in lines)} ET"
        objects.append(f"<< /Type /Page /Parent 2 0 R /Resources {font} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(text)} >>\nstream\n{text}\nendstream")
    data, offsets = "%PDF-1.4\n", []
    for number, body in enumerate(objects, 1):
        offsets.append(len(data))
        data += f"{number} 0 obj\n{body}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    ending = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(data)}\n%%EOF\n"
    return f"{data}xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{table}{ending}".encode()


def report(page_count):
    """The last paragraph of each page runs on to the next."""

    def lines(number):
        yield "and the committee agreed to meet again." if number > 1 else "The committee met in the town hall."
        yield ""
        yield f"This is part {number} of the report. The members read the accounts of the year with care, and then"
        yield "they asked the treasurer about the cost of the new roof. He answered them."
        yield ""
        if number < page_count:
            yield f"After item {number} the members spoke at great length about the garden and about the old library,"
            yield "but they could not settle the matter of the trees before the end of the long winter evening"

    return pdf([list(lines(number)) for number in range(1, page_count + 1)])
