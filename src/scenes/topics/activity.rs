//! The scene's settings, and its story as the figure plays it.

use super::{rolls, words, writing::Writing};
use crate::kit::{
    corpus::{
        activity::*, charts, layer, model_view::ModelView, page, setup::Setup, spec::*, word_dice,
    },
    *,
};
use std::rc::Rc;

impl Generator for Writing {
    const SPEC: &'static Spec = &spec(
        "topics",
        &[
            ALPHA.param,
            BETA.param,
            SPEED.param,
            MODE.param,
            DATA.param,
            FIND.param,
            READ.param,
            SKIP.param,
            LEARN.param,
            RANK.param,
            TOPICS.param,
            THEMES.param,
            DOCUMENTS.param,
            STOP_WORDS.param,
            NAMES.param,
            WITHOUT.param,
            PRIORS.param,
            STOP_LIST.param,
            CLEAN.param,
            COLUMNS.param,
            ID.param,
            SHEET.param,
            ENCODING.param,
            SEPARATOR.param,
            HEADER.param,
            OMIT.param,
        ],
        LDA_PANELS,
        layer::OF_LDA,
    );

    fn start(setup: &Setup) -> Box<dyn Activity> {
        Box::new(Self { story: Rc::new(setup.story()), written: 0 })
    }
}

impl Activity for Writing {
    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn tokens(&self) -> u64 {
        self.words()
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn step(&mut self) {
        self.written += 1;
    }

    /// `focus` is the share that a document gives its favourite topic, on average.
    fn facts(&self, _: &ModelView) -> Vec<Fact> {
        let dice = &self.story.topic_dice;
        let focus = dice.iter().map(|die| lines::peak(die)).sum::<f64>() / dice.len() as f64;
        let share = |(topic, &share)| Fact::probability(format!("share_{}", topic + 1usize), share);
        let mut facts: Vec<_> = dice[0].iter().enumerate().map(share).collect();
        facts.extend([Fact::count("words", self.words()), Fact::probability("focus", focus)]);
        facts
    }

    fn draw(&self, frame: &mut Frame, model: &ModelView) {
        if let Some(floor) = frame.floor(panel::TEXT) {
            page::draw(frame, floor, model);
        }
        rolls::draw(frame, self, model);
        charts::mixes(frame, model, say!("topics.theta_chart"), None);
        word_dice::draw(frame, model, None);
    }

    fn narrate(&self, model: &ModelView) -> Message {
        words::narrate(self, model)
    }

    fn formula(&self, model: &ModelView) -> Message {
        words::formula(self, model)
    }
}
