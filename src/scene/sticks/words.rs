//! What the scene says about a step, and its numbers as a table.

use super::{Event, SticksScene};
use crate::{
    model::sticks::{MOST_PIECES, cut_shapes},
    scene::kit::{notation::indexed, *},
};

/// A length by its logarithm. One that is too short for a double is still not 0.
fn length(ln_length: f64) -> String {
    match ln_length {
        -700.0.. => format::probability(libm::exp(ln_length)),
        _ => format!("exp({})", format::significant(ln_length, 3)),
    }
}

fn weight(scene: &SticksScene, piece: usize) -> String {
    length(scene.sticks().ln_leftover(piece) + libm::log(scene.sticks().pieces()[piece].cut))
}

pub fn leftover(scene: &SticksScene, cuts: usize) -> Message {
    say!("sticks.leftover", length = length(scene.sticks().ln_leftover(cuts)))
}

pub fn narrate(scene: &SticksScene, now: &Now<SticksScene>) -> Message {
    let (sticks, customer) = (scene.sticks(), scene.urn.seated());
    match now.event.copied() {
        None => say!("sticks.start"),
        Some(Event::Break(piece)) if !now.is_revealed => {
            say!("sticks.will_break", number = piece + 1)
        }
        Some(Event::Break(piece)) => say!(
            if scene.is_breaking() { "sticks.breaks_off" } else { "sticks.breaks_last" },
            number = piece + 1,
            cut = format::probability(sticks.pieces()[piece].cut),
            before = length(sticks.ln_leftover(piece)),
            name = indexed("π", piece),
            weight = weight(scene, piece),
            dish = dishes::text(scene.base, scene.atom(piece)),
        ),
        Some(_) if !now.is_revealed => say!("sticks.arrives", customer),
        Some(Event::Customer(landing, seating)) => {
            let (piece, count) =
                (landing.piece, landing.piece + 1 - landing.known.min(landing.piece));
            let from_g = match piece {
                _ if now.is_racing => return so_far(scene),
                MOST_PIECES => say!("sticks.stays", customer, limit = MOST_PIECES),
                _ if piece >= landing.known => {
                    say!("sticks.breaks_more", customer, count, number = piece + 1)
                }
                _ => say!(
                    "sticks.lands",
                    customer,
                    number = piece + 1,
                    weight = weight(scene, piece)
                ),
            };
            let key = if seating.opened { "sticks.urn_opens" } else { "sticks.urn_joins" };
            say!(
                key,
                from_g,
                table = seating.table + 1,
                odds = format::probability(seating.probability)
            )
        }
    }
}

fn so_far(scene: &SticksScene) -> Message {
    let [from_g, from_urn] = scene.shares().sides.map(|shares| shares[0]);
    let (customers, weight) = (scene.urn.seated(), scene.sticks().pieces()[0].weight);
    say!("sticks.so_far", customers, from_g, from_urn, weight)
}

pub fn formula(scene: &SticksScene, now: &Now<SticksScene>) -> Message {
    let sticks = scene.sticks();
    let formula = match now.event.copied().filter(|_| now.is_revealed && !now.is_racing) {
        Some(Event::Break(piece)) => {
            let ((a, b), cut) = (cut_shapes(sticks.process(), piece), indexed("v", piece));
            let [a, b] = [a, b].map(|shape| format::significant(shape, 3));
            let (value, before) = (
                format::probability(sticks.pieces()[piece].cut),
                length(sticks.ln_leftover(piece)),
            );
            format!(
                "{cut} ~ Beta({a}, {b}),  {} = {value} × {before} = {}",
                indexed("π", piece),
                weight(scene, piece)
            )
        }
        Some(Event::Customer(landing, seating)) if landing.piece < MOST_PIECES => {
            let (draw, piece) = (indexed("X", seating.customer as usize), landing.piece);
            format!(
                "P({draw} = {} | G) = {} = {}",
                indexed("θ", piece),
                indexed("π", piece),
                weight(scene, piece)
            )
        }
        _ => "G = Σ πₖ δ(θₖ),  πₖ = vₖ (1 − v₁) … (1 − vₖ₋₁)".into(),
    };
    say!("sticks.formula", formula)
}

/// The leftover comes first, as a reader may be given only the first rows.
pub fn summary(scene: &SticksScene, lang: Lang) -> Sheet<'_> {
    let columns = [
        "sticks.column.piece",
        "sticks.column.cut",
        "sticks.column.weight",
        "column.dish",
        "column.customers",
        "sticks.column.urn",
    ];
    let pieces = scene.sticks().pieces();
    let count = |counts: &[u32], index: usize| counts.get(index).map_or(0.0, |&count| count.into());
    Sheet::new(lang, &columns, 1 + pieces.len(), move |row| {
        let Some(index) = row.checked_sub(1) else {
            let (weight, none) =
                (scene.sticks().leftover(pieces.len()), || Cell::Text(String::new()));
            let later_tables: u32 = scene.urn.counts().iter().skip(pieces.len()).sum();
            let name = Cell::Text(lang.say(&say!("sticks.leftover_name")));
            let mut cells = vec![name, none(), Cell::Number(weight), none()];
            cells.extend(Sheet::numbers(&[
                scene.customers.in_leftover().into(),
                later_tables.into(),
            ]));
            return cells;
        };
        let (piece, dish) = (pieces[index], scene.atom(index));
        let (from_g, from_urn) =
            (count(scene.customers.counts(), index), count(scene.urn.counts(), index));
        Sheet::numbers(&[row as f64, piece.cut, piece.weight, dish, from_g, from_urn])
    })
}
