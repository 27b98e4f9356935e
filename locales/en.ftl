### Every word that a player sees, in English. The syntax is Fluent's: https://projectfluent.org
###
### A message is a whole sentence, a whole line or a label. Messages use Discord's markdown, except for labels, choices,
### descriptions, captions and alt text. "Pieces" are on the board and "coins" are in the purse. A selector on a
### yes-or-no variable has the keys `yes` and `no`. docs/languages.md says how to translate this file.
###
### The names of commands, options and their values in `code` stay English, and so do moves and the name Hinkey.
### $name, $rival, $winner and the like are players, of unknown gender. They may also be `name-computer` or
### `name-forgotten`, and where a comment says so a `side-name`. $mv, $reply and $line are moves. $due, $at and $until
### are times that Discord words by itself, such as "in 3 days". $game is a `game-name` unless a comment says otherwise.

# This language's name in itself.
language-name = English

## Commands. The id is the command's name, and each option is an attribute. At most 100 characters each.

command-challenge = Challenge someone to a game
command-challenge-checkers = Start a game of English checkers
    .opponent = Who to play. Pick this bot for a computer that fits you. Leave it out, and anyone may accept
    .side = Whether you move first (random by default)
    .pace = The clock: 5+3 for the whole game, or a time for each move such as 30s or 2 days
    .look = How the board looks
    .level = Play the computer, from 1 (gentle) to 6 (strongest)
    .position = Start from this position, with no stake or rating
    .rated = False for a game that changes no rating, to teach a friend with
    .games = Play a match: the best of this many games
    .opening = The first moves: ballot for a random three, a name such as Old Fourteenth, or moves
command-challenge-hinkey = Start a game of Hinkey: Nine Men's Morris, played for coins
    .opponent = { command-challenge-checkers.opponent }
    .stake = Coins per piece: 1 by default, 0 to play for no coins
    .rules = Whether a piece in a mill can ever be taken
    .side = { command-challenge-checkers.side }
    .pace = { command-challenge-checkers.pace }
    .look = { command-challenge-checkers.look }
    .level = { command-challenge-checkers.level }
    .position = { command-challenge-checkers.position }
    .rated = { command-challenge-checkers.rated }
    .games = { command-challenge-checkers.games }
command-move = Play a move
    .move = Such as 11-15, d2 or d2-d3xa1
    .game = Which game, if there are several
command-board = Bring the board back to the bottom of the channel
    .game = { command-move.game }
command-resign = Give up your game
    .game = { command-move.game }
command-draw = Offer a draw
    .game = { command-move.game }
command-takeback = Ask to take back your last move
    .game = { command-move.game }
command-games = Find an opponent or a game to watch, and see your own games
command-watch = Watch or analyse a game in private
    .game = { command-move.game }
    .pdn = A pasted game, list of moves or position to open instead
    .file = A game file to open instead
command-replay = Post a game as an animation, with its game file
    .game = { command-move.game }
    .pdn = A pasted game or list of moves to replay instead
    .file = A game file to replay instead
    .flip = Turn the board the other way up
command-review = Find the turning points of a finished game
    .game = { command-move.game }
command-tournament = Hold a tournament in this channel
command-tournament-create = Open a tournament for people to join
    .game = The game to play
    .format = Who plays whom
    .entry = The entry fee in coins, which makes the prizes (free by default)
    .pace = The clock for each game, such as 5+3 or 30s
    .rounds = For a Swiss: how many rounds (by default, enough to find a winner)
    .opening = For checkers: ballot, a name or moves. Each pair then plays it from both sides
command-tournament-show = See the pairings and standings of the tournament here
command-tournament-cancel = Cancel the tournament here, and give its entry fees back
command-history = List, open and download your finished games
    .opponent = Only your games against this player
    .game = Only checkers, or only Hinkey
command-purse = See how many coins you have
    .player = Whose purse
command-ledger = See where your coins came from and went
command-stats = See results, ratings, winnings and the highest levels beaten
    .player = Whose record
    .versus = Head to head with this player
command-leaderboard = See who leads this server or chat
    .by = What to rank by
    .period = For coins: this season, or all time
command-tally = See who is up on whom in this server or chat
    .period = How far back to count
    .player = Show this player against everyone
command-season = Seasons of the coin leaderboard
command-season-end = End the season: keep its table, and start every purse afresh
command-help = Read the rules, and see what the bot can do
    .topic = What to read about
command-learn = Learn a game in six short lessons, in private
    .game = Which game (Hinkey by default)
command-puzzle = Try today's puzzle in private, and then more
    .game = { command-learn.game }
command-preferences = See or change how you play: pings, forced moves, hints and looks
    .pings = Whether the bot may ping you
    .text-board = Describe the board in words too, for screen readers
    .forced-moves = Play forced moves for me: when only one move is legal
    .ask-first = Ask before a move: a tap waits for me to confirm it
    .star-hints = Mark the moves that make a mill with ★. False for no ★ hints
    .dm-reminders = Send me a DM when a slow game waits for my move
    .bottom = Which way up the board is on your turn: the side at the bottom
    .checkers-look = The look of the checkers games that you start
    .hinkey-look = The look of the Hinkey games that you start
command-forget = Erase your id and name from the bot, in every server
command-settings = See or change this server's stakes and defaults
    .stakes = Whether games may be played for coins
    .highest-stake = The most coins per piece
    .starting-purse = The coins that a new player starts with
    .pace = The default clock for both games, such as 5+3, 10 min or 3 days
    .checkers-pace = The default clock for checkers
    .hinkey-pace = The default clock for Hinkey
    .rules = The default Hinkey rule set
    .checkers-look = The default look for checkers
    .hinkey-look = The default look for Hinkey
    .threads = Give each game a thread of its own
    .home = Make this channel the one place to play
    .language = The language of boards and other public messages
command-void = End a stuck game, or take back the result of a finished one
    .game = The game to void

## The fixed choices of options, at most 100 characters each. The id is the kind of choice, then its value. A look's
## choice starts with its `look-name`.

choice-language-auto = auto: the Community language, or else each challenger's
choice-look-classic = classic: Black against White
choice-look-club = club: Red against White, on green and buff
choice-look-coins = coins: heads and tails
choice-look-round = round: coins on three rings
choice-look-cows = cows: two herds on a boat
choice-look-smooches = smooches: kisses against hugs
choice-format-round-robin = round-robin: everyone plays everyone, for up to 12
choice-format-swiss = swiss: a few rounds against people on your score, for up to 64
choice-format-knockout = knockout: lose and you are out, for up to 64
choice-game-checkers = checkers
choice-game-hinkey = hinkey
choice-rules-hinkey = hinkey: a piece in a mill is always safe
choice-rules-morris = morris: a piece in a mill may be taken when there is no other
choice-side-first = first
choice-side-second = second
choice-side-random = random
choice-bottom-auto = auto: yours against the computer and in slow checkers
choice-bottom-mine = mine: always yours
choice-bottom-fixed = fixed: the board never turns
choice-ranking-coins = coins won
choice-ranking-checkers = checkers rating
choice-ranking-hinkey = Hinkey rating
choice-ranking-optimal-losses = optimal losses
choice-period-tonight = tonight: the last 12 hours
choice-period-week = this week: the last 7 days
choice-period-season = this season
choice-period-all = all time
choice-topic-checkers = checkers
choice-topic-hinkey = hinkey
choice-topic-coins = coins
choice-topic-commands = commands

## Lists and names

# $earlier is every item but the last, with commas between them.
list-and = { $earlier } and { $last }
list-or = { $earlier } or { $last }
# Between items that may have commas of their own.
list-semicolon = { "; " }
name-unknown = Player
# $others is how many more there are.
list-or-others = { $earlier } or { $others } others
name-computer = Computer
name-computer-at = Computer (level { $level })
name-forgotten = Former player
versus = { $first } vs { $second }
game-name = { $rules ->
    [checkers] Checkers
    [morris] Hinkey (morris rules)
   *[hinkey] Hinkey
}
look-name = { $look ->
    [classic] classic
    [club] club
    [round] round
    [cows] cows
    [smooches] smooches
   *[coins] coins
}
# $piece is one of these two, since a language may have a word for each game.
piece-checkers = piece
piece-hinkey = piece
# It stands alone in pictures, where about 12 letters fit. The `coins` names serve the `round` look too.
side-name = { $side ->
    [first] { $look ->
        [classic] Black
        [club] Red
        [cows] Brown herd
        [smooches] Kisses
       *[coins] Heads
    }
   *[second] { $look ->
        [classic] White
        [club] White
        [cows] Spotted herd
        [smooches] Hugs
       *[coins] Tails
    }
}

## Lengths of time and amounts. $time, $increment, $shortest and $longest are one or more of the first four in a row.

time-days = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
time-hours = { $hours ->
    [one] { $hours } hour
   *[other] { $hours } hours
}
time-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
time-seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { $seconds } seconds
}
pace-per-move = { $time } for each move
pace-whole-game = { $time } each for the whole game
pace-with-increment = { $time } each for the whole game, plus { $increment } a move
# In a level such as 2.5, and in a typed pace.
decimal-mark = { "." }
# What may be typed as a `pace`, with commas between the spellings. Only the last two may have several words.
typed-pace =
    .seconds = second, seconds
    .minutes = minute, minutes
    .hours = hour, hours
    .days = day, days
    .weeks = week, weeks
    .one = a, an, one
    .and = and
    .each-move = a move, per move
    .whole-game = a game, per game
# Autocomplete offers `ballot` to someone who types the start of this.
typed-ballot = ballot
play-money = Coins are play money for this server or chat. They cannot be bought, sold or given.

## A game's title: "Hinkey · game 7 · 5 coins per piece"

title-pasted = { $count ->
    [one] pasted
   *[other] pasted game { $number } of { $count }
}
title-number = game { $number }
title-stake = { $stake ->
    [one] { $stake } coin per piece
   *[other] { $stake } coins per piece
}
title-fixture = tournament round { $round }
title-no-stake = no coins
title-unrated = unrated
title-set-position = set position
# A level is a number such as 2 or 2.5, which takes no plural forms, and `$whole` is its whole part.
title-level = { $whole ->
    [1] level { $level }, Beginner
    [2] level { $level }, Casual
    [3] level { $level }, Steady
    [4] level { $level }, Sharp
    [5] level { $level }, Expert
   *[6] level { $level }, Master
}

## Buttons. Short labels share a row on a phone, where three have room for about 18 letters between them. A label that
## plays a move starts with that move.

button-accept = Accept
button-analyse = Analyse
button-analyse-point = Analyse { $index }
button-all-time = All time
button-ask-first = Ask first
# It undoes the first half of a move.
button-back = Back
button-best = { $mv } ★
button-bottom = Bottom side
button-bring-board = Bring board to bottom
button-cancel = Cancel
button-cancel-challenge = Cancel that challenge
# It claims a win on time.
button-claim = Claim
button-close-analysis = Close
button-coins = Coins
button-commands = Commands
button-confirm = { $mv } ✓ Confirm
button-copy-position = Copy position
button-daily-puzzle = { $hinkey ->
    [yes] Hinkey puzzle
   *[no] Checkers puzzle
}
button-decline = Decline
button-download = Download all
# It offers a draw.
button-draw = Draw
# It goes to the start of the game, as Latest goes to its last move.
button-first = First
button-flip = Flip
# It picks up the piece on $point. It is a key on a keypad, as is `button-take`, with room for about 5 letters.
button-fly = Fly { $point }
button-follow = Follow
button-forced-moves = Forced moves
# It ends a season.
button-end = End
button-forget = Forget
button-forward = Forward
button-hint = Hint
button-join = Join
button-keep-playing = Keep playing
button-latest = Latest
button-learn = { $hinkey ->
    [yes] Learn Hinkey
   *[no] Learn checkers
}
button-learn-either = Learn
button-leave = Leave
button-lesson-coins = { $coins ->
    [0] No coins
    [one] { $coins } coin
   *[other] { $coins } coins
}
button-more = More
# $game is `button-own-game` or `button-other-game`.
button-move-in = { $mv } in { $game }
button-moves = Moves
button-ledger-file = Download CSV
button-newer = Newer
button-next = Next
button-next-puzzle = Next puzzle
button-older = Older
button-older-file = Older lines
button-other-game = { $game }: { $players }
button-own-game = { $game } with { $rival }
button-period = { $period ->
    [tonight] Tonight
    [week] Week
    [season] Season
   *[all] All time
}
button-pings = Pings
button-dm-reminders = DM reminders
button-play-anyone = { $hinkey ->
    [yes] Play Hinkey with anyone
   *[no] Play checkers with anyone
}
button-play-computer = { $hinkey ->
    [yes] Play Hinkey with the computer
   *[no] Play checkers with the computer
}
button-play-for = Play for { $stake } per piece
button-play-from-here = Play from here
button-play-free = Play for no coins
button-play-hint = { $mv } ✓ Play it
button-previous = Previous
button-refresh = Refresh
button-ranking = { $by ->
    [checkers] Checkers
    [hinkey] Hinkey
    [optimal-losses] Optimal losses
   *[coins] Coins
}
button-rematch = Rematch
# Easier and Harder share a row with Rematch, so they are short.
button-easier = Easier
button-harder = Harder
button-replay = Replay
button-resign = Resign
button-review = Review
button-rules = Rules
button-season = Season { $season }
button-server-looks = Use the server's looks
button-share = Share
button-show-answer = Answer
button-show-tournament = Show it
button-standings = Standings
button-start = Start
button-stay-in = Stay in
# It goes one move back through a game, beside Forward.
button-step-back = Back
button-star-hints = ★ hints
button-take = Take { $point }
button-takeback = Takeback
button-text-board = Text board
button-unfollow = Unfollow
button-this-season = This season
button-void = Void
button-watch = Watch
button-accept-challenge = Accept { $number }
button-cancel-numbered = Cancel { $number }
# It posts my own challenge, although a like one is waiting.
button-post-mine = Post mine
button-watch-game = Watch { $number }
menu-move = Choose a move
menu-move-from = Move from { $origins }
menu-take = Take a piece

## A live board. Its four lines have 200 characters between them, so every word counts. $you is a mention.

# What each player would go home with if the game ended now.
keeps-pieces = { $first_keeps ->
    [one] { $first } keeps **{ $first_keeps }** piece, { $second } keeps **{ $second_keeps }**
   *[other] { $first } keeps **{ $first_keeps }** pieces, { $second } keeps **{ $second_keeps }**
}
keeps-coins = { $ahead ->
    [first] { $first } keeps **{ $first_keeps }** coins (up { $lead }), { $second } keeps **{ $second_keeps }**
    [second] { $first } keeps **{ $first_keeps }** coins, { $second } keeps **{ $second_keeps }** (up { $lead })
   *[nobody] { $first } keeps **{ $first_keeps }** coins, { $second } keeps **{ $second_keeps }**
}
board-watching = 👀 { $count } watching
# Here and in each `played-`, $name may be a side.
board-turn = **{ $name } to move.**
board-your-move = Your move, { $you }!
board-accepted = The game is on, { $you }!
board-thinking = **The computer is thinking…**
board-forced = **Playing the only move for { $name }…**
board-fixture = Tournament, round { $round }.
board-taken-back = A move was taken back.
played-step = { $crowns ->
    [yes] { $name } played { $mv } and got a king!
   *[no] { $name } played { $mv }.
}
played-jump = { $crowns ->
    [yes] { $name } jumped { $mv } and got a king!
   *[no] { $name } jumped { $mv }.
}
played-quiet = { $way ->
    [place] { $name } placed on { $mv }.
    [fly] { $name } flew { $mv }.
   *[slide] { $name } slid { $mv }.
}
played-capture = { $way ->
    [place] { $name } placed on { $mv } and took { $taken }.
    [fly] { $name } flew { $mv } and took { $taken }.
   *[slide] { $name } slid { $mv } and took { $taken }.
}
played-empty-mill = { $name } played { $mv }: a mill, no capture.
now-flying = { $side ->
    [first] { $look ->
        [cows] The brown cows are flying!
        [smooches] The kisses are flying!
       *[coins] Heads is flying!
    }
   *[second] { $look ->
        [cows] The spotted cows are flying!
        [smooches] The hugs are flying!
       *[coins] Tails is flying!
    }
}
task-jump = You must jump.
task-place = { $look ->
    [cows] Place a cow.
    [smooches] Place a smooch.
   *[coins] Place a piece.
}
task-slide = { $look ->
    [cows] Slide a cow.
    [smooches] Slide a smooch.
   *[coins] Slide a piece.
}
task-fly = { $look ->
    [cows] Fly a cow anywhere.
    [smooches] Fly a smooch anywhere.
   *[coins] Fly a piece anywhere.
}
task-take = { $mv } makes a mill: take a piece.
task-land = Choose where { $from } lands.
task-star = { $star } makes a mill.
task-type = `/move` has more moves.
clock-due = ⏱️ Due { $due }.
clock-last-call = ⏰ Last call: due { $due }.
clock-price = { $cost ->
    [one] Missing it costs { $cost } coin.
   *[other] Missing it costs { $cost } coins.
}
draw-near-repetition = One more repeat is a draw.
draw-near-no-progress = { $hinkey ->
    [yes] { $moves ->
        [one] A draw in { $moves } move if nothing is taken.
       *[other] A draw in { $moves } moves if nothing is taken.
    }
   *[no] { $moves ->
        [one] A draw in { $moves } move unless a man moves or a piece is taken.
       *[other] A draw in { $moves } moves unless a man moves or a piece is taken.
    }
}

## Around a board

board-not-in-thread = The bot is not in this private thread: mention it once to let it in. Until then nobody is pinged, and a win on time must be claimed under More.
board-finish = Finish your move against { $rival }.
dm-your-move = Your move against { $rival }: [{ $title }]({ $link }).
dm-footnote = `/games` lists all your games, and `/preferences` turns these reminders off.
board-moved = { $players }: this board is now further down.
board-which-move = That fits more than one move. Which do you mean?
board-ask-first = Play **{ $mv }**? The board would look like this.
board-you-played = You played { $mv }.
board-below = The board is below.

## How a game ended. $loser is a person or a side.

ending-captured = { $hinkey ->
    [yes] { $loser } had only two pieces left.
   *[no] { $loser } had no pieces left.
}
ending-blocked = { $loser } could not move.
ending-resigned = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-repetition = The same position came up three times.
ending-no-progress = { $hinkey ->
    [yes] Nothing was placed or taken in 50 moves each.
   *[no] No man moved and nothing was taken in 40 moves each.
}
ending-agreed = Both agreed to a draw.
ending-aborted = The game does not count.

## The end card, in about 300 characters

end-won = 🏆 **{ $winner } wins.**
end-won-coins = { $won ->
    [one] 🏆 **{ $winner } wins { $won } coin from { $loser }.**
   *[other] 🏆 **{ $winner } wins { $won } coins from { $loser }.**
}
thread-won-coins = { $won ->
    [one] 🏆 **{ $winner } wins { $won } coin.**
   *[other] 🏆 **{ $winner } wins { $won } coins.**
}
end-drawn = 🤝 **A draw.**
end-still-gains = { $won ->
    [one] { $gainer } took more pieces, and so wins { $won } coin from { $payer }.
   *[other] { $gainer } took more pieces, and so wins { $won } coins from { $payer }.
}
end-no-game = **No game.**
end-called-off = It was called off before both had moved.
end-unplayed = Time ran out before both had moved.
end-voided = A moderator voided it.
end-voided-by = { $moderator } voided it.
end-tournament-cancelled = Its tournament was cancelled.
end-gone = Its channel was deleted, or the bot was removed.
end-stalled = It stood still for { $time }.
end-refund = Both get their coins back.
end-optimal-loss = 🎩 **An optimal loss!** Hats off to { $name }, who lost but took { $taken } pieces.
end-running-total = { $lead ->
    [0] This season they are level.
    [one] This season { $leader } is { $lead } coin up on { $other }.
   *[other] This season { $leader } is { $lead } coins up on { $other }.
}
ladder-highest = 🏅 Highest level beaten yet: **{ $level }**.
ladder-next = { $way ->
    [up] Next game: up to level **{ $level }**.
    [down] Next game: down to level **{ $level }**.
   *[same] Next game: level **{ $level }** again.
}
ladder-fixed = A rematch stays at level **{ $level }**.
ladder-helped = A win with a hint or a takeback is not a level beaten
end-too-short = Unrated: under { $moves } moves each
end-top-up = { $name } ran low, and is topped up to { $purse } coins.
end-rating = { $rating } ({ $change })
end-ratings = Ratings { $first } and { $second }
end-purses = purses { $first } and { $second }

## The sum behind a result, under More

sum-pieces = { $forfeited ->
    [0] { $name }: { $left } left + { $taken } taken = **{ $pieces }** pieces.
   *[other] { $name }: { $left } left + { $taken } taken + { $forfeited } given up = **{ $pieces }** pieces.
}
sum-coins = They pay { $worth } coins for the { $held } staked: **{ $net }**.
sum-forfeit-rule = -# Resigning or running out of time leaves you two pieces, and those that you took.

## A challenge

card-call = A challenge for you, { $you }!
card-headline = **{ $challenger }** challenges **{ $opponent }** to **{ $game }**.
card-headline-open = **{ $challenger }** challenges anyone to **{ $game }**.
# In most countries "checkers" means other rules, so this says which game it is.
card-checkers = English rules: jumps are forced, men never go back, and kings step one square.
card-hinkey = { $morris ->
    [yes] Line up three, a mill, to take a piece. A piece in a mill may be taken when there is no other.
   *[no] Line up three, a mill, to take a piece.
}
card-stake = { $stake ->
    [one] **Win or lose up to { $most } coins**, at { $stake } coin per piece. You need { $held } to play.
   *[other] **Win or lose up to { $most } coins**, at { $stake } coins per piece. You need { $held } to play.
}
card-match = { $staked ->
    [yes] **Best of { $games }**, with sides alternating. Each game has its own stake.
   *[no] **Best of { $games }**, with sides alternating.
}
card-no-stake = No coins at stake.
card-position = From a set position: `{ $position }`
card-rated = { $rated ->
    [yes] Rated.
   *[no] Unrated.
}
card-order = { $starts ->
    [yes] { $name } moves first.
   *[no] { $name } moves second.
}
# $side is a `side-name`.
card-side = { $name } plays { $side }.
card-order-random = Who starts is picked at random.
# $pace is one of the `pace-` messages, as in `tournament-pace` and `settings`.
card-pace = { $each_move ->
    [yes] { $pace }, or you lose on time.
   *[no] { $pace }.
}
card-no-bot = The bot is not in this chat, so it cannot ping once 15 minutes pass with no tap. If time runs out, the other player claims the win under More.
card-expires = Expires { $at }
# $look is a `look-name`.
card-look = the “{ $look }” look
card-closed = { $fate ->
    [accepted] { $challenger } challenged { $opponent } to { $game }: accepted.
    [declined] { $challenger } challenged { $opponent } to { $game }: declined.
    [cancelled] { $challenger } challenged { $opponent } to { $game }: cancelled.
    [withdrawn] { $challenger } challenged { $opponent } to { $game }: withdrawn, as they began another quick game.
   *[expired] { $challenger } challenged { $opponent } to { $game }: expired with no answer.
}
card-closed-open = { $fate ->
    [accepted] { $challenger } challenged anyone to { $game }: accepted.
    [cancelled] { $challenger } challenged anyone to { $game }: cancelled.
    [withdrawn] { $challenger } challenged anyone to { $game }: withdrawn, as they began another quick game.
   *[expired] { $challenger } challenged anyone to { $game }: expired with no answer.
}
card-which-game =
    Which game will you play with { $opponent }?
    -# `/challenge` has more options.
card-begun = The game is on: the board is below.
card-begun-in-thread = The game is on: the board is in its thread, below.
card-begun-under = The game is on: the board is in the thread under [the challenge]({ $link }).
card-begun-elsewhere = The game is on: [go to the board]({ $link }).
card-done = { $fate ->
    [open] Your challenge is posted below.
    [declined] [The challenge]({ $link }) is declined.
    [cancelled] [The challenge]({ $link }) is cancelled.
   *[expired] [The challenge]({ $link }) has expired.
}

## Matches and openings. $score is `2–1`, the higher first, and $standing is one of the first two entries.

match-lead = { $name } leads **{ $score }**.
match-level = The score is **{ $score }**.
match-game-lead = Game { $number } of { $games }: { $name } leads **{ $score }**.
match-game-level = Game { $number } of { $games }: **{ $score }**.
match-last-won = { $name } won game { $number }.
match-last-drawn = Game { $number } was drawn.
match-goes-on = { $standing } Game { $number } of { $games } is below.
match-won = 🏅 **{ $name } wins the match { $score }.**
match-drawn = **The match is drawn { $score }.**
match-stopped = The match ends here. { $standing }
match-stopped-on-time = A loss on time ends the match. { $standing }
match-stopped-by-purse = The match ends, as a purse cannot cover the next stake. { $standing }
opening-played = { $ballot ->
    [yes] The ballot is { $moves }.
   *[no] The opening is { $moves }.
}
opening-named = Opening: **{ $name }**, { $moves }.
opening-ballot = Opening: a three-move **ballot**, drawn when play starts.
opening-ballot-choice = a random three-move opening

## Offers. $kind is `draw` or `takeback`.

offer-call = An offer for you, { $you }.
offer-draw = { $asker } offers { $asked } a **draw**.
offer-draw-no-game = Until both have moved, that makes it no game.
offer-draw-level = No coins would change hands.
offer-draw-gain = { $won ->
    [one] { $gainer } would win { $won } coin from { $payer }.
   *[other] { $gainer } would win { $won } coins from { $payer }.
}
offer-takeback = { $asker } asks { $asked } for a **takeback** of { $moves }.
offer-footnote = Game { $number } · playing a move declines it
offer-accepted = { $kind ->
    [draw] { $asker } offered a draw, and { $asked } accepted.
   *[takeback] { $asker } asked for a takeback, and { $asked } accepted.
}
offer-declined = { $kind ->
    [draw] { $asker } offered a draw, and { $asked } declined.
   *[takeback] { $asker } asked for a takeback, and { $asked } declined.
}
offer-unanswered = { $kind ->
    [draw] { $asker } offered a draw, and it expired with no answer from { $asked }.
   *[takeback] { $asker } asked for a takeback, and it expired with no answer from { $asked }.
}
offer-computer-declines = The computer likes its chances, and declines the draw.
offer-computer-agrees = The computer agrees.
offer-made = Your offer is posted below.

## More, and the questions that are asked in private

more-heading = { $own_turn ->
    [yes] Your game with { $rival }. Your move is due { $due }.
   *[no] Your game with { $rival }. Their move is due { $due }.
}
resign-question = Resign your game with { $rival }?
resign-no-game = You have not both moved yet, so it would be no game and cost nothing.
resign-cost = { $cost ->
    [one] It costs you **{ $cost } coin**. You keep two pieces, and any that you took.
   *[other] It costs you **{ $cost } coins**. You keep two pieces, and any that you took.
}
resign-early = It costs no coins. It is a rated loss only once each of you has made { $moves } moves.
resign-free = { $rated ->
    [yes] It counts as a rated loss. No coins are at stake.
   *[no] It costs no coins and no rating.
}
resign-match = { $ends ->
    [yes] That ends the match.
   *[no] You give up only this game of the match.
}
resign-done = { $begun ->
    [yes] You resigned.
   *[no] You called the game off.
}
forget-question = Erase yourself from Hinkey, in every server? This cannot be undone.
forget-games = { $count ->
    [one] - You resign your { $count } live game.
   *[other] - You resign your { $count } live games.
}
forget-effects =
    - Your coins, ratings, levels, streaks and preferences are erased, and you leave any tournament.
    - Your id and name are removed. Opponents keep their games with "Former player".
    - Until a server's season ends, a scrambled form of your id is kept there, so that you come back with no more coins than you leave with.
    -# Messages already posted in Discord stay as they are.
forget-done = Done: Hinkey no longer knows you. If you play again, you start with no record.
void-question = Void game { $number } in { $channel }? It is { $game }, { $players }.
void-effect = { $stake ->
    [0] No coins are at stake. It ends as no game, and no rating changes.
    [one] The stake is { $stake } coin per piece. It ends as no game, and each gets { $held } coins back.
   *[other] The stake is { $stake } coins per piece. It ends as no game, and each gets { $held } coins back.
}
void-done = Game { $number } is void, and any coins at stake are back.
void-finished = { $rated ->
    [yes] - It has finished. It leaves the ratings, the leaderboards and the tally, and the channel is told that you voided it.
   *[no] - It has finished. It leaves the tally, and the channel is told that you voided it.
}
void-match-stands = - The score of its match stays as it is.
void-tournament-live = It scores nothing in its tournament. A knockout's pair plays once more, unless this was their second game.
void-tournament-finished = - It no longer scores in its tournament, unless that is over or is a knockout that has moved on to the next round.
void-no-coins = - It moved no coins.
void-season-over = - No coins move, since the end of season { $season } has levelled the purses.
void-returns-all = { $won ->
    [one] - { $gainer } pays { $won } coin back to { $payer }.
   *[other] - { $gainer } pays { $won } coins back to { $payer }.
}
void-returns-part = { $returned ->
    [0] - { $gainer } won { $won }, but has no coins free to pay back to { $payer }.
    [one] - { $gainer } won { $won }, but has only { $returned } coin free to pay back to { $payer }.
   *[other] - { $gainer } won { $won }, but has only { $returned } coins free to pay back to { $payer }.
}
void-taken-back = Game { $number } is void.
void-notice = **{ $moderator } voided game { $number }**, { $players }. It no longer counts.
void-returned-all = { $won ->
    [one] { $gainer } paid { $won } coin back to { $payer }.
   *[other] { $gainer } paid { $won } coins back to { $payer }.
}
void-returned-part = { $gainer } paid { $returned } of the { $won } coins back to { $payer }.
void-returned-none = No coins were paid back.
shared = Shared below.
unchanged = Nothing has changed.
done = Done.

## Purses and ledgers

purse-own = { $free ->
    [one] You have **{ $free } coin** free, and { $staked } at stake.
   *[other] You have **{ $free } coins** free, and { $staked } at stake.
}
purse-other = { $free ->
    [one] { $name } has **{ $free } coin** free, and { $staked } at stake.
   *[other] { $name } has **{ $free } coins** free, and { $staked } at stake.
}
purse-top-up = The next free top-up to { $purse } coins comes { $due }.
ledger-heading = { $free ->
    [one] **Your ledger**: { $free } coin free, { $staked } at stake
   *[other] **Your ledger**: { $free } coins free, { $staked } at stake
}
# $change has a sign, and $cause is one of the entries below. In those, $game is one of the next two, or "a game".
ledger-line = - **{ $change }** { $cause } → { $total } · { $date }
ledger-game = game { $number } with { $rival }
ledger-tournament = a tournament
ledger-entry = tournament fee
ledger-entry-back = tournament fee given back
ledger-prize = tournament prize
ledger-unknown-game = a game
ledger-opening = starting purse
ledger-top-up = free top-up
ledger-stake = - { $staked } at stake in { $game } · { $date }
ledger-refund = { $game }, no game
ledger-closing = purse closed
ledger-voided = { $game }, voided
ledger-season = new season
ledger-file = { $lines ->
    [one] Here is { $lines } line of your ledger. Its time is in UTC.
   *[other] Here are { $lines } lines of your ledger, the oldest first. Times are in UTC.
}
# The first line of a CSV file: seven names, with a comma between each two.
ledger-file-columns = time,cause,game,opponent,amount,change,total

## Who is up on whom. $period is `tonight`, `week`, `season` or `all`.

tally-heading = { $period ->
    [tonight] **The tally for tonight**
    [week] **The tally for this week**
    [season] **The tally for season { $season }**
   *[all] **The tally for all time**
}
tally-heading-of = { $period ->
    [tonight] **{ $name } against everyone, tonight**
    [week] **{ $name } against everyone, this week**
    [season] **{ $name } against everyone, in season { $season }**
   *[all] **{ $name } against everyone, for all time**
}
tally-lead = { $lead ->
    [0] { $leader } and { $other } are level.
    [one] { $leader } is **{ $lead } coin** up on { $other }.
   *[other] { $leader } is **{ $lead } coins** up on { $other }.
}
tally-up-in-all = { $net ->
    [0] In all, { $name } is level.
    [one] In all, { $name } is **{ $net } coin** up.
   *[other] In all, { $name } is **{ $net } coins** up.
}
tally-down-in-all = { $net ->
    [one] In all, { $name } is **{ $net } coin** down.
   *[other] In all, { $name } is **{ $net } coins** down.
}
tally-empty = There are no games for coins to count. Start one with `/challenge hinkey`.
tally-alt = { $count ->
    [one] The tally as a picture: an arrow carries the coins to the player who is up.
   *[other] The tally of { $count } pairs as a picture: in each row, an arrow carries the coins to the player who is up.
}
caption-tally = Who is up on whom
caption-period = { $period ->
    [tonight] Tonight
    [week] This week
    [season] Season { $season }
   *[all] All time
}

## Seasons

season-question = End season { $season }? This cannot be undone.
season-effects = { $purse ->
        [one] - Every purse goes back to **{ $purse } coin**.
       *[other] - Every purse goes back to **{ $purse } coins**.
    }
    - The final table is posted here and kept, and the coin leaderboard starts afresh.
    - Ratings and all-time totals go on. Stakes in play settle into the new season.
season-done = You ended season { $season }.
season-over = 🏁 **Season { $season } is over.** Here is its final table.
season-empty = Nobody finished a rated game of Hinkey in it.
season-begins = { $purse ->
    [one] Season { $season } begins, with every purse at **{ $purse } coin**.
   *[other] Season { $season } begins, with every purse at **{ $purse } coins**.
}
season-ended-by = { $moderator } ended the season.
season-won = 🏆 Season { $season } went to { $winners }, with { $figure }.
season-shared = 🏆 Season { $season } was shared by several players, with { $figure }.

## Tournaments. $name is `tournament-name`, and $names is a list with commas.

tournament-name = { $format ->
    [round-robin] { $game } round robin
    [knockout] { $game } knockout
   *[swiss] { $game } Swiss
}
tournament-open = 🏆 **{ $name }** is open to join.
tournament-round-robin = Everyone plays everyone.
tournament-swiss = Everyone plays every round, against someone on a like score.
tournament-swiss-of = { $rounds ->
    [one] Everyone plays { $rounds } round.
   *[other] Everyone plays up to { $rounds } rounds, against people on a like score.
}
tournament-knockout = Lose, and you are out.
tournament-both-sides = Each pair plays it from both sides.
tournament-pace = Rated, with { $pace }.
tournament-fee = { $fee ->
    [0] Free to enter.
    [one] **{ $fee } coin to enter.** The first three share the pot.
   *[other] **{ $fee } coins to enter.** The first three share the pot.
}
tournament-entrants = { $count ->
    [0] Nobody has joined yet.
   *[other] **Entrants: { $count }** of at most { $most }
}
# $prizes is a list of three numbers.
tournament-pot = The pot of { $pot } coins pays { $prizes }.
tournament-starter = { $creator } or a moderator starts it, with { $fewest } or more.
tournament-expires = It expires { $at }.
# $round is one of the next two.
tournament-running = 🏆 **{ $name }**, { $round }
tournament-round = round { $round } of { $rounds }
# $later is how many rounds come after it.
tournament-late-round = { $later ->
    [0] the final
    [1] the semi-finals
   *[2] the quarter-finals
}
tournament-score = { $state ->
    [playing] { $first } **{ $first_points }–{ $second_points }** { $second }, and they play again
    [seed] { $first } **{ $first_points }–{ $second_points }** { $second }: { $leader } goes on as the higher seed
   *[over] { $first } **{ $first_points }–{ $second_points }** { $second }
}
tournament-byes = { $count ->
    [one] { $names } has a bye.
   *[other] Byes: { $names }
}
tournament-standings = **Standings**
tournament-on-points = `{ $points }` { $names }
tournament-withdrawn = { $name } (withdrawn)
tournament-more = …and { $count } more
tournament-over = 🏆 **{ $name }** is over.
tournament-placed = { $place ->
    [1] 🥇 **{ $names }**
    [2] 🥈 { $names }
    [3] 🥉 { $names }
   *[other] `{ $place }.` { $names }
}
tournament-paid = { $prize ->
    [one] { $shared ->
        [yes] { $placed }: { $prize } coin each
       *[no] { $placed }: { $prize } coin
    }
   *[other] { $shared ->
        [yes] { $placed }: { $prize } coins each
       *[no] { $placed }: { $prize } coins
    }
}
tournament-cancelled = **{ $name }** was cancelled.
tournament-lapsed = **{ $name }** has expired, since nobody started it.
tournament-fees-back = Every entry fee was given back.
tournament-you-joined = You are in. Your games will start by themselves in { $channel }.
tournament-you-left = { $fee ->
    [0] You have left the tournament.
   *[other] You have left the tournament, and have your entry fee back.
}
tournament-you-withdrew = { $had_fee ->
    [yes] You have withdrawn, and will be given no more games. Your results stand, and your fee stays in the pot.
   *[no] You have withdrawn, and will be given no more games. Your results stand.
}
tournament-game-goes-on = Your present game goes on: finish it, or use `/resign`.
caption-final-result = final result
caption-entrants = { $count } players
caption-last-of = the last { $left } of { $count }
# $places is a list of the next message.
alt-tournament = { $is_bracket ->
    [yes] The bracket of the { $name }, by how far each has got: { $places }.
   *[no] The table of the { $name }: { $places }.
}
alt-tournament-row = { $is_bracket ->
    [yes] place { $place }, { $name }
   *[no] place { $place }, { $name }, on { $points }
}
no-tournament-bot = A tournament needs the bot to start each round by itself, and it cannot post here. Hold it in a server that has added the bot.
no-tournament-posts = The bot could not post a tournament's games here. Ask a moderator to allow it { $permissions }, or try another channel.
no-tournament-rounds = `rounds` is only for a Swiss. In the other formats, the number of entrants decides it.
no-tournament-opening = An `opening` is only for checkers.
no-tournament-fee = { $limit ->
    [0] This server has turned stakes off, so a tournament must be free to enter.
   *[other] This server allows an entry fee of at most { $limit } coins.
}
no-tournament-room = This channel already has a tournament: **{ $name }**. Wait for it to end, or use another channel.
no-more-tournaments = You have joined or created { $limit } tournaments that are unfinished, which is the most at once.
no-tournament-here = There is no tournament here. Open one with `/tournament create`.
no-tournament-over = That tournament is over. Open another with `/tournament create`.
no-tournament-organiser = Only { $creator }, who created it, or a moderator can start or cancel this tournament.
no-tournament-started = This tournament has already started.
no-tournament-few = A tournament needs at least { $fewest } entrants, and this one has { $count }.
no-tournament-already-in = You are already in this tournament.
no-tournament-full = This tournament is full: it has { $most } entrants.
no-tournament-out = You are out of this tournament, and cannot come back in.
no-tournament-coins = { $fee ->
    [one] The entry fee is { $fee } coin, and you have { $free } free.
   *[other] The entry fee is { $fee } coins, and you have { $free } free.
}
no-tournament-not-in = You are not playing in this tournament.
no-tournament-takeback = There are no takebacks in a tournament.

## Lists of games

games-none = Nobody is playing or waiting here, and you have no games elsewhere. Start one with `/challenge`.
games-home = Games in this server begin in { $home }.
games-challenges = ### Open challenges ({ $count })
games-rated = { $name } ({ $rating })
games-best-of = Best of { $games }
games-ballot = a three-move ballot
# $games is 1 unless it is a match.
games-at-stake = { $games ->
    [one] win or lose up to { $most } coins
   *[other] win or lose up to { $most } coins a game
}
games-order = { $starts ->
    [yes] { $name } moves first
   *[no] { $name } moves second
}
games-card = [challenge { $number }]({ $link })
games-heading = ### Live games ({ $count })
games-move = Move { $number }
games-entry = [{ $title }]({ $link })
games-entry-elsewhere = [{ $title }]({ $link }) in { $channel }
games-entry-in-dm = [{ $title }]({ $link }) in a DM
games-your-move = **Your move**, due { $due }.
games-find-board = `/board` in a game's channel brings its board to the bottom.
games-page = Page { $page } of { $pages }
# In autocomplete, with at most 100 characters. The number stays first.
games-choice = { $live ->
    [yes] { $number }: { $players } · { $game } · live
   *[no] { $number }: { $players } · { $game } · finished
}
games-which = { $too_many ->
    [yes] Which game do you mean? For the others, use the `game` option.
   *[no] Which game do you mean?
}

## The viewer, replays and reviews

viewer-start = The start.
viewer-progress = move { $number } of { $total }
viewer-comment = > { $comment }
viewer-live = 🔴 **Live**. Updates stop { $until }: then press Refresh.
viewer-paused = { $latest ->
    [yes] ⏸ **Paused**. Press Refresh to watch on.
   *[no] ⏸ **Paused**. Press Latest to watch live.
}
viewer-following = { $pings ->
    [yes] You are following this game, and will be pinged when it ends.
   *[no] You are following this game, but your pings are off in `/preferences`.
}
menu-go-to = Go to a move…
menu-start = The start
menu-try = Try a move…
menu-try-piece = From { $from }…
menu-try-from = Try a move from { $from }…
menu-try-take = After { $mv }, take…
menu-open-game = Open a game…
analysis-tried = Trying { $line }.
# $first, $second and $side are sides.
analysis-chances = **Evaluation:** { $first } **{ $first_has }%**, { $second } **{ $second_has }%**
analysis-won = **Evaluation:** a forced win for **{ $side }**
analysis-drawn = **Evaluation:** a draw with best play
analysis-best = Best is **{ $mv }**.
analysis-line = Best line: { $line }
analysis-busy = The computer is too busy for an evaluation. Your next step asks again.
pasted-choose = { $count ->
    [one] One game can be opened.
   *[other] There are { $count } games. Which one?
}
pasted-unreadable = { $count ->
    [one] One game could not be read. { $cause }
   *[other] { $count } games could not be read, and this is the first. { $cause }
}
pasted-too-long = { $count ->
    [one] One game is too long to open.
   *[other] { $count } games are too long to open.
}
pasted-more = Only the first { $count } games were read.
history-heading = **Your finished games**
history-entry = `{ $number }` { $result }
    { "" }-# { $details }
# It is a menu's label too, so it has no markdown.
history-result = { $result ->
    [won] 🏆 Won against { $rival }
    [lost] Lost to { $rival }
    [drawn] Drew with { $rival }
   *[void] No game with { $rival }
}
history-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
history-file = { $count ->
    [one] Here is your game. `/watch` opens it with `file`.
   *[other] Here are your { $count } games. `/watch` opens them with `file`.
}
history-file-part = Here are the latest { $included } of your { $count } games. For others, give `/history` an `opponent` or a `game`.
replay-heading = **Replay**: { $players }
replay-live = Still being played.
replay-pasted = **Replay** of a pasted game of { $game }.
replay-first-only = Only the first of the pasted games is shown. `/watch` lets you choose.
review-working = 🔍 Reviewing { $players }. This takes a few seconds…
review-heading = **Review**: { $players }
# $index is the number on the chart and the board. The mistake and the merit follow on lines of their own.
review-point = **{ $index } · Move { $number }: { $name } played { $mv }**
review-better = Better was **{ $better }**.
review-better-line = Better was **{ $better }**, and then { $line }.
review-chances = Their chances fell from { $before }% to { $after }%.
review-footnote = { $boards ->
    [0] The computer found no serious mistake by either side.
   *[other] -# Each board has the mistake in red and the better move in green.
}
review-partial = -# A turning point is left out while a live game has the same opening.
# $first and $second are sides.
review-alt = A chart of who stood better, move by move. Of { $total } positions, { $first } clearly led in { $first_ahead } and { $second } in { $second_ahead }.

## Why a move is good. "It" is the move, and $moves counts its player's moves after it.

merit-wins = { $moves ->
    [0] It wins the game.
    [one] It wins the game with the next move.
   *[other] It wins the game { $moves } moves on.
}
merit-forces-win = It wins by force.
merit-only-move = It is the only legal move.
merit-two-threats = It threatens mills at { $first } and { $second }, and only one can be stopped.
merit-gains = { $pieces ->
    [one] { $moves ->
        [0] It wins a { $piece }.
        [one] It wins a { $piece } with the next move.
       *[other] It wins a { $piece } { $moves } moves on.
    }
   *[other] { $moves ->
        [0] It wins { $pieces } pieces.
        [one] It wins { $pieces } pieces by the next move.
       *[other] It wins { $pieces } pieces within { $moves } more moves.
    }
}
merit-takes = { $pieces ->
    [one] It takes a { $piece }.
   *[other] It takes { $pieces } pieces.
}
merit-mill = It makes a mill.
merit-blocks = It blocks a mill at { $point }.
merit-parries = It stops the threat of { $mv }.
merit-crowns = { $moves ->
    [0] It makes a king.
    [one] It makes a king with the next move.
   *[other] It makes a king { $moves } moves on.
}
merit-traps = { $room ->
    [0] It leaves the other side no safe move.
    [one] It hems the other side in, with one free move left.
   *[other] It hems the other side in, with { $room } free moves left.
}
merit-opens = It opens a mill, ready to close it again at { $point }.
merit-threatens = { $hinkey ->
    [yes] It threatens a mill with { $mv }.
   *[no] It threatens { $mv }.
}
merit-trades = It makes an even trade.
merit-crossing = It takes { $point }, a crossing with four ways out.
merit-centre = It takes { $square }, in the centre.
merit-holds-out = { $hinkey ->
    [yes] The game is lost, but it saves the most coins.
   *[no] The game is lost, but it holds out the longest.
}
merit-holds-draw = It holds the draw.
merit-frees = { $room ->
    [one] It makes room for a free move.
   *[other] It makes room, with { $room } free moves to choose from.
}
merit-sound = It keeps the best chances.

## What a mistake costs. "This" is the move, $rival is who answers it, and $line is the play that follows.

mistake-allows = { $pieces ->
    [one] This allowed { $reply }, which wins a { $piece }.
   *[other] This allowed { $reply }, which wins { $pieces } pieces.
}
mistake-two-threats = This let { $rival } threaten two mills at once, at { $first } and { $second }, after { $line }.
mistake-loses = This loses by force, starting with { $line }.
mistake-missed-win = This let a forced win slip.
mistake-loses-pieces = { $pieces ->
    [one] { $moves ->
        [one] This loses a { $piece } at once: { $line }.
       *[other] This loses a { $piece } { $moves } moves on: { $line }.
    }
   *[other] { $moves ->
        [one] This loses { $pieces } pieces at once: { $line }.
       *[other] This loses { $pieces } pieces within { $moves } moves: { $line }.
    }
}
mistake-missed-gain = { $pieces ->
    [one] This passed up the win of a { $piece }.
   *[other] This passed up the win of { $pieces } pieces.
}
mistake-wrong-piece = This took the wrong piece, and left { $rival } a strong answer: { $line }.
mistake-king = { $moves ->
    [one] This let { $rival } make a king with { $line }.
   *[other] This let { $rival } through for a king { $moves } moves on: { $line }.
}
mistake-missed-king = This passed up a king.
mistake-cramped = { $own ->
    [0] This runs out of room: after { $line } there is no free move, against { $theirs } for { $rival }.
    [one] This runs out of room: after { $line } there is one free move, against { $theirs } for { $rival }.
   *[other] This runs out of room: after { $line } there are { $own } free moves, against { $theirs } for { $rival }.
}
mistake-crossing = This left { $rival } the crossing at { $point }, with four ways out.
mistake-threat = This let { $rival } set the pace with { $line }, threatening { $threat }.
mistake-answered = This gave { $rival } a strong answer: { $line }.
mistake-unexplained = This handed { $rival } better chances.
mistake-draws = This ended the game in a draw.
# A line that is longer than is shown.
line-cut = { $line } and so on

## Records and leaderboards. $by is `coins`, `checkers`, `hinkey` or `optimal-losses`.

stats-heading = **The record of { $name }**
stats-no-games = - **{ $game }:** no rated games yet.
stats-score = - **{ $game }:** won { $wins }, drew { $draws }, lost { $losses }.
stats-rating = { $provisional ->
    [yes] Rating **{ $rating }** (provisional).
   *[no] Rating **{ $rating }**.
}
rating-provisional = { $rating }?
rating-provisional-means = ? marks a provisional rating, from fewer than { $games } games.
stats-streak = { $won ->
    [yes] Won the last { $length }.
   *[no] Lost the last { $length }.
}
stats-beaten = Highest level beaten: **{ $level }**.
stats-only-beaten = - **{ $game }:** highest level beaten: **{ $level }**.
stats-none-beaten = - **{ $game }:** no level beaten yet.
stats-rest-in-servers = Ratings and coins belong to a server: use `/stats` there.
stats-coins = - **Coins:** has { $owned }. Won or lost in rated games: **{ $net }**.
stats-optimal-losses = - **Optimal losses:** { $count }.
stats-against = **Against { $rival }**
stats-never-met = They have not finished a rated game yet.
stats-level = They are level on coins.
stats-up = { $lead ->
    [one] { $leader } is { $lead } coin up on { $other }.
   *[other] { $leader } is { $lead } coins up on { $other }.
}
stats-alt = A chart of coins won and rating over the latest rated games.
# $name is `chart-coins-won`, or a `game-name` for its rating.
stats-alt-series = { $name } went from { $from } to { $to }.
leaderboard-heading = { $by ->
    [checkers] **Leaderboard: checkers rating**
    [hinkey] **Leaderboard: Hinkey rating**
    [optimal-losses] **Leaderboard: optimal losses**
   *[coins] **Leaderboard: coins won in all time**
}
leaderboard-season = **Leaderboard: coins won in season { $season }**
leaderboard-final = **The final table of season { $season }**
leaderboard-left = { $name } (left the server)
# The place is written as code, or Discord would renumber the places that are shared.
leaderboard-line = { $games ->
    [0] `{ $place }.` { $name } **{ $figure }** in tournaments
    [one] `{ $place }.` { $name } **{ $figure }** in { $games } game
   *[other] `{ $place }.` { $name } **{ $figure }** in { $games } games
}
# $figure is coins with a sign, a rating, or a count of optimal losses.
leaderboard-own = { $provisional ->
    [yes] { $name }, you are number { $place }, with a provisional { $figure }.
   *[no] { $name }, you are number { $place }, with { $figure }.
}
leaderboard-empty = Nobody is on it yet.
leaderboard-absent = { $name }, you are not on it yet.
leaderboard-how = { $by ->
    [checkers] To get on it, play a rated game of checkers, of five moves each or more.
    [optimal-losses] To get on it, lose at Hinkey to a person after taking five pieces or more.
   *[hinkey] To get on it, play a rated game of Hinkey, of five moves each or more.
}

## Preferences and settings

switch = { $on ->
    [yes] on
   *[no] off
}
preferences-server-look = the server's
preferences =
    { $saved ->
        [yes] **Your preferences, in every server** (saved)
       *[no] **Your preferences, in every server**
    }
    - **Pings:** { $pings }
    - **DM reminders** in slow games: { $dm_reminders }
    - **Play forced moves for me:** { $forced_moves }
    - **Ask before a move:** { $ask_first }
    - **★ hints on mills:** { $star_hints }
    - **Text board**, for screen readers: { $text_board }
    - **Bottom side:** { $bottom ->
        [mine] mine, on my turn
        [fixed] fixed
       *[auto] auto (mine against the computer and in slow checkers)
    }
    - **Checkers look:** { $checkers_look }
    - **Hinkey look:** { $hinkey_look }
    -# Tap a button to change it. Choose looks with this command's options. They apply to the games that you start.
settings =
    { $saved ->
        [yes] **This server's settings** (saved)
       *[no] **This server's settings**
    }
    - **Stakes:** { $stakes }
    - **Highest stake:** { title-stake }
    - **Starting purse:** { $purse ->
        [one] { $purse } coin
       *[other] { $purse } coins
    }
    - **Checkers pace:** { $checkers_pace }
    - **Hinkey pace:** { $hinkey_pace }
    - **Hinkey rules:** { $rules }
    - **Checkers look:** { $checkers_look }
    - **Hinkey look:** { $hinkey_look }
    - **A thread for each game:** { $threads }
    - **Home:** { $home }
    - **Language:** { $language }
    -# Change them with this command's options. Games under way and purses already opened stay as they are.
settings-no-language = auto (the Community language, or else each challenger's)
settings-no-home = none, so any channel will do
settings-threads-barred = ⚠️ Games here get no thread, and are played in the channel, because the bot is missing the permission to **{ $permissions }**.
settings-threads-impossible = { $thread ->
    [yes] ⚠️ A game that starts here is played here, because a thread cannot have threads.
   *[no] ⚠️ Games here get no thread, and are played in the channel, because this kind of channel cannot have threads.
}
settings-not-a-member = ⚠️ Threads and a home need the bot to be added to this server. Until then, games are played in whichever channel they start in.

## Help. A line cannot start with `*`, so { "" } stands before those that do.

help-start = **Welcome!** Play **checkers**, or **Hinkey**: Nine Men's Morris for coins.
    New to them? Learn has six short lessons for each. To play a friend, use `/challenge`.
# $first is a side, here and in `help-checkers`.
help-hinkey = **Hinkey in a minute**
    Three in a line are a **mill**, which takes an enemy piece. Leave them two pieces, or no move, to **win**.
    1. **Place** nine each. { $first } to start.
    2. Then **slide** along the lines.
    3. Down to three, **fly** anywhere.
    { $morris ->
        [yes] A mill is safe while there is another piece to take.
       *[no] A piece in a mill is always safe.
    }{ $look ->
        [round] { " " }Here a line is one coloured stripe.
        [cows] { " " }Here a line is one coloured stripe.
       *[coins] { "" }
    }
    -# You keep what is left and what you took. A third repeat, or 50 moves each with nothing placed or taken, is a draw.
# It says that this is the English game. A translation adds how that differs from the checkers that its readers know.
help-checkers = **Checkers in a minute** (English rules)
    Leave them no pieces, or no move, to **win**. { $first } to start.
    - A man **steps** diagonally forward.
    - **Jump** a piece to take it. If you can jump, you must, and must jump on. Any jump will do.
    - The far row makes a **king**, and ends the turn. Kings go backward too.
    -# A third repeat, or 40 moves each with nothing taken and no man moved, is a draw.
help-coins = **The coins**
    In Hinkey every piece is worth coins: **you keep your own that are left, and every one that you take.**
    - The **stake** is what one piece is worth. You need 9 × the stake to play, and are paid for each piece that you keep.
    - A loser keeps at least two pieces, so you can win or lose at most 7 × the stake.
    - Lose the game after taking five or more, and it is an **optimal loss**.
    - Resigning or running out of time leaves you two pieces, and those that you took. Until both have moved, it is no game.
    - You have a purse in each server and in each chat with friends. If it falls below 9 coins it is topped up to 9, at most once a day.
    - A game that is quit before five moves each is paid as usual, but changes no rating or leaderboard.
    - Games against the computer, or from a set position, are for no coins.
help-commands = **Learning**
    - `/learn`: six short lessons for each game
    - `/puzzle`: a new one every day, and more to try
    { "" }**Playing**
    - `/challenge`: play a friend, anyone, or the computer (name this bot, or give a `level`). Try `pace:5+3`, `games:3` or `opening:ballot`
    - `/tournament`: hold a round robin, a Swiss or a knockout
    - `/move`: type a move instead of tapping it, such as `11-15`, `d2` or `d2-d3xa1`
    - `/board`: bring the board back to the bottom
    - `/draw`, `/takeback`, `/resign`: also under More
    { "" }**Watching**
    - `/games`: who wants a game, who is playing, and who is waiting for you
    - `/watch`: follow a game live, or analyse one, in private
    - `/replay`: a game as an animation and a file
    - `/review`: where a finished game turned
    - `/history`: your finished games
    { "" }**Keeping count**
    - `/tally`: who is up on whom
    - `/purse`, `/ledger`, `/stats`, `/leaderboard`
    { "" }**You**
    - `/preferences`: pings, forced moves, ★ hints, looks, and a text board for screen readers
    - `/forget`: erase yourself from the bot
    { "" }**With Manage Server**
    - `/settings`: stakes and defaults
    - `/void`: end a stuck game, or take back a result
    - `/season end`: keep the table, and start every purse afresh
help-no-bot = -# The bot is not in this chat. It can ping only for 15 minutes after a tap, and a win on time is claimed under More. { $in_guild ->
    [yes] A moderator can add it with its invite link.
   *[no] { "" }
}
help-missing = ⚠️ In this channel the bot is missing **{ $permissions }**. Games still work, but pings, time-outs and pictures may not show until a moderator allows it.
# These are Discord's own names for its permissions, as are Manage Server and Use External Apps elsewhere.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-attach-files = Attach Files
permission-create-threads = Create Public Threads

## Lessons. Each has a title, a task, and a moral for the right answer. Their points and squares are in model/lesson.rs.

lesson-heading = **{ $title }**
lesson-progress = lesson { $number } of { $total }
lesson-right = ✅ { $moral }
lesson-wrong = ❌ { $why }
lesson-finished = 🎓 **You are ready to play.** The computer starts gently and keeps up with you. It has a Hint for you under More.
lesson-three = Make three
    .task = You are Heads, the gold pieces. Place one on an empty point to make **three in a line**.
    .moral = That is a **mill**! Each mill takes an enemy piece of your choice: here, f4.
lesson-block = Block three
    .task = Tails has two in a line, on b2 and d2. Stop the mill.
    .moral = Blocked! Look for two in a line before every move.
lesson-slide = Slide
    .task = Once both sides have placed nine pieces, you **slide** one along a line to the next empty point. Slide into a mill.
    .moral = A mill, and it takes f4. A side that cannot slide loses, so keep room to move.
lesson-open = Open a mill
    .task = Your mill on b6, d6 and f6 can take again if you open it and close it. Open it where Tails cannot get in.
    .moral = It is open, and no enemy piece is next to b6.
lesson-close = Close it again
    .task = Tails has moved. Now close your mill.
    .moral = It takes again: here, a7. You could not take a1, d1 or g1, since **a piece in a mill is safe**.
lesson-fly = Fly
    .task = With only three pieces left, you **fly** to any empty point. Fly into a mill.
    .moral = A mill from across the board! Guard your last three: **a side with two pieces loses**.
lesson-coins = Share the coins
    .task = The pieces are coins: you keep **your own that are left, and all that you took**. You have lost this game with two left, but you took five. What do you keep?
    .moral = 2 left + 5 taken = **7** of the 18, and Tails keeps 11. Even in a lost game, every piece that you take is a coin.
lesson-step = Step
    .task = You are Black, at the bottom. A man **steps** one square diagonally forward. Move the man on 11.
    .moral = That is a step. Men never go backward, so every one counts.
lesson-jump = Jump
    .task = **Jump** an enemy piece, to the empty square behind it, and you take it. Take the man on 15.
    .moral = Taken! Jumping is not a choice: **if you can jump, you must**.
lesson-double = Jump again
    .task = A piece that can jump again must go on, in the same turn. Take two men.
    .moral = Two in one turn! When there are several jumps, you choose which to play.
lesson-crown = Make a king
    .task = A man that reaches the far row becomes a **king**. Make one.
    .moral = Crowned! That always ends your turn.
lesson-king = Use your king
    .task = Only a king may step and jump **backward** too. Take a piece.
    .moral = The king jumped backward. It still goes only one square at a step.
lesson-give = Give one
    .task = White must jump too, so you can set a trap. Give up one man, to take two.
    .moral = White has no choice but to jump 19x10.
lesson-take = Take two
    .task = White took the bait. Now take both men.
    .moral = You win! **A side with no pieces, or with no move, loses.**
# Why an answer is wrong. $mv is the answer, and $reply the other side's move after it.
lesson-no-mill = After { $mv }, no line has three of your pieces.
lesson-bent = After { $mv }, your three pieces turn a corner. They must be on one straight line.
lesson-allows = { $hinkey ->
    [yes] After { $mv }, Tails makes a mill on { $reply } and takes one of your pieces.
   *[no] After { $mv }, White jumps { $reply }, and you cannot jump back.
}
lesson-stays-shut = { $mv } leaves the mill shut. Move one of its three pieces.
lesson-plugged = { $mv } opens it, but Tails slides { $reply } into the gap.
lesson-takes-one = { $mv } is allowed, but takes only one.
lesson-no-king = { $mv } does not reach the far row, at the top.
lesson-no-offer = { $mv } gives White nothing to jump.
lesson-forgets-taken = Those are your own. The five that you took are yours too.
lesson-forgets-left = Those are the ones that you took. Your last two are still yours.
lesson-forgets-both = A loser is never left with nothing. Count your own, and those that you took.

## Hints. A sentence about the move's merit follows `hint-move`.

hint-move = 💡 Try **{ $mv }**.
# $places are points to make a mill on, or the squares of the pieces in danger.
hint-threat = { $hinkey ->
    [yes] ⚠️ The computer threatens a mill on { $places }!
   *[no] ⚠️ The computer threatens to jump { $places }!
}

## Puzzles. $moves counts the solver's moves.

puzzle-name = { $daily ->
    [yes] 🧩 **Today's puzzle**
   *[no] 🧩 **Puzzle { $number }**
}
puzzle-grade = { $grade ->
    [easy] Easy
    [medium] Medium
   *[hard] Hard
}
# $side is a `side-name` behind an emoji.
puzzle-you = Your side is { $side }.
puzzle-task-win = { $moves ->
    [one] **Win the game** with one move.
   *[other] **Win the game** in { $moves } moves.
}
puzzle-task-gain = { $pieces ->
    [one] { $moves ->
        [one] Find the best way to **win a { $piece }**.
       *[other] **Win a { $piece }** in { $moves } moves.
    }
   *[other] { $moves ->
        [one] Find the best way to **win { $pieces } pieces**.
       *[other] **Win { $pieces } pieces** in { $moves } moves.
    }
}
puzzle-task-hold = You are in danger: **find the only move that holds**.
puzzle-task-save = You are lost: **save the most coins**. Each piece that you take is one more.
puzzle-right = ✅ { $mv } is right.
puzzle-go-on = What now?
puzzle-wrong = { $goal ->
    [hold] ❌ { $mv } does not hold.
    [save] ❌ { $mv } saves fewer coins.
   *[gain] ❌ { $mv } lets the win slip.
}
puzzle-allows = { $hinkey ->
    [yes] It allows a mill with { $reply }.
   *[no] It allows { $reply }.
}
puzzle-try-again = Try again.
puzzle-solved = 🎉 **Solved!**
puzzle-also = Your { $mv } works too.
# "It" in the sentences below is this move.
puzzle-answer = The key move is **{ $mv }**.
puzzle-gives-up = It is a sacrifice that forces a jump.
puzzle-why-gain = No other move gets the upper hand.
puzzle-why-hold = Nothing else holds: the next best try loses a { $piece } after { $line }.
puzzle-why-save = With it you keep **{ $keeps }** of the 18 coins, and with any other move at most { $others_keep }.
puzzle-line = Solution: { $line }.
puzzle-streak = { $streak ->
    [one] 🔥 Your streak is **{ $streak } day**, and your best is { $best }.
   *[other] 🔥 Your streak is **{ $streak } days**, and your best is { $best }.
}
puzzle-streak-open = { $streak ->
    [0] Solve it with no wrong move to start a streak.
   *[other] Solve it with no wrong move to keep your { $streak }-day streak.
}
puzzle-streak-missed = { $best ->
    [0] Only a first try counts for a streak.
   *[other] Only a first try counts, so your streak is back to 0. Your best is { $best }.
}
puzzle-next-day = The next comes { $at }, at midnight UTC.
puzzle-day-over = This puzzle's day is over, so it no longer counts for your streak. `/puzzle` has today's.

## Captions in pictures. Those from `to-move` to `aborted` stand under a player's name, with room for about 12 letters.
## `left`, `in-hand` and `keeps` stand over a number of pieces, with room for about 7.

caption-player = Player { $number }
caption-to-move = to move
caption-must-jump = must jump
caption-to-place = to place
caption-to-fly = to fly
caption-to-take = to take one
caption-won = won
caption-lost = lost
caption-blocked = got blocked
caption-resigned = resigned
caption-timed-out = ran out of time
caption-drew = drew
caption-aborted = called off
caption-left = left
caption-in-hand = in hand
# On a clock, so as short as in English.
caption-hours = { $hours }h { $minutes }m
caption-days = { $days }d { $hours }h
caption-keeps = keeps
# Up to three lines of about 10 letters, in the middle of a round board.
caption-legend = 3 on one stripe make a mill
chart-review-pasted = Review
chart-review = Review of game { $number }
chart-advantage = Who stood better
chart-keeps = Pieces kept
chart-moves = moves
chart-stats = Latest rated games: { $name }
chart-coins-won = Coins won
chart-rating = Rating
chart-games = games

## A board in words: its alt text, and the text board. $side is a `side-name`.

alt-board = { $game } board.
alt-replay = { $moves ->
    [one] An animation of { $moves } move, ending here.
   *[other] An animation of { $moves } moves, ending here.
}
# $facts is a list of the entries below.
alt-side = { $side }: { $facts }.
# $time is a clock's face: 4:57.
alt-clock = { $side } has { $time } on the clock.
alt-men = { $count ->
    [one] a man on { $squares }
   *[other] men on { $squares }
}
alt-kings = { $count ->
    [one] a king on { $squares }
   *[other] kings on { $squares }
}
alt-no-pieces = no pieces
alt-points = { $count ->
    [0] none on the board
   *[other] on { $points }
}
alt-mill = mill { $points }
alt-in-hand = { $count } in hand
alt-taken = has taken { $taken }
alt-turn = { $side } to move.
alt-choosing = { $side } played { $mv }, and may take { $points }.
alt-mistake = The mistake { $mv } is marked in red.
alt-suggested = The computer's choice, { $mv }, is marked in green.
alt-won = { $side } won.

## Refusals. Each says what to do instead.

no-such-command = The bot does not know that command. See `/help` for those it does.
no-such-button = That button does not work. Use `/board` to get a fresh board.
no-button-of-another-game = That button was made for another game, from before the bot's records were restored. It did nothing.
no-such-value = That is not a value that `{ $option }` can take.
no-server = Coins and standings belong to a server or a chat with friends, so ask there.
no-manager = That needs the Manage Server permission.
no-challenge-self = You cannot challenge yourself. To play the computer, name this bot or give a `level`.
no-challenge-bot = Other bots do not play. To play the computer, name this bot or give a `level`.
no-member = { $name } is not in this server or chat, and so could not accept.
no-level-with-person = A `level` is for playing the computer: leave out either it or `opponent`.
no-person-in-dm = Here you can only play the computer. Challenge a friend in a server, or in your chat with them.
no-pace-unreadable = That `pace` is not a length of time.
no-pace-unit = That `pace` has no unit.
no-pace-clockless = Every game has a clock, and the slowest is { $longest } for each move.
no-pace-range = A `pace` is from { $shortest } to { $longest }.
no-pace-increment = The time that is added after each move is at most { $longest }.
no-pace-fraction = A `pace` is counted in whole seconds.
no-pace-advice = Write `30s`, `10 min` or `2 days` for each move, or `5+3` for 5 minutes each plus 3 seconds a move.
no-opening-unknown = No opening has that name. Pick one from the list, or write `ballot`, or moves such as `11-15 23-19 8-11`.
no-opening-length = An `opening` has at most { $most } moves for each side.
no-opening-word = In that `opening`, “{ $word }” is not a move. Write them like `11-15 23-19 8-11`.
no-opening-move = In that `opening`, “{ $word }” cannot be played. { $cause }
no-opening-and-position = Give an `opening` or a `position`, not both.
no-such-position = That `position` cannot be used. { $cause }
no-position-over = In that `position` the game is already over.
no-position-in-play = { $own ->
    [yes] That position is from a live game of yours, or close to it, so the computer stays out of it.
   *[no] That position is from a live game, so the computer stays out of it until the game is over.
}
no-already-playing = { $first } and { $second } are already playing { $game } here.
no-already-challenged = You have [challenged them]({ $link }) here already.
no-they-challenged = { $name } has [challenged you]({ $link }) here already.
no-need-to-wait = **{ $name }** is already waiting for this game of **{ $game }**. Play them?
no-away-from-home = Games in this server are played in { $home }: [go there]({ $link }) and ask again.
no-more-challenges = { $limit ->
    [one] You have { $limit } open challenge, which is the limit. Cancel it first.
   *[other] You have { $limit } open challenges, which is the limit. Cancel one first.
}
no-pestering = Too many of your challenges today have not been accepted. You can try again { $until }.
no-more-games = { $limit ->
    [one] { $name } has { $limit } live game, which is the limit.
   *[other] { $name } has { $limit } live games, which is the limit.
}
no-higher-stake = { $limit ->
    [0] Stakes are turned off in this server.
    [one] The highest stake here is { $limit } coin per piece.
   *[other] The highest stake here is { $limit } coins per piece.
}
no-coins-own = A stake of { $stake } needs { $needed } coins, and you have only { $free } free.
no-coins-other = A stake of { $stake } needs { $needed } coins, and { $name } has only { $free } free.
no-challenge-closed = That challenge is no longer open.
no-not-invited = That challenge is for { $name }. Make your own with `/challenge`.
no-need-to-decline = That challenge is open to anyone, so there is no need to decline it.
no-own-challenge = That is your own challenge. Wait for an answer, or press Cancel.
no-not-challenger = Only { $name } or a moderator can cancel it.
no-not-their-rematch = A rematch is for the two who played. Start your own with `/challenge`.
no-rival-forgotten = Your opponent has left Hinkey. Find another with `/challenge`.
no-such-game = There is no such game here. Pick one from the list that `game` offers.
no-game-damaged = Game { $number } is damaged and cannot be played. A moderator can end it with `/void`, which returns its coins.
no-game-of-yours = You have no live game here. See `/games`, or start one with `/challenge`.
no-game-here = Nobody is playing here. See `/games`, or start a game with `/challenge`.
no-finished-game = No game has finished here yet. To step through a live one, use `/watch`.
no-game-elsewhere = That game is in { $channel }: [go there]({ $link }) and use `/board`.
no-bystander = This game is between { $first } and { $second }. Press More to watch it, or start your own with `/challenge`.
no-game-over = That game is over.
no-not-your-turn = It is not your turn: { $name } is to move.
no-turn-of-yours = It is not your turn in any of your games here.
no-game-fits = That move is legal in none of your games here. Give `game` to be told why.
no-finish-capture = To finish { $mv }, type `x` and the point to take from.
no-moved-on = The game had already moved on, so that tap played nothing.
no-old-board = That was an old board, so nothing was played. The live one is further down.
no-emptied-board = That was an old board, so nothing was played. Use `/board` to find the game.
no-still-choosing = Now choose which piece to take, or press Back.
no-board-in-use = A player may be about to tap the board, so it stays where it is.
no-board-just-moved = The board was brought down a moment ago.
no-claim = There is nothing for you to claim in that game.
no-hint = Hints are only for games against the computer.
no-move-to-take-back = You have no move to take back.
no-offer-standing = { $kind ->
    [draw] [An offer of a draw]({ $link }) is still waiting for an answer.
   *[takeback] [A request for a takeback]({ $link }) is still waiting for an answer.
}
no-offer-too-soon = { $kind ->
    [draw] { $turns ->
        [one] You offered a draw lately. You can ask again after { $turns } more turn.
       *[other] You offered a draw lately. You can ask again after { $turns } more turns.
    }
   *[takeback] { $turns ->
        [one] You asked for a takeback lately. You can ask again after { $turns } more turn.
       *[other] You asked for a takeback lately. You can ask again after { $turns } more turns.
    }
}
no-offer-closed = That offer is no longer open.
no-own-offer = That is your own offer: only your opponent can answer it.
no-more-followers = This game has { $limit } followers, which is the limit.
no-still-live = That game is still being played. Only finished games can be reviewed.
no-moves = No move was played in that game.
no-game-and-file = Give only one of `game`, `pdn` and `file`.
no-analysis-of-live-game = This game is still being played, so the computer stays out of it.
no-second-game-with-computer = That game against the computer is still on. Use `/takeback` in it, or resign it first.
no-longer-line = No more moves fit in this line. To go on, copy the position and give it to `/watch` as `pdn`.
no-larger-file = That file is too large. The most is { $mebibytes } MiB, so split it or paste one game.
no-download = That file could not be downloaded from Discord. Attach it again, or paste the game as `pdn`.
no-longer-game = That game is too long to open. The most is { $moves } moves, and { $kibibytes } KiB with its comments.
no-paste = That game is no longer kept, so paste or attach it again. Your latest { $count } pastes are kept for { $days } days.
no-history = { $filtered ->
    [yes] None of your finished games fits that. `/history` alone lists them all.
   *[no] You have not finished a game yet. Start one with `/challenge`.
}
no-already-shared = That has been shared already.
no-bot-record = Bots have no purse and no record.
no-versus-self = A head to head takes two different players.
no-such-season = There has been no such season here. Use `/leaderboard` to see the present one.
no-season-over = Season { $season } has ended already. Use `/leaderboard` to see its table.
no-void-own = You cannot void your own game. Ask another moderator, or if it is live use `/resign`.
no-already-void = That game has been voided already.
no-result-to-void = That game moved no coins and counts in no standings, so there is nothing to void.

## Apologies

error-flooding = You are going too fast: slow down for a few seconds, then try again.
error-busy = The bot is busy, and did nothing. Please try again in a moment.
error-storage = The bot cannot use its records just now, so nothing was changed. Please try again shortly.
error-unsure = The bot could not confirm that. Check with `/board`, and try again if it is not there.
error-bug = Sorry, something went wrong. Your games and coins are safe: check with `/board`, and try again.
error-unreadable = Sorry, the bot could not read that, so nothing was done. Please try again.
error-not-shown = Discord would not show the bot's answer. Check with `/board`, or ask a moderator about the bot's permissions and AutoMod.
error-challenge-turned-private = Your opponent could not see that challenge, so it was withdrawn and no coins were staked. Discord shows an app's replies only to you where you lack the Use External Apps permission. Play in a DM, or ask a moderator.
error-turned-private = That counted, but your opponent cannot see it yet: Discord shows an app's replies only to you where you lack the Use External Apps permission. Tap the board's buttons rather than typing, or ask your opponent to tap More.
error-challenge-filtered = This server's AutoMod refused the challenge, so it was withdrawn. Ask a moderator, or try another channel.

## Why a typed move, a position or a pasted game was refused

# In this section $at, $from and $to are squares or points, and $moves is a list with "or".
move-too-long = A move has at most { $most } characters.
move-not-checkers = That is not a move. Write one like 11-15 or 9x18x27.
move-not-hinkey = That is not a move. Write one like d2, d2-d3 or d2-d3xa1.
move-other-game = { $mv } is a move of another game.
move-not-whole = { $mv } is not a whole move here. Play { $moves }.
move-occupied = { $at } is occupied.
move-over-by-repetition = The game is over: it was drawn by repetition.
move-over-by-no-progress = The game is over: it was drawn for lack of progress.
move-over-by-block = The game is over: the side to move is blocked.
move-over-by-capture = The game is over: one side has too few pieces left.
move-no-piece = There is no piece on { $at }.
move-not-your-piece = The piece on { $at } is not yours.
move-piece-stays = The piece must leave { $at }.
move-piece-stuck = The piece on { $at } cannot move.
move-where-to = Say where the piece on { $at } goes: { $moves }.
move-which-jump = Say which way to jump: { $moves }.
move-must-jump = You must jump: { $moves }.
move-jump-unfinished = You must finish the jump: { $moves }.
move-jump-ends = The jump ends on { $at }: { $mv }.
move-crowning-ends = A man is crowned on { $at }, and that ends the turn: { $mv }.
move-step-ends = A step ends the turn: { $mv }.
move-step-too-far = { $to } is not next to { $from }. A piece steps one square diagonally.
move-step-backward = Only a king may move backward.
move-jump-backward = Only a king may jump backward.
move-jump-own = You cannot jump your own piece on { $at }.
move-jump-nothing = There is nothing to jump on { $at }.
move-which-capture = Say which piece to take: { $moves }.
move-capture-first = Name your own move before the piece that it takes, like d2-d3xa1.
move-two-captures = A move takes one piece at most, even with two mills.
move-two-slides = A piece moves once in a turn. Write a move like d2-d3 or d2-d3xa1.
move-still-placing = Nothing slides until every piece is placed, and you have { $left } in hand.
move-empty-hand = You have no piece left to place. Say which piece moves and where, like d2-d3.
move-empty-hand-near = You have no piece left to place. Say which piece moves and where, as in { $moves }.
move-slide-too-far = { $to } is not next to { $from }, and only a side with three pieces may fly.
move-no-formation = { $mv } makes no mill, so it takes nothing.
move-in-formation = { $at } is in a mill, so it cannot be taken.
move-all-in-formation = { $at } is in a mill, as are all the others, so { $mv } takes nothing.
move-take-nothing = There is no piece on { $at } to take.
move-take-own = You cannot take your own piece on { $at }.

position-too-long = A position has at most { $most } characters.
position-checkers-parts = A checkers position has three parts, like B:W21,22,K30:B1,2,K9.
position-checkers-turn = A checkers position starts with the side to move, B or W.
position-checkers-sides = One list of pieces must start with W and the other with B.
position-checkers-list = List each side's pieces by square, like W21,22,K30 or B1-12.
position-backward-range = The range { $range } runs backward.
position-square-twice = Square { $at } is named twice.
position-too-many-pieces = { $side ->
    [first] Black has { $count } pieces, and a side has at most { $most }.
   *[second] White has { $count } pieces, and a side has at most { $most }.
}
position-uncrowned = { $side ->
    [first] A black man on { $at } would have been crowned: write K{ $at }.
   *[second] A white man on { $at } would have been crowned: write K{ $at }.
}
position-empty-board = The board is empty.
position-hinkey-parts = A Hinkey position has five parts, like H:Ha1,d2:Tb4,g7:7:7.
position-hinkey-turn = A Hinkey position starts with the side to move, H or T.
position-hinkey-sides = The first list of points must start with H and the second with T.
position-hinkey-list = List each side's pieces by point, like Ha1,d2.
position-point-twice = Point { $at } is named twice.
position-hand = The pieces in hand must be a number from 0 to { $most }.
position-too-many-coins = { $side ->
    [first] Heads has { $count } pieces, and a side has at most { $most }.
   *[second] Tails has { $count } pieces, and a side has at most { $most }.
}
position-rings = A position in rings has three of eight points, then the side to move, the phase, the action and four counts.
position-ring-counts = The counts of pieces on the board do not match the rings.
position-capture-pending = The position is halfway through a turn, with a piece still to be taken.
position-too-few-coins = Neither side has the three pieces that it takes to play.
position-uneven-hands = { $side ->
    [first] Pieces are placed in turn, so Heads, to move, must have as many in hand as Tails or one more.
   *[second] Pieces are placed in turn, so Tails, to move, must have as many in hand as Heads or one more.
}

place-square-number = There is no square { $name }: they run from 1 to 32.
place-square-name = There is no square { $name }: they run from a1 to h8.
place-light-square = { $name } is not a playing square.
place-point-number = There is no point { $name }: points have names like d2.
place-point-name = There is no point { $name } on the board.

file-too-large = A game file may have at most { $mebibytes } MiB.
file-not-text = The file is not text in UTF-8, UTF-16 or Latin-1.
file-no-game = No game was found. Paste PDN, or moves like `11-15 23-19` or `d2 f4`.
file-too-many-tags = A game has at most { $most } tags.
file-too-many-moves = A game has at most { $most } moves.
file-tag-too-long = A tag has more than { $most } bytes.
file-too-deep = Variations nest more than { $most } deep.
file-open-tag = A tag opened with `[` is never closed.
file-open-comment = A comment opened with `{"{"}` is never closed.
file-open-variation = A variation opened with `(` is never closed.
file-not-a-move = “{ $written }” is not a move.
file-ambiguous = It could be { $moves }, and the rest of the game does not say which.
file-move-or-note = It could be a move or part of a note. Give it its move number, or put the note in braces.
file-miscounted = Move { $number } does not have one move for each side.
file-points-or-numbers = The move numbers cannot be told from the numbered points. Put a dot after each move number.
file-other-morris = This is another kind of morris, not the game with nine men.
file-too-many-readings = More than { $most } readings would have to be tried. Write the moves in full.
# $kind is a `draughts-name`.
file-other-kind = The tags say that this is { $kind }, not English checkers.
draughts-name = { $kind ->
    [international] International draughts
    [italian] Italian draughts
    [pool] pool checkers
    [spanish] Spanish draughts
    [russian] Russian draughts
    [brazilian] Brazilian draughts
    [canadian] Canadian draughts
    [portuguese] Portuguese draughts
    [czech] Czech draughts
    [turkish] Turkish draughts
    [thai] Thai draughts
    [frisian] Frisian draughts
    [spantsiretti] Spantsiretti draughts
   *[other] another kind of draughts
}
file-other-game-type = GameType { $number } is not English checkers, which is 21.
file-high-squares = This is another kind of draughts, not English checkers: it has squares above 32.
file-large-board-opening = This is another kind of draughts, not English checkers: it opens as on a 10x10 board.
file-white-first = This is another kind of draughts, not English checkers: White moves first.
file-position = The FEN tag cannot be used. { $cause }
file-at-line = That game cannot be read at line { $line }. { $cause }
file-at-move = That game cannot be read at line { $line }, move { $number } ({ $written }). { $cause }

## The demo's page, with no markdown. `used` stands between a name and a command: "Player 1 used /help".

demo =
    .title = Hinkey demo
    .sidebar = Chats and members
    .chats = Chats
    .threads = Threads
    .friends = Friends’ DM
    .members = Members
    .try = Try
    .cows = Cows on a boat
    .in-a-thread = A game in a thread
    .note = The real bot, running on your computer. Its games last until you stop it.
    .back = Back to game-night
    .you-are = You are
    .welcome = Pull up a chair
    .about-dm = This is a DM between the two players. The bot is not in it, and it has purses of its own.
    .about-hinkey = Nine Men’s Morris, where the pieces are coins and you keep what you take.
    .checkers = Checkers
    .about-checkers = The English game: jumps are compulsory, and kings move both ways.
    .learn = Learn
    .play-computer = Play the computer
    .play-both = Play both seats
    .archived = This thread is archived. A tap or a command reopens it.
    .messages = Messages
    .close = Close
    .command = Command
    .placeholder = Type / for commands
    .attach = Attach a game file
    .send = Send
    .how = Learn a game or start one in a click, or type / below.
    .seats = Change seats at the top to play the other side, or to watch.
    .seats-in-dm = Change seats at the top to play the other side.
    .language = Language
    .dismiss = Dismiss
    .only-you = Only you can see this
    .thinking = Thinking…
    .used = used
    .manager = manager
    .open-thread = Open thread
    .archived-thread = Archived thread
    .deleted = That message has been deleted.
    .no-answer = The demo did not answer.
    .offline = The demo has stopped, or cannot be reached. “hinkey demo” starts it afresh.
    .bot = bot
    .dm = DM
    .no-script = The demo needs JavaScript.
# The third seat. The first two are `caption-player`. All three share a row on a phone.
demo-spectator = Spectator

## Why the demo's command box refused a line, with no markdown

demo-no-command = That is not a command. Type / to see them all.
demo-bare-move = To play that move, type /move { $mv }
demo-which-command = Choose one: { $commands }.
demo-not-manager = /{ $command } needs Manage Server, which only the spectator has.
demo-no-options = /{ $command } takes no options.
demo-no-such-option = /{ $command } has no option “{ $option }”. It has: { $options }.
demo-no-colon = Write a colon between “{ $option }” and its value, like { $option }:…
demo-given-twice = “{ $option }” is given twice.
demo-no-value = “{ $option }” needs a value.
demo-long-value = “{ $option }” may have at most { $most } characters.
demo-not-one-of = “{ $option }” must be one of: { $values }.
demo-not-a-number = “{ $option }” must be a whole number from { $least } to { $most }.
demo-not-a-flag = “{ $option }” must be true or false.
demo-no-file = Choose the file with the 📎 button first.
