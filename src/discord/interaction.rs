//! One interaction from arrival to answer.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use serenity::all::{CreateAutocompleteResponse, Interaction};
use tokio::time::timeout;
use tracing::{error, warn};

use super::{
    answer::Answer,
    api::File,
    api_error::ApiError,
    bot::Bot,
    commands::{self, Handler},
    dispatch::dispatch,
    edits,
    handlers::Outcome,
    incoming::{Incoming, Trigger},
    message::{Message, Style},
    race_message, removal,
    reply::{Callback, Reply},
    sent::{Pressed, SentMessage},
    sequels,
};
use crate::{
    board::{Board, Viewer},
    host::{Caller, Error, RaceView, View},
    ids::{GameId, PlayerId},
    verbs::{MOST_SUGGESTIONS, Verb},
    voice::{Locale, say},
};

/// Discord allows three seconds, and the deferral itself has to get there.
const DEFER_AFTER: Duration = Duration::from_millis(1900);

/// What it takes to answer, once the request itself has gone to its handler.
struct Delivery<'a> {
    bot: &'a Bot,
    reply: Reply<'a>,
    player: PlayerId,
    locale: Locale,
    viewer: Viewer,
    pressed: Option<Pressed>,
    /// What was typed into a form, which is gone from the screen once it has been sent.
    typed: Option<String>,
    arrived: Instant,
}

pub async fn answer(bot: Arc<Bot>, interaction: Interaction) {
    let arrived = Instant::now();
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
    let mut delivery = Delivery {
        bot: &bot,
        reply: Reply::new(&bot, caller.request, interaction.token(), caller.channel),
        player: caller.player.id,
        locale: caller.locale,
        viewer,
        pressed: incoming.pressed,
        typed: typed_into_form(&incoming, verb),
        arrived,
    };
    drop(interaction);
    // The handler takes the caller, and only a reader of another language can be due a tip.
    let tip_for = (caller.locale != caller.server_locale).then(|| caller.clone());
    let is_typing = matches!(incoming.trigger, Trigger::Typing { .. });
    let is_slow = !is_typing && verb.is_some_and(|verb| verb.is_slow);

    // A task of its own goes on while the deferral is sent, and keeps a panic to itself.
    let mut work = tokio::spawn(dispatch(Arc::clone(&bot), verb, incoming, viewer));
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
        Some(answer @ (Answer::Started(_) | Answer::NewRace(_))) => {
            let reply = delivery.reply.follow_up();
            delivery.send(answer).await;
            if let Some(caller) = tip_for {
                Box::pin(tell_of_languages(&bot, &caller, reply)).await;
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

/// A private word to someone who has just started a game in a language that is not theirs.
async fn tell_of_languages(bot: &Bot, caller: &Caller, mut reply: Reply<'_>) {
    match bot.host.settings.claim_language_tip(caller).await {
        Ok(true) => {
            let tip = say!(caller.locale, "language-tip");
            let viewer = Viewer::Only(caller.player.id);
            let message = Message::of_page(tip.into(), caller.locale, viewer, bot.picture_size);
            log_unsent(reply.send(message, Style::Classic, None).await);
        }
        Ok(false) => {}
        Err(fault) => warn!("cannot tell whether a tip is due: {fault:#}"),
    }
}

impl Delivery<'_> {
    async fn defer(&mut self, viewer: Viewer) {
        let deferred = match self.pressed {
            Some(_) => self.reply.defer_silently().await,
            None => self.reply.defer_with_placeholder(viewer).await,
        };
        log_unsent(deferred);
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

    async fn send(mut self, answer: Answer) {
        let page =
            |page, viewer| Message::of_page(page, self.locale, viewer, self.bot.picture_size);
        let sent = match answer {
            Answer::Moved(view) => return self.send_board(view, self.pressed).await,
            Answer::Started(view) => return self.send_first_board(view).await,
            Answer::NewBoard(view) => return self.send_board(view, None).await,
            Answer::NewRace(view) => {
                Box::pin(race_message::post(self.bot, &mut self.reply, view)).await
            }
            Answer::RaceEnded(view) => return Box::pin(self.send_race_end(view)).await,
            Answer::Podium(post) => {
                let message =
                    Message::of_post(post, Viewer::Only(self.player), self.bot.picture_size);
                self.send_page(message, None).await
            }
            Answer::Page(board) => self.send_page(page(board, self.viewer), None).await,
            Answer::Shared(board, game) => self.send_shared(page(board, self.viewer), game).await,
            Answer::PageThenBoard(text, view) => {
                log_unsent(self.send_page(page(text.into(), self.viewer), None).await);
                self.reply = self.reply.follow_up();
                return self.send_board(view, None).await;
            }
            Answer::Replacement(board) => {
                self.send_page(page(board, self.viewer), self.pressed).await
            }
            Answer::Download { text, file, stands_alone } => {
                let instead = Board::from(if stands_alone { text.clone() } else { String::new() });
                self.send_download(page(text.into(), self.viewer).with_file(file), instead).await
            }
            Answer::Notice(board) => Box::pin(self.send_notice(board)).await,
            Answer::Form(form) => self.reply.call_back(Callback::Form, form).await,
            Answer::Suggestions(names) => {
                let choices = names.into_iter().take(MOST_SUGGESTIONS).map(Into::into).collect();
                let response = CreateAutocompleteResponse::new().set_choices(choices);
                self.reply.call_back(Callback::Suggestions, response).await
            }
        };
        self.note_answered();
        log_unsent(sent);
    }

    async fn send_page(
        &mut self,
        message: Message,
        target: Option<Pressed>,
    ) -> Result<(), ApiError> {
        self.reply.send(message, Style::Classic, target).await?;
        Ok(())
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
    async fn send_shared(&mut self, message: Message, game: GameId) -> Result<(), ApiError> {
        let sent = self.send_page(message, None).await;
        if sent.as_ref().is_err_and(|error| !error.leaves_doubt())
            && let Err(fault) = self.bot.host.records.release_share(game).await
        {
            error!("cannot note that a result was not shared: {fault:#}");
        }
        sent
    }

    /// `instead` is what is left to say if the file is refused.
    async fn send_download(
        &mut self,
        message: Message,
        mut instead: Board,
    ) -> Result<(), ApiError> {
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

    /// `pressed` is an earlier board of the same game.
    async fn send_board(&mut self, mut view: View, pressed: Option<Pressed>) {
        let message = self.bot.message_of(&mut view);
        // An edit notifies no one, so a new turn needs a new message. A form may outlast its board.
        let target = pressed.filter(|pressed| {
            view.new_turn.is_none() && !self.bot.live.is_superseded(view.game.id, pressed.id)
        });
        let sent = self.reply.send(message, self.bot.style, target).await;
        self.note_answered();

        let sent = log_unsent(sent);
        if let Some(sequel) = view.sequel.take() {
            let reply = sent.is_some().then(|| self.reply.follow_up());
            Box::pin(sequels::send(self.bot, reply, *sequel)).await;
        }
        let pressed =
            pressed.map(|Pressed { id, style }| SentMessage::in_channel(view.channel, id, style));
        edits::tidy_boards(self.bot, view, pressed, sent).await;
    }

    async fn send_race_end(&mut self, mut view: RaceView) {
        let podium = view.sequel.take();
        let sent = self.send_page(race_message::message_of(self.bot, view), self.pressed).await;
        self.note_answered();
        let reply = log_unsent(sent).map(|()| self.reply.follow_up());
        if let Some(podium) = podium {
            sequels::send(self.bot, reply, podium).await;
        }
    }

    async fn send_first_board(&mut self, mut view: View) {
        let (place, channel, game) = (view.place, view.channel, view.game.id);
        let displaced = view.displaced.take();
        self.send_board(view, None).await;
        removal::withdraw_if_unseen(self.bot, place, game).await;
        if let Some(displaced) = displaced {
            removal::delete_boards(self.bot, channel, *displaced).await;
        }
    }

    fn note_answered(&self) {
        self.bot.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
    }
}

fn log_unsent<T>(outcome: Result<T, ApiError>) -> Option<T> {
    outcome.inspect_err(|error| warn!("an answer was not delivered: {error}")).ok()
}
