import pytest


@pytest.fixture(autouse=True)
def no_bot_fails(caplog):
    """A bot hides its faults behind a legal move, so every test also reads the log."""
    yield
    assert not caplog.get_records("call")
