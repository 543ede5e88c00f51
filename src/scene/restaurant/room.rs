//! The large picture: tables and people.

use super::{
    floor_plan::{FloorPlan, Kind, Place},
    shown::Shown,
    walk::Walk,
};
use crate::{
    model::exact,
    scene::kit::{furniture::Seats, *},
};

/// Draws one room, or three side by side. Returns where the narrated room's chosen table is.
pub fn draw_all(frame: &mut Frame, floor: Rect, rooms: &[Shown]) -> Option<Point> {
    let mut chosen = None;
    for (index, shown) in rooms.iter().enumerate() {
        let mut area = floor.cell(index, rooms.len(), 1, 0.0);
        let is_narrated = index == rooms.len() / 2;
        if rooms.len() > 1 {
            area = draw_heading(frame, area, shown, index > 0);
        }
        let table = Room { shown, index, is_narrated }.draw(frame, area, rooms.len() == 1);
        chosen = chosen.or(table.filter(|_| is_narrated));
    }
    chosen
}

fn draw_heading(frame: &mut Frame, area: Rect, shown: &Shown, has_wall: bool) -> Rect {
    if has_wall {
        frame.pen.line(&[area.at(0.0, 0.03), area.at(0.0, 0.97)], Ink::line(frame.theme.line, 1.5));
    }
    let (process, top) = (shown.room.process(), area.at(0.5, 0.0));
    let alpha = format!("α = {}", format::significant(process.alpha, 3));
    frame.pen.text(
        &alpha,
        top.shifted(0.0, 18.0),
        Font::new(15.0, frame.theme.red).bold().centered(),
    );
    let count = shown.room.tables_after(shown.seated());
    let mean = exact::expected_tables(shown.seated(), process);
    let wordings = [say!("restaurant.tally", count, mean), say!("table.count", count)]
        .map(|text| frame.say(text));
    let font = frame.pen.caption_font().centered();
    let tally = font.first_fitting(&wordings, area.w - 6.0).unwrap_or_default();
    frame.pen.text(tally, top.shifted(0.0, 36.0), font);
    area.split_top(42.0).1
}

struct Room<'a> {
    shown: &'a Shown<'a>,
    index: usize,
    /// Only its tables can be lit: the others' numbers mean other tables.
    is_narrated: bool,
}

/// A place, on its way to where the plan wants it.
struct Eased<'a> {
    place: &'a Place,
    seats: Seats,
    /// From 0 to 1, as it enters the picture.
    presence: f64,
}

impl Room<'_> {
    fn draw(&self, frame: &mut Frame, area: Rect, has_door: bool) -> Option<Point> {
        let hall = if has_door { (area.w * 0.06).min(48.0) } else { 2.0 };
        let lit = frame.highlight.filter(|_| self.is_narrated).map(|mark| mark.index);
        let plan = FloorPlan::new(
            frame,
            area.trimmed(hall * 0.25, hall * 0.4, hall * 0.15, hall),
            self.shown,
            lit,
        );
        let people = frame.motion.ease("people", self.index, f64::from(plan.head.is_some()));
        let head = frame.motion.ease("head", self.index, plan.head.unwrap_or(2.2));
        let places: Vec<Eased> =
            plan.places.iter().map(|place| self.ease(frame, place, head)).listed();

        let is_chosen = |eased: &&Eased| matches!(eased.place.kind, Kind::Table(table) if self.shown.is_chosen(table));
        let chosen = places.iter().find(is_chosen).filter(|_| frame.is_chosen());
        let door = area.at(0.0, 0.55);
        let table = chosen.map(|eased| (eased.seats, eased.place.size as usize));
        let walk = Walk::new(area, door, hall, table, plan.head.is_some());
        if has_door {
            frame.pen.rect(Rect::around(door.shifted(3.0, 0.0), 6.0, 56.0), 3.0, frame.theme.ink);
            walk.draw_trail(frame);
        }
        for eased in &places {
            self.draw_place(frame, eased, people);
        }
        if let Some(seating) = self.shown.seating.filter(|_| has_door || frame.is_done()) {
            walk.draw_walker(frame, head, self.shown.color(seating.table), seating.customer + 1);
        }
        chosen.map(|eased| eased.seats.center)
    }

    /// A table is known by its opener, as its number changes with α.
    fn ease<'a>(&self, frame: &mut Frame, place: &'a Place, head: f64) -> Eased<'a> {
        let id = self.index
            + 3 * match place.kind {
                Kind::New => 0,
                Kind::Crowd => 1,
                Kind::Table(table) => 2 + self.shown.room.openers()[table] as usize,
            };
        let seats = Seats {
            center: frame.motion.ease_point("place", id, place.center),
            table_radius: frame.motion.ease_from("radius", id, 0.0, place.radius),
            size: head,
            count: frame.motion.ease("seats", id, place.size.min(400.0)),
        };
        Eased { place, seats, presence: frame.motion.ease_from("presence", id, 0.0, 1.0) }
    }

    fn draw_place(&self, frame: &mut Frame, eased: &Eased, people: f64) {
        let (theme, place) = (frame.theme, eased.place);
        let Seats { center, table_radius: radius, count, size, .. } = eased.seats;
        let reach = lerp(radius + 1.0, place.reach(radius, count, Some(size)), people);
        let mut caption = frame.pen.caption_font().centered();
        let mut opacity = eased.presence;
        match place.kind {
            Kind::Table(table) => {
                if self.is_narrated {
                    opacity *= frame.opacity(Mark::table(table));
                    frame.spot(
                        Rect::around(center, 2.0 * reach.max(22.0), 2.0 * reach.max(22.0)),
                        Mark::table(table),
                    );
                }
                let is_chosen = self.shown.is_chosen(table) && frame.is_chosen();
                if is_chosen {
                    caption = caption.colored(theme.ink).bold();
                }
                self.draw_table(frame, eased, table, is_chosen, opacity, people);
            }
            Kind::Crowd => draw_crowd(&mut frame.pen, center, radius, place.size),
            Kind::New => {
                let name = if self.shown.room.process().discount > 0.0 { "α + dK" } else { "α" };
                let labels = [
                    format!("{name} = {}", format::significant(place.size, 3)),
                    name.into(),
                    "+".into(),
                ];
                furniture::new_table(&mut frame.pen, center, radius, &labels);
                caption = caption.colored(theme.red);
            }
        }
        let caption = caption.colored(caption.color.faded(opacity));
        frame.pen.text(&place.caption, center.shifted(0.0, -reach - 9.0), caption);
    }

    fn draw_table(
        &self,
        frame: &mut Frame,
        eased: &Eased,
        table: usize,
        is_chosen: bool,
        opacity: f64,
        people: f64,
    ) {
        let Seats { center, table_radius: radius, .. } = eased.seats;
        let (color, count) = (self.shown.color(table), self.shown.count(table));
        let top = frame.theme.surface.mixed(color, 0.3 * (1.0 - people)).faded(opacity);
        let rim = Ink::line(color.faded(opacity), if is_chosen { 4.0 } else { 2.0 });
        frame.pen.circle(center, radius, rim.filled(top));
        if people > 0.02 {
            eased.seats.draw(
                &mut frame.pen,
                count.min(400) as usize,
                color.faded(opacity * people),
            );
        }
        if count > 0 {
            let dish = self.shown.dish_text(table);
            let exact = format::count(count.into());
            let has_room = Font::new(15.0, color).bold().width(&exact) < 1.6 * radius;
            let count = if has_room { exact } else { format::compact(count.into()) };
            furniture::inscribe(
                &mut frame.pen,
                center,
                radius,
                &count,
                &[format!("θ = {dish}"), dish],
                opacity,
            );
        }
    }
}

/// A sunflower of small tables around the number of their customers.
fn draw_crowd(pen: &mut Pen, center: Point, radius: f64, customers: f64) {
    pen.circle(center, radius, Ink::line(pen.theme.line, 1.5).filled(pen.theme.shade));
    let golden_angle = std::f64::consts::PI * (3.0 - 5f64.sqrt());
    let clear = (radius * 0.55).clamp(26.0, 46.0);
    let distances =
        (0..900).map(|seed| (6.5 * f64::from(seed).sqrt(), f64::from(seed) * golden_angle));
    let dots: Vec<_> = distances
        .filter(|&(distance, _)| distance > clear && distance < radius - 5.0)
        .map(|(distance, angle)| (center.polar(distance, angle), pen.theme.muted.faded(0.35)))
        .listed();
    pen.painter.dots(Rect::around(center, 2.0 * radius, 2.0 * radius), &dots, 2.4);
    furniture::inscribe(pen, center, radius.min(clear), &format::compact(customers), &[], 1.0);
}
