"""Messages by their ids, so that rewording one changes only the transcripts and the tests of wording."""

from tricktalk.narration.words import Words


def say(message, /, **variables):
    """The English message of that id."""
    return Words()(message, **variables)
