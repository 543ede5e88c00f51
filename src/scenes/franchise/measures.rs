//! The hierarchy: each dish's chance on the menu and in each restaurant. These are the means of G₀
//! and of each G_d, given the seating, and they have their atoms in the same places.

use crate::kit::{
    corpus::{layer, marks::topic_color, model_view::*, spec::panel},
    *,
};
use crp_model::topics::{Franchise, Prospect};
use itertools::Itertools;

const HEAD: f64 = 22.0;
const NARROWEST_COLUMN: f64 = 68.0;

/// A dish, several that are pooled, or a new one.
struct Column {
    name: String,
    color: Color,
    mark: Option<Mark>,
    /// Its places among a restaurant's prospects.
    dishes: std::ops::Range<usize>,
}

struct Spike {
    chance: f64,
    /// How the chance comes about, the longest wording first.
    workings: Vec<String>,
}

/// `seated` customers count.
pub fn draw(frame: &mut Frame, franchise: &Franchise, model: &ModelView, seated: usize) {
    let Some(panel) = frame.titled(panel::MEASURES, say!("franchise.measures"), None) else {
        return;
    };
    let restaurants = 0..franchise.restaurants.len();
    let prospects = restaurants.map(|it| franchise.prospects(it, seated)).collect_vec();
    let names = row_names(frame, prospects.len());
    let font = Font::new((panel.w / 45.0).clamp(12.0, 15.0), frame.theme.ink);
    let gutter = lines::peak(&names.iter().map(|name| font.width(name)).collect_vec()) + 10.0;
    let columns = columns(frame, model, prospects[0].len() - 1, panel.w - gutter);
    let (head, body) = panel.split_top(HEAD);
    for (index, column) in columns.iter().enumerate() {
        let cell = head.split_left(gutter).1.cell(index, columns.len(), 1, 0.0);
        let font = font.colored(frame.theme.legible(column.color)).bold();
        frame.pen.label(&column.name, cell.at(0.0, 0.4).shifted(6.0, 0.0), font);
    }

    let alpha = model.setup.priors()[0];
    for (row, name) in names.iter().enumerate() {
        let rect = body.cell(row, 1, names.len(), 5.0);
        frame.pen.rect(rect, 8.0, frame.theme.floor);
        frame.name_part(if row == 0 { "menu" } else { "restaurants" }, rect, frame.theme.ink);
        draw_row_name(frame, rect, name, row, font);
        for (index, column) in columns.iter().enumerate() {
            let all = &prospects[row.saturating_sub(1)];
            let spike = match row {
                0 => Spike::on_menu(&all[column.dishes.clone()], all),
                _ => Spike::in_restaurant(&all[column.dishes.clone()], all, alpha),
            };
            let cell = rect.split_left(gutter).1.cell(index, columns.len(), 1, 0.0);
            spike.draw(frame, cell, column, row * columns.len() + index, font);
        }
    }
}

fn row_names(frame: &Frame, restaurants: usize) -> Vec<String> {
    let restaurants = (1..=restaurants).map(|number| say!("franchise.restaurant", number));
    let names = [say!("franchise.menu_short")].into_iter().chain(restaurants);
    names.map(|name| frame.say(name)).collect()
}

fn draw_row_name(frame: &mut Frame, rect: Rect, name: &str, row: usize, font: Font) {
    let (at, named) = (rect.at(0.0, 0.5).shifted(7.0, 0.0), frame.presence(layer::SYMBOLS));
    frame.pen.text(name, at.shifted(0.0, 0.75 * font.size() * named), font);
    if named > 0.0 {
        let symbol = if row == 0 { "G₀".into() } else { notation::indexed("G", row - 1) };
        let font = font.sized(font.size() + 4.0).bold().colored(font.color.faded(named));
        frame.pen.text(&symbol, at.shifted(0.0, -0.6 * font.size()), font);
    }
}

/// As many of the first `dishes` as fit in `width`, the others pooled, and a new one.
fn columns(frame: &mut Frame, model: &ModelView, dishes: usize, width: f64) -> Vec<Column> {
    let room = ((width / NARROWEST_COLUMN) as usize).max(3) - 1;
    let apart = if dishes <= room { dishes } else { room - 1 };
    let dish = |dish: usize| Column {
        name: frame.say(model.topic_name(dish)),
        color: topic_color(frame, dish),
        mark: Some(topic_mark(dish)),
        dishes: dish..dish + 1,
    };
    let mut columns = (0..apart).map(dish).collect_vec();
    let mut add = |name, color, dishes| {
        columns.push(Column { name: frame.say(name), color, mark: None, dishes });
    };
    if apart < dishes {
        add(say!("corpus.more_short", count = dishes - apart), frame.theme.muted, apart..dishes);
    }
    add(say!("corpus.new_dish"), frame.theme.red, dishes..dishes + 1);
    columns
}

impl Spike {
    /// Of some `dishes` among `all`.
    fn on_menu(dishes: &[Prospect], all: &[Prospect]) -> Self {
        let [orders, total] = [dishes, all].map(|it| it.iter().map(|dish| dish.orders).sum());
        Self { chance: orders / total, workings: vec![notation::fraction(orders, total)] }
    }

    fn in_restaurant(dishes: &[Prospect], all: &[Prospect], alpha: f64) -> Self {
        let [eaters, seated] =
            [dishes, all].map(|it| it.iter().map(|dish| dish.eaters).sum::<u32>());
        let lent = alpha * dishes.iter().map(|dish| dish.menu_share).sum::<f64>();
        let weight = format!("{eaters} + {}", format::significant(lent, 2));
        let total = notation::weight(f64::from(seated) + alpha);
        let workings = vec![format!("({weight}) / {total}"), weight];
        Self { chance: dishes.iter().map(|dish| dish.chance).sum(), workings }
    }

    fn draw(&self, frame: &mut Frame, cell: Rect, column: &Column, id: usize, font: Font) {
        let track = Rect { w: (cell.w / 9.0).min(16.0), ..cell.trimmed(5.0, 0.0, 5.0, 6.0) };
        let chance = frame.motion.ease("measure", id, self.chance);
        frame.pen.rect(track, 0.0, frame.theme.surface);
        let spike = track.split_bottom((chance * track.h).max(2.0)).1;
        frame.pen.rect(spike, 0.0, column.color);

        let at = track.at(1.0, 0.5).shifted(5.0, 0.0);
        let workings = font.first_fitting(&self.workings, cell.right() + 4.0 - at.x);
        let workings = workings.filter(|_| frame.shows(layer::NOTES));
        let lift = if workings.is_some() { 0.65 * font.size() } else { 0.0 };
        frame.pen.label(&notation::percent(self.chance), at.shifted(0.0, -lift), font.bold());
        if let Some(workings) = workings {
            frame.pen.label(workings, at.shifted(0.0, lift), font.colored(frame.theme.muted));
        }
        if let Some(mark) = column.mark {
            frame.spot(cell, mark);
            frame.mark_colors.push((mark, topic_hue(frame.theme, mark.index)));
        }
    }
}
