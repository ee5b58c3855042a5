<?xml version='1.0' encoding='utf-8'?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
  <!-- Model-translated, and not reviewed by a native speaker. -->
  <context>
    <name>workbench</name>
    <message>
      <source>% of rate</source>
      <translation>% من السعر</translation>
    </message>
    <message>
      <source>% of words</source>
      <translation>النسبة من الكلمات</translation>
    </message>
    <message>
      <source>&amp;Arabic</source>
      <translation>ال&amp;عربية</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;تحرير</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;ملف</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>م&amp;ساعدة</translation>
    </message>
    <message>
      <source>&amp;Keep as it is</source>
      <translation>إبقاؤه &amp;كما هو</translation>
    </message>
    <message>
      <source>&amp;Memory</source>
      <translation>ال&amp;ذاكرة</translation>
    </message>
    <message>
      <source>&amp;Remove</source>
      <translation>إ&amp;زالة</translation>
    </message>
    <message>
      <source>&amp;Segment</source>
      <translation>الم&amp;قطع</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>أ&amp;دوات</translation>
    </message>
    <message>
      <source>&amp;Translate</source>
      <translation>&amp;ترجمة</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>ع&amp;رض</translation>
    </message>
    <message>
      <source>--band takes one of {names}, then = and a percentage.</source>
      <translation>يأخذ الخيار --band واحدًا من {names}، ثم = ونسبة مئوية.</translation>
    </message>
    <message>
      <source>--machine-output needs the source in a file, not on standard input.</source>
      <translation>يتطلب الخيار --machine-output أن يكون المصدر في ملف، لا في الدخل القياسي.</translation>
    </message>
    <message>
      <source>--translation needs the source in a file, not on standard input.</source>
      <translation>يحتاج ‎--translation إلى أن يكون المصدر في ملف، لا في الدخل القياسي.</translation>
    </message>
    <message>
      <source>1 to 5 grade. Backspace goes back. E marks the selected words as an error, and Delete unmarks.</source>
      <translation>الدرجة من 1 إلى 5. للرجوع Backspace، ولتعليم الكلمات المحددة خطأً E، ولإزالة العلامة Delete.</translation>
    </message>
    <message>
      <source>A brace or a keyword of this plural or select is wrong here.</source>
      <translation>هنا خطأ في قوس أو كلمة مفتاحية من صيغة الجمع أو الاختيار.</translation>
    </message>
    <message>
      <source>A comment is private unless it is for the client. Only bilingual files carry it.</source>
      <translation>التعليق خاص ما لم يكن للعميل، ولا تحمله إلا الملفات الثنائية اللغة.</translation>
    </message>
    <message>
      <source>A definition, or when to use it</source>
      <translation>تعريف، أو موضع الاستعمال</translation>
    </message>
    <message>
      <source>A desktop cannot start a program whose path has “=” in it: {path}</source>
      <translation>لا يستطيع سطح المكتب تشغيل برنامج في مساره «=»: {path}</translation>
    </message>
    <message>
      <source>A file…</source>
      <translation>ملف…</translation>
    </message>
    <message>
      <source>A folder…</source>
      <translation>مجلد…</translation>
    </message>
    <message>
      <source>A gloss has at most {limit} characters.</source>
      <translation>لا يزيد المعنى على {limit} حرف.</translation>
    </message>
    <message>
      <source>A guess: the lexicon does not have this word.</source>
      <translation>تخمين: ليست هذه الكلمة في المعجم.</translation>
    </message>
    <message>
      <source>A job has its own client: give --job or --memory, and not both.</source>
      <translation>لكل مشروع عميله: حدّد ‎--job أو ‎--memory لا كليهما.</translation>
    </message>
    <message>
      <source>A language model is given at most {limit} characters at once.</source>
      <translation>الحد الأقصى للأحرف التي يُعطاها النموذج اللغوي دفعة واحدة {limit}.</translation>
    </message>
    <message>
      <source>A language model's server…</source>
      <translation>خادم نموذج لغوي…</translation>
    </message>
    <message>
      <source>A locked segment cannot be split or merged.</source>
      <translation>لا يمكن تقسيم مقطع مقفل ولا دمجه.</translation>
    </message>
    <message>
      <source>A match that is not fully repaired</source>
      <translation>تطابق لم يكتمل إصلاحه</translation>
    </message>
    <message>
      <source>A memory's name must have from 1 to {limit} characters.</source>
      <translation>يجب أن يكون عدد محارف اسم الذاكرة من 1 إلى {limit}.</translation>
    </message>
    <message>
      <source>A minor error costs 1 point, a major one 5 and a critical one 10.</source>
      <translation>الخطأ الطفيف بنقطة، والكبير بخمس، والجسيم بعشر.</translation>
    </message>
    <message>
      <source>A name cannot be longer than {limit} characters.</source>
      <translation>لا يجوز أن يزيد عدد أحرف الاسم على {limit}.</translation>
    </message>
    <message>
      <source>A name needs at least one letter.</source>
      <translation>لا بد أن يحوي الاسم حرفًا واحدًا على الأقل.</translation>
    </message>
    <message>
      <source>A number or a negation differs from the stored sentence.</source>
      <translation>يختلف عدد أو نفي عما في الجملة المخزنة.</translation>
    </message>
    <message>
      <source>A page down</source>
      <translation>صفحة إلى الأسفل</translation>
    </message>
    <message>
      <source>A page up</source>
      <translation>صفحة إلى الأعلى</translation>
    </message>
    <message>
      <source>A pause of over {seconds} seconds is not counted.</source>
      <translation>لا يُحتسب التوقف إذا زادت ثوانيه على {seconds}.</translation>
    </message>
    <message>
      <source>A percent sign is written %% in this string.</source>
      <translation>تُكتب علامة النسبة المئوية %% في هذه السلسلة.</translation>
    </message>
    <message>
      <source>A placeholder, which the program fills in</source>
      <translation>متغير يملؤه البرنامج</translation>
    </message>
    <message>
      <source>A segment cannot be split inside a placeholder, a pair of tags or a plural.</source>
      <translation>لا يمكن تقسيم المقطع داخل عنصر نائب أو زوج من الوسوم أو صيغة جمع.</translation>
    </message>
    <message>
      <source>A source cannot be emptied. Lock the segment to leave it out of the work.</source>
      <translation>لا يمكن إفراغ المصدر. اقفل المقطع لاستثنائه من العمل.</translation>
    </message>
    <message>
      <source>A space goes after “{mark}”.</source>
      <translation>تلزم مسافة بعد «{mark}».</translation>
    </message>
    <message>
      <source>A space inside {sign} keeps it from working.</source>
      <translation>المسافة داخل {sign} تعطّل عمله.</translation>
    </message>
    <message>
      <source>A spelling holds in this job's untouched drafts, and in the client's other jobs.</source>
      <translation>يسري الإملاء على مسودات هذا المشروع التي لم تُمسّ، وعلى مشاريع العميل الأخرى.</translation>
    </message>
    <message>
      <source>A term</source>
      <translation>مصطلح</translation>
    </message>
    <message>
      <source>A term cannot be longer than {limit} characters.</source>
      <translation>لا يجوز أن تزيد محارف المصطلح على {limit}.</translation>
    </message>
    <message>
      <source>A term gives this spelling. Change it in the termbase.</source>
      <translation>هذا الإملاء من مصطلح، فغيّره في المسرد.</translation>
    </message>
    <message>
      <source>A term needs both a source and a target.</source>
      <translation>لا بد للمصطلح من مصدر وهدف.</translation>
    </message>
    <message>
      <source>A term needs two different languages.</source>
      <translation>لا بد للمصطلح من لغتين مختلفتين.</translation>
    </message>
    <message>
      <source>A termbase needs a name.</source>
      <translation>لا بد للمسرد من اسم.</translation>
    </message>
    <message>
      <source>A unit needs both a source and a target. Delete it instead.</source>
      <translation>لا بد للوحدة من مصدر وهدف. احذفها إن شئت.</translation>
    </message>
    <message>
      <source>A verb before its subject is singular: “{verb}” is not.</source>
      <translation>يُفرد الفعل إذا تقدم على فاعله، و«{verb}» ليس مفردًا.</translation>
    </message>
    <message>
      <source>A word added in a job belongs to that job's client. One added with no job open serves every job.</source>
      <translation>الكلمة المضافة في مشروع تخص عميل ذلك المشروع. أما المضافة دون فتح مشروع فتخدم كل المشاريع.</translation>
    </message>
    <message>
      <source>A word is too wide for its column</source>
      <translation>كلمة أعرض من عمودها</translation>
    </message>
    <message>
      <source>About</source>
      <translation>عن البرنامج</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>قبول</translation>
    </message>
    <message>
      <source>Accept the language model's change</source>
      <translation>قبول تعديل النموذج اللغوي</translation>
    </message>
    <message>
      <source>Active hours</source>
      <translation>ساعات العمل</translation>
    </message>
    <message>
      <source>Active time</source>
      <translation>وقت العمل</translation>
    </message>
    <message>
      <source>Active time: {time}. Keystrokes: {keystrokes}. Words confirmed: {words}.</source>
      <translation>وقت العمل: {time}. ضغطات المفاتيح: {keystrokes}. الكلمات المؤكدة: {words}.</translation>
    </message>
    <message>
      <source>Adapted to the memory</source>
      <translation>مكيَّفة مع الذاكرة</translation>
    </message>
    <message>
      <source>Adapted to the memory. {keys} brings back the model's draft: {text}</source>
      <translation>مكيَّفة مع الذاكرة. اضغط {keys} لاستعادة مسودة النموذج: {text}</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>إضافة</translation>
    </message>
    <message>
      <source>Add a comment…</source>
      <translation>إضافة تعليق…</translation>
    </message>
    <message>
      <source>Add a dialect word</source>
      <translation>إضافة كلمة عامية</translation>
    </message>
    <message>
      <source>Add a dialect word…</source>
      <translation>إضافة كلمة عامية…</translation>
    </message>
    <message>
      <source>Add a language model's server</source>
      <translation>إضافة خادم نموذج لغوي</translation>
    </message>
    <message>
      <source>Add a model or a lexicon</source>
      <translation>إضافة نموذج أو معجم</translation>
    </message>
    <message>
      <source>Add a scheme of your own…</source>
      <translation>إضافة نظام تقطيع خاص بك…</translation>
    </message>
    <message>
      <source>Add a term</source>
      <translation>إضافة مصطلح</translation>
    </message>
    <message>
      <source>Add a word or reading…</source>
      <translation>إضافة كلمة أو قراءة…</translation>
    </message>
    <message>
      <source>Add files to this job</source>
      <translation>إضافة ملفات إلى هذا المشروع</translation>
    </message>
    <message>
      <source>Add files to this job…</source>
      <translation>إضافة ملفات إلى هذا المشروع…</translation>
    </message>
    <message>
      <source>Add from</source>
      <translation>إضافة من</translation>
    </message>
    <message>
      <source>Add the Gregorian date after each</source>
      <translation>إضافة التاريخ الميلادي بعد كل منها</translation>
    </message>
    <message>
      <source>Add the selected to</source>
      <translation>إضافة المحدد إلى</translation>
    </message>
    <message>
      <source>Add the selection as a term</source>
      <translation>إضافة المحدد إلى المصطلحات</translation>
    </message>
    <message>
      <source>Add the word to my word list</source>
      <translation>إضافة الكلمة إلى قائمة كلماتي</translation>
    </message>
    <message>
      <source>Add to the desktop's applications</source>
      <translation>إضافة إلى تطبيقات سطح المكتب</translation>
    </message>
    <message>
      <source>Add to the memory</source>
      <translation>إضافة إلى الذاكرة</translation>
    </message>
    <message>
      <source>Add {name}</source>
      <translation>إضافة {name}</translation>
    </message>
    <message>
      <source>Added {name}.</source>
      <translation>أضيف {name}.</translation>
    </message>
    <message>
      <source>Adding a model</source>
      <translation>تجري إضافة نموذج</translation>
    </message>
    <message>
      <source>Address</source>
      <translation>العنوان</translation>
    </message>
    <message>
      <source>Address the reader formally, in the plural.</source>
      <translation>خاطب القارئ بأسلوب رسمي وبصيغة الجمع.</translation>
    </message>
    <message>
      <source>Addresses and paths</source>
      <translation>العناوين والمسارات</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>إضافة…</translation>
    </message>
    <message>
      <source>Adequacy</source>
      <translation>الوفاء بالمعنى</translation>
    </message>
    <message>
      <source>After “{particle}” the verb “{verb}” must be jussive.</source>
      <translation>يُجزم الفعل «{verb}» بعد «{particle}».</translation>
    </message>
    <message>
      <source>After “{particle}” the verb “{verb}” must be subjunctive.</source>
      <translation>يُنصب الفعل «{verb}» بعد «{particle}».</translation>
    </message>
    <message>
      <source>After “{verb}” comes “{wanted}”.</source>
      <translation>تأتي «{wanted}» بعد «{verb}».</translation>
    </message>
    <message>
      <source>Against the machine's draft</source>
      <translation>مقارنة بالمسودة الآلية</translation>
    </message>
    <message>
      <source>Against the memory</source>
      <translation>قياسًا بالذاكرة</translation>
    </message>
    <message>
      <source>Against the memory as it is now, so segments that you have confirmed count as matches.</source>
      <translation>قياسًا بالذاكرة كما هي الآن، فالمقاطع التي أكدتها تُحسب تطابقات.</translation>
    </message>
    <message>
      <source>Against {name}</source>
      <translation>مقابل {name}</translation>
    </message>
    <message>
      <source>Agreement</source>
      <translation>المطابقة</translation>
    </message>
    <message>
      <source>Agreement between judges</source>
      <translation>الاتفاق بين المحكّمين</translation>
    </message>
    <message>
      <source>Algeria and Tunisia</source>
      <translation>الجزائر وتونس</translation>
    </message>
    <message>
      <source>Align</source>
      <translation>محاذاة</translation>
    </message>
    <message>
      <source>Align a document with its translation…</source>
      <translation>محاذاة مستند مع ترجمته…</translation>
    </message>
    <message>
      <source>Align an old translation…</source>
      <translation>محاذاة ترجمة قديمة…</translation>
    </message>
    <message>
      <source>Align two folders…</source>
      <translation>محاذاة مجلدين…</translation>
    </message>
    <message>
      <source>Align {first} with {second}</source>
      <translation>محاذاة {first} مع {second}</translation>
    </message>
    <message>
      <source>Aligned with doubt</source>
      <translation>محاذاة مشكوك فيها</translation>
    </message>
    <message>
      <source>Aligning</source>
      <translation>تجري المحاذاة</translation>
    </message>
    <message>
      <source>All commands and their keys…</source>
      <translation>كل الأوامر ومفاتيحها…</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>كل الملفات</translation>
    </message>
    <message>
      <source>All forms</source>
      <translation>كل الصيغ</translation>
    </message>
    <message>
      <source>All forms of the word…</source>
      <translation>كل صيغ الكلمة…</translation>
    </message>
    <message>
      <source>All its forms get this gloss in this client's jobs. Put semicolons between senses.</source>
      <translation>تأخذ كل صيغها هذا المعنى في مشاريع هذا العميل. افصل بين المعاني بفاصلة منقوطة.</translation>
    </message>
    <message>
      <source>All jobs</source>
      <translation>كل المشاريع</translation>
    </message>
    <message>
      <source>All of it</source>
      <translation>كله</translation>
    </message>
    <message>
      <source>All rated</source>
      <translation>اكتمل التحكيم</translation>
    </message>
    <message>
      <source>All segments</source>
      <translation>كل المقاطع</translation>
    </message>
    <message>
      <source>All time</source>
      <translation>كل الأوقات</translation>
    </message>
    <message>
      <source>All units</source>
      <translation>كل الوحدات</translation>
    </message>
    <message>
      <source>All words</source>
      <translation>كل الكلمات</translation>
    </message>
    <message>
      <source>All work</source>
      <translation>كل العمل</translation>
    </message>
    <message>
      <source>Allowed</source>
      <translation>مسموح</translation>
    </message>
    <message>
      <source>Alphabet</source>
      <translation>الأبجدية</translation>
    </message>
    <message>
      <source>American</source>
      <translation>أمريكي</translation>
    </message>
    <message>
      <source>An invisible character</source>
      <translation>محرف خفي</translation>
    </message>
    <message>
      <source>Analyse for a quote…</source>
      <translation>تحليل لعرض سعر…</translation>
    </message>
    <message>
      <source>Analyses</source>
      <translation>التحليلات</translation>
    </message>
    <message>
      <source>Analysing</source>
      <translation>يجري التحليل</translation>
    </message>
    <message>
      <source>Analysis</source>
      <translation>التحليل</translation>
    </message>
    <message>
      <source>Analysis for a quote</source>
      <translation>تحليل لعرض سعر</translation>
    </message>
    <message>
      <source>Another form</source>
      <translation>صيغة أخرى</translation>
    </message>
    <message>
      <source>Another model or lexicon is being added. Wait until that has finished.</source>
      <translation>تجري إضافة نموذج أو معجم آخر. انتظر حتى تنتهي.</translation>
    </message>
    <message>
      <source>Another name</source>
      <translation>اسم آخر</translation>
    </message>
    <message>
      <source>Another spelling…</source>
      <translation>كتابة أخرى…</translation>
    </message>
    <message>
      <source>Any form</source>
      <translation>أي صيغة</translation>
    </message>
    <message>
      <source>Any spelling</source>
      <translation>أي إملاء</translation>
    </message>
    <message>
      <source>Approved</source>
      <translation>معتمد</translation>
    </message>
    <message>
      <source>Approved as they were: {count}</source>
      <translation>اعتُمدت كما هي: {count}</translation>
    </message>
    <message>
      <source>Arabic</source>
      <translation>العربية</translation>
    </message>
    <message>
      <source>Arabic Workbench</source>
      <translation>ورشة العربية</translation>
    </message>
    <message>
      <source>Arabic also needs these plural forms: {forms}.</source>
      <translation>تحتاج العربية أيضًا إلى صيغ الجمع هذه: {forms}.</translation>
    </message>
    <message>
      <source>Arabic font</source>
      <translation>الخط العربي</translation>
    </message>
    <message>
      <source>Arabic into English</source>
      <translation>من العربية إلى الإنجليزية</translation>
    </message>
    <message>
      <source>Arabic marks, with no space before</source>
      <translation>علامات عربية، بلا مسافة قبلها</translation>
    </message>
    <message>
      <source>Arabic plural forms</source>
      <translation>صيغ الجمع العربية</translation>
    </message>
    <message>
      <source>Arabic script</source>
      <translation>بالحروف العربية</translation>
    </message>
    <message>
      <source>Arabic spellings</source>
      <translation>الكتابات العربية</translation>
    </message>
    <message>
      <source>Arabic writes “{wanted}”, not “{found}”.</source>
      <translation>يُكتب في العربية «{wanted}» لا «{found}».</translation>
    </message>
    <message>
      <source>Arabizi and dialect</source>
      <translation>العربيزي والعامية</translation>
    </message>
    <message>
      <source>As in the file</source>
      <translation>كما في الملف</translation>
    </message>
    <message>
      <source>As the Columbia Arabic Treebank draws it, converted by rule.</source>
      <translation>كما يرسمها بنك كولومبيا للأشجار العربية، محوَّلة بالقواعد.</translation>
    </message>
    <message>
      <source>As the model says</source>
      <translation>كما يذكر النموذج</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>كما كُتب</translation>
    </message>
    <message>
      <source>Ask for a change under Tools, Language model.</source>
      <translation>اطلب تعديلًا من: أدوات، النموذج اللغوي.</translation>
    </message>
    <message>
      <source>Asking the model…</source>
      <translation>يجري سؤال النموذج…</translation>
    </message>
    <message>
      <source>Asking the server…</source>
      <translation>يجري سؤال الخادم…</translation>
    </message>
    <message>
      <source>At most {count} terms are listed. Search to find the others.</source>
      <translation>حد المصطلحات المعروضة {count}. ابحث لتجد البقية.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>تلقائي</translation>
    </message>
    <message>
      <source>Available</source>
      <translation>متاح</translation>
    </message>
    <message>
      <source>BLEU / chrF: {scores}</source>
      <translation>درجتا BLEU وchrF: {scores}</translation>
    </message>
    <message>
      <source>BLEU by the share of the data</source>
      <translation>درجة BLEU بحسب حصة البيانات</translation>
    </message>
    <message>
      <source>BLEU on held-out units. Sentences: {count}</source>
      <translation>درجة BLEU في الوحدات المحجوبة. الجمل: {count}</translation>
    </message>
    <message>
      <source>BLEU on the other test. Sentences: {count}</source>
      <translation>درجة BLEU في الاختبار الآخر. الجمل: {count}</translation>
    </message>
    <message>
      <source>Back</source>
      <translation>رجوع</translation>
    </message>
    <message>
      <source>Back to draft</source>
      <translation>إعادة إلى مسودة</translation>
    </message>
    <message>
      <source>Back to the target</source>
      <translation>العودة إلى الهدف</translation>
    </message>
    <message>
      <source>Back to the usual</source>
      <translation>العودة إلى المعتاد</translation>
    </message>
    <message>
      <source>Back up everything</source>
      <translation>نسخ كل شيء احتياطيًا</translation>
    </message>
    <message>
      <source>Back up everything…</source>
      <translation>نسخ كل شيء احتياطيًا…</translation>
    </message>
    <message>
      <source>Back up now</source>
      <translation>نسخ احتياطي الآن</translation>
    </message>
    <message>
      <source>Backing up</source>
      <translation>يجري النسخ الاحتياطي</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
      <source>Backups</source>
      <translation>النسخ الاحتياطية</translation>
    </message>
    <message>
      <source>Backups of the termbases</source>
      <translation>النسخ الاحتياطية من المسارد</translation>
    </message>
    <message>
      <source>Backups of “{name}”</source>
      <translation>النسخ الاحتياطية من «{name}»</translation>
    </message>
    <message>
      <source>Before scoring</source>
      <translation>قبل التقييم</translation>
    </message>
    <message>
      <source>Before the alif</source>
      <translation>قبل الألف</translation>
    </message>
    <message>
      <source>Before you export</source>
      <translation>قبل التصدير</translation>
    </message>
    <message>
      <source>Better models are under Tools, Models and lexicons.</source>
      <translation>تجد نماذج أجود في قائمة الأدوات، تحت النماذج والمعاجم.</translation>
    </message>
    <message>
      <source>Body</source>
      <translation>هيئة</translation>
    </message>
    <message>
      <source>Both, with a slash</source>
      <translation>كلاهما، بشرطة مائلة</translation>
    </message>
    <message>
      <source>Brackets and quotation marks</source>
      <translation>الأقواس وعلامات التنصيص</translation>
    </message>
    <message>
      <source>Brands and codes</source>
      <translation>العلامات التجارية والرموز</translation>
    </message>
    <message>
      <source>British</source>
      <translation>بريطاني</translation>
    </message>
    <message>
      <source>Buckwalter</source>
      <translation>باكوالتر</translation>
    </message>
    <message>
      <source>By itself, “{label}” is translated as “{wanted}”.</source>
      <translation>ترجمة «{label}» حين ترد وحدها هي «{wanted}».</translation>
    </message>
    <message>
      <source>By origin of the draft</source>
      <translation>بحسب منشأ المسودة</translation>
    </message>
    <message>
      <source>By paired bootstrap. A difference is unlikely to be chance when p is under 0.05.</source>
      <translation>بإعادة المعاينة المزدوجة. يُستبعد أن يكون الفرق مصادفة إذا قلّت p عن 0.05.</translation>
    </message>
    <message>
      <source>By sound</source>
      <translation>بحسب النطق</translation>
    </message>
    <message>
      <source>By system it needs three systems. TER counts edits, so it agrees when r is negative.</source>
      <translation>يلزم للحساب بحسب النظام ثلاثة أنظمة. يعدّ TER التعديلات، فيتفق إذا كان المعامل سالبًا.</translation>
    </message>
    <message>
      <source>By the tree that you corrected, “{word}” must agree with “{noun}”.</source>
      <translation>بحسب الشجرة التي صحّحتها، يجب أن تطابق «{word}» كلمة «{noun}».</translation>
    </message>
    <message>
      <source>Bytes: {used} of {allowed}</source>
      <translation>البايتات: {used} من {allowed}</translation>
    </message>
    <message>
      <source>CAMeL's BERT</source>
      <translation>نموذج BERT من CAMeL</translation>
    </message>
    <message>
      <source>CAMeL's MLE</source>
      <translation>نموذج MLE من CAMeL</translation>
    </message>
    <message>
      <source>CAMeL's data in {folder} is incomplete or damaged: {cause}</source>
      <translation>بيانات CAMeL في {folder} ناقصة أو تالفة: {cause}</translation>
    </message>
    <message>
      <source>CATiB</source>
      <translation>CATiB</translation>
    </message>
    <message>
      <source>CATiB's tree is made from the other one. Switch to that to correct it.</source>
      <translation>شجرة CATiB مشتقة من الشجرة الأخرى. انتقل إلى تلك لتصحيحها.</translation>
    </message>
    <message>
      <source>Came back changed</source>
      <translation>عادت معدّلة</translation>
    </message>
    <message>
      <source>Campaign</source>
      <translation>الحملة</translation>
    </message>
    <message>
      <source>Campaigns</source>
      <translation>الحملات</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was added from {name}.</source>
      <translation>أُلغي العمل ولم يُضف شيء من {name}.</translation>
    </message>
    <message>
      <source>Cancelled. Nothing was changed.</source>
      <translation>أُلغي العمل ولم يتغير شيء.</translation>
    </message>
    <message>
      <source>Cannot be read</source>
      <translation>تتعذر قراءتها</translation>
    </message>
    <message>
      <source>Case</source>
      <translation>إعراب الأسماء</translation>
    </message>
    <message>
      <source>Change the gloss…</source>
      <translation>تغيير المعنى…</translation>
    </message>
    <message>
      <source>Change the word's form…</source>
      <translation>تغيير صيغة الكلمة…</translation>
    </message>
    <message>
      <source>Changed from the stored translation.</source>
      <translation>تغيّر عن الترجمة المخزّنة.</translation>
    </message>
    <message>
      <source>Changed on both sides</source>
      <translation>عدّلها الطرفان</translation>
    </message>
    <message>
      <source>Changed on both sides, for you to choose: {count}</source>
      <translation>عدّلها الطرفان، والاختيار لك: {count}</translation>
    </message>
    <message>
      <source>Changes and history</source>
      <translation>التغييرات والسجل</translation>
    </message>
    <message>
      <source>Characters</source>
      <translation>المحارف</translation>
    </message>
    <message>
      <source>Characters a second: {count}. The limit is {limit}.</source>
      <translation>عدد المحارف في الثانية: {count}. الحد {limit}.</translation>
    </message>
    <message>
      <source>Characters a second: {speed}</source>
      <translation>المحارف في الثانية: {speed}</translation>
    </message>
    <message>
      <source>Characters in a line: {count}. The limit is {limit}.</source>
      <translation>عدد المحارف في السطر: {count}. الحد {limit}.</translation>
    </message>
    <message>
      <source>Characters: {count}</source>
      <translation>الأحرف: {count}</translation>
    </message>
    <message>
      <source>Characters: {used} of {allowed}</source>
      <translation>الأحرف: {used} من {allowed}</translation>
    </message>
    <message>
      <source>Chart</source>
      <translation>مخطط بياني</translation>
    </message>
    <message>
      <source>Check how “{words}” was translated.</source>
      <translation>تحقّق من ترجمة «{words}».</translation>
    </message>
    <message>
      <source>Check what “{word}” denies.</source>
      <translation>تحقق مما تنفيه «{word}».</translation>
    </message>
    <message>
      <source>Checking…</source>
      <translation>يجري التدقيق…</translation>
    </message>
    <message>
      <source>Checks</source>
      <translation>التدقيق</translation>
    </message>
    <message>
      <source>Checks for this job</source>
      <translation>تدقيقات هذا المشروع</translation>
    </message>
    <message>
      <source>Checks for this job…</source>
      <translation>تدقيقات هذا المشروع…</translation>
    </message>
    <message>
      <source>Choose a column</source>
      <translation>اختر عمودًا</translation>
    </message>
    <message>
      <source>Choose a reading of the word</source>
      <translation>اختيار قراءة للكلمة</translation>
    </message>
    <message>
      <source>Choose a segment to go to it.</source>
      <translation>اختر مقطعًا للانتقال إليه.</translation>
    </message>
    <message>
      <source>Choose an earlier backup.</source>
      <translation>اختر نسخة احتياطية أقدم.</translation>
    </message>
    <message>
      <source>Choose schemes…</source>
      <translation>اختيار أنظمة التقطيع…</translation>
    </message>
    <message>
      <source>Choose the client</source>
      <translation>اختيار العميل</translation>
    </message>
    <message>
      <source>Choose the engine</source>
      <translation>اختيار المحرك</translation>
    </message>
    <message>
      <source>Choose the folder of originals</source>
      <translation>اختر مجلد الأصول</translation>
    </message>
    <message>
      <source>Choose the folder of their translations</source>
      <translation>اختر مجلد ترجماتها</translation>
    </message>
    <message>
      <source>Choose the job's client first, so that the package's memories serve no other.</source>
      <translation>اختر عميل المشروع أولًا، حتى لا تُستخدم ذاكرات الحزمة لغيره.</translation>
    </message>
    <message>
      <source>Choose the original</source>
      <translation>اختر الأصل</translation>
    </message>
    <message>
      <source>Choose the references, line for line</source>
      <translation>اختر الترجمات المرجعية، سطرًا بسطر</translation>
    </message>
    <message>
      <source>Choose the schemes, the technique and the alphabet</source>
      <translation>اختر أنظمة التقطيع والتقنية والأبجدية</translation>
    </message>
    <message>
      <source>Choose the translation of {name}</source>
      <translation>اختر ترجمة {name}</translation>
    </message>
    <message>
      <source>Choose the translations to score</source>
      <translation>اختر الترجمات المراد تقييمها</translation>
    </message>
    <message>
      <source>Choose {client}</source>
      <translation>اختيار {client}</translation>
    </message>
    <message>
      <source>Clauses muddled</source>
      <translation>اضطراب الجمل</translation>
    </message>
    <message>
      <source>Clear the target</source>
      <translation>مسح الهدف</translation>
    </message>
    <message>
      <source>Click the pin, or press Enter, to pin this reading.</source>
      <translation>انقر الدبوس أو اضغط Enter لتثبيت هذه القراءة.</translation>
    </message>
    <message>
      <source>Click to see the word's other readings.</source>
      <translation>انقر لعرض قراءات الكلمة الأخرى.</translation>
    </message>
    <message>
      <source>Client</source>
      <translation>العميل</translation>
    </message>
    <message>
      <source>Client: whose memory and terms the job uses</source>
      <translation>العميل: يستعمل المشروع ذاكرته ومصطلحاته</translation>
    </message>
    <message>
      <source>Client: {client}</source>
      <translation>العميل: {client}</translation>
    </message>
    <message>
      <source>Clitic</source>
      <translation>لاصقة</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>Close the job</source>
      <translation>إغلاق المشروع</translation>
    </message>
    <message>
      <source>Close the job, and restore a backup: right-click it in the list, or “workbench job restore”.</source>
      <translation>أغلق المشروع واستعد نسخة احتياطية: انقر عليه في القائمة بالزر الأيمن، أو استخدم “workbench job restore”.</translation>
    </message>
    <message>
      <source>Collect packs</source>
      <translation>جمع الحزم</translation>
    </message>
    <message>
      <source>Collect packs…</source>
      <translation>جمع الحزم…</translation>
    </message>
    <message>
      <source>Coming</source>
      <translation>قيد التنزيل</translation>
    </message>
    <message>
      <source>Comment</source>
      <translation>تعليق</translation>
    </message>
    <message>
      <source>Comments</source>
      <translation>التعليقات</translation>
    </message>
    <message>
      <source>Compare engines on my translations</source>
      <translation>مقارنة المحركات بترجماتي</translation>
    </message>
    <message>
      <source>Compare the marked words with the page. Saving clears the marks.</source>
      <translation>قارن الكلمات المظلَّلة بالصفحة. يزيل الحفظ التظليل.</translation>
    </message>
    <message>
      <source>Comparison of systems</source>
      <translation>مقارنة الأنظمة</translation>
    </message>
    <message>
      <source>Compound misread</source>
      <translation>سوء فهم مركَّب</translation>
    </message>
    <message>
      <source>Concordance</source>
      <translation>السياقات</translation>
    </message>
    <message>
      <source>Confirm and go on</source>
      <translation>تأكيد ومتابعة</translation>
    </message>
    <message>
      <source>Confirm segments in the window, and their speed and edits will show here.</source>
      <translation>أكّد مقاطع في النافذة لتظهر هنا سرعتها وتعديلاتها.</translation>
    </message>
    <message>
      <source>Confirm some segments first: your translations are what the engines are scored against.</source>
      <translation>أكّد بعض المقاطع أولًا: ترجماتك هي ما تُقاس به المحركات.</translation>
    </message>
    <message>
      <source>Confirm the segments that are only numbers</source>
      <translation>تأكيد المقاطع التي ليس فيها إلا أرقام</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>مؤكد</translation>
    </message>
    <message>
      <source>Conflicting translations</source>
      <translation>الترجمات المتعارضة</translation>
    </message>
    <message>
      <source>Consulted for every client. Nothing is confirmed into it.</source>
      <translation>يُرجع إليها لكل العملاء، ولا يُخزَّن فيها ما تؤكده.</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>نسخ</translation>
    </message>
    <message>
      <source>Copy the analysis</source>
      <translation>نسخ التحليل</translation>
    </message>
    <message>
      <source>Copy the source to the target</source>
      <translation>نسخ المصدر إلى الهدف</translation>
    </message>
    <message>
      <source>Copy the vowelled form</source>
      <translation>نسخ الكلمة مشكولة</translation>
    </message>
    <message>
      <source>Correct and confirm</source>
      <translation>صحّح وأكّد</translation>
    </message>
    <message>
      <source>Correct only the words: the source's tags and placeholders must stay as they are.</source>
      <translation>صحّح الكلمات فقط: يجب أن تبقى وسوم المصدر ومتغيراته كما هي.</translation>
    </message>
    <message>
      <source>Correct the Arabic script</source>
      <translation>تصحيح النص بالحروف العربية</translation>
    </message>
    <message>
      <source>Correct the source</source>
      <translation>تصحيح المصدر</translation>
    </message>
    <message>
      <source>Correct the source…</source>
      <translation>تصحيح المصدر…</translation>
    </message>
    <message>
      <source>Correlation with the metrics</source>
      <translation>الارتباط بالمقاييس</translation>
    </message>
    <message>
      <source>Count</source>
      <translation>العدد</translation>
    </message>
    <message>
      <source>Critical</source>
      <translation>جسيم</translation>
    </message>
    <message>
      <source>Crossed tags: {numbers}.</source>
      <translation>الوسوم المتقاطعة: {numbers}.</translation>
    </message>
    <message>
      <source>Curly</source>
      <translation>معقوفة</translation>
    </message>
    <message>
      <source>Currencies and units</source>
      <translation>العملات والوحدات</translation>
    </message>
    <message>
      <source>Currency</source>
      <translation>العملة</translation>
    </message>
    <message>
      <source>Cut</source>
      <translation>قص</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>تالف</translation>
    </message>
    <message>
      <source>Damaged jobs whose client is unknown were kept: {count}.</source>
      <translation>مشاريع تالفة أُبقيت لأن عميلها مجهول: {count}.</translation>
    </message>
    <message>
      <source>Damaged, with no backup</source>
      <translation>تالف وليست له نسخة احتياطية</translation>
    </message>
    <message>
      <source>Damaged. Open it to restore it from its backup.</source>
      <translation>تالف. افتحه ليُستعاد من نسخته الاحتياطية.</translation>
    </message>
    <message>
      <source>Dark theme</source>
      <translation>المظهر الداكن</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>التواريخ</translation>
    </message>
    <message>
      <source>Dates and times</source>
      <translation>التواريخ والأوقات</translation>
    </message>
    <message>
      <source>Deal to judges</source>
      <translation>توزيع على المحكّمين</translation>
    </message>
    <message>
      <source>Deal to judges…</source>
      <translation>توزيع على المحكّمين…</translation>
    </message>
    <message>
      <source>Default</source>
      <translation>الافتراضي</translation>
    </message>
    <message>
      <source>Delete</source>
      <translation>حذف</translation>
    </message>
    <message>
      <source>Delete all older copies</source>
      <translation>حذف كل النسخ الأقدم</translation>
    </message>
    <message>
      <source>Delete it: it holds none of your work.</source>
      <translation>احذفه، فليس فيه شيء من عملك.</translation>
    </message>
    <message>
      <source>Delete it: it holds only your earlier choices of words and readings.</source>
      <translation>احذفه، فليس فيه إلا اختياراتك السابقة للكلمات والقراءات.</translation>
    </message>
    <message>
      <source>Delete the job {name}? Its files and the memory are not touched.</source>
      <translation>هل تحذف المشروع {name}؟ لن تُمس ملفاته ولا الذاكرة.</translation>
    </message>
    <message>
      <source>Delete this job…</source>
      <translation>حذف هذا المشروع…</translation>
    </message>
    <message>
      <source>Delete “{name}” and its answers? Its packs can no longer be collected.</source>
      <translation>هل تحذف «{name}» وإجاباتها؟ لن يمكن جمع حزمها بعد ذلك.</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>حذف…</translation>
    </message>
    <message>
      <source>Deleting</source>
      <translation>يجري الحذف</translation>
    </message>
    <message>
      <source>Demonstratives</source>
      <translation>أسماء الإشارة</translation>
    </message>
    <message>
      <source>Description</source>
      <translation>الوصف</translation>
    </message>
    <message>
      <source>Desktop entries are for Linux. On this system, make a shortcut to the workbench instead.</source>
      <translation>مدخلات سطح المكتب خاصة بلينكس. أنشئ في هذا النظام اختصارًا للبرنامج بدلًا منها.</translation>
    </message>
    <message>
      <source>Detached waw</source>
      <translation>الواو المفصولة</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>التفاصيل</translation>
    </message>
    <message>
      <source>Diacritics and punctuation</source>
      <translation>الحركات وعلامات الترقيم</translation>
    </message>
    <message>
      <source>Diacritics and punctuation…</source>
      <translation>الحركات وعلامات الترقيم…</translation>
    </message>
    <message>
      <source>Dialect word</source>
      <translation>الكلمة العامية</translation>
    </message>
    <message>
      <source>Dialect words</source>
      <translation>الكلمات العامية</translation>
    </message>
    <message>
      <source>Dictionary</source>
      <translation>القاموس</translation>
    </message>
    <message>
      <source>Dictionary and suggestions for the word</source>
      <translation>القاموس واقتراحات الكلمة</translation>
    </message>
    <message>
      <source>Dictionary form</source>
      <translation>الصيغة المعجمية</translation>
    </message>
    <message>
      <source>Different numbers</source>
      <translation>أعداد مختلفة</translation>
    </message>
    <message>
      <source>Different tags</source>
      <translation>وسوم مختلفة</translation>
    </message>
    <message>
      <source>Different words</source>
      <translation>الكلمات المختلفة</translation>
    </message>
    <message>
      <source>Digits</source>
      <translation>الأرقام</translation>
    </message>
    <message>
      <source>Direction controls</source>
      <translation>محارف الاتجاه</translation>
    </message>
    <message>
      <source>Disambiguator</source>
      <translation>مزيل اللبس</translation>
    </message>
    <message>
      <source>Disambiguator…</source>
      <translation>مزيل اللبس…</translation>
    </message>
    <message>
      <source>Discard them</source>
      <translation>تجاهلها</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>إخفاء</translation>
    </message>
    <message>
      <source>Document property</source>
      <translation>خاصية المستند</translation>
    </message>
    <message>
      <source>Documents</source>
      <translation>المستندات</translation>
    </message>
    <message>
      <source>Documents paired: {paired}. Files left out: {left_out}.</source>
      <translation>المستندات المقرونة: {paired}. الملفات المتروكة: {left_out}.</translation>
    </message>
    <message>
      <source>Doubled words</source>
      <translation>الكلمات المكررة</translation>
    </message>
    <message>
      <source>Doubtful pairs</source>
      <translation>الأزواج المشكوك فيها</translation>
    </message>
    <message>
      <source>Doubtful words in a machine's draft</source>
      <translation>كلمات مشكوك فيها في مسودة آلية</translation>
    </message>
    <message>
      <source>Doubtful: {doubtful}  ·  Pairs: {kept}</source>
      <translation>المشكوك فيها: {doubtful}  ·  الأزواج: {kept}</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>تنزيل</translation>
    </message>
    <message>
      <source>Download it ({size} MB)</source>
      <translation>تنزيله ({size} ميغابايت)</translation>
    </message>
    <message>
      <source>Download the best model</source>
      <translation>نزّل أجود نموذج</translation>
    </message>
    <message>
      <source>Downloading is the only time that the workbench goes online. None of your text is sent.</source>
      <translation>لا يتصل البرنامج بالإنترنت إلا للتنزيل، ولا يرسل شيئًا من نصوصك.</translation>
    </message>
    <message>
      <source>Downloading {name}: {done} of {total} MB</source>
      <translation>يجري تنزيل {name}: {done} من {total} ميغابايت</translation>
    </message>
    <message>
      <source>Draft</source>
      <translation>مسودة</translation>
    </message>
    <message>
      <source>Draft again all that is untouched</source>
      <translation>إعادة صياغة المسودات التي لم تُمس</translation>
    </message>
    <message>
      <source>Drafts</source>
      <translation>المسودات</translation>
    </message>
    <message>
      <source>Drafts follow this style, and the checks report departures. Your own text is not changed.</source>
      <translation>تتبع المسودات هذا الأسلوب، وتنبّه الفحوص إلى ما يخالفه. ولا يتغير ما كتبته أنت.</translation>
    </message>
    <message>
      <source>Drafts in the file</source>
      <translation>مسودات الملف</translation>
    </message>
    <message>
      <source>Drafts use the tuned model. Units learned: {count}</source>
      <translation>تستخدم المسودات النموذج المضبوط. الوحدات المتعلَّمة: {count}</translation>
    </message>
    <message>
      <source>Draw trees as CATiB does</source>
      <translation>رسم الأشجار على طريقة CATiB</translation>
    </message>
    <message>
      <source>Drop</source>
      <translation>استبعاد</translation>
    </message>
    <message>
      <source>Dropped</source>
      <translation>مستبعد</translation>
    </message>
    <message>
      <source>Duplicates</source>
      <translation>المكررات</translation>
    </message>
    <message>
      <source>Each translation goes to two judges. The packs hold the client's text, but name no system.</source>
      <translation>تذهب كل ترجمة إلى محكّمَين. تضم الحزم نص العميل، ولا تذكر اسم أي نظام.</translation>
    </message>
    <message>
      <source>Earlier translations</source>
      <translation>الترجمات السابقة</translation>
    </message>
    <message>
      <source>Eastern Arabic</source>
      <translation>مشرقية</translation>
    </message>
    <message>
      <source>Edit</source>
      <translation>التعديل</translation>
    </message>
    <message>
      <source>Edit rate</source>
      <translation>معدل التحرير</translation>
    </message>
    <message>
      <source>Edit the Standard version</source>
      <translation>تحرير النص الفصيح</translation>
    </message>
    <message>
      <source>Edit the pair</source>
      <translation>تحرير الزوج</translation>
    </message>
    <message>
      <source>Edit the term</source>
      <translation>تحرير المصطلح</translation>
    </message>
    <message>
      <source>Edit the unit</source>
      <translation>تحرير الوحدة</translation>
    </message>
    <message>
      <source>Edited since</source>
      <translation>عُدّل بعد ذلك</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>تحرير…</translation>
    </message>
    <message>
      <source>Effort</source>
      <translation>الجهد</translation>
    </message>
    <message>
      <source>Effort on all jobs</source>
      <translation>الجهد في كل المشاريع</translation>
    </message>
    <message>
      <source>Effort report</source>
      <translation>تقرير الجهد</translation>
    </message>
    <message>
      <source>Effort: {name}</source>
      <translation>الجهد: {name}</translation>
    </message>
    <message>
      <source>Egypt and the Gulf</source>
      <translation>مصر والخليج</translation>
    </message>
    <message>
      <source>Egyptian</source>
      <translation>المصرية</translation>
    </message>
    <message>
      <source>End of tag {0}</source>
      <translation>نهاية الوسم {0}</translation>
    </message>
    <message>
      <source>Endnotes</source>
      <translation>التعليقات الختامية</translation>
    </message>
    <message>
      <source>Engine: {name}</source>
      <translation>المحرك: {name}</translation>
    </message>
    <message>
      <source>Engines</source>
      <translation>المحركات</translation>
    </message>
    <message>
      <source>English</source>
      <translation>الإنجليزية</translation>
    </message>
    <message>
      <source>English into Arabic</source>
      <translation>من الإنجليزية إلى العربية</translation>
    </message>
    <message>
      <source>English spelling</source>
      <translation>الإملاء الإنجليزي</translation>
    </message>
    <message>
      <source>English writes “{wanted}”, not “{found}”.</source>
      <translation>يُكتب في الإنجليزية «{wanted}» لا «{found}».</translation>
    </message>
    <message>
      <source>Enriched</source>
      <translation>مُثرى</translation>
    </message>
    <message>
      <source>Enter, or drag a word to its head. Space or a double click: its relation. Del: take back.</source>
      <translation>لتغيير رأس الكلمة اضغط Enter أو اسحبها إليه. لتغيير علاقتها اضغط المسافة أو انقر مرتين. للتراجع اضغط Del.</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>محو</translation>
    </message>
    <message>
      <source>Erase this client for good…</source>
      <translation>محو هذا العميل نهائيًا…</translation>
    </message>
    <message>
      <source>Erase “{name}” for good?</source>
      <translation>هل تمحو «{name}» نهائيًا؟</translation>
    </message>
    <message>
      <source>Erasing</source>
      <translation>يجري المحو</translation>
    </message>
    <message>
      <source>Error</source>
      <translation>الخطأ</translation>
    </message>
    <message>
      <source>Errors, such as a changed number or name: {count}</source>
      <translation>أخطاء، كعدد أو اسم تغيّر: {count}</translation>
    </message>
    <message>
      <source>Evaluation</source>
      <translation>التقييم</translation>
    </message>
    <message>
      <source>Every segment is confirmed. The translation is ready to export.</source>
      <translation>كل المقاطع مؤكدة، والترجمة جاهزة للتصدير.</translation>
    </message>
    <message>
      <source>Everything is backed up to {name}.</source>
      <translation>نُسخ كل شيء احتياطيًا في {name}.</translation>
    </message>
    <message>
      <source>Everything you type is saved at once. To write the translated file, export it.</source>
      <translation>كل ما تكتبه يُحفظ فورًا. للحصول على الملف المترجم صدّره.</translation>
    </message>
    <message>
      <source>Exact text</source>
      <translation>النص نفسه</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>Export a QA report…</source>
      <translation>تصدير تقرير ضمان الجودة…</translation>
    </message>
    <message>
      <source>Export anyway</source>
      <translation>تصدير على أي حال</translation>
    </message>
    <message>
      <source>Export as Excel (.xlsx) or CSV (.csv)</source>
      <translation>تصدير بصيغة Excel أو CSV</translation>
    </message>
    <message>
      <source>Export as Excel (.xlsx), CSV (.csv) or a web page (.html)</source>
      <translation>تصدير بصيغة Excel ‏(.xlsx) أو CSV ‏(.csv) أو صفحة ويب (.html)</translation>
    </message>
    <message>
      <source>Export as TBX (.tbx) or CSV (.csv)</source>
      <translation>تصدير بصيغة TBX أو CSV</translation>
    </message>
    <message>
      <source>Export as XLIFF for a colleague</source>
      <translation>تصدير بصيغة XLIFF لزميل</translation>
    </message>
    <message>
      <source>Export as XLIFF for a colleague…</source>
      <translation>تصدير بصيغة XLIFF لزميل…</translation>
    </message>
    <message>
      <source>Export for review</source>
      <translation>تصدير للمراجعة</translation>
    </message>
    <message>
      <source>Export for review…</source>
      <translation>تصدير للمراجعة…</translation>
    </message>
    <message>
      <source>Export the analyses</source>
      <translation>تصدير التحليلات</translation>
    </message>
    <message>
      <source>Export the analyses as CoNLL-U…</source>
      <translation>تصدير التحليلات بصيغة CoNLL-U…</translation>
    </message>
    <message>
      <source>Export the analyses as MADA…</source>
      <translation>تصدير التحليلات بصيغة MADA…</translation>
    </message>
    <message>
      <source>Export the job as TMX…</source>
      <translation>تصدير المشروع بصيغة TMX…</translation>
    </message>
    <message>
      <source>Export the memory as TMX…</source>
      <translation>تصدير الذاكرة بصيغة TMX…</translation>
    </message>
    <message>
      <source>Export the translation</source>
      <translation>تصدير الترجمة</translation>
    </message>
    <message>
      <source>Export the translation…</source>
      <translation>تصدير الترجمة…</translation>
    </message>
    <message>
      <source>Export with tracked changes (Trados)…</source>
      <translation>تصدير مع تعقب التغييرات (Trados)…</translation>
    </message>
    <message>
      <source>Export without the other pages</source>
      <translation>تصدير دون بقية الصفحات</translation>
    </message>
    <message>
      <source>Export your words</source>
      <translation>تصدير كلماتك</translation>
    </message>
    <message>
      <source>Export “{name}” as TMX</source>
      <translation>تصدير «{name}» بصيغة TMX</translation>
    </message>
    <message>
      <source>Exported to {path}</source>
      <translation>صُدِّر إلى {path}</translation>
    </message>
    <message>
      <source>Exporting</source>
      <translation>يجري التصدير</translation>
    </message>
    <message>
      <source>Exporting the analyses</source>
      <translation>يجري تصدير التحليلات</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>تصدير…</translation>
    </message>
    <message>
      <source>Expression</source>
      <translation>تعبير</translation>
    </message>
    <message>
      <source>Extra tags: {numbers}.</source>
      <translation>الوسوم الزائدة: {numbers}.</translation>
    </message>
    <message>
      <source>F9 corrects a word</source>
      <translation>F9 لتصحيح كلمة</translation>
    </message>
    <message>
      <source>Facts that a draft could not place</source>
      <translation>حقائق لم تجد لها المسودة موضعًا</translation>
    </message>
    <message>
      <source>Feast</source>
      <translation>مناسبة</translation>
    </message>
    <message>
      <source>File</source>
      <translation>الملف</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>الملفات</translation>
    </message>
    <message>
      <source>Files read: {count}</source>
      <translation>الملفات المقروءة: {count}</translation>
    </message>
    <message>
      <source>Files…</source>
      <translation>الملفات…</translation>
    </message>
    <message>
      <source>Fill segments with</source>
      <translation>ملء المقاطع من</translation>
    </message>
    <message>
      <source>Filter by status</source>
      <translation>تصفية بالحالة</translation>
    </message>
    <message>
      <source>Filter by text</source>
      <translation>تصفية بالنص</translation>
    </message>
    <message>
      <source>Final punctuation</source>
      <translation>علامة نهاية الجملة</translation>
    </message>
    <message>
      <source>Find a command or a key</source>
      <translation>ابحث عن أمر أو مفتاح</translation>
    </message>
    <message>
      <source>Find a word, or type one and press Enter to add it</source>
      <translation>ابحث عن كلمة، أو اكتبها واضغط Enter لإضافتها</translation>
    </message>
    <message>
      <source>Find all forms of a word</source>
      <translation>البحث عن كل صيغ الكلمة</translation>
    </message>
    <message>
      <source>Find in the targets</source>
      <translation>بحث في الأهداف</translation>
    </message>
    <message>
      <source>Find next</source>
      <translation>بحث عن التالي</translation>
    </message>
    <message>
      <source>Find terms in the memory</source>
      <translation>استخراج مصطلحات من الذاكرة</translation>
    </message>
    <message>
      <source>Find terms in the memory…</source>
      <translation>استخراج مصطلحات من الذاكرة…</translation>
    </message>
    <message>
      <source>Find the word by its lemma, with any clitics and endings</source>
      <translation>البحث عن الكلمة بمدخلها المعجمي، أيًّا كانت سوابقها ولواحقها</translation>
    </message>
    <message>
      <source>Find: filter by text</source>
      <translation>بحث: تصفية بالنص</translation>
    </message>
    <message>
      <source>Finding names</source>
      <translation>البحث عن الأسماء</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>الملاحظات</translation>
    </message>
    <message>
      <source>First segment</source>
      <translation>المقطع الأول</translation>
    </message>
    <message>
      <source>Fix</source>
      <translation>إصلاح</translation>
    </message>
    <message>
      <source>Fix the finding, or choose a spelling</source>
      <translation>إصلاح الملاحظة أو اختيار إملاء</translation>
    </message>
    <message>
      <source>Flawless</source>
      <translation>لا عيب فيه</translation>
    </message>
    <message>
      <source>Fluency</source>
      <translation>السلاسة</translation>
    </message>
    <message>
      <source>Folder for the packs</source>
      <translation>مجلد الحزم</translation>
    </message>
    <message>
      <source>Font in Office files</source>
      <translation>الخط في ملفات Office</translation>
    </message>
    <message>
      <source>Fonts</source>
      <translation>الخطوط</translation>
    </message>
    <message>
      <source>Footnotes</source>
      <translation>الحواشي السفلية</translation>
    </message>
    <message>
      <source>For every job</source>
      <translation>لكل المشاريع</translation>
    </message>
    <message>
      <source>For every job of {client}</source>
      <translation>لكل مشاريع {client}</translation>
    </message>
    <message>
      <source>For every job without a client</source>
      <translation>لكل مشروع بلا عميل</translation>
    </message>
    <message>
      <source>For jobs with no client</source>
      <translation>للمشاريع التي بلا عميل</translation>
    </message>
    <message>
      <source>For reference</source>
      <translation>مرجعية</translation>
    </message>
    <message>
      <source>For the &amp;client</source>
      <translation>لل&amp;عميل</translation>
    </message>
    <message>
      <source>For the client</source>
      <translation>للعميل</translation>
    </message>
    <message>
      <source>For {client} only</source>
      <translation>للعميل {client} فقط</translation>
    </message>
    <message>
      <source>Forbidden</source>
      <translation>ممنوع</translation>
    </message>
    <message>
      <source>Forget my Arabizi corrections</source>
      <translation>نسيان تصحيحاتي للعربيزي</translation>
    </message>
    <message>
      <source>Forms of the word</source>
      <translation>صيغ الكلمة</translation>
    </message>
    <message>
      <source>Forms of {lemma}</source>
      <translation>صيغ {lemma}</translation>
    </message>
    <message>
      <source>Forward</source>
      <translation>تقدّم</translation>
    </message>
    <message>
      <source>Found: {count}</source>
      <translation>النتائج: {count}</translation>
    </message>
    <message>
      <source>Fragments in the memory</source>
      <translation>الأجزاء التي في الذاكرة</translation>
    </message>
    <message>
      <source>Fragments of this segment</source>
      <translation>أجزاء هذا المقطع</translation>
    </message>
    <message>
      <source>Fragments of this segment…</source>
      <translation>أجزاء هذا المقطع…</translation>
    </message>
    <message>
      <source>From</source>
      <translation>من</translation>
    </message>
    <message>
      <source>From 1 to 5, with 95% intervals by bootstrap.</source>
      <translation>من 1 إلى 5، مع مجالات ثقة 95% بإعادة المعاينة.</translation>
    </message>
    <message>
      <source>From scratch</source>
      <translation>من الصفر</translation>
    </message>
    <message>
      <source>Front matter: {key}</source>
      <translation>بيانات الصفحة: {key}</translation>
    </message>
    <message>
      <source>Fully reduced</source>
      <translation>مختزل تمامًا</translation>
    </message>
    <message>
      <source>Garbled characters</source>
      <translation>محارف مشوهة</translation>
    </message>
    <message>
      <source>General</source>
      <translation>عام</translation>
    </message>
    <message>
      <source>Get the fuller lexicon…</source>
      <translation>الحصول على المعجم الأوفى…</translation>
    </message>
    <message>
      <source>Give a segment number from 1 to {count}.</source>
      <translation>أدخل رقم مقطع من 1 إلى {count}.</translation>
    </message>
    <message>
      <source>Give a word that inflects like {word}.</source>
      <translation>اكتب كلمة تتصرّف مثل {word}.</translation>
    </message>
    <message>
      <source>Give an item's number, as `job hidden` prints it.</source>
      <translation>اذكر رقم العنصر كما يطبعه الأمر `job hidden`.</translation>
    </message>
    <message>
      <source>Give the meaning of {word}.</source>
      <translation>اكتب معنى {word}.</translation>
    </message>
    <message>
      <source>Give two documents or two folders: {first} and {second} are not.</source>
      <translation>حدّد مستندين أو مجلدين، وليس {first} و{second} كذلك.</translation>
    </message>
    <message>
      <source>Gloss</source>
      <translation>المعنى</translation>
    </message>
    <message>
      <source>Go back</source>
      <translation>رجوع</translation>
    </message>
    <message>
      <source>Go to</source>
      <translation>انتقال إلى</translation>
    </message>
    <message>
      <source>Go to a heading, slide, sheet or file</source>
      <translation>انتقل إلى عنوان أو شريحة أو ورقة أو ملف</translation>
    </message>
    <message>
      <source>Go to segment</source>
      <translation>انتقال إلى مقطع</translation>
    </message>
    <message>
      <source>Go to segment…</source>
      <translation>انتقال إلى مقطع…</translation>
    </message>
    <message>
      <source>Go to the first</source>
      <translation>الانتقال إلى أول موضع</translation>
    </message>
    <message>
      <source>Go to the head of “{word}” and press Enter. The word itself makes it the main word.</source>
      <translation>انتقل إلى رأس «{word}» واضغط Enter. اختيار الكلمة نفسها يجعلها رأس الجملة.</translation>
    </message>
    <message>
      <source>Grades apart, at most</source>
      <translation>أقصى فرق بين الدرجتين</translation>
    </message>
    <message>
      <source>Grades collected: {given} of {asked}.</source>
      <translation>الدرجات المجموعة: {given} من {asked}.</translation>
    </message>
    <message>
      <source>Guillemets</source>
      <translation>مزدوجان</translation>
    </message>
    <message>
      <source>Gulf</source>
      <translation>الخليجية</translation>
    </message>
    <message>
      <source>HTML comment</source>
      <translation>تعليق HTML</translation>
    </message>
    <message>
      <source>Hamza, ta marbuta and ya</source>
      <translation>الهمزة والتاء المربوطة والياء</translation>
    </message>
    <message>
      <source>Has a newer translation</source>
      <translation>لها ترجمة أحدث</translation>
    </message>
    <message>
      <source>Header row</source>
      <translation>صف العناوين</translation>
    </message>
    <message>
      <source>Heading {level}</source>
      <translation>عنوان من المستوى {level}</translation>
    </message>
    <message>
      <source>Hidden rows or columns</source>
      <translation>صفوف أو أعمدة مخفية</translation>
    </message>
    <message>
      <source>Hidden sheet</source>
      <translation>ورقة مخفية</translation>
    </message>
    <message>
      <source>Hidden slide</source>
      <translation>شريحة مخفية</translation>
    </message>
    <message>
      <source>Hidden text</source>
      <translation>نص مخفي</translation>
    </message>
    <message>
      <source>Hidden text and properties…</source>
      <translation>النص المخفي والخصائص…</translation>
    </message>
    <message>
      <source>Hijri dates</source>
      <translation>التواريخ الهجرية</translation>
    </message>
    <message>
      <source>History</source>
      <translation>السجل</translation>
    </message>
    <message>
      <source>How it works</source>
      <translation>طريقة العمل</translation>
    </message>
    <message>
      <source>How much of the reference's meaning does the translation carry?</source>
      <translation>كم تنقل الترجمة من معنى المرجع؟</translation>
    </message>
    <message>
      <source>How well is this written, whatever it was meant to say?</source>
      <translation>ما جودة صياغة هذا النص، أيًا كان المقصود به؟</translation>
    </message>
    <message>
      <source>Hugging Face…</source>
      <translation>موقع Hugging Face…</translation>
    </message>
    <message>
      <source>H{level}</source>
      <translation>عنوان {level}</translation>
    </message>
    <message>
      <source>Ignore the finding once</source>
      <translation>تجاهل الملاحظة هذه المرة</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>استيراد</translation>
    </message>
    <message>
      <source>Import a translation memory…</source>
      <translation>استيراد ذاكرة ترجمة…</translation>
    </message>
    <message>
      <source>Import into the memory…</source>
      <translation>استيراد إلى الذاكرة…</translation>
    </message>
    <message>
      <source>Import into “{name}”</source>
      <translation>استيراد إلى «{name}»</translation>
    </message>
    <message>
      <source>Import terms…</source>
      <translation>استيراد مصطلحات…</translation>
    </message>
    <message>
      <source>Import the package's memories and terms</source>
      <translation>استيراد ذاكرات الحزمة ومصطلحاتها</translation>
    </message>
    <message>
      <source>Import your words</source>
      <translation>استيراد كلماتك</translation>
    </message>
    <message>
      <source>Import {names} for {client}, whose job is open?</source>
      <translation>هل تريد استيراد {names} للعميل {client}، صاحب المشروع المفتوح؟</translation>
    </message>
    <message>
      <source>Imported from the package. Units: {units}. Terms: {terms}.</source>
      <translation>استُورد من الحزمة. الوحدات: {units}. المصطلحات: {terms}.</translation>
    </message>
    <message>
      <source>Importing</source>
      <translation>يجري الاستيراد</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>استيراد…</translation>
    </message>
    <message>
      <source>In Arabic script</source>
      <translation>بالحروف العربية</translation>
    </message>
    <message>
      <source>In Standard Arabic</source>
      <translation>بالفصحى</translation>
    </message>
    <message>
      <source>In an earlier package: {text}</source>
      <translation>في حزمة سابقة: {text}</translation>
    </message>
    <message>
      <source>In any form</source>
      <translation>بأي صيغة</translation>
    </message>
    <message>
      <source>In the client's file</source>
      <translation>في ملف العميل</translation>
    </message>
    <message>
      <source>In the file: 100% and better</source>
      <translation>في الملف: 100% فأكثر</translation>
    </message>
    <message>
      <source>In the file: fuzzy matches</source>
      <translation>في الملف: تطابقات جزئية</translation>
    </message>
    <message>
      <source>In the file: machine translation</source>
      <translation>في الملف: ترجمة آلية</translation>
    </message>
    <message>
      <source>In the source's script: {words}</source>
      <translation>بحروف لغة المصدر: {words}</translation>
    </message>
    <message>
      <source>In this form</source>
      <translation>بهذه الصيغة</translation>
    </message>
    <message>
      <source>In use</source>
      <translation>قيد الاستعمال</translation>
    </message>
    <message>
      <source>Incomprehensible</source>
      <translation>غير مفهوم</translation>
    </message>
    <message>
      <source>Index entry</source>
      <translation>مدخل فهرس</translation>
    </message>
    <message>
      <source>Inflection</source>
      <translation>تصريف</translation>
    </message>
    <message>
      <source>Inflects like</source>
      <translation>تتصرّف مثل</translation>
    </message>
    <message>
      <source>Inna after a verb of saying</source>
      <translation>كسر همزة إنّ بعد القول</translation>
    </message>
    <message>
      <source>Insert</source>
      <translation>إدراج</translation>
    </message>
    <message>
      <source>Insert a term</source>
      <translation>إدراج مصطلح</translation>
    </message>
    <message>
      <source>Insert the next tag or placeholder</source>
      <translation>إدراج الوسم أو المتغير التالي</translation>
    </message>
    <message>
      <source>Insert “{text}” at the caret</source>
      <translation>إدراج «{text}» عند المؤشر</translation>
    </message>
    <message>
      <source>Inspect any Arabic word</source>
      <translation>افحص أي كلمة عربية</translation>
    </message>
    <message>
      <source>Inspect the next word</source>
      <translation>فحص الكلمة التالية</translation>
    </message>
    <message>
      <source>Inspect the previous word</source>
      <translation>فحص الكلمة السابقة</translation>
    </message>
    <message>
      <source>Installed</source>
      <translation>مثبت</translation>
    </message>
    <message>
      <source>Installing {name}</source>
      <translation>يجري تثبيت {name}</translation>
    </message>
    <message>
      <source>Instructions</source>
      <translation>التعليمات</translation>
    </message>
    <message>
      <source>Instructions for the language model…</source>
      <translation>تعليمات للنموذج اللغوي…</translation>
    </message>
    <message>
      <source>Instructions may have at most {limit} characters.</source>
      <translation>الحد الأقصى لأحرف التعليمات {limit}.</translation>
    </message>
    <message>
      <source>Interface language</source>
      <translation>لغة الواجهة</translation>
    </message>
    <message>
      <source>Into</source>
      <translation>إلى</translation>
    </message>
    <message>
      <source>It is free, and translates much better than the small one that is built in.</source>
      <translation>هو مجاني، وترجمته أجود بكثير من ترجمة النموذج الصغير المدمج.</translation>
    </message>
    <message>
      <source>It is per token, so it falls as a scheme splits more.</source>
      <translation>تُحسب لكل وحدة، فتنخفض كلما زاد التقطيع.</translation>
    </message>
    <message>
      <source>It is read as a name in this client's jobs.</source>
      <translation>تُقرأ اسمَ علم في مشاريع هذا العميل.</translation>
    </message>
    <message>
      <source>It is split into sentences, and each gets a draft from your memory or a model.</source>
      <translation>يُقسَّم إلى جمل، وتنال كل جملة مسودة من ذاكرتك أو من نموذج.</translation>
    </message>
    <message>
      <source>It signs your comments and tracked changes.</source>
      <translation>تُوقَّع به تعليقاتك وتغييراتك المتعقَّبة.</translation>
    </message>
    <message>
      <source>It takes the forms of the word that it inflects like, in this client's jobs.</source>
      <translation>تأخذ صيغ الكلمة التي تتصرّف مثلها، في مشاريع هذا العميل.</translation>
    </message>
    <message>
      <source>Item {number} can only be: {fates}.</source>
      <translation>لا يقبل العنصر {number} إلا: {fates}.</translation>
    </message>
    <message>
      <source>Its jobs, memory, terms, history, backups and all that was learned from them will be lost.</source>
      <translation>ستضيع مشاريعه وذاكرته ومصطلحاته وسجله ونسخه الاحتياطية وكل ما تعلمه البرنامج منها.</translation>
    </message>
    <message>
      <source>Its lead over these may be chance: {schemes}.</source>
      <translation>قد يكون تقدمه على هذه مصادفة: {schemes}.</translation>
    </message>
    <message>
      <source>Its name</source>
      <translation>اسمه</translation>
    </message>
    <message>
      <source>Its vowels, clitics, lemma and meaning are under the text as you work.</source>
      <translation>حركاتها ولواصقها ومدخلها المعجمي ومعناها تحت النص في أثناء عملك.</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>المشروع</translation>
    </message>
    <message>
      <source>Jobs</source>
      <translation>المشاريع</translation>
    </message>
    <message>
      <source>Judges</source>
      <translation>المحكّمون</translation>
    </message>
    <message>
      <source>Keep &amp;mine</source>
      <translation>إبقاء &amp;ترجمتي</translation>
    </message>
    <message>
      <source>Keep “{word}”</source>
      <translation>إبقاء «{word}»</translation>
    </message>
    <message>
      <source>Kept</source>
      <translation>يبقى</translation>
    </message>
    <message>
      <source>Keyboard shortcuts</source>
      <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
      <source>Keystrokes</source>
      <translation>ضغطات المفاتيح</translation>
    </message>
    <message>
      <source>Kind</source>
      <translation>النوع</translation>
    </message>
    <message>
      <source>Kind of error</source>
      <translation>نوع الخطأ</translation>
    </message>
    <message>
      <source>Known</source>
      <translation>معروف</translation>
    </message>
    <message>
      <source>Labels and formulas</source>
      <translation>التسميات والصيغ</translation>
    </message>
    <message>
      <source>Language model</source>
      <translation>النموذج اللغوي</translation>
    </message>
    <message>
      <source>Language model, the default for rewrites</source>
      <translation>النموذج اللغوي الافتراضي لإعادة الصياغة</translation>
    </message>
    <message>
      <source>Language pairs: {count}</source>
      <translation>أزواج اللغات: {count}</translation>
    </message>
    <message>
      <source>Languages of this job</source>
      <translation>لغتا هذا المشروع</translation>
    </message>
    <message>
      <source>Languages of this job…</source>
      <translation>لغتا هذا المشروع…</translation>
    </message>
    <message>
      <source>Larger text</source>
      <translation>تكبير النص</translation>
    </message>
    <message>
      <source>Last segment</source>
      <translation>المقطع الأخير</translation>
    </message>
    <message>
      <source>Latin font</source>
      <translation>الخط اللاتيني</translation>
    </message>
    <message>
      <source>Learn from the memory</source>
      <translation>التعلم من الذاكرة</translation>
    </message>
    <message>
      <source>Learned corrections</source>
      <translation>التصحيحات المتعلَّمة</translation>
    </message>
    <message>
      <source>Learned corrections…</source>
      <translation>التصحيحات المتعلَّمة…</translation>
    </message>
    <message>
      <source>Learning stopped early. The computer may have run out of memory.</source>
      <translation>توقف التعلم قبل أن يكتمل. ربما نفدت ذاكرة الحاسوب.</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>لا يُكتب</translation>
    </message>
    <message>
      <source>Left out, since they run in the cloud: {names}.</source>
      <translation>استُبعد ما يعمل في السحابة: {names}.</translation>
    </message>
    <message>
      <source>Left to check, because the target differs: {count}.</source>
      <translation>تُرك للمراجعة لاختلاف الترجمة عن المصدر: {count}.</translation>
    </message>
    <message>
      <source>Lemma</source>
      <translation>المدخل</translation>
    </message>
    <message>
      <source>Levantine</source>
      <translation>الشامية</translation>
    </message>
    <message>
      <source>Lexicon of Standard Arabic</source>
      <translation>معجم للفصحى</translation>
    </message>
    <message>
      <source>Lexicon of a dialect</source>
      <translation>معجم للهجة</translation>
    </message>
    <message>
      <source>LibreOffice could not be started: {cause}.</source>
      <translation>تعذّر تشغيل LibreOffice: {cause}.</translation>
    </message>
    <message>
      <source>LibreOffice could not convert the file. It may be damaged or have a password. Ask for it as {suffix}.</source>
      <translation>تعذّر على LibreOffice تحويل الملف. قد يكون تالفًا أو محميًا بكلمة مرور. اطلبه بصيغة {suffix}.</translation>
    </message>
    <message>
      <source>LibreOffice did not convert the file within {seconds} seconds. Save it in a newer format.</source>
      <translation>لم يحوّل LibreOffice الملف خلال {seconds} ثانية. احفظه بصيغة أحدث.</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>التراخيص</translation>
    </message>
    <message>
      <source>Light the counterpart of the word at the caret</source>
      <translation>إبراز مقابل الكلمة التي عند المؤشر</translation>
    </message>
    <message>
      <source>Limits of length</source>
      <translation>حدود الطول</translation>
    </message>
    <message>
      <source>Limits on numbers</source>
      <translation>حدود الأعداد</translation>
    </message>
    <message>
      <source>Lines in the box: {used} of {allowed}</source>
      <translation>أسطر المربع: {used} من {allowed}</translation>
    </message>
    <message>
      <source>Lines in this subtitle: {count}. The limit is {limit}.</source>
      <translation>عدد أسطر هذه الترجمة المرئية: {count}. الحد {limit}.</translation>
    </message>
    <message>
      <source>List item</source>
      <translation>عنصر في قائمة</translation>
    </message>
    <message>
      <source>Loading</source>
      <translation>يجري التحميل</translation>
    </message>
    <message>
      <source>Loading the disambiguator</source>
      <translation>يجري تحميل مزيل اللبس</translation>
    </message>
    <message>
      <source>Lock or unlock</source>
      <translation>قفل أو فك القفل</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>مقفل</translation>
    </message>
    <message>
      <source>Longest line: {length}</source>
      <translation>أطول سطر: {length}</translation>
    </message>
    <message>
      <source>Look up an Arabic or English word</source>
      <translation>ابحث عن كلمة عربية أو إنجليزية</translation>
    </message>
    <message>
      <source>Looking the job over…</source>
      <translation>يجري فحص المشروع…</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>يجري البحث…</translation>
    </message>
    <message>
      <source>Lowest match</source>
      <translation>أدنى نسبة تطابق</translation>
    </message>
    <message>
      <source>MT</source>
      <translation>آلي</translation>
    </message>
    <message>
      <source>Machine</source>
      <translation>آلي</translation>
    </message>
    <message>
      <source>Machine output</source>
      <translation>ترجمة آلية</translation>
    </message>
    <message>
      <source>Machine translation</source>
      <translation>ترجمة آلية</translation>
    </message>
    <message>
      <source>Machine translation in the file</source>
      <translation>ترجمة آلية في الملف</translation>
    </message>
    <message>
      <source>Machine translation is off for this job or client.</source>
      <translation>الترجمة الآلية معطّلة لهذا المشروع أو لهذا العميل.</translation>
    </message>
    <message>
      <source>Maghrebi</source>
      <translation>المغاربية</translation>
    </message>
    <message>
      <source>Main</source>
      <translation>الرئيسي</translation>
    </message>
    <message>
      <source>Main text</source>
      <translation>المتن</translation>
    </message>
    <message>
      <source>Major</source>
      <translation>كبير</translation>
    </message>
    <message>
      <source>Make default</source>
      <translation>اجعله الافتراضي</translation>
    </message>
    <message>
      <source>Make the selection read left to right</source>
      <translation>جعل المحدد يُقرأ من اليسار إلى اليمين</translation>
    </message>
    <message>
      <source>Making the preview</source>
      <translation>إعداد المعاينة</translation>
    </message>
    <message>
      <source>Manual</source>
      <translation>الدليل</translation>
    </message>
    <message>
      <source>Mark an error</source>
      <translation>تعليم خطأ</translation>
    </message>
    <message>
      <source>Mark an error…</source>
      <translation>تعليم خطأ…</translation>
    </message>
    <message>
      <source>Mark as a name…</source>
      <translation>تعيين الكلمة اسمَ علم…</translation>
    </message>
    <message>
      <source>Mark as reviewed and go on</source>
      <translation>اعتماد المراجعة ومتابعة</translation>
    </message>
    <message>
      <source>Mark source words that seem untranslated</source>
      <translation>تعليم كلمات المصدر التي تبدو غير مترجمة</translation>
    </message>
    <message>
      <source>Marked errors</source>
      <translation>الأخطاء المعلَّمة</translation>
    </message>
    <message>
      <source>Markup, which the program reads</source>
      <translation>ترميز يقرؤه البرنامج</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>تطابق</translation>
    </message>
    <message>
      <source>Match diacritics, hamza and letter case</source>
      <translation>مراعاة الحركات والهمزة وحالة الأحرف</translation>
    </message>
    <message>
      <source>Match in the file: {percent}%</source>
      <translation>التطابق في الملف: {percent}%</translation>
    </message>
    <message>
      <source>Matches</source>
      <translation>التطابقات</translation>
    </message>
    <message>
      <source>Mean grades</source>
      <translation>متوسط الدرجات</translation>
    </message>
    <message>
      <source>Memories</source>
      <translation>الذاكرات</translation>
    </message>
    <message>
      <source>Memories and bilingual files</source>
      <translation>الذاكرات والملفات الثنائية اللغة</translation>
    </message>
    <message>
      <source>Memories…</source>
      <translation>الذاكرات…</translation>
    </message>
    <message>
      <source>Memory</source>
      <translation>الذاكرة</translation>
    </message>
    <message>
      <source>Merge another memory into this one…</source>
      <translation>دمج ذاكرة أخرى في هذه…</translation>
    </message>
    <message>
      <source>Merge with next</source>
      <translation>دمج مع التالي</translation>
    </message>
    <message>
      <source>Merge with the next</source>
      <translation>دمج مع التالي</translation>
    </message>
    <message>
      <source>Merging</source>
      <translation>يجري الدمج</translation>
    </message>
    <message>
      <source>Mine in all conflicts</source>
      <translation>ترجمتي في كل التعارضات</translation>
    </message>
    <message>
      <source>Minor</source>
      <translation>طفيف</translation>
    </message>
    <message>
      <source>Mirror slides on export</source>
      <translation>عكس اتجاه الشرائح عند التصدير</translation>
    </message>
    <message>
      <source>Missing tags: {numbers}.</source>
      <translation>الوسوم الناقصة: {numbers}.</translation>
    </message>
    <message>
      <source>Mixed digits</source>
      <translation>اختلاط الأرقام</translation>
    </message>
    <message>
      <source>Models and lexicons</source>
      <translation>النماذج والمعاجم</translation>
    </message>
    <message>
      <source>Models and lexicons…</source>
      <translation>النماذج والمعاجم…</translation>
    </message>
    <message>
      <source>Month names</source>
      <translation>أسماء الشهور</translation>
    </message>
    <message>
      <source>Mood</source>
      <translation>إعراب الأفعال</translation>
    </message>
    <message>
      <source>More</source>
      <translation>المزيد</translation>
    </message>
    <message>
      <source>Morocco</source>
      <translation>المغرب</translation>
    </message>
    <message>
      <source>Most doubtful first</source>
      <translation>الأكثر شكًا أولًا</translation>
    </message>
    <message>
      <source>Move a verb after its subject to align words</source>
      <translation>نقل الفعل إلى ما بعد فاعله لمحاذاة الكلمات</translation>
    </message>
    <message>
      <source>Move the caret in typing order</source>
      <translation>تحريك المؤشر بترتيب الكتابة</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <source>Name from 1 to {limit} judges, each once.</source>
      <translation>سمِّ المحكّمين، من 1 إلى {limit}، دون تكرار.</translation>
    </message>
    <message>
      <source>Named entity</source>
      <translation>اسم علم</translation>
    </message>
    <message>
      <source>Names</source>
      <translation>الأسماء</translation>
    </message>
    <message>
      <source>Names in this job</source>
      <translation>الأسماء في هذا المشروع</translation>
    </message>
    <message>
      <source>Names in this job…</source>
      <translation>الأسماء في هذا المشروع…</translation>
    </message>
    <message>
      <source>Names of buttons and menus</source>
      <translation>أسماء الأزرار والقوائم</translation>
    </message>
    <message>
      <source>Names, with commas between them</source>
      <translation>الأسماء، تفصل بينها فواصل</translation>
    </message>
    <message>
      <source>Near spelling</source>
      <translation>إملاء قريب</translation>
    </message>
    <message>
      <source>Needs its data</source>
      <translation>يحتاج إلى بياناته</translation>
    </message>
    <message>
      <source>Negation</source>
      <translation>النفي</translation>
    </message>
    <message>
      <source>Neither side of this job is Arabic.</source>
      <translation>ليست العربية إحدى لغتي هذا المشروع.</translation>
    </message>
    <message>
      <source>New</source>
      <translation>جديد</translation>
    </message>
    <message>
      <source>New client</source>
      <translation>عميل جديد</translation>
    </message>
    <message>
      <source>New client…</source>
      <translation>عميل جديد…</translation>
    </message>
    <message>
      <source>New drafts repeat these corrections. One that you remove stays away until you make it again.</source>
      <translation>تكرر المسودات الجديدة هذه التصحيحات. ما تزيله منها لا يعود حتى تجريه مرة أخرى.</translation>
    </message>
    <message>
      <source>New key</source>
      <translation>المفتاح الجديد</translation>
    </message>
    <message>
      <source>New memory</source>
      <translation>ذاكرة جديدة</translation>
    </message>
    <message>
      <source>New memory…</source>
      <translation>ذاكرة جديدة…</translation>
    </message>
    <message>
      <source>New termbase</source>
      <translation>مسرد جديد</translation>
    </message>
    <message>
      <source>New termbase…</source>
      <translation>مسرد جديد…</translation>
    </message>
    <message>
      <source>Newest of {count}</source>
      <translation>الأحدث من {count}</translation>
    </message>
    <message>
      <source>Next finding</source>
      <translation>الملاحظة التالية</translation>
    </message>
    <message>
      <source>Next segment</source>
      <translation>المقطع التالي</translation>
    </message>
    <message>
      <source>Next unconfirmed</source>
      <translation>غير المؤكد التالي</translation>
    </message>
    <message>
      <source>No backup yet. One is made every hour of work and before an import.</source>
      <translation>لا نسخة احتياطية بعد. تؤخذ نسخة كل ساعة عمل وقبل كل استيراد.</translation>
    </message>
    <message>
      <source>No campaigns. Compare engines or score files, and choose “Deal to judges”.</source>
      <translation>لا حملات. قارن المحركات أو قيّم ملفات، ثم اختر «توزيع على المحكّمين».</translation>
    </message>
    <message>
      <source>No clear winner by chrF. Too close to call: {names}.</source>
      <translation>لا فائز واضحًا بمقياس chrF. النتائج متقاربة: {names}.</translation>
    </message>
    <message>
      <source>No client</source>
      <translation>بلا عميل</translation>
    </message>
    <message>
      <source>No comments. {keys} adds one.</source>
      <translation>لا تعليقات. اضغط {keys} لإضافة تعليق.</translation>
    </message>
    <message>
      <source>No document in {first} has a translation in {second}.</source>
      <translation>ليس لأي مستند في {first} ترجمة في {second}.</translation>
    </message>
    <message>
      <source>No doubtful pair has the id {number}.</source>
      <translation>لا يوجد زوج مشكوك فيه بالرقم {number}.</translation>
    </message>
    <message>
      <source>No doubtful pair is left.</source>
      <translation>لم يبق زوج مشكوك فيه.</translation>
    </message>
    <message>
      <source>No error is marked in this segment.</source>
      <translation>لا خطأ معلَّمًا في هذا المقطع.</translation>
    </message>
    <message>
      <source>No findings in the segments shown.</source>
      <translation>لا ملاحظات على المقاطع المعروضة.</translation>
    </message>
    <message>
      <source>No findings in this segment.</source>
      <translation>لا ملاحظات على هذا المقطع.</translation>
    </message>
    <message>
      <source>No installed model translates {source} into {target}.</source>
      <translation>لا نموذج مثبتًا يترجم من {source} إلى {target}.</translation>
    </message>
    <message>
      <source>No installed model translates {source} into {target}. Add one under Tools, Models, or with `workbench models add`.</source>
      <translation>لا نموذج مثبتًا يترجم من {source} إلى {target}. أضف نموذجًا من قائمة الأدوات، أو بالأمر `workbench models add`.</translation>
    </message>
    <message>
      <source>No key</source>
      <translation>بلا مفتاح</translation>
    </message>
    <message>
      <source>No language model has been added. Add a server under Tools, Models, or with `workbench models add`.</source>
      <translation>لم يُضف أي نموذج لغوي. أضف خادمًا من: أدوات، النماذج والمعاجم، أو بالأمر `workbench models add`.</translation>
    </message>
    <message>
      <source>No match</source>
      <translation>بلا تطابق</translation>
    </message>
    <message>
      <source>No match in the memory, and no model for these languages.</source>
      <translation>لا تطابق في الذاكرة، ولا نموذج لهاتين اللغتين.</translation>
    </message>
    <message>
      <source>No match in the memory. Machine translation is off.</source>
      <translation>لا تطابق في الذاكرة. الترجمة الآلية معطّلة.</translation>
    </message>
    <message>
      <source>No names were found in this job.</source>
      <translation>لم يُعثر على أسماء في هذا المشروع.</translation>
    </message>
    <message>
      <source>No other phrase is translated in one way three times or more.</source>
      <translation>لا عبارة أخرى تُرجمت بطريقة واحدة ثلاث مرات أو أكثر.</translation>
    </message>
    <message>
      <source>No other segment is unconfirmed.</source>
      <translation>لا مقطع آخر غير مؤكد.</translation>
    </message>
    <message>
      <source>No program on this computer opens {name}.</source>
      <translation>ليس على هذا الحاسوب برنامج يفتح {name}.</translation>
    </message>
    <message>
      <source>No recent job holds an earlier version of this document.</source>
      <translation>لا يحوي أي مشروع حديث نسخة سابقة من هذا المستند.</translation>
    </message>
    <message>
      <source>No scheme is chosen.</source>
      <translation>لم يُختر نظام تقطيع.</translation>
    </message>
    <message>
      <source>No segment of the job is confirmed yet, so there is nothing to write.</source>
      <translation>لم يُعتمد أي مقطع من المشروع بعد، فلا شيء يُكتب.</translation>
    </message>
    <message>
      <source>No segment passes the filter.</source>
      <translation>لا مقطع يوافق التصفية.</translation>
    </message>
    <message>
      <source>No server answers at {address}. Is it running?</source>
      <translation>لا خادم يجيب على العنوان {address}. هل هو مشغَّل؟</translation>
    </message>
    <message>
      <source>No space goes before “{mark}”.</source>
      <translation>لا مسافة قبل «{mark}».</translation>
    </message>
    <message>
      <source>No term matches.</source>
      <translation>لا مصطلح يطابق البحث.</translation>
    </message>
    <message>
      <source>No terms here. Select words on both sides, and {keys} adds them.</source>
      <translation>لا مصطلحات هنا. حدد كلمات في الجانبين واضغط {keys} لإضافتها.</translation>
    </message>
    <message>
      <source>No terms yet. Import a TBX file or a table, or add one.</source>
      <translation>لا مصطلحات بعد. استورد ملف TBX أو جدولًا، أو أضف مصطلحًا.</translation>
    </message>
    <message>
      <source>No vowels were needed, or the lexicon does not have these words.</source>
      <translation>لا حاجة إلى تشكيل، أو ليست هذه الكلمات في المعجم.</translation>
    </message>
    <message>
      <source>No words. The checks accept every word that you add here.</source>
      <translation>لا كلمات. يقبل التدقيق كل كلمة تضيفها هنا.</translation>
    </message>
    <message>
      <source>No, thanks</source>
      <translation>لا، شكرًا</translation>
    </message>
    <message>
      <source>None</source>
      <translation>لا شيء</translation>
    </message>
    <message>
      <source>None found.</source>
      <translation>لم يُعثر على شيء.</translation>
    </message>
    <message>
      <source>None of it</source>
      <translation>لا شيء منه</translation>
    </message>
    <message>
      <source>Normalised</source>
      <translation>موحَّد الإملاء</translation>
    </message>
    <message>
      <source>Not confirmed</source>
      <translation>غير مؤكَّد</translation>
    </message>
    <message>
      <source>Not in the memory</source>
      <translation>ليس في الذاكرة</translation>
    </message>
    <message>
      <source>Not translated</source>
      <translation>غير مترجم</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>ملاحظة</translation>
    </message>
    <message>
      <source>Note in the file</source>
      <translation>ملاحظة في الملف</translation>
    </message>
    <message>
      <source>Note {number}</source>
      <translation>الحاشية {number}</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>الملاحظات</translation>
    </message>
    <message>
      <source>Notes of slide {number}</source>
      <translation>ملاحظات الشريحة {number}</translation>
    </message>
    <message>
      <source>Nothing</source>
      <translation>لا شيء</translation>
    </message>
    <message>
      <source>Nothing came back changed in segment {number}.</source>
      <translation>لم يعد أي تعديل في المقطع {number}.</translation>
    </message>
    <message>
      <source>Nothing has come back changed.</source>
      <translation>لم يعد أي تعديل.</translation>
    </message>
    <message>
      <source>Nothing matches.</source>
      <translation>لا نتائج.</translation>
    </message>
    <message>
      <source>Nothing was learned from the memory. {problem}</source>
      <translation>لم يُتعلَّم شيء من الذاكرة. {problem}</translation>
    </message>
    <message>
      <source>Nothing yet. Replace a word in a machine draft and confirm the segment.</source>
      <translation>لا شيء بعد. استبدل كلمة في مسودة آلية ثم أكّد المقطع.</translation>
    </message>
    <message>
      <source>Noun and adjective</source>
      <translation>النعت والمنعوت</translation>
    </message>
    <message>
      <source>Numbering</source>
      <translation>الترقيم</translation>
    </message>
    <message>
      <source>Numbers</source>
      <translation>الأعداد</translation>
    </message>
    <message>
      <source>Numbers of more than 15 digits cannot be spelled out.</source>
      <translation>لا يمكن تفقيط عدد يزيد على 15 رقمًا.</translation>
    </message>
    <message>
      <source>Numerals and counted nouns</source>
      <translation>العدد والمعدود</translation>
    </message>
    <message>
      <source>OK</source>
      <translation>موافق</translation>
    </message>
    <message>
      <source>Offer completions while typing</source>
      <translation>اقتراح التكملة أثناء الكتابة</translation>
    </message>
    <message>
      <source>Omissions</source>
      <translation>السقط</translation>
    </message>
    <message>
      <source>On the alif</source>
      <translation>على الألف</translation>
    </message>
    <message>
      <source>One instruction a line. The language model is given them with each of this client's segments.</source>
      <translation>توجيه واحد في كل سطر. يتلقاها النموذج اللغوي مع كل مقطع من مقاطع هذا العميل.</translation>
    </message>
    <message>
      <source>One source, two translations</source>
      <translation>مصدر واحد وترجمتان</translation>
    </message>
    <message>
      <source>Only a Marian model for {pair}, such as the starter, can be tuned.</source>
      <translation>لا يمكن ضبط إلا نموذج Marian للزوج {pair}، مثل نموذج البداية.</translation>
    </message>
    <message>
      <source>Only an Arabic target can be changed in this way.</source>
      <translation>لا يمكن تغيير الهدف بهذه الطريقة إلا إذا كان عربيًا.</translation>
    </message>
    <message>
      <source>Only numbers</source>
      <translation>أرقام فقط</translation>
    </message>
    <message>
      <source>Only segments confirmed one by one in the window count. Words are the source's.</source>
      <translation>لا تُحسب إلا المقاطع المؤكدة واحدًا واحدًا في النافذة. الكلمات هي كلمات المصدر.</translation>
    </message>
    <message>
      <source>Only segments of one paragraph can be merged, with no tab or change of format between them.</source>
      <translation>لا تُدمج إلا مقاطع الفقرة الواحدة، ما لم تفصل بينها علامة جدولة أو تغيير في التنسيق.</translation>
    </message>
    <message>
      <source>Only {shown} of the {total} pages of {name} are in this job.</source>
      <translation>ليس في هذا المشروع من صفحات {name} إلا {shown} من {total}.</translation>
    </message>
    <message>
      <source>Only {shown} of the {total} pages of {name} have been read. Read the rest first.</source>
      <translation>لم يُقرأ من صفحات {name} إلا {shown} من {total}. اقرأ الباقي أولًا.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>فتح</translation>
    </message>
    <message>
      <source>Open a document</source>
      <translation>افتح مستندًا</translation>
    </message>
    <message>
      <source>Open a document…</source>
      <translation>فتح مستند…</translation>
    </message>
    <message>
      <source>Open a table</source>
      <translation>فتح جدول</translation>
    </message>
    <message>
      <source>Open a table and choose its columns…</source>
      <translation>فتح جدول واختيار أعمدته…</translation>
    </message>
    <message>
      <source>Open another way</source>
      <translation>فتح بطريقة أخرى</translation>
    </message>
    <message>
      <source>Open as an ordinary workbook</source>
      <translation>فتحه مصنفًا عاديًا</translation>
    </message>
    <message>
      <source>Open strings beside their translation…</source>
      <translation>فتح نصوص برمجية بجانب ترجمتها…</translation>
    </message>
    <message>
      <source>Opening</source>
      <translation>يجري الفتح</translation>
    </message>
    <message>
      <source>Open…</source>
      <translation>فتح…</translation>
    </message>
    <message>
      <source>Opposites</source>
      <translation>الأضداد</translation>
    </message>
    <message>
      <source>Or drop files here: Office, PDF, scans, Trados, memoQ, XLIFF, software strings, subtitles, HTML or text.</source>
      <translation>أو أفلت هنا ملفات Office وPDF وTrados وmemoQ وXLIFF وHTML والمستندات الممسوحة ونصوص البرامج والترجمات المرئية والنصوص.</translation>
    </message>
    <message>
      <source>Oracle</source>
      <translation>الاختيار الأمثل</translation>
    </message>
    <message>
      <source>Origin</source>
      <translation>المنشأ</translation>
    </message>
    <message>
      <source>Other endings: {count}. The left and right arrows show them.</source>
      <translation>نهايات أخرى: {count}. يعرضها السهمان الأيمن والأيسر.</translation>
    </message>
    <message>
      <source>Other findings of the checks: {count}</source>
      <translation>ملاحظات أخرى من التدقيق: {count}</translation>
    </message>
    <message>
      <source>Other text in the file</source>
      <translation>نصوص أخرى في الملف</translation>
    </message>
    <message>
      <source>Other translations of the segment</source>
      <translation>ترجمات أخرى للمقطع</translation>
    </message>
    <message>
      <source>Other translations of the segment…</source>
      <translation>ترجمات أخرى للمقطع…</translation>
    </message>
    <message>
      <source>Other words here</source>
      <translation>كلمات أخرى هنا</translation>
    </message>
    <message>
      <source>Other words here…</source>
      <translation>كلمات أخرى هنا…</translation>
    </message>
    <message>
      <source>Out of sight</source>
      <translation>المحتوى المخفي</translation>
    </message>
    <message>
      <source>Outline…</source>
      <translation>مخطط المستند…</translation>
    </message>
    <message>
      <source>Over time</source>
      <translation>عبر الزمن</translation>
    </message>
    <message>
      <source>Packs collected: {count}.</source>
      <translation>الحزم المجموعة: {count}.</translation>
    </message>
    <message>
      <source>Packs in {folder}: {count}. Send each judge theirs.</source>
      <translation>الحزم في {folder}: {count}. أرسل إلى كل محكّم حزمته.</translation>
    </message>
    <message>
      <source>Page</source>
      <translation>الصفحة</translation>
    </message>
    <message>
      <source>Page footer</source>
      <translation>تذييل الصفحة</translation>
    </message>
    <message>
      <source>Page header</source>
      <translation>رأس الصفحة</translation>
    </message>
    <message>
      <source>Page {number}</source>
      <translation>الصفحة {number}</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>الصفحات</translation>
    </message>
    <message>
      <source>Pair {number}</source>
      <translation>الزوج {number}</translation>
    </message>
    <message>
      <source>Pairs</source>
      <translation>الأزواج</translation>
    </message>
    <message>
      <source>Pairs added to the memory: {added}. Already there: {known}.</source>
      <translation>الأزواج المضافة إلى الذاكرة: {added}. الموجودة من قبل: {known}.</translation>
    </message>
    <message>
      <source>Pairs written to {name}: {count}</source>
      <translation>الأزواج المكتوبة في {name}: {count}</translation>
    </message>
    <message>
      <source>Panes</source>
      <translation>اللوحات</translation>
    </message>
    <message>
      <source>Paragraph {number}</source>
      <translation>الفقرة {number}</translation>
    </message>
    <message>
      <source>Part {part} of 2: {number} of {count}</source>
      <translation>الجزء {part} من 2: {number} من {count}</translation>
    </message>
    <message>
      <source>Parties to a lawsuit, and legal forms</source>
      <translation>أطراف الدعوى والأشكال القانونية</translation>
    </message>
    <message>
      <source>Partly repaired match</source>
      <translation>تطابق مصلَح جزئيًا</translation>
    </message>
    <message>
      <source>Paste</source>
      <translation>لصق</translation>
    </message>
    <message>
      <source>Paste text</source>
      <translation>لصق نص</translation>
    </message>
    <message>
      <source>Pattern</source>
      <translation>الوزن</translation>
    </message>
    <message>
      <source>Paused</source>
      <translation>متوقف</translation>
    </message>
    <message>
      <source>Pearson's r</source>
      <translation>معامل بيرسون</translation>
    </message>
    <message>
      <source>Penalty</source>
      <translation>الخصم</translation>
    </message>
    <message>
      <source>Percent of all edits</source>
      <translation>النسبة من كل التعديلات</translation>
    </message>
    <message>
      <source>Period</source>
      <translation>المدة</translation>
    </message>
    <message>
      <source>Perplexity of the Arabic</source>
      <translation>حيرة النموذج في العربية</translation>
    </message>
    <message>
      <source>Persian letters and glyphs</source>
      <translation>الحروف الفارسية وأشكال العرض</translation>
    </message>
    <message>
      <source>Person</source>
      <translation>شخص</translation>
    </message>
    <message>
      <source>Personal word list</source>
      <translation>قائمة كلماتي</translation>
    </message>
    <message>
      <source>Personal word list…</source>
      <translation>قائمة كلماتي…</translation>
    </message>
    <message>
      <source>Phrases</source>
      <translation>العبارات</translation>
    </message>
    <message>
      <source>Phrases of the phrase engine's translation</source>
      <translation>عبارات ترجمة محرك العبارات</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>مكان</translation>
    </message>
    <message>
      <source>Placeholders</source>
      <translation>المتغيرات</translation>
    </message>
    <message>
      <source>Places left, where no form is sure to fit: {count}</source>
      <translation>مواضع تُركت لعدم التيقن من صيغة تناسبها: {count}</translation>
    </message>
    <message>
      <source>Points in 100 words</source>
      <translation>النقاط في كل 100 كلمة</translation>
    </message>
    <message>
      <source>Points taken off each match. With any, it never fills a segment by itself.</source>
      <translation>نقاط تُخصم من كل تطابق. مع أي خصم لا تملأ الذاكرة مقطعًا من تلقاء نفسها.</translation>
    </message>
    <message>
      <source>Post-edit two line-aligned files…</source>
      <translation>تحرير ملفين متقابلين سطرًا بسطر…</translation>
    </message>
    <message>
      <source>Post-editing layout</source>
      <translation>تخطيط التحرير اللاحق</translation>
    </message>
    <message>
      <source>Pre-translation</source>
      <translation>الترجمة المسبقة</translation>
    </message>
    <message>
      <source>Pre-translation and machine translation…</source>
      <translation>الترجمة المسبقة والترجمة الآلية…</translation>
    </message>
    <message>
      <source>Preferred</source>
      <translation>مفضل</translation>
    </message>
    <message>
      <source>Preparing the lexicon</source>
      <translation>يجري إعداد المعجم</translation>
    </message>
    <message>
      <source>Preparing the lexicon, this once: {percent}%</source>
      <translation>يجري إعداد المعجم، هذه المرة فقط: {percent}%</translation>
    </message>
    <message>
      <source>Preparing the lexicon…</source>
      <translation>يجري إعداد المعجم…</translation>
    </message>
    <message>
      <source>Press a key, or Esc to close.</source>
      <translation>اضغط مفتاحًا، أو Esc للإغلاق.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>معاينة</translation>
    </message>
    <message>
      <source>Preview in the system's viewer</source>
      <translation>معاينة في عارض النظام</translation>
    </message>
    <message>
      <source>Previous finding</source>
      <translation>الملاحظة السابقة</translation>
    </message>
    <message>
      <source>Previous segment</source>
      <translation>المقطع السابق</translation>
    </message>
    <message>
      <source>Previous unconfirmed</source>
      <translation>غير المؤكد السابق</translation>
    </message>
    <message>
      <source>Price</source>
      <translation>السعر</translation>
    </message>
    <message>
      <source>Printed header or footer</source>
      <translation>رأس أو تذييل للطباعة</translation>
    </message>
    <message>
      <source>Private comment</source>
      <translation>تعليق خاص</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>التقدم</translation>
    </message>
    <message>
      <source>Proofread</source>
      <translation>تدقيق لغوي</translation>
    </message>
    <message>
      <source>Punctuation</source>
      <translation>الترقيم</translation>
    </message>
    <message>
      <source>Put dialect into Standard Arabic</source>
      <translation>تحويل العامية إلى الفصحى</translation>
    </message>
    <message>
      <source>Put the caret in or after a number in digits, in an Arabic or English target.</source>
      <translation>ضع المؤشر داخل عدد مكتوب بالأرقام أو بعده، في ترجمة عربية أو إنجليزية.</translation>
    </message>
    <message>
      <source>Put the caret in the source, between the words where it is to be split.</source>
      <translation>ضع المؤشر في المصدر بين الكلمتين اللتين تريد التقسيم عندهما.</translation>
    </message>
    <message>
      <source>Put the panes back in place</source>
      <translation>إعادة اللوحات إلى أماكنها</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>خروج</translation>
    </message>
    <message>
      <source>Quotation marks</source>
      <translation>علامات التنصيص</translation>
    </message>
    <message>
      <source>Quotations of the Qur'an</source>
      <translation>الاقتباسات القرآنية</translation>
    </message>
    <message>
      <source>REGEX cannot produce this scheme.</source>
      <translation>لا تنتج تقنية REGEX هذا التقطيع.</translation>
    </message>
    <message>
      <source>Rate a pack</source>
      <translation>تحكيم حزمة</translation>
    </message>
    <message>
      <source>Rate a pack…</source>
      <translation>تحكيم حزمة…</translation>
    </message>
    <message>
      <source>Rate for a word</source>
      <translation>سعر الكلمة</translation>
    </message>
    <message>
      <source>Rating campaigns</source>
      <translation>حملات التحكيم</translation>
    </message>
    <message>
      <source>Rating campaigns…</source>
      <translation>حملات التحكيم…</translation>
    </message>
    <message>
      <source>Rating packs</source>
      <translation>حزم التحكيم</translation>
    </message>
    <message>
      <source>Ratings</source>
      <translation>التحكيم</translation>
    </message>
    <message>
      <source>Ratings by {judge}</source>
      <translation>تحكيم {judge}</translation>
    </message>
    <message>
      <source>Ratings: {name}</source>
      <translation>التحكيم: {name}</translation>
    </message>
    <message>
      <source>Raw</source>
      <translation>خام</translation>
    </message>
    <message>
      <source>Read the rest</source>
      <translation>قراءة الباقي</translation>
    </message>
    <message>
      <source>Read this sheet</source>
      <translation>قراءة هذه الورقة</translation>
    </message>
    <message>
      <source>Reading the memory</source>
      <translation>تجري قراءة الذاكرة</translation>
    </message>
    <message>
      <source>Reading {name}: page {page} of {total}. You can work meanwhile.</source>
      <translation>تجري قراءة {name}: الصفحة {page} من {total}. يمكنك العمل في أثناء ذلك.</translation>
    </message>
    <message>
      <source>Readings</source>
      <translation>القراءات</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>تجري القراءة…</translation>
    </message>
    <message>
      <source>Recent jobs</source>
      <translation>المشاريع الأخيرة</translation>
    </message>
    <message>
      <source>Record effort</source>
      <translation>تسجيل الجهد</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>إعادة</translation>
    </message>
    <message>
      <source>Reduced</source>
      <translation>مختزل</translation>
    </message>
    <message>
      <source>Ref</source>
      <translation>مرجع</translation>
    </message>
    <message>
      <source>Reference</source>
      <translation>المرجع</translation>
    </message>
    <message>
      <source>References post-edited from {name}, which favours it: {count}.</source>
      <translation>المراجع المحررة من مخرجات {name}، وهذا في صالحه: {count}.</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>رفض</translation>
    </message>
    <message>
      <source>Reject the change, or stop the language model</source>
      <translation>رفض التعديل أو إيقاف النموذج اللغوي</translation>
    </message>
    <message>
      <source>Rejected or commented on, for you to look at: {count}</source>
      <translation>مرفوضة أو عليها تعليق، وتنتظر نظرك: {count}</translation>
    </message>
    <message>
      <source>Relative pronouns</source>
      <translation>الأسماء الموصولة</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>إزالة</translation>
    </message>
    <message>
      <source>Remove an error mark</source>
      <translation>إزالة علامة خطأ</translation>
    </message>
    <message>
      <source>Remove an error mark…</source>
      <translation>إزالة علامة خطأ…</translation>
    </message>
    <message>
      <source>Remove it, and add it again.</source>
      <translation>أزله ثم أضفه من جديد.</translation>
    </message>
    <message>
      <source>Remove the mark</source>
      <translation>إزالة العلامة</translation>
    </message>
    <message>
      <source>Remove {name}? It can be added again.</source>
      <translation>هل تزيل {name}؟ يمكن إضافته من جديد.</translation>
    </message>
    <message>
      <source>Removed</source>
      <translation>يُزال</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>إزالة…</translation>
    </message>
    <message>
      <source>Repaired match</source>
      <translation>تطابق مصلَح</translation>
    </message>
    <message>
      <source>Repeated</source>
      <translation>مكرر</translation>
    </message>
    <message>
      <source>Repetitions</source>
      <translation>التكرارات</translation>
    </message>
    <message>
      <source>Repetitions that took this translation: {count}</source>
      <translation>التكرارات التي أخذت هذه الترجمة: {count}</translation>
    </message>
    <message>
      <source>Rephrase</source>
      <translation>إعادة الصياغة</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>استبدال</translation>
    </message>
    <message>
      <source>Replace all</source>
      <translation>استبدال الكل</translation>
    </message>
    <message>
      <source>Replace with</source>
      <translation>النص البديل</translation>
    </message>
    <message>
      <source>Replace work on this computer with what is in {name}?</source>
      <translation>هل تريد أن يحل ما في {name} محل العمل الموجود على هذا الحاسوب؟</translation>
    </message>
    <message>
      <source>Replace {names}?</source>
      <translation>هل تستبدل {names}؟</translation>
    </message>
    <message>
      <source>Replace…</source>
      <translation>استبدال…</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>التقرير</translation>
    </message>
    <message>
      <source>Reset all</source>
      <translation>إعادة ضبط الكل</translation>
    </message>
    <message>
      <source>Resources and checks</source>
      <translation>الموارد والفحوص</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>استعادة</translation>
    </message>
    <message>
      <source>Restore a backup of the memory…</source>
      <translation>استعادة نسخة احتياطية من الذاكرة…</translation>
    </message>
    <message>
      <source>Restore a backup: Memory → Memories → More, or “workbench memory restore”.</source>
      <translation>استعد نسخة احتياطية من «الذاكرة» ثم «الذاكرات» ثم «المزيد»، أو بالأمر «workbench memory restore».</translation>
    </message>
    <message>
      <source>Restore a backup: Memory → Termbases, or “workbench terms restore”.</source>
      <translation>استعد نسخة احتياطية من «الذاكرة» ثم «قواعد المصطلحات»، أو بالأمر «workbench terms restore».</translation>
    </message>
    <message>
      <source>Restore a backup…</source>
      <translation>استعادة نسخة احتياطية…</translation>
    </message>
    <message>
      <source>Restore everything</source>
      <translation>استعادة كل شيء</translation>
    </message>
    <message>
      <source>Restore everything…</source>
      <translation>استعادة كل شيء…</translation>
    </message>
    <message>
      <source>Restored to {time}.</source>
      <translation>استعيدت نسخة {time}.</translation>
    </message>
    <message>
      <source>Restored. Jobs: {jobs}. Memories: {count}.</source>
      <translation>اكتملت الاستعادة. المشاريع: {jobs}. الذاكرات: {count}.</translation>
    </message>
    <message>
      <source>Restoring</source>
      <translation>تجري الاستعادة</translation>
    </message>
    <message>
      <source>Restoring {path} needs {size:,} MB of free disk.</source>
      <translation>تحتاج استعادة {path} إلى مساحة خالية قدرها {size:,} ميغابايت.</translation>
    </message>
    <message>
      <source>Reuse an earlier version's work</source>
      <translation>إعادة استخدام عمل نسخة سابقة</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>المراجعة</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>مراجَع</translation>
    </message>
    <message>
      <source>Root</source>
      <translation>الجذر</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>تدوير</translation>
    </message>
    <message>
      <source>Rotate the page</source>
      <translation>تدوير الصفحة</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>الصف</translation>
    </message>
    <message>
      <source>Rows to read: {count}</source>
      <translation>الصفوف التي ستُقرأ: {count}</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>القواعد</translation>
    </message>
    <message>
      <source>Running words</source>
      <translation>الكلمات بتكرارها</translation>
    </message>
    <message>
      <source>R{row} C{column}</source>
      <translation>ص{row} ع{column}</translation>
    </message>
    <message>
      <source>Safe Buckwalter</source>
      <translation>باكوالتر الآمن</translation>
    </message>
    <message>
      <source>Same root</source>
      <translation>الجذر نفسه</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>مثال</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Save as TMX</source>
      <translation>حفظ بصيغة TMX</translation>
    </message>
    <message>
      <source>Save as TMX…</source>
      <translation>حفظ بصيغة TMX…</translation>
    </message>
    <message>
      <source>Save as a web page</source>
      <translation>حفظ في صفحة ويب</translation>
    </message>
    <message>
      <source>Save as a web page…</source>
      <translation>حفظ في صفحة ويب…</translation>
    </message>
    <message>
      <source>Saved</source>
      <translation>حُفظ</translation>
    </message>
    <message>
      <source>Saved as {name}.</source>
      <translation>حُفظ باسم {name}.</translation>
    </message>
    <message>
      <source>Saving</source>
      <translation>يجري الحفظ</translation>
    </message>
    <message>
      <source>Scheme</source>
      <translation>نظام التقطيع</translation>
    </message>
    <message>
      <source>Schemes</source>
      <translation>التقطيع</translation>
    </message>
    <message>
      <source>Schemes are ways of splitting Arabic, and {pair} has none.</source>
      <translation>أنظمة التقطيع طرق لتجزئة العربية، وليست العربية في {pair}.</translation>
    </message>
    <message>
      <source>Score translation files…</source>
      <translation>تقييم ملفات ترجمة…</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>الدرجات</translation>
    </message>
    <message>
      <source>Scores by chrF</source>
      <translation>الدرجات بمقياس chrF</translation>
    </message>
    <message>
      <source>Scrambled tokens</source>
      <translation>الرموز المضطربة الترتيب</translation>
    </message>
    <message>
      <source>Search by</source>
      <translation>البحث بحسب</translation>
    </message>
    <message>
      <source>Search either side</source>
      <translation>بحث في الجانبين</translation>
    </message>
    <message>
      <source>Search terms and notes</source>
      <translation>بحث في المصطلحات والملاحظات</translation>
    </message>
    <message>
      <source>Search the manual</source>
      <translation>ابحث في الدليل بالإنجليزية</translation>
    </message>
    <message>
      <source>Search the memory</source>
      <translation>بحث في الذاكرة</translation>
    </message>
    <message>
      <source>Search the memory for the selection</source>
      <translation>البحث في الذاكرة عن المحدد</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>يجري البحث…</translation>
    </message>
    <message>
      <source>Segment number</source>
      <translation>رقم المقطع</translation>
    </message>
    <message>
      <source>Segment {number}: {problem}</source>
      <translation>المقطع {number}: {problem}</translation>
    </message>
    <message>
      <source>Segmented as {scheme}</source>
      <translation>مقطَّع بنظام {scheme}</translation>
    </message>
    <message>
      <source>Segmented as {scheme} and normalised</source>
      <translation>مقطَّع بنظام {scheme} وموحَّد الإملاء</translation>
    </message>
    <message>
      <source>Segments</source>
      <translation>المقاطع</translation>
    </message>
    <message>
      <source>Segments changed: {count}</source>
      <translation>المقاطع المتغيرة: {count}</translation>
    </message>
    <message>
      <source>Segments left unconfirmed because of their tags: {count}</source>
      <translation>مقاطع لم تؤكد بسبب وسومها: {count}</translation>
    </message>
    <message>
      <source>Segments not yet confirmed: {count}</source>
      <translation>مقاطع لم تؤكد بعد: {count}</translation>
    </message>
    <message>
      <source>Segments of only numbers confirmed: {count}.</source>
      <translation>المقاطع الرقمية التي أُكِّدت: {count}.</translation>
    </message>
    <message>
      <source>Segments scored: {count}.</source>
      <translation>المقاطع المقيَّمة: {count}.</translation>
    </message>
    <message>
      <source>Segments selected: {count}</source>
      <translation>المقاطع المحددة: {count}</translation>
    </message>
    <message>
      <source>Segments shown: {count}</source>
      <translation>المقاطع المعروضة: {count}</translation>
    </message>
    <message>
      <source>Segments still being checked: {count}</source>
      <translation>مقاطع ما زالت قيد التدقيق: {count}</translation>
    </message>
    <message>
      <source>Segments that came back changed: {count}</source>
      <translation>المقاطع التي عادت معدّلة: {count}</translation>
    </message>
    <message>
      <source>Segments that the reviewer edited or commented on: {count}</source>
      <translation>المقاطع التي عدّلها المراجع أو علّق عليها: {count}</translation>
    </message>
    <message>
      <source>Segments that were confirmed from the former client's memory are open again: {count}.</source>
      <translation>مقاطع أُكِّدت من ذاكرة العميل السابق وأُعيد فتحها: {count}.</translation>
    </message>
    <message>
      <source>Segments that will change: {count}. Choose one to replace in it alone.</source>
      <translation>المقاطع التي ستتغير: {count}. اختر مقطعًا للاستبدال فيه وحده.</translation>
    </message>
    <message>
      <source>Segments to look at</source>
      <translation>مقاطع تحتاج إلى نظر</translation>
    </message>
    <message>
      <source>Segments whose references favour no system: {count}.</source>
      <translation>المقاطع التي لا تحابي مراجعها أي نظام: {count}.</translation>
    </message>
    <message>
      <source>Segments whose tags must be mended first: {count}</source>
      <translation>مقاطع يجب إصلاح وسومها أولًا: {count}</translation>
    </message>
    <message>
      <source>Segments with words in the source's script: {count}</source>
      <translation>مقاطع فيها كلمات بحروف لغة المصدر: {count}</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>تحديد</translation>
    </message>
    <message>
      <source>Select a word or phrase and press Ctrl+K to see how it was translated before.</source>
      <translation>حدد كلمة أو عبارة واضغط Ctrl+K لترى كيف تُرجمت من قبل.</translation>
    </message>
    <message>
      <source>Select all</source>
      <translation>تحديد الكل</translation>
    </message>
    <message>
      <source>Select all segments shown</source>
      <translation>تحديد كل المقاطع المعروضة</translation>
    </message>
    <message>
      <source>Select one or several. Enter edits a translation.</source>
      <translation>حدّد عنصرًا أو أكثر. يفتح Enter الترجمة لتحريرها.</translation>
    </message>
    <message>
      <source>Select the next segment too</source>
      <translation>ضم المقطع التالي إلى التحديد</translation>
    </message>
    <message>
      <source>Select the previous segment too</source>
      <translation>ضم المقطع السابق إلى التحديد</translation>
    </message>
    <message>
      <source>Select the words that are wrong first.</source>
      <translation>حدد الكلمات الخاطئة أولًا.</translation>
    </message>
    <message>
      <source>Server</source>
      <translation>الخادم</translation>
    </message>
    <message>
      <source>Set up</source>
      <translation>الإعداد</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>الإعدادات</translation>
    </message>
    <message>
      <source>Settings: {setting}</source>
      <translation>الإعدادات: {setting}</translation>
    </message>
    <message>
      <source>Settings…</source>
      <translation>الإعدادات…</translation>
    </message>
    <message>
      <source>Several clients have a job named {name}. Give its id: {ids}.</source>
      <translation>لدى أكثر من عميل مشروع باسم {name}. حدّد معرّفه: {ids}.</translation>
    </message>
    <message>
      <source>Severity</source>
      <translation>الشدة</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>الورقة</translation>
    </message>
    <message>
      <source>Sheet names</source>
      <translation>أسماء الأوراق</translation>
    </message>
    <message>
      <source>Sheet: {name}</source>
      <translation>الورقة: {name}</translation>
    </message>
    <message>
      <source>Shift+F9 edits this version</source>
      <translation>Shift+F9 لتحرير هذه الصيغة</translation>
    </message>
    <message>
      <source>Shorten</source>
      <translation>اختصار</translation>
    </message>
    <message>
      <source>Shorten…</source>
      <translation>اختصار…</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>عرض</translation>
    </message>
    <message>
      <source>Show invisible characters</source>
      <translation>إظهار المحارف الخفية</translation>
    </message>
    <message>
      <source>Show raw features</source>
      <translation>عرض السمات الخام</translation>
    </message>
    <message>
      <source>Show the sentence's tree</source>
      <translation>عرض شجرة الجملة</translation>
    </message>
    <message>
      <source>Signs and emoji</source>
      <translation>الرموز والرموز التعبيرية</translation>
    </message>
    <message>
      <source>Size of body text in Word</source>
      <translation>حجم خط المتن في Word</translation>
    </message>
    <message>
      <source>Skipped ({reasons}).</source>
      <translation>المتروك ({reasons}).</translation>
    </message>
    <message>
      <source>Slide master</source>
      <translation>الشريحة الرئيسية</translation>
    </message>
    <message>
      <source>Slide {number}</source>
      <translation>الشريحة {number}</translation>
    </message>
    <message>
      <source>Smaller text</source>
      <translation>تصغير النص</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>المصدر</translation>
    </message>
    <message>
      <source>Source and target must have a line break here alike.</source>
      <translation>يجب أن يتفق المصدر والترجمة في فاصل السطر هنا.</translation>
    </message>
    <message>
      <source>Source down</source>
      <translation>خفض المصدر</translation>
    </message>
    <message>
      <source>Source up</source>
      <translation>رفع المصدر</translation>
    </message>
    <message>
      <source>Space switches a rule on or off.</source>
      <translation>مفتاح المسافة يفعّل القاعدة أو يعطّلها.</translation>
    </message>
    <message>
      <source>Spacing</source>
      <translation>المسافات</translation>
    </message>
    <message>
      <source>Speaker notes</source>
      <translation>ملاحظات المحاضر</translation>
    </message>
    <message>
      <source>Spell out the amount in words</source>
      <translation>تفقيط المبلغ</translation>
    </message>
    <message>
      <source>Spelling</source>
      <translation>الإملاء</translation>
    </message>
    <message>
      <source>Spelling from</source>
      <translation>مصدر الإملاء</translation>
    </message>
    <message>
      <source>Spellings of names</source>
      <translation>كتابة الأسماء</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>تقسيم</translation>
    </message>
    <message>
      <source>Split at the caret in the source</source>
      <translation>تقسيم عند المؤشر في المصدر</translation>
    </message>
    <message>
      <source>Split at the clauses</source>
      <translation>تقسيم عند أجزاء الجملة</translation>
    </message>
    <message>
      <source>Standard Arabic</source>
      <translation>الفصحى</translation>
    </message>
    <message>
      <source>Start of tag {0}</source>
      <translation>بداية الوسم {0}</translation>
    </message>
    <message>
      <source>Start the server first. It must run on this computer: other addresses and cloud models are refused.</source>
      <translation>شغّل الخادم أولًا. يجب أن يعمل على هذا الحاسوب، فالعناوين الأخرى والنماذج السحابية مرفوضة.</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>الحالة</translation>
    </message>
    <message>
      <source>Status in {language}</source>
      <translation>الحالة في {language}</translation>
    </message>
    <message>
      <source>Still awaited from: {judges}.</source>
      <translation>في انتظار: {judges}.</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>إيقاف</translation>
    </message>
    <message>
      <source>Stop or resume reading the pages</source>
      <translation>إيقاف قراءة الصفحات أو استئنافها</translation>
    </message>
    <message>
      <source>Stopped. An empty segment is still drafted when you come to it.</source>
      <translation>أُوقف. وسيظل المقطع الفارغ يُترجم عندما تصل إليه.</translation>
    </message>
    <message>
      <source>Stored preview of the source</source>
      <translation>معاينة مخزّنة للأصل</translation>
    </message>
    <message>
      <source>Straight</source>
      <translation>مستقيمة</translation>
    </message>
    <message>
      <source>Stray kashida</source>
      <translation>الكشيدة الزائدة</translation>
    </message>
    <message>
      <source>Style</source>
      <translation>الأسلوب</translation>
    </message>
    <message>
      <source>Style of {client}</source>
      <translation>أسلوب {client}</translation>
    </message>
    <message>
      <source>Subtitles too long or too fast to read: {count}</source>
      <translation>ترجمات مرئية أطول أو أسرع من أن تُقرأ: {count}</translation>
    </message>
    <message>
      <source>Suggestions and entries</source>
      <translation>الاقتراحات والمداخل</translation>
    </message>
    <message>
      <source>Suspect pairs</source>
      <translation>الأزواج المريبة</translation>
    </message>
    <message>
      <source>Swapped parties</source>
      <translation>تبادل الأطراف</translation>
    </message>
    <message>
      <source>Switch between source and target</source>
      <translation>التنقل بين المصدر والهدف</translation>
    </message>
    <message>
      <source>Switch the finding's rule off for this job</source>
      <translation>تعطيل قاعدة الملاحظة في هذا المشروع</translation>
    </message>
    <message>
      <source>Synonym</source>
      <translation>مرادف</translation>
    </message>
    <message>
      <source>Syntax</source>
      <translation>النحو</translation>
    </message>
    <message>
      <source>Syntax of plurals and selects</source>
      <translation>بنية صيغ الجمع والاختيار</translation>
    </message>
    <message>
      <source>System</source>
      <translation>النظام</translation>
    </message>
    <message>
      <source>TM</source>
      <translation>ذاكرة</translation>
    </message>
    <message>
      <source>Tab takes the next grey word, {keys} takes the rest, and Esc hides it.</source>
      <translation>اضغط Tab لقبول الكلمة الرمادية التالية، و{keys} لقبول البقية، وEsc لإخفائها.</translation>
    </message>
    <message>
      <source>Table: row {row}, column {column}</source>
      <translation>جدول: الصف {row}، العمود {column}</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>الجداول</translation>
    </message>
    <message>
      <source>Tag {0}</source>
      <translation>الوسم {0}</translation>
    </message>
    <message>
      <source>Tags</source>
      <translation>الوسوم</translation>
    </message>
    <message>
      <source>Take &amp;theirs</source>
      <translation>اعتماد ترجمت&amp;هم</translation>
    </message>
    <message>
      <source>Take a reviewed or returned file</source>
      <translation>استلام ملف مراجَع أو عائد</translation>
    </message>
    <message>
      <source>Take a reviewed or returned file…</source>
      <translation>استلام ملف مراجَع أو عائد…</translation>
    </message>
    <message>
      <source>Take a revised source…</source>
      <translation>إدخال مصدر معدَّل…</translation>
    </message>
    <message>
      <source>Take back my correction</source>
      <translation>التراجع عن تصحيحي</translation>
    </message>
    <message>
      <source>Take back the Standard version</source>
      <translation>التراجع عن النص الفصيح</translation>
    </message>
    <message>
      <source>Take the rest of the offer</source>
      <translation>قبول بقية الاقتراح</translation>
    </message>
    <message>
      <source>Taking the best scheme for each sentence would give {score}.</source>
      <translation>اختيار أفضل نظام لكل جملة يعطي {score}.</translation>
    </message>
    <message>
      <source>Tanwin</source>
      <translation>التنوين</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>الهدف</translation>
    </message>
    <message>
      <source>Target down</source>
      <translation>خفض الهدف</translation>
    </message>
    <message>
      <source>Target up</source>
      <translation>رفع الهدف</translation>
    </message>
    <message>
      <source>Technique</source>
      <translation>التقنية</translation>
    </message>
    <message>
      <source>Term</source>
      <translation>مصطلح</translation>
    </message>
    <message>
      <source>Term saved: {source} = {target}</source>
      <translation>حُفظ المصطلح: {source} = {target}</translation>
    </message>
    <message>
      <source>Termbase</source>
      <translation>المسرد</translation>
    </message>
    <message>
      <source>Termbases</source>
      <translation>المسارد</translation>
    </message>
    <message>
      <source>Termbases…</source>
      <translation>المسارد…</translation>
    </message>
    <message>
      <source>Terminology</source>
      <translation>المصطلحات</translation>
    </message>
    <message>
      <source>Terms</source>
      <translation>المصطلحات</translation>
    </message>
    <message>
      <source>Terms added: {count}</source>
      <translation>المصطلحات المضافة: {count}</translation>
    </message>
    <message>
      <source>Terms deleted: {count}</source>
      <translation>المصطلحات المحذوفة: {count}</translation>
    </message>
    <message>
      <source>Terms restored: {count}</source>
      <translation>المصطلحات المستعادة: {count}</translation>
    </message>
    <message>
      <source>Terms written to {name}: {count}</source>
      <translation>المصطلحات المكتوبة في {name}: {count}</translation>
    </message>
    <message>
      <source>Text box</source>
      <translation>مربع نص</translation>
    </message>
    <message>
      <source>Text of deleted cells</source>
      <translation>نص خلايا محذوفة</translation>
    </message>
    <message>
      <source>Text size</source>
      <translation>حجم النص</translation>
    </message>
    <message>
      <source>Text that overflows its box</source>
      <translation>نص يتجاوز حدود مربعه</translation>
    </message>
    <message>
      <source>That job is for {client}.</source>
      <translation>ذلك المشروع للعميل {client}.</translation>
    </message>
    <message>
      <source>The Arabic interface is model-translated, and has not been reviewed by a native speaker.</source>
      <translation>الواجهة العربية من ترجمة نموذج آلي، ولم يراجعها ناطق بالعربية.</translation>
    </message>
    <message>
      <source>The Arabic will be analysed here as it is typed.</source>
      <translation>يُحلَّل النص العربي هنا أثناء كتابته.</translation>
    </message>
    <message>
      <source>The Levant and Iraq</source>
      <translation>الشام والعراق</translation>
    </message>
    <message>
      <source>The Standard version of the source is kept.</source>
      <translation>حُفظ النص الفصيح للمصدر.</translation>
    </message>
    <message>
      <source>The adjective “{adjective}” does not agree with “{noun}”.</source>
      <translation>النعت «{adjective}» لا يطابق «{noun}».</translation>
    </message>
    <message>
      <source>The agency writes: {text}</source>
      <translation>تعليمات الوكالة: {text}</translation>
    </message>
    <message>
      <source>The agency's instructions</source>
      <translation>تعليمات الوكالة</translation>
    </message>
    <message>
      <source>The agency's instructions…</source>
      <translation>تعليمات الوكالة…</translation>
    </message>
    <message>
      <source>The analyses are in {path}</source>
      <translation>التحليلات في {path}</translation>
    </message>
    <message>
      <source>The arguments are not in the source's order, so each needs its number.</source>
      <translation>المعاملات ليست بترتيب المصدر، فيلزم كلًّا منها رقمه.</translation>
    </message>
    <message>
      <source>The article in names</source>
      <translation>«ال» في الأسماء</translation>
    </message>
    <message>
      <source>The backup is made, but these are damaged: {names}. Their newest backups went in instead.</source>
      <translation>أُنشئت النسخة الاحتياطية، لكن هذه الملفات تالفة: {names}. وقد وُضعت أحدث نسخها الاحتياطية مكانها.</translation>
    </message>
    <message>
      <source>The backup is made.</source>
      <translation>أُخذت النسخة الاحتياطية.</translation>
    </message>
    <message>
      <source>The best is now this memory's scheme.</source>
      <translation>صار الأفضل نظام تقطيع هذه الذاكرة.</translation>
    </message>
    <message>
      <source>The best is {scheme}, with a BLEU of {score}.</source>
      <translation>الأفضل هو {scheme}، ودرجته في BLEU هي {score}.</translation>
    </message>
    <message>
      <source>The branch “{name}” is missing.</source>
      <translation>الفرع «{name}» مفقود.</translation>
    </message>
    <message>
      <source>The built-in lexicon infers gender and number. calima-msa-r13, a free download, lists them.</source>
      <translation>المعجم المدمج يستنتج الجنس والعدد، أما calima-msa-r13، وتنزيله مجاني، فينصّ عليهما.</translation>
    </message>
    <message>
      <source>The changes will show here before they are made.</source>
      <translation>تظهر التغييرات هنا قبل إجرائها.</translation>
    </message>
    <message>
      <source>The checks have found nothing.</source>
      <translation>لم يجد التدقيق أي ملاحظات.</translation>
    </message>
    <message>
      <source>The client spells this name “{wanted}”.</source>
      <translation>يكتب العميل هذا الاسم «{wanted}».</translation>
    </message>
    <message>
      <source>The client's name</source>
      <translation>اسم العميل</translation>
    </message>
    <message>
      <source>The client's style</source>
      <translation>أسلوب العميل</translation>
    </message>
    <message>
      <source>The client's style adds the Gregorian date: “{wanted}”.</source>
      <translation>يضيف أسلوب العميل التاريخ الميلادي: «{wanted}».</translation>
    </message>
    <message>
      <source>The client's style writes “{wanted}”.</source>
      <translation>يُكتب في أسلوب العميل «{wanted}».</translation>
    </message>
    <message>
      <source>The client's style…</source>
      <translation>أسلوب العميل…</translation>
    </message>
    <message>
      <source>The client's tool keeps these segments apart. Join them there, before it exports the file.</source>
      <translation>أداة العميل تفصل بين هذين المقطعين. ادمجهما فيها قبل أن تصدّر الملف.</translation>
    </message>
    <message>
      <source>The clipboard holds no text. Copy the text to translate first.</source>
      <translation>لا نص في الحافظة. انسخ أولًا النص المراد ترجمته.</translation>
    </message>
    <message>
      <source>The columns of {name}</source>
      <translation>أعمدة {name}</translation>
    </message>
    <message>
      <source>The command cannot be followed: {problem}</source>
      <translation>تعذّر تنفيذ الأمر: {problem}</translation>
    </message>
    <message>
      <source>The commonest new words</source>
      <translation>أكثر الكلمات الجديدة ورودًا</translation>
    </message>
    <message>
      <source>The conjunction waw is joined to the next word.</source>
      <translation>توصل واو العطف بالكلمة التي بعدها.</translation>
    </message>
    <message>
      <source>The currency differs: the source has {wanted}, and the target {found}.</source>
      <translation>العملة مختلفة: في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The data folder {path} is in use on the computer {name}. Close the workbench there first.</source>
      <translation>مجلد البيانات {path} قيد الاستخدام على الحاسوب {name}. أغلق البرنامج هناك أولًا.</translation>
    </message>
    <message>
      <source>The date differs: the source has {wanted}, and the target {found}.</source>
      <translation>التاريخ مختلف: في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The default memory stores every job without a client, so it cannot be for reference.</source>
      <translation>تخزن الذاكرة الافتراضية كل مشروع بلا عميل، فلا يمكن أن تكون مرجعية.</translation>
    </message>
    <message>
      <source>The disk that holds {path} is full. Free some space.</source>
      <translation>القرص الذي يحوي {path} ممتلئ. أفرغ بعض المساحة.</translation>
    </message>
    <message>
      <source>The download from {host} failed ({cause}). Try again later: it goes on where it stopped.</source>
      <translation>فشل التنزيل من {host} ({cause}). حاول لاحقًا، وسيُستأنف من حيث توقف.</translation>
    </message>
    <message>
      <source>The draft could not place {wanted}. Move it if need be.</source>
      <translation>لم تجد المسودة موضعًا لـ{wanted}. انقله إن لزم.</translation>
    </message>
    <message>
      <source>The edit rate (HTER) is the words changed, added, removed or moved in every 100.</source>
      <translation>معدل التحرير (HTER) هو عدد الكلمات المغيَّرة أو المضافة أو المحذوفة أو المنقولة في كل 100 كلمة.</translation>
    </message>
    <message>
      <source>The engine that drafts the job</source>
      <translation>المحرك الذي يصوغ مسودات المشروع</translation>
    </message>
    <message>
      <source>The experiment needs {least} different sentences of 5 to 40 words, and this memory has {count}.</source>
      <translation>تحتاج التجربة إلى جمل مختلفة طولها من 5 إلى 40 كلمة، عددها {least}، وفي هذه الذاكرة {count}.</translation>
    </message>
    <message>
      <source>The file has come back.</source>
      <translation>عاد الملف.</translation>
    </message>
    <message>
      <source>The file holds these where its pages do not show them. The client can read them.</source>
      <translation>يحمل الملف هذه العناصر دون أن تظهر في صفحاته، وبوسع العميل قراءتها.</translation>
    </message>
    <message>
      <source>The file is still being read.</source>
      <translation>ما زالت قراءة الملف جارية.</translation>
    </message>
    <message>
      <source>The file itself is not changed. A draft that you have not touched is made again.</source>
      <translation>لا يتغير الملف نفسه. وتُعاد صياغة المسودة التي لم تُمس.</translation>
    </message>
    <message>
      <source>The files are opened again as a new job. This job stays in the list of recent ones.</source>
      <translation>تُفتح الملفات من جديد في مشروع آخر، ويبقى هذا المشروع في قائمة المشاريع الأخيرة.</translation>
    </message>
    <message>
      <source>The first {count} are listed. The filter shows all.</source>
      <translation>تُعرض أول {count} فقط، وتظهر كلها بالتصفية.</translation>
    </message>
    <message>
      <source>The folders have over {limit:,} sentences. Align them in parts.</source>
      <translation>في المجلدين أكثر من {limit:,} جملة. حاذِهما على أجزاء.</translation>
    </message>
    <message>
      <source>The forms of this plural are parted by |. Arabic has six, and English two.</source>
      <translation>تُفصل صيغ هذا الجمع بالعلامة |. للعربية ست صيغ، وللإنجليزية صيغتان.</translation>
    </message>
    <message>
      <source>The job has several files, and none is named {name}.</source>
      <translation>في المشروع عدة ملفات، وليس فيها ملف باسم {name}.</translation>
    </message>
    <message>
      <source>The job's files hide nothing.</source>
      <translation>لا تخفي ملفات المشروع شيئًا.</translation>
    </message>
    <message>
      <source>The jobs and clients that are in both go back to the backup. Each job, memory and termbase that is replaced is backed up first. Other jobs and clients stay as they are.</source>
      <translation>تعود المشاريع والعملاء الموجودون في الاثنين إلى ما في النسخة الاحتياطية. ويُنسخ احتياطيًا أولًا كل مشروع وذاكرة وقاعدة مصطلحات يُستبدل بها غيرها. أما سائر المشاريع والعملاء فلا يتغيرون.</translation>
    </message>
    <message>
      <source>The keywords, commas and braces of a plural or select must stay as they are.</source>
      <translation>يجب أن تبقى الكلمات المفتاحية والفواصل والأقواس في صيغة الجمع أو الاختيار كما هي.</translation>
    </message>
    <message>
      <source>The kind must be word, name or gloss.</source>
      <translation>يجب أن يكون النوع word أو name أو gloss.</translation>
    </message>
    <message>
      <source>The language model has proposed no change.</source>
      <translation>لم يقترح النموذج اللغوي أي تعديل.</translation>
    </message>
    <message>
      <source>The language model is translating</source>
      <translation>النموذج اللغوي يترجم</translation>
    </message>
    <message>
      <source>The last 30 days</source>
      <translation>آخر 30 يومًا</translation>
    </message>
    <message>
      <source>The last 7 days</source>
      <translation>آخر 7 أيام</translation>
    </message>
    <message>
      <source>The last year</source>
      <translation>آخر سنة</translation>
    </message>
    <message>
      <source>The latest jobs</source>
      <translation>أحدث المشاريع</translation>
    </message>
    <message>
      <source>The lexicon has no dictionary form {word}.</source>
      <translation>ليس في المعجم مدخل {word}.</translation>
    </message>
    <message>
      <source>The lexicon has no other forms of {word}.</source>
      <translation>ليس في المعجم صيغ أخرى للكلمة {word}.</translation>
    </message>
    <message>
      <source>The lexicon has no such word.</source>
      <translation>ليست هذه الكلمة في المعجم.</translation>
    </message>
    <message>
      <source>The machine output, line for line</source>
      <translation>الترجمة الآلية، سطرًا بسطر</translation>
    </message>
    <message>
      <source>The margins are 95% intervals. The columns give the pairs trained on.</source>
      <translation>الهوامش مجالات ثقة 95%. تبين الأعمدة عدد أزواج التدريب.</translation>
    </message>
    <message>
      <source>The memory has no part of this segment yet.</source>
      <translation>ليس في الذاكرة جزء من هذا المقطع بعد.</translation>
    </message>
    <message>
      <source>The memory has nothing with this in it.</source>
      <translation>ليس في الذاكرة ما يتضمن هذا.</translation>
    </message>
    <message>
      <source>The memory only</source>
      <translation>الذاكرة وحدها</translation>
    </message>
    <message>
      <source>The memory to merge into “{name}”</source>
      <translation>الذاكرة المراد دمجها في «{name}»</translation>
    </message>
    <message>
      <source>The memory “{name}” has been erased or replaced.</source>
      <translation>مُحيت الذاكرة «{name}» أو استُبدلت.</translation>
    </message>
    <message>
      <source>The memory “{name}” has no units of {pair} to learn from.</source>
      <translation>ليس في الذاكرة «{name}» وحدات باللغتين {pair} للتعلم منها.</translation>
    </message>
    <message>
      <source>The memory “{name}” is for reference only, so nothing is stored in it.</source>
      <translation>الذاكرة «{name}» مرجعية فقط، فلا يُخزَّن فيها شيء.</translation>
    </message>
    <message>
      <source>The memory, then machine translation</source>
      <translation>الذاكرة ثم الترجمة الآلية</translation>
    </message>
    <message>
      <source>The model has no others.</source>
      <translation>ليس عند النموذج غيرها.</translation>
    </message>
    <message>
      <source>The model has nothing to add here.</source>
      <translation>ليس عند النموذج ما يضيفه هنا.</translation>
    </message>
    <message>
      <source>The model is unsure of this word.</source>
      <translation>النموذج غير واثق من هذه الكلمة.</translation>
    </message>
    <message>
      <source>The model wrote</source>
      <translation>كتب النموذج</translation>
    </message>
    <message>
      <source>The model {name} is damaged. Remove it and add it again.</source>
      <translation>النموذج {name} تالف. أزله ثم أضفه من جديد.</translation>
    </message>
    <message>
      <source>The model's name on Hugging Face, as OWNER/MODEL</source>
      <translation>اسم النموذج في Hugging Face، بالشكل OWNER/MODEL</translation>
    </message>
    <message>
      <source>The most characters</source>
      <translation>الحد الأقصى للأحرف</translation>
    </message>
    <message>
      <source>The name “{name}” is missing: “{wanted}”.</source>
      <translation>الاسم «{name}» غير موجود: «{wanted}».</translation>
    </message>
    <message>
      <source>The name “{name}” is “{wanted}”, not “{found}”.</source>
      <translation>الاسم «{name}» هو «{wanted}» لا «{found}».</translation>
    </message>
    <message>
      <source>The next best model is {name}.</source>
      <translation>يليه في الجودة النموذج {name}.</translation>
    </message>
    <message>
      <source>The next page of the PDF or scan</source>
      <translation>الصفحة التالية من ملف PDF أو المستند الممسوح</translation>
    </message>
    <message>
      <source>The number differs: the source has {wanted}, and the target {found}.</source>
      <translation>العدد مختلف: في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The numbers 11 to 99 take an accusative: “{noun}” needs its alif.</source>
      <translation>تمييز الأعداد من 11 إلى 99 منصوب، و«{noun}» تنقصها الألف.</translation>
    </message>
    <message>
      <source>The numbers 3 to 10 take a plural: “{noun}” is singular.</source>
      <translation>تمييز الأعداد من 3 إلى 10 جمع، و«{noun}» مفرد.</translation>
    </message>
    <message>
      <source>The numbers from 11 take a singular: “{noun}” is plural.</source>
      <translation>تمييز الأعداد من 11 فصاعدًا مفرد، و«{noun}» جمع.</translation>
    </message>
    <message>
      <source>The numeral “{numeral}” has the wrong gender for “{noun}”.</source>
      <translation>العدد «{numeral}» لا يناسب «{noun}» في التذكير والتأنيث.</translation>
    </message>
    <message>
      <source>The offer replaces this.</source>
      <translation>يحل الاقتراح محل هذا.</translation>
    </message>
    <message>
      <source>The oracle takes each segment from the system with the best BLEU for it.</source>
      <translation>يأخذ الاختيار الأمثل كل مقطع من النظام الأعلى فيه بمقياس BLEU.</translation>
    </message>
    <message>
      <source>The package has memories or termbases: {names}.</source>
      <translation>في الحزمة ذاكرات أو قواعد مصطلحات: {names}.</translation>
    </message>
    <message>
      <source>The page of a PDF or a scan shows here.</source>
      <translation>تظهر هنا صفحة ملف PDF أو المستند الممسوح ضوئيًا.</translation>
    </message>
    <message>
      <source>The parties have changed places: in the source it is “{one}” that does this, not “{other}”.</source>
      <translation>تبادل الطرفان موضعيهما: الفاعل في الأصل هو «{one}» لا «{other}».</translation>
    </message>
    <message>
      <source>The phrase engine is trained. Units: {count}</source>
      <translation>اكتمل تدريب محرك العبارات. الوحدات: {count}</translation>
    </message>
    <message>
      <source>The phrase engine learns this memory's Arabic as the tokens of this scheme.</source>
      <translation>يتعلم محرك العبارات عربية هذه الذاكرة مقطَّعة بهذا النظام.</translation>
    </message>
    <message>
      <source>The previous page of the PDF or scan</source>
      <translation>الصفحة السابقة من ملف PDF أو المستند الممسوح</translation>
    </message>
    <message>
      <source>The program is under the MIT licence. Its models and lexicons have their own.</source>
      <translation>يخضع البرنامج لرخصة MIT، ولنماذجه ومعاجمه رخصها الخاصة.</translation>
    </message>
    <message>
      <source>The quickmt and opus-big models translate best, and calima-msa-r13 is the fuller lexicon. Of two scores on the same test, the higher is better.</source>
      <translation>نماذج quickmt وopus-big هي الأجود ترجمةً، وcalima-msa-r13 هو المعجم الأوفى. الدرجة الأعلى في الاختبار نفسه هي الأفضل.</translation>
    </message>
    <message>
      <source>The relation of “{word}”</source>
      <translation>علاقة «{word}»</translation>
    </message>
    <message>
      <source>The reply of {name} was dropped: {reason}</source>
      <translation>استُبعد رد {name}: {reason}</translation>
    </message>
    <message>
      <source>The revised source</source>
      <translation>المصدر المعدَّل</translation>
    </message>
    <message>
      <source>The rule is off for this job. Tools, Checks switches it on again.</source>
      <translation>القاعدة معطّلة في هذا المشروع. أعد تشغيلها من «أدوات» ثم «التدقيق».</translation>
    </message>
    <message>
      <source>The same source is translated elsewhere as “{other}”.</source>
      <translation>تُرجم المصدر نفسه في موضع آخر إلى «{other}».</translation>
    </message>
    <message>
      <source>The segment has been edited since, so the change was not made. Ask again.</source>
      <translation>حُرر المقطع بعد الطلب، فلم يُطبَّق التعديل. أعد الطلب.</translation>
    </message>
    <message>
      <source>The segment is not translated.</source>
      <translation>المقطع غير مترجم.</translation>
    </message>
    <message>
      <source>The segments are too few to tell which is best.</source>
      <translation>المقاطع أقل من أن يُعرف بها الأفضل.</translation>
    </message>
    <message>
      <source>The selected reading</source>
      <translation>القراءة المحددة</translation>
    </message>
    <message>
      <source>The sentence's note, or back</source>
      <translation>حاشية الجملة، أو العودة منها</translation>
    </message>
    <message>
      <source>The sentence's tree</source>
      <translation>شجرة الجملة</translation>
    </message>
    <message>
      <source>The server at {address} broke off, or is not OpenAI-compatible.</source>
      <translation>قطع الخادم {address} الاتصال، أو أنه غير متوافق مع OpenAI.</translation>
    </message>
    <message>
      <source>The server at {address} has no model that runs on this computer.</source>
      <translation>ليس في الخادم {address} نموذج يعمل على هذا الحاسوب.</translation>
    </message>
    <message>
      <source>The server at {address} has said nothing for {seconds} seconds.</source>
      <translation>لم يرد الخادم {address}. مدة الانتظار بالثواني: {seconds}.</translation>
    </message>
    <message>
      <source>The server at {address} redirects elsewhere, which is not followed.</source>
      <translation>يحيل الخادم {address} إلى عنوان آخر، ولا تُتبع الإحالات.</translation>
    </message>
    <message>
      <source>The server at {address} refused: {reason}</source>
      <translation>رفض الخادم {address} الطلب: {reason}</translation>
    </message>
    <message>
      <source>The server at {address} sent more than {limit} MB.</source>
      <translation>أرسل الخادم {address} أكثر من {limit} ميغابايت.</translation>
    </message>
    <message>
      <source>The source differs from the stored sentence about here, and this could not be repaired.</source>
      <translation>يختلف المصدر عن الجملة المخزّنة في هذا الموضع تقريبًا، وتعذّر إصلاح ذلك.</translation>
    </message>
    <message>
      <source>The source ends with “{mark}”, and the target does not.</source>
      <translation>ينتهي المصدر بالعلامة «{mark}»، ولا ينتهي بها الهدف.</translation>
    </message>
    <message>
      <source>The source has {wanted}, and the target {found}.</source>
      <translation>في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The source in Arabic script</source>
      <translation>المصدر بالحروف العربية</translation>
    </message>
    <message>
      <source>The source in Standard Arabic</source>
      <translation>المصدر بالفصحى</translation>
    </message>
    <message>
      <source>The source is a question, and the target is not.</source>
      <translation>المصدر سؤال، والهدف ليس سؤالًا.</translation>
    </message>
    <message>
      <source>The source must have “{text}” once, and has it {count} times: {source}</source>
      <translation>يجب أن يرد «{text}» في المصدر مرة واحدة، وعدد مرات وروده {count}: {source}</translation>
    </message>
    <message>
      <source>The source of a locked segment cannot be corrected.</source>
      <translation>لا يمكن تصحيح مصدر مقطع مقفل.</translation>
    </message>
    <message>
      <source>The source says “{words}”. The target has the number without this sense.</source>
      <translation>في المصدر «{words}»، وفي الترجمة العدد من غير هذا المعنى.</translation>
    </message>
    <message>
      <source>The source says “{word}”, and the target has no negative.</source>
      <translation>في المصدر «{word}»، وليس في الهدف نفي.</translation>
    </message>
    <message>
      <source>The source says “{word}”, and the target makes no exception.</source>
      <translation>في المصدر «{word}»، وليس في الهدف استثناء.</translation>
    </message>
    <message>
      <source>The source says “{word}”, and the target says the opposite, “{found}”.</source>
      <translation>في المصدر «{word}»، وفي الترجمة عكسها: «{found}».</translation>
    </message>
    <message>
      <source>The source says “{word}”, and the target sets no condition.</source>
      <translation>في المصدر «{word}»، وليس في الهدف شرط.</translation>
    </message>
    <message>
      <source>The source was revised. Segments unchanged: {kept} of {total}.</source>
      <translation>عُدِّل المصدر. المقاطع التي لم تتغير: {kept} من {total}.</translation>
    </message>
    <message>
      <source>The source, a segment on each line</source>
      <translation>المصدر، في كل سطر مقطع</translation>
    </message>
    <message>
      <source>The spelling is empty.</source>
      <translation>الإملاء فارغ.</translation>
    </message>
    <message>
      <source>The strings in the source language</source>
      <translation>النصوص باللغة المصدر</translation>
    </message>
    <message>
      <source>The tag {code} is missing.</source>
      <translation>الوسم {code} ناقص.</translation>
    </message>
    <message>
      <source>The tag {code} is one too many.</source>
      <translation>الوسم {code} زائد.</translation>
    </message>
    <message>
      <source>The tag {code} is out of order.</source>
      <translation>الوسم {code} في غير ترتيبه.</translation>
    </message>
    <message>
      <source>The target has all of the source's tags and placeholders.</source>
      <translation>في الهدف كل وسوم المصدر ومتغيراته.</translation>
    </message>
    <message>
      <source>The target has fewer sentences than the source. Is one left out?</source>
      <translation>جمل الهدف أقل من جمل المصدر. هل سقطت جملة؟</translation>
    </message>
    <message>
      <source>The target in line {line} has no word {number}.</source>
      <translation>ليس في هدف السطر {line} كلمة رقمها {number}.</translation>
    </message>
    <message>
      <source>The target is a question, and the source is not.</source>
      <translation>الهدف سؤال، والمصدر ليس سؤالًا.</translation>
    </message>
    <message>
      <source>The target is empty. Type a translation, or copy the source.</source>
      <translation>الهدف فارغ. اكتب ترجمة أو انسخ المصدر.</translation>
    </message>
    <message>
      <source>The target is much shorter than the source. Is something left out?</source>
      <translation>الهدف أقصر من المصدر كثيرًا. هل سقط منه شيء؟</translation>
    </message>
    <message>
      <source>The target says “{word}”, and the source has no negative.</source>
      <translation>في الهدف «{word}»، وليس في المصدر نفي.</translation>
    </message>
    <message>
      <source>The techniques disagree.</source>
      <translation>تختلف التقنيات هنا.</translation>
    </message>
    <message>
      <source>The term is saved.</source>
      <translation>حُفظ المصطلح.</translation>
    </message>
    <message>
      <source>The term “{term}” should be “{wanted}”.</source>
      <translation>ترجمة المصطلح «{term}» هي «{wanted}».</translation>
    </message>
    <message>
      <source>The termbase “{name}” has no such term.</source>
      <translation>ليس هذا المصطلح في المسرد «{name}».</translation>
    </message>
    <message>
      <source>The termbase “{name}” has no terms to export.</source>
      <translation>ليس في المسرد «{name}» مصطلحات لتصديرها.</translation>
    </message>
    <message>
      <source>The text will overflow its box. Lines needed: about {used}, with room for {allowed}.</source>
      <translation>سيتجاوز النص حدود مربعه. الأسطر اللازمة: نحو {used}، والمتاحة: {allowed}.</translation>
    </message>
    <message>
      <source>The time differs: the source has {wanted}, and the target {found}.</source>
      <translation>الوقت مختلف: في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The translation has {used} characters, and the file allows {allowed}.</source>
      <translation>عدد أحرف الترجمة {used}، والحد الذي يسمح به الملف {allowed}.</translation>
    </message>
    <message>
      <source>The translation keeps the original's format and layout, mirrored for Arabic.</source>
      <translation>تحتفظ الترجمة بتنسيق الأصل وتخطيطه، معكوسًا ليلائم العربية.</translation>
    </message>
    <message>
      <source>The translation takes {used} bytes, and the file allows {allowed}.</source>
      <translation>حجم الترجمة بالبايت {used}، والحد الذي يسمح به الملف {allowed}.</translation>
    </message>
    <message>
      <source>The tuned model waits until it proves better on new units. Units learned: {count}</source>
      <translation>ينتظر النموذج المضبوط حتى يثبت تفوقه على وحدات جديدة. الوحدات المتعلَّمة: {count}</translation>
    </message>
    <message>
      <source>The unit differs: the source has {wanted}, and the target {found}.</source>
      <translation>الوحدة مختلفة: في المصدر {wanted} وفي الترجمة {found}.</translation>
    </message>
    <message>
      <source>The unit is saved.</source>
      <translation>حُفظت الوحدة.</translation>
    </message>
    <message>
      <source>The units that it came from</source>
      <translation>الوحدات التي جاءت منها</translation>
    </message>
    <message>
      <source>The usual</source>
      <translation>المعتاد</translation>
    </message>
    <message>
      <source>The verb “{verb}” does not agree with “{noun}”.</source>
      <translation>الفعل «{verb}» لا يطابق «{noun}».</translation>
    </message>
    <message>
      <source>The verb “{verb}” is feminine, and its subject is not.</source>
      <translation>الفعل «{verb}» مؤنث، وفاعله مذكر.</translation>
    </message>
    <message>
      <source>The verb “{verb}” is masculine, and its subject is not.</source>
      <translation>الفعل «{verb}» مذكر، وفاعله مؤنث.</translation>
    </message>
    <message>
      <source>The window needs system libraries. On Debian or Ubuntu: sudo apt install {packages}</source>
      <translation>تحتاج النافذة إلى مكتبات من النظام. في Debian أو Ubuntu نفّذ: sudo apt install {packages}</translation>
    </message>
    <message>
      <source>The word at the caret</source>
      <translation>الكلمة عند المؤشر</translation>
    </message>
    <message>
      <source>The words say {words}, and the digits {digits}.</source>
      <translation>الكلمات تقول {words} والأرقام {digits}.</translation>
    </message>
    <message>
      <source>The work in the background keeps stopping. The computer may have run out of memory.</source>
      <translation>يتوقف العمل في الخلفية مرة بعد مرة. ربما نفدت ذاكرة الحاسوب.</translation>
    </message>
    <message>
      <source>The workbench could not start. Details are in {path}</source>
      <translation>تعذّر تشغيل البرنامج. التفاصيل في {path}</translation>
    </message>
    <message>
      <source>The workbench is now among the desktop's applications.</source>
      <translation>أصبح البرنامج بين تطبيقات سطح المكتب.</translation>
    </message>
    <message>
      <source>The workbench met an error of its own. Your work is saved. Details are in {path}</source>
      <translation>وقع خطأ في البرنامج نفسه. عملك محفوظ، والتفاصيل في {path}</translation>
    </message>
    <message>
      <source>The workbench's own</source>
      <translation>المدمج في البرنامج</translation>
    </message>
    <message>
      <source>Their existing translation</source>
      <translation>ترجمتها الحالية</translation>
    </message>
    <message>
      <source>Theirs in all conflicts</source>
      <translation>ترجمتهم في كل التعارضات</translation>
    </message>
    <message>
      <source>Theirs is taken</source>
      <translation>اعتُمدت ترجمتهم</translation>
    </message>
    <message>
      <source>There are no pages left to read.</source>
      <translation>لم تبقَ صفحات لقراءتها.</translation>
    </message>
    <message>
      <source>There are too few translations for so many judges.</source>
      <translation>الترجمات أقل من أن تكفي هذا العدد من المحكّمين.</translation>
    </message>
    <message>
      <source>There is a punctuation mark too many.</source>
      <translation>هنا علامة ترقيم زائدة.</translation>
    </message>
    <message>
      <source>There is already a memory named “{name}”.</source>
      <translation>توجد من قبل ذاكرة باسم «{name}».</translation>
    </message>
    <message>
      <source>There is more than one space.</source>
      <translation>هنا أكثر من مسافة.</translation>
    </message>
    <message>
      <source>There is no Arabic word in this segment.</source>
      <translation>لا كلمة عربية في هذا المقطع.</translation>
    </message>
    <message>
      <source>There is no backup {number}. Backups kept: {count}.</source>
      <translation>لا توجد النسخة الاحتياطية {number}. النسخ المحفوظة: {count}.</translation>
    </message>
    <message>
      <source>There is no campaign named {name}.</source>
      <translation>لا توجد حملة باسم {name}.</translation>
    </message>
    <message>
      <source>There is no engine {name} for {pair}. There are: {names}.</source>
      <translation>لا يوجد محرك باسم {name} للغتين {pair}. المتاح: {names}.</translation>
    </message>
    <message>
      <source>There is no job named {name}.</source>
      <translation>لا يوجد مشروع باسم {name}.</translation>
    </message>
    <message>
      <source>There is no language model named {name}.</source>
      <translation>لا يوجد نموذج لغوي باسم {name}.</translation>
    </message>
    <message>
      <source>There is no learned correction {id}. `workbench corrections` lists them.</source>
      <translation>لا يوجد تصحيح متعلَّم رقمه {id}. يسردها الأمر `workbench corrections`.</translation>
    </message>
    <message>
      <source>There is no lexicon named {name}.</source>
      <translation>لا يوجد معجم باسم {name}.</translation>
    </message>
    <message>
      <source>There is no memory named “{name}”.</source>
      <translation>لا توجد ذاكرة باسم «{name}».</translation>
    </message>
    <message>
      <source>There is no model or lexicon named {name}.</source>
      <translation>لا يوجد نموذج ولا معجم باسم {name}.</translation>
    </message>
    <message>
      <source>There is no other memory. To merge a colleague's, import the file that they exported.</source>
      <translation>لا توجد ذاكرة أخرى. لدمج ذاكرة زميل استورد الملف الذي صدّره.</translation>
    </message>
    <message>
      <source>There is no pair after this one.</source>
      <translation>لا زوج بعد هذا الزوج.</translation>
    </message>
    <message>
      <source>There is no pair to add.</source>
      <translation>لا زوج لإضافته.</translation>
    </message>
    <message>
      <source>There is no scheme named {name}. The schemes are {names}.</source>
      <translation>لا يوجد نظام تقطيع باسم {name}. الأنظمة هي {names}.</translation>
    </message>
    <message>
      <source>There is no screen to open the window on. `workbench --help` lists the other commands.</source>
      <translation>لا شاشة لفتح النافذة عليها. يسرد `workbench --help` الأوامر الأخرى.</translation>
    </message>
    <message>
      <source>There is no translation {number} for this segment.</source>
      <translation>لا توجد الترجمة {number} لهذا المقطع.</translation>
    </message>
    <message>
      <source>There is no tuned model.</source>
      <translation>لا يوجد نموذج مضبوط.</translation>
    </message>
    <message>
      <source>There is nothing to change.</source>
      <translation>لا شيء يحتاج إلى تعديل.</translation>
    </message>
    <message>
      <source>There is nothing to redo.</source>
      <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
      <source>There is nothing to undo.</source>
      <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
      <source>There is only one system to score. Tools, Models and lexicons adds other engines.</source>
      <translation>لا يوجد إلا نظام واحد لتقييمه. أضف محركات أخرى من «أدوات» ثم «النماذج والمعاجم».</translation>
    </message>
    <message>
      <source>These are for the screen. An exported file has its own fonts.</source>
      <translation>هذه الخطوط للشاشة فقط، وللملف المصدَّر خطوطه.</translation>
    </message>
    <message>
      <source>These digits are in another style than the rest of the text.</source>
      <translation>هذه الأرقام بشكل يخالف بقية النص.</translation>
    </message>
    <message>
      <source>These drafts are by the small built-in model. {name} translates much better, also on this computer.</source>
      <translation>هذه المسودات من النموذج الصغير المدمج. ترجمة {name} أجود بكثير، وهو أيضًا يعمل على هذا الحاسوب.</translation>
    </message>
    <message>
      <source>These rows of the review are no longer in the job, and were not taken: {numbers}.</source>
      <translation>لم تعد هذه الصفوف من المراجعة في المشروع، فلم تؤخذ: {numbers}.</translation>
    </message>
    <message>
      <source>These segments keep wording from the former client's memory, terms or names, and are drafts for you to read again: {numbers}.</source>
      <translation>تحتفظ هذه المقاطع بصياغة من ذاكرة العميل السابق أو مصطلحاته أو أسمائه، وقد أصبحت مسودات لتراجعها: {numbers}.</translation>
    </message>
    <message>
      <source>These two pairs are from different documents.</source>
      <translation>هذان الزوجان من مستندين مختلفين.</translation>
    </message>
    <message>
      <source>They commented on it</source>
      <translation>علّقوا عليه</translation>
    </message>
    <message>
      <source>They did not accept it</source>
      <translation>لم يقبلوه</translation>
    </message>
    <message>
      <source>This clause seems to have no translation: “{clause}”</source>
      <translation>يبدو أن هذا الجزء من الجملة بلا ترجمة: «{clause}»</translation>
    </message>
    <message>
      <source>This client's jobs</source>
      <translation>مشاريع هذا العميل</translation>
    </message>
    <message>
      <source>This direction control closes nothing.</source>
      <translation>محرف الاتجاه هذا لا يغلق شيئًا.</translation>
    </message>
    <message>
      <source>This direction control is never closed.</source>
      <translation>محرف الاتجاه هذا لم يُغلق.</translation>
    </message>
    <message>
      <source>This file has no headings.</source>
      <translation>ليس في هذا الملف عناوين.</translation>
    </message>
    <message>
      <source>This finding is not about a word's spelling.</source>
      <translation>هذه الملاحظة لا تخص إملاء كلمة.</translation>
    </message>
    <message>
      <source>This format cannot number its arguments. Keep the source's order.</source>
      <translation>لا يقبل هذا التنسيق ترقيم المعاملات. حافظ على ترتيب المصدر.</translation>
    </message>
    <message>
      <source>This is forbidden for “{term}”.</source>
      <translation>هذه ترجمة ممنوعة للمصطلح «{term}».</translation>
    </message>
    <message>
      <source>This is forbidden for “{term}”. Use “{wanted}”.</source>
      <translation>هذه ترجمة ممنوعة للمصطلح «{term}». استعمل «{wanted}».</translation>
    </message>
    <message>
      <source>This is no adapted draft, or it has been edited since.</source>
      <translation>هذه ليست مسودة مكيَّفة، أو حُرِّرت بعد ذلك.</translation>
    </message>
    <message>
      <source>This is not a sound form of “{wanted}”.</source>
      <translation>هذه ليست صيغة سليمة من «{wanted}».</translation>
    </message>
    <message>
      <source>This job</source>
      <translation>هذا المشروع</translation>
    </message>
    <message>
      <source>This job has no client yet, so it uses no client's memory or terms.</source>
      <translation>ليس لهذا المشروع عميل بعد، فلا يستخدم ذاكرة أي عميل ولا مصطلحاته.</translation>
    </message>
    <message>
      <source>This job has no client yet. Other jobs from its folder are for {client}.</source>
      <translation>ليس لهذا المشروع عميل بعد. المشاريع الأخرى من مجلده للعميل {client}.</translation>
    </message>
    <message>
      <source>This job has no package with a memory or a termbase in it.</source>
      <translation>ليس في هذا المشروع حزمة فيها ذاكرة أو قاعدة مصطلحات.</translation>
    </message>
    <message>
      <source>This job has no package with instructions in it.</source>
      <translation>ليس في هذا المشروع حزمة فيها تعليمات.</translation>
    </message>
    <message>
      <source>This job is open in another window.</source>
      <translation>هذا المشروع مفتوح في نافذة أخرى.</translation>
    </message>
    <message>
      <source>This job's file was damaged. It is restored as it was at {time}, with all that you confirmed since.</source>
      <translation>كان ملف هذا المشروع تالفًا، وقد استُعيد كما كان في {time} مع كل ما أكدته بعد ذلك.</translation>
    </message>
    <message>
      <source>This looks like a new version of {name}. Segments unchanged: {kept} of {total}.</source>
      <translation>يبدو أن هذه نسخة جديدة من {name}. المقاطع التي لم تتغير: {kept} من {total}.</translation>
    </message>
    <message>
      <source>This memory is empty. Confirm segments in a job, or import TMX, SDLTM, XLIFF, PO or a table.</source>
      <translation>هذه الذاكرة فارغة. أكّد مقاطع في مشروع، أو استورد TMX أو SDLTM أو XLIFF أو PO أو جدولًا.</translation>
    </message>
    <message>
      <source>This needs a neural model for {pair}.</source>
      <translation>يتطلب هذا نموذجًا عصبيًا للغتين {pair}.</translation>
    </message>
    <message>
      <source>This quotes the Qur'an and is left to you. Take its wording from a published text.</source>
      <translation>هذا اقتباس من القرآن الكريم وقد تُرك لك. خذ صيغته من نص منشور.</translation>
    </message>
    <message>
      <source>This seems to forbid machine translation, so it is off. File → This job can turn it on.</source>
      <translation>يبدو أن هذا يمنع الترجمة الآلية، فأُوقفت. يمكن تشغيلها من ملف ← هذا المشروع.</translation>
    </message>
    <message>
      <source>This segment has no Arabizi or dialect.</source>
      <translation>لا عربيزي ولا عامية في هذا المقطع.</translation>
    </message>
    <message>
      <source>This segment has no clauses to split it at.</source>
      <translation>ليس في هذا المقطع أجزاء يُقسَّم عندها.</translation>
    </message>
    <message>
      <source>This segment has no findings. F7 goes to the next one that has.</source>
      <translation>لا ملاحظات على هذا المقطع. اضغط F7 للانتقال إلى مقطع عليه ملاحظات.</translation>
    </message>
    <message>
      <source>This segment has no footnote or endnote.</source>
      <translation>ليس لهذا المقطع حاشية سفلية ولا تعليق ختامي.</translation>
    </message>
    <message>
      <source>This segment has no term to insert.</source>
      <translation>لا مصطلح في هذا المقطع لإدراجه.</translation>
    </message>
    <message>
      <source>This segment has no translation to rewrite.</source>
      <translation>ليس لهذا المقطع ترجمة تُعاد صياغتها.</translation>
    </message>
    <message>
      <source>This segment is locked.</source>
      <translation>هذا المقطع مقفل.</translation>
    </message>
    <message>
      <source>This segment is locked. Ctrl+L unlocks it.</source>
      <translation>هذا المقطع مقفل. اضغط Ctrl+L لفك قفله.</translation>
    </message>
    <message>
      <source>This segment is too long to draw. Split it to see its tree.</source>
      <translation>هذا المقطع أطول من أن يُرسم. قسّمه لترى شجرته.</translation>
    </message>
    <message>
      <source>This segment is too short in the file to be split.</source>
      <translation>هذا المقطع في الملف أقصر من أن يُقسَم.</translation>
    </message>
    <message>
      <source>This segment's source is not in Arabizi.</source>
      <translation>مصدر هذا المقطع ليس بالعربيزي.</translation>
    </message>
    <message>
      <source>This sheet has no rows to read.</source>
      <translation>ليس في هذه الورقة صفوف تُقرأ.</translation>
    </message>
    <message>
      <source>This side of the pair has no sentence to move.</source>
      <translation>ليس في هذا الجانب من الزوج جملة لنقلها.</translation>
    </message>
    <message>
      <source>This termbase has several pairs of languages, which one table cannot hold. Export it as TBX.</source>
      <translation>في هذا المسرد عدة أزواج من اللغات لا يسعها جدول واحد. صدّره بصيغة TBX.</translation>
    </message>
    <message>
      <source>This will show in the wrong order without direction marks.</source>
      <translation>سيظهر هذا بترتيب خاطئ دون علامات اتجاه.</translation>
    </message>
    <message>
      <source>This word has no other form.</source>
      <translation>ليست لهذه الكلمة صيغة أخرى.</translation>
    </message>
    <message>
      <source>This word may be misread.</source>
      <translation>ربما قُرئت هذه الكلمة خطأً.</translation>
    </message>
    <message>
      <source>This word seems to have no translation in the target.</source>
      <translation>يبدو أن هذه الكلمة لم تُترجم في الهدف.</translation>
    </message>
    <message>
      <source>Times</source>
      <translation>المرات</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>العنوان</translation>
    </message>
    <message>
      <source>To learn what the engines save you, clear some drafts and translate {words} words from scratch.</source>
      <translation>لتعرف ما توفره لك المحركات، امسح بعض المسودات وترجم {words} كلمة من الصفر.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>المجموع</translation>
    </message>
    <message>
      <source>Tracked changes can be written only into Trados files and packages.</source>
      <translation>لا تُكتب التغييرات المتعقبة إلا في ملفات Trados وحزمه.</translation>
    </message>
    <message>
      <source>Tracked deletion</source>
      <translation>حذف متعقَّب</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>تدريب</translation>
    </message>
    <message>
      <source>Train the phrase engine</source>
      <translation>تدريب محرك العبارات</translation>
    </message>
    <message>
      <source>Train the phrase engine…</source>
      <translation>تدريب محرك العبارات…</translation>
    </message>
    <message>
      <source>Training the phrase engine</source>
      <translation>يجري تدريب محرك العبارات</translation>
    </message>
    <message>
      <source>Translate the text on the clipboard</source>
      <translation>ترجمة النص الذي في الحافظة</translation>
    </message>
    <message>
      <source>Translate with the language model</source>
      <translation>الترجمة بالنموذج اللغوي</translation>
    </message>
    <message>
      <source>Translate, post-edit and inspect Arabic. Nothing leaves this computer.</source>
      <translation>ترجم وحرّر وحلّل العربية. لا شيء يغادر هذا الحاسوب.</translation>
    </message>
    <message>
      <source>Translated</source>
      <translation>يُترجم</translation>
    </message>
    <message>
      <source>Translated in the grid</source>
      <translation>يُترجم في الجدول</translation>
    </message>
    <message>
      <source>Translating</source>
      <translation>تجري الترجمة</translation>
    </message>
    <message>
      <source>Translation</source>
      <translation>الترجمة</translation>
    </message>
    <message>
      <source>Translation to rate</source>
      <translation>الترجمة المراد تحكيمها</translation>
    </message>
    <message>
      <source>Translations</source>
      <translation>الترجمات</translation>
    </message>
    <message>
      <source>Try a sample</source>
      <translation>جرّب مثالًا</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>إعادة المحاولة</translation>
    </message>
    <message>
      <source>Try moving verbs too</source>
      <translation>تجربة نقل الأفعال أيضًا</translation>
    </message>
    <message>
      <source>Tune the model now</source>
      <translation>ضبط النموذج الآن</translation>
    </message>
    <message>
      <source>Tune the model on this memory in the background</source>
      <translation>ضبط النموذج على هذه الذاكرة في الخلفية</translation>
    </message>
    <message>
      <source>Tuning the model</source>
      <translation>ضبط النموذج</translation>
    </message>
    <message>
      <source>Tutorial and manual</source>
      <translation>درس تمهيدي ودليل (بالإنجليزية)</translation>
    </message>
    <message>
      <source>Type a command</source>
      <translation>اكتب أمرًا</translation>
    </message>
    <message>
      <source>Type a word to see its meanings and other ways to translate it.</source>
      <translation>اكتب كلمة لترى معانيها وطرقًا أخرى لترجمتها.</translation>
    </message>
    <message>
      <source>Type in Arabizi</source>
      <translation>الكتابة بالعربيزي</translation>
    </message>
    <message>
      <source>Type the text to find in the filter first.</source>
      <translation>اكتب أولًا في حقل التصفية النص الذي تبحث عنه.</translation>
    </message>
    <message>
      <source>Unconfirmed</source>
      <translation>غير مؤكد</translation>
    </message>
    <message>
      <source>Underline doubtful words</source>
      <translation>تسطير الكلمات المشكوك فيها</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Undo deleting</source>
      <translation>تراجع عن الحذف</translation>
    </message>
    <message>
      <source>Undo or redo this draft's adaptation</source>
      <translation>التراجع عن تكييف هذه المسودة أو إعادته</translation>
    </message>
    <message>
      <source>Undone.</source>
      <translation>تم التراجع.</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>الوحدات</translation>
    </message>
    <message>
      <source>Units deleted: {count}</source>
      <translation>الوحدات المحذوفة: {count}</translation>
    </message>
    <message>
      <source>Units to train on</source>
      <translation>وحدات التدريب</translation>
    </message>
    <message>
      <source>Units written to {name}: {count}</source>
      <translation>الوحدات المكتوبة في {name}: {count}</translation>
    </message>
    <message>
      <source>Units: {count}</source>
      <translation>الوحدات: {count}</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>مجهول</translation>
    </message>
    <message>
      <source>Unknown Arabic tokens</source>
      <translation>الوحدات العربية المجهولة</translation>
    </message>
    <message>
      <source>Unknown words</source>
      <translation>الكلمات المجهولة</translation>
    </message>
    <message>
      <source>Unknown words in {name}</source>
      <translation>الكلمات المجهولة في {name}</translation>
    </message>
    <message>
      <source>Unpaired</source>
      <translation>بلا مقابل</translation>
    </message>
    <message>
      <source>Untranslated segments, which will keep their source: {count}</source>
      <translation>مقاطع غير مترجمة سيبقى فيها نص المصدر: {count}</translation>
    </message>
    <message>
      <source>Untranslated words</source>
      <translation>الكلمات غير المترجمة</translation>
    </message>
    <message>
      <source>Up to {count} units</source>
      <translation>حد الوحدات: {count}</translation>
    </message>
    <message>
      <source>Use it here instead</source>
      <translation>استخدمه لهذا الأمر</translation>
    </message>
    <message>
      <source>Use this form</source>
      <translation>استعمال هذه الصيغة</translation>
    </message>
    <message>
      <source>Use this spelling</source>
      <translation>اعتماد هذا الإملاء</translation>
    </message>
    <message>
      <source>Use translation {number}</source>
      <translation>استعمال الترجمة {number}</translation>
    </message>
    <message>
      <source>Uses</source>
      <translation>مرات الاستعمال</translation>
    </message>
    <message>
      <source>Usual key</source>
      <translation>المفتاح المعتاد</translation>
    </message>
    <message>
      <source>Usual text size</source>
      <translation>حجم النص المعتاد</translation>
    </message>
    <message>
      <source>Validation message</source>
      <translation>رسالة التحقق من الصحة</translation>
    </message>
    <message>
      <source>Verb and subject</source>
      <translation>الفعل والفاعل</translation>
    </message>
    <message>
      <source>Very different lengths</source>
      <translation>طولان متباعدان</translation>
    </message>
    <message>
      <source>Vowel fully</source>
      <translation>تشكيل كامل</translation>
    </message>
    <message>
      <source>Vowel where ambiguous</source>
      <translation>تشكيل مواضع اللبس</translation>
    </message>
    <message>
      <source>WRITTEN leaves a word whole; use REST to split it.</source>
      <translation>يترك WRITTEN الكلمة كاملة؛ استعمل REST لتقطيعها.</translation>
    </message>
    <message>
      <source>Wait for the memory's last task to end, or cancel it.</source>
      <translation>انتظر انتهاء مهمة الذاكرة الأخيرة، أو ألغها.</translation>
    </message>
    <message>
      <source>Weighing</source>
      <translation>يجري التقدير</translation>
    </message>
    <message>
      <source>Western</source>
      <translation>غربية</translation>
    </message>
    <message>
      <source>What came back</source>
      <translation>التعديلات العائدة</translation>
    </message>
    <message>
      <source>What came back…</source>
      <translation>التعديلات العائدة…</translation>
    </message>
    <message>
      <source>What is there now is backed up first, so a restore can be undone.</source>
      <translation>تؤخذ أولًا نسخة مما هو موجود الآن، فيمكن التراجع عن الاستعادة.</translation>
    </message>
    <message>
      <source>What the edits were</source>
      <translation>أنواع التعديلات</translation>
    </message>
    <message>
      <source>What to list</source>
      <translation>ما يُعرض</translation>
    </message>
    <message>
      <source>Which scheme suits my data?</source>
      <translation>أي نظام تقطيع يناسب بياناتي؟</translation>
    </message>
    <message>
      <source>Which scheme suits {name}?</source>
      <translation>أي نظام تقطيع يناسب {name}؟</translation>
    </message>
    <message>
      <source>While editing</source>
      <translation>أثناء التحرير</translation>
    </message>
    <message>
      <source>Whole words</source>
      <translation>كلمات كاملة</translation>
    </message>
    <message>
      <source>With a label or formula</source>
      <translation>مع تسمية أو صيغة</translation>
    </message>
    <message>
      <source>With comments or notes</source>
      <translation>عليها تعليقات أو ملاحظات</translation>
    </message>
    <message>
      <source>With errors</source>
      <translation>بها أخطاء</translation>
    </message>
    <message>
      <source>With errors, in red below: {count}</source>
      <translation>فيها أخطاء، بالأحمر أدناه: {count}</translation>
    </message>
    <message>
      <source>With faulty tags</source>
      <translation>في وسومها خلل</translation>
    </message>
    <message>
      <source>With findings</source>
      <translation>عليها ملاحظات</translation>
    </message>
    <message>
      <source>With words that may be misread</source>
      <translation>فيها كلمات ربما قُرئت خطأً</translation>
    </message>
    <message>
      <source>Without machine translation, none is shown, stored or used to repair a match. Your own work stays.</source>
      <translation>عند تعطيل الترجمة الآلية لا تُعرض ولا تُخزَّن ولا تُستخدم في إصلاح تطابق. ويبقى عملك كما هو.</translation>
    </message>
    <message>
      <source>Without the post-edits</source>
      <translation>دون المقاطع المحررة</translation>
    </message>
    <message>
      <source>Word</source>
      <translation>الكلمة</translation>
    </message>
    <message>
      <source>Word added</source>
      <translation>إضافة كلمة</translation>
    </message>
    <message>
      <source>Word choice</source>
      <translation>اختيار الكلمة</translation>
    </message>
    <message>
      <source>Word not translated</source>
      <translation>كلمة غير مترجمة</translation>
    </message>
    <message>
      <source>Word or reading</source>
      <translation>كلمة أو قراءة</translation>
    </message>
    <message>
      <source>Word order</source>
      <translation>ترتيب الكلمات</translation>
    </message>
    <message>
      <source>Word removed</source>
      <translation>حذف كلمة</translation>
    </message>
    <message>
      <source>Words</source>
      <translation>الكلمات</translation>
    </message>
    <message>
      <source>Words an hour</source>
      <translation>الكلمات في الساعة</translation>
    </message>
    <message>
      <source>Words imported: {count}</source>
      <translation>الكلمات المستوردة: {count}</translation>
    </message>
    <message>
      <source>Words new to the memory</source>
      <translation>الكلمات الجديدة على الذاكرة</translation>
    </message>
    <message>
      <source>Words spelled as they sound</source>
      <translation>كلمات مكتوبة كما تُنطق</translation>
    </message>
    <message>
      <source>Words that agree are left. Space changes them too.</source>
      <translation>تُترك الكلمات المطابقة لها. مفتاح المسافة يغيّرها معها.</translation>
    </message>
    <message>
      <source>Words that agree change too. Space leaves them.</source>
      <translation>تتغير معها الكلمات المطابقة لها. مفتاح المسافة يتركها.</translation>
    </message>
    <message>
      <source>Words that may be misread</source>
      <translation>كلمات ربما قُرئت خطأً</translation>
    </message>
    <message>
      <source>Words that the memory has in no form: {rate}.</source>
      <translation>الكلمات التي ليست في الذاكرة بأي صيغة: {rate}.</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>يجري العمل…</translation>
    </message>
    <message>
      <source>Write the dialect word and its Standard equivalent in Arabic script.</source>
      <translation>اكتب الكلمة العامية ومقابلها الفصيح بالحروف العربية.</translation>
    </message>
    <message>
      <source>Write the packs again…</source>
      <translation>إعادة كتابة الحزم…</translation>
    </message>
    <message>
      <source>Write the packs…</source>
      <translation>كتابة الحزم…</translation>
    </message>
    <message>
      <source>Writing: {text}</source>
      <translation>يكتب: {text}</translation>
    </message>
    <message>
      <source>Written to {name}.</source>
      <translation>كُتب في {name}.</translation>
    </message>
    <message>
      <source>Wrong language</source>
      <translation>لغة خاطئة</translation>
    </message>
    <message>
      <source>Wrong word class or lemma</source>
      <translation>خطأ في قسم الكلمة أو مدخلها</translation>
    </message>
    <message>
      <source>You both changed it</source>
      <translation>عدّله الطرفان</translation>
    </message>
    <message>
      <source>You can go on working. Drafts that you have not touched will be made again.</source>
      <translation>يمكنك متابعة العمل. ستُعاد صياغة المسودات التي لم تُمس.</translation>
    </message>
    <message>
      <source>You changed these segments after sending them, and so did the reviewer: {numbers}. They now have the reviewer's text, and yours is in their history.</source>
      <translation>غيّرتَ هذه المقاطع بعد إرسالها، وغيّرها المراجع أيضًا: {numbers}. فيها الآن نص المراجع، ونصك في سجلها.</translation>
    </message>
    <message>
      <source>You corrected the source. The file has: {text}</source>
      <translation>صحّحتَ المصدر. والوارد في الملف: {text}</translation>
    </message>
    <message>
      <source>You have added no words for this client.</source>
      <translation>لم تضف أي كلمات لهذا العميل.</translation>
    </message>
    <message>
      <source>You have no entry for {word}.</source>
      <translation>ليس لديك مدخل لكلمة {word}.</translation>
    </message>
    <message>
      <source>You write</source>
      <translation>وتكتب أنت</translation>
    </message>
    <message>
      <source>Your answers are in {name}. Send it back to the organiser.</source>
      <translation>إجاباتك في {name}. أعده إلى المنظم.</translation>
    </message>
    <message>
      <source>Your changes to the machine's draft, and earlier versions, will show here.</source>
      <translation>تظهر هنا تعديلاتك على المسودة الآلية والنسخ السابقة.</translation>
    </message>
    <message>
      <source>Your changes to the pairs are not saved anywhere.</source>
      <translation>تعديلاتك على الأزواج غير محفوظة.</translation>
    </message>
    <message>
      <source>Your correction</source>
      <translation>تصحيحك</translation>
    </message>
    <message>
      <source>Your effort is not being recorded. {problem}</source>
      <translation>لا يجري تسجيل جهدك. {problem}</translation>
    </message>
    <message>
      <source>Your jobs and memories are kept in {path}</source>
      <translation>تُحفظ مشاريعك وذاكراتك في {path}</translation>
    </message>
    <message>
      <source>Your last typing could not be saved. Close anyway?</source>
      <translation>تعذر حفظ آخر ما كتبته. هل تغلق على أي حال؟</translation>
    </message>
    <message>
      <source>Your last typing is not saved yet. {problem}</source>
      <translation>لم يُحفظ آخر ما كتبته بعد. {problem}</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
    <message>
      <source>Your name on comments</source>
      <translation>اسمك في التعليقات</translation>
    </message>
    <message>
      <source>Your name on comments…</source>
      <translation>اسمك في التعليقات…</translation>
    </message>
    <message>
      <source>Your text is above theirs. Enter goes to the segment.</source>
      <translation>نصك فوق نصهم. ينقلك Enter إلى المقطع.</translation>
    </message>
    <message>
      <source>Your translation is as it was. Confirm it to store it with the corrected source.</source>
      <translation>بقيت ترجمتك كما هي. أكّدها لتُخزَّن مع المصدر المصحَّح.</translation>
    </message>
    <message>
      <source>Your words</source>
      <translation>كلماتك</translation>
    </message>
    <message>
      <source>Your words are in {path}</source>
      <translation>كلماتك في {path}</translation>
    </message>
    <message>
      <source>Your work on the changed ones is kept in a copy of the job.</source>
      <translation>عملك على المقاطع المتغيرة محفوظ في نسخة من المشروع.</translation>
    </message>
    <message>
      <source>Yours</source>
      <translation>مخصص</translation>
    </message>
    <message>
      <source>Yours is kept</source>
      <translation>أُبقيت ترجمتك</translation>
    </message>
    <message>
      <source>Yours, and what came back</source>
      <translation>ترجمتك، وما عاد</translation>
    </message>
    <message>
      <source>Zoom in on the page</source>
      <translation>تكبير الصفحة</translation>
    </message>
    <message>
      <source>Zoom out of the page</source>
      <translation>تصغير الصفحة</translation>
    </message>
    <message>
      <source>a model from Hugging Face needs the extra `hub`: install arabic-workbench[hub].</source>
      <translation>تتطلب نماذج Hugging Face الإضافة hub: ثبّت arabic-workbench[hub].</translation>
    </message>
    <message>
      <source>a model must translate one language into another.</source>
      <translation>يجب أن يترجم النموذج من لغة إلى أخرى.</translation>
    </message>
    <message>
      <source>a page has over {limit:,} characters. Ask for the original.</source>
      <translation>في إحدى الصفحات أكثر من {limit:,} حرف. اطلب الملف الأصلي.</translation>
    </message>
    <message>
      <source>a part of the file unpacks to more than the limit of {limit} MB.</source>
      <translation>يتجاوز جزء من الملف بعد فك ضغطه الحد، وهو {limit} ميغابايت.</translation>
    </message>
    <message>
      <source>a repaired match</source>
      <translation>تطابق مصلَح</translation>
    </message>
    <message>
      <source>a repetition</source>
      <translation>تكرار</translation>
    </message>
    <message>
      <source>a scheme needs exactly one of WRITTEN, REST, MORPHEMES and LEXEME.</source>
      <translation>يجب أن يكون في نظام التقطيع واحد فقط من WRITTEN وREST وMORPHEMES وLEXEME.</translation>
    </message>
    <message>
      <source>a scheme starts with its name, as in: D1 w+ f+ REST</source>
      <translation>يبدأ نظام التقطيع باسمه، كما في: D1 w+ f+ REST</translation>
    </message>
    <message>
      <source>a sheet cannot hold more than {limit:,} rows.</source>
      <translation>لا تتسع الورقة لصفوف تزيد على {limit:,}.</translation>
    </message>
    <message>
      <source>a sheet spreads over more than the limit of {limit:,} cells.</source>
      <translation>تمتد إحدى الأوراق على خلايا يتجاوز عددها الحد، وهو {limit:,}.</translation>
    </message>
    <message>
      <source>a target's tags cross each other after this text: {text}</source>
      <translation>تتقاطع وسوم أحد الأهداف بعد هذا النص: {text}</translation>
    </message>
    <message>
      <source>about {size} MB</source>
      <translation>نحو {size} ميغابايت</translation>
    </message>
    <message>
      <source>already in the memory: {count}</source>
      <translation>موجودة في الذاكرة: {count}</translation>
    </message>
    <message>
      <source>both columns are in one language. Add a first row that names them, such as en and ar.</source>
      <translation>العمودان بلغة واحدة. أضف صفًا أول يسمّيهما، مثل en وar.</translation>
    </message>
    <message>
      <source>columns {source} and {target} are in one script, and no heading names their languages.</source>
      <translation>العمودان {source} و{target} مكتوبان بحروف واحدة، ولا عنوان يذكر لغتيهما.</translation>
    </message>
    <message>
      <source>columns {source} and {target} give only {count} different entries from {rows:,} rows, so nothing was imported.</source>
      <translation>لم يُستورد شيء، فعدد المداخل المختلفة في العمودين {source} و{target} هو {count} فقط، وعدد الصفوف {rows:,}.</translation>
    </message>
    <message>
      <source>dialect</source>
      <translation>عامية</translation>
    </message>
    <message>
      <source>dialect {word_class}</source>
      <translation>{word_class} في العامية</translation>
    </message>
    <message>
      <source>in other languages: {count}</source>
      <translation>بلغات أخرى: {count}</translation>
    </message>
    <message>
      <source>it answers the question.</source>
      <translation>يجيب عن السؤال.</translation>
    </message>
    <message>
      <source>it changes a name.</source>
      <translation>يغيّر اسمًا.</translation>
    </message>
    <message>
      <source>it changes a number, a date or an amount.</source>
      <translation>يغيّر عددًا أو تاريخًا أو مبلغًا.</translation>
    </message>
    <message>
      <source>it changes a placeholder, a tag or an address.</source>
      <translation>يغيّر متغيرًا أو وسمًا أو عنوانًا.</translation>
    </message>
    <message>
      <source>it did not come to an end.</source>
      <translation>لم يكتمل.</translation>
    </message>
    <message>
      <source>it does not say which languages it translates. Give them with --from and --to.</source>
      <translation>لا يذكر اللغات التي يترجمها. حدد لغة المصدر ولغة الهدف.</translation>
    </message>
    <message>
      <source>it goes round in a loop.</source>
      <translation>يكرر نفسه بلا نهاية.</translation>
    </message>
    <message>
      <source>it has an introduction or a note.</source>
      <translation>فيه تمهيد أو ملاحظة.</translation>
    </message>
    <message>
      <source>it has another format than {name}, so it is not its translation.</source>
      <translation>صيغته غير صيغة {name}، فهو ليس ترجمته.</translation>
    </message>
    <message>
      <source>it has more than the limit of {limit:,} words.</source>
      <translation>عدد كلماته يتجاوز الحد الأقصى، وهو {limit:,}.</translation>
    </message>
    <message>
      <source>it has no SentencePiece model. One of these is needed: {names}.</source>
      <translation>ليس فيه نموذج SentencePiece. يلزم أحد هذه الملفات: {names}.</translation>
    </message>
    <message>
      <source>it has no column “{name}”. Its columns are {columns}.</source>
      <translation>ليس فيه عمود «{name}». أعمدته هي {columns}.</translation>
    </message>
    <message>
      <source>it has no row {number}.</source>
      <translation>ليس فيه صف رقمه {number}.</translation>
    </message>
    <message>
      <source>it has no sheet “{name}”.</source>
      <translation>ليس فيه ورقة «{name}».</translation>
    </message>
    <message>
      <source>it has no table of two columns. To pair a document with its translation, align them.</source>
      <translation>ليس فيه جدول من عمودين. لقرن مستند بترجمته استخدم المحاذاة.</translation>
    </message>
    <message>
      <source>it has no terms in both {source} and {target}.</source>
      <translation>ليس فيه مصطلحات باللغتين {source} و{target} معًا.</translation>
    </message>
    <message>
      <source>it has no terms with a translation.</source>
      <translation>ليس فيه مصطلحات لها ترجمة.</translation>
    </message>
    <message>
      <source>it has none of the source's keys, so it is not its translation.</source>
      <translation>ليس فيه أي من مفاتيح المصدر، فهو ليس ترجمته.</translation>
    </message>
    <message>
      <source>it has over {terms:,} pairs of terms or {millions} million characters. Import it in parts.</source>
      <translation>فيه أزواج مصطلحات تزيد على {terms:,} أو محارف تزيد على {millions} مليون. استورده على أجزاء.</translation>
    </message>
    <message>
      <source>it holds no translations. A memory imports TMX, SDLTM, XLIFF, PO and tables of two languages.</source>
      <translation>لا ترجمات فيه. تستورد الذاكرة TMX وSDLTM وXLIFF وPO والجداول الثنائية اللغة.</translation>
    </message>
    <message>
      <source>it holds the model's thinking or markup.</source>
      <translation>فيه تفكير النموذج أو رموزه.</translation>
    </message>
    <message>
      <source>it is a refusal.</source>
      <translation>فيه امتناع عن الطلب.</translation>
    </message>
    <message>
      <source>it is empty.</source>
      <translation>جاء فارغًا.</translation>
    </message>
    <message>
      <source>it is far too long.</source>
      <translation>أطول بكثير مما ينبغي.</translation>
    </message>
    <message>
      <source>it is far too short.</source>
      <translation>أقصر بكثير مما ينبغي.</translation>
    </message>
    <message>
      <source>it is in another language.</source>
      <translation>جاء بلغة أخرى.</translation>
    </message>
    <message>
      <source>it is in {own}, and the job is for {languages}.</source>
      <translation>لغته {own}، والمهمة للزوج {languages}.</translation>
    </message>
    <message>
      <source>it is not clear which columns to use: {first} and {second} could each be the source.</source>
      <translation>لا يتضح أي الأعمدة يُستخدم: يصلح كل من {first} و{second} عمودًا للمصدر.</translation>
    </message>
    <message>
      <source>it is not clear which columns to use: {first} and {second} could each be the target.</source>
      <translation>لا يتضح أي الأعمدة يُستخدم: يصلح كل من {first} و{second} عمودًا للهدف.</translation>
    </message>
    <message>
      <source>it is not clear which columns to use: {second} does not look like a translation of {first}.</source>
      <translation>لا يتضح أي الأعمدة يُستخدم: لا يبدو {second} ترجمةً للعمود {first}.</translation>
    </message>
    <message>
      <source>it is the translation of another sentence.</source>
      <translation>هو ترجمة جملة أخرى.</translation>
    </message>
    <message>
      <source>it repeats the source.</source>
      <translation>يعيد نص المصدر.</translation>
    </message>
    <message>
      <source>it says something else.</source>
      <translation>يقول شيئًا آخر.</translation>
    </message>
    <message>
      <source>it unpacks to more than the limit of {limit} GB.</source>
      <translation>يتجاوز بعد فك ضغطه الحد، وهو {limit} غيغابايت.</translation>
    </message>
    <message>
      <source>it was saved by a newer workbench. Update the workbench, or ask for it as TMX.</source>
      <translation>حُفظ بإصدار أحدث. حدّث البرنامج، أو اطلبه بصيغة TMX.</translation>
    </message>
    <message>
      <source>its first row must name the columns: word, kind, like, gloss.</source>
      <translation>يجب أن يحمل صفّه الأول أسماء الأعمدة: word وkind وlike وgloss.</translation>
    </message>
    <message>
      <source>its length is {count}, and the limit is {limit}.</source>
      <translation>طوله {count}، والحد {limit}.</translation>
    </message>
    <message>
      <source>line {line} has a quotation mark out of place, or a cell of over {limit:,} characters. Mend it, or save the table as .xlsx.</source>
      <translation>في السطر {line} علامة تنصيص في غير موضعها، أو خلية تزيد على {limit:,} محرف. أصلحه، أو احفظ الجدول بصيغة xlsx.</translation>
    </message>
    <message>
      <source>line {line} has over {limit:,} columns.</source>
      <translation>في السطر {line} أعمدة يزيد عددها على {limit:,}.</translation>
    </message>
    <message>
      <source>line {line} has over {limit} synonyms.</source>
      <translation>تزيد مرادفات السطر {line} على {limit}.</translation>
    </message>
    <message>
      <source>line {line} is empty in the source but not in the translation.</source>
      <translation>السطر {line} فارغ في المصدر وغير فارغ في الترجمة.</translation>
    </message>
    <message>
      <source>line {number}: {problem}</source>
      <translation>السطر {number}: {problem}</translation>
    </message>
    <message>
      <source>links or content controls are nested deeper than {limit} levels.</source>
      <translation>يتجاوز تداخل الروابط أو عناصر التحكم حد المستويات، وهو {limit}.</translation>
    </message>
    <message>
      <source>n-agreement: the share of items whose two grades are at most n apart.</source>
      <translation>الاتفاق n: نسبة العناصر التي لا يزيد الفرق بين درجتيها على n.</translation>
    </message>
    <message>
      <source>near row {row} and below, each translation stands a row away from its source. Line them up.</source>
      <translation>ابتداءً من الصف {row} تقريبًا، تقع كل ترجمة على بُعد صف من مصدرها. أعد محاذاة العمودين.</translation>
    </message>
    <message>
      <source>not confirmed: {count}</source>
      <translation>غير مؤكدة: {count}</translation>
    </message>
    <message>
      <source>not translated: {count}</source>
      <translation>غير مترجمة: {count}</translation>
    </message>
    <message>
      <source>nothing in it is in the languages that were asked for.</source>
      <translation>ليس فيه شيء باللغتين المطلوبتين.</translation>
    </message>
    <message>
      <source>nothing in the other folder seems to translate it.</source>
      <translation>لا يبدو أن في المجلد الآخر ما يقابله.</translation>
    </message>
    <message>
      <source>only TMX and SDLTM files may be larger than {limit} MB.</source>
      <translation>لا يجوز أن يتجاوز {limit} ميغابايت إلا ملفات TMX وSDLTM.</translation>
    </message>
    <message>
      <source>only a file of software strings in one language can be opened beside its translation.</source>
      <translation>لا يُفتح بجانب ترجمته إلا ملف نصوص برمجية بلغة واحدة.</translation>
    </message>
    <message>
      <source>only a plain text file can be paired with machine output line for line.</source>
      <translation>لا يُقابَل بالترجمة الآلية سطرًا بسطر إلا ملف نصي بسيط.</translation>
    </message>
    <message>
      <source>or</source>
      <translation>أو</translation>
    </message>
    <message>
      <source>page {page} of the PDF is damaged. Ask for another copy.</source>
      <translation>الصفحة {page} من ملف PDF تالفة. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>penalty {points}</source>
      <translation>خصم {points}</translation>
    </message>
    <message>
      <source>reference</source>
      <translation>مرجعية</translation>
    </message>
    <message>
      <source>repeated in the file: {count}</source>
      <translation>مكررة في الملف: {count}</translation>
    </message>
    <message>
      <source>row {number} has lost a cell. Give it its source and its target again.</source>
      <translation>فقد الصف {number} إحدى خلاياه. أعد إليه مصدره وهدفه.</translation>
    </message>
    <message>
      <source>row {number} is in the table twice. Remove one of the two.</source>
      <translation>الصف {number} مكرر في الجدول. احذف أحدهما.</translation>
    </message>
    <message>
      <source>row {row}: {problem}</source>
      <translation>الصف {row}: {problem}</translation>
    </message>
    <message>
      <source>several columns are headed “{name}”. Give the letter of one.</source>
      <translation>لعدة أعمدة العنوان «{name}». اذكر حرف أحدها.</translation>
    </message>
    <message>
      <source>standard input: line {number} has no tab between source and target.</source>
      <translation>الدخل القياسي: لا علامة جدولة بين المصدر والهدف في السطر {number}.</translation>
    </message>
    <message>
      <source>tags are missing or crossed in segment {numbers}.</source>
      <translation>الوسوم ناقصة أو متقاطعة في المقطع {numbers}.</translation>
    </message>
    <message>
      <source>the PDF is damaged or cut short. Ask for another copy.</source>
      <translation>ملف PDF تالف أو مبتور. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the PDF needs a password. Ask for a copy without one.</source>
      <translation>ملف PDF محمي بكلمة مرور. اطلب نسخة من دونها.</translation>
    </message>
    <message>
      <source>the PO file is damaged at line {line}. Mend it, or ask for another copy.</source>
      <translation>ملف PO تالف عند السطر {line}. أصلحه أو اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the Plural-Forms line in the PO header is damaged: {rule}</source>
      <translation>سطر Plural-Forms في ترويسة ملف PO تالف: {rule}</translation>
    </message>
    <message>
      <source>the XLIFF is damaged at line {line}: a segment holds another.</source>
      <translation>ملف XLIFF تالف عند السطر {line}: مقطع يحوي مقطعًا آخر.</translation>
    </message>
    <message>
      <source>the XML is damaged at line {line}: {cause}.</source>
      <translation>ملف XML تالف عند السطر {line}: {cause}.</translation>
    </message>
    <message>
      <source>the XML is nested deeper than the limit of {limit} levels.</source>
      <translation>يتجاوز تداخل XML حد المستويات، وهو {limit}.</translation>
    </message>
    <message>
      <source>the book is protected by DRM. Ask the publisher for a copy without it.</source>
      <translation>الكتاب محمي بإدارة الحقوق الرقمية (DRM). اطلب من الناشر نسخة غير محمية.</translation>
    </message>
    <message>
      <source>the client</source>
      <translation>العميل</translation>
    </message>
    <message>
      <source>the database is damaged: {cause}.</source>
      <translation>قاعدة البيانات تالفة: {cause}.</translation>
    </message>
    <message>
      <source>the dictionary</source>
      <translation>المعجم</translation>
    </message>
    <message>
      <source>the file</source>
      <translation>الملف</translation>
    </message>
    <message>
      <source>the file declares XML entities, which are unsafe to read. Ask for a copy without them.</source>
      <translation>يعرّف الملف كيانات XML لا تؤمَن قراءتها. اطلب نسخة خالية منها.</translation>
    </message>
    <message>
      <source>the file has more than the limit of {limit:,} parts.</source>
      <translation>عدد أجزاء الملف يتجاوز الحد، وهو {limit:,}.</translation>
    </message>
    <message>
      <source>the file has no text to align.</source>
      <translation>لا نص في الملف لمحاذاته.</translation>
    </message>
    <message>
      <source>the file has no text to translate.</source>
      <translation>لا نص في الملف لترجمته.</translation>
    </message>
    <message>
      <source>the file has over {limit:,} pages. Split it, and open the parts.</source>
      <translation>في الملف أكثر من {limit:,} صفحة. قسّمه وافتح أجزاءه.</translation>
    </message>
    <message>
      <source>the file has over {limit:,} sentences. Align it in parts.</source>
      <translation>في الملف أكثر من {limit:,} جملة. حاذِه على أجزاء.</translation>
    </message>
    <message>
      <source>the file is damaged at line {line}. Mend it there, or ask for another copy.</source>
      <translation>الملف تالف عند السطر {line}. أصلحه هناك، أو اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the file is damaged, or is not what its name says. Ask for another copy.</source>
      <translation>الملف تالف، أو ليس كما يدل اسمه. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the file is damaged: a part that {part} needs is missing.</source>
      <translation>الملف تالف: ينقصه جزء يحتاج إليه {part}.</translation>
    </message>
    <message>
      <source>the file is damaged: its part {part} is missing. Ask for another copy.</source>
      <translation>الملف تالف: ينقصه الجزء {part}. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the file is empty.</source>
      <translation>الملف فارغ.</translation>
    </message>
    <message>
      <source>the file is nested deeper than the limit of {limit} levels.</source>
      <translation>تداخل الملف أعمق من الحد البالغ {limit} مستوى.</translation>
    </message>
    <message>
      <source>the file is protected by a password. Save a copy without the password, and open that.</source>
      <translation>الملف محمي بكلمة مرور. احفظ نسخة بلا كلمة مرور وافتحها.</translation>
    </message>
    <message>
      <source>the file unpacks to more than the limit of {limit:,} MB.</source>
      <translation>يتجاوز الملف بعد فك ضغطه الحد، وهو {limit:,} ميغابايت.</translation>
    </message>
    <message>
      <source>the file unpacks to more than {limit} times its size, as no document does.</source>
      <translation>يتضاعف حجم الملف بعد فك ضغطه أكثر من {limit} مرة، وهذا لا يحدث لمستند.</translation>
    </message>
    <message>
      <source>the memory</source>
      <translation>الذاكرة</translation>
    </message>
    <message>
      <source>the model cannot be converted ({cause}).</source>
      <translation>تعذر تحويل النموذج ({cause}).</translation>
    </message>
    <message>
      <source>the model failed its trial translation ({pair}): it wrote “{output}”.</source>
      <translation>أخفق النموذج في الترجمة التجريبية ({pair}): كتب «{output}».</translation>
    </message>
    <message>
      <source>the model has no token for the language {language}.</source>
      <translation>ليس في النموذج رمز للغة {language}.</translation>
    </message>
    <message>
      <source>the model is damaged, and does not run ({cause}).</source>
      <translation>النموذج تالف ولا يعمل ({cause}).</translation>
    </message>
    <message>
      <source>the morphology database has a damaged line: {line!r}.</source>
      <translation>في قاعدة البيانات الصرفية سطر تالف: {line!r}.</translation>
    </message>
    <message>
      <source>the morphology database is cut short: it has no {section}.</source>
      <translation>قاعدة البيانات الصرفية مبتورة: ينقصها {section}.</translation>
    </message>
    <message>
      <source>the pack is not as it was dealt.</source>
      <translation>الحزمة ليست كما وُزِّعت.</translation>
    </message>
    <message>
      <source>the package has no bilingual files to translate. Ask for one prepared in Trados Studio.</source>
      <translation>ليس في الحزمة ملفات ثنائية اللغة للترجمة. اطلب حزمة معدّة في Trados Studio.</translation>
    </message>
    <message>
      <source>the picture has over {limit} million pixels. Scan it at 300 dots an inch.</source>
      <translation>في الصورة أكثر من {limit} مليون بكسل. امسحها ضوئيًا بدقة 300 نقطة في البوصة.</translation>
    </message>
    <message>
      <source>the picture is damaged or cut short. Ask for another copy.</source>
      <translation>الصورة تالفة أو مبتورة. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>the reference</source>
      <translation>المرجع</translation>
    </message>
    <message>
      <source>the reference and the engine</source>
      <translation>المرجع والمحرك</translation>
    </message>
    <message>
      <source>the reviewer</source>
      <translation>المراجع</translation>
    </message>
    <message>
      <source>the row for “{text}” has lost its number. Type it in the first column.</source>
      <translation>فقد صف «{text}» رقمه. اكتبه في العمود الأول.</translation>
    </message>
    <message>
      <source>the source and the target cannot be the same column.</source>
      <translation>لا يصح أن يكون المصدر والهدف عمودًا واحدًا.</translation>
    </message>
    <message>
      <source>the source has {sources:,} lines and the translation {targets:,}. Each line needs its translation on the same line of the other file.</source>
      <translation>عدد أسطر المصدر {sources:,} وعدد أسطر الترجمة {targets:,}. يجب أن تكون ترجمة كل سطر في السطر نفسه من الملف الآخر.</translation>
    </message>
    <message>
      <source>the tags of {key} are crossed or not closed.</source>
      <translation>وسوم {key} متقاطعة أو غير مغلقة.</translation>
    </message>
    <message>
      <source>the text in row {row} is garbled. Ask for the table as .xlsx, or as CSV in UTF-8.</source>
      <translation>النص في الصف {row} مشوّه. اطلب الجدول بصيغة ‎.xlsx أو بصيغة CSV بترميز UTF-8.</translation>
    </message>
    <message>
      <source>the text is damaged in line {line}, at byte {offset}. Mend it there, and save it as UTF-8.</source>
      <translation>النص تالف في السطر {line}، عند البايت {offset}. أصلحه هناك واحفظه بترميز UTF-8.</translation>
    </message>
    <message>
      <source>the times at line {line} are damaged: {times}</source>
      <translation>التوقيت في السطر {line} تالف: {times}</translation>
    </message>
    <message>
      <source>the workbench does not translate this kind of file. Ask for it as XLIFF or .docx.</source>
      <translation>لا يترجم البرنامج هذا النوع من الملفات. اطلبه بصيغة XLIFF أو docx.</translation>
    </message>
    <message>
      <source>the workbook is damaged at cell {cell}. Ask for another copy.</source>
      <translation>المصنف تالف عند الخلية {cell}. اطلب نسخة أخرى.</translation>
    </message>
    <message>
      <source>there are no subtitles in the file: it has no [Events] section.</source>
      <translation>لا ترجمات مرئية في الملف: ليس فيه قسم [Events].</translation>
    </message>
    <message>
      <source>there are no subtitles in the file: no line has times like 00:00:01,000 --&gt; 00:00:03,000.</source>
      <translation>لا ترجمات مرئية في الملف: ليس فيه سطر يحدد وقتي البداية والنهاية.</translation>
    </message>
    <message>
      <source>there is no rule {name}. The rules are {names}.</source>
      <translation>لا توجد قاعدة باسم {name}. القواعد هي {names}.</translation>
    </message>
    <message>
      <source>there is no such file, and Hugging Face gave no model of this name ({cause}).</source>
      <translation>لا يوجد هذا الملف، ولم يُعثر في Hugging Face على نموذج بهذا الاسم ({cause}).</translation>
    </message>
    <message>
      <source>this Trados memory is damaged or has a password. Ask for it as TMX.</source>
      <translation>ذاكرة Trados هذه تالفة أو محمية بكلمة مرور. اطلبها بصيغة TMX.</translation>
    </message>
    <message>
      <source>this XML file is not a TBX or MultiTerm termbase.</source>
      <translation>ملف XML هذا ليس قاعدة مصطلحات بصيغة TBX أو MultiTerm.</translation>
    </message>
    <message>
      <source>this database is not a translation memory.</source>
      <translation>قاعدة البيانات هذه ليست ذاكرة ترجمة.</translation>
    </message>
    <message>
      <source>this file holds settings or data, not strings to translate. Ask for its texts as XLIFF.</source>
      <translation>يحوي هذا الملف إعدادات أو بيانات، لا نصوصًا للترجمة. اطلب نصوصه بصيغة XLIFF.</translation>
    </message>
    <message>
      <source>this file holds several languages. Ask for a file with the source language alone.</source>
      <translation>يحوي هذا الملف عدة لغات. اطلب ملفًا باللغة المصدر وحدها.</translation>
    </message>
    <message>
      <source>this is InDesign's own file. Ask for it as IDML, which InDesign makes with File → Save As.</source>
      <translation>هذا ملف بصيغة InDesign الخاصة. اطلبه بصيغة IDML، ويحفظها InDesign بالأمر «حفظ باسم».</translation>
    </message>
    <message>
      <source>this is a MultiTerm termbase, not a document. Import it as terms instead.</source>
      <translation>هذه قاعدة مصطلحات MultiTerm وليست مستندًا. استوردها على أنها مصطلحات.</translation>
    </message>
    <message>
      <source>this is a Pages, Keynote or Numbers file. Export it as .docx, .pptx or .xlsx.</source>
      <translation>هذا ملف Pages أو Keynote أو Numbers. صدّره بصيغة docx أو pptx أو xlsx.</translation>
    </message>
    <message>
      <source>this is a binary workbook. Open it in Excel and save it as .xlsx.</source>
      <translation>هذا مصنف ثنائي. افتحه في Excel واحفظه بصيغة xlsx.</translation>
    </message>
    <message>
      <source>this is a compiled gettext catalogue. Ask for its .po file, or make one with msgunfmt.</source>
      <translation>هذا فهرس gettext مصرَّف. اطلب ملف PO الخاص به، أو أنشئه بالأداة msgunfmt.</translation>
    </message>
    <message>
      <source>this is a database, not a document. If it is a translation memory, import it into a memory.</source>
      <translation>هذه قاعدة بيانات وليست مستندًا. إن كانت ذاكرة ترجمة فاستوردها إلى ذاكرة.</translation>
    </message>
    <message>
      <source>this is a file of Office 97–2003. Open it in Office and save it as .docx, .pptx or .xlsx.</source>
      <translation>هذا ملف من Office 97–2003. افتحه في Office واحفظه بصيغة docx أو pptx أو xlsx.</translation>
    </message>
    <message>
      <source>this is a termbase (TBX), not a document. Import it as terms instead.</source>
      <translation>هذا مسرد (TBX) وليس مستندًا. استورده إلى المصطلحات.</translation>
    </message>
    <message>
      <source>this is a translation memory (TMX), not a document. Import it into a memory instead.</source>
      <translation>هذه ذاكرة ترجمة (TMX) وليست مستندًا. استوردها إلى ذاكرة.</translation>
    </message>
    <message>
      <source>this is a {found} file under another name. Rename it to end in {found}.</source>
      <translation>هذا ملف {found} باسم آخر. غيّر اسمه لينتهي باللاحقة {found}.</translation>
    </message>
    <message>
      <source>this is an archive. Unpack it, and open the files in it.</source>
      <translation>هذا أرشيف. فك ضغطه وافتح الملفات التي فيه.</translation>
    </message>
    <message>
      <source>this is no bilingual file of this job. If its source was revised, take it as that.</source>
      <translation>ليس هذا من الملفات الثنائية اللغة لهذا المشروع. إن كان أصلًا معدّلًا فاستلمه على هذا الأساس.</translation>
    </message>
    <message>
      <source>this is no model or lexicon: it has no decoder.yml, model.bin or morphology.db.</source>
      <translation>هذا ليس نموذجًا ولا معجمًا: ليس فيه decoder.yml ولا model.bin ولا morphology.db.</translation>
    </message>
    <message>
      <source>this is not a CAMeL morphology database.</source>
      <translation>هذه ليست قاعدة بيانات صرفية من CAMeL.</translation>
    </message>
    <message>
      <source>this is not a TMX file.</source>
      <translation>هذا ليس ملف TMX.</translation>
    </message>
    <message>
      <source>this is not a rating pack, or it is damaged.</source>
      <translation>هذه ليست حزمة تحكيم، أو هي تالفة.</translation>
    </message>
    <message>
      <source>this is not a review document. Choose the file that was exported for review.</source>
      <translation>هذا ليس مستند مراجعة. اختر الملف الذي صُدِّر للمراجعة.</translation>
    </message>
    <message>
      <source>this is not a whole OPUS-MT release with SentencePiece: it has no {name}.</source>
      <translation>هذا ليس إصدارًا كاملًا من OPUS-MT مع SentencePiece: ينقصه {name}.</translation>
    </message>
    <message>
      <source>this is not a whole zip file. Download it again.</source>
      <translation>ملف zip هذا غير كامل. نزّله من جديد.</translation>
    </message>
    <message>
      <source>this is not a {suffix} file. Open it in Office and save it as one.</source>
      <translation>هذا ليس ملف {suffix}. افتحه في Office واحفظه بهذه الصيغة.</translation>
    </message>
    <message>
      <source>this is not an XLIFF file: its root element is &lt;{name}&gt;.</source>
      <translation>هذا ليس ملف XLIFF: عنصره الجذر هو {name}.</translation>
    </message>
    <message>
      <source>this is not text in UTF-8, UTF-16, windows-1256 or windows-1252.</source>
      <translation>هذا ليس نصًا بترميز UTF-8 أو UTF-16 أو windows-1256 أو windows-1252.</translation>
    </message>
    <message>
      <source>this kind of file cannot be aligned.</source>
      <translation>لا يمكن محاذاة هذا النوع من الملفات.</translation>
    </message>
    <message>
      <source>this kind of file is read through LibreOffice, which is not installed. Install it from libreoffice.org, or open the file in Office and save it as {suffix}.</source>
      <translation>يُقرأ هذا النوع من الملفات عبر LibreOffice، وهو غير مثبّت. ثبّته من libreoffice.org، أو افتح الملف في Office واحفظه بصيغة {suffix}.</translation>
    </message>
    <message>
      <source>this kind of picture cannot be read. Save it as PNG or JPEG.</source>
      <translation>لا يمكن قراءة هذا النوع من الصور. احفظها بصيغة PNG أو JPEG.</translation>
    </message>
    <message>
      <source>this model is of the kind {kind}, and not Marian, M2M100, NLLB or T5.</source>
      <translation>هذا النموذج من نوع {kind}، وليس Marian ولا M2M100 ولا NLLB ولا T5.</translation>
    </message>
    <message>
      <source>this pack was made by a newer workbench. Update the workbench to open it.</source>
      <translation>أُنشئت هذه الحزمة بإصدار أحدث. حدّث البرنامج لفتحها.</translation>
    </message>
    <message>
      <source>this review document belongs to another job.</source>
      <translation>مستند المراجعة هذا يخص مشروعًا آخر.</translation>
    </message>
    <message>
      <source>too long for a segment: {count}</source>
      <translation>أطول من أن تكون مقطعًا: {count}</translation>
    </message>
    <message>
      <source>unreviewed machine output: {count}</source>
      <translation>ترجمة آلية غير مراجَعة: {count}</translation>
    </message>
    <message>
      <source>without “{clitic}”</source>
      <translation>دون «{clitic}»</translation>
    </message>
    <message>
      <source>{cause}.</source>
      <translation>{cause}.</translation>
    </message>
    <message>
      <source>{complaint}</source>
      <translation>{complaint}</translation>
    </message>
    <message>
      <source>{done} of {total} segments</source>
      <translation>المقاطع: {done} من {total}</translation>
    </message>
    <message>
      <source>{done} of {total} words</source>
      <translation>الكلمات: {done} من {total}</translation>
    </message>
    <message>
      <source>{done} of {total} words done</source>
      <translation>الكلمات المنجزة: {done} من {total}</translation>
    </message>
    <message>
      <source>{drafts} cost about {time} more than translating from scratch.</source>
      <translation>كلّفت {drafts} نحو {time} فوق الترجمة من الصفر.</translation>
    </message>
    <message>
      <source>{drafts} saved about {time}, against your speed from scratch.</source>
      <translation>وفّرت {drafts} نحو {time}، قياسًا بسرعتك من الصفر.</translation>
    </message>
    <message>
      <source>{file}: the word has no such form in line {first}. Lines left as they were: {count}.</source>
      <translation>{file}: ليست للكلمة هذه الصيغة في السطر {first}. الأسطر المتروكة كما هي: {count}.</translation>
    </message>
    <message>
      <source>{first} and {second} seem to be in one language.</source>
      <translation>يبدو أن {first} و{second} بلغة واحدة.</translation>
    </message>
    <message>
      <source>{first} {second}</source>
      <translation>{first} {second}</translation>
    </message>
    <message>
      <source>{found} is not in the source.</source>
      <translation>لا يرد {found} في المصدر.</translation>
    </message>
    <message>
      <source>{found} should be {wanted}.</source>
      <translation>ينبغي أن يكون {wanted} مكان {found}.</translation>
    </message>
    <message>
      <source>{host} cannot be reached ({cause}). Check the connection, or download the model on another computer and add its folder.</source>
      <translation>تعذّر الوصول إلى {host} ({cause}). تحقق من الاتصال، أو نزّل النموذج على حاسوب آخر وأضف مجلده.</translation>
    </message>
    <message>
      <source>{host} cannot be reached ({cause}). Check the connection, or download {url} on another computer and add the file.</source>
      <translation>تعذّر الوصول إلى {host} ({cause}). تحقق من الاتصال، أو نزّل {url} على حاسوب آخر وأضف الملف.</translation>
    </message>
    <message>
      <source>{host} is not this computer. A language model's address must have localhost or 127.0.0.1, so that no text leaves the computer.</source>
      <translation>العنوان {host} ليس هذا الحاسوب. يجب أن يكون عنوان النموذج اللغوي localhost أو 127.0.0.1، حتى لا يغادر أي نص الحاسوب.</translation>
    </message>
    <message>
      <source>{item} is neither a clitic, such as w+, nor a keyword, such as REST.</source>
      <translation>{item} ليس لاصقة ولا كلمة مفتاحية مثل REST.</translation>
    </message>
    <message>
      <source>{keys} stores a sentence in the memory and goes on. Every keystroke is saved.</source>
      <translation>{keys} يحفظ الجملة في الذاكرة وينتقل إلى التالية. كل ضغطة مفتاح محفوظة.</translation>
    </message>
    <message>
      <source>{key} is needed for typing and editing.</source>
      <translation>المفتاح {key} لازم للكتابة والتحرير.</translation>
    </message>
    <message>
      <source>{key} is the key of “{command}”.</source>
      <translation>{key} هو مفتاح الأمر «{command}».</translation>
    </message>
    <message>
      <source>{kind} ({severity})</source>
      <translation>{kind} ({severity})</translation>
    </message>
    <message>
      <source>{memory}: a clause</source>
      <translation>{memory}: جزء من جملة</translation>
    </message>
    <message>
      <source>{name} comes closest by chrF, but it had a head start.</source>
      <translation>{name} هو الأقرب بمقياس chrF، لكنه بدأ بأفضلية.</translation>
    </message>
    <message>
      <source>{name} could not be added.</source>
      <translation>تعذّرت إضافة {name}.</translation>
    </message>
    <message>
      <source>{name} is a MultiTerm database. Ask for it as TBX or Excel.</source>
      <translation>الملف {name} قاعدة بيانات MultiTerm. اطلبها بصيغة TBX أو Excel.</translation>
    </message>
    <message>
      <source>{name} is best by chrF, by more than chance would explain.</source>
      <translation>{name} هو الأفضل بمقياس chrF، بفارق لا تفسره المصادفة.</translation>
    </message>
    <message>
      <source>{name} is built in, and cannot be removed.</source>
      <translation>{name} مدمج في البرنامج، ولا يمكن إزالته.</translation>
    </message>
    <message>
      <source>{name} is built in. To draft a job with it, choose it as the job's engine.</source>
      <translation>النموذج {name} مدمج في البرنامج. لاستعماله في مشروع اختره محركًا له.</translation>
    </message>
    <message>
      <source>{name} is for {own}, and the job is for {languages}. Open it by itself.</source>
      <translation>لغتا {name} هما {own}، ولغتا المشروع {languages}. افتحه وحده.</translation>
    </message>
    <message>
      <source>{name} is not a change. Give feature=value, or one of: {names}.</source>
      <translation>{name} ليس تغييرًا. اكتب feature=value أو أحد هذه: {names}.</translation>
    </message>
    <message>
      <source>{name} needs CAMeL's data in {folder}. Install it with: camel_data -i {package}</source>
      <translation>يحتاج {name} إلى بيانات CAMeL في {folder}. ثبّتها بالأمر: camel_data -i {package}</translation>
    </message>
    <message>
      <source>{name} needs the package {package}.</source>
      <translation>يحتاج {name} إلى الحزمة {package}.</translation>
    </message>
    <message>
      <source>{name} runs in the cloud, so nothing is sent to it.</source>
      <translation>النموذج {name} يعمل في السحابة، فلا يُرسل إليه شيء.</translation>
    </message>
    <message>
      <source>{name} will open when you have finished here.</source>
      <translation>سيُفتح {name} حين تفرغ مما بين يديك.</translation>
    </message>
    <message>
      <source>{name}. Units added: {count}.</source>
      <translation>{name}. الوحدات المضافة: {count}.</translation>
    </message>
    <message>
      <source>{name}: added {added}, updated {updated}, known {known}, skipped {skipped}.</source>
      <translation>{name}: المضاف {added}، المحدَّث {updated}، المعروف {known}، المتروك {skipped}.</translation>
    </message>
    <message>
      <source>{number} of {total}</source>
      <translation>{number} من {total}</translation>
    </message>
    <message>
      <source>{one} and {other} differ in their number of lines.</source>
      <translation>يختلف {one} و{other} في عدد الأسطر.</translation>
    </message>
    <message>
      <source>{one} and {other} have changed places.</source>
      <translation>تبادل {one} و{other} موضعيهما.</translation>
    </message>
    <message>
      <source>{path} cannot be read. Delete it to reset it.</source>
      <translation>تتعذر قراءة {path}. احذفه لإعادة ضبطه.</translation>
    </message>
    <message>
      <source>{path} has been erased or replaced.</source>
      <translation>مُحي {path} أو استُبدل.</translation>
    </message>
    <message>
      <source>{path} has over {limit:,} files. Align it in parts.</source>
      <translation>في {path} أكثر من {limit:,} ملف. حاذِه على أجزاء.</translation>
    </message>
    <message>
      <source>{path} has {count} lines, but the Arabic has {expected}.</source>
      <translation>عدد أسطر {path} هو {count}، وعدد أسطر النص العربي {expected}.</translation>
    </message>
    <message>
      <source>{path} has {lines} lines and {other} has {other_lines}. They must match line for line.</source>
      <translation>عدد أسطر {path} هو {lines}، وعدد أسطر {other} هو {other_lines}. يجب أن يتقابلا سطرًا بسطر.</translation>
    </message>
    <message>
      <source>{path} holds no translation to check. Give a bilingual file.</source>
      <translation>لا ترجمة في {path} لتدقيقها. قدّم ملفًا ثنائي اللغة.</translation>
    </message>
    <message>
      <source>{path} is a device or a pipe. Name a file to write.</source>
      <translation>المسار {path} جهاز أو أنبوب. حدّد ملفًا للكتابة فيه.</translation>
    </message>
    <message>
      <source>{path} is another kind of file. Give the memory a name that ends in .tmx.</source>
      <translation>{path} ملف من نوع آخر. اختر للذاكرة اسمًا لاحقته tmx.</translation>
    </message>
    <message>
      <source>{path} is busy in another window or program. Try again.</source>
      <translation>{path} مشغول في نافذة أخرى أو برنامج آخر. حاول مرة أخرى.</translation>
    </message>
    <message>
      <source>{path} is damaged, and has no backup. Open your document again and choose its client: all that you confirmed comes back from the memory.</source>
      <translation>الملف {path} تالف وليست له نسخة احتياطية. افتح مستندك من جديد واختر عميله: يعود كل ما أكدته من الذاكرة.</translation>
    </message>
    <message>
      <source>{path} is damaged.</source>
      <translation>{path} تالف.</translation>
    </message>
    <message>
      <source>{path} is damaged. Delete it, and add your lexicons again.</source>
      <translation>{path} تالف. احذفه وأضف معاجمك من جديد.</translation>
    </message>
    <message>
      <source>{path} is damaged. {remedy}</source>
      <translation>{path} تالف. {remedy}</translation>
    </message>
    <message>
      <source>{path} is in the data folder. Choose another place, best on another disk.</source>
      <translation>يقع {path} في مجلد البيانات. اختر مكانًا آخر، والأفضل أن يكون على قرص آخر.</translation>
    </message>
    <message>
      <source>{path} is not a whole backup of the workbench. Nothing was changed.</source>
      <translation>الملف {path} ليس نسخة احتياطية سليمة من البرنامج. لم يتغير شيء.</translation>
    </message>
    <message>
      <source>{path} is not in the languages of the first file. Analyse it by itself.</source>
      <translation>ليس {path} بلغتي الملف الأول. حلّله وحده.</translation>
    </message>
    <message>
      <source>{path} is one of the two documents. Choose another name for the pairs.</source>
      <translation>{path} هو أحد المستندين. اختر اسمًا آخر للأزواج.</translation>
    </message>
    <message>
      <source>{path} is open in another program or window. Close it there, and try again.</source>
      <translation>{path} مفتوح في برنامج آخر أو نافذة أخرى. أغلقه هناك ثم أعد المحاولة.</translation>
    </message>
    <message>
      <source>{path} is read-only, so nothing can be saved there.</source>
      <translation>{path} للقراءة فقط، فلا يمكن حفظ شيء فيه.</translation>
    </message>
    <message>
      <source>{path} is the original. Choose another name for its translation.</source>
      <translation>{path} هو الأصل. اختر لترجمته اسمًا آخر.</translation>
    </message>
    <message>
      <source>{path} must have a sentence a line, of up to {limit} words.</source>
      <translation>يجب أن تكون في كل سطر من {path} جملة واحدة، وحد كلماتها {limit}.</translation>
    </message>
    <message>
      <source>{path} was saved by a newer workbench. Update the workbench to open it.</source>
      <translation>حُفظ {path} بإصدار أحدث. حدّث البرنامج لفتحه.</translation>
    </message>
    <message>
      <source>{path} would replace work on this computer, so nothing was changed. Add --replace to go on.</source>
      <translation>سيحل {path} محل عمل موجود على هذا الحاسوب، فلم يتغير شيء. أضف --replace للمتابعة.</translation>
    </message>
    <message>
      <source>{path}, line {number}: write the dialect word, a tab and the Standard word, in Arabic script.</source>
      <translation>{path}، السطر {number}: اكتب الكلمة العامية ثم علامة جدولة ثم الكلمة الفصحى، بالحروف العربية.</translation>
    </message>
    <message>
      <source>{path}: Windows allows no file of this name. Choose another.</source>
      <translation>{path}: لا يسمح ويندوز بملف بهذا الاسم. اختر اسمًا آخر.</translation>
    </message>
    <message>
      <source>{path}: a QA report goes in a file whose name ends in .xlsx, .csv or .html.</source>
      <translation>{path}: يُكتب تقرير ضمان الجودة في ملف ينتهي اسمه بـ ‎.xlsx أو ‎.csv أو ‎.html.</translation>
    </message>
    <message>
      <source>{path}: an analysis is exported to a file whose name ends in .csv or .xlsx.</source>
      <translation>{path}: يُصدَّر التحليل إلى ملف لاحقته csv أو xlsx.</translation>
    </message>
    <message>
      <source>{path}: its translation is not text. Name a file for it with -o.</source>
      <translation>{path}: ترجمته ليست نصًا. سمِّ لها ملفًا بالخيار -o.</translation>
    </message>
    <message>
      <source>{path}: line {number} has more than {limit} words. Put one segment on each line.</source>
      <translation>{path}: تتجاوز كلمات السطر {number} الحد، وهو {limit}. ضع مقطعًا واحدًا في كل سطر.</translation>
    </message>
    <message>
      <source>{path}: line {number} has no tab between source and target.</source>
      <translation>{path}: لا علامة جدولة بين المصدر والهدف في السطر {number}.</translation>
    </message>
    <message>
      <source>{path}: terms are exported to a file whose name ends in .tbx or .csv.</source>
      <translation>{path}: تُصدَّر المصطلحات إلى ملف لاحقته tbx أو csv.</translation>
    </message>
    <message>
      <source>{path}: the campaign is damaged.</source>
      <translation>{path}: الحملة تالفة.</translation>
    </message>
    <message>
      <source>{path}: the file has no text.</source>
      <translation>{path}: لا نص في الملف.</translation>
    </message>
    <message>
      <source>{path}: the file is larger than the limit of {limit} MB.</source>
      <translation>{path}: يتجاوز الملف الحد، وهو {limit} ميغابايت.</translation>
    </message>
    <message>
      <source>{path}: the gzip file is damaged or cut short.</source>
      <translation>{path}: ملف gzip تالف أو مبتور.</translation>
    </message>
    <message>
      <source>{path}: the pack's campaign is not on this computer.</source>
      <translation>{path}: حملة هذه الحزمة ليست على هذا الحاسوب.</translation>
    </message>
    <message>
      <source>{path}: the translation has the format of {name}, so give it the same ending.</source>
      <translation>{path}: للترجمة تنسيق {name}، فأعطها الامتداد نفسه.</translation>
    </message>
    <message>
      <source>{path}: the translation of {name} is a {suffix} file, so give it that ending.</source>
      <translation>{path}: ترجمة {name} ملف بصيغة {suffix}، فأعطها هذا الامتداد.</translation>
    </message>
    <message>
      <source>{path}: there is no such file or folder, and `workbench models recommended` has no such name.</source>
      <translation>{path}: لا يوجد هذا الملف أو المجلد، وليس هذا الاسم بين النماذج الموصى بها.</translation>
    </message>
    <message>
      <source>{path}: your words are exported to a file whose name ends in .csv.</source>
      <translation>{path}: تُصدَّر كلماتك إلى ملف بامتداد csv.</translation>
    </message>
    <message>
      <source>{path}: {cause}.</source>
      <translation>{path}: {cause}.</translation>
    </message>
    <message>
      <source>{path}: {problem}</source>
      <translation>{path}: {problem}</translation>
    </message>
    <message>
      <source>{place} is longer than the {limit:,} characters of a cell.</source>
      <translation>يتجاوز {place} حد محارف الخلية، وهو {limit:,}.</translation>
    </message>
    <message>
      <source>{preparation}. Higher is better for BLEU and chrF, and lower for TER.</source>
      <translation>{preparation}. الأعلى أفضل في BLEU وchrF، والأدنى أفضل في TER.</translation>
    </message>
    <message>
      <source>{problem}</source>
      <translation>{problem}</translation>
    </message>
    <message>
      <source>{problem} Empty segments wait for it, unless you choose another engine.</source>
      <translation>{problem} تبقى المقاطع الفارغة في انتظاره ما لم تختر محركًا آخر.</translation>
    </message>
    <message>
      <source>{problem} F8 inserts the next missing tag.</source>
      <translation>{problem} اضغط F8 لإدراج الوسم الناقص التالي.</translation>
    </message>
    <message>
      <source>{problem} The next best model is {name}.</source>
      <translation>{problem} يليه في الجودة النموذج {name}.</translation>
    </message>
    <message>
      <source>{problem} This draft is by {name}.</source>
      <translation>{problem} هذه المسودة من {name}.</translation>
    </message>
    <message>
      <source>{scale}, by segment</source>
      <translation>{scale}، بحسب المقطع</translation>
    </message>
    <message>
      <source>{scale}, by system</source>
      <translation>{scale}، بحسب النظام</translation>
    </message>
    <message>
      <source>{scheme} needs an analysis, which REGEX does not give. Use BAMA or MADA.</source>
      <translation>يحتاج {scheme} إلى تحليل لا تقدمه تقنية REGEX. استعمل BAMA أو MADA.</translation>
    </message>
    <message>
      <source>{scheme} writes lemmas or tags, so its words cannot be put together.</source>
      <translation>يكتب {scheme} مداخل معجمية أو وسومًا، فلا يمكن وصل كلماته.</translation>
    </message>
    <message>
      <source>{scheme}, verbs moved</source>
      <translation>{scheme}، مع نقل الأفعال</translation>
    </message>
    <message>
      <source>{size} MB</source>
      <translation>{size} ميغابايت</translation>
    </message>
    <message>
      <source>{state}, from {origin}</source>
      <translation>{state}، من {origin}</translation>
    </message>
    <message>
      <source>{status}; locked</source>
      <translation>{status}؛ مقفل</translation>
    </message>
    <message>
      <source>{text} is no address such as http://127.0.0.1:11434/v1.</source>
      <translation>{text} ليس عنوانًا من قبيل http://127.0.0.1:11434/v1.</translation>
    </message>
    <message>
      <source>{text} is not one number with a currency or unit that is known.</source>
      <translation>ليس {text} عددًا واحدًا بعملة أو وحدة معروفة.</translation>
    </message>
    <message>
      <source>{url} arrived damaged: its checksum is wrong. Try again.</source>
      <translation>وصل {url} تالفًا: مجموعه الاختباري خاطئ. حاول مرة أخرى.</translation>
    </message>
    <message>
      <source>{url} is larger than the limit of {limit} GB.</source>
      <translation>يتجاوز {url} الحد، وهو {limit} غيغابايت.</translation>
    </message>
    <message>
      <source>{wanted} is missing.</source>
      <translation>ينقص {wanted}.</translation>
    </message>
    <message>
      <source>{word_class}?</source>
      <translation>{word_class}؟</translation>
    </message>
    <message>
      <source>{word} cannot inflect like {model}. Give a word of the same pattern, with the same weak letters.</source>
      <translation>لا تتصرّف {word} مثل {model}. اكتب كلمة على وزنها وبحروف العلة نفسها.</translation>
    </message>
    <message>
      <source>± gives the 95% interval by bootstrap, from ten segments up.</source>
      <translation>تبين ± مجال الثقة 95% بإعادة المعاينة، ابتداءً من عشرة مقاطع.</translation>
    </message>
    <message>
      <source>“{found}” cannot name a branch here.</source>
      <translation>لا يصلح «{found}» اسمًا لفرع هنا.</translation>
    </message>
    <message>
      <source>“{mark}” has no partner.</source>
      <translation>لا مقابل للعلامة «{mark}».</translation>
    </message>
    <message>
      <source>“{name}” is erased.</source>
      <translation>مُحي «{name}».</translation>
    </message>
    <message>
      <source>“{one}” and “{other}” have changed places.</source>
      <translation>تبادل «{one}» و«{other}» موضعيهما.</translation>
    </message>
    <message>
      <source>“{other}” stands where the source has “{one}”.</source>
      <translation>ورد «{other}» حيث يذكر الأصل «{one}».</translation>
    </message>
    <message>
      <source>“{term}” is a forbidden translation.</source>
      <translation>«{term}» ترجمة ممنوعة.</translation>
    </message>
    <message>
      <source>“{term}” may have another sense here. If not, it should be “{wanted}”.</source>
      <translation>قد يكون لـ«{term}» معنى آخر هنا، وإلا فترجمته «{wanted}».</translation>
    </message>
    <message>
      <source>“{words}” is not translated.</source>
      <translation>«{words}» لم يُترجم.</translation>
    </message>
    <message>
      <source>“{word}” does not agree with “{noun}”.</source>
      <translation>«{word}» لا تطابق «{noun}».</translation>
    </message>
    <message>
      <source>“{word}” holds Persian letters or shaped glyphs, which a search will miss.</source>
      <translation>في «{word}» حروف فارسية أو أشكال عرض يفوتها البحث.</translation>
    </message>
    <message>
      <source>“{word}” holds a stray kashida.</source>
      <translation>في «{word}» كشيدة زائدة.</translation>
    </message>
    <message>
      <source>“{word}” is dialect. Standard Arabic has “{standard}”.</source>
      <translation>«{word}» عامية، وفصيحها «{standard}».</translation>
    </message>
    <message>
      <source>“{word}” is nominative, but needs the accusative here.</source>
      <translation>«{word}» مرفوعة، وحقها هنا النصب.</translation>
    </message>
    <message>
      <source>“{word}” is nominative, but needs the genitive here.</source>
      <translation>«{word}» مرفوعة، وحقها هنا الجر.</translation>
    </message>
    <message>
      <source>“{word}” is not a known word.</source>
      <translation>«{word}» كلمة غير معروفة.</translation>
    </message>
    <message>
      <source>“{word}” is not in the case of its noun.</source>
      <translation>«{word}» لا تتبع منعوتها في الإعراب.</translation>
    </message>
    <message>
      <source>“{word}” is not in the dictionary.</source>
      <translation>«{word}» ليست في القاموس.</translation>
    </message>
    <message>
      <source>“{word}” is not one Arabic word.</source>
      <translation>«{word}» ليست كلمة عربية واحدة.</translation>
    </message>
    <message>
      <source>“{word}” is now in your word list.</source>
      <translation>صارت «{word}» في قائمة كلماتك.</translation>
    </message>
    <message>
      <source>“{word}” is spelled “{wanted}”.</source>
      <translation>صواب «{word}» هو «{wanted}».</translation>
    </message>
    <message>
      <source>“{word}” is the subject, and needs the nominative.</source>
      <translation>«{word}» مسند إليه، وحقها الرفع.</translation>
    </message>
    <message>
      <source>“{word}” is written twice.</source>
      <translation>«{word}» مكتوبة مرتين.</translation>
    </message>
    <message>
      <source>“{word}” may be broken across lines: its column is narrow, and the table has little room to spare.</source>
      <translation>قد تنقسم كلمة «{word}» على سطرين: عمودها ضيق، وليس في الجدول متسع يكفيها.</translation>
    </message>
    <message>
      <source>“{word}” may be misread. Compare it with the page.</source>
      <translation>ربما قُرئت «{word}» خطأً. قارنها بالصفحة.</translation>
    </message>
    <message>
      <source>“{word}” needs the genitive here.</source>
      <translation>«{word}» حقّها الجر هنا.</translation>
    </message>
  </context>
</TS>
