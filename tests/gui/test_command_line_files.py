from tests.parallel import EN_AR

TMX = """<tmx version="1.4"><header srclang="en"/><body><tu>
<tuv xml:lang="en"><seg>Good morning.</seg></tuv><tuv xml:lang="ar"><seg>صباح الخير.</seg></tuv>
</tu></body></tmx>"""


def test_a_memory_named_on_the_command_line_is_imported_and_a_document_is_opened(user, workspace, cli, monkeypatch):
    monkeypatch.setattr("workbench.gui.requirements.require_qt", lambda: None)
    launches = user.window.features.launches
    monkeypatch.setattr("workbench.gui.application.run_window", lambda _, launch, __: launches.open(launch))
    (memory := user.folder / "old.TMX").write_text(TMX, "utf-8")
    cli("open", memory)
    user.wait_until(lambda: workspace.memories.open().history("Good morning.", EN_AR))
    user.wait()
    assert not user.session.has_job
    (document := user.folder / "new.txt").write_text("Good morning.", "utf-8")
    cli("open", document)
    user.wait_until(lambda: user.session.has_job and user.targets == ["صباح الخير."])
