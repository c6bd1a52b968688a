### Arabic for en/doctor.ftl, whose comments apply. Model-written.

doctor-version = Tricktalk { $version }، Python { $python }، { $system }.
doctor-reader = قارئ الشاشة: { $name }.
doctor-console-reader = قارئ الشاشة: { $name }. وهو يقرأ الطرفية، فالمناسب له العرض النصي.
doctor-no-reader = قارئ الشاشة: لا يوجد قارئ يعمل.
doctor-test-sentence = هنا Tricktalk. آس الكوبة.
doctor-speech =
    { $gender ->
        [feminine] النطق: تم إرسال جملة تجريبية إلى { $name }. إن لم تسمعيها فتحققي من مستوى الصوت ومن تشغيل النطق.
       *[masculine] النطق: تم إرسال جملة تجريبية إلى { $name }. إن لم تسمعها فتحقق من مستوى الصوت ومن تشغيل النطق.
    }
doctor-no-speech = النطق: لا يعمل. { $problem }
doctor-wrong-python = لا تقبل قارئات الشاشة النطق إلا من إصدار x64 من Python. يلزم تثبيته، حتى على حاسوب Arm، ثم تثبيت Tricktalk من جديد.
doctor-braille = برايل: تم إرسال الجملة التجريبية إلى { $name }.
doctor-braille-nvda =
    { $gender ->
        [feminine] لتبقى كل رسالة على السطر الإلكتروني، اجعلي إظهار الرسائل بلا مهلة في إعدادات برايل في NVDA.
       *[masculine] لتبقى كل رسالة على السطر الإلكتروني، اجعل إظهار الرسائل بلا مهلة في إعدادات برايل في NVDA.
    }
doctor-no-braille = برايل: المناسب للسطر الإلكتروني هو العرض النصي.
doctor-sound = الصوت: تم إرسال نغمة تجريبية إلى { $name }.
doctor-sound-off = الصوت: { $name } جاهز، لكن المؤثرات الصوتية متوقفة في الخيارات.
doctor-no-sound = الصوت: لا يوجد جهاز صوت، فاللعبة بلا مؤثرات. يلزم توصيل مكبرات صوت أو سماعات.
doctor-terminal = الطرفية: العرض { $columns }، والارتفاع { $rows }. المفاتيح المفردة تعمل.
doctor-small-terminal = الطاولة مختصرة في نافذة بهذا الصغر. الطاولة الكاملة تحتاج إلى عرض 80 وارتفاع 24 على الأقل.
doctor-narrow-encoding = الترميز { $encoding } تنقصه الحروف العربية ورموز الأنواع. يلزم ضبط LANG على لغة بترميز UTF-8، مثل C.UTF-8.
doctor-no-terminal = الطرفية: لا يمكن قراءة المفاتيح المفردة هنا، فتقرأ اللعبة أسطرًا مكتوبة. المفاتيح تحتاج إلى طرفية بلا أنبوب، لا تكون فيها قيمة TERM هي dumb.
doctor-search = الروبوتات: مكتبة numba { $version } مثبتة، فيمكنها البحث في الحركات القادمة.
doctor-no-search = الروبوتات: مكتبة numba غير مثبتة، فيلعب أقواها دون بحث. للحصول عليها يلزم تثبيت Tricktalk مع Python بإصدار 64 بت.
doctor-settings = ملف الإعدادات: { $path }
doctor-matches = مجلد المباريات: { $path }
