### The reasons of hints and of the review. Each is checked against the position, so say no more and no less than the
### English does. The first letter is capitalised for you.
### $move and $other are a card without its article, or a move such as "hearts as trump", "pass" or "take the kitty".
### $other is the move that is not advised. $card is a third card. $count is a number of points, cards or tricks.

# In place of $move, where a lesson says otherwise.
hint-exception = { $move }, as an exception

reason-twins = { $move }: the { $other } would do just the same.
reason-close = { $move }: a close call. In the deals tried, { $other } ends about the same.
reason-close-weaker = { $move }: a close call, so keep your stronger card, the { $other }.
reason-more-points = { $move }: as strong as the { $other }, with more points if it wins.
reason-fewer-points = { $move }: as strong as the { $other }, with fewer points at stake.
reason-only = { $move }: you have no other move.
reason-thumb = { $move }, by rule of thumb.

## A card that is sure to win

reason-takes = { $move }: it makes sure of the trick.
reason-takes-cheaply = { $move }: your weakest card that makes sure of the trick.
reason-banks =
    { $move }: it makes sure of the trick, and brings home its { $count ->
        [one] 1 point
       *[other] { $count } points
    }.
reason-stops-bonus = { $move }: a sure trick, so they cannot take all nine.
reason-wins-match = { $move }: it takes the trick and wins the match.
reason-makes-safe = { $move }: it takes the trick, and brings you to 21 points or more.
reason-draws-trumps = { $move }: nobody else has a higher trump, so draw theirs out.

## Leading

reason-to-partner = { $move }: lead to the { $card }, which your partner has shown.
reason-partner-cuts = { $move }: your partner has none of that suit, and may cut it.
reason-returns = { $move }: your partner has asked for that suit.
reason-not-wanted = { $move }: your partner has signalled against the suit of the { $other }.
reason-misleads = { $move }: discarding the { $other } would signal against the suit of your { $card }.
reason-no-trumps-left = { $move }: the opponents have no trumps left, so keep yours.
reason-would-be-cut = { $move }: an opponent is out of the suit of the { $other }, and may cut it.
reason-risks-nothing = { $move }: a lead that risks no points, unlike the { $other }.
reason-highest = { $move }: nobody else has a higher one, so only a trump can beat it.
reason-partners-trump = { $move }: your partner chose trump, so lead one.
reason-most-trumps = { $move }: you hold more trumps than all the others together, so draw theirs out.
reason-long-suit = { $move }: lead your longest suit, and its small cards may win later.
reason-empties-suit = { $move }: your last of that suit, so you can trump it later.

## Following

reason-leaves = { $move }: your partner has the trick, so do not overtake.
reason-leaves-hoping = { $move }: your partner is winning so far, so do not overtake.
reason-waits = { $move }: your partner can still be beaten, so add no points.
reason-goes-low = { $move }: you cannot beat the { $card }, so play your lowest.
reason-exposed =
    { $move }: the { $other } could be beaten, with its { $count ->
        [one] 1 point
       *[other] { $count } points
    }.
reason-keeps-trump = { $move }: a trump gains nothing here, so keep the { $other }.
reason-keeps-master = { $move }: keep the { $other }, the best left in its suit.
reason-keeps-guard = { $move }: keep the { $other }, to guard your { $card }.
reason-keeps-stronger = { $move }: keep the { $other }, which is stronger and not needed here.
reason-cuts =
    { $move }: it cuts a trick with { $count ->
        [one] 1 point
       *[other] { $count } points
    } in it.
reason-beats = { $move }: your weakest card that beats the { $card }.
reason-gives = { $move }: your partner has the trick, so give it points.
reason-gives-hoping = { $move }: your partner is winning so far, and it adds points.
reason-gives-least = { $move }: you cannot beat the { $card }, so give as few points as you can.
reason-saves-trumps = { $move }: there is little in this trick, so save your trumps.

## Choosing trump. $jack and $nine are those two ranks of the suit, and $count is how many of it the player holds.

reason-jack-and-nine = { $move }: you hold { $count }, with the { $jack } and the { $nine }.
reason-jack = { $move }: you hold { $count }, with the { $jack }.
reason-nine = { $move }: you hold { $count }, with the { $nine }.
reason-longest = { $move }: your longest suit, with { $count } cards.
reason-no-suit =
    { $deck ->
        [swiss] { $move }: you have no long suit with its Under or 9.
       *[french] { $move }: you have no long suit with its jack or 9.
    }
reason-no-contract =
    { $deck ->
        [swiss] { $move }: you have no long suit with its Under or 9, and no five sure tricks.
       *[french] { $move }: you have no long suit with its jack or 9, and no five sure tricks.
    }
reason-sure-tricks =
    { $move }: you hold { $count ->
        [one] 1 sure trick
       *[other] { $count } sure tricks
    }.
reason-aces = { $move }: you hold { $count } aces beside it.
reason-high-cards = { $move }: { $count } of your cards are among the three best of their suits.
reason-stoeck = { $move }: it gives you Stöck.
reason-counts-more = { $move }: you are strong in it, and it counts more than { $other }.
reason-counts-less = { $move }: your hand is weak, and it counts less than { $other }.
reason-lacks-jack = { $move }: for { $other } you lack the { $jack }.
reason-counts-once = { $move }: { $other } counts only once, and your partner may choose higher.

## The kitty and the trade

reason-enough-trumps = { $move }: keep your hand, which has more trumps and aces than an average one.
reason-unwanted = { $move }: the spare hand is one that somebody gave up.
reason-six = { $move }: the { $card } is a higher trump.
reason-few-trumps = { $move }: you hold few trumps and aces.
reason-weak = { $move }: you hold fewer aces, kings and trumps than an average hand.
reason-strong = { $move }: you hold more aces, kings and trumps than an average hand.
reason-weak-plain = { $move }: you hold fewer aces and kings than an average hand.
reason-strong-plain = { $move }: you hold more aces and kings than an average hand.

## What the search saw:
## "6 of clubs: your 10 of hearts comes home in 7 of 10 deals. 7 of hearts instead: in 3 of 10."
## $event is one of the "seen-" messages. $deals is 10 or 100. $team says whether the player has a partner.

reason-seen = { $move }: { $event } in { $count } of { $deals } deals.
seen-instead =
    { $count ->
        [0] { $other } instead: hardly ever.
       *[other] { $other } instead: in { $count } of { $deals }.
    }
seen-match-won = you win the match this round
seen-match-saved = you do not lose the match this round
seen-all-tricks = your team takes all nine tricks
seen-any-trick = you stop their match bonus
seen-trick =
    { $team ->
        [yes] your team takes this trick
       *[no] you take this trick
    }
seen-home-now = played now, its points come home
seen-own-home = your { $card } comes home
seen-wins-now = played now, it takes the trick
seen-own-wins = your { $card } takes a trick later
seen-caught =
    { $team ->
        [yes] your team wins the { $card }
       *[no] you win the { $card }
    }
seen-safe = you reach 21 points
seen-mark = you win a putz
seen-marks = you win more than one putz
seen-ahead = your team scores more than theirs
seen-ahead-by = your team is ahead by { $amount } or more
seen-at-least =
    { $team ->
        [yes] the round brings your team { $amount } or more
       *[no] the round brings you { $amount } or more
    }
seen-better = it turns out the better move
