//! The small charts: two chains, the number of groups, pairs that sit together, and draws from H.

use super::{
    chain::Chain,
    plot::Plot,
    shown::{Shown, mark},
    space::Blob,
    spec::{CHART_SWITCH, ExtraChart, Lens, layer, panel},
    switches::switch,
    workings::has_rival,
};
use crate::kit::*;
use crp_model::{
    exact::TableCountLaw,
    mixture::{ALPHA_RATE, Mixture, Start, TracePoint, UNSEATED, spread_sample},
    random::Fixed,
};
use itertools::Itertools;

const BASE_DRAWS: u64 = 12;
/// A count that fewer draws than this have is left off its chart.
const RARE: f64 = 0.01;

/// Writes `text` along the bottom of `rect`, and returns the rest.
pub fn above_caption(frame: &mut Frame, rect: Rect, text: Message) -> Rect {
    if !frame.shows(layer::NOTES) {
        return rect;
    }
    let (text, font) = (frame.say(text), frame.pen.caption_font());
    let height = font.wrapped(&text, rect.w).len() as f64 * font.line_height();
    let (rest, bottom) = rect.split_bottom(height);
    frame.pen.paragraph(&text, bottom, font);
    rest.trimmed(0.0, 0.0, 3.0, 0.0)
}

/// Heads one of the charts that take turns in one place, with a switch to the others. Returns the
/// rest of its panel.
pub fn extra(frame: &mut Frame, shown: &Shown, chart: ExtraChart, title: Message) -> Option<Rect> {
    let rect = frame.panel(chart.panel())?;
    let is_chosen_by_author = !shown.settings.text(&common::PANELS).is_empty();
    if is_chosen_by_author || !shown.has_buttons() || shown.scene.chain().is_none() {
        return frame.titled(chart.panel(), title, None);
    }
    let last = if shown.scene.data.space.dims() > 0 { ExtraChart::Base } else { ExtraChart::Alpha };
    let strip = rect.trimmed(1.0, 1.0, 0.0, 0.0).split_top(switch::HEIGHT).0;
    let left = switch(frame, strip, CHART_SWITCH, 1..last as usize + 1, chart as usize);
    let title_room = Rect { w: left.w, ..rect.trimmed(3.0, 0.0, 0.0, 0.0) };
    let under = frame.pen.heading(title_room, &frame.say(title), "");
    Some(rect.split_top((under.y - rect.y).max(switch::HEIGHT + 7.0)).1)
}

/// Under a trace, with the ticks of its sweeps. Returns the shaded part.
pub fn shade_warm_up(frame: &mut Frame, chart: &Chart, chain: &Chain) -> Rect {
    let end = chart.x_of(chain.mixture.history().warm_up() as f64).min(chart.area.right());
    let warm_up = chart.area.split_left(end - chart.area.x).0;
    frame.pen.rect(warm_up, 0.0, frame.theme.floor);
    let sweep = frame.say(say!("mixture.sweep"));
    chart.x_ticks(&mut frame.pen, &sweep);
    warm_up
}

pub fn chains(frame: &mut Frame, shown: &Shown, chain: &Chain, rival: Option<&Mixture>) {
    let (title, note) = match has_rival(chain, &shown.scene.data) {
        true if chain.options.split_merge => ("mixture.chains", "mixture.chains_note"),
        true => ("mixture.chains", "mixture.chains_stuck"),
        false => ("mixture.chain", "mixture.chain_note"),
    };
    let Some(rect) = frame.titled(panel::CHAINS, say!(title), None) else { return };
    let rect = above_caption(frame, rect, say!(note));
    let (mixture, tables) = (&chain.mixture, shown.table_count().max(1) as f64);
    // A sweep that the waiting point is to end has not ended yet.
    let is_early = shown.moving.is_some() && !frame.is_chosen() && mixture.steps_into_sweep() == 0;
    let last_sweep = chain.sweeps().saturating_sub(is_early.into());
    let mut most = tables.max(30.0);
    let mut trace = |moments: &[TracePoint], first: u64| {
        let mut values = Vec::new();
        for moment in moments {
            if moment.clusters > 0 && first + moment.sweep <= last_sweep {
                values.push(((first + moment.sweep) as f64, f64::from(moment.clusters)));
                most = f64::max(most, moment.clusters.into());
            }
        }
        values
    };
    let mut own = trace(mixture.history().trace(), 0);
    if last_sweep == 0 {
        own.push((mixture.steps_into_sweep() as f64 / mixture.len().max(1) as f64, tables));
    }
    let other = trace(rival.map_or(&[], |rival| rival.history().trace()), chain.since);
    let other = if other.len() > 1 { &other[..] } else { &[] };
    let end = frame.motion.ease("sweeps", 0, (chain.sweeps() as f64).max(10.0));
    let chart = Chart::over_ticks(rect, Axis::whole(0.0, end), Axis::log(0.85, most * 1.3))
        .with_y_ticks(&mut frame.pen);

    let (theme, area) = (frame.theme, chart.area);
    let warm_up = shade_warm_up(frame, &chart, chain);
    // The names go above or below the later part of the lines, wherever there is more room.
    let later = [&own[..], other].into_iter().flat_map(|values| &values[values.len() / 3..]);
    let (low, high) =
        later.map(|it| chart.y.share(it.1)).minmax().into_option().unwrap_or_default();
    let is_high = low > 1.0 - high;
    let top = frame.motion.ease("chain names", 0, if is_high { area.h - 9.0 } else { 6.0 });
    let mut corner = area.at(1.0, 0.0).shifted(0.0, top);
    let chains =
        [(other, chain.rival_start(), theme.series(3)), (&own, chain.options.start, theme.ink)];
    for (values, start, color) in chains.into_iter().filter(|it| !it.0.is_empty()) {
        chart.line(&mut frame.pen, values, Ink::line(color, 1.4));
        lines::tip(&mut frame.pen, &chart, values, color);
        let name = Message::new(&format!("mixture.option.start.{}", Start::NAMES[start as usize]));
        let (name, font) = (frame.say(name), Font::new(12.0, theme.legible(color)).bold().right());
        frame.pen.label(&name, corner, font);
        corner.x -= font.width(&name) + 12.0;
    }
    let (name, font) = (frame.say(say!("mixture.warm_up")), frame.pen.caption_font());
    if font.width(&name) + 24.0 < warm_up.w {
        frame.pen.label(&name, point(warm_up.x + 20.0, corner.y), font);
    }
}

/// Until a draw is kept, `prior` stands in.
pub fn count(frame: &mut Frame, shown: &Shown, chain: &Chain, prior: Option<&TableCountLaw>) {
    let mixture = &chain.mixture;
    let states_prior = mixture.learns_alpha() && frame.shows(layer::NOTES);
    let alphas_prior = states_prior.then(|| say!("mixture.alpha.law", rate = ALPHA_RATE));
    let found = shown.findings.filter(|_| shown.lens != Lens::Draw);
    if let Some(found) = found.filter(|_| !mixture.history().draws().is_empty()) {
        let counts = found.estimate.group_counts.iter();
        let groups = counts.map(|&count| f64::from(count) / f64::from(found.estimate.draws()));
        let tables = mixture.history().cluster_count_pmf();
        return group_count(frame, &groups.collect_vec(), &tables, alphas_prior);
    }
    let (title, note, law) = match (mixture.history().cluster_count_pmf(), prior) {
        (law, Some(prior)) if law.is_empty() => {
            let title =
                say!("mixture.count_prior", alpha = format::significant(mixture.alpha(), 2));
            let is_worked_out = prior.customers() as usize == mixture.len();
            (title, say!("mixture.count_prior_note"), if is_worked_out { prior.pmf() } else { law })
        }
        (law, _) if !chain.is_warm() => {
            (say!("mixture.count_so_far"), say!("mixture.count_note"), law)
        }
        (law, _) => (say!("mixture.count"), say!("mixture.count_note"), law),
    };
    let tables = Some(shown.table_count()).filter(|&it| it > 0 && frame.shows(layer::NOTES));
    let key = tables.map(|_| say!("mixture.count_key")).or(alphas_prior);
    if let Some(rect) = frame.titled(panel::COUNT, title, key) {
        let rect = above_caption(frame, rect, note);
        law_chart::draw(&mut frame.pen, rect, &law, tables, &[]);
    }
}

/// Each law is indexed by the count.
fn group_count(frame: &mut Frame, groups: &[f64], tables: &[f64], note: Option<Message>) {
    let Some(rect) = frame.titled(panel::COUNT, say!("mixture.count_groups"), note) else { return };
    let (rect, theme) =
        (above_caption(frame, rect, say!("mixture.count_groups_note")), frame.theme);
    let counts =
        [groups, tables].into_iter().flat_map(|law| law.iter().positions(|&it| it >= RARE));
    let (first, last) = counts.minmax().into_option().unwrap_or((1, 1));
    let first = if first <= 4 { first.min(1) } else { first - 1 };
    let top = frame.motion.ease("likeliest count", 0, lines::peak(groups).max(lines::peak(tables)));
    let x = Axis::whole(first as f64 - 0.5, last.max(first + 5) as f64 + 0.5);
    let chart = Chart::over_ticks(rect.trimmed(10.0, 0.0, 0.0, 0.0), x, Axis::linear(0.0, top));
    chart.x_ticks(&mut frame.pen, "");
    let series = [
        (groups, "mixture.count_of_groups", -0.45, theme.ink, theme.ink),
        (tables, "mixture.count_of_tables", 0.0, theme.line, theme.muted),
    ];
    for (law, name, left, fill, color) in series {
        let mut tallest = Rect::default();
        for (count, &share) in law.iter().enumerate().filter(|it| *it.1 >= RARE) {
            let (share, left) =
                (frame.motion.ease_from(name, count, 0.0, share), count as f64 + left);
            let bar = chart.bar(left, left + 0.45, share.max(0.02));
            frame.pen.rect(bar, 2.5, fill);
            frame.pen.reserve(bar);
            tallest = if bar.h > tallest.h { bar } else { tallest };
        }
        let (name, font) = (frame.say(say!(name)), Font::new(12.0, color).bold());
        let above = font.centered().bounds(&name, tallest.at(0.5, 0.0).shifted(0.0, -8.0));
        let beside = font.bounds(&name, tallest.at(1.0, 0.0).shifted(5.0, -8.0));
        let mut places = [above, beside].into_iter().map(|it| it.kept_in(rect).at(0.0, 0.5));
        places.any(|at| frame.pen.label(&name, at, font));
    }
}

pub fn law(frame: &mut Frame, law: &TableCountLaw, tables: usize) {
    if let Some(rect) = frame.titled(panel::COUNT, say!("chart.law", count = law.customers()), None)
    {
        law_chart::draw(&mut frame.pen, rect, &law.pmf(), Some(tables), &[]);
    }
}

pub fn pairs(frame: &mut Frame, shown: &Shown, chain: &Chain) {
    let Some(rect) = extra(frame, shown, ExtraChart::Pairs, say!("mixture.pairs")) else { return };
    let side = rect.h.min(rect.w * 0.52);
    let square = Rect::new(rect.x + 8.0, rect.y, side, side);
    let found = shown.findings.filter(|found| !found.paired.is_empty());
    let note = match found.map(|it| it.paired.len()).filter(|&it| it < chain.mixture.len()) {
        Some(count) => say!("mixture.pairs_sample", note = say!("mixture.pairs_note"), count),
        None if found.is_none() => say!("mixture.pairs_now"),
        None => say!("mixture.pairs_note"),
    };
    let note = frame.say(note);
    frame.pen.paragraph(&note, rect.split_left(side + 20.0).1, frame.pen.caption_font());
    let (paired, together) = match found {
        Some(it) => (it.paired.iter().map(|&point| shown.ids[point]).collect(), &it.together[..]),
        None => (present_seats(shown), &[][..]),
    };

    let (theme, count) = (frame.theme, paired.len());
    let shades: Vec<Color> =
        (0..=32).map(|step| theme.floor.mixed(theme.ink, f64::from(step) / 37.0)).collect();
    let share = |cell: usize| {
        let (row, column) = (cell / count, cell % count);
        let is_together =
            row == column || (paired[row] == paired[column] && paired[row] != UNSEATED);
        together.get(cell).copied().unwrap_or(f64::from(is_together))
    };
    let cells: Vec<_> =
        (0..count * count).map(|cell| shades[(share(cell) * 32.0) as usize]).collect();
    frame.pen.painter.grid(square, count, &cells, false);
    frame.pen.rect(square, 0.0, Ink::line(theme.line, 1.0));
    let mut top = square.y;
    for block in paired.chunk_by(u32::eq) {
        let stripe = Rect::new(rect.x, top, 5.0, side * block.len() as f64 / count as f64);
        top = stripe.bottom();
        if block[0] < Blob::NONE {
            let color = shown.color(block[0], theme).faded(frame.opacity(mark(block[0])));
            frame.pen.rect(stripe, 1.0, color);
            frame.spot(Rect { w: side + 8.0, ..stripe }, mark(block[0]));
        }
    }
}

/// The tables of a sample of the points, in order. With no points, one empty seat.
fn present_seats(shown: &Shown) -> Vec<u32> {
    let sample = spread_sample(shown.ids.len(), 40);
    let mut seats: Vec<_> = sample.iter().map(|&point| shown.ids[point]).collect();
    seats.sort_unstable();
    seats.resize(seats.len().max(1), UNSEATED);
    seats
}

/// Gaussians that a new table might get, around a box that stands for the large picture.
pub fn base(frame: &mut Frame, shown: &Shown) {
    let Some(rect) = extra(frame, shown, ExtraChart::Base, say!("mixture.base")) else { return };
    let rect = above_caption(frame, rect, say!("mixture.base_note"));
    let (scene, theme) = (shown.scene, frame.theme);
    let is_line = scene.data.space.is_line();
    let margin = (0.19 * rect.h).min(24.0);
    let area = rect.inset(margin);
    let area = if is_line { Rect::around(rect.center(), area.w, 0.9 * rect.h) } else { area };
    let plot = Plot { area, rug: is_line.then_some(area), unit_height: area.h / 16.0 };
    frame.pen.rect(area, 5.0, theme.floor);
    frame.pen.painter.clip(Shape::Rect(rect, 0.0));
    for &blob in &Blob::largest(&shown.blobs) {
        let color = shown.color(blob.id, theme).faded(0.3 * frame.opacity(mark(blob.id)));
        plot.outline(&mut frame.pen, &Blob { size: 1, ..blob }, color.into());
    }
    base_draws(frame, &plot, shown, 1.0);
    frame.pen.painter.unclip();
    frame.name_part("new", area, theme.red);
}

pub fn base_draws(frame: &mut Frame, plot: &Plot, shown: &Shown, opacity: f64) {
    let (base, space) = (shown.scene.base(), &shown.scene.data.space);
    let ink = Ink::line(frame.theme.red.faded(0.75 * opacity), 1.2).dashed(3, 3);
    let fixed = Fixed::new(shown.settings.seed(), "draws from H");
    for index in (0..BASE_DRAWS).filter(|_| space.dims() > 0) {
        let blob =
            Blob::new(0, 1, &shown.plane.project(&base.draw(&mut fixed.random(index)), space));
        plot.outline(&mut frame.pen, &blob, ink);
    }
}
