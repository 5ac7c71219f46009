//! How the user wants things shown.

use gridhall_protocol::Lang;

pub struct DisplayOptions {
    /// The value of `--lang`.
    pub asked: Option<Lang>,
    pub locale: String,
    pub ascii: bool,
}

impl DisplayOptions {
    pub fn new(asked: Option<Lang>) -> Self {
        Self { asked, locale: sys_locale::get_locale().unwrap_or_default(), ascii: false }
    }

    pub fn with_ascii(self, ascii: bool) -> Self {
        Self { ascii, ..self }
    }

    pub fn lang(&self) -> Lang {
        self.asked.unwrap_or(Lang::of_locale(&self.locale))
    }
}
