//! Starting a game: here, in a new thread, or there because this channel is busy.

use super::{Call, Outcome};
use crate::{
    board::{Board, Button, Colour},
    discord::{
        answer::Answer,
        bot::Bot,
        custom_id::{self, CustomId},
        forms,
        incoming::Trigger,
        race_message,
        refusal::DiscordRefusal,
        removal,
        sent::Identity,
        threads, unasked,
    },
    games::{self, AGAIN, Effect, Mode, Start, THREAD_OPTION},
    host::{Caller, Error, GameRef, is_busy},
    ids::MessageId,
    refusal::Refusal,
    verbs::{Argument, Arguments, Form, Parameter},
    voice::say,
};

/// Its id ends in that of the request that was turned down. So does the form that it may open.
pub const IN_THREAD: Button = Button::new("thread", "button-thread", Colour::Blue);

/// What someone wants to play.
struct Wish {
    start: Start,
    /// The finished game whose `Play again` was pressed.
    previous: Option<GameRef>,
}

pub async fn typed(call: &Call, start: Start) -> Outcome {
    let wish = Wish { start, previous: None };
    if call.arguments.boolean(THREAD_OPTION) == Some(true) {
        return start_in_thread(call, wish).await.map(Answer::Page);
    }
    let outcome = begin(&call.bot, &call.caller, wish).await;
    offer_thread_if_busy(call, outcome).await
}

pub async fn again(call: Call) -> Outcome {
    let (starts, previous) = (&call.bot.host.starts, call.game()?);
    if let Some(race) = previous.occasion.race() {
        return starts.race_again(&call.caller, race).await.map(Answer::NewRace);
    }
    let outcome = starts.play_again(&call.caller, previous, None).await.map(Answer::Started);
    offer_thread_if_busy(&call, outcome).await
}

/// The form's id carries the mode that was asked for, and the finished game if this is its sequel.
pub async fn after_form(mut call: Call, form: &Form, read: fn(&Arguments) -> Start) -> Outcome {
    let outcome = if let Trigger::Form(id) = &call.trigger {
        let wish = filled_in(id, &mut call.arguments, read);
        begin(&call.bot, &call.caller, wish).await
    } else {
        let id = form_id(&call.asked_for(), read(&call.arguments));
        let checked = call.bot.host.starts.precheck(&call.caller).await;
        checked
            .map(|()| Answer::Form(forms::build(form, id, call.caller.locale)))
            .map_err(Error::from)
    };
    offer_thread_if_busy(&call, outcome).await
}

/// `Play in a thread`. The link to the thread takes the place of the refusal.
pub async fn offered_thread(mut call: Call) -> Outcome {
    let asked = custom_id::read(&call.asked_for().detail);
    let wish = match (start_named(&asked.verb), asked.game) {
        (Some((Effect::StartAfterForm(_, read), _)), _)
            if matches!(call.trigger, Trigger::Form(_)) =>
        {
            filled_in(&asked, &mut call.arguments, read)
        }
        (Some((Effect::StartAfterForm(form, read), parameters)), _) => {
            threads::check_possible(&call.bot, &call.caller)?;
            // A form that was turned down has only its mode.
            let mut given = Arguments::unpack(&asked.detail, &parameters).unwrap_or_default();
            given.add(Mode::OPTION, Argument::Text(asked.detail.clone()));
            let id = custom_id::write(IN_THREAD.verb, None, &form_id(&asked, read(&given)));
            return Ok(Answer::Form(forms::build(form, id, call.caller.locale)));
        }
        (Some((Effect::Start(read), parameters)), _) => {
            let given =
                Arguments::unpack(&asked.detail, &parameters).ok_or(DiscordRefusal::Outdated)?;
            Wish { start: read(&given), previous: None }
        }
        (_, Some(previous)) if asked.verb == AGAIN.verb => {
            let start = call.bot.host.starts.sequel_to(&call.caller, previous).await?;
            Wish { start, previous: Some(previous) }
        }
        _ => return Err(DiscordRefusal::Outdated.into()),
    };
    start_in_thread(&call, wish).await.map(Answer::Replacement)
}

async fn begin(bot: &Bot, caller: &Caller, Wish { start, previous }: Wish) -> Outcome {
    let starts = &bot.host.starts;
    match previous {
        Some(previous) => {
            starts.play_again(caller, previous, Some(start)).await.map(Answer::Started)
        }
        None if start.mode == Mode::Race => starts.race(caller, start).await.map(Answer::NewRace),
        None => starts.start(caller, start).await.map(Answer::Started),
    }
}

/// Returns the link to it. A request is answered in its own channel, so the board is a post.
async fn start_in_thread(call: &Call, wish: Wish) -> Result<Board, Error> {
    let Call { bot, caller, .. } = call;
    threads::check_possible(bot, caller)?;
    let locale = bot.host.threads.permit(caller, wish.start.clone()).await?;
    let name = format!("{} · {}", wish.start.title(locale), caller.player.name);
    let thread = threads::open(bot, caller.channel, &name).await?;
    let is_shown = match begin(bot, &caller.in_thread(thread), wish).await? {
        Answer::Started(view) => {
            let (place, game) = (view.place, view.game.id);
            unasked::post_board(bot, view).await;
            !removal::withdraw_if_unseen(bot, place, game).await
        }
        Answer::NewRace(view) => {
            let race = view.id;
            race_message::update(bot, view).await;
            bot.race_messages.contains_key(&race)
        }
        _ => false,
    };
    if !is_shown {
        return Err(DiscordRefusal::NoThreads.into());
    }
    Ok(say!(locale, "thread-opened", name = caller.player.bold(), thread = thread.mention()).into())
}

async fn offer_thread_if_busy(call: &Call, outcome: Outcome) -> Outcome {
    match outcome {
        Err(Error::Refused(refusal)) if is_busy(&refusal) => busy_notice(call, refusal).await,
        outcome => outcome,
    }
}

async fn busy_notice(call: &Call, refusal: Refusal) -> Outcome {
    let Call { bot, caller, .. } = call;
    bot.metrics.count_refusal(&refusal);
    let mut notice = Board::from(refusal.explain(caller.locale));
    if let Some(board) = running_board(bot, caller).await? {
        let server = caller.guild.map_or("@me".to_owned(), |guild| guild.to_string());
        let link = format!("https://discord.com/channels/{server}/{}/{board}", caller.channel);
        notice.add_line(say!(caller.locale, "running-board", link = link));
    }
    let CustomId { verb, game, detail } = call.asked_for();
    notice.subject = custom_id::write(&verb, game, &detail);
    // Only the name of a list that does not exist can be too long.
    if threads::has_room(bot, caller)
        && custom_id::fits(&custom_id::write(IN_THREAD.verb, None, &notice.subject))
    {
        notice.buttons.push(IN_THREAD);
    }
    Ok(Answer::Notice(notice))
}

async fn running_board(bot: &Bot, caller: &Caller) -> Result<Option<MessageId>, Error> {
    let Some((game, stored)) = bot.host.removals.running(caller).await? else { return Ok(None) };
    Ok(match bot.live.identity_of(game) {
        Some(Identity::Known(message)) => Some(MessageId(message.get())),
        Some(Identity::After(_)) | None => stored,
    })
}

fn form_id(asked: &CustomId, start: Start) -> String {
    custom_id::write(&asked.verb, asked.game, start.mode.into())
}

fn filled_in(form: &CustomId, fields: &mut Arguments, read: fn(&Arguments) -> Start) -> Wish {
    fields.add(Mode::OPTION, Argument::Text(form.detail.clone()));
    Wish { start: read(fields), previous: form.game }
}

fn start_named(name: &str) -> Option<(Effect, Vec<Parameter>)> {
    let verb = games::verbs().into_iter().find(|verb| verb.is_command(name))?;
    Some((verb.effect, verb.command?.parameters))
}

impl Call {
    /// What was asked for, as a button would carry it.
    fn asked_for(&self) -> CustomId {
        match &self.trigger {
            Trigger::Press(id) | Trigger::Form(id) => id.clone(),
            Trigger::Command(command) | Trigger::Typing { command, .. } => {
                let parameters = start_named(command).map(|(_, parameters)| parameters);
                let detail = self.arguments.pack(&parameters.unwrap_or_default());
                CustomId { verb: command.clone(), game: None, detail }
            }
        }
    }
}
