//! The small charts: tables so far, sizes by rank, and the law of K.

use super::{
    shown::Shown,
    theory::{self, Theory},
};
use crate::{
    model::{exact, limits::EXACT_LAW_CUSTOMERS, restaurant::Process},
    scene::kit::{law_chart::Pile, lines::eased_end, *},
};
use libm::pow;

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
    let margin = if rooms.len() > 1 { 64.0 } else { 4.0 };
    let chart =
        Chart::over_ticks(rect.trimmed(0.0, margin, 0.0, 0.0), x, y).with_y_ticks(&mut frame.pen);

    let [lower, upper] = [0, 1].map(|side| {
        let edge = |customers: u32| theory.band[customers as usize][side].into();
        up_to(&chart, theory.band.len() as u32 - 1, &edge)
    });
    chart.band(&mut frame.pen, &lower, &upper, frame.theme.shade);
    let customers = frame.say(say!("restaurant.customers"));
    chart.x_ticks(&mut frame.pen, &customers);
    for shown in rooms {
        let process = shown.room.process();
        let end = draw_mean(&mut frame.pen, &chart, process);
        if rooms.len() > 1 {
            let name = format!("α = {}", format::significant(process.alpha, 3));
            lines::name(&mut frame.pen, &name, end, frame.theme.red);
        }
        let tables = |customers: u32| shown.room.tables_after(customers) as f64;
        let color =
            if process == narrated.room.process() { frame.theme.ink } else { frame.theme.muted };
        chart.steps(&mut frame.pen, &up_to(&chart, seated, &tables), Ink::line(color, 2.0));
        let tip = chart.at(f64::from(seated).max(x.low()), tables(seated).min(y.high()));
        frame.pen.circle(tip, 4.0, color);
    }
}

/// `height` along the chart, as far as the customer `last`.
fn up_to(chart: &Chart, last: u32, height: &dyn Fn(u32) -> f64) -> Vec<(f64, f64)> {
    let mut values = chart.sample(&|customers| height((customers.round() as u32).min(last)));
    values.retain(|&(customers, _)| customers < last.into());
    values.push((last.into(), height(last)));
    values
}

/// E[K] across the chart. Returns where it ends.
fn draw_mean(pen: &mut Pen, chart: &Chart, process: Process) -> Point {
    let mean = |step: u32| {
        // Closer together at the start, where it bends most.
        let customers = chart.x.value((f64::from(step) / 48.0).powi(2));
        let [below, above] =
            [0, 1].map(|more| exact::expected_tables(customers as u32 + more, process));
        (customers, lerp(below, above, customers.fract()))
    };
    let means = (0..=48).map(mean).listed();
    chart.line(pen, &means, lines::expected(pen.theme));
    chart.at(means[48].0, means[48].1.min(chart.y.high()))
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
        chart.line(&mut frame.pen, &law, lines::expected(frame.theme));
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
    let note =
        say!("restaurant.law_note", mean = exact::expected_tables(count, shown.room.process()));
    let Some(mut rect) = frame.titled("law", title, Some(note)) else { return };
    let shares = theory.many.shares(count).filter(|_| runs_many);
    let piles = shares
        .as_deref()
        .map(|shares| Pile { shares, color: frame.theme.ink })
        .into_iter()
        .listed();
    if runs_many {
        let key = frame.say(say!("restaurant.many", count = theory.many.finished));
        frame.pen.text(&key, rect.at(0.0, 0.0).shifted(0.0, 4.0), frame.pen.caption_font());
        rect = rect.split_top(12.0).1;
    }
    let current = (shown.seated() > 0).then(|| shown.room.tables_after(count));
    law_chart::draw(&mut frame.pen, rect, &law, current, &piles);
}
