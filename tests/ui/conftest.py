import pytest

from tests.ui.sitting import Sitting


@pytest.fixture
def sit(tmp_path, monkeypatch):
    """Opens the game, unseen and unheard, with any settings given."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sittings = []

    def sit(**options):
        sittings.append(Sitting(tmp_path / "Папка 遊び", **options))
        return sittings[-1]

    yield sit
    for sitting in sittings:
        sitting.leave()
