"""A real project's Arabic, opened beside its English and exported, gives its platform the same Arabic again."""

import json
import plistlib
import re
import shutil
import subprocess

import pytest
import yaml
from lxml import etree
from translate.storage import properties

from workbench.jobs.export import translated_file
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile


def flat(tree, path=()):
    if not isinstance(tree, dict | list):
        return {path: tree}
    items = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return {key: value for name, inner in items for key, value in flat(inner, (*path, name)).items()}


def by_aapt2(data, folder):
    if not shutil.which("aapt2"):
        pytest.skip("Android's aapt2 is not installed")
    (folder / "values").mkdir(exist_ok=True)
    (folder / "values/a.xml").write_bytes(data)
    subprocess.run(["aapt2", "compile", folder / "values/a.xml", "-o", folder], check=True)
    dump = subprocess.run(["aapt2", "dump", "apc", *folder.glob("*.flat")], check=True, capture_output=True)
    return dict(re.findall(r'(?s)(string/\w+)\n\s*\(\) "(.*?)" src=', dump.stdout.decode()))


def by_toolkit(store):
    """It drops a line break that is not escaped."""
    return lambda data, _: {unit.name: unit.source.replace("\n", "") for unit in store.parsestring(data).units}


PEERS = {
    ".xml": by_aapt2,
    ".strings": by_toolkit(properties.stringsutf8file),
    ".properties": by_toolkit(properties.javautf8file),
    ".stringsdict": lambda data, _: flat(plistlib.loads(data)),
    ".yml": lambda data, _: flat(yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader))),
    ".resx": lambda data, _: {each.get("name"): each.findtext("value") for each in etree.fromstring(data).iter("data")},
    **dict.fromkeys((".json", ".arb"), lambda data, _: flat(json.loads(data))),
}


@pytest.mark.parametrize(
    "name",
    [
        *("android/deskclock_strings.en.xml", "android/fossify_strings.en.xml"),
        *("apple/mastodon_Localizable.en.strings", "apple/mastodon_Localizable.en.stringsdict"),
        *("json/frigate_i18next.en.json", "json/ipfs_icu.en.json", "json/privacybadger_messages.en.json"),
        *("json/gallery_intl.en.arb", "yaml/rails_locale.en.yml", "yaml/osm_locale.en.yml"),
        *("properties/omegat_Bundle.en.properties", "resx/humanizer_Resources.en.resx"),
    ],
)
def test_the_existing_arabic_is_delivered_again(name, shared, tmp_path):
    source, arabic = (SourceFile.at(shared / "data/formats" / name.replace(".en.", tag)) for tag in (".en.", ".ar."))
    document, languages = source.read(translation=arabic)
    exported = translated_file(source, segments_of(document, languages.source), languages)
    ours, theirs = (PEERS[source.path.suffix](data, tmp_path) for data in (exported, arabic.data))
    keys = [key for key, text in theirs.items() if key in ours and re.search(r"[\u0621-\u064a]", str(text))]
    assert len(keys) > 20
    assert {key: ours[key] for key in keys if ours[key] != theirs[key]} == {}
