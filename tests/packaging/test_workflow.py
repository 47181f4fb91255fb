"""What a release depends on. actionlint checks the workflow's form."""

import re
from fnmatch import fnmatch

import pytest

from downloads import sources
from downloads.recipe import ROOT, version

WORKFLOW = (ROOT / ".github" / "workflows" / "build.yml").read_text(encoding="utf-8")
JOBS = dict(re.findall(r"^  (\w+):\n((?:    .*\n)+)", WORKFLOW.partition("\njobs:\n")[2], re.MULTILINE))


def test_only_the_oldest_python_runs_the_linters():
    """A newer one gets the newest stubs, which could block a release on any day."""
    runs = re.findall(r'- python: "(.*)".*\n(?: +options: (.*))?', JOBS["checks"])
    assert runs == [("3.11", ""), ("3.14", "--no-linters")]
    assert "bash .ci/run ${{ matrix.options }}" in JOBS["checks"]


def test_a_release_waits_for_the_sources_and_attaches_them():
    assert "sources" in re.search(r"needs: \[(.*)\]", JOBS["release"])[1].split(", ")
    artifact, path = re.search(r"name: (\S+)\n +path: (\S+)", JOBS["sources"]).groups()
    assert fnmatch(f"dist/{sources.ARCHIVE.name}", path)
    assert fnmatch(artifact, re.search(r"pattern: (\S+)", JOBS["release"])[1])
    attached = JOBS["release"].split()[-1].replace('"', "").replace("${GITHUB_REF_NAME#v}", version())
    assert fnmatch(sources.ARCHIVE.name, attached)


def test_no_download_is_built_unless_its_sources_are_listed():
    assert re.search(r"(?s)build/check_sources\.py.*build/spec\.py", JOBS["download"])


@pytest.mark.parametrize("page", ["README.md", "docs/guide/installing.md"])
def test_the_systems_that_prism_has_wheels_for_are_named(page):
    text = " ".join((ROOT / page).read_text(encoding="utf-8").split())
    assert [need for need in ("64-bit Python", "macOS 11", "glibc 2.34") if need not in text] == []
