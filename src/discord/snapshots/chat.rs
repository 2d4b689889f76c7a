//! A channel in which a test types commands and presses buttons. It runs the real handlers with a
//! seeded generator and a pretend clock, sends nothing, and keeps a transcript of the answers.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use serenity::all::ApplicationId;

use super::transcript::{self, string};
use crate::{
    calendar::Time,
    commands::{Argument, Arguments},
    discord::{
        render::{
            custom_id,
            message::{Message, Style},
        },
        requests::{answer::Answer, commands, handlers::Call, incoming::Trigger},
        rest::client::{Api, File},
        send::keeper::Keepers,
        state::bot::Bot,
    },
    host::{Caller, Error, FollowUp, Host, JobOutput, View, scheduled::jobs},
    i18n::Locale,
    ids::{ChannelId, GuildId, RequestId},
    metrics::Metrics,
    page::{Page, Viewer},
    shards::Shards,
    store::{Job, Store},
    testing::{self, Database, player, rng, time},
};

/// The number of the one player who may manage the server.
pub const ADMIN: u64 = 99;
const PICTURE_SIZE: u32 = 600;

pub struct Chat {
    bot: Arc<Bot>,
    database: Database,
    now: Time,
    requests: u64,
    transcript: Vec<String>,
    last_finished_board: Option<Shown>,
    /// While this is false, nothing is added to the transcript.
    pub is_recording: bool,
    pub channel: ChannelId,
    /// The language of the server and of its players.
    pub locale: Locale,
    pub style: Style,
}

/// A message or a form, as it would be sent to Discord.
#[derive(Clone)]
pub struct Shown {
    body: Value,
    file: Option<File>,
}

impl Chat {
    /// Opens a server that has only the built-in lists, on a Friday at noon.
    pub async fn new() -> Self {
        let (database, settings) = (Database::new().await, testing::settings());
        let now = time("2026-12-25 12:00");
        let store = Store::open(&database.url).await.unwrap();
        let host = Host::open(store, Shards::all(1), 1 << 30, rng(1), now).await.unwrap();
        host.connectivity.mark_connected(0, Time(0));
        let metrics = Arc::new(Metrics::new());
        let api = Api::new("token", &settings, Arc::clone(&metrics)).unwrap();
        let mut bot = Bot::new(host, api, ApplicationId::new(1), metrics, &settings);
        bot.picture_size = PICTURE_SIZE;
        Self {
            bot: Arc::new(bot),
            database,
            now,
            requests: 0,
            transcript: Vec::new(),
            last_finished_board: None,
            is_recording: true,
            channel: ChannelId(1),
            locale: Locale::En,
            style: Style::Keyboard,
        }
    }

    /// Opens a server whose default list of this kind has the given entries.
    pub async fn with_list(kind: &str, entries: &str) -> Self {
        let mut chat = Self::new().await;
        chat.is_recording = false;
        chat.paste(json!({ "name": "ours", "kind": kind }), entries).await;
        chat.is_recording = true;
        chat
    }

    pub async fn paste(&mut self, options: Value, text: &str) -> Shown {
        let form = self.command(ADMIN, "wordlist paste", options).await;
        self.submit(ADMIN, &form, &[text]).await
    }

    pub async fn run(&mut self, who: u64, name: &str) -> Shown {
        self.command(who, name, json!({})).await
    }

    pub async fn solve(&mut self, who: u64, answer: &str) -> Shown {
        self.command(who, "solve", json!({ "answer": answer })).await
    }

    /// Types a command. The option `player` is given as that player's number.
    pub async fn command(&mut self, who: u64, name: &str, mut options: Value) -> Shown {
        let given = options.as_object_mut().unwrap();
        let typed: String = given.iter().map(|(name, value)| format!(" {name}: {value}")).collect();
        let named_player = given.remove("player");
        let mut arguments = testing::arguments(options);
        if let Some(number) = named_player {
            arguments.add("player", Argument::Player(player(number.as_u64().unwrap())));
        }
        self.record(format!("\n> P{who} types /{name}{typed}"));
        self.ask(who, Trigger::Command(name.to_owned()), arguments).await
    }

    pub async fn press(&mut self, who: u64, message: &Shown, label: &str) -> Shown {
        let button = transcript::controls(&message.body).find(|button| button["label"] == label);
        let button = button.unwrap_or_else(|| panic!("no {label} in {}", message.body));
        let id = custom_id::parse(string(&button["custom_id"]));
        let arguments = testing::arguments(json!({ Arguments::LETTER: id.argument }));
        self.record(format!("\n> P{who} presses {label}"));
        self.ask(who, Trigger::Press(id), arguments).await
    }

    /// Picks the entry with this label from any of a message's menus.
    pub async fn choose(&mut self, who: u64, message: &Shown, label: &str) -> Shown {
        let entry_in = |menu: &'_ Value| {
            let entry = menu["options"].as_array()?.iter().find(|it| it["label"] == label)?;
            Some((custom_id::parse(string(&menu["custom_id"])), entry["value"].clone()))
        };
        let found = transcript::controls(&message.body).find_map(entry_in);
        let (id, value) = found.unwrap_or_else(|| panic!("no {label} in {}", message.body));
        self.record(format!("\n> P{who} chooses {label}"));
        self.ask(who, Trigger::Press(id), testing::arguments(json!({ Arguments::LETTER: value })))
            .await
    }

    /// Sends a form, with a text for each of its fields.
    pub async fn submit(&mut self, who: u64, form: &Shown, texts: &[&str]) -> Shown {
        let mut arguments = Arguments::default();
        for (field, &text) in transcript::controls(&form.body).zip(texts) {
            arguments.add(string(&field["custom_id"]), Argument::Text(text.to_owned()));
        }
        self.record(format!("\n> P{who} sends {texts:?}"));
        let id = custom_id::parse(string(&form.body["custom_id"]));
        self.ask(who, Trigger::Form(id), arguments).await
    }

    /// Moves the clock on and runs the jobs that are then due. Returns the last message they show.
    pub async fn wait(&mut self, duration: Duration) -> Option<Shown> {
        self.now = self.now + duration;
        self.record(format!("\n> {} seconds pass", duration.as_secs()));
        let (host, now) = (Arc::clone(&self.bot.host), self.now);
        let mut jobs: Vec<Job> =
            jobs::due_jobs(&host, now).await.unwrap().into_iter().map(|(job, _)| job).collect();
        // The two databases give jobs with the same time in different orders.
        jobs.sort_by_key(|job| format!("{job:?}"));
        let mut last = None;
        for job in jobs {
            let result = jobs::run(&host, job, now).await.unwrap().unwrap();
            jobs::finish(&host, job, now, result.next, true).await.unwrap();
            last = match result.output {
                Some(JobOutput::View(view)) => Some(self.show_view(view)),
                Some(JobOutput::Recap(recap)) => {
                    Some(self.show(&Message::from_recap(recap, PICTURE_SIZE), Style::Classic))
                }
                Some(JobOutput::Removal(..)) | None => last,
            };
        }
        last
    }

    pub fn last_finished_board(&self) -> &Shown {
        self.last_finished_board.as_ref().expect("no game has ended")
    }

    /// Returns the daily word, once someone has asked for it.
    pub async fn daily_word(&self) -> String {
        let query = sqlx::query_scalar("SELECT word FROM daily_words");
        let stored: String = query.fetch_one(&mut self.database.connect().await).await.unwrap();
        string(&serde_json::from_str::<Value>(&stored).unwrap()["secret"]["text"]).to_owned()
    }

    /// Compares the transcript with the snapshot of this name.
    pub fn assert_snapshot(&self, name: &str) {
        let transcript = self.transcript.join("\n");
        testing::snapshot_settings("messages").bind(|| insta::assert_snapshot!(name, transcript));
    }

    async fn ask(&mut self, who: u64, trigger: Trigger, arguments: Arguments) -> Shown {
        let caller = self.caller(who);
        let only_them = Viewer::Only(caller.player.id);
        let command = commands::find(&trigger).unwrap();
        let viewer = if command.is_ephemeral { only_them } else { Viewer::Everyone };
        let bot = Arc::clone(&self.bot);
        let keepers = Keepers::new(Arc::clone(&bot));
        let (pressed, file_limit) = (None, 1 << 20);
        let call = Call {
            discord_server: Some(caller.guild),
            bot,
            keepers,
            caller,
            trigger,
            arguments,
            pressed,
            viewer,
            file_limit,
        };
        match (command.effect)(call).await {
            Ok(Answer::UpdatedBoard(view) | Answer::Started(view) | Answer::NewBoard(view)) => {
                self.show_view(view)
            }
            Ok(Answer::Podium(post)) => {
                self.show(&Message::from_post(post, only_them, PICTURE_SIZE), Style::Classic)
            }
            Ok(Answer::Page(page) | Answer::SharedPage(page, _) | Answer::Replacement(page)) => {
                self.show_page(page, viewer)
            }
            Ok(Answer::Download { page, files, .. }) => {
                let content = String::from_utf8_lossy(&files[0].bytes).replace("\r\n", "\n");
                let page = Message::from_page(page, self.locale, viewer, PICTURE_SIZE);
                let shown = self.show(&page.with_files(files), Style::Classic);
                self.record(content.trim_end().to_owned());
                shown
            }
            Ok(Answer::Notice(page)) => self.show_page(page, only_them),
            Ok(Answer::Form(form)) => {
                let body = json!(form);
                self.record(transcript::lines(&body).join("\n"));
                Shown { body, file: None }
            }
            Ok(Answer::Suggestions(_)) => panic!("no one was typing"),
            Err(Error::Refused(refusal)) => {
                self.show_page(refusal.explain(self.locale).into(), only_them)
            }
            Err(error) => panic!("{error:#}"),
        }
    }

    fn caller(&mut self, who: u64) -> Caller {
        self.requests += 1;
        // Results are stored in the order of their times, so no two requests share one.
        self.now = self.now + Duration::from_secs(1);
        Caller {
            player: player(who),
            guild: GuildId(4 << 22),
            channel: self.channel,
            parent: None,
            locale: self.locale,
            server_locale: self.locale,
            is_admin: who == ADMIN,
            is_moderator: who == ADMIN,
            may_write: true,
            may_create_threads: true,
            bot_may_post: true,
            now: self.now,
            request: RequestId(self.requests),
            answer_token: None,
        }
    }

    /// Shows a board, and then the next round or the podium if one follows. Returns the last of
    /// them that has buttons.
    fn show_view(&mut self, mut view: View) -> Shown {
        let board = self.show(&Message::from_view(&mut view, PICTURE_SIZE), self.style);
        if view.is_over {
            self.last_finished_board = Some(board.clone());
        }
        match view.follow_up.map(|follow_up| *follow_up) {
            Some(FollowUp::Round(next)) => self.show_view(next),
            Some(FollowUp::ClosingPost(post)) => {
                let has_buttons = !post.page.buttons.is_empty();
                let post = Message::from_post(post, Viewer::Everyone, PICTURE_SIZE);
                let post = self.show(&post, Style::Classic);
                if has_buttons { post } else { board }
            }
            None => board,
        }
    }

    pub fn show_page(&mut self, page: Page, viewer: Viewer) -> Shown {
        self.show(&Message::from_page(page, self.locale, viewer, PICTURE_SIZE), Style::Classic)
    }

    fn show(&mut self, message: &Message, wanted: Style) -> Shown {
        let (body, mut files) = message.body(message.richest_style(wanted), false, None);
        let body = json!(body);
        let heading = if message.viewer == Viewer::Everyone { "public" } else { "private" };
        self.record(format!("=== {heading}\n{}", transcript::lines(&body).join("\n")));
        Shown { body, file: files.pop() }
    }

    fn record(&mut self, text: String) {
        if self.is_recording {
            self.transcript.push(text);
        }
    }
}

impl Shown {
    /// Compares the message's picture with the golden picture of this name.
    pub fn assert_picture(&self, name: &str) {
        let png = self.file.as_ref().expect("the message has no picture").bytes.to_vec();
        let file_name = format!("{name}.png");
        testing::snapshot_settings("pictures")
            .bind(|| insta::assert_binary_snapshot!(&file_name, png));
    }

    pub fn has_button(&self, label: &str) -> bool {
        transcript::controls(&self.body)
            .any(|button| button["label"] == label && button["disabled"] != true)
    }
}
