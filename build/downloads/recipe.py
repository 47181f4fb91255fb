"""What PyInstaller is told on each system. A system is named as in `sys.platform`."""

import runpy
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"

NAME = "Thousand"
BUNDLE_IDENTIFIER = "app.thousand.Thousand"
OLDEST_MACOS = (11, 0)

# Reached only through optional imports in the libraries. Leaving out ssl and _hashlib leaves out OpenSSL.
UNUSED_MODULES = [
    "_hashlib", "_ssl", "cffi", "charset_normalizer", "curses", "numpy.f2py", "numpy.testing", "PIL",
    "pkg_resources", "psutil", "pydoc", "readline", "setuptools", "sqlite3", "ssl", "tkinter", "unittest",
    "yaml",
]  # fmt: skip
# Every Linux desktop has its own C++ runtime, X11 and GLib; older copies would break its graphics driver.
# Windows has had its C runtime built in since version 10.
SYSTEM_LIBRARIES = (
    "libstdc++.so", "libgcc_s.so", "libX11.so", "libXau.so", "libXdmcp.so", "libxcb.so", "libbsd.so",
    "libmd.so", "libglib-2.0.so", "libgthread-2.0.so", "libpcre.so", "libpcre2-8.so",
    "api-ms-win-", "ucrtbase.dll",
)  # fmt: skip
UNUSED_FILE = "freesansbold.ttf"  # pygame's default font, which is under the GPL
_PRISM_NATIVE = "prism/_native"


def version() -> str:
    return str(runpy.run_path(str(ROOT / "thousand" / "__init__.py"))["__version__"])


def copyright_line() -> str:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return next(line for line in licence.splitlines() if line.startswith("Copyright"))


def program(system: str) -> Path:
    """The executable's place within a download."""
    return Path(
        {
            "win32": f"{NAME}/{NAME}.exe",
            "darwin": f"{NAME}.app/Contents/MacOS/{NAME}",
            "linux": f"{NAME}/thousand",
        }[system]
    )


def speech_libraries() -> list[tuple[str, str]]:
    """Prism finds its compiled parts by a path that it adds as it is imported, which PyInstaller misses."""
    native = (file for file in metadata.files("prismatoid") or [] if file.parent.as_posix() == _PRISM_NATIVE)
    return [(str(file.locate()), _PRISM_NATIVE) for file in native if file.suffix != ".lib"]


def windows_version_resource() -> str:
    """What Explorer shows under Properties, in the notation of PyInstaller's version files."""
    numbers = (*map(int, version().split(".")), 0)
    details = {
        "FileDescription": NAME,
        "FileVersion": version(),
        "LegalCopyright": copyright_line(),
        "OriginalFilename": program("win32").name,
        "ProductName": NAME,
        "ProductVersion": version(),
    }
    strings = ", ".join(f"StringStruct{detail!r}" for detail in details.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])"  # US English, Unicode
    )


def write_spec(system: str, work: Path, licences: Path) -> Path:
    """Writes the spec file into `work`, with whatever else it names there, and returns its path."""
    data = [(str(ROOT / "assets"), "thousand/assets")]
    # One folder and no UPX: one-file and compressed programs start slowly and alarm virus scanners.
    executable: dict[str, object] = {"name": program(system).stem, "console": False, "upx": False}
    bundle = None
    if system == "win32":
        resource = work / "version.txt"
        resource.write_text(windows_version_resource(), encoding="utf-8")
        executable["version"] = str(resource)
        executable["icon"] = str(HERE / "icons" / "thousand.ico")
        executable["manifest"] = str(HERE / "windows" / "thousand.manifest")
    elif system == "darwin":
        # People keep the app and throw the disk image away, so the licences go inside it, before signing.
        data.append((str(licences), licences.name))
        executable["codesign_identity"] = None  # signs ad hoc
        bundle = {
            "name": f"{NAME}.app",
            "icon": str(HERE / "icons" / "thousand.icns"),
            "bundle_identifier": BUNDLE_IDENTIFIER,
            "version": version(),
            "info_plist": {
                "CFBundleVersion": version(),
                "LSApplicationCategoryType": "public.app-category.card-games",
                "LSMinimumSystemVersion": ".".join(map(str, OLDEST_MACOS)),
                "NSHighResolutionCapable": True,
                "NSHumanReadableCopyright": copyright_line(),
                "NSPrincipalClass": "NSApplication",
            },
        }
    analysis = {
        "scripts": [str(ROOT / "thousand" / "__main__.py")],
        "pathex": [str(ROOT)],
        "datas": data,
        "binaries": speech_libraries(),
        "hiddenimports": ["_cffi_backend"],
        "module_collection_mode": {"pygame": "pyc"},  # outside the executable, where the LGPL wants them
        "excludes": UNUSED_MODULES,
    }
    lines = [
        f"found = Analysis(**{analysis!r})",
        f"binaries = [entry for entry in found.binaries if not entry[0].startswith({SYSTEM_LIBRARIES!r})]",
        f"datas = [entry for entry in found.datas if not entry[0].endswith({UNUSED_FILE!r})]",
        f"executable = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, **{executable!r})",
        f"folder = COLLECT(executable, binaries, datas, name={NAME!r}, upx=False)",
    ]
    if bundle:
        lines.append(f"BUNDLE(folder, **{bundle!r})")
    spec = work / "thousand.spec"
    spec.write_text("\n".join(lines), encoding="utf-8")
    return spec
