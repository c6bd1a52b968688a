### The keyboard and the mouse.

option-keyboard = Keyboard
about-keyboard = Keys work where they sit. If a key does another key's job, choose your layout here.
value-keyboard-auto = As the system
value-keyboard-arabic = Arabic, PC
value-keyboard-arabic_mac = Arabic or older Persian, Mac
value-keyboard-persian = Persian, standard
value-keyboard-persian_windows = Persian, Windows
value-keyboard-urdu = Urdu, Windows
value-keyboard-urdu_phonetic = Urdu, phonetic
value-keyboard-hebrew = Hebrew
value-keyboard-greek = Greek
value-keyboard-ukrainian_mac = Older Ukrainian, Mac

option-mouse = Mouse
about-mouse = A click plays a card or takes an item. Turned off, the mouse selects text as usual.
# After letters in quick succession, where there is no field.
typing-ignored = That looked like typing, so nothing happened.
# $action is a command's name.
ask-in-doubt = { $action }?
ask-in-doubt-layout = To skip this question, set Keyboard in the options.

# Signs, as they are read out in a field. The half space and the joiner have no width.
sign-space = space
sign-half-space = half space
sign-joiner = joiner
sign-full-stop = full stop
sign-comma = comma
sign-question = question mark
sign-exclamation = exclamation mark
sign-colon = colon
sign-semicolon = semicolon
sign-hyphen = hyphen
sign-underscore = underscore
sign-apostrophe = apostrophe
sign-quote = quote
sign-slash = slash
sign-opening-bracket = left bracket
sign-closing-bracket = right bracket
