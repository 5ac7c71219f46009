//! Starting rooms' tasks, and sending them commands.

use std::sync::Arc;

use gridhall_protocol::{Command, PlayerId, RoomId, printable};
use tokio::sync::{mpsc, oneshot};

use super::Hall;
use crate::kinds;
use crate::refusal::{Refusal, refusal};
use crate::room::{
    AnyRoom, Asker, Intervention, Member, Ms, Opening, Prepared, RoomCommand, RoomMessage,
};
use crate::store::StoreError;
use crate::store::reads::{self, Record};

/// Has a room judge a command, reading the room from the store if it is not in memory.
pub async fn ask(
    hall: &Arc<Hall>,
    room: &RoomId,
    asker: Asker,
    command: Command,
    received: Ms,
) -> Result<(), Refusal> {
    let (reply, outcome) = oneshot::channel();
    let command = RoomCommand { asker, command, received, reply };
    send(hall, room, RoomMessage::Command(Box::new(command))).await;
    outcome.await.map_err(|_| damaged(room))?
}

/// `None` if the room has finished by now.
pub async fn prepare(hall: &Arc<Hall>, room: RoomId, what: Intervention) -> Option<Prepared> {
    let (reply, prepared) = oneshot::channel();
    send(hall, &room, RoomMessage::Prepare(what, reply)).await;
    prepared.await.ok()
}

async fn send(hall: &Arc<Hall>, room: &RoomId, mut message: RoomMessage) {
    // A message comes back unread if the room retired just then. The next try loads it again.
    while let Some(inbox) = inbox(hall, room)
        && let Err(unread) = inbox.send(message).await
    {
        message = unread.0;
    }
}

/// As [`Hall::recheck`], but it first loads the rooms that are not in memory.
pub fn recall(hall: &Arc<Hall>, player: PlayerId) {
    let rooms = hall.people().rooms_of(player);
    rooms.iter().for_each(|room| _ = inbox(hall, room));
    hall.rooms.recheck(player, &rooms);
}

/// Starts a room that has just been stored.
pub fn start(hall: &Arc<Hall>, opening: Opening) {
    if let Some((_, Some(inbox))) = hall.rooms.inbox(&opening.id) {
        let stored = opening.fact_count();
        run(hall, opening.id, opening.state, stored, inbox);
    }
}

/// Starts the unfinished rooms of the class in hand, which waited in the store.
pub async fn restore(hall: &Arc<Hall>) -> Result<(), StoreError> {
    let class = hall.class_in_hand();
    for record in hall.store.read(move |db| reads::open_rooms(db, class)).await? {
        if let Ok(state) = read(&record)
            && let Some((_, Some(inbox))) = hall.rooms.inbox(&record.room)
        {
            run(hall, record.room, state, record.facts.len() as u32, inbox);
        }
    }
    let viewers = Vec::from_iter(hall.people().viewers());
    viewers.into_iter().for_each(|viewer| hall.recheck(viewer));
    Ok(())
}

/// The hall knows the room and its members before its task first runs, so the teacher's next
/// command cannot miss it.
fn run(
    hall: &Arc<Hall>,
    room: RoomId,
    state: Box<dyn AnyRoom>,
    stored: u32,
    inbox: mpsc::Receiver<RoomMessage>,
) {
    let status = state.current_status();
    hall.rooms.set_status(&room, &status);
    enrol(hall, &room, &[], status.current_members());
    hall.tasks.spawn(state.run(hall.clone(), room, stored, inbox));
}

/// Records a room's members, and tells their other rooms what that changes there.
pub(super) fn enrol(hall: &Hall, room: &RoomId, before: &[Member], now: &[Member]) {
    let has_gone = |old: &&Member| now.iter().all(|member| member.player != old.player);
    let gone = before.iter().filter(has_gone).map(|old| (old.player, None));
    let changed = now.iter().filter(|member| !before.contains(member));
    for (player, part) in gone.chain(changed.map(|member| (member.player, Some(member.part)))) {
        let others = hall.people().interests_mut(player).map(|all| all.set_part(room, part));
        let others: Vec<_> = others.into_iter().flatten().filter(|other| other != room).collect();
        hall.rooms.recheck(player, &others);
    }
    hall.subscriptions.changed();
}

/// The inbox exists before the facts are read, so two askers never load one room twice.
fn inbox(hall: &Arc<Hall>, room: &RoomId) -> Option<mpsc::Sender<RoomMessage>> {
    let (sender, new) = hall.rooms.inbox(room)?;
    if let Some(receiver) = new {
        hall.tasks.spawn(load(hall.clone(), room.clone(), receiver));
    }
    Some(sender)
}

async fn load(hall: Arc<Hall>, room: RoomId, mut inbox: mpsc::Receiver<RoomMessage>) {
    let id = room.clone();
    let loaded = match hall.store.read(move |db| reads::room(db, &id)).await {
        Ok(Some(record)) if record.class == hall.class_in_hand() => {
            read(&record).map(|state| (state, record.facts.len() as u32))
        }
        Ok(_) => Err(refusal!(NoSuchRoom, "refusal.no_such_room", room = shown(&room))),
        Err(error) => Err(error.into()),
    };
    match loaded {
        Ok((state, stored)) => run(&hall, room, state, stored, inbox),
        Err(refusal) => {
            while !hall.rooms.retire(&room, &mut inbox) {
                if let Some(RoomMessage::Command(command)) = inbox.recv().await {
                    command.reply.send(Err(refusal.clone())).ok();
                }
            }
        }
    }
}

fn read(record: &Record) -> Result<Box<dyn AnyRoom>, Refusal> {
    kinds::read(record).map_err(|damage| {
        tracing::error!("room {} cannot be read: {damage}", record.room);
        damaged(&record.room)
    })
}

fn damaged(room: &RoomId) -> Refusal {
    refusal!(StoreFailed, "refusal.damaged_room", room = shown(room))
}

fn shown(room: &RoomId) -> String {
    printable(room.as_str(), 16)
}
