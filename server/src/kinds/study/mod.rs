//! A study board: a leader places stones for both sides, and the AI judges each position.

mod create;
mod decide;
mod exercise;
mod facts;
mod searches;
mod view;

use std::sync::Arc;

use gridhall_games::gomoku::{Game, Point, Variations};
use gridhall_protocol::study::{NewStudy, StudyView};
use gridhall_protocol::teach::Stones;
use gridhall_protocol::{Command, Lang, PlayerId, RoomAction, RoomId, complete, gomoku_text, tr};

use super::playback::Audience;
use crate::room::{Asker, Context, Damage, Decided, Description, Facts, Kind, Ms, Status, Work};
use exercise::Exercise;
use facts::{Fact, Setup};
use searches::{Findings, Job, Report};

#[derive(Clone)]
pub struct Study {
    setup: Arc<Setup>,
    variations: Variations,
    /// The one that the board is on.
    variation: usize,
    /// The beginning of that variation.
    game: Game,
    position: u64,
    has_own_moves: bool,
    awaits_mistakes: bool,
    /// Said until the board next changes.
    found_no_mistake: bool,
    exercise: Option<Exercise>,
    closed: bool,
    /// Not stored.
    findings: Findings,
}

impl Study {
    fn line(&self) -> &[Point] {
        &self.variations.lines()[self.variation]
    }

    fn is_asking(&self) -> bool {
        self.exercise.as_ref().is_some_and(Exercise::is_asking)
    }

    /// Puts these moves on the board. It stays on its variation if that begins with them.
    fn show(&mut self, moves: &[Point]) -> Result<(), Damage> {
        let game = Game::of_moves(self.setup.size, self.setup.rule, moves);
        self.game = game.ok_or_else(|| Damage::of("an illegal move"))?;
        if !self.variations.lines().get(self.variation).is_some_and(|it| it.starts_with(moves)) {
            self.variation = self.variations.add(moves);
        }
        Ok(())
    }

    fn show_exercise(&mut self, exercise: Option<Exercise>) -> Result<(), Damage> {
        if let Some(exercise) = &exercise {
            let before = self.setup.lines[0].get(..exercise.mistake().index);
            let before = before.ok_or_else(|| Damage::of("a mistake after the game's end"))?;
            self.variation = 0;
            self.show(&[before, &exercise.sequence()].concat())?;
        }
        self.exercise = exercise;
        Ok(())
    }
}

impl Kind for Study {
    const NAME: &'static str = "study";

    type Settings = NewStudy;
    type Fact = Fact;
    type Audience = Audience;
    type View = StudyView;
    type Job = Job;
    type Report = Report;

    fn create(leader: PlayerId, new: &NewStudy, _: u64) -> Facts<Fact> {
        Ok(vec![Fact::Opened(create::setup(leader, new)?)])
    }

    fn open(first: &Fact) -> Result<Self, Damage> {
        let Fact::Opened(setup) = first else {
            return Err(Damage(format!("{first:?} came first")));
        };
        let main_line = setup.lines.first().ok_or_else(|| Damage::of("no main line"))?;
        let mut variations = Variations::new(main_line.clone());
        setup.lines.iter().for_each(|line| _ = variations.add(line));
        let awaits_mistakes = !setup.mistakes_of.is_empty();
        // The search for mistakes needs the whole game.
        let shown = main_line.get(..setup.shown).filter(|_| !awaits_mistakes).unwrap_or(main_line);
        let game = Game::of_moves(setup.size, setup.rule, shown);
        Ok(Self {
            setup: setup.clone().into(),
            variations,
            variation: 0,
            game: game.ok_or_else(|| Damage::of("an impossible board"))?,
            position: 0,
            has_own_moves: false,
            awaits_mistakes,
            found_no_mistake: false,
            exercise: None,
            closed: false,
            findings: Findings::default(),
        })
    }

    fn evolve(&mut self, fact: &Fact) -> Result<(), Damage> {
        (self.findings, self.found_no_mistake) = (Findings::default(), false);
        self.position += 1;
        let mut moves = self.game.moves().to_vec();
        match fact {
            Fact::Opened(_) => return Err(Damage::of("opened twice")),
            &Fact::StonePlaced { at } => {
                moves.push(at);
                self.has_own_moves = true;
                self.show(&moves)?;
            }
            &Fact::Moved { variation, shown } => {
                let line = self.variations.lines().get(variation).and_then(|it| it.get(..shown));
                moves = line.ok_or_else(|| Damage::of("no such variation"))?.to_vec();
                self.variation = variation;
                self.show(&moves)?;
            }
            Fact::MoveRemoved => {
                self.variations.remove(&moves);
                moves.pop();
                self.show(&moves)?;
            }
            Fact::MistakesFound { mistakes } => {
                (self.awaits_mistakes, self.found_no_mistake) = (false, mistakes.is_empty());
                self.show_exercise(Exercise::new(mistakes.clone()))?;
            }
            &Fact::MoveTried { at } => self.exercise.iter_mut().for_each(|it| it.try_move(at)),
            Fact::MoveJudged { judgement } => {
                let mut exercise = self.exercise.take();
                exercise.iter_mut().for_each(|it| it.take_judgement(judgement.clone()));
                self.show_exercise(exercise)?;
            }
            Fact::ExerciseContinued => {
                let exercise = self.exercise.take();
                self.show_exercise(exercise.and_then(Exercise::continued))?;
            }
            Fact::Closed => self.closed = true,
        }
        Ok(())
    }

    fn decide(&self, asker: Asker, command: &Command, context: &Context<'_>) -> Decided<Fact> {
        self.judge(asker, command, context).map(Into::into)
    }

    fn sample_commands(&self, room: &RoomId, _: PlayerId) -> Vec<(RoomAction, Command)> {
        self.samples(room)
    }

    fn due(&self, _: &Context<'_>) -> Vec<Fact> {
        Vec::from_iter(self.findings.fact.clone())
    }

    fn settle(&mut self, _: &Context<'_>) {}

    fn alarm(&self, _: &Context<'_>) -> Option<Ms> {
        self.findings.fact.as_ref().map(|_| 0)
    }

    fn job(&self, _: &Context<'_>) -> Option<Job> {
        self.needed_search()
    }

    fn work(&self, job: &Job) -> Work<Report> {
        self.search(*job)
    }

    fn absorb(&mut self, report: Report) {
        self.findings.absorb(report);
    }

    fn audience(&self, viewer: Option<Asker>, context: &Context<'_>) -> Audience {
        self.audience_of(viewer, context)
    }

    fn view(&self, audience: Audience, context: &Context<'_>) -> StudyView {
        self.study_view(audience, context)
    }

    fn describe(view: &StudyView, lang: Lang) -> Description {
        let rule = gomoku_text::rule(lang, view.rule);
        Description {
            title: view.name.clone(),
            detail: tr!(lang, "study.title", size = view.size, rule = rule),
            status: tr!(lang, "gomoku.moves", count = view.moves.len()),
        }
    }

    fn stones(view: &StudyView) -> Option<Stones> {
        Some(complete!(Stones { size: view.size, moves: view.moves.clone() }))
    }

    fn status(&self) -> Status {
        let led = Status::led_by(self.setup.leader, self.position, self.closed);
        Status { gives_help: true, needs_hints: true, ..led }
    }
}
