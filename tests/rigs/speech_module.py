"""A synthesiser for speech-dispatcher that writes down each utterance: speech_module.py FILE SECONDS."""

import html
import json
import os
import re
import select
import sys
import time


def serve(path, seconds, source):
    def reply(text):
        os.write(1, f"{text}\n".encode())

    def block(go_ahead):
        reply(go_ahead)
        lines = []
        while (line := source.readline()) not in (b".\n", b""):
            lines.append(line[1:] if line.startswith(b"..") else line)
        return b"".join(lines).decode(errors="replace").removesuffix("\n")

    settings = {}
    while (command := source.readline().decode().strip()) not in ("", "QUIT"):
        if command == "INIT":
            reply("299-rig\n299 OK LOADED SUCCESSFULLY")
        elif command.startswith("LIST VOICES"):
            reply("200-rig\ten\tnone\n200-rig-ar\tar\tnone\n200 OK VOICE LIST SENT")
        elif command in ("AUDIO", "SET", "LOGLEVEL"):
            text = block("203 OK RECEIVING")
            settings.update(re.findall(r"(\w+)=(.*)", text))
            reply("300 NO AUDIO" if "method=server" in text else "203 OK")  # So that no device is opened.
        elif command in ("SPEAK", "CHAR", "KEY", "SOUND_ICON"):
            text = html.unescape(re.sub(r"<[^>]*>", "", block("202 OK RECEIVING MESSAGE")))
            began = time.time()
            reply("200 OK SPEAKING\n701 BEGIN")
            cut = bool(select.select([source], [], [], seconds)[0])  # Only STOP and PAUSE come in mid-speech.
            with open(path, "a") as heard:
                print(
                    json.dumps([text, cut, settings.get("language"), int(settings.get("rate", 0)), began]), file=heard
                )
            reply("703 STOP" if cut else "702 END")


if __name__ == "__main__":
    with open(0, "rb", buffering=0) as commands:
        serve(sys.argv[1], float(sys.argv[2]), commands)
