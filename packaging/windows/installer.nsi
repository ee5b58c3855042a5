; The installer. It writes only to its folder, the Start menu and the user's own registry, and never to the data folder.

!include program.nsh
SetCompressor /SOLID lzma
SetCompressorDictSize 32
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include Win\COM.nsh
!include Win\Propkey.nsh

; The window gives Windows the same identity, so that pinning it to the taskbar pins the shortcut.
!define ID "ArabicWorkbench"
!define WINDOW "$INSTDIR\${TITLE}.exe"
!define UNINSTALLER "$INSTDIR\uninstall-workbench.exe"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${ID}"
!define DOCUMENT_KEY "Software\Classes\${ID}.Document"

!insertmacro Describe "${TITLE} Setup"
Name "$(Title)"
BrandingText "${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${TITLE}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
AllowSkipFiles off

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_INFO "Language  /  اللغة"
!define MUI_LANGDLL_WINDOWTITLE "${TITLE}"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${UNINSTALL_KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_RESERVEFILE_LANGDLL
!include wording.nsh

!macro Refuse MESSAGE
    MessageBox MB_ICONSTOP "${MESSAGE}" /SD IDOK
    SetErrorLevel 2
    Quit
!macroend

; Windows refuses to open for writing a program that is running.
!macro WaitFor PYTHON
    ${DoWhile} ${FileExists} "${PYTHON}"
        ClearErrors
        FileOpen $0 "${PYTHON}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${ElseIfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilClosed
    !insertmacro WaitFor "$INSTDIR\python\python.exe"
    !insertmacro WaitFor "$INSTDIR\python\pythonw.exe"
!macroend

; Only what the installer put there. The user may have chosen a folder that holds other things.
!macro RemoveProgram
    RMDir /r "$INSTDIR\python"
    RMDir /r "$INSTDIR\licenses"
    Delete "$INSTDIR\workbench.exe"
    Delete "${WINDOW}"
!macroend

!macro ChangePath ACTION
    InitPluginsDir
    File "/oname=$PLUGINSDIR\user_path.py" user_path.py
    ExecWait '"$INSTDIR\python\pythonw.exe" -I -S "$PLUGINSDIR\user_path.py" ${ACTION} "$INSTDIR"'
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 STR:Environment /TIMEOUT=1000
!macroend

; "Open with" offers the workbench, and each kind of file keeps the program that it has.
!macro Offer SUFFIX
    WriteRegStr HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${ID}.Document" ""
!macroend

!macro Withdraw SUFFIX
    DeleteRegValue HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "${ID}.Document"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "Software\Classes\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "Software\Classes\${SUFFIX}"
!macroend

!macro ForEachSuffix MACRO
    !define EACH_SUFFIX ${MACRO}
    !include "${SUFFIXES}"
    !undef EACH_SUFFIX
    System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend
!define /ifndef SHCNE_ASSOCCHANGED 0x08000000

Function IdentifyShortcut
    !insertmacro ComHlpr_CreateInProcInstance ${CLSID_ShellLink} ${IID_IPersistFile} r0 ""
    ${If} $0 P<> 0
        ${IPersistFile::Load} $0 '("${SHORTCUT}", ${STGM_READWRITE})'
        ${IUnknown::QueryInterface} $0 '("${IID_IPropertyStore}", .r1)'
        ${If} $1 P<> 0
            System::Call "*${SYSSTRUCT_PROPERTYKEY}(${PKEY_AppUserModel_ID}) p.r2"
            System::Call '*(&w64 "${ID}") p.r3'
            System::Call "*${SYSSTRUCT_PROPVARIANT}(${VT_LPWSTR},, p r3) p.r4"
            ${IPropertyStore::SetValue} $1 "($2, $4)"
            ${IPropertyStore::Commit} $1 ""
            ${IUnknown::Release} $1 ""
            ${IPersistFile::Save} $0 '("${SHORTCUT}", 1)'
        ${EndIf}
        ${IUnknown::Release} $0 ""
    ${EndIf}
FunctionEnd

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        !insertmacro Refuse "$(TooOld)"
    ${EndIf}
    ${If} ${FileExists} "${UNINSTALLER}"
        !insertmacro WaitUntilClosed
        !insertmacro RemoveProgram
    ${ElseIf} ${FileExists} "$INSTDIR\python\*"
    ${OrIf} ${FileExists} "$INSTDIR\licenses\*"
        !insertmacro Refuse "$(FolderTaken)"
    ${EndIf}

    ClearErrors
    SetOutPath "$INSTDIR"
    ; First, so that an installation that was cut off is known as ours.
    WriteUninstaller "${UNINSTALLER}"
    ${If} ${Errors}
        !insertmacro Refuse "$(NotWritable)"
    ${EndIf}
    File /r "${FOLDER}\*"

    ; A shortcut starts in the last such folder, which its program then keeps from being deleted.
    SetOutPath "$PROFILE"
    CreateShortcut "${SHORTCUT}" "${WINDOW}"
    Call IdentifyShortcut
    !insertmacro ChangePath add

    WriteRegStr HKCU "${DOCUMENT_KEY}\DefaultIcon" "" '"${WINDOW}",0'
    WriteRegStr HKCU "${DOCUMENT_KEY}\shell\open" FriendlyAppName "$(Title)"
    WriteRegStr HKCU "${DOCUMENT_KEY}\shell\open\command" "" '"${WINDOW}" "%1"'
    !insertmacro ForEachSuffix Offer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${TITLE}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
    ; The uninstaller takes the folder that it lies in for ours, so a stray copy must remove nothing.
    ${IfNot} ${FileExists} "${WINDOW}"
        !insertmacro Refuse "$(NotInstalled)"
    ${EndIf}
    !insertmacro WaitUntilClosed
    !insertmacro ChangePath remove
    !insertmacro RemoveProgram
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"

    ; A later installation in another folder has taken these over.
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "${SHORTCUT}"
        DeleteRegKey HKCU "${DOCUMENT_KEY}"
        !insertmacro ForEachSuffix Withdraw
        DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${EndIf}
SectionEnd
