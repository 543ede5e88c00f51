//! The Chinese restaurant franchise: a restaurant for each document, and one menu for all.

mod choices;
mod floor_plan;
mod rooms;

use super::{
    corpus::{CorpusScene, MARKS, Tale, board::*, charts, setup::*},
    kit::*,
};
use crate::model::topics::{Arrival, Banquet};
use choices::odds;

const CUSTOMERS: u64 = 3_000;
/// The phases at which a new table has chosen its dish, and has it before them.
const ORDERED: f64 = beat::CHOSEN + 0.24;
const SERVED: f64 = ORDERED + 0.14;

fn draw_growth(frame: &mut Frame, banquet: &Banquet) {
    let Some(panel) = frame.titled("growth", say!("franchise.growth"), None) else { return };
    let waiting = usize::from(frame.phase < ORDERED);
    let customers = &banquet.customers[..banquet.customers.len().saturating_sub(waiting)];
    let mut lines = [vec![(0.0, 0.0)], vec![(0.0, 0.0)]];
    let (mut opened, mut counts) = (vec![0; banquet.restaurants.len()], [0, 0]);
    for (index, customer) in customers.iter().enumerate() {
        let is_new = [customer.table == opened[customer.restaurant], customer.dish == counts[1]];
        opened[customer.restaurant] += usize::from(is_new[0]);
        for level in 0..2 {
            let before = counts[level] as f64;
            counts[level] += usize::from(is_new[level]);
            if is_new[level] || index + 1 == customers.len() {
                lines[level]
                    .extend([before, counts[level] as f64].map(|y| (index as f64 + 1.0, y)));
            }
        }
    }
    let x = Axis::whole(0.0, (banquet.customers.len() as f64 * 1.25).max(40.0));
    let chart = Chart::over_ticks(panel, x, Axis::whole(0.0, (counts[0] as f64 * 1.25).max(10.0)));
    let tables =
        (&lines[0][..], frame.theme.muted, frame.say(say!("table.count", count = counts[0])));
    let dishes =
        (&lines[1][..], frame.theme.ink, frame.say(say!("franchise.count", count = counts[1])));
    charts::trace(frame, chart, say!("restaurant.customers"), &[tables, dishes]);
}

impl Tale for Banquet {
    const SPEC: &'static Spec = &Spec {
        name: "franchise",
        params: &[ALPHA, GAMMA, SPEED, MODE, DATA, SKIP, BETA, THEMES, DOCUMENTS, STOP_WORDS],
        panels: &[
            Panel("text", Slot::Picture),
            Panel("bar", factors::PANEL),
            Panel("rolls", bar::PANEL),
            Panel("growth", Slot::Chart(1.0)),
            Panel("dishes", Slot::Chart(1.0)),
            Panel("likelihood", Slot::Chart(1.0)),
            Panel("mixes", Slot::Chart(1.0)),
            Panel("dice", Slot::Chart(1.0)),
        ],
        marks: MARKS,
        edits: &[],
        files: Some(Files::Texts),
    };
    const IS_FRANCHISE: bool = true;

    type Event = Arrival;

    fn start(setup: &Setup) -> Self {
        let [alpha, beta, gamma] = setup.priors;
        Self::new(setup.documents, alpha, gamma, setup.word_dice(beta), setup.seed)
    }

    fn last_step(&self) -> u64 {
        CUSTOMERS
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.customers) + 8 * self.vocabulary() * self.dishes.len()
    }

    fn step(&mut self) -> Arrival {
        Banquet::step(self)
    }

    fn current(&self, Arrival { customer, order, .. }: &Arrival) -> Current {
        let index = (self.customers.len() - 1) / self.restaurants.len();
        let leaves = if order.is_some() { SERVED } else { ORDERED };
        let known = if order.is_some() { ORDERED } else { beat::CHOSEN };
        Current {
            document: customer.restaurant,
            index,
            word: customer.word,
            topic: customer.dish,
            known,
            leaves,
        }
    }

    fn draw(&self, frame: &mut Frame, board: &Board, arrival: Option<&Arrival>) {
        if let Some(floor) = frame.floor("text") {
            rooms::draw(frame, floor, self, board, arrival);
        }
        choices::draw(frame, self, board, arrival);
        draw_growth(frame, self);
        charts::mixes(frame, board, board.own("mix_chart"), None);
        charts::dice(frame, board, None);
    }

    fn narrate(&self, board: &Board, arrival: Option<&Arrival>, moment: &Moment) -> Message {
        let Some(Arrival { customer, table, order }) = arrival.filter(|_| !moment.is_racing) else {
            let key =
                if self.customers.is_empty() { "franchise.empty" } else { "franchise.seated" };
            let tables: usize = self.restaurants.iter().map(Vec::len).sum();
            return say!(key, customers = self.customers.len(), tables, count = self.dishes.len());
        };
        let key = match order {
            _ if !moment.is_revealed => "franchise.arrives",
            None => "franchise.joins",
            Some(order) if order.is_new() => "franchise.invents",
            Some(_) => "franchise.opens",
        };
        say!(key, first = odds(table), second = order.as_ref().map(odds).unwrap_or_default())
            .with("restaurant", customer.restaurant + 1)
            .with("table", customer.table + 1)
            .with("dish", customer.dish + 1)
            .with("word", board.quoted(customer.word))
    }

    fn formula(&self, board: &Board, arrival: Option<&Arrival>) -> Message {
        let Some(Arrival { customer, table, order }) = arrival else {
            return say!("franchise.story_rule");
        };
        let (first, name) = (odds(table), board.topic_name(customer.dish));
        match order {
            None => say!("franchise.join_formula", table = customer.table + 1, first),
            Some(order) => say!("franchise.open_formula", first, name, second = odds(order)),
        }
    }
}

impl Labelled for Banquet {
    fn documents(&self) -> usize {
        self.restaurants.len()
    }

    fn length(&self, document: usize) -> usize {
        self.customers.len().saturating_sub(document).div_ceil(self.documents())
    }

    fn token(&self, document: usize, index: usize) -> (usize, Option<usize>) {
        let customer = self.customers[index * self.documents() + document];
        (customer.word, Some(customer.dish))
    }

    fn mix(&self, document: usize) -> Vec<f64> {
        let mut mix = vec![0.0; self.dishes.len()];
        for table in &self.restaurants[document] {
            mix[table.dish] += f64::from(table.size) / self.length(document) as f64;
        }
        mix
    }

    fn topics(&self) -> Vec<usize> {
        (0..self.dishes.len()).listed()
    }

    fn weight(&self, dish: usize) -> f64 {
        self.dishes[dish].tables.into()
    }

    fn vocabulary(&self) -> usize {
        self.dishes.first().map_or(0, |dish| dish.die.len())
    }

    fn chance(&self, dish: usize, word: usize) -> f64 {
        self.dishes[dish].die[word]
    }

    fn note(&self, dish: usize, board: &Board) -> String {
        let is_pending = self.customers.last().is_some_and(|last| {
            !board.is_revealed
                && last.dish == dish
                && self.restaurants[last.restaurant][last.table].size == 1
        });
        board.say(say!("table.count", count = self.dishes[dish].tables - u32::from(is_pending)))
    }
}

pub type FranchiseScene = CorpusScene<Banquet>;
