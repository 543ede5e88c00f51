//! "Infer": a sampler on the chosen text, and the trace of its sweeps.

use super::{
    activity::Activity,
    charts::{self, Truth},
    facts::QUOTED_TOPICS,
    findings::{SWEEPS_TO_AVERAGE, SharedCheck},
    gibbs_step,
    labelled::{Current, Labelled, Note, Undecided},
    model_view::ModelView,
    page,
    setup::{Set, Setup},
    spec::{PANELS, RANK, panel},
    traces,
    view::View,
    word_dice,
};
use crate::kit::*;
use crp_model::topics::{Corpus, Likelihood, Move, Offer, Sampler, Start, Story};
use std::{rc::Rc, sync::Arc};

#[derive(Clone)]
pub struct Inference {
    sampler: Sampler,
    /// The dice that wrote the text, if any did.
    story: Option<Rc<Story>>,
    /// The last step, if it was watched.
    last: Option<Move>,
    /// By the sweep that is about to begin: the log likelihood per token, and the number of topics.
    likelihoods: Vec<(f64, f64)>,
    topic_counts: Vec<(f64, f64)>,
    /// The step of their next reading. Readings thin out, so a run of any length has a few hundred.
    next_reading: u64,
    likelihood: Likelihood,
    check: SharedCheck,
}

impl Inference {
    pub fn start(setup: &Setup) -> Result<Box<dyn Activity>, Message> {
        let (story, corpus) = match &setup.real_texts.corpus {
            Some(corpus) => (None, corpus.clone()),
            None => {
                let story = Rc::new(setup.story());
                let corpus = Corpus::new(&story.documents())?;
                (Some(story), Arc::new(corpus))
            }
        };
        let sampler = match setup.is_franchise {
            true => Sampler::franchise(corpus, setup.sampler_priors(), setup.start, setup.seed),
            false => Sampler::lda(corpus, setup.topics, setup.sampler_priors(), setup.seed),
        };
        Ok(Box::new(Self {
            sampler: sampler?,
            story,
            last: None,
            likelihoods: Vec::new(),
            topic_counts: Vec::new(),
            next_reading: 0,
            likelihood: Likelihood::default(),
            check: SharedCheck::default(),
        }))
    }

    fn corpus(&self) -> &Corpus {
        self.sampler.counts().corpus()
    }
}

impl Activity for Inference {
    fn duplicate(&self) -> Box<dyn Activity> {
        Box::new(self.clone())
    }

    fn tokens(&self) -> u64 {
        self.corpus().tokens() as u64
    }

    fn bytes(&self) -> usize {
        self.sampler.bytes() + 2 * size_of_val(&*self.likelihoods)
    }

    fn step(&mut self) {
        self.last = Some(self.sampler.step());
    }

    fn advance(&mut self, steps: u64, budget: &mut Budget) -> u64 {
        self.last = None;
        self.sampler.advance(steps.min(self.next_reading - self.sampler.steps()), budget)
    }

    fn settle(&mut self, budget: &mut Budget) -> bool {
        if !self.sampler.settle(budget) {
            return false;
        }
        if self.sampler.steps() == self.next_reading {
            let Some(sum) = self.likelihood.run(&self.sampler, budget) else { return false };
            let sweep = self.sampler.sweeps() + 1;
            self.likelihoods.push((sweep as f64, sum / self.tokens() as f64));
            self.topic_counts.push((sweep as f64, self.topics().len() as f64));
            self.next_reading += (1 + sweep / 20) * self.tokens();
            self.likelihood = Likelihood::default();
        }
        true
    }

    fn priors(&self, setup: &Setup) -> [f64; 3] {
        let Self { sampler, .. } = self;
        let learned = [sampler.alpha(), sampler.beta(), sampler.gamma().unwrap_or(f64::NAN)];
        [0, 1, 2].map(|at| if setup.is_learned(at) { learned[at] } else { setup.priors()[at] })
    }

    fn set_priors(&mut self, setup: &Setup) -> Result<(), Message> {
        self.check = SharedCheck::default();
        Ok(self.sampler.set_priors(setup.sampler_priors())?)
    }

    fn refine(&self, view: &mut View, moment: &Moment, budget: &mut Budget) -> bool {
        let (sampler, relevance) = (&self.sampler, moment.settings.get(&RANK).relevance());
        if !sampler.is_settled() {
            return false;
        }
        let averages = sampler.sweeps() >= SWEEPS_TO_AVERAGE && !moment.is_racing;
        if averages && view.study.average(sampler, relevance, budget) {
            return view.study.check(sampler, &self.check, budget);
        }
        // The present draw stands in until there is an average.
        view.ranking.refine(sampler, relevance, budget) && !averages
    }

    /// The offers were made with the word out of the counts.
    fn undecided(&self) -> Option<Undecided> {
        let Move { document, word, topic, ref offers, chosen, mass, .. } = *self.last.as_ref()?;
        let total: f64 = offers.iter().map(|offer| offer.liking).sum();
        let mut mix = vec![0.0; self.sampler.topics()];
        let known = offers.iter().filter_map(|offer| Some((offer.topic?, offer.liking / total)));
        for (topic, share) in known.clone() {
            mix[topic] = share;
        }
        let [_, _, size] = offers[chosen].counts;
        let mass = size + mass;
        let mut die: Vec<_> = self
            .sampler
            .word_die(topic)
            .iter()
            .map(|chance| chance * (mass + 1.0) / mass)
            .collect();
        die[word] = offers[chosen].fit;
        let (topics, weight) =
            (known.map(|(topic, _)| topic).collect(), size / self.tokens() as f64);
        Some(Undecided { topics, document, mix, topic, weight, die })
    }

    /// `alike_1` is how many other words of the last step's document have topic 1.
    fn facts(&self, model: &ModelView) -> Vec<Fact> {
        let mut facts = vec![
            Fact::count("words", self.tokens()),
            Fact::count("sweeps", self.sampler.sweeps()),
            Fact::count("large_topics", model.large_topics().len() as u64),
        ];
        facts
            .extend(model.found_again().map(|(_, found)| Fact::count("found_again", found as u64)));
        if let Some(story) = self.story.as_ref().filter(|_| model.setup.set == Set::Story) {
            let sport = Truth::new(story, model).found_as(0);
            facts.extend(sport.map(|topic| Fact::count("topic_of_sport", topic as u64 + 1)));
        }
        if let Some(step) = &self.last {
            let alike = |offer: &Offer| Some((offer.topic? + 1, offer.counts[0] as u64));
            let counts = step.offers.iter().filter_map(alike).take(QUOTED_TOPICS);
            facts.extend(
                counts.map(|(number, count)| Fact::count(format!("alike_{number}"), count)),
            );
        }
        facts
    }

    fn draw(&self, frame: &mut Frame, model: &ModelView) {
        if !self.sampler.is_settled() {
            // A figure may have to be painted before its sampler has started.
            return PANELS.iter().for_each(|panel| _ = frame.floor(*panel));
        }
        if let Some(floor) = frame.floor(panel::TEXT) {
            page::draw(frame, floor, model);
        }
        match frame.is_racing || model.is_resting {
            true => gibbs_step::draw_shares(frame, model),
            false => gibbs_step::draw(frame, model, &self.sampler, self.last.as_ref()),
        }
        let true_count = self.story.as_ref().map(|story| story.word_dice.len());
        traces::likelihood(frame, &self.likelihoods, model.setup.start);
        traces::dishes(frame, &self.topic_counts, true_count, model.setup.start);
        let truth = self.story.as_ref().map(|story| Truth::new(story, model));
        charts::mixes(frame, model, model.scene_message("mix_chart"), truth.as_ref());
        if truth.is_some() {
            word_dice::draw(frame, model, truth.as_ref());
        }
    }

    fn narrate(&self, model: &ModelView) -> Message {
        let key = match (&self.last, model.current) {
            (Some(step), Some(_)) => return gibbs_step::narrate(model, step),
            _ if model.is_resting => return model.summing_up(),
            _ if model.moment.step > 0 => "so_far",
            _ if model.setup.start == Start::Pilot => "piloted",
            _ if model.setup.set == Set::Real => "start",
            _ => "wiped",
        };
        let per_word = self.likelihoods.last().map_or(0.0, |reading| reading.1);
        (model.scene_message(key).with("count", model.topics.len()))
            .with("large", model.large_topics().len())
            .with("words", self.tokens())
            .with("sweep", self.sampler.sweeps() + 1)
            .with("likelihood", format::fixed(per_word, 2))
    }

    fn formula(&self, model: &ModelView) -> Message {
        match &self.last {
            Some(step) if model.is_revealed() => gibbs_step::formula(model, step),
            _ => model.scene_message("rule"),
        }
    }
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

    fn word_counts(&self, word: usize) -> &[f32] {
        self.sampler.counts().of_word(word)
    }

    fn sweeps(&self) -> (u64, bool) {
        (self.sampler.sweeps(), self.sampler.steps().is_multiple_of(self.tokens()))
    }

    fn steady_sweeps(&self) -> u64 {
        self.sampler.steady_sweeps()
    }

    fn note(&self) -> Note {
        Note::Share
    }

    fn current(&self) -> Option<Current> {
        let Move { token, document, word, topic, .. } = *self.last.as_ref()?;
        let (index, known) = (token - self.corpus().span(document).start, beat::CHOSEN);
        Some(Current { document, index, word, topic, known, leaves: known + 0.08 })
    }

    fn assignments(&self) -> Vec<u32> {
        self.sampler.counts().assignments()
    }
}
