"""The table, and every other screen, for one who only hears them."""

import re
from random import Random

import pygame
import pytest

from tests.coach.test_hints import NOTHING
from tests.games import TWO, played
from tests.ui.listener import CARD, SIGNS, Listener, grouped_cards
from tests.ui.stops.coach import to_the_end
from tests.ui.tour import MODULES, tour
from tests.ui.voices import listen
from thousand.engine import Game, parse_move
from thousand.engine.rules import PRESETS
from thousand.ui.lessons.scripts.steps import deal
from thousand.ui.shell import to
from thousand.ui.words.language import LANGUAGES

DEAL = deal("AC KC QC AS TH JH 9D", "TC KS JS AD QD KH 9H", "9C TS QS TD KD AH QH", "JC 9S JD")
SEEN = re.compile(r"\b(rings?|crowns?|badges?|bar|dimmed|click|drag|above a card)\b", re.IGNORECASE)
MARKS = {
    "en": r"\b(rings?|crowns?|badges?|bar|dimmed|marked cards|above a card|under an amount)\b",
    "ja": "指輪|王冠|この印|このバー|この表|暗く|[上下]の数字",
    "pl": r"obrącz|koron|plakiet|pasek|przygasz|oznaczon|nad kartą|pod liczbą",
    "ru": r"кольц|корон|полоск|затемнены|отмечен|над картой|под числом",
}
TO_FOLLOW = "bid 100, pass, pass, give JD 9S, play KS, play TS"  # Ola is the declarer


def listening(sit, moves, **settings):
    game = Game(PRESETS["classic"], 0).deal(DEAL)
    for move in moves.split(", "):
        game = game.play(parse_move(move))
    person = sit(**settings)
    person.open(game)
    return person, Listener(person)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_is_played_by_ear(sit, players):
    person = sit()
    listener = Listener(person)
    listener.play_until("Next round, button", listener.sit_down(players), Random(1))
    heard = " ".join(listener.messages)
    theirs = [card for trick in person.game.rounds[0].tricks for seat, card in trick.plays if seat]
    assert (
        len(re.findall(r"(?:Ola|Boris|Mila): (?:nine|jack|queen|king|ten|ace)\b", heard)) == len(theirs) > 0
    )
    assert not SIGNS.search(heard)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_is_played_by_ear(sit, players):
    person = sit()
    listener = Listener(person)
    heard = listener.play_until("(Rematch|New game|Next up.*), button", listener.sit_down(players), Random(1))
    assert person.game.winners
    assert len(person.game.totals) == players
    assert f"You: {person.game.totals[0]}".replace("-", "minus ") in heard
    assert not SIGNS.search(" ".join(listener.messages))


def test_a_game_that_is_taken_up_says_how_it_stands(sit):
    _person, listener = listening(sit, TO_FOLLOW)
    for words in ("Ola plays for 100", "Your hand: ", "Boris plays the ten of spades", "Your turn"):
        assert words in listener.messages[0]


def test_all_between_two_turns_is_one_message(sit):
    _person, listener = listening(sit, "bid 100, pass, bid 105, pass, give JD 9S")
    listener.choose("ace of clubs")
    assert re.fullmatch(
        rf"Ola: ten\. Boris: nine\. You take 21\. (Ola says: .*)?Your lead\. {CARD}\.",
        listener.messages[-1],
    )


@pytest.mark.parametrize(
    ("key", "answer"),
    [
        (pygame.K_2, "clubs: ace, king, queen."),
        (
            pygame.K_b,
            "Ola leads the king of spades. Boris plays the ten of spades. Winning so far: ten of spades.",
        ),
        (pygame.K_e, "No trick has been played."),
        (pygame.K_k, "Ola plays for 100. Taken so far: 0 points. There is no trump."),
        (pygame.K_g, "You: 0. Ola: 0. Boris: 0."),
        (pygame.K_t, "Your turn."),
        (pygame.K_w, "Your turn. You may play: spades: ace, nine."),
    ],
)
def test_a_key_asks_and_changes_nothing(sit, key, answer):
    person, listener = listening(sit, TO_FOLLOW)
    before = person.moves, person.table.controls.focus.id
    assert listener.press(key).startswith(answer)
    assert (person.moves, person.table.controls.focus.id) == before


@pytest.mark.parametrize("letter", ["ф", "ち"])
def test_the_keys_go_by_their_place_on_other_layouts(sit, letter):
    person, listener = listening(sit, TO_FOLLOW)
    person.post(pygame.KEYDOWN, key=ord(letter), scancode=pygame.KSCAN_A, mod=0)
    assert len(grouped_cards(listener.wait())) == 8


def test_a_card_that_cannot_be_played_says_why_each_time(sit):
    person, listener = listening(sit, TO_FOLLOW)
    assert listener.press(pygame.K_RIGHT, pygame.KMOD_LCTRL).endswith(
        "Cannot be played. You must follow spades."
    )
    for _ in range(2):
        assert "You must follow spades." in listener.press(pygame.K_RETURN)
    assert person.moves[-1] == "play TS"


def test_play_waits_for_the_voice(sit):
    person, listener = listening(sit, TO_FOLLOW)
    person.press(pygame.K_RETURN, after=0)
    listener.voice.speaking = True
    before = person.moves, person.table.driver.stage.progress
    for _ in range(100):
        person.tick()
    assert (person.moves, person.table.driver.stage.progress) == before
    listener.voice.speaking = False
    assert "Boris takes 14." in listener.wait()


def test_no_card_is_named_that_the_person_has_not_seen(sit):
    _person, listener = listening(sit, TO_FOLLOW)
    for key in "a1234bekgtwl":
        listener.press(ord(key))
    hidden = "ten of clubs|jack of spades|ace of diamonds|king of hearts|ace of hearts|queen of spades"
    heard = " ".join(listener.messages)
    assert not re.search(hidden, " ".join([heard, *grouped_cards(heard)]))


def test_a_lesson_says_what_it_points_at(sit):
    person = sit()
    listener = Listener(person)
    person.app.go(to.Lesson("basics"))
    assert "You: 0. Ola: 0. Boris: 0." in listener.wait()
    assert "ten: 10 points, king: 4 points" in listener.press(pygame.K_RETURN)


def test_a_hint_is_told_and_its_figures_with_the_hand(sit):
    _person, listener = listening(sit, "bid 100, pass, bid 105, pass, give JD 9S")
    heard = listener.press(pygame.K_h)
    assert "Hint: " in heard or "Hint: " in listener.wait()
    listener.choose("Why?")
    assert re.search(f"Card by card: .*{CARD}: best", listener.press(pygame.K_a))


@pytest.mark.parametrize(("players", "deal", "aside"), [(3, NOTHING, "In the talon"), (2, TWO, "last trick")])
def test_a_review_says_when_it_is_ready_what_it_found_and_every_open_card(sit, players, deal, aside):
    opening = "bid 100, pass, bid 120, pass" if players == 3 else "bid 100, pass, take 1, discard AS TS"
    game = to_the_end(played(opening, deal, totals=(0,) * players, dealer=3 - players, players=players))
    person, listener = listening(sit, "bid 100")
    person.app.go(to.Review(game, person.table.driver.players, 0))
    person.wait_for(lambda: person.table.driver.findings.is_ready)
    listener.wait()
    [heard] = [message for message in listener.messages if "The review is ready." in message]
    assert re.search(r"The review is ready. \d costly moves? found.", heard) and aside in heard
    cards = heard[heard.index("Your hand") :]
    assert len({*re.findall(CARD, cards), *grouped_cards(cards)}) == 24 - len(person.table.driver.view.played)


def test_the_auction_and_the_gifts_say_what_is_left_to_do(sit):
    _person, listener = listening(sit, "bid 100, pass")
    assert "Pass, 105 and each amount up to 180" in listener.press(pygame.K_w)
    heard = listener.choose("105")
    assert "You take the talon at 105: nine of spades, jack of clubs, jack of diamonds." in heard
    assert len(grouped_cards(listener.press(pygame.K_a))) == 10
    assert "Pick one more." in listener.press(pygame.K_RETURN)
    assert "Pick one more." not in listener.press(pygame.K_RETURN)
    assert listener.press(pygame.K_b).startswith("Ola bids 100. Boris passes. You bid 105.")


def test_an_opening_that_nobody_chose_says_that_it_is_forced(sit):
    person = sit()
    listener = Listener(person)
    person.open(Game(PRESETS["classic"], 2).deal(DEAL))
    assert "You open at 100, as you must." in " ".join([*listener.messages, listener.wait()])


def test_a_new_game_says_the_choices_as_they_stand(sit):
    heard = Listener(sit()).choose("Play,")
    assert "3 players. Opponents: Ola, Boris. Rules: Classic." in heard
    assert "Length, Full: from 0." in heard
    assert "Your name and face" not in heard


def test_the_rule_book_is_read_a_chapter_at_a_time(sit):
    listener = Listener(sit())
    first = listener.choose("Rules")
    assert "ace of spades: 11" in first
    assert "must open at 100" not in first
    assert "must open at 100" in listener.choose("The auction")


def test_f1_lists_the_asking_keys_only_with_speech(sit):
    person = sit()
    person.press(pygame.K_F1)
    assert "Say my hand" not in person.words()
    person.press(pygame.K_ESCAPE)
    listener = Listener(person)
    assert listener.press(pygame.K_F1).endswith("W: Say what I can do now.")
    rows = [listener.press(pygame.K_DOWN) for _ in range(20)]
    assert rows[0] == "A: Say my hand." and len(set(rows)) == 20
    assert not SIGNS.search(" ".join(rows))


@pytest.mark.slow
def test_no_screen_is_told_with_a_bare_sign(sit):
    person = sit(language="ru")  # whose cards have letters of their own
    voice = listen(person)
    person.press(pygame.K_F2)
    for stop in tour(person, [module for module in MODULES if module != "speech"]):
        for key in (pygame.K_w, pygame.K_a, pygame.K_k, pygame.K_g):
            person.press(key, after=0)
        heard = voice.heard()
        assert heard or person.app.stack.top.typing, stop
        assert not SIGNS.search(heard), (stop, heard)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("moves", ["bid 100, pass", "bid 100, pass, bid 105, pass, give JD 9S"])
def test_the_table_speaks_of_no_mark_in_any_language(sit, code, moves):
    """A bid comes with the hand's count, and a lead with the marriage that it would declare."""
    _person, listener = listening(sit, moves, language=code)
    listener.press(pygame.K_w)
    assert re.findall(MARKS[code], " ".join(listener.messages), re.IGNORECASE) == []
