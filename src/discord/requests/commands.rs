//! The command table, which lists every command, button and form with its handler. Registration,
//! dispatch, the visibility of responses and `/help` all read it, and each game adds its own rows.

use std::sync::LazyLock;

use futures_util::future::BoxFuture;
use strum::VariantArray;

use super::{
    handlers::{
        Call, HandlerResult, edits, finished_games, help, lists, lobby, moderation, play, practice,
        races, reports, settings, standings, starts, uploads,
    },
    incoming::Trigger,
};
use crate::{
    channel_setup::RECAP_HOURS,
    commands::{
        Availability::{Admins, Everyone, Moderators},
        Command, Parameter, ParameterType, SlashCommand,
    },
    games::{self, AGAIN, Occasion, QUIT},
    lobby::{self as lobby_controls, LobbyAction},
    page::Button,
    pages,
    standings::{Period, RankedGames},
    table::{
        FINISH, JOIN, LEAVE, MORE_TIME, NEXT, PLAY, PRACTICE, REMIND_ME, REPORT, SHOW_BOARD,
        TurnLimit,
    },
    words::ListKind,
};

/// The async function that carries out a row of the command table.
pub type Handler = Box<dyn Fn(Call) -> BoxFuture<'static, HandlerResult> + Send + Sync>;

/// The message id of the `/help` section on playing together.
const HELP_TOGETHER: &str = "help-together";
/// The message id of the `/help` section on points and standings.
const HELP_POINTS: &str = "help-points";
/// The message id of the `/help` section on word lists and administration.
const HELP_LISTS: &str = "help-lists";

/// Every row of the command table, in the order in which `/help` explains them.
static COMMANDS: LazyLock<Vec<Command<Handler>>> = LazyLock::new(|| {
    let of_games = games::commands().into_iter().map(|command| {
        let effect = command.effect;
        command.with_effect(boxed(move |call| play::run_effect(call, effect)))
    });
    of_games
        .chain(lobby_commands())
        .chain(table_commands())
        .chain(general_commands())
        .chain(help_commands())
        .chain(moderator_commands())
        .chain(word_list_commands())
        .chain(admin_commands())
        .collect()
});

/// Returns the rows for the buttons and menus of a lobby.
fn lobby_commands() -> Vec<Command<Handler>> {
    let button = |button: Button, action: LobbyAction| {
        let handler = move |call| lobby::act(call, action.clone());
        Command::control(button.command).with_effect(boxed(handler))
    };
    vec![
        button(lobby_controls::JOIN, LobbyAction::Join),
        button(lobby_controls::LEAVE, LobbyAction::Leave),
        button(lobby_controls::SHUFFLE, LobbyAction::Shuffle),
        button(lobby_controls::CANCEL, LobbyAction::Cancel),
        Command::control(lobby_controls::CHOOSE).with_effect(boxed(lobby::choose)),
        Command::control(lobby_controls::MY_WORD.command).with_effect(boxed(lobby::set_word)),
        Command::control(lobby_controls::START.command).with_effect(boxed(lobby::start)),
    ]
}

/// Returns the rows for joining, leaving, showing, ending and replaying games and races.
fn table_commands() -> Vec<Command<Handler>> {
    vec![
        Command::slash("join", Everyone, HELP_TOGETHER, [])
            .or_control(JOIN.command)
            .with_effect(boxed(play::join)),
        Command::slash("leave", Everyone, HELP_TOGETHER, [])
            .or_control(LEAVE.command)
            .with_effect(boxed(play::leave)),
        Command::slash("board", Everyone, HELP_TOGETHER, [])
            .or_control(SHOW_BOARD.command)
            .with_effect(boxed(play::show_board)),
        Command::slash("quit", Everyone, HELP_TOGETHER, [])
            .or_control(QUIT.command)
            .with_effect(boxed(play::quit)),
        Command::control(AGAIN.command).with_effect(boxed(starts::start)),
        Command::control(starts::IN_THREAD.command)
            .ephemeral()
            .with_effect(boxed(starts::accept_thread_offer)),
        Command::control(REPORT.command).ephemeral().with_effect(boxed(reports::report)),
        Command::control(PLAY.command).ephemeral().with_effect(boxed(races::play)),
        Command::control(NEXT.command).ephemeral().with_effect(boxed(next_word)),
        Command::control(FINISH.command).with_effect(boxed(races::finish)),
        Command::control(MORE_TIME.command).with_effect(boxed(races::extend)),
    ]
}

/// Handles `Next`, which the boards of both a race and a practice run have.
async fn next_word(call: Call) -> HandlerResult {
    match call.game()?.occasion {
        Occasion::Practice => practice::next_word(call).await,
        _ => races::next_word(call).await,
    }
}

/// Returns the rows for `/leaderboard`, `/profile`, `Remind me`, `/forget`, `/lists`, `/practice`
/// and `/stats`.
fn general_commands() -> Vec<Command<Handler>> {
    let ranked_games: Vec<&str> =
        RankedGames::choices().into_iter().map(RankedGames::code).collect();
    let scope =
        [Parameter::choice("game", &ranked_games), Parameter::choice("period", Period::VARIANTS)];
    let player =
        [Parameter::optional("player", ParameterType::Player)
            .described_by("option-profile-player")];
    let list = || [Parameter::optional("list", ParameterType::List)];
    vec![
        Command::slash("leaderboard", Everyone, HELP_POINTS, scope)
            .ephemeral_if_muted()
            .with_effect(boxed(standings::leaderboard)),
        Command::control(standings::OPEN_PRIVATE_PAGE)
            .ephemeral()
            .with_effect(boxed(standings::open_private_page)),
        Command::control(standings::TURN_PAGE).ephemeral().with_effect(boxed(standings::turn_page)),
        Command::slash("profile", Everyone, HELP_POINTS, player)
            .ephemeral_if_muted()
            .with_effect(boxed(standings::profile)),
        Command::control(REMIND_ME.command)
            .ephemeral()
            .with_effect(boxed(standings::toggle_reminder)),
        Command::slash("forget", Everyone, HELP_POINTS, [])
            .ephemeral()
            .open_to_banned()
            .with_effect(boxed(finished_games::ask_to_forget)),
        Command::control(finished_games::FORGET.command)
            .ephemeral()
            .slow()
            .open_to_banned()
            .with_effect(boxed(finished_games::forget)),
        Command::slash("lists", Everyone, HELP_LISTS, [])
            .ephemeral()
            .with_effect(boxed(lists::overview)),
        Command::slash("practice", Everyone, HELP_LISTS, list())
            .or_control(PRACTICE.command)
            .ephemeral()
            .with_effect(boxed(practice::start)),
        Command::slash("stats", Everyone, HELP_LISTS, list())
            .ephemeral_if_muted()
            .with_effect(boxed(finished_games::stats)),
    ]
}

fn help_commands() -> Vec<Command<Handler>> {
    let basics = Command::slash("help", Everyone, HELP_LISTS, [])
        .or_control(help::BASICS.command)
        .ephemeral()
        .open_to_banned();
    let mut pages = vec![
        basics.with_effect(boxed(|call| help::show(call, help::BASICS, basic_help_sections()))),
    ];
    for button in help::OTHER_PAGES {
        let show = boxed(move |call| help::show(call, button, vec![button.command]));
        pages.push(Command::control(button.command).ephemeral().open_to_banned().with_effect(show));
    }
    pages
}

fn moderator_commands() -> Vec<Command<Handler>> {
    let command = |name, parameters| {
        Command::slash(name, Moderators, HELP_LISTS, parameters).in_servers_only().ephemeral()
    };
    let player = || vec![Parameter::required("player", ParameterType::Player)];
    let word = || vec![Parameter::required("word", ParameterType::Text)];
    let whose =
        [Parameter::optional("player", ParameterType::Player).described_by("option-reset-player")];
    vec![
        command("mod remove", Vec::new()).slow().with_effect(boxed(moderation::remove)),
        command("mod kick", player()).with_effect(boxed(moderation::kick)),
        command("mod ban", player()).with_effect(boxed(moderation::ban)),
        command("mod unban", player()).with_effect(boxed(moderation::unban)),
        command("mod block", word()).with_effect(boxed(moderation::block)),
        command("mod unblock", word()).with_effect(boxed(moderation::unblock)),
        command("mod show", Vec::new()).with_effect(boxed(moderation::show)),
        Command::slash("mod reset", Admins, HELP_LISTS, whose)
            .in_servers_only()
            .ephemeral()
            .with_effect(boxed(moderation::ask_to_reset)),
        Command::control(moderation::RESET.command)
            .ephemeral()
            .slow()
            .open_to_banned()
            .with_effect(boxed(moderation::reset)),
    ]
}

fn word_list_commands() -> Vec<Command<Handler>> {
    let wordlist =
        |name, parameters| Command::slash(name, Admins, HELP_LISTS, parameters).ephemeral();
    // The host checks the permissions of whoever uses these buttons and forms.
    let control = |command| Command::control(command).ephemeral().open_to_banned();
    let name = |value_type| vec![Parameter::required("name", value_type)];
    let upload = vec![
        Parameter::required("file", ParameterType::File),
        Parameter::optional("name", ParameterType::NewListName),
        Parameter::choice("kind", ListKind::VARIANTS),
        Parameter::optional("language", ParameterType::Alphabet),
        Parameter::optional("column", ParameterType::Text),
        Parameter::optional("default", ParameterType::Boolean),
        Parameter::optional("hidden", ParameterType::Boolean),
    ];
    let entry = vec![
        Parameter::required("name", ParameterType::OwnList),
        Parameter::required("entry", ParameterType::Entry),
    ];
    vec![
        wordlist("wordlist upload", upload).slow().with_effect(boxed(uploads::upload)),
        wordlist("wordlist paste", uploads::paste_parameters())
            .with_effect(boxed(uploads::open_paste_form)),
        control(uploads::PASTE).slow().with_effect(boxed(uploads::paste)),
        control(pages::lists::READ_AGAIN).slow().with_effect(boxed(uploads::reimport)),
        control(pages::lists::KEEP_SKIPPED).slow().with_effect(boxed(uploads::keep_skipped)),
        wordlist("wordlist list", Vec::new()).with_effect(boxed(lists::overview)),
        control(pages::lists::TURN_PAGE).with_effect(boxed(lists::turn_overview_page)),
        wordlist("wordlist use", name(ParameterType::List)).with_effect(boxed(lists::make_default)),
        wordlist("wordlist export", name(ParameterType::List))
            .slow()
            .with_effect(boxed(lists::export)),
        wordlist("wordlist delete", name(ParameterType::OwnList))
            .slow()
            .with_effect(boxed(edits::delete)),
        wordlist("wordlist show", name(ParameterType::List)).with_effect(boxed(lists::show)),
        control(pages::entries::TURN_PAGE).with_effect(boxed(lists::turn_entries_page)),
        wordlist("wordlist add", name(ParameterType::OwnList))
            .with_effect(boxed(edits::open_add_form)),
        control(edits::ADD).slow().with_effect(boxed(edits::add)),
        wordlist("wordlist remove", entry).slow().with_effect(boxed(edits::remove)),
        wordlist("wordlist edit", name(ParameterType::OwnList))
            .with_effect(boxed(edits::open_edit_form)),
        control(edits::EDIT).slow().with_effect(boxed(edits::replace)),
        wordlist("wordlist undo", name(ParameterType::UndoableList))
            .slow()
            .with_effect(boxed(edits::undo_latest)),
        wordlist("wordlist progress", name(ParameterType::OwnList))
            .slow()
            .with_effect(boxed(reports::progress)),
        control(pages::lists::UNDO.command).slow().with_effect(boxed(edits::undo)),
    ]
}

/// Returns the rows for `/settings` and `/setup`.
fn admin_commands() -> Vec<Command<Handler>> {
    let longest_turn = u64::from(*TurnLimit::ALLOWED_SECONDS.end());
    let server = [
        Parameter::optional("language", ParameterType::Locale),
        Parameter::optional("turn_seconds", ParameterType::Integer(0..=longest_turn)),
        Parameter::optional("challenges", ParameterType::Boolean),
        Parameter::optional("timezone", ParameterType::Zone),
    ];
    let hours = u64::from(*RECAP_HOURS.start())..=u64::from(*RECAP_HOURS.end());
    let channel = [
        Parameter::optional("list", ParameterType::List).described_by("option-setup-list"),
        Parameter::optional("autoplay", ParameterType::Boolean),
        Parameter::optional("recap", ParameterType::Boolean),
        Parameter::optional("hour", ParameterType::Integer(hours)),
    ];
    vec![
        Command::slash("settings", Admins, HELP_LISTS, server)
            .ephemeral()
            .with_effect(boxed(settings::change)),
        Command::slash("setup", Admins, HELP_LISTS, channel)
            .in_servers_only()
            .ephemeral()
            .with_effect(boxed(settings::set_up)),
    ]
}

/// Boxes an async function as a `Handler`.
fn boxed<F>(handler: impl Fn(Call) -> F + Send + Sync + 'static) -> Handler
where
    F: Future<Output = HandlerResult> + Send + 'static,
{
    Box::new(move |call| Box::pin(handler(call)))
}

/// Returns every slash command, leaving out the rows that are only buttons or forms.
pub fn slash_commands() -> impl Iterator<Item = &'static SlashCommand> {
    COMMANDS.iter().filter_map(|command| command.slash_command.as_ref())
}

/// Returns the row that handles a command, button or form, or `None` if this version has none.
pub fn find(trigger: &Trigger) -> Option<&'static Command<Handler>> {
    COMMANDS.iter().find(|command| match trigger {
        Trigger::Command(name) | Trigger::Autocomplete { command: name, .. } => {
            command.is_command(name)
        }
        Trigger::Press(id) | Trigger::Form(id) => command.control_prefix == Some(&id.command),
    })
}

/// Returns the ids of the sections on the first page of `/help`, without duplicates and with the
/// games' own sections first.
fn basic_help_sections() -> Vec<&'static str> {
    let mut sections = Vec::new();
    for command in slash_commands() {
        if !sections.contains(&command.help) {
            sections.push(command.help);
        }
    }
    sections.sort_by_key(|section| [HELP_TOGETHER, HELP_POINTS, HELP_LISTS].contains(section));
    sections
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::i18n::{Locale, say};

    #[test]
    fn no_two_rows_answer_to_the_same_name() {
        let mut names = HashSet::new();
        let mut controls = HashSet::new();
        for command in COMMANDS.iter() {
            assert!(
                command.slash_command.as_ref().is_none_or(|command| names.insert(command.name))
            );
            assert!(command.control_prefix.is_none_or(|control| controls.insert(control)));
        }
    }

    #[test]
    fn help_names_every_other_command_and_fits_one_message() {
        for &locale in Locale::VARIANTS {
            for command in slash_commands().filter(|command| command.name != "help") {
                let name = format!("/{}", command.name.split(' ').next().unwrap());
                assert!(say!(locale, command.help).contains(&name), "{name} in {locale:?}");
            }
            let length =
                |shown, sections: &[&str]| help::page(locale, shown, sections).text.chars().count();
            assert!(length(help::BASICS, &basic_help_sections()) <= 1900, "{locale:?}");
            for button in help::OTHER_PAGES {
                assert!(
                    (100..=1200).contains(&length(button, &[button.command])),
                    "{button:?} in {locale:?}"
                );
            }
        }
    }

    #[test]
    fn a_ban_leaves_a_player_only_help_and_forget() {
        let open = COMMANDS.iter().filter(|command| command.is_open_to_banned);
        let commands = open.filter_map(|command| command.slash_command.as_ref());
        let names: Vec<_> =
            commands.filter(|it| it.availability > Moderators).map(|it| it.name).collect();
        assert_eq!(names, ["forget", "help"]);
    }

    #[test]
    fn admins_and_moderators_are_answered_in_private() {
        for command in COMMANDS.iter() {
            if let Some(slash) =
                command.slash_command.as_ref().filter(|slash| slash.availability <= Moderators)
            {
                assert!(command.is_ephemeral, "/{}", slash.name);
            }
        }
    }
}
