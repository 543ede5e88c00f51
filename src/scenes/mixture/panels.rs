//! Which panels are shown, and what draws each.

use super::{
    alpha_chart, charts, odds, picture, profile_chart, run::MixtureScene, shown::Shown, spec::*,
};
use crate::kit::*;

impl Picture for Now<'_, MixtureScene> {
    fn shows(&self, panel: Panel) -> bool {
        let Some(chain) = self.scene.chain() else {
            return ![panel::PROFILE, panel::PAIRS, panel::ALPHA, panel::CHAINS].contains(&panel);
        };
        let extra = match self.settings.get(&CHART) {
            ExtraChart::Auto if !self.scene.data.space.is_flat() => ExtraChart::Profile,
            ExtraChart::Auto if chain.mixture.learns_prior() => ExtraChart::Pairs,
            ExtraChart::Auto => ExtraChart::Base,
            chosen => chosen,
        };
        let extras = [panel::PROFILE, panel::PAIRS, panel::ALPHA, panel::BASE];
        panel == extra.panel() || !extras.contains(&panel)
    }

    fn draw(&self, frame: &mut Frame) {
        let scene = self.scene;
        let shown = Shown::new(scene, self, frame);
        let pointed = picture::draw(frame, &shown);
        odds::draw(frame, &shown, pointed);
        charts::base(frame, &shown);
        if let Some(chain) = scene.chain() {
            let card = profile_chart::draw(frame, &shown);
            charts::pairs(frame, &shown, chain);
            alpha_chart::draw(frame, &shown, chain);
            charts::count(frame, &shown, chain, self.view.law.as_ref());
            charts::chains(frame, &shown, chain, self.view.rival.as_ref());
            card.into_iter().for_each(|card| card.draw(frame));
        } else if let Some(law) = &self.view.law {
            charts::law(frame, law, shown.blobs.len());
        }
    }
}
