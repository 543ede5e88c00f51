//! What a column's name says about it.

use crate::data::names::{Names, is_among};

const INDEX_NAMES: &str = "id index idx no no. # row rowid rownames obs date timestamp \
    番号 通し番号 連番 日付 年月日 번호 순번 연번 날짜 일자";
const LABEL_NAMES: &str = "label labels class cluster group species category target \
    ラベル クラス クラスタ グループ 種 種類 品種 라벨 레이블 클래스 군집 그룹 종 종류 품종";

pub fn is_label_name(name: &str) -> bool {
    is_among(name, LABEL_NAMES)
}

pub fn is_index_name(name: &str) -> bool {
    let last_word = name.rsplit([' ', '_']).next().unwrap_or(name);
    // `PassengerId` and `userID`, but not `COVID`.
    let head = name.strip_suffix("Id").or(name.strip_suffix("ID"));
    is_among(name, INDEX_NAMES)
        || is_among(last_word, "id")
        || name.starts_with("Unnamed: 0")
        || head.is_some_and(|head| !head.ends_with(|sign: char| sign.is_ascii_uppercase()))
}

/// A name for the column at `field` that is not yet `taken`.
pub fn unique(name: &str, field: usize, taken: &mut Names) -> String {
    let mut name = match name {
        "" => format!("V{}", field + 1),
        _ => name.replace(['\r', '\n'], " "),
    };
    while taken.has(&name) {
        name += &format!(" ({})", field + 1);
    }
    taken.id(&name);
    name
}
