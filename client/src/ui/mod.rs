//! Input, drawing and widgets. Nothing here knows of the hall or of any screen.

pub mod big_text;
mod binding;
mod canvas;
mod form;
mod grid;
mod input;
pub mod key_help;
mod layout;
mod list;
pub mod text;
mod text_field;
mod theme;

pub use binding::{Binding, Target};
pub use canvas::Ui;
pub use form::{ChoiceId, Form, FormAction, TextId};
pub use grid::Grid;
pub use input::{Input, Key};
pub use layout::{middle, take_columns, take_rows};
pub use list::List;
pub use theme::Theme;
