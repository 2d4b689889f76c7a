//! The daily recap: when it comes, what it says, and that it comes once.

use super::*;
use crate::channel_setup::ChannelSetupChange;

async fn set_up(host: &Host, when: &str, channel: u64, hour: Option<i64>) -> Page {
    let admin = Caller { now: time(when), channel: ChannelId(channel), ..admin() };
    let change = ChannelSetupChange { recap: Some(true), hour, ..ChannelSetupChange::default() };
    channel_setup::change(host, &admin, change).await.unwrap()
}

/// Lets time pass by the half hour, and returns each recap with the time of its post.
async fn posts(host: &Host, from: &str, to: &str) -> Vec<(Time, String)> {
    let mut posts = Vec::new();
    let mut now = time(from);
    while now <= time(to) {
        if let Some(recap) = recap_at(host, now).await {
            recaps::mark_done(host, GUILD, recap.day).await.unwrap();
            posts.push((now, recap.page.text));
        }
        now = now + Duration::from_mins(30);
    }
    posts
}

async fn times(host: &Host, from: &str, to: &str) -> Vec<Time> {
    posts(host, from, to).await.into_iter().map(|(time, _)| time).collect()
}

#[tokio::test]
async fn it_tells_of_yesterdays_word_its_best_players_and_the_servers_streak() {
    let (host, _database) = host_with_points().await;
    for (when, misses) in
        [("2027-01-02 12:00", 0), ("2027-01-03 12:00", 6), ("2027-01-04 12:00", 3)]
    {
        play_daily(&host, on(when, 1), misses).await;
    }
    set_up(&host, "2027-01-05 09:00", 7, None).await;
    let mut word = String::new();
    for (number, misses) in [(1, 2), (2, 1), (3, 6), (4, 1)] {
        word = play_daily(
            &host,
            Caller {
                now: time("2027-01-05 12:00") + Duration::from_secs(number),
                ..caller(number)
            },
            misses,
        )
        .await;
    }
    assert_eq!(times(&host, "2027-01-05 09:00", "2027-01-06 07:30").await, []);
    let recap = recap_at(&host, time("2027-01-06 08:00")).await.unwrap();
    assert_eq!(
        recap.page.text.lines().collect::<Vec<_>>(),
        [
            "### ☀️ The daily word for 2027-01-05",
            &format!("It was **{word}**"),
            "🥇 **P2**, **P4** · 8 points",
            "🥉 **P1** · 7 points",
            r"4\. **P3** · 0 points · not solved",
            "-# 4 played · 3 found it",
            "🔥 Server streak: 2 days",
            "",
            "Today's word is waiting. Press **Play**!",
        ]
    );
    assert!(
        recap.channel == ChannelId(7) && recap.page.picture.unwrap().alt_text.ends_with("P2, P4")
    );
}

#[tokio::test]
async fn monday_adds_last_weeks_podium_and_the_first_last_months() {
    let (host, _database) = host_with_points().await;
    set_zone(&host, "2027-01-01 12:00", "Pacific/Auckland").await;
    for _ in 0..2 {
        win_alone(&host, on("2027-01-10 12:00", 2)).await;
    }
    set_up(&host, "2027-01-29 22:00", 1, None).await;
    win_alone(&host, on("2027-01-31 10:00", 1)).await;
    // It is February there by now.
    win_alone(&host, on("2027-01-31 11:00", 3)).await;
    cleanup::clean_up(&host, time("2027-01-31 12:00")).await.unwrap();
    let posts = posts(&host, "2027-01-30 00:00", "2027-02-02 00:00").await;
    let has_podium = posts.iter().map(|(_, text)| text.contains("🏆"));
    assert_eq!(has_podium.collect::<Vec<_>>(), [false, true, false]);
    let podiums = "### 🏆 Both games · Last week\n🥇 **P1** · 9 points, 1 win\n\
        ### 🏆 Both games · Last month\n🥇 **P2** · 18 points, 2 wins\n🥈 **P1** · 9 points, 1 win\n\n";
    assert!(posts[1].1.contains(podiums), "{}", posts[1].1);
}

#[tokio::test]
async fn a_podium_has_three_places_and_shows_that_a_long_tie_goes_on() {
    for (winners, last_line) in [
        (&[1, 1, 2, 2, 3, 3, 4][..], "🥇 **P3** · 18 points, 2 wins"),
        (&[1, 2, 3, 4, 5], "🥇 **P5** · 9 points, 1 win"),
        (&[1, 2, 3, 4, 5, 6], "⋯"),
    ] {
        let (host, _database) = host_with_points().await;
        set_up(&host, "2027-01-10 12:00", 1, None).await;
        for &number in winners {
            win_alone(&host, on("2027-01-10 12:00", number)).await;
        }
        let text = recap_at(&host, time("2027-01-11 08:00")).await.unwrap().page.text;
        assert_eq!(text.lines().nth_back(2), Some(last_line));
    }
}

#[tokio::test]
async fn it_crowns_no_one_for_a_lost_word_or_for_a_week_without_a_point() {
    let (host, _database) = host_with("ant\nbee").await;
    set_up(&host, "2027-01-10 12:00", 1, None).await;
    win_alone(&host, on("2027-01-10 12:00", 1)).await;
    upload(&host, "words", ListKind::Words, &words_worth_nine().join("\n")).await.unwrap();
    play_daily(&host, on("2027-01-10 12:00", 2), 6).await;
    let recap = recap_at(&host, time("2027-01-11 08:00")).await.unwrap().page;
    assert_says(&recap, r"1\. **P2** · 0 points · not solved");
    assert!(
        !recap.text.contains('🥇') && recap.picture.unwrap().alt_text.contains("no one has won")
    );
}

#[tokio::test]
async fn it_falls_silent_after_three_days_with_no_player_until_someone_plays() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-05 12:00", 1, None).await;
    let mornings = |days: [u8; 3]| days.map(|day| time(&format!("2027-01-{day:02} 08:00")));
    assert_eq!(times(&host, "2027-01-05 12:00", "2027-01-12 00:00").await, mornings([6, 7, 8]));
    play_daily(&host, on("2027-01-12 06:00", 1), 0).await;
    assert_eq!(
        times(&host, "2027-01-12 06:00", "2027-01-14 23:00").await,
        mornings([13, 14, 15])[..2]
    );
    cleanup::clean_up(&host, time("2027-01-15 07:00")).await.unwrap();
    assert_eq!(
        times(&host, "2027-01-15 07:00", "2027-01-20 00:00").await,
        mornings([13, 14, 15])[2..]
    );
}

#[tokio::test]
async fn it_keeps_its_local_hour_and_waits_until_the_word_is_closed() {
    for (zone, hour, from, to, expected) in [
        (
            "America/New_York",
            8,
            "2027-03-12 20:00",
            "2027-03-14 20:00",
            ["2027-03-13 13:00", "2027-03-14 12:00"],
        ),
        // 01:00 comes twice.
        (
            "America/New_York",
            1,
            "2027-11-06 20:00",
            "2027-11-08 20:00",
            ["2027-11-07 05:00", "2027-11-08 06:00"],
        ),
        // The first of these days begins at 01:00.
        (
            "America/Santiago",
            1,
            "2027-09-04 20:00",
            "2027-09-06 20:00",
            ["2027-09-05 05:00", "2027-09-06 04:00"],
        ),
    ] {
        let (host, _database) = host_with_points().await;
        set_zone(&host, from, zone).await;
        set_up(&host, from, 1, Some(hour)).await;
        assert_eq!(times(&host, from, to).await, expected.map(time), "{zone}");
    }
}

#[tokio::test]
async fn no_change_of_hour_channel_or_zone_repeats_or_loses_one() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-04 12:00", 1, None).await;
    assert_eq!(times(&host, "2027-01-05 00:00", "2027-01-05 09:00").await.len(), 1);
    assert_says(&set_up(&host, "2027-01-05 09:00", 2, Some(10)).await, "moved here from <#1>");
    let word = play_daily(&host, on("2027-01-05 11:00", 1), 0).await;
    assert_eq!(times(&host, "2027-01-05 09:00", "2027-01-05 12:00").await, []);

    // This leaves the 6th out.
    set_zone(&host, "2027-01-05 12:00", "Pacific/Kiritimati").await;
    assert_eq!(times(&host, "2027-01-05 12:00", "2027-01-06 19:30").await, []);
    let recap = recap_at(&host, time("2027-01-06 20:00")).await.unwrap();
    assert!(recap.channel == ChannelId(2) && recap.page.text.contains(&word));
    recaps::mark_done(&host, GUILD, recap.day).await.unwrap();
    play_daily(&host, on("2027-01-06 21:00", 1), 0).await;
    let [(_, next)] = &posts(&host, "2027-01-06 21:00", "2027-01-08 00:00").await[..] else {
        panic!()
    };
    assert!(next.contains("2027-01-07") && next.contains("streak: 2 days"), "{next}");
}

#[tokio::test]
async fn setting_the_zone_and_then_the_recap_posts_none_of_earlier_days() {
    let (host, _database) = host_with_points().await;
    play_daily(&host, on("2027-01-05 11:00", 1), 0).await;
    set_zone(&host, "2027-01-05 12:00", "Europe/Berlin").await;
    set_up(&host, "2027-01-05 12:00", 1, Some(20)).await;
    let expected = ["2027-01-05 19:00", "2027-01-06 19:00"].map(time);
    assert_eq!(times(&host, "2027-01-05 12:00", "2027-01-07 00:00").await, expected);
}

#[tokio::test]
async fn one_whose_hour_is_moved_into_the_past_comes_at_once() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-04 21:00", 1, Some(20)).await;
    let elsewhere = Caller { now: time("2027-01-05 15:00"), channel: ChannelId(2), ..admin() };
    let change = ChannelSetupChange { hour: Some(8), ..ChannelSetupChange::default() };
    channel_setup::change(&host, &elsewhere, change).await.unwrap();
    assert_eq!(times(&host, "2027-01-05 15:00", "2027-01-06 07:30").await, [elsewhere.now]);

    set_zone(&host, "2027-01-06 07:30", "Asia/Tokyo").await;
    let expected = ["2027-01-06 07:30", "2027-01-06 23:00"].map(time);
    assert_eq!(times(&host, "2027-01-06 07:30", "2027-01-07 12:00").await, expected);
}

#[tokio::test]
async fn a_restart_posts_a_late_one_for_six_hours() {
    for (back_at, is_posted) in [("2027-01-07 05:00", true), ("2027-01-07 05:01", false)] {
        let (host, database) = host_with_points().await;
        set_up(&host, "2027-01-05 23:30", 1, Some(23)).await;
        store(&host).close().await;
        drop(host);
        let host = open_at(&database, time(back_at)).await;
        let recap = recap_at(&host, time(back_at)).await;
        assert_eq!(recap.map(|it| it.page.text.contains("2027-01-05")), is_posted.then_some(true));
    }
}

#[tokio::test]
async fn one_that_is_not_known_to_have_arrived_is_tried_again_with_its_nonce() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-05 12:00", 1, None).await;
    // The job is never finished, as after a failure or a kill.
    let try_after = async |seconds| {
        let now = time("2027-01-06 08:00") + Duration::from_secs(seconds);
        let output = jobs::run(&host, Job::Recap(GUILD), now).await.unwrap()?.output?;
        let JobOutput::Recap(recap) = output else { panic!("it is no recap") };
        Some(recap)
    };
    let (first, rival) = tokio::join!(try_after(0), try_after(0));
    let failed = first.xor(rival).expect("one of the two gets it");
    assert!(try_after(14).await.is_none());
    assert_eq!(try_after(15).await.unwrap().nonce(), failed.nonce());
    recaps::mark_done(&host, GUILD, failed.day).await.unwrap();
    assert!(try_after(30).await.is_none());
    assert_ne!(try_after(86_400).await.unwrap().nonce(), failed.nonce());
}

#[tokio::test]
async fn a_claim_holds_through_a_clean_up_or_a_clock_jump_that_read_the_time_before_it() {
    for is_clean_up in [true, false] {
        let (host, _database) = host_with_points().await;
        set_up(&host, "2027-01-05 12:00", 1, None).await;
        let read_at = time("2027-01-06 08:00");
        let claimed_at = read_at + Duration::from_secs(5);
        assert!(jobs::run(&host, Job::Recap(GUILD), claimed_at).await.unwrap().is_some());

        if is_clean_up {
            cleanup::clean_up(&host, read_at).await.unwrap();
        } else {
            jobs::handle_clock_jump(&host, read_at).await.unwrap();
        }
        assert_eq!(due(&host, claimed_at).await, []);
        assert_eq!(due(&host, claimed_at + LEASE).await, [Job::Recap(GUILD)]);
    }
}

#[tokio::test]
async fn a_clock_that_jumps_weeks_ahead_and_back_costs_no_recap() {
    for restarts in [false, true] {
        let (mut host, database) = host_with_points().await;
        set_up(&host, "2027-01-05 12:00", 1, None).await;
        play_daily(&host, on("2027-02-01 12:00", 1), 0).await;
        assert_eq!(times(&host, "2027-02-02 08:00", "2027-02-02 09:00").await.len(), 1);

        let back = time("2027-01-05 13:00");
        if restarts {
            host = restart(host, &database).await;
            cleanup::clean_up(&host, back).await.unwrap();
        } else {
            jobs::handle_clock_jump(&host, back).await.unwrap();
        }
        let mornings = ["2027-01-06 08:00", "2027-01-07 08:00"].map(time);
        assert_eq!(times(&host, "2027-01-05 13:00", "2027-01-07 12:00").await, mornings);
    }
}

#[tokio::test]
async fn one_that_was_turned_on_while_the_clock_was_ahead_comes_all_the_same() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-02-01 12:00", 1, None).await;
    play_daily(&host, on("2027-01-05 13:00", 1), 0).await;
    let posted = times(&host, "2027-01-05 15:00", "2027-01-06 12:00").await;
    assert_eq!(posted, [time("2027-01-06 08:00")]);
}

#[tokio::test]
async fn a_word_that_was_blocked_since_is_left_out() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-05 12:00", 1, None).await;
    let word = play_daily(&host, on("2027-01-05 12:00", 1), 0).await;
    moderation::block(&host, &admin(), &word).await.unwrap();
    let text = recap_at(&host, time("2027-01-06 08:00")).await.unwrap().page.text;
    assert!(text.contains("**P1**") && !text.contains(&word), "{text}");
}

#[tokio::test]
async fn it_names_the_winner_of_the_daily_word_beside_the_weeks_podium() {
    let (host, _database) = host_with_points().await;
    set_up(&host, "2027-01-10 12:00", 1, None).await;
    for (number, misses) in [(1, 1), (2, 0), (3, 0)] {
        play_daily(&host, on("2027-01-10 12:00", number), misses).await;
    }
    win_alone(&host, on("2027-01-10 12:00", 1)).await;
    let recap = recap_at(&host, time("2027-01-11 08:00")).await.unwrap().page;
    assert_says(&recap, "Last week\n🥇 **P1** · 17 points");
    assert_says(&recap, "☀️ Best at the daily word: **P2**, **P3** · 9 points");
}

#[tokio::test]
async fn it_lists_everyone_and_counts_the_rest_only_when_one_message_is_full() {
    for (players, all_fit) in [(60, true), (150, false)] {
        let (host, _database) = host_with_points().await;
        set_up(&host, "2027-01-10 12:00", 1, None).await;
        let name = |number: u64| format!("Player {number:03} with a long name");
        for number in 1..=players {
            let mut asker = on("2027-01-10 12:00", number);
            asker.player.name = name(number);
            play_daily(&host, asker, number as usize % 7).await;
        }
        let text = recap_at(&host, time("2027-01-11 08:00")).await.unwrap().page.text;
        assert!(text.encode_utf16().count() <= 4000 && text.ends_with("Press **Play**!"));
        let day = text.split_once(&format!("{players} played")).unwrap().0;
        assert_eq!(day.lines().filter(|line| line.contains(" · ")).count(), 7);
        let named = (1..=players).filter(|&number| day.contains(&name(number))).count() as u64;
        let counted = day.split("and ").filter_map(|rest| rest.split_once(" more"));
        let counted: u64 = counted.map(|(count, _)| count.parse::<u64>().unwrap()).sum();
        assert_eq!((named + counted, counted == 0), (players, all_fit), "{text}");
        assert!(named >= 60);
    }
}
