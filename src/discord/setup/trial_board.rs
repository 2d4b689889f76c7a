//! Posts, edits and deletes a real board in a channel, for `ghostword doctor --channel`. The bot's
//! fallbacks to a plainer board are not used, so that whatever Discord refuses is reported.

use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use bytes::Bytes;
use reqwest::{Method, StatusCode};

use super::{
    connect::with_timeout,
    report::Finding::{self, Fine, Problem},
};
use crate::{
    calendar::Time,
    discord::{
        render::message::{Message, Style},
        rest::{
            client::{Api, Request},
            error::{ApiError, ErrorCause},
        },
        send::reply::read_message,
    },
    fault::describe,
    games::{Move, Occasion, StartOptions},
    host::GameRef,
    i18n::{Locale, Wording, say},
    ids::{ChannelId, GameId, PlayerId},
    page::{Page, Viewer},
    player::Player,
    refusal::Refusal,
    settings::Settings,
    table::{Action, PreparedStart, Seating, TableSetup},
    words::{Alphabet, Deck, ListKind, Pool, builtin},
};

/// What the board's buttons refer to. No game has this id, so a press is told that the game is
/// gone.
const NO_GAME: GameRef = GameRef { id: GameId(0), occasion: Occasion::Shared };

/// Tries the three requests, and returns a finding for each. If the post fails, there is nothing to
/// edit or delete.
pub async fn try_in(
    channel: ChannelId,
    api: &Api,
    settings: &Settings,
    locale: Locale,
) -> Result<Vec<Finding>> {
    let [first, second] = play_one_move(locale)?.map(|mut board| {
        board.add_line(format!("-# {}", say!(locale, "doctor-board-note")));
        Message::from_page(board, locale, Viewer::Everyone, settings.winsize).for_game(NO_GAME)
    });
    let style = first.richest_style(Style::from(settings.board_style));

    let path = format!("channels/{channel}/messages");
    let (body, files) = first.body(style, false, None);
    let post =
        Request::new(Method::POST, path.clone()).with_body(&body.with_nonce(rand::random()), files);
    let (posted, answer) = try_step(api, Wording::new("doctor-board-post"), post).await;
    let Some(answer) = answer else { return Ok(vec![posted]) };
    let (message, _) = read_message(&answer).context("the answer to the post is not Discord's")?;

    let path = format!("{path}/{message}");
    let (body, files) = second.body(style, true, None);
    let edit = Request::new(Method::PATCH, path.clone()).with_body(&body, files);
    let (edited, _) = try_step(api, Wording::new("doctor-board-edit"), edit).await;
    let delete = Request::new(Method::DELETE, path);
    let (deleted, _) = try_step(api, Wording::new("doctor-board-delete"), delete).await;
    Ok(vec![posted, edited, deleted])
}

/// Starts a game on the built-in words, and returns its board before and after one guess.
fn play_one_move(locale: Locale) -> Result<[Page; 2]> {
    let refused = |refusal: Refusal| anyhow!(refusal.explain(locale));
    let list = builtin::default_for(Alphabet::for_locale(locale), ListKind::Words).load();
    let (pool, rng, now) = (Pool::all_of(&list), &mut rand::rng(), Time::now());
    let options = StartOptions::autoplay();
    let draws = options.draws().map_err(refused)?;
    let secrets = draws.into_iter().flat_map(|draw| Deck::sample(pool, draw, rng)).collect();
    let setup = TableSetup::unstored(options.mode, list.alphabet, locale);
    let player = Player::new(PlayerId(1), env!("CARGO_PKG_NAME"), "");
    let start = PreparedStart { options, secrets, setup, marathon_record: 0 };
    let mut table =
        start.into_table(&list, Some(&Seating::alone(&player)), now).map_err(refused)?;

    let before = table.board(&list);
    let guess = Move::Letter(list.alphabet.by_frequency.chars().take(1).collect());
    table.apply_action(&player, &Action::Play(guess), pool, now, rng).map_err(refused)?;
    Ok([before, table.board(&list)])
}

/// Sends and times a request. Returns its finding, and Discord's answer if it succeeded.
async fn try_step(api: &Api, step: Wording, request: Request) -> (Finding, Option<Bytes>) {
    let began = Instant::now();
    let outcome = with_timeout(async { Ok(api.send(&request).await?) }).await;
    let timed =
        |id| Wording::new(id).nested("step", step).number("time", began.elapsed().as_millis());
    let error = match outcome {
        Ok(answer) => return (Fine(timed("doctor-step-done")), Some(answer)),
        Err(error) => error,
    };
    let refusal = error.downcast_ref::<ApiError>();
    let cure = match (refusal.and_then(ApiError::error_cause), refusal.and_then(ApiError::status)) {
        (Some(ErrorCause::Content), _) => Wording::new("doctor-cure-content"),
        (Some(_), _) | (_, Some(StatusCode::NOT_FOUND)) => Wording::new("doctor-cure-channel"),
        (None, _) => Wording::new("doctor-cure-retry"),
    };
    let failure = timed("doctor-step-failed").text("cause", describe(&error));
    (Problem(failure.nested("cure", cure)), None)
}
