save-works-again = عاد الحفظ إلى العمل، وَلَم يَضِعْ شيء.
settings-saved-again = عاد حفظ الخيارات إلى العمل.
save-copied = تعذر حفظ آخِرِ الحَرَكَات، فَكُتِبَت المُبَارَاة في ملف مستقل. أمر المتابعة مِنْهُ: { $command }
save-copied-finished = تعذر حفظ المُبَارَاة، فَكُتِب سِجِلُّهَا في ملف مستقل: { $path }
save-nowhere = تعذر حفظ آخِرِ الحَرَكَات في أي مجلد.

level-friends = مَعَ الأَصْدِقَاء
stats-heading-friends = { $game }، مَعَ الأَصْدِقَاء:
stored-won-friends = فوز في { $game }: { $scores }؛ { $company }، { $date }
stored-lost-friends = خسارة في { $game }: { $scores }؛ { $company }، { $date }
company-with = مَعَ { $names }
company-against = ضِدّ { $names }
company-unknown = مَعَ الأَصْدِقَاء
