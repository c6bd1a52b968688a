### Arabic for en/table.ftl, whose comments apply. Model-written.

table-cramped =
    { $gender ->
        [feminine] تَحْتَاج الطاولة إلى عرض { $columns } وَارْتِفَاع { $rows }. كَبِّرِي النافذة، أو اِضْغَطِي إنتر لِلعَرْض النصي.
       *[masculine] تَحْتَاج الطاولة إلى عرض { $columns } وَارْتِفَاع { $rows }. كَبِّر النافذة، أو اِضْغَط إنتر لِلعَرْض النصي.
    }

table-round = الجولة { $number }
table-round-of = الجولة { $number } من { $rounds }
table-round-so-far = { $round }: لَنَا { $us } لهم { $them }
table-goal-jass = حتى { $limit }
table-goal-apple = حتى { $limit }
table-goal-nines = من { $limit } إلى 0
table-par = التعادل عند { $count } أَكَلَات
table-us = لَنَا
table-them = لَهُم

table-trump = الحكم
table-turned = المَكْشُوفَة
table-kitty = الكومة
table-spare = الاحتياط
table-last-trick = آخر أكلة

table-dealer = المُوَزِّع
table-did-trump = اختيار
table-did-pass = تمرير
table-did-six = تبديل السِتَّة
table-did-kitty = أَخْذ الكومة
table-did-keep = احتفاظ
table-did-trade = تبديل
table-tricks =
    { $count ->
        [zero] { $count } أكلة
        [one] { $count } أكلة
        [two] أَكْلَتَان
        [few] { $count } أَكَلَات
        [many] { $count } أكلة
       *[other] { $count } أكلة
    }
table-tricks-of = أَكَلَات: { $count } من { $par }
table-tricks-over = أَكَلَات: { $count } ({ $change })
table-points =
    { $count ->
        [zero] { $count } نقطة
        [one] { $count } نقطة
        [two] نُقْطَتَان
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }

table-scores = النَتَائِج
table-round-column = الجولة
table-trick-number = الأكلة { $number }
table-form-won = فوز
table-form-lost = خسارة
