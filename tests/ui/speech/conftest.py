import pytest

from thousand.ui.words.language import use_language


@pytest.fixture(autouse=True)
def in_english():
    use_language("en")
