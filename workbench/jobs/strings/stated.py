"""What a segment's file says of its format, which is kept among its annotations."""

from workbench.jobs.segment import Segment
from workbench.text.markup.string_format import StringFormat

STRING_FORMAT = "string_format"


def string_format(segment: Segment) -> StringFormat:
    return StringFormat(*segment.annotations.get(STRING_FORMAT, ()))
