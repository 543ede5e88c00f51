//! The franchise's generative story. Customers go to the restaurants in turn; each joins a table
//! or opens one, a new table orders from the shared menu, and the dish's die gives the word.

use super::story::{Outcome, WordDice};
use crate::{
    error::ModelError,
    limits,
    random::{Fixed, pick},
};

/// The Chinese restaurant franchise (Teh, Jordan, Beal and Blei, 2006), run forwards.
///
/// A customer joins a table of their restaurant in proportion to its size, or opens one in
/// proportion to α. A new table orders a dish in proportion to the tables that serve it, or a new
/// dish in proportion to γ.
#[derive(Clone, Debug)]
pub struct Franchise {
    /// Each restaurant's tables, in order of opening.
    pub restaurants: Vec<Vec<Table>>,
    /// In order of first ordering.
    pub dishes: Vec<Dish>,
    /// In order of arrival.
    pub customers: Vec<Customer>,
    /// The customers who opened a table.
    pub openers: Vec<usize>,
    alpha: f64,
    gamma: f64,
    dice: WordDice,
    fixed: Fixed,
}

/// A table in one restaurant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    /// What it serves.
    pub dish: usize,
    /// How many sit at it.
    pub size: u32,
}

/// A dish on the shared menu: a topic.
#[derive(Clone, Debug, PartialEq)]
pub struct Dish {
    /// How many tables serve it, over all the restaurants.
    pub tables: u32,
    /// The customer who first ordered it.
    pub opener: usize,
    /// φ: each word's chance.
    pub die: Vec<f64>,
}

/// A customer: one token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Customer {
    /// Their document.
    pub restaurant: usize,
    /// Their table in that restaurant.
    pub table: usize,
    /// What the table serves.
    pub dish: usize,
    /// What they drew from the dish's die.
    pub word: usize,
}

/// One choice by a Chinese restaurant process.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The counts before the choice, then the concentration.
    pub weights: Vec<f64>,
    /// The index of the weight that was chosen, and how far into it the draw fell.
    pub outcome: Outcome,
}

impl Choice {
    fn new(weights: Vec<f64>, uniform: f64) -> Self {
        Self { outcome: pick(&weights, uniform), weights }
    }

    /// Whether a new table or dish was chosen.
    pub fn is_new(&self) -> bool {
        self.outcome.0 + 1 == self.weights.len()
    }
}

/// What a step did.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrival {
    /// Who came.
    pub customer: Customer,
    /// How they chose a table.
    pub table: Choice,
    /// Only a new table orders.
    pub order: Option<Choice>,
}

/// What one dish, or a new one, can expect of a restaurant's next customer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    /// The restaurant's customers who have it.
    pub eaters: u32,
    /// The tables that serve it in all the restaurants, or γ.
    pub orders: f64,
    /// Its chance with a new table: the mean of its atom in G₀.
    pub menu_share: f64,
    /// In proportion to `eaters` + α × `menu_share`: the mean of its atom in the restaurant's G.
    pub chance: f64,
}

impl Franchise {
    /// So many empty `restaurants`.
    ///
    /// # Errors
    ///
    /// If there are none, or if they, `alpha` or `gamma` are past the [`limits`].
    pub fn new(
        restaurants: usize,
        alpha: f64,
        gamma: f64,
        dice: WordDice,
        seed: u32,
    ) -> Result<Self, ModelError> {
        limits::Bounds::new(1.0, limits::TOKENS as f64)
            .check_whole("restaurants", restaurants as f64)?;
        Ok(Self {
            restaurants: vec![Vec::new(); restaurants],
            dishes: Vec::new(),
            customers: Vec::new(),
            openers: Vec::new(),
            alpha: limits::ALPHA.check("alpha", alpha)?,
            gamma: limits::ALPHA.check("gamma", gamma)?,
            dice,
            // The stream's name is part of what a seed means.
            fixed: Fixed::new(seed, "banquet"),
        })
    }

    /// The size of each of a restaurant's tables, then α.
    pub fn table_weights(&self, restaurant: usize) -> Vec<f64> {
        let sizes = self.restaurants[restaurant].iter().map(|table| table.size.into());
        sizes.chain([self.alpha]).collect()
    }

    /// How many tables serve each dish, then γ.
    pub fn menu_weights(&self) -> Vec<f64> {
        self.dishes.iter().map(|dish| dish.tables.into()).chain([self.gamma]).collect()
    }

    /// For each dish and then a new one, as things stood when `seated` customers had come.
    pub fn prospects(&self, restaurant: usize, seated: usize) -> Vec<Prospect> {
        let dishes = self.dishes.partition_point(|dish| dish.opener < seated);
        let (mut orders, mut eaters) = (vec![0.0; dishes], vec![0u32; dishes + 1]);
        for &opener in self.openers.iter().take_while(|&&opener| opener < seated) {
            orders[self.customers[opener].dish] += 1.0;
        }
        orders.push(self.gamma);
        for customer in self.customers.iter().take(seated).filter(|it| it.restaurant == restaurant)
        {
            eaters[customer.dish] += 1;
        }
        let (all_orders, all_eaters) = (orders.iter().sum::<f64>(), eaters.iter().sum::<u32>());
        let prospect = |(orders, eaters): (f64, u32)| {
            let menu_share = orders / all_orders;
            let weight = f64::from(eaters) + self.alpha * menu_share;
            Prospect {
                eaters,
                orders,
                menu_share,
                chance: weight / (f64::from(all_eaters) + self.alpha),
            }
        };
        orders.into_iter().zip(eaters).map(prospect).collect()
    }

    /// Seats one more customer, in the restaurant whose turn it is.
    pub fn step(&mut self) -> Arrival {
        let uniforms = self.fixed.branch(self.customers.len() as u64);
        let restaurant = self.customers.len() % self.restaurants.len();
        let table = Choice::new(self.table_weights(restaurant), uniforms.uniform(0));
        let order = table.is_new().then(|| self.open_table(restaurant, uniforms.uniform(1)));
        let seat = &mut self.restaurants[restaurant][table.outcome.0];
        seat.size += 1;
        let (word, _) = pick(&self.dishes[seat.dish].die, uniforms.uniform(2));
        let customer = Customer { restaurant, table: table.outcome.0, dish: seat.dish, word };
        self.customers.push(customer);
        Arrival { customer, table, order }
    }

    /// The memory that one more clone takes.
    pub fn bytes(&self) -> usize {
        let die = self.dishes.first().map_or(0, |dish| size_of_val(&*dish.die));
        size_of_val(&*self.customers)
            + self.openers.len() * size_of::<(usize, Table)>()
            + self.dishes.len() * (size_of::<Dish>() + die)
    }

    /// Returns the table's order.
    fn open_table(&mut self, restaurant: usize, uniform: f64) -> Choice {
        let (order, opener) = (Choice::new(self.menu_weights(), uniform), self.customers.len());
        let dish = order.outcome.0;
        if order.is_new() {
            self.dishes.push(Dish { tables: 0, opener, die: self.dice.die(dish) });
        }
        self.dishes[dish].tables += 1;
        self.restaurants[restaurant].push(Table { dish, size: 0 });
        self.openers.push(opener);
        order
    }
}
