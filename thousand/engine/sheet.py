"""The score sheet as plain text, for `thousand replay`."""

from thousand.engine.game import Game
from thousand.engine.seats import SEATS


def score_sheet(game: Game) -> str:
    def row(number: object, what: str, cells: list[str]) -> str:
        return f"{number:>5}  {what:<24}" + "".join(f"{cell:>14}" for cell in cells)

    lines = [row("Round", "Contract", [f"Seat {seat}" for seat in SEATS])]
    lines.append(row("", "start", [str(standing.total) for standing in game.start]))
    for number, (played, result) in enumerate(zip(game.rounds, game.results, strict=False), 1):
        entries = () if played.declarer is None else result.entries[played.declarer]
        what = "redeal"
        if entries:
            outcome = entries[0].reason.name.lower().removesuffix("_on_barrel").removesuffix("_too_little")
            what = f"seat {played.declarer}, {played.contract}, {outcome.replace('_', '-')}"
        lines.append(
            row(number, what, [f"({result.change(s):+}) {result.standings[s].total}" for s in SEATS])
        )
    if game.winners:
        lines.append("Won by " + " and ".join(f"seat {seat}" for seat in game.winners) + ".")
    elif game.to_move is not None:
        lines.append(f"Round {len(game.rounds)} is in progress: seat {game.to_move} is to move.")
    return "\n".join(lines)
