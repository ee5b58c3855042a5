"""quickmt's models: a folder of files, with a SentencePiece model and a vocabulary for each side."""

import shutil

import pytest
import sentencepiece

from tests.models.server import offer_folder, recommend, serving
from tests.models.tiny import spelled, write_quickmt
from workbench.models.library import recommended
from workbench.models.model_file import Kind, ModelFile
from workbench.models.pieces import Pieces
from workbench.progress import Cancelled
from workbench.service.requests.models import library_of
from workbench.shipped import resource_rows
from workbench.text.languages import LanguagePair

TEXT = "the cat sat."


@pytest.fixture
def folder(tmp_path):
    return write_quickmt(tmp_path / "quickmt-en-ar")


def test_its_folder_is_added_in_eight_bits_and_steered_with_each_sides_own_pieces(workspace, folder):
    assert library_of(workspace).add(folder) == "quickmt-en-ar"
    languages = LanguagePair()
    engine = workspace.engines.guided(languages)
    assert engine.translate([TEXT], languages) == [spelled(TEXT)]
    assert engine.complete(TEXT, spelled("the c"), languages) == spelled("at sat.")
    assert engine.next_words(TEXT, spelled("the "), languages)[0].text == spelled("cat")
    assert engine.attention(TEXT, spelled(TEXT), languages).argmax(axis=1).tolist() == [0, 1, 2, 3]
    right, wrong = engine.score([(TEXT, spelled(TEXT)), (TEXT, spelled("the dog sat."))], languages)
    assert right.total > -0.1 > wrong.tokens[1]
    with ModelFile.of(engine.model.folder) as file:
        assert file.get("decoder/projection/weight").kind is Kind.INT8


def test_a_zip_of_its_whole_repository_is_added_without_the_training_copy(cli, folder):
    (folder / "eole-model").mkdir()
    (folder / "eole-model/config.json").write_text("for another program")
    cli("models", "add", shutil.make_archive(str(folder), "zip", folder.parent, folder.name))
    assert cli("translate", "-", input=TEXT).stdout.strip() == spelled(TEXT)


def test_its_files_come_as_one_download_that_goes_on_where_it_stopped(workspace, folder, monkeypatch):
    library, seen = library_of(workspace), []

    def cancel_in_the_weights(done, total):
        if done > 3000:
            raise Cancelled

    with serving(monkeypatch) as server:
        row, files = offer_folder(server, folder)
        recommend(monkeypatch, row, files=files)
        server.most_bytes = 3000
        with pytest.raises(Cancelled):
            library.add("quickmt-en-ar", downloading=cancel_in_the_weights)
        assert library.fetched_bytes(*library.better(LanguagePair())) > 3000
        server.most_bytes, server.starts = None, []
        library.add("quickmt-en-ar", downloading=lambda *step: seen.append(step))
    size = sum(path.stat().st_size for path in folder.iterdir())
    assert server.starts[0] > 0 and len(server.starts) == len(files) - 1
    assert seen == sorted(seen) and seen[-1] == (size, size)
    assert not library.better(LanguagePair()) and not list(workspace.home.folder("downloads").iterdir())


def test_a_changed_file_installs_nothing_and_the_next_best_model_is_named(cli, folder, monkeypatch):
    with serving(monkeypatch) as server:
        row, files = offer_folder(server, folder)
        recommend(monkeypatch, row, ["opus-big", *row[1:6], server.offer("opus.zip", b""), ""], files=files)
        server.files["/quickmt-en-ar/tgt.spm.model"] += b"\0"
        message = cli("models", "add", "quickmt-en-ar", status=1).stderr
    assert "checksum is wrong" in message and message.endswith("The next best model is opus-big.\n")
    assert "quickmt" not in cli("models", "list").stdout


def test_quickmt_is_offered_first_and_then_a_model_from_another_host(workspace):
    for pair in (LanguagePair(), LanguagePair().reversed()):
        best, second, *_ = library_of(workspace).better(pair)
        assert (best.name, second.name) == (f"quickmt-{pair}", f"opus-big-{pair}")
        assert best.url.split("/")[2] != second.url.split("/")[2]
        sizes = [int(row[2]) for row in resource_rows("engines/recommended-files.tsv") if row[0] == best.name]
        assert round(sum(sizes) / 1e6) == best.megabytes


def test_its_addresses_and_hashes_are_as_recorded(shared):
    rows = [line.split("\t") for line in (shared / "models/quickmt.tsv").read_text().splitlines()]
    theirs = {(f"{row[0]}/resolve/{row[1]}/{row[2]}", *row[3:]) for row in rows if row[0].startswith("quickmt/")}
    files = resource_rows("engines/recommended-files.tsv")
    assert {(recommended()[name].url.split("/", 3)[3] + file, *rest) for name, file, *rest in files} == theirs


def test_a_character_spelled_in_bytes_belongs_to_its_own_token(tmp_path):
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(["a b (a)"]),
        model_prefix=str(tmp_path / "bytes"),
        model_type="char",
        vocab_size=264,
        byte_fallback=True,
        minloglevel=2,
    )
    pieces, owners, _ = Pieces(tmp_path / "bytes.model").with_owners("(\N{SNOWMAN})a")
    assert (len(pieces), owners) == (7, [0, 0, 1, 1, 1, 2, 3])
