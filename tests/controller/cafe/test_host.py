from dataclasses import replace
from datetime import date, timedelta

import pytest

from banakil_desktop.characters import REGULARS
from banakil_desktop.controller.cafe import daily
from banakil_desktop.controller.cafe.host import Host, today, way_on
from banakil_desktop.controller.cafe.ladders import LADDERS
from banakil_desktop.controller.play.assistance import Aid, Assistance
from banakil_desktop.controller.play.cause import Cause
from banakil_desktop.controller.play.game import Game
from banakil_desktop.controller.play.table_state import TableState
from banakil_desktop.engine import Match
from banakil_desktop.engine.cards import format_cards
from banakil_desktop.engine.seats import LEVELS, Seat
from banakil_desktop.storage.files import write_match
from banakil_desktop.storage.library import Library
from banakil_desktop.storage.marks import DailyDeal, KnownDeal, Marks, SeasonTable
from banakil_desktop.storage.saved_match import SavedMatch
from banakil_desktop.storage.summary import Summary
from support.cafe import YOU, played_out, won_at
from support.session import heard, make, moves_made

FIRST, SECOND = SeasonTable("two", 0), SeasonTable("two", 1)
PAST = DailyDeal(date(2024, 2, 28))


@pytest.fixture
def host(session, saver, preferences):
    return Host(session, saver, preferences, None)


@pytest.fixture
def sit(qtbot, host, session):
    def sit(occasion):
        host.sit_down(occasion)
        qtbot.waitUntil(lambda: not host.busy)
        return session.game and session.game.saved

    return sit


@pytest.fixture
def progress(qtbot, host):
    def progress():
        host.read()
        qtbot.waitUntil(lambda: not host.busy)
        return host.progress("two")

    return progress


def finish(session):
    session.game.commit(TableState.restore(played_out(session.game.match)), Cause.MOVE)


@pytest.mark.parametrize("tables", LADDERS.values(), ids=LADDERS)
def test_a_ladder_rises_from_short_easy_tables_to_the_experts(tables):
    levels = [sorted(LEVELS.index(REGULARS[id].level) for id in t.opponents) for t in tables]
    assert levels == sorted(levels) and set(levels[0]) == {0} and set(levels[-1]) == {3}
    targets = [table.target for table in tables]
    assert targets == sorted(targets) and targets[0] <= 50
    for table in tables:
        match = table.deal(YOU)
        assert len({seat.character for seat in match.seats}) == len(match.seats)
        assert tuple(seat.character for seat in match.seats[1::2]) == table.opponents


def test_only_a_win_opens_the_next_table_and_only_on_its_ladder(sit, host, saver):
    refused = heard(host.refused)
    saver.save(won_at("two", 0, winner=1))
    saver.save(won_at("partners", 0))
    assert sit(SECOND) is None and refused == [SECOND]
    saver.save(won_at("two", 0))
    assert sit(SECOND).match.seats[1] == REGULARS["dalia"].seat()


def test_the_person_brings_their_name_and_portrait(sit, preferences):
    teta = Seat("Teta", "human", character="shawl", gender="female")
    preferences.change(last_seats=(Seat("", "hard"), teta))
    assert sit(FIRST).match.seats[0] == teta


def test_leaving_or_starting_a_free_match_only_puts_it_off(sit, session, saver):
    saver.save(won_at("two", 0))
    begun = sit(SECOND)
    session.leave()
    session.start(Match.new({}, [YOU, Seat("Sami", "easy")]))
    assert sit(FIRST).id == begun.id


def test_resigning_is_a_loss_and_frees_the_table(sit, host, progress):
    begun = sit(FIRST)
    host.resign(begun.id)
    assert progress().losses(0) == 1
    assert sit(FIRST).id != begun.id


def test_deleting_it_is_a_loss(sit, session, saver, progress):
    begun = sit(FIRST)
    session.leave()
    saver.flush()
    saver.library.delete(begun.id)
    assert (progress().losses(0), progress().in_play) == (1, None)


def test_a_match_that_no_longer_opens_can_still_be_resigned(sit, host, session, saver, progress):
    begun = sit(FIRST)
    session.leave()
    saver.flush()
    for file in (saver.library.folder / "matches").iterdir():
        file.write_text("damaged", encoding="utf-8")
    assert sit(FIRST) is None
    complaints = heard(session.open_failed)
    host.resign(begun.id)
    saver.flush()
    assert [each.won for each in Library(saver.library.folder).summaries()] == [False]
    session.resume()
    assert not complaints
    assert sit(FIRST).id != begun.id and progress().losses(0) == 1


def test_a_copy_from_a_file_opens_no_table(session, tmp_path, progress):
    write_match(tmp_path / "won.banakil", won_at("two", 0))
    session.open_file(tmp_path / "won.banakil")
    assert session.game.saved.occasion is None and progress().open_rung == 0


def test_a_copy_saved_before_a_loss_does_not_bring_the_match_back(sit, host, session, tmp_path):
    begun = sit(FIRST)
    write_match(tmp_path / "early.banakil", begun)
    host.resign(begun.id)
    sheets = heard(session.resigned_opened)
    session.open_file(tmp_path / "early.banakil")
    assert session.game is None and len(sheets) == 1


def test_no_hint_and_no_going_back_but_a_take_comes_back(sit, session):
    sit(PAST)
    current, asked = session.current, heard(session.asked)
    assert current.game.my_turn and not current.guide.can_hint
    make(session, "take 1")
    current.viewer.undo_policy.undo()
    make(session, "draw")
    current.viewer.undo_policy.undo()
    current.guide.hint()
    assert moves_made(session) == ["draw"] and not asked and current.guide.hints is None


def test_a_player_who_goes_elsewhere_is_not_pulled_back(qtbot, host, session):
    host.sit_down(FIRST)
    session.leave()
    qtbot.waitUntil(lambda: not host.busy)
    assert session.game is None


def test_the_way_on_is_up_after_a_win_and_the_same_table_after_a_loss():
    assert way_on(Summary.of(won_at("two", 0))) == SECOND
    assert way_on(Summary.of(won_at("two", 0, winner=1))) == FIRST
    assert way_on(Summary.of(won_at("two", 7))) is None


def test_a_day_deals_the_same_for_good():
    match = daily.deal_of(PAST.day, YOU)
    assert (match.seed, match.seats[1].name) == (45758456790725, "Abu Fadi")
    assert format_cards(match.position.stock[:4]) == "2S TD 7H AS"
    assert daily.deal_of(PAST.day + timedelta(1), YOU).position != match.position


def test_the_days_opponent_answers_the_same_on_every_machine():
    """A change to Medium changes every past day, and friends' results stop being comparable."""
    rounds = played_out(daily.deal_of(PAST.day, YOU)).rounds
    assert [len(each.moves) for each in rounds] == [47, 40, 33]
    assert [each.points for each in rounds] == [(39, 6), (1, 41), (19, 36)]


def test_no_future_day_can_be_played(sit):
    assert sit(DailyDeal(today() + timedelta(2))) is None
    assert sit(DailyDeal(today())).match.rules.rounds == 3


def test_only_the_first_attempt_counts(sit, host, session, progress):
    first = sit(PAST)
    session.leave()
    assert sit(PAST).id == first.id
    finish(session)
    assert len(session.game.match.rounds) == 3
    second = sit(PAST)
    assert second.id != first.id and session.current.guide.can_hint
    finish(session)
    progress()
    assert host.days[PAST.day].id == first.id


@pytest.mark.parametrize("known", [None, *KnownDeal])
def test_an_aid_asks_first_unless_the_deal_counts_apart_already(known):
    game = Game(SavedMatch.new(daily.deal_of(PAST.day, YOU), marks=Marks(known_deal=known)), None)
    assistance, given = Assistance(game), []
    assistance.request(Aid.HINT, lambda: given.append(True))
    assert bool(given) == (known in (KnownDeal.TYPED, KnownDeal.REPEATED))


def test_the_expert_gets_the_players_cards_and_opponent_in_every_round():
    own, experts = played_out(daily.deal_of(PAST.day, YOU)), daily.experts_match(PAST.day)
    assert [each.start for each in experts.rounds] == [each.start for each in own.rounds]
    assert experts.seats[0].player == "expert" and experts.seats[1] == own.seats[1]
    assert experts.winner is not None and replace(experts, seats=own.seats) != own


def test_a_clock_put_back_does_not_forfeit_the_next_match(sit, saver, progress):
    won = won_at("two", 0)
    saver.save(replace(won, created=won.created + timedelta(days=400)))
    begun = sit(SECOND)
    assert progress().in_play.id == begun.id and progress().losses(SECOND.rung) == 0
