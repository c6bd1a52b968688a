### Arabic for en/menus.ftl, whose comments apply. Model-written.

key-enter = إنتر
key-escape = إِسْكِيب
# On the Arabic layout these two keys type letters.
key-comma = الفاصلة أو حرف الواو
key-full-stop = النقطة أو حرف الزاي
key-question = عَلَامَة الاستفهام
key-unused = هذا المفتاح لا يَفْعَل شَيْئًا. M لِقَائِمَة الأَوَامِر.

item-value = { $label }: { $value }
item-key = { $label }، { $key }
item-place = { $item }، { $number } من { $count }
item-numbered = { $number }. { $item }
back-at-table = عودة إلى الطاولة.

answer-yes = نعم
answer-no = لا
question-keys = إنتر لِلتَأْكِيد، وَأَيّ مفتاح آخر لِلإِلْغَاء.
question-typed =
    { $gender ->
        [feminine] اُكْتُبِي نعم أو لا.
       *[masculine] اُكْتُب نعم أو لا.
    }
cancelled = تم الإلغاء.
ask-quit =
    { $gender ->
        [feminine] هل تُرِيدِين الخروج؟
       *[masculine] هل تُرِيد الخروج؟
    }
ask-kitty =
    { $gender ->
        [feminine] هل تَتْرُكِين أَوْرَاقَكِ وَتَأْخُذِين الكومة؟
       *[masculine] هل تَتْرُكْ أَوْرَاقَكَ وَتَأْخُذ الكومة؟
    }
ask-kitty-loses =
    { $gender ->
        [feminine] سَتَخْسَرِين { $card } التي أَخَذْتِهَا مقابل السِتَّة.
       *[masculine] سَتَخْسَر { $card } التي أَخَذْتَهَا مقابل السِتَّة.
    }
ask-trade =
    { $gender ->
        [feminine] هل تُبَدِّلِين أَوْرَاقَكِ بِأَوْرَاق الاحتياط؟
       *[masculine] هل تُبَدِّل أَوْرَاقَكَ بِأَوْرَاق الاحتياط؟
    }
ask-new-match = هل نَبْدَأ الآن مُبَارَاة جَدِيدَة بِهَذِهِ الخيارات؟
ask-new-match-kept = تَبْقَى المُبَارَاة الحَالِيَّة مَحْفُوظَة.
ask-delete =
    { $gender ->
        [feminine] هل تُرِيدِين حذف هذه المُبَارَاة نهائيًا؟
       *[masculine] هل تُرِيد حذف هذه المُبَارَاة نهائيًا؟
    }
ask-reset-options =
    { $gender ->
        [feminine] هل تُرِيدِين اِسْتِعَادَة الخيارات الافتراضية؟
       *[masculine] هل تُرِيد اِسْتِعَادَة الخيارات الافتراضية؟
    }
ask-reset-statistics =
    { $gender ->
        [feminine] هل تُرِيدِين مسح كل الإِحْصَاءَات نهائيًا؟
       *[masculine] هل تُرِيد مسح كل الإِحْصَاءَات نهائيًا؟
    }
field-number =
    { $gender ->
        [feminine] الآن: { $now }. اُكْتُبِي عددًا من { $least } إلى { $most }، ثم إنتر.
       *[masculine] الآن: { $now }. اُكْتُب عددًا من { $least } إلى { $most }، ثم إنتر.
    }
field-name =
    { $gender ->
        [feminine] الآن: { $now }. اُكْتُبِي اسمًا، أو لا شيء لِيَعُود الاسم المعتاد، ثم إنتر.
       *[masculine] الآن: { $now }. اُكْتُب اسمًا، أو لا شيء لِيَعُود الاسم المعتاد، ثم إنتر.
    }
field-full = هذا أطول من المسموح بِكَثِير، فَلَم يُكْتَب. الحَدّ الأَقْصَى { $most }.
field-too-long = هذا أطول من المسموح بِمِقْدَار { $count }. الحَدّ الأَقْصَى { $most }.
field-empty = فارغ.
field-start = بداية السَطْر.
field-end = نهاية السَطْر.
field-erased = حذف { $text }

main-continue = متابعة
main-new = مُبَارَاة جَدِيدَة
main-statistics = الإِحْصَاءَات
main-past = المُبَارَيَات السابقة
main-unfinished = المُبَارَيَات غير المُكْتَمِلَة

actions-title = الأَوَامِر
actions-questions = الأَسْئِلَة
actions-more = المَزِيد
command-play =
    { $gender ->
        [feminine] اِلْعَبِي { $card }
       *[masculine] اِلْعَب { $card }
    }
command-choose = فتح قَائِمَة الاختيار
command-six = تبديل سِتَّة الحكم
command-kitty = أَخْذ الكومة
command-rematch = مُبَارَاة أخرى
command-trump = الحكم
command-table = ما على الأَرْض
command-card1 = الوَرَقَة الأُولَى على الأَرْض
command-card2 = الوَرَقَة الثانية على الأَرْض
command-card3 = الوَرَقَة الثَالِثَة على الأَرْض
command-card4 = الوَرَقَة الرابعة على الأَرْض
command-card5 = الوَرَقَة الخَامِسَة على الأَرْض
command-led = النوع المطلوب
command-hand =
    { $gender ->
        [feminine] كل أَوْرَاقِكِ
       *[masculine] كل أَوْرَاقِكَ
    }
command-playable = الأَوْرَاق المَسْمُوحَة
command-last = الأكلة السابقة
command-unseen = الأَوْرَاق التي لم تَظْهَر
command-score = النتيجة
command-teams = الفِرَق والمُوَزِّع والجولة
command-turn = على مَنْ الدور
command-sheet = جدول النَتَائِج
command-repeat = تكرار آخر رسالة
command-earlier = الرسالة السابقة
command-later = الرسالة التَالِيَة
command-actions = قَائِمَة الأَوَامِر
command-options = الخيارات
command-help = المساعدة
command-menu = القائمة الرَئِيسِيَّة
command-quit = خروج

bar-play = لعب
bar-choose = اختيار
bar-collect = جَمْع
bar-confirm = تأكيد
bar-cancel = إلغاء
bar-back = رجوع
bar-next = التالي
bar-actions = أَوَامِر
bar-help = مساعدة
bar-last = آخر أكلة
bar-options = خيارات
bar-quit = خروج
bar-rematch = إعادة
bar-earlier = أقدم
bar-later = أحدث

choose-trump = اختيار الحكم
choose-trade = احتفاظ أو تبديل
choice-pass = تمرير الاختيار لِشَرِيكِي
choice-keep = احتفاظ
choice-trade = تبديل بِأَوْرَاق الاحتياط
choice-six = تبديل السِتَّة
choice-kitty = أَخْذ الكومة

no-match = لا مُبَارَاة الآن.
close-menu-first =
    { $gender ->
        [feminine] أَغْلِقِي القائمة أولًا بِمِفْتَاح إِسْكِيب.
       *[masculine] أَغْلِق القائمة أولًا بِمِفْتَاح إِسْكِيب.
    }
only-apple-swaps = تبديل السِتَّة في لُعْبَة التُفَّاحَة فقط.
no-kitty-in-jass = لا كومة وَلَا تبديل في الجاس.
rematch-practice = هذا تدريب، فَلَا إعادة لَهُ.
rematch-too-early =
    { $gender ->
        [feminine] المُبَارَاة لم تَنْتَهِ بعد. أَكْمِلِيهَا، أو اِضْغَطِي M لِلْوُصُول إلى القائمة الرَئِيسِيَّة.
       *[masculine] المُبَارَاة لم تَنْتَهِ بعد. أَكْمِلْهَا، أو اِضْغَط M لِلْوُصُول إلى القائمة الرَئِيسِيَّة.
    }
table-is-silent = الطاولة لا تَنْطِق. لِلعَوْدَة إلى النُطْق: إنتر ثم السهم الأسفل ثم إنتر.
no-table-here = هذه الطَرَفِيَّة لا تَرْسُم الطاولة، فَيَسْتَمِرّ العرض النصي.

history-empty = لا رَسَائِل حتى الآن.
history-first = الأقدم: { $text }
history-last = الأحدث: { $text }

round-over = نِهَايَة الجولة { $number }.
summary-next = الجولة التَالِيَة
sheet-round = الجولة { $number }: { $points }. النتيجة: { $scores }.
sheet-round-unfinished = الجولة { $number } حتى الآن: { $points }.
stored-unfinished = { $game }، الجولة { $round }: { $scores }؛ مستوى { $level }، { $date }
stored-won = فوز في { $game }: { $scores }؛ مستوى { $level }، { $date }
stored-lost = خسارة في { $game }: { $scores }؛ مستوى { $level }، { $date }
stored-unfinished-partner = { $game }، الجولة { $round }: { $scores }؛ الخصم { $level }، الشريك { $partner }، { $date }
stored-won-partner = فوز في { $game }: { $scores }؛ الخصم { $level }، الشريك { $partner }، { $date }
stored-lost-partner = خسارة في { $game }: { $scores }؛ الخصم { $level }، الشريك { $partner }، { $date }
stored-older = مُبَارَيَات أقدم
stored-none = لا مُبَارَيَات.
stored-delete = حذف
stored-deleted = حُذِفَت المُبَارَاة.
statistics-page-title = { $game }، { $level }
statistics-won-of = الفوز في { $won } من { $count }
statistics-none-yet =
    { $gender ->
        [feminine] لا إِحْصَاءَات بعد: أَكْمِلِي مُبَارَاة أولًا.
       *[masculine] لا إِحْصَاءَات بعد: أَكْمِل مُبَارَاة أولًا.
    }
statistics-reset-item = مسح الإِحْصَاءَات
statistics-were-reset = مُسِحَت الإِحْصَاءَات.
options-were-reset = عَادَت الخيارات الافتراضية.

notice-title = تنبيه
notice-keys = إنتر لِلمُتَابَعَة.
search-compiling = الروبوتات تَسْتَعِدّ. يَسْتَغْرِق هذا دقيقة على الأكثر، في المرة الأُولَى فقط.
search-lost = بحث الروبوتات غير متاح، فَسَتَلْعَب بِمَا تَعَلَّمَتْهُ فقط.
speech-gone = { $reason } نُتَابِع بالنص.
speech-gone-table = { $reason } نُتَابِع بِلَا نُطْق.
speech-back = عاد النُطْق.
speech-heading = Tricktalk يَتَكَلَّم. عَلَامَة الاستفهام لِلمُسَاعَدَة، و Q لِلخُرُوج.
goodbye = مَعَ السلامة.
goodbye-kept =
    { $gender ->
        [feminine] مَعَ السلامة. لِلعَوْدَة إلى هذه المُبَارَاة اِخْتَارِي متابعة.
       *[masculine] مَعَ السلامة. لِلعَوْدَة إلى هذه المُبَارَاة اِخْتَر متابعة.
    }
crashed =
    { $gender ->
        [feminine] حدث خطأ غير متوقع، وَيَجِب إغلاق Tricktalk. مُبَارَاتُكِ مَحْفُوظَة.
       *[masculine] حدث خطأ غير متوقع، وَيَجِب إغلاق Tricktalk. مُبَارَاتُكَ مَحْفُوظَة.
    }
crashed-log = سِجِلّ الخطأ، لِلإِبْلَاغ عَنْهُ، في { $path }.

welcome = أَهْلًا وَسَهْلًا في Tricktalk.
welcome-language = بِأَيّ لغة نَلْعَب؟
welcome-gender = بِأَيّ صِيغَة تَكُون المخاطبة؟
welcome-card_words =
    { $gender ->
        [feminine] ما أسماء الأَوْرَاق عِنْدَكِ؟
       *[masculine] ما أسماء الأَوْرَاق عِنْدَكَ؟
    }
welcome-view =
    { $gender ->
        [feminine] كَيْفَ تُحِبِّين أَن تَلْعَبِي؟
       *[masculine] كَيْفَ تُحِبّ أَن تَلْعَب؟
    }
welcome-table = الطاولة: أَوْرَاق مَرْسُومَة على الشاشة
welcome-speech = النُطْق: عبر قارئ الشاشة، مَعَ بِرَايْل
welcome-text = النص: أَسْطُر عادية، لِقَارِئَات الطَرَفِيَّة وَبَرْنَامَج الراوي
welcome-prompt = الرَقْم ثم إنتر، أو إنتر وَحْدَهُ لِتَحْدِيد { $default }.
welcome-voice = لا يُوجَد قارئ شاشة يَعْمَل. هل نَسْتَخْدِم صوت النظام؟
welcome-large = خَطّ كبير؟
welcome-done =
    { $gender ->
        [feminine] يُمْكِنُكِ تغيير هذا لاحقًا من الخيارات: أَلْت مَعَ O.
       *[masculine] يُمْكِنُكَ تغيير هذا لاحقًا من الخيارات: أَلْت مَعَ O.
    }

typed-unknown =
    { $gender ->
        [feminine] "{ $text }" لَيْسَت حركة وَلَا أمرًا. لِعَرْض القائمة اُكْتُبِي: المساعدة.
       *[masculine] "{ $text }" لَيْسَت حركة وَلَا أمرًا. لِعَرْض القائمة اُكْتُب: المساعدة.
    }
typed-no-item =
    { $gender ->
        [feminine] اُكْتُبِي رقمًا من 1 إلى { $count }، أو: رجوع.
       *[masculine] اُكْتُب رقمًا من 1 إلى { $count }، أو: رجوع.
    }
typed-too-long =
    تَجَاهَلْنَا السطر لِأَنَّهُ أطول من { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حَرْفَيْن
        [few] { $most } أَحْرُف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }.

# With the names used in the Gulf, the Levant and Egypt.
typed-suit-C = سباتي, اسباتي, الاسباتي, سبيتي, شيريا, الشيريا, شرية, الشرية
typed-suit-D = ديناري, دينار, الدينار, ديمن, الديمن, كارو, الكارو
typed-suit-H = كوبة, كوبا, الكوبا, كبة, الكبة, هاص, الهاص, قلب, القلب, قلوب, القلوب
typed-suit-S = بستوني, بسطوني, البسطوني, سبيت, السبيت, بيك, البيك
typed-rank-2 = اثنان, اثنين, اتنين
typed-rank-3 = ثلاثة, تلاتة
typed-rank-4 = أربعة
typed-rank-5 = خمسة
typed-rank-6 = ستة
typed-rank-7 = سبعة
typed-rank-8 = ثمانية, تمانية
typed-rank-9 = تسعة
typed-rank-10 = عشرة
typed-rank-J = الولد, شب, شاب, غلام
typed-rank-Q = البنت, ملكة, الملكة
typed-rank-K = الشايب, شائب, شيخ, الشيخ, ملك, الملك, ختيار
typed-rank-A = الآس, آص, الآص, إكة, قص, 1
typed-of = من
typed-trump = حكم, الحكم, طرنيب, الطرنيب
typed-pass = تمرير, مرر, باس, باص, ترك اختيار الحكم لشريكي
typed-six = ستة, الستة, بدل الستة
typed-kitty = كومة, الكومة, خذ الكومة
typed-keep = احتفاظ, احتفظ, إبقاء
typed-trade = تبديل, بدل, تبديل اليد, تبديل الأوراق, تبديل باليد الاحتياطية
