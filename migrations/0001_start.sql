-- Runs on SQLite and PostgreSQL alike. Times are milliseconds since 1970, flags are 0 or 1,
-- server 0 is a DM with the bot, and player 0 is the computer.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    latest BIGINT NOT NULL
);
INSERT INTO counters (name, latest) VALUES ('game', 0), ('player', 0);

-- `people` and `names` alone say who a player is. Erasing their rows leaves the rest anonymous.
CREATE TABLE people (
    player BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL UNIQUE,
    pings BIGINT NOT NULL,
    text_board BIGINT NOT NULL,
    checkers_look TEXT,
    hinkey_look TEXT
);

CREATE TABLE names (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (player, server)
);

CREATE TABLE settings (
    server BIGINT PRIMARY KEY,
    stakes BIGINT NOT NULL,
    highest_stake BIGINT NOT NULL,
    starting_purse BIGINT NOT NULL,
    pace BIGINT NOT NULL, -- seconds
    rules TEXT NOT NULL,
    checkers_look TEXT NOT NULL,
    hinkey_look TEXT NOT NULL
);

-- An accepted challenge becomes the game with the same id. A refused one stays until it would have lapsed,
-- so that repeated challenges can be counted.
CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT, -- a thread's channel
    joined BIGINT NOT NULL, -- the bot was a member of the server
    game TEXT NOT NULL, -- checkers, hinkey or morris
    set_position TEXT,
    stake BIGINT NOT NULL,
    pace BIGINT NOT NULL, -- seconds
    look TEXT NOT NULL,
    level BIGINT,
    challenger BIGINT NOT NULL,
    opponent BIGINT, -- null: anyone
    side TEXT NOT NULL, -- the challenger's: first, second or random
    status TEXT NOT NULL, -- open, declined or cancelled
    card BIGINT, -- its message
    made_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_age ON challenges (made_at);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    parent BIGINT,
    joined BIGINT NOT NULL,
    game TEXT NOT NULL,
    set_position TEXT,
    stake BIGINT NOT NULL,
    pace BIGINT NOT NULL,
    look TEXT NOT NULL,
    level BIGINT, -- the computer's
    first_player BIGINT NOT NULL,
    second_player BIGINT NOT NULL,
    moves TEXT NOT NULL, -- separated by spaces
    turn BIGINT NOT NULL, -- what buttons are drawn for: it goes up with every move and takeback
    version BIGINT NOT NULL, -- goes up with every change, and each change is conditional on it
    notes TEXT NOT NULL, -- JSON: what is only ever read with the game (model::Notes)
    board BIGINT, -- its live message
    started_at BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    wake_at BIGINT, -- no time-out, ping or computer's move is due before this
    redraw_at BIGINT, -- a board is owed: if none is recorded by then, it is sent again
    ended_at BIGINT,
    winner TEXT, -- first or second
    reason TEXT
);
CREATE INDEX games_by_channel ON games (channel, ended_at);
CREATE INDEX games_by_first_player ON games (first_player, ended_at);
CREATE INDEX games_by_second_player ON games (second_player, ended_at);
CREATE INDEX games_live ON games (server) WHERE ended_at IS NULL;
CREATE INDEX games_to_wake ON games (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX games_to_redraw ON games (redraw_at) WHERE redraw_at IS NOT NULL;

CREATE TABLE followers (
    game BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (game, player)
);

CREATE TABLE reviews (
    game BIGINT PRIMARY KEY,
    review TEXT NOT NULL -- JSON: engine::Review
);

-- A server has one mint (owner 0), a purse for each player, and a pot for each staked game. They add up to zero.
CREATE TABLE accounts (
    kind TEXT NOT NULL,
    owner BIGINT NOT NULL,
    server BIGINT NOT NULL,
    balance BIGINT NOT NULL,
    entries BIGINT NOT NULL, -- how many transfers have touched it
    topped_up_at BIGINT,
    PRIMARY KEY (kind, owner, server),
    CHECK (kind = 'mint' OR balance >= 0)
);

-- Only ever appended to. One end of every transfer is the player's purse; the other is the mint or the game's pot.
CREATE TABLE transfers (
    id TEXT PRIMARY KEY, -- made from its cause, so that it cannot happen twice
    server BIGINT NOT NULL,
    player BIGINT NOT NULL,
    entry BIGINT NOT NULL, -- its place among the purse's transfers, from 1
    cause TEXT NOT NULL, -- opening, top-up, stake, payout, refund or closing
    game BIGINT,
    debit TEXT NOT NULL, -- the kind of account that the coins leave
    credit TEXT NOT NULL, -- and the kind that they reach
    amount BIGINT NOT NULL CHECK (amount >= 0),
    balance BIGINT NOT NULL, -- the purse's, afterwards
    made_at BIGINT NOT NULL,
    UNIQUE (player, server, entry)
);

-- The last three are running totals of rated games, so that no question has to read them all.
-- A forgotten player's own rows are erased.
CREATE TABLE standings (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    game TEXT NOT NULL, -- checkers, or hinkey for both of its rule sets
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    streak BIGINT NOT NULL, -- wins in a row, or losses if negative
    net BIGINT NOT NULL,
    optimal_losses BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, server, game)
);
CREATE INDEX standings_by_net ON standings (server, game, net, player);
CREATE INDEX standings_by_rating ON standings (server, game, rating, player);
CREATE INDEX standings_by_optimal_losses ON standings (server, game, optimal_losses, player);

CREATE TABLE rivalries (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    rival BIGINT NOT NULL,
    game TEXT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    net BIGINT NOT NULL,
    PRIMARY KEY (player, server, rival, game)
);

-- Where a player stood after each rated game.
CREATE TABLE history (
    player BIGINT NOT NULL,
    server BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game BIGINT NOT NULL,
    coins BIGINT NOT NULL, -- purse and running stakes
    checkers_rating DOUBLE PRECISION NOT NULL,
    hinkey_rating DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, server, ended_at, game)
);

-- When each shard was last known to be hearing players. The time since then is given back to its clocks.
CREATE TABLE pulses (
    shard BIGINT NOT NULL,
    shards BIGINT NOT NULL,
    heard_at BIGINT NOT NULL,
    PRIMARY KEY (shard, shards)
);

-- The commands and taps of the last few minutes that changed something, so that none acts twice.
CREATE TABLE interactions (
    id BIGINT PRIMARY KEY,
    handled_at BIGINT NOT NULL
);
CREATE INDEX interactions_by_age ON interactions (handled_at);
