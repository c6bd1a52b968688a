### Labels in the table view's corners, sheets and charts. They are only drawn, and room is short.

# In the corners of the jack, queen, king and ace: one letter each.
table-letters = J Q K A
# The same in the Swiss-German deck.
table-letters-swiss = U O K A

## Titles of the choices in the middle of the felt

table-choose-trump = Choose trump
table-choose-trade = Keep or trade?
# The choices in one word, for large print and small windows.
table-choice-pass = Pass
table-choice-keep = Keep
table-choice-trade = Trade

## Places where their names do not fit, 3 letters at most

table-initials-west = W
table-initials-northwest = NW
table-initials-north = N
table-initials-northeast = NE
table-initials-east = E

## Above the columns of a round's result, 8 letters at most

table-column-before = Before
table-column-points = Points
table-column-tricks = Tricks
table-column-weis = Weis
table-column-stoeck = Stöck
# For taking all nine tricks.
table-column-bonus = Bonus
table-column-sum = Sum
table-column-score = Score

table-putz = putz
table-apple = apple
# Beside a player who has announced a meld.
table-weis = Weis { $points }
table-unseen = Not yet seen
# Explains the marked ranks there, in at most 20 letters.
table-shown = shown, still to come

# Before the two moves of a finding in the review.
table-played = Played
table-better = Better
# They explain the marks on the first card of a trick, and on the one that won it.
table-led = led
table-took = took the trick

## Keys as they are printed on the keyboard

keycap-enter = Enter
keycap-escape = Esc
keycap-tab = Tab
keycap-space = Space
keycap-pageup = PgUp
keycap-pagedown = PgDn

## Beside the keys in the help

keys-along = Along your hand
keys-suits = From suit to suit, or along a list
keys-playable = Next playable card
keys-play = Play the card, or choose. So does a click
keys-back = Back
keys-digits = That card on the table, and who played it

## In the table of statistics. A row's label is what its sentence has before the colon.

table-stat-number = { $number }
table-stat-of = of { $total }
table-stat-range = { $fewest } to { $most }
# The mean of the points in those rounds.
table-stat-mean = avg. { $mean } pts
table-stat-recent = Latest matches won

## With friends. Beside a name, 10 letters at most.

table-mark-bot = bot
table-mark-away = away
# A bot plays for someone.
table-mark-stand-in = bot plays
# In the heading: how many are watching.
table-watchers = { $number } watching

# In the line of keys, after Left and Right.
bar-step = change
# After Space, when a text has more pages.
bar-more = more
