"""The links, pictures and repository paths in the README and the docs all lead somewhere."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]

CODE_BLOCK = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)
LINK = re.compile(r'(?:\]\(|<img src=")([^)"]+)')
REPOSITORY_PATH = re.compile(r"(?<![\w./-])(?:thousand|tests|build|assets|docs|\.ci|\.github)/[\w./-]*[\w/]")
RUN_MODULE = re.compile(r"python -m (tests[\w.]*\w)")
LATEST_RELEASE = "../../../../releases/latest"  # GitHub resolves this to a page outside the repository

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return CODE_BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    """The anchors that GitHub gives to the page's headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def relative_links(page):
    return [link for link in LINK.findall(prose(page)) if "://" not in link and link != LATEST_RELEASE]


def target_of(link, page):
    path = link.partition("#")[0]
    return (page.parent / path).resolve() if path else page


def resolves(link, page):
    target, anchor = target_of(link, page), link.partition("#")[2]
    return target.exists() and (not anchor or anchor in anchors(target))


def missing_paths(text):
    paths = REPOSITORY_PATH.findall(text)
    paths += [module.replace(".", "/") + ".py" for module in RUN_MODULE.findall(text)]
    return [path for path in paths if not (ROOT / path).exists()]


@each_page
def test_every_link_and_picture_resolves(page):
    assert [link for link in relative_links(page) if not resolves(link, page)] == []


@each_page
def test_every_repository_path_exists(page):
    assert missing_paths(page.read_text(encoding="utf-8")) == []


def test_every_page_and_picture_is_linked_to():
    linked = {target_of(link, page) for page in PAGES for link in relative_links(page)}
    files = [path for path in (ROOT / "docs").rglob("*") if path.suffix in (".md", ".jpg", ".gif")]
    assert [path for path in files if path not in linked] == []


def test_every_page_that_the_code_names_exists():
    sources = [*(ROOT / "thousand").rglob("*.py"), *(ROOT / "build").rglob("*.py")]
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    named = set(re.findall(r"docs/[\w/]+\.md", text))
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []
