"""Memories and termbases past each stated limit, under a cap on memory and processor time."""

from benchmarks.faults.scene import Scene
from benchmarks.harness import WORKBENCH

_CAPPED = "prlimit", f"--data={2**30}", "--cpu=30", WORKBENCH
_UNIT = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="ar"><seg>نص</seg></tuv></tu>'
_ENTITIES = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))


def _tmx(source: str, head: str = "") -> str:
    return f"{head}<tmx><body>{_UNIT.format(source)}{_UNIT.format('Sound')}</body></tmx>"


def _tbx(synonyms: int, entries: int = 1, note: str = "") -> str:
    group = "".join(f"<tig><term>t{number}</term></tig>" for number in range(synonyms))
    sides = "".join(f'<langSet xml:lang="{language}">{group}</langSet>' for language in ("en", "ar"))
    return (
        f"<martif><text><body>{f'<termEntry><note>{note}</note>{sides}</termEntry>' * entries}</body></text></martif>"
    )


def past_the_limits(scene: Scene) -> None:
    def saved(name: str, text: str) -> object:
        (scene.folder / name).write_text(text, "utf-8")
        return scene.folder / name

    for command, name, text in (
        ("memory", "long.tmx", _tmx("word " * 1_000_000)),
        ("memory", "codes.tmx", _tmx("a<ph/>" * 500_000)),
        ("terms", "long.csv", f"en,ar\n{'word ' * 200},نص\nbook,كتاب"),
    ):
        assert "1 skipped, too long" in scene.run(command, "import", saved(name, text), program=_CAPPED)
    for command, name, text, cause in (
        ("memory", "deep.tmx", _tmx("<hi>" * 100_000 + "</hi>" * 100_000), "256 levels"),
        ("memory", "entities.tmx", _tmx("&e9;", f'<!DOCTYPE tmx [<!ENTITY e0 "a">{_ENTITIES}]>'), "entit"),
        ("memory", "wide.csv", "en,ar\n" + "a," * 5_000_000, "columns"),
        ("terms", "synonyms.tbx", _tbx(100_000), "100 synonyms"),
        ("terms", "pairs.tbx", _tbx(100, entries=2000), "in parts"),
        ("terms", "notes.tbx", _tbx(100, note="a" * 1_000_000), "in parts"),
    ):
        scene.refused(cause, command, "import", saved(name, text), program=_CAPPED)
    with (large := scene.folder / "large.csv").open("wb") as file:
        file.truncate(501 * 2**20)
    for command in ("memory", "terms"):
        scene.refused("500 MB", command, "import", large, program=_CAPPED)
    scene.refused("60 characters", "memory", "import", scene.folder / "long.tmx", "--memory", "n" * 61)
    for command in (("memory", "search"), ("terms", "find")):
        assert scene.run(*command, "-", text="Entry file book " * 20_000, program=_CAPPED)


TRIALS = (past_the_limits,)
