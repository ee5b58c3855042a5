"""Chat exports, in which the time and the sender before each message are evidence, and are not translated."""

from collections import Counter
from collections.abc import Sequence

import regex

_GAP = r"[\s\p{Cf}]"
_DATE = r"\d{1,4}\p{Cf}*[-./]\p{Cf}*\d{1,2}\p{Cf}*[-./]\p{Cf}*\d{1,4}"
_CLOCK = rf"\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?:{_GAP}*(?:[AaPp]\.? ?[Mm]\.?|[\u0635\u0645](?:\w{{3,5}})?)(?!\w))?"
_STAMP = rf"(?:{_DATE}(?:[,\u060c]?{_GAP}+(?:at )?|T){_CLOCK}|{_CLOCK}[,\u060c]?{_GAP}+{_DATE})\p{{Cf}}*"
_NAME = r"(?P<sender>[^\s:][^:\t\n]{0,59})"
_SENDER = rf"(?:{_NAME}:(?:{_GAP}+|$)|<(?P<sender>[^\s<>]{{1,40}})>{_GAP}+)"
# WhatsApp on a phone of either kind and on the web, Signal, Skype and Discord. The app's own notices have no sender.
_DATED = rf"\p{{Cf}}*(?:\[\p{{Cf}}*{_STAMP}\]{_GAP}+|{_STAMP}{_GAP}+[-–]{_GAP}+){_SENDER}?"
# These could be an agenda or a list, until the same senders come again.
_LIKELY = rf"""\p{{Cf}}*(?:
        [(\[]{_CLOCK}[)\]]\ +{_SENDER} | {_CLOCK}\ +(?=<){_SENDER}                    # IRC, Pidgin
      | {_STAMP}[,:]?\s+{_SENDER} | {_CLOCK}\t{_NAME}(?::?\t|:\ )                      # Viber, LINE
      | {_CLOCK}\s+From\ {_NAME}:\s*                                                  # Zoom
      | {_NAME},\ \[{_STAMP}\]:?$ | {_NAME}\ [—-]\ (?:{_STAMP}|\w+\ at\ {_CLOCK})$     # Telegram, Discord
      | {_NAME}\ +[(\[](?:{_STAMP}|{_CLOCK})[)\]](?::\ *|$) | {_NAME}\ \ {_CLOCK}$     # Messenger, Slack
      | \[{_CLOCK}\]\ (?P<sender>\w+(?:,?\ \w+){{0,2}})$                              # Teams
    )"""
_ATTACHMENT = regex.compile(
    r"\p{Cf}*(?:<[^<>]+>|(?:image|video|audio|sticker|GIF|document) omitted|\S+\.\w{3,4} \([^()]+\))\p{Cf}*"
)
_HAS_CLOCK = regex.compile(r"\d[:.]\d\d")
_LONGEST_HEAD = 140


def message_starts(lines: Sequence[str]) -> list[int]:
    """Where the words to translate begin in each line: 0 unless it is a chat's, and its length if it has none."""
    timed = [(at, line) for at, line in enumerate(lines) if _HAS_CLOCK.search(line, 0, _LONGEST_HEAD)]
    if not timed:
        return [0] * len(lines)
    dated, undated = regex.compile(_DATED), regex.compile(_LIKELY, regex.VERBOSE)
    heads = {at: head for at, line in timed if (head := dated.match(line))}
    if not any(head["sender"] for head in heads.values()):
        heads = {}
    likely = {at: head for at, line in timed if at not in heads and (head := undated.match(line))}
    senders = Counter(head["sender"] for head in likely.values())
    if len(senders) < len(likely):
        heads |= likely
    starts = [0] * len(lines)
    for at, head in heads.items():
        starts[at] = len(lines[at]) if _ATTACHMENT.fullmatch(lines[at], head.end()) else head.end()
    return starts if any(start < len(line) for start, line in zip(starts, lines, strict=True)) else [0] * len(lines)
