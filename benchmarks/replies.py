"""The guard on a language model's replies: how many real translations it drops, and how many others it lets through."""

from collections import Counter
from contextlib import closing

from benchmarks.corpora import lines
from benchmarks.harness import command_line, fresh_home, report
from workbench.drafting.prompted.replies import translation_fault, unwrapped
from workbench.models.server.chat import Reply
from workbench.service.workspace import Workspace
from workbench.text.languages import LanguagePair

_SYSTEMS = "google", "nllb", "opusmt", "argos"


def guard() -> None:
    with fresh_home() as home, closing(Workspace(home)) as workspace:
        for languages in (LanguagePair(), LanguagePair().reversed()):
            sources, references = (list(lines(f"systems/flores-dev.{each}")) for each in vars(languages).values())
            outputs = {name: list(lines(f"systems/flores-dev.{name}.{languages.target}")) for name in _SYSTEMS}
            # The next sentence is mostly from the same article, as a prompt's neighbours are.
            others = {"the next sentence's translation": [*references[1:], references[0]]}
            for name, replies in {**outputs, "professional": references, **others}.items():
                faults = Counter(
                    str(
                        translation_fault(
                            source, Reply(unwrapped(text, source)), languages, lambda: workspace.morphology
                        )
                    )
                    for source, text in zip(sources, replies, strict=True)
                )
                del faults[str(None)]
                report(f"{languages}: dropped of {name}", 100 * faults.total() / len(sources), "%")
                for fault, count in faults.most_common():
                    report(f"    {fault}", count)


if __name__ == "__main__":
    for part in command_line(guard).parts:
        part()
