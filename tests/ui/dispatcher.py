"""A real speech-dispatcher of the tests' own, whose one voice writes to a file."""

import subprocess
import time

VOICE = """
GenericExecuteSynth "printf '%s\\\\n' \\'$DATA\\' >> {folder}/said; sleep 0.6"
GenericDelimiters "¬"
GenericMaxChunkLength 5000
GenericDefaultCharset "utf-8"
GenericLanguage "en" "en" "utf-8"
AddVoice "en" "MALE1" "scribe"
DefaultVoice "scribe"
"""
SERVER = """
AudioOutputMethod "libao"
AddModule "scribe" "sd_generic" "{folder}/scribe.conf"
DefaultModule scribe
"""


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Dispatcher:
    def __init__(self, folder):
        self.folder = folder
        self.process = None
        (folder / "scribe.conf").write_text(VOICE.format(folder=folder), encoding="utf-8")
        (folder / "speechd.conf").write_text(SERVER.format(folder=folder), encoding="utf-8")
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "said").touch()
        # With these a client finds this server or none: no desktop's bus, and none started for it.
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/socket",
            "SPEECHD_CMD": "/bin/false",
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",
            "XDG_RUNTIME_DIR": str(folder),
        }

    def start(self):
        folder, socket = self.folder, self.folder / "socket"
        socket.unlink(missing_ok=True)
        places = ["-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder]
        self.process = subprocess.Popen(
            ["speech-dispatcher", "--run-single", "--timeout=0", "-c", "unix_socket", *places],
            env={"HOME": str(folder), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", **self.environment},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        eventually(socket.exists)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def said(self):
        return (self.folder / "said").read_text(encoding="utf-8").splitlines()
