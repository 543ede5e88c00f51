//! The newcomer's walk across the room.

use crate::scene::kit::{furniture::Seats, *};

/// From the door to where the newcomer waits for the marker, and on to their seat.
pub struct Walk {
    floor: Rect,
    door: Point,
    waiting: Point,
    /// With the way that it faces.
    seat: Option<(Point, f64)>,
}

impl Walk {
    /// `chosen` is their table, with how many sit there once they do.
    pub fn new(
        floor: Rect,
        door: Point,
        hall: f64,
        chosen: Option<(Seats, usize)>,
        has_people: bool,
    ) -> Self {
        let waiting = door.shifted(hall * 0.65, 0.0);
        let seat = chosen.map(|(seats, size)| match has_people {
            true => seats.place(size - 1),
            false => {
                let outward = seats.center.angle_to(waiting);
                (
                    seats.center.polar(seats.table_radius + 5.0, outward),
                    waiting.angle_to(seats.center),
                )
            }
        });
        Self { floor, door, waiting, seat }
    }

    fn at(&self, share: f64) -> Point {
        let Some((seat, facing)) = self.seat else { return self.waiting };
        // Up to the seat from behind it, rather than across the table.
        let behind = seat.polar(-(self.waiting.distance(seat) * 0.6).min(150.0), facing);
        let bend = Rect::around(behind, 0.0, 0.0).kept_in(self.floor).center();
        self.waiting.curve(bend, seat, share)
    }

    pub fn draw_trail(&self, frame: &mut Frame) {
        if self.seat.is_some() {
            let trail: Vec<Point> = (0..=24).map(|step| self.at(f64::from(step) / 24.0)).listed();
            frame.pen.line(&trail, Ink::line(frame.theme.muted.faded(0.55), 1.5).dashed(1, 6));
        }
    }

    pub fn draw_walker(&self, frame: &mut Frame, head: f64, color: Color, number: u32) {
        let share = frame.span(beat::CHOSEN, beat::DONE);
        let (at, facing) = match self.seat {
            Some((seat, facing)) if share >= 1.0 => (seat, facing),
            Some(_) => (self.at(share), self.at(share).angle_to(self.at(share + 0.01))),
            None => (self.door.toward(self.waiting, frame.span(0.0, beat::SHOWN)), 0.0),
        };
        let color = frame.theme.ink.mixed(color, frame.span(beat::DONE - 0.1, beat::DONE));
        furniture::newcomer(&mut frame.pen, at, facing, head, color);
        let font = Font::new(12.0, frame.theme.ink).bold().centered();
        if !frame.is_done() {
            frame.pen.label(
                &format::count(number.into()),
                at.shifted(0.0, 2.7 * head.max(3.5) + 9.0),
                font,
            );
        }
    }
}
