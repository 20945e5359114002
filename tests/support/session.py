"""Plays in a session, with no window."""

from banakil_desktop.engine import parse_move
from banakil_desktop.engine.cards import parse_cards


def make(session, *moves):
    for move in moves:
        session.current.viewer.play(parse_move(move))
        session.finish_commands()


def ids(session, cards):
    return session.game.state.places.find(parse_cards(cards), session.current.viewer.snapshot.hand)


def moves_made(session):
    session.finish_commands()
    return list(map(str, session.game.match.round.moves))


def heard(signal):
    """A list that gains the signal's first argument each time."""
    arguments = []
    signal.connect(lambda *given: arguments.append(given[0] if given else None))
    return arguments
