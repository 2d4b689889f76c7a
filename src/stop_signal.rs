//! Listens for the signals that ask the program to stop.

use anyhow::Result;

/// Installs the signal handlers, and returns a future that completes on SIGTERM, Ctrl-C or SIGHUP.
/// SIGHUP is left alone if it is being ignored, which is what `nohup` asks for.
#[cfg(unix)]
pub fn listen() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut hangup = if is_hangup_ignored() { None } else { Some(signal(SignalKind::hangup())?) };
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

/// Returns a future that completes on Ctrl-C.
#[cfg(not(unix))]
pub fn listen() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

#[cfg(unix)]
fn is_hangup_ignored() -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and without a new action the call only fills it
    // in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
