"""Software strings: drafts of whole catalogues under `msgfmt -c`, the checks beside it, and time against length.

`--every` takes every Nth message of the catalogues that have more than a hundred.
"""

import json
import random
import re
import shutil
import subprocess
import tempfile
from bisect import bisect_right
from contextlib import closing
from itertools import accumulate
from pathlib import Path

import polib

from benchmarks.harness import SHARED, command_line, cpu_seconds, fresh_home, report
from workbench.checks.checker import Checker
from workbench.documents.encoding import decode_declared
from workbench.documents.gettext import catalogue
from workbench.documents.gettext.plurals import ARABIC_RULE
from workbench.errors import UserError
from workbench.jobs.export import translated_file
from workbench.jobs.segment import Key, Segment
from workbench.jobs.segmenting import segments_of
from workbench.jobs.source_file import SourceFile
from workbench.jobs.strings.stated import string_format
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair
from workbench.text.tagged import TaggedText

_LANGUAGES = LanguagePair()
_RULES = ("code", "placeholder", "plural")
_HEADER = f'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: {ARABIC_RULE}\\n"\n'
_STYLES = {
    "c": (["%s", "%d", "%zu", "%ld", "%.1f", "%5d", "%c", "%x", "%%", "%*d"], ["%1$s", "%2$d", "%2$s", "%i", "%lu"]),
    "python": (["%s", "%d", "%.1f", "%%"], ["%r", "%2$d", "%(a)s", "%i"]),
    "python named": (["%(a)s", "%(n)d", "%(b)s", "%%"], ["%(a)d", "%(c)s", "%(n)", "%s"]),
    "python-brace": (["{a}", "{0}", "{n:.2f}", "{user.name}"], ["{b}", "{1}", "{a", "{}"]),
    "php": (["%s", "%d", "%%"], ["%1$s", "%2$d"]),
    "qt": (["%1", "%2", "%L3"], ["%4", "%L1"]),
    "sh": (["$file", "${dir}"], ["$dir", "$name"]),
}
_WORD = "نص"  # text


def has_msgfmt() -> bool:
    return shutil.which("msgfmt") is not None


def refused_lines(data: bytes) -> list[int]:
    """The lines at which `msgfmt -c` finds an error, in drafts too."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["msgfmt", "-c", "--use-fuzzy", "-o", str(Path(folder, "out.mo")), "-"]
        done = subprocess.run(command, input=data, capture_output=True, check=False)
    errors = re.findall(r"(?m)^<stdin>:(\d+):(?! warning)", done.stderr.decode(errors="replace"))
    return sorted(set(map(int, errors))) or [0] * bool(done.returncode)


def disagreements(checker: Checker, count: int, seed: int) -> tuple[list[str], list[str]]:
    """Of made-up messages, some damaged: those that only msgfmt refuses, and the undamaged that the checks flag."""
    chance = random.Random(seed)
    made = [_message(chance, number) for number in range(count)]
    data = (_HEADER + "".join(entry for entry, _ in made)).encode()
    starts = list(accumulate((entry.count("\n") for entry, _ in made), initial=_HEADER.count("\n") + 1))
    refused = {bisect_right(starts, line) - 1 for line in refused_lines(data)}
    assert count / 10 < len(refused) < count
    segments, flagged = segments_of(catalogue.read(data, _LANGUAGES), "en"), set()
    for each in segments:
        findings = checker.check(each.source, each.target, variant=each.variant, stated=string_format(each))
        if any(finding.rule in _RULES for finding in findings):
            flagged.add(int(each.notes[0].split()[-1]))
    missed = [made[at][0] for at in sorted(refused - flagged)]
    return missed, [made[at][0] for at in sorted(flagged - refused) if not made[at][1]]


def _message(chance: random.Random, number: int) -> tuple[str, bool]:
    style, (own, others) = chance.choice(list(_STYLES.items()))
    given = chance.sample(own, chance.randint(1, min(3, len(own))))
    written, at = list(given), chance.randrange(len(given))
    match chance.randrange(9):
        case 0:
            del written[at]
        case 1:
            written.reverse()
        case 2:
            written[at] = chance.choice(own + others)
        case 3:
            written.insert(at, chance.choice([*own, *others, "%"]))
        case 4:
            written[at] = written[at][:-1]
        case 5:
            written[at] = chance.choice([written[at].swapcase(), written[at].replace("%", "\N{ARABIC PERCENT SIGN}")])
        case 6:
            written.append("\n")
    source, right, target = (
        json.dumps(f"{word} " + f" {word} ".join(parts), ensure_ascii=False)
        for word, parts in (("text", given), (_WORD, given), (_WORD, written))
    )
    strings = f"msgstr {target}"
    if chance.random() < 0.3:
        form = chance.randrange(6)
        strings = f"msgid_plural {source}\n" + "\n".join(
            f"msgstr[{n}] {target if n == form else right}" for n in range(6)
        )
    return f'#, {style.split()[0]}-format\nmsgctxt "{number}"\nmsgid {source}\n{strings}\n', written != given


def checks(workspace: Workspace, _: int) -> None:
    missed, false = disagreements(workspace.checker(_LANGUAGES, None), 3000, seed=1)
    report("Of 3,000 made-up messages, refused by msgfmt and passed by the checks", len(missed), most=0)
    report("  undamaged, and flagged", len(false), most=0)


def catalogues(workspace: Workspace, every: int) -> None:
    drafter, messages, refused, flagged = workspace.drafter(_LANGUAGES, None, None), 0, 0, 0
    checker = workspace.checker(_LANGUAGES, None)
    checker.rules = [rule for rule in checker.rules if rule.name in _RULES]
    for path in sorted([*SHARED.rglob("*.po"), *SHARED.rglob("*.pot")]):
        file = SourceFile(path.name, _template(path, every))
        try:
            document, _ = file.read(_LANGUAGES.source, _LANGUAGES.target)
        except UserError as error:
            print(f"{path.name}: {error}")
            continue
        segments = drafter.drafted(drafter.segments(document))
        lines = refused_lines(translated_file(file, segments, _LANGUAGES))
        faulty = [s for s in segments if checker.check(s.source, s.target, variant=s.variant, stated=string_format(s))]
        for each in faulty:
            print(f"{path.name}: {each.source.text!r} became {each.target.text!r}")
        messages, refused, flagged = messages + len(segments), refused + len(lines), flagged + len(faulty)
        if lines:
            print(f"{path.name}: msgfmt refuses lines {lines}")
    report(f"Of {messages:,} drafts, refused by msgfmt -c", refused, most=0)
    report("  with a finding about their markup", flagged, most=0)


def _template(path: Path, every: int) -> bytes:
    """The catalogue without its translations, and without messages that msgfmt refuses for standing twice."""
    text = decode_declared(path.read_bytes(), re.compile(rb"charset=([\w-]+)"))
    entries = [entry for entry in polib.pofile(text, encoding="utf-8") if not entry.obsolete]
    template = polib.POFile()
    template.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for entry in {(each.msgctxt, each.msgid): each for each in entries[:: every if len(entries) > 100 else 1]}.values():
        entry.msgstr, entry.msgstr_plural = "", {0: "", 1: ""} if entry.msgid_plural else {}
        template.append(entry)
    return str(template).encode()


def growth(workspace: Workspace, _: int) -> None:
    words = (SHARED / "cases/growth/ph500.txt").read_text("utf-8").split()
    drafter = workspace.drafter(_LANGUAGES, None, None)

    def seconds(own: list[str]) -> float:
        return cpu_seconds(lambda: drafter.drafted([Segment(Key(0, 0, 0), TaggedText(" ".join(own)))]))

    seconds(["Load", "{x}", "now"])
    short, long = seconds(words[1:101]), seconds(words)
    report("A sentence with 500 placeholders", long, "CPU s")
    report("  beside one with 50", long / short, "times", most=15)


def main() -> None:
    options = command_line(catalogues, checks, growth, every=1)
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for part in options.parts:
            part(workspace, options.every)


if __name__ == "__main__":
    main()
