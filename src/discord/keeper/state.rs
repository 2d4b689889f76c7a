//! What a keeper remembers between rounds, and how that is loaded and saved.

use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::time::timeout;
use tracing::error;

use super::{ledger::Ledger, order::Order};
use crate::{
    board::Viewer,
    discord::{
        bot::{Bot, HOST_PATIENCE},
        message::Style,
        reply::find_answer,
        sent::{Destination, TOKEN_LIFE},
    },
    ids::RequestId,
    store::{Job, Saved},
};

/// How long the keeper of a game that is over stays, to turn away an older view that comes late.
const KEPT_AFTER_THE_END: Duration = Duration::from_mins(1);
/// What a new game's row holds in place of its messages.
const NO_MESSAGES: &str = "{}";

pub struct Keeper {
    /// Names the row that stores its messages, and tries again when a round has failed.
    pub job: Job,
    pub to: Destination,
    /// A private board is reached only through tokens, and nothing of it is stored.
    pub is_private: bool,
    pub ledger: Ledger,
    /// The newest revision that it has been told of.
    pub revision: i64,
    /// The revision that was last drawn again after a refused press.
    pub redrawn_revision: Option<i64>,
    /// The last request whose stored token is no longer needed.
    pub last_answer: Option<RequestId>,
    pub needed_until: Instant,
    /// The messages as the store had them when last loaded or saved. None if they are to be loaded.
    stored: Option<String>,
}

impl Keeper {
    pub fn new(first: &Order) -> Self {
        let (job, to, is_private, is_new) = match first {
            Order::Show(view, _) => {
                let to = Destination { guild: view.guild, channel: view.channel };
                (view.job(), to, view.viewer != Viewer::Everyone, view.is_first)
            }
            Order::Remove(id, to) => (Job::Removal(*id), *to, false, false),
        };
        Self {
            job,
            to,
            is_private,
            ledger: Ledger::default(),
            revision: i64::MIN,
            redrawn_revision: None,
            last_answer: None,
            needed_until: Instant::now(),
            stored: (is_new && !is_private).then(|| NO_MESSAGES.to_owned()),
        }
    }

    /// Returns the richest style that its board may have.
    pub fn style(&self, bot: &Bot) -> Style {
        if matches!(self.job, Job::Race(_)) { Style::Classic } else { bot.style }
    }

    /// Whether it knows what has been posted so far. Until then it posts nothing unasked.
    pub fn is_loaded(&self) -> bool {
        self.stored.is_some()
    }

    /// Keeps it in memory for as long as the tokens that it holds can be of use.
    pub fn note_used(&mut self, is_over: bool) {
        self.needed_until = Instant::now() + if is_over { KEPT_AFTER_THE_END } else { TOKEN_LIFE };
    }

    /// Follows its messages to another row, which is then to be loaded.
    pub fn move_to(&mut self, job: Job) {
        self.job = job;
        self.stored = None;
    }

    /// Adds what the store knows, unless that has been done. It asks Discord for the boards whose
    /// ids an earlier process did not live to save.
    pub async fn load(&mut self, bot: &Bot) -> Result<()> {
        if self.is_private || self.is_loaded() {
            return Ok(());
        }
        let row = timeout(HOST_PATIENCE, bot.host.jobs.load_messages(self.job)).await??;
        let Some(row) = row else { return Ok(()) };
        self.ledger.add_stored(row.messages, self.style(bot));
        for answer in row.answers.iter().filter(|answer| !bot.gate.has_seen(answer.request)) {
            // After a press that was deferred, Discord gives the pressed message, which is older.
            if let Some((board, false)) = find_answer(bot, &answer.token, self.style(bot)).await
                && board.id.0 > answer.request.0
            {
                self.ledger.note_board(board);
            }
            self.last_answer = Some(answer.request);
        }
        self.stored = Some(row.json);
        Ok(())
    }

    pub fn has_unsaved_ids(&self) -> bool {
        self.stored
            .as_ref()
            .is_some_and(|stored| self.last_answer.is_some() || *stored != self.json())
    }

    /// Saves the ids of its messages. If that fails, or another process has saved its own meanwhile,
    /// its job loads them again and puts the messages right.
    pub async fn save(&mut self, bot: &Bot) {
        let Some(before) = self.stored.take() else { return };
        let (after, host) = (self.json(), &bot.host);
        let save = host.jobs.save_messages(self.job, &before, &after, self.last_answer.take());
        match timeout(HOST_PATIENCE, save).await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok(Saved::Yes) => return self.stored = Some(after),
            Ok(Saved::Overtaken) => {}
            Err(fault) => error!("cannot save the ids of a game's messages: {fault:#}"),
        }
        self.wake_job(bot).await;
    }

    /// Has the scheduler come back to this game.
    pub async fn wake_job(&self, bot: &Bot) {
        if let Ok(Err(fault)) = timeout(HOST_PATIENCE, bot.host.jobs.wake(self.job)).await {
            error!("cannot have a game's messages tried again: {fault:#}");
        }
    }

    fn json(&self) -> String {
        serde_json::to_string(&self.ledger.to_stored()).expect("it holds only numbers and flags")
    }
}
