-- From when the channel may be sent what follows a round: this game's first board or, if it is
-- over, its podium. NULL once that has been sent.
ALTER TABLE games ADD COLUMN owed_at BIGINT;
CREATE INDEX games_that_owe ON games (guild) WHERE owed_at IS NOT NULL;

-- Set on a racer's games, which go when their race does. A racer's latest game holds their place.
ALTER TABLE games ADD COLUMN race BIGINT;
CREATE INDEX games_by_race ON games (race, place) WHERE race IS NOT NULL;

CREATE TABLE races (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    starter BIGINT NOT NULL,
    -- The request that started it, and the race whose Play again that was. Each starts one race.
    request BIGINT NOT NULL UNIQUE,
    previous BIGINT UNIQUE,
    list_version BIGINT NOT NULL,
    -- When it is to end, or when it did.
    ends_at BIGINT NOT NULL,
    is_over BIGINT NOT NULL,
    -- Its public message, and how recent the progress on that is.
    message BIGINT,
    shown_at BIGINT NOT NULL,
    -- For its podium, as in games.
    owed_at BIGINT,
    -- JSON, with its own format number.
    state TEXT NOT NULL
);
CREATE INDEX races_by_guild ON races (guild, is_over);
CREATE INDEX races_by_channel ON races (channel);

CREATE TABLE marathon_records (
    channel BIGINT NOT NULL,
    list_name TEXT NOT NULL,
    guild BIGINT NOT NULL,
    words BIGINT NOT NULL,
    PRIMARY KEY (channel, list_name)
);

-- The private boards that someone's typed moves in a channel may go to, for some minutes.
CREATE TABLE boards_in_use (
    player BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    used_at BIGINT NOT NULL,
    -- JSON: the day or the race.
    occasion TEXT NOT NULL,
    PRIMARY KEY (player, channel, occasion)
);
