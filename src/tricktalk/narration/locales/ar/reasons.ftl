hint-exception = { $move }، على غير القاعدة

reason-twins = { $move }: لا فرق بَيْن هذه الوَرَقَة وَبَيْن { $other }.
reason-close = { $move }: الفرق قليل. في التَوْزِيعَات المُجَرَّبَة، النتيجة نَفْسُهَا تقريبًا مَعَ { $other }.
reason-close-weaker =
    { $gender ->
        [feminine] { $move }: الفرق قليل. اِحْتَفِظِي بِوَرَقَة { $other }، فَهِيَ أقوى.
       *[masculine] { $move }: الفرق قليل. اِحْتَفِظ بِوَرَقَة { $other }، فَهِيَ أقوى.
    }
reason-more-points = { $move }: بِقُوَّة { $other }، وَنِقَاطُهَا أكثر إن فَازَت.
reason-fewer-points = { $move }: بِقُوَّة { $other }، وَنِقَاطُهَا أقل إن خَسِرَت.
reason-only =
    { $gender ->
        [feminine] { $move }: لا حركة أخرى أَمَامَكِ.
       *[masculine] { $move }: لا حركة أخرى أَمَامَكَ.
    }
reason-thumb = { $move }، حسب القاعدة العامة.

reason-takes = { $move }: الأكلة بِهَا مَضْمُونَة.
reason-takes-cheaply =
    { $gender ->
        [feminine] { $move }: أَضْعَف وَرَقَة مَعَكِ تَضْمَن الأكلة.
       *[masculine] { $move }: أَضْعَف وَرَقَة مَعَكَ تَضْمَن الأكلة.
    }
reason-banks =
    { $move }: تَضْمَن الأكلة، وَتَحْفَظ { $count ->
        [zero] { $count } نقطة
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَيْن
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
reason-stops-bonus = { $move }: أكلة مَضْمُونَة، تَمْنَع الخصم من الكَبُّوت.
reason-wins-match = { $move }: وَرَقَة تَأْخُذ الأكلة وَتَكْسِب المُبَارَاة.
reason-makes-safe =
    { $gender ->
        [feminine] { $move }: وَرَقَة تَأْخُذ الأكلة، وَتُوصِلُكِ إلى 21 نقطة أو أكثر.
       *[masculine] { $move }: وَرَقَة تَأْخُذ الأكلة، وَتُوصِلُكَ إلى 21 نقطة أو أكثر.
    }
reason-draws-trumps =
    { $gender ->
        [feminine] { $move }: لا حكم أعلى مِنْهُ مَعَ غَيْرِكِ، فَاسْحَبِي ما مَعَهُم.
       *[masculine] { $move }: لا حكم أعلى مِنْهُ مَعَ غَيْرِكَ، فَاسْحَب ما مَعَهُم.
    }

reason-to-partner =
    { $gender ->
        [feminine] { $move }: في مَشْرُوع شَرِيكِكِ { $card }، فَابْدَئِي بِهَذَا النوع.
       *[masculine] { $move }: في مَشْرُوع شَرِيكِكَ { $card }، فَابْدَأ بِهَذَا النوع.
    }
reason-partner-cuts =
    { $gender ->
        [feminine] { $move }: ليس مَعَ شَرِيكِكِ من هذا النوع، فَالقَطْع مُمْكِن.
       *[masculine] { $move }: ليس مَعَ شَرِيكِكَ من هذا النوع، فَالقَطْع مُمْكِن.
    }
reason-returns =
    { $gender ->
        [feminine] { $move }: هذا النوع مطلوب بِإِشَارَة من شَرِيكِكِ.
       *[masculine] { $move }: هذا النوع مطلوب بِإِشَارَة من شَرِيكِكَ.
    }
reason-not-wanted =
    { $gender ->
        [feminine] { $move }: نوع { $other } مَرْفُوض بِإِشَارَة من شَرِيكِكِ.
       *[masculine] { $move }: نوع { $other } مَرْفُوض بِإِشَارَة من شَرِيكِكَ.
    }
reason-misleads =
    { $gender ->
        [feminine] { $move }: التَخَلُّص من { $other } إِشَارَة رَفْض لِنَوْع مَعَكِ فِيهِ { $card }.
       *[masculine] { $move }: التَخَلُّص من { $other } إِشَارَة رَفْض لِنَوْع مَعَكَ فِيهِ { $card }.
    }
reason-no-trumps-left =
    { $gender ->
        [feminine] { $move }: لم يَبْقَ مَعَ الخصم حكم، فَاحْتَفِظِي بِمَا مَعَكِ مِنْهُ.
       *[masculine] { $move }: لم يَبْقَ مَعَ الخصم حكم، فَاحْتَفِظ بِمَا مَعَكَ مِنْهُ.
    }
reason-would-be-cut = { $move }: نَفِد نوع { $other } عند خصم، وَقَد يَقْطَعُهُ.
reason-risks-nothing = { $move }: بِدَايَة لا تَضِيع بِهَا نِقَاط، بِخِلَاف { $other }.
reason-highest =
    { $gender ->
        [feminine] { $move }: لا وَرَقَة أعلى منها مَعَ غَيْرِكِ، فَلَا يَغْلِبُهَا إلا الحكم.
       *[masculine] { $move }: لا وَرَقَة أعلى منها مَعَ غَيْرِكَ، فَلَا يَغْلِبُهَا إلا الحكم.
    }
reason-partners-trump =
    { $gender ->
        [feminine] { $move }: الحكم من اختيار شَرِيكِكِ، فَابْدَئِي بِهِ.
       *[masculine] { $move }: الحكم من اختيار شَرِيكِكَ، فَابْدَأ بِهِ.
    }
reason-most-trumps =
    { $gender ->
        [feminine] { $move }: مَعَكِ من الحكم أكثر مِمَّا مَعَ الآخَرِين مُجْتَمِعِين، فَاسْحَبِي ما مَعَهُم.
       *[masculine] { $move }: مَعَكَ من الحكم أكثر مِمَّا مَعَ الآخَرِين مُجْتَمِعِين، فَاسْحَب ما مَعَهُم.
    }
reason-long-suit =
    { $gender ->
        [feminine] { $move }: اِبْدَئِي بِأَطْوَل نوع مَعَكِ، فقد تَكْسِب أَوْرَاقِهِ الصغيرة لاحقًا.
       *[masculine] { $move }: اِبْدَأ بِأَطْوَل نوع مَعَكَ، فقد تَكْسِب أَوْرَاقِهِ الصغيرة لاحقًا.
    }
reason-empties-suit =
    { $gender ->
        [feminine] { $move }: آخر ما مَعَكِ من هذا النوع، فَيُمْكِنُكِ قَطْعُهُ لاحقًا.
       *[masculine] { $move }: آخر ما مَعَكَ من هذا النوع، فَيُمْكِنُكَ قَطْعُهُ لاحقًا.
    }

reason-leaves =
    { $gender ->
        [feminine] { $move }: الأكلة لِشَرِيكِكِ، فَلَا حاجة إلى وَرَقَة أقوى.
       *[masculine] { $move }: الأكلة لِشَرِيكِكَ، فَلَا حاجة إلى وَرَقَة أقوى.
    }
reason-leaves-hoping =
    { $gender ->
        [feminine] { $move }: الأكلة لِشَرِيكِكِ حتى الآن، فَلَا حاجة إلى وَرَقَة أقوى.
       *[masculine] { $move }: الأكلة لِشَرِيكِكَ حتى الآن، فَلَا حاجة إلى وَرَقَة أقوى.
    }
reason-waits =
    { $gender ->
        [feminine] { $move }: قد تَضِيع الأكلة من شَرِيكِكِ، فَلَا تَضَعِي فيها نِقَاطًا.
       *[masculine] { $move }: قد تَضِيع الأكلة من شَرِيكِكَ، فَلَا تَضَع فيها نِقَاطًا.
    }
reason-goes-low =
    { $gender ->
        [feminine] { $move }: لا شيء مَعَكِ يَغْلِب { $card }، فَالْعَبِي أصغر وَرَقَة.
       *[masculine] { $move }: لا شيء مَعَكَ يَغْلِب { $card }، فَالْعَب أصغر وَرَقَة.
    }
reason-exposed =
    { $move }: وَرَقَة { $other } قد تُغْلَب، فَتُعْطِي الخصم { $count ->
        [zero] { $count } نقطة
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَيْن
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
reason-keeps-trump =
    { $gender ->
        [feminine] { $move }: لا فائدة من الحكم هنا، فَاحْتَفِظِي بِوَرَقَة { $other }.
       *[masculine] { $move }: لا فائدة من الحكم هنا، فَاحْتَفِظ بِوَرَقَة { $other }.
    }
reason-keeps-master =
    { $gender ->
        [feminine] { $move }: اِحْتَفِظِي بِوَرَقَة { $other }، فَهِيَ أقوى ما بَقِي من نَوْعِهَا.
       *[masculine] { $move }: اِحْتَفِظ بِوَرَقَة { $other }، فَهِيَ أقوى ما بَقِي من نَوْعِهَا.
    }
reason-keeps-guard =
    { $gender ->
        [feminine] { $move }: اِحْتَفِظِي بِوَرَقَة { $other }، لِحِمَايَة { $card }.
       *[masculine] { $move }: اِحْتَفِظ بِوَرَقَة { $other }، لِحِمَايَة { $card }.
    }
reason-keeps-stronger =
    { $gender ->
        [feminine] { $move }: اِحْتَفِظِي بِوَرَقَة { $other }، فَهِيَ أقوى وَلَا حاجة إِلَيْهَا هنا.
       *[masculine] { $move }: اِحْتَفِظ بِوَرَقَة { $other }، فَهِيَ أقوى وَلَا حاجة إِلَيْهَا هنا.
    }
reason-cuts =
    { $move }: لِقَطْع أكلة فيها { $count ->
        [zero] { $count } نقطة
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَان
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
reason-beats =
    { $gender ->
        [feminine] { $move }: أَضْعَف وَرَقَة مَعَكِ تَغْلِب { $card }.
       *[masculine] { $move }: أَضْعَف وَرَقَة مَعَكَ تَغْلِب { $card }.
    }
reason-gives =
    { $gender ->
        [feminine] { $move }: الأكلة لِشَرِيكِكِ، فَزِيدِي نِقَاطَهَا.
       *[masculine] { $move }: الأكلة لِشَرِيكِكَ، فَزِد نِقَاطَهَا.
    }
reason-gives-hoping =
    { $gender ->
        [feminine] { $move }: الأكلة لِشَرِيكِكِ حتى الآن، وَهَذِهِ الوَرَقَة تَزِيد نِقَاطَهَا.
       *[masculine] { $move }: الأكلة لِشَرِيكِكَ حتى الآن، وَهَذِهِ الوَرَقَة تَزِيد نِقَاطَهَا.
    }
reason-gives-least =
    { $gender ->
        [feminine] { $move }: لا شيء مَعَكِ يَغْلِب { $card }، فَاتْرُكِي أقل نِقَاط مُمْكِنَة.
       *[masculine] { $move }: لا شيء مَعَكَ يَغْلِب { $card }، فَاتْرُكْ أقل نِقَاط مُمْكِنَة.
    }
reason-saves-trumps =
    { $gender ->
        [feminine] { $move }: ما في هذه الأكلة قليل، فَاحْتَفِظِي بالحكم.
       *[masculine] { $move }: ما في هذه الأكلة قليل، فَاحْتَفِظ بالحكم.
    }

reason-jack-and-nine =
    { $gender ->
        [feminine] { $move }: مَعَكِ مِنْهُ { $count }، منها { $jack } و { $nine }.
       *[masculine] { $move }: مَعَكَ مِنْهُ { $count }، منها { $jack } و { $nine }.
    }
reason-jack =
    { $gender ->
        [feminine] { $move }: مَعَكِ مِنْهُ { $count }، منها { $jack }.
       *[masculine] { $move }: مَعَكَ مِنْهُ { $count }، منها { $jack }.
    }
reason-nine =
    { $gender ->
        [feminine] { $move }: مَعَكِ مِنْهُ { $count }، منها وَرَقَة { $nine }.
       *[masculine] { $move }: مَعَكَ مِنْهُ { $count }، منها وَرَقَة { $nine }.
    }
reason-longest =
    { $gender ->
        [feminine] { $move }: أطول نوع مَعَكِ، وَفِيهِ
       *[masculine] { $move }: أطول نوع مَعَكَ، وَفِيهِ
    } { $count ->
        [zero] { $count } وَرَقَة
        [one] وَرَقَة وَاحِدَة
        [two] وَرَقَتَان
        [few] { $count } أَوْرَاق
        [many] { $count } وَرَقَة
       *[other] { $count } وَرَقَة
    }.
reason-no-suit =
    { $deck ->
        [swiss]
            { $gender ->
                [feminine] { $move }: ليس مَعَكِ نوع طويل فِيهِ الأُونْتَر أو التِسْعَة.
               *[masculine] { $move }: ليس مَعَكَ نوع طويل فِيهِ الأُونْتَر أو التِسْعَة.
            }
       *[french]
            { $gender ->
                [feminine] { $move }: ليس مَعَكِ نوع طويل فِيهِ الولد أو التِسْعَة.
               *[masculine] { $move }: ليس مَعَكَ نوع طويل فِيهِ الولد أو التِسْعَة.
            }
    }
reason-no-contract =
    { $deck ->
        [swiss]
            { $gender ->
                [feminine] { $move }: ليس مَعَكِ نوع طويل فِيهِ الأُونْتَر أو التِسْعَة، وَلَا خَمْس أَكَلَات مَضْمُونَة.
               *[masculine] { $move }: ليس مَعَكَ نوع طويل فِيهِ الأُونْتَر أو التِسْعَة، وَلَا خَمْس أَكَلَات مَضْمُونَة.
            }
       *[french]
            { $gender ->
                [feminine] { $move }: ليس مَعَكِ نوع طويل فِيهِ الولد أو التِسْعَة، وَلَا خَمْس أَكَلَات مَضْمُونَة.
               *[masculine] { $move }: ليس مَعَكَ نوع طويل فِيهِ الولد أو التِسْعَة، وَلَا خَمْس أَكَلَات مَضْمُونَة.
            }
    }
reason-sure-tricks =
    { $gender ->
        [feminine] { $move }: مَعَكِ { $count ->
            [zero] { $count } أكلة مَضْمُونَة
            [one] أكلة مَضْمُونَة
            [two] أَكْلَتَان مَضْمُونَتَان
            [few] { $count } أَكَلَات مَضْمُونَة
            [many] { $count } أكلة مَضْمُونَة
           *[other] { $count } أكلة مَضْمُونَة
        }.
       *[masculine] { $move }: مَعَكَ { $count ->
            [zero] { $count } أكلة مَضْمُونَة
            [one] أكلة مَضْمُونَة
            [two] أَكْلَتَان مَضْمُونَتَان
            [few] { $count } أَكَلَات مَضْمُونَة
            [many] { $count } أكلة مَضْمُونَة
           *[other] { $count } أكلة مَضْمُونَة
        }.
    }
reason-aces =
    { $gender ->
        [feminine] { $move }: مَعَكِ خارج الحكم { $count } من الآس.
       *[masculine] { $move }: مَعَكَ خارج الحكم { $count } من الآس.
    }
reason-high-cards =
    { $gender ->
        [feminine] { $move }: { $count } من أَوْرَاقِكِ بَيْن أقوى ثَلَاث أَوْرَاق في نَوْعِهَا.
       *[masculine] { $move }: { $count } من أَوْرَاقِكَ بَيْن أقوى ثَلَاث أَوْرَاق في نَوْعِهَا.
    }
reason-stoeck =
    { $gender ->
        [feminine] { $move }: بِهِ يَصِير مَعَكِ الشِتُوكْ.
       *[masculine] { $move }: بِهِ يَصِير مَعَكَ الشِتُوكْ.
    }
reason-counts-more =
    { $gender ->
        [feminine] { $move }: يَدُكِ قَوِيَّة فِيهِ، وَمُضَاعَفُهُ أعلى من اختيار { $other }.
       *[masculine] { $move }: يَدُكَ قَوِيَّة فِيهِ، وَمُضَاعَفُهُ أعلى من اختيار { $other }.
    }
reason-counts-less =
    { $gender ->
        [feminine] { $move }: يَدُكِ ضَعِيفَة، وَمُضَاعَفُهُ أقل من اختيار { $other }.
       *[masculine] { $move }: يَدُكَ ضَعِيفَة، وَمُضَاعَفُهُ أقل من اختيار { $other }.
    }
reason-lacks-jack =
    { $gender ->
        [feminine] { $move }: مَعَ اختيار { $other } يَنْقُصُكِ { $jack } الحكم.
       *[masculine] { $move }: مَعَ اختيار { $other } يَنْقُصُكَ { $jack } الحكم.
    }
reason-counts-once =
    { $gender ->
        [feminine] { $move }: اختيار { $other } بِلَا مُضَاعَفَة، وَقَد يكون مَعَ شَرِيكِكِ اختيار أعلى.
       *[masculine] { $move }: اختيار { $other } بِلَا مُضَاعَفَة، وَقَد يكون مَعَ شَرِيكِكَ اختيار أعلى.
    }

reason-enough-trumps =
    { $gender ->
        [feminine] { $move }: اِحْتَفِظِي بِيَدِكِ، فَفِيهَا من الآس والحكم أكثر مِمَّا في يد مُتَوَسِّطَة.
       *[masculine] { $move }: اِحْتَفِظ بِيَدِكَ، فَفِيهَا من الآس والحكم أكثر مِمَّا في يد مُتَوَسِّطَة.
    }
reason-unwanted = { $move }: اليد الاحتياطية يد استغنى عنها لاعب آخر.
reason-six = { $move }: { $card } حكم أعلى.
reason-few-trumps =
    { $gender ->
        [feminine] { $move }: مَعَكِ القليل من الآس والحكم.
       *[masculine] { $move }: مَعَكَ القليل من الآس والحكم.
    }
reason-weak =
    { $gender ->
        [feminine] { $move }: مَعَكِ من الآس والشايب والحكم أقل مِمَّا في يد مُتَوَسِّطَة.
       *[masculine] { $move }: مَعَكَ من الآس والشايب والحكم أقل مِمَّا في يد مُتَوَسِّطَة.
    }
reason-strong =
    { $gender ->
        [feminine] { $move }: مَعَكِ من الآس والشايب والحكم أكثر مِمَّا في يد مُتَوَسِّطَة.
       *[masculine] { $move }: مَعَكَ من الآس والشايب والحكم أكثر مِمَّا في يد مُتَوَسِّطَة.
    }
reason-weak-plain =
    { $gender ->
        [feminine] { $move }: مَعَكِ من الآس والشايب أقل مِمَّا في يد مُتَوَسِّطَة.
       *[masculine] { $move }: مَعَكَ من الآس والشايب أقل مِمَّا في يد مُتَوَسِّطَة.
    }
reason-strong-plain =
    { $gender ->
        [feminine] { $move }: مَعَكِ من الآس والشايب أكثر مِمَّا في يد مُتَوَسِّطَة.
       *[masculine] { $move }: مَعَكَ من الآس والشايب أكثر مِمَّا في يد مُتَوَسِّطَة.
    }

reason-seen = { $move }: { $event }، بِنِسْبَة { $count } من { $deals }.
seen-instead =
    { $count ->
        [0] أما مَعَ { $other } فَنَادِرًا.
       *[other] أما مَعَ { $other } فَبِنِسْبَة { $count } من { $deals }.
    }
seen-match-won = الفوز بالمُبَارَاة في هذه الجولة
seen-match-saved = النَجَاة من خسارة المُبَارَاة في هذه الجولة
seen-all-tricks =
    { $gender ->
        [feminine] الكَبُّوت لِفَرِيقِكِ
       *[masculine] الكَبُّوت لِفَرِيقِكَ
    }
seen-any-trick = مَنْع الخصم من الكَبُّوت
seen-trick =
    { $team ->
        [yes]
            { $gender ->
                [feminine] هذه الأكلة لِفَرِيقِكِ
               *[masculine] هذه الأكلة لِفَرِيقِكَ
            }
       *[no]
            { $gender ->
                [feminine] هذه الأكلة لَكِ
               *[masculine] هذه الأكلة لَكَ
            }
    }
seen-home-now = لَعِبُهَا الآن يَحْفَظ نِقَاطَهَا
seen-own-home = تَسْلَم نِقَاط { $card }
seen-wins-now = لَعِبُهَا الآن يَأْخُذ الأكلة
seen-own-wins = أكلة لاحقًا بِوَرَقَة { $card }
seen-caught =
    { $team ->
        [yes]
            { $gender ->
                [feminine] وَرَقَة { $card } تَصِير لِفَرِيقِكِ
               *[masculine] وَرَقَة { $card } تَصِير لِفَرِيقِكَ
            }
       *[no]
            { $gender ->
                [feminine] وَرَقَة { $card } تَصِير لَكِ
               *[masculine] وَرَقَة { $card } تَصِير لَكَ
            }
    }
seen-safe = الوصول إلى 21 نقطة
seen-mark = كَسْب بوتز
seen-marks = كَسْب أكثر من بوتز واحد
seen-ahead =
    { $gender ->
        [feminine] نِقَاط فَرِيقِكِ أكثر من نِقَاط الخصم
       *[masculine] نِقَاط فَرِيقِكَ أكثر من نِقَاط الخصم
    }
seen-ahead-by =
    { $gender ->
        [feminine] يَتَقَدَّم فَرِيقُكِ بِفَارِق { $amount } أو أكثر
       *[masculine] يَتَقَدَّم فَرِيقُكَ بِفَارِق { $amount } أو أكثر
    }
seen-at-least =
    { $team ->
        [yes]
            { $gender ->
                [feminine] الجولة تُعْطِي فَرِيقَكِ { $amount } أو أكثر
               *[masculine] الجولة تُعْطِي فَرِيقَكَ { $amount } أو أكثر
            }
       *[no]
            { $gender ->
                [feminine] الجولة تُعْطِيكِ { $amount } أو أكثر
               *[masculine] الجولة تُعْطِيكَ { $amount } أو أكثر
            }
    }
seen-better = النتيجة أفضل
