//! Parses the command line and runs the bot or the chosen subcommand.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand, error::ErrorKind};

use crate::{
    discord::{self, Report},
    fault::describe,
    i18n::say,
    ids::ChannelId,
    maintenance,
    settings::{self, Settings, env_file},
    terminal::{self, Console, PlayArgs, StatsArgs, WheelArgs, WordsArgs},
    words::builtin,
};

const USAGE_ERROR: u8 = 2;
const CREDITS_HEADING: &str = "The words, clues and phrases are model-written. The dictionaries and filters adapt these works:";

/// Word games for Discord and the terminal. With no command, runs the bot.
#[derive(Parser)]
#[command(version, after_help = format!("{CREDITS_HEADING}\n{}", builtin::CREDITS))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

// The usage lines are written out because clap's would list each setting that is in the
// environment.
#[derive(Subcommand)]
enum Command {
    /// Plays Ghost Word in the terminal
    Play(PlayArgs),
    /// Plays Wheel of Fortune in the terminal
    Wheel(WheelArgs),
    /// Prints a list's size and letter frequencies
    Stats(StatsArgs),
    /// Prints the entries that an upload would keep, and its report on standard error
    Words(WordsArgs),
    /// Asks for the token, saves it in .env, and sets the application up in Discord
    Init,
    /// Checks the token, the database, the connection to Discord and the portal's settings
    Doctor {
        /// Also posts, edits and deletes a real board in this channel
        #[arg(long, value_name = "ID", value_parser = parse_id)]
        channel: Option<u64>,
    },
    /// Asks the running bot at METRICS_ADDR whether it is healthy
    Health,
    /// Copies the database into a new SQLite file. The bot may be running
    #[command(override_usage = "ghostword backup [OPTIONS] <FILE>")]
    Backup {
        /// The file to create
        file: PathBuf,
    },
    /// Lists each server's id, last use and size
    Servers,
    /// Erases all of one server's data. Stop the bot first
    #[command(override_usage = "ghostword erase-server [OPTIONS] <ID>")]
    EraseServer {
        /// The server's id, or the channel id of a conversation
        #[arg(value_parser = parse_id)]
        id: u64,
        /// Does not ask for confirmation
        #[arg(long)]
        yes: bool,
    },
    /// Copies everything in DATABASE_URL into an empty database. Stop the bot first
    #[command(override_usage = "ghostword copy-database [OPTIONS] <URL>")]
    CopyDatabase {
        /// sqlite://FILE, created if missing, or postgres://...
        url: String,
    },
}

fn parse_id(text: &str) -> Result<u64, &'static str> {
    text.parse()
        .map_err(|_| "expected an id, which is a number that Discord's Developer Mode shows")
}

/// Runs the program with the process's arguments and environment. The exit code is 0 for success, 2
/// for a usage error and 1 for any other failure.
pub fn run() -> ExitCode {
    match execute() {
        Ok(code) => code,
        // A closed pipe is no failure: a reader such as `head` has read all that it wants.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            print_error(&format!("error: {}", describe(&error)));
            ExitCode::FAILURE
        }
    }
}

/// Loads `.env`, parses the command line, and runs the subcommand or else the bot.
fn execute() -> Result<ExitCode> {
    // SAFETY: the program has not started a thread yet.
    unsafe { settings::prepare_environment()? };
    let Cli { command, settings } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error)
            if matches!(error.kind(), ErrorKind::ValueValidation | ErrorKind::InvalidValue) =>
        {
            let message = error.to_string();
            let cause: Vec<&str> =
                message.lines().take_while(|line| !line.is_empty()).map(str::trim).collect();
            print_error(&cause.join(" "));
            return Ok(USAGE_ERROR.into());
        }
        Err(error) => error.exit(),
    };
    let console = &mut Console::new();
    let database = &settings.database_url;
    match (command, settings.token()) {
        (Some(Command::Play(args)), _) => terminal::play(console, args, settings.winsize)?,
        (Some(Command::Wheel(args)), _) => terminal::play_wheel(console, args, settings.winsize)?,
        (Some(Command::Stats(args)), _) => terminal::print_stats(console, &args)?,
        (Some(Command::Words(args)), _) => terminal::print_words(console, &args)?,
        (Some(Command::Init), token) => {
            if token.is_none() && io::stdin().is_terminal() {
                console.print(&say!(console.locale, "init-steps"))?;
            }
            return init(console, &settings);
        }
        (Some(Command::Doctor { channel }), _) => {
            return print_report(
                console,
                &discord::diagnose(&settings, channel.map(ChannelId), console.locale)?,
            );
        }
        (Some(Command::Health), _) => maintenance::check_health(console, &settings)?,
        (Some(Command::Backup { file }), _) => maintenance::back_up(console, database, &file)?,
        (Some(Command::Servers), _) => maintenance::print_servers(console, database)?,
        (Some(Command::EraseServer { id, yes }), _) => {
            maintenance::erase_server(console, database, id, yes)?
        }
        (Some(Command::CopyDatabase { url }), _) => {
            maintenance::copy_database(console, database, &url)?
        }
        (None, Some(token)) => return discord::run(token, &settings),
        (None, None) => return explain_missing_token(console, &settings),
    }
    Ok(ExitCode::SUCCESS)
}

/// Asks for the token, and has it checked, saved and used to set the application up. An empty
/// answer keeps the token that is already set.
fn init(console: &Console, settings: &Settings) -> Result<ExitCode> {
    let locale = console.locale;
    // Discord shows a token only once, so an empty answer must not replace the one in the file.
    let present = env_file::token()?.or(settings.token().map(str::to_owned));
    let question = match present {
        Some(_) => say!(locale, "init-ask-new-token"),
        None => say!(locale, "init-ask-token"),
    };
    let pasted = console.ask_secret(&question)?;
    let token = settings::clean_token(&pasted).or(present.as_deref());
    let token = token.with_context(|| say!(locale, "init-no-token"))?;
    print_report(console, &discord::set_up(token, settings, locale)?)
}

/// Prints the report of `init` or `doctor`. The exit code is a failure if a problem prevents play.
fn print_report(console: &Console, report: &Report) -> Result<ExitCode> {
    console.print_verbatim(&report.text(console.locale))?;
    Ok(if report.has_problem() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Explains that the bot needs a token and, at an interactive terminal, offers `init` or a game.
/// Anywhere else the exit code is `USAGE_ERROR`.
fn explain_missing_token(console: &Console, settings: &Settings) -> Result<ExitCode> {
    console.print_to_stderr(&say!(console.locale, "terminal-no-token"))?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(USAGE_ERROR.into());
    }
    let answer = console.ask(&say!(console.locale, "terminal-offer-game"))?.unwrap_or_default();
    if answer.eq_ignore_ascii_case("init") {
        return init(console, settings);
    }
    if console.parse_yes_no(&answer) == Some(true) {
        terminal::play_with_defaults(console, settings.winsize)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print_error(text: &str) {
    // If standard error is closed, there is nowhere to report the failed write.
    let _ = writeln!(io::stderr(), "{text}");
}
