//! Keeps each game's Discord messages up to date. Each game, race or lobby has one keeper, which
//! alone posts, edits and deletes its messages. Callers queue updates for the keeper, and its task
//! handles all the queued updates together in one pass.

mod game_messages;
mod pass;
mod redraw;
mod state;
mod update;

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use state::Keeper;
use tokio::{
    sync::{
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
        oneshot,
    },
    time::timeout,
};
use update::{Batch, Update};
pub use update::{PassOutcome, ShowReason, WaitingInteraction};

use crate::{
    discord::state::{bot::Bot, sent_message::Destination},
    host::View,
    ids::{GameId, RaceId},
};

/// How long a keeper waits without an update before it saves its message ids, so that a burst of
/// typed moves costs one write.
const SAVE_AFTER: Duration = Duration::from_millis(250);
const OUTCOME_TIMEOUT: Duration = Duration::from_secs(5);

/// The keepers of all games, races and lobbies in this process.
pub struct Keepers {
    bot: Arc<Bot>,
    /// The keepers by game id. A race's keeper is stored under the race's id, converted to a
    /// `GameId`.
    slots: DashMap<GameId, Slot>,
    /// The races whose message was updated recently, each with whether a racer has moved since.
    races_behind: DashMap<RaceId, bool>,
}

/// A keeper's state: running as a task that receives updates, or idle with no task.
enum Slot {
    Working(UnboundedSender<Box<QueuedUpdate>>),
    Idle(Box<Keeper>),
}

/// A queued update, with the channel on which to report the outcome of its pass.
struct QueuedUpdate {
    update: Update,
    outcome: oneshot::Sender<PassOutcome>,
}

/// A handle to the outcome of a queued update. The update is applied even if no one waits for it.
pub struct PendingOutcome(oneshot::Receiver<PassOutcome>);

impl Keepers {
    pub fn new(bot: Arc<Bot>) -> Arc<Self> {
        Arc::new(Self { bot, slots: DashMap::new(), races_behind: DashMap::new() })
    }

    /// Queues a view for its game's or race's keeper to show. If the keeper has seen a newer
    /// revision, it shows the newest state instead.
    pub fn show(self: &Arc<Self>, view: View, reason: ShowReason) -> PendingOutcome {
        self.enqueue(view.game.id, Update::Show(Box::new(view), reason))
    }

    /// Queues the deletion of all the messages of a game or race that has been removed.
    pub fn remove(self: &Arc<Self>, id: GameId, to: Destination) -> PendingOutcome {
        self.enqueue(id, Update::Remove(id, to))
    }

    /// Drops the keepers that have no task and whose `needed_until` has passed.
    pub fn evict_idle(&self) {
        let now = Instant::now();
        self.slots.retain(|_, slot| match slot {
            Slot::Working(_) => true,
            Slot::Idle(keeper) => now < keeper.needed_until,
        });
    }

    /// Queues an update for a keeper, creating the keeper and spawning its task if necessary.
    fn enqueue(self: &Arc<Self>, id: GameId, update: Update) -> PendingOutcome {
        let (outcome, pending) = oneshot::channel();
        let entry = self.slots.entry(id);
        if let Entry::Occupied(slot) = &entry
            && let Slot::Working(inbox) = slot.get()
        {
            // The send cannot fail, as the task reads its inbox while the slot is `Working`.
            let _ = inbox.send(Box::new(QueuedUpdate { update, outcome }));
            return PendingOutcome(pending);
        }
        let (sender, inbox) = unbounded_channel();
        let mut slot = entry.or_insert_with(|| Slot::Idle(Box::new(Keeper::new(&update))));
        if let Slot::Idle(keeper) = std::mem::replace(&mut *slot, Slot::Working(sender)) {
            let first = QueuedUpdate { update, outcome };
            self.bot.tasks.spawn(Arc::clone(self).run_task(id, keeper, first, inbox));
        }
        PendingOutcome(pending)
    }

    /// Runs a keeper's task: performs passes until the inbox is empty and the message ids are
    /// saved, and then stores the keeper in its slot as idle.
    async fn run_task(
        self: Arc<Self>,
        id: GameId,
        mut keeper: Box<Keeper>,
        first: QueuedUpdate,
        mut inbox: UnboundedReceiver<Box<QueuedUpdate>>,
    ) {
        let mut batch = vec![first];
        loop {
            while let Ok(queued) = inbox.try_recv() {
                batch.push(*queued);
            }
            if !batch.is_empty() {
                // The future is boxed so that a task that is only waiting to save uses little
                // memory.
                Box::pin(self.run_pass(&mut keeper, std::mem::take(&mut batch))).await;
            } else if keeper.has_unsaved_ids() {
                match timeout(SAVE_AFTER, inbox.recv()).await {
                    Ok(queued) => batch.extend(queued.map(|queued| *queued)),
                    Err(_) => keeper.save(&self.bot).await,
                }
            } else if let Some(mut slot) = self.slots.get_mut(&id)
                // No update can arrive while the slot is locked.
                && inbox.is_empty()
            {
                *slot = Slot::Idle(keeper);
                return;
            }
        }
    }

    /// Runs one pass over a batch of updates and reports the outcome to their senders. If a round
    /// of a match has ended, it then queues the next round's view.
    async fn run_pass(self: &Arc<Self>, keeper: &mut Keeper, batch: Vec<QueuedUpdate>) {
        let (updates, waiting): (Vec<_>, Vec<_>) =
            batch.into_iter().map(|QueuedUpdate { update, outcome }| (update, outcome)).unzip();
        // A panic is caught so that the game keeps its keeper. It has already been logged.
        let running_pass =
            AssertUnwindSafe(pass::run(&self.bot, keeper, Batch::merge(updates))).catch_unwind();
        let Ok((outcome, next_round)) = running_pass.await else { return };
        for sender in waiting {
            let _ = sender.send(outcome);
        }
        if let Some((view, answered_reply)) = next_round {
            self.show(view, ShowReason::Other { answered_reply });
        }
    }
}

impl PendingOutcome {
    /// Waits for the outcome of the pass. Returns `None` if the pass panicked.
    pub async fn wait(self) -> Option<PassOutcome> {
        self.0.await.ok()
    }

    /// Waits a few seconds for the outcome, so that a slow channel does not block the caller.
    /// Returns `None` on a timeout or if the pass panicked.
    pub async fn wait_with_timeout(self) -> Option<PassOutcome> {
        timeout(OUTCOME_TIMEOUT, self.wait()).await.ok()?
    }
}
