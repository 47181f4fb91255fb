"""Fetches assets/fonts: `python build/assets/make_fonts.py`. Needs the `art` extra and npm."""

import base64
import io

from fontTools import subset
from fontTools.ttLib import TTFont

import npm
from drawing import ASSETS

FOLDER = ASSETS / "fonts"
FAMILIES = {"m-plus-1p": "0.4.2", "yeseva-one": "0.4.1", "caveat": "0.4.2", "kaisei-decol": "0.4.1"}
UNCHANGED = {
    "MPLUS1p-Medium.ttf": "m-plus-1p/500Medium/MPLUS1p_500Medium.ttf",
    "MPLUS1p-Bold.ttf": "m-plus-1p/700Bold/MPLUS1p_700Bold.ttf",
    "YesevaOne-Regular.ttf": "yeseva-one/400Regular/YesevaOne_400Regular.ttf",
    "Caveat-Bold.ttf": "caveat/700Bold/Caveat_700Bold.ttf",
}
JAPANESE = "kaisei-decol/700Bold/KaiseiDecol_700Bold.ttf"
# Rows of JIS X 0208: punctuation, both kana and the everyday kanji. A rarer letter is drawn from M PLUS.
JAPANESE_ROWS = (1, 4, 5, *range(16, 48))

READ = """
import {readFileSync} from "fs";
const read = path => [path, readFileSync("node_modules/@expo-google-fonts/" + path, "base64")];
console.log(JSON.stringify(Object.fromEntries(given.map(read))));
"""


def japanese_only(whole: bytes) -> TTFont:
    codes = (bytes([0xA0 + row, 0xA0 + cell]) for row in JAPANESE_ROWS for cell in range(1, 95))
    letters = [letter for code in codes if (letter := code.decode("euc_jp", "ignore")) >= "\u3000"]
    font = TTFont(io.BytesIO(whole), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], notdef_outline=True))
    cutter.populate(text="".join(letters).replace("ー", ""))  # this font's long-vowel mark is wavy
    cutter.subset(font)
    return font


def main() -> None:
    packages = [f"@expo-google-fonts/{family}@{version}" for family, version in FAMILIES.items()]
    licences = [f"{family}/LICENSE_FONT" for family in FAMILIES]
    fetched = npm.run(READ, packages, [*UNCHANGED.values(), JAPANESE, *licences])
    files = {path: base64.b64decode(text) for path, text in fetched.items()}
    for name, path in UNCHANGED.items():
        (FOLDER / name).write_bytes(files[path])
    japanese_only(files[JAPANESE]).save(FOLDER / "KaiseiDecol-Bold.ttf")
    notices, terms = zip(*(files[path].decode().split("\n", 1) for path in licences), strict=True)
    (FOLDER / "LICENSE.txt").write_text("\n".join([*notices, terms[0]]), encoding="utf-8")


if __name__ == "__main__":
    main()
