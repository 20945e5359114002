"""What must stay where it is, and what must not stay behind."""

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QImage

from banakil_desktop.ai import make_player
from banakil_desktop.ai.players.arena import play_turn
from banakil_desktop.controller.play.gestures import PILE
from banakil_desktop.controller.play.snapshot import take_snapshot
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Match
from banakil_desktop.engine.moves import Discard, Draw, Take
from banakil_desktop.engine.rules import Rules
from banakil_desktop.ui.table.layout import lay_out
from banakil_desktop.ui.table.regions import PanelRoom
from support.matches import position, sample, sample_path, seats


def fixtures_stay(before, after):
    """The stock, the pile and what is left in it, my area, and the hand's."""

    def places(match):
        snapshot = take_snapshot(TableState.restore(match), 0, [0])
        layout = lay_out(snapshot, 1280, 612, large_index=False, room=PanelRoom.NONE)
        pile = [layout.cards[card] for card in snapshot.pile]
        return (layout.stock, layout.pile, layout.areas[0], layout.hand.box), pile

    fixed, pile = places(before)
    for made in range(len(before.round.history), len(after.round.history)):
        now, left = places(after.at(len(after.rounds) - 1, made + 1))
        assert now == fixed
        assert left[: len(pile)] == pile[: len(left)]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_stock_the_pile_and_my_area_stay_put_through_any_turn_of_mine(players):
    table = seats("human", *["medium"] * (players - 1))
    match = Match.new(Rules.traditional(players, players == 4).to_dict(), table, seed=1)
    player, turns = make_player("medium", 1), 0
    while turns < 6 and not match.round.ending:
        if match.position.turn == 0:
            before, match = match, play_turn(match, player)
            fixtures_stay(before, match)
            turns += 1
        else:  # the others only feed the pile
            match = match.play(Draw())
            match = match.play(Discard(match.position.hands[match.position.turn][0]))
    assert turns > 2 and match.position.melds


def test_taking_a_whole_long_pile_shifts_nothing():
    match = sample("long-pile")
    fixtures_stay(match, play_turn(match.play(Take(47)), make_player("easy", 1)))


def test_the_hand_does_not_reflow_under_the_pointer(launch):
    table = launch(position("4S 5H 6H 7H 9C KD", "9D KC QC", melds=[(0, "8S 9S TS")]))
    hand, on_the_king = table.scene.layout.hand, table.on("KD")
    for card in table.scene.snapshot.hand:
        table.move(table.on(card))
        table.click(table.on(card))
        assert table.scene.layout.hand == hand
    table.click(QPoint(640, 120))
    table.drag(on_the_king, table.at(PILE))
    hand = table.scene.layout.hand
    table.await_turn()
    assert len(table.moves) > 2 and table.scene.layout.hand == hand


def test_a_file_opened_while_a_paint_is_due_leaves_no_shadow_behind(launch):
    table = launch(sample("long-pile"), show_log=True)
    window = table.window
    table.page.view.viewport().update(0, 0, 5, 5)
    QTimer.singleShot(0, window, lambda: window.session.open_file(sample_path("crowded-table")))
    table.wait(lambda: len(table.scene.snapshot.seats) == 4)
    table.qtbot.wait(50)
    on_screen, afresh = window.screen().grabWindow(window.winId()), window.grab()
    rgb = QImage.Format.Format_RGB32
    pixels = (bytes(p.toImage().convertToFormat(rgb).constBits()) for p in (on_screen, afresh))
    assert not any(abs(one - other) > 8 for one, other in zip(*pixels, strict=True))
