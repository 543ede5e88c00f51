//! The scene in numbers.

use super::{
    run::SpeciesScene,
    stage::Stage,
    words::{chance, kinds},
};
use crate::kit::{reading::kinds::Shape, *};
use crp_model::{exact, species::Interval};
use serde_json::{Value, json};

const OF_KIND: [&str; 2] = ["species.column.count", "species.column.next"];

impl Report for Now<'_, SpeciesScene> {
    fn summary(&self) -> Sheet<'_> {
        let (arrivals, joins) = (&self.scene.arrivals, self.stage(false).odds().0);
        let columns = ["species.column.kind", OF_KIND[0], OF_KIND[1]];
        Sheet::new(self.lang, &columns, arrivals.counts().len(), move |table| {
            let (name, count) = (
                self.scene.sample.name(arrivals.kind_at(table), self.lang),
                arrivals.counts()[table],
            );
            vec![Cell::Text(name), Cell::Number(count.into()), Cell::Number(joins(count))]
        })
    }

    /// The reader's table, or a text's list of words. The answers are the same on every row, so
    /// that they outlive sorting and filtering.
    fn export(&self) -> Sheet<'_> {
        let (sample, arrivals, stage) =
            (&self.scene.sample, &self.scene.arrivals, self.stage(false));
        let (mut headings, answers): (Vec<_>, Vec<_>) = self.answers(&stage).into_iter().unzip();
        if sample.shape == Shape::Text {
            let Sheet { columns, rows, row } = self.summary();
            let row = Box::new(move |index| [row(index), answers.clone()].concat());
            return Sheet { columns: Sheet::with_added(columns, headings), rows, row };
        }
        if sample.shape != Shape::Rows {
            return sample.reading.export(headings, move |_| answers.clone());
        }
        headings.splice(..0, OF_KIND.map(|key| self.lang.say(&say!(key))));
        let joins = stage.odds().0;
        sample.reading.export(headings, move |row| {
            let kind = sample.of_row[row] as usize;
            let own = match arrivals.table_of(kind).map(|table| arrivals.counts()[table]) {
                Some(count) => [count.into(), joins(count)],
                None if kind < sample.counts.len() => [0.0, f64::NAN],
                None => return Vec::new(),
            };
            [Sheet::numbers(&own), answers.clone()].concat()
        })
    }

    fn reading(&self) -> Option<&Reading> {
        Some(&self.scene.sample.reading)
    }

    fn snapshot(&self) -> Value {
        let (stage, counts) = (self.stage(false), self.scene.arrivals.counts());
        let (fitted, best) = (&stage.fitted, stage.fitted.best());
        let interval = |it: Interval| json!({ "mean": it.mean, "low": it.low, "high": it.high });
        json!({
            "tables": counts.len(),
            "counts": counts,
            "fitted": fitted.tally.things(),
            "alpha": best.map(|it| it.alpha),
            "discount": best.map(|it| it.discount),
            "noDiscount": fitted.posterior.no_discount,
            "nextIsNew": interval(fitted.unseen),
            "goodTuring": fitted.tally.good_turing(),
            "ahead": fitted.ahead,
            "newKinds": interval(fitted.new_kinds),
            "chao": fitted.tally.chao(fitted.ahead),
            "chaoUnseen": fitted.tally.chao_unseen(),
        })
    }

    fn facts(&self) -> Vec<Fact> {
        let stage = self.told();
        let (tally, fitted) = (&stage.tally, &stage.fitted);
        let (process, total) = (fitted.posterior.fit.process, self.scene.arrivals.total());
        // `forecast` and `chao` are for the whole sample, so that they can be held against its count.
        let rest = total - fitted.tally.things();
        let of_kinds = |name: &str, count: f64| Fact::new(name, count, kinds(count));
        let of_chance = |name: &str, value: f64| Fact::new(name, value, chance(value));
        let expected = exact::expected_tables(tally.things(), process);
        vec![
            Fact::count("total", total.into()),
            Fact::count("things", tally.things().into()),
            Fact::count("kinds", tally.kinds() as u64),
            Fact::count("once", tally.seen(1).into()),
            Fact::count("largest_size", stage.largest.first().map_or(0, |it| it.1.into())),
            Fact::count("fitted", fitted.tally.things().into()),
            Fact::number("best_alpha", process.alpha),
            Fact::new("best_discount", process.discount, format::fixed(process.discount, 2)),
            of_kinds("mean_kinds", expected),
            Fact::number("misfit", (expected / tally.kinds().max(1) as f64 - 1.0).abs()),
            of_chance("next_new", fitted.unseen.mean),
            of_chance("good_turing", fitted.tally.good_turing()),
            Fact::count("more", fitted.ahead.into()),
            of_kinds("new_kinds", fitted.new_kinds.mean),
            of_kinds("new_low", fitted.new_kinds.low),
            of_kinds("new_high", fitted.new_kinds.high),
            of_kinds(
                "forecast",
                fitted.tally.kinds() as f64 + fitted.posterior.new_kinds(rest).mean,
            ),
            of_kinds("chao", fitted.chao(rest)),
            of_kinds("chao_new", fitted.tally.chao(fitted.ahead)),
            of_kinds("chao_unseen", fitted.tally.chao_unseen()),
        ]
    }
}

impl Now<'_, SpeciesScene> {
    /// Each under its heading.
    fn answers(&self, stage: &Stage) -> Vec<(String, Cell)> {
        let (fitted, best, arrivals) = (&stage.fitted, stage.fitted.best(), &self.scene.arrivals);
        let (unseen, new) = (fitted.unseen, fitted.new_kinds);
        let mut numbers = vec![
            ("fitted", fitted.tally.things().into()),
            ("alpha", best.map_or(f64::NAN, |it| it.alpha)),
            ("discount", best.map_or(f64::NAN, |it| it.discount)),
            ("unseen", unseen.mean),
            ("unseen_low", unseen.low),
            ("unseen_high", unseen.high),
            ("turing", fitted.tally.good_turing()),
            ("ahead", fitted.ahead.into()),
            ("new", new.mean),
            ("new_low", new.low),
            ("new_high", new.high),
            ("chao", fitted.tally.chao(fitted.ahead)),
            ("chao_unseen", fitted.tally.chao_unseen()),
        ];
        numbers.extend(self.scene.cut.map(|_| ("found", stage.since_fit().1 as f64)));
        let say = |message: Message| self.lang.say(&message);
        let headed =
            |(key, value)| (say(say!(&format!("species.column.{key}"))), Cell::Number(value));
        let mut answers: Vec<_> = numbers.into_iter().map(headed).collect();
        if !self.scene.is_complete() {
            let status =
                say!("species.unfinished", things = arrivals.arrived(), total = arrivals.total());
            answers.push((say(say!("data.export.status")), Cell::Text(say(status))));
        }
        answers
    }
}
