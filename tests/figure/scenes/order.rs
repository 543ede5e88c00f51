//! The order scene, driven as a figure.

use crate::support::*;
use crp_draw::{Point, Rect};
use crp_viz::{
    figure::{Figure, Pointer},
    kit::Lang,
};
use serde_json::json;
use std::collections::BTreeSet;

#[test]
fn a_seating_is_read_as_people_type_it() {
    let forms = [
        "1,1,2,1,3",
        " 1, 1, 2, 1, 3, ",
        "1 1 2 1 3",
        "(1,1,2,1,3)",
        "[0, 0, 1, 0, 2]",
        "１，１，２、１；３",
        "7;7;2;7;10",
    ];
    for form in forms {
        let figure = open(&format!("scene=order&seating={form}"));
        assert_eq!(figure.assignments(), Some(vec![0, 0, 1, 0, 2]), "{form}");
        assert_eq!(figure.snapshot().json()["fraction"], "1/60");
    }
}

#[test]
fn a_bad_seating_is_named_and_loses_nothing() {
    let cases = [
        ("1,?,2", "customer 2"),
        ("1,1.5", "customer 2"),
        ("11213", "customer 1"),
        ("(1,2,4),(3),(5)", "customer 3"),
        ("", "customer 1"),
        ("1,1,1,1,1,1,1,1,1,1,1,1,1", "the limit is 12"),
    ];
    for (text, cause) in cases {
        let mut figure = open("scene=order&seating=1,2,2&step=2");
        let before = figure.snapshot().json();
        figure.input("seating", text);
        assert!(figure.error().is_some_and(|error| error.contains(cause)), "{text}");
        assert_eq!(figure.snapshot().json(), before);
    }
}

#[test]
fn a_discount_too_fine_for_a_quick_exact_fraction_is_refused() {
    let mut figure = open("scene=order&alpha=0.0012345678901234567&discount=1e-20&step=2");
    let before = figure.snapshot().json();
    figure.input("discount", "1e-300");
    assert!(figure.error().is_some_and(|error| error.contains("20 decimals")));
    assert_eq!(figure.snapshot().json(), before);
}

#[test]
fn steps_and_shuffles_move_the_factors_but_not_the_fraction() {
    let mut figure = open("scene=order&seed=7&alpha=0.5&seating=1,1,1,2,2,3&step=6");
    let mut factors = Vec::new();
    for turn in 0..20 {
        let before = figure.snapshot().json();
        if turn % 2 == 0 {
            figure.input("shuffle", "")
        } else {
            figure.step(1, false)
        }
        figure.finish();
        let after = figure.snapshot().json();
        assert_ne!(after["order"], before["order"]);
        assert_eq!(after["fraction"], "16/10395");
        factors.push(after["factors"].to_string());
    }
    factors.dedup();
    assert!(factors.len() > 10);
}

#[test]
fn no_customer_takes_a_letter_of_the_notation() {
    let summary = open("scene=order&seating=1,1,1,1,1,1,1,1,1,1,1,2").summary().json();
    let rows = summary["rows"].as_array().unwrap();
    let letters: BTreeSet<_> = rows.iter().map(|row| row[0].as_str().unwrap()).collect();
    assert_eq!(letters.len(), 12);
    assert!(["G", "H", "J", "K", "P", "X"].iter().all(|symbol| !letters.contains(symbol)));
}

fn card(figure: &mut Figure, letter: char) -> Point {
    let is_card = |text: &&(String, Rect)| text.0.starts_with(&format!("{letter} "));
    inspect(figure).texts.iter().find(is_card).unwrap().1.center()
}

#[test]
fn a_dragged_customer_takes_the_place_that_they_are_dropped_on() {
    // The phone folds this queue into two rows.
    for viewport in [LAPTOP, PHONE] {
        let mut figure = open("scene=order&rule=uniform&seating=1,1,1,1,1,1,1,1,1,1,1,2");
        figure.look.viewport = viewport;
        assert_eq!(figure.snapshot().json()["fraction"], "1/2048");
        let (from, to) = (card(&mut figure, 'T'), card(&mut figure, 'B'));
        for (pointer, at) in [(Pointer::Down, from), (Pointer::Drag, to), (Pointer::Up, to)] {
            figure.pointer(pointer, at);
            figure.finish();
        }
        assert_eq!(
            figure.snapshot().json()["order"],
            json!([0, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
        );
        assert_eq!(figure.snapshot().json()["fraction"], "1/118098");
        assert!(figure.status().json()["sentence"].to_string().contains("from 1/2048 to 1/118098"));
    }
}

/// Through every place on the way, as a hand would.
fn drag(figure: &mut Figure, letter: char, onto: char) -> String {
    let (from, to) = (card(figure, letter), card(figure, onto));
    let way = (1..=20).map(|part| (Pointer::Drag, from.toward(to, f64::from(part) / 20.0)));
    for (pointer, at) in [(Pointer::Down, from)].into_iter().chain(way).chain([(Pointer::Up, to)]) {
        figure.pointer(pointer, at);
        figure.finish();
    }
    figure.status().sentence
}

#[test]
fn a_drag_is_compared_with_where_it_began() {
    let mut figure = open("scene=order&rule=uniform&seed=7");
    figure.look.reduces_motion = true;
    let sentence = drag(&mut figure, 'E', 'A');
    assert!(sentence.contains("from 1/2304 to 1/4608"), "{sentence}");
    assert_eq!(open(&link(&figure)).status().sentence, sentence);
    assert!(drag(&mut figure, 'E', 'D').contains("from 1/4608 to 1/2304"));
    figure.undo();
    figure.finish();
    assert_eq!(figure.status().sentence, sentence);
}

#[test]
fn without_the_hints_the_cards_stay_put() {
    let mut figure = open("scene=order&seating=1,1,2,1,2&hide=hints");
    drag(&mut figure, 'E', 'A');
    assert_eq!(figure.snapshot().json()["order"], json!([0, 1, 2, 3, 4]));
}

#[test]
fn a_held_move_does_not_say_whether_the_probability_changes() {
    let remarks = |rest: &str| {
        let texts = written(&mut open(&format!("scene=order&seed=7&step=9{rest}")));
        texts.iter().filter(|text| text.contains("as before")).count()
    };
    assert_eq!((remarks("&held"), remarks("")), (0, 1));
    let lines = |rest: &str| {
        let mut figure = open(&format!("scene=order&seed=7&step=9&panels=paths{rest}"));
        inspect(&mut figure).marks
    };
    assert!(lines("&held") + 10 < lines(""));
}

#[test]
fn without_later_the_room_holds_only_those_who_have_chosen() {
    let seated = |rest: &str| {
        let link = format!("scene=order&seating=1,1,2,1,2&panels=product,room&step=4&{rest}");
        let texts = written(&mut open(&link));
        let is_seated = |letter: &char| texts.contains(&letter.to_string());
        ('A'..='E').filter(is_seated).collect::<String>()
    };
    assert_eq!(seated("hide=sorted"), "ABCDE");
    assert_eq!(seated("hide=sorted,later"), "ABCD");
    assert_eq!(seated("hide=sorted,later&held"), "ABC");
}

#[test]
fn without_symbols_the_terms_are_numbers() {
    let mut figure = open("scene=order&seating=1,1,2&alpha=2.5&panels=product&hide=symbols,sorted");
    let texts = written(&mut figure);
    assert!(texts.contains(&"4.5".into()) && !texts.concat().contains('α'), "{texts:?}");
    assert_eq!(fact(&figure, "probability"), "10/63");
}

#[test]
fn the_longest_seatings_and_fractions_stay_readable() {
    for seating in
        ["1", "1,1,1,1,1,1,1,1,1,1,1,1", "1,2,3,4,5,6,7,8,9,10,11,12", "1,2,1,3,1,2,4,1,3"]
    {
        for rest in [
            "step=0",
            "step=15&rule=uniform",
            "step=15&alpha=3.141592653589793&discount=0.123456789",
        ] {
            let mut figure = open(&format!("scene=order&seed=7&seating={seating}&{rest}"));
            for lang in Lang::all() {
                for viewport in [LAPTOP, PHONE, NARROWEST, BLOG, PROJECTOR] {
                    (figure.look.lang, figure.look.viewport) = (lang, viewport);
                    let faults = text_faults(&mut figure);
                    assert!(
                        faults.is_empty(),
                        "{seating} {rest} {lang:?} {viewport:?}: {faults:?}"
                    );
                }
            }
        }
    }
}
