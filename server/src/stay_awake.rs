//! Keeps the computer from going to sleep by itself. Shutting its lid still puts it to sleep.

use std::sync::mpsc;
use std::thread;

const REASON: &str = "Students are connected";

/// The computer stays awake until this is dropped.
pub struct StayAwake {
    _until_dropped: mpsc::Sender<()>,
}

impl StayAwake {
    pub fn begin() -> Self {
        let (sender, dropped) = mpsc::channel();
        // On Windows the request belongs to the thread that made it.
        thread::spawn(move || {
            if let Err(error) = stay_awake_during(|| _ = dropped.recv()) {
                tracing::info!("cannot keep the computer awake: {error}");
            }
        });
        Self { _until_dropped: sender }
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn stay_awake_during(wait: impl FnOnce()) -> keepawake::Result<()> {
    let _request = keepawake::Builder::default().idle(true).reason(REASON).create()?;
    wait();
    Ok(())
}

/// The `keepawake` crate would bring a D-Bus library here, and a much longer build.
#[cfg(not(any(windows, target_os = "macos")))]
fn stay_awake_during(wait: impl FnOnce()) -> std::io::Result<()> {
    use std::process::{Command, Stdio};
    // `cat` ends when its input closes, so the request ends even if the host is killed.
    let mut request = Command::new("systemd-inhibit")
        .args(["--what=idle:sleep", "--who=gridhall", "--why", REASON, "cat"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    wait();
    request.wait().map(drop)
}
