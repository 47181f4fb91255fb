"""Judging the cards that may be played."""

import numpy as np

from thousand.bots.model import instinct
from thousand.bots.model.places import place_of
from thousand.bots.search.outcomes import finalists, judge, ranked
from thousand.bots.search.study import Study, Verdicts
from thousand.bots.search.worlds import imagine
from thousand.engine.moves import Marry, Move, Play

HEAT_WORLDS = 70
FINALISTS = 3
WORLDS = 350


def candidates(study: Study) -> list[Move]:
    cards: list[Move] = [*ranked(instinct.card_merits(study.view, study.network))]
    return cards if len(cards) <= FINALISTS else finalists(verdicts(study, cards, HEAT_WORLDS), FINALISTS)


def verdicts(study: Study, moves: list[Move], count: int = WORLDS) -> Verdicts:
    plays = [move for move in moves if isinstance(move, Play | Marry)]
    worlds = imagine(study, study.worlds(count))
    tables, size = worlds.repeated(len(plays)), len(worlds)
    tables.play(
        np.repeat([place_of(move.card) for move in plays], size),
        declare=np.repeat([isinstance(move, Marry) for move in plays], size),
    )
    return judge(study, plays, tables, instinct.card_merits(study.view, study.network))
