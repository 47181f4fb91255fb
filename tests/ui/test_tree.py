"""Widgets that know their own size, and the tour's check that nothing overlaps."""

from functools import partial

import pytest

from tests.ui.tour import overlaps
from thousand.ui.paint import ink
from thousand.ui.paint.box import Box
from thousand.ui.shell import to
from thousand.ui.shell.scene import Dialog
from thousand.ui.widgets.buttons import Action, button
from thousand.ui.widgets.containers import Column, Form, Grid, LongList, Row
from thousand.ui.widgets.controls import Controls, Scroll
from thousand.ui.widgets.page import Page
from thousand.ui.widgets.tree import Drawing, Picture, Text, space
from thousand.ui.widgets.wrappers import Centred, Panel, Steady


@pytest.fixture
def page(sit):
    person = sit()
    return Page(person.app.loop.canvas, Controls(person.app.stack.pointer))


@pytest.fixture
def boxes():
    """Where each `fixed` and `filling` widget was painted, in order."""
    return []


def fixed(boxes, width, height):
    return Picture((width, height), lambda canvas, box: boxes.append(box))


def filling(boxes, height, **options):
    return Drawing(height, lambda canvas, box: boxes.append(box), **options)


def test_a_row_shares_what_its_fixed_children_leave(page, boxes):
    row = Row(fixed(boxes, 40, 10), None, filling(boxes, 30), filling(boxes, 20), gap=10)
    assert row.height(page.canvas, 260) == 30
    row.draw(page, Box(0, 0, 260, 30))
    assert boxes == [(0, 10, 40, 10), (50, 0, 100, 30), (160, 0, 100, 30)]


def test_a_column_gives_spare_height_to_a_child_that_fills_or_else_stands_in_the_middle(page, boxes):
    Column(filling(boxes, 20), filling(boxes, 0, fills_height=True), gap=10).draw(page, Box(0, 0, 50, 100))
    Column(filling(boxes, 20)).draw(page, Box(0, 0, 50, 100))
    assert boxes == [(0, 0, 50, 20), (0, 30, 50, 70), (0, 40, 50, 20)]


@pytest.mark.parametrize(("balanced", "lefts"), [(False, [0, 20, 40, 60, 0]), (True, [10, 30, 50, 20, 40])])
def test_a_grid_wraps(page, boxes, balanced, lefts):
    Grid([fixed(boxes, 20, 10)] * 5, gap=0, balanced=balanced).draw(page, Box(0, 0, 80, 20))
    assert [box.x for box in boxes] == lefts


@pytest.mark.parametrize(("room", "field"), [(200, (56, 0, 144, 20)), (150, (0, 28, 150, 20))])
def test_a_form_puts_its_captions_above_when_they_do_not_fit_beside(page, boxes, room, field):
    form = Form((space(width=40, height=20), Steady(filling(boxes, 20), [space(width=100)])))
    form.draw(page, Box(0, 0, room, form.height(page.canvas, room)))
    assert boxes == [field]


def test_text_is_taller_in_less_room_and_a_panel_adds_its_margin(page):
    text, line = Text("one two three"), page.canvas.line_height(ink.BODY)
    assert (Centred(text).height(page.canvas, 500), text.height(page.canvas, 45)) == (line, 3 * line)
    assert Panel(text, (10, 5)).height(page.canvas, 65) == 3 * line + 10


def test_a_long_list_builds_only_the_rows_in_sight(page):
    built = set()
    rows = LongList(10_000, lambda index: built.add(index) or space(height=42), Scroll(5000, 500_000))
    rows.draw(page, Box(0, 0, 100, 100))
    assert built == {0, 99, 100, 101, 102}  # the first is measured


@pytest.mark.parametrize("container", [Row, Column])
def test_what_overflows_its_box_is_a_misfit(page, boxes, container):
    container(fixed(boxes, 60, 60), fixed(boxes, 60, 60)).draw(page, Box(0, 0, 100, 100))
    assert len(page.canvas.misfits) == 1


def test_a_dialog_that_is_too_tall_for_the_window_scrolls(sit):
    person = sit()
    person.app.go(to.Message("A title", "A line\n" * 60))
    person.tick()
    assert "scroll" in person.controls and not person.app.loop.canvas.misfits and overlaps(person) == []


def write(text, box, page):
    page.canvas.label(text, box, ink.BODY)


def offer(name, box, page):
    button(page, box, Action(name, name, print))


@pytest.mark.parametrize(
    ("second", "pair"),
    [
        (partial(write, "over the words", Box(20, 14, 200, 20)), ("some words", "over the words")),
        (partial(offer, "b", Box(150, 110, 100, 38)), ("the control a", "the control b")),
        (partial(write, "half on a button", Box(180, 100, 200, 20)), ("the control a", "half on a button")),
        (partial(offer, "b", Box(750, 300, 100, 38)), ("the control b", "the edge")),
    ],
)
def test_the_tour_finds_an_overlap_in_a_dialog(sit, second, pair):
    class Untidy(Dialog):
        def draw(self, page):
            write("some words", Box(10, 10, 200, 20), page)
            offer("a", Box(100, 100, 100, 38), page)
            second(page)

    person = sit()
    person.app.stack.push(Untidy())
    person.tick()
    assert pair in overlaps(person)
