### Arabic for en/calls.ftl, whose comments apply. Model-written.

call-about = الجاس والتفاحة والتسعات في الطرفية، بالسمع وبالبصر.
call-more =
    { $gender ->
        [feminine] لعرض خيارات أي أمر أضيفي إليه --help.
       *[masculine] لعرض خيارات أي أمر أضف إليه --help.
    }
call-about-menu = يفتح القائمة الرئيسية.
call-about-play = يبدأ مباراة فورًا.
call-about-resume = يتابع آخر مباراة غير مكتملة.
call-about-export = يطبع سجل آخر مباراة.
call-about-replay = يتحقق من موافقة السجلات للقواعد ويسردها. علامة - مكان FILE تعني الدخل القياسي.
call-about-review = يذكر أكثر اختياراتك كلفة في سجل، أو في آخر مباراة.
call-about-stats = يطبع الإحصاءات.
call-about-bot = يعمل روبوتًا: يقرأ منظورًا في كل سطر، ويكتب حركة في كل سطر.
call-about-arena = يجعل A يلعب ضد B بتوزيعات مكررة. كل منهما مستوى، أو أمر تشغيل روبوت بين علامتي اقتباس.
call-about-doctor = يفحص النطق وبرايل والصوت والطرفية، ويشرح إصلاح ما ينقص.

flag-view = طريقة العرض، لهذه المرة.
flag-speed = السرعة، لهذه المرة.
flag-language = اللغة، لهذه المرة.
flag-version = يطبع رقم الإصدار.
flag-players = عدد اللاعبين في التفاحة.
flag-level = مستوى الروبوتات.
flag-score-limit = النقاط في الجاس، والانتصارات في التفاحة، ورصيد البداية في التسعات.
flag-rounds = ينهي المباراة بعد هذا العدد من الجولات. الصفر يعني بلا حد.
flag-seed = البذرة نفسها تعطي التوزيعات نفسها واختيارات الروبوتات نفسها.
flag-from = يتابع من نهاية سجل، خارج الإحصاءات.
flag-json = يطبع بصيغة JSON، للبرامج.
flag-seat = المقعد المراد مراجعة اختياراته، والعد من 0.
flag-deals = عدد التوزيعات.

call-no-command = "{ $value }" ليس أمرًا. الأوامر هي: { $commands }.
call-extra =
    { $gender ->
        [feminine] الأمر { $command } لا يقبل "{ $value }". لمعرفة ما يقبله أضيفي --help.
       *[masculine] الأمر { $command } لا يقبل "{ $value }". لمعرفة ما يقبله أضف --help.
    }
call-missing = ينقص { $name }. صيغة الأمر: { $usage }
call-no-value = الخيار { $name } يحتاج إلى قيمة.
call-bad-value = { $name }: { $cause }
call-unreadable = تعذرت قراءة هذا الأمر: { $reason }
interrupted = توقف التنفيذ قبل النهاية.
output-failed = تعذرت كتابة المخرجات: { $reason }.

resume-none = لا توجد مباراة غير مكتملة. تبدأ مباراة جديدة بالأمر tricktalk play.
from-with-rule = لا يجتمع { $name } مع --from: السجل هو الذي يحدد اللاعبين والقواعد.
from-other-game = هذا سجل للعبة { $game }، لا { $value }.
from-several = في الملف أكثر من سجل، والخيار --from يقبل سجلًا واحدًا.
from-finished = المباراة في هذا السجل منتهية، فلا شيء للمتابعة.
typed-endless = في المدخلات سطر لا ينتهي.
