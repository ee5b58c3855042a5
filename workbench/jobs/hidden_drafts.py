"""First translations of what a file holds out of sight."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from workbench.documents.document import Document, Passage
from workbench.jobs.drafting import Drafter
from workbench.jobs.hidden import Hidden
from workbench.jobs.passages import is_translated, passage_targets
from workbench.jobs.segment import Segment
from workbench.progress import Progress
from workbench.text.tagged import TaggedText


def with_translations(
    items: Sequence[Hidden], segments: Iterable[Segment], draft: Callable[[Sequence[str]], Sequence[str]]
) -> list[Hidden]:
    """A title that is also a heading is translated as the heading is, and the rest is drafted."""
    lacking = [item for item in items if item.outcome is not item.fate]
    known = {each.source.text: each.target.text for each in (segments if lacking else ()) if is_translated(each)}
    if texts := list({item.text: None for item in lacking if item.text not in known}):
        known |= zip(texts, draft(texts), strict=True)
    return [item if item.outcome is item.fate else replace(item, translation=known[item.text]) for item in items]


def drafted_by(drafter: Drafter, progress: Progress) -> Callable[[Sequence[str]], list[str]]:
    def draft(texts: Sequence[str]) -> list[str]:
        document = Document(tuple(Passage(TaggedText(text)) for text in texts))
        drafts = passage_targets(replace(drafter, keeps_doubtful=False).drafted(drafter.segments(document), progress))
        return [drafts[at].target.text if at in drafts else "" for at in range(len(texts))]

    return draft
