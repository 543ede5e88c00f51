//! "Generate": customers arrive in turn at each restaurant.

use super::{
    choices::{self, odds},
    growth, measures,
    phases::{ORDERED, SERVED},
    rooms,
};
use crate::kit::{
    corpus::{
        CorpusScene, activity::*, charts, labelled::*, layer, model_view::*, setup::Setup, spec::*,
        word_dice,
    },
    *,
};
use crp_model::topics::{Arrival, Choice, Franchise};

pub type FranchiseScene = CorpusScene<Arrivals>;

const CUSTOMERS: u64 = 3_000;
const QUOTED_DISHES: usize = 3;

/// The franchise so far, and its last customer's choices.
#[derive(Clone)]
pub struct Arrivals {
    franchise: Franchise,
    last: Option<Arrival>,
}

impl Generator for Arrivals {
    const SPEC: &'static Spec = &spec(
        "franchise",
        &[
            ALPHA.param,
            GAMMA.param,
            SPEED.param,
            MODE.param,
            DATA.param,
            FIND.param,
            READ.param,
            SKIP.param,
            LEARN.param,
            RANK.param,
            BETA.param,
            THEMES.param,
            DOCUMENTS.param,
            STOP_WORDS.param,
            NAMES.param,
            WITHOUT.param,
            PRIORS.param,
            STOP_LIST.param,
            CLEAN.param,
            COLUMNS.param,
            ID.param,
            SHEET.param,
            ENCODING.param,
            SEPARATOR.param,
            HEADER.param,
            OMIT.param,
        ],
        PANELS,
        layer::ALL,
    );

    fn start(setup: &Setup) -> Box<dyn Activity> {
        let [alpha, beta, gamma] = setup.priors();
        let franchise =
            Franchise::new(setup.documents, alpha, gamma, setup.word_dice(beta), setup.seed)
                .expect("the settings are checked");
        Box::new(Self { franchise, last: None })
    }
}

impl Arrivals {
    /// The last one, unless customers come too fast to follow.
    fn arrival(&self, model: &ModelView) -> Option<&Arrival> {
        model.current.and(self.last.as_ref())
    }

    /// The customers whose choices may be told.
    fn seated(&self, model: &ModelView) -> usize {
        self.franchise.customers.len()
            - usize::from(model.current.is_some() && !model.is_revealed())
    }
}

/// Fills in what a sentence may say of an arrival.
fn describe(key: &str, model: &ModelView, Arrival { customer, table, order }: &Arrival) -> Message {
    say!(key, first = odds(table), second = order.as_ref().map(odds).unwrap_or_default())
        .with("restaurant", customer.restaurant + 1)
        .with("table", customer.table + 1)
        .with("dish", customer.dish + 1)
        .with("word", model.quoted(customer.word))
}

impl Activity for Arrivals {
    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn tokens(&self) -> u64 {
        CUSTOMERS
    }

    fn bytes(&self) -> usize {
        self.franchise.bytes()
    }

    fn step(&mut self) {
        self.last = Some(self.franchise.step());
    }

    fn undecided(&self) -> Option<Undecided> {
        let Arrival { customer, table, order } = self.last.as_ref()?;
        let (document, topic) = (customer.restaurant, customer.dish);
        let mut topics = self.topics();
        topics.truncate(topics.len() - usize::from(order.as_ref().is_some_and(Choice::is_new)));
        let sizes = &table.weights[..table.weights.len() - 1];
        let (mut mix, seated) = (vec![0.0; topics.len()], sizes.iter().sum::<f64>());
        for (size, table) in sizes.iter().zip(&self.franchise.restaurants[document]) {
            mix[table.dish] += size / seated;
        }
        let weight = self.weight(topic) - f64::from(u8::from(order.is_some()));
        let die = self.franchise.dishes[topic].die.clone();
        Some(Undecided { topics, document, mix, topic, weight, die })
    }

    /// Of each of the first dishes, too: the `tables_1` that serve it, and their `customers_1`.
    fn facts(&self, model: &ModelView) -> Vec<Fact> {
        let seated = &self.franchise.customers[..self.seated(model)];
        let mut facts = vec![
            Fact::count("customers", seated.len() as u64),
            Fact::count("tables", model.weights().iter().sum::<f64>() as u64),
            Fact::count("dishes", model.topics.len() as u64),
        ];
        for &dish in model.topics.iter().take(QUOTED_DISHES) {
            let eating = seated.iter().filter(|customer| customer.dish == dish).count();
            facts.push(Fact::count(format!("tables_{}", dish + 1), model.weight(dish) as u64));
            facts.push(Fact::count(format!("customers_{}", dish + 1), eating as u64));
        }
        facts
    }

    fn draw(&self, frame: &mut Frame, model: &ModelView) {
        if let Some(floor) = frame.floor(panel::TEXT) {
            rooms::draw(frame, floor, &self.franchise, model, self.arrival(model));
        }
        choices::draw(frame, &self.franchise, model, self.arrival(model));
        growth::draw(frame, &self.franchise, model.setup.priors()[0]);
        measures::draw(frame, &self.franchise, model, self.seated(model));
        charts::mixes(frame, model, model.scene_message("mix_chart"), None);
        word_dice::draw(frame, model, None);
    }

    fn narrate(&self, model: &ModelView) -> Message {
        let Some(arrival) = self.arrival(model) else {
            let Franchise { customers, openers, dishes, .. } = &self.franchise;
            let key = if customers.is_empty() { "franchise.empty" } else { "franchise.seated" };
            return say!(
                key,
                customers = customers.len(),
                tables = openers.len(),
                count = dishes.len()
            );
        };
        let key = match &arrival.order {
            _ if !model.is_revealed() => "franchise.arrives",
            None => "franchise.joins",
            Some(order) if order.is_new() => "franchise.invents",
            Some(_) => "franchise.opens",
        };
        describe(key, model, arrival)
    }

    fn formula(&self, model: &ModelView) -> Message {
        let Some(arrival) = self.last.as_ref().filter(|_| model.is_revealed()) else {
            return say!("franchise.story_rule");
        };
        let key = if arrival.order.is_some() {
            "franchise.open_formula"
        } else {
            "franchise.join_formula"
        };
        describe(key, model, arrival).with("name", model.topic_name(arrival.customer.dish))
    }
}

/// Customers go to the restaurants in turn.
impl Labelled for Arrivals {
    fn documents(&self) -> usize {
        self.franchise.restaurants.len()
    }

    fn length(&self, document: usize) -> usize {
        self.franchise.customers.len().saturating_sub(document).div_ceil(self.documents())
    }

    fn token(&self, document: usize, index: usize) -> (usize, Option<usize>) {
        let customer = self.franchise.customers[index * self.documents() + document];
        (customer.word, Some(customer.dish))
    }

    fn mix(&self, document: usize) -> Vec<f64> {
        let mut mix = vec![0.0; self.franchise.dishes.len()];
        for table in &self.franchise.restaurants[document] {
            mix[table.dish] += f64::from(table.size) / self.length(document) as f64;
        }
        mix
    }

    fn topics(&self) -> Vec<usize> {
        (0..self.franchise.dishes.len()).collect()
    }

    fn weight(&self, dish: usize) -> f64 {
        self.franchise.dishes[dish].tables.into()
    }

    fn vocabulary(&self) -> usize {
        self.franchise.dishes.first().map_or(0, |dish| dish.die.len())
    }

    fn chance(&self, dish: usize, word: usize) -> f64 {
        self.franchise.dishes[dish].die[word]
    }

    fn note(&self) -> Note {
        Note::Tables
    }

    fn current(&self) -> Option<Current> {
        let Arrival { customer, order, .. } = self.last.as_ref()?;
        let (known, leaves) =
            if order.is_some() { (ORDERED, SERVED) } else { (beat::CHOSEN, ORDERED) };
        let (document, word, topic) = (customer.restaurant, customer.word, customer.dish);
        Some(Current { document, index: self.length(document) - 1, word, topic, known, leaves })
    }
}
