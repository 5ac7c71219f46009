//! The window of scores and the depth with which a position is searched.

/// What is asked of a position: its score, if that lies strictly between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    /// Whether this position may be on the expected line. Elsewhere, the window is empty and the
    /// only question is which side of it the score lies.
    pub fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub fn child(self, depth: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1 }
    }

    pub fn null_window(self, depth: i32) -> Self {
        Self { beta: self.alpha + 1, ..self }.child(depth)
    }
}
