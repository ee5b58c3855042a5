from workbench.memory.terms.exchange import read_terms
from workbench.memory.terms.term import Status, Term
from workbench.progress import unreported
from workbench.text.languages import LanguagePair

# Two words for a lease, of which the second is not to be used.
EXPORT = """<?xml version="1.0" encoding="UTF-16"?><mtf><conceptGrp><concept>1</concept>
<descripGrp><descrip type="Entry status">Approved</descrip></descripGrp>
<descripGrp><descrip type="Definition">A contract for <xref Tlink="English:rent">rent</xref>.</descrip></descripGrp>
<languageGrp><language type="English" lang="EN-GB"/><termGrp><term>lease</term>
<transacGrp><transac type="origination">admin</transac></transacGrp></termGrp></languageGrp>
<languageGrp><language type="Arabic"/><termGrp><term>عقد إيجار</term></termGrp><termGrp><term>كراء</term>
<descripGrp><descrip type="Usage">Deprecated</descrip></descripGrp></termGrp></languageGrp></conceptGrp></mtf>"""


def test_synonyms_come_with_their_statuses_and_notes(tmp_path):
    (tmp_path / "terms.xml").write_text(EXPORT, "utf-16")
    terms = read_terms(tmp_path / "terms.xml", LanguagePair(), unreported)
    assert [(term.source, term.target, term.status) for term in terms] == [
        ("lease", "عقد إيجار", Status.PREFERRED),
        ("lease", "كراء", Status.FORBIDDEN),
    ]
    assert terms[0].note == "Definition: A contract for rent."


def test_a_real_export_gives_a_term_for_every_concept(shared):
    terms = read_terms(shared / "data/formats/multiterm/hsd_Eigennamen.xml", LanguagePair("de", "en"), unreported)
    assert len(terms) >= 546 and all(isinstance(term, Term) for term in terms)
    assert terms[1].target == "Federal Training Assistance Act"
