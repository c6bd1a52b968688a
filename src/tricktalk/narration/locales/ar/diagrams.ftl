table-letters = J Q K A
table-letters-swiss = U O K A

table-choose-trump = اختيار الحكم
table-choose-trade = احتفاظ أم تبديل؟
table-choice-pass = تمرير
table-choice-keep = احتفاظ
table-choice-trade = تبديل

table-initials-west = ط
table-initials-northwest = م
table-initials-north = ن
table-initials-northeast = ي
table-initials-east = ل

table-column-before = قبل
table-column-points = النِقَاط
table-column-tricks = الأَكَلَات
table-column-weis = المَشَارِيع
table-column-stoeck = شِتُوكْ
table-column-bonus = الكَبُّوت
table-column-sum = المجموع
table-column-score = الرصيد

table-putz = بوتز
table-apple = تُفَّاحَة
table-weis = مشروع { $points }
table-unseen = أَوْرَاق لم تَظْهَر
table-shown = ظَهَرَت وَلَم تُلْعَب

table-played = الحركة
table-better = الأفضل
table-led = البداية
table-took = الفَائِزَة

keycap-enter = Enter
keycap-escape = Esc
keycap-tab = Tab
keycap-space = Space
keycap-pageup = PgUp
keycap-pagedown = PgDn

keys-along =
    { $gender ->
        [feminine] التنقل بَيْن أَوْرَاقِكِ
       *[masculine] التنقل بَيْن أَوْرَاقِكَ
    }
keys-suits = القَفْز بَيْن الأَنْوَاع، أو التَنَقُّل في قائمة
keys-playable = الوَرَقَة المَسْمُوحَة التَالِيَة
keys-play = لعب الوَرَقَة أو التَأْكِيد، مثل النقر
keys-back = رجوع
keys-digits = تِلْكَ الوَرَقَة على الأَرْض، وَمَنْ لَعِبَهَا

table-stat-number = { $number }
table-stat-of = من { $total }
table-stat-range = { $fewest } إلى { $most }
table-stat-mean = المتوسط { $mean }
table-stat-recent = الفوز في آخر المُبَارَيَات

table-mark-bot = رُوبُوت
table-mark-away = بِلَا اتصال
table-mark-stand-in = رُوبُوت بَدِيل
table-watchers = المُشَاهِدُون: { $number }

bar-step = تغيير
bar-more = المزيد
