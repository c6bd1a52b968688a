### Arabic for en/play.ftl, whose comments apply. Model-written.
### Another player's gender is unknown, so a name is never the subject of a verb.
### WITH($side) is "with West" or "with you", which is how Arabic says who has what.

place-you =
    { $gender ->
        [feminine] أَنْتِ
       *[masculine] أَنْتَ
    }
place-west = الغرب
place-northwest = الشمال الغربي
place-north = الشمال
place-northeast = الشمال الشرقي
place-east = الشرق

sentence = { $text }.
suit-ranks = { $suit }: { $ranks }.
card-by =
    { $you ->
        [yes]
            { $gender ->
                [feminine] { $card } مِنْكِ
               *[masculine] { $card } مِنْكَ
            }
       *[no] { $card } من { $name }
    }
card-is-trump = حكم
card-is-barred = مَمْنُوعَة
number-minus = ناقص { $number }

match-begins = { $game }، المستوى: { $level }.
match-resumed = مُتَابَعَة { $game }، المستوى: { $level }.
match-begins-partner = { $game }، مستوى الخصم: { $level }، مستوى الشريك: { $partner }.
match-resumed-partner = مُتَابَعَة { $game }، مستوى الخصم: { $level }، مستوى الشريك: { $partner }.
match-uncounted = هذه المُبَارَاة خارج الإِحْصَاءَات.
dealt =
    { $you ->
        [yes]
            { $gender ->
                [feminine] الجولة { $number }. التوزيع عَلَيْكِ.
               *[masculine] الجولة { $number }. التوزيع عَلَيْكَ.
            }
       *[no] الجولة { $number }. التوزيع على { $name }.
    }
dealt-overtime = تعادل في الصدارة، فَيَسْتَمِرّ اللعب.
trump-is = الحكم { $suit }.
trump-none = لا حكم في هذه الجولة.
trump-turned = الحكم { $suit }. الوَرَقَة المَكْشُوفَة: { $card }.
hand-is =
    { $gender ->
        [feminine] يَدُكِ. { $cards }
       *[masculine] يَدُكَ. { $cards }
    }
table-is = على الطاولة: { $cards }.

said-trump =
    { $you ->
        [yes]
            { $gender ->
                [feminine] اِخْتَرْتِ الحكم: { $suit }.
               *[masculine] اِخْتَرْتَ الحكم: { $suit }.
            }
       *[no] اختيار { $name }: الحكم { $suit }.
    }
said-pass =
    { $you ->
        [yes]
            { $gender ->
                [feminine] تَرَكْتِ الاختيار لِلشَرِيكْ.
               *[masculine] تَرَكْتَ الاختيار لِلشَرِيكْ.
            }
       *[no] { $name }: تمرير.
    }
said-six =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَخَذْتِ { $card } مقابل السِتَّة.
               *[masculine] أَخَذْتَ { $card } مقابل السِتَّة.
            }
       *[no] { $card } مَعَ { $name }، مقابل السِتَّة.
    }
said-kitty =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَخَذْتِ الكومة.
               *[masculine] أَخَذْتَ الكومة.
            }
       *[no] الكومة مَعَ { $name }.
    }
said-keep =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَبْقَيْتِ يَدَكِ.
               *[masculine] أَبْقَيْتَ يَدَكَ.
            }
       *[no] { $name }: احتفاظ.
    }
said-trade =
    { $you ->
        [yes]
            { $gender ->
                [feminine] بَدَّلْتِ يَدَكِ.
               *[masculine] بَدَّلْتَ يَدَكَ.
            }
       *[no] { $name }: تبديل.
    }

played-lead =
    { $you ->
        [yes]
            { $gender ->
                [feminine] لَعِبْتِ { $card }.
               *[masculine] لَعِبْتَ { $card }.
            }
       *[no] { $name }، أول وَرَقَة: { $card }.
    }
played-follow =
    { $you ->
        [yes]
            { $gender ->
                [feminine] لَعِبْتِ { $card }.
               *[masculine] لَعِبْتَ { $card }.
            }
       *[no] { $name }: { $card }.
    }
played-cut =
    { $you ->
        [yes]
            { $gender ->
                [feminine] قَطَعْتِ: { $card }.
               *[masculine] قَطَعْتَ: { $card }.
            }
       *[no] { $name }: { $card }، قَطْع.
    }
taken-points =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَكْلَتُكِ: { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة وَاحِدَة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }.
               *[masculine] أَكْلَتُكَ: { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة وَاحِدَة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }.
            }
       *[no] أَكْلَة { $name }: { $count ->
            [zero] بِلَا نِقَاط
            [one] نقطة وَاحِدَة
            [two] نُقْطَتَان
            [few] { $count } نِقَاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }.
    }
taken-trick =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَكْلَتُكِ، المجموع { $count }.
               *[masculine] أَكْلَتُكَ، المجموع { $count }.
            }
       *[no] أَكْلَة { $name }، المجموع { $count }.
    }

brief-played = { $name }: { $card }.
brief-cut = { $name }: { $rank } الحكم.
brief-taken-points =
    { $you ->
        [yes]
            { $gender ->
                [feminine] لَكِ، { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }.
               *[masculine] لَكَ، { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }.
            }
       *[no]
            { $name }: { $count ->
                [zero] بِلَا نِقَاط
                [one] نقطة
                [two] نُقْطَتَان
                [few] { $count } نِقَاط
                [many] { $count } نقطة
               *[other] { $count } نقطة
            }.
    }
brief-taken-trick =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَكْلَتُكِ.
               *[masculine] أَكْلَتُكَ.
            }
       *[no] أَكْلَة { $name }.
    }
brief-turn =
    { $gender ->
        [feminine] دَوْرُكِ.
       *[masculine] دَوْرُكَ.
    }

why-highest = أعلى وَرَقَة من النوع المطلوب: { $card }.
why-only-trump = لا حكم هنا إلا { $card }.
why-highest-trump = أعلى حكم هنا: { $card }.
why-jack = الولد أعلى أَوْرَاق الحكم كُلُّهَا.
why-nine = تِسْعَة الحكم لا يَغْلِبُهَا إلا ولد الحكم.
why-last = الأكلة الأَخِيرَة تُضِيف 5 نِقَاط.

turn-lead =
    { $you ->
        [yes]
            { $gender ->
                [feminine] دَوْرُكِ، اِبْدَئِي.
               *[masculine] دَوْرُكَ، اِبْدَأ.
            }
       *[no] دور { $name }، والطاولة فَارِغَة.
    }
turn-play =
    { $you ->
        [yes]
            { $gender ->
                [feminine] دَوْرُكِ.
               *[masculine] دَوْرُكَ.
            }
       *[no] دور { $name }.
    }
turn-trump =
    { $you ->
        [yes]
            { $gender ->
                [feminine] دَوْرُكِ، اِخْتَارِي الحكم.
               *[masculine] دَوْرُكَ، اِخْتَر الحكم.
            }
       *[no] دور { $name }: اختيار الحكم.
    }
turn-trade =
    { $you ->
        [yes]
            { $gender ->
                [feminine] دَوْرُكِ: احتفاظ أو تبديل.
               *[masculine] دَوْرُكَ: احتفاظ أو تبديل.
            }
       *[no] دور { $name }: احتفاظ أو تبديل.
    }
turn-selected = المؤشر على { $card }.
turn-playable = المسموح: { $cards }.
offer-six = G لِأَخْذ { $card } مقابل السِتَّة.
offer-kitty = H لِأَخْذ الكومة.
teach-play = تاب لِلوُصُول إلى وَرَقَة مَسْمُوحَة، وَإِنْتَر لِلَعِبِهَا.
teach-choose = إنتر لِفَتْح القائمة.
teach-collect = إنتر لِجَمْع الأكلة.
type-trump =
    { $gender ->
        [feminine] اُكْتُبِي اسم النوع.
       *[masculine] اُكْتُب اسم النوع.
    }
type-trump-or-pass =
    { $gender ->
        [feminine] اُكْتُبِي اسم النوع، أو: تمرير.
       *[masculine] اُكْتُب اسم النوع، أو: تمرير.
    }
type-trade =
    { $gender ->
        [feminine] اُكْتُبِي: احتفاظ، أو: تبديل.
       *[masculine] اُكْتُب: احتفاظ، أو: تبديل.
    }
type-six =
    { $gender ->
        [feminine] لِأَخْذ { $card } مقابل السِتَّة اُكْتُبِي: سِتَّة.
       *[masculine] لِأَخْذ { $card } مقابل السِتَّة اُكْتُب: سِتَّة.
    }
type-kitty =
    { $gender ->
        [feminine] لِأَخْذ الكومة اُكْتُبِي: كومة.
       *[masculine] لِأَخْذ الكومة اُكْتُب: كومة.
    }

side-ours =
    { $gender ->
        [feminine] فَرِيقِكِ
       *[masculine] فَرِيقِكَ
    }
side-theirs = الخصم
side-you =
    { $gender ->
        [feminine] أَنْتِ
       *[masculine] أَنْتَ
    }
side-score = { WITH($side) } { $score }
side-points =
    { WITH($side) } { $count ->
        [zero] صفر
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَان
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
side-tricks =
    { WITH($side) } { $count ->
        [zero] صفر
        [one] أكلة وَاحِدَة
        [two] أَكْلَتَان
        [few] { $count } أَكَلَات
        [many] { $count } أكلة
       *[other] { $count } أكلة
    }
score-is = النتيجة: { $scores }.
limit-jass =
    اللعب حتى { $limit ->
        [zero] { $limit } نقطة
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَيْن
        [few] { $limit } نِقَاط
        [many] { $limit } نقطة
       *[other] { $limit } نقطة
    }.
limit-apple =
    اللعب حتى { $limit ->
        [zero] { $limit } انتصار
        [one] انتصار واحد
        [two] اِنْتِصَارَيْن
        [few] { $limit } اِنْتِصَارَات
        [many] { $limit } انتصارًا
       *[other] { $limit } انتصار
    }، أو ناقص { $losses }.
limit-nines = اللعب من { $limit } نزولًا إلى الصفر.
limit-rounds =
    { $count ->
        [zero] { $count } جولة
        [one] جولة وَاحِدَة
        [two] جَوْلَتَان
        [few] { $count } جَوْلَات
        [many] { $count } جولة
       *[other] { $count } جولة
    } على الأكثر.

mark-apple = { $tally }: تُفَّاحَة.
mark-safe = { $tally }: أمان.
mark-putz = { $tally }: بوتز.
mark-two = { $tally }: بوتز مَرَّتَيْن.
mark-three = { $tally }: بوتز 3 مَرَّات.
tie-cost-putz =
    { $you ->
        [yes]
            { $gender ->
                [feminine] ضاع عَلَيْكِ بوتز بِسَبَب التعادل.
               *[masculine] ضاع عَلَيْكَ بوتز بِسَبَب التعادل.
            }
       *[no] ضاع على { $name } بوتز بِسَبَب التعادل.
    }

won-player =
    { $you ->
        [yes]
            { $gender ->
                [feminine] فُزْتِ بالمُبَارَاة!
               *[masculine] فُزْتَ بالمُبَارَاة!
            }
       *[no] اِنْتَهَت المُبَارَاة بِفَوْز { $name }.
    }
won-ours =
    { $gender ->
        [feminine] فاز فَرِيقُكِ بالمُبَارَاة!
       *[masculine] فاز فَرِيقُكَ بالمُبَارَاة!
    }
won-theirs = فاز الخصم بالمُبَارَاة.
won-team = اِنْتَهَت المُبَارَاة بِفَوْز { $team }.

table-empty = لا أَوْرَاق على الطاولة.
table-short =
    على الطاولة { $count ->
        [zero] { $count } وَرَقَة
        [one] وَرَقَة وَاحِدَة
        [two] وَرَقَتَان
        [few] { $count } أَوْرَاق
        [many] { $count } وَرَقَة
       *[other] { $count } وَرَقَة
    } فقط.
trump-unchosen = لم يَتَحَدَّد الحكم بعد.
did-six =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَخَذْتِها مقابل السِتَّة.
               *[masculine] أَخَذْتَها مقابل السِتَّة.
            }
       *[no] صَارَت مَعَ { $name } مقابل السِتَّة.
    }
did-kitty =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَخَذْتِ الكومة.
               *[masculine] أَخَذْتَ الكومة.
            }
       *[no] الكومة مَعَ { $name }.
    }
did-trade =
    { $you ->
        [yes]
            { $gender ->
                [feminine] بَدَّلْتِ يَدَكِ.
               *[masculine] بَدَّلْتَ يَدَكَ.
            }
       *[no] { $name }: تبديل اليد.
    }
led-none = لم تَبْدَأ الأكلة بعد.
led-suit = المطلوب { $suit }.
led-trump = المطلوب { $suit }، وَهُوَ الحكم.
teams =
    { $gender ->
        [feminine] أَنْتِ مَعَ { $partner }، ضد { $left } و { $right }.
       *[masculine] أَنْتَ مَعَ { $partner }، ضد { $left } و { $right }.
    }
seating =
    { $gender ->
        [feminine] بدءًا من يَسَارِكِ: { $names }.
       *[masculine] بدءًا من يَسَارِكَ: { $names }.
    }
dealer-is =
    { $you ->
        [yes]
            { $gender ->
                [feminine] الجولة { $number }، التوزيع عَلَيْكِ.
               *[masculine] الجولة { $number }، التوزيع عَلَيْكَ.
            }
       *[no] الجولة { $number }، التوزيع على { $name }.
    }
hand-empty =
    { $gender ->
        [feminine] لا أَوْرَاق مَعَكِ.
       *[masculine] لا أَوْرَاق مَعَكَ.
    }
playable-none = لا يُمْكِن لعب أي وَرَقَة الآن.
playable-all = كل الأَوْرَاق مَسْمُوحَة.
last-none = لا أَكَلَات بعد في هذه الجولة.
last-trick =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَكْلَتُكِ: { $cards }.
               *[masculine] أَكْلَتُكَ: { $cards }.
            }
       *[no] أَكْلَة { $name }: { $cards }.
    }
last-points =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَكْلَتُكِ، { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة وَاحِدَة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }: { $cards }.
               *[masculine] أَكْلَتُكَ، { $count ->
                    [zero] بِلَا نِقَاط
                    [one] نقطة وَاحِدَة
                    [two] نُقْطَتَان
                    [few] { $count } نِقَاط
                    [many] { $count } نقطة
                   *[other] { $count } نقطة
                }: { $cards }.
            }
       *[no] أَكْلَة { $name }، { $count ->
            [zero] بِلَا نِقَاط
            [one] نقطة وَاحِدَة
            [two] نُقْطَتَان
            [few] { $count } نِقَاط
            [many] { $count } نقطة
           *[other] { $count } نقطة
        }: { $cards }.
    }
unseen-suit = لم يَظْهَر من { $suit }: { $ranks }.
unseen-no-suit = ظَهَرَت كل أَوْرَاق { $suit }.
unseen-trumps = لم يَظْهَر من الحكم: { $ranks }.
unseen-no-trumps = ظَهَرَت كل أَوْرَاق الحكم.
unseen-held = مَعَ { $name }: { $cards }.
