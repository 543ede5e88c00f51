//! The story backwards: Gibbs sampling finds the shapes that noisy pictures are sums of.

mod chain;
mod charts;
mod gallery;
mod menu;
mod odds;
mod rival;
mod shown;
mod tiles;
mod words;

pub use chain::{Chain, Move};
pub use rival::Rival;
pub use shown::Shown;

use super::spec::layer;
use crate::kit::*;

/// `floor` is the large picture's, if it is shown.
pub fn draw(frame: &mut Frame, floor: Option<Rect>, shown: &Shown) {
    match floor {
        Some(floor) if frame.shows(layer::GALLERY) => {
            let rest = menu::draw(frame, floor, shown);
            gallery::draw(frame, rest, shown);
        }
        Some(floor) => menu::draw_close_up(frame, floor, shown),
        None => {}
    }
    odds::draw(frame, shown);
    charts::truth(frame, shown);
    charts::count(frame, shown.chain);
    charts::noise(frame, shown);
}
