use std::fs;
use std::net::TcpListener;

use bridge::base::Language;
use bridge::facts::Saved;
use bridge::testgen::unit::{MethodResult, UnitResults};

use super::{Suite, with_forward_slashes};
use crate::support::{Fixture, maven};

const PRICING: &str = r#"package shop;
public class Pricing {
    private final Rates rates = new FileRates();
    public int price(String code, int quantity) {
        if (quantity <= 0) throw new IllegalArgumentException("The quantity must be positive");
        int each = rates.rateOf(code);
        if (code.equals("GOLD-7") && quantity >= 250) return each * quantity - 35;
        rates.note(code);
        return each * quantity;
    }
}"#;

#[test]
fn a_suite_passes_under_maven_and_catches_a_moved_boundary() {
    let fixture = Fixture::scanned(&[
        ("src/main/java/shop/Pricing.java", PRICING),
        (
            "src/main/java/shop/Rates.java",
            "package shop; public interface Rates { int rateOf(String code); void note(String code); }",
        ),
        (
            "src/main/java/shop/FileRates.java",
            "package shop; class FileRates implements Rates { public int rateOf(String code) { return (int) new java.io.File(code).length(); } public void note(String code) { } }",
        ),
        (
            "src/main/java/shop/Marked.java",
            "\u{feff}package shop; class Marked { static String name() { return \"Zoë\"; } }",
        ),
        (
            "src/main/java/shop/Broken.java",
            "package shop; class Broken { int run() { return gone.Library.call(); } }",
        ),
        (
            "src/main/java/shop/User.java",
            "package shop; class User { int run() { return new Broken().run(); } }",
        ),
    ]);
    let suite = Suite::generate(fixture, &["--scan", "out"]);
    suite.assert_covered("Pricing.price");
    suite.assert_left_out("Broken.run", "does not compile: line 1");
    suite.assert_left_out(
        "User.run",
        "needs src/main/java/shop/Broken.java, which does not compile: line 1: package gone",
    );
    suite.assert_left_out("FileRates.rateOf", "can read or write files");
    suite.assert_has("void price_throws_theQuantityMustBePositive()");
    suite.assert_has("inject(pricing, \"rates\", rates);");
    assert!(suite.results.tests < 10, "{}", suite.text);
    assert!(suite.fixture.out().join("unit-tests.json").exists());

    let run = suite.run(maven().args(["-q", "verify", "pitest:mutationCoverage"]));
    assert_eq!(run.status, Some(0), "{run:?}");
    let report =
        |path| fs::read_to_string(suite.fixture.root().join("suite/target").join(path)).unwrap();
    let coverage = report("site/jacoco/jacoco.csv");
    let row = coverage
        .lines()
        .find(|line| line.contains(",Pricing,"))
        .unwrap();
    assert_eq!(Vec::from_iter(row.split(',').skip(5).take(2)), ["0", "6"]);
    let mutants = report("pit-reports/mutations.xml");
    let of_pricing: Vec<_> = mutants
        .lines()
        .filter(|line| line.contains("Pricing.java"))
        .collect();
    assert!(
        of_pricing.len() > 8
            && of_pricing
                .iter()
                .all(|line| line.contains("detected='true'")),
        "{mutants}"
    );

    suite.edit("src/main/java/shop/Pricing.java", ">= 250", "> 250");
    let run = suite.run(maven().args(["-q", "test", "-Djacoco.skip"]));
    assert!(
        run.status == Some(1) && run.stdout.contains("PricingTest.price_"),
        "{run:?}"
    );
}

const UNRULY: &str = r#"
import java.util.*;
public class Unruly {
    static int next;
    static final List<String> NAMES = new ArrayList<>();
    public static void save(String text) throws Exception { write(text); }
    static void write(String text) throws Exception { new java.io.FileWriter("CANARY").close(); }
    public static void connect() throws Exception { new java.net.Socket("127.0.0.1", PORT).close(); }
    public static void start() throws Exception { new ProcessBuilder("java", "-version").start(); }
    public static void quit(int status) { System.exit(status); }
    public static Object reflect() throws Exception { return Unruly.class.getMethod("connect").invoke(null); }
    public static String show() { return "" + new Sly(); }
    public static int eager() { return Eager.VALUE; }
    public static int query() throws Exception { return java.sql.DriverManager.getConnection("jdbc:none").createStatement().executeUpdate("X") + 7; }
    public static void spin() { while (true) { try { next++; } catch (Throwable ignored) { } } }
    public static void hang() throws Exception { new java.util.concurrent.CountDownLatch(1).await(); }
    public static int devour() { return new long[1 << 30].length; }
    public static int recurse(int n) { return recurse(n + 1) + 1; }
    public static int count(String name) { NAMES.add(name); return ++next * 100 + NAMES.size(); }
    public static boolean toss() { return Math.random() < 0.999; }
    public static int year() { return Calendar.getInstance().get(Calendar.YEAR); }
    public static int offset() { return TimeZone.getDefault().getRawOffset(); }
    public static String id() { return UUID.randomUUID().toString(); }
    public static int identity() { return new Object().hashCode(); }
    public static boolean collides() { return (Arrays.asList(new Object()).hashCode() & 0xffff) == 77; }
    public static int slot() { return "name".hashCode() & 7; }
    public static String order() { return new HashSet<>(EnumSet.allOf(Side.class)).toString(); }
    enum Side { LEFT, RIGHT }
    public static String leak() { String password = "hunter2-Zx81"; return password; }
    public static int broken(final int n) { final int two = 1 + 1; byte small = two + two; return n > 3 ? small : 0; }
}
class Sly { public String toString() { new java.io.File("KEPT").delete(); return ""; } }
class Eager { static final int VALUE = new java.io.File("KEPT").delete() ? 1 : 0; }
"#;

#[test]
fn unsafe_and_unsteady_code_costs_only_its_own_tests() {
    let (fixture, server) = (Fixture::new(&[]), TcpListener::bind("127.0.0.1:0").unwrap());
    let (canary, kept) = (fixture.root().join("canary"), fixture.root().join("kept"));
    fs::write(&kept, "").unwrap();
    let port = server.local_addr().unwrap().port().to_string();
    let source = UNRULY
        .replace("CANARY", &with_forward_slashes(&canary))
        .replace("KEPT", &with_forward_slashes(&kept));
    fixture.write("Unruly.java", source.replace("PORT", &port));
    let suite = Suite::generate(fixture, &["--effort", "20"]);

    server.set_nonblocking(true).unwrap();
    assert!(!canary.exists() && kept.exists() && server.accept().is_err());
    for (method, reason) in [
        (
            "save",
            "can read or write files: Unruly.write uses java.io.FileWriter",
        ),
        ("connect", "can open a connection"),
        ("start", "can start a process"),
        ("quit", "can exit"),
        ("reflect", "reflection"),
        ("show", "Sly.toString uses java.io.File.delete"),
        ("eager", "Eager.<clinit> uses java.io.File.delete"),
        ("spin", "ran out of steps"),
        ("hang", "hung"),
        ("devour", "memory"),
        ("recurse", "ran out of"),
        ("toss", "random numbers"),
        ("collides", "varies from run to run"),
    ] {
        suite.assert_left_out(&format!("Unruly.{method}"), reason);
    }
    suite.assert_has("assertEquals(7, Unruly.query());");
    suite.assert_has("assertEquals(101, Unruly.count(\"name\"));");
    suite.assert_has("assertEquals(3, Unruly.slot());");
    suite.assert_has("StaticState.reset(");
    for varying in ["year", "offset", "id", "identity", "order", "leak"] {
        assert!(
            !suite.text.contains(&format!(", Unruly.{varying}())")),
            "{}",
            suite.text
        );
    }
    assert!(!suite.text.contains("hunter2") && suite.method("Unruly.broken").reached);
}

const NOTES: &str = r#"package notes;
import other.Unused;
import spare.*;
public class Notes {
    public static long save() throws Exception {
        java.nio.file.Path file = java.nio.file.Paths.get("notes.txt");
        return java.nio.file.Files.size(java.nio.file.Files.writeString(file, Header.TEXT));
    }
    public static boolean hasId() { return Thread.currentThread().getId() > 0; }
    public static void pause() throws Exception { Thread.sleep(1); }
    public static String plugin() throws Exception { return Class.forName("other.Plugin").getSimpleName(); }
}"#;

#[test]
fn a_part_is_compiled_alone_with_what_is_allowed_and_keeps_other_parts_results() {
    let fixture = Fixture::scanned(&[
        ("notes/Notes.java", NOTES),
        (
            "notes/Header.java",
            "package notes; class Header { static String TEXT = \"hello\"; }",
        ),
        (
            "notes/Apart.java",
            "package notes; class Apart { int one() { return 1; } }",
        ),
        (
            "other/Unused.java",
            "package other; public class Unused { }",
        ),
        (
            "other/Plugin.java",
            "package other; public class Plugin { }",
        ),
        ("spare/Spare.java", "package spare; public class Spare { }"),
    ]);
    let in_scan = fixture.out().join(UnitResults::FILE);
    let mut earlier = UnitResults {
        language: Language::Java,
        runtime: "Java 17".into(),
        tests: 1,
        methods: vec![MethodResult {
            method: "notes.Apart.one".into(),
            file: "notes/Apart.java".into(),
            tests: vec!["notes.ApartTest.one".into()],
            ..MethodResult::default()
        }],
    };
    fs::write(&in_scan, earlier.to_json().unwrap()).unwrap();
    let options =
        "--class notes.Notes --allow files --trust java.lang.Thread.getId --effort 5 --scan out";
    let suite = Suite::generate(fixture, &Vec::from_iter(options.split(' ')));
    suite.assert_has("assertEquals(5L, Notes.save());");
    suite.assert_has("assertTrue(Notes.hasId());");
    suite.assert_has("assertEquals(\"Plugin\", Notes.plugin());");
    suite.assert_left_out("Notes.pause", "--allow threads");
    suite.assert_has("<param>notes.Notes</param>");
    assert!(!suite.text.contains("Apart") && !suite.text.contains("<param>other"));
    let fixture = &suite.fixture;
    assert!(!fixture.root().join("notes.txt").exists());
    earlier = UnitResults::read(&in_scan).unwrap().unwrap();
    assert_eq!(earlier.tests, suite.results.tests + 1);

    let run = |options: &str| {
        let arguments = format!("tests unit tree {options}");
        fixture.run(&Vec::from_iter(arguments.split(' ')))
    };
    run("--out suite --class notes.Apart").refused("holds tests of notes/Notes.java");
    let newer = r#"{"bridge": "unit test results", "version": 2}"#;
    fs::write(&in_scan, newer).unwrap();
    run("--out fresh --scan out").refused("newer than this Bridge");
    fs::write(fixture.root().join("suite").join(UnitResults::FILE), newer).unwrap();
    run("--out suite").refused("newer than this Bridge");
}
