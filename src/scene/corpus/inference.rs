//! "Infer": a sampler on the chosen text, and the trace of its sweeps.

use super::{
    board::*,
    charts::{self, Truth},
    documents, offers,
    setup::{SKIP, Setup},
};
use crate::{
    model::topics::{Corpus, Likelihood, Move, Sampler, Story},
    scene::kit::*,
};
use std::rc::Rc;

#[derive(Clone)]
pub struct Inference {
    pub sampler: Sampler,
    story: Option<Rc<Story>>,
    pub trace: Vec<Reading>,
    /// The step of the next reading. They thin out, so that a long run takes little memory.
    next_reading: u64,
    likelihood: Likelihood,
}

/// The chain as a sweep begins.
#[derive(Clone, Copy)]
pub struct Reading {
    pub sweep: u64,
    /// For each token.
    pub log_likelihood: f64,
    pub topics: usize,
}

impl Inference {
    pub fn new(setup: &Setup) -> Result<Self, Message> {
        let (story, corpus) = match setup.library.corpus.clone() {
            Some(corpus) => (None, corpus),
            None => {
                let story = setup.story();
                let corpus = Corpus::new(&story.documents())?;
                (Some(Rc::new(story)), Rc::new(corpus))
            }
        };
        let [alpha, beta, gamma] = setup.priors;
        let sampler = match setup.is_franchise {
            true => Sampler::franchise(corpus, alpha, gamma, beta, setup.seed)?,
            false => Sampler::lda(corpus, setup.topics, alpha, beta, setup.seed)?,
        };
        Ok(Self {
            sampler,
            story,
            trace: Vec::new(),
            next_reading: 0,
            likelihood: Likelihood::default(),
        })
    }

    pub fn corpus(&self) -> &Corpus {
        self.sampler.counts().corpus()
    }

    pub fn tokens(&self) -> u64 {
        self.corpus().tokens() as u64
    }

    pub fn advance(&mut self, steps: u64, budget: &mut Budget) -> u64 {
        self.sampler.advance(steps.min(self.next_reading - self.sampler.steps()), budget)
    }

    pub fn settle(&mut self, budget: &mut Budget) -> bool {
        if !self.sampler.settle(budget) {
            return false;
        }
        if self.sampler.steps() == self.next_reading {
            let Some(sum) = self.likelihood.run(&self.sampler, budget) else { return false };
            let (sweep, topics) = (self.sampler.sweeps() + 1, self.sampler.topics_in_use().len());
            self.trace.push(Reading { sweep, log_likelihood: sum / self.tokens() as f64, topics });
            self.next_reading += (1 + sweep / 20) * self.tokens();
            self.likelihood = Likelihood::default();
        }
        true
    }

    pub fn current(&self, step: &Move) -> Current {
        let Move { document, word, topic, .. } = *step;
        let index = step.token - self.corpus().span(document).start;
        Current { document, index, word, topic, known: beat::CHOSEN, leaves: beat::CHOSEN + 0.08 }
    }

    pub fn draw(&self, frame: &mut Frame, board: &Board, step: Option<&Move>) {
        if !self.sampler.is_settled() {
            return draw_waiting(frame);
        }
        if let Some(floor) = frame.floor("text") {
            documents::draw(frame, floor, board);
        }
        offers::draw(frame, board, &self.sampler, step);
        let likelihood =
            self.draw_trace(frame, "likelihood", say!("corpus.likelihood"), &|reading| {
                reading.log_likelihood
            });
        let dishes = self.draw_trace(frame, "dishes", say!("franchise.dishes"), &|reading| {
            reading.topics as f64
        });
        if let Some(panel) =
            dishes.or(likelihood).filter(|_| self.trace.len() == 1 && !frame.is_racing)
        {
            draw_skip(frame, panel.at(0.56, 0.45));
        }
        let truth = self.story.as_ref().map(|story| Truth::new(story, board));
        charts::mixes(frame, board, board.own("mix_chart"), truth.as_ref());
        if truth.is_some() {
            charts::dice(frame, board, truth.as_ref());
        }
    }

    fn draw_trace(
        &self,
        frame: &mut Frame,
        name: &str,
        title: Message,
        value: &dyn Fn(&Reading) -> f64,
    ) -> Option<Rect> {
        let panel = frame.titled(name, title, None)?;
        let values: Vec<_> =
            self.trace.iter().map(|reading| (reading.sweep as f64, value(reading))).listed();
        let (mut low, mut high, mut sweeps) = (f64::MAX, f64::MIN, 100.0);
        for &(sweep, value) in &values {
            (low, high, sweeps) = (low.min(value), high.max(value), f64::max(sweeps, 1.1 * sweep));
        }
        let y = match name {
            "dishes" => Axis::whole(0.0, 1.15 * high),
            _ => Axis::linear(low - 0.05, (high + 0.1 * (high - low)).max(low + 0.8)),
        };
        let chart = Chart::over_ticks(panel, Axis::log(1.0, sweeps), y);
        charts::trace(
            frame,
            chart,
            say!("corpus.sweep"),
            &[(&values, frame.theme.ink, String::new())],
        );
        Some(panel)
    }
}

/// Blank panels, for when a figure must be painted before its sampler has started.
fn draw_waiting(frame: &mut Frame) {
    for name in ["text", "bar", "likelihood", "dishes", "mixes", "dice"] {
        frame.floor(name);
    }
}

/// A word at a time, the first sweep takes minutes, so the empty chart offers a way ahead.
fn draw_skip(frame: &mut Frame, center: Point) {
    let font = Font::new(13.0, frame.theme.ink).centered();
    let label = frame.say(say!("topics.param.skip")) + " ›";
    let button = Rect::around(center, font.width(&label) + 28.0, 40.0);
    frame.pen.rect(button, 10.0, Ink::line(frame.theme.line, 1.2).filled(frame.theme.surface));
    frame.pen.text(&label, center, font);
    frame.button((SKIP.name, 0), button);
}

/// Until the sampler has settled there is nothing to read.
impl Labelled for Inference {
    fn documents(&self) -> usize {
        if self.sampler.is_settled() { self.corpus().documents() } else { 0 }
    }

    fn length(&self, document: usize) -> usize {
        self.corpus().span(document).len()
    }

    fn token(&self, document: usize, index: usize) -> (usize, Option<usize>) {
        let token = self.corpus().span(document).start + index;
        (self.corpus().words()[token] as usize, Some(self.sampler.counts().topic_of(token)))
    }

    fn mix(&self, document: usize) -> Vec<f64> {
        self.sampler.mix(document)
    }

    fn topics(&self) -> Vec<usize> {
        if self.sampler.is_settled() { self.sampler.topics_in_use() } else { Vec::new() }
    }

    fn weight(&self, topic: usize) -> f64 {
        self.sampler.counts().size(topic) / self.tokens() as f64
    }

    fn vocabulary(&self) -> usize {
        self.corpus().vocabulary()
    }

    fn chance(&self, topic: usize, word: usize) -> f64 {
        self.sampler.chance(topic, word)
    }

    fn note(&self, topic: usize, _: &Board) -> String {
        percent(self.weight(topic))
    }
}
