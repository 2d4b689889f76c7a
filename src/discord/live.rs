//! Keeps each game to one live board, showing the latest revision, however answers cross.

use std::time::{Duration, Instant};

use dashmap::{DashMap, Entry};
use reqwest::Method;

use tracing::{info, warn};

use super::{
    Bot,
    api::{File, Request},
    message::{Body, Message, Style},
};
use crate::{
    host::{GameRef, View},
    store::Place,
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

    /// Notes a board that has just been sent, if one was. Returns the live board, and the one to fold.
    fn note_sent(&self, game: GameRef, sent: Option<Live>) -> Option<(Live, Option<Live>)> {
        Some(match (self.0.entry(game), sent) {
            (Entry::Vacant(entry), sent) => (entry.insert(sent?).clone(), None),
            (Entry::Occupied(mut entry), Some(sent))
                if sent.message.rank >= entry.get().message.rank =>
            {
                let earlier = entry.insert(sent.clone());
                let is_same = earlier.message.rank == sent.message.rank;
                (sent, Some(earlier).filter(|_| !is_same))
            }
            (Entry::Occupied(entry), older) => (entry.get().clone(), older),
        })
    }
}

impl Bot {
    /// Runs after a view was sent, or failed to be: folds the older boards, and brings the live
    /// one up to any newer revision.
    pub(super) async fn settle(&self, view: View, pressed: Option<Posted>, sent: Option<Posted>) {
        let View { game, place, revision, board, mut is_over, .. } = view;
        let showing =
            |message, revision| Live { message, revision, summary: board.summary.clone() };
        if let Some(message) = pressed {
            // A board that was just updated is judged below, with its new token.
            let updated =
                sent.as_ref().and_then(|sent| sent.id).filter(|&id| message.id == Some(id));
            let older = self.live.note_pressed(game, showing(message, revision - 1));
            self.fold(older.filter(|older| updated.is_none() || older.message.id != updated)).await;
        }
        let mut sent = sent.map(|message| showing(message, revision));
        for _ in 0..MOST_CATCH_UPS {
            let Some((live, older)) = self.live.note_sent(game, sent) else { return };
            let is_final = is_over && live.revision >= revision;
            let newer = if is_final { None } else { self.newer_view(place, game, &live).await };
            let Some(newer) = newer else {
                self.fold(older).await;
                break;
            };
            is_over = newer.is_over;
            sent = self.update(&live, newer).await;
            match older {
                // With the newest board out of reach, the one that is further on stays.
                Some(older) if sent.is_none() && older.revision > live.revision => {
                    drop(self.live.0.insert(game, older))
                }
                older => self.fold(older).await,
            }
            if sent.is_none() {
                break;
            }
        }
        if is_over {
            self.live.0.remove(&game);
        }
    }

    async fn newer_view(&self, place: Place, game: GameRef, live: &Live) -> Option<View> {
        let newer = self.host.newer_view(place, game, live.revision).await;
        newer
            .inspect_err(|fault| warn!("cannot check that a board is up to date: {fault:#}"))
            .ok()?
    }

    async fn update(&self, live: &Live, mut view: View) -> Option<Live> {
        let (message, style) = (Message::of_view(&mut view, self.picture_size), live.message.style);
        let (body, file) = message.body(style, true);
        let is_updated =
            message.style(style) == style && self.edit(&live.message, body, file).await;
        is_updated.then(|| Live {
            message: live.message.clone(),
            revision: view.revision,
            summary: view.board.summary,
        })
    }

    async fn fold(&self, board: Option<Live>) {
        if let Some(Live { message, summary, .. }) = board {
            self.edit(&message, Body::of_text(&summary, message.style), None).await;
        }
    }

    /// Whether it worked. A board that was deleted or is out of reach is no fault.
    async fn edit(&self, message: &Posted, body: Body, file: Option<File>) -> bool {
        let Some(path) = message.path() else { return false };
        let outcome = self.api.send(&Request::new(Method::PATCH, path).with(&body, file)).await;
        outcome.inspect_err(|error| info!("an earlier board was not edited: {error}")).is_ok()
    }
}
