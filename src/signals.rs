//! The system's requests to stop.

use std::io;

use tokio::runtime::{self, Runtime};

/// For code that blocks: a [`stop_request`], and the runtime on which to wait for it.
pub fn stop_request_with_runtime() -> io::Result<(impl Future<Output = ()>, Runtime)> {
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    let request = {
        let _inside = runtime.enter();
        stop_request(false)?
    };
    Ok((request, runtime))
}

/// Completes on Ctrl-C, on SIGTERM, or when the terminal closes. It listens from the moment that
/// it is made, which must be inside a runtime.
#[cfg(unix)]
pub fn stop_request(heed_hangup: bool) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    // Listening for a hangup would undo `nohup`.
    let mut hangup = heed_hangup.then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hangup.as_mut()?.recv().await } => {}
        }
    })
}

#[cfg(windows)]
pub fn stop_request(_heed_hangup: bool) -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows;
    let (mut interrupt, mut close) = (windows::ctrl_c()?, windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}
