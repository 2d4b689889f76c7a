-- People who are gathering for a game. A closed lobby stays until its message says so.
CREATE TABLE lobbies (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    -- The channel while the lobby is open, and NULL afterwards.
    open_in BIGINT UNIQUE,
    revision BIGINT NOT NULL,
    -- JSON, with its own format number.
    state TEXT NOT NULL,
    -- These three are as in games.
    due_at BIGINT,
    messages TEXT NOT NULL DEFAULT '{}',
    answer_tokens TEXT NOT NULL DEFAULT ''
);
CREATE INDEX lobbies_by_due_time ON lobbies (due_at) WHERE due_at IS NOT NULL;

-- The winners of recent matches and races, for the tally that a lobby shows.
CREATE TABLE match_wins (
    channel BIGINT NOT NULL,
    -- The id of the race, or of the match's last game.
    match_id BIGINT NOT NULL,
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    won_at BIGINT NOT NULL,
    PRIMARY KEY (channel, match_id, player)
);
