//! The probability bar of the customer who is being seated.

use super::shown::Shown;
use crate::{
    model::random::Fixed,
    scene::kit::{bar::Segment, *},
};

pub fn draw(frame: &mut Frame, shown: &Shown) {
    let (room, process) = (shown.room, shown.room.process());
    let before = room.seated() - u32::from(shown.seating.is_some());
    let note =
        (shown.scene.rooms.len() > 1).then(|| say!("restaurant.bar_note", alpha = process.alpha));
    let Some(rect) = frame.titled("bar", say!("restaurant.bar", customer = before + 1), note)
    else {
        return;
    };

    let total = process.alpha + f64::from(before);
    // Enough digits to keep the fraction of a discount or of α, until customers are many.
    let figure = |value: f64| format::significant(value, 4);
    let fraction = |weight: f64| format!("{} / {}", figure(weight), figure(total));
    let labels = |name: String, weight: f64| {
        let percent = format::significant(100.0 * weight / total, 2) + "%";
        let named = |odds: &str| frame.say(say!("table.odds", name = &*name, odds));
        match before {
            ..10_000 => {
                vec![named(&fraction(weight)), fraction(weight), fraction(weight).replace(' ', "")]
            }
            _ => vec![named(&fraction(weight)), named(&percent), percent],
        }
    };

    let (open, tables) =
        (room.tables_after(before), shown.largest_before((rect.w / 25.0) as usize));
    let mut segments = Vec::new();
    for &table in &tables {
        let weight = process.join_weight(shown.count_before(table));
        let labels = labels(frame.say(say!("table.name", number = table + 1)), weight);
        segments.push(Segment {
            weight,
            color: shown.color(table),
            labels,
            mark: Some(Mark::table(table)),
        });
    }
    let opening = process.open_weight(open);
    if open > tables.len() {
        let weight = total - opening - segments.iter().map(|segment| segment.weight).sum::<f64>();
        let labels = labels(frame.say(say!("table.crowd", count = open - tables.len())), weight);
        segments.push(Segment { weight, color: frame.theme.muted, labels, mark: None });
    }
    let mut labels = labels(frame.say(say!("table.new")), opening);
    labels.push(if process.discount > 0.0 { "+" } else { "α" }.into());
    segments.push(Segment { weight: opening, color: frame.theme.red, labels, mark: None });

    // Given the segment, a uniform draw is uniform within it.
    let choice = shown.seating.map(|seating| {
        let pooled = if seating.opened { segments.len() - 1 } else { tables.len() };
        let along = Fixed::new(shown.scene.seed, "marker").uniform(seating.customer.into());
        (tables.binary_search(&seating.table).unwrap_or(pooled), along)
    });
    bar::draw(frame, rect, &segments, choice);
}
