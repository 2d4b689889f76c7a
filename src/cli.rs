//! Parses the command line and runs the bot or the chosen subcommand.

use std::{
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Parser, Subcommand, error::ErrorKind};

use crate::{
    copy_command::copy_database,
    discord,
    fault::describe,
    i18n::say,
    settings::{self, Settings},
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

#[derive(Subcommand)]
enum Command {
    /// Plays Ghost Word
    Play(PlayArgs),
    /// Plays Wheel of Fortune
    Wheel(WheelArgs),
    /// Prints a list's size and letter frequencies
    Stats(StatsArgs),
    /// Prints the entries that an upload would keep, and its report on standard error
    Words(WordsArgs),
    /// Checks the token, the database and the portal's settings, and changes nothing
    Doctor,
    /// Copies everything in DATABASE_URL into an empty database. Stop the bot first
    CopyDatabase {
        /// sqlite://FILE, created if missing, or postgres://...
        url: String,
    },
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
    settings::load_dotenv()?;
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
    match (command, settings.token()) {
        (Some(Command::Play(args)), _) => terminal::play(console, args, settings.winsize)?,
        (Some(Command::Wheel(args)), _) => terminal::play_wheel(console, args, settings.winsize)?,
        (Some(Command::Stats(args)), _) => terminal::print_stats(console, &args)?,
        (Some(Command::Words(args)), _) => terminal::print_words(console, &args)?,
        (Some(Command::Doctor), _) => return doctor(console, &settings),
        (Some(Command::CopyDatabase { url }), _) => {
            console.print_verbatim(&copy_database(&settings.database_url, &url, console.locale)?)?
        }
        (None, Some(token)) => return discord::run(token, &settings),
        (None, None) => return explain_missing_token(console, settings.winsize),
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints the results of the setup checks. The exit code is a failure if a problem prevents play.
fn doctor(console: &Console, settings: &Settings) -> Result<ExitCode> {
    let diagnosis = discord::diagnose(settings, console.locale)?;
    console.print_verbatim(&diagnosis.lines.join("\n"))?;
    Ok(if diagnosis.has_problem { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Explains that the bot needs a token and, at an interactive terminal, offers a game instead. The
/// exit code is 0 at a terminal, whatever the answer, and `USAGE_ERROR` elsewhere.
fn explain_missing_token(console: &Console, picture_size: u32) -> Result<ExitCode> {
    console.print_to_stderr(&say!(console.locale, "terminal-no-token"))?;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(USAGE_ERROR.into());
    }
    let answer = console.ask(&say!(console.locale, "terminal-offer-game"))?;
    if answer.is_some_and(|answer| console.parse_yes_no(&answer) == Some(true)) {
        terminal::play_with_defaults(console, picture_size)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print_error(text: &str) {
    // If standard error is closed, there is nowhere to report the failed write.
    let _ = writeln!(io::stderr(), "{text}");
}
