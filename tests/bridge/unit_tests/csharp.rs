use std::process::Command;

use super::{Suite, with_forward_slashes};
use crate::support::{Fixture, Run};

const NUNIT: &str = "/usr/lib/cli/nunit.framework-2.6.3/nunit.framework.dll";

const BILLING: &str = r#"
using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;
namespace Shop
{
    public enum Tier { Plain, Gold }
    public class Customer { public Tier Tier { get; set; } public decimal Limit { get; set; } }
    public interface ICustomers { Customer Find(int id); void Save(Customer customer); }
    public struct Pair { public int A; public static Pair operator +(Pair x, Pair y) { return new Pair { A = x.A + y.A }; } }
    public class Billing
    {
        readonly ICustomers customers;
        static int issued;
        public Billing(ICustomers customers) { this.customers = customers; }
        public decimal Charge(int id, decimal amount)
        {
            Customer customer = customers.Find(id);
            if (customer == null) throw new InvalidOperationException("No such customer");
            if (customer.Tier == Tier.Gold && amount >= 1234.5m) amount -= 10m;
            customer.Limit -= amount;
            customers.Save(customer);
            return amount;
        }
        public static bool TryCode(string text, out int code)
        {
            code = 0;
            if (!Regex.IsMatch(text, @"^GB\d{4}$")) return false;
            code = int.Parse(text.Substring(2));
            return true;
        }
        public static IEnumerable<T> Where<T>(IList<T> items, Func<T, bool> test) { foreach (T item in items) if (test(item)) yield return item; }
        public static int Issue() { return ++issued + 40; }
        public static int Year() { return DateTime.Now.Year; }
        public static bool Collides() { return (new object().GetHashCode() & 0xffff) == 77; }
        public static int Recurse(int n) { return Recurse(n + 1) + 1; }
        public static void Export(string text) => System.IO.File.WriteAllText("CANARY", text);
        public static void Quit() { Environment.Exit(1); }
    }
}"#;

fn generate(runtime: &str) -> Suite {
    let fixture = Fixture::new(&[(
        "Broken.cs",
        "class Broken : Gone.Base { int One() { return 1; } }",
    )]);
    let canary = fixture.root().join("canary");
    fixture.write(
        "Billing.cs",
        BILLING.replace("CANARY", &with_forward_slashes(&canary)),
    );
    if runtime == "dotnet" {
        std::fs::remove_file(fixture.tree().join("Broken.cs")).unwrap();
    }
    let suite = Suite::generate(fixture, &["--runtime", runtime, "--effort", "150"]);
    for method in ["Charge", "TryCode", "Where"] {
        suite.assert_covered(method);
    }
    suite.assert_left_out("Export", "can read or write files");
    suite.assert_left_out("Quit", "can exit");
    suite.assert_left_out("Collides", "varies from run to run");
    suite.assert_left_out("Recurse", "ran out of");
    suite.assert_has("Assert.That(Billing.Issue(), Is.EqualTo(41));");
    assert!(!canary.exists() && !suite.text.contains("Billing.Year(), Is.EqualTo"));
    assert!(suite.method("op_Addition").mutants_killed > 0);
    suite
}

fn nunit(suite: &Suite) -> Run {
    let compiled = suite.run(Command::new("mcs").args(["@tests.rsp", &format!("-r:{NUNIT}")]));
    assert_eq!(compiled.status, Some(0), "{compiled:?}");
    suite.run(Command::new("nunit-console").args(["-nologo", "-domain=None", "UnitTests.dll"]))
}

#[test]
fn a_suite_passes_under_nunit_and_catches_a_moved_boundary() {
    let suite = generate("mono");
    suite.assert_left_out("Broken.One", "does not compile");
    let run = nunit(&suite);
    assert!(
        run.stdout.contains(&format!(
            "Tests run: {}, Errors: 0, Failures: 0",
            suite.results.tests
        )),
        "{run:?}"
    );
    suite.edit("Billing.cs", ">= 1234.5m", "> 1234.5m");
    let run = nunit(&suite);
    assert!(
        run.status != Some(0) && run.stdout.contains("BillingTests.Charge_"),
        "{run:?}"
    );
}

#[test]
fn the_same_code_is_tested_on_dotnet() {
    let suite = generate("dotnet");
    assert!(suite.results.runtime.starts_with(".NET "));
    suite.assert_has("<TargetFramework>net1");
}
