### Arabic for en/coach.ftl, whose comments apply. Model-written.

command-hint = تلميح
command-review =
    { $gender ->
        [feminine] مُرَاجَعَة اِخْتِيَارَاتِكِ
       *[masculine] مُرَاجَعَة اِخْتِيَارَاتِكَ
    }
command-return = العودة إلى المكان السابق
bar-hint = تلميح
review-round-item = مراجعة هذه الجولة
review-match-item = مُرَاجَعَة المُبَارَاة
step-item = استعراض الجولة بِأَوْرَاق مَكْشُوفَة
step-rounds-item = استعراض جولة

# Amounts are always in the genitive.
amount-jass =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَيْن
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
amount-apple =
    { $count ->
        [zero] { $count } بوتز
        [one] بوتز واحد
        [two] { $count } بوتز
        [few] { $count } بوتز
        [many] { $count } بوتز
       *[other] { $count } بوتز
    }
amount-nines =
    { $count ->
        [zero] { $count } أكلة
        [one] أكلة وَاحِدَة
        [two] أَكْلَتَيْن
        [few] { $count } أَكَلَات
        [many] { $count } أكلة
       *[other] { $count } أكلة
    }

hint-out-of-turn =
    { $gender ->
        [feminine] التلميح في دَوْرِكِ فقط.
       *[masculine] التلميح في دَوْرِكَ فقط.
    }
hint-equal = لا فرق تقريبًا مَعَ { $moves }.
hint-all-equal = لا فرق تقريبًا بَيْن الحَرَكَات كُلُّهَا.

review-round-title = مُرَاجَعَة الجولة { $number }
review-match-title = مُرَاجَعَة المُبَارَاة
review-working =
    يَجْرِي تقييم { $count ->
        [zero] { $count } اختيار
        [one] اختيار واحد
        [two] اِخْتِيَارَيْن
        [few] { $count } اِخْتِيَارَات
        [many] { $count } اختيارًا
       *[other] { $count } اختيار
    }.
review-progress = { $percent } بالمِئَة.
review-cancel = إلغاء
review-too-early = المراجعة مُتَاحَة بعد الجولة الأُولَى.
review-no-match =
    { $gender ->
        [feminine] لا مُبَارَاة لِلمُرَاجَعَة. اِلْعَبِي مُبَارَاة، أو حَدِّدِي ملفًا فِيهِ سِجِلّ.
       *[masculine] لا مُبَارَاة لِلمُرَاجَعَة. اِلْعَب مُبَارَاة، أو حَدِّد ملفًا فِيهِ سِجِلّ.
    }
review-no-seat = مَقَاعِد هذه المُبَارَاة من 0 إلى { $most }، فَلَا يُوجَد مقعد { $seat }.
review-no-search = المراجعة تَحْتَاج إلى بحث الروبوتات، وَهُوَ غير متاح. الأمر tricktalk doctor يُبَيِّن المزيد.
review-no-choices =
    { $gender ->
        [feminine] لم يَكُن أَمَامَكِ أي اختيار.
       *[masculine] لم يَكُن أَمَامَكَ أي اختيار.
    }
review-clean =
    بعد تقييم { $count ->
        [zero] { $count } اختيار
        [one] اختيار واحد
        [two] اِخْتِيَارَيْن
        [few] { $count } اِخْتِيَارَات
        [many] { $count } اختيارًا
       *[other] { $count } اختيار
    }: لا شيء أسوأ بِوُضُوح من اختيار الخبير.
review-found =
    { $gender ->
        [feminine] اِخْتِيَارَاتُكِ: { $count }. الأَخْطَاء الوَاضِحَة: { $found }، وَأَكْبَرُهَا أولًا.
       *[masculine] اِخْتِيَارَاتُكَ: { $count }. الأَخْطَاء الوَاضِحَة: { $found }، وَأَكْبَرُهَا أولًا.
    }
review-at-trick =
    { $gender ->
        [feminine] الجولة { $round }، الأكلة { $trick }: خسارة نحو { $amount }. اِخْتِيَارُكِ: { $played }. الأفضل: { $better }.
       *[masculine] الجولة { $round }، الأكلة { $trick }: خسارة نحو { $amount }. اِخْتِيَارُكَ: { $played }. الأفضل: { $better }.
    }
review-at-start =
    { $gender ->
        [feminine] الجولة { $round }، قبل اللعب: خسارة نحو { $amount }. اِخْتِيَارُكِ: { $played }. الأفضل: { $better }.
       *[masculine] الجولة { $round }، قبل اللعب: خسارة نحو { $amount }. اِخْتِيَارُكَ: { $played }. الأفضل: { $better }.
    }
review-choice-title =
    { $gender ->
        [feminine] اِخْتِيَارُكِ في الجولة { $number }
       *[masculine] اِخْتِيَارُكَ في الجولة { $number }
    }

step-round-title = الجولة { $number }
step-title = الجولة { $number } بِأَوْرَاق مَكْشُوفَة
step-deal-title = التوزيع
step-trick-title = الأكلة { $number }
step-how =
    { $gender ->
        [feminine] اِخْتَارِي أكلة لِمَعْرِفَة أَوْرَاق الجميع عِنْدَهَا.
       *[masculine] اِخْتَر أكلة لِمَعْرِفَة أَوْرَاق الجميع عِنْدَهَا.
    }
step-hand =
    { $you ->
        [yes]
            { $gender ->
                [feminine] يَدُكِ. { $cards }
               *[masculine] يَدُكَ. { $cards }
            }
       *[no] يد { $name }. { $cards }
    }
step-spare = خارج التوزيع. { $cards }

again-item = اللعب من جديد من هنا
again-instead =
    { $gender ->
        [feminine] اللعب من جديد من اِخْتِيَارُكِ: { $move }
       *[masculine] اللعب من جديد من اِخْتِيَارُكَ: { $move }
    }
again-begins = الجولة { $number } مرة أخرى، خارج الإِحْصَاءَات.
again-now = هذه المرة: { $points }.
again-before = المرة الأُولَى: { $points }.
again-once-more = محاولة أخرى
again-none = لا تُوجَد جولة يُعَاد لَعِبُهَا الآن.

review-habit =
    أَكْثَر العَادَات خسارة: { $habit }. نحو { $amount }، في { $count ->
        [zero] { $count } اختيار
        [one] اختيار واحد
        [two] اِخْتِيَارَيْن
        [few] { $count } اِخْتِيَارَات
        [many] { $count } اختيار
       *[other] { $count } اختيار
    }. الدَرْس: { $lesson }.
review-instead =
    { $gender ->
        [feminine] اِخْتِيَارُكِ: { $played }. الأفضل: { $advice }
       *[masculine] اِخْتِيَارُكَ: { $played }. الأفضل: { $advice }
    }
habit-not-passing = الاختيار حين يكون التمرير أفضل
habit-passing = التمرير مَعَ يد جَيِّدَة
habit-wrong-trump = اختيار النوع الأَضْعَف لِلحُكْم
habit-obenabe = سُوء تقدير اليد لِلَّعِب من الأعلى
habit-undenufe = سُوء تقدير اليد لِلَّعِب من الأَسْفَل
habit-low-multiplier = لعب يد قَوِيَّة بِمُضَاعَف صغير
habit-high-multiplier = لعب يد ضَعِيفَة بِمُضَاعَف كبير
habit-six = عَدَم تبديل السِتَّة
habit-kitty = سُوء تقدير وقت أَخْذ الكومة
habit-trade = سُوء تقدير وقت التبديل
habit-not-drawing = عَدَم البِدَايَة بالحكم
habit-not-cutting = عَدَم لعب الحكم حين يَنْفَع
habit-spending-trumps = لعب الحكم قبل وَقْتِهِ
habit-not-giving = عَدَم وَضْع النِقَاط في أَكَلَات الشريك
habit-risking-points = وَضْع النِقَاط في أَكَلَات غير مَضْمُونَة
habit-leaving-tricks = إِضَاعَة أَكَلَات مُمْكِنَة
habit-not-cashing = تَأْخِير الأَكَلَات المَضْمُونَة
habit-spending-high = لعب الأَوْرَاق القَوِيَّة قبل وَقْتِهَا
habit-signals = إِهْمَال إِشَارَات الشريك
habit-by-the-book = تطبيق القاعدة في غير مكانها
habit-wrong-lead = البِدَايَة بالوَرَقَة الخَطَأ
habit-wrong-card = التَخَلُّص من الوَرَقَة الخَطَأ
