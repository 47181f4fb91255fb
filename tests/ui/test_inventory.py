from thousand.resources import asset
from thousand.ui.inventory import needed_files


def test_check_knows_of_every_asset_and_none_is_unused():
    shipped = [path for path in asset().rglob("*.*") if path.suffix != ".po" and path.name[0] != "."]
    assert needed_files() == sorted(shipped)
