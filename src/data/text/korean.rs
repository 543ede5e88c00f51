//! Takes particles off Korean words, so that 학교에, 학교는 and 학교를 are all 학교.
//!
//! There is no dictionary. A particle must agree with the sound before it, and the corpus is the
//! witness in doubtful cases: 고양이 keeps its 이 once 고양이를 has been seen.

use crate::data::names::{Names, is_among};

/// What the syllable before an ending must close with.
#[derive(Clone, Copy)]
enum After {
    Any,
    Vowel,
    Consonant,
    VowelOrRieul,
}

/// Each ending with the fewest syllables that must remain for it to go without a witness. Longer
/// endings come before those that they end in.
const ENDINGS: [(&str, After, usize); 10] = [
    (
        "했습니다 합니다 됩니다 하였다 되었다 했다 한다 하다 하는 하고 하여 하며 하면 해서 했고 된다 되는 됐다",
        After::Any,
        2,
    ),
    (
        "이었다 입니다 에서는 에서도 에서의 에게는 에게서 에서 에게 에는 에도 부터 까지 처럼 보다 마다 한테 께서",
        After::Any,
        1,
    ),
    ("으로는 으로서 으로써 으로 이라는 이라고 이다 이며 과의 과는 을 은", After::Consonant, 1),
    ("를", After::Vowel, 1),
    ("에", After::Any, 1),
    ("로는 로서 로써", After::VowelOrRieul, 2),
    ("라는 라고 였다 와의 와는 는 가 와", After::Vowel, 2),
    ("이 과", After::Consonant, 2),
    ("의 들", After::Any, 2),
    ("로 도 만", After::Any, usize::MAX),
];

/// Common nouns that only look as if they ended in a particle.
const WHOLE: &str = "고양이 어린이 원숭이 호랑이 젊은이 떡볶이 목걸이 지팡이 손잡이 곰팡이 달팽이 거북이 \
    길이 높이 깊이 넓이 놀이 먹이 종이 회의 정의 강의 합의 논의 동의 주의 속도 온도 정도 지도 제도 \
    시도 도로 진로 경로 불만 화가 휴가 주가 추가 결과 성과 학과 누에";

pub fn is_hangul(sign: char) -> bool {
    ('가'..='힣').contains(&sign)
}

pub struct Stemmer<'a> {
    words: &'a Names,
    /// What is left of words whose endings were beyond doubt.
    stems: Names,
}

impl<'a> Stemmer<'a> {
    pub fn new(words: &'a Names) -> Self {
        let mut stems = Names::default();
        for stem in words.iter().filter_map(|word| strip(word, |_| false)) {
            stems.id(stem);
        }
        Self { words, stems }
    }

    pub fn stem<'w>(&self, word: &'w str) -> &'w str {
        if !word.ends_with(is_hangul) || self.stems.has(word) && !word.ends_with('들') {
            return word;
        }
        let stem = strip(word, |stem| self.stems.has(stem) || self.words.has(stem)).unwrap_or(word);
        stem.strip_suffix('들').filter(|singular| syllables(singular) > 1).unwrap_or(stem)
    }
}

fn strip(word: &str, is_witnessed: impl Fn(&str) -> bool) -> Option<&str> {
    if !word.ends_with(is_hangul) || word.ends_with("주의") || is_among(word, WHOLE) {
        return None;
    }
    for (endings, after, fewest) in ENDINGS {
        for stem in endings.split(' ').filter_map(|ending| word.strip_suffix(ending)) {
            if agrees(stem, after) && (syllables(stem) >= fewest || is_witnessed(stem)) {
                return Some(stem);
            }
        }
    }
    None
}

fn agrees(stem: &str, after: After) -> bool {
    const RIEUL: u32 = 8;
    let Some(last) = stem.chars().next_back().filter(|&last| is_hangul(last)) else { return false };
    // Syllables are numbered so that the closing consonant runs fastest, and 0 is none.
    let closing = (last as u32 - '가' as u32) % 28;
    match after {
        After::Any => true,
        After::Vowel => closing == 0,
        After::Consonant => closing != 0,
        After::VowelOrRieul => closing == 0 || closing == RIEUL,
    }
}

fn syllables(word: &str) -> usize {
    word.chars().count()
}
