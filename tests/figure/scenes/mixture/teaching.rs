//! What the course and a lecture need of the mixture.

use super::*;
use crp_model::mixture::ALPHA_RATE;

fn fact(figure: &Figure, name: &str) -> f64 {
    figure.facts().iter().find(|fact| fact.name == name).expect(name).value
}

#[test]
fn one_press_shows_the_answer_on_a_phone_too() {
    for viewport in [LAPTOP, PHONE] {
        for (lang, button) in [("en", "Show the answer"), ("ja", "答えを見る"), ("ko", "답 보기")]
        {
            let mut figure = mixture("step=150");
            (figure.look.viewport, figure.look.lang) = (viewport, Lang::of_tag(lang));
            press(&mut figure, button);
            assert_eq!([fact(&figure, "groups"), fact(&figure, "sweeps")], [2.0, 300.0]);
            assert!(!written(&mut figure).contains(button));
        }
    }
}

#[test]
fn no_chart_opens_as_an_empty_box() {
    for attributes in ["", "data=galaxies", "start=random", "data=blank", "data=wine", "step=40"] {
        for chart in ["chains", "count", "pairs", "base", "alpha", "profile"] {
            let mut figure = mixture(&format!("{attributes}&panels={chart}"));
            let panel = figure.layout().0.rects[0];
            let drawn = inspect(&mut figure);
            assert!(drawn.shapes_in(panel) > 0, "{chart} with {attributes}");
        }
    }
}

#[test]
fn a_held_point_has_opened_no_table_in_any_panel() {
    let opens = |step: &u32| {
        let tables = |step: u32| fact(&mixture(&format!("step={step}")), "tables");
        tables(*step) > tables(step - 1)
    };
    let step = (2..60).find(opens).unwrap();
    let drawn = |step: String| {
        let svg = mixture(&format!("panels=count,pairs&step={step}")).svg();
        svg.lines().filter(|line| !line.contains("oint ")).collect::<String>()
    };
    assert_eq!(drawn(format!("{step}&held=true")), drawn((step - 1).to_string()));
    assert_ne!(drawn(format!("{step}&held=true")), drawn(step.to_string()));
}

#[test]
fn a_long_label_is_whole_where_there_is_room() {
    let name = "Patients who were treated in hospital";
    let rows = two_groups("");
    let labelled = |(row, line)| format!("{line},{}\n", [name, "Others"][row % 2]);
    let text = rows.lines().skip(1).enumerate().map(labelled).collect::<String>();
    let mut figure = clustered(&format!("a,b,kind\n{text}"));
    figure.look.viewport = LAPTOP;
    input(&mut figure, "label", "kind");
    input(&mut figure, "view", "labels");
    let written = written(&mut figure);
    assert!(written.lines().any(|line| line == name) && !written.contains('…'), "{written}");
}

#[test]
fn tables_turn_into_clusters_slowly_enough_to_follow() {
    let mut figure = open("scene=mixture&seed=7&mode=generate&step=20&hide=plane,names,moves");
    assert!(written(&mut figure).lines().any(|line| line == "Table 1"));
    set(&mut figure, "hide=names,moves");
    let mut after = |tenths: u32| {
        for _ in 0..tenths {
            figure.tick(0.1);
            inspect(&mut figure);
        }
        figure.svg()
    };
    let (midway, end) = (after(8), after(12));
    assert!(midway != end && end == after(1) && !end.contains(">Table 1<"));
}

/// The state of the beat in the chapter that has `attribute`.
fn beat_with(attribute: &str) -> String {
    let chapter = std::fs::read_to_string("www/course/en/mixture.md").unwrap();
    chapter.lines().find(|line| line.contains(attribute)).unwrap().into()
}

/// The first link in the chapter's prose that has `attribute`.
fn link_with(attribute: &str) -> String {
    beat_with(attribute).split(['#', ')']).find(|part| part.contains(attribute)).unwrap().into()
}

#[test]
fn the_chapter_tells_the_truth_about_its_runs() {
    let held = open(&beat_with("held=true"));
    assert!(fact(&held, "smaller_odds") > fact(&held, "larger_odds") + 0.1);
    assert_eq!(fact(&held, "tables"), 3.0);
    assert!(fact(&held, "larger_size") > 1.5 * fact(&held, "smaller_size"));

    let run = format!("{}&{}&held=false", beat_with("held=true"), beat_with("start=random"));
    let answer = open(&format!("{run}&autoplay=false&view=auto&step=62928"));
    assert!(fact(&answer, "groups") == 3.0 && fact(&answer, "usual_tables") > 3.0);
    assert!(fact(&answer, "matched") > 0.93 * 342.0 && fact(&answer, "strays") == 0.0);

    for alpha in ["alpha=0.1&", "alpha=3&"] {
        assert_eq!(fact(&open(&link_with(alpha)), "groups"), 3.0, "{alpha}");
    }

    let wines = open(&link_with("data=wine"));
    assert!(fact(&wines, "groups") == 3.0 && fact(&wines, "matched") > 0.9 * 178.0);
}

#[test]
fn the_lines_do_not_tell_the_odds_before_the_bar_does() {
    let widths = |panels: &str| {
        let run = format!("{}&hide=earlier,outlines,names,notes", beat_with("held=true"));
        let mut figure = open(&format!("{run}&panels={panels}"));
        let svg = figure.svg();
        ["larger", "smaller"].map(|table| {
            let color = figure.color_of(&fact(&figure, table).to_string()).unwrap().code();
            let (_, rest) = svg.split_once(&format!("stroke=\"{color}\"")).unwrap();
            rest.lines().next().filter(|style| style.contains("stroke-width")).unwrap().to_owned()
        })
    };
    let ([bare, other], [told, another]) = (widths("points"), widths("points,bar"));
    assert!(bare == other && told != another);
}

#[test]
fn gibbs_alone_sticks_where_splits_do_not() {
    let link = link_with("sampler=gibbs");
    let groups = |sampler: &str| {
        fact(&open(&format!("{link}&autoplay=false&sampler={sampler}&step=27200")), "groups")
    };
    assert_eq!([groups("gibbs"), groups("split-merge")], [1.0, 2.0]);
}

#[test]
fn a_fixed_number_of_tables_and_a_discount_replace_each_other() {
    let mut figure = mixture("data=penguins&view=draw&alpha=30&step=6841");
    let free = fact(&figure, "tables");
    input(&mut figure, "components", "2");
    assert!(free > 6.0 && fact(&figure, "tables") == 2.0);
    input(&mut figure, "discount", "0.6");
    assert!(fact(&figure, "tables") > free && !link(&figure).contains("components"));
    assert!(written(&mut figure).contains("New: "));
    assert_link_reproduces(&figure);
}

#[test]
fn the_chart_of_alpha_states_its_prior_and_the_posterior_of_the_exported_chain() {
    let mut figure = mixture("step=27200");
    press(&mut figure, "α");
    let csv = figure.chain_csv().unwrap();
    let mut lines = csv.trim_start_matches('\u{feff}').lines();
    assert_eq!(lines.next(), Some("sweep,tables,alpha,log joint,warm-up"));
    let numbers = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    let rows: Vec<Vec<f64>> = lines.map(numbers).collect();
    assert_eq!((rows.len(), &rows[99][..2]), (100, &[100.0, fact(&figure, "tables")][..]));
    assert!((rows[99][2] - figure.snapshot().json()["alpha"].as_f64().unwrap()).abs() < 1e-12);

    let mut kept: Vec<_> = rows.iter().filter(|row| row[4] == 0.0).map(|row| row[2]).collect();
    kept.sort_by(f64::total_cmp);
    let median = crp_draw::format::significant(kept[kept.len() / 2], 2);
    let text = written(&mut figure).replace('\n', " ");
    assert!(text.contains(&format!("Gamma(1, {ALPHA_RATE})")), "{text}");
    assert!(text.contains(&format!("median {median} ")), "{text}");
    for lang in ["en", "ja", "ko"] {
        let formulas = std::fs::read_to_string(format!("www/locales/{lang}/mixture.toml")).unwrap();
        assert!(formulas.contains(&format!("{{Gamma}}(1, {ALPHA_RATE})")));
    }
    assert_eq!(mixture("mode=generate").chain_csv(), None);
}

#[test]
fn the_sentence_keeps_to_what_the_picture_shows() {
    let said = |attributes: &str| mixture(&format!("hide=moves&{attributes}")).status().sentence;
    assert_eq!(said("step=0"), "272 points");
    assert_eq!(said("view=estimate&step=27200"), "272 points, divided among 2 groups.");
}

#[test]
fn the_first_picture_and_the_answer_state_the_prior_on_alpha_while_it_is_learned() {
    let prior = format!("α ~ Gamma(1, {ALPHA_RATE})");
    for (attributes, is_stated) in [("step=0", true), ("step=8160", true), ("alpha=2", false)] {
        let mut figure = mixture(attributes);
        figure.look.viewport = LAPTOP;
        assert_eq!(written(&mut figure).contains(&prior), is_stated, "{attributes}");
    }
}

#[test]
#[ignore = "prints states for the chapter's one bird, for when the sampler takes another path"]
fn find_a_bird_that_prefers_the_smaller_of_three_tables() {
    let file = File::of_text("", sets::table("penguins").unwrap());
    let table = crp_data::read_table(&[file], &Default::default()).unwrap();
    let data = Data::of_numbers(table.points(&[1, 2], &[]).unwrap().values, 2).unwrap();
    for seed in 0..300 {
        let options = Options { seed, alpha: Some(1.0), ..Options::default() };
        let mut sampler = Mixture::new(data.clone(), &options).unwrap();
        for step in 1..30 * data.len() {
            sampler.settle(&mut Budget::unlimited());
            let seating = sampler.step().unwrap();
            let tables = seating.offers.iter().filter(|offer| offer.table.is_some());
            let tables = tables.sorted_by(|a, b| b.probability.total_cmp(&a.probability));
            if let Some((taken, other, third)) = tables.collect_tuple()
                && taken.table == Some(seating.table)
                && taken.size.min(third.size) > 50.0
                && other.size > 1.8 * taken.size
                && (0.2..0.36).contains(&other.probability)
                && step % data.len() != 0
            {
                let numbers = [taken, other, third].map(|offer| offer.table.unwrap() + 1);
                println!("seed={seed}&step={step} has the tables {numbers:?}");
            }
        }
    }
}

#[test]
fn draws_from_h_stand_in_the_large_picture_only_if_asked_for() {
    let dashed = |panels: &str| {
        let link =
            format!("scene=mixture&mode=generate&seed=94&step=20&hide=moves&panels={panels}");
        open(&link).svg().matches("stroke-dasharray").count()
    };
    assert_eq!([dashed("points"), dashed("points,menu")], [0, 12]);
}
