//! One interaction from arrival to answer.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use serenity::all::{CreateAutocompleteResponse, Interaction};
use tokio::{
    sync::Mutex,
    time::{timeout, timeout_at},
};
use tracing::{error, warn};

use super::{
    answer::Answer,
    api::File,
    api_error::ApiError,
    bot::Bot,
    commands::{self, Handler},
    dispatch::dispatch,
    handlers::Outcome,
    incoming::{Incoming, Trigger},
    keeper::{Asker, Cause, Keepers},
    message::{Message, Style},
    reply::{Callback, DEFER_UPLOAD_AFTER, Reply},
    sent::{Destination, SentMessage},
};
use crate::{
    board::{Board, Viewer},
    calendar::Time,
    host::{Caller, Error, View},
    ids::{GameId, PlayerId, RequestId},
    verbs::{MOST_SUGGESTIONS, Verb},
    voice::{Locale, say},
};

/// Discord allows three seconds, and the deferral itself has to get there.
const DEFER_AFTER: Duration = Duration::from_millis(1900);

/// What it takes to answer, once the request itself has gone to its handler.
struct Delivery<'a> {
    bot: &'a Bot,
    keepers: &'a Arc<Keepers>,
    /// A board is sent by its game's keeper, which shares this.
    reply: Arc<Mutex<Reply>>,
    request: RequestId,
    player: PlayerId,
    locale: Locale,
    viewer: Viewer,
    pressed: Option<SentMessage>,
    /// What was typed into a form, which is gone from the screen once it has been sent.
    typed: Option<String>,
}

pub async fn answer(bot: Arc<Bot>, keepers: Arc<Keepers>, interaction: Interaction) {
    let Some(incoming) = Incoming::read(&interaction) else { return };
    let caller = &incoming.caller;
    if !bot.gate.is_first_sight(caller.request) {
        return;
    }
    bot.access.note_grant(caller.channel, incoming.grant);
    let verb = commands::find(&incoming.trigger);
    // A deferral must know beforehand who will see the answer.
    let viewer = match verb {
        Some(verb) if !verb.is_private => Viewer::Everyone,
        _ => Viewer::Only(caller.player.id),
    };
    // A placeholder shows what was typed, which for a private board may be the secret.
    let placeholder_viewer =
        if bot.host.moves.may_be_private(caller) { Viewer::Only(caller.player.id) } else { viewer };
    let to = Destination { guild: caller.guild, channel: caller.channel };
    let mut delivery = Delivery {
        bot: &bot,
        keepers: &keepers,
        reply: Arc::new(Mutex::new(Reply::new(&bot, caller.request, interaction.token(), to))),
        request: caller.request,
        player: caller.player.id,
        locale: caller.locale,
        viewer,
        pressed: incoming.pressed.clone(),
        typed: typed_into_form(&incoming, verb),
    };
    drop(interaction);
    // The handler takes the caller, and only a reader of another language can be due a tip.
    let tip_for = (caller.locale != caller.server_locale).then(|| caller.clone());
    let is_typing = matches!(incoming.trigger, Trigger::Typing { .. });
    let is_slow = !is_typing && verb.is_some_and(|verb| verb.is_slow);

    // A task of its own goes on while the deferral is sent, and keeps a panic to itself.
    let mut work =
        tokio::spawn(dispatch(Arc::clone(&bot), Arc::clone(&keepers), verb, incoming, viewer));
    let in_time = if is_slow { None } else { timeout(DEFER_AFTER, &mut work).await.ok() };
    let finished = match in_time {
        Some(finished) => finished,
        None if is_typing => {
            // Otherwise a search for every key pressed would wait ahead of real work.
            work.abort();
            Ok(Ok(Answer::Suggestions(Vec::new())))
        }
        None => {
            delivery.defer(placeholder_viewer).await;
            work.await
        }
    };
    let outcome = finished.unwrap_or_else(|_| Err(anyhow!("a handler panicked").into()));
    match delivery.explain_failure(outcome) {
        // Suggestions are the only answer that typing can have.
        Some(Answer::Notice(_)) if is_typing => {
            delivery.send(Answer::Suggestions(Vec::new())).await
        }
        Some(answer @ Answer::Started(_)) => {
            delivery.send(answer).await;
            if let Some(caller) = tip_for {
                Box::pin(delivery.tell_of_languages(&caller)).await;
            }
        }
        Some(answer) => delivery.send(answer).await,
        None => {}
    }
}

/// The text to hand back if a form is not saved. A guess at the answer is not worth a file.
fn typed_into_form(incoming: &Incoming, verb: Option<&Verb<Handler>>) -> Option<String> {
    let is_form = matches!(incoming.trigger, Trigger::Form(_));
    let is_guess = verb.is_some_and(|verb| verb.is_command("solve"));
    (is_form && !is_guess).then(|| incoming.arguments.all_text()).filter(|text| !text.is_empty())
}

impl Delivery<'_> {
    /// A press is deferred in silence, and anything else with a placeholder for the viewer.
    async fn defer(&self, viewer: Viewer) {
        self.reply.lock().await.defer(self.pressed.is_none().then_some(viewer)).await;
    }

    /// Sends a private word to someone who has just started a game in a language that is not theirs.
    async fn tell_of_languages(&mut self, caller: &Caller) {
        if !self.reply.lock().await.can_follow_up() {
            return;
        }
        match self.bot.host.settings.claim_language_tip(caller).await {
            Ok(true) => {
                // What a form held has been saved, and is not to be handed back.
                self.typed = None;
                self.send(Answer::Notice(say!(caller.locale, "language-tip").into())).await;
            }
            Ok(false) => {}
            Err(fault) => warn!("cannot tell whether a tip is due: {fault:#}"),
        }
    }

    /// A refusal is explained. A fault is logged here, once, and apologised for.
    fn explain_failure(&self, outcome: Outcome) -> Option<Answer> {
        match outcome {
            Ok(answer) => Some(answer),
            Err(Error::Duplicate) => None,
            Err(Error::Refused(refusal)) => {
                self.bot.metrics.count_refusal(&refusal);
                Some(Answer::Notice(refusal.explain(self.locale).into()))
            }
            Err(Error::Fault(fault)) => {
                self.bot.metrics.faults.inc();
                error!("cannot answer an interaction: {fault:#}");
                Some(Answer::Notice(say!(self.locale, "apology").into()))
            }
        }
    }

    async fn send(&mut self, answer: Answer) {
        let page =
            |page, viewer| Message::of_page(page, self.locale, viewer, self.bot.picture_size);
        let sent = match answer {
            Answer::Moved(view) => {
                self.send_board(view, self.pressed.clone()).await;
                return;
            }
            Answer::NewBoard(view) => {
                self.send_board(view, None).await;
                return;
            }
            Answer::Started(view) => return self.send_first_board(view).await,
            Answer::Podium(post) => {
                let message =
                    Message::of_post(post, Viewer::Only(self.player), self.bot.picture_size);
                self.send_page(message, None).await
            }
            Answer::Page(board) => self.send_page(page(board, self.viewer), None).await,
            Answer::Shared(board, game) => self.send_shared(page(board, self.viewer), game).await,
            Answer::Replacement(board) => {
                self.send_page(page(board, self.viewer), self.pressed.as_ref()).await
            }
            Answer::Download { text, file, stands_alone } => {
                let instead = Board::from(if stands_alone { text.clone() } else { String::new() });
                self.send_download(page(text.into(), self.viewer).with_file(file), instead).await
            }
            Answer::Notice(board) => Box::pin(self.send_notice(board)).await,
            Answer::Form(form) => self.reply.lock().await.call_back(Callback::Form, form).await,
            Answer::Suggestions(names) => {
                let choices = names.into_iter().take(MOST_SUGGESTIONS).map(Into::into).collect();
                let response = CreateAutocompleteResponse::new().set_choices(choices);
                self.reply.lock().await.call_back(Callback::Suggestions, response).await
            }
        };
        self.reply.lock().await.note_answered();
        if let Err(error) = sent {
            warn!("an answer was not delivered: {error}");
        }
    }

    async fn send_page(
        &self,
        mut message: Message,
        target: Option<&SentMessage>,
    ) -> Result<(), ApiError> {
        self.reply.lock().await.send(&mut message, Style::Classic, target).await.map(drop)
    }

    /// Sends a refusal or an apology in private, with the text of any form that it answers.
    async fn send_notice(&mut self, mut notice: Board) -> Result<(), ApiError> {
        self.viewer = Viewer::Only(self.player);
        let (locale, viewer, size) = (self.locale, self.viewer, self.bot.picture_size);
        let Some(typed) = self.typed.take() else {
            return self.send_page(Message::of_page(notice, locale, viewer, size), None).await;
        };
        let instead = Board {
            choices: notice.choices.clone(),
            buttons: notice.buttons.clone(),
            subject: notice.subject.clone(),
            ..notice.text.clone().into()
        };
        notice.add_line(say!(locale, "form-text-attached"));
        let file = File { name: "typed.txt".into(), bytes: typed.into() };
        self.send_download(Message::of_page(notice, locale, viewer, size).with_file(file), instead)
            .await
    }

    /// What has reached no one can be shared again.
    async fn send_shared(&self, message: Message, game: GameId) -> Result<(), ApiError> {
        let sent = self.send_page(message, None).await;
        if sent.as_ref().is_err_and(|error| !error.leaves_doubt())
            && let Err(fault) = self.bot.host.records.release_share(game).await
        {
            error!("cannot note that a result was not shared: {fault:#}");
        }
        sent
    }

    /// `instead` is what is left to say if the file is refused.
    async fn send_download(&self, message: Message, mut instead: Board) -> Result<(), ApiError> {
        match self.send_page(message, None).await {
            Err(error) if error.blame().is_some() => {
                warn!("a file was refused: {error}");
                instead.add_line(say!(self.locale, "file-refused"));
                let notice =
                    Message::of_page(instead, self.locale, self.viewer, self.bot.picture_size);
                self.send_page(notice, None).await
            }
            outcome => outcome,
        }
    }

    /// Hands a view to its keeper, and defers if that is too busy to answer in time. `pressed` is the
    /// board to update. Returns whether the game has a board afterwards.
    async fn send_board(&self, view: View, pressed: Option<SentMessage>) -> bool {
        if let Some(race) = view.game.occasion.race().filter(|_| view.race().is_none()) {
            self.keepers.note_racers_move(race);
        }
        let placeholder = pressed.is_none().then_some(view.viewer);
        let defer_at = self.reply.lock().await.arrived() + DEFER_UPLOAD_AFTER;
        let Self { request, player, locale, .. } = *self;
        let reply = Arc::clone(&self.reply);
        let asker = Asker { reply, request, pressed, viewer: Viewer::Only(player), locale };
        let mut shown = std::pin::pin!(self.keepers.show(view, Cause::Answer(asker)).wait());
        let outcome = match timeout_at(defer_at.into(), &mut shown).await {
            Ok(outcome) => outcome,
            Err(_) => {
                self.reply.lock().await.defer(placeholder).await;
                shown.await
            }
        };
        self.reply.lock().await.note_answered();
        outcome.is_some_and(|outcome| outcome.has_board)
    }

    /// A new game that no one has seen must not hold its channel.
    async fn send_first_board(&self, view: View) {
        let (game, channel) = (view.game, view.channel);
        if !self.send_board(view, None).await
            && let Err(fault) = self.bot.host.starts.withdraw(game, channel, Time::now()).await
        {
            error!("cannot withdraw a game that no one saw: {fault:#}");
        }
    }
}
