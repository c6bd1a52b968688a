### Labels on the drawn table. Room is short: a label longer than its limit is cut.

table-cramped = The table needs { $columns } columns and { $rows } rows. Enlarge the window, or press Enter for the text view.

## The heading

table-round = Round { $number }
table-round-of = Round { $number } of { $rounds }
# With each team's points in it.
table-round-so-far = { $round }, so far { $us }–{ $them }
# What ends the match. In Nines everyone counts down from $limit.
table-goal-jass = to { $limit }
table-goal-apple = to { $limit }
table-goal-nines = from { $limit } to 0
table-par = { $count } tricks break even
# The two teams, 6 letters at most.
table-us = Us
table-them = Them

## Above cards on the felt, 9 letters at most

table-trump = Trump
# The card that was turned up to make trump.
table-turned = Turned
table-kitty = Kitty
# The spare hand of Nines. 8 letters at most.
table-spare = Spare
# 14 letters at most.
table-last-trick = Last trick

## Beside a player's name, 14 letters at most. They stand beside "You" too, so nouns may serve better than verbs.

table-dealer = dealer
# The suit's symbol follows.
table-did-trump = chose
table-did-pass = passed
table-did-six = swapped 6
table-did-kitty = took kitty
table-did-keep = kept
table-did-trade = traded
table-tricks =
    { $count ->
        [one] { $count } trick
       *[other] { $count } tricks
    }
# In Nines: the tricks taken, against those that break even.
table-tricks-of = { $count } of { $par } tricks
# And with more than those: what they take off the score.
table-tricks-over = { $count } tricks ({ $change })
# Abbreviated, if the language can.
table-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }

## Score sheets and charts

table-scores = Scores
# Above the rounds' numbers, 6 letters at most.
table-round-column = Round
table-trick-number = Trick { $number }
# Beside the bars for matches won and lost.
table-form-won = Won
table-form-lost = Lost
