### Arabic for en/refusals.ftl, whose comments apply. Model-written.

illegal-match-over = اِنْتَهَت المُبَارَاة.
illegal-round-over = اِنْتَهَت الجولة.
illegal-round-unfinished = الجولة السابقة لم تَكْتَمِل.
illegal-dealer = يَجِب أَن يُوَزِّع المقعد { $due }، لا المقعد { $dealer }.
illegal-unknown = "{ $value }" لَيْسَت حركة في { $game }.
illegal-out-of-turn =
    { $gender ->
        [feminine] ليس دَوْرَكِ.
       *[masculine] ليس دَوْرَكَ.
    }
illegal-not-held =
    { $gender ->
        [feminine] ليس مَعَكِ { $card }.
       *[masculine] ليس مَعَكَ { $card }.
    }
illegal-follow = يَجِب لعب { $suit }.
illegal-follow-trump = المطلوب حكم: يَجِب لعب { $suit }.
illegal-follow-or-cut = يَجِب لعب { $suit }، أو القَطْع بِوَرَقَة من { $trump }.
illegal-follow-or-overtrump = يَجِب لعب { $suit }، أو حكم أعلى من { $card }.
illegal-undertrump-follow =
    { $gender ->
        [feminine] ممنوع حكم أصغر من { $card }: اِلْعَبِي { $suit }.
       *[masculine] ممنوع حكم أصغر من { $card }: اِلْعَب { $suit }.
    }
illegal-undertrump-higher =
    { $gender ->
        [feminine] ممنوع حكم أصغر من { $card }: اِلْعَبِي أعلى مِنْهُ.
       *[masculine] ممنوع حكم أصغر من { $card }: اِلْعَب أعلى مِنْهُ.
    }
illegal-undertrump-discard =
    { $gender ->
        [feminine] ممنوع حكم أصغر من { $card }: اِلْعَبِي نوعًا آخر.
       *[masculine] ممنوع حكم أصغر من { $card }: اِلْعَب نوعًا آخر.
    }
illegal-trump-first =
    { $gender ->
        [feminine] اِخْتَارِي الحكم أولًا.
       *[masculine] اِخْتَر الحكم أولًا.
    }
illegal-trump-chosen = تحدد الحكم من قبل.
illegal-pass-twice =
    { $gender ->
        [feminine] الشريك مرر لَكِ: يَجِب اختيار نوع.
       *[masculine] الشريك مرر لَكَ: يَجِب اختيار نوع.
    }
illegal-no-kitty = لا كومة إلا مَعَ 3 لَاعِبِين.
illegal-no-six-swap = لا تبديل لِلسِتَّة مَعَ 4 لَاعِبِين.
illegal-kitty-taken = الكومة مَأْخُوذَة.
illegal-six-after-kitty = لا تبديل لِلسِتَّة بعد أَخْذ الكومة.
illegal-six-swapped = السِتَّة مُبَدَّلَة من قبل.
illegal-swap-late =
    { $gender ->
        [feminine] فات الوقت: التبديل قبل وَرَقَتِكِ الأُولَى.
       *[masculine] فات الوقت: التبديل قبل وَرَقَتِكَ الأُولَى.
    }
illegal-six-not-held =
    { $gender ->
        [feminine] لَيْسَت مَعَكِ سِتَّة الحكم.
       *[masculine] لَيْسَت مَعَكَ سِتَّة الحكم.
    }
illegal-trade-first =
    { $gender ->
        [feminine] اِخْتَارِي أولًا: احتفاظ أو تبديل.
       *[masculine] اِخْتَر أولًا: احتفاظ أو تبديل.
    }
illegal-trade-over = فات وقت التبديل.

deal-dealer = يَجِب أَن يكون المُوَزِّع في مقعد من 0 إلى { $most }، لا { $dealer }.
deal-hands = يَجِب أَن يكون عدد الأَيْدِي { $due }، لا { $count }.
deal-hand-size = يَجِب أَن يكون عدد أَوْرَاق المقعد { $seat } هو { $due }، لا { $count }.
deal-card-twice = الوَرَقَة { $card } مُوَزَّعَة مَرَّتَيْن.
deal-card-unknown = "{ $value }" لَيْسَت من أَوْرَاق هذه اللعبة.
deal-card-missing = الوَرَقَة { $card } لَيْسَت في أي يد وَلَا بَيْن الأَوْرَاق البَاقِيَة.

bad-game = "{ $value }" لَيْسَت لعبة. الأَلْعَاب هي jass و schieber و apple و nines.
bad-players =
    { $fewest ->
        [4] عدد اللَاعِبِين في { $game } هو 4، لا { $value }.
       *[other]
            { $most ->
                [3] عدد اللَاعِبِين في { $game } هو 3، لا { $value }.
               *[other] عدد اللَاعِبِين في { $game } من { $fewest } إلى { $most }، لا { $value }.
            }
    }
bad-rule-unknown = لا تُوجَد في { $game } قاعدة اِسْمُهَا "{ $rule }".
bad-rule-choice = يَجِب أَن تَكُون قِيمَة { $rule } إما { $first } أو { $second }، لا { $value }.
bad-rule-number = يَجِب أَن تَكُون قِيمَة { $rule } عددًا صحيحًا من { $least } إلى { $most }، لا { $value }.

setting-not-switch = "{ $value }" لَيْسَت true وَلَا false.
setting-not-number = "{ $value }" ليس عددًا صحيحًا من { $least } إلى { $most }.
setting-not-choice = "{ $value }" لَيْسَت من هذه القِيَم: { $choices }.
setting-not-text = يَجِب أَن يكون الاسم نصًا.
setting-too-long = الاسم أطول من المسموح. الحَدّ الأَقْصَى { $most }.
