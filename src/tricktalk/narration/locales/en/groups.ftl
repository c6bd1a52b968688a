### The groups of the options, New match, and what is said around them.

group-rules = Bots and house rules
group-multipliers = Each multiplier
group-speech = Speech and sound
group-language = Language, keyboard and names
group-table = The table
option-large_print = Large print
about-large_print = Cards and menus in block letters that grow with the window, without the felt. For larger sentences, enlarge the font of the terminal.
group-hand = The hand and play
group-friends = Playing with friends
group-connection = Network and relay

options-keys = Left and Right change a value, and Enter opens it.
options-typed = Type a number, or the name of an option from any group.
# Said in the language that was just left.
step-back-left = Left arrow goes back to English.
step-back-right = Right arrow goes back to English.

view-speaking-table = Table with speech
table-speech-is-off = Enter brings speech back.
ask-voice-off = Turn the system voice off?
ask-voice-off-silence = Only a screen reader will speak then.

new-start = Start
about-start = Enter starts this match. Left and Right choose another game.

# In place of item-numbered, where two numbers would meet.
item-numbered-worded = { $number } for { $item }
