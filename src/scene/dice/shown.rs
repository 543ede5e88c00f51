//! The die as this frame shows it: the last roll counts only once its marker has fallen.

use super::{DiceScene, Roll};
use crate::{model::dice::Dirichlet, scene::kit::*};

pub struct Shown<'a> {
    pub prior: &'a Dirichlet,
    pub posterior: Dirichlet,
    pub rolls: &'a [u16],
    pub counts: Vec<u32>,
    /// The last step's roll, whether or not it counts yet.
    pub roll: Option<Roll>,
    pub scene: &'a DiceScene,
}

impl<'a> Shown<'a> {
    pub fn new(scene: &'a DiceScene, now: &Now<DiceScene>, frame: &Frame) -> Self {
        let (die, roll) = (&scene.die, now.event.copied());
        let (mut rolls, mut counts) = (die.rolls(), die.counts().to_vec());
        if let Some(roll) = roll.filter(|_| !frame.is_chosen()) {
            rolls = &rolls[..rolls.len() - 1];
            counts[roll.face] -= 1;
        }
        let prior = die.prior();
        Self { prior, posterior: prior.given(&counts), rolls, counts, roll, scene }
    }

    /// Whether `face` has just come up, which makes it the one strong mark.
    pub fn is_latest(&self, face: usize, frame: &Frame) -> bool {
        self.roll.is_some_and(|roll| roll.face == face) && frame.is_chosen() && !frame.is_racing
    }
}

pub fn faces_seen(counts: &[u32]) -> usize {
    counts.iter().filter(|&&count| count > 0).count()
}

/// The `most` faces that came up most often, the most frequent first.
pub fn commonest(counts: &[u32], most: usize) -> Vec<usize> {
    crate::sort::largest(counts.iter().map(|&count| count.into()), most)
}
