//! The franchise's generative story. Customers go to the restaurants in turn; each joins a table
//! or opens one, a new table orders from the shared menu, and the dish's die gives the word.

use super::{Outcome, WordDice};
use crate::model::random::{Fixed, pick};

#[derive(Clone)]
pub struct Banquet {
    /// Each restaurant's tables, in order of opening.
    pub restaurants: Vec<Vec<Table>>,
    /// In order of first ordering.
    pub dishes: Vec<Dish>,
    /// In order of arrival.
    pub customers: Vec<Customer>,
    alpha: f64,
    gamma: f64,
    dice: WordDice,
    fixed: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub dish: usize,
    pub size: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dish {
    /// How many tables serve it, over all the restaurants.
    pub tables: u32,
    pub die: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Customer {
    pub restaurant: usize,
    pub table: usize,
    pub dish: usize,
    pub word: usize,
}

/// One choice by a Chinese restaurant process.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The counts before the choice, then the concentration.
    pub weights: Vec<f64>,
    pub outcome: Outcome,
}

impl Choice {
    fn new(mut weights: Vec<f64>, concentration: f64, uniform: f64) -> Self {
        weights.push(concentration);
        Self { outcome: pick(&weights, uniform), weights }
    }

    pub fn is_new(&self) -> bool {
        self.outcome.0 + 1 == self.weights.len()
    }
}

/// What a step did.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    pub customer: Customer,
    pub table: Choice,
    /// Only a new table orders.
    pub order: Option<Choice>,
}

impl Banquet {
    pub fn new(restaurants: usize, alpha: f64, gamma: f64, dice: WordDice, seed: u32) -> Self {
        let (restaurants, fixed) = (vec![Vec::new(); restaurants], Fixed::new(seed, "banquet"));
        Self { restaurants, dishes: Vec::new(), customers: Vec::new(), alpha, gamma, dice, fixed }
    }

    pub fn step(&mut self) -> Arrival {
        let uniforms = self.fixed.branch(self.customers.len() as u64);
        let restaurant = self.customers.len() % self.restaurants.len();
        let tables = &mut self.restaurants[restaurant];
        let sizes = tables.iter().map(|table| table.size.into()).collect();
        let table = Choice::new(sizes, self.alpha, uniforms.uniform(0));
        let order = table.is_new().then(|| {
            let servings = self.dishes.iter().map(|dish| dish.tables.into()).collect();
            let order = Choice::new(servings, self.gamma, uniforms.uniform(1));
            let dish = order.outcome.0;
            if order.is_new() {
                self.dishes.push(Dish { tables: 0, die: self.dice.die(dish) });
            }
            self.dishes[dish].tables += 1;
            tables.push(Table { dish, size: 0 });
            order
        });
        let seat = &mut tables[table.outcome.0];
        seat.size += 1;
        let (word, _) = pick(&self.dishes[seat.dish].die, uniforms.uniform(2));
        let customer = Customer { restaurant, table: table.outcome.0, dish: seat.dish, word };
        self.customers.push(customer);
        Arrival { customer, table, order }
    }
}
