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

## A hint. $move is a card without its article, or a move such as "hearts as trump", "pass" or "take the kitty".
## Each reason is checked against the position, so say no more and no less than the English does.

hint-out-of-turn = A hint comes on your turn.
hint-equal = About as good: { $moves }.
hint-all-equal = Any other move is about as good.

reason-only = { $move }: you have no other move.
reason-none = { $move }.
reason-gain = { $move }: on average { $amount } better than { $other }.
reason-scores = { $move }: the expert's choice, given the scores.
reason-thumb = { $move }, by rule of thumb.

reason-wins-match = { $move }: it takes the trick and wins the match.
reason-makes-safe = { $move }: it takes the trick, and brings you to 21 points or more.
reason-takes = { $move }: it is sure to take the trick.
reason-takes-cheaply = { $move }: your lowest card that is sure to take the trick.
reason-draws-trumps = { $move }: nobody else has a higher trump, so draw theirs out.
reason-highest = { $move }: nobody else has a higher one, so only a trump can beat it.
reason-cuts =
    { $move }: it cuts a trick with { $count ->
        [one] 1 point
       *[other] { $count } points
    } in it.
reason-beats = { $move }: your lowest card that beats the { $card }.
reason-gives = { $move }: your partner has the trick, so give it points.
reason-gives-hoping = { $move }: your partner is winning so far, and it adds points.
reason-leaves = { $move }: your partner is winning, so keep your better cards.
reason-gives-least = { $move }: you cannot beat the { $card }, so give as few points as you can.
reason-goes-low = { $move }: you cannot beat the { $card }, so play low.
reason-saves-trumps = { $move }: there is little in this trick, so save your trumps.
reason-empties-suit = { $move }: your last of that suit, so you can trump it later.
reason-partners-trump = { $move }: your partner chose trump, so lead one.
reason-most-trumps = { $move }: you hold more trumps than all the others together, so draw theirs out.
reason-risks-nothing = { $move }: a low lead that risks none of your points.
reason-long-suit = { $move }: lead your longest suit, and its small cards may win later.

# $count is how many cards of that suit the player holds: 3 or more.
reason-jack-and-nine = { $move }: you hold { $count }, with the jack and the 9.
reason-jack = { $move }: you hold { $count }, with the jack.
reason-nine = { $move }: you hold { $count }, with the 9.
reason-longest = { $move }: your longest suit, with { $count } cards.
reason-no-suit = { $move }: you have no long suit with its jack or 9.
reason-six = { $move }: the { $card } is a higher trump.
reason-few-trumps = { $move }: you hold few trumps and aces.
reason-weak = { $move }: you hold fewer aces, kings and trumps than an average hand.
reason-strong = { $move }: you hold more aces, kings and trumps than an average hand.
reason-weak-plain = { $move }: you hold fewer aces and kings than an average hand.
reason-strong-plain = { $move }: you hold more aces and kings than an average hand.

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
# $played and $better are like $move above. The loss is an average over the ways the unseen cards could lie.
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
