import pytest

from workbench.documents import plain_text
from workbench.errors import UserError


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("app.toml", "Anything at all"),
        ("app.ts", "export const title: string = 'Hello';"),
        ("layout.xml", '<?xml version="1.0"?><LinearLayout/>'),
        ("data.txt", '{"title": "Hello"}'),
        ("page.txt", '<?xml version="1.0"?><page>Hello</page>'),
        ("en.loc", "[menu]\nopen=Open the file\nclose=Close it"),
        ("en.msgs", "<strings>\n<s>Open the file</s>\n</strings>"),
        ("Texts.cs", 'class Texts {\n  const string Open = "Open";\n}'),
        ("run", "#!/bin/sh\necho Hello"),
        ("film.cap", "0:00:01.000,0:00:02.000\nHello\n\n0:00:03.000,0:00:04.000\nGoodbye"),
    ],
)
def test_text_with_a_syntax_that_is_not_known_is_refused(opened, name, text):
    with pytest.raises(UserError, match="does not translate this kind of file"):
        opened(name, text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("test.pl", "It is late.\nWe should go."),
        ("LICENCE", "The buyer shall:\n(a) pay the price;\n(b) take the goods (if any);\nNote: both apply."),
        ("chat.log", "[10:31] Sara: hello\n[10:32] Omar: hello"),
        ("sums.txt", "a = 1\nb = 2"),
    ],
)
def test_prose_is_plain_text_under_any_name(opened, name, text):
    assert opened(name, text).format is plain_text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("package.json", '{"name": "Shop", "description": "Our shop", "devDependencies": {"a": "1.0.0"}}'),
        ("places.json", '[{"id": 1, "x": 2.5, "open": true, "name": "Cairo"}]'),
        ("ci.yml", "name: Build it\njobs:\n  test:\n    runs-on: linux\n    steps:\n      - run: make all"),
        ("pods.yaml", "kind: Pod\n---\nkind: Service"),
        ("db.properties", "host=db.example.com\nport=5432\nuser=shop"),
    ],
)
def test_settings_and_data_are_not_taken_for_strings(opened, name, text):
    with pytest.raises(UserError, match="settings or data"):
        opened(name, text)


@pytest.mark.parametrize("name", ["strings.xml", "Form.resx", "app.ts", "Localizable.xcstrings", "show.ass"])
def test_content_outranks_the_name(opened, name):
    assert opened("download.txt", opened(name).data).sources == opened(name).sources
