"""What the menus of a table have in common: they follow its changes, and send its requests."""

from functools import partial

from tricktalk.app.controller import App
from tricktalk.app.panels.panel import Action, Item, Panel
from tricktalk.app.visit import Visit
from tricktalk.match import messages as m

TABLE_MENU = "friends"  # A panel whose name begins so is built again when the table changes.


def table_panel(name: str, title: str, items: list[Item]) -> Panel:
    return Panel("menu", title, tuple(items), name=f"{TABLE_MENU} {name}")


def refresh(app: App) -> None:
    """If the selected item has gone, the next Enter was not meant for the one in its place."""
    if (top := app.panels.top) and top.item and top.panel.name.startswith(TABLE_MENU):
        label, listed = top.item.label, top.panel
        app.panels.refresh()
        if app.audience.typed:  # A number must mean what was last listed.
            top.panel, top.index = listed, 0
        elif not (top.item and top.item.label == label):
            app.panels.refresh(top.panel.start)
            top.is_unheard = True


def send(app: App, visit: Visit, request: m.Request) -> None:
    """During a match the table's menus close first, so that the telling goes on."""
    while app.presenter and app.panels.name.startswith(TABLE_MENU):
        app.panels.pop()
    if isinstance(request, m.Start | m.Replan | m.DealNow) and visit is app.visit:
        visit.ask(request)
    else:
        visit.send(request)


def closes_and_sends(app: App, visit: Visit, request: m.Request) -> Action:
    return app.panels.closing(partial(send, app, visit, request))
