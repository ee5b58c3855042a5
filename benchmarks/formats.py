"""Every sample file through `extract`, `translate --engine copy` and the format contract; then speed and scaling."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import polib
import pysubs2
from click.testing import CliRunner

from benchmarks.harness import (
    SHARED,
    command_line,
    cpu_seconds,
    fresh_home,
    report,
)
from benchmarks.round_trip import Broken, RoundTrip, edited, sample_files
from workbench.cli.main import workbench
from workbench.documents.document import Translation
from workbench.documents.formats import format_for, translated_name
from workbench.errors import UserError
from workbench.processes import collect_garbage_seldom
from workbench.text.languages import LanguagePair

SIZE = 2_000
_SENTENCE = "Sentence {n} has <b>some</b> words in it, as most do."
_ESCAPED = _SENTENCE.replace("<", "&lt;")
_UNIT = '<trans-unit id="{n}"><source>Sentence {n} has <g id="1">some</g> words in it.</source></trans-unit>\n'
_SEGMENTED = (
    '<trans-unit id="{n}"><source>Sentence {n}.</source><seg-source><mrk mtype="seg" mid="{n}">Sentence {n}.</mrk>'
    '</seg-source><target><mrk mtype="seg" mid="{n}"/></target><sdl:seg-defs><sdl:seg id="{n}"/></sdl:seg-defs>'
    "</trans-unit>"
)
_TRADOS = '<xliff xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0">'
_TEMPLATES = {
    "a.xlf": ("<xliff><file><body>", _UNIT, "</body></file></xliff>"),
    "a.xliff": (
        '<xliff version="2.0"><file>',
        '<unit id="{n}"><segment><source>Sentence {n} has <pc id="1">words</pc>.</source></segment></unit>',
        "</file></xliff>",
    ),
    "a.sdlxliff": (_TRADOS + "<file><body>", _SEGMENTED, "</body></file></xliff>"),
    "a.po": ("", f'#: app.py:{{n}}\nmsgid "{_SENTENCE}"\nmsgstr ""\n\n', ""),
    "a.srt": ("", f"{{n}}\n00:00:01,000 --> 00:00:03,000\n{_SENTENCE}\n\n", ""),
    "a.html": ("<html><body>", f"<p>{_SENTENCE}</p>\n", "</body></html>"),
    "a.csv": ("en,ar\n", f'"{_SENTENCE}",\n', ""),
    "a.xml": ("<resources>\n", f'<string name="s{{n}}">{_SENTENCE}</string>\n', "</resources>"),
    "a.strings": ("", f'/* A comment */\n"s{{n}}" = "{_SENTENCE}";\n', ""),
    "a.xcstrings": ('{"sourceLanguage" : "en", "strings" : {', f'\n  "{_SENTENCE}" : {{{{}}}},', "}}"),
    "a.json": ("{", f'\n  "s{{n}}": "{_SENTENCE}",', "}"),
    "a.yml": ("en:\n", f"  s{{n}}: {_SENTENCE}\n", ""),
    "a.properties": ("", f"s{{n}}={_SENTENCE}\n", ""),
    "a.resx": ("<root>\n", f'<data name="s{{n}}"><value>{_ESCAPED}</value></data>\n', "</root>"),
    "a.ts": ("<TS><context>\n", f"<message><source>{_ESCAPED}</source></message>\n", "</context></TS>"),
    "a.md": ("", "Sentence {n} has **some** words in it, as most do.\n\n", ""),
    "a.ass": ("[Script Info]\n[Events]\n", "Dialogue: 0,0:00:01.00,0:00:03.00,A,,0,0,0,,Sentence {n} has words.\n", ""),
    "a.txt": ("", _SENTENCE + "\n", ""),
}
_PEERS: dict[str, tuple[str, Callable[[str], object]]] = {
    "a.po": ("polib", polib.pofile),
    "a.srt": ("pysubs2", pysubs2.SSAFile.from_string),
}


def command(*arguments: object) -> str:
    result = CliRunner().invoke(workbench, list(map(str, arguments)), catch_exceptions=False)
    if result.exit_code:
        raise UserError(result.stderr.strip())
    return result.stdout


def extracted(path: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in command("extract", path, "--json").split("\n") if line]


def round_trip(path: Path, folder: Path) -> int:
    """The number of segments, if the file comes through."""
    before = extracted(path)
    copy = folder / translated_name(path.name, "copy")
    command("translate", path, "--engine", "copy", "-o", copy)
    after = extracted(copy)
    if [segment["source"] for segment in before] != [segment["source"] for segment in after]:
        raise Broken("the sources changed in the copy")
    if any(old["target"] not in ("", new["target"]) for old, new in zip(before, after, strict=True)):
        raise Broken("an existing target changed in the copy")
    RoundTrip(path.name, path.read_bytes()).check()
    return len(before)


def contract() -> None:
    counts: dict[str, Counter[str]] = {}
    reasons = []
    with fresh_home(), tempfile.TemporaryDirectory() as folder:
        for path in sample_files(SHARED / "data/formats"):
            row = counts.setdefault(path.parent.name, Counter())
            row["Files"] += 1
            try:
                row.update({"Segments": round_trip(path, Path(folder)), "Passed": 1})
            except (UserError, Broken) as error:
                row["Refused" if isinstance(error, UserError) else "Broken"] += 1
                reasons.append(f"{path.parent.name}/{path.name}: {error}")
    columns = ("Files", "Segments", "Passed", "Refused", "Broken")
    counts["all"] = sum(counts.values(), Counter())
    print(f"| Format | {' | '.join(columns)} |\n|{'---|' * (len(columns) + 1)}")
    for name, row in counts.items():
        print(f"| {name} | {' | '.join(f'{row[column]:,}' for column in columns)} |")
    print("", *reasons, "", sep="\n")
    report("Files that came back broken", counts["all"]["Broken"], most=0)


def best_of_three(work: Callable[[], object]) -> float:
    return min(cpu_seconds(work) for _ in range(3))


def generated(name: str, size: int) -> str:
    head, passage, tail = _TEMPLATES[name]
    return head + "".join(passage.format(n=n) for n in range(1, size + 1)) + tail


def read_and_write_seconds(name: str, size: int) -> tuple[float, float]:
    data, languages = generated(name, size).encode(), LanguagePair()
    format = format_for(name, data)
    passages = format.read(data, languages).passages
    assert len(passages) == size
    translations = {index: Translation(edited(passage.source, index)) for index, passage in enumerate(passages)}
    reading = best_of_three(lambda: format.read(data, languages))
    return reading, best_of_three(lambda: format.write(data, translations, languages))


def speed() -> None:
    collect_garbage_seldom()
    for name in _TEMPLATES:
        small, large = read_and_write_seconds(name, SIZE), read_and_write_seconds(name, 10 * SIZE)
        suffix = Path(name).suffix
        report(f"{suffix}: reading {10 * SIZE:,} passages", large[0], "CPU s")
        report(f"{suffix}: writing them", large[1], "CPU s")
        report(f"{suffix}: cost of ten times the size", sum(large) / sum(small), "times", most=15)
        if name in _PEERS:
            peer, parse = _PEERS[name]
            theirs = best_of_three(partial(parse, generated(name, 10 * SIZE)))
            report(f"{suffix}: reading speed against {peer}", theirs / large[0], "times", least=2)


if __name__ == "__main__":
    for part in command_line(contract, speed).parts:
        part()
