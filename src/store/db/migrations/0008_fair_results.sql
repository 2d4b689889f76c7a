-- 1 for a game that leaves the player's streaks as they are: they did not win, and either did not
-- miss or had it cut short by someone else.
ALTER TABLE results ADD COLUMN is_undecided BIGINT NOT NULL DEFAULT 0;

-- The points that a go at the daily word made, which rank the day even where its list gives the
-- leaderboard none. NULL for other games, and for earlier results, which rank by their points.
ALTER TABLE results ADD COLUMN daily_score BIGINT;

-- That someone who has asked to be forgotten has had their go at a daily word that is still open.
CREATE TABLE daily_marks (
    guild BIGINT NOT NULL,
    day BIGINT NOT NULL,
    -- A digest of the server, the day and the player's id.
    digest BYTEA NOT NULL,
    PRIMARY KEY (guild, day, digest)
);
