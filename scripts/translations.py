"""Keeps the catalogues in `src/dragonbee/locale/` in step with the source.

python scripts/translations.py           rewrites the template, updates every .po file, and compiles them
python scripts/translations.py CODE      the same, after starting a new language, such as `pt_BR`
"""

import sys
import tomllib
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = ROOT / "src/dragonbee"
LOCALE = PACKAGE / "locale"
TEMPLATE = LOCALE / "dragonbee.pot"

HEADING = "# Dragonbee's messages."
CALLS = {"tr": None, "later": None, "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
DATA = {"themes/*.toml": ("description",), "src/dragonbee/dragon/layouts/built_in/*.toml": ("about",)}
"""The keys in our own data files that players read."""


def template():
    """Every message in the source, with the files that it stands in."""
    found = Catalog(
        project="Dragonbee",
        version="",
        msgid_bugs_address="",
        charset="utf-8",
        header_comment=HEADING,
    )
    methods = [("**.py", "python"), ("**.js", "javascript")]
    for file, _, message, notes, sense in extract_from_dir(
        PACKAGE, methods, keywords=CALLS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        found.add(message, None, [(file, None)], auto_comments=notes, context=sense)
    for pattern, keys in DATA.items():
        for path in sorted(ROOT.glob(pattern)):
            for message in _values(tomllib.loads(path.read_text(encoding="utf-8")), keys):
                found.add(message, None, [(path.relative_to(ROOT).as_posix(), None)])
    for message in found:
        message.flags.discard("python-format")
    return found


def _values(table, keys):
    for key, value in table.items():
        if key in keys and isinstance(value, str):
            yield value
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                yield from _values(inner, keys)


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path, catalogue):
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def compile_all():
    for source in LOCALE.glob("*.po"):
        compiled, target = BytesIO(), source.with_suffix(".mo")
        write_mo(compiled, read(source))
        if not target.exists() or target.read_bytes() != compiled.getvalue():
            target.write_bytes(compiled.getvalue())


def main(new_languages):
    messages = template()
    write(TEMPLATE, messages)
    for code in new_languages:
        if not (path := LOCALE / f"{code}.po").exists():
            write(path, Catalog(code, project="Dragonbee", version="", fuzzy=False, header_comment=HEADING))
    for path in LOCALE.glob("*.po"):
        catalogue = read(path)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)
    compile_all()


if __name__ == "__main__":
    main(sys.argv[1:])
