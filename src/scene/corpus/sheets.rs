//! Topics and documents as tables.

use super::board::Board;
use crate::scene::kit::*;

fn top_words(board: &Board, topic: usize) -> Vec<String> {
    board.top_words(topic).into_iter().map(|word| board.word(word)).listed()
}

/// A row for each topic.
pub fn summary(board: Board<'_>) -> Sheet<'_> {
    let (topics, first) = (board.text.topics(), board.own("column"));
    let columns = [first.key(), "column.share", "corpus.top_words"];
    let total: f64 = topics.iter().map(|&topic| board.text.weight(topic)).sum();
    Sheet::new(board.lang, &columns, topics.len(), move |row| {
        let topic = topics[row];
        let mut cells = Sheet::numbers(&[topic as f64 + 1.0, board.text.weight(topic) / total]);
        cells.push(Cell::Text(top_words(&board, topic).join(", ")));
        cells
    })
}

/// A column for each topic. The rows are its top words, its share of each document, and the
/// chance that it gives each word.
pub fn export(board: Board<'_>) -> Sheet<'_> {
    let (topics, documents) = (board.text.topics(), board.text.documents());
    let mut columns =
        Vec::from(["corpus.row", "corpus.number", "corpus.name"].map(|key| board.say(say!(key))));
    columns.extend(topics.iter().map(|&topic| board.topic_name(topic)));
    let rows = 1 + documents + board.text.vocabulary();
    let row = move |row: usize| {
        let line = |kind, number: f64, name, cell: &dyn Fn(usize) -> Cell| {
            let mut cells =
                vec![Cell::Text(board.say(say!(kind))), Cell::Number(number), Cell::Text(name)];
            cells.extend(topics.iter().map(|&topic| cell(topic)));
            cells
        };
        if row == 0 {
            let words = |topic| Cell::Text(top_words(&board, topic).join(" "));
            line("corpus.top_words", f64::NAN, String::new(), &words)
        } else if let Some(word) = row.checked_sub(documents + 1) {
            let chance = |topic| Cell::Number(board.text.chance(topic, word));
            line("corpus.word_row", word as f64 + 1.0, board.word(word), &chance)
        } else {
            let title = board.setup.library.titles.get(row - 1).cloned().unwrap_or_default();
            let mix = board.text.mix(row - 1);
            line("corpus.document_row", row as f64, title, &|topic| Cell::Number(mix[topic]))
        }
    };
    Sheet { columns, rows, row: Box::new(row) }
}

pub fn snapshot(board: &Board) -> Value {
    let describe = |&topic: &usize| record! { topic, weight: board.text.weight(topic), words: top_words(board, topic) };
    let [alpha, beta, gamma] = board.setup.priors;
    let topics = Value::List(board.text.topics().iter().map(describe).listed());
    let state = record! { alpha, beta, documents: board.text.documents(), topics };
    if board.setup.is_franchise { state.with("gamma", gamma) } else { state }
}
