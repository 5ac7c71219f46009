//! Learning from mistakes: at each turning point, find a better move, and then see why the move
//! that was played is bad.

use gridhall_games::gomoku::{Colour, Point};
use gridhall_protocol::{Lang, Text, complete, gomoku_text, study, tr};

use super::facts::{Judgement, Mistake};

/// A defence is good if its chance is within so many points of the engine's own.
const TOLERANCE: u8 = 20;

#[derive(Clone, Debug)]
pub struct Exercise {
    mistakes: Vec<Mistake>,
    /// Which of them is on the board.
    number: usize,
    pub phase: Phase,
}

#[derive(Clone, Debug)]
pub enum Phase {
    Asking {
        wrong: Vec<Judgement>,
        trying: Option<Point>,
    },
    /// `found` is the leader's own good move. Without it, the engine's is shown.
    Answered {
        found: Option<Judgement>,
    },
    Refuted,
}

impl Phase {
    const FIRST: Self = Self::Asking { wrong: Vec::new(), trying: None };
}

impl Mistake {
    fn is_mended_by(&self, tried: &Judgement) -> bool {
        let is_good = match self.missed_a_win {
            true => tried.chance == 100,
            false => tried.chance > 0 && tried.chance + TOLERANCE >= self.better.chance,
        };
        tried.at != self.played.at && (is_good || tried.at == self.better.at)
    }
}

impl Exercise {
    pub fn new(mistakes: Vec<Mistake>) -> Option<Self> {
        (!mistakes.is_empty()).then_some(Self { mistakes, number: 0, phase: Phase::FIRST })
    }

    pub fn mistake(&self) -> &Mistake {
        &self.mistakes[self.number]
    }

    pub fn is_asking(&self) -> bool {
        matches!(self.phase, Phase::Asking { .. })
    }

    pub fn trying(&self) -> Option<Point> {
        if let Phase::Asking { trying, .. } = self.phase { trying } else { None }
    }

    pub fn try_move(&mut self, at: Point) {
        if let Phase::Asking { trying, .. } = &mut self.phase {
            *trying = Some(at);
        }
    }

    pub fn take_judgement(&mut self, judgement: Judgement) {
        if self.mistake().is_mended_by(&judgement) {
            self.phase = Phase::Answered { found: Some(judgement) };
        } else if let Phase::Asking { wrong, trying } = &mut self.phase {
            wrong.retain(|earlier| earlier.at != judgement.at);
            wrong.push(judgement);
            *trying = None;
        }
    }

    /// `None` after the last mistake.
    pub fn continued(self) -> Option<Self> {
        let (number, phase) = match self.phase {
            Phase::Asking { .. } => (self.number, Phase::Answered { found: None }),
            Phase::Answered { .. } => (self.number, Phase::Refuted),
            Phase::Refuted => (self.number + 1, Phase::FIRST),
        };
        (number < self.mistakes.len()).then_some(Self { number, phase, ..self })
    }

    /// The moves to put on the board, after those before the mistake.
    pub fn sequence(&self) -> Vec<Point> {
        let Mistake { played, better, .. } = self.mistake();
        let (shown, replies) = match &self.phase {
            Phase::Asking { .. } => return Vec::new(),
            Phase::Answered { found } => (found.as_ref().unwrap_or(better), 0),
            Phase::Refuted => (played, 1),
        };
        let is_proven = matches!(shown.chance, 0 | 100);
        let replies = shown.replies.iter().take(if is_proven { usize::MAX } else { replies });
        [shown.at].into_iter().chain(replies.copied()).collect()
    }

    pub fn view(&self) -> study::Exercise {
        let (number, count, played) =
            (self.number + 1, self.mistakes.len(), self.mistake().played.at);
        let (wrong, is_right) = match &self.phase {
            Phase::Asking { wrong, trying } => {
                let tried = wrong.iter().map(|it| it.at).filter(|&at| at != played);
                let has_failed = !wrong.is_empty() && trying.is_none();
                ([played].into_iter().chain(tried).collect(), has_failed.then_some(false))
            }
            Phase::Answered { found } => (Vec::new(), found.as_ref().map(|_| true)),
            Phase::Refuted => (Vec::new(), None),
        };
        let next = Text::new(|lang| match self.phase {
            Phase::Asking { .. } => tr!(lang, "exercise.show_answer"),
            Phase::Answered { .. } => tr!(lang, "exercise.show_why", played = played),
            Phase::Refuted if number < count => tr!(lang, "exercise.next"),
            Phase::Refuted => tr!(lang, "exercise.finish"),
        });
        let title = Text::new(|lang| tr!(lang, "exercise.title", number = number, count = count));
        complete!(study::Exercise { title, wrong, is_right, next })
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let mistake = self.mistake();
        let (mover, played) = (Colour::of_move(mistake.index), mistake.played.at);
        let [colour, other] = [mover, mover.other()].map(|it| gomoku_text::colour(lang, it));
        match &self.phase {
            Phase::Asking { trying: Some(point), .. } => {
                tr!(lang, "exercise.checking", point = point)
            }
            Phase::Asking { wrong, .. } => match wrong.last() {
                Some(tried) => mistake.why_not(tried, &other, lang),
                None if mistake.missed_a_win => {
                    tr!(lang, "exercise.missed", colour = colour, played = played)
                }
                None => tr!(lang, "exercise.lost", colour = colour, played = played),
            },
            Phase::Answered { found } => {
                let &Judgement { at, chance, .. } = found.as_ref().unwrap_or(&mistake.better);
                let sentence = match chance {
                    100 => tr!(lang, "exercise.wins", point = at),
                    _ => tr!(lang, "exercise.holds", point = at),
                };
                if found.is_some() {
                    tr!(lang, "exercise.right", sentence = sentence)
                } else {
                    sentence
                }
            }
            Phase::Refuted => match mistake.played.replies.first() {
                Some(reply) if mistake.played.chance > 0 => {
                    tr!(
                        lang,
                        "exercise.answered",
                        played = played,
                        other = other,
                        reply = reply,
                        colour = colour
                    )
                }
                _ => tr!(lang, "exercise.refuted", played = played, other = other),
            },
        }
    }
}

impl Mistake {
    fn why_not(&self, tried: &Judgement, other: &str, lang: Lang) -> String {
        let point = tried.at;
        match tried.replies.first() {
            _ if point == self.played.at => tr!(lang, "exercise.same", point = point),
            Some(reply) if tried.chance == 0 => {
                tr!(lang, "exercise.loses", point = point, reply = reply, other = other)
            }
            Some(reply) if self.missed_a_win => {
                tr!(lang, "exercise.no_win", point = point, reply = reply, other = other)
            }
            _ => tr!(lang, "exercise.weak", point = point),
        }
    }
}
