"""How a score came about, from the reasons that the engine gives for it."""

from typing import NamedTuple

from thousand.engine.board import Board, Doubling, Ending
from thousand.engine.cards import card_points
from thousand.engine.round import Round
from thousand.engine.rules import Rules
from thousand.engine.scoring import Entry, Reason, Result
from thousand.engine.standing import STRIKES, Standing
from thousand.ui.words.cast import Players
from thousand.ui.words.language import _, ngettext
from thousand.ui.words.names import card_name, marriage_name, number, signed


class Line(NamedTuple):
    text: str
    figure: str = ""
    change: int = 0  # what it did to the total


def sum_lines(board: Board, result: Result, seat: int) -> list[Line]:
    """How a seat's score for the round adds up: its cards, its marriages, and each entry of the result."""
    lines = []
    if board.ending is Ending.PLAYED and seat != board.seating.sits_out:
        spare = board.spare if board.spare and board.tricks[-1].winner == seat else ()
        lines.append(Line(_("Cards"), str(board.points_won(seat) - card_points(spare))))
        if spare:
            text = _("With the last trick: {cards}").format(cards="\u00a0".join(map(card_name, spare)))
            lines.append(Line(text, str(card_points(spare))))
        if marriages := board.marriages(seat):
            signs = " ".join(marriage_name(marriage).split()[0] for marriage in marriages)
            text = ngettext("Marriage {suits}", "Marriages {suits}", len(marriages)).format(suits=signs)
            lines.append(Line(text, str(sum(marriage.points for marriage in marriages))))
    for entry in result.entries[seat]:
        lines.append(Line(_entry_text(entry, board, seat), signed(entry.change), entry.change))
    return lines


def reason(board: Board, result: Result, seat: int) -> str:
    """A few words on a seat's change: the last thing that happened to its total. A redeal has none."""
    entries = result.entries[seat]
    return _entry_text(entries[-1], board, seat) if entries else ""


def count_line(board: Board, players: Players) -> str:
    """What the declarer took, if the round was played out."""
    if board.declarer is None or board.ending is not Ending.PLAYED:
        return ""
    seat = board.declarer
    sentences = _("You take {points} in tricks"), _("{name} takes {points} in tricks")
    taken = players.either(seat, *sentences, points=board.points_won(seat))
    if not (marriages := board.marriages(seat)):
        return taken
    return ngettext(
        "{taken} + marriage {marriages} = {total}",
        "{taken} + marriages {marriages} = {total}",
        len(marriages),
    ).format(taken=taken, marriages=", ".join(map(marriage_name, marriages)), total=board.count(seat))


def dealers_line(board: Round, result: Result, players: Players) -> str:
    """What the talon gave the dealer who sat out."""
    dealer = board.seating.sits_out
    if dealer is None or not result.entries[dealer]:
        return ""
    lines = sum_lines(board, result, dealer)
    gains = " · ".join(
        line.text if entry.change in (0, entry.number) else f"{line.text} ({line.figure})"
        for line, entry in zip(lines, result.entries[dealer], strict=True)
    )
    cards = " ".join(map(card_name, board.talon))
    sentences = _("You sit out, and score from the talon"), _("{name} sits out, and scores from the talon")
    if not result.change(dealer):
        sentences = _("You sit out, and the talon gives you nothing"), _("{name} sits out, and gains nothing")
    return f"{players.either(dealer, *sentences)}\n{cards} {gains}"


def explanation(board: Board, result: Result, seat: int) -> str:
    lines = [
        f"{line.text} ({line.figure})" if line.figure != "0" else line.text
        for line in sum_lines(board, result, seat)
    ]
    before, after = board.standings[seat].total, result.standings[seat].total
    return "\n".join([*lines, f"{number(before)} → {number(after)}"])


def headline(board: Board, result: Result, players: Players) -> str:
    if board.declarer is None or not board.scored:
        return _("Redeal")
    seat = board.declarer
    match result.entries[seat][0].reason:
        case Reason.MADE | Reason.MADE_TOO_LITTLE:
            sentences = _("You make {contract}"), _("{name} makes {contract}")
        case Reason.BOMB:
            sentences = _("You throw a bomb"), _("{name} throws a bomb")
        case Reason.WRITE_OFF | Reason.WRITE_OFF_BID:
            sentences = _("You write the round off"), _("{name} writes the round off")
        case _:
            sentences = _("You miss {contract}"), _("{name} misses {contract}")
    return players.either(seat, *sentences, contract=board.contract)


def outcome(board: Board) -> str:
    """A word for the score sheet on how a contract ended."""
    if board.ending is Ending.CONCEDED:
        return _("bomb") if board.rules.concede == "bomb" else _("write-off")
    return _("made") if board.contract_made else _("missed")


def doubling_name(doubling: Doubling) -> str:
    return _("dark") if doubling is Doubling.DARK else _("golden")


def mark(entries: tuple[Entry, ...]) -> str:
    """A word for the score sheet on the last notable thing that happened to a player."""
    marks = {
        Reason.BARREL_DEFENDER: _("barrel"),
        Reason.LOCKED_DEFENDER: _("locked"),
        Reason.BOMB: _("bomb {number}"),
        Reason.WRITE_OFF: _("write-off {number}"),
        Reason.BOLT: _("bolt {number}"),
        Reason.BOLTS_CLEARED: _("bolts cleared"),
        Reason.TRY_USED: _("try {number}"),
        Reason.FELL: _("fall"),
        Reason.CLIMBED: _("barrel"),
        Reason.KNOCKED_OFF: _("knocked off"),
        Reason.THIRD_FALL: _("third fall"),
        Reason.RESET_AT_555: _("reset at 555"),
    }
    for entry in reversed(entries):
        if entry.reason in marks:
            return marks[entry.reason].format(number=entry.number)
    return ""


def standing_note(standing: Standing, rules: Rules, bidding: bool = True) -> str:
    """For a name plate: the barrel, a bar on bidding or the lock, or else the bolts and concessions."""
    if standing.on_barrel(rules):
        left = standing.tries_left
        return ngettext("Barrel: {count} try left", "Barrel: {count} tries left", left).format(count=left)
    if bidding and standing.barred(rules):
        return _("Below −120: may not raise")
    if standing.locked(rules):
        return _("Locked: must declare to gain")
    tallies = [(_("bolt {number}"), standing.bolts % STRIKES)]
    if rules.concede == "bomb":
        tallies.append((_("bomb {number}"), standing.concessions))
    elif rules.concede == "write_off":
        tallies.append((_("write-off {number}"), standing.concessions % STRIKES))
    return " · ".join(text.format(number=count) for text, count in tallies if count)


def _entry_text(entry: Entry, board: Board, seat: int) -> str:
    count = board.count(seat)
    made = _("{count} rounds up to {contract}") if count < board.contract else _("{count} covers {contract}")
    texts = {
        Reason.MADE: made,
        Reason.MISSED: _("{count} is short of {contract}"),
        Reason.DEFENDED: _("As a defender") if count == entry.change else _("{count}, rounded"),
        Reason.DOUBLED: _("Dark: doubled") if board.doubling is Doubling.DARK else _("Golden round: doubled"),
        Reason.BARREL_DEFENDER: _("No gain on the barrel"),
        Reason.LOCKED_DEFENDER: _("Locked from {lock}"),
        Reason.MADE_TOO_LITTLE: _("The barrel needs 120"),
        Reason.MISSED_ON_BARREL: _("{count} is short of {contract}"),
        Reason.BOMB: _("First bomb: free") if entry.number == 1 else _("Bomb no. {number}"),
        Reason.WRITE_OFF: _("Write-off {number} of 3"),
        Reason.WRITE_OFF_BID: _("Write-off: the bid is lost"),
        Reason.CONSOLED: _("The declarer gave up"),
        Reason.TALON_ACES: _("Aces in the talon: {number}"),
        Reason.TALON_CARDS: _("Points in the talon: {number}"),
        Reason.TALON_MARRIAGE: _("A marriage in the talon"),
        Reason.TALON_FORGONE: _("Nothing from the talon"),
        Reason.BOLT: _("No trick: bolt {number} of 3"),
        Reason.BOLTS_CLEARED: _("A trick clears the bolts"),
        Reason.TRY_USED: _("Try {number} of 3 used"),
        Reason.FELL: _("Falls off the barrel"),
        Reason.CLIMBED: _("Onto the barrel at 880"),
        Reason.KNOCKED_OFF: _("Knocked off the barrel"),
        Reason.THIRD_FALL: _("Third fall: back to 0"),
        Reason.RESET_AT_555: _("Exactly {total}: back to 0"),
    }
    return texts[entry.reason].format(
        count=count,
        contract=board.contract,
        number=entry.number,
        lock=board.rules.lock_at,
        total=number(-entry.change),
    )
