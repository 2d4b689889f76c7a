//! Reads a list from a file, and implements the `words` and `stats` commands.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use clap::Args;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::Console;
use crate::{
    i18n::{markdown, say},
    import::{self, DefaultSource, Import, MAX_FILE_BYTES},
    pages::{self, OptionStyle},
    words::{Alphabet, EntryRules, ListKind, RawEntry, WordList, builtin, solver},
};

#[derive(Args)]
pub struct ReadArgs {
    /// What the list holds [default: words for `play`, phrases for `wheel`, and otherwise what most
    /// entries are]
    #[arg(long)]
    kind: Option<ListKind>,
    /// The list's language: en, es, fr, de, pt, ru, tr, it, nl, pl, uk, sv, cs, da, no, fi, hu, ro or el
    /// [default: the one that the file shows, or en]
    #[arg(long = "language", value_name = "CODE")]
    alphabet: Option<Alphabet>,
    /// The name or number of the table column that holds the entries
    #[arg(long)]
    column: Option<String>,
    /// Reads the file another way, by the number that the report of `words` offers
    #[arg(long, value_name = "N")]
    reading: Option<usize>,
    /// Keeps entries such as T-shirt and soufflé in a list of words
    #[arg(long)]
    keep_skipped: bool,
}

#[derive(Args)]
pub struct WordsArgs {
    file: PathBuf,
    #[command(flatten)]
    read: ReadArgs,
    /// Prints JSON, with each entry's spelling, category and clue
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct StatsArgs {
    /// A word list, or the name of a built-in one
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// Prints JSON instead of text
    #[arg(long)]
    json: bool,
    /// Prints the secrets on which the solver misses most
    #[arg(long, value_name = "N")]
    hardest: Option<usize>,
}

impl ReadArgs {
    /// Loads the list that `file` names, either a file or a built-in list, or the default built-in
    /// list if `file` is `None`. Returns the list and its name. A file takes precedence over a
    /// built-in list of the same name. `game_kind` is the kind that a game plays by default;
    /// without it, a file's entries decide.
    pub fn load(
        &self,
        console: &Console,
        file: Option<&Path>,
        game_kind: Option<ListKind>,
    ) -> Result<(WordList, String)> {
        let alphabet = self.alphabet.unwrap_or_default();
        let Some(path) = file else {
            let builtin =
                builtin::default_for(alphabet, self.kind.or(game_kind).unwrap_or_default());
            if builtin.alphabet() != alphabet {
                console.print_to_stderr(&say!(console.locale, "terminal-english-stands-in"))?;
            }
            return Ok((builtin.load(), builtin.name.to_owned()));
        };
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Some(builtin) = path.to_str().and_then(builtin::named).filter(|_| !path.is_file()) {
            return Ok((builtin.load(), name));
        }
        let import = self.import(console, path, game_kind)?;
        Ok((WordList::new(import.rules.alphabet, import.rules.kind, import.entries), name))
    }

    /// Reads and parses a list file. Fails if it cannot be read or parsed, or has no usable
    /// entries.
    fn import(
        &self,
        console: &Console,
        path: &Path,
        game_kind: Option<ListKind>,
    ) -> Result<Import> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        let options = import::ImportOptions {
            kind: self.kind,
            alphabet: self.alphabet,
            column: self.column.clone(),
            reading: self.reading,
            keeps_skipped: self.keep_skipped,
            default_rules: EntryRules {
                kind: game_kind.unwrap_or_default(),
                alphabet: Alphabet::ENGLISH,
            },
            default_source: game_kind.map_or(DefaultSource::Server, |_| DefaultSource::Game),
        };
        let reason = match import::read(&bytes, &path.to_string_lossy(), &options) {
            Ok(import) if import.entries.count() > 0 => return Ok(import),
            Ok(import) => pages::import_report(console.locale, &import, OptionStyle::Flag),
            Err(error) => pages::import_failure(console.locale, &error),
        };
        bail!("{}: {}", path.display(), markdown::strip(&reason))
    }
}

/// An element of the array that `words --json` prints.
#[derive(Serialize)]
struct JsonEntry<'a> {
    entry: &'a str,
    category: &'a str,
    clue: &'a str,
}

/// Runs the `words` command: prints a file's entries on standard output, one a line or as JSON, and
/// the import report on standard error.
pub fn print_words(console: &Console, args: &WordsArgs) -> Result<()> {
    let import = args.read.import(console, &args.file, None)?;
    let mut output = io::BufWriter::new(io::stdout().lock());
    if args.json {
        let entries = import.entries.iter();
        let entries = entries.map(|RawEntry { text, category, clue }| JsonEntry {
            entry: text,
            category,
            clue,
        });
        let written = serde_json::Serializer::new(&mut output).collect_seq(entries);
        written.map_err(io::Error::from)?;
        writeln!(output)?;
    } else {
        let EntryRules { kind, alphabet } = import.rules;
        for text in import.entries.texts() {
            writeln!(output, "{}", kind.played_text(alphabet, text))?;
        }
    }
    output.flush()?;
    let report = pages::import_report(console.locale, &import, OptionStyle::Flag);
    console.print_to_stderr(&report)
}

/// Runs the `stats` command: prints a list's statistics, or with `--hardest` its hardest secrets
/// instead. The JSON form can hold both.
pub fn print_stats(console: &Console, args: &StatsArgs) -> Result<()> {
    let (list, name) = args.read.load(console, args.file.as_deref(), None)?;
    let hardest = args.hardest.map(|count| {
        let ranking = solver::ranking(&list).into_iter().take(count);
        ranking.map(|(id, rating)| (list.played_text(id), rating.misses)).collect::<Vec<_>>()
    });
    if args.json {
        return console.print_verbatim(&stats_json(&list, hardest).to_string());
    }
    let Some(hardest) = hardest else {
        return console.print(&pages::stats(console.locale, &name, &list).text);
    };
    for (text, misses) in hardest {
        let misses = say!(console.locale, "misses", count = misses);
        console.print_verbatim(&format!("{text}\t{misses}"))?;
    }
    Ok(())
}

/// Builds the output of `stats --json`. `hardest` pairs each secret with the solver's misses on it.
fn stats_json(list: &WordList, hardest: Option<Vec<(Cow<str>, u8)>>) -> Value {
    let count = |(key, letter): (_, char)| (letter.to_string(), list.occurrences(key).into());
    let mut stats = json!({
        "size": list.entry_count(),
        "kind": list.kind,
        "language": list.alphabet,
        "letters": list.alphabet.keyboard().map(count).collect::<Map<_, _>>(),
    });
    if let Some(hardest) = hardest {
        stats["hardest"] = hardest
            .iter()
            .map(|(word, misses)| json!({ "word": word, "misses": misses }))
            .collect();
    }
    stats
}
