//! The probability bar, under the two factors that it is the product of: size and fit. When no
//! single move is being watched, it shows the sizes alone.

use super::{
    border::pill,
    params::LEARN,
    shown::{Lens, Shown, mark},
};
use crate::{
    model::mixture::Offer,
    scene::kit::{bar::Segment, *},
    sort::largest,
};

const ROW: f64 = 17.0;
pub const PANEL: Slot = Slot::Bar(bar::HEIGHT + 22.0 + 3.0 * ROW);
const MOST_SEGMENTS: usize = 24;
/// The room for a figure such as 2.6 × 10⁻¹⁷.
const FIGURE: f64 = 72.0;

pub fn draw(frame: &mut Frame, shown: &Shown) {
    let Some(panel) = frame.panel("bar") else { return };
    let mut heading = panel;
    if shown.scene.can_learn() && panel.w > 480.0 {
        let (label, red) = (frame.say(say!("mixture.param.learn")), frame.theme.red);
        let corner = panel.at(1.0, 0.0).shifted(-1.0, 11.0);
        heading.w -= pill(frame, (LEARN.name, 0), &label, corner, Ink::line(red, 1.0), red).w;
    }
    let title = match (shown.moving, shown.lens) {
        (Some(moving), _) => say!("mixture.bar", point = moving.row + 1),
        (_, Lens::Draw) => say!("mixture.bar_tables"),
        (_, Lens::Estimate) => say!("mixture.bar_groups"),
        (_, Lens::Labels) => say!("mixture.bar_labels"),
    };
    let rect = frame.pen.heading(heading, &frame.say(title), "");
    let rect = Rect { w: panel.w, ..rect };

    let offers = shown.moving.map_or_else(|| sizes(shown), |moving| moving.step.offers.clone());
    let columns = likeliest(&offers, ((rect.w - 44.0) / 100.0).clamp(2.0, 5.0) as usize);
    draw_factors(frame, rect.split_top(3.0 * ROW).0, shown, &columns);
    draw_bar(frame, rect, shown, &offers);
}

/// The restaurant's own odds, which know nothing of fit.
fn sizes(shown: &Shown) -> Vec<Offer> {
    let offer = |table, size| Offer { table, size, fit: 1.0, probability: 0.0 };
    let mut offers =
        Vec::from_iter(shown.blobs.iter().map(|it| offer(Some(it.id), it.size.into())));
    if shown.lens == Lens::Draw {
        offers.push(offer(None, shown.scene.alpha()));
    }
    let total: f64 = offers.iter().map(|offer| offer.size).sum();
    offers.iter_mut().for_each(|offer| offer.probability = offer.size / total);
    offers
}

/// At most `count` of them in their own order, and the new table always among them.
fn likeliest(offers: &[Offer], count: usize) -> Vec<Offer> {
    let claim = |offer: &Offer| if offer.table.is_some() { offer.probability } else { 2.0 };
    let kept = largest(offers.iter().map(claim), count);
    (0..offers.len()).filter(|index| kept.contains(index)).map(|index| offers[index]).collect()
}

fn name_and_color(frame: &Frame, shown: &Shown, offer: &Offer) -> (String, Color) {
    match offer.table {
        Some(id) => (shown.name(id, false, frame), shown.color(id, frame.theme)),
        None => (frame.say(say!("table.new")), frame.theme.red),
    }
}

fn draw_factors(frame: &mut Frame, rect: Rect, shown: &Shown, offers: &[Offer]) {
    let (theme, caption) = (frame.theme, frame.pen.caption_font());
    let has_fit = shown.moving.is_some() && shown.scene.chain().is_some();
    let row = |index: usize| rect.y + ROW * (index as f64 + 0.4);
    let third = match shown.lens {
        _ if has_fit => "mixture.fit",
        _ if shown.scene.chain().is_none() => "mixture.size_alone",
        Lens::Draw => "mixture.step_for_fit",
        Lens::Estimate => "mixture.pale_is_unsure",
        Lens::Labels => "mixture.labels_unseen",
    };
    let [size, fit] = ["mixture.size", third].map(|key| frame.say(Message::new(key)));
    let margin = caption.width(&size).max(caption.width(&frame.say(say!("mixture.fit")))) + 12.0;
    frame.pen.text(&size, point(rect.x, row(1)), caption);
    frame.pen.text(&caption.shortened(&fit, rect.w), point(rect.x, row(2)), caption);

    let width = ((rect.w - margin) / offers.len() as f64).min(200.0);
    let most = |factor: fn(&Offer) -> f64| offers.iter().map(factor).fold(1e-300, f64::max);
    for (index, offer) in offers.iter().enumerate() {
        let (left, (name, color)) =
            (rect.x + margin + width * index as f64, name_and_color(frame, shown, offer));
        let opacity = offer.table.map_or(1.0, |id| frame.opacity(mark(id)));
        let font = Font::new(12.0, theme.legible(color).faded(opacity)).bold();
        frame.pen.text(&font.shortened(&name, width - 4.0), point(left, row(0)), font);

        let size = match offer.table {
            Some(_) => format::count(offer.size as u64),
            None => format!("α = {}", format::significant(offer.size, 2)),
        };
        let factors = [
            (offer.size / most(|offer| offer.size), size, color),
            (
                offer.fit / most(|offer| offer.fit),
                format::significant(offer.fit, 2),
                color.faded(0.55),
            ),
        ];
        for (line, (share, figure, color)) in
            factors.iter().take(1 + usize::from(has_fit)).enumerate()
        {
            let share = frame.motion.ease("factor", 2 * index + line, share.min(1.0));
            let length = (share * (width - FIGURE - 6.0)).max(2.0);
            let bar = Rect::new(left, row(line + 1) - 4.5, length, 9.0);
            frame.pen.rect(bar, 3.0, color.faded(opacity));
            let font = caption.colored(theme.ink.faded(opacity));
            let figure = font.shortened(figure, width - length - 7.0);
            frame.pen.text(&figure, bar.at(1.0, 0.5).shifted(5.0, 0.0), font);
        }
        if let Some(id) = offer.table {
            frame.spot(Rect::new(left, rect.y, width - 8.0, 2.0 * ROW), mark(id));
        }
    }
}

fn draw_bar(frame: &mut Frame, rect: Rect, shown: &Shown, offers: &[Offer]) {
    let kept = likeliest(offers, MOST_SEGMENTS);
    let segment = |name: String, weight: f64, color, id: Option<u32>| {
        let odds = match shown.moving {
            Some(_) => format::probability(weight),
            None => format::significant(100.0 * weight, 2) + "%",
        };
        let named = |name: String| frame.say(say!("table.odds", name, odds = &*odds));
        let mut labels = vec![named(name)];
        labels.extend(id.map(|id| named(shown.name(id, true, frame))));
        labels.push(odds);
        Segment { weight, color, labels, mark: id.map(mark) }
    };
    let mut segments = Vec::new();
    for offer in &kept {
        let (name, color) = name_and_color(frame, shown, offer);
        segments.push(segment(name, offer.probability, color, offer.table));
    }
    let pool = kept.iter().filter(|offer| offer.table.is_some()).count();
    if kept.len() < offers.len() {
        let name = frame.say(say!("table.crowd_short", count = offers.len() - kept.len()));
        let rest = 1.0 - kept.iter().map(|offer| offer.probability).sum::<f64>();
        segments.insert(pool, segment(name, rest.max(0.0), frame.theme.muted, None));
    }
    let choice = shown.moving.map(|moving| {
        let index = kept.iter().position(|offer| offer.table == Some(moving.step.table));
        let index = if moving.step.opened() { segments.len() - 1 } else { index.unwrap_or(pool) };
        (index, moving.step.within)
    });
    bar::draw(frame, rect, &segments, choice);
}
