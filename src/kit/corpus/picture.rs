//! Which panels are shown. The activity draws them, and has the words.

use super::{
    activity::Generator,
    layer,
    run::CorpusScene,
    setup::{Set, Setup},
    spec::*,
};
use crate::kit::*;

impl<T: Generator> Picture for Now<'_, CorpusScene<T>> {
    fn shows(&self, panel: Panel) -> bool {
        let Setup { generates, is_franchise, set, .. } = self.scene.setup;
        match panel {
            panel::ROLLS | panel::GROWTH => generates,
            panel::BAR | panel::DISHES => !generates,
            panel::LIKELIHOOD => !generates && (set == Set::Real || !is_franchise),
            panel::DICE => set != Set::Real,
            _ => true,
        }
    }

    fn draw(&self, frame: &mut Frame) {
        let mut model = self.drawn_model();
        model.current = model.current.filter(|_| frame.shows(layer::CURRENT));
        model.clicked = frame.named.or(model.clicked);
        self.scene.activity.draw(frame, &model);
    }
}

impl<T: Generator> Narration for Now<'_, CorpusScene<T>> {
    fn narrate(&self) -> Message {
        self.scene.activity.narrate(&self.model())
    }

    fn formula(&self) -> Message {
        self.scene.activity.formula(&self.model())
    }
}
