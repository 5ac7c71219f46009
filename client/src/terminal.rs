//! Taking the terminal over, and giving it back on every way out.

use std::io::{self, BufWriter, Stdout, stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

use crossterm::event::{DisableBracketedPaste, DisableMouseCapture};
use crossterm::event::{EnableBracketedPaste, EnableMouseCapture};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::{TerminalOptions, Viewport};

/// A terminal can claim 65,535 cells each way, and two buffers of those fit in no memory.
const LARGEST: Rect = Rect::new(0, 0, 600, 200);

static TAKEN: AtomicBool = AtomicBool::new(false);

/// Restores the terminal when dropped.
struct Guard;

impl Drop for Guard {
    fn drop(&mut self) {
        restore();
    }
}

fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        // Each on its own: one that an old console lacks must not stop the rest.
        execute!(stdout(), DisableBracketedPaste).ok();
        execute!(stdout(), DisableMouseCapture).ok();
        execute!(stdout(), ResetColor, LeaveAlternateScreen, cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Restores the terminal before a panic is printed, or the message would vanish with the screen.
fn restore_on_panic() {
    let (print_panic, drawing_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |info| {
        // A panic in an embedded hall's thread ends one room or search, and the client goes on.
        if thread::current().id() == drawing_thread {
            restore();
        }
        print_panic(info);
    }));
}

pub struct Terminal {
    inner: ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>,
    _guard: Guard,
}

impl Terminal {
    pub fn take_over() -> io::Result<Self> {
        restore_on_panic();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let guard = Guard;
        execute!(stdout(), EnterAlternateScreen, Clear(ClearType::All))?;
        execute!(stdout(), EnableMouseCapture).ok();
        execute!(stdout(), EnableBracketedPaste).ok();
        Ok(Self { inner: Self::sized()?, _guard: guard })
    }

    fn sized() -> io::Result<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>> {
        let (width, height) = terminal::size()?;
        let viewport =
            Viewport::Fixed(Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height)));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, stdout()));
        ratatui::Terminal::with_options(backend, TerminalOptions { viewport })
    }

    /// Whether `●` and `┼` take one cell each. Chinese consoles often give them two, and only
    /// printing them tells. `None` if the terminal does not say where its cursor is.
    pub fn draws_symbols_narrow(&mut self) -> Option<bool> {
        execute!(stdout(), cursor::MoveTo(0, 0), Print("●┼")).ok()?;
        let column = cursor::position().map(|(column, _)| column);
        execute!(stdout(), Clear(ClearType::All)).ok()?;
        column.ok().map(|column| column <= 2)
    }

    /// Starts afresh, at the terminal's present size.
    pub fn reset(&mut self) -> io::Result<()> {
        self.inner = Self::sized()?;
        execute!(stdout(), Clear(ClearType::All))
    }

    /// `paint` returns the text caret, where input methods put their window.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        self.inner.draw(|frame| {
            if let Some(caret) = paint(frame.buffer_mut()) {
                frame.set_cursor_position(caret);
            }
        })?;
        Ok(())
    }
}
