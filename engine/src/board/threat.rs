//! The four lines through a point, folded into one answer.

use super::line::Pattern;

/// What a stone on an empty point would threaten.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// An open three.
    Three,
    DoubleThree,
    /// A four that does nothing for any other line.
    LoneFour,
    /// A four that also builds on another line.
    Four,
    FourThree,
    /// An open four or two fours: five follows, unless the opponent has one first.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = 8;
}

/// The patterns of a point's four lines, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patterns(u16);

impl Patterns {
    #[inline]
    pub fn with(self, line: usize, pattern: Pattern) -> Self {
        Self(self.0 & !(15 << (4 * line)) | (pattern as u16) << (4 * line))
    }

    pub fn each(self) -> [Pattern; 4] {
        [0, 4, 8, 12].map(|shift| Pattern::ALL[usize::from(self.0 >> shift & 15)])
    }
}

/// What the four patterns add up to, whichever line has which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Crossing(u16);

impl Crossing {
    /// The ways to pick four of the eight patterns up to an open four, and [`Self::MAY_BE_FORBIDDEN`].
    pub const KINDS: usize = 331;
    /// The kind of a point that looks forbidden in renju. Only the full check can be sure.
    const MAY_BE_FORBIDDEN: usize = 330;
    /// Kinds below this have no line better than [`Pattern::One`].
    const FIRST_LIVE: usize = 5;

    fn of(mut patterns: [Pattern; 4], restricted: bool) -> Self {
        patterns.sort();
        let count = |pattern| patterns.iter().filter(|&&p| p == pattern).count();
        let fours = count(Pattern::Four) + count(Pattern::OpenFour) + 2 * count(Pattern::TwoFours);
        let threes = count(Pattern::OpenThree);
        let five = count(Pattern::Five) > 0;
        let banned = restricted && !five && (fours > 1 || count(Pattern::Overline) > 0);
        let builds = count(Pattern::Two) + count(Pattern::OpenTwo) + count(Pattern::Three) > 0;
        let threat = match (fours, threes) {
            _ if five => Threat::Five,
            _ if banned => Threat::None,
            _ if fours > 1 || count(Pattern::OpenFour) > 0 => Threat::OpenFour,
            (1, 1..) => Threat::FourThree,
            (1, 0) if builds => Threat::Four,
            (1, 0) => Threat::LoneFour,
            (_, 2..) => Threat::DoubleThree,
            (_, 1) => Threat::Three,
            _ => Threat::None,
        };
        let may_be_forbidden = banned || (restricted && !five && threes > 1);
        let kind = if may_be_forbidden { Self::MAY_BE_FORBIDDEN } else { rank(patterns) };
        Self((kind << 3 | threat as usize) as u16)
    }

    #[inline]
    pub fn threat(self) -> Threat {
        use Threat::*;
        match self.0 & 7 {
            0 => None,
            1 => Three,
            2 => DoubleThree,
            3 => LoneFour,
            4 => Four,
            5 => FourThree,
            6 => OpenFour,
            _ => Five,
        }
    }

    #[inline]
    pub fn threat_differs(self, other: Self) -> bool {
        (self.0 ^ other.0) & 7 != 0
    }

    /// A number below [`Self::KINDS`], for the evaluation.
    pub fn kind(self) -> usize {
        usize::from(self.0 >> 3)
    }

    /// Whether a stone here would work with any other.
    pub fn is_live(self) -> bool {
        self.kind() >= Self::FIRST_LIVE
    }

    pub fn may_be_forbidden(self) -> bool {
        self.kind() == Self::MAY_BE_FORBIDDEN
    }
}

/// Numbers the multisets of four patterns without gaps, by the combinatorial number system.
fn rank(patterns: [Pattern; 4]) -> usize {
    let mut classes = patterns.map(|pattern| match pattern {
        Pattern::Overline => Pattern::Dead as usize,
        _ => pattern.min(Pattern::OpenFour) as usize,
    });
    classes.sort();
    let [a, b, c, d] = classes;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The [`Crossing`] for every value of [`Patterns`].
pub struct CrossingTable(Box<[Crossing; 1 << 16]>);

impl CrossingTable {
    /// `restricted` is for Black in renju.
    pub fn new(restricted: bool) -> Self {
        let mut table = vec![Crossing::default(); 1 << 16];
        let is_pattern = |bits: u16| usize::from(bits & 15) < Pattern::ALL.len();
        for bits in 0..=u16::MAX {
            if [0, 4, 8, 12].iter().all(|shift| is_pattern(bits >> shift)) {
                table[usize::from(bits)] = Crossing::of(Patterns(bits).each(), restricted);
            }
        }
        Self(table.try_into().expect("one entry for each u16"))
    }

    #[inline]
    pub fn get(&self, patterns: Patterns) -> Crossing {
        self.0[usize::from(patterns.0)]
    }
}
