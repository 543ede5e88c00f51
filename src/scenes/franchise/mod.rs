//! The Chinese restaurant franchise: a restaurant for each document, and one menu for all.

mod arrivals;
mod choices;
mod floor_plan;
mod growth;
mod measures;
mod phases;
mod room;
mod rooms;

pub use arrivals::FranchiseScene;
