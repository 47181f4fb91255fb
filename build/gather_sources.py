"""Makes the archive of sources that a release carries: `python build/gather_sources.py`.

It needs the network, and the `package` extra. What it has fetched stays in dist/sources/ for the next time.
"""

import tempfile

from unearth import PackageFinder

from downloads import sources
from downloads.recipe import DIST

FOLDER = DIST / "sources"


def fetch_from_index(package: str) -> None:
    """Not with `pip download`, which would begin to build the package."""
    finder = PackageFinder(no_binary=[":all:"], ignore_compatibility=True)
    best = finder.find_best_match(package).best
    if best is None:
        raise SystemExit(f"The package index has no source of {package}.")
    with tempfile.TemporaryDirectory() as unpacked:
        finder.download_and_unpack(best.link, unpacked, download_dir=FOLDER)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    listed = sources.listed()
    for source in listed:
        if not source.addresses:
            fetch_from_index(source.package)
    sources.gather(listed, FOLDER, sources.ARCHIVE)
    print(f"dist/{sources.ARCHIVE.name}: {sources.ARCHIVE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
