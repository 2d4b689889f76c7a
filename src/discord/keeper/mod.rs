//! One keeper for each game or race owns its messages. Whoever has a new state hands it over, and
//! the keeper's task works through what has piled up, one round at a time.

mod ledger;
mod order;
mod redraw;
mod round;
mod state;

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
pub use order::{Asker, Cause, Outcome};
use order::{Batch, Order};
use state::Keeper;
use tokio::{
    sync::{
        mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
        oneshot,
    },
    time::timeout,
};

use super::{bot::Bot, sent::Destination};
use crate::{
    host::View,
    ids::{GameId, RaceId},
};

/// The ids of a game's messages are saved once it has been quiet for this long, so that a run of
/// typed moves takes one write.
const SAVE_AFTER: Duration = Duration::from_millis(250);
const BRIEF_WAIT: Duration = Duration::from_secs(5);

pub struct Keepers {
    bot: Arc<Bot>,
    /// A race's keeper is found by the race's id, as a `GameId`.
    slots: DashMap<GameId, Slot>,
    /// The races whose message has just been updated, each with whether a racer has moved since.
    races_behind: DashMap<RaceId, bool>,
}

/// A keeper has a task only while it has work.
enum Slot {
    Working(UnboundedSender<Box<Envelope>>),
    Idle(Box<Keeper>),
}

struct Envelope {
    order: Order,
    outcome: oneshot::Sender<Outcome>,
}

/// An order that a keeper has taken. It is carried out whether or not anyone waits for it.
pub struct Pending(oneshot::Receiver<Outcome>);

impl Keepers {
    pub fn new(bot: Arc<Bot>) -> Arc<Self> {
        Arc::new(Self { bot, slots: DashMap::new(), races_behind: DashMap::new() })
    }

    /// Has a game's or race's keeper show a view, unless it knows a newer one.
    pub fn show(self: &Arc<Self>, view: View, cause: Cause) -> Pending {
        self.hand_over(view.game.id, Order::Show(Box::new(view), cause))
    }

    /// Has the keeper of a game or race that has been removed delete its messages.
    pub fn remove(self: &Arc<Self>, id: GameId, to: Destination) -> Pending {
        self.hand_over(id, Order::Remove(id, to))
    }

    pub fn evict_idle(&self) {
        let now = Instant::now();
        self.slots.retain(|_, slot| match slot {
            Slot::Working(_) => true,
            Slot::Idle(keeper) => now < keeper.needed_until,
        });
    }

    fn hand_over(self: &Arc<Self>, id: GameId, order: Order) -> Pending {
        let (outcome, pending) = oneshot::channel();
        let entry = self.slots.entry(id);
        if let Entry::Occupied(slot) = &entry
            && let Slot::Working(inbox) = slot.get()
        {
            // The task reads its inbox for as long as the slot says that it is working.
            let _ = inbox.send(Box::new(Envelope { order, outcome }));
            return Pending(pending);
        }
        let (sender, inbox) = unbounded_channel();
        let mut slot = entry.or_insert_with(|| Slot::Idle(Box::new(Keeper::new(&order))));
        if let Slot::Idle(keeper) = std::mem::replace(&mut *slot, Slot::Working(sender)) {
            let first = Envelope { order, outcome };
            self.bot.tasks.spawn(Arc::clone(self).work(id, keeper, first, inbox));
        }
        Pending(pending)
    }

    /// Runs rounds until the inbox is empty and all is saved, and then leaves the keeper in its slot.
    async fn work(
        self: Arc<Self>,
        id: GameId,
        mut keeper: Box<Keeper>,
        first: Envelope,
        mut inbox: UnboundedReceiver<Box<Envelope>>,
    ) {
        let mut batch = vec![first];
        loop {
            while let Ok(envelope) = inbox.try_recv() {
                batch.push(*envelope);
            }
            if !batch.is_empty() {
                // Boxed, so that a keeper which only waits to save takes little memory.
                Box::pin(self.run_round(&mut keeper, std::mem::take(&mut batch))).await;
            } else if keeper.has_unsaved_ids() {
                match timeout(SAVE_AFTER, inbox.recv()).await {
                    Ok(envelope) => batch.extend(envelope.map(|envelope| *envelope)),
                    Err(_) => keeper.save(&self.bot).await,
                }
            } else if let Some(mut slot) = self.slots.get_mut(&id)
                // No order can arrive while the slot is locked.
                && inbox.is_empty()
            {
                *slot = Slot::Idle(keeper);
                return;
            }
        }
    }

    async fn run_round(self: &Arc<Self>, keeper: &mut Keeper, batch: Vec<Envelope>) {
        let (orders, waiting): (Vec<_>, Vec<_>) =
            batch.into_iter().map(|Envelope { order, outcome }| (order, outcome)).unzip();
        // A panic is logged already, and must not leave the game without a keeper.
        let round =
            AssertUnwindSafe(round::run(&self.bot, keeper, Batch::merge(orders))).catch_unwind();
        let Ok((outcome, next_word)) = round.await else { return };
        for sender in waiting {
            let _ = sender.send(outcome);
        }
        if let Some((view, follow_up)) = next_word {
            self.show(view, Cause::Other { follow_up });
        }
    }
}

impl Pending {
    /// None if the keeper has panicked.
    pub async fn wait(self) -> Option<Outcome> {
        self.0.await.ok()
    }

    /// Also gives None after a few seconds, so that a slow channel holds up no one else.
    pub async fn wait_briefly(self) -> Option<Outcome> {
        timeout(BRIEF_WAIT, self.wait()).await.ok()?
    }
}
