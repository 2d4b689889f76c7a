//! Reading a game or race afresh for its keeper, where a request has no view of it to hand over.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;
use tracing::warn;

use super::{Cause, Keepers};
use crate::{
    board::Viewer,
    calendar::Time,
    discord::sent::SentMessage,
    host::{Caller, View},
    ids::{GameId, RaceId},
    store::Job,
};

/// The least time between two updates of a race's message. It is short while an interaction's token
/// reaches the message, as those edits cost none of the bot's own requests.
const PAUSE_WITH_A_TOKEN: Duration = Duration::from_secs(3);
const PAUSE_WITHOUT: Duration = Duration::from_secs(20);

impl Keepers {
    /// Has a board drawn again after a press on it was refused, as it may be out of date. A finished
    /// private board is left alone, since its message may show the racer's next word by now.
    pub fn redraw(self: &Arc<Self>, caller: Caller, game: GameId, pressed: SentMessage) {
        let keepers = Arc::clone(self);
        self.bot.tasks.spawn(async move {
            let is_the_callers = |view: &View| match view.viewer {
                Viewer::Everyone => view.channel == caller.channel,
                Viewer::Only(player) => player == caller.player.id && !view.is_over,
            };
            if let Some(view) = keepers.read(Job::Game(game)).await.filter(is_the_callers) {
                keepers.show(view, Cause::RefusedPress(pressed));
            }
        });
    }

    /// Has a race's message follow a racer's move, at once or when its pause is over.
    pub fn note_racers_move(self: &Arc<Self>, race: RaceId) {
        if self.races_behind.insert(race, true).is_none() {
            // A stop does not wait for it, as the next start brings the message up to date.
            tokio::spawn(Arc::clone(self).follow_race(race));
        }
    }

    async fn follow_race(self: Arc<Self>, race: RaceId) {
        while self.races_behind.remove_if(&race, |_, is_behind| !is_behind).is_none() {
            self.races_behind.insert(race, false);
            let mut has_token = false;
            if let Some(view) = self.read(Job::Race(race)).await {
                let outcome = self.show(view, Cause::Other { follow_up: None }).wait().await;
                has_token = outcome.is_some_and(|outcome| outcome.has_token);
            }
            sleep(if has_token { PAUSE_WITH_A_TOKEN } else { PAUSE_WITHOUT }).await;
        }
    }

    async fn read(&self, job: Job) -> Option<View> {
        let view = self.bot.host.jobs.view(job, Time::now()).await;
        view.inspect_err(|fault| warn!("cannot read a game to draw it again: {fault:#}")).ok()?
    }
}
