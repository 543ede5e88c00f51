//! Topic models: latent Dirichlet allocation, and the hierarchical Dirichlet process of the
//! Chinese restaurant franchise.
//!
//! One [`Sampler`] serves the two. They differ in the prior weight that a document gives a topic: α
//! in LDA, and α × the dish's share of the menu in the franchise. [`Story`] and [`Franchise`] run
//! the two models forwards. An [`Estimate`] averages a sampler's later sweeps, and a
//! [`SecondChain`] says which of its topics another start finds too.
//!
//! ```
//! use crp_model::topics::{Corpus, Priors, RELEVANCE, Sampler};
//! use std::sync::Arc;
//!
//! let documents = [vec![0, 1, 0, 1, 0, 1], vec![2, 3, 2, 3, 2, 3]];
//! let mut lda = Sampler::lda(Arc::new(Corpus::new(&documents)?), 2, Priors::default(), 7)?;
//! lda.sweep(100);
//! let estimate = lda.estimate();
//! assert_eq!(estimate.top_words(estimate.topic_of(0), 2, RELEVANCE), [0, 1]);
//! # Ok::<(), crp_model::ModelError>(())
//! ```

mod affinity;
mod averaging;
mod chain;
mod corpus;
mod counts;
mod draws;
mod estimate;
mod franchise;
mod gibbs;
mod infer;
mod likelihood;
mod menu;
mod pilot;
mod priors;
mod revision;
mod sampler;
mod second_chain;
mod short_documents;
mod split_merge;
mod state;
mod step;
mod story;
mod tables;
mod tally;

pub use averaging::Averaging;
pub use corpus::Corpus;
pub use counts::Counts;
pub use estimate::{Estimate, RELEVANCE};
pub use franchise::{Arrival, Choice, Customer, Dish, Franchise, Prospect, Table};
pub use likelihood::Likelihood;
pub use priors::{BETA, Priors};
pub use sampler::{Sampler, Start};
pub use second_chain::{Agreement, SecondChain};
pub use step::{Move, Offer};
pub use story::{Outcome, Story, WordDice};
