//! Adds questions about the next step to a kind of room. All else is passed on to that kind.

mod decide;
mod round;

use std::sync::Arc;

use gridhall_protocol::message::Backdrop;
use gridhall_protocol::minimax_text::letters;
use gridhall_protocol::question::{Choice, Question};
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, Text, complete};
use serde::{Deserialize, Serialize};

use crate::room::{Asker, Context, Damage, Decided, Description, Facts, Kind, Ms, Status, Work};
use round::{QuestionFact, Round};

/// A kind of room whose next step can be asked for.
pub trait Askable: Kind {
    /// Whether the room opens with a question to the class.
    fn asks_at_once(_settings: &Self::Settings) -> bool {
        false
    }
    /// No step follows.
    fn is_over(&self) -> bool;
    /// `None` while the pool is still on its way to this step.
    fn pose(&self) -> Option<Posed>;
    fn may_see(audience: Self::Audience) -> bool;
    fn view_without_answer(
        &self,
        audience: Self::Audience,
        posed: Option<&Posed>,
        context: &Context<'_>,
    ) -> Self::View;
}

/// A question with its answer. It follows from the step, so it is not stored.
pub struct Posed {
    pub prompt: Text,
    pub takes_a_point: bool,
    pub choices: Vec<Choice>,
    pub reason: Text,
}

/// It has no letter yet, and is drawn nowhere.
pub fn choice(label: Text, is_right: bool) -> Choice {
    let (id, is_right) = (String::new(), Some(is_right));
    complete!(Choice { id, label, node: None, square: None, board: None, count: None, is_right })
}

impl Posed {
    pub fn lettered(prompt: Text, choices: impl IntoIterator<Item = Choice>, reason: Text) -> Self {
        let mut choices = Vec::from_iter(choices);
        (0..).zip(&mut choices).for_each(|(number, it)| it.id = letters(number).to_lowercase());
        Self { prompt, takes_a_point: false, choices, reason }
    }

    /// Those of the diagram that the choices are drawn on.
    pub fn nodes(&self) -> Vec<usize> {
        self.choices.iter().filter_map(|choice| Some(choice.node? as usize)).collect()
    }
}

/// Each is stored under its own name, so a room from before the questions reads as it did.
#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Fact<F> {
    Question(QuestionFact),
    Own(F),
}

#[derive(Clone)]
pub struct WithQuestions<K> {
    room: K,
    round: Round,
    posed: Option<Arc<Posed>>,
}

impl<K: Askable> WithQuestions<K> {
    fn is_asking(&self) -> bool {
        self.round.is_on() && !self.room.is_over() && !self.room.status().finished
    }
}

impl<K: Askable> Kind for WithQuestions<K> {
    const NAME: &'static str = K::NAME;
    const MICROS_PER_VIEWER: u64 = K::MICROS_PER_VIEWER;

    type Settings = K::Settings;
    type Fact = Fact<K::Fact>;
    /// The second part stands for the viewer's own answer.
    type Audience = (K::Audience, Option<usize>);
    type View = K::View;
    type Job = K::Job;
    type Report = K::Report;

    fn create(creator: PlayerId, settings: &K::Settings, seed: u64) -> Facts<Self::Fact> {
        let asked =
            K::asks_at_once(settings).then_some(Fact::Question(QuestionFact::QuestionAsked));
        Ok(K::create(creator, settings, seed)?.into_iter().map(Fact::Own).chain(asked).collect())
    }

    fn open(first: &Self::Fact) -> Result<Self, Damage> {
        let Fact::Own(first) = first else { return Err(Damage(format!("{first:?} came first"))) };
        Ok(Self { room: K::open(first)?, round: Round::default(), posed: None })
    }

    fn evolve(&mut self, fact: &Self::Fact) -> Result<(), Damage> {
        match fact {
            Fact::Question(fact) => self.round.apply(fact),
            Fact::Own(fact) => {
                self.room.evolve(fact)?;
                self.round.move_on(K::is_stored(fact));
                self.posed = None;
            }
        }
        Ok(())
    }

    fn is_stored(fact: &Self::Fact) -> bool {
        !matches!(fact, Fact::Own(fact) if !K::is_stored(fact))
    }

    fn resume(&mut self) {
        self.room.resume();
    }

    fn decide(
        &self,
        asker: Asker,
        command: &Command,
        context: &Context<'_>,
    ) -> Decided<Self::Fact> {
        self.judge(asker, command, context).map(Into::into)
    }

    fn sample_commands(&self, room: &RoomId, viewer: PlayerId) -> Vec<(RoomAction, Command)> {
        let mut samples = self.room.sample_commands(room, viewer);
        // A parked tour lists nothing, since judging even one step would build its search again.
        if !samples.is_empty() {
            samples.extend(self.question_commands(room));
        }
        samples
    }

    fn due(&self, context: &Context<'_>) -> Vec<Self::Fact> {
        self.room.due(context).into_iter().map(Fact::Own).collect()
    }

    fn settle(&mut self, context: &Context<'_>) {
        self.room.settle(context);
        let posed = self.posed.take();
        self.posed =
            self.is_asking().then(|| posed.or_else(|| self.room.pose().map(Arc::new))).flatten();
    }

    fn alarm(&self, context: &Context<'_>) -> Option<Ms> {
        self.room.alarm(context)
    }

    fn job(&self, context: &Context<'_>) -> Option<K::Job> {
        self.room.job(context)
    }

    fn work(&self, job: &K::Job) -> Work<K::Report> {
        self.room.work(job)
    }

    fn absorb(&mut self, report: K::Report) {
        self.room.absorb(report);
    }

    fn audience(&self, viewer: Option<Asker>, context: &Context<'_>) -> Self::Audience {
        (self.room.audience(viewer, context), self.round.answer_seen_by(viewer))
    }

    fn view(&self, (audience, _): Self::Audience, context: &Context<'_>) -> K::View {
        match self.is_asking() {
            true => self.room.view_without_answer(audience, self.posed.as_deref(), context),
            false => self.room.view(audience, context),
        }
    }

    fn question(&self, (audience, own): Self::Audience) -> Option<Question> {
        Some(self.round.shown(self.posed.as_ref().filter(|_| K::may_see(audience))?, own))
    }

    fn picture(&self, (audience, _): Self::Audience) -> Option<String> {
        self.room.picture(audience).filter(|_| !self.is_asking())
    }

    fn backdrop(&self) -> Option<&Arc<Backdrop>> {
        self.room.backdrop()
    }

    fn describe(view: &K::View, lang: Lang) -> Description {
        K::describe(view, lang)
    }

    fn status(&self) -> Status {
        let status = self.room.status();
        let score = self.round.practice_score().filter(|_| self.room.is_over());
        Status { notice: status.notice.or(score), ..status }
    }
}
