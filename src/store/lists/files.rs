//! Stores uploaded list files for a while, so that they can be imported again another way.

use anyhow::Result;
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, Row};

use super::{CHUNK_BYTES, UNDO_WINDOW};
use crate::{
    calendar::Time,
    ids::{GuildId, RequestId},
    import::{ImportOptions, MAX_FILE_BYTES},
    shards::Shards,
    store::{Store, filter_by_shards},
    words::ListInfo,
};

/// The maximum number of files kept per server. Together they may also be no larger than
/// [`max_upload_bytes`]. The oldest are deleted first.
const MAX_FILES: i64 = 20;

/// Returns the size of the largest file that may be uploaded in a server or a conversation.
pub fn max_upload_bytes(guild: GuildId) -> usize {
    MAX_FILE_BYTES.min(ListInfo::quota(guild))
}

/// An upload's file name and options, without its content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UploadedFile {
    pub file_name: String,
    pub options: ImportOptions,
    pub list_name: String,
    pub becomes_default: Option<bool>,
    #[serde(default)]
    pub is_hidden: Option<bool>,
    /// Whether the content is the lines that a form skipped, which `Keep them` adds to the list.
    #[serde(default)]
    pub is_from_form: bool,
}

/// Expires a list's uploaded files, except the one from the request `except`, which has just
/// changed the list. Importing an earlier file again would overwrite that change.
pub async fn expire(
    connection: &mut AnyConnection,
    guild: GuildId,
    list_name: &str,
    except: RequestId,
) -> Result<()> {
    let update = sqlx::query(
        "UPDATE list_files SET kept_at = 0 WHERE guild = $1 AND list_name = $2 AND request <> $3",
    );
    update.bind(guild).bind(list_name).bind(except).execute(connection).await?;
    Ok(())
}

impl Store {
    /// Stores an uploaded file under its request's id, unless it is already stored. It then deletes
    /// the server's oldest files that exceed the limits.
    pub async fn save_upload(
        &self,
        guild: GuildId,
        request: RequestId,
        file: &UploadedFile,
        bytes: &[u8],
        now: Time,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO list_files (request, guild, list_name, kept_at, bytes, state)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(request).bind(guild).bind(&file.list_name);
        let insert = insert.bind(now.0).bind(bytes.len() as i64);
        if self.write(insert.bind(serde_json::to_string(file)?)).await? == 0 {
            return Ok(());
        }
        for (number, chunk) in (0_i64..).zip(bytes.chunks(CHUNK_BYTES)) {
            let insert = sqlx::query(
                "INSERT INTO list_file_chunks (request, number, content) VALUES ($1, $2, $3)",
            );
            self.write(insert.bind(request).bind(number).bind(chunk.to_vec())).await?;
        }
        let surplus = sqlx::query(
            "SELECT request FROM (
                 SELECT request, SUM(bytes) OVER newer AS bytes, ROW_NUMBER() OVER newer AS number
                 FROM list_files WHERE guild = $1 WINDOW newer AS (ORDER BY kept_at DESC, request DESC)
             ) AS kept WHERE bytes > $2 OR number > $3",
        );
        let surplus = surplus.bind(guild).bind(max_upload_bytes(guild) as i64).bind(MAX_FILES);
        self.delete_files(self.fetch_ids(surplus).await?).await
    }

    /// Returns the file that a request uploaded, with its content. Returns `None` if it is missing,
    /// expired, incomplete, damaged or from another server.
    pub async fn load_upload(
        &self,
        guild: GuildId,
        request: RequestId,
        now: Time,
    ) -> Result<Option<(UploadedFile, Vec<u8>)>> {
        let query = sqlx::query(
            "SELECT bytes, state FROM list_files WHERE request = $1 AND guild = $2 AND kept_at > $3",
        );
        let query = query.bind(request).bind(guild).bind((now - UNDO_WINDOW).0);
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        let size = (row.try_get::<i64, _>("bytes")? as usize).min(MAX_FILE_BYTES);
        let file = serde_json::from_str(&row.try_get::<String, _>("state")?).ok();

        let query = sqlx::query_scalar::<_, Vec<u8>>(
            "SELECT content FROM list_file_chunks WHERE request = $1 ORDER BY number",
        );
        let mut chunks = query.bind(request).fetch(&self.pool);
        let mut bytes = Vec::with_capacity(size);
        while let Some(chunk) = chunks.try_next().await? {
            bytes.extend(chunk);
        }
        Ok(file.filter(|_| bytes.len() == size).map(|file| (file, bytes)))
    }

    /// Deletes the uploaded files on these shards that have expired or are older than
    /// `UNDO_WINDOW`.
    pub(in crate::store) async fn prune_files(&self, shards: Shards, now: Time) -> Result<()> {
        let old = filter_by_shards(
            "SELECT request FROM list_files WHERE kept_at <= $4 AND",
            "guild",
            shards,
        );
        self.delete_files(self.fetch_ids(old.bind((now - UNDO_WINDOW).0)).await?).await
    }

    async fn delete_files(&self, requests: Vec<RequestId>) -> Result<()> {
        for request in requests {
            let statements = [
                "DELETE FROM list_file_chunks WHERE request = $1",
                "DELETE FROM list_files WHERE request = $1",
            ];
            self.write_each(request, &statements).await?;
        }
        Ok(())
    }
}
