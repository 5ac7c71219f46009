//! Who is added, gone or renamed, in words.

use gridhall_protocol::{Lang, Text, tr};

use super::matching::Comparison;
use crate::hall::RosterEntry;
use crate::store::{ClassRow, PlayerRow};
use crate::teacher::plan::joined;

/// In each of the three lists.
const MOST_NAMED: usize = 8;

#[derive(Default)]
pub struct Changes {
    count: usize,
    had_roster: bool,
    is_other_class: bool,
    added: Vec<String>,
    gone: Vec<String>,
    renamed: Vec<String>,
}

fn with_number(number: &Option<String>, name: &str) -> String {
    number.as_ref().map_or_else(|| name.to_owned(), |number| format!("{number} {name}"))
}

impl Changes {
    pub fn new(known: &[PlayerRow], entries: &[RosterEntry], comparison: &Comparison) -> Self {
        let as_listed = |row: &PlayerRow| {
            with_number(&row.number, row.listed_name.as_deref().unwrap_or(&row.name))
        };
        let gone = comparison.unmatched(known).filter(|row| row.place.is_some());
        let mut changes = Self {
            count: entries.len(),
            had_roster: known.iter().any(|row| row.place.is_some()),
            is_other_class: comparison.is_other_class,
            gone: gone.map(as_listed).collect(),
            ..Self::default()
        };
        for (entry, index) in entries.iter().zip(&comparison.known_of_entry) {
            let now = with_number(&entry.number, entry.full_name());
            match index.map(|index| &known[index]).filter(|row| row.place.is_some()).map(as_listed)
            {
                None => changes.added.push(now),
                Some(before) if before != now => changes.renamed.push(format!("{before} → {now}")),
                Some(_) => {}
            }
        }
        changes
    }

    /// What the list would do to the class.
    pub fn before(&self, class: &ClassRow, is_new_class: bool) -> Text {
        let (count, name) = (self.count, &class.name);
        self.following(Text::new(|lang| match class.name() {
            None => tr!(lang, "roster.students", count = count),
            Some(_) if is_new_class => {
                tr!(lang, "class.roster_for_new", class = name, students = count)
            }
            Some(_) => tr!(lang, "class.roster_for", class = name, students = count),
        }))
    }

    /// `other_class` names the class, unless it is in hand.
    pub fn after(&self, other_class: Option<&str>) -> Text {
        let count = self.count;
        match other_class {
            Some(class) => {
                self.following(Text::new(|lang| tr!(lang, "class.roster_stored", class = class)))
            }
            None if count == 0 => Text::new(|lang| tr!(lang, "class.roster_dropped")),
            None => self.following(Text::new(|lang| tr!(lang, "class.roster_set", count = count))),
        }
    }

    fn following(&self, opening: Text) -> Text {
        let lists = [
            ("class.roster_added", &self.added),
            ("class.roster_gone", &self.gone),
            ("class.roster_renamed", &self.renamed),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty()).map(|(key, names)| {
            Text::new(|lang| tr!(lang, key, count = names.len(), names = first_of(names, lang)))
        });
        let mut sentences = Vec::from_iter(lists);
        if sentences.is_empty() {
            sentences.push(Text::new(|lang| tr!(lang, "class.roster_same")));
        } else if self.is_other_class {
            sentences.insert(0, Text::new(|lang| tr!(lang, "class.roster_other")));
        }
        sentences.into_iter().filter(|_| self.had_roster).fold(opening, joined)
    }
}

fn first_of(names: &[String], lang: Lang) -> String {
    let more = (names.len() > MOST_NAMED).then_some("…");
    let named = names.iter().take(MOST_NAMED).map(String::as_str).chain(more);
    Vec::from_iter(named).join(&tr!(lang, "class.between_names"))
}
