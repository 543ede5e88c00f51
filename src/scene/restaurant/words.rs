//! What the restaurant says about a step.

use super::RestaurantScene;
use crate::{model::exact, scene::kit::*};

pub fn narrate(scene: &RestaurantScene, now: &Now<RestaurantScene>) -> Message {
    let (room, process) = (scene.room(), scene.room().process());
    let Some(seating) = now.event.map(|seatings| seatings[scene.middle()]) else {
        return say!("restaurant.empty");
    };
    let (customer, table) = (seating.customer + 1, seating.table + 1);
    if now.is_racing {
        let mean = exact::expected_tables(customer, process);
        return say!("restaurant.so_far", customers = customer, count = room.counts().len(), mean);
    }
    if !now.is_revealed {
        return say!("restaurant.arrives", customer);
    }
    let (alpha, discount) = (notation::weight(process.alpha), notation::weight(process.discount));
    let count = room.counts()[seating.table] - 1;
    let weight = match (seating.opened, process.discount > 0.0) {
        (true, true) => {
            format!("({alpha} + {discount} × {})", notation::weight(seating.table as f64))
        }
        (true, false) => alpha.clone(),
        (false, true) => format!("({} − {discount})", notation::weight(count.into())),
        (false, false) => notation::weight(count.into()),
    };
    let probability = format::probability(seating.probability);
    let odds = format!(
        "{weight} / ({} + {alpha}) = {probability}",
        notation::weight(seating.customer.into())
    );
    let dish = dishes::text(scene.base, scene.dish_of(seating.table));
    match seating.opened {
        true if customer == 1 => say!("restaurant.first", dish),
        true => say!("restaurant.opens", customer, table, odds, dish),
        false => say!("restaurant.joins", customer, table, count, odds),
    }
}

pub fn formula(scene: &RestaurantScene, now: &Now<RestaurantScene>) -> Message {
    let (room, process) = (scene.room(), scene.room().process());
    let seating = now.event.map(|seatings| seatings[scene.middle()]);
    let before = seating.map_or(0, |seating| seating.customer);
    let joined = seating.filter(|seating| !seating.opened && now.is_revealed && !now.is_racing);
    let (outcome, symbols, weight) = match joined.map(|seating| seating.table) {
        Some(table) => {
            let size = notation::indexed("n", table);
            let symbols = if process.discount > 0.0 { format!("({size} − d)") } else { size };
            (
                say!("table.name", number = table + 1),
                symbols,
                process.join_weight(room.counts()[table] - 1),
            )
        }
        None => {
            let symbols = if process.discount > 0.0 { "(α + dK)" } else { "α" };
            (say!("table.new"), symbols.into(), process.open_weight(room.tables_after(before)))
        }
    };
    let total = process.alpha + f64::from(before);
    let probability = format::probability(weight / total);
    say!(
        "restaurant.formula",
        outcome,
        symbols,
        weight = notation::weight(weight),
        total = notation::weight(total),
        probability
    )
}
