//! The generative stories against their closed forms.

use crp_model::topics::{Franchise, Story, WordDice};

const SEEDS: u32 = 20_000;

fn assert_mean(exact: f64, tolerance: f64, measure: impl Fn(u32) -> f64) {
    let mean = (0..SEEDS).map(measure).sum::<f64>() / f64::from(SEEDS);
    assert!((mean - exact).abs() < tolerance, "{mean} for {exact}");
}

#[test]
fn two_words_of_a_document_share_a_topic_as_the_dirichlet_says() {
    for alpha in [0.05, 2.0] {
        assert_mean((alpha + 1.0) / (3.0 * alpha + 1.0), 0.012, |seed| {
            let story = Story::new(vec![vec![1.0]; 3], 1, 2, alpha, seed).unwrap();
            f64::from(story.roll(0)[0].0 == story.roll(1)[0].0)
        });
    }
}

#[test]
fn word_dice_are_independent_dirichlet_draws_whatever_their_faces_are_called() {
    let overlap = |seed, a, b| {
        let dice = WordDice::new(2, 3, 0.2, seed).unwrap();
        dice.die(a).iter().zip(dice.die(b)).map(|(a, b)| a * b).sum()
    };
    assert_mean(1.2 / 2.2, 0.005, |seed| overlap(seed, 0, 0));
    assert_mean(1.0 / 6.0, 0.005, |seed| overlap(seed, 0, 1));
}

#[test]
fn a_focused_die_keeps_to_its_theme() {
    let own_share =
        |seed| WordDice::new(3, 12, 0.1, seed).unwrap().die(1)[12..24].iter().sum::<f64>();
    assert!((0..200).map(own_share).sum::<f64>() / 200.0 > 0.8);
}

#[test]
fn the_franchise_shares_dishes_within_and_between_restaurants() {
    let (alpha, gamma) = (1.5, 0.5);
    let shared = |seed, a: usize, b: usize| {
        let mut franchise =
            Franchise::new(2, alpha, gamma, WordDice::new(1, 2, 1.0, seed).unwrap(), seed).unwrap();
        let dishes: Vec<_> = (0..6).map(|_| franchise.step().customer.dish).collect();
        f64::from(dishes[a] == dishes[b])
    };
    let between = 1.0 / (1.0 + gamma);
    assert_mean(between, 0.012, |seed| shared(seed, 2, 5));
    assert_mean((1.0 + alpha * between) / (1.0 + alpha), 0.012, |seed| shared(seed, 1, 5));
}

#[test]
fn a_dishs_prospect_is_the_chance_of_its_tables_and_of_a_new_one_that_orders_it() {
    let (alpha, gamma, dice) = (1.5, 2.5, WordDice::new(1, 2, 1.0, 3).unwrap());
    let mut franchise = Franchise::new(3, alpha, gamma, dice, 3).unwrap();
    let shares = |weights: Vec<f64>| -> Vec<f64> {
        weights.iter().map(|weight| weight / weights.iter().sum::<f64>()).collect()
    };
    let mut expected = Vec::new();
    for _ in 0..60 {
        let (tables, menu) = (shares(franchise.table_weights(1)), shares(franchise.menu_weights()));
        let mut chances: Vec<_> = menu.iter().map(|share| share * tables.last().unwrap()).collect();
        for (table, chance) in franchise.restaurants[1].iter().zip(&tables) {
            chances[table.dish] += chance;
        }
        expected.push(chances);
        franchise.step();
    }
    for (seated, chances) in expected.iter().enumerate() {
        let prospects = franchise.prospects(1, seated);
        assert_eq!(prospects.len(), chances.len());
        assert!(
            prospects.iter().zip(chances).all(|(it, chance)| (it.chance - chance).abs() < 1e-12)
        );
    }
}
