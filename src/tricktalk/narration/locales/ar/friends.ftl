### Arabic for en/friends.ftl, whose comments apply. Model-written.

main-friends = اللَعِب مَعَ الأَصْدِقَاء
friends-open = فَتْح طاولة
friends-join = دُخُول طاولة
friends-watch = مُشَاهَدَة طاولة
friends-back = العودة إلى طاولة { $name }
friends-back-own =
    { $gender ->
        [feminine] فَتْح طَاوِلَتِكِ من جديد: { $game }
       *[masculine] فَتْح طَاوِلَتِكَ من جديد: { $game }
    }
friends-knock = الأَصْدِقَاء السَابِقُون
friend-knock = طَلَب دُخُول الطاولة
friend-forget = حَذْف من الأَصْدِقَاء
ask-forget = هل نَحْذِف { $name } من الأَصْدِقَاء؟
friends-discard = حذف طاولة مَحْفُوظَة
kept-own-table = طاولة على هذا الحاسوب: { $game }، { $date }
kept-table = طاولة { $name }، { $date }
kept-no-match = بِلَا مُبَارَاة مَحْفُوظَة
ask-discard-table = هل نَحْذِف هذه الطاولة نهائيًا؟
table-discarded = حُذِفَت الطاولة.
about-open-table = يَنْسَخ دَعْوَة لِإِرْسَالِهَا إلى الأَصْدِقَاء. يُمْكِن تغيير اللعبة بعد فَتْح الطاولة.
about-join-table = يَلْزَم أَوَّلًا نَسْخ الرسالة التي فيها الدَعْوَة.
friends-unavailable = اللَعِب مَعَ الأَصْدِقَاء يَحْتَاج إلى حُزْمَة iroh، وَهِيَ غير مَوْجُودَة هنا. لا تَتَوَفَّر على Mac بِمُعَالِج Intel، وَلَا على Windows مَعَ Python بِنُسْخَة Arm.
only-with-friends = هذا لِطَاوِلَة الأَصْدِقَاء فَقَط.

option-name = الاسم بين الأَصْدِقَاء
about-name = الاسم الذي يَسْمَعُهُ الآخَرُون على طاولة الأَصْدِقَاء.
value-name-none = بِلَا اسم
option-network = الشَبَكَة
about-network = على الإِنْتَرْنِت يُسَاعِد خَادِم وَسِيط وَخِدْمَة بَحْث في الوصول إلى الأَصْدِقَاء. الشَبَكَة المَحَلِّيَّة تَعْمَل بِدُونِهِمَا.
value-network-internet = الإِنْتَرْنِت
value-network-local = الشَبَكَة المَحَلِّيَّة فَقَط
option-relay = الخَادِم الوَسِيط
about-relay = عنوان خَادِم وَسِيط خَاصّ بالنَادِي، عند فَتْح طاولة. يَعْرِفُهُ الضُيُوف من الدَعْوَة.
value-relay-none = الخَوَادِم العَامَّة
field-relay =
    { $gender ->
        [feminine] الآن: { $now }. اُكْتُبِي عُنْوَانًا، أو لا شيء لِلخَوَادِم العَامَّة، ثم إنتر.
       *[masculine] الآن: { $now }. اُكْتُب عُنْوَانًا، أو لا شيء لِلخَوَادِم العَامَّة، ثم إنتر.
    }
setting-not-relay = "{ $value }" ليس عُنْوَانًا مثل https://relay.example.

call-about-host = فَتْح طاولة لِلأَصْدِقَاء وَنَسْخ الدَعْوَة
call-about-join = دُخُول طاولة صديق، بالدَعْوَة المَكْتُوبَة أو التي في الحَافِظَة
flag-name = الاسم الذي يَسْمَعُهُ الآخَرُون
flag-people = البَدْء عند جُلُوس هذا العَدَد من الأَشْخَاص
flag-no-seat = التوزيع لِلآخَرِين دون رُؤْيَة أَيّ يد
flag-port = مَنْفَذ UDP لِلطَاوِلَة
flag-local = بِلَا خَادِم وَسِيط وَلَا خِدْمَة بَحْث
flag-watch = المُشَاهَدَة دون مَقْعَد
call-too-many-people = المَقَاعِد أَقَلّ من --people. الحَدّ الأَقْصَى { $most }.
from-too-long = جَوْلَات هذا السِجِلّ أكثر مِمَّا تَقْبَل الطاولة. الحَدّ الأَقْصَى { $most }.

room-invite = الدَعْوَة
invite-copied =
    { $gender ->
        [feminine] الدَعْوَة مَنْسُوخَة. أَلْصِقِيهَا في رسالة إلى أَصْدِقَائِكِ.
       *[masculine] الدَعْوَة مَنْسُوخَة. أَلْصِقْهَا في رسالة إلى أَصْدِقَائِكَ.
    }
invite-not-copied = لا حَافِظَة هُنَا، فَتَمَّ طَلَب نَسْخ الدَعْوَة من الطَرَفِيَّة. بَنْد الدَعْوَة يَعْرِضُهَا أَيْضًا.
invite-changed = الدَعْوَة القَدِيمَة لم تَعُد صَالِحَة لِضَيْف جديد.
invite-copy = نَسْخ
invite-show = عَرْض
invite-spell = تَهْجِئَة
invite-not-on-clipboard = لا توجد دَعْوَة في الحَافِظَة.
invite-paste =
    { $gender ->
        [feminine] أَلْصِقِيهَا هنا، أو اُكْتُبِيهَا ثم إنتر.
       *[masculine] أَلْصِقْهَا هنا، أو اُكْتُبْهَا ثم إنتر.
    }

room-dialling = جَارٍ الاتصال بالطاولة.
room-not-yet = في انتظار الطاولة. إِسْكِيب لِلإِلْغَاء.
room-knocking = تم طَلَب الدُخُول. في انتظار رَدّ المُضِيف.
room-joined =
    { $gender ->
        [feminine] أَنْتِ على الطاولة.
       *[masculine] أَنْتَ على الطاولة.
    }
room-joined-named =
    { $gender ->
        [feminine] أَنْتِ على طاولة { $name }.
       *[masculine] أَنْتَ على طاولة { $name }.
    }
room-open-again = الطاولة مَفْتُوحَة من جديد، بالدَعْوَة نَفْسِهَا.
room-lost = اِنْقَطَعَ الاتصال بالطاولة. جَارٍ الاتصال من جديد.
room-host-left = غَادَرَ المُضِيف، وَقَد يَفْتَح الطاولة من جديد. نُحَاوِل الاتصال 10 دَقَائِق.
room-unlinked = لا اتصال بالطاولة بعد. المُحَاوَلَة مُسْتَمِرَّة.
room-linked-again = عَادَ الاتصال.
room-gave-up = لا رَدّ من الطاولة منذ 10 دَقَائِق. يُمْكِن العودة لَاحِقًا من قائمة اللَعِب مَعَ الأَصْدِقَاء.
farewell-closed = أَغْلَقَ المُضِيف الطاولة.
farewell-wrong-secret = الدَعْوَة خَاطِئَة، أو لِطَاوِلَة مُغْلَقَة. يَلْزَم طَلَب دَعْوَة جَدِيدَة.
farewell-other-table = لَدَى المُضِيف طاولة أُخْرَى مَفْتُوحَة الآن. المُبَارَاة مَحْفُوظَة.
farewell-stranger = حاسوب المُضِيف لا يَعْرِف هذا الجهاز. يَلْزَم طَلَب دَعْوَة.
farewell-not-now = لم يَسْمَح المُضِيف بالدُخُول.
farewell-full = الطاولة مُمْتَلِئَة، وفيها 16 مُشَاهِدًا.
farewell-removed =
    { $gender ->
        [feminine] أَخْرَجَكِ المُضِيف من الطاولة.
       *[masculine] أَخْرَجَكَ المُضِيف من الطاولة.
    }
farewell-elsewhere = تم دُخُول هذه الطاولة من نافذة أخرى.
farewell-version = عند المُضِيف إصدار آخر من Tricktalk. يَلْزَم التحديث عند الطَرَفَيْن.
farewell-malformed = تعذر على المُضِيف قراءة رسالة من هذا الحاسوب. يَلْزَم تحديث Tricktalk عند الطَرَفَيْن.
version-newer = عند المُضِيف إصدار أحدث. يَلْزَم تحديث Tricktalk على هذا الحاسوب.
version-older = عند المُضِيف إصدار أَقْدَم من Tricktalk، وَعَلَيْهِ التحديث.
host-malformed = وَصَلَت من المُضِيف رسالة غير مَفْهُومَة، فَتَمَّت مُغَادَرَة الطاولة.
room-key-lost = مفتاح تِلْكَ الطاولة لم يَعُد على هذا الحاسوب. يَلْزَم فَتْح طاولة جَدِيدَة.
room-match-lost = مُبَارَاة هذه الطاولة لم تَعُد على هذا الحاسوب. تَعُود جَوْلَاتُهَا المُنْتَهِيَة مَعَ أَوَّل ضَيْف يَمْلِكُهَا.
friends-file-damaged = أَحَد مَلَفَّات اللَعِب مَعَ الأَصْدِقَاء تَالِف، وَهُوَ الآن في { $path }. قد تَلْزَم دَعْوَة جَدِيدَة.
friends-file-unusable = المَلَفّ { $path } غير مُتَاح، فَلَن يَعْرِف الأَصْدِقَاء هذا الحاسوب لَاحِقًا: { $reason }

person-host = المُضِيف
person-guest =
    { $number ->
        [1] الضَيْف الأَوَّل
        [2] الضَيْف الثاني
        [3] الضَيْف الثالث
        [4] الضَيْف الرابع
       *[other] الضَيْف { $number }
    }
person-nameless = صديق بِلَا اسم
person-namesake = الشَخْص المُسَمَّى { $name }
bot-alpha = أَلْفَا
bot-bravo = بِرَافُو
bot-charlie = شَارْلِي
bot-delta = دِلْتَا
bot-echo = إِيكُو

marked-bot = الرُوبُوت { $name }
marked-away = { $name } (بِلَا اتصال)
marked-stand-in = رُوبُوت عن { $name }
present-bot = الرُوبُوتَات: { $names }.
present-away = بِلَا اتصال: { $names }.
present-stand-in = رُوبُوت يَلْعَب عن: { $names }.
present-watching = المُشَاهِدُون: { $names }.
state-seated = في اللَعِب
state-watching = في المُشَاهَدَة
state-away = بِلَا اتصال
state-stand-in = رُوبُوت يَلْعَب مُؤَقَّتًا
state-muted = الدَرْدَشَة مَكْتُومَة

lobby-title = طاولة { $game }
lobby-teams = { $first } ضِدّ { $second }.
lobby-seats = حول الطاولة: { $names }.
lobby-start = بَدْء المُبَارَاة
lobby-rules = اللعبة وَالقَوَاعِد
lobby-waiting = في انتظار أَن يَبْدَأ المُضِيف المُبَارَاة.
ask-start-alone = لم يَجْلِس أَيّ صديق بعد. هل نَبْدَأ مَعَ الرُوبُوتَات؟
plan-game = { $game }. في المَقَاعِد الفَارِغَة رُوبُوتَات بِمُسْتَوَى { $level }.
plan-house-rules = قَوَاعِد الحكم غير المُعْتَادَة
plan-arranged = اِخْتَارَ المُضِيف البَذْرَة أو الوَضْع، فَلَا تَدْخُل المُبَارَاة في الإِحْصَاءَات.
seat-with = المَقْعَد: { $name } مَعَ { $partner }
seat-of = مَقْعَد { $name }
seat-swap = تبديل المَكَان: { $name }
seat-swap-partner = تبديل المَكَان: { $name }. الشريك الجديد: { $partner }
seat-none = المُشَاهَدَة دون مَقْعَد

command-friends = الطاولة وَالحَاضِرُون
room-people = الحَاضِرُون وَالمَقَاعِد
room-let-in = السَمَاح بالدُخُول: { $name }
room-give-seat = إِعْطَاء المَقْعَد: { $name }
room-say-no = رَفْض طَلَب { $name }
room-stand-in = رُوبُوت يَلْعَب عن { $name }
room-nudge = تَنْبِيه { $names }
room-deal-now = توزيع الجولة التَالِيَة الآن
room-pause = إِيقَاف الطاولة مُؤَقَّتًا
room-go-on = مُتَابَعَة اللَعِب
room-to-lobby = تغيير المَقَاعِد أو اللعبة
room-hints = التَلْمِيحَات لِلجَمِيع
room-take-seat = أَخْذ مَقْعَد رُوبُوت
room-remove = إِخْرَاج من الطاولة
ask-remove = هل نُخْرِج { $name } من هذه الطاولة نِهَائِيًّا؟
room-leave = مُغَادَرَة الطاولة
leave-keep-seat = مُغَادَرَة مُؤَقَّتَة مَعَ حِفْظ المَقْعَد
leave-give-up = تَرْك المَقْعَد نِهَائِيًّا
leave-keep-table = مُغَادَرَة مُؤَقَّتَة مَعَ حِفْظ المُبَارَاة
leave-close-table = إِغْلَاق الطاولة لِلجَمِيع

room-match = { $game } مَعَ الأَصْدِقَاء.
room-keys = K لِلدَرْدَشَة، و J لِقَائِمَة الطاولة.
room-awaits = في انتظار { $names }.
room-awaits-away = في انتظار عودة { $name }.
room-waits-for-you =
    { $gender ->
        [feminine] الطاولة تَنْتَظِر دَوْرَكِ.
       *[masculine] الطاولة تَنْتَظِر دَوْرَكَ.
    }
room-behind =
    { $gender ->
        [feminine] الطاولة سَبَقَتْكِ. إنتر لِلتَخَطِّي.
       *[masculine] الطاولة سَبَقَتْكَ. إنتر لِلتَخَطِّي.
    }
room-paused = الطاولة مُتَوَقِّفَة مُؤَقَّتًا.
room-move-refused = لم تُقْبَل هذه الحَرَكَة، فَقَد تَقَدَّمَ اللَعِب.
room-hints-on = التَلْمِيحَات مُتَاحَة لِلجَمِيع.
room-hints-off = لا تَلْمِيحَات على هذه الطاولة.
room-no-undo = لا تَرَاجُع مَعَ الأَصْدِقَاء.
room-rules-stay = قَوَاعِد الطاولة يُغَيِّرُهَا المُضِيف فَقَط، بين المُبَارَيَات.
missed-meanwhile = في الأَثْنَاء:
missed-round = اِنْتَهَت الجولة { $number }.
result-arrived = وَصَلَت نتيجة. { $result }.
room-recovered = ضَاعَت حَرَكَات من حاسوب المُضِيف. الجَوْلَات المُنْتَهِيَة مَحْفُوظَة، وَمَا بَعْدَهَا بِتَوْزِيع جديد.
room-recovered-over = ضَاعَت نِهَايَة المُبَارَاة من حاسوب المُضِيف، وَقَد عَادَت.
missed-tricks = عَدَد الأَكَلَات: { $count }.

notice-sits = { $name } على الطاولة.
notice-watches = { $name } بين المُشَاهِدِين.
own-watches =
    { $gender ->
        [feminine] أَنْتِ في المُشَاهَدَة، بِلَا أَوْرَاق.
       *[masculine] أَنْتَ في المُشَاهَدَة، بِلَا أَوْرَاق.
    }
notice-renamed = اسم { $name } الآن { $now }.
own-renamed =
    { $gender ->
        [feminine] اِسْمُكِ الآن { $name }.
       *[masculine] اِسْمُكَ الآن { $name }.
    }
notice-lost = اِنْقَطَعَ اتصال { $name }. المَقْعَد مَحْفُوظ.
notice-left = { $name }: مُغَادَرَة مُؤَقَّتَة. المَقْعَد مَحْفُوظ.
notice-lacks-result = لم تَصِل النتيجة إلى { $name } بَعْد. تَصِل في اللِقَاء القَادِم على طاولة.
room-stand-in-how = J لِيَلْعَب رُوبُوت مُؤَقَّتًا.
notice-gone = { $name }: مُغَادَرَة.
notice-gives-up = { $name }: مُغَادَرَة. المَقْعَد الآن لِلرُوبُوت { $bot }.
notice-back = { $name } على الطاولة من جديد.
notice-stand-in = رُوبُوت يَلْعَب عن { $name } مُؤَقَّتًا.
own-stand-in =
    { $gender ->
        [feminine] رُوبُوت يَلْعَب عَنْكِ مُؤَقَّتًا. أَيّ مفتاح يُعِيد مَقْعَدَكِ.
       *[masculine] رُوبُوت يَلْعَب عَنْكَ مُؤَقَّتًا. أَيّ مفتاح يُعِيد مَقْعَدَكَ.
    }
notice-takes-back = عَادَ المَقْعَد من الرُوبُوت إلى { $name }.
own-takes-back =
    { $gender ->
        [feminine] عَادَ إِلَيْكِ مَقْعَدُكِ.
       *[masculine] عَادَ إِلَيْكَ مَقْعَدُكَ.
    }
notice-takes-over = { $name } الآن مَكَان الرُوبُوت { $bot }.
own-takes-over =
    { $gender ->
        [feminine] المَقْعَد لَكِ.
       *[masculine] المَقْعَد لَكَ.
    }
notice-removed = أَخْرَجَ المُضِيف { $name }.
notice-nudges = تَنْبِيه من { $name }: الطاولة تَنْتَظِر.
notice-nudged = تم تَنْبِيه { $name }.
notice-knocks = طَلَب دُخُول من { $name }. J لِلرَدّ.
notice-asks = طَلَب من { $name } لِأَخْذ مَقْعَد الرُوبُوت { $bot }. J لِلرَدّ.
notice-asked = في انتظار رَدّ المُضِيف.
notice-declined = هذا المَقْعَد غير مُتَاح الآن.
notice-goes-on = اِنْتَهَى التَوَقُّف.

command-say = كِتَابَة رسالة
chat-offer = إرسال هذا في الدَرْدَشَة؟
chat-offer-keys = إنتر لِلإِرْسَال، إِسْكِيب لِلإِلْغَاء.
chat-title = الدَرْدَشَة
chat-line = رسالة من { $name }: { $text }
chat-own =
    { $gender ->
        [feminine] رِسَالَتُكِ: { $text }
       *[masculine] رِسَالَتُكَ: { $text }
    }
chat-past = { $name }: { $text }
chat-more = بَقِيَّة رَسَائِل { $name } في سِجِلّ الدَرْدَشَة.
chat-too-long = الرسالة طَوِيلَة جِدًّا. الحَدّ الأَقْصَى { $most }.
chat-history = سِجِلّ الدَرْدَشَة
chat-phrases = عِبَارَات جَاهِزَة
chat-mute = كَتْم الرَسَائِل
chat-unmute = إِلْغَاء الكَتْم
chat-muted = تم الكَتْم.
chat-unmuted = تم إِلْغَاء الكَتْم.
phrase-hello = مَرْحَبًا!
phrase-well-played = لَعِب جَمِيل!
phrase-thanks = شُكْرًا.
phrase-sorry = عُذْرًا.
phrase-one-moment = لَحْظَة، رَجَاءً.
phrase-good-game = مُبَارَاة جَمِيلَة!
phrase-again = مُبَارَاة أخرى؟
phrase-must-go = عَلَيَّ الذَهَاب.

goodbye-table = مَعَ السَلَامَة. العودة إلى هذه الطاولة من قائمة اللَعِب مَعَ الأَصْدِقَاء.
bar-say = دَرْدَشَة
bar-friends = الطاولة

chat-with-end = { $line } (نِهَايَة الرسالة.)
