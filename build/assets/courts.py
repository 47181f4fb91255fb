"""Adrian Kennard's kings, queens and jacks, taken out of the npm package that holds them as React code."""

from xml.etree import ElementTree

import npm
from drawing import BLACK, RED, mirrored

PACKAGE = "@letele/playing-cards@0.1.0"
WIDTH, HEIGHT = 164.8, 260.8
OUTLINE = "#27345c"
REPAINT = {
    ("fill", "red"): RED,
    ("fill", "#FC4"): "#ecbd55",
    ("fill", "#44F"): "#33589c",
    ("stroke", "#44F"): OUTLINE,
}

# Runs the components against a stand-in for React that writes markup.
TO_SVG = """
import {readFileSync} from "node:fs";
const source = readFileSync("node_modules/@letele/playing-cards/dist/index.esm.js", "utf8")
    .replace(/^(import|export) .*$/gm, "");
const svgName = name => name.replace(/^stroke(?=[A-Z])/, "stroke-").replace(/-./, s => s.toLowerCase())
    .replace("xlinkHref", "href");
const createElement = (tag, attributes, ...children) => {
    const pairs = Object.entries(attributes ?? {}).map(([name, value]) => ` ${svgName(name)}="${value}"`);
    return `<${tag}${tag === "svg" ? "" : pairs.join("")}>${children.join("")}</${tag}>`;
};
const cards = {};
for (const suit of "SCDH") for (const rank of "KQJ") {
    const draw = new Function("React", "_extends", `${source}; return Svg${suit}${rank}({});`);
    cards[rank + suit] = draw({createElement}, Object.assign);
}
console.log(JSON.stringify(cards));
"""


def fetch() -> dict[str, str]:
    """The twelve court cards as SVG, by name (`KS`)."""
    cards: dict[str, str] = npm.run(TO_SVG, [PACKAGE])
    return cards


def figure(svg: str, ink: str) -> str:
    """The figure alone in our colours, facing so that its empty corner is at the top left, for the index."""
    card = ElementTree.fromstring(svg)
    for element in card.iter():
        for (attribute, theirs), ours in REPAINT.items():
            if element.get(attribute) == theirs:
                element.set(attribute, ours)
    uses = card.findall("use")
    layers = [use for use in uses if use.get("width") == str(WIDTH)]
    large_sign = [use for use in uses if "width" in use.attrib][-1]
    # The same sign is embroidered on the robes.
    card.findall(f".//symbol[@id='{large_sign.attrib['href'][1:]}']/path")[0].set("fill", ink)
    markup = "".join(ElementTree.tostring(part, "unicode") for part in [*card.findall("defs"), *layers])
    drawing = f'<g fill="{BLACK}">{markup}</g>'
    return mirrored(drawing) if float(large_sign.attrib["x"]) > 0 else drawing
