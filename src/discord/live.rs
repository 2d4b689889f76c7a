//! Keeps each game to one live board, showing the latest revision, however answers cross.

use std::time::{Duration, Instant};

use dashmap::{DashMap, Entry};
use reqwest::Method;
use serde_json::Value;
use tracing::{info, warn};

use super::{
    Bot,
    api::{File, Request},
    message::{self, Message, Style},
};
use crate::{
    host::{GameRef, View},
    table::{IDLE_LIMIT, Time},
};

/// A little under the fifteen minutes that Discord gives.
const TOKEN_LIFE: Duration = Duration::from_mins(14);
/// Each further move has a handler of its own to catch up after it.
const MOST_CATCH_UPS: usize = 10;

/// A message of ours, and the ways to edit it.
#[derive(Clone)]
pub struct Posted {
    id: Option<u64>,
    /// Its id, or else that of the interaction just before it. Ids rise with time.
    rank: u64,
    channel: u64,
    /// Needs no permission, but lasts only as long as its token.
    webhook_path: Option<String>,
    seen_at: Instant,
    style: Style,
}

/// The newest board of each game in play. A restart forgets them, until a button is pressed.
#[derive(Default)]
pub struct LiveBoards(DashMap<GameRef, Live>);

#[derive(Clone)]
struct Live {
    message: Posted,
    revision: i64,
    summary: String,
}

impl Posted {
    pub fn sent(
        id: Option<u64>,
        interaction: u64,
        channel: u64,
        webhook_path: Option<String>,
        style: Style,
    ) -> Self {
        Self {
            id,
            rank: id.unwrap_or(interaction),
            channel,
            webhook_path,
            seen_at: Instant::now(),
            style,
        }
    }

    /// A message known only because someone pressed a button on it.
    pub fn found(id: u64, channel: u64, style: Style) -> Self {
        Self::sent(Some(id), id, channel, None, style)
    }

    /// An id of the kind that Discord would give out now.
    pub fn id_for_now() -> u64 {
        const DISCORD_EPOCH: i64 = 1_420_070_400_000;
        ((Time::now().0 - DISCORD_EPOCH) as u64) << 22 | rand::random_range(0..1 << 22)
    }

    fn path(&self) -> Option<String> {
        let by_token = self.webhook_path.clone().filter(|_| self.seen_at.elapsed() < TOKEN_LIFE);
        by_token.or_else(|| Some(format!("channels/{}/messages/{}", self.channel, self.id?)))
    }
}

impl LiveBoards {
    /// Forgets games that ended unseen.
    pub fn evict_idle(&self) {
        self.0.retain(|_, live| live.message.seen_at.elapsed() < IDLE_LIMIT);
    }

    /// Notes a board on which a button was pressed. Returns it if it should have been folded.
    fn note_pressed(&self, game: GameRef, pressed: Live) -> Option<Live> {
        let mut live = self.0.entry(game).or_insert_with(|| pressed.clone());
        if live.message.id.is_none() && live.message.rank < pressed.message.rank {
            (live.message.id, live.message.rank) = (pressed.message.id, pressed.message.rank);
        }
        if live.message.id == pressed.message.id {
            None
        } else if live.message.rank > pressed.message.rank {
            Some(pressed)
        } else {
            Some(std::mem::replace(&mut live, pressed))
        }
    }

    /// Notes a board that has just been sent. Returns the live board, and the one to fold.
    fn note_sent(&self, game: GameRef, sent: Live) -> (Live, Option<Live>) {
        match self.0.entry(game) {
            Entry::Vacant(entry) => (entry.insert(sent).clone(), None),
            Entry::Occupied(entry) if entry.get().message.rank > sent.message.rank => {
                (entry.get().clone(), Some(sent))
            }
            Entry::Occupied(mut entry) => {
                let earlier = entry.insert(sent.clone());
                let is_same = earlier.message.rank == sent.message.rank;
                (sent, Some(earlier).filter(|_| !is_same))
            }
        }
    }
}

impl Bot {
    /// Runs after a view was sent, or failed to be: folds the older boards, and brings the live
    /// one up to any newer revision.
    pub(super) async fn settle(
        &self,
        view: View,
        pressed: Option<Posted>,
        mut sent: Option<Posted>,
    ) {
        let (game, place) = (view.game, view.place);
        let (mut revision, mut summary, mut is_over) =
            (view.revision, view.board.summary, view.is_over);
        if let Some(message) = pressed {
            let is_updated = sent.as_ref().is_some_and(|sent| sent.id == message.id);
            let pressed = Live { message, revision: revision - 1, summary: summary.clone() };
            let older = self.live.note_pressed(game, pressed.clone());
            // An updated board is judged below, with its new token.
            self.fold(older.filter(|older| !is_updated || older.message.id != pressed.message.id))
                .await;
        }
        for _ in 0..MOST_CATCH_UPS {
            let (live, older) = match sent {
                Some(message) => self.live.note_sent(game, Live { message, revision, summary }),
                None => match self.live.0.get(&game).map(|live| live.clone()) {
                    Some(live) => (live, None),
                    None => return,
                },
            };
            self.fold(older).await;
            let newer = match is_over && live.revision == revision {
                true => None,
                false => {
                    self.host.newer_view(place, game, live.revision).await.unwrap_or_else(|fault| {
                        warn!("cannot check that a board is up to date: {fault:#}");
                        None
                    })
                }
            };
            let Some(mut newer) = newer else { break };
            let message = Message::of_view(&mut newer, self.picture_size);
            let (body, file) = message.body(live.message.style, true);
            if message.style(live.message.style) != live.message.style
                || !self.edit(&live.message, body, file).await
            {
                break;
            }
            (sent, revision, summary, is_over) =
                (Some(live.message), newer.revision, newer.board.summary, newer.is_over);
        }
        if is_over {
            self.live.0.remove(&game);
        }
    }

    async fn fold(&self, board: Option<Live>) {
        if let Some(Live { message, summary, .. }) = board {
            self.edit(&message, message::folded(&summary, message.style), None).await;
        }
    }

    /// Whether it worked. A board that was deleted or is out of reach is no fault.
    async fn edit(&self, message: &Posted, body: Value, file: Option<File>) -> bool {
        let Some(path) = message.path() else { return false };
        let outcome =
            self.api.send(&Request { file, ..Request::new(Method::PATCH, path, body) }).await;
        outcome.inspect_err(|error| info!("an earlier board was not edited: {error}")).is_ok()
    }
}
