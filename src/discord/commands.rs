//! The command table, which lists every command, button and form with its handler. Registration,
//! dispatch, the visibility of responses and `/help` all read it, and each game adds its own rows.

use std::sync::LazyLock;

use futures_util::future::BoxFuture;
use strum::VariantArray;

use super::{
    handlers::{
        Call, Outcome, edits, help, lists, moderation, play, races, records, settings, standings,
        starts, uploads,
    },
    incoming::Trigger,
};
use crate::{
    games::{self, AGAIN, GameKind, QUIT},
    pages,
    routines::RECAP_HOURS,
    standings::Period,
    table::{FINISH, JOIN, LEAVE, NEXT, PLAY, REPORT, TurnLimit},
    verbs::{
        Command, Parameter,
        Reach::{Admins, Anywhere, Moderators, Servers},
        Takes, Verb,
    },
    words::Kind,
};

pub type Handler = Box<dyn Fn(Call) -> BoxFuture<'static, Outcome> + Send + Sync>;

/// The message id of the `/help` section on playing together.
const TOGETHER: &str = "help-together";
/// The message id of the `/help` section on points and standings.
const POINTS: &str = "help-points";
/// The message id of the `/help` section on word lists and administration.
const LISTS: &str = "help-lists";

/// Every row of the command table, in the order in which `/help` explains them.
static VERBS: LazyLock<Vec<Verb<Handler>>> = LazyLock::new(|| {
    let of_games = games::verbs().into_iter().map(|verb| {
        let effect = verb.effect;
        verb.does(run(move |call| play::effect(call, effect)))
    });
    of_games
        .chain(at_the_table())
        .chain(for_anyone())
        .chain(help_pages())
        .chain(for_moderators())
        .chain(for_lists())
        .chain(for_admins())
        .collect()
});

/// Returns the rows for joining, leaving, showing, ending and replaying games and races.
fn at_the_table() -> Vec<Verb<Handler>> {
    vec![
        Verb::command("join", Servers, TOGETHER, []).or_control(JOIN.verb).does(run(play::join)),
        Verb::command("leave", Servers, TOGETHER, []).or_control(LEAVE.verb).does(run(play::leave)),
        Verb::command("board", Anywhere, TOGETHER, []).does(run(play::board)),
        Verb::command("quit", Anywhere, TOGETHER, []).or_control(QUIT.verb).does(run(play::quit)),
        Verb::control(AGAIN.verb).does(run(starts::again)),
        Verb::control(starts::IN_THREAD.verb).private().does(run(starts::offered_thread)),
        Verb::control(REPORT.verb).private().does(run(records::report)),
        Verb::control(PLAY.verb).private().does(run(races::play)),
        Verb::control(NEXT.verb).private().does(run(races::next)),
        Verb::control(FINISH.verb).does(run(races::finish)),
    ]
}

fn for_anyone() -> Vec<Verb<Handler>> {
    let scope = [
        Parameter::choice("game", GameKind::VARIANTS),
        Parameter::choice("period", Period::VARIANTS),
    ];
    let player =
        [Parameter::optional("player", Takes::Player).described_by("option-profile-player")];
    let list = [Parameter::optional("list", Takes::List)];
    vec![
        Verb::command("leaderboard", Servers, POINTS, scope).does(run(standings::leaderboard)),
        Verb::control(standings::MORE.verb).private().does(run(standings::more)),
        Verb::control(standings::NEXT.verb).private().does(run(standings::next)),
        Verb::control(standings::PREVIOUS.verb).private().does(run(standings::previous)),
        Verb::command("profile", Servers, POINTS, player).does(run(standings::profile)),
        Verb::command("forget", Anywhere, POINTS, [])
            .private()
            .open_to_banned()
            .does(run(records::ask_to_forget)),
        Verb::control(records::FORGET.verb)
            .private()
            .slow()
            .open_to_banned()
            .does(run(records::forget)),
        Verb::command("lists", Anywhere, LISTS, []).private().does(run(lists::overview)),
        Verb::command("stats", Anywhere, LISTS, list).does(run(records::stats)),
    ]
}

fn help_pages() -> Vec<Verb<Handler>> {
    let basics = Verb::command("help", Anywhere, LISTS, [])
        .or_control(help::BASICS.verb)
        .private()
        .open_to_banned();
    let mut pages = vec![basics.does(run(|call| help::show(call, help::BASICS, basic_help())))];
    for button in help::FURTHER_PAGES {
        let show = run(move |call| help::show(call, button, vec![button.verb]));
        pages.push(Verb::control(button.verb).private().open_to_banned().does(show));
    }
    pages
}

fn for_moderators() -> Vec<Verb<Handler>> {
    let command = |name, parameters| Verb::command(name, Moderators, LISTS, parameters).private();
    let player = || vec![Parameter::required("player", Takes::Player)];
    let word = || vec![Parameter::required("word", Takes::Text)];
    let whose = [Parameter::optional("player", Takes::Player).described_by("option-reset-player")];
    vec![
        command("mod remove", Vec::new()).slow().does(run(moderation::remove)),
        command("mod kick", player()).does(run(moderation::kick)),
        command("mod ban", player()).does(run(moderation::ban)),
        command("mod unban", player()).does(run(moderation::unban)),
        command("mod block", word()).does(run(moderation::block)),
        command("mod unblock", word()).does(run(moderation::unblock)),
        command("mod show", Vec::new()).does(run(moderation::show)),
        Verb::command("mod reset", Admins, LISTS, whose)
            .private()
            .does(run(moderation::ask_to_reset)),
        Verb::control(moderation::RESET.verb)
            .private()
            .slow()
            .open_to_banned()
            .does(run(moderation::reset)),
    ]
}

fn for_lists() -> Vec<Verb<Handler>> {
    let wordlist = |name, parameters| Verb::command(name, Admins, LISTS, parameters).private();
    // The host checks the permissions of whoever uses these buttons and forms.
    let control = |verb| Verb::control(verb).private().open_to_banned();
    let kind = || Parameter::choice("kind", Kind::VARIANTS);
    let alphabet = || Parameter::optional("language", Takes::Alphabet);
    let default = || Parameter::optional("default", Takes::Boolean);
    let name = |takes| vec![Parameter::required("name", takes)];
    let upload = vec![
        Parameter::required("file", Takes::File),
        Parameter::optional("name", Takes::NewListName),
        kind(),
        alphabet(),
        Parameter::optional("column", Takes::Text),
        default(),
    ];
    let paste =
        vec![Parameter::required("name", Takes::NewListName), kind(), alphabet(), default()];
    let entry = vec![
        Parameter::required("name", Takes::OwnList),
        Parameter::required("entry", Takes::Entry),
    ];
    vec![
        wordlist("wordlist upload", upload).slow().does(run(uploads::upload)),
        wordlist("wordlist paste", paste).does(run(uploads::ask_for_text)),
        control(uploads::PASTE).slow().does(run(uploads::paste)),
        control(pages::lists::READ_AGAIN).slow().does(run(uploads::read_again)),
        wordlist("wordlist list", Vec::new()).does(run(lists::overview)),
        control(pages::lists::NEXT.verb).does(run(|call| lists::turn_overview(call, 1))),
        control(pages::lists::PREVIOUS.verb).does(run(|call| lists::turn_overview(call, -1))),
        wordlist("wordlist use", name(Takes::List)).does(run(lists::make_default)),
        wordlist("wordlist export", name(Takes::List)).slow().does(run(lists::export)),
        wordlist("wordlist delete", name(Takes::OwnList)).slow().does(run(edits::delete)),
        wordlist("wordlist show", name(Takes::List)).does(run(lists::show)),
        control(pages::entries::NEXT.verb).does(run(lists::show_next)),
        control(pages::entries::PREVIOUS.verb).does(run(lists::show_previous)),
        wordlist("wordlist add", name(Takes::OwnList)).does(run(edits::ask_for_more)),
        control(edits::ADD).slow().does(run(edits::add)),
        wordlist("wordlist remove", entry).slow().does(run(edits::remove)),
        wordlist("wordlist edit", name(Takes::OwnList)).does(run(edits::open)),
        control(edits::EDIT).slow().does(run(edits::replace)),
        wordlist("wordlist undo", name(Takes::ChangedList)).slow().does(run(edits::undo_latest)),
        control(pages::lists::UNDO.verb).slow().does(run(edits::undo)),
    ]
}

fn for_admins() -> Vec<Verb<Handler>> {
    let longest_turn = u64::from(*TurnLimit::ALLOWED_SECONDS.end());
    let server = [
        Parameter::optional("language", Takes::Locale),
        Parameter::optional("turn_seconds", Takes::Integer(0..=longest_turn)),
        Parameter::optional("challenges", Takes::Boolean),
        Parameter::optional("timezone", Takes::Zone),
    ];
    let hours = u64::from(*RECAP_HOURS.start())..=u64::from(*RECAP_HOURS.end());
    let channel = [
        Parameter::optional("list", Takes::List).described_by("option-setup-list"),
        Parameter::optional("autoplay", Takes::Boolean),
        Parameter::optional("recap", Takes::Boolean),
        Parameter::optional("hour", Takes::Integer(hours)),
    ];
    vec![
        Verb::command("settings", Admins, LISTS, server).private().does(run(settings::change)),
        Verb::command("setup", Admins, LISTS, channel).private().does(run(settings::set_up)),
    ]
}

/// Boxes an async function as a `Handler`.
fn run<F>(handler: impl Fn(Call) -> F + Send + Sync + 'static) -> Handler
where
    F: Future<Output = Outcome> + Send + 'static,
{
    Box::new(move |call| Box::pin(handler(call)))
}

/// Returns every slash command, leaving out the rows that are only buttons or forms.
pub fn all() -> impl Iterator<Item = &'static Command> {
    VERBS.iter().filter_map(|verb| verb.command.as_ref())
}

/// Returns the row that handles a command, button or form, or `None` if this version has none.
pub fn find(trigger: &Trigger) -> Option<&'static Verb<Handler>> {
    VERBS.iter().find(|verb| match trigger {
        Trigger::Command(command) | Trigger::Typing { command, .. } => verb.is_command(command),
        Trigger::Press(id) | Trigger::Form(id) => verb.control == Some(&id.verb),
    })
}

/// Returns the ids of the sections on the first page of `/help`, without duplicates and with the
/// games' own sections first.
fn basic_help() -> Vec<&'static str> {
    let mut sections = Vec::new();
    for command in all() {
        if !sections.contains(&command.help) {
            sections.push(command.help);
        }
    }
    sections.sort_by_key(|section| [TOGETHER, POINTS, LISTS].contains(section));
    sections
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::voice::{Locale, say};

    #[test]
    fn no_two_rows_answer_to_the_same_name() {
        let mut names = HashSet::new();
        let mut controls = HashSet::new();
        for verb in VERBS.iter() {
            assert!(verb.command.as_ref().is_none_or(|command| names.insert(command.name)));
            assert!(verb.control.is_none_or(|control| controls.insert(control)));
        }
    }

    #[test]
    fn help_names_every_other_command_and_fits_one_message() {
        for &locale in Locale::VARIANTS {
            for command in all().filter(|command| command.name != "help") {
                let name = format!("/{}", command.name.split(' ').next().unwrap());
                assert!(say!(locale, command.help).contains(&name), "{name} in {locale:?}");
            }
            let length =
                |shown, sections: &[&str]| help::page(locale, shown, sections).text.chars().count();
            assert!(length(help::BASICS, &basic_help()) <= 1900, "{locale:?}");
            for button in help::FURTHER_PAGES {
                assert!(
                    (100..=1200).contains(&length(button, &[button.verb])),
                    "{button:?} in {locale:?}"
                );
            }
        }
    }

    #[test]
    fn a_ban_leaves_a_player_only_help_and_forget() {
        let open = VERBS.iter().filter(|verb| verb.is_open_to_banned);
        let commands = open.filter_map(|verb| verb.command.as_ref());
        let names: Vec<_> = commands.filter(|it| it.reach > Moderators).map(|it| it.name).collect();
        assert_eq!(names, ["forget", "help"]);
    }

    #[test]
    fn admins_and_moderators_are_answered_in_private() {
        for verb in VERBS.iter() {
            if let Some(command) =
                verb.command.as_ref().filter(|command| command.reach <= Moderators)
            {
                assert!(verb.is_private, "/{}", command.name);
            }
        }
    }
}
