//! Where the pointer is, among the spots of the picture that was last painted.

use crate::kit::*;

#[derive(Clone, Default)]
pub(super) struct Pointing {
    pub spots: Vec<Spot>,
    pub parts: Vec<Part>,
    pub mark_colors: Vec<(Mark, Color)>,
    /// What a word outside the figure is lighting.
    pub named: Option<String>,
    pub grabs_touch: bool,
    pub hovered: Option<Mark>,
    pub at: Option<Point>,
    pub hold: Option<Hold>,
}

#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub target: Option<Target>,
    pub start: Point,
    pub has_moved: bool,
}

impl Pointing {
    pub fn target(&self) -> Option<Target> {
        let at = self.at?;
        self.spots.iter().rev().find(|spot| spot.rect.contains(at)).map(|spot| spot.target)
    }

    pub fn holds_handle(&self) -> bool {
        self.hold.is_some() && self.cursor().is_for_handle()
    }

    pub fn cursor(&self) -> Cursor {
        match self.hold.map_or_else(|| self.target(), |hold| hold.target) {
            Some(Target::Zone { cursor, .. }) => cursor,
            Some(Target::Mark(_) | Target::Guess(_)) => Cursor::Pointer,
            None => Cursor::Default,
        }
    }
}
