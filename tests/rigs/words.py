"""Messages by their ids, so that rewording one changes only the transcripts and the tests of wording."""

import re

from tricktalk.narration.catalogue import catalogue
from tricktalk.narration.words import Words


def say(message, /, **variables):
    """The English message of that id."""
    return Words()(message, **variables)


def pattern(message, /, **variables):
    """The same as a regular expression, with any text for the variables that are left out."""
    gaps = dict.fromkeys(re.findall(r"\$(\w+)", catalogue("en").sources[message]), "\0")
    return re.escape(say(message, **gaps | variables)).replace("\0", ".+")
