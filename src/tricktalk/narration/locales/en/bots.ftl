### The commands "bot" and "arena", for people who write or compare bots. A view is what one seat can know, as JSON.

bot-no-search = numba is missing, so the expert plays by its learned policy alone, without searching.

## Why a line is no view. $key is a JSON key, and stays in English.

view-too-long = The line is longer than { $most } bytes.
view-too-deep = The line is nested more than { $most } levels deep.
view-not-json = The line is not a JSON object.
view-key-missing = The view has no "{ $key }".
view-key-bad = "{ $key }" is not valid for this game.
view-key-unfit = "{ $key }" does not fit the rest of the view.
view-no-turn = This seat has no move to make.
# $value is a move's code, such as HA.
view-out-of-turn = Seat { $seat } made the move { $value } out of turn.
view-impossible = No deal can lead to this hand and these moves.

## The arena. $bot, $a and $b are levels or command lines, as they were typed.

# The four levels are typed in English.
arena-no-bot = "{ $bot }" is neither a level (beginner, intermediate, advanced, expert) nor a program that can be found.
arena-cannot-start = The bot "{ $bot }" could not be started: { $value }.
arena-hung = The bot "{ $bot }" gave no answer in { $seconds } seconds. It must end each answer with a new line, and flush it.
arena-left = The bot "{ $bot }" stopped without answering.
arena-crashed = The bot "{ $bot }" stopped without answering. Its last words: { $value }
arena-endless = The bot "{ $bot }" answered with a line of more than { $most } bytes.
arena-no-move = The bot "{ $bot }" answered with no move: { $value }
arena-illegal = The bot "{ $bot }" chose "{ $value }", but the legal moves were { $legal }.

arena-progress = Deals played: { $done } of { $count }.
# In a duplicate deal the same cards are played again with the bots in each other's seats.
arena-table =
    { $count ->
        [one] { $game } for { $players } players, one duplicate deal, seed { $seed }.
       *[other] { $game } for { $players } players, { $count } duplicate deals, seed { $seed }.
    }
# The edge is how far above the table's mean a bot scores. $edge is a decimal number with a sign, such as +7.5.
arena-edge-points = Edge of { $a } over { $b }: { $edge } points a round.
arena-edge-marks = Edge of { $a } over { $b }: { $edge } marks a round.
arena-edge-tricks = Edge of { $a } over { $b }: { $edge } tricks a round.
arena-interval = 95% interval: { $low } to { $high }.
arena-time = Time a choice for { $bot }: { $mean } ms on average, { $worst } ms at worst.
