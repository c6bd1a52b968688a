### Saved matches and settings. The news comes first and $path, a file or a folder, last.
### $kind says what the trouble is; $reason is the system's own error text, in English.

save-failed =
    { $kind ->
        [full] Cannot save: the disk is full. You can play on, and saving goes on once there is room. Folder: { $path }
        [forbidden] Cannot save: writing is not allowed. You can play on, but the match lasts only until you quit. Folder: { $path }
        [busy] Cannot save: another program holds the file. You can play on, and saving goes on once it lets go. Folder: { $path }
       *[other] Cannot save: { $reason }. You can play on, and saving goes on as soon as it can. Folder: { $path }
    }
save-unreadable = The saved matches cannot be read: { $reason }. File: { $path }
save-later = A later version of Tricktalk wrote the saved matches. They are left untouched, and nothing is saved until you update Tricktalk. File: { $path }
# $count matches were copied from the damaged file into a new one.
save-set-aside =
    { $count ->
        [0] The file of saved matches is damaged, and no match could be read from it. It was set aside as { $path }
        [one] The file of saved matches is damaged. { $count } match was rescued, and the file was set aside as { $path }
       *[other] The file of saved matches is damaged. { $count } matches were rescued, and the file was set aside as { $path }
    }
save-forked = Another window has played on in this match, so yours is saved as a copy.
save-match-gone = That match is no longer saved.
export-none = There is no match to export: play one first.
export-challenge = A challenge's deal can be exported once it is over. Finish the first one.

settings-cannot-save =
    { $kind ->
        [full] Your options last only until you quit: the disk is full. File: { $path }
        [forbidden] Your options last only until you quit: writing is not allowed. File: { $path }
       *[other] Your options last only until you quit: { $reason }. File: { $path }
    }
settings-unreadable = The settings cannot be read, so the defaults apply: { $reason }. File: { $path }
settings-later = A later version of Tricktalk wrote the settings. They are left untouched, so your changes last only until you quit. File: { $path }
# $cause is a whole sentence, here and in the next.
settings-ignored = Line { $line }: the setting { $key } is ignored. { $cause } File: { $path }
settings-line-ignored = A line of the settings is ignored. { $cause } File: { $path }
settings-unknown = No option has that name.
settings-twice = It is given twice, with different values.
settings-not-toml = Line { $line } is not of the form name = "value".
settings-not-unicode = Line { $line } is not text in UTF-8 or UTF-16.
settings-too-large = The settings file is too large. Only its start applies, and your changes last only until you quit. File: { $path }
settings-stay-hidden = Until that is mended, you are hidden from your friends.
settings-stay-local = Until that is mended, play with friends keeps to the local network.
