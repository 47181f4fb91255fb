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
        narrator = r"Software\Microsoft\Narrator\NoRoam"  # Narrator does not set the system's flag
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, narrator) as key:
            if winreg.QueryValueEx(key, "RunningState")[0]:
                return "running"
        flag = ctypes.c_int()  # other programs set this flag too, and may leave it set
        ctypes.windll.user32.SystemParametersInfoW(_GET_SCREEN_READER, 0, ctypes.byref(flag), 0)
        pc_talker = Path(os.environ["SYSTEMROOT"], "System32", "PCTKUSR.dll")
        return "perhaps" if flag.value or pc_talker.exists() else "none"

elif sys.platform == "darwin":

    def screen_reader() -> Reader:
        """Asks `NSWorkspace.sharedWorkspace.isVoiceOverEnabled`, through the Objective-C runtime."""
        objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
        get_class = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("objc_getClass", objc))
        selector = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", objc))
        send_for_object = ctypes.CFUNCTYPE(c_void_p, c_void_p, c_void_p)(("objc_msgSend", objc))
        send_for_bool = ctypes.CFUNCTYPE(c_bool, c_void_p, c_void_p)(("objc_msgSend", objc))
        workspace = send_for_object(get_class(b"NSWorkspace"), selector(b"sharedWorkspace"))
        return "running" if send_for_bool(workspace, selector(b"isVoiceOverEnabled")) else "none"

else:

    def screen_reader() -> Reader:
        with suppress(OSError), os.scandir("/proc") as entries:
            if any(entry.name.isdigit() and _is_own_orca(entry) for entry in entries):
                return "running"
        return "none"

    def _is_own_orca(process: os.DirEntry[str]) -> bool:
        """Whether a process is this user's Orca. With pathlib, a scan would take most of a frame."""
        try:
            if process.stat().st_uid != os.getuid():
                return False
            with io.FileIO(f"{process.path}/comm") as name:
                return name.read(16) == b"orca\n"
        except OSError:  # the process has ended
            return False
