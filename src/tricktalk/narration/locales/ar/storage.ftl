### Arabic for en/storage.ftl, whose comments apply. Model-written.

save-failed =
    { $kind ->
        [full] تعذر الحفظ: القرص ممتلئ. يمكنك متابعة اللعب، ويعود الحفظ حين تتوفر مساحة. المجلد: { $path }
        [forbidden] تعذر الحفظ: الكتابة غير مسموحة. يمكنك متابعة اللعب، لكن المباراة تضيع عند الخروج. المجلد: { $path }
        [busy] تعذر الحفظ: برنامج آخر يستخدم الملف. يمكنك متابعة اللعب، ويعود الحفظ حين يتركه. المجلد: { $path }
       *[other] تعذر الحفظ: { $reason }. يمكنك متابعة اللعب، ويعود الحفظ متى أمكن. المجلد: { $path }
    }
save-unreadable = تعذرت قراءة المباريات المحفوظة: { $reason }. الملف: { $path }
save-later = المباريات المحفوظة كتبها إصدار أحدث من Tricktalk. ستبقى كما هي، ولن يتم حفظ شيء حتى تحديث Tricktalk. الملف: { $path }
save-set-aside =
    ملف المباريات المحفوظة تالف. { $count ->
        [zero] لم يمكن إنقاذ أي مباراة منه
        [one] تم إنقاذ مباراة واحدة
        [two] تم إنقاذ مباراتين
        [few] تم إنقاذ { $count } مباريات
        [many] تم إنقاذ { $count } مباراة
       *[other] تم إنقاذ { $count } مباراة
    }، وتم نقل الملف إلى { $path }
save-forked = استمر اللعب في هذه المباراة من نافذة أخرى، فتم حفظ مباراتك في نسخة مستقلة.
save-match-gone = هذه المباراة لم تعد محفوظة.
export-none =
    { $gender ->
        [feminine] لا مباراة للتصدير: العبي مباراة أولًا.
       *[masculine] لا مباراة للتصدير: العب مباراة أولًا.
    }

settings-cannot-save =
    { $kind ->
        [full] ستضيع خياراتك عند الخروج: القرص ممتلئ. الملف: { $path }
        [forbidden] ستضيع خياراتك عند الخروج: الكتابة غير مسموحة. الملف: { $path }
       *[other] ستضيع خياراتك عند الخروج: { $reason }. الملف: { $path }
    }
settings-unreadable = تعذرت قراءة الإعدادات، فتسري القيم الافتراضية: { $reason }. الملف: { $path }
settings-later = الإعدادات كتبها إصدار أحدث من Tricktalk. ستبقى كما هي، فتضيع تغييراتك عند الخروج. الملف: { $path }
settings-ignored = تم تجاهل الإعداد { $key }. { $cause } الملف: { $path }
settings-damaged = ملف الإعدادات تالف. { $cause } يسري ما أمكنت قراءته منه. الملف: { $path }
settings-set-aside = ملف الإعدادات تالف. { $cause } تم حفظ ما أمكنت قراءته منه، ونقله إلى { $path }
settings-unknown = لا يوجد خيار بهذا الاسم.
settings-twice = وهو مذكور مرتين بقيمتين مختلفتين.
settings-line-twice = السطر { $line } يكرر إعدادًا.
settings-not-toml = السطر { $line } ليس بالصيغة name = "value".
settings-not-unicode = السطر { $line } ليس نصًا بترميز UTF-8 أو UTF-16.
settings-too-large = حجمه أو تداخله أكبر من المسموح.
