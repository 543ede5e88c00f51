//! A real corpus in the topics and franchise scenes: learned priors, and what is reported.

mod reader;

use crate::support::*;
use crp_viz::{
    figure::Figure,
    kit::{File, Lang, Link, Quotation, ReaderPage, Subject},
};
use itertools::Itertools;
use serde_json::Value;

const SWEEP: u64 = 6_169;
const PETS_AND_TAX: &str = "thing cat dog hen cat\nthing tax loan bank tax\n";

fn speeches(scene: &str, sweeps: u64) -> Figure {
    open(&format!("scene={scene}&data=speeches&seed=7&step={}", sweeps * SWEEP))
}

fn own(text: &str, attributes: &str) -> Figure {
    let mut figure = unfinished(&format!("scene=topics&seed=7&{attributes}"));
    assert!(figure.set_files(vec![File::of_text("", text)]));
    figure.finish();
    figure
}

fn turn_to(figure: &mut Figure, subject: Subject, page: usize) -> ReaderPage {
    figure.read(Link { subject, page });
    figure.reader().unwrap().page
}

fn all_passages(figure: &mut Figure, subject: Subject) -> Vec<Quotation> {
    let pages = turn_to(figure, subject.clone(), 0).pages;
    (0..pages).flat_map(|page| turn_to(figure, subject.clone(), page).passages).collect()
}

fn text(passage: &Quotation) -> String {
    passage.stretches.iter().map(|stretch| &*stretch.text).collect()
}

fn lit(passage: &Quotation) -> Vec<String> {
    let lit = passage.stretches.iter().filter(|stretch| !stretch.color.is_empty());
    lit.map(|stretch| stretch.text.to_lowercase()).collect()
}

fn topics(figure: &Figure) -> Vec<Value> {
    figure.snapshot().json()["topics"].as_array().unwrap().clone()
}

/// The largest topic that `word` leads, or nearly.
fn topic_of(figure: &Figure, word: &str) -> (usize, Value) {
    let led = topics(figure).into_iter().filter(|it| (0..3).any(|at| it["words"][at] == word));
    let weight = |topic: &Value| topic["weight"].as_f64().unwrap();
    let topic = led.max_by(|a, b| weight(a).total_cmp(&weight(b))).unwrap();
    (topic["topic"].as_u64().unwrap() as usize, topic)
}

fn control(figure: &Figure, name: &str) -> Option<(String, String)> {
    let control = figure.controls().into_iter().find(|control| control.param.name == name)?;
    Some((control.label, control.value))
}

#[test]
fn a_real_texts_priors_are_learned_until_they_are_given() {
    for (scene, priors) in
        [("topics", &["alpha", "beta"][..]), ("franchise", &["alpha", "beta", "gamma"])]
    {
        let (start, mut figure) = (speeches(scene, 0), speeches(scene, 10));
        assert_eq!(control(&figure, "learn"), None);
        for &name in priors {
            let (label, value) = control(&figure, name).unwrap();
            assert!(label.starts_with("Learned") && value.is_empty(), "{label} {value}");
            assert_ne!(fact(&figure, name), fact(&start, name));
        }
        input(&mut figure, "alpha", "0.7");
        let beta = fact(&figure, "beta");
        figure.step(3 * SWEEP as i64, false);
        figure.finish();
        assert_eq!(fact(&figure, "alpha"), "0.7");
        assert_ne!(fact(&figure, "beta"), beta);

        input(&mut figure, "learn", "");
        figure.step(SWEEP as i64, false);
        figure.finish();
        assert_ne!(fact(&figure, "alpha"), "0.7");
        assert_eq!(open(&link(&figure)).snapshot(), figure.snapshot());
    }
    assert_eq!(fact(&open("scene=topics&seed=7&step=5000"), "alpha"), "0.3");
}

#[test]
fn a_version_1_link_keeps_its_priors_until_she_has_them_learned() {
    let mut figure = open(&format!("v=1&scene=topics&data=speeches&seed=7&step={}", 3 * SWEEP));
    assert_eq!((fact(&figure, "alpha"), fact(&figure, "beta")), ("0.1".into(), "0.01".into()));
    input(&mut figure, "learn", "");
    assert_ne!(fact(&open(&link(&figure)), "alpha"), "0.1");

    let mut story = open("v=1&scene=topics&seed=7");
    input(&mut story, "data", "speeches");
    assert_eq!(control(&story, "alpha").unwrap().0, "Learned α");
}

#[test]
fn cards_pages_and_exports_give_the_same_average() {
    for (scene, rank) in [("topics", "likeliest"), ("franchise", "exclusive")] {
        let mut figure = speeches(scene, 40);
        input(&mut figure, "rank", rank);
        let (number, topic) = topic_of(&figure, "health");
        let words = topic["words"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let words = words.collect_vec();
        let assignments = figure.assignments().unwrap();
        let drawn = assignments.iter().filter(|&&it| it as usize == number).count();
        assert_ne!(topic["weight"], drawn as f64 / SWEEP as f64);
        assert_eq!(figure.snapshot().json()["averaged"], serde_json::json!([21, 40]));

        let page = turn_to(&mut figure, Subject::Topic(number), 0);
        assert!(page.lists[0].items.iter().map(|it| &*it.label).take(10).eq(words.iter().copied()));
        assert!(words[..2].iter().all(|word| is_written(&mut figure, word)));
        let header = figure.csv(0, 1);
        let column = header.split(',').position(|it| it.contains(&words[..3].join(" "))).unwrap();
        let cell =
            |line: String, at| line.trim().split(',').nth(at).unwrap().parse::<f64>().unwrap();
        let shows = |text: &str, share: f64| {
            (text.split('%').next().unwrap().parse::<f64>().unwrap() - 100.0 * share).abs() <= 0.5
        };
        for passage in &page.passages {
            let Subject::Document(document) = passage.source.link.subject else { panic!() };
            assert!(shows(&passage.source.amount, cell(figure.csv(document + 1, 1), column)));
        }
        for item in &page.lists[0].items {
            let Subject::Word(word) = item.link.subject else { panic!() };
            assert!(shows(&item.amount, cell(figure.words_csv(word + 1, 1), column - 1)));
        }
    }
}

#[test]
fn a_word_that_all_topics_share_sinks_when_particular_words_lead() {
    let text =
        "thing thing thing thing cat dog cat hen\nthing thing thing thing tax loan tax bank\n";
    for sweeps in [15, 60] {
        let step = sweeps * 16 * 20;
        let mut figure =
            own(&text.repeat(20), &format!("topics=2&alpha=0.01&beta=0.5&step={step}"));
        let leaders = |figure: &Figure| {
            topics(figure).iter().map(|it| it["words"][0].to_string()).sorted().join(" ")
        };
        assert_eq!(leaders(&figure), r#""thing" "thing""#);
        input(&mut figure, "rank", "exclusive");
        assert_eq!(leaders(&figure), r#""cat" "tax""#);
    }
}

#[test]
fn a_skip_rests_on_a_typical_passage_and_a_second_chains_verdict() {
    let mut figure = open("scene=topics&data=speeches&seed=7&topics=20&step=17");
    assert!(topics(&figure).iter().all(|topic| topic["foundAgain"].is_null()));
    input(&mut figure, "skip", "");
    let found = topics(&figure).iter().filter(|topic| topic["foundAgain"] == true).count();
    assert!((6..20).contains(&found), "{found}");
    assert!(figure.status().sentence.contains(&format!("second chain finds {found} ")));

    let (number, topic) = topic_of(&figure, "health");
    assert_eq!(topic["foundAgain"], true);
    input(&mut figure, "highlight", &(number + 1).to_string());
    figure.input("read", "");
    let page = figure.reader().unwrap().page;
    assert!(page.facts.iter().any(|fact| fact.ends_with("finds it too")));
    let texts = written(&mut figure);
    assert!(texts.contains(&page.passages[0].source.label.replace(" · ", "  ")), "{texts:?}");
    assert!(texts.contains(&"the".into()));
}

#[test]
fn after_a_prior_is_changed_the_topics_are_provisional_until_they_are_found_again() {
    for scene in ["topics", "franchise"] {
        let mut figure = open(&format!("scene={scene}&seed=7"));
        input(&mut figure, "find", "");
        input(&mut figure, "alpha", "2");
        assert!(figure.status().sentence.contains("A prior has changed"));
        assert!(figure.topics_csv().unwrap().contains("provisional: 0 of 100 sweeps"));
        assert!(turn_to(&mut figure, Subject::Topics, 0).remarks[0].contains("prior has changed"));
        figure.step(5 * 288, false);
        figure.finish();
        assert!(topics(&figure).iter().all(|topic| topic["foundAgain"].is_null()));

        assert!(control(&figure, "find").is_some());
        input(&mut figure, "find", "");
        assert_eq!(figure.snapshot().json()["averaged"], serde_json::json!([304, 400]));
        assert!(topics(&figure).iter().all(|topic| topic["foundAgain"].is_boolean()));
        assert!(!figure.topics_csv().unwrap().contains("provisional"));
        assert_eq!(control(&figure, "find"), None);
    }
}

#[test]
fn the_number_of_topics_is_chosen_beside_them() {
    let mut figure = own(PETS_AND_TAX, "");
    input(&mut figure, "find", "");
    figure.read(Subject::Topics.into());
    assert!(figure.reader().unwrap().fields.iter().any(|field| field.name == "topics"));
    input(&mut figure, "topics", "100");
    let page = figure.reader().unwrap().page;
    assert_eq!((&*page.title, page.remarks.len()), ("100 topics", 0));
    assert!(!figure.csv(0, 1).contains("()"), "most of them have no words");
}

#[test]
fn the_file_of_topics_has_their_names_words_and_verdicts() {
    let mut figure = own(&PETS_AND_TAX.replace("thing ", "").repeat(20), "topics=2");
    assert!(figure.topics_csv().unwrap().contains(",,,provisional: 0 of 100 sweeps"));
    input(&mut figure, "find", "");
    let number = topic_of(&figure, "cat").0;
    figure.name_topic(number, "Pets");
    figure.finish();
    let csv = figure.topics_csv().unwrap();
    let row = csv.lines().nth(1 + number).unwrap();
    let (head, rest) = row.split_once(",\"cat, ").unwrap();
    let (share, tail) = (head.rsplit(',').next().unwrap(), rest.split_once("\",").unwrap().1);
    assert!(head.starts_with(&format!("{},Pets,", number + 1)), "{row}");
    assert!((share.parse::<f64>().unwrap() - 0.5).abs() < 0.01 && tail.starts_with("1,"), "{row}");
}

/// Where the run ends of the beat whose first line has `attribute`.
fn end_of_beat(chapter: &str, attribute: &str) -> Figure {
    let text = std::fs::read_to_string(format!("www/course/en/{chapter}.md")).unwrap();
    let mut lines = text.lines().skip_while(|line| !line.contains(attribute));
    let (first, until) = (lines.next().unwrap(), lines.find_map(|it| it.split_once("until=")));
    open(&format!("{first}&step={}", until.unwrap().1.split('&').next().unwrap()))
}

#[test]
fn the_chapters_tell_the_truth_about_their_runs() {
    let story = topics(&end_of_beat("franchise", "scene=franchise&seed"));
    let weights = story.iter().map(|it| it["weight"].as_f64().unwrap());
    let large = weights.filter(|&weight| weight > 0.1).collect_vec();
    assert!(large.len() == 3 && large.iter().sum::<f64>() > 0.9, "{story:?}");

    for (chapter, words) in [
        ("topics", &["schools", "energy", "health"][..]),
        ("franchise", &["health", "trade", "schools", "energy"]),
    ] {
        let figure = end_of_beat(chapter, "data=speeches");
        let homes = words.iter().map(|word| topic_of(&figure, word)).collect_vec();
        assert!(homes.iter().map(|home| home.0).all_unique(), "{homes:?}");
        for (word, (number, topic)) in words.iter().zip(homes) {
            assert_eq!(fact(&figure, &format!("topic_of_{word}")), (number + 1).to_string());
            assert_eq!(topic["foundAgain"], true, "{topic}");
        }
    }

    let figure = end_of_beat("topics", "highlight=document-69");
    let csv = figure.csv(0, 240);
    let shares = csv.lines().nth(69).unwrap().split(',').skip(2).collect_vec();
    for word in ["energy", "tax"] {
        assert!(shares[topic_of(&figure, word).0].parse::<f64>().unwrap() > 0.3, "{shares:?}");
    }
}

#[test]
fn the_hierarchy_gives_each_restaurant_its_eaters_and_a_share_of_the_menu() {
    let link = "scene=franchise&mode=generate&seed=4524&alpha=1&gamma=2&panels=measures";
    let labels = |state: &str| written(&mut open(&format!("{link}&{state}"))).join(" | ");
    let after = labels("step=20");
    assert!(after.contains("Menu | G₀ | 20% | 2 / 10 | 50% | 5 / 10"), "{after}");
    assert!(after.contains("19% | (1 + 0.5) / 8 | 1.3% | (0 + 0.1) / 8"), "{after}");
    assert_eq!(labels("step=20&held"), labels("step=19"));

    for (lang, viewport) in
        Lang::all().collect_vec().into_iter().cartesian_product([NARROWEST, LAPTOP])
    {
        for state in ["step=0", "step=20", "step=3000&alpha=20&gamma=20"] {
            let mut figure = open(&format!("{link}&{state}"));
            (figure.look.lang, figure.look.viewport) = (lang, viewport);
            assert_eq!(text_faults(&mut figure), [""; 0], "{state} {viewport:?}");
        }
    }
}

#[test]
fn the_picture_at_rest_is_clean_at_any_size_and_in_any_language() {
    for scene in ["topics", "franchise"] {
        let mut figure = speeches(scene, 100);
        figure.name_topic(topic_of(&figure, "health").0, &"A very long name ".repeat(9));
        let viewports = [NARROWEST, PHONE, BLOG, LAPTOP, PROJECTOR];
        for (lang, viewport) in Lang::all().collect_vec().into_iter().cartesian_product(viewports) {
            (figure.look.lang, figure.look.viewport) = (lang, viewport);
            for mark in ["", "1", "word-9", "document-240"] {
                set(&mut figure, &format!("highlight={mark}"));
                assert_eq!(text_faults(&mut figure), [""; 0], "{} {viewport:?}", link(&figure));
            }
        }
    }
}

#[test]
fn a_lessons_word_turns_the_cards_to_its_topic() {
    let mut figure = speeches("topics", 100);
    figure.look.viewport = PHONE;
    let has_card = |figure: &mut Figure, topic: usize| {
        written(figure).iter().any(|label| label.trim_start_matches("Topic ") == topic.to_string())
    };
    let hidden = (1..=10).find(|&topic| !has_card(&mut figure, topic)).unwrap();
    figure.light(Some(&hidden.to_string()));
    assert!(has_card(&mut figure, hidden));
    figure.light(None);
    assert!(!has_card(&mut figure, hidden));
}
