//! Which students of a new class list the class has already.
//!
//! A school's student number belongs to one person. A short number is often a place in the list:
//! it shifts when a student is added, and every class has its own number 1.

use std::collections::{HashMap, HashSet};

use gridhall_protocol::{FullName, Name};

use crate::hall::RosterEntry;
use crate::store::PlayerRow;

const LONGEST_SHORT_NUMBER: usize = 3;

pub struct Comparison {
    /// For each entry of the new list, its student among the known ones.
    pub known_of_entry: Vec<Option<usize>>,
    /// The two lists have too little in common to be versions of one.
    pub is_other_class: bool,
}

impl Comparison {
    pub fn unmatched<'a>(&self, known: &'a [PlayerRow]) -> impl Iterator<Item = &'a PlayerRow> {
        let matched: HashSet<_> = self.known_of_entry.iter().flatten().collect();
        (0..).zip(known).filter(move |(index, _)| !matched.contains(index)).map(|(_, row)| row)
    }
}

#[derive(Clone, Copy)]
struct Student<'a> {
    number: Option<&'a str>,
    name: &'a str,
    /// On a list now. The first release did not store a list from the command line, so there a
    /// student who came with a number counts too.
    is_listed: bool,
}

/// Two students match when they share a key that no other unmatched one has.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    NumberAndName,
    LongNumber,
    Name,
    NameInAnyOrder,
    ShortNumber,
}

impl Rule {
    /// The most certain first.
    const ALL: [Self; 5] = [
        Self::NumberAndName,
        Self::LongNumber,
        Self::Name,
        Self::NameInAnyOrder,
        Self::ShortNumber,
    ];

    fn keys(self, Student { number, name, is_listed }: Student<'_>) -> Vec<String> {
        let number = number.map(Name::key_of);
        let is_long = |number: &String| number.chars().count() > LONGEST_SHORT_NUMBER;
        // A spreadsheet drops and restores leading zeros.
        let without_zeros = |number: String| number.trim_start_matches('0').to_owned();
        match self {
            Self::NumberAndName => vec![format!("{number:?} {}", Name::key_of(name))],
            Self::LongNumber => Vec::from_iter(number.map(without_zeros).filter(is_long)),
            Self::Name => vec![Name::key_of(name)],
            Self::NameInAnyOrder => FullName::keys_in_any_order(name),
            Self::ShortNumber => Vec::from_iter(number.map(without_zeros).filter(|_| is_listed)),
        }
    }
}

pub fn compare(known: &[PlayerRow], entries: &[RosterEntry]) -> Comparison {
    let old = Vec::from_iter(known.iter().map(|row| Student {
        number: row.number.as_deref(),
        name: row.listed_name.as_deref().unwrap_or(&row.name),
        is_listed: row.place.is_some() || (row.current && row.number.is_some()),
    }));
    let new = Vec::from_iter(entries.iter().map(|entry| Student {
        number: entry.number.as_deref(),
        name: entry.full_name(),
        is_listed: true,
    }));
    let mut matches = vec![None; new.len()];
    Rule::ALL.into_iter().for_each(|rule| apply(rule, &old, &new, &mut matches));

    let pairs = matches
        .iter()
        .zip(&new)
        .filter_map(|(found, new)| Some((old[found.as_ref()?.0], found.as_ref()?.1, new)));
    let (clashes, kept): (Vec<_>, Vec<_>) = (pairs.filter(|(old, ..)| old.is_listed))
        .partition(|(old, rule, new)| *rule == Rule::ShortNumber && !are_alike(old.name, new.name));
    let smaller = old.iter().filter(|student| student.is_listed).count().min(new.len());
    let is_other_class = clashes.len() > kept.len() || 10 * kept.len() < smaller;

    let holds = |&(index, rule): &(usize, Rule)| match rule {
        Rule::NumberAndName | Rule::LongNumber => true,
        _ => !is_other_class || old[index].number.is_none(),
    };
    let known_of_entry = matches.into_iter().map(|found| Some(found.filter(holds)?.0)).collect();
    Comparison { known_of_entry, is_other_class }
}

fn apply(rule: Rule, old: &[Student], new: &[Student], matches: &mut [Option<(usize, Rule)>]) {
    let mut taken: HashSet<_> = matches.iter().flatten().map(|&(index, _)| index).collect();
    let free_old = owners(rule, old, |index| !taken.contains(&index));
    let free_new = owners(rule, new, |index| matches[index].is_none());
    for (place, found) in matches.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
        let own_keys = rule.keys(new[place]).into_iter().filter(|key| free_new[key].is_some());
        let index = own_keys.filter_map(|key| *free_old.get(&key)?).find(|&it| taken.insert(it));
        *found = index.map(|index| (index, rule));
    }
}

/// For each key, the one free student who has it, or `None` if several do.
fn owners(
    rule: Rule,
    students: &[Student],
    is_free: impl Fn(usize) -> bool,
) -> HashMap<String, Option<usize>> {
    let mut owners = HashMap::new();
    for index in (0..students.len()).filter(|&index| is_free(index)) {
        for key in rule.keys(students[index]) {
            owners.entry(key).or_insert(Some(index)).take_if(|owner| *owner != index);
        }
    }
    owners
}

/// One name holds a word of the other, as when a family name was added.
fn are_alike(first: &str, second: &str) -> bool {
    let holds_word = |name: &str, other: &str| {
        let mut words = other.split([' ', ',']).map(Name::key_of);
        words.any(|word| word.chars().count() > 1 && Name::key_of(name).contains(&word))
    };
    holds_word(first, second) || holds_word(second, first)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists are like `1=Ann; Abe`. Gives each new student's old place, or `+`.
    fn compared(old: &str, new: &str) -> String {
        let entries = |list: &str| {
            Vec::from_iter(list.split("; ").map(|student| {
                let (number, name) = student.split_once('=').unzip();
                RosterEntry::new(
                    number.map(Into::into),
                    Name::new(name.unwrap_or(student)).unwrap(),
                )
            }))
        };
        let row = |RosterEntry { number, name, .. }| PlayerRow {
            number,
            name: name.to_string(),
            place: Some(0),
            ..PlayerRow::default()
        };
        let found = compare(&Vec::from_iter(entries(old).into_iter().map(row)), &entries(new));
        let places = found.known_of_entry.iter().map(|it| it.map_or("+".into(), |i| i.to_string()));
        String::from_iter(places) + if found.is_other_class { " other" } else { "" }
    }

    #[test]
    fn a_corrected_list_keeps_its_students() {
        for (old, new, expected) in [
            ("1=Ann; 2=Abe; 3=Amy", "1=Zoe; 2=Abe; 4=Cy", "01+"),
            ("1=Ann; 2=Abe; 3=Amy", "1=Ann; 2=New; 3=Abe; 4=Amy", "0+12"),
            ("1=Ann; 2=Abe", "1=Ann Lee; 2=Ko, Abe", "01"),
            ("007=Ann; 012=Abe", "7=Anne; 12=Abe", "01"),
            ("Okafor, Nia; Li Ming; Ming Li", "Ming Li; Nia Okafor; Li Ming", "201"),
            ("Ann; Abe", "2024=Abe; 2025=Ann", "10"),
            ("2024=Zhang Wei; 2025=Li Na", "2024=张伟; 2025=李娜", "01"),
            ("2024=张伟; 2025=李娜", "2024=张玮; 2025=李娜; 2026=张伟", "01+"),
            ("1=张伟; 2=张伟; 3=李娜", "2=张伟; 3=李娜", "12"),
        ] {
            assert_eq!(compared(old, new), expected, "{old} to {new}");
        }
    }

    #[test]
    fn another_classs_numbers_take_nobodys_results() {
        for (old, new, expected) in [
            ("1=Ann; 2=Abe; 3=Amy", "1=Bea; 2=Bo", "++ other"),
            ("1=Ann", "1=Bea", "+ other"),
            ("1=李娜; 2=王芳; 3=张伟; 4=刘洋", "1=陈静; 2=杨帆; 3=赵磊; 4=张伟", "++++ other"),
            ("2024=Ann; 2025=Abe", "2026=Bea; 2027=Bo", "++ other"),
        ] {
            assert_eq!(compared(old, new), expected, "{old} to {new}");
        }
    }
}
