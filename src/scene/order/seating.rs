//! Reads a seating as textbooks print it: `1,1,2,1,3`, `(0 0 1)`, `[2, 2, 1]`.

use crate::{model::order::MOST_CUSTOMERS, scene::kit::*};

/// A longer number is more likely a seating typed with no commas.
const LABELS: Bounds = Bounds::new(0.0, 99.0);

/// Each customer's table, counted from 0 in order of opening.
pub fn read(text: &str) -> Result<Vec<usize>, Message> {
    // Only one pair of brackets: `(1,2),(3)` lists tables' customers, which is another notation.
    let text = text.trim_start_matches(['(', '[', '（']).trim_end_matches([')', ']', '）']);
    let words = text.split(|glyph: char| glyph.is_whitespace() || ",;，、；".contains(glyph));
    let (mut labels, mut tables) = (Vec::new(), Vec::new());
    for word in words.filter(|word| !word.is_empty()) {
        if tables.len() == MOST_CUSTOMERS {
            return Err(say!("order.too_many", limit = MOST_CUSTOMERS));
        }
        let label = LABELS
            .check_whole("seating", Param::read_number(word))
            .map_err(|_| say!("order.unreadable", customer = tables.len() + 1))?;
        tables.push(labels.iter().position(|&known| known == label).unwrap_or_else(|| {
            labels.push(label);
            labels.len() - 1
        }));
    }
    if tables.is_empty() { Err(say!("order.unreadable", customer = 1u32)) } else { Ok(tables) }
}
