"""Starts a language's `.po` file, and brings one up to date with the product's texts."""

import io
from collections import defaultdict
from collections.abc import Iterable

from babel import Locale, UnknownLocaleError
from babel.messages import pofile
from babel.messages.catalog import Catalog

from catgames_desktop.errors import UserError
from catgames_desktop.languages import catalogues, sources
from catgames_desktop.languages.room import room_of
from catgames_desktop.languages.texts import Text

Key = tuple[str, str]  # a context, and the first English form

_ON_A_DIAL = 8  # letters
_HEAD = """\
# Cat Games in {name}. docs/translating.md tells how to write and check this file.
# A gap such as %s, %d or {{name}} is filled in by the game, and must stay as it is."""
#: Babel would fill these with a made-up person and address, or with the time.
_UNWANTED = (
    "Report-Msgid",
    "POT-Creation",
    "PO-Revision",
    "Last-Transl",
    "Language-Team",
    "Generated",
)


def by_key(texts: Iterable[Text]) -> dict[Key, list[Text]]:
    """Each text's uses."""
    uses = defaultdict(list)
    for text in texts:
        uses[text.context, text.english[0]].append(text)
    return uses


def _template(texts: Iterable[Text]) -> Catalog:
    template = Catalog()
    for (context, english), uses in by_key(texts).items():
        rooms = sorted(filter(None, map(room_of, uses)))
        template.add(
            uses[0].english if uses[0].english[1:] else english,
            locations=[(path, 0) for path in dict.fromkeys(use.path for use in uses)],
            auto_comments=[f"Room: {room}" for room in rooms[:1]],
            context=context or None,
        )
    return template


def write(catalogue: Catalog, code: str) -> None:
    """Save a language's file."""
    made = io.BytesIO()
    catalogue.charset = "utf-8"
    pofile.write_po(made, catalogue, width=100, include_lineno=False)
    unwanted = tuple(f'"{name}' for name in _UNWANTED)
    lines = [
        line for line in made.getvalue().decode().splitlines() if not line.startswith(unwanted)
    ]
    sources.path(code).write_text("\n".join(lines).rstrip() + "\n", "utf-8", newline="\n")


def start(code: str, texts: Iterable[Text]) -> None:
    """Write a file with every text and no translation."""
    try:
        locale = Locale.parse(code) if sources.CODE.fullmatch(code) else None
    except (UnknownLocaleError, ValueError):
        locale = None
    if not locale:
        raise UserError(f"{code!r} is no language's code: give one such as nl, or pt_br")
    if code in sources.codes():
        raise UserError(f"{code} is there already: `catgames language check {code}` looks at it")
    head = _HEAD.format(name=locale.english_name)
    catalogue = Catalog(locale, header_comment=head, project="Cat Games", version="1", fuzzy=False)
    catalogue.update(_template(texts), no_fuzzy_matching=True)
    own_name = catalogue.get("English", "this language")
    assert own_name
    name = (locale.get_language_name() or code).capitalize()
    own_name.string = name if len(name) <= _ON_A_DIAL else name[: _ON_A_DIAL - 1] + "."
    write(catalogue, code)


def update(code: str, texts: Iterable[Text]) -> None:
    """Add the new texts to a file. The translation of one that has gone is kept as a comment."""
    catalogue = catalogues.parse(sources.path(code))
    for gone in list(catalogue.obsolete.values()):  # it may be wanted again
        if not catalogue.get(gone.id, gone.context):
            catalogue[gone.id] = gone
    catalogue.obsolete.clear()
    catalogue.update(_template(texts), no_fuzzy_matching=True)
    write(catalogue, code)
