import json
import shutil
import zipfile

import numpy as np
import pytest

from tests.models.server import recommend, serving
from tests.models.tiny import spelled, write_release
from workbench.errors import UserError
from workbench.models.library import Library, recommended
from workbench.progress import Cancelled
from workbench.text.languages import LanguagePair

TEXT = "the cat sat."


@pytest.fixture
def library(workspace):
    return Library(workspace.home, workspace.engines, lambda: workspace.morphology.lexicons)


@pytest.fixture
def release(tmp_path):
    return write_release(tmp_path / "tiny.zip")


def listed(cli):
    return {row["name"]: row for row in map(json.loads, cli("models", "list", "--json").stdout.splitlines())}


def translated(cli, text, *options):
    return cli("translate", "-", *options, input=text).stdout.strip()


def rezipped(release, change):
    with zipfile.ZipFile(release) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(release, "w") as archive:
        for name, data in change(files).items():
            archive.writestr(name, data)


@pytest.mark.parametrize("token", ["", ">>ara<<"])
def test_a_release_becomes_the_default_and_gets_its_token_only_if_it_has_one(cli, tmp_path, token):
    cli("models", "add", write_release(tmp_path / "tiny.zip", token=token))
    assert translated(cli, TEXT) == spelled(TEXT)
    assert {name: row["default_for"] for name, row in listed(cli).items() if row["kind"] == "model"} == {
        "tiny": ["en-ar"],
        "starter": ["ar-en"],
    }


def test_long_input_is_never_cut_off(library, release):
    library.add(release)
    texts = [" ".join(["several words, and more words"] * 60), "a" * 700, ""]
    outputs = library.engines.engine(LanguagePair()).translate(texts, LanguagePair())
    assert outputs[0] == spelled(texts[0]).replace(",", spelled("a")) and outputs[2] == ""
    assert outputs[1].replace(" ", "") == spelled(texts[1])


def test_languages_come_from_the_card_the_name_or_the_options(cli, tmp_path):
    cli("models", "add", write_release(tmp_path / "ara-eng" / "opus.zip", "ar", "en", card=""))
    cli(
        "models",
        "add",
        write_release(tmp_path / "opus.zip", card="source language(s): eng\ntarget language(s): arz ara"),
    )
    nameless = write_release(tmp_path / "x" / "mine.zip", "en", "fr", card="")
    assert "--from and --to" in cli("models", "add", nameless, status=1).stderr
    cli("models", "add", nameless, "--from", "en", "--to", "fr")
    uses = {name: row["for"] for name, row in listed(cli).items()}
    assert (uses["opus"], uses["opus-en-ar"], uses["mine"]) == (["ar-en"], ["en-ar"], ["en-fr"])


def test_a_release_may_be_unpacked_nested_or_have_plain_vocabularies(library, release):
    def nested_with_plain_vocabularies(files):
        for side in ("source", "target"):
            pieces = [line.split('"')[1] for line in files.pop(f"{side}.yml").decode().splitlines()]
            files[f"{side}.vocab"] = "\n".join(pieces) + "\n"
        files["decoder.yml"] = files["decoder.yml"].replace(b".yml", b".vocab")
        return {f"model/{name}": data for name, data in files.items()} | {"__MACOSX/model/._tiny.npz": b""}

    rezipped(release, nested_with_plain_vocabularies)
    for name in map(library.add, (release, release.with_name("tiny-unpacked"))):
        assert library.engines.engine(LanguagePair(), name).translate([TEXT], LanguagePair()) == [spelled(TEXT)]


def test_a_ctranslate2_folder_is_added_with_or_without_our_description(cli, home, release, tmp_path):
    cli("models", "add", release)
    copy = shutil.move(home.root / "models" / "tiny", tmp_path / "carried")
    cli("models", "add", copy)
    (copy / "model.json").unlink()
    cli("models", "add", copy.rename(tmp_path / "opus-mt-en-ar") / "model.bin")
    assert [translated(cli, TEXT, "--engine", name) for name in ("carried", "opus-mt-en-ar")] == [spelled(TEXT)] * 2
    weights = tmp_path / "opus-mt-en-ar" / "model.bin"
    weights.write_bytes(weights.read_bytes()[:5000])
    assert "cut short" in cli("models", "add", weights, status=1).stderr


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda files: {name: data for name, data in files.items() if name != "target.spm"}, "no target.spm"),
        (lambda files: {"notes.txt": b""}, "no model or lexicon"),
        (lambda files: files | {"tiny.npz": files["tiny.npz"][:9000]}, "tiny.npz is damaged"),
        (lambda files: files | {"decoder.yml": b"models: ["}, "cannot be converted"),
        (lambda files: files | {"source.yml": b'"a": 0\n'}, "cannot be converted"),
        (lambda files: files | {"source.spm": b"scraps"}, "does not run"),
        (lambda files: files | {"README.md": b"source language(s): ara\ntarget language(s): eng"}, "trial"),
    ],
)
def test_a_damaged_release_is_refused_and_the_installed_one_stays(cli, home, release, damage, cause):
    cli("models", "add", release)
    rezipped(release, damage)
    message = cli("models", "add", release, status=1).stderr
    assert cause in message and "tiny.zip" in message and message.count("\n") == 1
    assert sorted(path.name for path in (home.root / "models").iterdir()) == [".lock", "tiny"]
    assert translated(cli, TEXT) == spelled(TEXT)


def test_a_cut_zip_an_untrained_model_and_a_wrong_name_are_explained(cli, release, tmp_path):
    release.write_bytes(release.read_bytes()[:-100])
    assert "not a whole zip" in cli("models", "add", release, status=1).stderr
    stuck = write_release(
        tmp_path / "stuck.zip", weights=lambda network: np.put(network["decoder_ff_logit_out_b"], 9, 99)
    )
    assert "trial translation" in cli("models", "add", stuck, status=1).stderr
    assert "no such file" in cli("models", "add", tmp_path / "absent.zip", status=1).stderr


def test_a_damaged_model_is_named_and_can_be_removed(cli, home, release):
    cli("models", "add", release)
    (home.root / "models/tiny/model.bin").write_bytes(b"")
    assert "tiny is damaged" in cli("translate", "-", input=TEXT, status=1).stderr
    (home.root / "models/tiny/model.json").write_text("{")
    assert "tiny is damaged" in cli("translate", "-", "--engine", "tiny", input=TEXT, status=1).stderr
    assert "tiny\tmodel\tdamaged" in cli("models", "list").stdout
    cli("models", "remove", "tiny")
    assert "tiny" not in listed(cli)
    for name in ("tiny", "starter", ".."):
        cli("models", "remove", name, status=1)


def test_a_model_whose_pieces_are_emptied_is_called_damaged(cli, home, release):
    cli("models", "add", release)
    (home.root / "models/tiny/source.spm").write_bytes(b"")
    assert "tiny is damaged" in cli("translate", "-", input=TEXT, status=1).stderr


def test_an_older_model_can_be_made_the_default_again(cli, release, tmp_path):
    for path in (release, shutil.copy(release, tmp_path / "newer.zip")):
        cli("models", "add", path)
    assert listed(cli)["tiny"]["default_for"] == []
    cli("models", "prefer", "tiny")
    assert listed(cli)["tiny"]["default_for"] == ["en-ar"]


def test_french_goes_through_english_until_it_has_a_model_of_its_own(library, release, tmp_path):
    languages, french = LanguagePair("fr", "ar"), spelled(TEXT, "en", "fr")
    with pytest.raises(UserError, match="No installed model"):
        library.engines.engine(languages)
    library.add(release)
    library.add(write_release(tmp_path / "french.zip", "fr", "en"))
    pivot = library.engines.guided(languages)
    assert (pivot.name, pivot.translate([french], languages)) == ("french~tiny", [spelled(TEXT)])
    assert pivot.complete(french, spelled("the c"), languages) == spelled("at sat.")
    assert pivot.attention(french, spelled(TEXT), languages).argmax(axis=1).tolist() == [0, 1, 2, 3]
    right, wrong = pivot.score([(french, spelled(TEXT)), (french, spelled("the dog sat."))], languages)
    assert right.total > -0.1 > wrong.tokens[1]
    library.add(write_release(tmp_path / "direct.zip", "fr", "ar"))
    assert library.engines.names(languages) == ["direct", "french~tiny"]


def test_a_recommended_model_is_downloaded_resumed_and_installed_under_its_name(cli, library, release, monkeypatch):
    def cancel(done, total):
        if done:
            raise Cancelled

    with serving(monkeypatch) as server:
        url, server.most_bytes = server.offer("opus.zip", release.read_bytes()), 1000
        recommend(monkeypatch, ["opus-small", "model", "en-ar", "1", "CC BY 4.0", "FLORES 1 / 2", url, ""])
        assert "about 1 MB\tCC BY 4.0\tFLORES 1 / 2" in cli("models", "recommended").stdout
        with pytest.raises(Cancelled):
            library.add("opus-small", downloading=cancel)
        assert "opus-small" not in listed(cli)
        server.most_bytes = None
        cli("models", "add", "opus-small")
    assert server.starts == [0, 1000] and not list(library.home.folder("downloads").iterdir())
    assert translated(cli, TEXT) == spelled(TEXT) and not cli("models", "recommended").stdout


def test_cancelling_during_conversion_installs_nothing_and_one_addition_runs_at_a_time(library, release):
    def cancel_once_converted(done, total):
        with pytest.raises(UserError, match="Another model"):
            library.add(release)
        if (library.engines.folder / ".adding/model").exists():
            raise Cancelled

    with pytest.raises(Cancelled):
        library.add(release, installing=cancel_once_converted)
    assert library.engines.names(LanguagePair()) == ["starter"]


def test_a_zip_that_holds_a_lexicon_is_added_as_one(cli, shared, tmp_path):
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        archive.write(shared / "data/lexicons/calima-glf-01/morphology.db.gz", "morphology.db.gz")
    assert cli("models", "add", tmp_path / "download.zip").stdout == "Added calima-glf-01.\n"
    assert listed(cli)["calima-glf-01"]["licence"] == "CC BY 4.0"
    cli("models", "remove", "calima-glf-01")
    assert "calima-glf-01" not in listed(cli)


def test_the_recommended_lexicons_are_as_camel_lists_them(shared):
    packages = json.loads((shared / "data/lexicons/calima-msa-r13/catalogue-1.5.json").read_bytes())["packages"]
    for name in ("msa-r13", "glf-01"):
        ours, theirs = recommended()[f"calima-{name}"], packages[f"morphology-db-{name}"]
        assert (ours.url, ours.sha256, ours.megabytes) == (theirs["url"], theirs["sha256"], round(theirs["size"] / 1e6))
