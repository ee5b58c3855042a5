import json
import os
import subprocess
import sys

from workbench.morphology import builtin
from workbench.morphology.entries import lex_of
from workbench.text.buckwalter import to_arabic


def test_camels_mle_disambiguator_decides_when_it_is_chosen(home, tmp_path):
    """A small stand-in for CAMeL's data folder, whose model says that `Elm` is a flag and not knowledge."""
    word, flag = to_arabic("Elm"), to_arabic("Ealam")
    lemmas = [lemma for lemma in builtin.lemmas() if lex_of(lemma[0].lemma_id) in ("Ealam", "Eilom")]
    paths = {"MorphologyDB": "morphology_db/calima-msa-r13", "DisambigMLE": "disambig_mle/calima-msa-r13"}
    components = {
        name: {"default": "calima-msa-r13", "datasets": {"calima-msa-r13": {"path": path}}}
        for name, path in paths.items()
    }
    choice = {"diac": flag, "lex": flag, "pos": "noun", "bw": f"{flag}/NOUN", "gloss": "flag"}
    files = {
        "catalogue.json": json.dumps({"version": "1.6.0", "packages": {}, "components": components}),
        f"data/{paths['MorphologyDB']}/morphology.db": builtin.database(lemmas),
        f"data/{paths['DisambigMLE']}/model.json": json.dumps({word: choice}),
    }
    for name, text in files.items():
        (tmp_path / "camel" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "camel" / name).write_text(text, "utf-8")
    # camel-tools reads its catalogue once in a process, and makes a folder in the user's home.
    environment = os.environ | {"CAMELTOOLS_DATA": str(tmp_path / "camel"), "HOME": str(tmp_path)}
    command = [sys.executable, "-m", "workbench", "analyze", "-", "--json", "--disambiguator", "camel-mle"]
    done = subprocess.run(command, input=word.encode(), env=environment, capture_output=True, check=True)
    assert json.loads(done.stdout)["words"][0]["analyses"][0]["lex"] == flag
