-- SQLite and PostgreSQL both run this. Times are milliseconds since 1970, days are days since
-- 1970 (UTC), and a guild of 0 is a direct message.

CREATE TABLE guilds (
    id BIGINT PRIMARY KEY,
    -- NULL means not set, in each of these.
    language TEXT,
    turn_seconds BIGINT,
    words_list TEXT,
    phrases_list TEXT,
    removed_at BIGINT
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    -- The channel, or one person's daily game. NULL once a channel is free again.
    place TEXT UNIQUE,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- 0 for a built-in list.
    list_version BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    touched_at BIGINT NOT NULL,
    deadline BIGINT,
    is_over BIGINT NOT NULL,
    -- JSON, with its own format number.
    state TEXT NOT NULL
);
CREATE INDEX games_by_progress ON games (is_over, guild);
CREATE INDEX games_by_list ON games (list_version) WHERE list_version <> 0;

CREATE TABLE lists (
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    version BIGINT NOT NULL UNIQUE,
    PRIMARY KEY (guild, name)
);

-- A version's entries never change.
CREATE TABLE list_versions (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    kind TEXT NOT NULL,
    language TEXT NOT NULL,
    entries BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    -- When it was written, or last had a name.
    needed_at BIGINT NOT NULL
);

-- Joined in order: one entry a line, with the category and the clue after tabs.
CREATE TABLE list_chunks (
    version BIGINT NOT NULL,
    number BIGINT NOT NULL,
    lines TEXT NOT NULL,
    PRIMARY KEY (version, number)
);

-- How far a server has drawn through a list, as JSON.
CREATE TABLE decks (
    guild BIGINT NOT NULL,
    list_name TEXT NOT NULL,
    list_version BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (guild, list_name, list_version)
);

CREATE TABLE daily_words (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    list_version BIGINT NOT NULL,
    -- JSON: the list and the secret.
    word TEXT NOT NULL,
    PRIMARY KEY (guild, day)
);

CREATE TABLE players (
    id BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (id, guild)
);

CREATE TABLE results (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    -- The day whose word it was.
    daily BIGINT,
    won BIGINT NOT NULL,
    points BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    PRIMARY KEY (guild, player, ended_at, game_id)
);
CREATE INDEX results_by_day ON results (guild, daily) WHERE daily IS NOT NULL;

-- Running sums of the results, so that a leaderboard reads one row for each player and game.
CREATE TABLE totals (
    guild BIGINT NOT NULL,
    period TEXT NOT NULL,
    first_day BIGINT NOT NULL,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    PRIMARY KEY (guild, period, first_day, player, game)
);
