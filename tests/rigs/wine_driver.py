"""The Windows half of wine_console.py. It owns a console without a window, and answers requests in JSON lines."""

import ctypes
import json
import msvcrt
import os
import signal
import subprocess
import sys
import time

import win32console
import win32job

SHIFT, CTRL, ALT, TERMINAL_INPUT = 0x10, 0x08, 0x02, 0x200
SUSPENDED = 0x4
# name: virtual key, character, modifiers, escape sequence
KEYS = {
    "up": (0x26, "\0", 0, "\x1b[A"),
    "down": (0x28, "\0", 0, "\x1b[B"),
    "right": (0x27, "\0", 0, "\x1b[C"),
    "left": (0x25, "\0", 0, "\x1b[D"),
    "home": (0x24, "\0", 0, "\x1b[H"),
    "end": (0x23, "\0", 0, "\x1b[F"),
    "pageup": (0x21, "\0", 0, "\x1b[5~"),
    "pagedown": (0x22, "\0", 0, "\x1b[6~"),
    "f1": (0x70, "\0", 0, "\x1bOP"),
    "f2": (0x71, "\0", 0, "\x1bOQ"),
    "escape": (0x1B, "\x1b", 0, "\x1b"),
    "enter": (0x0D, "\r", 0, "\r"),
    "tab": (0x09, "\t", 0, "\t"),
    "backtab": (0x09, "\t", SHIFT, "\x1b[Z"),
    "ctrl+left": (0x25, "\0", CTRL, "\x1b[1;5D"),
    "ctrl+backspace": (0x08, "\x7f", CTRL, "\x08"),
    "ctrl+c": (0x43, "\x03", CTRL, "\x03"),
}
# So many that nothing scrolls away.
ROWS = 30_000
Place = win32console.PyCOORDType


class Driver:
    def __init__(self):
        # A child process caught while it starts would outlive the program and hold our pipes. The driver stays out of
        # the job: Wine 8's server does not survive a process that ends a job with itself in it.
        self.job, self.program = win32job.CreateJobObject(None, ""), None
        self.files = [os.open(name, os.O_RDWR) for name in ("CONIN$", "CONOUT$")]
        self.keys, self.screen = (win32console.PyConsoleScreenBufferType(msvcrt.get_osfhandle(n)) for n in self.files)

    def start(self, command, width, height, alone):
        self.screen.SetConsoleScreenBufferSize(Place(max(width, 80), ROWS))
        self.screen.SetConsoleWindowInfo(True, win32console.PySMALL_RECTType(0, 0, width - 1, height - 1))
        self.screen.SetConsoleScreenBufferSize(Place(width, ROWS))
        keys, screen = self.files
        self.program = subprocess.Popen(command, stdin=keys, stdout=screen, stderr=screen, creationflags=SUSPENDED)
        win32job.AssignProcessToJobObject(self.job, int(self.program._handle))
        if alone:
            win32console.FreeConsole()  # Wine lets our handles go on working.
        ctypes.windll.ntdll.NtResumeProcess(ctypes.c_void_p(int(self.program._handle)))

    def press(self, keys):
        events = [event for key in keys for event in self._events(key)]
        self.keys.WriteConsoleInput(events)
        end = time.monotonic() + 10
        # A key's release may stay unread.
        while self.keys.GetNumberOfConsoleInputEvents() > (not events[-1].KeyDown):
            if time.monotonic() > end or self.status() is not None:
                return
            time.sleep(0.005)

    def _events(self, key):
        letter, alt = key[-1], key.startswith("alt+")
        code = ord(letter.upper()) if letter.isascii() and letter.isalnum() else 0
        code, character, modifiers, sequence = KEYS.get(key) or (code, letter, ALT * alt, "\x1b" * alt + letter)
        if self.keys.GetConsoleMode() & TERMINAL_INPUT:
            return [key_event(True, 0, each, 0) for each in sequence]
        return [key_event(down, code, character, modifiers) for down in (True, False)]

    def cells(self):
        column, row = self.cursor()
        count = row * self._width() + column
        return self.screen.ReadConsoleOutputCharacter(count, Place(0, 0)) if count else ""

    def cursor(self):
        place = self.screen.GetConsoleScreenBufferInfo()["CursorPosition"]
        return place.X, place.Y

    def cursor_row(self):
        return self.screen.ReadConsoleOutputCharacter(self._width(), Place(0, self.cursor()[1])).rstrip()

    def _width(self):
        return self.screen.GetConsoleScreenBufferInfo()["Size"].X

    def status(self):
        return self.program.poll()

    def serve(self):
        for interruption in (signal.SIGINT, signal.SIGBREAK):  # They go to all who share the console.
            signal.signal(interruption, lambda *_: None)
        try:
            for line in sys.stdin:
                name, *arguments = json.loads(line)
                print(json.dumps(getattr(self, name)(*arguments)), flush=True)
        finally:
            win32job.TerminateJobObject(self.job, 1)


def key_event(down, code, character, modifiers):
    event = win32console.PyINPUT_RECORDType(win32console.KEY_EVENT)
    event.KeyDown, event.RepeatCount, event.VirtualKeyCode = down, 1, code
    event.Char, event.ControlKeyState = character, modifiers
    return event


if __name__ == "__main__":
    if sys.argv[1:]:
        Driver().serve()
    else:
        # CREATE_NO_WINDOW gives the second start a console without a window.
        streams = {"stdin": sys.stdin, "stdout": sys.stdout, "stderr": sys.stderr}
        again = [sys.executable, "-P", __file__, "driver"]
        sys.exit(subprocess.call(again, creationflags=subprocess.CREATE_NO_WINDOW, **streams))
