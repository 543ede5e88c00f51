//! The small charts: dishes over H, tables so far, sizes by rank, and the law of K.

use super::{
    shown::Shown,
    theory::{self, Theory},
};
use crate::{
    model::{exact, limits::EXACT_LAW_CUSTOMERS},
    scene::kit::{law_chart::Pile, *},
};
use libm::{exp, log, pow};

/// When a new dish has fallen out of H's curve, and sets off for its table.
const FALLEN: f64 = beat::CHOSEN + 0.2;

/// An axis's end, eased by ratio, as it may leap by powers of ten.
fn eased_end(frame: &mut Frame, name: &str, end: f64) -> f64 {
    exp(frame.motion.ease(name, 0, log(end)))
}

/// `table` is where a dish that was just drawn has to travel to.
pub fn dishes(frame: &mut Frame, shown: &Shown, table: Option<Point>) {
    let base = shown.scene.base;
    let Some(rect) =
        frame.titled("dishes", say!("restaurant.dishes", base = dishes::name(base)), None)
    else {
        return;
    };
    let share = |table: usize| f64::from(shown.count(table)) / f64::from(shown.seated().max(1));
    let tallest = shown.census.largest.iter().map(|&table| share(table)).fold(0.0, f64::max);
    let top = eased_end(frame, "tallest atom", if tallest > 0.0 { tallest * 1.08 } else { 1.08 });
    let chart = Chart::over_ticks(rect, dishes::axis(base), Axis::linear(0.0, top))
        .with_y_ticks(&mut frame.pen);
    dishes::draw_density(&mut frame.pen, &chart, base, frame.theme.shade);
    chart.x_ticks(&mut frame.pen, "θ");

    let within = |dish: f64| dish.clamp(chart.x.low(), chart.x.high());
    for &table in shown.census.largest.iter().rev().filter(|&&table| shown.count(table) > 0) {
        let (dish, id) = (within(shown.dish(table)), shown.room.openers()[table] as usize);
        let height = frame.motion.ease_from("atom", id, 0.0, share(table)).min(top);
        let (foot, head) = (chart.at(dish, 0.0), chart.at(dish, height));
        let color = shown.color(table).faded(frame.opacity(Mark::table(table)));
        frame.pen.stem(foot, head, color, if shown.census.largest.len() > 30 { 1.3 } else { 2.3 });
        frame.spot(
            Rect::new(head.x - 7.0, head.y - 8.0, 14.0, foot.y - head.y + 8.0),
            Mark::table(table),
        );
    }

    let is_on_its_way = shown.is_pending && frame.is_chosen();
    if let Some(seating) = shown.seating.filter(|seating| seating.opened && is_on_its_way) {
        let dish = within(shown.dish(seating.table));
        let (source, foot) = (dishes::on_curve(&chart, base, dish), chart.at(dish, 0.0));
        let mut at = source.toward(foot, frame.span(beat::CHOSEN, FALLEN));
        frame.pen.line(&[source, at], Ink::line(frame.theme.red, 1.5).dashed(2.0, 4.0));
        if let Some(table) = table.filter(|_| frame.phase > FALLEN) {
            let bend = point(lerp(foot.x, table.x, 0.6), foot.y.min(table.y) - 40.0);
            at = foot.curve(bend, table, frame.span(FALLEN, beat::DONE));
        }
        frame.pen.circle(
            at,
            7.0,
            Ink::line(frame.theme.surface, 2.0).filled(shown.color(seating.table)),
        );
        let font = Font::new(13.0, frame.theme.ink).bold().centered();
        frame.pen.label(
            &format!("θ = {}", shown.dish_text(seating.table)),
            at.shifted(0.0, -17.0),
            font,
        );
    }
}

pub fn growth(frame: &mut Frame, rooms: &[Shown], theory: &Theory) {
    let Some(rect) =
        frame.titled("growth", say!("restaurant.growth"), Some(say!("restaurant.growth_note")))
    else {
        return;
    };
    let narrated = &rooms[rooms.len() / 2];
    let (seated, horizon) = (narrated.seated(), theory::horizon(narrated.room.seated()));
    let end = eased_end(frame, "customers", horizon.into()).max(seated.into());
    let x = if horizon > EXACT_LAW_CUSTOMERS { Axis::log(1.0, end) } else { Axis::whole(0.0, end) };

    let mut top = f64::from(theory.band[theory.band.len().min(horizon as usize + 1) - 1][1]);
    for shown in rooms {
        let mean = exact::expected_tables(horizon, shown.room.process());
        top = top.max(mean).max(shown.room.tables_after(seated) as f64);
    }
    let y = Axis::whole(0.0, eased_end(frame, "tables", top * 1.1 + 0.5));
    let chart =
        Chart::over_ticks(rect.trimmed(0.0, 4.0, 0.0, 0.0), x, y).with_y_ticks(&mut frame.pen);
    let up_to = |last: u32, height: &dyn Fn(u32) -> f64| {
        let mut values = chart.sample(&|customers| height((customers.round() as u32).min(last)));
        values.retain(|&(customers, _)| customers < last.into());
        values.push((last.into(), height(last)));
        values
    };

    let edge = |side: usize| {
        up_to(theory.band.len() as u32 - 1, &|customers| {
            theory.band[customers as usize][side].into()
        })
    };
    chart.band(&mut frame.pen, &edge(0), &edge(1), frame.theme.shade);
    let customers = frame.say(say!("restaurant.customers"));
    chart.x_ticks(&mut frame.pen, &customers);
    for shown in rooms {
        let process = shown.room.process();
        let mean = |customers: f64| {
            let [below, above] =
                [0, 1].map(|step| exact::expected_tables(customers as u32 + step, process));
            lerp(below, above, customers.fract())
        };
        let means: Vec<_> = (0..=48)
            .map(|step| x.value((f64::from(step) / 48.0).powi(2)))
            .map(|at| (at, mean(at)))
            .collect();
        chart.line(&mut frame.pen, &means, Ink::line(frame.theme.muted, 1.3).dashed(3.0, 4.0));

        let tables = |customers: u32| shown.room.tables_after(customers) as f64;
        let color =
            if process == narrated.room.process() { frame.theme.ink } else { frame.theme.muted };
        chart.steps(&mut frame.pen, &up_to(seated, &tables), Ink::line(color, 2.0));
        let tip = chart.at(f64::from(seated).max(x.low()), tables(seated).min(y.high()));
        frame.pen.circle(tip, 4.0, color);
        if rooms.len() > 1 {
            let (label, font) = (
                format!("α = {}", format::significant(process.alpha, 3)),
                Font::new(12.0, frame.theme.red),
            );
            let bounds = font.right().bounds(&label, tip.shifted(-4.0, -11.0)).kept_in(chart.area);
            frame.pen.label(&label, bounds.at(0.0, 0.5), font);
        }
    }
}

pub fn ranks(frame: &mut Frame, shown: &Shown) {
    let discount = shown.room.process().discount;
    let note = (discount > 0.0).then(|| say!("restaurant.ranks_note", slope = -1.0 / discount));
    let Some(rect) = frame.titled("ranks", say!("restaurant.ranks"), note) else { return };
    let by_rank = &shown.census.by_rank;
    let (tables, largest) =
        (by_rank.last().map_or(0.0, |last| last.0), by_rank.first().map_or(0.0, |first| first.1));
    let x = Axis::log(0.85, eased_end(frame, "ranks", (tables * 1.6).max(12.0)));
    let y = Axis::log(0.7, eased_end(frame, "sizes", (largest * 1.6).max(12.0)));
    let chart = Chart::over_ticks(rect, x, y).with_y_ticks(&mut frame.pen);
    let rank = frame.say(say!("restaurant.rank"));
    chart.x_ticks(&mut frame.pen, &rank);

    // The power law's line, through the middle of the data on the log axis.
    if let Some(&(rank, size)) = by_rank.iter().find(|at| discount > 0.0 && at.0 * at.0 >= tables) {
        let law = [y.high(), y.low()].map(|height| (rank * pow(size / height, discount), height));
        chart.line(&mut frame.pen, &law, Ink::line(frame.theme.muted, 1.3).dashed(3.0, 4.0));
    }
    chart.line(&mut frame.pen, by_rank, Ink::line(frame.theme.ink, 1.8));
    for (rank, &table) in shown.census.largest.iter().take(12).enumerate() {
        let at = chart.at(rank as f64 + 1.0, f64::from(shown.room.counts()[table]).min(y.high()));
        let color = shown.color(table).faded(frame.opacity(Mark::table(table)));
        frame.pen.circle(at, 3.5, color);
        frame.spot(Rect::around(at, 14.0, 14.0), Mark::table(table));
    }
}

pub fn law(frame: &mut Frame, shown: &Shown, theory: &Theory, runs_many: bool) {
    let (count, law) = theory.law(shown.seated());
    let title = say!(
        if shown.seated() > count { "restaurant.law_earlier" } else { "restaurant.law" },
        count
    );
    let Some(mut rect) = frame.titled("law", title, None) else { return };
    let shares = theory.many.shares(count).filter(|_| runs_many);
    let piles =
        Vec::from_iter(shares.as_deref().map(|shares| Pile { shares, color: frame.theme.ink }));
    if runs_many {
        let key = frame.say(say!("restaurant.many", count = theory.many.finished));
        frame.pen.text(&key, rect.at(0.0, 0.0).shifted(0.0, 4.0), frame.pen.caption_font());
        rect = rect.split_top(12.0).1;
    }
    let current = (shown.seated() > 0).then(|| shown.room.tables_after(count));
    law_chart::draw(&mut frame.pen, rect, &law, current, &piles);
}
