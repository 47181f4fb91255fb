"""The opponents: how each one plays and looks, and what they are called and say."""

from typing import Literal, NamedTuple


def N_(message: str) -> str:  # noqa: N802
    """Marks a message for the catalogues. The screen translates it when it is drawn."""
    return message


PALE, FAIR, TAN, BROWN, DARK = "ffdbb4", "f6c9a0", "edb98a", "d08b5b", "ae6d42"


class Looks(NamedTuple):
    """A portrait, in the option names of Open Peeps. build/assets/make_faces.py draws it."""

    head: str
    skin: str
    clothes: str
    hair: str = "000000"  # only some heads and beards take a colour
    beard: str = ""
    glasses: str = ""
    hat: str = ""


class Outfit(NamedTuple):
    """The rest of the figure that sits at the table. build/assets/make_cast.py draws it."""

    garment: Literal["blazer", "braces", "dress", "dungarees", "hoodie", "shawl", "uniform", "waistcoat"]
    trim: str  # the garment's second colour; its first is that of the portrait's clothes
    height: int  # from the table up to the neck, where a head is 470 high
    cup: Literal["glass", "mug", "teacup"]
    wrist: Literal["", "bangle", "beads", "watch"] = ""
    earring: str = ""  # its colour
    lashes: bool = False
    freckles: bool = False


class Character(NamedTuple):
    face: str  # stored with each game, so it never changes
    level: str
    style: str
    looks: Looks
    outfit: Outfit
    name: str
    about: str
    on_marriage: str
    on_making: str  # this and the next are said only of a contract that they chose
    on_missing: str
    on_winning: str  # this and the next are said at the end of a game
    on_losing: str


CHARACTERS = {
    character.face: character
    for character in (
        Character(
            "mila",
            "easy",
            "careful",
            Looks("bun", FAIR, "f28ab2"),
            Outfit(
                "dungarees", "4fb8a8", height=410, cup="mug", wrist="beads", earring="f28ab2", lashes=True
            ),
            name=N_("Mila"),
            about=N_("Learned last summer, and still counts on her fingers."),
            on_marriage=N_("Ooh, they match!"),
            on_making=N_("It worked? It worked!"),
            on_missing=N_("I ran out of fingers."),
            on_winning=N_("I won? Somebody tell Grandma!"),
            on_losing=N_("That was fun. I nearly understood it."),
        ),
        Character(
            "leo",
            "easy",
            "bold",
            Looks("short4", PALE, "f2a03d", "d9692b"),
            Outfit("hoodie", "2f7f86", height=460, cup="mug", freckles=True),
            name=N_("Leo"),
            about=N_("Bids first and looks at his cards later."),
            on_marriage=N_("Ta-da!"),
            on_making=N_("All part of the plan."),
            on_missing=N_("It seemed a good idea."),
            on_winning=N_("Never in doubt. Hardly ever."),
            on_losing=N_("Best of three? Best of five?"),
        ),
        Character(
            "ola",
            "normal",
            "careful",
            Looks("bangs", PALE, "8fa7df", "d6b370"),
            Outfit("dress", "31488f", height=445, cup="teacup", earring="fbf6ec", lashes=True),
            name=N_("Ola"),
            about=N_("Never promises more than she holds."),
            on_marriage=N_("They suit each other."),
            on_making=N_("As promised."),
            on_missing=N_("I need some tea."),
            on_winning=N_("A little at a time, that is all."),
            on_losing=N_("Well played. I shall put the kettle on."),
        ),
        Character(
            "boris",
            "normal",
            "bold",
            Looks("grayShort", TAN, "e27d7d", "e4e4e4", beard="moustache9"),
            Outfit("braces", "5b3a26", height=445, cup="glass", wrist="watch"),
            name=N_("Boris"),
            about=N_("Has never met a talon he did not like."),
            on_marriage=N_("To the newlyweds!"),
            on_making=N_("The moustache knows."),
            on_missing=N_("The moustache was wrong."),
            on_winning=N_("The moustache thanks you all."),
            on_losing=N_("I blame the talon."),
        ),
        Character(
            "nina",
            "hard",
            "bold",
            Looks("bangs2", TAN, "d23c4b"),
            Outfit("blazer", "33202c", height=455, cup="teacup", wrist="bangle", lashes=True),
            name=N_("Nina"),
            about=N_("Plays to win, and bids like it."),
            on_marriage=N_("New trump, everyone."),
            on_making=N_("Write it down."),
            on_missing=N_("I'd bid it again."),
            on_winning=N_("That is how it is done."),
            on_losing=N_("Again. Right now."),
        ),
        Character(
            "viktor",
            "hard",
            "careful",
            Looks("short2", BROWN, "56708f", beard="chin", glasses="glasses"),
            Outfit("waistcoat", "2c9a66", height=480, cup="glass"),
            name=N_("Viktor"),
            about=N_("An accountant. No card goes uncounted."),
            on_marriage=N_("A sound merger."),
            on_making=N_("The books balance."),
            on_missing=N_("I must check my sums."),
            on_winning=N_("Just as I had calculated."),
            on_losing=N_("The figures do not lie. Congratulations."),
        ),
        Character(
            "vera",
            "expert",
            "careful",
            Looks("grayBun", PALE, "a583cf", "ececf2", glasses="glasses2"),
            Outfit("shawl", "5d3490", height=420, cup="teacup", lashes=True),
            name=N_("Vera"),
            about=N_("Sixty years at the table. Do not trust the smile."),
            on_marriage=N_("I do love a wedding."),
            on_making=N_("Slow and steady, dears."),
            on_missing=N_("Where are my glasses?"),
            on_winning=N_("Sixty years, and I still enjoy it."),
            on_losing=N_("Well, well. You may come again, dear."),
        ),
        Character(
            "anton",
            "expert",
            "bold",
            Looks("noHair3", TAN, "2f5590", "f4f4f4", beard="full4", hat="captain"),
            Outfit("uniform", "1d3460", height=460, cup="mug"),
            name=N_("Anton"),
            about=N_("An old captain who sails close to the wind."),
            on_marriage=N_("Wind in the sails!"),
            on_making=N_("Safe in harbour."),
            on_missing=N_("Run aground!"),
            on_winning=N_("Drop anchor. We are home."),
            on_losing=N_("Sunk with all hands. Fine sailing!"),
        ),
    )
}

# The faces that the person may choose from.
PERSON_LOOKS = {
    "you1": Looks("short1", TAN, "fdea6b"),
    "you2": Looks("long", FAIR, "6fcfb4"),
    "you3": Looks("afro", DARK, "ffb15c"),
    "you4": Looks("mediumBangs2", PALE, "7fbf6a", "b5562a"),
    "you5": Looks("noHair3", FAIR, "9bb8d3", "b9b9b9", glasses="glasses5"),
    "you6": Looks("short5", PALE, "e8836b"),
}
