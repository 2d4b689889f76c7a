//! One round of a keeper: the fewest requests, one after the other, that make a game's messages
//! show its newest state.

use std::sync::Arc;

use futures_util::future::join_all;
use reqwest::Method;
use tracing::{error, warn};

use super::{
    order::{Asker, Batch, Order, Outcome},
    state::Keeper,
};
use crate::{
    board::{Board, Viewer},
    calendar::Time,
    discord::{
        api::{File, Request},
        api_error::ApiError,
        bot::Bot,
        message::{Body, Message, Style},
        reply::{Delivered, Reply},
        sent::SentMessage,
    },
    games::Side,
    host::{Post, Sequel, View},
    ids::PlayerId,
    store::Job,
    voice::say,
};

/// The first board of a match's next round, with a way to post it as a follow-up.
pub type NextRound = (View, Option<Reply>);

struct Round<'a> {
    bot: &'a Arc<Bot>,
    keeper: &'a mut Keeper,
    /// An interaction that has been answered, through which more can be posted.
    follow_up: Option<Reply>,
    /// The player who has got the turn, and has not been notified yet.
    to_ping: Option<PlayerId>,
    needs_retry: bool,
    /// Whether it has posted a message that no stored token leads to, and whose id cannot wait.
    must_save: bool,
}

pub async fn run(
    bot: &Arc<Bot>,
    keeper: &mut Keeper,
    orders: Vec<Order>,
) -> (Outcome, Option<NextRound>) {
    let mut batch = Batch::merge(orders);
    let has_job = batch.has_job;
    let follow_up = batch.follow_up.take();
    let mut round =
        Round { bot, keeper, follow_up, to_ping: None, needs_retry: false, must_save: has_job };
    let next_view = round.carry_out(batch).await;
    let Round { keeper, follow_up, needs_retry, must_save, .. } = round;
    if must_save && keeper.has_unsaved_ids() {
        keeper.save(bot).await;
    }
    if needs_retry && !has_job && !keeper.is_private {
        keeper.wake_job(bot).await;
    }
    let board = keeper.ledger.board.as_ref();
    let outcome = Outcome {
        has_board: board.is_some(),
        has_token: board.is_some_and(|board| board.webhook_path().is_some()),
        needs_retry,
        undeleted: keeper.ledger.count_undeleted(),
    };
    (outcome, next_view.map(|view| (view, follow_up)))
}

impl Round<'_> {
    /// Returns the first view of the match's next round, if this game has just ended one.
    async fn carry_out(&mut self, mut batch: Batch) -> Option<View> {
        let removal = batch.removal.map(Job::Removal).filter(|&job| job != self.keeper.job);
        if let Some(job) = removal {
            self.keeper.move_to(job);
        }
        if let Err(fault) = self.keeper.load(self.bot).await {
            error!("cannot load the ids of a game's messages: {fault:#}");
            self.needs_retry = true;
        }
        let view = match self.keeper.job {
            Job::Removal(_) => None,
            _ => self.newest(batch.view.take()?).await,
        };
        self.keeper.note_used(view.as_ref().is_none_or(|view| view.is_over));
        if let Some(view) = view {
            return self.show(view, batch).await;
        }
        let is_removed = matches!(self.keeper.job, Job::Removal(_));
        let text_id = if is_removed { "refuse-game-over" } else { "see-newest-board" };
        join_all(batch.askers.iter().map(|asker| self.whisper(asker, text_id))).await;
        if is_removed {
            self.keeper.ledger.retire_all();
            self.delete_obsolete(None).await;
        }
        None
    }

    /// A view that is older than one shown before gives way to the game as it stands now. None if
    /// the game is gone.
    async fn newest(&mut self, mut view: View) -> Option<View> {
        if view.revision < self.keeper.revision {
            let current = self.bot.host.messages.view(self.keeper.job, Time::now()).await;
            view = current
                .inspect_err(|fault| error!("cannot read a game again: {fault:#}"))
                .ok()??;
        }
        self.keeper.revision = view.revision;
        Some(view)
    }

    async fn show(&mut self, mut view: View, batch: Batch) -> Option<View> {
        self.note_presses(&view, &batch);
        let in_turn = view.turn.and_then(Side::player);
        self.to_ping = in_turn.filter(|_| batch.has_new_turn || self.needs_new_board(&view));
        let is_asked = !batch.askers.is_empty();
        let (podium, next_round) = match view.sequel.take().map(|sequel| *sequel) {
            Some(Sequel::Podium(post)) => (Some(post), None),
            Some(Sequel::Round(next)) => (None, Some(next)),
            None => (None, None),
        };

        let mut board = None;
        if is_asked || self.is_behind(&view) || self.needs_new_board(&view) {
            let board = board.insert(self.bot.message_of(&mut view, self.to_ping));
            self.answer(&view, board, batch.askers).await;
            if self.needs_new_board(&view) {
                self.post_board(&view, board).await;
            }
        }
        // It goes before the edit, as a post reopens a thread that has been archived.
        if let Some(podium) = podium {
            self.post_podium(podium).await;
        }
        if let Some(board) = board.as_mut().filter(|_| self.is_behind(&view)) {
            self.edit_board(&view, board).await;
            // Someone has deleted the board of a game that is being played.
            if is_asked && self.keeper.ledger.board.is_none() && self.keeper.is_loaded() {
                self.post_board(&view, board).await;
            }
        }
        drop(board);
        self.ping(&view).await;
        self.keeper.ledger.keep_ping_of(in_turn);
        self.delete_obsolete(Some(&view.board.summary)).await;
        next_round
    }

    /// Learns of the boards that were pressed. A refused press has its board drawn again, once for
    /// each revision.
    fn note_presses(&mut self, view: &View, batch: &Batch) {
        let keeper = &mut *self.keeper;
        let accepted = batch.askers.iter().filter_map(|asker| asker.pressed.as_ref());
        for pressed in accepted.chain(&batch.refused_presses) {
            if keeper.is_private && !keeper.ledger.is_board(pressed.id) {
                // Discord's app drops private messages when it reloads, so the one in use must stay.
                keeper.ledger.set_board(pressed.clone(), None);
            }
            keeper.ledger.note_board(pressed.clone());
        }
        if batch.refused_presses.iter().any(|pressed| keeper.ledger.is_board(pressed.id))
            && keeper.redrawn_revision.replace(view.revision) != Some(view.revision)
        {
            keeper.ledger.shown_revision = None;
        }
    }

    fn is_behind(&self, view: &View) -> bool {
        self.keeper.ledger.shown_revision != Some(view.revision)
    }

    fn needs_new_board(&self, view: &View) -> bool {
        let is_outdated = |posted| view.has_announcement && posted < view.revision;
        self.keeper.is_loaded() && self.keeper.ledger.posted_revision.is_none_or(is_outdated)
    }

    /// Answers one of the interactions with the board. Discord needs an answer to each, so the
    /// others get one that changes no message.
    async fn answer(&mut self, view: &View, board: &mut Message, mut askers: Vec<Asker>) {
        let carrier = self.choose_carrier(&askers).map(|place| askers.remove(place));
        join_all(askers.iter().map(|asker| self.acknowledge(asker))).await;
        for asker in askers.iter().chain(&carrier) {
            let mut reply = asker.reply.lock().await;
            if asker.pressed.is_none() {
                self.keeper.last_answer = self.keeper.last_answer.max(Some(reply.request()));
            }
            if carrier.as_ref().is_some_and(|carrier| std::ptr::eq(carrier, asker)) {
                let style = self.keeper.style(self.bot);
                let outcome = reply.send(board, style, asker.pressed.as_ref()).await;
                if let Ok(delivered) = self.check("an answer", outcome) {
                    self.note_answer(view, delivered, asker.pressed.as_ref()).await;
                }
            }
            if reply.can_follow_up() {
                self.follow_up = Some(reply.clone());
            }
        }
    }

    /// Picks the interaction whose answer shows the board: the last command, which posts a new one,
    /// or else the last press on the board. An answer to a press on an earlier board would be a
    /// reply to a deleted message, and so is the last resort.
    fn choose_carrier(&self, askers: &[Asker]) -> Option<usize> {
        let ledger = &self.keeper.ledger;
        let is_reachable = ledger.board.as_ref().is_some_and(|board| self.path_to(board).is_some());
        let last_command = askers.iter().rposition(|asker| asker.pressed.is_none());
        let last_press = || askers.iter().rposition(|asker| self.has_pressed_the_board(asker));
        let last_resort = || askers.len().checked_sub(1).filter(|_| !is_reachable);
        last_command.or_else(last_press).or_else(last_resort)
    }

    fn has_pressed_the_board(&self, asker: &Asker) -> bool {
        asker.pressed.as_ref().is_some_and(|pressed| self.keeper.ledger.is_board(pressed.id))
    }

    /// Someone who has pressed the board sees it change. Anyone else is told where to look.
    async fn acknowledge(&self, asker: &Asker) {
        if self.has_pressed_the_board(asker) {
            asker.reply.lock().await.defer(None).await;
        } else {
            self.whisper(asker, "see-newest-board").await;
        }
    }

    async fn whisper(&self, asker: &Asker, text_id: &str) {
        let text = Board::from(say!(asker.locale, text_id));
        let mut message = Message::of_page(text, asker.locale, asker.viewer, self.bot.picture_size);
        if let Err(error) = asker.reply.lock().await.send(&mut message, Style::Classic, None).await
        {
            warn!("an answer was not delivered: {error}");
        }
    }

    /// A new board in answer to a press is a reply to the pressed one, which is folded instead of
    /// deleted.
    async fn note_answer(
        &mut self,
        view: &View,
        delivered: Delivered,
        pressed: Option<&SentMessage>,
    ) {
        self.note_shown(view, delivered);
        if let Some(parent) = pressed.and_then(|pressed| self.keeper.ledger.spare(pressed.id)) {
            self.must_save = true;
            self.fold(parent, Some(&view.board.summary)).await;
        }
    }

    fn note_shown(&mut self, view: &View, delivered: Delivered) {
        let ledger = &mut self.keeper.ledger;
        let Some(board) = delivered.message else { return };
        if !ledger.is_board(board.id) || view.has_announcement {
            ledger.posted_revision = Some(view.revision);
        }
        ledger.set_board(board, Some(view.revision));
        if delivered.is_new {
            self.to_ping = None;
        }
    }

    async fn post_board(&mut self, view: &View, board: &mut Message) {
        // The nonce is the same for each attempt at one board, also after a restart.
        let number = self.keeper.ledger.posted_revision.map_or(0, |_| view.revision);
        let nonce = view.game.id.0.wrapping_add(number).cast_unsigned();
        let style = self.keeper.style(self.bot);
        // A waiting game is tried whatever is remembered, as a refusal turns its autoplay off.
        match self.post("a board", board, style, nonce, view.is_waiting).await {
            Some(Ok(delivered)) => {
                self.note_shown(view, delivered);
                // If the nonce was known, Discord has returned the first attempt as it was.
                if number == 0 && view.revision != 0 && view.race().is_none() {
                    self.keeper.ledger.shown_revision = None;
                }
            }
            Some(Err(error)) if !error.is_final() => return,
            Some(Err(error)) if view.is_waiting => {
                self.bot.stop_routine_if_closed(self.keeper.to, &error).await;
            }
            Some(Err(_)) | None => {}
        }
        self.keeper.ledger.posted_revision = Some(view.revision);
    }

    async fn post_podium(&mut self, post: Post) {
        if !self.keeper.is_loaded() || self.keeper.ledger.has_podium {
            return;
        }
        // It is inverted, as the game's boards have nonces from its id upwards.
        let nonce = !post.about.id.0.cast_unsigned();
        let mut podium = Message::of_post(post, Viewer::Everyone, self.bot.picture_size);
        let outcome = self.post("a podium", &mut podium, Style::Classic, nonce, false).await;
        self.keeper.ledger.has_podium = !matches!(outcome, Some(Err(error)) if !error.is_final());
    }

    /// Posts a message that answers no one. The channel's route comes first, because only there does
    /// a nonce keep it from coming twice. None if there is no way to post.
    async fn post(
        &mut self,
        what: &str,
        message: &mut Message,
        style: Style,
        nonce: u64,
        ignores_permissions: bool,
    ) -> Option<Result<Delivered, ApiError>> {
        self.must_save = true;
        let access = self.bot.access.to(self.keeper.to.channel);
        let is_hampered = !access.may_upload(true) || self.bot.api.pace.long_pause().is_some();
        let mut outcome = None;
        if (access.may_post() || ignores_permissions) && !(is_hampered && self.follow_up.is_some())
        {
            let mut post = Reply::unprompted(self.bot, self.keeper.to).with_nonce(nonce);
            outcome = Some(post.send(message, style, None).await);
        }
        let is_refused =
            |outcome: &Result<_, ApiError>| outcome.as_ref().is_err_and(ApiError::is_final);
        if let Some(reply) =
            self.follow_up.clone().filter(|_| outcome.as_ref().is_none_or(is_refused))
        {
            outcome = Some(reply.with_nonce(nonce).send(message, style, None).await);
        }
        Some(self.check(what, outcome?))
    }

    /// Brings the board up to date where no answer has. A board whose style cannot hold the view is
    /// posted anew.
    async fn edit_board(&mut self, view: &View, message: &mut Message) {
        let Some(board) = self.keeper.ledger.board.clone() else { return };
        if message.style(board.style) != board.style {
            return self.post_board(view, message).await;
        }
        if !self.bot.access.to(self.keeper.to.channel).may_upload(board.webhook_path().is_none()) {
            message.drop_picture();
        }
        let (body, file) = message.body(board.style, true, self.bot.command_links.get());
        match self.edit(&board, &body, file).await {
            Some(Ok(())) => self.keeper.ledger.shown_revision = Some(view.revision),
            Some(Err(error)) if error.is_not_found() => self.keeper.ledger.note_deleted(board.id),
            Some(Err(_)) | None => {}
        }
    }

    /// An edit notifies no one, so a turn that has passed on an edited board gets a line of its own.
    async fn ping(&mut self, view: &View) {
        let Some(player) = self.to_ping else { return };
        let may_post = self.bot.access.to(self.keeper.to.channel).may_post();
        let post = || may_post.then(|| Reply::unprompted(self.bot, self.keeper.to));
        // A board that is still to be posted will have the ping.
        let route = self.follow_up.clone().or_else(post).filter(|_| !self.needs_new_board(view));
        let Some(mut reply) = route else { return };
        let text = Board::from(say!(view.locale, "turn-ping", player = player.mention()));
        let mut message =
            Message::of_page(text, view.locale, Viewer::Everyone, self.bot.picture_size);
        message.ping = Some(player);
        match reply.send(&mut message, Style::Classic, None).await {
            Ok(Delivered { message: Some(ping), .. }) => {
                self.keeper.ledger.set_ping(ping, player);
                self.keeper.save(self.bot).await;
            }
            Ok(_) => {}
            Err(error) => warn!("a ping was not delivered: {error}"),
        }
    }

    /// A message that Discord refuses to delete is folded to the `summary`, if there is one.
    async fn delete_obsolete(&mut self, summary: Option<&str>) {
        for message in self.keeper.ledger.take_obsolete() {
            let outcome = match self.path_to(&message) {
                Some(path) => {
                    Some(self.request("a deletion", Request::new(Method::DELETE, path)).await)
                }
                None => None,
            };
            match outcome {
                Some(Ok(())) => self.keeper.ledger.note_deleted(message.id),
                Some(Err(error)) if error.is_not_found() => {
                    self.keeper.ledger.note_deleted(message.id)
                }
                Some(Err(error)) if !error.is_final() => self.keeper.ledger.note_postponed(message),
                Some(Err(_)) | None => self.fold(message, summary).await,
            }
        }
    }

    /// Leaves an obsolete message as one line, without its keys.
    async fn fold(&mut self, message: SentMessage, summary: Option<&str>) {
        if let Some(summary) = summary {
            self.edit(&message, &Body::of_text(summary, message.style), None).await;
        }
        self.keeper.ledger.note_kept(message);
    }

    /// None if the message is out of reach.
    async fn edit(
        &mut self,
        message: &SentMessage,
        body: &Body,
        file: Option<File>,
    ) -> Option<Result<(), ApiError>> {
        let request = Request::new(Method::PATCH, self.path_to(message)?).with(body, file);
        Some(self.request("an edit", request).await)
    }

    /// Returns where to send an edit or a deletion, if the message can be reached.
    fn path_to(&self, message: &SentMessage) -> Option<String> {
        let channel = self.keeper.to.channel;
        let may_use_channel = || !self.keeper.is_private && self.bot.access.to(channel).may_edit();
        let by_channel =
            || may_use_channel().then(|| format!("channels/{channel}/messages/{}", message.id));
        message.webhook_path().map(str::to_owned).or_else(by_channel)
    }

    async fn request(&mut self, what: &str, request: Request) -> Result<(), ApiError> {
        let outcome = self.bot.send_to(self.keeper.to, request).await;
        self.check(what, outcome.map(drop))
    }

    /// Applies the one policy for a failure: what Discord refuses is given up, and anything else is
    /// tried again by the game's job. A message that someone has deleted is no failure.
    fn check<T>(&mut self, what: &str, outcome: Result<T, ApiError>) -> Result<T, ApiError> {
        if let Err(error) = &outcome
            && !error.is_unknown_message()
        {
            warn!("{what} was not delivered: {error}");
            self.needs_retry |= !error.is_final();
        }
        outcome
    }
}
