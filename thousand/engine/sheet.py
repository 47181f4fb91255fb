"""The score sheet as plain text, for `thousand replay`."""

from thousand.engine.board import Board, Ending
from thousand.engine.game import Game


def score_sheet(game: Game) -> str:
    width = 28 if any(played.doubled for played in game.rounds) else 24

    def row(number: object, what: str, cells: list[str]) -> str:
        return f"{number:>5}  {what:<{width}}" + "".join(f"{cell:>14}" for cell in cells)

    lines = [row("Round", "Contract", [f"Seat {seat}" for seat in game.rules.seats])]
    lines.append(row("", "start", [str(standing.total) for standing in game.start]))
    for played, result in zip(game.rounds, game.results, strict=False):
        if played.scored:
            cells = [f"({result.change(seat):+}) {result.standings[seat].total}" for seat in game.rules.seats]
            lines.append(row(played.number, _contract(played), cells))
        else:
            lines.append(row("", "redeal", []).rstrip())
    if game.winners:
        lines.append("Won by " + " and ".join(f"seat {seat}" for seat in game.winners) + ".")
    elif game.to_move is not None:
        lines.append(f"Round {game.round_number} is in progress: seat {game.to_move} is to move.")
    return "\n".join(lines)


def _contract(board: Board) -> str:
    if board.ending is Ending.CONCEDED:
        outcome = "bomb" if board.rules.concede == "bomb" else "write-off"
    else:
        outcome = "made" if board.contract_made else "missed"
    doubling = f" {board.doubling.name.lower()}" if board.doubling else ""
    return f"seat {board.declarer}, {board.contract}{doubling}, {outcome}"
