"""The link to a host in this process, for solo play."""

from collections.abc import Callable
from functools import partial

from tricktalk.app.input.jobs import Jobs
from tricktalk.match.host import Host
from tricktalk.match.messages import Message, Ready, Request


class LocalLink:
    """Answers come before `send` returns. The bots search in the child process."""

    def __init__(self, host: Host, jobs: Jobs, deliver: Callable[[Message], object]) -> None:
        self.host, self._jobs, self._deliver = host, jobs, deliver
        (self._seat,) = host.people

    def send(self, request: Request) -> None:
        if isinstance(request, Ready):
            self._start_search()  # again, if it was dropped while a second try had the table
            if self.host.search():
                self._jobs.await_result()
        for _, message in self.host.handle(self._seat, request):
            self._deliver(message)
        self._start_search()

    def _start_search(self) -> None:
        if search := self.host.search():
            self._jobs.ask((self, search.step), search.job, partial(self._searched, search.step))

    def _searched(self, step: int, move: str | None) -> None:
        self.host.searched(step, move)
        self._start_search()  # In the day's challenge one search follows another.
