### Arabic for en/groups.ftl, whose comments apply. Model-written.

group-rules = الرُوبُوتَات وَقَوَاعِد اللعب
group-multipliers = كل مُضَاعِف عَلَى حِدَة
group-speech = النُطْق والأَصْوَات
group-language = اللغة وَلَوْحَة المَفَاتِيح والأسماء
group-table = الطاولة
option-large_print = خَطّ كبير
about-large_print = أَوْرَاق وَقَوَائِم بِحُرُوف كبيرة تَكْبُر مَعَ النافذة، بِلَا زَخْرَفَة. لِتَكْبِير الجُمَل يَكْفِي تكبير خَطّ الطَرَفِيَّة.
group-hand = الأَوْرَاق واللعب
group-friends = اللعب مَعَ الأَصْدِقَاء
group-connection = الشبكة والخَادِم الوَسِيط

options-keys = السهم الأيسر والأيمن لِتَغْيِير القيمة، وَإِنْتَر لِفَتْحِهَا.
options-typed =
    { $gender ->
        [feminine] اُكْتُبِي رَقْمًا، أو اسم خِيَار من أي مَجْمُوعَة.
       *[masculine] اُكْتُب رَقْمًا، أو اسم خِيَار من أي مَجْمُوعَة.
    }
step-back-left = السهم الأيسر لِلعَوْدَة إلى العربية.
step-back-right = السهم الأيمن لِلعَوْدَة إلى العربية.

view-speaking-table = الطاولة مَعَ النُطْق
table-speech-is-off = إنتر لِلعَوْدَة إلى النُطْق.
ask-voice-off = إيقاف صوت النظام؟
ask-voice-off-silence = بَعْدَهَا لا يَنْطِق إلا قارئ الشاشة.

new-start = بَدْء المُبَارَاة
about-start = إنتر لِبَدْء هذه المُبَارَاة. السهم الأيسر والأيمن لِتَغْيِير اللعبة.

item-numbered-worded = { $number } يَعْنِي { $item }
