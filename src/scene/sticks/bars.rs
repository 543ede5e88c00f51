//! The two probability bars: the stick itself, and the urn's. Each returns the ends of the stretch
//! from which the step's piece or customer falls.

use super::{Event, shown::Shown, words};
use crate::{
    scene::kit::{bar::Segment, *},
    sort,
};

/// Later pieces are pooled once they are many, or add up to fewer pixels than this. Each has a
/// least width, so many slivers would take far more than their share.
const NARROW: f64 = 12.0;

pub type Source = Option<[Point; 2]>;

pub fn stick(frame: &mut Frame, rect: Rect, shown: &Shown) -> Source {
    let sticks = shown.scene.sticks();
    let pieces = sticks.pieces();
    let (leftover, mut segments) =
        (sticks.leftover(pieces.len()), piece_segments(frame, rect.w, shown));
    let rest = segments.len();
    segments.push(Segment { weight: leftover, ..leftover_segment(frame, shown, pieces.len()) });

    let segment_of = |piece: usize| if piece == pieces.len() { rest } else { piece.min(rest - 1) };
    let choice = shown.event.map(|event| match event {
        Event::Break(piece) => (segment_of(piece), 1.0),
        Event::Customer(landing, _) => {
            let index = segment_of(landing.piece);
            let start = sticks.leftover(if index == rest { pieces.len() } else { index });
            (index, ((start - landing.depth) / segments[index].weight.max(1e-300)).clamp(0.0, 1.0))
        }
    });
    let rects = bar::draw(frame, rect, &segments, choice);

    // Until the marker has fallen, the step's pieces are still part of the leftover.
    if shown.broken < pieces.len() {
        let first = rects[segment_of(shown.known)];
        draw_unbroken(frame, Rect { w: rect.right() - first.x, ..first }.inset(-0.5), shown);
    }
    let (index, along) = choice?;
    let ends = if let Some(Event::Break(_)) = shown.event { [0.0, 1.0] } else { [along; 2] };
    Some(ends.map(|along| rects[index].at(along, 0.5)))
}

/// The first pieces one by one, and the others pooled.
fn piece_segments(frame: &Frame, width: f64, shown: &Shown) -> Vec<Segment> {
    let (sticks, mut segments) = (shown.scene.sticks(), Vec::new());
    let count = sticks.pieces().len();
    for (index, piece) in sticks.pieces().iter().enumerate() {
        let rest = sticks.leftover(index) - sticks.leftover(count);
        let is_crowded = index >= (width / NARROW / 2.0).max(1.0) as usize || rest * width < NARROW;
        if is_crowded && index + 1 < count {
            let labels = vec![frame.say(say!("table.crowd_short", count = count - index))];
            let color = frame.theme.muted.mixed(frame.theme.paper, 0.35);
            segments.push(Segment { weight: rest, color, labels, mark: None });
            break;
        }
        let (name, weight) = (notation::indexed("π", index), piece.weight);
        let labels = vec![format!("{name} = {}", format::probability(weight)), name];
        let (color, mark) = (shown.g.atoms[index].color, Some(shown.g.mark(index)));
        segments.push(Segment { weight, color, labels, mark });
    }
    segments
}

fn draw_unbroken(frame: &mut Frame, cover: Rect, shown: &Shown) {
    let whole = leftover_segment(frame, shown, shown.known);
    let color = frame.theme.tint(whole.color);
    let font = Font::new(13.0, frame.theme.on(color)).bold().centered();
    frame.pen.rect(cover, 5.0, color);
    let label = font.first_fitting(&whole.labels, cover.w - 5.0).unwrap_or_default();
    frame.pen.text(label, cover.center(), font);
}

fn leftover_segment(frame: &Frame, shown: &Shown, cuts: usize) -> Segment {
    let name = match cuts {
        0 => say!("sticks.whole"),
        _ => words::leftover(shown.scene, cuts),
    };
    let labels = vec![frame.say(name), frame.say(say!("sticks.leftover_name"))];
    Segment { weight: 0.0, color: frame.theme.muted, labels, mark: None }
}

pub fn urn(frame: &mut Frame, rect: Rect, shown: &Shown) -> Source {
    let (room, tables) = (&shown.scene.urn, &shown.urn.atoms);
    let seating = match shown.event {
        Some(Event::Customer(_, seating)) => Some(seating),
        _ => None,
    };
    let sizes = room.counts()[..tables.len()].iter().map(|&count| f64::from(count));
    let (largest, seed) = (&sort::largest(sizes, 60), shown.scene.seed);
    let odds = urn::Odds { room, seed, seating, largest, color: &|table| tables[table].color };
    odds.draw(frame, rect).map(|marker| [marker; 2])
}
