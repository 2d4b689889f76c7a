-- 1 for a letter found in a secret that someone else finished, which keeps a win streak going.
ALTER TABLE results ADD COLUMN helped BIGINT NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN hints BIGINT NOT NULL DEFAULT 0;
-- 1 for a game in which no one else played. Only so many a day give points.
ALTER TABLE results ADD COLUMN is_lone BIGINT NOT NULL DEFAULT 0;
-- Those of the wins that came from games which give no points.
ALTER TABLE totals ADD COLUMN unranked_wins BIGINT NOT NULL DEFAULT 0;

-- The request that has posted a daily game's result.
ALTER TABLE games ADD COLUMN shared_by BIGINT;

ALTER TABLE guilds ADD COLUMN forbids_challenges BIGINT NOT NULL DEFAULT 0;

CREATE TABLE bans (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    -- As it was at the ban. Empty once the player has asked to be forgotten.
    name TEXT NOT NULL,
    PRIMARY KEY (guild, player)
);
CREATE INDEX bans_by_player ON bans (player);

CREATE TABLE blocked_words (
    guild BIGINT NOT NULL,
    -- As it was typed.
    word TEXT NOT NULL,
    PRIMARY KEY (guild, word)
);

-- The messages that have shown a channel's game in play, for a moderator to remove.
CREATE TABLE boards (
    game BIGINT NOT NULL,
    message BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    PRIMARY KEY (game, message)
);
