-- JSON, and NULL until an admin sets them: the time zone, and what each channel does by itself.
-- From here on a day is a date in its server's calendar.
ALTER TABLE guilds ADD COLUMN calendar TEXT;
ALTER TABLE guilds ADD COLUMN routines TEXT;

-- The last day whose recap was claimed, and when that was, until it is known to have been sent.
ALTER TABLE guilds ADD COLUMN recap_day BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN recap_claimed_at BIGINT;

-- In percent. NULL where there was no review.
ALTER TABLE results ADD COLUMN skill BIGINT;
-- A bit for each: 1 flawless, 2 a close call, 4 the poltergeist, 8 the wheel.
ALTER TABLE results ADD COLUMN badges BIGINT NOT NULL DEFAULT 0;
UPDATE results SET badges = CASE WHEN game = 'wheel' THEN 8 WHEN misses = 5 THEN 2 ELSE 1 END
    WHERE won = 1 AND (game = 'wheel' OR misses = 5 OR misses + hints = 0);

-- The requests that have lately opened a thread. Each opens one, and a player only so many.
CREATE TABLE thread_requests (
    request BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    player BIGINT NOT NULL,
    asked_at BIGINT NOT NULL
);
CREATE INDEX thread_requests_by_player ON thread_requests (player);
