-- 1 if only admins may see the list. It belongs to the version, so that Undo takes it back.
ALTER TABLE list_versions ADD COLUMN is_hidden BIGINT NOT NULL DEFAULT 0;
