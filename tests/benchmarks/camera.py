"""A real terminal on a screen of its own, which shows what it is sent and has its picture taken."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager

PROGRAMS = ("Xvfb", "xfce4-terminal", "xdotool", "import", "convert")
DRAWING_SECONDS = 0.5  # The terminal does not tell when it has drawn.


@contextmanager
def camera(folder, size, font=12):
    """Gives a function that writes some output to the terminal, and saves a picture of it."""
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install first: {', '.join(missing)}")
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with ExitStack() as running:

        def start(*command):
            process = subprocess.Popen(command, env=env, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        server = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2100x1400x24")
        env["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        os.mkfifo(folder / "output")
        running.callback((folder / "output").unlink)
        bare = [f"--hide-{part}" for part in ("menubar", "toolbar", "scrollbar", "borders")]
        look = f"--font=DejaVu Sans Mono {font}", "--geometry={}x{}+0+0".format(*size), "--title=Table"
        show = "stty -echo; cat output"  # An echo would print the terminal's focus reports.
        start("xfce4-terminal", "--disable-server", *bare, *look, "-x", "sh", "-c", show)
        terminal = running.enter_context((folder / "output").open("w", encoding="utf-8", newline=""))
        search = "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Table$"
        window = subprocess.check_output(search, env=env, text=True, timeout=30).split()[-1]
        time.sleep(2 * DRAWING_SECONDS)

        def photograph(output, picture):
            terminal.write(output + "\x1b[?25l")  # A blinking cursor would make two pictures differ.
            terminal.flush()
            time.sleep(DRAWING_SECONDS)
            subprocess.run(["import", "-window", window, "-strip", picture], env=env, check=True)

        yield photograph
