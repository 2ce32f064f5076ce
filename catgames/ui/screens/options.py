"""A game's options, drawn from its own list of them."""

from catgames.core.match import NAMES
from catgames.core.options import CHOICE, EACH_SEAT, NO_YES, NUMBER
from catgames.games import load
from catgames.hardware.events import SELECT
from catgames.ui.screen import SET_UP
from catgames.ui.screens.dials import Dials

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from catgames.ui.app import App


class View(Dials):
    """With `each`, the index of an option that is chosen seat by seat, it shows those seats."""

    more = "Info"
    ahead = SET_UP

    def __init__(
        self, app: "App", chosen: tuple[list[int], list[int]], cursor: int = 0, each: int = -1
    ) -> None:
        self.chosen = chosen
        self.each = each
        self.all = load(app.game[0], "options").OPTIONS
        levels, values = chosen
        # For each option, the value, word and full name of every choice.
        self.choices = []
        self.left_out = ""  # says so if the drive has more files than a dial holds
        for at, option in enumerate(self.all):
            choices = [(value, word, "") for value, word in enumerate(option.words)]
            if option.extra:
                choices += self._from_drive(load(app.game[0], option.extra))
                if values[at] not in [choice[0] for choice in choices]:
                    values[at] = option.default
            self.choices.append(choices)
        if each >= 0:
            self.listed = [each] * len(levels)
            title, labels = self.all[each].label, list(NAMES[: len(levels)])
        else:
            self.listed = [
                at
                for at, option in enumerate(self.all)
                if option.label and (not option.needs or values[option.needs[0]] == option.needs[1])
            ]
            title, labels = app.game[1], [self.all[at].label for at in self.listed]
        back = ("options", chosen, cursor) if each >= 0 else ("setup", chosen)
        super().__init__(app, back, title, labels, cursor if each < 0 else 0)
        if self.left_out and each < 0:
            app.strip.say(self.left_out)

    def _from_drive(self, module: "Any") -> "Any":
        if not hasattr(module, "survey"):
            return module.choices()
        choices, self.left_out = module.survey()
        return choices

    def _choice(self, at: int, step: int = 0) -> tuple[int, str, str]:
        choices = self.choices[at]
        place = [choice[0] for choice in choices].index(self.chosen[1][at])
        return choices[(place + step) % len(choices)]

    def word(self, index: int) -> str:
        option = self.all[self.listed[index]]
        levels, values = self.chosen
        value = values[self.listed[index]]
        if self.each >= 0:
            return NO_YES[value >> index & 1]
        if option.kind == EACH_SEAT:
            names = [NAMES[seat] for seat in range(len(levels)) if value >> seat & 1]
            return "%d cats" % len(names) if len(names) > 1 else names[0] if names else "Nobody"
        return self._choice(self.listed[index])[1] if option.kind == CHOICE else str(value)

    def turn(self, index: int, step: int) -> None:
        at = self.listed[index]
        option = self.all[at]
        values = self.chosen[1]
        if self.app.controls.repeated and option.kind != NUMBER and len(self.choices[at]) < 9:
            return
        if self.each >= 0:
            values[at] ^= 1 << index
        elif option.kind == EACH_SEAT:
            self.app.go("options", self.chosen, index, at)
        elif option.kind == CHOICE:
            values[at] = self._choice(at, step or 1)[0]
            if option.extra and self.left_out:
                self.app.strip.say(self.left_out)
            if any(other.needs and other.needs[0] == at for other in self.all):
                self.app.go("options", self.chosen, index)
        else:
            low, high, stride = option.values
            stepped = (values[at] - (step < 0)) // stride * stride + stride * (step > 0)
            values[at] = max(low, min(high, stepped)) if step else values[at]
            if not step:
                self.app.go(
                    "number", option.label, values, at, low, high, ("options", self.chosen, index)
                )

    def press(self, event: int) -> None:
        if event == SELECT:
            at = self.listed[self.picker.index]
            option = self.all[at]
            name = option.extra and self._choice(at)[2]
            about = "This one is the file " + name if name else option.about
            cursor = self.back[2] if self.each >= 0 else self.picker.index
            here = ("options", self.chosen, cursor, self.each)
            self.app.go("pages", here, ["Option\n%s: %s" % (option.label, about)])
        else:
            super().press(event)
