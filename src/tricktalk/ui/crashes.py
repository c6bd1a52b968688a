"""What the player is told of an error that should not have happened."""

from tricktalk.narration.words import Words
from tricktalk.storage.crashes import write_log


def report(error: BaseException, words: Words) -> str:
    log = write_log(error)
    return f"{words('crashed')} {words('crashed-log', path=log)}" if log else words("crashed")
