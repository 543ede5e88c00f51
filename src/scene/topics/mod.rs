//! Latent Dirichlet allocation: two rolls of dice write each word, and Gibbs finds the dice again.

use super::{
    corpus::{CorpusScene, MARKS, Tale, board::*, charts, documents, offers, setup::*},
    kit::{bar::Segment, *},
};
use crate::model::topics::{Outcome, Story};
use std::rc::Rc;

/// How much later in a step the word die is rolled than the topic die.
const SECOND_ROLL: f64 = 0.26;

/// A story, of which the first `written` words are told.
#[derive(Clone)]
pub struct Writing {
    story: Rc<Story>,
    written: usize,
}

impl Writing {
    /// The chances of the topic and of the word that were rolled last.
    fn chances(&self, &[(topic, _), (word, _)]: &[Outcome; 2]) -> [f64; 2] {
        let document = (self.written - 1) / self.story.length;
        [self.story.topic_dice[document][topic], self.chance(topic, word)]
    }

    fn draw_rolls(&self, frame: &mut Frame, board: &Board, rolls: Option<&[Outcome; 2]>) {
        let Some(panel) = frame.panel("rolls") else { return };
        let document = self.written.saturating_sub(1) / self.story.length;
        let (left, right) = panel.split_left(panel.w * 0.42);
        let (left, right) = (left.trimmed(0.0, 8.0, 0.0, 0.0), right.trimmed(0.0, 0.0, 0.0, 8.0));
        let keys = if panel.w < 560.0 {
            ["topics.theta", "topics.phi"]
        } else {
            ["topics.first_roll", "topics.second_roll"]
        };

        let rect = frame.pen.heading(left, &frame.say(say!(keys[0], document = document + 1)), "");
        let face = |(topic, &chance): (usize, &f64)| {
            offers::segment(
                frame,
                board.topic_name(topic),
                Some(topic),
                chance,
                format::probability(chance),
            )
        };
        let segments: Vec<_> =
            self.story.topic_dice[document].iter().enumerate().map(face).listed();
        bar::draw(frame, rect, &segments, rolls.map(|rolls| rolls[0]));

        let Some(&[(topic, _), word]) = rolls.filter(|_| frame.is_chosen() && !frame.is_racing)
        else {
            let rect = frame.pen.heading(right, &frame.say(say!(keys[1], topic = "?")), "");
            let blank =
                Segment { weight: 1.0, color: frame.theme.line, labels: Vec::new(), mark: None };
            bar::draw(frame, rect, &[blank], None);
            return;
        };
        let rect = frame.pen.heading(right, &frame.say(say!(keys[1], topic = topic + 1)), "");
        let color = hue(frame.theme, topic);
        let faces: Vec<_> = (0..self.vocabulary())
            .filter(|&face| face == word.0 || self.chance(topic, face) > 0.002)
            .listed();
        let face = |&face: &usize| {
            let (name, weight) = (board.word(face), self.chance(topic, face));
            let labels = vec![format!("{name} {}", format::probability(weight)), name];
            Segment { weight, color, labels, mark: Some(word_mark(face)) }
        };
        let choice = faces.iter().position(|&face| face == word.0).map(|at| (at, word.1));
        bar::draw_at(
            frame,
            rect,
            &faces.iter().map(face).listed(),
            choice,
            frame.phase - SECOND_ROLL,
        );
    }
}

impl Tale for Writing {
    const SPEC: &'static Spec = &Spec {
        name: "topics",
        params: &[ALPHA, BETA, SPEED, MODE, DATA, SKIP, TOPICS, THEMES, DOCUMENTS, STOP_WORDS],
        panels: &[
            Panel("text", Slot::Picture),
            Panel("bar", factors::PANEL),
            Panel("rolls", bar::PANEL),
            Panel("likelihood", Slot::Chart(1.0)),
            Panel("mixes", Slot::Chart(1.0)),
            Panel("dice", Slot::Chart(1.0)),
        ],
        marks: MARKS,
        edits: &[],
        files: Some(Files::Texts),
    };
    const IS_FRANCHISE: bool = false;

    /// The topic, then the word.
    type Event = [Outcome; 2];

    fn start(setup: &Setup) -> Self {
        Self { story: Rc::new(setup.story()), written: 0 }
    }

    fn last_step(&self) -> u64 {
        (self.documents() * self.story.length) as u64
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn step(&mut self) -> [Outcome; 2] {
        self.written += 1;
        self.story.roll(self.written - 1)
    }

    fn current(&self, &[(topic, _), (word, _)]: &[Outcome; 2]) -> Current {
        let (token, length) = (self.written - 1, self.story.length);
        let leaves = beat::CHOSEN + SECOND_ROLL;
        Current {
            document: token / length,
            index: token % length,
            word,
            topic,
            known: beat::CHOSEN,
            leaves,
        }
    }

    fn draw(&self, frame: &mut Frame, board: &Board, rolls: Option<&[Outcome; 2]>) {
        if let Some(floor) = frame.floor("text") {
            documents::draw(frame, floor, board);
        }
        self.draw_rolls(frame, board, rolls);
        charts::mixes(frame, board, say!("topics.theta_chart"), None);
        charts::dice(frame, board, None);
    }

    fn narrate(&self, board: &Board, rolls: Option<&[Outcome; 2]>, moment: &Moment) -> Message {
        let (Some(rolls), Some(current), false) = (rolls, board.current, moment.is_racing) else {
            let key = if self.written == 0 { "topics.blank" } else { "topics.written" };
            return say!(key, count = self.written, words = self.last_step());
        };
        let [first, second] = self.chances(rolls).map(format::probability);
        let key = if moment.is_revealed { "topics.rolled" } else { "topics.rolls" };
        let (document, topic) = (current.document + 1, current.topic + 1);
        say!(key, document, topic, word = board.quoted(current.word), first, second)
    }

    fn formula(&self, board: &Board, rolls: Option<&[Outcome; 2]>) -> Message {
        let Some(rolls) = rolls else { return say!("topics.story_rule") };
        let [first, second] = self.chances(rolls);
        let (name, word) = (board.topic_name(rolls[0].0), board.word(rolls[1].0));
        let [first, second, product] = [first, second, first * second].map(format::probability);
        say!("topics.story_formula", name, word, first, second, product)
    }
}

impl Labelled for Writing {
    fn documents(&self) -> usize {
        self.story.topic_dice.len()
    }

    fn length(&self, _: usize) -> usize {
        self.story.length
    }

    fn token(&self, document: usize, index: usize) -> (usize, Option<usize>) {
        let token = document * self.story.length + index;
        let [(topic, _), (word, _)] = self.story.roll(token);
        (word, (token < self.written).then_some(topic))
    }

    fn mix(&self, document: usize) -> Vec<f64> {
        self.story.topic_dice[document].clone()
    }

    fn topics(&self) -> Vec<usize> {
        (0..self.story.word_dice.len()).listed()
    }

    fn weight(&self, topic: usize) -> f64 {
        self.story.topic_dice.iter().map(|die| die[topic]).sum::<f64>() / self.documents() as f64
    }

    fn vocabulary(&self) -> usize {
        self.story.word_dice[0].len()
    }

    fn chance(&self, topic: usize, word: usize) -> f64 {
        self.story.word_dice[topic][word]
    }

    fn note(&self, topic: usize, board: &Board) -> String {
        if board.has_pictures() { String::new() } else { board.themes[topic].name.into() }
    }
}

pub type TopicsScene = CorpusScene<Writing>;
