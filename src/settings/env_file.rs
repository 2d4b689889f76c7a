//! Reads `.env`, the file of settings in the current folder, and saves the token in it.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::NamedTempFile;

const FILE_NAME: &str = ".env";
const TOKEN_VARIABLE: &str = "DISCORD_TOKEN";
/// The mark that some Windows editors put at the start of a file.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Returns the name and value of each variable in the file, in order. A missing file has none.
pub fn read() -> Result<Vec<(String, String)>> {
    let text = read_text()?;
    ensure!(!text.contains('\0'), "{FILE_NAME} is not plain text; save it as UTF-8");
    // Leave out the parser's error, which quotes the line and so could reveal the token.
    dotenvy::from_read_iter(text.as_bytes()).collect::<Result<_, _>>().map_err(|_| {
        anyhow!(
            "{FILE_NAME} has a line that is not NAME=value; \
             put single quotes around a value that holds spaces, quotes or backslashes"
        )
    })
}

/// Returns the token that the file sets, if any.
pub fn token() -> Result<Option<String>> {
    let mut values = read()?.into_iter().filter(|(name, _)| name == TOKEN_VARIABLE);
    Ok(values.find_map(|(_, value)| super::clean_token(&value).map(str::to_owned)))
}

/// Saves the token, keeps the file's other lines, and lets only the file's owner read it. Returns
/// the file's full path.
pub fn save_token(token: &str) -> Result<PathBuf> {
    // If the file is a symbolic link, its target is replaced.
    let path = fs::canonicalize(FILE_NAME).or_else(|_| std::path::absolute(FILE_NAME))?;
    let saved = replace_file(&path, &with_token(&read_text()?, token));
    saved.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}

fn read_text() -> Result<String> {
    match fs::read_to_string(FILE_NAME) {
        Ok(text) => Ok(text.trim_start_matches(BYTE_ORDER_MARK).to_owned()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) => Err(error).with_context(|| format!("cannot read {FILE_NAME}")),
    }
}

/// Returns the file's text with a new token. Its line takes the place of the first one that set the
/// token, or else comes last.
fn with_token(text: &str, token: &str) -> String {
    let sets_token = |line: &&str| {
        let name = line.split('=').next().unwrap_or_default().trim();
        name.strip_prefix("export ").unwrap_or(name).trim() == TOKEN_VARIABLE
    };
    let mut lines: Vec<&str> = text.lines().collect();
    let place = lines.iter().position(sets_token).unwrap_or(lines.len());
    lines.retain(|line| !sets_token(line));
    let token_line = format!("{TOKEN_VARIABLE}={token}");
    lines.insert(place, &token_line);
    lines.join("\n") + "\n"
}

/// Writes a private file beside `path` and renames it, so that a full disk cannot cost any lines.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    #[cfg(unix)]
    give_away_if_root(file.as_file(), path)?;
    file.persist(path)?;
    Ok(())
}

/// Gives a file that root has made to the owner of the file at `path`, or else of its folder. The
/// bot's own user could otherwise not read it after `sudo ghostword init`.
#[cfg(unix)]
fn give_away_if_root(file: &fs::File, path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    if file.metadata()?.uid() != 0 {
        return Ok(());
    }
    let owner = path.metadata().or_else(|_| fs::metadata("."))?;
    fchown(file, Some(owner.uid()), Some(owner.gid()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_token_replaces_the_old_ones_and_keeps_every_other_line() {
        for (before, after) in [
            ("", "DISCORD_TOKEN=new\n"),
            ("A=1", "A=1\nDISCORD_TOKEN=new\n"),
            ("A=1\r\nDISCORD_TOKEN=\r\n\r\nB=2\r\n", "A=1\nDISCORD_TOKEN=new\n\nB=2\n"),
            (" export DISCORD_TOKEN = 'a'\nA=1\nDISCORD_TOKEN=b\n", "DISCORD_TOKEN=new\nA=1\n"),
            (
                "# DISCORD_TOKEN=a\nDISCORD_TOKEN_2=b\n",
                "# DISCORD_TOKEN=a\nDISCORD_TOKEN_2=b\nDISCORD_TOKEN=new\n",
            ),
        ] {
            assert_eq!(with_token(before, "new"), after);
        }
    }
}
