"""licences.py FOLDER CONDA writes licences.html, for all that is in the folder. A part without a licence stops it."""

import json
import re
import sys
from collections.abc import Iterator
from html import escape
from importlib import metadata
from pathlib import Path

from page import page

HERE = Path(__file__).resolve().parent
COMMON, DEBIAN = Path("/usr/share/common-licenses"), Path("/usr/share/doc")
LICENCE_NAME = re.compile("licen[cs]e|copying|notice|authors", re.IGNORECASE)
# These come without the text of their licence.
MISSING: dict[str, Path | str] = {
    "fluent.runtime": COMMON / "Apache-2.0",
    "fluent.syntax": COMMON / "Apache-2.0",
    "libsqlite": "SQLite is in the public domain.",
}
# Whoever passes these on must say where their source is.
SOURCES = {
    "prismatoid": "This is Prism, unchanged, under the Mozilla Public License 2.0.\n"
    "Its source is at https://github.com/ethindp/prism.",
    "python-bidi": "It is unchanged. Its source is at https://github.com/MeirKriheli/python-bidi.",
}

Part = tuple[str, list[Path | str]]


def licence_files(name: str, folder: Path) -> list[Path | str]:
    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix not in (".RTF", ".DOCX"))
    found = [path for path in files if LICENCE_NAME.search(str(path.relative_to(folder)))]
    if not found and name not in MISSING:
        sys.exit(f"{name} has no licence text. Find its licence, and add it to MISSING in {__file__}.")
    return [*found] or [MISSING[name]]


def python_parts(conda: Path) -> Iterator[Part]:
    for name, version in re.findall(r"^(\S+)=(\S+)$", (HERE / "python.txt").read_text(), re.MULTILINE):
        (record,) = conda.glob(f"conda-meta/{name}-{version}-*.json")
        unpacked = Path(json.loads(record.read_text())["extracted_package_dir"])
        yield f"{name} {version}", licence_files(name, unpacked / "info/licenses")


def package_parts(packages: Path) -> Iterator[Part]:
    for folder in sorted(packages.glob("*.dist-info"), key=lambda each: ("tricktalk" not in each.name, each.name)):
        package = metadata.Distribution.at(folder)
        texts = licence_files(package.name, folder)
        if package.name in SOURCES:
            texts.insert(0, SOURCES[package.name])
        yield f"{package.name} {package.version}", [*texts, *map(built_in, folder.glob("sboms/*.cyclonedx.json"))]


def built_in(bill: Path) -> str:
    """The libraries compiled into a package, from its bill of materials."""
    lines = ["It contains these libraries. Each one's source and licence text are at its address."]
    for part in json.loads(bill.read_text(encoding="utf-8"))["components"]:
        licences = " AND ".join(each.get("expression") or each["license"]["id"] for each in part["licenses"])
        addresses = [each["url"] for each in part.get("externalReferences", ()) if each["type"] == "vcs"]
        facts = [f"{part['name']} {part['version']}", licences, part.get("author"), *addresses]
        lines.append("; ".join(filter(None, facts)))
    return "\n".join(lines)


def other_parts() -> Iterator[Part]:
    nvda = "It comes with accessible-output2, unchanged. Its source is at https://github.com/nvaccess/nvda."
    yield "NVDA Controller Client", [nvda, COMMON / "LGPL-2.1"]
    yield "MinGW-w64's runtime, in Tricktalk.exe", [DEBIAN / "mingw-w64-common/copyright"]
    yield "NSIS, in the installer and the uninstaller", [DEBIAN / "nsis-common/copyright"]
    yield "Mozilla Public License, for some of the libraries in iroh", [COMMON / "MPL-2.0"]


def read(text: Path | str) -> str:
    if isinstance(text, str):
        return text
    try:
        return text.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        return text.read_text(encoding="cp1252")


def main(folder: Path, conda: Path) -> None:
    body = [
        "<main>",
        "<h1>Licences</h1>",
        "<p>Tricktalk's own comes first, and then those of all that it includes.</p>",
    ]
    for title, texts in [*package_parts(folder / "runtime/Lib/site-packages"), *python_parts(conda), *other_parts()]:
        body += [f"<h2>{escape(title)}</h2>", *(f"<pre>{escape(read(text))}</pre>" for text in texts)]
    (folder / "licences.html").write_text(page("Licences - Tricktalk", "\n".join([*body, "</main>"])), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
