//! The plan as a timeline, and each slice with its reasons and arithmetic.

use askama::Template;

use super::Section;
use super::notes::Notes;
use super::survey::Survey;
use super::widgets::{Evidence, counted, number};
use crate::base::Set;
use crate::facts::TableId;
use crate::llm::agents::Scope;
use crate::plan::{CostLine, Days, Drag, Plan, Slice};

#[derive(Template)]
#[template(path = "report/roadmap.html")]
pub struct Roadmap<'a> {
    survey: &'a Survey<'a>,
    pub plan: &'a Plan,
    notes: &'a Notes<'a>,
    bars: Vec<Bar<'a>>,
}

/// A slice on the timeline, in hundredths of its width.
struct Bar<'a> {
    slice: &'a Slice,
    opens_wave: bool,
    is_first: bool,
    start: f64,
    low: f64,
    high: f64,
}

impl Section for Roadmap<'_> {
    fn id(&self) -> &'static str {
        "plan"
    }

    fn title(&self) -> &'static str {
        "Plan"
    }

    fn is_empty(&self) -> bool {
        self.plan.slices.is_empty()
    }
}

impl<'a> Roadmap<'a> {
    pub fn new(survey: &'a Survey, plan: &'a Plan, notes: &'a Notes) -> Self {
        let waves = || plan.slices.chunk_by(|one, other| one.wave == other.wave);
        let length = |wave: &[Slice]| wave.iter().map(|it| it.days.high).fold(0.0, f64::max);
        let scale = 100.0 / waves().map(length).sum::<f64>().max(0.1);
        let (mut bars, mut start) = (Vec::new(), 0.0);
        for wave in waves() {
            for (place, slice) in wave.iter().enumerate() {
                bars.push(Bar {
                    slice,
                    opens_wave: place == 0,
                    is_first: (plan.recommendation.as_ref())
                        .is_some_and(|it| it.slice == bars.len()),
                    start: start * scale,
                    low: slice.days.low * scale,
                    high: slice.days.high * scale,
                });
            }
            start += length(wave);
        }
        Self {
            survey,
            notes,
            plan,
            bars,
        }
    }

    /// The slice to start with, and why.
    pub fn first(&self) -> Option<(&'a Slice, &'a str)> {
        let first = self.plan.recommendation.as_ref()?;
        Some((&self.plan.slices[first.slice], &first.reason))
    }

    pub fn extent(&self) -> String {
        let waves = self.bars.iter().filter(|bar| bar.opens_wave).count();
        let slices = counted(self.bars.len(), "slice");
        format!("{slices} in {}", counted(waves, "wave"))
    }

    /// Whole days, as tenths would claim too much of a total.
    pub fn rounded(&self, days: &Days) -> String {
        range(*days, 1.0)
    }

    pub fn money(&self, days: &Days) -> Option<String> {
        let price = self.plan.day_price.as_ref()?;
        let amounts = range(*days, price.amount);
        Some(format!("{amounts} {}", price.currency))
    }

    /// Where the rates come from.
    pub fn basis(&self) -> &'static str {
        let lines = || self.plan.slices.iter().flat_map(|slice| &slice.cost);
        let assumed = lines().filter(|it| self.plan.rates.is_assumed(it.work));
        match assumed.count() {
            0 => "The rates are assumptions, set for this system in the decisions file.",
            count if count == lines().count() => {
                "The rates are Bridge’s default assumptions, not measurements of this team."
            }
            _ => "The rates are assumptions: some set for this system, the rest Bridge’s defaults.",
        }
    }

    pub fn contested_tables(&self) -> usize {
        let contested = self.plan.slices.iter().flat_map(|it| &it.contested_tables);
        contested.map(|it| it.table).collect::<Set<_>>().len()
    }

    fn table_name(&self, table: &TableId) -> &str {
        self.survey.facts.frameworks.tables[*table].name.as_str()
    }

    fn slice_name<'s>(&'s self, id: &'s str) -> &'s str {
        let slice = self.plan.slices.iter().find(|slice| slice.id == id);
        slice.map_or(id, |slice| &slice.name)
    }

    fn evidence(&self, drag: &Drag) -> Evidence<'a> {
        self.survey.evidence(drag.evidence.place)
    }

    /// Each kind of work that the plan holds, summed over the slices.
    fn totals(&self) -> Vec<CostLine> {
        let lines = || self.plan.slices.iter().flat_map(|slice| &slice.cost);
        let totals = self.plan.rates.all().into_iter().map(|(work, rate)| {
            let same = || lines().filter(move |line| line.work == work);
            CostLine {
                work,
                count: (same().map(|line| line.count).sum::<f64>() * 10.0).round() / 10.0,
                rate,
                days: same().map(|line| line.days).sum(),
            }
        });
        totals.filter(|line| line.count > 0.0).collect()
    }
}

fn range(days: Days, factor: f64) -> String {
    let [low, high] = [days.low, days.high].map(|end| number((end * factor).round() as usize));
    format!("{low} to {high}")
}
