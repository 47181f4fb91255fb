"""Whether a screen reader is running, found out without loading the library that speaks."""

import ctypes
import io
import os
import sys
from contextlib import suppress
from ctypes import c_bool, c_char_p, c_void_p
from typing import Literal

Reader = Literal["running", "perhaps", "none"]

_GET_SCREEN_READER = 0x46  # SPI_GETSCREENREADER

if sys.platform == "win32":
    import winreg
    from pathlib import Path

    def screen_reader() -> Reader:
        narrator = r"Software\Microsoft\Narrator\NoRoam"  # which does not raise the flag
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, narrator) as key:
            if winreg.QueryValueEx(key, "RunningState")[0]:
                return "running"
        flag = ctypes.c_int()  # other programs raise it too, and leave it up
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        pc_talker = Path(os.environ["SYSTEMROOT"], "System32", "PCTKUSR.dll")
        return "perhaps" if flag.value or pc_talker.exists() else "none"

elif sys.platform == "darwin":

    def screen_reader() -> Reader:
        objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        named = ctypes.CFUNCTYPE(c_void_p, c_char_p)
        of_class, selector = named(("objc_getClass", objc)), named(("sel_registerName", objc))
        get, ask = (
            ctypes.CFUNCTYPE(answer, c_void_p, c_void_p)(("objc_msgSend", objc))
            for answer in (c_void_p, c_bool)
        )
        workspace = get(of_class(b"NSWorkspace"), selector(b"sharedWorkspace"))
        return "running" if ask(workspace, selector(b"isVoiceOverEnabled")) else "none"

else:

    def screen_reader() -> Reader:
        with suppress(OSError), os.scandir("/proc") as entries:
            if any(entry.name.isdigit() and _is_own_orca(entry) for entry in entries):
                return "running"
        return "none"

    def _is_own_orca(process: os.DirEntry[str]) -> bool:
        """Without pathlib, which would take most of a frame over a desktop's processes."""
        try:
            if process.stat().st_uid != os.getuid():
                return False
            with io.FileIO(f"{process.path}/comm") as name:
                return name.read(16) == b"orca\n"
        except OSError:  # the process has ended
            return False
