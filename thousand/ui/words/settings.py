"""The names of the settings and of their values."""

from thousand.journey.stops import STOPS
from thousand.storage.settings import ROOMS
from thousand.ui.words.keys import with_fn
from thousand.ui.words.language import LANGUAGES, _


def setting_names() -> dict[str, str]:
    return {
        "language": _("Language"),
        "speed": _("Speed"),
        "volume": _("Volume"),
        "music_volume": _("Music"),
        "music_at_table": _("Music at the table"),
        "speech": with_fn(_("Read aloud with the system's voice (F2)")),
        "muted": _("Mute"),
        "four_colour": _("Suit colours"),
        "back": _("Card back"),
        "felt": _("Felt"),
        "room": _("Room"),
        "hand_order": _("Hand order"),
        "deck": _("Deck"),
        "indices": _("Card letters"),
        "remarks": _("Opponents' remarks"),
        "running_points": _("Show the points taken so far"),
        "large_text": _("Larger text"),
        "auto_play": _("Make forced moves for me"),
        "reference": _("Values"),
        "fullscreen": _("Full screen"),
        "window": _("Window size"),
        "tutorial_offered": _("Tutorial"),
        "chapters_done": _("Lessons"),
        "first_game": _("Lessons"),
        "explaining": _("Tips for beginners"),
        "explained": _("Lessons"),
        "tables": _("House rules"),
        "name": _("Your name"),
        "face": _("Your face"),
        "opponents": _("Opponents"),
        "levels": _("Opponents"),
        "rules": _("Rules"),
        "rules_chosen": _("Rules"),
        "short": _("Length"),
    }


def value_names() -> dict[str, dict[str, str]]:
    rooms = {stop.id: _(stop.name) for stop in STOPS} | {"dark": _("A dark room")}
    return {
        "language": LANGUAGES,
        "speed": {"slow": _("Slow"), "normal": _("Medium"), "fast": _("Fast"), "instant": _("Instant")},
        "hand_order": {"high_first": _("High first"), "low_first": _("Low first"), "by_rank": _("By rank")},
        "deck": {"standard": _("Standard"), "satin": _("Satin")},
        "four_colour": {str(False): _("Two colours"), str(True): _("Four colours")},
        "indices": {"latin": "A K Q J", "polish": "A K D W", "russian": "Т К Д В"},
        "back": {"red": _("Red"), "blue": _("Blue"), "green": _("Green")} | _prizes("back"),
        "felt": {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine")} | _prizes("felt"),
        "room": {room: rooms[room] for room in ROOMS},
    }


def _prizes(kind: str) -> dict[str, str]:
    return {stop.id: _(stop.name) for stop in STOPS if stop.prize == kind}
