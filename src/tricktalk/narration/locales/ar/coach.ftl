### Arabic for en/coach.ftl, whose comments apply. Model-written.

command-hint = تلميح
command-review = مراجعة اختياراتك
command-return = العودة إلى المكان السابق
bar-hint = تلميح
review-round-item = مراجعة هذه الجولة
review-match-item = مراجعة المباراة
step-item = استعراض الجولة بأوراق مكشوفة
step-rounds-item = استعراض جولة

# Amounts are always in the genitive.
amount-jass =
    { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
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
        [one] أكلة واحدة
        [two] أكلتين
        [few] { $count } أكلات
        [many] { $count } أكلة
       *[other] { $count } أكلة
    }

hint-out-of-turn = التلميح في دورك فقط.
hint-equal = بالجودة نفسها تقريبًا: { $moves }.
hint-all-equal = أي حركة أخرى بالجودة نفسها تقريبًا.

reason-only = { $move }: لا حركة أخرى أمامك.
reason-none = { $move }.
reason-gain = { $move }: أفضل من { $other } بفارق { $amount } في المتوسط.
reason-scores = { $move }: اختيار الخبير، بالنظر إلى النتيجة.
reason-thumb = { $move }، حسب القاعدة العامة.

reason-wins-match = { $move }: ورقة تأخذ الأكلة وتكسب المباراة.
reason-makes-safe = { $move }: ورقة تأخذ الأكلة، وتوصلك إلى 21 نقطة أو أكثر.
reason-takes = { $move }: الأكلة بها مضمونة.
reason-takes-cheaply = { $move }: أصغر ورقة معك تضمن الأكلة.
reason-draws-trumps =
    { $gender ->
        [feminine] { $move }: لا حكم أعلى منه مع غيرك، فاسحبي ما معهم.
       *[masculine] { $move }: لا حكم أعلى منه مع غيرك، فاسحب ما معهم.
    }
reason-highest = { $move }: لا ورقة أعلى منها مع غيرك، فلا يغلبها إلا الحكم.
reason-cuts =
    { $move }: لقطع أكلة فيها { $count ->
        [zero] { $count } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
reason-beats = { $move }: أصغر ورقة معك تغلب { $card }.
reason-gives =
    { $gender ->
        [feminine] { $move }: الأكلة لشريكك، فزيدي نقاطها.
       *[masculine] { $move }: الأكلة لشريكك، فزد نقاطها.
    }
reason-gives-hoping = { $move }: الأكلة لشريكك حتى الآن، وهذه الورقة تزيد نقاطها.
reason-leaves =
    { $gender ->
        [feminine] { $move }: الأكلة لشريكك حتى الآن، فاحتفظي بأوراقك الأقوى.
       *[masculine] { $move }: الأكلة لشريكك حتى الآن، فاحتفظ بأوراقك الأقوى.
    }
reason-gives-least =
    { $gender ->
        [feminine] { $move }: لا يمكنك التغلب على { $card }، فاتركي أقل نقاط ممكنة.
       *[masculine] { $move }: لا يمكنك التغلب على { $card }، فاترك أقل نقاط ممكنة.
    }
reason-goes-low =
    { $gender ->
        [feminine] { $move }: لا يمكنك التغلب على { $card }، فالعبي ورقة صغيرة.
       *[masculine] { $move }: لا يمكنك التغلب على { $card }، فالعب ورقة صغيرة.
    }
reason-saves-trumps =
    { $gender ->
        [feminine] { $move }: ما في هذه الأكلة قليل، فاحتفظي بالحكم.
       *[masculine] { $move }: ما في هذه الأكلة قليل، فاحتفظ بالحكم.
    }
reason-empties-suit = { $move }: آخر ما معك من هذا النوع، فيمكنك قطعه لاحقًا.
reason-partners-trump =
    { $gender ->
        [feminine] { $move }: الحكم من اختيار شريكك، فابدئي به.
       *[masculine] { $move }: الحكم من اختيار شريكك، فابدأ به.
    }
reason-most-trumps =
    { $gender ->
        [feminine] { $move }: معك من الحكم أكثر مما مع الآخرين مجتمعين، فاسحبي ما معهم.
       *[masculine] { $move }: معك من الحكم أكثر مما مع الآخرين مجتمعين، فاسحب ما معهم.
    }
reason-risks-nothing = { $move }: بداية صغيرة لا تخاطر بشيء من نقاطك.
reason-long-suit =
    { $gender ->
        [feminine] { $move }: ابدئي بأطول نوع معك، فقد تكسب أوراقه الصغيرة لاحقًا.
       *[masculine] { $move }: ابدأ بأطول نوع معك، فقد تكسب أوراقه الصغيرة لاحقًا.
    }

reason-jack-and-nine = { $move }: معك منه { $count }، منها الولد والتسعة.
reason-jack = { $move }: معك منه { $count }، منها الولد.
reason-nine = { $move }: معك منه { $count }، منها التسعة.
reason-longest =
    { $move }: أطول نوع معك، وفيه { $count ->
        [zero] { $count } ورقة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }.
reason-no-suit = { $move }: ليس معك نوع طويل فيه الولد أو التسعة.
reason-six = { $move }: { $card } حكم أعلى.
reason-few-trumps = { $move }: ما معك من الحكم والآسات قليل.
reason-weak = { $move }: معك من الآس والشايب والحكم أقل مما في يد متوسطة.
reason-strong = { $move }: معك من الآس والشايب والحكم أكثر مما في يد متوسطة.
reason-weak-plain = { $move }: معك من الآس والشايب أقل مما في يد متوسطة.
reason-strong-plain = { $move }: معك من الآس والشايب أكثر مما في يد متوسطة.

review-round-title = مراجعة الجولة { $number }
review-match-title = مراجعة المباراة
review-working =
    يجري تقييم { $count ->
        [zero] { $count } اختيار
        [one] اختيار واحد
        [two] اختيارين
        [few] { $count } اختيارات
        [many] { $count } اختيارًا
       *[other] { $count } اختيار
    }.
review-progress = { $percent } بالمئة.
review-cancel = إلغاء
review-too-early = المراجعة متاحة بعد الجولة الأولى.
review-no-match =
    { $gender ->
        [feminine] لا مباراة للمراجعة. العبي مباراة، أو حددي ملفًا فيه سجل.
       *[masculine] لا مباراة للمراجعة. العب مباراة، أو حدد ملفًا فيه سجل.
    }
review-no-seat = مقاعد هذه المباراة من 0 إلى { $most }، فلا يوجد مقعد { $seat }.
review-no-search = المراجعة تحتاج إلى بحث الروبوتات، وهو غير متاح. الأمر tricktalk doctor يبين المزيد.
review-no-choices = لم يكن أمامك أي اختيار.
review-clean =
    بعد تقييم { $count ->
        [zero] { $count } اختيار
        [one] اختيار واحد
        [two] اختيارين
        [few] { $count } اختيارات
        [many] { $count } اختيارًا
       *[other] { $count } اختيار
    }: لا شيء أسوأ بوضوح من اختيار الخبير.
review-found = الاختيارات التي تم تقييمها: { $count }. المكلف منها بوضوح: { $found }. الأكثر كلفة أولًا.
review-at-trick = الجولة { $round }، الأكلة { $trick }: خسارة نحو { $amount }. اختيارك: { $played }. الأفضل: { $better }.
review-at-start = الجولة { $round }، قبل اللعب: خسارة نحو { $amount }. اختيارك: { $played }. الأفضل: { $better }.
review-choice-title = اختيارك في الجولة { $number }

step-round-title = الجولة { $number }
step-title = الجولة { $number } بأوراق مكشوفة
step-deal-title = التوزيع
step-trick-title = الأكلة { $number }
step-how =
    { $gender ->
        [feminine] اختاري أكلة لمعرفة أوراق الجميع عندها.
       *[masculine] اختر أكلة لمعرفة أوراق الجميع عندها.
    }
step-hand =
    { $you ->
        [yes]
            { $gender ->
                [feminine] يَدُكِ. { $cards }
               *[masculine] يدك. { $cards }
            }
       *[no] يد { $name }. { $cards }
    }
step-spare = خارج التوزيع. { $cards }

again-item = اللعب مجددًا من هنا
again-instead = اللعب مجددًا من اختيارك: { $move }
again-begins = الجولة { $number } مرة أخرى، خارج الإحصاءات.
again-now = هذه المرة: { $points }.
again-before = المرة الأولى: { $points }.
again-once-more = محاولة أخرى
again-none = لا توجد جولة يُعاد لعبها الآن.
