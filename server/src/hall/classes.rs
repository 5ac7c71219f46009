//! The hall's classes, and the attendance of the one in hand.

use std::collections::BTreeMap;

use gridhall_protocol::{Name, PlayerId};

use crate::store::{Attendance, AttendanceRow, ClassId, ClassRow};

pub struct Classes {
    /// It always holds [`ClassId::NONE`].
    rows: BTreeMap<ClassId, ClassRow>,
    in_hand: ClassId,
    pub attendance: Attendance,
}

impl Classes {
    /// The id of the class in hand.
    pub const SETTING: &str = "class";

    /// `None` if the class in hand, or the row for lessons with no class, is missing.
    pub fn new(rows: Vec<ClassRow>, in_hand: ClassId, attendance: Attendance) -> Option<Self> {
        let rows: BTreeMap<_, _> = rows.into_iter().map(|row| (row.id, row)).collect();
        let is_whole = rows.contains_key(&in_hand) && rows.contains_key(&ClassId::NONE);
        is_whole.then_some(Self { rows, in_hand, attendance })
    }

    pub fn in_hand(&self) -> &ClassRow {
        &self.rows[&self.in_hand]
    }

    /// The row that stands for lessons with no class.
    pub fn no_class(&self) -> &ClassRow {
        &self.rows[&ClassId::NONE]
    }

    pub fn get(&self, class: ClassId) -> Option<&ClassRow> {
        self.rows.get(&class)
    }

    /// Those that have a name, oldest first.
    pub fn all(&self) -> impl Iterator<Item = &ClassRow> {
        self.rows.values().filter(|row| row.id != ClassId::NONE)
    }

    pub fn named(&self, name: &str) -> Option<&ClassRow> {
        let key = Name::key_of(name);
        self.all().find(|row| Name::key_of(&row.name) == key)
    }

    pub fn unused_id(&self) -> ClassId {
        ClassId(self.rows.keys().last().map_or(0, |last| last.0) + 1)
    }

    pub fn put(&mut self, row: ClassRow) {
        self.rows.insert(row.id, row);
    }

    pub fn take_in_hand(&mut self, class: ClassId, attendance: Attendance) {
        (self.in_hand, self.attendance) = (class, attendance);
    }

    pub fn remove(&mut self, class: ClassId) {
        self.rows.remove(&class);
    }

    /// The row that marks the student present now, unless they are already, or there is no class.
    pub fn arrival_of(&self, player: PlayerId, now_ms: i64) -> Option<AttendanceRow> {
        let ClassRow { id: class, lesson, .. } = *self.in_hand();
        let is_new =
            class != ClassId::NONE && !self.attendance.lessons_of(player).any(|l| l == lesson);
        is_new.then_some(AttendanceRow { class, lesson, player, came_ms: Some(now_ms) })
    }
}
