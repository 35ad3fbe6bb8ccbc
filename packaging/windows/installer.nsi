; The Windows installer. installer.py defines VERSION, KIB, ICON, SIDE and OUTPUT, and writes
; CONTENTS, which holds the macros EachGame, InstallFiles, RemoveFiles, Languages and
; RemoveShortcuts. Each $(Word) is in words.py. NSIS picks the language of the system.

; Wine may have no 32-bit half. NSIS for Windows comes with no 64-bit one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh
!include "${CONTENTS}"

!define TITLE "Qubic and Fox and Geese"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\qubic-foxgeese"
!define CLASSES "Software\Classes"
!define REFUSED 2 ; The exit status when nothing was changed.

Name "$(Title)"
OutFile "${OUTPUT}"
BrandingText "$(Version)"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey FileDescription "${TITLE} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The ${TITLE} developers"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE}"
!define MUI_PAGE_HEADER_TEXT "$(Title)"
!define MUI_PAGE_HEADER_SUBTEXT "$(Subtitle)"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(WillInstall)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(InStartMenu)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\qubic.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WillRemove)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro Languages

Var Installed ; The folder of the version that is there now.
Var IsRunning

; A program's file cannot be opened for writing while it runs.
!macro NoteIfRunning PROGRAM
  ${If} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${If} ${Errors}
      StrCpy $IsRunning yes
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

!macro NoteIfGameRuns KEY NAME ID
  !insertmacro NoteIfRunning "$Installed\${KEY}.exe"
  !insertmacro NoteIfRunning "$Installed\${KEY}-cli.exe"
!macroend

; The player closes the games. A silent run gives up instead.
!macro WaitUntilClosed
  ${Do}
    StrCpy $IsRunning no
    !insertmacro EachGame NoteIfGameRuns
    ${If} $IsRunning == no
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${REFUSED}
      Quit
    ${EndIf}
  ${Loop}
!macroend

; The taskbar joins a window to a pinned shortcut only if the two have the same id.
!macro SetAppId STORE ID
  System::Call 'SHLWAPI::SHStrDupW(w "${ID}", *p .r4)'
  System::Call '*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID})p.r2'
  System::Call '*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},,p r4)p.r3'
  ${IPropertyStore::SetValue} ${STORE} '(r2, r3)'
  ${IPropertyStore::Commit} ${STORE} ""
  System::Call 'OLE32::CoTaskMemFree(p r4)'
  System::Free $2
  System::Free $3
!macroend

!macro AddShortcut KEY NAME ID
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\${KEY}.exe"
  !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
  ${If} $0 P<> 0
    ${IPersistFile::Load} $0 '("$SMPROGRAMS\${NAME}.lnk", 2)' ; 2: to read and write.
    ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
    ${If} $1 P<> 0
      !insertmacro SetAppId $1 "${ID}"
      ${IUnknown::Release} $1 ""
      ${IPersistFile::Save} $0 '("$SMPROGRAMS\${NAME}.lnk", 1)'
    ${EndIf}
    ${IUnknown::Release} $0 ""
  ${EndIf}
!macroend

!macro AddFileType KEY NAME ID
  WriteRegStr HKCU "${CLASSES}\.${KEY}" "" "${ID}"
  WriteRegStr HKCU "${CLASSES}\${ID}" "" "$(${KEY}File)"
  WriteRegStr HKCU "${CLASSES}\${ID}" AppUserModelID "${ID}"
  WriteRegStr HKCU "${CLASSES}\${ID}\DefaultIcon" "" "$INSTDIR\${KEY}.exe,0"
  WriteRegStr HKCU "${CLASSES}\${ID}\shell\open\command" "" '"$INSTDIR\${KEY}.exe" "%1"'
!macroend

!macro RemoveFileType KEY NAME ID
  DeleteRegKey HKCU "${CLASSES}\${ID}"
  ReadRegStr $0 HKCU "${CLASSES}\.${KEY}" ""
  ${If} $0 == "${ID}" ; Or else another program has taken the type over.
    DeleteRegValue HKCU "${CLASSES}\.${KEY}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${KEY}"
  ${EndIf}
!macroend

; NSIS would give Simplified Chinese to Taiwan, Hong Kong and Macao. The games give them English.
!macro MindTraditionalChinese
  System::Call 'KERNEL32::GetUserDefaultUILanguage() i .r0'
  IntOp $0 $0 & 0xFFFF
  ${If} $0 = 1028
  ${OrIf} $0 = 3076
  ${OrIf} $0 = 5124
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${EndIf}
!macroend

Function un.onInit
  !insertmacro MindTraditionalChinese
FunctionEnd

Function .onInit
  !insertmacro MindTraditionalChinese
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    SetErrorLevel ${REFUSED}
    Quit
  ${EndIf}
FunctionEnd

; Only its own uninstaller knows which files an earlier version brought.
Function RemoveEarlierVersion
  ReadRegStr $Installed HKCU "${ENTRY}" InstallLocation
  ${If} $Installed == ""
    StrCpy $Installed $INSTDIR
    !insertmacro WaitUntilClosed
    Return
  ${EndIf}
  !insertmacro WaitUntilClosed
  ${If} ${FileExists} "$Installed\uninstall.exe"
    DetailPrint "$(RemovingEarlier)"
    ExecWait '"$Installed\uninstall.exe" /S _?=$Installed' $0
    ${If} $0 != 0
      Abort "$(EarlierStays)"
    ${EndIf}
    Delete "$Installed\uninstall.exe"
    RMDir $Installed
  ${EndIf}
FunctionEnd

Section
  Call RemoveEarlierVersion
  SetOutPath $INSTDIR

  ; These come first, so that an install that is cut short can be removed.
  WriteUninstaller "$INSTDIR\uninstall.exe"
  WriteRegStr HKCU "${ENTRY}" DisplayName "$(Title)"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\qubic.exe,0"
  WriteRegStr HKCU "${ENTRY}" Publisher "$(Publisher)"
  WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KIB}
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1

  !insertmacro InstallFiles
  !insertmacro EachGame AddShortcut
  !insertmacro EachGame AddFileType
  ${NotifyShell_AssocChanged}
SectionEnd

Section Uninstall
  StrCpy $Installed $INSTDIR
  !insertmacro WaitUntilClosed
  !insertmacro RemoveShortcuts
  !insertmacro EachGame RemoveFileType
  ${NotifyShell_AssocChanged}
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
