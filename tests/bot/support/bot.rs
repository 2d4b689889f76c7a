//! Runs the real program against the mock Discord server, and interacts with it as users would.

use std::{
    fs::File,
    io::Write,
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    ADMIN, Channel, Database, Shown, StandIn, TOKEN, User,
    limits::{components, items},
    payloads,
    standin::id_in,
    until,
};

/// The settings that make the bot serve `/healthz` and `/metrics` on a free port.
pub const MONITORED: &[(&str, &str)] = &[("METRICS_ADDR", "127.0.0.1:0")];

/// Returns a command, with an empty environment, for the program named by `GHOSTWORD_UNDER_TEST` or
/// else the one just built.
pub fn program() -> Command {
    let named = std::env::var("GHOSTWORD_UNDER_TEST").ok();
    let path = named.as_deref().or(option_env!("CARGO_BIN_EXE_ghostword"));
    let mut command = Command::new(path.expect("GHOSTWORD_UNDER_TEST"));
    command.env_clear();
    command
}

/// Asserts that only a file's owner may use it.
#[track_caller]
pub fn assert_private(file: PathBuf) {
    assert!(file.is_file());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
}

/// A child process that is killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub async fn exit(&mut self) -> ExitStatus {
        until("the program to end", async || self.0.try_wait().unwrap().is_some()).await;
        self.0.wait().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Bot {
    pub process: Option<Process>,
    pub discord: StandIn,
    pub database: Database,
}

impl Bot {
    /// Creates the mock server and the database without starting the program.
    pub async fn idle() -> Self {
        Self { process: None, discord: StandIn::start().await, database: Database::new().await }
    }

    /// Starts a bot, and returns it with a channel in a server whose default list has these words.
    pub async fn with_words(words: &str) -> (Self, Channel) {
        let mut bot = Self::idle().await;
        let channel = Channel::new();
        bot.start(&[]).await;
        bot.upload(channel, words.as_bytes(), json!({})).await.whispers("Saved");
        (bot, channel)
    }

    /// Kills the running process, if there is one, and starts another with these environment
    /// variables.
    pub async fn start(&mut self, settings: &[(&str, &str)]) {
        self.process = None;
        self.process = Some(self.connect(settings).await);
    }

    /// Sends the running process a signal, and asserts that it then ends cleanly.
    #[cfg(unix)]
    pub async fn stop(&mut self, signal: &str) {
        let mut process = self.process.take().unwrap();
        process.signal(signal);
        assert!(process.exit().await.success(), "{}", self.log());
    }

    /// Spawns a process, and waits until it has a gateway session and the commands are registered.
    pub async fn connect(&self, settings: &[(&str, &str)]) -> Process {
        let sessions = self.discord.world().sessions.len();
        let mut process = self.spawn(settings);
        until("the bot to connect", async || {
            assert!(process.0.try_wait().unwrap().is_none(), "the bot ended: {}", self.log());
            let world = self.discord.world();
            world.sessions.len() > sessions && world.registrations > 0
        })
        .await;
        process
    }

    pub fn spawn(&self, settings: &[(&str, &str)]) -> Process {
        let log = self.path("log");
        let log = File::options().create(true).append(true).open(log).unwrap();
        Process(self.program(settings).stdin(Stdio::null()).stderr(log).spawn().unwrap())
    }

    pub fn program(&self, settings: &[(&str, &str)]) -> Command {
        let usual = [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_API_URL", &self.discord.url),
            ("DATABASE_URL", &self.database.url),
            ("GHOSTWORD_TEST_PAUSE_DIVISOR", "5"),
        ];
        let mut command = program();
        command.current_dir(self.database.folder.path()).envs(usual).envs(settings.iter().copied());
        command
    }

    /// Runs one of the program's commands to its end, with `input` on its standard input. Returns
    /// whether it succeeded, and all that it printed.
    pub async fn run_program(
        &self,
        arguments: &str,
        input: &str,
        settings: &[(&str, &str)],
    ) -> (bool, String) {
        let mut program = self.program(settings);
        program.args(arguments.split_whitespace());
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = program.spawn().unwrap();
        // The program may rightly end without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output =
            tokio::task::spawn_blocking(|| child.wait_with_output()).await.unwrap().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() <= Some(2) && !printed.contains(TOKEN), "{printed}");
        (output.status.success(), printed)
    }

    /// Returns the path of a file in the folder where the program runs.
    pub fn path(&self, name: &str) -> PathBuf {
        self.database.folder.path().join(name)
    }

    /// Stores `word` as the daily word of the channel's server, for today and also for tomorrow in
    /// case midnight passes during the test.
    pub async fn deal_daily(&self, channel: Channel, word: &str) {
        let today = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
        let word = json!({ "list": { "builtin": "english" }, "secret": { "text": word } });
        let row = |day| format!("({}, {day}, 0, '{word}')", channel.guild.unwrap());
        let rows = [today, today + 1].map(row).join(", ");
        self.database.run(&format!("INSERT INTO daily_words VALUES {rows}")).await;
    }

    pub async fn until_logged(&self, part: &str) {
        until(part, async || self.log().contains(part)).await;
    }

    pub async fn monitor_address(&self) -> String {
        self.until_logged("/metrics on ").await;
        self.log().rsplit("/metrics on ").next().unwrap().lines().next().unwrap().to_owned()
    }

    /// Fetches a path from the monitoring server, and returns the status and the body. The bot must
    /// have been started with [`MONITORED`].
    pub async fn monitor(&self, path: &str) -> (u16, String) {
        let address = self.monitor_address().await;
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let response = client.get(format!("http://{address}/{path}")).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    }

    pub async fn until_health_is(&self, status: u16) {
        until("health to change", async || self.monitor("healthz").await.0 == status).await;
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    pub async fn run(&self, channel: Channel, user: User, name: &str) -> Shown {
        self.command(channel, user, name, json!({})).await
    }

    pub async fn guess(&self, channel: Channel, user: User, letter: impl ToString) -> Shown {
        self.command(channel, user, "guess", json!({ "letter": letter.to_string() })).await
    }

    pub async fn solve(&self, channel: Channel, user: User, answer: &str) -> Shown {
        self.command(channel, user, "solve", json!({ "answer": answer })).await
    }

    pub async fn upload(&self, channel: Channel, content: &[u8], mut options: Value) -> Shown {
        options["file"] = self.discord.host("list.txt", content);
        self.command(channel, ADMIN, "wordlist upload", options).await
    }

    /// Runs a slash command and returns its response. `path` is the command, perhaps followed by a
    /// subcommand. A file or user option is given as its JSON object.
    pub async fn command(&self, channel: Channel, user: User, path: &str, options: Value) -> Shown {
        self.send(channel, self.invocation(channel, user, path, options)).await
    }

    /// Builds the interaction for a slash command without sending it.
    pub fn invocation(&self, channel: Channel, user: User, path: &str, values: Value) -> Value {
        let world = self.discord.world();
        let find = |list: &Value, name: &str| {
            items(list).find(|item| item["name"] == name).expect("not registered").clone()
        };
        let (name, subcommand) = path.split_once(' ').unwrap_or((path, ""));
        let mut definition = find(&world.commands, name);
        if !subcommand.is_empty() {
            definition = find(&definition["options"], subcommand);
        }
        let mut data = json!({ "id": "1", "name": name, "type": 1 });
        let mut option = |(name, mut value): (String, Value)| {
            if let Some(id) = value["id"].as_str().map(str::to_owned) {
                let kind = if value["username"].is_null() { "attachments" } else { "users" };
                data["resolved"][kind][&id] = std::mem::replace(&mut value, id.clone().into());
            }
            json!({ "type": find(&definition["options"], &name)["type"], "name": name, "value": value })
        };
        let options: Value =
            values.as_object().unwrap().clone().into_iter().map(&mut option).collect();
        data["options"] = if subcommand.is_empty() {
            options
        } else {
            json!([{ "name": subcommand, "type": 1, "options": options }])
        };
        payloads::interaction(2, data, channel, user)
    }

    pub async fn press(&self, shown: &Shown, user: User, label: &str) -> Shown {
        let mut answer = self.send(shown.channel, self.pressing(shown, user, label)).await;
        if answer.json["title"].is_string() {
            answer.json["opened_from"] = shown.json.clone();
        }
        answer
    }

    /// Builds the interaction for the button or menu entry with this label, without sending it.
    pub fn pressing(&self, shown: &Shown, user: User, label: &str) -> Value {
        let control =
            shown.control(label).unwrap_or_else(|| panic!("no {label} under {:?}", shown.text()));
        let mut data =
            json!({ "custom_id": control["custom_id"], "component_type": control["type"] });
        if let Some(entry) = items(&control["options"]).find(|entry| entry["label"] == label) {
            data["values"] = json!([entry["value"]]);
        }
        let mut interaction = payloads::interaction(3, data, shown.channel, user);
        interaction["message"] = shown.json.clone();
        interaction
    }

    pub async fn submit(&self, form: &Shown, user: User, typed: &[&str]) -> Shown {
        self.send(form.channel, self.submitting(form, user, typed)).await
    }

    /// Builds the interaction that submits a form, without sending it.
    pub fn submitting(&self, form: &Shown, user: User, typed: &[&str]) -> Value {
        let fields = components(&form.json).into_iter().filter(|component| component["type"] == 4);
        let row = |(field, value): (&Value, _)| json!({ "type": 1, "components": [{ "type": 4, "custom_id": field["custom_id"], "value": value }] });
        let data = json!({ "custom_id": form.json["custom_id"], "components": fields.zip(typed).map(row).collect::<Value>() });
        let mut interaction = payloads::interaction(5, data, form.channel, user);
        interaction["message"] = form.json["opened_from"].clone();
        interaction
    }

    /// Sends an interaction, and returns the first message or form that the user sees. A quick test
    /// can trip the bot's guard against floods. It then waits and asks again, as the refusal says.
    pub async fn send(&self, channel: Channel, mut interaction: Value) -> Shown {
        loop {
            let shown = self.send_once(channel, interaction.clone()).await;
            if !shown.text().contains("that's a lot at once") {
                return shown;
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
            let id = payloads::snowflake();
            interaction["id"] = id.to_string().into();
            interaction["token"] = format!("secret-token-{id}").into();
        }
    }

    async fn send_once(&self, channel: Channel, interaction: Value) -> Shown {
        let answer =
            tokio::time::timeout(Duration::from_secs(60), self.discord.interact(interaction)).await;
        Shown {
            json: answer
                .unwrap_or_else(|_| panic!("no answer; the log has {}", self.log()))
                .unwrap(),
            channel,
        }
    }

    /// Returns the channel's current public messages, oldest first.
    pub fn messages(&self, channel: Channel) -> Vec<Shown> {
        let world = self.discord.world();
        let here = world
            .messages
            .values()
            .filter(|message| id_in(&message["channel_id"]) == Some(channel.id));
        here.map(|message| Shown { json: message.clone(), channel })
            .filter(|shown| !shown.is_private())
            .collect()
    }

    /// Returns the channel's public messages that reply to a deleted message, which Discord would
    /// label "Original message was deleted".
    pub fn orphans(&self, channel: Channel) -> Vec<Shown> {
        let mut messages = self.messages(channel);
        let world = self.discord.world();
        let is_gone = |id| !world.messages.contains_key(&id);
        messages.retain(|shown| shown.json["replies_to"].as_u64().is_some_and(is_gone));
        messages
    }

    /// Waits until the database records this message as the board of a game, race or lobby.
    pub async fn until_stored(&self, board: &Shown) {
        let id = board.json["id"].as_str().unwrap();
        let rows = format!(
            r#"(SELECT messages FROM games UNION ALL SELECT messages FROM races
                UNION ALL SELECT messages FROM lobbies) AS stored
               WHERE messages LIKE '%"board":{id}%'"#
        );
        until("the board's id to be stored", async || self.database.count(&rows).await == 1).await;
    }

    /// Waits until a public message in the channel contains `part`, and returns the newest that
    /// does.
    pub async fn posted(&self, channel: Channel, part: &str) -> Shown {
        let find = || self.messages(channel).into_iter().rfind(|shown| shown.text().contains(part));
        until(part, async || find().is_some()).await;
        find().unwrap()
    }

    pub fn file(&self, shown: &Shown) -> Vec<u8> {
        self.files(shown).remove(0)
    }

    pub fn files(&self, shown: &Shown) -> Vec<Vec<u8>> {
        let ids = items(&shown.json["attachments"]).map(|file| id_in(&file["id"]).unwrap());
        ids.map(|id| self.discord.world().files[&id].clone()).collect()
    }
}

impl Drop for Bot {
    /// Fails the test if the bot broke an API rule or the global rate limit, or logged a panic, a
    /// token or the secret word JAZZ.
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let log = self.log();
            assert_eq!(self.discord.world().violations, [""; 0]);
            assert_eq!(self.discord.world().over_global_limit, 0, "requests came too fast");
            assert!(
                !["panicked", TOKEN, "secret-token", "JAZZ"].iter().any(|part| log.contains(part)),
                "{log}"
            );
        }
    }
}
