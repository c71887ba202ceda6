#!/usr/bin/env python3
"""Prints src/ui/assets/notices.txt: the licence files of every crate that Cargo.lock puts in a package.

The files are copied as the crates ship them, since a licence's standard text has no copyright line. This takes seconds
and no tool but Cargo, so every run of the checks can compare the result with the committed file.
"""

import json
import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu"]
WIDTH = 110
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
UNUSED_FOLDERS = {"benches", "examples", "tests", "testdata"}
# Some crates carry other people's work, whose terms are in files that are not named as licences.
FONT_LICENCES = {"epaint_default_fonts": "fonts/*.txt", "notosans": "fonts/*.txt"}
# The licence of a Wayland protocol is inside its description. These are the ones that have their own.
PROTOCOLS = {
    "wayland-client": "wayland.xml",
    "wayland-protocols-wlr": "wlr-protocols/unstable/wlr-data-control-unstable-v1.xml",
}
# AccessKit's sources name this licence, but its crates do not ship it.
CHROMIUM = Path(__file__).with_name("chromium-licence.txt")
APACHE = Path("/usr/share/common-licenses/Apache-2.0")

INTRODUCTION = """\
Parlour is built with the fonts and libraries below, which belong to their authors. These are their terms, and not
Parlour's. A library that offers a choice and ships no licence file is used under the Apache License 2.0. Each is used
unchanged, and its source, which the Mozilla Public License entitles you to, is at the address beside its name.

The fonts:

Noto Sans: Copyright 2012 Google Inc. SIL Open Font License 1.1
Noto Emoji: Copyright 2013 Google Inc. SIL Open Font License 1.1
Cantarell: Copyright 2009-2011 Understanding Limited, and 2010-2011 Jakub Steiner. SIL Open Font License 1.1
Ubuntu Light: Copyright 2011 Canonical Ltd. Ubuntu Font Licence 1.0
Hack: Copyright 2018 Source Foundry Authors, and 2003 Bitstream, Inc. MIT License and Bitstream Vera License
emoji-icon-font: Copyright 2014 John Slegers. MIT License

The Rust standard library: Copyright The Rust Project Developers. MIT License or Apache License 2.0

The libraries:
"""


@dataclass(frozen=True, order=True)
class Crate:
    name: str
    version: str
    licence: str
    source: str
    folder: Path


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments, "--locked"], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def shipped_crates() -> list[Crate]:
    """Leaves out the crates that only build or test Parlour."""
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets)
    shipped = set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE))
    return sorted(
        Crate(
            package["name"],
            package["version"],
            package["license"],
            package["repository"] or package["homepage"] or "",
            Path(package["manifest_path"]).parent,
        )
        for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]
        if package["source"] and (package["name"], package["version"]) in shipped
    )


def shipped_files(crate: Crate) -> list[Path]:
    """A crate's files at any depth, but for its code and what belongs to its own tests."""
    files = (file for file in crate.folder.rglob("*") if file.is_file() and file.suffix != ".rs")
    return [file for file in files if not UNUSED_FOLDERS.intersection(file.relative_to(crate.folder).parts)]


def licence_texts(crate: Crate) -> list[str]:
    # Where a crate offers the GPL as one choice, Parlour takes the other.
    files = [file for file in shipped_files(crate) if LICENCE_FILE.match(file.name) and "GPL" not in file.name]
    if crate.name in FONT_LICENCES:
        files += crate.folder.glob(FONT_LICENCES[crate.name])
    # The Apache licence's text is the same for all, and the Boost licence asks for no notice in a compiled program.
    if not files and "Apache-2.0" not in crate.licence and crate.licence != "BSL-1.0":
        sys.exit(f"{crate.name} {crate.version} ships no text for its licence, {crate.licence}")
    texts = [file.read_text(encoding="utf-8") for file in sorted(files)]
    if crate.name in PROTOCOLS:
        texts.append(textwrap.dedent(ElementTree.parse(crate.folder / PROTOCOLS[crate.name]).findtext("copyright", "")))
    if any(b"LICENSE.chromium" in source.read_bytes() for source in crate.folder.glob("src/**/*.rs")):
        texts.append(CHROMIUM.read_text(encoding="utf-8"))
    return [text for text in texts if not text.lstrip().startswith("Apache License")]


def wrapped(text: str) -> str:
    lines = (textwrap.fill(line, WIDTH, break_on_hyphens=False).rstrip() for line in text.splitlines())
    return "\n".join(lines).strip("\n")


def print_section(heading: str, text: str) -> None:
    print("", "=" * 60, wrapped(heading), "=" * 60, "", wrapped(text), sep="\n")


def main() -> None:
    print(INTRODUCTION)
    # Texts that differ only in their spacing are printed once.
    users: dict[str, dict[str, None]] = defaultdict(dict)
    first_texts: dict[str, str] = {}
    for crate in shipped_crates():
        # Without the "v", lintian takes the line for fdeflate as the mark of an embedded zlib.
        print(wrapped(f"{crate.name} v{crate.version} ({crate.licence}) {crate.source}"))
        for text in licence_texts(crate):
            words = " ".join(text.split())
            users[words][crate.name] = None
            first_texts.setdefault(words, text)
    print_section("Every library above that is under Apache-2.0", APACHE.read_text(encoding="utf-8"))
    for words, text in first_texts.items():
        print_section(", ".join(users[words]), text)


if __name__ == "__main__":
    main()
