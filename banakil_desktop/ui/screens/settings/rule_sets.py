"""Choosing among the presets and the saved house rules."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from banakil_desktop.engine.rules import PRESETS, Rules
from banakil_desktop.ui.words.text import isolate, rules_name


def at_table(rules: Rules, players: int, partnership: bool) -> Rules:
    """The target follows the table, unless it was set to something of the player's own."""
    usual = Rules.traditional(players, partnership)
    before = Rules.traditional(rules.players, rules.partnership)
    target = usual.target if rules.target == before.target else rules.target
    return replace(rules, players=players, partnership=partnership, target=target)


class RuleSetBox(QComboBox):
    """``chosen`` gives the rules, and the name they are saved under or None."""

    chosen = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._sets: list[tuple[Rules, str | None]] = []
        self.setMinimumContentsLength(10)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(self._announce)

    def offer(self, saved: Mapping[str, Rules], current: Rules, current_name: str | None) -> None:
        table = current.players, current.partnership
        self._sets = [(Rules.named(preset, *table), None) for preset in PRESETS]
        self._sets += [(rules, name) for name, rules in saved.items()]
        if current_name is None and current.preset is None:
            self._sets.append((current, None))
        self.clear()
        for rules, name in self._sets:
            self.addItem(rules_name(rules) if name is None else isolate(name))
            if name == current_name and (name is not None or rules.preset == current.preset):
                self.setCurrentIndex(self.count() - 1)

    def _announce(self, row: int) -> None:
        self.chosen.emit(*self._sets[row])
