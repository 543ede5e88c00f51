//! The points as one method divides them.

use super::{
    fit::{Census, Cluster, Fit},
    grid,
    run::HowManyScene,
    spec::{Data, Method, TABLES},
    stream::SHEET,
    words,
};
use crate::kit::{cloud::Oval, *};

/// A plane that is narrower than this has thin lines, and no captions or rings.
const ROOMY: f64 = 260.0;

pub struct Plane<'a> {
    now: &'a Now<'a, HowManyScene>,
    /// `None` shows the bare points.
    method: Option<Method>,
    rect: Rect,
    heading: Rect,
    chart: Chart,
}

impl<'a> Plane<'a> {
    pub fn new(now: &'a Now<'a, HowManyScene>, method: Option<Method>, rect: Rect) -> Self {
        let margin = (rect.w / 28.0).clamp(7.0, 16.0);
        let (heading, area) =
            rect.trimmed(0.6 * margin, margin, 0.5 * margin, margin).split_top(18.0);
        let [x, y] = SHEET.map(|length| Axis::linear(-length / 2.0, length / 2.0));
        Self { now, method, rect, heading, chart: Chart { area: grid::sheet_in(area), x, y } }
    }

    pub fn draw(&self, frame: &mut Frame) {
        // The batch falls first, and only then does the method answer.
        let (step, has_batch) = (self.now.scene.step, self.now.event.is_some());
        let fit_at = |step: usize| self.now.view.latest(self.method?, step);
        let (before, after) = (fit_at(step - usize::from(has_batch)), fit_at(step));
        let fit = if frame.is_chosen() { after } else { before };

        frame.pen.rect(self.rect, 12.0, frame.theme.floor);
        // A stretched oval would otherwise strike out the heading.
        let below_heading = self.rect.split_top(self.heading.bottom() - self.rect.y).1;
        frame.pen.painter.clip(Shape::Rect(below_heading, 12.0));
        if let Some((method, fit)) = self.method.zip(fit) {
            fit.clusters.iter().for_each(|cluster| self.draw_cluster(frame, method, fit, cluster));
        }
        self.draw_points(frame, [before, after]);
        if let Some(fit) = fit.filter(|_| self.is_roomy_with_penguins()) {
            self.ring_misplaced(frame, fit);
        }
        frame.pen.painter.unclip();
        if let Some(method) = self.method {
            frame.name_part(method.name(), self.rect, frame.theme.ink);
            self.draw_heading(frame, method, fit);
        }
        self.draw_captions(frame);
        for cluster in fit.map_or(&[][..], |fit| &fit.clusters) {
            self.mark_center(frame, cluster);
        }
    }

    /// The width that the sheet would have, were it not stretched.
    fn size(&self) -> f64 {
        let area = self.chart.area;
        (area.w * area.h * SHEET[0] / SHEET[1]).sqrt()
    }

    fn is_roomy_with_penguins(&self) -> bool {
        self.now.scene.data == Data::Penguins && self.size() >= ROOMY
    }

    fn place(&self, [x, y]: [f64; 2]) -> Point {
        self.chart.at(x, y)
    }

    /// On the page. A new one grows from its centre.
    fn oval(&self, frame: &mut Frame, cluster: &Cluster) -> Oval {
        let (name, speck) = (self.method.map_or("", Method::name), [0.0; 3]);
        let start = Oval { covariance: speck, ..cluster.oval };
        cluster.oval.eased(frame, name, cluster.id, start).on(&self.chart)
    }

    /// k-means has lines to a centre, and a mixture has an oval.
    fn draw_cluster(&self, frame: &mut Frame, method: Method, fit: &Fit, cluster: &Cluster) {
        let (oval, color) = (self.oval(frame, cluster), cluster_color(frame, cluster));
        let width = if self.size() < ROOMY { 0.7 } else { 1.0 };
        match method {
            Method::Truth => {}
            Method::KMeans => {
                for point in fit.members(cluster, self.now.scene.points()) {
                    let end = self.place(point);
                    lines::stroke(&mut frame.pen, oval.center, end, color.faded(0.3), width);
                }
            }
            _ if fit.is_minor(cluster) => oval.draw(&mut frame.pen, Ink::line(color, 1.4 * width)),
            _ => oval.draw(&mut frame.pen, Ink::line(color, 2.0 * width).filled(color.faded(0.1))),
        }
    }

    /// Each turns from its colour in the first of `fits` to that in the second. Without one it is grey.
    fn draw_points(&self, frame: &mut Frame, fits: [Option<&Fit>; 2]) {
        let (scene, grey) = (self.now.scene, frame.theme.muted);
        let (radius, opacity) = cloud::dot_style(scene.points().len(), self.size());
        let (landed, turned) =
            (frame.span(0.0, beat::CHOSEN), frame.span(beat::CHOSEN, beat::DONE));
        let ids = fits.map(|fit| fit.map_or(&[][..], |fit| &fit.ids));
        let count = ids.iter().copied().flatten().flatten().max().map_or(0, |last| last + 1);
        let mut colors: Vec<_> = (0..count).map(|id| color_of(frame, id)).collect();
        for cluster in fits[1].map_or(&[][..], |fit| &fit.clusters) {
            colors[cluster.id] = cluster_color(frame, cluster);
        }
        let dot = |(index, &point): (usize, &[f64; 2])| {
            let [from, to] =
                ids.map(|ids| ids.get(index).copied().flatten().map_or(grey, |id| colors[id]));
            (self.place(point), from.mixed(to, turned).faded(opacity))
        };
        let mut dots: Vec<_> = scene.points().iter().enumerate().map(dot).collect();
        let earlier = scene.points_at(scene.step - usize::from(self.now.event.is_some())).len();
        let (earlier, batch) = dots.split_at_mut(earlier);
        batch.iter_mut().for_each(|(_, color)| *color = color.faded(landed));
        frame.pen.painter.dots(self.rect, earlier, radius);
        frame.pen.painter.dots(self.rect, batch, radius * lerp(2.5, 1.0, landed));

        // The few points of a small table would be lost in the crowd.
        let Some(fit) = fits[1] else { return };
        for cluster in fit.clusters.iter().filter(|cluster| fit.is_minor(cluster)) {
            let rim = Ink::line(frame.theme.surface.faded(turned), 1.0);
            for point in fit.members(cluster, scene.points()) {
                let ink = rim.filled(colors[cluster.id].faded(turned));
                frame.pen.circle(self.place(point), 1.6 * radius, ink);
            }
        }
    }

    /// Where groups touch, the eye cannot tell which points a method has got wrong.
    fn ring_misplaced(&self, frame: &mut Frame, fit: &Fit) {
        let (scene, ink) = (self.now.scene, frame.theme.ink);
        let radius = cloud::dot_style(scene.points().len(), self.size()).0 + 2.5;
        for ((&point, &group), &id) in scene.points().iter().zip(&scene.stream.groups).zip(&fit.ids)
        {
            if id != Some(group) {
                frame.pen.circle(self.place(point), radius, Ink::line(ink, 1.0));
            }
        }
        if self.method == Some(Method::Dp) {
            frame.name_part("misplaced", self.chart.area, ink);
        }
    }

    /// The method on the left. On the right its count, ticked if the clusters are the true groups.
    fn draw_heading(&self, frame: &mut Frame, method: Method, fit: Option<&Fit>) {
        let size = (self.rect.w / 26.0).clamp(12.0, 16.0);
        let (font, mut row) = (Font::new(size, frame.theme.ink), self.heading);
        let titles = words::titles(self.now, method).map(|title| frame.say(title));
        let title = font.bold().first_fitting(&titles, row.w - 36.0).unwrap_or_default();
        let title = frame.pen.text(title, row.at(0.0, 0.5), font.bold());
        let Some(fit) = fit else { return };
        // A fit that lags behind the points may have been right only before a group appeared.
        let scene = self.now.scene;
        let answered = scene.step - usize::from(self.now.event.is_some() && !frame.is_chosen());
        let is_right = fit.is_right() && fit.clusters.len() == scene.stream.groups_at(answered);
        if is_right && method != Method::Truth && !scene.shows_tables() {
            let at = row.at(1.0, 0.5);
            let tick = [at.shifted(-11.0, 0.0), at.shifted(-7.5, 4.0), at.shifted(-1.0, -4.5)];
            frame.pen.line(&tick, Ink::line(frame.theme.ink, 2.0));
            row.w -= 16.0;
        }
        let (words, count) = match fit.census.filter(|_| !frame.shows(TABLES)) {
            Some(Census { clusters: count, .. }) => (say!("howmany.clusters", count), count),
            None => (words::count(self.now, method, fit.clusters.len()), fit.clusters.len()),
        };
        let counts = [frame.say(words), count.to_string()];
        let room = row.w - title.w - 8.0;
        labels::first_fitting(&mut frame.pen, &counts, room, row.at(1.0, 0.5), font.right());
    }

    fn draw_captions(&self, frame: &mut Frame) {
        if self.is_roomy_with_penguins() {
            let (area, font) = (self.chart.area, frame.pen.caption_font());
            let [across, up] =
                [say!("howmany.bill"), say!("howmany.flipper")].map(|it| frame.say(it));
            frame.pen.label(&across, area.at(1.0, 1.0).shifted(0.0, -7.0), font.right());
            frame.pen.label(&up, area.at(0.0, 0.0).shifted(0.0, 11.0), font);
        }
    }

    /// Over the points: a centre of k-means, or a true group's name. Pointing there lights it.
    fn mark_center(&self, frame: &mut Frame, cluster: &Cluster) {
        let (oval, color) = (self.oval(frame, cluster), cluster_color(frame, cluster));
        let (theme, scale) = (frame.theme, (self.size() / 560.0).clamp(0.55, 1.0));
        if self.method == Some(Method::KMeans) {
            let ring = Ink::line(color, 3.0 * scale).filled(theme.surface);
            frame.pen.circle(oval.center, 6.0 * scale, ring);
        } else if self.method == Some(Method::Truth) {
            let name = frame.say(words::group(self.now.scene.data, cluster.id));
            let font = Font::new(14.0 * scale, theme.legible(color)).bold().centered();
            // Penguins leave no room between their groups. Elsewhere a name would hide its group.
            if self.now.scene.data == Data::Penguins {
                let patch = font.bounds(&name, oval.center).kept_in(self.chart.area);
                if frame.pen.is_free(patch) {
                    frame.pen.rect(patch.trimmed(-3.0, -6.0, -3.0, -6.0), 10.0, theme.surface);
                    frame.pen.text(&name, patch.center(), font);
                }
            } else {
                let aside = 2.6 * oval.covariance[0].max(0.0).sqrt() + 9.0 * scale;
                let place = font.bounds(&name, oval.center.shifted(aside, 0.0));
                frame.pen.label(&name, place.kept_in(self.rect.inset(2.0)).center(), font);
            }
        }
        let reach = 44.0 * scale;
        frame.spot(Rect::around(oval.center, reach, reach), Mark::table(cluster.id));
    }
}

fn color_of(frame: &mut Frame, id: usize) -> Color {
    frame.theme.series(id).faded(frame.opacity(Mark::table(id)))
}

/// A table turns to its host's colour as the tables are joined.
fn cluster_color(frame: &mut Frame, cluster: &Cluster) -> Color {
    let [joined, own] = [cluster.host, cluster.id].map(|id| color_of(frame, id));
    joined.mixed(own, frame.presence(TABLES))
}
