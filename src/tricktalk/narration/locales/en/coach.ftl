### Hints, the review, stepping through a round and playing it again.
### The first letter of a sentence is capitalised for you.

## Commands and menu items. The first three may also be typed, so they must be unlike any other command.

command-hint = Hint
command-review = Review your choices
# It leaves a round that is being played again.
command-return = Back to where you were
# One short word, in the bar of keys under the drawn table.
bar-hint = hint
review-round-item = Review this round
review-match-item = Review the match
step-item = Step through the round, all hands open
step-rounds-item = Step through a round

## An expected gain or loss, which is $amount below. In Apple and Nines it has one decimal, such as 0.4.

amount-jass =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
amount-apple =
    { $count ->
        [one] 1 putz
       *[other] { $count } putzes
    }
amount-nines =
    { $count ->
        [one] 1 trick
       *[other] { $count } tricks
    }

## A hint. Its reasons are in reasons.ftl.

hint-out-of-turn = Ask for a hint on your turn.
hint-equal = About as good: { $moves }.
hint-all-equal = Any other move is about as good.

## The review

review-round-title = Review of round { $number }
review-match-title = Review of the match
review-working =
    Weighing { $count ->
        [one] 1 choice.
       *[other] { $count } choices.
    }
review-progress = { $percent } percent.
review-cancel = Cancel
review-too-early = A review comes after the first round.
review-no-match = There is no match to review. Play one, or name a file with a record.
review-no-seat = This match has seats 0 to { $most }, so there is no seat { $seat }.
review-no-search = A review needs the bots' search, which is not available. Run tricktalk doctor to learn more.
review-no-choices = You had no choice to make.
review-clean =
    { $count ->
        [one] Your 1 choice was not clearly worse than the expert's.
       *[other] None of your { $count } choices was clearly worse than the expert's.
    }
# $found of the $count choices were clearly worse than the expert's.
review-found = Choices weighed: { $count }. Clearly costly: { $found }. The costliest comes first.
# $played and $better are like $move in reasons.ftl. The loss is an average over the ways the unseen cards could lie.
review-at-trick = Round { $round }, trick { $trick }: about { $amount } lost. You chose: { $played }. Better: { $better }.
review-at-start = Round { $round }, before play: about { $amount } lost. You chose: { $played }. Better: { $better }.
review-choice-title = Your choice in round { $number }

## Stepping through a finished round

step-round-title = Round { $number }
step-title = Round { $number }, all hands open
step-deal-title = The deal
step-trick-title = Trick { $number }
# Said once, on opening. Enter on a trick lists every hand as it was before that trick.
step-how = Choose a trick for the hands at that point.
# $cards is whole sentences, such as "Clubs: 6, king. Hearts: ace."
step-hand =
    { $you ->
        [yes] Your hand. { $cards }
       *[no] { $name }. { $cards }
    }
step-spare = Not dealt to anyone. { $cards }

## Playing a deal again

again-item = Play again from here
# $move is what the player chose the first time.
again-instead = Play again from your choice: { $move }
again-begins = Round { $number } again, outside the statistics.
# $points is a list such as "your team 90 points, opponents 67 points".
again-now = This time: { $points }.
again-before = The first time: { $points }.
again-once-more = Try once more
again-none = No round is being played again.

## The end of a review. $habit is one of the "habit-" messages, and $lesson a lesson's title.

review-habit =
    Costliest habit: { $habit }. About { $amount }, in { $count ->
        [one] 1 choice
       *[other] { $count } choices
    }. Lesson: { $lesson }.
# $advice is a reason, which begins with the better move.
review-instead = You chose: { $played }. Better: { $advice }
habit-not-passing = choosing when you should pass
habit-passing = passing with a good hand
habit-wrong-trump = choosing the weaker suit as trump
habit-obenabe = misjudging a hand for Obenabe
habit-undenufe = misjudging a hand for Undenufe
habit-low-multiplier = playing a strong hand for a low multiplier
habit-high-multiplier = playing a weak hand for a high multiplier
habit-six = not swapping the 6
habit-kitty = misjudging when to take the kitty
habit-trade = misjudging when to trade
habit-not-drawing = not leading trumps
habit-not-cutting = not trumping when it pays
habit-spending-trumps = spending trumps too soon
habit-not-giving = keeping points from your partner's tricks
habit-risking-points = putting points in tricks that you may lose
habit-leaving-tricks = passing up tricks that you could take
habit-not-cashing = not taking your sure tricks first
habit-spending-high = spending strong cards too soon
habit-signals = not heeding your partner's signals
habit-by-the-book = keeping to a rule of thumb where it did not fit
habit-wrong-lead = leading the wrong card
habit-wrong-card = giving up the wrong card
