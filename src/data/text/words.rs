//! Cuts text into words. Spaces and punctuation do most of it; the segmenter does the rest.

use super::{Segmenter, korean::is_hangul};
use crate::data::{DataError, limits, names::Names};

/// Some engines' segmenters take time in the square of the length.
const LONGEST_RUN_BYTES: usize = 600;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Gap,
    Hangul,
    Letter,
}

pub struct Cutter<'a> {
    lang: &'a str,
    pub segmenter: Segmenter,
    pub words: Names,
    /// The runs that the segmenter has seen. Run `i` gave `pieces[starts[i]..starts[i + 1]]`.
    runs: Names,
    starts: Vec<usize>,
    pieces: Vec<u32>,
    lowered: String,
}

impl<'a> Cutter<'a> {
    pub fn new(lang: &'a str, segmenter: Segmenter) -> Self {
        let (words, runs) = Default::default();
        let (starts, pieces, lowered) = (vec![0], Vec::new(), String::new());
        Self { lang, segmenter, words, runs, starts, pieces, lowered }
    }

    pub fn cut(&mut self, mut text: &str) -> Result<Vec<u32>, DataError> {
        let mut tokens = Vec::new();
        while let Some(run) = next_run(&mut text) {
            if is_plain(run) {
                self.lowered.clear();
                self.lowered.extend(run.chars().map(lower));
                tokens.push(self.words.id(without_possessive(&self.lowered)));
            } else {
                tokens.extend_from_slice(self.segment(run));
            }
            if self.words.count() > limits::TOKENS {
                return Err(DataError::TooManyTokens);
            }
        }
        Ok(tokens)
    }

    fn segment(&mut self, run: &str) -> &[u32] {
        let id = self.runs.id(run) as usize;
        if id + 1 == self.starts.len() {
            let mut found = (self.segmenter)(run, self.lang).into_iter().peekable();
            while let Some(mut word) = found.next() {
                // A dictionary shreds the loanwords that it lacks, so katakana stays whole.
                while let Some(more) = found.next_if(|next| is_katakana(&word) && is_katakana(next))
                {
                    word += &more;
                }
                self.pieces.push(self.words.id(without_possessive(&word.replace('’', "'"))));
            }
            self.starts.push(self.pieces.len());
        }
        &self.pieces[self.starts[id]..self.starts[id + 1]]
    }
}

/// Takes the next stretch of letters and digits off `text`. `don't` and `3.14` are one each.
fn next_run<'a>(text: &mut &'a str) -> Option<&'a str> {
    let rest = text.trim_start_matches(|sign| class(sign) == Class::Gap);
    let mut previous = rest.chars().next()?;
    let (kind, mut end) = (class(previous), rest.len());
    for (at, sign) in rest.char_indices() {
        let joins = || {
            let next = rest[at + sign.len_utf8()..].chars().next().unwrap_or(' ');
            match sign {
                '\'' | '’' => is_alphabet(previous) && is_alphabet(next),
                '.' | ',' => previous.is_ascii_digit() && next.is_ascii_digit(),
                '_' => previous.is_ascii_alphanumeric() && next.is_ascii_alphanumeric(),
                _ => false,
            }
        };
        if (class(sign) != kind && !joins()) || at > LONGEST_RUN_BYTES {
            end = at;
            break;
        }
        previous = sign;
    }
    *text = &rest[end..];
    Some(&rest[..end])
}

/// Rough beyond ASCII, since the segmenter drops whatever else is not a word.
#[inline(always)]
fn class(sign: char) -> Class {
    match sign {
        'a'..='z' | 'A'..='Z' | '0'..='9' | 'µ' => Class::Letter,
        '\0'..='¬' | '®'..='¿' | '\u{2000}'..='\u{200b}' | '\u{200e}'..='\u{206f}' => Class::Gap,
        '\u{3000}'..='〄' | '〈'..='〠' | '・' | '･' | '！' | '，' | '？' | '（' | '）' => {
            Class::Gap
        }
        '\u{feff}' | '\u{fffd}' => Class::Gap,
        _ if is_hangul(sign) => Class::Hangul,
        _ => Class::Letter,
    }
}

/// Whether a run is one word that needs no more than `lower`.
pub fn is_plain(run: &str) -> bool {
    run.is_ascii() || run.chars().all(|sign| sign.is_ascii() || sign == '’' || is_hangul(sign))
}

#[inline(always)]
fn lower(sign: char) -> char {
    if sign == '’' { '\'' } else { sign.to_ascii_lowercase() }
}

fn is_alphabet(sign: char) -> bool {
    sign.is_ascii_alphabetic() || ('À'..='ӿ').contains(&sign)
}

fn is_katakana(word: &str) -> bool {
    word.chars().all(|sign| ('ァ'..='ヾ').contains(&sign))
}

fn without_possessive(word: &str) -> &str {
    word.strip_suffix("'s").unwrap_or(word)
}
