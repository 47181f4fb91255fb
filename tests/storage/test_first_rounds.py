from datetime import datetime

import pytest

from thousand.bots.levels import move_for
from thousand.engine.rules import PRESETS
from thousand.players import PERSON, SOMEONE, seated
from thousand.storage.match import Match
from thousand.storage.settings import FIRST_OPPONENTS

NOW = datetime(2027, 1, 1)


def first_game(preset="classic", seed=1, picked=True):
    return Match.new(PRESETS[preset], seed, seated(SOMEONE, FIRST_OPPONENTS), False, NOW, PERSON, picked)


def played_out(match, seed=0):
    """The person bids the least, and plays as the normal level does. The match is stored and read back."""
    game = match.game
    while (seat := game.to_move) is not None:
        player = match.players[seat]
        move = move_for(player.level or "normal", player.style, game.view(seat), seed)
        if seat == PERSON and str(move).startswith("bid"):
            move = next(each for each in game.legal_moves() if str(each).startswith("bid"))
        game = game.play(move)
    return Match.from_record(match.to_record() | game.to_record())


@pytest.mark.parametrize("preset", ["classic", "polish_home", "russian_full"])
@pytest.mark.parametrize("seed", range(3))
def test_they_bring_a_marriage_a_contract_to_beat_and_an_auction(preset, seed):
    match = played_out(played_out(played_out(first_game(preset), seed).dealt(), seed).dealt(), seed)
    marriage, defence, auction = match.game.rounds
    assert marriage.declarer == PERSON and marriage.marriages(PERSON) and marriage.contract_made
    assert auction.declarer == PERSON and auction.contract_made
    assert sum(call.seat == PERSON for call in auction.calls) > 1
    assert defence.declarer != PERSON and defence.tricks_won(PERSON) and not defence.contract_made


def test_the_fourth_round_and_a_rematch_are_shuffled():
    deals = []
    for match in (first_game(picked=True), first_game(picked=False)):
        rematch = match.rematch(2, NOW)
        for _ in range(3):
            match = played_out(match).dealt()
        deals.append([played.deal for played in (*match.game.rounds, *rematch.game.rounds)])
    assert [ours == usual for ours, usual in zip(*deals, strict=True)] == [False, False, False, True, True]
