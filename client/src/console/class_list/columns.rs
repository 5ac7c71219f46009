//! The form in which the teacher chooses a class list's columns.

use std::cell::RefCell;
use std::rc::Rc;

use gridhall_protocol::roster_file::{Choices, Column};
use gridhall_protocol::tr;

use crate::screen::{FormDialog, Navigation, open};
use crate::ui::{Form, text};

pub fn form(labels: &[String], choices: Rc<RefCell<Choices>>) -> Navigation {
    let (mut form, now) = (Form::new("game.change"), choices.borrow().clone());
    let mut add = |label, chosen, may_be_unused: bool| {
        let options = [Column::Automatic].into_iter().chain((0..labels.len()).map(Column::At));
        let (options, labels) =
            (options.chain(may_be_unused.then_some(Column::Unused)), labels.to_vec());
        form.add_choice(label, options, chosen, move |lang, column| match column {
            Column::At(index) => text::cut(&labels[index], 30),
            Column::Unused => tr!(lang, "class_list.unused"),
            _ => tr!(lang, "class_list.automatic"),
        })
    };
    let name = add("export.column.name", now.name, false);
    let family_name = add("class_list.family_name", now.family_name, true);
    let number = add("export.column.number", now.number, true);
    let class = add("export.column.class", now.class, true);
    open(FormDialog::new("class_list.columns_title", form, move |form, _| {
        let [name, family_name, number, class] =
            [&name, &family_name, &number, &class].map(|column| form.choice(column));
        // Other columns make other lines, so none stays struck out.
        choices.replace(Choices { name, family_name, number, class, ..Choices::default() });
        Navigation::Back
    }))
}
