//! What the two topic scenes share: the texts, the pictures of topics and documents, and all of
//! "Infer". Each scene adds its own `Tale` for "Generate".

pub mod board;
pub mod cards;
pub mod charts;
pub mod documents;
mod inference;
pub mod marks;
pub mod offers;
mod ranking;
pub mod setup;
mod sheets;

use super::kit::*;
use crate::model::topics::Move;
use board::{Board, Current, Labelled};
use inference::Inference;
use ranking::Ranking;
use setup::{Library, PRIORS, Set, Setup};
use std::rc::Rc;

pub const MARKS: &[&str] = &["topic", "word", "document"];
/// How many sweeps the scrubber reaches, and how many the button skips.
const HORIZON: u64 = 1_000;
const SKIPPED: u64 = 100;

/// A generative story, told a word at a time.
pub trait Tale: Labelled + Clone + 'static {
    const SPEC: &'static Spec;
    const IS_FRANCHISE: bool;

    type Event: Clone;

    fn start(setup: &Setup) -> Self;

    fn last_step(&self) -> u64;

    fn bytes(&self) -> usize;

    fn step(&mut self) -> Self::Event;

    fn current(&self, event: &Self::Event) -> Current;

    fn draw(&self, frame: &mut Frame, board: &Board, event: Option<&Self::Event>);

    fn narrate(&self, board: &Board, event: Option<&Self::Event>, moment: &Moment) -> Message;

    fn formula(&self, board: &Board, event: Option<&Self::Event>) -> Message;

    /// The topics of the words that are written, document by document.
    fn assignments(&self) -> Vec<u32> {
        let mut topics = Vec::new();
        for document in 0..self.documents() {
            for index in 0..self.length(document) {
                topics.extend(self.token(document, index).1.map(|topic| topic as u32));
            }
        }
        topics
    }
}

#[derive(Clone)]
pub struct CorpusScene<T> {
    setup: Setup,
    run: Mode<T, Box<Inference>>,
}

#[derive(Clone)]
pub enum Mode<Told, Inferred> {
    Generate(Told),
    Infer(Inferred),
}

use Mode::{Generate, Infer};

impl<T: Tale> CorpusScene<T> {
    /// The last step, as the one mode or the other has it.
    fn events<'a>(now: &Now<'a, Self>) -> (Option<&'a T::Event>, Option<&'a Move>) {
        match now.event {
            Some(Generate(told)) => (Some(told), None),
            Some(Infer(step)) => (None, Some(step)),
            None => (None, None),
        }
    }

    fn board<'a>(&'a self, now: &Now<'a, Self>) -> Board<'a> {
        let (told, step) = Self::events(now);
        let (text, current, ranked): (&dyn Labelled, _, _) = match &self.run {
            Generate(tale) => (tale, told.map(|told| tale.current(told)), None),
            Infer(run) => (&**run, step.map(|step| run.current(step)), Some(&now.view.words[..])),
        };
        Board { current, ranked, ..Board::new(text, &self.setup, now) }
    }
}

impl<T: Tale> Scene for CorpusScene<T> {
    const SPEC: &'static Spec = T::SPEC;

    type Data = Library;
    type Event = Mode<T::Event, Move>;
    type View = Ranking;

    fn load(source: &Source) -> Result<Library, Message> {
        Library::load(source)
    }

    fn start(library: &Rc<Library>, settings: &Settings) -> Result<Self, Message> {
        let setup = Setup::new(library, settings, T::IS_FRANCHISE);
        let run = match setup.generates {
            true => Generate(T::start(&setup)),
            false => Infer(Box::new(Inference::new(&setup)?)),
        };
        Ok(Self { setup, run })
    }

    fn last_step(&self) -> u64 {
        match &self.run {
            Generate(tale) => tale.last_step(),
            Infer(_) => common::STEPS.max as u64,
        }
    }

    fn horizon(&self) -> u64 {
        match &self.run {
            Generate(tale) => tale.last_step(),
            Infer(run) => HORIZON * run.tokens(),
        }
    }

    fn bytes(&self) -> usize {
        match &self.run {
            Generate(tale) => tale.bytes(),
            Infer(run) => run.sampler.bytes() + size_of_val(&*run.trace),
        }
    }

    fn step(&mut self) -> Self::Event {
        match &mut self.run {
            Generate(tale) => Generate(tale.step()),
            Infer(run) => Infer(run.sampler.step()),
        }
    }

    fn advance(&mut self, steps: u64, budget: &mut Budget) -> u64 {
        match &mut self.run {
            Generate(tale) => {
                tale.step();
                budget.spend(1_000);
                1
            }
            Infer(run) => run.advance(steps, budget),
        }
    }

    fn settle(&mut self, budget: &mut Budget) -> bool {
        match &mut self.run {
            Generate(_) => true,
            Infer(run) => run.settle(budget),
        }
    }

    fn edit(&mut self, change: &Change) -> Result<(), Message> {
        let Infer(run) = &mut self.run else { return Ok(()) };
        if let Some(at) = PRIORS.iter().position(|prior| prior.name == change.kind) {
            self.setup.priors[at] = *change.values.first().unwrap_or(&self.setup.usual_priors[at]);
        }
        let [alpha, beta, gamma] = self.setup.priors;
        Ok(run.sampler.set_priors(alpha, beta, Some(gamma))?)
    }

    fn refine(&self, view: &mut Ranking, _: &Moment, budget: &mut Budget) -> bool {
        match &self.run {
            Generate(_) => true,
            Infer(run) => view.refine(&run.sampler, budget),
        }
    }

    fn shows(&self, panel: &str, _: &Settings) -> bool {
        let (generates, is_real) = (self.setup.generates, self.setup.set == Set::Real);
        match panel {
            "rolls" | "growth" => generates,
            "bar" | "dishes" => !generates,
            "likelihood" => !generates && (is_real || !T::IS_FRANCHISE),
            "dice" => !is_real,
            _ => true,
        }
    }

    fn draw(&self, now: &Now<Self>, frame: &mut Frame) {
        let (board, (told, step)) = (self.board(now), Self::events(now));
        match &self.run {
            Generate(tale) => tale.draw(frame, &board, told),
            Infer(run) => run.draw(frame, &board, step),
        }
    }

    fn narrate(&self, now: &Now<Self>) -> Message {
        let (board, (told, step)) = (self.board(now), Self::events(now));
        match &self.run {
            Generate(tale) => tale.narrate(&board, told, now),
            Infer(run) => offers::narrate(run, &board, step, now),
        }
    }

    fn formula(&self, now: &Now<Self>) -> Message {
        let (board, (told, step)) = (self.board(now), Self::events(now));
        match &self.run {
            Generate(tale) => {
                tale.formula(&board, told.filter(|_| now.is_revealed && !now.is_racing))
            }
            Infer(_) => offers::formula(&board, step, now),
        }
    }

    fn summary<'a>(&'a self, now: &Now<'a, Self>) -> Sheet<'a> {
        sheets::summary(self.board(now))
    }

    fn export<'a>(&'a self, now: &Now<'a, Self>) -> Sheet<'a> {
        sheets::export(self.board(now))
    }

    fn snapshot(&self, now: &Now<Self>) -> Value {
        // One run has one snapshot, whatever language the story is shown in.
        let moment = Moment { lang: Lang::default(), ..now.moment };
        sheets::snapshot(&self.board(&Now { moment, ..*now }))
    }

    fn assignments(&self) -> Option<Vec<u32>> {
        Some(match &self.run {
            Generate(tale) => tale.assignments(),
            Infer(run) => run.sampler.counts().assignments(),
        })
    }

    fn control(&self, now: &Now<Self>, control: &mut Control) {
        self.setup.adjust(control, now.lang);
    }

    fn respond(&self, now: &Now<Self>, _: &Gesture) -> Vec<Response> {
        let Infer(run) = &self.run else { return Vec::new() };
        vec![Response::Seek(now.step + SKIPPED * run.tokens())]
    }
}
