//! Tests the commands that need no token.

use std::{io::Write, process::Stdio};

use crate::support::{json, program, snapshot_settings};

struct Run {
    code: i32,
    output: String,
    errors: String,
    folder: tempfile::TempDir,
}

/// Runs the program with `input` on standard input, in a folder whose `list.txt` holds `list`.
fn run(arguments: &str, list: &str, input: &[u8]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list.txt"), list).unwrap();
    let mut command = program();
    command.args(arguments.split_whitespace()).current_dir(&folder);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // The program may rightly end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input);
    let done = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: done.status.code().unwrap(),
        output: text(done.stdout),
        errors: text(done.stderr),
        folder,
    }
}

impl Run {
    /// Compares all that was printed with the snapshot of this name.
    fn assert_snapshot(&self, name: &str) {
        assert_eq!(self.code, 0, "{}", self.errors);
        snapshot_settings("terminal").bind(|| insta::assert_snapshot!(name, self.output));
    }

    #[track_caller]
    fn prints_in_order(&self, parts: &[&str]) {
        assert_eq!(self.code, 0, "{}", self.errors);
        parts.iter().fold(&*self.output, |rest, part| {
            rest.split_once(part).unwrap_or_else(|| panic!("{part:?} not in {rest}")).1
        });
    }
}

#[test]
fn snapshot_of_how_ghost_word_asks_for_a_file_and_plays_until_told_no() {
    let input = b"list.txt\nmaybe\nYes\nzz\n\xff\nz\nZ\n/hint\n/solve jazz\n/review\ny\nb\nc\nd\ne\nf\ng\nN\ny\n";
    let run = run("play --seed 1 --picture board.png", "jazz\nr2d2\n", input);
    run.assert_snapshot("ghost_word");
    assert!(std::fs::read(run.folder.path().join("board.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn snapshot_of_how_a_match_has_a_score_a_podium_and_a_report() {
    let input = b"y\nz\n/solve jazz\nb\nj\n/solve jazz\n/report\nn\n";
    let arguments = "play --seed 1 --rounds 2 --clues --players Ana,Ben list.txt";
    run(arguments, "word,clue\njazz,it swings", input).assert_snapshot("match");
}

#[test]
fn a_seed_repeats_a_game_and_the_end_of_input_is_a_clean_exit() {
    let play = |seed| {
        run(&format!("play animals --difficulty hard --seed {seed}"), "", b"y\n/quit\ny\ne\n")
    };
    play(1).prints_in_order(&["Hard", "Until next time", "guessed E"]);
    assert!(play(1).output == play(1).output && play(1).output != play(2).output);
    run("play", "", b"\n").prints_in_order(&["words · english", "Play Ghost Word?"]);
}

#[test]
fn snapshot_of_how_the_wheel_has_a_menu_and_forgives_slips() {
    let input = b"9\n2\n1\no\n7\nh\n2\ny\no\n3\nhi jo, how are you?\n";
    run("wheel list.txt --seed 1", "Hi jo, how are you?", input).assert_snapshot("wheel_solo");
    let arguments = "wheel --seed 1 --rounds 2 --players Ana,Ben list.txt";
    run(arguments, "Go on", b"3\nno\n3\ngo on\n4\n3\ngo on\n").assert_snapshot("wheel_turns");
}

#[test]
fn the_wheels_menu_takes_words_and_every_prompt_takes_help() {
    let input = b"/help\nSpin\n/HELP\nh\nbuy a vowel\n/help\n/hint\n/solve hi jo how are you\n";
    let played = run("wheel list.txt --seed 1", "Hi jo, how are you?", input);
    played.prints_in_order(&[
        "How to play",
        "4 Quit:",
        "Spin: $",
        "How to play",
        "Consonant:",
        "called H",
        "Vowel:",
        "How to play",
        "Try R",
        "won",
    ]);
    run("wheel list.txt --seed 1", "Hi jo, how are you?", b"spin\nh\n/vowel o\n/hint\n")
        .prints_in_order(&["bought O", "A hint costs $250 and you have $50"]);
    run("wheel list.txt", "Go on", b"solve it\n/solve go on\n").prints_in_order(&["won"]);
    run("wheel list.txt", "Go on", b"solve\n/quit\n").prints_in_order(&["whole phrase:", "lost"]);
    run("play", "", b"/help\n\n/help\ny\n/help\n").prints_in_order(&[
        "/solve WORD wins",
        "Dictionary file",
        "/solve WORD wins",
        "Play Ghost Word?",
        "/solve WORD wins",
    ]);
}

#[test]
fn help_hint_and_quit_need_no_slash_and_any_other_word_is_refused_for_free() {
    run("play list.txt", "jazz", b"y\nhelp\njazz\nHint\nhint me\nQUIT\n").prints_in_order(&[
        "How to play",
        "type /solve and then the answer",
        "Try ",
        "6 misses left",
        "type /solve and then the answer",
        "It was JAZZ",
    ]);
    run("wheel list.txt", "Go on", b"hint\nsolve\nhelp\nquit\n").prints_in_order(&[
        "A hint costs",
        "whole phrase:",
        "How to play",
        "ended the game",
    ]);
    run("wheel list.txt", "Help", b"solve\n/solve help\n").prints_in_order(&["won"]);
}

#[test]
fn a_pipe_gets_no_colour_and_still_tells_hits_from_misses() {
    let run = run("play list.txt", "jazz", b"y\nq\nz\n");
    run.prints_in_order(&["Hits: Z · Misses: Q"]);
    assert!(!run.output.contains('\x1b'));
}

#[test]
fn the_help_credits_the_word_lists() {
    run("--help", "", b"").prints_in_order(&["SCOWL", "OPUS", "CC BY 4.0", "J Ross Beresford"]);
}

#[test]
fn stats_and_words_are_fit_for_scripts() {
    let list = "bat\ncat\nhat\nCat\nr2d2\n";
    let stats: serde_json::Value =
        serde_json::from_str(&run("stats list.txt --json --hardest 1", list, b"").output).unwrap();
    assert_eq!(
        (&stats["size"], &stats["letters"]["T"], &stats["letters"]["Z"]),
        (&json!(3), &json!(3), &json!(0))
    );
    assert_eq!(stats["hardest"], json!([{ "word": "HAT", "misses": 2 }]));
    assert_eq!(run("stats list.txt --hardest 2", list, b"").output, "HAT\t2 misses\nCAT\t1 miss\n");
    let words = run("words list.txt", list, b"");
    assert!(
        words.output == "BAT\nCAT\nHAT\n" && words.errors.contains("can't have digits: 1 (r2d2)")
    );
}

#[test]
fn trouble_is_explained_on_standard_error() {
    for (arguments, code, cause) in [
        ("", 2, "DISCORD_TOKEN"),
        ("play missing.txt", 1, "cannot read missing.txt"),
        ("play list.txt", 1, "Hebrew"),
        ("stats --language xx", 2, "the languages are en, es"),
    ] {
        let run = run(arguments, "תפוח\n", b"y\n");
        assert!(
            run.code == code && run.errors.contains(cause) && run.output.is_empty(),
            "{}",
            run.errors
        );
    }
    let help = program()
        .arg("--help")
        .env("DISCORD_TOKEN", "hunter2")
        .env("DISCORD_API_URL", "http://127.0.0.1:1")
        .output();
    assert!(!String::from_utf8(help.unwrap().stdout).unwrap().contains("hunter2"));
}

#[test]
fn words_prints_json_and_takes_another_reading() {
    let list = "Topic,Word,Twin\nTown,Straße,Gasse\n";
    let first = run("words list.txt --language de --json", list, b"");
    first.prints_in_order(&[r#"[{"entry":"Straße","category":"Town","clue":""}]"#]);
    assert!(first.errors.contains("--reading 2 (Twin)"), "{}", first.errors);
    assert_eq!(run("words list.txt --language de", list, b"").output, "STRASSE\n");
    assert_eq!(run("words list.txt --language de --reading 2", list, b"").output, "GASSE\n");
}

#[test]
fn the_reading_that_was_used_is_not_offered_again() {
    let run = run("words --keep-skipped list.txt", "otter\nT-shirt\nvole\n", b"");
    assert!(
        run.errors.contains("T-SHIRT") && !run.errors.contains("--reading 1"),
        "{}",
        run.errors
    );
}
