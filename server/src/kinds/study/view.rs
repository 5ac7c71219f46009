//! What each viewer of a study board is shown.

use gridhall_games::gomoku::record::Record;
use gridhall_games::gomoku::{BoardResult, Point};
use gridhall_protocol::study::{BestMove, StudyView, Variation};
use gridhall_protocol::{Lang, Text, complete, gomoku_text, tr};

use super::Study;
use super::exercise::Exercise;
use crate::kinds::commentary::{self, commentary};
use crate::kinds::playback::Audience;
use crate::room::{Asker, Context};

/// Enough to tell the variations apart.
const MOVES_IN_A_NAME: usize = 4;

impl Study {
    /// What a wall or a classmate sees, the leader can too.
    pub(super) fn audience_of(&self, viewer: Option<Asker>, context: &Context<'_>) -> Audience {
        let people = [Some(self.setup.leader), viewer.map(|viewer| viewer.player)];
        let is_denied = people.into_iter().flatten().any(|player| context.is_in_contest(player))
            || (context.policy.no_hints && !context.policy.is_shown_to_class());
        Audience { sees_search: !is_denied || viewer.is_some_and(|viewer| viewer.teacher) }
    }

    pub(super) fn study_view(&self, audience: Audience, context: &Context<'_>) -> StudyView {
        let (game, exercise) = (&self.game, self.exercise.as_ref());
        let is_informed = audience.sees_search && !self.is_asking() && !self.awaits_mistakes;
        let best = if is_informed { &self.findings.best[..] } else { &[] };
        let analysis = best.first().map(|first| {
            let mut analysis = commentary::analysis(game, first);
            analysis.candidates = best.iter().map(|found| found.best).collect();
            analysis
        });
        let winning_line = match game.outcome() {
            Some(BoardResult::Five { line, .. }) => line.clone(),
            _ => Vec::new(),
        };
        let mut record = Record::new(game.clone());
        record.ending = None;
        complete!(StudyView {
            size: game.size(),
            rule: game.rule(),
            leader: self.setup.leader,
            name: context.name(self.setup.leader),
            moves: game.moves().to_vec(),
            line: self.line().to_vec(),
            variation: self.variation as u16,
            variations: (0..self.variations.lines().len())
                .map(|it| self.variation_view(it))
                .collect(),
            forbidden: game.forbidden_points(),
            winning_line,
            numbered_from: exercise.map(|exercise| exercise.mistake().index as u16),
            sentence: Text::new(|lang| self.sentence(lang)),
            commentary: is_informed.then(|| commentary(game, None)),
            analysis,
            best: best.iter().map(|found| self.best_move(found)).collect(),
            exercise: exercise.map(Exercise::view),
            notes: self.notes(audience),
            sgf: record.to_sgf_with(&self.variations),
        })
    }

    fn sentence(&self, lang: Lang) -> String {
        let name = |colour| gomoku_text::colour(lang, colour);
        match (&self.exercise, self.game.outcome()) {
            _ if self.closed => tr!(lang, "puzzle_room.closed"),
            _ if self.awaits_mistakes => tr!(lang, "exercise.finding"),
            _ if self.found_no_mistake => tr!(lang, "exercise.none"),
            (Some(exercise), _) => exercise.sentence(lang),
            (_, Some(&BoardResult::Five { winner, .. })) => {
                tr!(lang, "gomoku.result.five", name = name(winner))
            }
            (_, Some(BoardResult::Draw)) => tr!(lang, "gomoku.result.full_board"),
            (_, None) => tr!(lang, "game.to_move", name = name(self.game.turn())),
        }
    }

    fn variation_view(&self, index: usize) -> Variation {
        let (line, fork) = (&self.variations.lines()[index], self.variations.fork(index));
        let moves = Vec::from_iter(line[fork..].iter().take(MOVES_IN_A_NAME).map(Point::to_string));
        // As in a list of moves, a number stands for a pair, and "…" for Black's half of it.
        let (number, half) = (fork / 2 + 1, if fork % 2 == 0 { "." } else { "…" });
        let name = Text::new(|lang| match index {
            0 => tr!(lang, "study.main_line"),
            _ => format!("{number}{half} {}", moves.join(" ")),
        });
        complete!(Variation { fork: fork as u16, name })
    }

    fn best_move(&self, found: &gridhall_engine::Analysis) -> BestMove {
        let (mover, percent) = (self.game.turn(), commentary::chance(found));
        let verdict = Text::new(|lang| {
            let name = |colour| gomoku_text::colour(lang, colour);
            match (found.win_in, found.loss_in) {
                (Some(count), _) => tr!(lang, "study.wins_in", colour = name(mover), count = count),
                (_, Some(count)) => {
                    tr!(lang, "study.wins_in", colour = name(mover.other()), count = count)
                }
                _ => tr!(lang, "study.chance", colour = name(mover), percent = percent),
            }
        });
        let black_chance = commentary::analysis(&self.game, found).black_chance;
        complete!(BestMove { line: found.line.clone(), black_chance, verdict })
    }

    fn notes(&self, audience: Audience) -> Vec<Text> {
        let denied =
            (!audience.sees_search).then(|| Text::new(|lang| tr!(lang, "study.no_analysis")));
        let of_record = self.setup.notes.iter().cloned().map(|[en, zh]| complete!(Text { en, zh }));
        denied.into_iter().chain(of_record).collect()
    }
}
