//! A key, its label and what it does. The keyboard, the last line and the menu all read these.

use gridhall_protocol::{Command, Lang, tr};

use super::input::Key;

/// What a key or a click leads to: an action of one screen, or something that works on any.
#[derive(Clone)]
pub enum Target<A> {
    Action(A),
    Menu,
    Send(Box<Command>),
    Instructions,
    Language,
    Quit,
}

#[derive(Clone)]
pub struct Binding<A> {
    keys: Vec<Key>,
    /// The keys as they are shown.
    pub caption: String,
    /// Empty for a binding that is not shown.
    pub label: String,
    pub target: Option<Target<A>>,
    pub in_footer: bool,
}

impl<A> Binding<A> {
    /// Shown on the last line if there is room, and in the menu.
    pub fn new(key: Key, label: String, action: A) -> Self {
        Self::to(key, label, Target::Action(action))
    }

    /// As [`Binding::new`], for a character and the translation key of its label.
    pub fn char(lang: Lang, key: char, label: &str, action: A) -> Self {
        Self::new(Key::Char(key), tr!(lang, label), action)
    }

    /// Works, but is not shown: an arrow key, or a second key for something.
    pub fn hidden(key: Key, action: A) -> Self {
        Self::new(key, String::new(), action).in_menu_only()
    }

    /// Only explains the keys of hidden bindings.
    pub fn note(caption: &str, label: String) -> Self {
        Self { keys: Vec::new(), caption: caption.into(), label, target: None, in_footer: true }
    }

    /// Has no key, and is reached through the menu.
    pub fn menu_item(label: String, action: A) -> Self {
        Self { target: Some(Target::Action(action)), in_footer: false, ..Self::note("", label) }
    }

    pub fn to(key: Key, label: String, target: Target<A>) -> Self {
        Self { keys: vec![key], caption: key.name(), label, target: Some(target), in_footer: true }
    }

    pub fn matches(&self, key: Key) -> bool {
        self.keys.contains(&key.plain())
    }

    pub fn or(mut self, key: Key) -> Self {
        self.keys.push(key);
        self
    }

    /// The same binding, for a screen whose own actions wrap these.
    pub fn map<B>(self, wrap: impl FnOnce(A) -> B) -> Binding<B> {
        let Self { keys, caption, label, target, in_footer } = self;
        let target = target.map(|target| match target {
            Target::Action(action) => Target::Action(wrap(action)),
            Target::Send(command) => Target::Send(command),
            Target::Menu => Target::Menu,
            Target::Instructions => Target::Instructions,
            Target::Language => Target::Language,
            Target::Quit => Target::Quit,
        });
        Binding { keys, caption, label, target, in_footer }
    }

    /// A key that the host would refuse now is not shown. It still works, so that the host can say
    /// why, and so that a press is not lost when the next view would have allowed it.
    pub fn shown_if(self, is_allowed: bool) -> Self {
        if is_allowed { self } else { Self { label: String::new(), in_footer: false, ..self } }
    }

    pub fn in_menu_only(self) -> Self {
        Self { in_footer: false, ..self }
    }
}
