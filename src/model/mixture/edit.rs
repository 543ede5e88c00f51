//! Changes in the middle of a run. Each first finishes the end of a sweep, if one is under way, and
//! drops the kept draws, which were from another posterior. A refused change changes nothing.

use super::{
    Mixture, frame::Frame, frame::standardise, gaussian::Point, input::check_points, niw::Niw,
    room::STANDING,
};
use crate::model::{Budget, ModelError, Random, limits};
use std::rc::Rc;

/// The data is measured again once one in this many of its points has come or gone.
const STALE_SHARE: usize = 8;

impl Mixture {
    /// Fixes α, or with `None` learns it from here on.
    pub fn set_alpha(&mut self, alpha: Option<f64>) -> Result<(), ModelError> {
        alpha.map(|alpha| limits::ALPHA.check("alpha", alpha)).transpose()?;
        self.begin_edit();
        self.learns_alpha = alpha.is_none();
        self.room.alpha = alpha.unwrap_or(self.room.alpha);
        self.room.refresh_all();
        Ok(())
    }

    /// Fixes the prior, in the data's units, or with `None` learns it from here on.
    pub fn set_prior(&mut self, prior: Option<Niw>) -> Result<(), ModelError> {
        let (frame, _) = Frame::fit(&self.points, self.dims(), prior.as_ref())?;
        self.begin_edit();
        self.fixed_prior = prior;
        self.reframe(frame);
        Ok(())
    }

    /// Appends rows. They stand until their turn, which is next.
    pub fn add_points(&mut self, added: &[Point]) -> Result<(), ModelError> {
        let first_row = self.len();
        check_points(added.as_flattened(), first_row + added.len())?;
        self.begin_edit();
        let mut random = Random::new(self.random.bits() as u32, "jitter");
        for (index, &[x, y]) in added.iter().enumerate() {
            let point = [x, if self.dims() == 2 { y } else { 0.0 }];
            let standard = match self.fixed_prior {
                Some(_) => self.frame.standard(point),
                None => self.frame.jittered(point, &mut random),
            };
            Rc::make_mut(&mut self.points).push(point);
            Rc::make_mut(&mut self.rows).push((first_row + index) as u32);
            Rc::make_mut(&mut self.room.points).push(standard);
            self.room.seats.push(STANDING);
            let (turn, last) = (self.next + index, first_row + index);
            Rc::make_mut(&mut self.rows).swap(turn, last);
            Rc::make_mut(&mut self.room.points).swap(turn, last);
            self.room.seats.swap(turn, last);
        }
        self.note_changed_points(added.len());
        Ok(())
    }

    /// Erases the points that `is_erased` picks, and says how many. Later rows move up.
    pub fn erase_points(&mut self, is_erased: &dyn Fn(Point) -> bool) -> usize {
        let (mut points, mut new_rows) = (vec![], Vec::with_capacity(self.len()));
        for &point in self.points.iter() {
            let is_kept = !is_erased(point);
            new_rows.push(is_kept.then_some(points.len() as u32));
            points.extend(is_kept.then_some(point));
        }
        let erased = self.len() - points.len();
        if erased == 0 {
            return 0;
        }
        self.begin_edit();
        let (mut rows, mut standard, mut seats, mut next) = (vec![], vec![], vec![], 0);
        for (position, &row) in self.rows.iter().enumerate() {
            if let Some(row) = new_rows[row as usize] {
                rows.push(row);
                standard.push(self.room.points[position]);
                seats.push(self.room.seats[position]);
                next += usize::from(position < self.next);
            }
        }
        (self.points, self.rows, self.next) = (Rc::new(points), Rc::new(rows), next);
        (self.room.points, self.room.seats) = (Rc::new(standard), seats);
        self.room.recount();
        self.note_changed_points(erased);
        self.end_sweep_if_due();
        erased
    }

    fn begin_edit(&mut self) {
        self.settle(&mut Budget::unlimited());
        self.history.forget_draws();
    }

    fn note_changed_points(&mut self, count: usize) {
        self.regulars.forget();
        self.unmeasured += count;
        // If the points as they are now would be refused, the old frame still serves.
        if self.unmeasured * STALE_SHARE >= self.len()
            && let Ok((frame, _)) = Frame::fit(&self.points, self.dims(), self.fixed_prior.as_ref())
        {
            self.reframe(frame);
        }
    }

    fn reframe(&mut self, frame: Frame) {
        let fixed = self.fixed_prior.and_then(|prior| frame.standard_law(&prior).ok());
        (self.frame, self.shape, self.unmeasured) = (frame, self.shape.within_bounds(&frame), 0);
        self.room.prior = fixed.unwrap_or(self.shape.prior(self.dims()));
        let jitter = fixed.is_none().then_some(&mut self.random);
        self.room.points = Rc::new(standardise(&self.points, &self.rows, &frame, jitter));
        self.room.recount();
    }
}
