score-round-teams = هذه الجولة: { $ours } مقابل { $theirs }.
score-round-points = نِقَاط هذه الجولة: { $counts }.
score-round-tricks = الأَكَلَات: { $counts }.
name-before-number = { $name } رَصِيد
score-needed = البَاقِي لِلفَوْز: { $counts }.

outcome-won = فوز، { $ours } مقابل { $theirs }.
outcome-lost = خَسَارَة، { $ours } مقابل { $theirs }.
outcome-level = تَعَادُل، { $ours } مقابل { $theirs }.
outcome-ahead =
    { $gender ->
        [feminine] الصَدَارَة لَكِ: { $own }، وَمَعَ { $name } { $other }.
       *[masculine] الصَدَارَة لَكَ: { $own }، وَمَعَ { $name } { $other }.
    }
outcome-behind =
    { $gender ->
        [feminine] رَصِيدُكِ { $own }، والصَدَارَة مَعَ { $name }: { $other }.
       *[masculine] رَصِيدُكَ { $own }، والصَدَارَة مَعَ { $name }: { $other }.
    }
outcome-tied =
    { $gender ->
        [feminine] رَصِيدُكِ { $own }، وَمَعَ { $name } { $other } أيضًا.
       *[masculine] رَصِيدُكَ { $own }، وَمَعَ { $name } { $other } أيضًا.
    }
outcome-final =
    { $gender ->
        [feminine] رَصِيدُكِ { $own }، وَمَعَ { $name } { $other }.
       *[masculine] رَصِيدُكَ { $own }، وَمَعَ { $name } { $other }.
    }
outcome-mark =
    { $mark ->
        [apple] تُفَّاحَة
        [safe] أمان
        [two] بوتز مَرَّتَيْن
        [three] بوتز 3 مَرَّات
       *[putz] بوتز
    }: { $count ->
        [zero] بِلَا نِقَاط
        [one] نقطة وَاحِدَة
        [two] نُقْطَتَان
        [few] { $count } نِقَاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
outcome-tricks =
    { $gender ->
        [feminine] مَعَكِ
       *[masculine] مَعَكَ
    } { $count ->
        [zero] صفر
        [one] أكلة وَاحِدَة
        [two] أَكْلَتَان
        [few] { $count } أَكَلَات
        [many] { $count } أكلة
       *[other] { $count } أكلة
    }.
outcome-tie-cost = تَعَادُل، فَلَا بوتز.
outcome-sweep =
    { $you ->
        [yes]
            { $gender ->
                [feminine] أَخَذْتِ كل شيء!
               *[masculine] أَخَذْتَ كل شيء!
            }
       *[no] كل شيء مَعَ { $name }.
    }
outcome-sweep-ours = فوز سَاحِق، { $ours } مقابل { $theirs }!
outcome-swept = خَسَارَة سَاحِقَة، { $ours } مقابل { $theirs }.
outcome-comeback = عَوْدَة رَائِعَة!
outcome-overtaken = اِنْقَلَبَت النتيجة.
outcome-congratulations = تَهَانِينَا!

brief-turn-at =
    { $gender ->
        [feminine] دَوْرُكِ، عِنْد { $card }.
       *[masculine] دَوْرُكَ، عِنْد { $card }.
    }
choice-none-held = لا شيء
item-place-worded = { $item }، البَنْد { $number } من { $count }

last-numbered = الأكلة رقم { $number }. { $told }
last-first = الأكلة الأُولَى. { $told }
command-known = الأَنْوَاع النَاقِصَة والإِشَارَات
known-nothing = لم يَظْهَر نَقْص عِنْد أَحَد بعد.
known-seat = { $name }: { $lacks }.
known-no-suit = لا شيء من { $suit }
known-no-trumps = لا شيء من الحكم
known-only-jack = لا شيء من الحكم، إِلَّا الولد رُبَّمَا
known-low-trumps = حكم صَغِير فقط

command-undo = التَرَاجُع عن آخِر لَعْبَة
ask-undo = التَرَاجُع عن آخِر لَعْبَة؟
ask-undo-uncounted = عِنْدَهَا لَن تَدْخُل هذه المُبَارَاة في الإِحْصَائِيَّات.
undo-done = تَمَّ التَرَاجُع عن: { $move }.
undo-nothing = لا لَعْبَة يُمْكِن التَرَاجُع عَنْهَا في هذه الجولة.
undo-not-here = لا تَرَاجُع هُنَا.

date-pattern = d MMMM
date-pattern-with-year = d MMMM y
date-today = اليوم
date-yesterday = أَمْس
date-tomorrow = غَدًا
date-at = { $date }، الساعة { $time }
