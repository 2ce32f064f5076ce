"""Enters a finished game in the records and saves them. By now its table is out of memory."""

from catgames.games import ID, NUMBER, WITH_MEDALS, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from catgames.core.match import Best
    from catgames.ui.app import App
    from catgames.ui.routes import Target


def finish(app: "App", onward: "Target", recorded: bool, best: "Best | None") -> None:
    """Close the match in play, and go on to its podium."""
    match, store = app.saver.match, app.store
    app.follow(onward)
    if not match:  # this is a second try, for want of memory. No game may count twice
        return
    game, number = app.game[ID], app.game[NUMBER]
    medals = load(game, "medals").earned if game in WITH_MEDALS else None
    app.saver.match = None
    store.drop(number)
    if recorded:
        match.finish(store, number, best)
    if recorded and match.people and app.settings.players:
        from catgames.core.progress import reward

        reward(store, number, match, medals)
    if match.people:
        app.saver.write()  # now, since people switch off as soon as they see the podium
    else:
        app.saver.milestone()
    winners = ",".join([str(seat) for seat in match.game.winners() or ()])
    facts = (game, winners, match.game.moves, app.free())
    app.log("over %s winners=%s moves=%d free=%d" % facts)
