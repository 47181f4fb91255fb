"""Days that are played without a screen."""

from random import Random

from thousand import bots
from thousand.engine.rules import Rules
from thousand.storage.day_deals import dealt
from thousand.storage.days import Day, day_file


def finished(game, seed):
    bot = bots.create(Random(seed).choice(("easy", "normal")), seed=seed)
    while game.to_move is not None:
        game = game.play(bot.choose(game.view(game.to_move)))
    return game


def played_day(deals, own=3, expert=3, rules=Rules(), seed=0):  # noqa: B008
    """Quick bots stand in for the person and the expert, in so many of the deals."""
    day = Day(deals, rules)
    for index in range(own):
        day = day.with_own(index, finished(dealt(deals.cards, index, rules), seed))
    for index in range(expert):
        day = day.with_expert(index, finished(dealt(deals.cards, index, rules), seed + 1))
    return day


def keep(store, day):
    store.start_changing(day_file(day.deals, day.rules, day.cards), lambda _: day)
    store.finish_saving()
