"""Walks through a window's modes and dialogs, in any language, and finds what does not fit."""

from collections import Counter

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QMenu,
    QMenuBar,
    QPushButton,
    QTabBar,
    QToolButton,
)

from core.model.friend import meeting
from core.protocol.invitation import Address, Place
from core.views.common import messages
from core.views.common.theme import scaled
from core.views.training import gallery
from tests.support import TESTS
from tests.support.catalogs import accelerators
from tests.support.driver import lay_out, wait

ROOM = QSize(800, 520)
"""What 800×600 leaves beside a task bar and under a title bar."""
_DIALOGS = "new", "settings", "invite", "join", "results", "key", "rules", "shortcuts", "about"
_GAMES = {
    "qubic": "111 211 112 212 113 213 114",
    "foxgeese": "h1g2 e8d7 f1e2 d7e6 d1c2 e6d5 b1a2 d5e4 a2b3 e4f3",
}


def walk(app, look):
    """Call `look` with the name and the window of each screen."""

    def show(name, action=None):
        if action:
            assert action.isEnabled(), name
            action.trigger()
        wait(lambda: app.controller.theme.is_settled)
        lay_out()
        look(name, app.window)

    def ask(name, open_dialog):
        app.answers.append(lambda dialog: (lay_out(), look(name, dialog)))
        open_dialog()
        assert not app.answers, name

    def each_tab(dialog):
        for number, tab in enumerate(dialog.findChildren(QToolButton, "tab"), 1):
            tab.click()
            lay_out()
            look(f"share {number}", dialog)

    do = app.do
    app.window.resize(ROOM)
    show("start")
    for name in _DIALOGS:
        ask(name, getattr(do, name).trigger)
    ask("save", lambda: messages.ask_to_save(app.window, ""))
    app.views.top_bar.profile.click()
    look("profiles", menu := QApplication.activePopupWidget())
    menu.hide()
    ask("profile", menu.actions()[0].trigger)
    for name in "my_games", "practice":
        show(name, getattr(do, name))
    for page, first in ("learn", "lesson"), ("puzzles", "puzzle"):
        show(page, getattr(do, page))
        app.views.gallery.widget.next_step.findChild(QPushButton).click()
        show(first)
        ask(f"print {first}", do.print.trigger)
    app.controller.open_soon(TESTS / "samples" / "puzzle-set-1" / f"set.{app.key}")
    wait(lambda: getattr(app.controllers.modes.current, "puzzle_set", None))
    show("set")
    first, *_, more = app.views.gallery.widget.next_step.findChildren(QPushButton)
    more.click()
    look("set menu", menu := QApplication.activePopupWidget())
    menu.hide()
    first.click()
    show("set puzzle")
    app.load(f'[Position "{app.scene.state.position}"]')
    app.answers.append(
        lambda dialog: (app.wait_until_idle(), lay_out(), look("save puzzle", dialog))
    )
    do.save_puzzle.trigger()
    app.load(f'[TimeControl "300+3"] {_GAMES[app.key]}')
    show("game")
    for name in "back", "comment", "explore", "set_up":
        show(name, getattr(do, name))
    app.controllers.modes.leave()
    app.load(_GAMES[app.key])
    do.review.trigger()
    wait(lambda: app.session.reviewer.review)
    show("review")
    app.command(do.share, each_tab)
    app.match.show_ply(len(app.moves) - 1)
    do.show_win.trigger()
    wait(lambda: app.scene.state.ghosts)
    show("win")
    app.load(" ".join(_GAMES[app.key].split()[:4]))
    do.hint.trigger()
    app.wait_until_idle()
    show("hint")
    app.match.load(app.session.defaults.tree())
    ask("by_message", do.by_message.trigger)
    terms = meeting.Terms("Ann", app.game.sides[0], app.game.start)
    meeting.invite(app.session.friend, app.game, terms, Place(Address("127.0.0.1", 0)))
    show("hosting")
    ask("invitation", do.invitation.trigger)


def clashes(window):
    """List the texts that share an accelerator in a menu, or in the window with its menu bar."""
    texts = [each.text() for each in _shown(window, QAbstractButton)]
    texts += [each.text() for each in _shown(window, QLabel) if each.buddy()]
    texts += [bar.tabText(n) for bar in _shown(window, QTabBar) for n in range(bar.count())]
    texts += [action.text() for bar in _shown(window, QMenuBar) for action in bar.actions()]
    menus = [each for each in (window, *window.findChildren(QMenu)) if isinstance(each, QMenu)]
    found = []
    for group in texts, *([action.text() for action in menu.actions()] for menu in menus):
        keys = [(key.lower(), text) for text in group for key in accelerators(text)]
        counts = Counter(key for key, _ in keys)
        found += [text for key, text in sorted(keys) if counts[key] > 1]
    return found


def cut_off(window):
    """List the texts that a window has no room for."""
    found = [] if window.size().boundedTo(ROOM) == window.size() else [f"{window.size()}"]
    for button in _shown(window, QAbstractButton):
        if button.text() and _width_shown(button) < _width_needed(button):
            found.append(button.text())
    for label in _shown(window, QLabel):
        if label.text() and not _label_fits(label):
            found.append(label.text())
    for box in _shown(window, QComboBox):
        needed = box.fontMetrics().horizontalAdvance(box.currentText()) + 24  # With its arrow.
        if not box.isEditable() and _width_shown(box) < needed:
            found.append(box.currentText())
    for bar in _shown(window, QTabBar):
        if bar.width() < bar.sizeHint().width():
            found.append(" | ".join(map(bar.tabText, range(bar.count()))))
    for bar in _shown(window, QMenuBar):
        if bar.width() < bar.sizeHint().width():
            found.append(" | ".join(action.text() for action in bar.actions()))
    for page in _shown(window, gallery.GalleryPage):
        found += _cut_off_tiles(page)
    return found


def _cut_off_tiles(page):
    (strong := QFont(page.tiles.font())).setWeight(QFont.Weight.DemiBold)
    margins = 2 * (scaled(gallery._GAP) + scaled(gallery._PADDING))
    for row, tile in enumerate(page.rows.tiles):
        if isinstance(tile, gallery.Tile):
            room = page.tiles.visualRect(page.rows.index(row)).width() - margins
            for text, font in (tile.title, strong), (tile.note, page.tiles.font()):
                if QFontMetricsF(font).horizontalAdvance(text) > room:
                    yield text


def _shown(window, kind):
    return [each for each in window.findChildren(kind) if each.isVisible()]


def _width_shown(widget):
    """Leave out what reaches past the side of a parent."""
    left, right, parent = 0, widget.width(), widget
    while not parent.isWindow():
        parent = parent.parentWidget()
        start = widget.mapFrom(parent, QPoint()).x()
        left, right = max(left, start), min(right, start + parent.width())
    return right - left


def _width_needed(button):
    if isinstance(button, QToolButton):
        if button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly:
            return 0
        if button.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextUnderIcon:
            return button.fontMetrics().horizontalAdvance(button.text()) + 4
    elif isinstance(button, QPushButton):  # It may give up most of its padding.
        text = button.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, button.text()).width()
        return text + 8 + (0 if button.icon().isNull() else button.iconSize().width())
    return button.sizeHint().width()


def _label_fits(label):
    if label.wordWrap():
        is_high_enough = label.heightForWidth(label.width()) <= label.height()
        return is_high_enough and label.minimumSizeHint().width() <= _width_shown(label)
    is_elided = "…" in QLabel.text(label) and "…" not in label.text()
    return not is_elided and label.sizeHint().width() <= _width_shown(label)
