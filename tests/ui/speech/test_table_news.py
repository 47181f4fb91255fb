"""When the table's news is told, what is never told twice, and what follows a jump."""

from types import SimpleNamespace

import pytest

from tests.games import DEAL
from tests.ui.rounds import seated_from, whole_round
from tests.ui.speech.parts import PLAYERS, Output, beat_of, draft_in, preferences_with, text
from thousand.engine.cards import parse_cards
from thousand.players import PERSON
from thousand.ui.intents import Key, Question
from thousand.ui.speech.general_phrases import keys_hint
from thousand.ui.speech.table_commentary import TableCommentary
from thousand.ui.table.animation.beats import closing_beats, deal_beats, move_beats
from thousand.ui.table.animation.stage import Stage
from thousand.ui.table.driver import Coaching
from thousand.ui.table.panels.spotlight import Spot
from thousand.ui.table.panels.timeline import Timeline
from thousand.ui.table.prompt import Prompt
from thousand.ui.widgets.buttons import Action

TWO = whole_round(2, 0)
HINT = Coaching(spot=Spot("hint"))


class Table:
    """The commentary on a game, from after so many moves. The person has been told how things stand."""

    def __init__(self, game, step):
        self.game, self.step = game, step
        self.stage, self.output = Stage(beat_of(game.rewound(step))), Output()
        driver = SimpleNamespace(
            stage=self.stage,
            players=PLAYERS,
            untaught=frozenset(),
            tools=lambda: [Action("hint", "Hint", print)],
            look_back_buttons=lambda: [Action("last", "Last trick", print)],
        )
        self.commentary = TableCommentary(driver, preferences_with(), self.output)
        self.first_news = self.ask()

    def show(self, beats, remarks=None):
        for beat in beats:
            self.commentary.before_beats()
            self.stage.cut_to(beat)
            self.commentary.see(beat, remarks or {})

    def play_to(self, last):
        for step in range(self.step, last):
            self.show(move_beats(*(self.game.rewound(each).view(PERSON) for each in (step, step + 1))))
        self.step = last

    def jump_to(self, step):
        self.stage.cut_to(beat_of(self.game.rewound(step)))
        self.step = step

    def ask(self, draft=None, coaching=None, **prompt):
        """The news of a frame in which the table waits for the person."""
        return text(self.commentary.news(draft, Prompt(rows=[[]], **prompt), coaching or Coaching()))

    def wait(self):
        """The news of a frame in which it does not."""
        return text(self.commentary.news(None, Prompt(), Coaching()))


def test_the_keys_are_mentioned_once_after_the_position():
    table = Table(TWO, 22)
    assert table.first_news.endswith(f"Your hand: ♦: king. {keys_hint()}")
    assert table.ask() == ""


@pytest.mark.parametrize(
    ("hand", "first", "second", "third", "deal"),
    [
        (1, "Mila", "You", "Ola", "Boris deals, and sits out."),
        (2, "Boris", "Mila", "You", "Ola deals, and sits out."),
        (3, "Ola", "Boris", "Mila", "You deal, and sit out."),
    ],
)
def test_the_deal_and_a_trick_are_told_by_name_wherever_the_dealer_sits(hand, first, second, third, deal):
    table = Table(whole_round(4, hand), 0)
    table.show(deal_beats(table.stage.beat.view))
    assert table.ask().partition(" Your hand")[0] == deal
    table = Table(whole_round(4, hand), 10)
    table.play_to(13)
    assert table.ask() == f"{first}: A♠. {second}: queen. {third}: J♦. {first} takes 16."


@pytest.mark.parametrize(
    ("hand", "auction", "words"),
    [
        (0, "bid 100, pass, pass", "Ola gets the 9♠. Boris gets the J♦."),
        (1, "bid 100, bid 105, pass, pass", "Ola gets the 9♠. Mila gets the J♦."),
        (2, "bid 100, pass, bid 105, pass", "Boris gets the 9♠. Mila gets the J♦."),
    ],
)
def test_ones_own_gifts_are_told_with_who_got_them_wherever_the_dealer_sits(hand, auction, words):
    moves = len(auction.split(","))
    table = Table(seated_from(hand, f"{auction}, give 9S JD", DEAL, 4), moves)
    table.play_to(moves + 1)
    assert table.ask() == words


def test_only_the_opening_bid_is_called_forced():
    table = Table(seated_from(1, "bid 100, bid 105", DEAL, 3), 0)
    table.play_to(2)
    assert table.ask() == "Boris bids 100. You bid 105."


def test_a_talon_taken_in_the_dark_gives_the_cards_and_then_the_reason():
    table = Table(seated_from(1, "dark, pass, pass", DEAL, 3, dark=True), 2)
    table.play_to(3)
    assert table.ask().endswith(
        "Boris takes the talon at 120: 9♠, J♦, Q♥. Nobody outbid the dark, so the contract counts double."
    )


def test_one_trick_waits_for_the_persons_turn_but_a_second_is_told_as_it_ends():
    table = Table(TWO, 4)
    table.play_to(6)
    assert table.wait() == ""
    table.play_to(8)
    assert table.wait().count("You take 14") == 2
    table.play_to(9)
    assert table.wait() == ""
    table.ask()
    table.play_to(10)
    assert table.wait() == ""  # the count of tricks began again at the person's turn
    assert table.ask() == "Ola: ace. Ola takes 14."


def test_two_tricks_that_sound_alike_are_both_told():
    table = Table(TWO, 4)
    table.play_to(8)
    assert table.ask().count("You take 14.") == 2


def test_one_who_sits_out_is_told_even_the_first_trick_as_it_ends():
    table = Table(whole_round(4, 3), 10)
    table.play_to(12)
    assert table.wait() == ""
    table.play_to(13)
    assert table.wait().endswith("Ola takes 16.")


@pytest.mark.parametrize("last", [23, 24])
def test_nothing_is_told_while_the_cards_are_moving(last):
    table = Table(TWO, 22)
    table.play_to(last)
    table.stage.progress = 0.5
    assert table.ask(title="Title") == ""
    table.stage.progress = 1
    assert table.wait().startswith("You: K♦.") == (last == 24)  # the round is over


@pytest.mark.parametrize(
    ("total", "words"), [(0, ""), (900, "You make 100. You: +100, total 1000. Ola: +60, total 60.")]
)
def test_the_result_is_read_at_the_table_only_when_it_ends_the_game(total, words):
    game = whole_round(2, 0, totals=(total, 0), barrel="lock")
    table = Table(game, 24)
    table.show(closing_beats(game.view(PERSON), game.results[0]))
    assert table.wait() == words


def test_a_remark_is_told_by_its_speaker_whenever_it_is_new():
    table = Table(whole_round(4, 0), 4)
    said = "Mila says: Hm."
    for remarks, words in [({3: "Hm"}, said), ({3: "Hm"}, ""), ({}, ""), ({3: "Hm"}, said)]:
        table.show([table.stage.beat], remarks)
        assert table.ask() == words


def test_a_prompt_is_told_again_only_on_a_new_turn():
    table, draft = Table(TWO, 4), draft_in(TWO.rewound(4))
    assert table.ask(draft, title="Lead") == "Lead."
    assert table.ask(draft, title="Lead", alert="No") == "No."
    assert table.ask(draft, title="Lead") == ""
    assert table.ask(draft, title="Lead", alert="No") == "No."
    assert table.ask(draft_in(TWO.rewound(4)), title="Lead") == "Lead."


def test_a_prompt_with_no_move_is_told_again_after_a_pause():
    table = Table(TWO, 4)
    assert [table.ask(title="Go"), table.ask(title="Go"), table.wait(), table.ask(title="Go")] == [
        "Go.",
        "",
        "",
        "Go.",
    ]


def test_a_note_that_stays_up_is_told_once_with_what_it_points_at():
    table = Table(TWO, 4)
    heard = []
    for note in ("One", "One", "Two"):
        heard.append(table.ask(coaching=HINT, note=note, title="Lead"))
        table.wait()
    assert heard == ["One. The key H gives a hint. Lead.", "Lead.", "Two. The key H gives a hint. Lead."]


def test_a_changed_number_is_news_except_in_a_review():
    table, timeline = Table(TWO, 4), Timeline([], 0, print)
    assert [table.ask(title=f"Bid {amount}") for amount in (105, 110)] == ["Bid 105.", "Bid 110."]
    assert [table.ask(title=f"Judged {count}", timeline=timeline) for count in (9, 10)] == ["Judged 9.", ""]


def test_a_line_is_not_said_twice_in_one_message():
    assert Table(TWO, 4).ask(title="Lead", advice="Lead") == "Lead."


@pytest.mark.parametrize(
    ("prompt", "words"),
    [
        ({}, "{position} Title."),
        ({"advice": "Advice"}, "Advice. Title. {position}"),
        (
            {"advice": "Advice", "timeline": Timeline([], 0, print)},
            "You lead the K♣. Advice. Title. Your hand: ♦: king.",
        ),
    ],
)
def test_after_a_jump_the_position_and_the_prompt_are_told_once(prompt, words):
    table = Table(TWO, 22)
    table.ask(title="Title", **prompt)
    table.jump_to(21)
    position = "You play for 100. Taken so far: 111 points. Still in play: 23 points. Trump: ♣. "
    position += "Your hand: ♦: king. You lead the K♣."
    assert table.ask(title="Title", **prompt) == words.format(position=position)
    assert table.ask(title="Title", **prompt) == ""


def test_a_jump_is_remembered_through_the_moves_after_it_but_not_through_a_deal():
    table = Table(TWO, 22)
    table.jump_to(10)
    table.play_to(11)
    assert table.ask().startswith("Ola: A♥. You play for 100.")
    table.jump_to(0)
    table.show(deal_beats(table.stage.beat.view))
    assert table.ask().endswith("Marriage: ♣ 60.") and table.ask() == ""
    table.jump_to(10)
    table.show(deal_beats(TWO.rewound(0).view(PERSON)))
    assert "auction" not in table.ask()


def test_what_happened_while_speech_was_off_is_replaced_by_the_position():
    table = Table(TWO, 20)
    table.output.on = False
    table.play_to(22)
    table.commentary.answers_instead(Key.VALUES)
    table.output.on = True
    assert table.ask() == (
        "You play for 100. Taken so far: 118 points. Still in play: 16 points. Trump: ♣. Your hand: ♦: king."
    )
    assert table.output.heard() == []


def test_each_side_panel_is_read_by_its_own_key_and_not_kept():
    table = Table(TWO, 22)
    for key in (Key.VALUES, Key.CARDS_PLAYED, Key.HINT):
        table.commentary.answers_instead(key)
    assert [(words.split(":")[0], kept) for words, kept in table.output.heard()] == [
        ("ace", False),
        ("Still out", False),
    ]
    legend = table.commentary.about(SimpleNamespace(id="cards-played-legend"), None)
    assert legend[0] == "Still out: ♠: nine. ♦: ten, jack"


def test_the_hand_comes_with_its_tags_and_the_choices_with_the_prompt_or_the_turn():
    table, tags = Table(TWO, 22), dict.fromkeys(parse_cards("KD"), "best")

    def answer(question):
        return text(table.commentary.answer(question, None, Prompt(title="Title"), Coaching(), tags))

    assert answer(Question.HAND) == "Your hand: ♦: king. Card by card: K♦: best."
    assert answer(Question.CHOICES) == "Title. Tab goes to: Hint, Last trick."
    table.stage.progress = 0.5
    assert answer(Question.CHOICES) == "Your turn. Tab goes to: Hint, Last trick."


def test_a_move_to_make_is_the_persons_turn_even_with_no_buttons():
    news = Table(TWO, 4).commentary.news(draft_in(TWO.rewound(4)), Prompt(title="Lead"), Coaching())
    assert news == ["Lead"]


def test_what_is_pointed_at_with_no_note_is_told_on_each_turn():
    table = Table(TWO, 4)
    assert [table.ask(draft_in(TWO.rewound(4)), HINT) for _ in range(2)] == ["The key H gives a hint."] * 2
