"""Everything that is carried through an engine under stand-ins. Where two masks overlap, the earlier masker's holds."""

from workbench.drafting.addresses import address_masks
from workbench.drafting.copied_masks import copied_masks, note_masks, reference_masks
from workbench.drafting.fact_masks import fact_masks
from workbench.drafting.legal_masks import citation_masks, legal_form_masks, party_masks
from workbench.drafting.masking import Mask, Masked, Masker
from workbench.drafting.month_masks import month_list_masks, period_masks
from workbench.drafting.names import name_masks
from workbench.text.languages import LanguagePair
from workbench.text.spans import overlaps_any

ATTEMPTS = 3


MASKERS: tuple[Masker, ...] = (
    note_masks,
    reference_masks,
    address_masks,
    citation_masks,
    party_masks,
    period_masks,
    month_list_masks,
    fact_masks,
    copied_masks,
    name_masks,
    legal_form_masks,
)


def first_masked(sentence: str, languages: LanguagePair) -> Masked:
    return Masked(sentence, _masks(sentence, languages, None, 0))


def lacking(sentence: str, languages: LanguagePair, output: str) -> list[Mask]:
    """What of the sentence an output has lost or changed."""
    return _masks(sentence, languages, output, 0)


def masked_again(earlier: Masked, languages: LanguagePair, output: str, attempt: int) -> Masked:
    """With other stand-ins for what was masked, and with stand-ins for what the output lacks."""
    wanted = [*earlier.masks, *lacking(earlier.source, languages, output)]
    every = _masks(earlier.source, languages, "", attempt)
    return Masked(earlier.source, [mask for mask in every if overlaps_any(mask, wanted)])


def _masks(sentence: str, languages: LanguagePair, output: str | None, attempt: int) -> list[Mask]:
    masks: list[Mask] = []
    for masker in MASKERS:
        for mask in masker(sentence, languages, output, attempt):
            if not overlaps_any(mask, masks):
                masks.append(mask)
    return sorted(masks, key=lambda mask: mask.start)
