//! Keys, clicks and pastes, in the one form that screens see.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::event::{MouseButton, MouseEventKind};
use gridhall_games::typed;
use ratatui::layout::Position;

/// More than any field holds.
const LONGEST_PASTE: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    Click(Position),
    Paste(String),
    Interrupt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
}

impl Input {
    pub fn of(event: Event) -> Option<Self> {
        match event {
            // Windows reports releases too, and each key would act twice.
            Event::Key(key) if key.kind != KeyEventKind::Release => match Key::of(key)? {
                Key::Ctrl('c') => Some(Self::Interrupt),
                key => Some(Self::Key(key)),
            },
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp => Some(Self::Key(Key::WheelUp)),
                MouseEventKind::ScrollDown => Some(Self::Key(Key::WheelDown)),
                _ => None,
            },
            Event::Paste(text) => {
                let text = text.trim().replace("\r\n", "\n").replace('\r', "\n");
                let plain = |c: char| if c.is_control() && c != '\n' { ' ' } else { c };
                Some(Self::Paste(text.chars().take(LONGEST_PASTE).map(plain).collect()))
            }
            _ => None,
        }
    }
}

impl Key {
    fn of(event: KeyEvent) -> Option<Self> {
        // Windows reports AltGr, which types ordinary characters, as Ctrl with Alt.
        let ctrl =
            event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
        Some(match event.code {
            KeyCode::Char('h') if ctrl => Self::Backspace,
            KeyCode::Char('j') if ctrl => Self::Enter,
            KeyCode::Char(c) if ctrl => Self::Ctrl(c.to_ascii_lowercase()),
            KeyCode::Char(c) if !c.is_control() => Self::Char(c),
            KeyCode::F(number) => Self::F(number),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }

    /// The key as it would be with Caps Lock and the input method off.
    pub fn plain(self) -> Self {
        let Self::Char(c) = self else { return self };
        Self::Char(match c {
            '。' => '.',
            '【' => '[',
            '】' => ']',
            _ => typed::plain(&c.to_string()).chars().next().unwrap_or(c).to_ascii_lowercase(),
        })
    }

    /// As it is printed on a keyboard.
    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::F(number) => format!("F{number}"),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            other => format!("{other:?}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_act_once() {
        let event =
            |kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Enter, KeyModifiers::NONE, kind));
        assert_eq!(Input::of(event(KeyEventKind::Press)), Some(Input::Key(Key::Enter)));
        assert_eq!(Input::of(event(KeyEventKind::Release)), None);
    }

    #[test]
    fn altgr_types_a_character_and_does_not_quit() {
        let press = |modifiers| Input::of(Event::Key(KeyEvent::new(KeyCode::Char('c'), modifiers)));
        assert_eq!(press(KeyModifiers::CONTROL), Some(Input::Interrupt));
        let altgr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(press(altgr), Some(Input::Key(Key::Char('c'))));
    }

    #[test]
    fn full_width_and_capital_keys_count_as_plain_ones() {
        assert_eq!(
            ['Ｕ', 'U', '８', '？', '【'].map(|c| Key::Char(c).plain()),
            ['u', 'u', '8', '?', '['].map(Key::Char)
        );
    }
}
