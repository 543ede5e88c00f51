//! One restaurant: its tables, its newest customer, and the words that its customers have said.

use super::{
    floor_plan::FloorPlan,
    phases::{ORDERED, SERVED},
};
use crate::kit::{
    corpus::{
        layer, marks,
        model_view::*,
        passage::{ELLIPSIS, LINE, Passage},
    },
    furniture::Seats,
    *,
};
use crp_model::topics::{Arrival, Franchise};

/// With more customers than this in a restaurant, areas stand for people.
const MOST_PEOPLE: usize = 45;

/// The `long` name of the table or restaurant at `index` if it fits `width`, or else the `short`.
fn fitting_name(
    frame: &Frame,
    long: &str,
    short: &str,
    index: usize,
    font: Font,
    width: f64,
) -> String {
    let name = frame.say(say!(long, number = index + 1));
    if font.width(&name) <= width { name } else { frame.say(say!(short, number = index + 1)) }
}

pub struct Room<'a> {
    model: &'a ModelView<'a>,
    restaurant: usize,
    franchise: &'a Franchise,
    /// If it came to this restaurant.
    arrival: Option<&'a Arrival>,
    /// The table that it has chosen by now.
    chosen: Option<usize>,
    has_people: bool,
    walls: Rect,
    text: Rect,
    pub plan: FloorPlan,
}

impl<'a> Room<'a> {
    pub fn new(
        frame: &Frame,
        walls: Rect,
        model: &'a ModelView,
        franchise: &'a Franchise,
        restaurant: usize,
        arrival: Option<&'a Arrival>,
    ) -> Self {
        let is_roomy = walls.w > 170.0 && walls.h > 170.0;
        let inside = walls.inset(if is_roomy { 8.0 } else { 3.0 }).split_top(18.0).1;
        let has_numbers = frame.shows(layer::NUMBERS);
        let lines = match walls.h {
            _ if !frame.shows(layer::DOCUMENTS) || (has_numbers && !is_roomy) => 0.0,
            350.0.. => 3.0,
            _ => 2.0,
        };
        let (floor, text) = inside.split_bottom((lines * LINE - 2.0).max(0.0));
        let chosen = arrival.filter(|_| frame.is_chosen()).map(|arrival| arrival.customer.table);
        let weights = match arrival {
            Some(arrival) if chosen.is_none() => arrival.table.weights.clone(),
            _ => franchise.table_weights(restaurant),
        };
        let has_people = (is_roomy || floor.h > 230.0) && model.text.length(0) <= MOST_PEOPLE;
        // With no numbers, the captions name the dishes.
        let dish = frame.pen.caption_font().bold().width(&frame.say(model.topic_name(0)));
        let caption_width = if has_numbers { 0.0 } else { dish };
        let sizes = &weights[..weights.len() - 1];
        let plan = FloorPlan::new(floor, sizes, chosen, has_people, caption_width);
        Self { model, restaurant, franchise, arrival, chosen, has_people, walls, text, plan }
    }

    pub fn draw(&self, frame: &mut Frame, unit: f64, menu: Option<Point>) {
        let opacity = self.draw_walls(frame);
        let mut taken = None;
        for (index, &(seats, reach)) in self.plan.arrange(unit).iter().enumerate() {
            let table = self.plan.tables.get(index).copied();
            let id = table.map_or(0, |table| table + 1) << 4 | self.restaurant;
            let center = frame.motion.ease_point("table", id, seats.center);
            let table_radius = frame.motion.ease("radius", id, seats.table_radius);
            let seats = Seats { center, table_radius, ..seats };
            self.draw_caption(frame, table, center.shifted(0.0, -reach - 7.0), reach, opacity);
            if let Some(table) = table {
                self.draw_table(frame, seats, table, opacity);
                if self.chosen == Some(table) {
                    taken = Some(seats);
                }
            } else {
                let [alpha, ..] = self.model.setup.priors();
                let alpha = notation::equation("α", &format::compact(alpha));
                furniture::new_table(&mut frame.pen, center, table_radius, &[alpha, "α".into()]);
            }
        }
        let area = self.text.trimmed(0.0, -ELLIPSIS, 0.0, 0.0);
        let words = Passage { model: self.model, document: self.restaurant, area, scale: 1.0 };
        // With no last word to follow, they are read from the start.
        let start = if frame.shows(layer::CURRENT) { words.last_page(frame) } else { 0 };
        let word = words.draw(frame, start, opacity);
        frame.name_part("words", self.text, frame.theme.ink);
        if let Some(arrival) = self.arrival {
            self.draw_arrival(frame, arrival, taken, menu);
            marks::draw_word_in_flight(frame, self.model, taken.map(|seats| seats.center), word);
        }
    }

    /// Returns how opaque the restaurant is.
    fn draw_walls(&self, frame: &mut Frame) -> f64 {
        let (theme, mark) = (frame.theme, document_mark(self.restaurant));
        let opacity = frame.opacity(mark);
        let edge = if self.arrival.is_some() { theme.muted } else { theme.line };
        frame.pen.rect(
            self.walls,
            10.0,
            Ink::line(edge.faded(opacity), 1.5).filled(theme.paper.faded(0.5)),
        );
        frame.spot(self.walls, mark);
        frame.mark_colors.push((mark, theme.ink));
        let head = self.walls.inset((self.walls.w / 30.0).min(8.0)).split_top(16.0).0;
        let mut width = head.w - 2.0;
        if let count @ 1.. = self.plan.hidden {
            let key = if head.w < 200.0 { "corpus.more_short" } else { "franchise.hidden" };
            let font = frame.pen.caption_font().right();
            width -= frame.pen.text(&frame.say(say!(key, count)), head.at(1.0, 0.5), font).w;
        }
        let font = Font::new(12.0, theme.ink.faded(opacity)).bold();
        let name = fitting_name(
            frame,
            "franchise.restaurant",
            "table.short",
            self.restaurant,
            font,
            width,
        );
        frame.pen.label(&name, head.at(0.0, 0.5), font);
        opacity
    }

    fn draw_caption(
        &self,
        frame: &mut Frame,
        table: Option<usize>,
        at: Point,
        reach: f64,
        opacity: f64,
    ) {
        if let Some(table) = table.filter(|_| !frame.shows(layer::NUMBERS)) {
            let (dish, color) = self.dish_at(frame, table);
            let opacity =
                opacity.min(frame.opacity(topic_mark(dish))) * frame.presence(layer::DISHES);
            let font = Font::new(12.0, frame.theme.legible(color).faded(opacity)).bold().centered();
            if !self.awaits_dish(frame, table) {
                let names =
                    [frame.say(self.model.topic_name(dish)), notation::numbered(frame, dish)];
                names.iter().any(|name| frame.pen.label(name, at, font));
            }
            return;
        }
        let (long, short, color) = match table {
            Some(_) => ("table.name", "table.short", frame.theme.muted),
            None => ("table.new", "table.new_short", frame.theme.red),
        };
        let font = Font::new(12.0, color.faded(opacity)).centered();
        let name = fitting_name(frame, long, short, table.unwrap_or(0), font, 2.0 * reach + 2.0);
        frame.pen.label(&name, at, font);
    }

    /// The table's dish as it is drawn, and its colour.
    fn dish_at(&self, frame: &mut Frame, table: usize) -> (usize, Color) {
        let (Franchise { restaurants, openers, customers, .. }, theme) =
            (self.franchise, frame.theme);
        let (mut dish, sharing) =
            (restaurants[self.restaurant][table].dish, frame.presence(layer::SHARING));
        let mut color = topic_hue(theme, dish);
        if sharing < 1.0 {
            let opened = |&opener: &usize| {
                (customers[opener].restaurant, customers[opener].table) == (self.restaurant, table)
            };
            let own = openers.iter().position(opened).unwrap_or_default();
            color = topic_hue(theme, own).mixed(color, sharing);
            dish = if sharing < 0.5 { own } else { dish };
        }
        (dish, theme.muted.mixed(color, frame.presence(layer::DISHES)))
    }

    fn awaits_dish(&self, frame: &Frame, table: usize) -> bool {
        let has_ordered = self.arrival.is_some_and(|arrival| arrival.order.is_some());
        has_ordered && self.chosen == Some(table) && frame.phase < SERVED
    }

    fn draw_table(&self, frame: &mut Frame, seats: Seats, table: usize, opacity: f64) {
        let (theme, is_chosen) = (frame.theme, self.chosen == Some(table));
        let ((dish, color), is_bare) = (self.dish_at(frame, table), self.awaits_dish(frame, table));
        let opacity = opacity.min(frame.opacity(topic_mark(dish)));
        let color = if is_bare { theme.muted } else { color };
        let top = theme.surface.mixed(color, if is_bare { 0.0 } else { 0.16 }).faded(opacity);
        let Seats { center, table_radius: radius, count, .. } = seats;
        let edge = Ink::line(color.faded(opacity), if is_chosen { 3.2 } else { 1.8 });
        frame.pen.circle(center, radius, edge.filled(top));
        if self.has_people {
            seats.draw(
                &mut frame.pen,
                count as usize - usize::from(is_chosen),
                color.faded(opacity),
            );
        }
        let details = [frame.say(self.model.topic_name(dish)), notation::indexed("φ", dish)];
        let is_named = !is_bare && frame.shows(layer::DISHES) && frame.shows(layer::NUMBERS);
        let wordings = if frame.shows(layer::SYMBOLS) { 2 } else { 1 };
        let details = if is_named { &details[..wordings] } else { &[] };
        furniture::inscribe(
            &mut frame.pen,
            center,
            radius,
            &format::compact(count),
            details,
            opacity,
        );
        frame.spot(Rect::around(center, 2.0 * radius, 2.0 * radius), topic_mark(dish));
    }

    /// The customer waits at the door and walks in, and a new table's dish comes from the menu.
    fn draw_arrival(
        &self,
        frame: &mut Frame,
        arrival: &Arrival,
        taken: Option<Seats>,
        menu: Option<Point>,
    ) {
        // Inside the wall, which the restaurant next door all but shares.
        let door = self.walls.at(0.0, 0.5).shifted(12.0, 0.0);
        let (_, color) = self.dish_at(frame, arrival.customer.table);
        let Some(seats) = taken else {
            frame.name_part("newcomer", Rect::around(door, 20.0, 20.0), frame.theme.ink);
            return furniture::newcomer(&mut frame.pen, door, 0.0, 4.0, frame.theme.ink);
        };
        if let Some(menu) = menu.filter(|_| arrival.order.is_some() && frame.phase >= ORDERED) {
            let served = frame.span(ORDERED, SERVED);
            let rim = seats.center.polar(seats.table_radius, seats.center.angle_to(menu));
            let at = menu.toward(rim, served);
            frame.pen.line(&[menu, at], Ink::line(color, 1.5).dashed(2, 5));
            frame.pen.circle(at, 7.0, color.faded(1.0 - served * served));
        }
        let across = 2.0 * seats.reach();
        frame.name_part("newcomer", Rect::around(seats.center, across, across), frame.theme.ink);
        let walked = frame.span(beat::CHOSEN, ORDERED);
        if self.has_people || walked < 1.0 {
            let (seat, angle) =
                seats.place(if self.has_people { seats.count as usize - 1 } else { 0 });
            let color = frame.theme.ink.mixed(color, frame.span(ORDERED, beat::DONE));
            furniture::newcomer(
                &mut frame.pen,
                door.toward(seat, walked),
                angle,
                seats.size,
                color,
            );
        }
    }
}
