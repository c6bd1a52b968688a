"""Windows CPython under Wine, with a stand-in for NVDA that writes down what it is given. `.ci/wine` sets it up."""

import contextlib
import os
import shutil
import subprocess
import threading
from pathlib import Path

from tests.rigs.needs import IDLE_SEARCH, ROOT, need
from tests.rigs.wine_console import Console, windows_path, wine

CACHE = Path(
    os.environ.get("TRICKTALK_WINE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tricktalk-wine")
)


class Windows:
    def __init__(self, folder):
        need(shutil.which("wine") and (CACHE / "ready").exists(), "Windows Python under Wine: run .ci/wine")
        self.start_nvda(folder)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
            "WINEPREFIX": str(CACHE / "prefix"),
            "WINEDEBUG": "-all",
            # No sound card, no debugger to hold a crashed program, and Microsoft's C library: numpy crashes in Wine's.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winealsa.drv,winepulse.drv,winedbg.exe=;ucrtbase=n,b",
            # The search takes a minute to compile here, so only the tests of the download run it.
            "PYTHONPATH": f"Z:{ROOT / 'src'};Z:{IDLE_SEARCH}",
            "NVDA_RIG": f"Z:{folder}",
            "TRICKTALK_HOME": f"Z:{folder / 'home'}",
        }
        self.python = CACHE / "py/python.exe"

    def break_numba(self):
        (self.folder / "numba.py").write_text("raise ImportError")
        self.env["PYTHONPATH"] = f"Z:{ROOT / 'src'};Z:{self.folder}"

    def start_nvda(self, folder):
        self.folder = folder
        (folder / "calls").touch()
        self.nvda(running=True)

    def nvda(self, running, frozen=False):
        for name, wanted in [("running", running), ("frozen", frozen)]:
            (self.folder / name).touch() if wanted else (self.folder / name).unlink(missing_ok=True)

    def calls(self, kind=None):
        """Each call to NVDA as (kind, text), or the texts of one kind: speak, braille or cancel."""
        *lines, _ = (self.folder / "calls").read_bytes().split(b"\n")
        calls = [tuple(line.decode().split("\t", 1)) for line in lines]
        return calls if kind is None else [text for made, text in calls if made == kind]

    def spoken(self):
        return "\n".join(self.calls("speak"))

    def console(self, *arguments, size=(100, 30)):
        """Python in a console, to be used in a `with`."""
        self._start_wine()
        return Console(self.python, [windows_path(self.python), *arguments], self.env, size)

    def _start_wine(self):
        """Wine's services start first, or they would inherit our pipes and hold them open."""
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        subprocess.run([*wine(), "cmd", "/c", "exit"], env=self.env, timeout=240, **quiet)

    def printed(self):
        """Standard output and standard error so far."""
        return tuple(bytes(stream).decode(errors="replace").replace("\r\n", "\n") for stream in self._streams)

    @contextlib.contextmanager
    def start(self, *arguments):
        """Python with pipes for all three streams: under Wine 8 it cannot start on files."""
        self._start_wine()
        pipe = subprocess.PIPE
        process = subprocess.Popen(
            [*wine(), self.python, *arguments], env=self.env, bufsize=0, stdin=pipe, stdout=pipe, stderr=pipe
        )
        self._streams = bytearray(), bytearray()
        readers = [
            threading.Thread(target=_collect, args=pair, daemon=True)
            for pair in zip((process.stdout, process.stderr), self._streams, strict=True)
        ]
        for reader in readers:
            reader.start()
        try:
            yield process
            process.stdin.close()
            process.wait(240)
        finally:
            process.kill()
            process.wait()
        for reader in readers:
            reader.join(30)
        assert (process.returncode, self.printed()[1]) == (0, ""), (process.returncode, self.printed())

    def run(self, *arguments, typed=""):
        """What Python printed, once it has ended well and without a word on standard error."""
        with self.start(*arguments) as process, contextlib.suppress(BrokenPipeError):
            process.stdin.write(typed.encode())
        return self.printed()[0]


def _collect(pipe, collected):
    with pipe:
        while chunk := pipe.read(65536):
            collected += chunk
