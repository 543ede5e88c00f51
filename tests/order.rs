//! Exchangeability, against fractions worked out apart from this code by rational arithmetic.

mod support;

use crp_viz::{
    draw::{Point, Rect},
    model::{
        Random,
        exact::ln_partition_probability,
        order::{Rule, Term},
        random::Fixed,
        restaurant::Process,
    },
    scene::{
        figure::{Figure, Pointer},
        kit::Lang,
    },
};
use serde_json::json;
use std::collections::BTreeSet;
use support::*;

const TWELVE: [usize; 12] = [0, 1, 0, 2, 0, 1, 3, 0, 2, 1, 0, 4];

fn restaurant(alpha: f64, discount: f64) -> Rule {
    Rule::Restaurant(Process::new(alpha, discount).unwrap())
}

fn fraction(rule: Rule, tables: &[usize]) -> String {
    let fraction = rule.fraction(&rule.factors(tables));
    format!("{}/{}", fraction.above, fraction.below)
}

fn sorted_terms(rule: Rule, tables: &[usize]) -> [Vec<Term>; 2] {
    let terms = rule.factors(tables).into_iter().map(|factor| (factor.above, factor.below));
    let (mut above, mut below): (Vec<_>, Vec<_>) = terms.unzip();
    above.sort();
    below.sort();
    [above, below]
}

#[test]
fn fractions_are_exact_and_in_lowest_terms() {
    let cases: [(&[usize], f64, f64, &str); 9] = [
        (&[0], 0.3, 0.2, "1/1"),
        (&[0, 0, 1, 0, 2], 1.0, 0.0, "1/60"),
        (&[0, 0, 0, 1, 1, 2], 0.5, 0.0, "16/10395"),
        (&[0, 0, 0, 1, 1, 2], 1.0, 0.5, "1/640"),
        (&[0; 6], 1.0, 0.5, "21/512"),
        (&[0, 1, 2, 3], 0.5, 0.0, "1/105"),
        (&TWELVE, 2.5, 0.3, "4807829432/30894598388671875"),
        (&TWELVE, 0.001, 0.0, "16000000000000000000000/13345831621093361690724305151890641688667"),
        (
            &TWELVE,
            1e6,
            0.99,
            "84588337419151651410010283230959901/\
             13706594107718943871876824742214340276578556328011662123832000000000000000000000000",
        ),
    ];
    for (tables, alpha, discount, expected) in cases {
        assert_eq!(fraction(restaurant(alpha, discount), tables), expected);
    }
}

#[test]
fn a_fraction_of_thousands_of_digits_is_still_exact() {
    let fraction = fraction(restaurant(0.7, 1e-300), &TWELVE);
    let fingerprint = |digits: &str| {
        let add = |rest: u64, digit: u8| (10 * rest + u64::from(digit - b'0')) % 1_000_000_007;
        (digits.len(), digits.bytes().fold(0, add))
    };
    let parts: Vec<_> = fraction.split('/').map(fingerprint).collect();
    assert_eq!(parts, [(3292, 375_998_895), (3299, 975_584_874)]);
}

#[test]
fn any_order_has_the_same_sorted_terms_and_the_closed_form() {
    let mut random = Random::new(1, "orders");
    for case in 0..200 {
        let discount = if case % 2 == 0 { 0.0 } else { random.below(100) as f64 / 100.0 };
        let process = Process::new((1 + random.below(9_000)) as f64 / 1000.0, discount).unwrap();
        let (rule, most) = (Rule::Restaurant(process), 1 + random.below(12));
        let mut tables: Vec<usize> = (0..1 + case % 12).map(|_| random.below(most)).collect();
        let (terms, exact) = (sorted_terms(rule, &tables), fraction(rule, &tables));

        let count = |table| tables.iter().filter(|&&other| other == table).count() as u32;
        let counts: Vec<u32> = (0..most).map(count).filter(|&count| count > 0).collect();
        let closed_form = ln_partition_probability(&counts, process).exp();
        let parts: Vec<f64> = exact.split('/').map(|digits| digits.parse().unwrap()).collect();
        for value in [parts[0] / parts[1], rule.probability(&rule.factors(&tables))] {
            assert!((value / closed_form - 1.0).abs() < 1e-12, "{tables:?} under {process:?}");
        }
        for _ in 0..5 {
            random.shuffle(&mut tables);
            assert_eq!(sorted_terms(rule, &tables), terms);
            assert_eq!(fraction(rule, &tables), exact);
        }
    }
}

#[test]
fn equal_tables_are_not_exchangeable() {
    assert_eq!(fraction(Rule::Uniform, &[0, 0, 1]), "1/4");
    assert_eq!(fraction(Rule::Uniform, &[1, 0, 0]), "1/6");
}

#[test]
fn each_rule_gives_all_seatings_a_total_of_one() {
    fn total(rule: Rule, tables: &[usize]) -> f64 {
        let open = tables.iter().max().map_or(0, |last| last + 1);
        match tables.len() {
            7 => rule.probability(&rule.factors(tables)),
            _ => (0..=open).map(|table| total(rule, &[tables, &[table]].concat())).sum(),
        }
    }
    for rule in [restaurant(0.5, 0.0), restaurant(3.0, 0.6), Rule::Uniform] {
        assert!((total(rule, &[]) - 1.0).abs() < 1e-12, "{rule:?}");
    }
}

#[test]
fn the_second_draw_repeats_the_first_as_often_as_it_should() {
    let cases = [
        (restaurant(0.25, 0.0), 0.8),
        (restaurant(9.0, 0.0), 0.1),
        (restaurant(1.0, 0.5), 0.25),
        (Rule::Uniform, 0.5),
    ];
    for (rule, expected) in cases {
        assert!((rule.tie_probability() - expected).abs() < 1e-15);
        let ties = (0..40_000).filter(|&index| rule.draws_tie(Fixed::new(3, "ties").branch(index)));
        assert!((ties.count() as f64 / 40_000.0 - expected).abs() < 0.01, "{rule:?}");
    }
}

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
        ("1,x,2", "customer 2"),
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
