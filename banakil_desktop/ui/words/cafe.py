"""The regulars' records, the season's tables and a daily deal's result, in words."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate

from banakil_desktop.storage.head_to_head import Meetings
from banakil_desktop.storage.marks import Occasion, SeasonTable
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.words.language import is_arabic
from banakil_desktop.ui.words.text import calendar_text, number, one_line, points, translate


def record_text(meetings: Meetings, *, as_partner: bool) -> str:
    """Empty if they have not met so."""
    won, lost = meetings.beside if as_partner else meetings.against
    text = (
        translate("Regulars", "Together: won {won}, lost {lost}")
        if as_partner
        else translate("Regulars", "Against: won {won}, lost {lost}")
    )
    return text.format(won=number(won), lost=number(lost)) if won or lost else ""


def table_name(table: SeasonTable) -> str:
    """The tables lie deeper and deeper in the café."""
    names = (
        translate("Season", "On the pavement"),
        translate("Season", "By the door"),
        translate("Season", "By the window"),
        translate("Season", "Under the radio"),
        translate("Season", "By the stove"),
        translate("Season", "Under the vine"),
        translate("Season", "By the fountain"),
        translate("Season", "The top table"),
    )
    return names[min(table.rung, len(names) - 1)]


def table_title(table: SeasonTable) -> str:
    title = translate("Season", "Table {number}: {name}")
    return title.format(number=number(table.rung + 1), name=table_name(table))


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def day_name(day: date, pattern: str = "dddd d MMMM") -> str:
    return calendar_text(qt_date(day), pattern)


def lead_of(totals: Sequence[float]) -> float:
    """In a daily deal, where the player has the first of two seats."""
    return totals[0] - totals[1]


def score_text(totals: Sequence[float]) -> str:
    text = translate("Daily", "{ours} to {theirs}")
    return text.format(ours=points(totals[0]), theirs=points(totals[1]))


def verdict_text(own: Sequence[float], experts: Sequence[float]) -> str:
    gap = lead_of(own) - lead_of(experts)
    if gap == 0:
        return translate("Daily", "Level with the Expert!")
    text = (
        translate("Daily", "You beat the Expert by {points}!")
        if gap > 0
        else translate("Daily", "The Expert did better by {points}.")
    )
    return text.format(points=points(abs(gap)))


def result_line(day: date, attempt: Summary, experts: Sequence[float] | None) -> str:
    """To send to a friend. It gives away no card."""
    parts = [
        translate("Daily", "Banakil daily deal, {day}: {lead} ({score}).").format(
            day=day_name(day, "d MMMM yyyy"),
            lead=points(lead_of(attempt.totals), signed=True),
            score=score_text(attempt.totals),
        )
    ]
    if experts:
        lead = points(lead_of(experts), signed=True)
        parts.append(translate("Daily", "The Expert: {lead}.").format(lead=lead))
    if attempt.marks.known_deal:
        parts.append(known_deal_text())
    line = " ".join(parts)
    # Only Arabic needs the direction marks, and some programs show them as boxes.
    return line if is_arabic() else one_line(line)


def known_deal_text() -> str:
    return translate("Daily", "The cards may have been seen before.")


def resign_question(occasion: Occasion | None) -> str:
    if isinstance(occasion, SeasonTable):
        return translate("Season", "Resign this match? It counts as lost, and you can try again.")
    return translate("Daily", "Resign this deal? It counts as lost, and no later attempt counts.")
