//! Labelled rows to fill in, and a button.

use std::rc::Rc;

use gridhall_protocol::{Lang, tr};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::binding::Binding;
use super::canvas::Ui;
use super::input::Key;
use super::layout::{take_columns, take_rows};
use super::text;
use super::text_field::TextField;

const HELP_ROWS: u16 = 2;

/// Labels are translation keys, so that the language can change while a form is open.
pub struct Form {
    rows: Vec<Row>,
    /// A row's index, or their count for the button.
    focus: usize,
    button: &'static str,
}

struct Row {
    label: &'static str,
    field: Field,
    /// A sentence about the row, given the index of its choice.
    help: Option<Words>,
}

type Words = Box<dyn Fn(Lang, usize) -> String>;

enum Field {
    Text(TextField),
    Choice { chosen: usize, count: usize, name: Words },
}

/// Reads a row of text back from its form.
#[derive(Clone, Copy)]
pub struct TextId(usize);

/// Reads a choice back from its form.
pub struct ChoiceId<T>(usize, Rc<[T]>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FormAction {
    Focus(usize),
    /// Moves a row's choice this many options on.
    Turn(usize, isize),
    Submit,
    Cancel,
}

impl Form {
    pub fn new(button: &'static str) -> Self {
        Self { rows: Vec::new(), focus: 0, button }
    }

    pub fn add_text(&mut self, label: &'static str, text: &str, most_chars: usize) -> TextId {
        self.add_field(label, TextField::new(text, most_chars))
    }

    /// A row of text that is drawn as stars.
    pub fn add_secret(&mut self, label: &'static str, most_chars: usize) -> TextId {
        self.add_field(label, TextField::secret(most_chars))
    }

    /// A row into which several lines can be pasted.
    pub fn add_lines(&mut self, label: &'static str, most_chars: usize) -> TextId {
        self.add_field(label, TextField::of_lines(most_chars))
    }

    fn add_field(&mut self, label: &'static str, field: TextField) -> TextId {
        self.rows.push(Row { label, field: Field::Text(field), help: None });
        TextId(self.rows.len() - 1)
    }

    pub fn add_choice<T: Clone + PartialEq + 'static>(
        &mut self,
        label: &'static str,
        options: impl IntoIterator<Item = T>,
        chosen: T,
        name: impl Fn(Lang, T) -> String + 'static,
    ) -> ChoiceId<T> {
        let options: Rc<[T]> = options.into_iter().collect();
        let chosen = options.iter().position(|option| *option == chosen).unwrap_or(0);
        let named = options.clone();
        let name = Box::new(move |lang, index: usize| name(lang, named[index].clone()));
        self.rows.push(Row {
            label,
            field: Field::Choice { chosen, count: options.len(), name },
            help: None,
        });
        ChoiceId(self.rows.len() - 1, options)
    }

    /// Explains the row that was added last. `help` is given the index of that row's choice.
    pub fn explain(&mut self, help: impl Fn(Lang, usize) -> String + 'static) {
        if let Some(row) = self.rows.last_mut() {
            row.help = Some(Box::new(help));
        }
    }

    pub fn text(&self, TextId(index): TextId) -> &str {
        match &self.rows[index].field {
            Field::Text(field) => field.text(),
            Field::Choice { .. } => "",
        }
    }

    pub fn choice<T: Clone>(&self, ChoiceId(index, options): &ChoiceId<T>) -> T {
        options[self.rows[*index].chosen()].clone()
    }

    pub fn focus(&mut self, TextId(index): TextId) {
        self.focus = index;
    }

    pub fn has_focus(&self, TextId(index): TextId) -> bool {
        self.focus == index
    }

    /// For while something beside the form has the cursor.
    pub fn blur(&mut self) {
        self.focus = self.rows.len() + 1;
    }

    pub fn set_text(&mut self, TextId(index): TextId, text: &str) {
        if let Field::Text(field) = &mut self.rows[index].field {
            field.press(Key::Ctrl('u'));
            text.chars().for_each(|c| field.press(Key::Char(c)));
        }
    }

    pub fn is_typing(&self) -> bool {
        matches!(self.rows.get(self.focus), Some(Row { field: Field::Text(_), .. }))
    }

    pub fn keys(&self, lang: Lang) -> Vec<Binding<FormAction>> {
        let (focus, places) = (self.focus, self.rows.len() + 1);
        let mut keys = vec![
            Binding::hidden(Key::Up, FormAction::Focus((focus + places - 1) % places))
                .or(Key::BackTab),
            Binding::hidden(Key::Down, FormAction::Focus((focus + 1) % places)).or(Key::Tab),
            Binding::note("↑↓", tr!(lang, "key.choose")),
        ];
        if !self.is_typing() && focus < self.rows.len() {
            keys.extend([
                Binding::hidden(Key::Left, FormAction::Turn(focus, -1)).or(Key::WheelUp),
                Binding::hidden(Key::Right, FormAction::Turn(focus, 1)).or(Key::WheelDown),
                Binding::note("←→", tr!(lang, "key.change")),
            ]);
        }
        keys.push(Binding::new(Key::Enter, tr!(lang, self.button), FormAction::Submit));
        keys.push(Binding::new(Key::Esc, tr!(lang, "key.back"), FormAction::Cancel));
        keys
    }

    /// Submitting and cancelling are left to the caller.
    pub fn act(&mut self, action: FormAction) {
        if let FormAction::Focus(index) | FormAction::Turn(index, _) = action {
            self.focus = index;
        }
        if let FormAction::Turn(index, by) = action
            && let Field::Choice { chosen, count, .. } = &mut self.rows[index].field
        {
            *chosen = (*chosen as isize + by).rem_euclid(*count as isize) as usize;
        }
    }

    /// In a choice, a character goes to the next option that begins with it.
    pub fn typed(&mut self, key: Key, lang: Lang) {
        match self.rows.get_mut(self.focus).map(|row| &mut row.field) {
            Some(Field::Text(field)) => field.press(key),
            Some(Field::Choice { chosen, count, name }) => {
                let initial =
                    |index| name(lang, index).chars().next().map(|c| Key::Char(c).plain());
                let mut later = (1..=*count).map(|step| (*chosen + step) % *count);
                *chosen =
                    later.find(|&index| initial(index) == Some(key.plain())).unwrap_or(*chosen);
            }
            None => {}
        }
    }

    pub fn height(&self) -> u16 {
        let has_help = self.rows.iter().any(|row| row.help.is_some());
        self.rows.len() as u16 + 3 + if has_help { HELP_ROWS + 1 } else { 0 }
    }

    /// `wrap` turns the form's actions into those of the screen that holds it.
    pub fn draw<A>(&self, ui: &mut Ui<'_, A>, mut area: Rect, wrap: impl Fn(FormAction) -> A) {
        let labels: Vec<_> = self.rows.iter().map(|row| tr!(ui.lang, row.label)).collect();
        let label_width = labels.iter().map(|label| text::width(label)).max().unwrap_or(0) + 4;
        take_rows(&mut area, 1);
        for (index, (row, label)) in self.rows.iter().zip(labels).enumerate() {
            let (mut place, focused) = (take_rows(&mut area, 1), index == self.focus);
            ui.clickable(place, wrap(FormAction::Focus(index)));
            let (mark, style) =
                if focused { ("▸", ui.theme.accent) } else { (" ", Style::new()) };
            ui.line(
                take_columns(&mut place, label_width),
                Span::styled(format!("{mark} {label}"), style),
            );
            match &row.field {
                Field::Text(field) => field.draw(ui, place, focused),
                Field::Choice { chosen, name, .. } => {
                    ui.fill(place, if focused { ui.theme.selected } else { ui.theme.bar });
                    ui.line(place, Line::from(name(ui.lang, *chosen)).centered());
                    ui.line(place, " ◂");
                    ui.line(place, Line::from("▸ ").right_aligned());
                    ui.clickable(place, wrap(FormAction::Turn(index, 1)));
                    ui.clickable(take_columns(&mut place, 5), wrap(FormAction::Turn(index, -1)));
                }
            }
        }
        take_rows(&mut area, 1);
        let mut buttons = take_rows(&mut area, 1);
        take_columns(&mut buttons, label_width);
        let on_button = self.focus == self.rows.len();
        let [submit, cancel] =
            [self.button, "key.back"].map(|key| text::capitalised(&tr!(ui.lang, key)));
        ui.button(&mut buttons, &submit, on_button, wrap(FormAction::Submit));
        ui.button(&mut buttons, &cancel, false, wrap(FormAction::Cancel));
        take_rows(&mut area, 1);
        if let Some(row) = self.rows.get(self.focus)
            && let Some(help) = &row.help
        {
            ui.paragraph(area, &help(ui.lang, row.chosen()), ui.theme.faint);
        }
    }
}

impl Row {
    fn chosen(&self) -> usize {
        if let Field::Choice { chosen, .. } = self.field { chosen } else { 0 }
    }
}
