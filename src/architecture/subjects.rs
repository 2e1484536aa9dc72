//! Gives each unit the one word that best says what it is about.

use std::collections::BTreeMap;

use super::units::Unit;
use super::words::{capitalize, is_technical, singular, split};
use crate::base::{Map, Set};

/// A package word that covers more than this share of the types is too broad to be a subject.
const MAX_PACKAGE_SHARE: f32 = 0.2;
/// Above this share, the areas inside a package count in its place.
const DIVISIBLE_PACKAGE_SHARE: f32 = 0.12;
/// Whatever its share, a package this small is too broad only if it is half the system.
const SMALL_PACKAGE: usize = 30;
/// A package is a layer, not a subject, if this share of its types are about what mostly lies elsewhere.
const MAX_FOREIGN_SHARE: f32 = 0.45;
/// A word in more than this share of names is the system's own name or prefix.
const MAX_WORD_SHARE: f32 = 0.7;
/// In fewer types, a common word is no sign of a prefix.
const MIN_TYPES_FOR_PREFIX: usize = 12;
/// A table or a class with endpoints says as much for a word as this many types.
const ANCHOR_WEIGHT: u32 = 3;
/// A package's spelling, often a plural, names an area better than that of a class.
const PACKAGE_SPELLING_WEIGHT: u32 = 1_000;

/// They count only in a name that says nothing else.
const VAGUE_WORDS: [&str; 2] = ["item", "record"];

/// Singular and in lower case.
type Word = String;

#[derive(Default)]
pub struct Subjects {
    /// By unit.
    pub of_unit: Vec<Option<Word>>,
    /// How often each word is spelt in each way.
    spellings: Map<Word, BTreeMap<String, u32>>,
}

/// The telling words of one type.
struct Described {
    unit: usize,
    name: Vec<Word>,
    packages: Vec<Word>,
}

impl Subjects {
    pub fn new(units: &[Unit], table_names: &[&str]) -> Self {
        let mut subjects = Self {
            of_unit: vec![None; units.len()],
            ..Self::default()
        };
        let mut types = subjects.describe_types(units);
        drop_ubiquitous_words(&mut types);

        let mut salience: Map<Word, u32> = Map::default();
        for ty in &types {
            let weight = if units[ty.unit].endpoint_count > 0 {
                ANCHOR_WEIGHT
            } else {
                1
            };
            ty.name
                .iter()
                .for_each(|word| *salience.entry(word.clone()).or_default() += weight);
        }
        for word in table_names.iter().flat_map(|table| telling_words(table)) {
            salience
                .entry(word.1)
                .and_modify(|count| *count += ANCHOR_WEIGHT);
        }
        let by_name: Vec<Option<&Word>> = types
            .iter()
            .map(|ty| most_salient(&ty.name, &salience))
            .collect();
        let areas = package_subjects(&types, &by_name);
        let divisible_size =
            SMALL_PACKAGE.max((types.len() as f32 * DIVISIBLE_PACKAGE_SHARE) as usize);
        for (ty, by_name) in types.iter().zip(by_name) {
            let mut packages = ty
                .packages
                .iter()
                .filter_map(|word| Some((word, *areas.get(word)?)));
            let narrow = packages.clone().find(|(_, size)| *size <= divisible_size);
            subjects.of_unit[ty.unit] = narrow
                .or(packages.next_back())
                .map(|(word, _)| word)
                .or(by_name)
                .cloned();
        }
        subjects.add_pages(units);
        subjects
    }

    fn describe_types(&mut self, units: &[Unit]) -> Vec<Described> {
        let mut known: Map<&str, Option<Word>> = Map::default();
        let system_names = system_names(units);
        let mut types = Vec::new();
        for (index, unit) in units
            .iter()
            .enumerate()
            .filter(|(_, unit)| unit.ty.is_some())
        {
            let packages = unit.folders.iter().filter_map(|folder| {
                known
                    .entry(folder)
                    .or_insert_with(|| self.package_word(folder))
                    .clone()
            });
            types.push(Described {
                unit: index,
                packages: packages.collect(),
                name: self.note(&without(&unit.name, &system_names), 1),
            });
        }
        types
    }

    /// Notes how a name spells its telling words, and gives each once.
    fn note(&mut self, name: &str, weight: u32) -> Vec<Word> {
        let mut words = Vec::new();
        for (spelling, word) in telling_words(name) {
            if !words.contains(&word) {
                *self
                    .spellings
                    .entry(word.clone())
                    .or_default()
                    .entry(capitalize(spelling))
                    .or_default() += weight;
                words.push(word);
            }
        }
        words
    }

    /// A package of several words, such as `GiftCards`, is one subject.
    fn package_word(&mut self, folder: &str) -> Option<Word> {
        let mut words = self.note(folder, PACKAGE_SPELLING_WEIGHT);
        if words.len() < 2 {
            return words.pop();
        }
        let word = words.join("-");
        self.spellings
            .entry(word.clone())
            .or_default()
            .insert(capitalize(folder), 1);
        Some(word)
    }

    /// A page makes no subject. It takes the first that its name or its nearest folder shares with code.
    fn add_pages(&mut self, units: &[Unit]) {
        let known: Set<Word> = self.of_unit.iter().flatten().cloned().collect();
        for (unit, subject) in units
            .iter()
            .zip(&mut self.of_unit)
            .filter(|(unit, _)| unit.ty.is_none())
        {
            let words = unit
                .folders
                .last()
                .into_iter()
                .chain([&unit.name])
                .flat_map(|name| telling_words(name));
            *subject = words
                .map(|(_, word)| word)
                .find(|word| known.contains(word));
        }
    }

    /// The commonest spelling, with a capital.
    pub fn title(&self, word: &str) -> String {
        let commonest = self
            .spellings
            .get(word)
            .and_then(|spellings| spellings.iter().max_by_key(|(_, count)| **count));
        commonest.map_or_else(|| capitalize(word), |(spelling, _)| spelling.clone())
    }
}

/// The package segments that nearly every type has, in lower case.
fn system_names(units: &[Unit]) -> Vec<String> {
    const MIN_LENGTH: usize = 5;
    let types = || units.iter().filter(|unit| unit.ty.is_some());
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    types()
        .flat_map(|unit| &unit.folders)
        .for_each(|folder| *counts.entry(folder).or_default() += 1);
    let limit = (types().count() as f32 * MAX_WORD_SHARE) as usize;
    // A root namespace is a product's name even where it shares the tree with another's.
    let roots: Set<&String> = types().filter_map(|unit| unit.folders.first()).collect();
    let common = counts.into_iter().filter(|(folder, count)| {
        let limit = if roots.contains(folder) {
            limit / 2
        } else {
            limit
        };
        folder.len() >= MIN_LENGTH && *count > limit.max(MIN_TYPES_FOR_PREFIX)
    });
    common
        .map(|(folder, _)| folder.to_ascii_lowercase())
        .collect()
}

/// `AcmeAirConfig` without `acmeair` is `Config`.
fn without(name: &str, unwanted: &[String]) -> String {
    let lower = name.to_ascii_lowercase();
    let found = unwanted
        .iter()
        .find_map(|part| Some((lower.find(part)?, part.len())));
    found.map_or_else(
        || name.to_owned(),
        |(at, length)| [&name[..at], &name[at + length..]].join(" "),
    )
}

/// With their spellings.
fn telling_words(name: &str) -> Vec<(&str, Word)> {
    let words = split(name)
        .into_iter()
        .map(|spelling| (spelling, singular(spelling)));
    let (vague, telling): (Vec<_>, Vec<_>) = words
        .filter(|(_, word)| !is_technical(word))
        .partition(|(_, word)| VAGUE_WORDS.contains(&word.as_str()));
    if telling.is_empty() { vague } else { telling }
}

fn drop_ubiquitous_words(types: &mut [Described]) {
    let mut counts: Map<Word, usize> = Map::default();
    types
        .iter()
        .flat_map(|ty| &ty.name)
        .for_each(|word| *counts.entry(word.clone()).or_default() += 1);
    let limit = (types.len() as f32 * MAX_WORD_SHARE) as usize;
    let is_prefix = |word: &Word| counts[word] > limit.max(MIN_TYPES_FOR_PREFIX);
    types
        .iter_mut()
        .for_each(|ty| ty.name.retain(|word| !is_prefix(word)));
}

/// The package words that name an area, wherever in the tree they stand, with their numbers of types.
fn package_subjects<'t>(types: &'t [Described], by_name: &[Option<&Word>]) -> Map<&'t Word, usize> {
    let mut totals: Map<&Word, usize> = Map::default();
    let mut contents: Map<&Word, Map<Option<&Word>, usize>> = Map::default();
    for (ty, &subject) in types.iter().zip(by_name) {
        subject
            .into_iter()
            .for_each(|word| *totals.entry(word).or_default() += 1);
        ty.packages
            .iter()
            .collect::<Set<_>>()
            .into_iter()
            .for_each(|package| {
                *contents
                    .entry(package)
                    .or_default()
                    .entry(subject)
                    .or_default() += 1
            });
    }
    let limit =
        ((types.len() as f32 * MAX_PACKAGE_SHARE) as usize).max(SMALL_PACKAGE.min(types.len() / 2));
    let is_area = |(package, subjects): &(&Word, Map<Option<&Word>, usize>)| {
        let is_foreign = |(subject, inside): &(&Option<&Word>, &usize)| {
            subject.is_some_and(|word| word != *package && totals[word] > 2 * **inside)
        };
        let (size, foreign): (usize, usize) = (
            subjects.values().sum(),
            subjects
                .iter()
                .filter(is_foreign)
                .map(|(_, count)| count)
                .sum(),
        );
        size <= limit && foreign as f32 <= size as f32 * MAX_FOREIGN_SHARE
    };
    contents
        .into_iter()
        .filter(is_area)
        .map(|(package, subjects)| (package, subjects.values().sum()))
        .collect()
}

/// Of words that are about equally salient, the first.
fn most_salient<'w>(words: &'w [Word], salience: &Map<Word, u32>) -> Option<&'w Word> {
    let best = words.iter().map(|word| salience[word]).max()?;
    words.iter().find(|word| salience[*word] * 4 > best * 3)
}
