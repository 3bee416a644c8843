; Installs Vedette for one user, with no administrator. The campaigns are in another folder, which
; nothing here touches. The build defines VERSION, FILES and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Vedette
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Vedette"
BrandingText "Vedette ${VERSION}"

!include LogicLib.nsh
!include MUI2.nsh
!include WinMessages.nsh

!define LAUNCHER "$INSTDIR\start-vedette.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Vedette"

!define MUI_ICON vedette.ico
!define MUI_UNICON vedette.ico
!define MUI_WELCOMEPAGE_TEXT "This installs Vedette ${VERSION} for you alone.$\n$\nIf you have an \
  earlier Vedette, it is stopped and replaced. Your campaigns stay as they are."
!define MUI_FINISHPAGE_TEXT "Vedette is in the Start menu, and opens in your browser.$\n$\nIf \
  Windows's firewall asks about it, allow both private and public networks, so that the players' \
  phones can get in."
!define MUI_FINISHPAGE_RUN "${LAUNCHER}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Vedette's programs. Your campaigns are kept, and \
  will be there if you install it again."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows deletes no program while it runs, so this waits for Vedette to stop.
!macro DeleteProgram name
  ${For} $0 1 100
    Delete "$INSTDIR\${name}.exe"
    ${IfNot} ${FileExists} "$INSTDIR\${name}.exe"
      ${Break}
    ${EndIf}
    Sleep 200
  ${Next}
  ${If} ${FileExists} "$INSTDIR\${name}.exe"
    MessageBox MB_ICONSTOP "${name}.exe is still running. Stop it, and try again." /SD IDOK
    Abort
  ${EndIf}
!macroend

; Only Vedette's own files are named, in case a host has kept anything else in the folder.
!macro RemoveFiles
  FindWindow $0 VedetteLauncher
  ${If} $0 <> 0
    SendMessage $0 ${WM_CLOSE} 0 0
  ${EndIf}
  !insertmacro DeleteProgram vedette-server
  !insertmacro DeleteProgram vedette-web
  !insertmacro DeleteProgram vedette
  !insertmacro DeleteProgram vedette-umpire
  !insertmacro DeleteProgram start-vedette
  RMDir /r "$INSTDIR\manual"
!macroend

Section
  !insertmacro RemoveFiles
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Vedette.lnk" "${LAUNCHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Vedette
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${LAUNCHER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Vedette.lnk"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" Vedette
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
