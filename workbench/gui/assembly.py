"""The window with every feature in it."""

from PySide6.QtCore import QSettings

from workbench.gui.features.adaptation.feature import Adapting
from workbench.gui.features.aligner.feature import Aligning
from workbench.gui.features.assist.alternatives import Alternatives
from workbench.gui.features.assist.completions import Completions
from workbench.gui.features.assist.confidence import Confidence
from workbench.gui.features.assist.counterparts import Counterparts
from workbench.gui.features.checks.feature import Checks
from workbench.gui.features.dialect.feature import DialectLines
from workbench.gui.features.dictionary import feature as dictionary
from workbench.gui.features.drafting import style_dialog
from workbench.gui.features.drafting.pretranslation import Pretranslation
from workbench.gui.features.drafting.translations import Translations
from workbench.gui.features.editing import amounts, characters, segments, text_editing
from workbench.gui.features.editing.search import Search
from workbench.gui.features.evaluation.feature import Evaluation
from workbench.gui.features.export.feature import Export
from workbench.gui.features.export.package import AgencyFiles
from workbench.gui.features.export.review import Review
from workbench.gui.features.files.earlier import Earlier
from workbench.gui.features.files.everything import Everything
from workbench.gui.features.files.feature import Files
from workbench.gui.features.files.job_bar import JobBar
from workbench.gui.features.files.launches import Launches
from workbench.gui.features.language_model.feature import LanguageModel
from workbench.gui.features.learning.feature import Learning
from workbench.gui.features.manual.feature import Manual
from workbench.gui.features.memory.feature import MemoryTools
from workbench.gui.features.models.feature import Models
from workbench.gui.features.morphology.feature import MorphologyPanes
from workbench.gui.features.names.feature import Names
from workbench.gui.features.notes.feature import Notes
from workbench.gui.features.outline.feature import Outline
from workbench.gui.features.preview.pane import Preview
from workbench.gui.features.quote import feature as quote
from workbench.gui.features.settings import feature as settings
from workbench.gui.features.source.correction import SourceCorrection
from workbench.gui.features.source.page_pane import PagePane
from workbench.gui.features.source.reading_bar import ReadingBar
from workbench.gui.features.syntax.feature import SyntaxPane
from workbench.gui.features.terms.feature import Terms
from workbench.gui.features.view import feature as view
from workbench.gui.features.view import speech
from workbench.gui.features.view.layouts import Layouts
from workbench.gui.features.welcome.feature import Welcome
from workbench.gui.window import Window
from workbench.service.process import Starter
from workbench.storage.home import Home


class Features:
    """Each is given the others that it uses. Panes that share a place are tabbed in this order."""

    def __init__(self, window: Window) -> None:
        text_editing.install(window)
        segments.install(window)
        characters.install(window)
        amounts.install(window)
        self.search = Search(window)
        self.pretranslation = Pretranslation(window)
        self.translations = Translations(window)
        self.models = Models(window)
        self.language_model = LanguageModel(window)
        self.morphology = MorphologyPanes(window, self.models)
        self.syntax = SyntaxPane(window, self.morphology)
        self.dialect = DialectLines(window)
        self.terms = Terms(window)
        self.checks = Checks(window)
        self.export = Export(window, self.checks.watch)
        self.review = Review(window, self.checks.watch)
        self.memory = MemoryTools(window)
        self.dictionary = dictionary.install(window)
        style_dialog.install(window)
        self.alignment = Aligning(window)
        quote.install(window)
        self.names = Names(window)
        self.notes = Notes(window)
        self.source_correction = SourceCorrection(window)
        self.completions = Completions(window)
        self.alternatives = Alternatives(window, self.completions)
        self.confidence = Confidence(window)
        self.counterparts = Counterparts(window)
        self.learning = Learning(window, self.completions)
        self.adaptation = Adapting(window, self.learning.trainer)
        self.evaluation = Evaluation(window)
        self.files = Files(window, self.memory, self.terms, self.evaluation)
        self.launches = Launches(window, self.files)
        self.job_bar = JobBar(window)
        self.earlier = Earlier(window)
        self.everything = Everything(window)
        self.agency_files = AgencyFiles(window)
        self.outline = Outline(window)
        self.preview = Preview(window)
        self.page = PagePane(window)
        self.reading_bar = ReadingBar(window, self.page.view)
        self.manual = Manual(window, self.launches)
        # These offer the others' commands and panes.
        self.welcome = Welcome(window, self.models.best)
        speech.install(window)
        view.install(window)
        self.layouts = Layouts(window)
        settings.install(window)


class MainWindow(Window):
    def __init__(self, home: Home, start: Starter, preferences: QSettings) -> None:
        super().__init__(home, start, preferences)
        self.features = Features(self)
        self.finish()
