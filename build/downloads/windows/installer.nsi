; The Windows installer. build/installer.py defines NAME, VERSION, COPYRIGHT, ICON, SOURCE and OUTPUT.
; It installs for one user, and never touches the player's own folder, $LOCALAPPDATA\Thousand.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}" ; in Settings, Installed apps

Name "${NAME}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language is that of Windows, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE Russian

LangString Welcome ${LANG_ENGLISH} "This installs the card game Thousand for you alone, and puts it in the Start menu. Any games and settings that you already have are kept."
LangString Welcome ${LANG_JAPANESE} "カードゲーム Thousand を現在のユーザー用にインストールし、スタートメニューに追加します。これまでのゲームと設定はそのまま残ります。"
LangString Welcome ${LANG_POLISH} "Gra w tysiąca zostanie zainstalowana tylko na Twoim koncie i dodana do menu Start. Dotychczasowe gry i ustawienia zostaną zachowane."
LangString Welcome ${LANG_RUSSIAN} "Игра «Тысяча» будет установлена только для вашей учётной записи и появится в меню «Пуск». Ваши партии и настройки сохранятся."
LangString Farewell ${LANG_ENGLISH} "This removes Thousand. Your games and settings are kept, in case you come back."
LangString Farewell ${LANG_JAPANESE} "Thousand を削除します。また遊ぶときのために、ゲームと設定は残しておきます。"
LangString Farewell ${LANG_POLISH} "Program Thousand zostanie usunięty. Twoje gry i ustawienia zostaną zachowane."
LangString Farewell ${LANG_RUSSIAN} "Программа Thousand будет удалена. Ваши партии и настройки сохранятся."
LangString StillOpen ${LANG_ENGLISH} "Thousand is open. Close it, and then try again."
LangString StillOpen ${LANG_JAPANESE} "Thousand が起動しています。終了してから、もう一度お試しください。"
LangString StillOpen ${LANG_POLISH} "Program Thousand jest uruchomiony. Zamknij go i spróbuj ponownie."
LangString StillOpen ${LANG_RUSSIAN} "Программа Thousand запущена. Закройте её и повторите попытку."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

; Only what is ours, by name: /D= can put the program in a folder that holds other things.
!macro RemoveProgram
    ${Do}
        ClearErrors
        Delete "${PROGRAM}" ; which Windows refuses while it runs
        ${IfNot} ${Errors}
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
    ${If} ${FileExists} "$INSTDIR\_internal\thousand\*.*"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\Licences"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram ; or a library of an older version could be loaded beside the new ones
    SetOutPath "$INSTDIR"
    File /r "${SOURCE}/*"
    WriteUninstaller "${UNINSTALLER}"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" DisplayName "${NAME}"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
