"""`python -m ethnos.locale.update` extracts the messages, merges them into each catalogue and compiles it."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from ethnos.language import CATALOGUES

PACKAGE = CATALOGUES.parent
FORMS_TAKEN = {"tr": 1, "message": 1, "trn": 2, "counted": 2}


def messages_in(source: str) -> Iterator[tuple[str, ...]]:
    """The English forms of each message, from the top of the source down."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in FORMS_TAKEN:
            forms = call.args[: FORMS_TAKEN[call.func.id]]
            if texts := tuple(str(form.value) for form in forms if isinstance(form, ast.Constant)):
                yield texts


def extract() -> Catalog:
    template = Catalog()
    for name in sorted(path.relative_to(PACKAGE).as_posix() for path in PACKAGE.rglob("*.py")):
        for forms in messages_in((PACKAGE / name).read_text(encoding="utf-8")):
            template.add(forms if len(forms) > 1 else forms[0], locations=[(name, 0)])
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def unfinished(catalogue: Catalog) -> list[str]:
    """The messages that are untranslated, or fuzzy: guessed from one with like words."""
    return [
        str(entry.id)
        for entry in catalogue
        if entry.fuzzy or not entry.string or (entry.pluralizable and not all(entry.string))
    ]


def update(path: Path, template: Catalog) -> Catalog:
    catalogue = read(path)
    catalogue.update(template, update_creation_date=False)
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel takes any "% c" for a printf placeholder
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    return catalogue


def main() -> int:
    template, status = extract(), 0
    for path in sorted(CATALOGUES.rglob("*.po")):
        left = unfinished(update(path, template))
        print(f"{path.relative_to(CATALOGUES)}: {len(template)} messages, {len(left)} to translate", *left, sep="\n  ")
        status |= bool(left)
    return status


if __name__ == "__main__":
    sys.exit(main())
