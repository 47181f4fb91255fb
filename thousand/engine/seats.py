"""Three seats, numbered clockwise."""

SEATS = (0, 1, 2)


def left_of(seat: int) -> int:
    return (seat + 1) % 3


def right_of(seat: int) -> int:
    return (seat + 2) % 3


def clockwise_from(seat: int) -> tuple[int, int, int]:
    return seat, left_of(seat), right_of(seat)
