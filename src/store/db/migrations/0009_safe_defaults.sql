-- When someone last used the commands in a server. NULL until that is first noted.
ALTER TABLE guilds ADD COLUMN used_at BIGINT;

-- Discord's unique name for the account. Empty until its owner next uses the bot.
ALTER TABLE players ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- Who may not play in a race: they were kicked, or have had their boards in it erased.
CREATE TABLE race_exclusions (
    race BIGINT NOT NULL,
    -- A digest of the race's id and the player's.
    pseudonym BIGINT NOT NULL,
    PRIMARY KEY (race, pseudonym)
);

-- Has a row from when someone is erased until SQLite's file has been rewritten without them.
CREATE TABLE owed_purges (erased_at BIGINT NOT NULL);
-- An earlier release has left the names of those whom it erased in the file.
INSERT INTO owed_purges SELECT 0 FROM guilds LIMIT 1;

-- The changes to lists that Undo can take back. `request` is the one that made the change.
CREATE TABLE undo_steps (
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    -- Rises with each change in the server.
    number BIGINT NOT NULL,
    request BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- The version that the list had before, which stays for as long as this row does.
    kept_version BIGINT,
    -- The request that has taken back the change after this one.
    reached_by BIGINT,
    -- JSON: the versions and the defaults, before and after.
    state TEXT NOT NULL,
    PRIMARY KEY (guild, name, number)
);
INSERT INTO undo_steps (guild, name, number, request, made_at, kept_version, state)
    SELECT guild, name, ROW_NUMBER() OVER (ORDER BY made_at), request, made_at,
        (SELECT MAX(id) FROM list_versions
         WHERE list_versions.guild = list_changes.guild AND former_name = list_changes.name),
        state
    FROM list_changes;
DROP TABLE list_changes;
ALTER TABLE list_versions DROP COLUMN former_name;
