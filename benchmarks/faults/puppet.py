"""`workbench ARGUMENTS`, whose window obeys a line of JSON at a time and answers with what it then shows."""

import json
import os
import queue
import sys
import threading
from pathlib import Path

from PySide6.QtWidgets import QApplication, QMessageBox

from benchmarks.driving import Script, drive, open_every_pane, press
from workbench.gui.window import Window
from workbench.models import library
from workbench.service.request import request

# The only model on offer is the trial's own. The service imports this module too.
library.resource_rows = lambda name: [["local", "model", "en-ar", "40", "", "", os.environ.get("MODEL_URL", "")]]


@request()
def bug(workspace: object, progress: object, text: str) -> int:
    return int(text)


def obey(window: Window) -> Script:
    """Begun at once, since the window may have an error to throw into it before its first step."""
    next(script := _obeying(window))
    return script


def _obeying(window: Window) -> Script:
    orders: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=lambda: [orders.put(line) for line in sys.stdin], daemon=True).start()
    open_every_pane(window)
    bugs, progress = [], {}
    window.shell.progressed.connect(lambda title, done, total: progress.update({title: done / (total or 1)}))
    while True:
        try:
            yield 5
        except Exception as error:
            bugs += [] if hasattr(error, "template") else [repr(error)]
        if not orders.empty():
            _do(window, *json.loads(orders.get()))
            print(json.dumps({**_shown(window), "bugs": bugs, "progress": progress}), flush=True)


def _do(window: Window, verb: str, what: str = "") -> None:
    match verb:
        case "type":
            for letter in what:
                press(window.texts.editor, letter)
        case "retype":
            window.texts.editor.select(0, len(window.texts.editor.tagged.text))
            _do(window, "type", what)
        case "export":
            window.features.export.write({0: Path(what)})
        case "import":
            window.features.memory.import_files([Path(what)])
        case "add_model":
            window.features.models.installation.add(what)
        case "bug":
            window.session.background.ask("bug", bug(what))
        case "kill_service":
            window.shell.service.client.process.kill()
        case "dismiss":
            while dialog := QApplication.activeModalWidget():
                dialog.close()
        case _ if verb != "look":
            window.commands.run(verb)


def _shown(window: Window) -> dict[str, object]:
    dialog = QApplication.activeModalWidget()
    banner = window.banner.message.text() if window.banner.isVisible() else ""
    activity = getattr(dialog, "activity", None)
    return {
        "idle": window.is_idle,
        "typed": window.texts.editor.tagged.text,
        "targets": [segment.target.text for segment in window.session.job.segments[:20]]
        if window.session.has_job
        else [],
        "problem": dialog.text() if isinstance(dialog, QMessageBox) else banner,
        "said": activity.message.text() if activity else window.statusBar().currentMessage(),
    }


if __name__ == "__main__":
    drive(obey, *sys.argv[1:], shares_script=True)
