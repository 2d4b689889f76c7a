-- Who has asked to be pinged by a server's recap. One that is turned off stays until the clean-up.
CREATE TABLE reminders (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    is_on BIGINT NOT NULL,
    -- The latest press of the button, and when that was.
    request BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    PRIMARY KEY (guild, player)
);

-- The spans of time in which any process of the bot has run.
CREATE TABLE uptime (
    began_at BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL
);

-- The daily word's leaderboard reads this index alone.
DROP INDEX results_by_day;
CREATE INDEX results_by_day ON results (guild, daily, player, won, daily_score, points)
    WHERE daily IS NOT NULL;

-- 1 once the bot has been a member. A server is greeted only when this is first set.
ALTER TABLE guilds ADD COLUMN has_joined BIGINT NOT NULL DEFAULT 0;
UPDATE guilds SET has_joined = 1 WHERE has_bot = 1 OR removed_at IS NOT NULL;
