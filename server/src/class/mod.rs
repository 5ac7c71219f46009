//! Running a lesson: what the teacher has ruled, and the commands that change it.

mod games;
mod roster;
mod students;
pub mod tournament;

use std::sync::{Arc, Mutex};

use chrono::Local;
use futures_util::future::join_all;
use gridhall_protocol::class::{HallState, MAX_ANNOUNCEMENT};
use gridhall_protocol::command::InRoom;
use gridhall_protocol::{Code, Command, Lang, Message, RoomId, make, printable};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

pub use roster::{ROSTER_KEY, Roster, RosterEntry};
use tournament::Tournament;

use crate::hall::Hall;
use crate::outbox::{Outbox, Parcel, Topic};
use crate::refusal::{Refusal, Sentence, refusal, require};
use crate::room::{Asker, Policy};
use crate::store::{Change, StoreError};
use crate::{export, lock};

pub const RULES_KEY: &str = "rules";

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    paused: bool,
    announcement: Option<String>,
    gathered: Option<RoomId>,
    featured: Option<RoomId>,
    pub locked: bool,
    no_hints: bool,
    no_free_play: bool,
}

pub struct Lesson {
    roster: Mutex<Arc<Roster>>,
    rules: Mutex<Rules>,
    tournament: Mutex<Option<Tournament>>,
    /// Held across a teacher's command, so that two consoles cannot interleave.
    turn: tokio::sync::Mutex<()>,
    game_ended: Notify,
}

impl Lesson {
    pub fn new(roster: Roster, rules: Rules, tournament: Option<Tournament>) -> Self {
        let (rules, tournament) = (Mutex::new(rules), Mutex::new(tournament));
        let roster = Mutex::new(roster.into());
        Self { roster, rules, tournament, turn: Default::default(), game_ended: Notify::new() }
    }

    pub fn roster(&self) -> Arc<Roster> {
        lock(&self.roster).clone()
    }

    pub fn rules(&self) -> Rules {
        lock(&self.rules).clone()
    }

    pub fn policy(&self) -> Policy {
        let Rules { paused, no_hints, .. } = *lock(&self.rules);
        Policy { paused, no_hints }
    }

    /// Whether a student may send this command just now.
    pub fn permit(&self, command: &Command) -> Result<(), Refusal> {
        let Rules { paused, no_hints, no_free_play, .. } = *lock(&self.rules);
        let only_looks = matches!(command, Command::Watch(_) | Command::Leave(_));
        let makes_room = matches!(command, Command::Create(_) | Command::Rematch(_));
        let acts = makes_room || (command.room().is_some() && !only_looks);
        require!(!(paused && acts), Paused, "class.paused");
        require!(!(no_free_play && makes_room), NotAllowed, "class.no_free_play");
        require!(!(no_hints && matches!(command, Command::Hint(_))), NotAllowed, "class.no_hints");
        Ok(())
    }

    /// A room that the teacher made has finished, and may have been a tournament's.
    pub fn note_result(&self) {
        self.game_ended.notify_one();
    }
}

impl Hall {
    /// Obeys one of the teacher's commands. Returns what to tell them, if no view shows it.
    pub async fn lead(
        self: &Arc<Self>,
        asker: Asker,
        command: Command,
        lang: Lang,
    ) -> Result<Option<Sentence>, Refusal> {
        require!(asker.teacher, NotAllowed, "refusal.teacher_only");
        let _turn = self.lesson.turn.lock().await;
        match command {
            Command::PauseAll(pause) => self.rule(|rules| rules.paused = pause.paused).await,
            Command::Announce(announce) => {
                let text = announce.text.split_whitespace().collect::<Vec<_>>().join(" ");
                let most = MAX_ANNOUNCEMENT;
                require!(
                    printable(&text, most) == text,
                    BadSetting,
                    "class.bad_announcement",
                    most = most
                );
                self.rule(|rules| rules.announcement = Some(text).filter(|text| !text.is_empty()))
                    .await
            }
            Command::Gather(to) => {
                self.ensure_exists(asker, to.room.as_ref()).await?;
                self.rule(|rules| rules.gathered = to.room).await
            }
            Command::Feature(room) => {
                self.ensure_exists(asker, room.room.as_ref()).await?;
                self.rule(|rules| rules.featured = room.room).await
            }
            Command::SetHall(set) => {
                self.rule(|rules| {
                    rules.locked = set.locked.unwrap_or(rules.locked);
                    rules.no_hints = set.no_hints.unwrap_or(rules.no_hints);
                    rules.no_free_play = set.no_free_play.unwrap_or(rules.no_free_play);
                })
                .await
            }
            Command::PairAll(games) => self.pair_all(asker, games).await,
            Command::AiForAll(games) => self.ai_for_all(asker, games).await,
            Command::RaceForAll(race) => self.race_for_all(asker, &race).await,
            Command::Rename(rename) => self.rename(rename.player, &rename.name).await,
            Command::Remove(who) => self.remove(who.player).await,
            Command::Release(who) => return self.release(who.player).await.map(Some),
            Command::NewCode(new) => self.change_code(new.code).await,
            Command::Export(export) => return self.export(export.today, lang).await.map(Some),
            Command::SetRoster(set) => return self.set_roster(&set.students).await.map(Some),
            Command::NewLesson(_) => self.new_lesson(asker).await,
            Command::StartTournament(new) => self.start_tournament(asker, new).await,
            Command::NextRound(next) => self.next_round(asker, next.after).await,
            Command::EndTournament(_) => self.end_tournament(asker).await,
            _ => Err(refusal!(BadMessage, "refusal.wrong_room")),
        }
        .map(|()| None)
    }

    /// Only into the data folder: a console on another computer must not write where it likes.
    async fn export(&self, today: bool, lang: Lang) -> Result<Sentence, Refusal> {
        let (data, day) = (self.store.folder.clone(), today.then(|| Local::now().date_naive()));
        let out = data.join("export").join(day.map_or("all".into(), |day| day.to_string()));
        let out = std::path::absolute(&out).unwrap_or(out);
        let exporting = tokio::task::spawn_blocking(move || export::export(&data, &out, day, lang));
        match exporting.await.map_err(|_| StoreError::Stopped)? {
            Ok(exported) => Ok(Sentence::new(|lang| exported.sentence(lang))),
            Err(error) => Err(Refusal::new(Code::StoreFailed, |lang| error.sentence(lang))),
        }
    }

    /// Stores a change to the rules, and then tells every room and every screen.
    async fn rule(&self, change: impl FnOnce(&mut Rules)) -> Result<(), Refusal> {
        let (mut rules, policy) = (self.lesson.rules(), self.lesson.policy());
        change(&mut rules);
        if rules == self.lesson.rules() {
            return Ok(());
        }
        let value = serde_json::to_string(&rules).expect("rules are plain data");
        self.store.write(vec![Change::Set { key: RULES_KEY, value }]).await?;
        *lock(&self.lesson.rules) = rules;
        if self.lesson.policy() != policy {
            self.refresh_rooms();
        }
        self.tell_everyone();
        Ok(())
    }

    pub fn tell_state(&self, outbox: &Outbox) {
        outbox.post(Topic::Hall, self.state());
    }

    fn tell_everyone(&self) {
        let state = self.state();
        for outbox in self.people().outboxes() {
            outbox.post(Topic::Hall, state.clone());
        }
    }

    fn state(&self) -> Arc<Parcel> {
        let Rules { paused, announcement, gathered, featured, locked, no_hints, no_free_play } =
            self.lesson.rules();
        let tournament = lock(&self.lesson.tournament)
            .as_ref()
            .map(|t| t.view(&|player| self.people().name(player)));
        Parcel::new(Message::Hall(make!(HallState {
            paused,
            announcement,
            gathered,
            featured,
            locked,
            no_hints,
            no_free_play,
            tournament,
        })))
    }

    async fn ensure_exists(
        self: &Arc<Self>,
        asker: Asker,
        room: Option<&RoomId>,
    ) -> Result<(), Refusal> {
        let Some(room) = room else { return Ok(()) };
        self.ask(room, asker, Command::Watch(InRoom::from(room)), self.now()).await
    }

    /// Sends each room the same command at once, so that their writes share a commit. A room that
    /// has just finished by itself refuses, and that is as good. A failed disk is not.
    async fn ask_each(
        self: &Arc<Self>,
        rooms: &[RoomId],
        asker: Asker,
        command: fn(InRoom) -> Command,
    ) -> Result<(), Refusal> {
        let asking =
            rooms.iter().map(|room| self.ask(room, asker, command(room.into()), self.now()));
        let mut refusals = join_all(asking).await.into_iter().filter_map(Result::err);
        refusals.find(|refusal| refusal.code == Code::StoreFailed).map_or(Ok(()), Err)
    }
}
