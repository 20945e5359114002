"""A saved match in words."""

from datetime import datetime

from PySide6.QtCore import QDate, QDateTime, QLocale

from banakil_desktop.engine.seats import LEVELS
from banakil_desktop.storage.marks import DailyDeal, Occasion
from banakil_desktop.storage.saved_match import Origin
from banakil_desktop.storage.summary import Summary
from banakil_desktop.ui.words.cafe import day_name
from banakil_desktop.ui.words.text import (
    calendar_text,
    isolate,
    level_name,
    listed,
    number,
    points,
    rules_name,
    side_name,
    translate,
)


def separator() -> str:
    """In Arabic a bar would pass for the digit one, and a raised dot for zero."""
    return translate("Library", "  |  ")


_DAY_FORMAT = "d MMM yyyy"


def players_text(summary: Summary) -> str:
    first, *others = _side_names(summary)
    return translate("Library", "{side} against {others}").format(side=first, others=listed(others))


def title_text(summary: Summary) -> str:
    return isolate(summary.title) if summary.title else players_text(summary)


def score_text(summary: Summary) -> str:
    sides = zip(_side_names(summary), summary.totals, strict=True)
    return separator().join(f"{name}: {points(total)}" for name, total in sides)


def details_text(summary: Summary) -> str:
    rules = translate("Library", "{rules}, to {target}").format(
        rules=rules_name(summary.rules), target=number(summary.rules.target)
    )
    if count := summary.rules.rounds:
        rules = translate("Library", "{rules}, %Ln round(s)", None, count)
        rules = rules.format(rules=rules_name(summary.rules))
    players = {seat.player for seat in summary.seats}
    parts = (
        summary.counts and _occasion_text(summary.marks.occasion),
        rules,
        listed([level_name(level) for level in LEVELS if level in players]),
        summary.origin is Origin.IMPORTED and translate("Library", "From a file"),
        summary.origin is Origin.PRACTICE and translate("Library", "Practice"),
        summary.assisted and translate("Library", "Assisted"),
        summary.marks.known_deal and translate("Library", "Known deal"),
    )
    return separator().join(part for part in parts if part)


def progress_text(summary: Summary) -> str:
    if summary.marks.resigned:
        return translate("Library", "Resigned")
    if summary.winner is None:
        return translate("Library", "Round {number}").format(number=number(summary.round_number))
    return translate("Library", "Finished in %Ln round(s)", None, summary.round_number)


def day_text(moment: datetime) -> str:
    return calendar_text(_local(moment).date(), _DAY_FORMAT)


def date_text(moment: datetime) -> str:
    """Such as "Today, 21:40"; only the day for an older one."""
    local = _local(moment)
    recent = {
        0: translate("Library", "Today, {time}"),
        1: translate("Library", "Yesterday, {time}"),
    }
    text = recent.get(local.date().daysTo(QDate.currentDate()))
    time = QLocale().toString(local.time(), QLocale.FormatType.ShortFormat)
    return text.format(time=time) if text else day_text(moment)


def _occasion_text(occasion: Occasion | None) -> str:
    if isinstance(occasion, DailyDeal):
        day = day_name(occasion.day, _DAY_FORMAT)
        return translate("Library", "Daily deal of {day}").format(day=day)
    return translate("Library", "Season") if occasion else ""


def _local(moment: datetime) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))


def _side_names(summary: Summary) -> list[str]:
    return [side_name(summary.seats, summary.rules, side) for side in range(summary.rules.sides)]
