import pytest

from thousand.storage.store import Store


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr("thousand.storage.patience.PAUSE", 0.001)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Пользователь 山田 [1]"


@pytest.fixture
def start(home):
    """Starts one more copy of the program on the same folder."""
    stores = []

    def started():
        stores.append(Store(home))
        return stores[-1]

    yield started
    for store in stores:
        store.close()


@pytest.fixture
def store(start):
    return start()
