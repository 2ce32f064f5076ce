"""A game's options, drawn from its own list of them."""

from catgames.core.numbers import bit, has_bit
from catgames.core.options import CHOICE, EACH_SEAT, NO_YES, NUMBER
from catgames.core.players import introduce, seated
from catgames.core.words import _, ngettext
from catgames.games import ID, TITLE, manifest
from catgames.hardware.events import SELECT
from catgames.ui.dealing import people
from catgames.ui.memory import FOR_SET_UP
from catgames.ui.routes import NUMBER_SCREEN, OPTIONS_SCREEN, PAGES_SCREEN, SETUP_SCREEN, to
from catgames.ui.screens.dials import Dials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.options import Choice
    from catgames.ui.app import App
    from catgames.ui.dealing import SetUp

_LETTERS = 20  # that a label and its word have between them
_MANY_CHOICES = 9  # with so many, holding the pad runs through them


class View(Dials):
    """A dial for each option. With `each`, an EACH_SEAT option's index, a dial for each seat."""

    more = _("Info")
    ahead = FOR_SET_UP

    def __init__(self, app: "App", chosen: "SetUp", cursor: int = 0, each: int = -1) -> None:
        self.chosen = chosen
        self.cursor = cursor
        self.each = each
        self.all = manifest(app.game[ID]).options
        self.sheet = app.game[ID] + "/options"
        levels, values = chosen
        self.names, self.cats, _helps = introduce(app.store, levels, seated(people(app), levels))
        self.choices: list[list[Choice]] = []  # for each option
        self.left_out: list[str] = []  # for each option, words for choices that its dial lacks
        for at, option in enumerate(self.all):
            choices, left_out = option.choices()
            if option.kind == CHOICE and values[at] not in [choice[0] for choice in choices]:
                values[at] = option.default
            self.choices.append(choices)
            self.left_out.append(left_out)
        if each >= 0:
            self.listed = [each] * len(levels)  # the option of each dial
            back = to(OPTIONS_SCREEN, chosen, cursor)
            super().__init__(app, back, self.all[each].label, self.names, 0)
            return
        self.listed = [
            at
            for at, option in enumerate(self.all)
            if option.label and (not option.needs or values[option.needs[0]] == option.needs[1])
        ]
        labels = [self.all[at].label for at in self.listed]
        super().__init__(app, to(SETUP_SCREEN, chosen), app.game[TITLE], labels, cursor)
        for words in filter(None, self.left_out):
            app.strip.say(words)

    def _choice(self, at: int, step: int = 0) -> "Choice":
        choices = self.choices[at]
        place = [choice[0] for choice in choices].index(self.chosen[1][at])
        return choices[(place + step) % len(choices)]

    def word(self, index: int) -> str:
        option = self.all[self.listed[index]]
        levels, values = self.chosen
        value = values[self.listed[index]]
        if self.each >= 0:
            return NO_YES[has_bit(value, index)]
        if option.kind == EACH_SEAT:
            names = [self.names[seat] for seat in range(len(levels)) if has_bit(value, seat)]
            if len(names) > 1 or (names and len(option.label + names[0]) > _LETTERS):
                return ngettext("%d cat", "%d cats", len(names)) % len(names)
            return names[0] if names else _("Nobody")
        return self._choice(self.listed[index])[1] if option.kind == CHOICE else str(value)

    def picture(self, index: int) -> "tuple[str, int] | None":
        if self.each >= 0:
            return "heads", self.cats[index]
        at = self.listed[index]
        frames = self.all[at].pictures
        if not frames:
            return None
        return self.sheet, frames[min(self.chosen[1][at], len(frames) - 1)]

    def adjust(self, index: int, step: int) -> None:
        at = self.listed[index]
        option = self.all[at]
        values = self.chosen[1]
        few = option.kind != NUMBER and len(self.choices[at]) < _MANY_CHOICES
        if self.app.controls.repeated and few:
            return
        if self.each >= 0:
            values[at] ^= bit(index)  # on if it was off, and off if it was on
        elif option.kind == EACH_SEAT:
            self.app.go(OPTIONS_SCREEN, self.chosen, index, at)
        elif option.kind == CHOICE:
            values[at] = self._choice(at, step or 1)[0]
            if self.left_out[at]:
                self.app.strip.say(self.left_out[at])
            if any(other.needs and other.needs[0] == at for other in self.all):
                self.app.go(OPTIONS_SCREEN, self.chosen, index)
        else:
            self._adjust_number(index, step)

    def _adjust_number(self, index: int, step: int) -> None:
        """Go to the next round number, or with a step of 0 to the number pad."""
        at = self.listed[index]
        option, values = self.all[at], self.chosen[1]
        low, high, stride = [int(value) for value in option.values]
        if step > 0:
            values[at] = min(high, (values[at] // stride + 1) * stride)
        elif step < 0:
            values[at] = max(low, (values[at] - 1) // stride * stride)
        else:
            here = to(OPTIONS_SCREEN, self.chosen, index)
            self.app.go(NUMBER_SCREEN, option.label, values, at, low, high, here)

    def press(self, event: int) -> None:
        if event != SELECT:
            super().press(event)
            return
        at = self.listed[self.picker.index]
        option = self.all[at]
        about = (option.kind == CHOICE and self._choice(at)[2]) or option.about
        cursor = self.cursor if self.each >= 0 else self.picker.index
        page = _("Option\n{label}: {about}").format(label=option.label, about=about)
        self.app.go(PAGES_SCREEN, to(OPTIONS_SCREEN, self.chosen, cursor, self.each), [page])
