//! Which call to the host each command, button and form stands for.

use serde_json::Value;
use serenity::all::{
    CommandData, CommandInteraction, ComponentInteractionData, ComponentInteractionDataKind,
    Interaction, ModalInteractionData,
};
use tracing::warn;

use super::{
    Bot, custom_id::CustomId, download::download, forms, message::Message, options::Options,
};
use crate::{
    games::{Board, Button, GameKind, Move, ghost::Difficulty},
    host::{Caller, Error, Start, Upload, View},
    pages,
    refusal::Refusal,
    standings::Period,
    table::{Action, Mode},
    voice::{markdown::escape, say},
    words::{
        Kind, ListName,
        import::{ImportError, MAX_FILE_BYTES},
    },
};

pub enum Answer {
    /// A game's board after a move on it.
    Moved(View),
    /// A game's board, always as a new message.
    Posted(View),
    Message(Message),
    /// Takes the place of the message whose button was pressed.
    Replacement(Message),
    Form(Value),
    Suggestions(Vec<String>),
}

/// Whether a command's answer is for the caller alone, which a deferral must know beforehand.
pub fn is_private(command: &str) -> bool {
    ["wordlist", "settings", "daily", "forget", "help", "paste"].contains(&command)
}

impl Bot {
    pub(super) async fn dispatch(
        &self,
        caller: &Caller,
        interaction: &Interaction,
    ) -> Result<Answer, Error> {
        match interaction {
            Interaction::Command(command) if command.data.name == "wordlist" => {
                Box::pin(self.wordlist(caller, command)).await
            }
            Interaction::Command(command) => Box::pin(self.command(caller, &command.data)).await,
            Interaction::Component(press) => self.press(caller, &press.data).await,
            Interaction::Modal(form) => Box::pin(self.submit(caller, &form.data)).await,
            Interaction::Autocomplete(command) => {
                let typed = command.data.autocomplete().map_or("", |option| option.value);
                let own_only = Options::of(&command.data).subcommand == "delete";
                self.host.suggest_lists(caller, typed, own_only).await.map(Answer::Suggestions)
            }
            _ => Err(Refusal::Outdated.into()),
        }
    }

    async fn command(&self, caller: &Caller, data: &CommandData) -> Result<Answer, Error> {
        let (host, options, locale) = (&self.host, Options::of(data), caller.locale);
        let (list, mode) = (options.owned("list"), options.choice("mode", &Mode::ALL, Mode::code));
        let typed = options.owned("letter").or(options.owned("answer")).unwrap_or_default();
        if let Some(action) = read_action(&data.name, typed, caller) {
            return host.act(caller, None, action).await.map(Answer::Posted);
        }
        Ok(match data.name.as_str() {
            "ghost" => {
                let difficulty = options.choice("difficulty", &Difficulty::ALL, Difficulty::code);
                Answer::Posted(
                    host.start(
                        caller,
                        Start::Ghost { list, difficulty },
                        mode.unwrap_or(Mode::Open),
                    )
                    .await?,
                )
            }
            "wheel" => {
                let rounds = options.integer("rounds").map(|rounds| rounds as usize);
                Answer::Posted(
                    host.start(caller, Start::Wheel { list, rounds }, mode.unwrap_or(Mode::Solo))
                        .await?,
                )
            }
            "challenge" => {
                host.precheck_start(caller).await?;
                Answer::Form(forms::challenge(locale, mode.unwrap_or(Mode::Open), None))
            }
            "board" => Answer::Posted(host.show(caller).await?),
            "daily" => Answer::Posted(host.daily(caller).await?),
            "stats" => self.page(caller, host.stats(caller, list.as_deref()).await?, false),
            "leaderboard" => {
                let game = options.choice("game", &GameKind::ALL, GameKind::code);
                let period =
                    options.choice("period", &Period::ALL, Period::code).unwrap_or_default();
                self.page(caller, host.leaderboard(caller, game, period).await?, false)
            }
            "profile" => {
                let player = options.player("player").unwrap_or_else(|| caller.player.clone());
                self.page(caller, host.profile(caller, &player).await?, false)
            }
            "forget" => {
                let question = Board {
                    buttons: vec![Button::Delete],
                    ..say!(locale, "forget-question").into()
                };
                self.page(caller, question, true)
            }
            "help" => private(say!(locale, "help")),
            "settings" => private(
                host.settings(caller, options.locale(), options.integer("turn_seconds")).await?,
            ),
            _ => return Err(Refusal::Outdated.into()),
        })
    }

    async fn wordlist(
        &self,
        caller: &Caller,
        command: &CommandInteraction,
    ) -> Result<Answer, Error> {
        caller.check_admin()?;
        let (host, options, locale) = (&self.host, Options::of(&command.data), caller.locale);
        let name = options.text("name").unwrap_or_default();
        Ok(match options.subcommand {
            "upload" => private(self.upload(caller, &options).await?),
            "paste" => Answer::Form(forms::paste(locale, &read_upload(&options)?)),
            "list" => private(host.describe_lists(caller).await?),
            "use" => private(host.use_list(caller, name).await?),
            "delete" => private(host.delete_list(caller, name).await?),
            "export" => {
                let (name, file) = host.export_list(caller, name).await?;
                let limit = command.attachment_size_limit as usize;
                if file.len() > limit {
                    return Err(Refusal::ExportTooLarge { mebibytes: limit >> 20 }.into());
                }
                let message = Message::private(say!(locale, "list-exported", name = escape(&name)));
                Answer::Message(message.with_file(format!("{name}.csv"), file.into()))
            }
            _ => return Err(Refusal::Outdated.into()),
        })
    }

    async fn upload(&self, caller: &Caller, options: &Options<'_>) -> Result<String, Error> {
        let (upload, file) =
            (read_upload(options)?, options.attachment("file").ok_or(Refusal::DownloadFailed)?);
        if file.size as usize > MAX_FILE_BYTES {
            return Ok(pages::upload_failure(caller.locale, &ImportError::TooLarge));
        }
        let bytes = download(&self.api, &file.url, MAX_FILE_BYTES).await.map_err(|error| {
            warn!("cannot download an upload: {error:#}");
            Refusal::DownloadFailed
        })?;
        self.host.upload(caller, upload, file.filename.clone(), bytes).await
    }

    async fn press(
        &self,
        caller: &Caller,
        data: &ComponentInteractionData,
    ) -> Result<Answer, Error> {
        let (host, locale) = (&self.host, caller.locale);
        let CustomId { verb, game, detail } = CustomId::read(&data.custom_id);
        let letter = match &data.kind {
            ComponentInteractionDataKind::StringSelect { values } => values.concat(),
            _ => detail.to_owned(),
        };
        Ok(match (verb, game) {
            ("forget", _) => {
                host.forget(caller).await?;
                Answer::Replacement(Message::private(say!(locale, "forget-done")))
            }
            (_, None) => return Err(Refusal::Outdated.into()),
            ("solve", Some(game)) => {
                host.precheck_move(caller, game).await?;
                Answer::Form(forms::solve(locale, game))
            }
            ("challenge", Some(game)) => {
                host.precheck_start(caller).await?;
                Answer::Form(forms::challenge(locale, Mode::Open, Some(game)))
            }
            ("again", Some(game)) => {
                Answer::Posted(Box::pin(host.play_again(caller, game, None)).await?)
            }
            ("review", Some(game)) => self.page(caller, host.review(caller, game).await?, true),
            ("share", Some(game)) => self.page(caller, host.share(caller, game).await?, false),
            (_, Some(_)) => {
                let action = read_action(verb, letter, caller).ok_or(Refusal::Outdated)?;
                Answer::Moved(host.act(caller, game, action).await?)
            }
        })
    }

    async fn submit(&self, caller: &Caller, data: &ModalInteractionData) -> Result<Answer, Error> {
        let (host, typed) = (&self.host, |name| forms::typed(data, name));
        let CustomId { verb, game, detail } = CustomId::read(&data.custom_id);
        let challenge = || Start::Challenge { secret: typed("secret"), clue: typed("clue") };
        Ok(match (verb, game) {
            ("solve", Some(_)) => Answer::Moved(
                host.act(caller, game, Action::Play(Move::Solve(typed("answer")))).await?,
            ),
            ("challenge", Some(game)) => {
                Answer::Posted(host.play_again(caller, game, Some(challenge())).await?)
            }
            ("challenge", None) => {
                let mode = if detail == Mode::Turns.code() { Mode::Turns } else { Mode::Open };
                Answer::Posted(host.start(caller, challenge(), mode).await?)
            }
            ("paste", _) => private(
                host.upload(caller, forms::read_paste(detail), String::new(), typed("text").into())
                    .await?,
            ),
            _ => return Err(Refusal::Outdated.into()),
        })
    }

    fn page(&self, caller: &Caller, page: Board, is_private: bool) -> Answer {
        Answer::Message(Message::of_page(page, caller.locale, is_private, self.picture_size))
    }
}

fn private(text: String) -> Answer {
    Answer::Message(Message::private(text))
}

/// Commands and buttons go by the same verbs.
fn read_action(verb: &str, typed: String, caller: &Caller) -> Option<Action> {
    Some(match verb {
        "guess" | "letter" => Action::Play(Move::Letter(typed)),
        "vowel" => Action::Play(Move::Vowel(typed)),
        "solve" => Action::Play(Move::Solve(typed)),
        "spin" => Action::Play(Move::Spin),
        "hint" => Action::Play(Move::Hint),
        "join" => Action::Join,
        "leave" => Action::Leave,
        "quit" => Action::Quit { as_moderator: caller.is_admin || caller.is_moderator },
        _ => return None,
    })
}

fn read_upload(options: &Options) -> Result<Upload, Refusal> {
    Ok(Upload {
        name: options
            .text("name")
            .map(|name| ListName::new(name).ok_or(Refusal::BadListName))
            .transpose()?,
        kind: options.choice("kind", &Kind::ALL, Kind::code),
        alphabet: options.text("language").and_then(|code| code.parse().ok()),
        column: options.owned("column"),
        becomes_default: options.boolean("default").unwrap_or(true),
    })
}
