### Menus, questions and the names of commands.

## Keys by name, as they are called on keyboards in this language

key-enter = Enter
key-escape = Esc
key-comma = comma
key-full-stop = full stop
key-question = question mark
key-unused = That key does nothing. M lists the actions.

## Reading a list

item-value = { $label }: { $value }
item-key = { $label }, { $key }
item-place = { $item }, { $number } of { $count }
item-numbered = { $number }. { $item }
back-at-table = Back at the table.

## Questions and fields

answer-yes = Yes
answer-no = No
question-keys = Enter confirms, any other key cancels.
question-typed = Type yes or no.
cancelled = Cancelled.
ask-quit = Quit?
ask-kitty = Give up your hand for the kitty?
ask-kitty-loses = You would lose the { $card } that you just swapped for.
ask-trade = Trade your hand for the spare hand?
ask-new-match = Start a new match with these options now?
ask-new-match-kept = The present one is kept.
ask-delete = Delete this match for good?
ask-reset-options = Reset the options to their defaults?
ask-reset-statistics = Reset all statistics for good?
field-number = Now: { $now }. Type a number from { $least } to { $most }, then Enter.
field-name = Now: { $now }. Type a name, or nothing for the usual one, then Enter.
field-full = That is far too long, and was left out. The limit is { $most }.
field-too-long = That is too long, by { $count }. The limit is { $most }.
field-empty = Empty.
field-start = Start of line.
field-end = End of line.
field-erased = { $text } erased

## The main menu

main-continue = Continue
main-new = New match
main-statistics = Statistics
main-past = Past matches
main-unfinished = Unfinished matches

## Commands, as the actions menu and the help list them. Each may also be typed, so no two may be alike.

actions-title = Actions
actions-questions = Questions
actions-more = More
command-play = Play the { $card }
command-choose = Open the list of choices
command-six = Swap the six of trumps
command-kitty = Take the kitty
command-rematch = Rematch
command-trump = Trump suit
command-table = Cards on the table
command-card1 = First card on the table
command-card2 = Second card on the table
command-card3 = Third card on the table
command-card4 = Fourth card on the table
command-card5 = Fifth card on the table
command-led = Suit led
command-hand = Whole hand
command-playable = Playable cards
command-last = Last trick
command-unseen = Unseen cards
command-score = Score
command-teams = Teams, dealer and round
command-turn = Whose turn
command-sheet = Score sheet
command-repeat = Repeat the last message
command-earlier = Earlier message
command-later = Later message
command-actions = Menu of actions
command-options = Options
command-help = Help
command-menu = Main menu
command-quit = Quit

## The bar of keys under the drawn table: one short word each

bar-play = play
bar-choose = choose
bar-collect = collect
bar-confirm = confirm
bar-cancel = cancel
bar-back = back
bar-next = next
bar-actions = actions
bar-help = help
bar-last = last trick
bar-options = options
bar-quit = quit
bar-rematch = rematch
bar-earlier = earlier
bar-later = later

## Choices at the table

choose-trump = Choose trump
choose-trade = Keep or trade
choice-pass = Let my teammate choose the trump suit
choice-keep = Keep
choice-trade = Trade for the spare hand
choice-six = Swap the six
choice-kitty = Take the kitty

## Keys that do not apply

no-match = No match is being played.
close-menu-first = Close the menu first, with Escape.
only-apple-swaps = The six is swapped only in Apple.
no-kitty-in-jass = Jass has no kitty and no trade.
rematch-practice = This is practice, so it has no rematch.
rematch-too-early = A rematch comes after the match. Finish this one, or press M for the main menu.
table-is-silent = The table does not speak. To have speech back, press Enter, Down and Enter.
no-table-here = This terminal cannot draw the table, so text goes on.

## The history of messages

history-empty = No messages yet.
history-first = Oldest: { $text }
history-last = Newest: { $text }

## Summaries and stored matches. $scores is a list such as "your team 300, opponents 250".

round-over = End of round { $number }.
summary-next = Next round
sheet-round = Round { $number }: { $points }. Score: { $scores }.
sheet-round-unfinished = Round { $number } so far: { $points }.
stored-unfinished = { $game }, round { $round }: { $scores }; { $level } bots, { $date }
stored-won = { $game } won: { $scores }; { $level } bots, { $date }
stored-lost = { $game } lost: { $scores }; { $level } bots, { $date }
# With a partner whose level, $partner, differs from the opponents'.
stored-unfinished-partner = { $game }, round { $round }: { $scores }; { $level } opponents, { $partner } partner, { $date }
stored-won-partner = { $game } won: { $scores }; { $level } opponents, { $partner } partner, { $date }
stored-lost-partner = { $game } lost: { $scores }; { $level } opponents, { $partner } partner, { $date }
stored-older = Older matches
stored-none = No matches.
stored-delete = Delete
stored-deleted = Match deleted.
statistics-page-title = { $game }, { $level }
statistics-won-of = { $won } won of { $count }
statistics-none-yet = No statistics yet: finish a match first.
statistics-reset-item = Reset the statistics
statistics-were-reset = Statistics reset.
options-were-reset = Options reset.

## The program's own news

notice-title = Please note
notice-keys = Enter goes on.
search-compiling = The bots are getting ready. This takes up to a minute, the first time only.
search-lost = The bots' search is not available. They play on by their learned policy alone.
speech-gone = { $reason } Going on in text.
speech-gone-table = { $reason } Going on without speech.
speech-back = Speech is back.
speech-heading = Tricktalk is speaking. Question mark is help, Q quits.
goodbye = Goodbye.
goodbye-kept = Goodbye. Continue brings this match back.
crashed = Tricktalk met an unexpected error and must close. Your match is kept.
crashed-log = A log for a bug report is in { $path }.

## The first launch, in plain printed text. Until it has asked for the form of address, it uses none.

welcome = Welcome to Tricktalk.
welcome-language = Which language?
welcome-gender = How shall the game address you?
welcome-card_words = What do you call the cards?
welcome-view = How would you like to play?
welcome-table = Table: drawn cards on the screen
welcome-speech = Speech: through your screen reader, with braille
welcome-text = Text: plain lines, for console screen readers and Narrator
welcome-prompt = Type a number and Enter, or only Enter for { $default }.
welcome-voice = No screen reader is running. Should a system voice speak?
# Also drawn in block letters, so it is short.
welcome-large = Large print?
welcome-done = You can change this later in the options, with Alt+O.

## Typed lines

typed-unknown = "{ $text }" is not a move or a command. Type help for the list.
typed-no-item = Type a number from 1 to { $count }, or back.
typed-too-long = That line is longer than { $most } characters, and was skipped.

## Other spellings that may be typed for a move, with commas between them (always the Latin comma).
## Case, accents and spaces are ignored, and the names in cards.ftl work anyway.
## A rank and a suit go together in either order, such as "ah" for the ace of hearts.

typed-suit-C = c, club
typed-suit-D = d, diamond
typed-suit-H = h, heart
typed-suit-S = s, spade
typed-rank-2 = two
typed-rank-3 = three
typed-rank-4 = four
typed-rank-5 = five
typed-rank-6 = six
typed-rank-7 = seven
typed-rank-8 = eight
typed-rank-9 = nine
typed-rank-10 = ten, t
typed-rank-J = j
typed-rank-Q = q
typed-rank-K = k
typed-rank-A = a
# What may stand between the rank and the suit.
typed-of = of
# With a suit, this chooses it as trump.
typed-trump = trump, trumps, as trump
typed-pass = pass
typed-six = swap, swap six
typed-kitty = take kitty, stock
typed-keep = keep hand
typed-trade = trade hand
