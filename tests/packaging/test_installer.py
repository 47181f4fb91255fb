"""What can be read in the installer's script. build/check_installer.py runs the installer itself."""

import re
from collections import defaultdict

from downloads.recipe import HERE

SCRIPT = (HERE / "windows" / "installer.nsi").read_text(encoding="utf-8")


def test_the_installer_asks_for_no_administrator():
    assert "RequestExecutionLevel user" in SCRIPT
    assert not re.search("HKLM|PROGRAMFILES|SetShellVarContext all", SCRIPT)


def test_the_installer_says_everything_in_four_languages_and_falls_back_on_english():
    languages = re.findall(r"MUI_LANGUAGE (\w+)", SCRIPT.upper())
    assert languages == ["ENGLISH", "JAPANESE", "POLISH", "RUSSIAN"]
    said = defaultdict(list)
    for message, language in re.findall(r"LangString (\w+) \$\{LANG_(\w+)\}", SCRIPT):
        said[message].append(language)
    assert said == dict.fromkeys(re.findall(r"\$\((\w+)\)", SCRIPT), languages)
