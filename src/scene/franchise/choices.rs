//! A customer's two choices side by side: a table, and then a dish if the table is new.

use super::ORDERED;
use crate::{
    model::topics::{Arrival, Banquet, Choice},
    scene::{
        corpus::{board::Board, offers},
        kit::{bar::Segment, *},
    },
};

/// The weight that was chosen, over the sum of them all.
pub fn odds(choice: &Choice) -> String {
    fraction(choice.weights[choice.outcome.0], choice.weights.iter().sum())
}

fn fraction(weight: f64, total: f64) -> String {
    format!("{} / {}", format::significant(weight, 4), format::significant(total, 4))
}

/// One of the two Chinese restaurant processes.
struct Level {
    title: Message,
    note: String,
    /// The name, dish and count of each table or dish as things stand.
    options: Vec<(Message, usize, u32)>,
    /// The name, symbol and weight of a new one.
    new: (Message, &'static str, f64),
}

pub fn draw(frame: &mut Frame, banquet: &Banquet, board: &Board, arrival: Option<&Arrival>) {
    let Some(panel) = frame.panel("rolls") else { return };
    let arrival = arrival.filter(|_| !frame.is_racing);
    let restaurant = arrival.map_or(0, |arrival| arrival.customer.restaurant);
    let order = arrival.and_then(|arrival| arrival.order.as_ref());
    let ([alpha, _, gamma], is_wide) = (board.setup.priors, panel.w >= 560.0);

    let mut tables = Level {
        title: say!(
            if is_wide { "franchise.first_choice" } else { "franchise.table" },
            restaurant = restaurant + 1
        ),
        note: String::new(),
        options: Vec::new(),
        new: (say!("table.new"), "α", alpha),
    };
    for (index, table) in banquet.restaurants[restaurant].iter().enumerate() {
        tables.options.push((say!("table.name", number = index + 1), table.dish, table.size));
    }
    tables.draw(frame, panel.cell(0, 2, 1, 18.0), arrival.map(|arrival| &arrival.table), 0.0);

    let is_idle = arrival.is_some() && order.is_none() && frame.is_chosen();
    let mut menu = Level {
        title: say!(if is_wide { "franchise.second_choice" } else { "franchise.dish" }),
        note: if is_idle { frame.say(say!("franchise.no_order")) } else { String::new() },
        options: Vec::new(),
        new: (say!("franchise.new"), "γ", gamma),
    };
    for (index, dish) in banquet.dishes.iter().enumerate() {
        menu.options.push((say!("franchise.name", number = index + 1), index, dish.tables));
    }
    menu.draw(frame, panel.cell(1, 2, 1, 18.0), order, ORDERED - beat::CHOSEN);
}

impl Level {
    /// The bar as it was before `choice`, whose marker falls `delay` late.
    fn draw(mut self, frame: &mut Frame, panel: Rect, choice: Option<&Choice>, delay: f64) {
        let rect = frame.pen.heading(panel, &frame.say(self.title), &self.note);
        if let Some(choice) = choice {
            self.options[choice.outcome.0].2 -= 1;
            self.options.pop_if(|option| option.2 == 0);
        }
        let (name, symbol, weight) = self.new;
        let total = weight + self.options.iter().map(|option| f64::from(option.2)).sum::<f64>();
        let segment = |name, dish, weight| {
            let segment =
                offers::segment(frame, frame.say(name), dish, weight, fraction(weight, total));
            // A bar eases by its marks, and several tables may serve one dish.
            Segment { mark: segment.mark.filter(|_| delay > 0.0), ..segment }
        };
        let mut segments = Vec::new();
        for (name, dish, count) in self.options {
            segments.push(segment(name, Some(dish), count.into()));
        }
        let mut new = segment(name, None, weight);
        new.labels.push(symbol.into());
        segments.push(new);
        offers::draw_bar(
            frame,
            rect,
            &segments,
            choice.map(|choice| choice.outcome),
            frame.phase - delay,
        );
    }
}
