//! Which panels are shown, and what draws each.

use super::{charts, masses::Masses, parts, picture, run::PosteriorScene, spec::*, spikes};
use crate::kit::*;
use crp_model::posterior::{Posterior, Truth};

impl Picture for Now<'_, PosteriorScene> {
    fn draw(&self, frame: &mut Frame) {
        let scene = self.scene;
        let (cuts, all) = (scene.cuts(self.settings), scene.observations.len());
        // Curves move as the last observation gains its weight. Numbers count it whole or not at all.
        let last_weight =
            if self.event.is_some() { frame.span(beat::CHOSEN, beat::DONE) } else { 1.0 };
        let counted = scene.after(all - usize::from(self.event.is_some() && !frame.is_chosen()));
        let moving = if frame.is_chosen() { Posterior { last_weight, ..counted } } else { counted };
        let mut fan = self.view.fan.borrow_mut();
        fan.update(moving, cuts, self.settings.get(&DRAWS), scene.seed);
        let truth = self.settings.get(&TRUTH).then_some(Truth(scene.base));
        let masses = Masses { fan: &fan, posterior: counted, heat: &self.view.heat };

        if let Some(floor) = frame.floor(panel::DRAWS) {
            draw_picture(frame, floor, self, &masses, truth);
        }
        charts::weights(frame, counted);
        masses.draw_panel(frame);
        charts::mean(frame, moving, truth);
    }
}

fn draw_picture(
    frame: &mut Frame,
    floor: Rect,
    now: &Now<PosteriorScene>,
    masses: &Masses,
    truth: Option<Truth>,
) {
    let (&Masses { fan, posterior, .. }, form) = (masses, now.settings.get(&FORM));
    let mut glide = |name, is_there, seconds| {
        let target = f64::from(u8::from(is_there));
        frame.motion.glide(name, target, target, seconds)
    };
    let stacked = glide("spikes to stairs", form != Form::Spikes, spikes::STACKING);
    let turned = glide("stairs to point", form == Form::Point, triangle::TURNING);

    let top = spikes::top(frame, fan, stacked);
    let chart = picture::chart(frame, floor, posterior, top, turned == 0.0);
    if frame.shows(layer::CUTS) {
        parts::cuts(frame, &chart, now.scene.handles(now.settings), fan.cuts, turned == 0.0);
    }
    if turned > 0.0 {
        masses.draw_large(frame, &chart, turned);
        let fading =
            frame.theme.legible(simplex::color(frame.theme)).faded(1.0 - smooth(4.0 * turned));
        if fading.alpha > 0 {
            frame.pen.line(
                &fan.outline(&chart, &fan.draws[fan.bold(frame)], true),
                Ink::line(fading, 2.5),
            );
        }
        return;
    }
    // A value that was picked is no secret, so it has no fall to wait for.
    let is_new = now.event.is_some_and(|event| !event.is_picked);
    let observations = &now.scene.observations;
    picture::trail(frame, &chart, observations, is_new);
    if stacked < 1.0 {
        spikes::draw(frame, &chart, fan, stacked);
    } else {
        if frame.shows(layer::CUTS) && frame.shows(layer::ONE) {
            parts::masses(frame, &chart, floor, fan);
        }
        picture::curves(frame, &chart, fan, posterior, truth);
    }
    picture::observations(frame, &chart, observations, is_new);
}
