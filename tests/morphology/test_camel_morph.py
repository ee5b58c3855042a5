"""A small database in Camel Morph's conventions: numbered categories, buffers, full vowels and no stems for guesses."""

from hashlib import sha256

from tests.models.server import recommend, serving
from workbench.text.buckwalter import to_arabic, to_buckwalter

NOUN = "pos:noun prc2:0 prc1:0 prc0:0 form_gen:m gen:- form_num:s stt:i cas:u enc0:0 rat:r cm_stem:x"
ROWS = {
    "PREFIXES": [("", "P1", "", "", "prc2:0"), ("w", "P1", "wa", "wa/CONJ", "prc2:wa_conj")],
    "SUFFIXES": [("", "S1", "", "", "cas:u"), ("h", "S2", "uhu", "u/CASE_DEF_NOM+hu/POSS_PRON_3MS", "enc0:3ms_poss")],
    "STEMS": [
        ("kAtb", "X1", "kaAtib", "kaAtib/NOUN", f"lex:{to_arabic('kaAtib')} gloss:writer num:- {NOUN}"),
        ("sfrA&", "X2", "sufaraA&", "sufaraA/NOUN+&/STEM", f"lex:{to_arabic('safiyr')} gloss:envoy num:p {NOUN}"),
    ],
}
TABLES = "###TABLE AB###\nP1 X1\nP1 X2\n###TABLE BC###\nX1 S1\nX1 S2\nX2 S2\n###TABLE AC###\nP1 S1\nP1 S2\n"


def database():
    lines = ["###DEFINES###"]
    for section, rows in ROWS.items():
        lines.append(f"###{section}###")
        for key, category, diac, bw, features in rows:
            pieces = (piece.split("/") for piece in bw.split("+") if piece)
            analysis = "+".join(f"{to_arabic(form)}/{tag}" for form, tag in pieces)
            lines.append(f"{to_arabic(key)}\t{category}\tdiac:{to_arabic(diac)} bw:{analysis} {features}")
    return "\n".join([*lines, TABLES]).encode()


def test_it_is_downloaded_as_a_bare_file_and_read_as_the_other_lexicons_are(cli, workspace, monkeypatch):
    with serving(monkeypatch) as server:
        url, digest = server.offer("camel_morph.db", database()), sha256(database()).hexdigest()
        recommend(monkeypatch, ["camel-morph-msa", "lexicon", "standard", "85", "CC BY 4.0", "", url, digest])
        cli("models", "add", "camel-morph-msa")
    text = to_arabic("wsfrA&h kAtb wzgtrh")  # and his envoys, a writer, and his (an invented noun)
    envoys, writer, unknown = (word.best for word in workspace.morphology.analyse(text))
    assert [to_buckwalter(each.form) for each in envoys.morphemes] == ["wa", "sufarA&", "u", "hu"]
    assert (to_buckwalter(writer.lex), to_buckwalter(writer.vowelled)) == ("kAtib", "kaAtib")
    assert unknown.is_guess and any(each.enc0 == "3ms_poss" for each in workspace.morphology.readings(unknown.word))
    assert cli("segment", "-", "--buckwalter", input="wsfrA&h").stdout == "w+ sfrA' +h\n"
