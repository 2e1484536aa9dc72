//! Dependencies between packages and modules, and cycles at all three levels.

use bridge::base::Name;
use bridge::facts::{Cycle, Facts, GroupDependency, Origin, TypeFactId};
use bridge::graph::dependencies;
use proptest::prelude::*;

use crate::made_facts::{add_dependency, add_module, add_type, file_of};

/// The numbers of two types, and how often the first uses the second.
type Edge = (usize, usize, u32);

fn type_cycles(type_count: usize, edges: &[Edge]) -> Vec<Cycle<TypeFactId>> {
    let mut facts = Facts::default();
    for number in 0..type_count {
        add_type(&mut facts, &format!("app.Type{number}"), None);
    }
    for &(from, to, uses) in edges {
        add_dependency(&mut facts, TypeFactId::new(from), TypeFactId::new(to), uses);
    }
    dependencies(&facts).type_cycles
}

fn edges_of(dependencies: &[GroupDependency<TypeFactId>]) -> Vec<Edge> {
    let edge = |step: &GroupDependency<TypeFactId>| (step.from.index(), step.to.index(), step.uses);
    dependencies.iter().map(edge).collect()
}

#[test]
fn uses_are_summed_by_package_and_module_with_evidence_from_production_code() {
    let mut facts = Facts::default();
    let [web, core] = ["web", "core"].map(|name| add_module(&mut facts, name));
    let [test, page, form] =
        ["ui.PageTest", "ui.Page", "ui.Form"].map(|name| add_type(&mut facts, name, Some(web)));
    let loan = add_type(&mut facts, "loans.Loan", Some(core));
    file_of(&mut facts, test).origin = Origin::Test;
    add_dependency(&mut facts, test, loan, 1);
    let evidence = add_dependency(&mut facts, page, loan, 2);
    add_dependency(&mut facts, form, loan, 4);
    add_dependency(&mut facts, page, form, 8);

    let graph = dependencies(&facts);

    let [packages] = &graph.package_dependencies[..] else {
        panic!("{graph:?}")
    };
    assert_eq!((&*packages.from, &*packages.to), ("ui", "loans"));
    assert_eq!((packages.uses, packages.place), (7, evidence));
    let [modules] = &graph.module_dependencies[..] else {
        panic!("{graph:?}")
    };
    assert_eq!((modules.from, modules.to), (web, core));
    assert_eq!((modules.uses, modules.place), (7, evidence));
}

#[test]
fn packages_and_modules_can_loop_where_no_types_do_but_not_through_tests() {
    let mut facts = Facts::default();
    let [web, core] = ["web", "core"].map(|name| add_module(&mut facts, name));
    let [page, format] = ["ui.Page", "ui.Format"].map(|name| add_type(&mut facts, name, Some(web)));
    let loan = add_type(&mut facts, "loans.Loan", Some(core));
    add_dependency(&mut facts, page, loan, 9);
    let back = add_dependency(&mut facts, loan, format, 1);

    let graph = dependencies(&facts);
    assert!(graph.type_cycles.is_empty());
    let names = ["loans", "ui"].map(Name::from);
    assert_eq!(graph.package_cycles[0].members, names);
    assert_eq!(graph.module_cycles[0].members, [web, core]);
    assert_eq!(graph.module_cycles[0].cuts[0].place, back);

    for test in [page, format] {
        file_of(&mut facts, test).origin = Origin::Test;
        let graph = dependencies(&facts);
        assert!(graph.package_cycles.is_empty() && graph.module_cycles.is_empty());
        assert_eq!(graph.module_dependencies.len(), 2);
        file_of(&mut facts, test).origin = Origin::Own;
    }
}

#[test]
fn a_nested_type_counts_as_its_top_level_type() {
    let mut facts = Facts::default();
    let [loan, builder, rate] =
        ["app.Loan", "app.Builder", "app.Rate"].map(|name| add_type(&mut facts, name, None));
    facts.code.types[builder].outermost = Some(loan);
    add_dependency(&mut facts, loan, builder, 1);
    add_dependency(&mut facts, builder, loan, 1);
    add_dependency(&mut facts, builder, rate, 1);
    assert!(dependencies(&facts).type_cycles.is_empty());

    add_dependency(&mut facts, rate, loan, 1);
    assert_eq!(dependencies(&facts).type_cycles[0].members, [loan, rate]);
}

#[test]
fn a_base_type_that_names_its_subtype_is_cut_rather_than_the_inheritance() {
    let mut facts = Facts::default();
    let [base, subtype] = ["app.Account", "app.Loan"].map(|name| add_type(&mut facts, name, None));
    add_dependency(&mut facts, subtype, base, 1);
    facts.code.type_dependencies[0].inherits = true;
    add_dependency(&mut facts, base, subtype, 3);
    let cuts = &dependencies(&facts).type_cycles[0].cuts;
    assert_eq!(edges_of(cuts), [(base.index(), subtype.index(), 3)]);
}

#[test]
fn a_ring_is_cut_at_its_lightest_link() {
    let cycles = type_cycles(3, &[(0, 1, 1), (1, 2, 2), (2, 0, 100)]);
    assert_eq!(edges_of(&cycles[0].cuts), [(0, 1, 1)]);
}

#[test]
fn one_link_against_the_grain_is_cut_rather_than_many_lighter_ones() {
    let mut edges = vec![(1, 0, 5)];
    edges.extend((2..40).flat_map(|middle| [(0, middle, 1), (middle, 1, 2)]));
    assert_eq!(edges_of(&type_cycles(40, &edges)[0].cuts), [(1, 0, 5)]);
}

#[test]
fn a_very_long_ring_does_not_overflow_the_stack() {
    let length = 50_000;
    let ring: Vec<_> = (0..length).map(|at| (at, (at + 1) % length, 1)).collect();
    let cycles = type_cycles(length, &ring);
    assert_eq!((cycles[0].example.len(), cycles[0].cuts.len()), (length, 1));
}

const TYPES: usize = 9;

/// The fewest steps from each type to each, by Floyd and Warshall's method.
fn distances(edges: &[Edge]) -> [[Option<usize>; TYPES]; TYPES] {
    let mut steps = [[None; TYPES]; TYPES];
    for &(from, to, _) in edges {
        steps[from][to] = Some(1);
    }
    for via in 0..TYPES {
        for (from, to) in (0..TYPES * TYPES).map(|pair| (pair / TYPES, pair % TYPES)) {
            let detour = steps[from][via].zip(steps[via][to]).map(|(a, b)| a + b);
            steps[from][to] = steps[from][to].into_iter().chain(detour).min();
        }
    }
    steps
}

proptest! {
    #![proptest_config(crate::support::seeded(256))]

    #[test]
    fn cycles_agree_with_brute_force(
        uses in prop::collection::btree_map((0..TYPES, 0..TYPES), 1..20_u32, 0..30)
    ) {
        let mut edges: Vec<Edge> = uses.iter().map(|(&(from, to), &uses)| (from, to, uses)).collect();
        edges.retain(|(from, to, _)| from != to);
        let steps = distances(&edges);
        let cycles = type_cycles(TYPES, &edges);

        let looping = (0..TYPES).filter(|&node| steps[node][node].is_some()).count();
        prop_assert_eq!(cycles.iter().map(|cycle| cycle.members.len()).sum::<usize>(), looping);
        for cycle in &cycles {
            let members: Vec<_> = cycle.members.iter().map(|member| member.index()).collect();
            let mutual = |&node: &usize| steps[members[0]][node].and(steps[node][members[0]]).is_some();
            prop_assert_eq!(&members, &(0..TYPES).filter(mutual).collect::<Vec<_>>());

            let example = edges_of(&cycle.example);
            let shortest = members.iter().filter_map(|&node| steps[node][node]).min();
            prop_assert_eq!(Some(example.len()), shortest);
            for (step, next) in example.iter().zip(example.iter().cycle().skip(1)) {
                prop_assert!(edges.contains(step) && members.contains(&step.0) && step.1 == next.0);
            }

            let cuts = edges_of(&cycle.cuts);
            let kept: Vec<_> = edges.iter().copied().filter(|edge| !cuts.contains(edge)).collect();
            let after = distances(&kept);
            prop_assert!(members.iter().all(|&node| after[node][node].is_none()));
            prop_assert!(cuts.iter().all(|&(from, to, _)| after[to][from].is_some()), "a needless cut");
        }
    }
}
