//! Handles one interaction from its arrival to the response.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use serenity::all::{AutocompleteChoice, CreateAutocompleteResponse, Interaction};
use tokio::{
    sync::Mutex,
    time::{timeout, timeout_at},
};
use tracing::{error, warn};

use super::{
    answer::{Answer, Suggestion},
    commands::{self, Handler},
    dispatch::dispatch,
    handlers::HandlerResult,
    incoming::{Incoming, Trigger},
};
use crate::{
    calendar::Time,
    commands::{Command, MAX_SUGGESTIONS},
    discord::{
        render::message::{Message, Style},
        rest::{client::File, error::ApiError},
        send::{
            keeper::{Keepers, ShowReason, WaitingInteraction},
            reply::{CallbackType, DEFER_UPLOAD_AFTER, Reply},
        },
        state::{
            bot::Bot,
            sent_message::{Destination, SentMessage},
        },
    },
    host::{
        Caller, Error, View,
        admin::settings,
        play::{moves, starts},
        scheduled::channel_setup,
    },
    i18n::{Locale, say},
    ids::{GameId, PlayerId, RequestId},
    page::{Page, Viewer},
};

/// How long a handler may run before the response is deferred. Discord allows three seconds, which
/// must include the time that the deferral takes to arrive.
const DEFER_AFTER: Duration = Duration::from_millis(1900);

/// The state needed to respond to an interaction, kept after the request has moved to its handler.
struct Responder<'a> {
    bot: &'a Bot,
    keepers: &'a Arc<Keepers>,
    /// The sender of the response. It is shared with the game's keeper, which sends the boards.
    reply: Arc<Mutex<Reply>>,
    request: RequestId,
    player: PlayerId,
    locale: Locale,
    viewer: Viewer,
    pressed: Option<SentMessage>,
    /// The text of a submitted form. Discord discards it, so it is returned if it is not saved.
    form_text: Option<String>,
}

/// Runs an interaction's handler and sends the response, deferring first if the handler is slow. A
/// duplicate interaction is ignored, and so is a kind that no user sends, such as a ping.
pub async fn handle(bot: Arc<Bot>, keepers: Arc<Keepers>, interaction: Interaction) {
    let Some(mut incoming) = Incoming::from_interaction(&interaction) else { return };
    let caller = &mut incoming.caller;
    if !bot.flood_guard.record_if_new(caller.request) {
        return;
    }
    let is_worth_a_retry = bot.access.record_permissions(caller.channel, incoming.bot_permissions);
    caller.bot_may_post = bot.access.to(Destination::of(caller)).may_post();
    if is_worth_a_retry && !caller.guild.is_conversation() {
        bot.tasks.spawn(retry_paused_setup(Arc::clone(&bot), caller.clone()));
    }
    let command = commands::find(&incoming.trigger);
    let token = interaction.token().to_owned();
    drop(interaction);
    respond(bot, keepers, command, incoming, &token).await;
}

/// Retries autoplay and the recap if they are paused in the caller's channel. A failure is only
/// logged, as they are retried the next day anyway.
async fn retry_paused_setup(bot: Arc<Bot>, caller: Caller) {
    if let Err(fault) = channel_setup::record_permission_seen(&bot.host, &caller).await {
        warn!("cannot have a paused channel tried again: {fault:#}");
    }
}

/// Runs the handler of `command`, and answers the interaction that has this token. Without a
/// command, the interaction is refused as outdated.
pub(super) async fn respond(
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    command: Option<&'static Command<Handler>>,
    incoming: Incoming,
    token: &str,
) {
    let caller = &incoming.caller;
    // A deferral fixes who sees the response, so the viewer is decided before the handler runs.
    let viewer = match command {
        Some(command) if command.is_ephemeral_if_muted && !caller.may_write => {
            Viewer::Only(caller.player.id)
        }
        Some(command) if !command.is_ephemeral => Viewer::Everyone,
        _ => Viewer::Only(caller.player.id),
    };
    // A placeholder shows the typed command, which for a private board may contain the secret.
    let placeholder_viewer = if moves::may_be_private(&bot.host, caller) {
        Viewer::Only(caller.player.id)
    } else {
        viewer
    };
    let to = Destination::of(caller);
    let mut responder = Responder {
        bot: &bot,
        keepers: &keepers,
        reply: Arc::new(Mutex::new(Reply::new(&bot, caller.request, token, to))),
        request: caller.request,
        player: caller.player.id,
        locale: caller.locale,
        viewer,
        pressed: incoming.pressed.clone(),
        form_text: submitted_form_text(&incoming, command),
    };
    // The handler consumes the caller, so keep a copy if a language tip is possible, which is only
    // when the caller's language differs from the server's.
    let tip_for = (caller.locale != caller.server_locale).then(|| caller.clone());
    let is_autocomplete = matches!(incoming.trigger, Trigger::Autocomplete { .. });
    let is_slow = !is_autocomplete && command.is_some_and(|command| command.is_slow);

    // In its own task the handler keeps running during the deferral, and a panic is contained.
    let mut work =
        tokio::spawn(dispatch(Arc::clone(&bot), Arc::clone(&keepers), command, incoming, viewer));
    let in_time = if is_slow { None } else { timeout(DEFER_AFTER, &mut work).await.ok() };
    let finished = match in_time {
        Some(finished) => finished,
        None if is_autocomplete => {
            // Otherwise a stale search for each keystroke would queue ahead of real work.
            work.abort();
            Ok(Ok(Answer::Suggestions(Vec::new())))
        }
        None => {
            responder.defer(placeholder_viewer).await;
            work.await
        }
    };
    let outcome = finished.unwrap_or_else(|_| Err(anyhow!("a handler panicked").into()));
    match responder.answer_for_result(outcome) {
        // An autocomplete request can be answered only with suggestions.
        Some(Answer::Notice(_)) if is_autocomplete => {
            responder.send(Answer::Suggestions(Vec::new())).await
        }
        Some(answer @ Answer::Started(_)) => {
            responder.send(answer).await;
            if let Some(caller) = tip_for {
                Box::pin(responder.send_language_tip(&caller)).await;
            }
        }
        Some(answer) => responder.send(answer).await,
        None => {}
    }
}

/// Returns the text of a submitted form, to give back if it is not saved. A guess at the secret is
/// left out, as it is not worth a file.
fn submitted_form_text(incoming: &Incoming, command: Option<&Command<Handler>>) -> Option<String> {
    let is_form = matches!(incoming.trigger, Trigger::Form(_));
    let is_guess = command.is_some_and(|command| command.is_command("solve"));
    (is_form && !is_guess).then(|| incoming.arguments.all_text()).filter(|text| !text.is_empty())
}

impl Responder<'_> {
    /// Defers the response: invisibly for a press, and otherwise with a placeholder that `viewer`
    /// sees.
    async fn defer(&self, viewer: Viewer) {
        self.reply.lock().await.defer(self.pressed.is_none().then_some(viewer)).await;
    }

    /// Sends an ephemeral tip about the language setting to a player who has just started a game in
    /// a language other than their own. The host records it, so that each player gets it once.
    async fn send_language_tip(&mut self, caller: &Caller) {
        if !self.reply.lock().await.can_follow_up() {
            return;
        }
        match settings::claim_language_tip(&self.bot.host, caller).await {
            Ok(true) => {
                // The form's text has been saved, so it must not be attached to this notice.
                self.form_text = None;
                self.send(Answer::Notice(say!(caller.locale, "language-tip").into())).await;
            }
            Ok(false) => {}
            Err(fault) => warn!("cannot tell whether a tip is due: {fault:#}"),
        }
    }

    /// Turns a handler's result into a response: a refusal into its explanation, and a fault into
    /// an apology. It counts both in the metrics and logs the fault. Returns `None` for a duplicate
    /// request, which gets no response.
    fn answer_for_result(&self, outcome: HandlerResult) -> Option<Answer> {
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

    /// Sends a handler's answer, through the game's keeper if it is a board, and records the
    /// response time. A failure is only logged.
    async fn send(&mut self, answer: Answer) {
        let page =
            |page, viewer| Message::from_page(page, self.locale, viewer, self.bot.picture_size);
        let sent = match answer {
            Answer::UpdatedBoard(view) => {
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
                    Message::from_post(post, Viewer::Only(self.player), self.bot.picture_size);
                self.send_page(message, None).await
            }
            Answer::Page(content) => self.send_page(page(content, self.viewer), None).await,
            Answer::SharedPage(content, game) => {
                self.send_shared(page(content, self.viewer), game).await
            }
            Answer::Replacement(content) => {
                self.send_page(page(content, self.viewer), self.pressed.as_ref()).await
            }
            Answer::Download { page: content, files, text_is_useful_alone } => {
                let instead =
                    if text_is_useful_alone { content.text_and_buttons() } else { Page::default() };
                self.send_download(page(content, self.viewer).with_files(files), instead).await
            }
            Answer::Notice(notice) => Box::pin(self.send_notice(notice)).await,
            Answer::Form(form) => {
                self.reply.lock().await.send_initial_response(CallbackType::Form, form).await
            }
            Answer::Suggestions(suggestions) => {
                let choice = |it: Suggestion| AutocompleteChoice::new(it.label, it.value);
                let choices = suggestions.into_iter().take(MAX_SUGGESTIONS).map(choice).collect();
                let response = CreateAutocompleteResponse::new().set_choices(choices);
                self.reply
                    .lock()
                    .await
                    .send_initial_response(CallbackType::Suggestions, response)
                    .await
            }
        };
        self.reply.lock().await.record_response_time();
        if let Err(error) = sent {
            warn!("an answer was not delivered: {error}");
        }
    }

    /// Sends a page in the classic style, as an edit of `target` if one is given.
    async fn send_page(
        &self,
        mut message: Message,
        target: Option<&SentMessage>,
    ) -> Result<(), ApiError> {
        self.reply.lock().await.send(&mut message, Style::Classic, target).await.map(drop)
    }

    /// Sends a refusal or an apology as an ephemeral message. If it responds to a form, the form's
    /// text is attached as a file.
    async fn send_notice(&mut self, mut notice: Page) -> Result<(), ApiError> {
        self.viewer = Viewer::Only(self.player);
        let (locale, viewer, size) = (self.locale, self.viewer, self.bot.picture_size);
        let Some(typed) = self.form_text.take() else {
            return self.send_page(Message::from_page(notice, locale, viewer, size), None).await;
        };
        let instead = notice.text_and_buttons();
        notice.add_line(say!(locale, "form-text-attached"));
        let file = File { name: "typed.txt".into(), bytes: typed.into() };
        self.send_download(
            Message::from_page(notice, locale, viewer, size).with_files(vec![file]),
            instead,
        )
        .await
    }

    /// Sends a game's once-only public page. If the page was certainly not delivered, the claim on
    /// it is released so that it can be shared again.
    async fn send_shared(&self, message: Message, game: GameId) -> Result<(), ApiError> {
        let sent = self.send_page(message, None).await;
        if sent.as_ref().is_err_and(|error| !error.may_have_succeeded())
            && let Err(fault) = self.bot.host.store.release_share(game).await
        {
            error!("cannot note that a result was not shared: {fault:#}");
        }
        sent
    }

    /// Sends a message with a file. If Discord rejects it, sends `fallback` with a line that says
    /// so.
    async fn send_download(&self, message: Message, mut fallback: Page) -> Result<(), ApiError> {
        match self.send_page(message, None).await {
            Err(error) if error.error_cause().is_some() => {
                warn!("a file was refused: {error}");
                fallback.add_line(say!(self.locale, "file-refused"));
                let notice =
                    Message::from_page(fallback, self.locale, self.viewer, self.bot.picture_size);
                self.send_page(notice, None).await
            }
            outcome => outcome,
        }
    }

    /// Passes a view to its keeper to send, and defers if the keeper is too busy to respond in
    /// time. `pressed` is the board to update. Returns whether the game has a board afterwards.
    async fn send_board(&self, view: View, pressed: Option<SentMessage>) -> bool {
        if let Some(race) = view.game.occasion.race().filter(|_| view.race().is_none()) {
            self.keepers.schedule_race_update(race);
        }
        let placeholder = pressed.is_none().then_some(view.viewer);
        let defer_at = self.reply.lock().await.arrived() + DEFER_UPLOAD_AFTER;
        let Self { request, player, locale, .. } = *self;
        let reply = Arc::clone(&self.reply);
        let interaction =
            WaitingInteraction { reply, request, pressed, viewer: Viewer::Only(player), locale };
        let mut shown =
            std::pin::pin!(self.keepers.show(view, ShowReason::Answer(interaction)).wait());
        let outcome = match timeout_at(defer_at.into(), &mut shown).await {
            Ok(outcome) => outcome,
            Err(_) => {
                self.reply.lock().await.defer(placeholder).await;
                shown.await
            }
        };
        self.reply.lock().await.record_response_time();
        outcome.is_some_and(|outcome| outcome.has_board)
    }

    /// Sends a new game's first board. If that fails it withdraws the game, so that a game that no
    /// one has seen does not occupy the channel.
    async fn send_first_board(&self, view: View) {
        let (job, channel) = (view.job, view.channel);
        if !self.send_board(view, None).await
            && let Err(fault) =
                starts::remove_if_unplayed(&self.bot.host, job, channel, Time::now()).await
        {
            error!("cannot withdraw a game that no one saw: {fault:#}");
        }
    }
}
