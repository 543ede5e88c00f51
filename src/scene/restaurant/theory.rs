//! What the charts hold a run against: the exact law of K, its band, and many other restaurants.

use crate::list::Listed;
use crate::model::{
    Budget,
    exact::TableCountLaw,
    limits::EXACT_LAW_CUSTOMERS,
    random::Fixed,
    restaurant::{Process, Restaurant},
};

pub const RESTAURANTS: u32 = 4_000;
/// So few more a frame that the pile can be seen to grow.
const RESTAURANTS_A_FRAME: u32 = 50;

/// The round number of customers at which the growth chart ends.
pub fn horizon(customers: u32) -> u32 {
    let round = (1..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    round.skip(1).find(|&end| end >= customers).unwrap_or(customers)
}

pub struct Theory {
    process: Process,
    /// One customer short, as the picture stays there until the marker falls.
    law: TableCountLaw,
    band_law: TableCountLaw,
    /// The 5% and 95% points of K, by the number of customers.
    pub band: Vec<[u32; 2]>,
    pub many: Many,
}

pub struct Many {
    fixed: Fixed,
    customers: u32,
    allowed: u32,
    pub finished: u32,
    /// How many restaurants had each K, before and after the last customer.
    tallies: [Vec<u32>; 2],
}

impl Theory {
    pub fn new(process: Process, seed: u32) -> Self {
        let law = TableCountLaw::new(process, TableCountLaw::FOR_CHARTS);
        let (fixed, tallies) = (Fixed::new(seed, "many restaurants"), Default::default());
        let many = Many { fixed, customers: u32::MAX, allowed: 0, finished: 0, tallies };
        Self { process, band_law: law.clone(), law, band: vec![[0, 0]], many }
    }

    pub fn refine(&mut self, seated: u32, runs_many: bool, budget: &mut Budget) -> bool {
        let customers = seated.clamp(1, EXACT_LAW_CUSTOMERS);
        if self.law.customers() >= customers {
            self.law = TableCountLaw::new(self.process, TableCountLaw::FOR_CHARTS);
        }
        while self.law.customers() + 1 < customers {
            if !budget.spend(self.law.grow()) {
                return false;
            }
        }
        while self.band_law.customers() < horizon(customers) {
            let work = self.band_law.grow();
            self.band.push([0.05, 0.95].map(|level| self.band_law.quantile(level) as u32));
            if !budget.spend(2 * work) {
                return false;
            }
        }
        if !runs_many {
            self.many.allowed = 0;
            self.many.customers = u32::MAX;
        }
        !runs_many || self.many.refine(self.process, customers, budget)
    }

    /// The law nearest to `customers` that is ready, with the number of customers that it is for.
    pub fn law(&self, customers: u32) -> (u32, Vec<f64>) {
        let mut law = self.law.clone();
        if law.customers() < customers.max(1) {
            law.grow();
        }
        (law.customers(), law.pmf())
    }
}

impl Many {
    fn refine(&mut self, process: Process, customers: u32, budget: &mut Budget) -> bool {
        if self.customers != customers {
            (self.customers, self.finished) = (customers, 0);
            self.tallies = [0, 1].map(|_| vec![0; customers as usize + 1]);
        }
        self.allowed = (self.allowed + RESTAURANTS_A_FRAME).min(RESTAURANTS);
        while self.finished < self.allowed && budget.spend(10 * u64::from(customers) + 500) {
            let mut room =
                Restaurant::with_randomness(process, self.fixed.branch(self.finished.into()));
            room.run(customers, &mut Budget::unlimited());
            self.tallies[0][room.tables_after(customers - 1)] += 1;
            self.tallies[1][room.counts().len()] += 1;
            self.finished += 1;
        }
        self.finished == RESTAURANTS
    }

    /// The share of restaurants with each K. While the pile first grows, they sum to less than 1.
    pub fn shares(&self, customers: u32) -> Option<Vec<f64>> {
        let tally = self
            .tallies
            .get(1usize.checked_sub(self.customers.checked_sub(customers)? as usize)?)?;
        let scale = f64::from(self.allowed) / f64::from(RESTAURANTS * self.finished.max(1));
        Some(tally.iter().map(|&count| f64::from(count) * scale).listed())
    }
}
