"""The current segment's fragments, kept ready to be offered while typing."""

from collections.abc import Sequence

from workbench.gui.navigator import Navigator
from workbench.service.request import Resource
from workbench.service.requests import learning
from workbench.text.script import fold
from workbench.text.words import words

LEARNED_FROM = Resource.MEMORY | Resource.MODELS | Resource.LEXICON | Resource.SETUP
_LEAST_TYPED = 2
_MOST_WORDS_TYPED = 8


class FragmentOffers:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator, self._session = navigator, navigator.session
        self._fragments: Sequence[str] = ()
        self._source: object = None
        navigator.moved.connect(self._clear)
        navigator.settled.connect(self._look_up)
        self._session.shell.service.on_change(LEARNED_FROM, self._clear)

    def continuation(self, typed: str) -> str:
        """What to offer after the text that has been typed."""
        return continuation(self._fragments, typed) if self._fragments else ""

    def _clear(self) -> None:
        self._fragments, self._source = (), None
        self._session.background.cancel("fragments")

    def _look_up(self) -> None:
        setup, source = self._session.setup, self._navigator.segment.source
        if source != self._source:
            self._source = source
            request = learning.fragments_to_offer(setup.client, setup.languages, source.text)
            self._session.background.ask("fragments", request, self._keep)

    def _keep(self, fragments: Sequence[str]) -> None:
        self._fragments = fragments


def continuation(fragments: Sequence[str], typed: str) -> str:
    """The rest of a fragment of several words whose start has just been typed, and which is not there already."""
    for word in words(typed)[-_MOST_WORDS_TYPED:]:
        begun = typed[word.start :]
        for text in fragments if len(begun) >= _LEAST_TYPED else ():
            if " " in text and fold(text[: len(begun)]) == fold(begun) and fold(text) not in fold(typed):
                return text[len(begun) :]
    return ""
