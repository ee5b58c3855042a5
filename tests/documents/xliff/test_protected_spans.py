from workbench.documents.document import Translation
from workbench.documents.xliff import file
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

SPAN = '<sm id="m" translate="no"/>Acme <pc id="1">Cloud</pc> Pro<em startRef="m"/>'


def unit(source):
    return (
        '<xliff xmlns="urn:oasis:names:tc:xliff:document:2.0" version="2.0" srcLang="en" trgLang="ar"><file id="f">'
        f'<unit id="u"><segment><source>{source}</source></segment></unit></file></xliff>'
    ).encode()


def test_a_span_between_markers_is_one_code_and_goes_back_whole():
    data = unit(f"Open {SPAN} now.")
    (passage,) = file.read(data, LanguagePair()).passages
    ((_, code),) = passage.source.codes
    assert (str(passage.source), code.data) == ("Open <1/> now.", "Acme Cloud Pro")
    target = TaggedText.of(["افتح ", code, " الآن."])  # open … now
    written = file.write(data, {0: Translation(target)}, LanguagePair())
    assert f"<target>افتح {SPAN} الآن.</target>" in written.decode()
    assert file.read(written, LanguagePair()).passages[0].target == target


def test_a_span_with_a_part_to_translate_stays_text():
    data = unit('<sm id="m" translate="no"/>Acme <mrk id="n" translate="yes">home</mrk><em startRef="m"/>')
    assert file.read(data, LanguagePair()).passages[0].source.text == "Acme home"
