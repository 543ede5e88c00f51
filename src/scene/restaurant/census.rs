//! The largest tables and the sizes by rank, found without sorting millions of tables.

use crate::list::Listed;
use crate::{model::restaurant::Restaurant, sort};

/// No picture shows more tables than this one by one.
pub const LARGEST: usize = 150;
/// Tables smaller than this are tallied by size. Few can be larger.
const SMALL: usize = 1024;

#[derive(Default)]
pub struct Census {
    seated: u32,
    /// Largest first, and earlier first among equals.
    pub largest: Vec<usize>,
    /// `(rank, size)` at the first and last rank of each size, largest first.
    pub by_rank: Vec<(f64, f64)>,
}

impl Census {
    pub fn update(&mut self, room: &Restaurant) {
        if std::mem::replace(&mut self.seated, room.seated()) == room.seated() {
            return;
        }
        let counts = room.counts();
        let (mut tally, mut large) = ([0; SMALL], Vec::new());
        for &count in counts {
            match tally.get_mut(count as usize) {
                Some(tables) => *tables += 1,
                None => large.push(f64::from(count)),
            }
        }
        let large = sort::sorted(&large).into_iter().rev().map(|size| (size, 1));
        let small = (1..SMALL).rev().map(|size| (size as f64, tally[size]));

        self.by_rank.clear();
        let (mut ranked, mut least_size, mut places_at_least) = (0, 0, 0);
        for (size, tables) in large.chain(small).filter(|&(_, tables)| tables > 0) {
            if ranked < LARGEST {
                let before = if least_size == size as u32 { places_at_least } else { 0 };
                (least_size, places_at_least) =
                    (size as u32, before + tables.min(LARGEST - ranked));
            }
            self.by_rank.push(((ranked + 1) as f64, size));
            ranked += tables;
            if tables > 1 {
                self.by_rank.push((ranked as f64, size));
            }
        }

        let mut chosen = Vec::new();
        for (table, &count) in counts.iter().enumerate() {
            if count > least_size || (count == least_size && places_at_least > 0) {
                places_at_least -= usize::from(count == least_size);
                chosen.push(table);
                if chosen.len() == LARGEST {
                    break;
                }
            }
        }
        let order = sort::largest(chosen.iter().map(|&table| f64::from(counts[table])), LARGEST);
        self.largest = order.into_iter().map(|index| chosen[index]).listed();
    }
}
