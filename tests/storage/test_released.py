"""A player's folder as each released format wrote it. Never edit those files: add the next beside them."""

import shutil
from dataclasses import replace
from pathlib import Path

from tests.storage.matches import levels
from thousand.engine.rules import PRESETS
from thousand.storage.settings import Settings


def test_format_1_opens_whole(start, home):
    shutil.copytree(Path(__file__).parent / "released" / "1", home)
    store = start()

    assert store.load_settings() == Settings(
        language="pl", speed="fast", volume=40, muted=True, four_colour=True, back="blue", felt="wine",
        hand_order="by_rank", large_text=True, auto_play=True, reference=True, fullscreen=True,
        window=(1280, 720), tutorial_offered=True, name="Żaneta",
        rules=PRESETS["russian"], short=True, opponents=("nina", "anton"), rules_chosen=True,
    )  # fmt: skip

    saved = store.load_unfinished()
    assert (saved.players[0].name, levels(saved), saved.game.rules) == (
        "さくら",
        ("easy", "normal"),
        PRESETS["polish"],
    )
    assert (saved.game.totals, str(saved.game.rounds[-1].moves[-1])) == ((540, 600, 780), "play AC")

    (summary,) = store.summaries()
    kept = store.open(summary)
    assert (summary.totals, summary.assisted, kept.players[0].name) == ((265, 1000, 410), True, "Зоя")
    assert (kept.game.totals, len(kept.game.rounds)) == ((265, 1000, 410), 10)
    assert store.take_notices() == []


def test_a_format_1_seed_still_gives_the_same_deals(start, home):
    shutil.copytree(Path(__file__).parent / "released" / "1", home)
    saved = start().load_unfinished()
    game = saved.game
    before = replace(saved, game=replace(game, rounds=game.rounds[:-1]))
    assert before.dealt().game.rounds[-1].deal == game.rounds[-1].deal
