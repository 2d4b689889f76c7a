-- Each `due_at` is the time of a job for the scheduler, or NULL if there is none.
-- Each `messages` is JSON: the ids of the public messages, and what has been posted.
-- Each `answer_tokens` holds the tokens of the commands whose answer has no stored id yet.

ALTER TABLE games ADD COLUMN due_at BIGINT;
ALTER TABLE games ADD COLUMN messages TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN answer_tokens TEXT NOT NULL DEFAULT '';
UPDATE games SET
    due_at = COALESCE(owed_at, CASE WHEN is_over = 0 THEN deadline END),
    messages = '{"board":'
        || COALESCE((SELECT CAST(MAX(message) AS TEXT) FROM boards WHERE game = games.id), 'null')
        || ',"obsolete":['
        || COALESCE((SELECT string_agg(CAST(message AS TEXT), ',') FROM boards WHERE game = games.id), '')
        || '],"posted_revision":'
        || CASE WHEN is_over = 0 AND owed_at IS NOT NULL THEN 'null' ELSE CAST(revision AS TEXT) END
        || ',"has_podium":'
        || CASE WHEN is_over = 1 AND owed_at IS NULL THEN 'true' ELSE 'false' END
        || '}';
DROP TABLE boards;
DROP INDEX games_that_owe;
ALTER TABLE games DROP COLUMN owed_at;
CREATE INDEX games_by_due_time ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX finished_games_by_channel ON games (channel, touched_at) WHERE place IS NULL AND race IS NULL;

ALTER TABLE races ADD COLUMN due_at BIGINT;
ALTER TABLE races ADD COLUMN messages TEXT NOT NULL DEFAULT '{}';
ALTER TABLE races ADD COLUMN answer_tokens TEXT NOT NULL DEFAULT '';
UPDATE races SET
    due_at = CASE WHEN is_over = 0 THEN shown_at ELSE owed_at END,
    messages = '{"board":' || COALESCE(CAST(message AS TEXT), 'null')
        || ',"posted_revision":' || CASE WHEN is_over = 0 AND message IS NULL THEN 'null' ELSE '0' END
        || ',"has_podium":' || CASE WHEN is_over = 1 AND owed_at IS NULL THEN 'true' ELSE 'false' END
        || '}';
ALTER TABLE races DROP COLUMN message;
ALTER TABLE races DROP COLUMN shown_at;
ALTER TABLE races DROP COLUMN owed_at;
CREATE INDEX races_by_due_time ON races (due_at) WHERE due_at IS NOT NULL;

-- A game or race that has been taken away, until its messages have been deleted.
CREATE TABLE removals (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    due_at BIGINT,
    messages TEXT NOT NULL,
    answer_tokens TEXT NOT NULL
);

-- These are NULL while the server has no channel with autoplay, or no recap.
ALTER TABLE guilds ADD COLUMN autoplay_due_at BIGINT;
ALTER TABLE guilds ADD COLUMN recap_due_at BIGINT;
UPDATE guilds SET autoplay_due_at = 0, recap_due_at = 0 WHERE routines IS NOT NULL;
-- A recap that was claimed and is not known to have been sent is still to come.
UPDATE guilds SET recap_day = recap_day - 1 WHERE recap_claimed_at IS NOT NULL;
ALTER TABLE guilds DROP COLUMN recap_claimed_at;
CREATE INDEX guilds_by_autoplay_time ON guilds (autoplay_due_at) WHERE autoplay_due_at IS NOT NULL;
CREATE INDEX guilds_by_recap_time ON guilds (recap_due_at) WHERE recap_due_at IS NOT NULL;
