"""The note by a player who is pointed at: the cards that they were seen to take and still hold."""

from PySide6.QtWidgets import QGraphicsItem

from banakil_desktop.ui.art.cards import draw_small_card
from banakil_desktop.ui.table.bubbles import balloon
from banakil_desktop.ui.table.callouts import find_room
from banakil_desktop.ui.table.decor import SLIP
from banakil_desktop.ui.table.geometry import Box, around, centred_rows, flow
from banakil_desktop.ui.table.painting import rect
from banakil_desktop.ui.table.scene import TableScene
from banakil_desktop.ui.table.text_sizes import Text
from banakil_desktop.ui.words.text import translate

_CARD_WIDTH, _CARD_HEIGHT, _CAPTION, _GAP, _PADDING = 26, 38, 20, 2, 9  # text units
_CARDS_A_ROW = (12, 8, 5)


def seen_cards_note(scene: TableScene, seat: int) -> list[QGraphicsItem]:
    """Nothing for a hand that is face up or empty."""
    snapshot, decor, unit = scene.snapshot, scene.decor, scene.decor.text_unit
    items: list[QGraphicsItem] = []
    if snapshot.seats[seat].is_open or not snapshot.seats[seat].cards:
        return items
    cards = snapshot.seen_held(seat)
    caption = translate("Table", "Known cards")
    if not cards:
        caption = translate("Table", "No known card")
    sizes = [(_CARD_WIDTH * unit, _CARD_HEIGHT * unit)] * len(cards)
    gap, padding, line = _GAP * unit, _PADDING * unit, _CAPTION * unit
    grids = [flow(sizes, n * (_CARD_WIDTH + _GAP) * unit, gap, gap) for n in _CARDS_A_ROW]
    least = Box(0, 0, decor.width(caption, Text.LABEL) + 2, 0)
    spans = [around([least, *grid]) for grid in grids]
    shapes = [(s.w + 2 * padding, s.h + line + padding * (1.5 if cards else 1)) for s in spans]
    shape, box, _ = find_room(snapshot, scene.layout, seat, shapes)
    with balloon(
        box, scene.layout.chairs[seat].portrait, SLIP, decor.theme.accent, decor, items
    ) as painter:
        heading = Box(box.x, box.y + padding / 2, box.w, line)
        decor.write(painter, heading, caption, Text.LABEL, decor.theme.ink)
        for card, place in zip(cards, centred_rows(grids[shape], box.centre[0]), strict=True):
            draw_small_card(painter, rect(place.shifted(0, heading.bottom)), card, scene.look.deck)
    return items
