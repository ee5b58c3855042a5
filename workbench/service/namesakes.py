"""Joining the two clients that release 0.1.0 made of one name, typed once with a direction mark in it."""

from contextlib import closing
from pathlib import Path

from workbench.checks.spelling.word_list import FILE as WORD_LIST
from workbench.memory.memory import Memory, Settings
from workbench.memory.terms import store
from workbench.storage.client_folders import ClientFolders
from workbench.storage.database import Store
from workbench.storage.files import explained, read_file, write_file

_REBUILT = ("backups", "learned", "import")


def join_namesakes(folders: ClientFolders) -> None:
    with folders.lock().held():
        for twin_name, twin in folders.namesakes().items():
            _join(folders, *folders.locate(twin_name), twin)


def _join(folders: ClientFolders, name: str, folder: Path, twin: Path) -> None:
    """Move the twin's units, terms, words and other files into the folder. Safe to repeat."""
    with closing(Memory(name, folder)) as ours, closing(Memory(name, twin)) as theirs:
        # One client's private units must not become everybody's.
        if ours.settings.reference and not theirs.settings.reference:
            ours.configure(Settings(penalty=ours.settings.penalty))
        ours.merge(theirs)
    if (twin / store.DATABASE).exists():
        with (
            closing(Store(folder / store.DATABASE, store.MIGRATIONS)) as kept,
            closing(Store(twin / store.DATABASE, store.MIGRATIONS)) as other,
            kept.writing() as db,
            other.reading() as source,
        ):
            store.merge(db.conn, store.rows(source.conn))
    if all((each / WORD_LIST).exists() for each in (folder, twin)):
        write_file(folder / WORD_LIST, b"\n".join(read_file(each / WORD_LIST) for each in (folder, twin)))
    with explained(twin):
        for path in [path for path in twin.rglob("*") if path.is_file() and path.name != "settings.json"]:
            place = folder / (relative := path.relative_to(twin))
            if relative.parts[0] not in _REBUILT and ".sqlite" not in path.name and not place.exists():
                place.parent.mkdir(exist_ok=True)
                path.rename(place)
    folders.erase(twin)
