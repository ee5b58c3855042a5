"""What the project file of a Trados return package says: how far each file has come, and nothing of the rest."""

from collections import Counter
from collections.abc import Collection
from pathlib import PureWindowsPath

from workbench.documents import xml
from workbench.documents.xliff.file import XliffFile
from workbench.text.languages import primary_language
from workbench.text.tagged import CodeKind
from workbench.text.words import count_words

_DONE = ("Translated", "ApprovedTranslation", "ApprovedSignOff")


def restate(project: xml.Element, files: dict[xml.Element, XliffFile], now: str) -> None:
    """`files` are as they are returned, by their `LanguageFile`."""
    words: dict[str | None, tuple[int, int]] = {}
    for entry, file in files.items():
        counts = _counts(file)
        for statistics in entry.iterchildren("ConfirmationStatistics"):
            statistics.attrib.update({"FileTimeStamp": now, "Status": "Complete"})
            for level in statistics.iterchildren("*"):
                level.attrib.update({name: str(counts[str(level.tag), str(name)]) for name in level.attrib})
        total = sum(count for (_, name), count in counts.items() if name == "Words")
        words[entry.get("Guid")] = total - _words_left(file), total
    for task in project.iter("ManualTask"):
        own = {each: words[guid] for each in task.iter("TaskFile") if (guid := each.get("LanguageFileGuid")) in words}
        for each, (done, total) in own.items():
            each.set("Completed", "true" if done == total else "false")
        if total := sum(total for _, total in own.values()):
            task.set("PercentComplete", str(100 * sum(done for done, _ in own.values()) // total))


def pruned(project: xml.Element, languages: Collection[str | None]) -> set[PureWindowsPath]:
    """Leave out reference files, reports and other languages, and return the paths of the files that stay.

    Returned untouched, another language's files would overwrite other translators' work.
    """

    def is_foreign(tag: str | None) -> bool:
        return tag is not None and primary_language(tag) not in languages

    gone = [each for each in project.iter("ProjectFile") if each.get("Role") == "Reference"]
    gone += project.iter("AutomaticTask", "Report")
    gone += (each for each in project.iter("LanguageFile") if is_foreign(each.get("LanguageCode")))
    gone += (each for each in project.iter("LanguageDirection") if is_foreign(each.get("TargetLanguageCode")))
    gone += (each for each in project.iter("LanguageIndexMappings") if is_foreign(each.findtext("Language")))
    guids = {each.get("Guid") for outer in gone for each in outer.iter("*")} - {None}
    gone += (each for each in project.iter("*") if {each.get("LanguageFileGuid"), each.get("TaskGuid")} & guids)
    for element in gone:
        if (parent := element.getparent()) is not None:
            parent.remove(element)
    return {PureWindowsPath(version.get("PhysicalPath", "")) for version in project.iter("FileVersion")}


def _words_left(file: XliffFile) -> int:
    """The words still to translate. A locked segment is not the translator's to do, even if it is empty."""
    levels = file.confirmation_levels()
    return sum(count_words(source.text) for level, locked, source in levels if not locked and level not in _DONE)


def _counts(file: XliffFile) -> Counter[tuple[str, str]]:
    """By confirmation level and by what is counted."""
    counts: Counter[tuple[str, str]] = Counter()
    for level, _, source in file.confirmation_levels():
        tags = sum(code.kind is not CodeKind.CLOSE for _, code in source.codes)
        own = {"Segments": 1, "Words": count_words(source.text), "Characters": sum(map(len, source.text.split()))}
        counts.update({(level, name): count for name, count in (own | {"Tags": tags, "Placeables": tags}).items()})
    return counts
