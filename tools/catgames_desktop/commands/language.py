"""`catgames language`: start a translation, check it, or give it the product's new texts."""

import argparse
from collections.abc import Iterator

from catgames_desktop import paths
from catgames_desktop.errors import UserError
from catgames_desktop.lab import misfits, screens
from catgames_desktop.languages import books, check, sources, template, texts
from catgames_desktop.printing import booklet

#: The narrowest screen, and the narrowest that has a toolbar.
_TIGHTEST = ("pybadge", "pyportal")
_MOST_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    add = parser.add_argument
    add("job", choices=("start", "check", "update"))
    add("code", nargs="?", metavar="CODE", help="such as de. Without it: every language")
    add("--quick", action="store_true", help="check without looking at the screens")
    add("--all", action="store_true", help=f"list more than {_MOST_LISTED} untranslated texts")


def _laid_out(code: str, quick: bool) -> Iterator[str]:
    """The faults that show only on the printed pages and on the screens."""
    books.book(code)  # which raises if its plurals cannot be used
    for words in booklet.misfits(code):
        yield f"on paper, there is no room for {words!r}"
    for board in () if quick else _TIGHTEST:
        for tour in screens.TOURS:
            yield from (f"on a {board}, screen {it}" for it in misfits.of_a_tour(board, tour, code))


def _check(code: str, found: list[texts.Text], args: argparse.Namespace) -> bool:
    lacking = check.untranslated(code, found)
    for english in lacking[: None if args.all else _MOST_LISTED]:
        print(f"{code}.po: not translated: {english!r}")
    # A line that is too long would be told again on each screen that has it.
    problems = check.problems(code, found) or list(_laid_out(code, args.quick))
    for problem in problems:
        print(problem)
    print(f"{code}: {len(lacking)} not translated, {len(problems)} to mend")
    return not (lacking or problems)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if a check finds something."""
    code = (args.code or "").lower().replace("-", "_")
    if args.job != "check" and not paths.CHECKOUT:
        raise UserError("a language is written in a checkout of Cat Games (docs/translating.md)")
    if args.job == "start":
        template.start(code, texts.find())
        print(f"Wrote {sources.path(code)}. Fill it in, and run `catgames language check {code}`.")
        return 0
    known = sources.codes()[1:]
    if code and code not in known:
        raise UserError(f"there is no {code}.po (choose from {', '.join(known)})")
    found, chosen = texts.find(), [code] if code else known
    if args.job == "check":
        passed = [_check(it, found, args) for it in chosen]
        return 0 if all(passed) else 1
    for it in chosen:
        template.update(it, found)
        print(f"{it}: {len(check.untranslated(it, found))} not translated")
    return 0
