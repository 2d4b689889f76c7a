-- A conversation is stored as a server whose id is negative: its channel's id with the top bit set.
-- Direct messages used to share the guild 0.
UPDATE games SET guild = channel - 9223372036854775807 - 1 WHERE guild = 0;
UPDATE removals SET guild = channel - 9223372036854775807 - 1 WHERE guild = 0;
UPDATE marathon_records SET guild = channel - 9223372036854775807 - 1 WHERE guild = 0;
INSERT INTO guilds (id)
    SELECT guild FROM games WHERE guild < 0 UNION SELECT guild FROM marathon_records WHERE guild < 0;

-- The person whose direct message with the bot this is. NULL for anything else.
ALTER TABLE guilds ADD COLUMN owner BIGINT;
CREATE INDEX guilds_by_owner ON guilds (owner) WHERE owner IS NOT NULL;

-- A channel has other records while its server lacks the app, so the guild joins the key.
ALTER TABLE marathon_records RENAME TO earlier_marathon_records;
CREATE TABLE marathon_records (
    channel BIGINT NOT NULL,
    list_name TEXT NOT NULL,
    guild BIGINT NOT NULL,
    words BIGINT NOT NULL,
    PRIMARY KEY (channel, list_name, guild)
);
INSERT INTO marathon_records SELECT channel, list_name, guild, words FROM earlier_marathon_records;
DROP TABLE earlier_marathon_records;
