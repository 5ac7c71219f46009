//! The flags that say how a class list is read.

use std::path::Path;

use gridhall_files::roster;
use gridhall_files::text::Encoding;
use gridhall_protocol::Lang;
use gridhall_protocol::roster_file::{Choices, Column, Reading};

use crate::usage::{self, help};

/// The command that holds these must call its file's argument `roster`.
#[derive(clap::Args, Default)]
#[group(requires = "roster", multiple = true)]
pub struct RosterArgs {
    #[arg(long, value_name = "NAME", value_parser = usage::encoding, help = help("help.roster_encoding"))]
    encoding: Option<&'static Encoding>,
    #[arg(long, value_name = "HEADING", help = help("help.name_column"))]
    name_column: Option<String>,
    #[arg(long, value_name = "HEADING", help = help("help.family_name_column"))]
    family_name_column: Option<String>,
    #[arg(long, value_name = "HEADING", help = help("help.number_column"))]
    number_column: Option<String>,
    #[arg(long, value_name = "HEADING", help = help("help.class_column"))]
    class_column: Option<String>,
    #[arg(long, value_name = "ROWS", value_delimiter = ',', help = help("help.skip_rows"))]
    #[arg(value_parser = usage::between(1..=u32::MAX))]
    skip_rows: Vec<u32>,
}

impl RosterArgs {
    pub fn read(&self, file: &Path, lang: Lang) -> anyhow::Result<Reading> {
        let column = |typed: &Option<String>| match typed.as_deref() {
            None => Column::Automatic,
            Some("-") => Column::Unused,
            Some(typed) => Column::Typed(typed.into()),
        };
        let choices = Choices {
            name: column(&self.name_column),
            family_name: column(&self.family_name_column),
            number: column(&self.number_column),
            class: column(&self.class_column),
            reversed_lines: Vec::new(),
            skipped_rows: self.skip_rows.iter().map(|&row| row as usize).collect(),
        };
        roster::read(file, self.encoding, &choices, lang)
    }
}
