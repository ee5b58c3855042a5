; What the installer and the window's launcher share. bundle/windows.py defines the names in capitals.

; NSIS's own release makes only 32-bit programs. Debian's also makes 64-bit ones, which any Wine runs.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif

OutFile "${PROGRAM}"
RequestExecutionLevel user
ManifestDPIAware true

!macro Describe DESCRIPTION
    VIProductVersion "${VERSION}.0"
    VIAddVersionKey /LANG=1033 ProductName "${TITLE}"
    VIAddVersionKey /LANG=1033 FileDescription "${DESCRIPTION}"
    VIAddVersionKey /LANG=1033 FileVersion "${VERSION}"
    VIAddVersionKey /LANG=1033 LegalCopyright "See the folder licenses"
!macroend
