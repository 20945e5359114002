"""Saved matches for tests: played by the computer, and filed in a library."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from banakil_desktop.ai import make_player
from banakil_desktop.engine import Match
from banakil_desktop.storage.saved_match import SavedMatch
from support.matches import sample, seats


def played(rounds, levels=("human", "medium"), seed=1, **rules):
    """A match after that many whole rounds, or fewer if it is won first."""
    match = Match.new(rules, seats(*levels), seed)
    player = make_player("medium", seed)
    while True:
        while not match.round.ending:
            for move in player.plan(match.view()):
                match = match.play(move)
        if len(match.rounds) == rounds or match.winner is not None:
            return match
        match = match.next_round()


def advanced(saved, moves=1, choice=0):
    """After some more legal moves."""
    match = saved.match
    for _ in range(moves):
        match = match.play(match.legal_moves()[choice])
    return replace(saved, match=match)


def filed(library, match="opening", day=0, **fields):
    """Save a match, or the sample of that name, as last played ``day`` days into 2026."""
    match = sample(match) if isinstance(match, str) else match
    updated = datetime(2026, 1, 1, 12, tzinfo=UTC) + timedelta(days=day)
    saved = replace(SavedMatch.new(match), updated=updated, **fields)
    library.save(saved)
    return saved


def match_path(library, saved):
    return library.folder / "matches" / f"{saved.id}.banakil"


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
