"""Fails unless a release would carry the sources for a download that is built with this Python's packages.

`python build/check_sources.py`
"""

from importlib import metadata

from downloads import licences, sources


def main() -> None:
    if missing := sources.unlisted(map(metadata.distribution, licences.dependencies())):
        advice = "Install as docs/develop/building.md says, or add to build/downloads/sources.toml."
        raise SystemExit("\n".join(["No source is listed for:", *(f"  {each}" for each in missing), advice]))
    print("Every source that this download needs is listed.")


if __name__ == "__main__":
    main()
