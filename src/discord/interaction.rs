//! One interaction from arrival to answer.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use serde_json::{Value, json};
use serenity::all::{Interaction, Permissions};
use tokio::time::timeout;
use tracing::{error, warn};

use super::{
    Bot,
    api::ApiError,
    custom_id::CustomId,
    dispatch::{self, Answer},
    live::Posted,
    message::{Message, Style},
    reply::{Callback, Reply},
};
use crate::{
    games::Player,
    host::{Caller, Error, View},
    refusal::Refusal,
    table::Time,
    voice::{Locale, say},
};

/// Discord allows three seconds, and the deferral itself has to get there.
const DEFER_AFTER: Duration = Duration::from_millis(1900);
/// Frees a table from a database that neither answers nor fails. Uploads wait their turn, so
/// admins' commands get longer.
const GIVE_UP_AFTER: Duration = Duration::from_secs(45);
const GIVE_UP_ON_UPLOADS_AFTER: Duration = Duration::from_mins(10);
const MOST_SUGGESTIONS: usize = 25;

impl Bot {
    pub(super) async fn answer(self: &Arc<Self>, interaction: Interaction) {
        let arrived = Instant::now();
        let Some(caller) =
            caller_of(&interaction).filter(|caller| self.gate.is_first_sight(caller.receipt))
        else {
            return;
        };
        let (locale, pressed) = (caller.locale, pressed_message(&interaction));
        let is_autocomplete = matches!(interaction, Interaction::Autocomplete(_));
        let command = match &interaction {
            Interaction::Command(command) => &command.data.name,
            Interaction::Modal(form) => CustomId::read(&form.data.custom_id).verb,
            _ => "",
        };
        let is_private = dispatch::is_private(command);
        let patience = if command == "wordlist" { GIVE_UP_ON_UPLOADS_AFTER } else { GIVE_UP_AFTER };
        let mut reply = Reply::new(&self.api, caller.receipt, interaction.token(), caller.channel);

        let bot = Arc::clone(self);
        // A task of its own goes on while the deferral is sent, and keeps a panic to itself.
        let mut work = tokio::spawn(async move {
            if !is_autocomplete && !bot.gate.admits(caller.player.id.0, caller.channel, arrived) {
                return Err(Refusal::TooFast.into());
            }
            let dispatched = timeout(patience, bot.dispatch(&caller, &interaction)).await;
            dispatched.unwrap_or_else(|_| Err(anyhow!("no answer after {patience:?}").into()))
        });
        let finished = match timeout(DEFER_AFTER, &mut work).await {
            Ok(finished) => finished,
            Err(_) if is_autocomplete => Ok(Ok(Answer::Suggestions(Vec::new()))),
            Err(_) => {
                log_unsent(reply.defer(pressed.is_some(), is_private).await);
                work.await
            }
        };
        let outcome = finished.unwrap_or_else(|_| Err(anyhow!("a handler panicked").into()));
        match self.word(outcome, locale) {
            Some(Answer::Message(_)) if is_autocomplete => {
                self.deliver(reply, Answer::Suggestions(Vec::new()), None, arrived).await
            }
            Some(answer) => self.deliver(reply, answer, pressed, arrived).await,
            None => {}
        }
    }

    /// A refusal is explained. A fault is logged here, once, and apologised for.
    fn word(&self, outcome: Result<Answer, Error>, locale: Locale) -> Option<Answer> {
        let text = match outcome {
            Ok(answer) => return Some(answer),
            Err(Error::Duplicate) => return None,
            Err(Error::Refused(refusal)) => {
                self.metrics.count_refusal(refusal.id());
                refusal.explain(locale)
            }
            Err(Error::Fault(fault)) => {
                self.metrics.faults.inc();
                error!("cannot answer an interaction: {fault:#}");
                say!(locale, "apology")
            }
        };
        Some(Answer::Message(Message::private(text)))
    }

    async fn deliver(
        &self,
        mut reply: Reply<'_>,
        answer: Answer,
        pressed: Option<(u64, Style)>,
        arrived: Instant,
    ) {
        let sent = match answer {
            Answer::Moved(view) => return self.deliver_board(reply, view, pressed, arrived).await,
            Answer::Posted(view) => return self.deliver_board(reply, view, None, arrived).await,
            Answer::Message(message) => reply.send(&message, Style::Classic, None).await.map(drop),
            Answer::Replacement(message) => {
                reply.send(&message, Style::Classic, pressed).await.map(drop)
            }
            Answer::Form(form) => reply.call_back(Callback::Form, form).await,
            Answer::Suggestions(names) => {
                let choices: Value = names
                    .iter()
                    .take(MOST_SUGGESTIONS)
                    .map(|name| json!({ "name": name, "value": name }))
                    .collect();
                reply.call_back(Callback::Suggestions, json!({ "choices": choices })).await
            }
        };
        self.metrics.answer_seconds.observe(arrived.elapsed().as_secs_f64());
        log_unsent(sent);
    }

    async fn deliver_board(
        &self,
        mut reply: Reply<'_>,
        mut view: View,
        pressed: Option<(u64, Style)>,
        arrived: Instant,
    ) {
        let message = Message::of_view(&mut view, self.picture_size);
        // An edit notifies no one, so a new turn needs a new message.
        let sent = reply.send(&message, self.style, pressed.filter(|_| !view.turn_is_new)).await;
        self.metrics.answer_seconds.observe(arrived.elapsed().as_secs_f64());
        drop(message);

        let pressed = pressed.map(|(id, style)| Posted::found(id, view.channel, style));
        match sent {
            Ok(posted) => self.settle(view, pressed, Some(posted)).await,
            Err(error) => {
                log_unsent(Err(error));
                self.settle(view, pressed, None).await;
            }
        }
    }
}

fn log_unsent(outcome: Result<(), ApiError>) {
    if let Err(error) = outcome {
        warn!("an answer was not delivered: {error}");
    }
}

/// The id and style of the message whose button led here.
fn pressed_message(interaction: &Interaction) -> Option<(u64, Style)> {
    let message = match interaction {
        Interaction::Component(press) => &press.message,
        Interaction::Modal(form) => form.message.as_ref()?,
        _ => return None,
    };
    // serenity drops the Components V2 flag, but only such a message has neither of these.
    let is_keyboard = message.content.is_empty() && message.embeds.is_empty();
    Some((message.id.get(), if is_keyboard { Style::Keyboard } else { Style::Classic }))
}

fn caller_of(interaction: &Interaction) -> Option<Caller> {
    // serenity's interaction types share these fields, but no trait.
    macro_rules! fields {
        ($it:ident) => {{
            let permissions = $it.member.as_ref().and_then(|member| member.permissions);
            let nickname = $it.member.as_ref().and_then(|member| member.nick.as_deref());
            (
                &$it.user,
                nickname,
                permissions,
                $it.guild_id,
                $it.channel_id,
                &$it.locale,
                &$it.guild_locale,
            )
        }};
    }
    let (user, nickname, permissions, guild, channel, locale, guild_locale) = match interaction {
        Interaction::Command(it) | Interaction::Autocomplete(it) => fields!(it),
        Interaction::Component(it) => fields!(it),
        Interaction::Modal(it) => fields!(it),
        _ => return None,
    };
    let may = |permission| {
        permissions.is_some_and(|held| held.intersects(permission | Permissions::ADMINISTRATOR))
    };
    let server_locale =
        Locale::from_tag(guild_locale.as_ref().unwrap_or(locale)).unwrap_or_default();
    Some(Caller {
        player: Player::new(user.id.get(), nickname.unwrap_or(user.display_name())),
        guild: guild.map_or(0, Into::into),
        channel: channel.get(),
        locale: Locale::from_tag(locale).unwrap_or(server_locale),
        server_locale,
        is_admin: may(Permissions::MANAGE_GUILD),
        is_moderator: may(Permissions::MANAGE_MESSAGES),
        now: Time::now(),
        receipt: interaction.id().get(),
    })
}
