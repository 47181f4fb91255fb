import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import record
from tests.storage.matches import advanced, new_match
from tests.storage.test_settings import as_json, read_settings
from thousand.engine import Game, RecordError, parse_move
from thousand.storage.match import Match
from thousand.storage.reading import read_json, read_match
from thousand.storage.settings import Settings
from thousand.storage.summary import Summary

RECORD = record("bid 100, pass, pass, give 9♥ ♦J") | {"match": {"name": "Żenia 山"}}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=2)
ODD = [
    None,
    True,
    -1,
    0,
    3,
    10**4000,
    1.5,
    float("nan"),
    "",
    "\n",
    "\ud800",
    "bid ²",
    "x" * 999,
    [],
    [[]],
    {},
]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "партия.json"


def is_read(read, given):
    """Whether the reader takes this. Anything but a short one-line RecordError fails the test."""
    try:
        read(given)
    except RecordError as error:
        assert len(str(error).splitlines()) == 1 and len(str(error).encode()) < 500
        return False
    return True


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(path, encoding, mark, newline):
    path.write_bytes((mark + TEXT.replace("\n", newline)).encode(encoding))
    assert read_json(path) == RECORD


def test_an_opened_record_is_a_game_of_its_own(path):
    match = new_match()
    path.write_text(json.dumps(match.to_record()))
    opened = read_match(path)
    assert (opened.game, opened.seed, opened.started) == (match.game, match.seed, match.started)
    assert opened.id != match.id and opened.opened


REFUSED = {
    "is empty": b" \r\n",
    "line 1, column 13: the file is cut short": b'{"format": 1',
    "plain double quotes": "{“format”: 1}".encode(),
    "line 2, column 1: not valid JSON": b"{}\n{}",
    "'format' is given twice": b'{"format": 1, "format": 2}',
    "save it as UTF-8": '{"name": "Женя"}'.encode("cp1251"),
    "limit of 5 MB": b" " * 5_000_001,
    "nested too deeply": b"[" * 1_000_000,
    "too many digits": b"9" * 1_000_000,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(path, cause):
    path.write_bytes(REFUSED[cause])
    with pytest.raises(RecordError, match=cause):
        read_json(path)


def test_nesting_that_json_allows_is_still_refused_in_one_line(path):
    path.write_bytes(b'{"format": ' + b"[" * 400 + b"]" * 400 + b"}")
    assert not is_read(read_match, path)


def test_a_missing_file_and_a_folder_are_refused(path):
    with pytest.raises(RecordError, match="no such file"):
        read_json(path)
    with pytest.raises(RecordError, match="a folder"):
        read_json(path.parent)


def test_damaged_bytes_give_only_record_errors(path):
    rng = Random(1)
    outcomes = set()
    for _ in range(600):
        contents = bytearray(TEXT.encode(rng.choice(["utf-8", "utf-16"])))
        at = rng.randrange(len(contents))
        contents[at : at + rng.choice([0, 1, 2, 999])] = rng.randbytes(rng.randrange(3))
        path.write_bytes(contents)
        outcomes.add(is_read(read_match, path))
    assert outcomes == {True, False}


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


@pytest.mark.parametrize(
    ("read", "clean"),
    [
        (Game.from_record, RECORD),
        (Match.from_record, advanced(new_match(), 2).to_record()),
        (
            lambda data: Summary.stated(data, "id") or Summary.replayed(data, "id", None),
            RECORD | {"summary": Summary.of(new_match()).to_json()},
        ),
        (read_settings, as_json(Settings(window=(800, 600)))),
    ],
)
def test_any_odd_value_in_any_place_gives_only_record_errors(read, clean):
    data = json.loads(json.dumps(clean))
    assert is_read(read, data)
    assert not any(is_read(read, odd) for odd in ODD)
    for holder, key in list(places(data)):
        right = holder[key]
        for odd in ODD:
            holder[key] = deepcopy(odd)
            is_read(read, data)
        holder[key] = right


WORDS = st.sampled_from(
    ["bid", "give", "play", "marry", "pass", "10", "♥", "１１０", "٣", "²", "AS", " ", " "]
)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(WORDS | st.integers(0, 0x3100).map(chr), max_size=6).map("".join))
def test_any_text_is_a_move_or_a_record_error(text):
    if is_read(parse_move, text):
        assert parse_move(str(parse_move(text))) == parse_move(text)
