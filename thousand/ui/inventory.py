"""Every file that the game opens, worked out from what it can show, so that a missing one is noticed."""

from itertools import product
from pathlib import Path
from typing import get_args

from thousand.bots import winning
from thousand.engine.cards import PACK, Rank, Suit
from thousand.players import CAST, PERSON_FACES
from thousand.resources import asset
from thousand.storage.settings import CHOICES
from thousand.ui.paint import cast, poster
from thousand.ui.paint.art import EMBLEMS, Icon
from thousand.ui.paint.pack import DECKS, INDICES, Pack, letter_file, picture_file, sign_file
from thousand.ui.paint.pictures import Mood
from thousand.ui.paint.rooms import backdrop_file, far_file, prop_file, thumbnail_file
from thousand.ui.paint.typeface import FONT_FILES
from thousand.ui.sound import MUSIC, Sound, takes
from thousand.ui.words.language import LANGUAGES


def needed_files() -> list[Path]:
    packs = [Pack(deck, four_colour=four) for deck, four in product(DECKS, (False, True))]
    by_folder = {
        "": ["barrel.png", "icon.png", "logo.png"],
        "art": [
            *(f"icon-{name}.png" for name in get_args(Icon)),
            *(f"emblem-{name}.png" for name in EMBLEMS),
            "tulip.png",
        ],
        "bots": ["play.npz", "play-two.npz", *winning.SHIPPED.values()],
        "cards": [
            *{picture_file(card, pack) for card, pack in product(PACK, packs)},
            *(letter_file(rank, indices) for rank, indices in product(Rank, INDICES)),
            *map(sign_file, Suit),
            *(f"back-{back}.png" for back in CHOICES["back"]),
            "blank.png",
        ],
        "cast": [
            cast.INDEX,
            *(cast.file_of(face, layer) for face, layer in product(CAST, get_args(cast.Layer))),
            *(cast.file_of(cast.COACH, gesture) for gesture in get_args(cast.Gesture)),
        ],
        "deals": ["journey.json", "picked.json"],
        "faces": [f"{face}-{mood}.png" for face, mood in product([*CAST, *PERSON_FACES], get_args(Mood))],
        "fonts": [*{file for files in FONT_FILES.values() for file in files}],
        "locale": [f"{code}.mo" for code in LANGUAGES if code != "en"],
        "map": [poster.FILE, *map(poster.landmark_file, (*poster.LEGS, poster.ENGINE))],
        "puzzles": ["puzzles.json"],
        "rooms": [
            file(room)
            for file, room in product((backdrop_file, far_file, prop_file, thumbnail_file), CHOICES["room"])
        ],
        "sounds": [MUSIC, *(file for sound in get_args(Sound) for file in takes(sound))],
    }
    licences = [
        asset(folder, "LICENSE.txt")
        for folder in ("art", "cards", "cards/satin", "cast", "faces", "fonts", "sounds")
    ]
    return sorted(licences + [asset(folder, file) for folder, files in by_folder.items() for file in files])
