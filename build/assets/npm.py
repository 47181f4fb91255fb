"""Runs a few lines of JavaScript beside npm packages, for the art that is published only that way."""

import json
import shutil
import subprocess
import tempfile
from typing import Any


def run(script: str, packages: list[str], given: object = None) -> Any:
    """What the script, an ES module that finds `given` in a constant of that name, prints as JSON."""
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        raise SystemExit(f"This art comes from {packages[0]}: install Node.js and npm.")
    with tempfile.TemporaryDirectory() as folder:
        options = ["--silent", "--ignore-scripts", "--legacy-peer-deps", "--prefix", folder]
        subprocess.run([npm, "install", *options, *packages], check=True)
        source = f"const given = {json.dumps(given)};\n{script}".encode()
        command = [node, "--input-type=module"]
        done = subprocess.run(command, input=source, cwd=folder, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)
