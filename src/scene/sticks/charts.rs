//! The small charts: a cut's Beta law and the leftover while the stick breaks, then the settling
//! shares and the law of K once customers come.

use super::{
    FOLLOWED, LAW_CUSTOMERS, Theory,
    shown::{Atom, Shown},
};
use crate::{
    model::{
        beta::Beta,
        sticks::{cut_shapes, mean_leftovers},
    },
    scene::kit::{law_chart::Pile, *},
};

const BINS: u32 = 60;

/// The law of the latest cut, over what was left of the stick before it.
pub fn cut(frame: &mut Frame, shown: &Shown) {
    let (theme, sticks) = (frame.theme, shown.scene.sticks());
    let index = sticks.pieces().len().saturating_sub(1);
    let (a, b) = cut_shapes(sticks.process(), index);
    let title = say!("sticks.cut", cut = notation::indexed("v", index), a, b);
    let Some(rect) = frame.titled("cut", title, None) else { return };

    // By bins, as the density itself can be infinite at either end.
    let below = |edge: u32| Beta::new(a, b).cdf(f64::from(edge) / f64::from(BINS));
    let bin = |bin: u32| (f64::from(bin) / f64::from(BINS - 1), below(bin + 1) - below(bin));
    let density: Vec<_> = (0..BINS).map(bin).listed();
    let peak = density.iter().fold(0.0, |peak: f64, at| peak.max(at.1));
    let chart = Chart::over_ticks(rect, Axis::linear(0.0, 1.0), Axis::linear(0.0, 1.1 * peak));
    chart.under(&mut frame.pen, &density, theme.shade);
    chart.line(&mut frame.pen, &density, Ink::line(theme.muted, 1.3));
    chart.x_ticks(&mut frame.pen, "");
    let strip = chart.area.split_bottom(9.0).1;
    frame.pen.rect(strip, 3.0, theme.tint(theme.muted));
    if index < shown.broken {
        let (cut, color) = (sticks.pieces()[index].cut, shown.g.atoms[index].color);
        let piece =
            strip.split_left((frame.motion.ease_from("cut", index, 0.0, cut) * strip.w).max(2.0)).0;
        frame.pen.rect(piece, 3.0, color);
        let head = piece.at(1.0, 0.0).shifted(0.0, -0.4 * chart.area.h);
        frame.pen.stem(piece.at(1.0, 1.0), head, color, 2.0);
        let (label, font) =
            (format::probability(cut), Font::new(13.0, theme.ink).bold().centered());
        let bounds = font.bounds(&label, head.shifted(0.0, -14.0)).kept_in(rect);
        frame.pen.rect(bounds.inset(-2.0), 5.0, theme.paper);
        frame.pen.text(&label, bounds.center(), font);
    }
}

pub fn leftover(frame: &mut Frame, shown: &Shown) {
    let (theme, sticks, broken) = (frame.theme, shown.scene.sticks(), shown.broken);
    let end = shown.scene.breaks.max(broken).max(5);
    let means = mean_leftovers(sticks.process(), end);
    let note = say!("sticks.mean_leftover", mean = means[broken]);
    let Some(rect) = frame.titled("leftover", say!("sticks.leftover_name"), Some(note)) else {
        return;
    };
    let chart = Chart::over_ticks(rect, Axis::whole(0.0, end as f64), Axis::linear(0.0, 1.0))
        .with_y_ticks(&mut frame.pen);
    let caption = frame.say(say!("sticks.breaks"));
    chart.x_ticks(&mut frame.pen, &caption);
    let up_to = |last: usize, height: &dyn Fn(usize) -> f64| {
        (0..=last).map(|cuts| (cuts as f64, height(cuts))).listed()
    };
    chart.line(&mut frame.pen, &up_to(end, &|cuts| means[cuts]), lines::expected(theme));
    chart.steps(
        &mut frame.pen,
        &up_to(broken, &|cuts| sticks.leftover(cuts)),
        Ink::line(theme.ink, 2.0),
    );
    frame.pen.circle(chart.at(broken as f64, sticks.leftover(broken)), 4.0, theme.ink);
}

/// The first pieces' shares of G's customers, and the first tables' of the urn's, on one scale.
pub fn shares(frame: &mut Frame, shown: &Shown) {
    let scene = shown.scene;
    let (latest, pieces) = (shown.shares(), scene.sticks().pieces());
    let earlier = &scene.history[..scene.history.partition_point(|at| at.seated < latest.seated)];
    let counts = [shown.broken, scene.urn.tables_after(latest.seated)];
    let weights = pieces.iter().take(FOLLOWED).map(|piece| piece.weight).listed();
    let tallest = latest
        .sides
        .as_flattened()
        .iter()
        .chain(&weights)
        .fold(0.02, |most: f64, &share| most.max(share));
    let y = Axis::linear(0.0, frame.motion.ease("shares", 0, (1.7 * tallest).min(1.05)));
    let x = Axis::log(1.0, (1.3 * f64::from(latest.seated)).max(120.0));
    let panels =
        [("shares", "sticks.shares", &shown.g), ("urn_shares", "sticks.urn_shares", &shown.urn)];
    for (side, (panel, title, atoms)) in panels.into_iter().enumerate() {
        let Some(rect) = frame.titled(panel, say!(title), None) else { continue };
        let chart =
            Chart::over_ticks(rect.trimmed(0.0, 27.0, 0.0, 0.0), x, y).with_y_ticks(&mut frame.pen);
        let caption = frame.say(say!("restaurant.customers"));
        chart.x_ticks(&mut frame.pen, &caption);
        let followed = latest.sides[side].into_iter().take(counts[side]);
        for index in crate::sort::largest(followed, FOLLOWED) {
            let Atom { color, weight, .. } = atoms.atoms[index];
            let color = color.faded(frame.opacity(atoms.mark(index)));
            let records = earlier.iter().chain([&latest]);
            let path =
                records.map(|at| (f64::from(at.seated.max(1)), at.sides[side][index])).listed();
            chart.line(&mut frame.pen, &path, Ink::line(color, 1.8));
            let (seated, share) = path[path.len() - 1];
            let mut tip = chart.at(seated, share.min(y.high()));
            frame.pen.circle(tip, 2.5, color);
            if let Some(weight) = weight {
                let level = [x.low(), x.high()].map(|end| (end, weight));
                chart.line(&mut frame.pen, &level, Ink::line(color, 1.2).dashed(3, 4));
                tip = chart.at(x.high(), weight.min(y.high()));
            }
            let name = atoms.name(frame, index);
            lines::name(&mut frame.pen, &name, tip, color);
        }
    }
}

pub fn law(frame: &mut Frame, theory: &Theory) {
    let Some(rect) = frame.titled("law", say!("sticks.law", count = LAW_CUSTOMERS), None) else {
        return;
    };
    let (theme, repeats) = (frame.theme, &theory.repeats);
    let key = frame.say(say!("sticks.repeats", count = repeats.finished));
    let height =
        frame.pen.paragraph(&key, rect.trimmed(-5.0, 0.0, 0.0, 0.0), frame.pen.caption_font());
    let share = |&count: &u32| f64::from(count) / f64::from(repeats.finished.max(1));
    let shares = repeats.tallies.each_ref().map(|tally| tally.iter().map(share).listed());
    let piles = [
        Pile { shares: &shares[0], color: theme.muted },
        Pile { shares: &shares[1], color: theme.ink },
    ];
    law_chart::draw(&mut frame.pen, rect.split_top(height).1, &theory.law, None, &piles);
}
