### A partner's signals, Y, and the lesson on signals. The comments of lessons.ftl apply to the lesson.

## V. $wishes is a list of the two messages below.

known-signals = { $name } signals: { $wishes }.
known-wanted = lead { $suit }
known-unwanted = do not lead { $suit }

## Y. A reason says only what everyone could see. $best is the card that had the trick until then.

command-why = Why a bot played its card
why-none = No bot has played a card in this round.
why-first = Nothing earlier.
why-card = { $name }, { $card }: { $reason }.
why-calls = It also signals: return this suit.
why-warns = It also signals: do not lead this suit.

because-last = its last card
because-sure = no opponent has a trump left to beat it
because-draws-from-top = the highest trump left, to draw the opponents' trumps
because-draws = to draw the opponents' trumps
because-for-partner = a trump for its partner, who chose the suit
because-returns = it returns the suit that its partner asked for
because-best = the best card left in that suit
because-partner-cuts = its partner is out of that suit, and may cut
because-avoids = it keeps off { $unwanted }, which its partner discarded
because-forces = an opponent is out of that suit, and would have to spend a trump on it
because-risks-nothing = a lead that risks no points
because-draws-better = to draw out the better cards of that suit
because-overtakes = it takes the trick over from its partner, for want of another card or to have the lead
because-guards = its partner's { $best } could still have been beaten
because-cuts = it cuts, to take the trick from the { $best }
because-takes = it beats the { $best }, and so takes the trick
because-beats = it beats the { $best }, so the trick will cost a better card
because-gives = its partner was winning the trick, so it adds points
because-leaves = it leaves the trick to its partner
because-stays-under = it leaves the trick to the { $best }
because-cannot-follow = it cannot follow suit, and lets this card go
because-spares = an opponent was winning the trick, so it gives no points
because-costs = it does not beat the { $best }. Only its hand could tell whether it had a cheaper card

## The lesson

tip-known =
    { $input ->
        [typed] Type v for your partner's signals.
       *[other] V tells your partner's signals.
    }
tip-why =
    { $input ->
        [typed] Type why to learn why your partner played its card, and again for the other cards.
       *[other] Y tells why your partner played its card. Press it again for the other cards.
    }

learn-further = One more lesson: { $title }
lesson-signals = Signals to your partner
lesson-signals-intro = Partners may not talk, but their cards can. To discard is to play a card that neither follows suit nor cuts. Your first discard says: do not lead this suit. And if the first suit that you lead, apart from trumps, is led low, that says: lead it back to me.
lesson-signals-outro = Discard from your weak suit, and lead low from your strong one. From the intermediate level up, your partner gives these signals and heeds yours.
task-watch = Lead your highest trump, and note what your partner plays on it.
task-watch-wrong = Your highest trump is the { $move }. Lead that one.
task-call = Your partner has no trumps, and discarded: do not lead that suit. Ask for the suit in which you hold the king, by leading a low card of it.
task-call-wrong = That would not ask for your king's suit. Lead the { $move }.
task-warn = You cannot follow, and your partner's ace is winning. Make your first discard from the suit that you do not want led.
task-warn-wrong = Keep your trumps and your king's suit. Discard the { $move }.
task-returned = Your partner has returned your suit. The ace has gone, so take the trick with the best card left in it.
task-returned-wrong = Save your trumps: the { $move } is enough.
