use super::*;
use crate::{
    host::admin::moderation::ModerationRefusal,
    words::{ListRefusal, screen::ScreenRefusal},
};

fn moderator() -> Caller {
    Caller { is_moderator: true, ..caller(98) }
}

fn challenge(secret: &str, clue: &str) -> StartOptions {
    start_options("challenge", json!({ "secret": secret, "clue": clue }))
}

async fn block(host: &Host, word: &str) {
    moderation::block(host, &moderator(), word).await.unwrap();
}

async fn secret_at(host: &Host, place: Place) -> String {
    secret_of(&store(host).game_at(place).await.unwrap().unwrap())
}

#[tokio::test]
async fn a_blocked_word_is_never_drawn_and_a_list_with_none_left_says_so() {
    let (host, database) = host_with("fig\ncat\nbat\nhat").await;
    for word in ["Cat", "BAT", " hàt"] {
        block(&host, word).await;
    }
    let host = restart(host, &database).await;
    let starts = [
        ghost("open"),
        start_options("ghost", json!({ "difficulty": "hard", "rounds": 3 })),
        start_options("ghost", json!({ "difficulty": "poltergeist", "rounds": 3 })),
        start_options("marathon", json!({})),
    ];
    for (channel, start) in (1..).zip(starts.clone()) {
        let rounds = if start.length.is_some() { 3 } else { 1 };
        start_game(&host, &at(channel, 1), start).await.unwrap();
        for _ in 0..rounds {
            play(&host, at(channel, 1), letter('a')).await.unwrap();
            assert_says(&win(&host, at(channel, 1)).await.board, "It was **FIG**");
        }
    }

    block(&host, "fig").await;
    let used_up = ListRefusal::AllBlocked("words".into()).into();
    for start in starts {
        assert_eq!(refusal(start_game(&host, &at(9, 1), start).await), used_up);
    }
    assert_eq!(refusal(start_game(&host, &caller(1), ghost("race")).await), used_up);
    moderation::unblock(&host, &moderator(), "HAT").await.unwrap();
    start_game(&host, &at(9, 1), ghost("open")).await.unwrap();
    assert_eq!(secret_at(&host, Place::Channel(ChannelId(9))).await, "HAT");
}

#[tokio::test]
async fn a_daily_word_that_is_blocked_gives_way_for_those_still_to_play() {
    let (host, _database) = host_with("fig\ncat").await;
    let mut secrets = Vec::new();
    for number in 1..=3 {
        secrets.push(open_daily(&host, &caller(number)).await.1);
        block(&host, &secrets[0]).await;
    }
    assert!(secrets[0] != secrets[1] && secrets[1] == secrets[2], "{secrets:?}");
}

#[tokio::test]
async fn a_challenge_is_screened_as_it_would_be_shown() {
    let (host, _database) = host_with("jazz").await;
    block(&host, "turnip").await;
    let in_french = Caller { server_locale: Locale::Fr, ..caller(1) };
    for (caller, secret, clue, objection) in [
        (caller(1), "Turnip", "", ScreenRefusal::Blocked),
        (caller(1), "owl", "not a turn1p", ScreenRefusal::Blocked),
        (caller(1), "owl", &*format!("{} assignment", "x".repeat(196)), ScreenRefusal::Offensive),
        (in_french, "owl", "ta bite", ScreenRefusal::Offensive),
    ] {
        let refused = refusal(start_game(&host, &caller, challenge(secret, clue)).await);
        assert_eq!(refused, objection.into(), "{secret} {clue}");
    }
    let elsewhere = Caller { guild: GuildId(1), locale: Locale::Fr, ..caller(1) };
    start_game(&host, &elsewhere, challenge("turnip", "a bite")).await.unwrap();
}

#[tokio::test]
async fn challenges_stay_off_until_an_admin_turns_them_on() {
    let (host, database) = host_with("jazz").await;
    let allow = |allows| NewSettings { allows_challenges: Some(allows), ..NewSettings::default() };
    assert_says(
        &settings::change(&host, &admin(), allow(false)).await.unwrap(),
        "Challenges are off",
    );
    upload(&host, "more", ListKind::Words, "fizz").await.unwrap();
    let host = restart(host, &database).await;
    let off = HostRefusal::ChallengesOff.into();
    assert_eq!(refusal(start_game(&host, &caller(1), challenge("owl", "")).await), off);
    assert_eq!(starts::precheck_written_word(&host, &caller(1)).await, Err(off));
    settings::change(&host, &admin(), allow(true)).await.unwrap();
    start_game(&host, &caller(1), challenge("owl", "")).await.unwrap();
}

#[tokio::test]
async fn playing_again_does_not_seat_someone_who_has_been_banned() {
    let (host, _database) = host_with("jazz").await;
    start_game(&host, &caller(1), ghost("turns")).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    let game = win(&host, caller(1)).await.game;
    moderation::ban(&host, &moderator(), &player(2)).await.unwrap();
    let again = play_again(&host, &caller(1), game).await.unwrap();
    assert_says(&again.board, "**P1** is playing");
}

#[tokio::test]
async fn bans_and_blocked_words_have_their_limits() {
    let (host, database) = host_with("jazz").await;
    let caller = &moderator();
    let rows: Vec<String> =
        (1..500).map(|number| format!("({GUILD}, {number}, '{number}')")).collect();
    database.run(&format!("INSERT INTO bans VALUES {}", rows.join(", "))).await;
    database.run("INSERT INTO blocked_words SELECT guild, name FROM bans").await;
    for _ in 0..2 {
        moderation::ban(&host, caller, &player(500)).await.unwrap();
        moderation::block(&host, caller, "Last")
            .await
            .and(moderation::block(&host, caller, "LAST").await)
            .unwrap();
    }
    assert_eq!([database.count("bans").await, database.count("blocked_words").await], [500; 2]);
    for (refused, expected) in [
        (
            refusal(moderation::ban(&host, caller, &player(501)).await),
            ModerationRefusal::TooManyBans,
        ),
        (
            refusal(moderation::block(&host, caller, "more").await),
            ModerationRefusal::TooManyBlocked,
        ),
        (
            refusal(moderation::block(&host, caller, "fig, cat").await),
            ModerationRefusal::SeveralToBlock,
        ),
        (refusal(moderation::block(&host, caller, " ?! ").await), ModerationRefusal::NoWordToBlock),
        (
            refusal(moderation::block(&host, caller, &"x".repeat(101)).await),
            ModerationRefusal::NoWordToBlock,
        ),
        (
            refusal(moderation::unblock(&host, caller, "more").await),
            ModerationRefusal::NotBlocked("more".into()),
        ),
        (
            refusal(moderation::unban(&host, caller, PlayerId(501)).await),
            ModerationRefusal::NotBanned(PlayerId(501)),
        ),
    ] {
        assert_eq!(refused, expected.into());
    }
}

#[tokio::test]
async fn a_ban_goes_with_its_servers_data() {
    let database = Database::new().await;
    let host = open(&database).await;
    moderation::ban(&host, &moderator(), &player(1)).await.unwrap();
    assert!(host.restrictions.check_not_banned(&caller(1)).is_err());
    membership::bot_removed_from(&host, GUILD, NOON).await.unwrap();
    cleanup::clean_up(&host, NOON + 31 * DAY).await.unwrap();
    assert_eq!(host.restrictions.check_not_banned(&caller(1)), Ok(()));
}

#[tokio::test]
async fn a_reset_keeps_to_its_server_and_only_a_new_season_takes_the_marathon_records() {
    let (host, database) = host_with("jazz").await;
    let elsewhere = || Caller { guild: GuildId(1), ..at(2, 1) };
    start_game(&host, &elsewhere(), start_options("marathon", json!({}))).await.unwrap();
    start_game(&host, &caller(1), start_options("marathon", json!({}))).await.unwrap();
    for caller in [elsewhere(), caller(1), caller(2)] {
        win(&host, caller).await;
    }
    for (player, records, marathons) in [(Some(PlayerId(1)), 2, 2), (None, 1, 1)] {
        moderation::reset(&host, &admin(), player).await.unwrap();
        for rows in ["results", "players", "totals WHERE period = 'all'"] {
            assert_eq!(database.count(rows).await, records, "{rows}");
        }
        assert_eq!(database.count("marathon_records").await, marathons);
    }
    let nothing = refusal(moderation::preview_reset(&host, &admin(), Some(PlayerId(1))).await);
    assert_eq!(nothing, ModerationRefusal::NothingToReset.into());
}
