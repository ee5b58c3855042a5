; The installer's own messages. NSIS has the rest in both languages.

!macro Wording NAME ENGLISH ARABIC
    LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
    LangString ${NAME} ${LANG_ARABIC} "${ARABIC}"
!macroend

!insertmacro Wording Title "${TITLE}" "ورشة العربية"
!insertmacro Wording Welcome \
    "This installs the workbench for you alone. It needs no administrator and no connection.$\n$\nIf you have an earlier version, your jobs, memories and termbases are kept." \
    "تُثبَّت الورشة لحسابك وحده، دون حاجة إلى صلاحيات المسؤول أو إلى اتصال بالإنترنت.$\n$\nإن كان لديك إصدار سابق فستبقى مشاريعك وذاكرات الترجمة وقواعد المصطلحات كما هي."
!insertmacro Wording DataStays \
    "The workbench will be removed from this folder. Your jobs, memories and termbases are kept." \
    "ستُزال الورشة من هذا المجلد، وتبقى مشاريعك وذاكرات الترجمة وقواعد المصطلحات كما هي."
!insertmacro Wording Running \
    "The workbench is running. Close it, and try again." \
    "الورشة قيد التشغيل. أغلقها ثم أعد المحاولة."
!insertmacro Wording TooOld \
    "The workbench needs Windows 10 or 11, in 64 bits." \
    "تحتاج الورشة إلى ويندوز 10 أو 11 بإصدار 64 بت."
!insertmacro Wording FolderTaken \
    "$INSTDIR holds another program's files. Start again, and choose an empty folder." \
    "في المجلد المختار ملفات برنامج آخر. ابدأ من جديد واختر مجلدًا فارغًا."
!insertmacro Wording NotWritable \
    "You may not write to $INSTDIR. Start again, and choose a folder of your own." \
    "لا تملك إذن الكتابة في المجلد المختار. ابدأ من جديد واختر أحد مجلداتك."
!insertmacro Wording NotInstalled \
    "The workbench is not installed in $INSTDIR." \
    "الورشة غير مثبَّتة في هذا المجلد."
