//! Reloads a game, race or lobby and passes it to its keeper, for requests that produce no view of
//! it.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;
use tracing::warn;

use super::{Keepers, ShowReason};
use crate::{
    calendar::Time,
    discord::state::sent_message::SentMessage,
    host::{Caller, View, scheduled::jobs},
    ids::RaceId,
    page::Viewer,
    store::Job,
};

/// The minimum time between two updates of a race's message while an interaction token can edit it.
/// It is short because such edits do not count against the bot's rate limits.
const RACE_INTERVAL_WITH_TOKEN: Duration = Duration::from_secs(3);
/// The minimum time between two updates of a race's message that need the bot's own token.
const RACE_INTERVAL_WITHOUT_TOKEN: Duration = Duration::from_secs(20);

impl Keepers {
    /// Redraws a board in the background after a press on it was refused, as it may be out of date.
    /// A finished private board is skipped, because its message may already show the racer's next
    /// word.
    pub fn redraw(self: &Arc<Self>, caller: Caller, job: Job, pressed: SentMessage) {
        let keepers = Arc::clone(self);
        self.bot.tasks.spawn(async move {
            let is_the_callers = |view: &View| match view.viewer {
                Viewer::Everyone => view.channel == caller.channel,
                Viewer::Only(player) => player == caller.player.id && !view.is_over,
            };
            if let Some(view) = keepers.load_view(job).await.filter(is_the_callers) {
                keepers.show(view, ShowReason::RefusedPress(pressed));
            }
        });
    }

    /// Schedules an update of a race's message after a racer's move. The update happens at once, or
    /// when the minimum interval since the last one has passed.
    pub fn schedule_race_update(self: &Arc<Self>, race: RaceId) {
        if self.races_behind.insert(race, true).is_none() {
            // Shutdown does not wait for this task, as the next startup updates the message.
            tokio::spawn(Arc::clone(self).run_race_updates(race));
        }
    }

    /// Updates a race's message at intervals, until an interval passes in which no racer has moved.
    async fn run_race_updates(self: Arc<Self>, race: RaceId) {
        while self.races_behind.remove_if(&race, |_, is_behind| !is_behind).is_none() {
            self.races_behind.insert(race, false);
            let mut has_token = false;
            if let Some(view) = self.load_view(Job::Race(race)).await {
                let outcome =
                    self.show(view, ShowReason::Other { answered_reply: None }).wait().await;
                has_token = outcome.is_some_and(|outcome| outcome.has_token);
            }
            sleep(if has_token { RACE_INTERVAL_WITH_TOKEN } else { RACE_INTERVAL_WITHOUT_TOKEN })
                .await;
        }
    }

    /// Loads the current view of a game or race. Returns `None` if it is gone, or after logging a
    /// fault.
    async fn load_view(&self, job: Job) -> Option<View> {
        let view = jobs::view(&self.bot.host, job, Time::now()).await;
        view.inspect_err(|fault| warn!("cannot read a game to draw it again: {fault:#}")).ok()?
    }
}
