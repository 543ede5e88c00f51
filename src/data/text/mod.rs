//! Files of prose as documents of word ids.

mod documents;
mod korean;
mod words;

use super::{DataError, error::excerpt, limits, names::Names, sets};
use words::Cutter;

/// Cuts a short run of text in a language into its words, in lower case and Unicode's NFKC form.
/// It is asked once for each distinct run that is neither plain ASCII nor Hangul.
pub type Segmenter = fn(text: &str, lang: &str) -> Vec<String>;

/// Pasted text has an empty name.
#[derive(Clone, Copy)]
pub struct File<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

/// What a topic model takes, with what a picture needs to label it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Corpus {
    /// Each document's word ids in reading order. One left empty keeps its place.
    pub documents: Vec<Vec<u32>>,
    /// Every word is used.
    pub vocabulary: Vec<String>,
    /// A document's file name, its cell in a title column, or else its first words.
    pub titles: Vec<String>,
}

impl Corpus {
    pub fn tokens(&self) -> usize {
        self.documents.iter().map(Vec::len).sum()
    }
}

/// Documents cut into words, stop words and all, so that a new stop list costs little.
pub struct Texts {
    documents: Vec<Vec<u32>>,
    words: Names,
    /// How many bytes of each word are left without its Korean particle.
    stem_lengths: Vec<usize>,
    titles: Vec<String>,
    segmenter: Segmenter,
}

impl Texts {
    /// One file has a document in each line, paragraph or CSV row. Several files are one each,
    /// unless they are tables. `lang` is only a hint: the script decides how words are cut.
    pub fn read(files: &[File], lang: &str, segmenter: Segmenter) -> Result<Self, DataError> {
        Self::gather(files, Cutter::new(lang, segmenter), |file, add| {
            documents::split(file, files.len() == 1, add).map_err(|error| match files.len() {
                1 => error,
                _ => DataError::InFile { name: excerpt(file.name), error: error.into() },
            })
        })
    }

    /// Each of `documents` is one document, whatever it holds.
    pub fn of(documents: &[File], lang: &str, segmenter: Segmenter) -> Result<Self, DataError> {
        Self::gather(documents, Cutter::new(lang, segmenter), |file, add| add(file))
    }

    fn gather(
        files: &[File],
        mut cutter: Cutter,
        split: impl Fn(File, documents::Add) -> Result<(), DataError>,
    ) -> Result<Self, DataError> {
        limits::check_size(files.iter().map(|file| file.text))?;
        let (mut documents, mut titles) = (Vec::new(), Vec::new());
        for &file in files {
            split(file, &mut |File { name, text }| {
                if documents.len() == limits::ROWS {
                    return Err(DataError::TooManyDocuments);
                }
                documents.push(cutter.cut(text)?);
                titles.push(excerpt(if name.is_empty() { text } else { name }));
                Ok(())
            })?;
        }
        let Cutter { words, segmenter, .. } = cutter;
        let stemmer = korean::Stemmer::new(&words);
        let stem_lengths = words.iter().map(|word| stemmer.stem(word).len()).collect();
        Ok(Self { documents, words, stem_lengths, titles, segmenter })
    }

    /// The stop words of the languages whose scripts occur here, as text for the user to edit.
    pub fn default_stop_list(&self) -> String {
        let mut lists = Vec::new();
        for (script, list) in sets::STOP_LISTS {
            if self.words.iter().any(|word| word.contains(|sign| script.contains(&sign))) {
                lists.push(list);
            }
        }
        lists.join("\n")
    }

    /// Drops the words of `stop_list`, which are set apart by lines, spaces or commas, and words
    /// seen fewer than `min_count` times.
    pub fn corpus(&self, stop_list: &str, min_count: usize) -> Result<Corpus, DataError> {
        let stop_words = self.read_stop_list(stop_list);
        let mut stems = Names::default();
        let mut stem_of = Vec::with_capacity(self.words.count());
        for (word, &length) in self.words.iter().zip(&self.stem_lengths) {
            let stem = &word[..length];
            stem_of.push((!stop_words.has(word) && !stop_words.has(stem)).then(|| stems.id(stem)));
        }
        let mut counts = vec![0; stems.count()];
        for stem in self.documents.iter().flatten().filter_map(|&word| stem_of[word as usize]) {
            counts[stem as usize] += 1;
        }

        let (mut vocabulary, mut ids, mut tokens) = (Vec::new(), Vec::new(), 0);
        for (stem, &count) in stems.iter().zip(&counts) {
            ids.push((count >= min_count).then_some(vocabulary.len() as u32));
            if count >= min_count {
                vocabulary.push(stem.to_owned());
                tokens += count;
            }
        }
        if tokens > limits::TOKENS {
            return Err(DataError::TooManyTokens);
        }
        let id_of = |&word: &u32| ids[stem_of[word as usize]? as usize];
        let documents = self.documents.iter().map(|words| words.iter().filter_map(id_of).collect());
        Ok(Corpus { documents: documents.collect(), vocabulary, titles: self.titles.clone() })
    }

    /// Spells each entry as the same word in a document is spelled.
    fn read_stop_list(&self, list: &str) -> Names {
        let mut stop_words = Names::default();
        for entry in
            list.split(|sign: char| sign.is_whitespace() || ",;、，\"\u{feff}".contains(sign))
        {
            let word = match words::is_plain(entry) {
                true => entry.to_ascii_lowercase(),
                false => (self.segmenter)(entry, "").concat(),
            };
            stop_words.id(&word.replace('’', "'"));
        }
        stop_words
    }
}
