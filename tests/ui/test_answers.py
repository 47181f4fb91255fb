"""By ear, every action is answered, a key that asks only speaks, and nothing is said twice."""

import pygame

from tests.games import played
from tests.ui.listener import Listener, grouped_cards, with_speech
from tests.ui.positions import GIVEN, finished_match
from tests.ui.rounds import SAFE
from thousand.ui.shell import to


def at_the_table(sit):
    person = sit(remarks=False)
    person.open(played(GIVEN))
    return person, Listener(person)


def test_mute_undo_home_and_end_answer(sit):
    _person, listener = at_the_table(sit)
    assert [listener.press(pygame.K_m) for _ in range(2)] == ["The sound is off.", "The sound is on."]
    assert listener.press(pygame.K_END) != listener.press(pygame.K_HOME)
    assert listener.press(pygame.K_k, pygame.KMOD_LSHIFT).startswith("king of clubs")
    assert listener.press(pygame.K_j, pygame.KMOD_LSHIFT) == "Not in your hand: jack."
    assert listener.press(pygame.K_z, pygame.KMOD_LCTRL).startswith("Taken back.")


def test_the_keys_of_the_side_panels_only_speak(sit):
    person, listener = at_the_table(sit)
    before = person.app.preferences.settings, list(person.controls), person.table.controls.focus.id
    assert listener.press(pygame.K_v).startswith("ace: 11")
    assert listener.press(pygame.K_p).startswith("Still out: spades")
    assert (person.app.preferences.settings, list(person.controls), person.table.controls.focus.id) == before


def test_what_a_lead_would_declare_is_said_once_in_a_round(sit):
    person, listener = at_the_table(sit)
    listener.choose("ace of diamonds", pygame.K_RIGHT)
    assert len(person.game.rounds[-1].tricks) == 1 and "Your lead." in listener.messages[-1]
    assert " ".join(listener.messages).count("declares it: clubs for 60") == 1


def test_a_letter_that_is_typed_or_deleted_is_echoed(sit):
    person, voice = with_speech(sit(name="An"))
    person.clicks("new-game", "name")
    voice.heard()
    person.post(pygame.TEXTINPUT, text="a")
    person.tick()
    assert voice.heard() == "a."
    person.press(pygame.K_BACKSPACE)
    assert voice.heard() == "Deleted: a."


def test_home_says_its_name_and_the_control_with_the_focus(sit):
    assert Listener(sit()).messages[-1].endswith("Thousand. Play, button, A race to 1000.")


def test_the_days_do_not_read_out_the_month(sit):
    heard = Listener(sit()).choose("Today's deals")
    assert len(heard.split()) < 60


def test_a_house_rule_is_explained_when_it_is_reached(sit):
    person, voice = with_speech(sit())
    person.app.go("house rules")
    person.tick()
    voice.heard()
    heard = []
    while not (heard and "switch" in heard[-1]):
        person.press(pygame.K_TAB)
        heard.append(voice.heard())
    assert len(heard[-1].split()) > 10


def test_the_arrows_meet_the_cards_in_the_order_in_which_the_hand_is_read(sit):
    _person, listener = at_the_table(sit)
    hand = grouped_cards(listener.press(pygame.K_a))
    met = [listener.press(pygame.K_HOME), *(listener.press(pygame.K_RIGHT) for _ in hand[1:])]
    assert [words.partition(".")[0] for words in met] == hand


def test_a_card_that_plays_itself_is_said_to_be_forced(sit):
    person = sit(remarks=False, auto_play=True)
    person.open(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD").rewound(4))
    listener = Listener(person)
    person.table.driver.turns.jump_to(played(f"{GIVEN}, marry KC, play AC, play TC, play TD, play QD"))
    assert "Forced. You: ace." in listener.wait()


def test_c_says_when_there_is_nothing_to_claim(sit):
    assert at_the_table(sit)[1].press(pygame.K_c) == "The rest cannot be claimed or played out now."


def test_c_does_not_deny_what_it_has_just_done(sit):
    person = sit(remarks=False)
    person.open(SAFE)
    assert Listener(person).press(pygame.K_c) == "Play out the rest."


def test_the_scores_can_be_asked_for_at_the_end_of_a_game(sit):
    person, match = sit(), finished_match(1)
    person.app.go(to.GameOver(match))
    person.tick(2)
    assert Listener(person).press(pygame.K_g).startswith(f"You: {match.game.totals[0]}.")


def test_a_second_h_says_why(sit):
    person = sit()
    person.open(played("bid 100, pass", dealer=0))
    listener = Listener(person)
    listener.press(pygame.K_h)
    person.wait_for(lambda: "why" in person.controls)
    assert "Your cards count" in listener.press(pygame.K_h)
    assert "why" not in person.controls
