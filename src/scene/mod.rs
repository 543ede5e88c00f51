//! One module a lesson, the kit that they are built from, and the figure that plays them.

mod corpus;
mod dice;
pub mod figure;
mod franchise;
pub mod kit;
mod mixture;
mod order;
mod posterior;
mod restaurant;
mod sticks;
mod topics;
pub mod words;

use figure::Entry;

/// Every scene, in the order of the page's tabs. The first is the default.
pub fn registry() -> impl Iterator<Item = Entry> {
    [
        Entry::of::<restaurant::RestaurantScene>(),
        Entry::of::<order::OrderScene>(),
        Entry::of::<sticks::SticksScene>(),
        Entry::of::<dice::DiceScene>(),
        Entry::of::<posterior::PosteriorScene>(),
        Entry::of::<mixture::MixtureScene>(),
        Entry::of::<topics::TopicsScene>(),
        Entry::of::<franchise::FranchiseScene>(),
    ]
    .into_iter()
}
