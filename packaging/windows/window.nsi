; The program that opens the window: it has the workbench's name and icon, and no console.

!include program.nsh
!include FileFunc.nsh
!insertmacro Describe "${TITLE}"
Name "${TITLE}"
Icon "${ICON}"
SilentInstall silent

Section
    ${GetParameters} $0
    ; -I keeps out the user's own Python settings and libraries. Exec would pass on streams that Python cannot use.
    ExecShell open "$EXEDIR\python\pythonw.exe" '-I -c "from workbench.cli.main import window; window()" $0'
    IfErrors 0 +2
    MessageBox MB_ICONSTOP "The folder python is missing beside this program. Extract the whole archive, or install again."
SectionEnd
