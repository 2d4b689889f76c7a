//! Provides helpers for the benchmarks that run the real program. They read /proc, and so need
//! Linux.

use crate::support::Bot;

/// Clears the mock server's recorded messages, files and requests, as it would otherwise keep every
/// picture in memory.
pub fn forget_history(bot: &Bot) {
    let mut world = bot.discord.world();
    (world.files, world.messages, world.exchanges, world.requests) = Default::default();
    world.nonces.clear();
    world.sessions[0].events.clear();
}

fn read_proc(bot: &Bot, file: &str) -> String {
    let id = bot.process.as_ref().expect("a running bot").0.id();
    std::fs::read_to_string(format!("/proc/{id}/{file}")).expect("Linux")
}

/// Returns the bot's user and system CPU time in milliseconds. /proc counts it in hundredths of a
/// second.
pub fn cpu_ms(bot: &Bot) -> f64 {
    read_proc(bot, "stat")
        .split(' ')
        .skip(13)
        .take(2)
        .filter_map(|ticks| ticks.parse::<f64>().ok())
        .sum::<f64>()
        * 10.0
}

/// Returns the bot's memory use in MiB. `figure` is `VmRSS` for the current use, or `VmHWM` for the
/// peak.
pub fn memory_mb(bot: &Bot, figure: &str) -> f64 {
    let status = read_proc(bot, "status");
    let mut after_label =
        status.split_whitespace().skip_while(|&word| word.trim_end_matches(':') != figure).skip(1);
    after_label.next().and_then(|kilobytes| kilobytes.parse::<f64>().ok()).expect(figure) / 1024.0
}
