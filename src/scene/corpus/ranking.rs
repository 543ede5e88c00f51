//! Every topic's likeliest words, found in one pass over the vocabulary that may take many frames.

use super::board::TOP_WORDS;
use crate::list::Listed;
use crate::{model::topics::Sampler, scene::kit::Budget};

/// Counts that are read in a frame even when the sampler has used up the budget.
const LEAST_CELLS: usize = 500_000;

#[derive(Default)]
pub struct Ranking {
    /// By topic number, from the last pass that was finished.
    pub words: Vec<Vec<usize>>,
    /// The step at which that pass began and ended, if the sampler stood still.
    exact_at: Option<u64>,
    /// The pass under way: its step if it has seen only one, its next word, and the leading
    /// counts with their words.
    seen: Option<u64>,
    word: usize,
    leaders: Vec<[(f32, usize); TOP_WORDS]>,
}

impl Ranking {
    /// True once `words` is right for the sampler as it stands.
    pub fn refine(&mut self, sampler: &Sampler, budget: &mut Budget) -> bool {
        let (counts, step) = (sampler.counts(), sampler.steps());
        if self.exact_at == Some(step) || !sampler.is_settled() {
            return sampler.is_settled();
        }
        if self.word == 0 {
            (self.seen, self.leaders) = (Some(step), vec![[(0.0, 0); TOP_WORDS]; sampler.topics()]);
        }
        self.seen = self.seen.filter(|&seen| seen == step);
        let mut cells = 0;
        while self.word < counts.corpus().vocabulary() {
            if cells > LEAST_CELLS && budget.is_exhausted() {
                return false;
            }
            for (leaders, &count) in self.leaders.iter_mut().zip(counts.of_word(self.word)) {
                if count > leaders[TOP_WORDS - 1].0 {
                    let rank = leaders.iter().position(|leader| count > leader.0).unwrap_or(0);
                    leaders.copy_within(rank..TOP_WORDS - 1, rank + 1);
                    leaders[rank] = (count, self.word);
                }
            }
            (self.word, cells) = (self.word + 1, cells + self.leaders.len() + 8);
            budget.spend(self.leaders.len() as u64 + 8);
        }
        let words = |leaders: &[(f32, usize); TOP_WORDS]| {
            leaders.iter().filter(|leader| leader.0 > 0.0).map(|leader| leader.1).listed()
        };
        (self.words, self.word) = (self.leaders.iter().map(words).listed(), 0);
        self.exact_at = self.seen;
        self.exact_at.is_some()
    }
}
