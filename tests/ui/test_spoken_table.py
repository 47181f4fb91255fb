"""Word for word, what is told and what each asking key answers at tables of two, three and four."""

import re

import pytest

from tests.games import DEAL, TWO
from tests.ui.listener import with_speech
from tests.ui.rounds import hold_at, next_move, positions, seated_from, sit_down_to, whole_round
from thousand.engine.cards import PACK
from thousand.players import PERSON, SOMEONE, seated
from thousand.storage.settings import Settings
from thousand.ui.shell import to
from thousand.ui.speech.general_phrases import joined
from thousand.ui.speech.pronunciation import aloud
from thousand.ui.speech.table_answers import TableAnswers
from thousand.ui.speech.table_news import TableNews
from thousand.ui.table.animation.beats import move_beats, resting
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.driver import Coaching
from thousand.ui.table.prompt import Prompt
from thousand.ui.words.cast import Players

RANKS = {"9": "nine", "J": "jack", "Q": "queen", "K": "king", "T": "ten", "A": "ace"}
SUITS = {"S": "spades", "C": "clubs", "D": "diamonds", "H": "hearts"}
NAMES = {str(card): f"{RANKS[str(card)[0]]} of {SUITS[str(card)[1]]}" for card in PACK}


def spoken(text):
    """The expected words are written with "QH" for "queen of hearts"."""
    return re.sub("|".join(NAMES), lambda card: NAMES[card[0]], text)


def as_told(cards):
    """The last of these cards of a trick. Its suit is left out while everyone follows."""
    follows = len(cards) > 1 and len({card.suit for card in cards}) == 1
    return RANKS[str(cards[-1])[0]] if follows else NAMES[str(cards[-1])]


def answer(person, voice, key):
    voice.heard()
    person.press(ord(key), after=0)
    return voice.heard()


def told_in(person, voice, monkeypatch, game, step=0):
    """A line for each message, from the deal or from after so many moves to the round's result."""
    sit_down_to(person, monkeypatch, game, step)
    while person.scene == "Table":
        if turn := person.table.driver.turn():
            turn.make(next_move(person, game))
        person.table.driver.stage.hurry()
        person.tick()
    return "\n".join(voice.said)


def assert_in_order(heard, *parts):
    heard = heard.replace("\n", " ")
    for part in map(spoken, parts):
        assert part in heard
        heard = heard.partition(part)[2]


# A position, and each key's answer in it. W is followed by the buttons, which other tests cover.
ANSWERS = {
    "two, in the auction": (
        whole_round(2, 1).rewound(1),
        {
            "a": "Your hand: spades: king, queen. clubs: ace, jack. diamonds: ten, queen, nine. "
            "hearts: ace, ten, king. Marriage: spades for 40.",
            "b": "Ola bids 100.",
            "e": "No trick has been played.",
            "k": "The auction is still open. Ola bids 100.",
            "g": "You: 0. Ola: 0.",
            "t": "Your turn.",
        },
    ),
    "two, laying away": (
        whole_round(2, 0).rewound(3),
        {
            "4": "hearts: queen, jack, nine.",
            "b": "You bid 100. Ola passes.",
            "k": "You play for 100. There is no trump.",
            "w": "Lay two cards away. The last trick wins them. The arrows go through your hand",
        },
    ),
    "two, in the fourth trick": (
        whole_round(2, 0, totals=(30, 40)).rewound(11),
        {
            "1": "spades: jack.",
            "b": "Ola leads the AH.",
            "e": "The last trick. You lead the QC. Ola plays the AC. Ola takes the trick, 14 points.",
            "k": "You play for 100. Taken so far: 88 points. Trump: clubs.",
            "g": "You: 30. Ola: 40. In this round: You: 2 tricks, 88 points. Ola: 1 trick, 14 points.",
            "w": "Your turn. You may play: hearts: queen, jack. The arrows go through your hand",
        },
    ),
    "two, out of a suit": (
        whole_round(2, 1).rewound(8),
        {"1": "You have no spades.", "b": "No card lies on the table.", "t": "Ola is to move."},
    ),
    "three, in the dark": (
        seated_from(0, "dark", DEAL, 3, dark=True),
        {
            "a": "Your cards lie face down.",
            "1": "Your cards lie face down.",
            "k": "The auction is still open. You bid 120.",
            "t": "Ola is to move.",
        },
    ),
    "three, after the dark": (
        seated_from(1, "dark, pass, pass", DEAL, 3, dark=True),
        {"k": "Boris plays for 120. It counts double. There is no trump."},
    ),
    "three, with a contract above the bid": (
        seated_from(2, "bid 100, pass, pass, give 9H JD, contract 140", DEAL, 3, raise_after_talon=True),
        {"k": "Ola plays for 140. There is no trump."},
    ),
    "three, in a long auction": (
        seated_from(2, "bid 100, bid 105, bid 110, pass, bid 115", DEAL, 3),
        {
            "b": "Ola bids 100. Boris bids 105. You bid 110. Ola passes. Boris bids 115.",
            "k": "The auction is still open. Ola passes. Boris bids 115.",
        },
    ),
    "three, on the barrel": (
        seated_from(1, "", DEAL, 3, totals=(-125, 30, 880)),
        {
            "b": "No card lies on the table.",
            "g": "You: minus 125. Ola: 30. Boris: 880, Barrel: 3 tries left.",
        },
    ),
    "four, before any bid": (
        whole_round(4, 2).rewound(0),
        {"b": "The auction is still open.", "t": "Boris is to move."},
    ),
    "four, last to the second trick": (
        whole_round(4, 0, totals=(10, 20, 30, 40)).rewound(9),
        {
            "a": "Your hand: spades: ace, ten, nine. clubs: king, nine. diamonds: ace. hearts: queen.",
            "1": "spades: ace, ten, nine.",
            "2": "clubs: king, nine.",
            "3": "diamonds: ace.",
            "4": "hearts: queen.",
            "b": "Ola leads the KS. Boris plays the JS. Winning so far: KS.",
            "e": "The last trick. You lead the QC. Ola plays the AC. Boris plays the TC. "
            "Ola takes the trick, 24 points.",
            "k": "You play for 100. Taken so far: 60 points. Trump: spades.",
            "g": "You: 10. Ola: 20. Boris: 30. Mila: 40. In this round: "
            "You: 0 tricks, 60 points. Ola: 1 trick, 64 points. Boris: 0 tricks, 0 points.",
            "w": "Your turn. You may play: spades: ace, ten, nine. The arrows go through your hand",
        },
    ),
    "four, sitting out": (
        whole_round(4, 3).rewound(11),
        {
            "a": "You have no cards in this round.",
            "2": "You have no cards in this round.",
            "b": "Ola leads the AS.",
            "e": "The last trick. Boris leads the KS. Mila plays the JS. Ola plays the TS. "
            "Ola takes the trick, 16 points.",
            "k": "Ola plays for 100. Taken so far: 76 points. Trump: spades.",
            "g": "You: 0. Ola: 0. Boris: 0. Mila: 0. In this round: "
            "Ola: 1 trick, 76 points. Boris: 1 trick, 64 points. Mila: 0 tricks, 0 points.",
            "t": "Boris is to move.",
        },
    ),
}


@pytest.mark.parametrize("name", ANSWERS)
def test_each_key_gives_its_answer(sit, name):
    (person, voice), (game, answers) = with_speech(sit(remarks=False)), ANSWERS[name]
    hold_at(person, game)
    for key, words in answers.items():
        heard = answer(person, voice, key)
        assert heard.startswith(spoken(words)) if key == "w" else heard == spoken(words)


def test_the_cards_still_out_leave_out_those_laid_away_and_say_who_lacks_a_suit(sit):
    person, voice = with_speech(sit(remarks=False))
    hold_at(person, whole_round(2, 0).rewound(18))
    assert_in_order(answer(person, voice, "p"), "Still out: spades: nine. diamonds: ten, queen, jack, nine.")
    hold_at(person, whole_round(4, 0).rewound(13))
    heard = answer(person, voice, "p")
    assert "Boris: no spades." in heard and "Ola: no" not in heard


def test_the_round_so_far_tells_the_talon_that_was_taken_and_only_ones_own_discards(sit):
    person, voice = with_speech(sit(remarks=False))
    hold_at(person, whole_round(2, 0).rewound(6))
    assert_in_order(
        answer(person, voice, "l"),
        "You lead the AS. Ola plays the QS. You take the trick, 14 points. In the talon: JH, QH. "
        "You laid away 9C, 9H. The auction. You bid 100. Ola passes.",
    )
    hold_at(person, whole_round(2, 1, hide_talon_at_100=True).rewound(4))
    assert "The talon has not been shown. The auction." in answer(person, voice, "l")


def test_a_review_reads_every_hand_by_its_owner(sit):
    person, voice = with_speech(sit(remarks=False))
    hold_at(person, whole_round(4, 2).rewound(25))
    person.app.go(to.Review(whole_round(4, 2), person.table.driver.players, 0))
    person.table.driver.show(22)
    person.tick()
    assert answer(person, voice, "a") == (
        "Your hand: hearts: ace, ten. Boris: clubs: nine. hearts: queen. Mila: diamonds: ten. hearts: jack."
    )


TOLD = {
    (2, 0): [
        "Ola deals. Your hand: ",
        "You open at 100, as you must. Ola passes. Yours for 100. Choose a talon.",
        "You take the talon at 100: JH, QH. Lay two cards away.",
        "You laid away 9C, 9H. Your lead.",
        "A marriage, 60. Trump: clubs. Ola: ace. Ola takes 14. Ola: AH.",
        "You take 12. The contract is made.",
        "Ola takes 14. Ola takes these with the last trick: 9S, JD, 9C, 9H. 2 points.",
        "You make 100. You: plus 100, total 100. Ola: plus 60, total 60.",
    ],
    (2, 1): [
        "You deal. Your hand: ",
        "You pass. Ola chooses a talon at 100. Ola takes the talon at 100: JH, QH. "
        "Ola lays two cards away. Ola: AS.",
        "These go to you, with the last trick: 9S, JD, 9C, 9H. 2 points.",
        "Ola makes 100. You: plus 60, total 60. Ola: plus 100, total 100.",
    ],
    (3, 2): [
        "You deal. Your hand: ",
        "Ola bids 100. Boris passes. Your bid.",
        "You pass. Ola takes the talon at 100: 9S, JD, QH. Ola gives you the JD. "
        "Ola: QC. A marriage, 60. Trump: clubs. Boris: ace.",
        "Ola makes 100. You: plus 25, total 25. Ola: plus 100, total 100. Boris: plus 65, total 65.",
    ],
    (4, 0): [
        "Mila deals, and sits out.",
        "Ola gets the 9H. Boris gets the JD. Your lead.",
        "Ola: KS. A marriage, 40. Trump: spades. Boris: jack.",
        "Mila: plus 5, total 5.",
    ],
    (4, 1): [
        "Boris deals, and sits out.",
        "You pass. Ola passes. Mila takes the talon at 100: 9S, JD, QH. Mila gives you the 9H.",
        "Mila makes 100. You: plus 65, total 65. Ola: plus 25, total 25. Boris: plus 5, total 5. "
        "Mila: plus 100, total 100.",
    ],
    (4, 3): [
        "You deal, and sit out. Ola bids 100. Boris passes. Mila passes. "
        "Ola takes the talon at 100: 9S, JD, QH. Ola gives each opponent a card. Ola: QC.",
        "Ola takes 14. The contract is made.",
        "You: plus 5, total 5.",
    ],
}


@pytest.mark.parametrize(("players", "hand"), TOLD)
def test_a_round_is_told_in_order_and_each_card_once_by_the_one_who_played_it(
    sit, monkeypatch, players, hand
):
    (person, voice), game = with_speech(sit(remarks=False)), whole_round(players, hand, dealer_scores="cards")
    heard = told_in(person, voice, monkeypatch, game)
    assert_in_order(heard, *TOLD[players, hand])
    names, tricks = ["You", "Ola", "Boris", "Mila"], game.rounds[0].tricks
    assert re.findall(rf"(Ola|Boris|Mila): ((?:{'|'.join(RANKS.values())})(?: of \w+)?)\.", heard) == [
        (names[seat], as_told(trick.cards[: place + 1]))
        for trick in tricks
        for place, (seat, _card) in enumerate(trick.plays)
        if seat != PERSON
    ]
    assert re.findall(r"(\w+) takes? \d+\.", heard) == [names[trick.winner] for trick in tricks]


def test_one_who_sits_out_is_told_each_trick_as_it_ends(sit, monkeypatch):
    messages = told_in(*with_speech(sit()), monkeypatch, whole_round(4, 3), step=19).splitlines()
    counts = (len(re.findall(r"takes \d+\.", message)) for message in messages)
    assert list(filter(None, counts)) == [1] * 3


def test_a_contract_that_is_lost_says_so(sit, monkeypatch):
    moves = ", ".join(map(str, whole_round(2, 0).rounds[0].moves)).replace("marry", "play")
    heard = told_in(*with_speech(sit(remarks=False)), monkeypatch, seated_from(1, moves, TWO, 2), step=10)
    assert_in_order(heard, "The contract can no longer be made.", "Ola misses 100.", "Ola: minus 100")


@pytest.mark.parametrize(
    ("players", "hand", "picks", "words"),
    [
        (2, 0, ["9C"], "To lay away: 9C. Pick one more."),
        (2, 0, ["9C", "9H"], "To lay away: 9C, 9H. The arrows"),
        (4, 0, ["9H", "JD"], "To give: Ola: 9H, Boris: JD. The arrows"),
    ],
)
def test_the_cards_that_are_picked_are_told_with_who_gets_them(sit, players, hand, picks, words):
    person, voice = with_speech(sit(remarks=False))
    hold_at(person, whole_round(players, hand).rewound(3))
    person.clicks(*(f"card:{card}" for card in picks))
    assert spoken(words) in answer(person, voice, "w")


def test_a_card_in_focus_says_whether_it_is_a_trump_or_married(sit):
    person, _voice = with_speech(sit(remarks=False))
    hold_at(person, whole_round(4, 1).rewound(7))
    about = {name: person.table.about(control) for name, control in person.controls.items()}
    assert {name: lines for name, lines in about.items() if lines} == {
        "card:JC": ["A trump."],
        "card:KS": ["In a marriage."],
        "card:QS": ["In a marriage."],
    }


@pytest.mark.parametrize(
    ("totals", "rules", "words"),
    [
        ((0, 800), {}, "Ola climbs on the barrel! Three tries to make 120 and win."),
        ((495, 0), {"reset_at_555": True}, "You start again from 0. Exactly 555"),
        ((0, 900), {"barrel": "lock"}, "Ola makes 100. You: plus 60, total 60. Ola: plus 100, total 1000."),
    ],
)
def test_a_turn_of_fortune_and_the_last_round_are_told(sit, monkeypatch, totals, rules, words):
    game = whole_round(2, 1, totals=totals, **rules)
    assert words in told_in(*with_speech(sit(remarks=False)), monkeypatch, game, step=23)


def test_the_scores_are_the_new_ones_once_the_round_is_written_down(sit, monkeypatch):
    person, voice = with_speech(sit())
    told_in(person, voice, monkeypatch, whole_round(2, 1), step=23)
    assert answer(person, voice, "g").startswith("You: 60. Ola: 100.")


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (
            seated_from(0, "look", DEAL, 3, dark=True),
            "Your hand: spades: ace, ten. clubs: king, queen, nine.",
        ),
        (seated_from(1, "dark", DEAL, 4, dark=True), "Mila bids 120 in the dark. It counts double"),
        (seated_from(0, "dark, bid 125", TWO, 2, dark=True), "Ola bids 125. The dark is lifted."),
        (
            whole_round(2, 1, hide_talon_at_100=True).rewound(3),
            "Ola takes the talon at 100. At a bid of 100, only the declarer sees it.",
        ),
        (
            seated_from(
                1, "bid 100, pass, take 1, discard 9S JD, contract 130", TWO, 2, raise_after_talon=True
            ),
            "Ola plays for 130.",
        ),
        (seated_from(3, "bid 100, pass, pass, concede", DEAL, 4, concede="bomb"), "Ola throws a bomb."),
    ],
    ids=["a look", "the dark", "the dark lifted", "a hidden talon", "a raise", "a bomb"],
)
def test_the_moves_of_the_house_rules_are_told(game, words):
    before, after = (position.view(PERSON) for position in positions(game)[-2:])
    stage, players = Stage(resting(before)), Players(seated(SOMEONE, ["ola", "boris", "mila"]))
    table_news = TableNews(
        stage, players, lambda: TableAnswers(stage.beat, players, frozenset(), Settings(), "en")
    )
    for beat in move_beats(before, after):
        stage.cut_to(beat)
        table_news.see(beat, {})
    news = table_news.take(None, Prompt(rows=[[]]), Coaching())
    assert spoken(words) in aloud(joined(news), "en")


def test_one_who_comes_to_the_table_is_told_the_contract_the_hand_and_the_trick(sit):
    person, voice = with_speech(sit())
    hold_at(person, whole_round(4, 2).rewound(6))
    assert_in_order(
        voice.heard(),
        "Boris plays for 100. Taken so far: 60 points. Trump: clubs. "
        "Your hand: spades: jack. clubs: ten. diamonds: king, queen, jack. hearts: ace, ten, king. "
        "Marriage: diamonds for 80. "
        "Boris leads the QC. Mila plays the AC. Winning so far: AC. Your turn.",
    )


def test_marriages_are_not_spoken_of_before_a_lesson_has_taught_them():
    beat, players = (
        resting(whole_round(3, 0).rewound(0).view(PERSON)),
        Players(seated(SOMEONE, ["ola", "boris"])),
    )
    for untaught, lines in ((frozenset(), 2), (frozenset({"rings"}), 1)):
        answers = TableAnswers(beat, players, untaught, Settings(), "en")
        assert len(answers.hand()) == len(answers.dealt(beat.view.hand, beat.view)) == lines


@pytest.mark.parametrize("remarks", [True, False])
def test_a_remark_is_spoken_once_and_only_with_remarks_on(sit, monkeypatch, remarks):
    monkeypatch.setattr("thousand.ui.table.people.reactions.Reactions.remarks", lambda _: {1: "Well, well."})
    heard = told_in(*with_speech(sit(remarks=remarks)), monkeypatch, whole_round(2, 1), step=22)
    assert heard.count("Ola says: Well, well.") == remarks


def test_a_card_that_may_not_be_played_names_the_suit_that_was_led(sit):
    person, deal = sit(auto_play=False), {**DEAL, "hands": [DEAL["hands"][hand] for hand in (0, 2, 1)]}
    moves = "bid 100, pass, pass, give 9H JD, play AS, play JS, play QS, play TS, play 9H"
    hold_at(person, seated_from(2, moves, deal, 4))
    assert person.table.about(person.controls["card:JH"]) == ["You must follow ♠"]
