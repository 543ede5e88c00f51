//! G and the urn as they stand at one moment of a step's animation. The state is already past the
//! step, so until its piece or customer has come down, this takes them back out.

use super::{Event, FOLLOWED, Shares, SticksScene};
use crate::{model::sticks::MOST_PIECES, scene::kit::*};

pub struct Shown<'a> {
    pub scene: &'a SticksScene,
    /// The step to mark, unless steps are racing by.
    pub event: Option<Event>,
    /// How many pieces there were before the step.
    pub known: usize,
    /// How many there are to see: the step's own appear once the marker has fallen.
    pub broken: usize,
    pub g: Side,
    pub urn: Side,
}

/// G's pieces or the urn's tables.
pub struct Side {
    /// Its kind of mark.
    pub kind: &'static str,
    pub atoms: Vec<Atom>,
    pub seated: u32,
    /// The atom that the step made or chose.
    pub chosen: Option<usize>,
}

pub struct Atom {
    /// What it is known by while α moves.
    pub id: usize,
    pub dish: f64,
    pub color: Color,
    /// The urn has none.
    pub weight: Option<f64>,
    pub customers: u32,
}

impl<'a> Shown<'a> {
    pub fn new(scene: &'a SticksScene, now: &Now<SticksScene>, frame: &Frame) -> Self {
        let (event, pieces) =
            (now.event.copied().filter(|_| !frame.is_racing), scene.sticks().pieces());
        let (known, piece, table) = match event {
            Some(Event::Break(piece)) => (piece, Some(piece), None),
            Some(Event::Customer(landing, seating)) => {
                (landing.known, Some(landing.piece), Some(seating.table))
            }
            None => (pieces.len(), None, None),
        };
        let is_pending = table.is_some() && !frame.is_done();
        let seated = scene.urn.seated() - u32::from(is_pending);
        let mut g = Side { kind: "piece", atoms: Vec::new(), seated, chosen: piece };
        let mut urn = Side { kind: "table", atoms: Vec::new(), seated, chosen: table };
        let tables = dishes::Series::new(scene.urn.openers());
        let add = |side: &mut Side, counts: &[u32], id: usize, dish: f64, weight: Option<f64>| {
            let index = side.atoms.len();
            let series = if weight.is_some() { index } else { tables.of(index) };
            let color = dishes::color(scene.base, dish, frame.theme.series(series));
            let customers = counts
                .get(index)
                .map_or(0, |&count| count - u32::from(is_pending && side.chosen == Some(index)));
            side.atoms.push(Atom { id, dish, color, weight, customers });
        };
        for (index, piece) in pieces.iter().enumerate() {
            add(&mut g, scene.customers.counts(), index, scene.atom(index), Some(piece.weight));
        }
        // Later tables are far too small to see.
        for (table, &opener) in scene.urn.openers().iter().take(MOST_PIECES).enumerate() {
            add(
                &mut urn,
                scene.urn.counts(),
                MOST_PIECES + opener as usize,
                scene.dish(table),
                None,
            );
        }
        let broken = if frame.is_chosen() { pieces.len() } else { known };
        Self { scene, event, known, broken, g, urn }
    }

    pub fn shares(&self) -> Shares {
        let mut sides = [[0.0; FOLLOWED]; 2];
        for (shares, side) in sides.iter_mut().zip([&self.g, &self.urn]) {
            for (share, atom) in shares.iter_mut().zip(&side.atoms) {
                *share = side.share(atom);
            }
        }
        Shares { seated: self.g.seated, sides }
    }
}

impl Side {
    pub fn mark(&self, index: usize) -> Mark {
        Mark { kind: self.kind, index }
    }

    /// `π₃` or `#3`.
    pub fn name(&self, frame: &Frame, index: usize) -> String {
        match self.atoms[index].weight {
            Some(_) => notation::indexed("π", index),
            None => frame.say(say!("table.short", number = index + 1)),
        }
    }

    pub fn share(&self, atom: &Atom) -> f64 {
        f64::from(atom.customers) / f64::from(self.seated.max(1))
    }
}
