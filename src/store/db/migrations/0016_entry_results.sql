-- How a player did on one entry of a list: a row for each race and each daily word, and one for
-- all other games.
CREATE TABLE entry_results (
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    -- The list's name, which outlasts its versions. A built-in list's has a slash in front.
    list TEXT NOT NULL,
    -- The entry in capitals.
    entry TEXT NOT NULL,
    -- The day whose daily word it was, or 0.
    daily BIGINT NOT NULL,
    -- These four describe the race, and are 0 outside one.
    race BIGINT NOT NULL,
    is_test BIGINT NOT NULL,
    is_started_by_admin BIGINT NOT NULL,
    race_words BIGINT NOT NULL,
    -- These two describe the latest play.
    played_at BIGINT NOT NULL,
    is_known BIGINT NOT NULL,
    -- The guesses that missed, from the latest play that had any.
    wrong_guesses TEXT NOT NULL,
    -- These are the sums over all plays.
    played BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    points BIGINT NOT NULL,
    misses BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (guild, player, list, entry, daily, race)
);
CREATE INDEX entry_results_by_time ON entry_results (played_at);
