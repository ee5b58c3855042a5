"""Line breaks in a message: those that end a thought, and those that only wrap a sentence."""

from itertools import accumulate

import regex

# Between words, since the spaces at a message's ends are kept anyway. Wide gaps line up columns.
_GAP = regex.compile(r"(?<=\S)(?=\s*\n| {3})\s++(?=\S)")
_OPEN_ENDED = regex.compile(r"(?<=\b(?:the|an?|of|to|by|in|on|for|from|with|and|or))")
_MID_SENTENCE = regex.compile(r"(?<=[\p{L}\p{M}\p{N},،;)\"”])\s++(?=[\p{Ll}\p{Lo}])(?![^\s:]++(?: [^\s:]++)?:\s)")


def line_gaps(text: str) -> list[tuple[int, int]]:
    """The gaps between the stretches that are translated apart."""
    return [gap.span() for gap in _GAP.finditer(text) if gap[0].count("\n") > 1 or not _runs_on(text, gap.start())]


def wrapped_like(source: str, draft: str) -> str:
    """The draft in as many lines as its source, each about as large a share of the whole."""
    lines = source.strip().split("\n")
    if len(lines) == 1:
        return draft
    lead, tail = len(draft) - len(draft.lstrip()), len(draft.rstrip())
    characters = list(draft[:lead] + draft[lead:tail].replace("\n", " ") + draft[tail:])
    spaces = [at for at in range(lead, tail) if characters[at] == " "]
    for end in accumulate(len(line) + 1 for line in lines[:-1]):
        if spaces:
            nearest = min((abs(at - lead - (tail - lead) * end / len(source.strip())), at) for at in spaces)[1]
            characters[nearest] = "\n"
            spaces = [at for at in spaces if at > nearest]
    return "".join(characters)


def _runs_on(text: str, gap: int) -> bool:
    """The words before the gap ask for more, or those after it begin neither a sentence nor a label."""
    return bool(_OPEN_ENDED.match(text, gap) or _MID_SENTENCE.match(text, gap))
