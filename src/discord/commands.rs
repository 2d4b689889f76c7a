//! The slash commands, as Discord is told of them.

use reqwest::Method;
use serde_json::{Map, Value, json};
use serenity::all::{CommandOptionType as Type, Permissions};
use strum::VariantArray;

use super::api::{Api, ApiError, Request};
use crate::{
    games::{GameKind, ghost::Difficulty, wheel::MAX_ROUNDS},
    host::MAX_TURN_SECONDS,
    standings::Period,
    table::Mode,
    voice::{Locale, say},
    words::{Alphabet, Kind, ListName},
};

pub async fn register(api: &Api) -> Result<(), ApiError> {
    let path = format!("applications/{}/commands", api.application);
    api.send(&Request::new(Method::PUT, path).with(&all(), None)).await.map(drop)
}

pub fn invitation(application: u64) -> String {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::ATTACH_FILES
        | Permissions::EMBED_LINKS;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Anywhere,
    Servers,
    Admins,
}

fn all() -> Vec<Value> {
    use Reach::{Admins, Anywhere, Servers};
    let list = || with(text("list"), "autocomplete", true);
    let mode = |modes: &[Mode]| choice("mode", modes.iter().map(|mode| mode.code()));
    // With no max_length, so that a slip gets our own explanation.
    let letter = || required(text("letter"));
    vec![
        command(
            "ghost",
            Anywhere,
            [list(), mode(&Mode::ALL), choice("difficulty", Difficulty::ALL.map(Difficulty::code))],
        ),
        command("challenge", Servers, [mode(&[Mode::Open, Mode::Turns])]),
        command(
            "wheel",
            Anywhere,
            [list(), mode(&[Mode::Solo, Mode::Turns]), integer("rounds", 1, MAX_ROUNDS as i64)],
        ),
        command("guess", Anywhere, [letter()]),
        command("solve", Anywhere, [required(text("answer"))]),
        command("spin", Anywhere, []),
        command("vowel", Anywhere, [letter()]),
        command("hint", Anywhere, []),
        command("board", Anywhere, []),
        command("quit", Anywhere, []),
        command("join", Servers, []),
        command("leave", Servers, []),
        command("stats", Anywhere, [list()]),
        command("daily", Servers, []),
        command(
            "leaderboard",
            Servers,
            [
                choice("game", GameKind::ALL.map(GameKind::code)),
                choice("period", Period::ALL.map(Period::code)),
            ],
        ),
        command("profile", Servers, [option("player", Type::User)]),
        command("forget", Anywhere, []),
        command("help", Anywhere, []),
        command("wordlist", Admins, wordlist()),
        command("settings", Admins, [locale(), integer("turn_seconds", 0, MAX_TURN_SECONDS)]),
    ]
}

fn wordlist() -> [Value; 6] {
    let new_name = || with(text("name"), "max_length", ListName::MAX_LENGTH);
    let known_name = || required(with(text("name"), "autocomplete", true));
    let kind = || choice("kind", Kind::ALL.map(Kind::code));
    let default = || option("default", Type::Boolean);
    let file = required(option("file", Type::Attachment));
    [
        subcommand("upload", [file, new_name(), kind(), alphabet(), text("column"), default()]),
        subcommand("paste", [required(new_name()), kind(), alphabet(), default()]),
        subcommand("list", []),
        subcommand("use", [known_name()]),
        subcommand("export", [known_name()]),
        subcommand("delete", [known_name()]),
    ]
}

fn command<const N: usize>(name: &str, reach: Reach, options: [Value; N]) -> Value {
    const SERVERS: u8 = 0;
    const DIRECT_MESSAGES: u8 = 1;
    let mut command = with(described(name, "about"), "options", Vec::from(options));
    command["integration_types"] = json!([SERVERS]);
    command["contexts"] =
        if reach == Reach::Anywhere { json!([SERVERS, DIRECT_MESSAGES]) } else { json!([SERVERS]) };
    if reach == Reach::Admins {
        command["default_member_permissions"] = Permissions::MANAGE_GUILD.bits().to_string().into();
    }
    command
}

fn subcommand<const N: usize>(name: &str, options: [Value; N]) -> Value {
    with(
        with(described(name, "about"), "type", u8::from(Type::SubCommand)),
        "options",
        Vec::from(options),
    )
}

fn option(name: &str, kind: Type) -> Value {
    with(described(name, "option"), "type", u8::from(kind))
}

fn text(name: &str) -> Value {
    option(name, Type::String)
}

fn integer(name: &str, least: i64, most: i64) -> Value {
    with(with(option(name, Type::Integer), "min_value", least), "max_value", most)
}

fn choice(name: &str, codes: impl IntoIterator<Item = &'static str>) -> Value {
    let choice = |code| {
        let id = format!("{name}-{code}");
        json!({ "value": code, "name": say!(Locale::En, &id), "name_localizations": translations(&id) })
    };
    with(text(name), "choices", Value::from_iter(codes.into_iter().map(choice)))
}

fn language(codes_and_names: impl Iterator<Item = (&'static str, &'static str)>) -> Value {
    let choices = codes_and_names.map(|(code, name)| json!({ "value": code, "name": name }));
    with(text("language"), "choices", Value::from_iter(choices))
}

fn locale() -> Value {
    language(Locale::VARIANTS.iter().map(|locale| (locale.code(), locale.translation().name)))
}

fn alphabet() -> Value {
    language(Alphabet::all().map(|alphabet| (alphabet.code, alphabet.name)))
}

fn required(option: Value) -> Value {
    with(option, "required", true)
}

fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

fn described(name: &str, prefix: &str) -> Value {
    let id = format!("{prefix}-{name}");
    json!({ "name": name, "description": say!(Locale::En, &id), "description_localizations": translations(&id) })
}

fn translations(id: &str) -> Map<String, Value> {
    let in_locale = |&locale: &Locale| {
        let tags = locale.translation().discord_tags;
        tags.iter().map(move |&tag| (tag.to_owned(), say!(locale, id).into()))
    };
    Locale::VARIANTS.iter().flat_map(in_locale).collect()
}
