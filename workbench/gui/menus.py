"""Where each command stands in the menus. Those that are not listed are in the palette, and have their keys."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QMenuBar

from workbench.gui.wording import tr

_LINE = "|"


@dataclass(frozen=True)
class Outline:
    title: str
    parts: Sequence["str | Outline"]
    """Submenus, and commands' names with spaces between them and `|` for a line."""

    def names(self) -> list[str]:
        nested = (part.names() if isinstance(part, Outline) else part.split() for part in self.parts)
        return [name for names in nested for name in names if name != _LINE]


def outlines(pane_commands: Sequence[str]) -> list[Outline]:
    """What a translator uses every day comes first, and what a specialist does is one level down."""

    def menu(title: str, *parts: str | Outline) -> Outline:
        return Outline(title, parts)

    return [
        menu(
            tr("&File"),
            "open paste_job",
            menu(tr("Open another way"), "open_aligned open_beside open_table"),
            "| export preview",
            menu(
                tr("Review"), "send_review send_xliff | take_review changes | export_tracked qa_report hidden sign_as"
            ),
            "| revise reuse",
            menu(
                tr("This job"),
                "client engine filling languages mirror | add_files agency_instructions enclosures export_tmx",
            ),
            "|",
            menu(tr("Backup"), "back_up restore"),
            "| close_job quit",
        ),
        menu(
            tr("&Edit"),
            "undo redo | copy_source clear_target next_code left_to_right other_words |",
            "find find_forms find_next replace filter",
        ),
        menu(
            tr("&Segment"),
            "confirm review unconfirm lock | comment history |",
            menu(tr("Source"), "split split_clauses merge | correct_source read_on"),
            menu(
                tr("Go to"),
                "go_to outline go_to_note | next_open previous_open | next previous first last | other_side",
            ),
            menu(tr("Select"), "mark_all mark_next mark_previous | confirm_numbers"),
            menu(tr("Drafts"), "use_1 use_2 use_3 | take_rest other_sentences fragments | unadapt redraft"),
        ),
        menu(
            tr("&Arabic"),
            "inspect dictionary reinflect paradigm | characters vowel vowel_ambiguous spell_out |",
            menu(tr("Your words"), "own_word own_name own_gloss"),
            menu(
                tr("Arabizi and dialect"),
                "arabizi_typing arabic_script standard_version | add_dialect_word forget_arabizi",
            ),
            menu(
                tr("Analysis"),
                "syntax catib |",
                "next_word previous_word | schemes raw_features disambiguator | export_mada export_conllu",
            ),
        ),
        menu(
            tr("&Memory"),
            "concordance insert_term add_term | import_memory import_terms",
            menu(tr("Align"), "align align_folders"),
            "| memories termbases names style | quote",
            menu(tr("Learn from the memory"), "corrections tune_model find_terms | train_phrases try_schemes"),
        ),
        menu(
            tr("&Tools"),
            "next_finding fix_finding ignore_finding",
            menu(tr("Checks"), "previous_finding add_word rule_off | check_rules word_list"),
            "| models",
            menu(
                tr("Language model"),
                "model_translate model_rephrase model_shorten model_proofread model_standard |",
                "accept_rewrite reject_rewrite | instructions",
            ),
            menu(tr("While editing"), "completions doubts counterparts untranslated | sort_by_doubt"),
            menu(
                tr("Evaluation"),
                "compare_engines score_files unknown_words | effort record_effort |",
                "mark_error unmark_error rate_pack campaigns",
            ),
            "| settings",
        ),
        menu(
            tr("&View"),
            "word_panes",
            menu(tr("Panes"), *pane_commands, "| reset_panes"),
            "| zoom_in zoom_out zoom_reset | invisibles logical_caret | dark interface_language",
        ),
        menu(tr("&Help"), "manual palette | desktop_entry licences about"),
    ]


def add_menu(parent: QMenuBar | QMenu, outline: Outline, actions: Mapping[str, QAction]) -> None:
    """A command that this system lacks is left out."""
    menu = parent.addMenu(outline.title)
    for part in outline.parts:
        if isinstance(part, Outline):
            add_menu(menu, part, actions)
            continue
        for name in part.split():
            if name == _LINE:
                menu.addSeparator()
            elif name in actions:
                menu.addAction(actions[name])
