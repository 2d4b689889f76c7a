-- Each rises with every save, so that overlapping processes cannot undo each other.
ALTER TABLE guilds ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE decks ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

-- 1 while the gateway lists the bot as a member. A server can have the commands without it.
ALTER TABLE guilds ADD COLUMN has_bot BIGINT NOT NULL DEFAULT 0;

-- Set on the one version that a list had last before its present one, or before it was deleted.
ALTER TABLE list_versions ADD COLUMN former_name TEXT;
CREATE INDEX list_versions_by_guild ON list_versions (guild);
