-- The latest change to each list, for Undo. `request` is the one that made it.
CREATE TABLE list_changes (
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    request BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- JSON: the versions and the defaults, before and after.
    state TEXT NOT NULL,
    PRIMARY KEY (guild, name)
);

-- An uploaded file that can be read another way.
CREATE TABLE list_files (
    request BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    list_name TEXT NOT NULL,
    kept_at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    -- JSON: its name, and the options that it came with.
    state TEXT NOT NULL
);
CREATE INDEX list_files_by_guild ON list_files (guild);

CREATE TABLE list_file_chunks (
    request BIGINT NOT NULL,
    number BIGINT NOT NULL,
    content BYTEA NOT NULL,
    PRIMARY KEY (request, number)
);
