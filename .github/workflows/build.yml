name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Checks on Python ${{ matrix.python }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - python: "3.11" # the oldest, with pygame
          - python: "3.14" # the first that needs pygame-ce; its libraries' newest stubs must not block a release
            options: --no-linters
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run ${{ matrix.options }}

  download:
    name: Download for ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: windows-latest
          - runner: macos-15
          - runner: macos-15-intel
          # A Linux program needs a system as recent as the one that built it: here Debian 12, whatever the runner.
          - runner: ubuntu-latest
            container: python:3.13-bookworm
            display: xvfb-run --server-args="-screen 0 1920x1080x24"
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install --yes xvfb xauth speech-dispatcher
      - name: Take the numpy that runs on macOS 11
        if: runner.os == 'macOS'
        run: |
          python -m pip download numpy --only-binary=:all: --platform "macosx_11_0_$(uname -m)" --dest "$RUNNER_TEMP/wheels"
          python -m pip install "$RUNNER_TEMP"/wheels/*.whl
      - run: python -m pip install --constraint build/downloads/pinned.txt ".[test,package]"
      - name: Take pygame-ce, whose wheel for Linux holds far fewer libraries under the LGPL
        if: runner.os == 'Linux'
        run: |
          python -m pip uninstall --yes pygame
          python -m pip install --constraint build/downloads/pinned.txt pygame-ce
      - run: python build/check_sources.py
      - run: python -m pytest -n auto
      - run: python build/spec.py
      - name: Check it, unseen and in a real window
        run: ${{ matrix.display }} python build/check_download.py "dist/window-${{ matrix.runner }}.png"
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.runner }}
          path: dist/Thousand-*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: window-${{ matrix.runner }}
          path: dist/window-*.png
          if-no-files-found: error

  installer:
    name: Make the Windows installer
    needs: download
    runs-on: ubuntu-latest
    container: python:3.13-bookworm # any warning fails the installer, and this is the NSIS that it was tried with
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: download-windows-latest
          path: dist
      - run: apt-get update && apt-get install --yes nsis
      - run: python3 build/installer.py
      - uses: actions/upload-artifact@v6
        with:
          name: download-windows-installer
          path: dist/Thousand-*.exe
          if-no-files-found: error

  installed:
    name: Install, play and uninstall on Windows
    needs: installer
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/download-artifact@v7
        with:
          pattern: download-windows-*
          merge-multiple: true
          path: dist
      - run: python build/check_installer.py

  sources:
    name: Gather the libraries' sources
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install ".[package]"
      - run: python build/gather_sources.py
      - uses: actions/upload-artifact@v6
        with:
          name: download-sources
          path: dist/Thousand-*-sources.tar
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, download, installed, sources]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Attach the downloads and the sources, which must bear the tag's version
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "Thousand-${GITHUB_REF_NAME#v}"-*
