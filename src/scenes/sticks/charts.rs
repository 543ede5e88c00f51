//! The small charts: a cut's Beta law and the leftover while the stick breaks, then the settling
//! shares and the law of K once customers come.

use super::{
    run::{Event, FOLLOWED, Record},
    shown::Shown,
    spec::panel,
    view::{LAW_CUSTOMERS, Theory},
};
use crate::kit::{atoms::Atom, law_chart::Pile, *};
use crp_model::{
    beta::Beta,
    ranks,
    sticks::{cut_shapes, mean_leftovers},
};

/// The law of the latest cut, over what was left of the stick before it.
pub fn cut(frame: &mut Frame, shown: &Shown) {
    let (theme, sticks) = (frame.theme, shown.scene.sticks());
    let is_breaking = matches!(shown.event, Some(Event::Break(_)));
    let index = if is_breaking { shown.known } else { shown.broken.saturating_sub(1) };
    let (a, b) = cut_shapes(sticks.process(), index);
    let (first, second) = (notation::argument(a), notation::argument(b));
    let title = say!("sticks.cut", cut = notation::indexed("v", index), a = first, b = second);
    let Some(rect) = frame.titled(panel::CUT, title, None) else { return };
    let area = rect.trimmed(4.0, 0.0, 20.0, 0.0);
    // The curve stands on the strip, which would hide its tail.
    let (above, strip) = area.split_bottom(9.0);
    let (chart, _) =
        simplex::curve(&mut frame.pen, above, Beta::new(a, b), theme.tint(theme.muted));
    Chart { area, ..chart }.x_ticks(&mut frame.pen, "");
    frame.pen.rect(strip, 3.0, theme.tint(theme.muted));
    if index < shown.broken {
        let (cut, color) = (sticks.pieces()[index].cut, shown.pieces[index].color);
        let piece = Rect {
            w: (frame.motion.ease_from("cut", index, 0.0, cut) * strip.w).max(2.0),
            ..strip
        };
        frame.pen.rect(piece, 3.0, color);
        let head = piece.at(1.0, 0.0).shifted(0.0, -0.4 * area.h);
        frame.pen.stem(piece.at(1.0, 1.0), head, color, 2.0);
        let (label, font) =
            (format::probability(cut), Font::new(13.0, theme.ink).bold().centered());
        labels::on_patch(&mut frame.pen, &label, head.shifted(0.0, -14.0), font, rect, theme.paper);
    }
}

pub fn leftover(frame: &mut Frame, shown: &Shown) {
    let (ink, sticks, broken) = (frame.theme.ink, shown.scene.sticks(), shown.broken);
    let end = shown.scene.breaks.max(broken).max(5);
    let means = mean_leftovers(sticks.process(), end);
    let note = say!("sticks.mean_leftover", mean = means[broken]);
    let Some(rect) = frame.titled(panel::LEFTOVER, say!("sticks.leftover_name"), Some(note)) else {
        return;
    };
    let (x, y) = (Axis::whole(0.0, end as f64), Axis::linear(0.0, 1.0));
    let chart = lines::chart(frame, rect, x, y, "sticks.breaks");
    lines::expected(
        &mut frame.pen,
        &chart,
        &lines::tabulate(end, &|cuts| (cuts as f64, means[cuts])),
    );
    let leftovers = lines::tabulate(broken, &|cuts| (cuts as f64, sticks.leftover(cuts)));
    chart.steps(&mut frame.pen, &leftovers, Ink::line(ink, 2.0));
    lines::tip(&mut frame.pen, &chart, &leftovers, ink);
}

/// The first pieces' shares of G's customers, and the first tables' of the urn's, on one scale.
pub fn shares(frame: &mut Frame, shown: &Shown) {
    let pieces = &shown.pieces[..shown.broken.min(FOLLOWED)];
    let tables: Vec<_> =
        (0..shown.urn.tables().min(FOLLOWED)).map(|table| shown.urn.atom(table)).collect();
    let tallest = |atoms: &[Atom]| atoms.iter().fold(0.02, |most, atom| atom.height().max(most));
    let top =
        frame.motion.ease("shares", 0, (1.7 * tallest(pieces).max(tallest(&tables))).min(1.05));
    if let Some(rect) = frame.titled(panel::SHARES, say!("sticks.shares"), None) {
        draw_shares(frame, rect, top, shown, pieces, |record| record.from_g);
    }
    if let Some(rect) = frame.titled(panel::URN_SHARES, say!("sticks.urn_shares"), None) {
        draw_shares(frame, rect, top, shown, &tables, |record| record.from_urn);
    }
}

fn draw_shares(
    frame: &mut Frame,
    rect: Rect,
    top: f64,
    shown: &Shown,
    atoms: &[Atom],
    counts: fn(&Record) -> [u32; FOLLOWED],
) {
    let seated = shown.urn.seated();
    let (x, y) = (Axis::log(1.0, (1.3 * f64::from(seated)).max(120.0)), Axis::linear(0.0, top));
    let chart = lines::chart(frame, rect.trimmed(0.0, 27.0, 0.0, 0.0), x, y, "chart.customers");
    if atoms.is_empty() {
        let font = frame.pen.caption_font().centered();
        frame.pen.rect(chart.area, 4.0, frame.theme.shade);
        let foot = chart.area.split_top(chart.area.h / 3.0).1;
        frame.pen.paragraph(&frame.say(say!("sticks.no_customers")), foot, font);
    }
    for &index in &ranks::heaviest(atoms.iter().map(Atom::height), FOLLOWED) {
        let (atom, mut path) = (&atoms[index], Vec::new());
        for record in shown.scene.history.iter().filter(|record| record.seated < seated) {
            let seated = f64::from(record.seated);
            path.push((seated, f64::from(counts(record)[index]) / seated));
        }
        path.push((seated.max(1).into(), atom.share));
        let color = atom.color.faded(frame.opacity(atom.mark));
        chart.line(&mut frame.pen, &path, Ink::line(color, 1.8));
        let mut tip = lines::tip(&mut frame.pen, &chart, &path, color);
        if let Some(weight) = atom.weight {
            tip = lines::within(&chart, x.high(), weight);
            lines::guide(&mut frame.pen, point(chart.area.x, tip.y), tip, color);
        }
        let name = atom.name(frame);
        lines::name(&mut frame.pen, &name, tip, color);
    }
}

pub fn law(frame: &mut Frame, Theory { law, repeats }: &Theory) {
    let Some(rect) = frame.titled(panel::LAW, say!("sticks.law", count = LAW_CUSTOMERS), None)
    else {
        return;
    };
    let rect = labels::key(frame, rect, say!("sticks.repeats", count = repeats.finished));
    let ([from_g, from_urn], total) = (&repeats.tallies, repeats.finished.max(1).into());
    let piles = [
        Pile { tally: from_g, total, color: frame.theme.muted },
        Pile { tally: from_urn, total, color: frame.theme.ink },
    ];
    law_chart::draw(&mut frame.pen, rect, law, None, &piles);
}
