import json

import pytest


@pytest.fixture
def table(tmp_path):
    (tmp_path / "a.tsv").write_text("en\tar\nOpen the file\tافتح الملف\nOpen the file\tافتحي الملف\nWall\t\n", "utf-8")
    return tmp_path / "a.tsv"


def objects(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_import_search_export_and_stats(cli, table, tmp_path):
    assert "2 added; 1 skipped, not translated" in cli("memory", "import", table).stdout
    found = objects(cli("memory", "search", "-", "--json", "--from", "ar", input="اِفْتَحِ الملف\n\nلا شيء\n"))
    assert [[(m["score"], m["target"]) for m in line["matches"][:1]] for line in found] == [
        [(99, "Open the file")],
        [],
        [],
    ]
    assert cli("memory", "search", "-", input="Open the file\n\n").stdout == "100\tOpen the file\tافتحي الملف\n\n"
    cli("memory", "export", tmp_path / "out.tmx")
    cli("memory", "import", tmp_path / "out.tmx", "--memory", "Acme")
    assert objects(cli("memory", "stats", "--json", "--memory", "acme"))[0]["units"] == 2


def test_a_failed_import_names_the_file_and_makes_no_memory(cli, tmp_path):
    assert (
        "missing.tmx: No such file"
        in cli("memory", "import", tmp_path / "missing.tmx", "--memory", "A", status=1).stderr
    )
    assert cli("memory", "list").stdout == "Default: 0 units\n"


def test_a_reference_memory_is_searched_with_its_penalty(cli, table):
    cli("memory", "import", table, "--memory", "UN")
    assert cli("memory", "set", "--memory", "UN", "--reference", "--penalty", 3).stdout.endswith("penalty 3\n")
    assert cli("memory", "search", "-", input="Open the file").stdout.startswith("97\t")
    assert objects(cli("memory", "concordance", "FILE", "--json"))[0]["spans"] == [[9, 13]]


def test_review_merge_restore_and_erase(cli, table):
    cli("memory", "import", table, "--memory", "Acme")
    assert [found["kind"] for found in objects(cli("memory", "review", "--memory", "Acme", "--json"))] == ["conflict"]
    assert cli("memory", "backups", "--take").stdout.startswith("1\t")
    assert cli("memory", "merge", "Acme").stdout == "Acme: 2 added\n"
    assert cli("memory", "restore", 1).stdout == "Default: 0 units\n"
    cli("memory", "erase", "Acme", input="n\n", status=1)
    cli("memory", "erase", "Acme", "--yes")
    assert cli("memory", "list").stdout == "Default: 0 units\n"
