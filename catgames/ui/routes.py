"""The names of the screens, for `app.go`.

On a board each is a short string, since a screen's code is loaded only when it opens. To the type
checker each is the screen's class, so a wrong name or argument is found without running anything.

A name with a dot in front is a module of the open game. A game names its own screens likewise.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NewType, TypeVarTuple, Unpack

    from catgames.core.match import Match
    from catgames.ui.app import App
    from catgames.ui.coach import begin as LEARN
    from catgames.ui.dealing import begin as BEGIN
    from catgames.ui.ending import finish as FINISH
    from catgames.ui.screens.ask import View as ASK_SCREEN
    from catgames.ui.screens.calibrate import View as CALIBRATE_SCREEN
    from catgames.ui.screens.chart import View as CHART_SCREEN
    from catgames.ui.screens.curtain import View as CURTAIN_SCREEN
    from catgames.ui.screens.dice import View as DICE_SCREEN
    from catgames.ui.screens.easier import View as EASIER_SCREEN
    from catgames.ui.screens.error import View as ERROR_SCREEN
    from catgames.ui.screens.gift import View as GIFT_SCREEN
    from catgames.ui.screens.goal import View as GOAL_SCREEN
    from catgames.ui.screens.help import View as HELP_SCREEN
    from catgames.ui.screens.helps import View as HELPS_SCREEN
    from catgames.ui.screens.home import View as HOME_SCREEN
    from catgames.ui.screens.ladder import View as LADDER_SCREEN
    from catgames.ui.screens.locked import View as LOCKED_SCREEN
    from catgames.ui.screens.medals import View as MEDALS_SCREEN
    from catgames.ui.screens.more import View as MORE_SCREEN
    from catgames.ui.screens.name import View as NAME_SCREEN
    from catgames.ui.screens.notice import View as NOTICE_SCREEN
    from catgames.ui.screens.number import View as NUMBER_SCREEN
    from catgames.ui.screens.options import View as OPTIONS_SCREEN
    from catgames.ui.screens.pages import View as PAGES_SCREEN
    from catgames.ui.screens.pause import View as PAUSE_SCREEN
    from catgames.ui.screens.people import View as PEOPLE_SCREEN
    from catgames.ui.screens.player import View as PLAYER_SCREEN
    from catgames.ui.screens.records import View as RECORDS_SCREEN
    from catgames.ui.screens.result import View as RESULT_SCREEN
    from catgames.ui.screens.saved import View as SAVED_SCREEN
    from catgames.ui.screens.selftest import View as SELFTEST_SCREEN
    from catgames.ui.screens.series import View as SERIES_SCREEN
    from catgames.ui.screens.settings import View as SETTINGS_SCREEN
    from catgames.ui.screens.setup import View as SETUP_SCREEN
    from catgames.ui.screens.wardrobe import View as WARDROBE_SCREEN

    Arguments = TypeVarTuple("Arguments")
    Target = NewType("Target", tuple[Any, ...])  # a screen's name and its arguments, made by `to`

    def TAKE_BACK(app: App) -> None: ...

    def VIEW_SCREEN(app: App, move: int | None = ..., opened: int = ...) -> None:
        """The open game's table. Only a game with secrets is given the seat that `opened` it."""

    def INFO_SCREEN(app: App, match: Match, onward: Target) -> None:
        """The open game's scores, or whatever else SELECT tells."""

else:
    ASK_SCREEN = "ask"
    CALIBRATE_SCREEN = "calibrate"
    CHART_SCREEN = "chart"
    CURTAIN_SCREEN = "curtain"
    DICE_SCREEN = "dice"
    EASIER_SCREEN = "easier"
    ERROR_SCREEN = "error"
    GIFT_SCREEN = "gift"
    GOAL_SCREEN = "goal"
    HELP_SCREEN = "help"
    HELPS_SCREEN = "helps"
    HOME_SCREEN = "home"
    LADDER_SCREEN = "ladder"
    LOCKED_SCREEN = "locked"
    MEDALS_SCREEN = "medals"
    MORE_SCREEN = "more"
    NAME_SCREEN = "name"
    NOTICE_SCREEN = "notice"
    NUMBER_SCREEN = "number"
    OPTIONS_SCREEN = "options"
    PAGES_SCREEN = "pages"
    PAUSE_SCREEN = "pause"
    PEOPLE_SCREEN = "people"
    PLAYER_SCREEN = "player"
    RECORDS_SCREEN = "records"
    RESULT_SCREEN = "result"
    SAVED_SCREEN = "saved"
    SELFTEST_SCREEN = "selftest"
    SERIES_SCREEN = "series"
    SETTINGS_SCREEN = "settings"
    SETUP_SCREEN = "setup"
    WARDROBE_SCREEN = "wardrobe"
    VIEW_SCREEN = ".view"
    INFO_SCREEN = ".info"
    # These four are not screens. Each changes the match, and then leads on to one.
    FINISH = "finish"
    BEGIN = "begin"
    LEARN = "learn"
    TAKE_BACK = "undo"


def to(screen: "Callable[[App, *Arguments], object]", *arguments: "Unpack[Arguments]") -> "Target":
    """A way to a screen that can be kept, as on a button, and taken later by `app.follow`."""
    return (screen,) + arguments  # type: ignore[return-value]
