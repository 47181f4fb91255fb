import pytest

from tests.storage.stores import UnhurriedStore


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr("thousand.storage.reading.PAUSE", 0.001)


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Пользователь 山田 [1]"


@pytest.fixture
def start(home):
    """Starts the program again on the same folder."""
    stores = []

    def started(kind=UnhurriedStore):
        stores.append(kind(home))
        return stores[-1]

    yield started
    for store in stores:
        store.close()


@pytest.fixture
def store(start):
    return start()
