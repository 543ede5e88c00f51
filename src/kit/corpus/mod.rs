//! What the two topic scenes share: the texts, the pictures of topics and documents, and all of
//! "Infer". Each scene adds its own `Generator`.

pub mod activity;
pub mod cards;
pub mod charts;
mod controls;
mod documents;
mod excerpt;
mod export;
mod facts;
mod findings;
mod gibbs_step;
mod inference;
pub mod labelled;
pub mod layer;
mod library;
mod lookup;
pub mod marks;
pub mod model_view;
mod names;
pub mod page;
mod paging;
pub mod passage;
mod picture;
pub mod pooled_bar;
mod quotes;
mod ranking;
mod reader;
mod report;
mod run;
pub mod setup;
pub mod spec;
mod traces;
mod verdict;
mod view;
pub mod word_dice;

pub use run::CorpusScene;
