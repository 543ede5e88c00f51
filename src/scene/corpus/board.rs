//! What the pictures of both scenes are drawn from, in either mode.

use super::setup::{Set, Setup};
use crate::{
    data::sets::{self, BARS_SIDE, STORY_WORDS, StoryTopic},
    scene::kit::*,
    sort,
};

/// Documents whose words have topics: a story so far, or a sampler's current draw.
pub trait Labelled {
    fn documents(&self) -> usize;

    fn length(&self, document: usize) -> usize;

    /// A word, and its topic unless the word is still to be written.
    fn token(&self, document: usize, index: usize) -> (usize, Option<usize>);

    /// Each topic's share of a document, by topic number.
    fn mix(&self, document: usize) -> Vec<f64>;

    /// The numbers in use, rising.
    fn topics(&self) -> Vec<usize>;

    /// What ranks a topic when there is no room for all.
    fn weight(&self, topic: usize) -> f64;

    fn vocabulary(&self) -> usize;

    fn chance(&self, topic: usize, word: usize) -> f64;

    /// A few characters for the corner of a topic's card.
    fn note(&self, topic: usize, board: &Board) -> String;
}

/// The token that the last step was about.
#[derive(Clone, Copy)]
pub struct Current {
    pub document: usize,
    pub index: usize,
    pub word: usize,
    pub topic: usize,
    /// The phases at which the topic is given away, and at which the word sets off from it.
    pub known: f64,
    pub leaves: f64,
}

pub const TOP_WORDS: usize = 10;

pub struct Board<'a> {
    pub text: &'a dyn Labelled,
    pub setup: &'a Setup,
    pub lang: Lang,
    pub themes: Vec<StoryTopic>,
    /// By topic number, where the vocabulary is too large to rank in every frame.
    pub ranked: Option<&'a [Vec<usize>]>,
    pub current: Option<Current>,
    /// False while nothing may give its outcome away.
    pub is_revealed: bool,
    /// What a click has lit. It turns pages, which hovering must not.
    pub kept: Option<Mark>,
}

pub fn topic_mark(index: usize) -> Mark {
    Mark { kind: "topic", index }
}

pub fn word_mark(index: usize) -> Mark {
    Mark { kind: "word", index }
}

pub fn document_mark(index: usize) -> Mark {
    Mark { kind: "document", index }
}

/// The index of `mark`, if it is of this kind.
pub fn index_of(mark: Option<Mark>, kind: &str) -> Option<usize> {
    mark.filter(|mark| mark.kind == kind).map(|mark| mark.index)
}

/// A topic's colour. Past the palette it goes round the wheel of hues, as a repeated colour would
/// make two topics read as one, and keeps clear of the red of "new".
pub fn hue(theme: &Theme, topic: usize) -> Color {
    if topic < Theme::SERIES {
        return theme.series(topic);
    }
    let turn = 0.07 + 0.84 * (topic as f64 * 0.618).fract();
    Color::hue(turn).mixed(theme.ink, 0.12 + 0.15 * (topic % 3) as f64)
}

pub fn percent(share: f64) -> String {
    format::significant(100.0 * share, if share < 0.0995 { 1 } else { 2 }) + "%"
}

impl<'a> Board<'a> {
    pub fn new(text: &'a dyn Labelled, setup: &'a Setup, moment: &Moment) -> Self {
        let (lang, settings) = (moment.lang, moment.settings);
        let themes = sets::story(|key| lang.template(key));
        let kept = Mark::read(settings.text(&common::HIGHLIGHT), settings.spec);
        Self {
            text,
            setup,
            lang,
            themes,
            ranked: None,
            current: None,
            is_revealed: moment.is_revealed,
            kept,
        }
    }

    pub fn say(&self, message: Message) -> String {
        self.lang.say(&message)
    }

    /// A sentence that each scene has in its own terms, of topics or of dishes.
    pub fn own(&self, key: &str) -> Message {
        Message::new(&format!(
            "{}.{key}",
            if self.setup.is_franchise { "franchise" } else { "topics" }
        ))
    }

    pub fn has_pictures(&self) -> bool {
        self.setup.set == Set::Bars
    }

    pub fn word(&self, word: usize) -> String {
        match self.setup.set {
            Set::Story => self.themes[word / STORY_WORDS].words[word % STORY_WORDS].into(),
            Set::Bars => format!("({}, {})", word / BARS_SIDE + 1, word % BARS_SIDE + 1),
            Set::Real => self.setup.library.vocabulary[word].clone(),
        }
    }

    /// The word as a sentence mentions it.
    pub fn quoted(&self, word: usize) -> Message {
        let word = Font::new(12.0, Color::CLEAR).shortened(&self.word(word), 130.0);
        say!(if self.has_pictures() { "corpus.pixel" } else { "corpus.word" }, word)
    }

    pub fn topic_name(&self, topic: usize) -> String {
        self.say(self.own("name").with("number", topic + 1))
    }

    pub fn die(&self, topic: usize) -> Vec<f64> {
        (0..self.text.vocabulary()).map(|word| self.text.chance(topic, word)).listed()
    }

    pub fn top_words(&self, topic: usize) -> Vec<usize> {
        match self.ranked {
            Some(ranked) => ranked.get(topic).cloned().unwrap_or_default(),
            None => sort::largest(self.die(topic), TOP_WORDS),
        }
    }

    /// The current token, while it is worth pointing at.
    pub fn focus(&self, frame: &Frame) -> Option<Current> {
        self.current.filter(|_| !frame.is_racing)
    }
}
