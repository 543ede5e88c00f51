//! What the pictures of both scenes are drawn from, in either mode.

use super::{
    findings::{Findings, SWEEPS_TO_AVERAGE},
    labelled::{Current, Labelled, Note, Undecided},
    library::Library,
    names::Names,
    ranking::TOP_WORDS,
    setup::{Set, Setup},
    spec::{RANK, Rank},
    view::View,
};
use crate::kit::*;
use crp_data::sets::{self, BARS_SIDE, STORY_WORDS, StoryTopic};
use crp_model::ranks;
use itertools::Itertools;
use std::cell::OnceCell;

/// A word is cut short only past this width, which few words of any language reach.
pub const WIDEST_WORD: f64 = 180.0;

pub struct ModelView<'a> {
    pub text: &'a dyn Labelled,
    pub setup: &'a Setup,
    pub moment: Moment<'a>,
    /// The numbers in use, rising.
    pub topics: Vec<usize>,
    pub themes: Vec<StoryTopic>,
    pub view: &'a View,
    /// The average of the later sweeps, which stands in for the present draw but for its tokens.
    pub findings: Option<&'a Findings>,
    /// A sweep has just ended, so the picture sums up and points at no word.
    pub is_resting: bool,
    undecided: Option<Undecided>,
    /// The last step's token, unless steps go by too fast to point at one.
    pub current: Option<Current>,
    /// What a click or a lesson's word has lit. It turns pages, which hovering must not.
    pub clicked: Option<Mark>,
    pub(super) names: OnceCell<Names>,
    pub(super) story_library: OnceCell<Library>,
}

pub fn topic_mark(index: usize) -> Mark {
    Mark { kind: MarkKind::Topic, index }
}

pub fn word_mark(index: usize) -> Mark {
    Mark { kind: MarkKind::Word, index }
}

pub fn document_mark(index: usize) -> Mark {
    Mark { kind: MarkKind::Document, index }
}

/// The index of `mark`, if it is of this kind.
pub fn index_of(mark: Option<Mark>, kind: MarkKind) -> Option<usize> {
    mark.filter(|mark| mark.kind == kind).map(|mark| mark.index)
}

/// A topic's colour. Past the palette it goes round the wheel of hues, as a repeated colour would
/// make two topics read as one, and keeps clear of the red of "new".
pub fn topic_hue(theme: &Theme, topic: usize) -> Color {
    if topic < Theme::SERIES {
        return theme.series(topic);
    }
    let turn = 0.07 + 0.84 * (topic as f64 * 0.618).fract();
    Color::hue(turn).mixed(theme.ink, 0.12 + 0.15 * (topic % 3) as f64)
}

/// Coarser than `notation::percent`, as it must fit the corner of a card.
pub fn percent(share: f64) -> String {
    format::significant(100.0 * share, if share < 0.0995 { 1 } else { 2 }) + "%"
}

impl<'a> ModelView<'a> {
    pub fn new(
        text: &'a dyn Labelled,
        setup: &'a Setup,
        moment: Moment<'a>,
        view: &'a View,
    ) -> Self {
        let Moment { lang, settings, .. } = moment;
        let (sweeps, is_whole) = text.sweeps();
        let averages = sweeps >= SWEEPS_TO_AVERAGE && !moment.is_racing && text.documents() > 0;
        let findings = view.study.findings(moment.step).filter(|_| averages);
        let is_resting = averages && is_whole && moment.is_revealed;
        Self {
            text,
            setup,
            moment,
            topics: findings.map_or_else(|| text.topics(), |it| it.estimate.topics().to_vec()),
            themes: sets::story(|key| lang.template(key)),
            view,
            findings,
            is_resting,
            undecided: None,
            current: text.current().filter(|_| !moment.is_racing && !is_resting),
            clicked: settings.highlight(),
            names: OnceCell::new(),
            story_library: OnceCell::new(),
        }
    }

    /// From now on, tells nothing that would give away the last step's outcome. One step hardly
    /// shows in an average.
    pub fn withhold(&mut self, undecided: Option<Undecided>) {
        let undecided = undecided.filter(|_| self.findings.is_none());
        if let Some(undecided) = &undecided {
            self.topics.clone_from(&undecided.topics);
        }
        self.undecided = undecided;
    }

    pub fn say(&self, message: Message) -> String {
        self.moment.lang.say(&message)
    }

    /// A sentence that each scene has in its own terms, of topics or of dishes.
    pub fn scene_message(&self, key: &str) -> Message {
        Message::new(&format!("{}.{key}", self.moment.settings.spec.name))
    }

    /// Whether there is a step to tell of, outcome and all.
    pub fn is_revealed(&self) -> bool {
        self.current.is_some() && self.moment.is_revealed
    }

    pub fn sweeps(&self) -> u64 {
        self.text.sweeps().0
    }

    /// Whether the reader has pages for this text.
    pub fn is_readable(&self) -> bool {
        !self.setup.generates && !self.has_pictures()
    }

    /// A real document none of whose words are counted. Its mix would only repeat the prior.
    pub fn is_blank(&self, document: usize) -> bool {
        self.setup.set == Set::Real && self.text.length(document) == 0
    }

    pub fn has_pictures(&self) -> bool {
        self.setup.set == Set::Bars
    }

    pub fn word(&self, word: usize) -> String {
        match self.setup.set {
            Set::Story => self.themes[word / STORY_WORDS].words[word % STORY_WORDS].into(),
            Set::Bars => format!("({}, {})", word / BARS_SIDE + 1, word % BARS_SIDE + 1),
            Set::Real => self.setup.real_texts.library.vocabulary[word].clone(),
        }
    }

    /// The word as a sentence mentions it.
    pub fn quoted(&self, word: usize) -> Message {
        let word = labels::shortened(&self.word(word), WIDEST_WORD);
        say!(if self.has_pictures() { "corpus.pixel" } else { "corpus.word" }, word)
    }

    pub fn topic_name(&self, topic: usize) -> Message {
        self.scene_message("name").with("number", topic + 1)
    }

    /// A few characters for the corner of a topic's card.
    pub fn note(&self, topic: usize) -> String {
        match self.text.note() {
            Note::Share => percent(self.weight(topic)),
            Note::Theme if self.has_pictures() => String::new(),
            Note::Theme => self.theme_name(topic),
            Note::Tables => self.say(say!("table.count", count = self.weight(topic) as u64)),
        }
    }

    /// A die is random, so it may stray from the theme that it was meant for. It goes by the theme
    /// of its likeliest word, and also by the theme that has most of its weight.
    fn theme_name(&self, topic: usize) -> String {
        let die = self.die(topic);
        let masses: Vec<f64> = die.chunks(STORY_WORDS).map(|words| words.iter().sum()).collect();
        let themes = [ranks::heaviest(die, 1)[0] / STORY_WORDS, ranks::heaviest(masses, 1)[0]];
        themes.iter().dedup().map(|&theme| self.themes[theme].name).join(" + ")
    }

    fn undecided_for(&self, topic: usize) -> Option<&Undecided> {
        self.undecided.as_ref().filter(|undecided| undecided.topic == topic)
    }

    pub fn mix(&self, document: usize) -> Vec<f64> {
        match (self.findings, &self.undecided) {
            (Some(findings), _) => findings.estimate.mix(document),
            (_, Some(undecided)) if undecided.document == document => undecided.mix.clone(),
            _ => self.text.mix(document),
        }
    }

    pub fn share(&self, document: usize, topic: usize) -> f64 {
        self.mix(document).get(topic).copied().unwrap_or(0.0)
    }

    pub fn weight(&self, topic: usize) -> f64 {
        match (self.findings, self.undecided_for(topic)) {
            (Some(findings), _) => findings.estimate.weight(topic),
            (_, Some(undecided)) => undecided.weight,
            _ => self.text.weight(topic),
        }
    }

    /// In the order of `topics`.
    pub fn weights(&self) -> Vec<f64> {
        self.topics.iter().map(|&topic| self.weight(topic)).collect()
    }

    pub fn chance(&self, topic: usize, word: usize) -> f64 {
        match (self.findings, self.undecided_for(topic)) {
            (Some(findings), _) => findings.estimate.chance(topic, word),
            (_, Some(undecided)) => undecided.die[word],
            _ => self.text.chance(topic, word),
        }
    }

    pub fn die(&self, topic: usize) -> Vec<f64> {
        (0..self.text.vocabulary()).map(|word| self.chance(topic, word)).collect()
    }

    /// The first of `ranked_words`, which cards and exports show.
    pub fn top_words(&self, topic: usize) -> Vec<usize> {
        self.ranked_words(topic).into_iter().take(TOP_WORDS).collect()
    }

    /// In the order that the reader has chosen.
    pub fn ranked_words(&self, topic: usize) -> Vec<usize> {
        if self.setup.generates {
            return self.likeliest_words(topic);
        }
        if let Some(findings) = self.findings {
            return findings.leaders(topic).map(|it| it.ranked.clone()).unwrap_or_default();
        }
        match self.undecided_for(topic) {
            Some(Undecided { die, .. }) if self.moment.settings.get(&RANK) == Rank::Likeliest => {
                // As in the ranking, a word that the topic has no token of is left out.
                let unused = die.iter().copied().fold(f64::MAX, f64::min);
                let likeliest = ranks::heaviest(die.clone(), TOP_WORDS).into_iter();
                likeliest.filter(|&word| die[word] > 1.000_001 * unused).collect()
            }
            _ => self.view.ranking.ranked(topic),
        }
    }

    pub fn likeliest_words(&self, topic: usize) -> Vec<usize> {
        match self.findings {
            _ if self.setup.generates => ranks::heaviest(self.die(topic), TOP_WORDS),
            Some(findings) => {
                findings.leaders(topic).map(|it| it.likeliest.clone()).unwrap_or_default()
            }
            None => self.view.ranking.likeliest(topic).into_iter().take(TOP_WORDS).collect(),
        }
    }
}
