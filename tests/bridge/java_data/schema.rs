use super::{accesses, assert_accesses};
use crate::support::Fixture;

const ANY_CLASS: (&str, &str) = ("App.java", "class App {}");

#[test]
fn migrations_run_in_the_order_of_their_versions() {
    let fixture = Fixture::scanned(&[
        ANY_CLASS,
        (
            "db/V1__start.sql",
            "create table client (id int); create table draft (id int);
            create table bill (id int, client_id int references client(id), note text);",
        ),
        (
            "db/V2__rename.sql",
            "alter table client rename to buyer; alter table bill drop column note;",
        ),
        (
            "db/V10__again.sql",
            "alter table buyer rename to customer; drop table draft;",
        ),
        ("db/U10__again.sql", "drop table customer;"),
    ]);
    assert_eq!(fixture.lines("tables", &["name"]), ["bill", "customer"]);
    assert_eq!(
        fixture.lines("foreign_keys", &["table", "columns", "target"]),
        ["bill client_id customer"]
    );
    assert_eq!(
        fixture.lines("columns", &["table", "name"]),
        ["bill id", "bill client_id", "customer id"]
    );
}

#[test]
fn a_script_removes_only_what_it_made_itself() {
    let fixture = Fixture::scanned(&[
        ANY_CLASS,
        (
            "sql/create.sql",
            "drop table item; create table item (id int); create table scratch (id int); drop table scratch;",
        ),
        ("sql/wipe.sql", "drop table item;"),
        (
            "src/test/resources/fixture.sql",
            "create table only_in_tests (id int);",
        ),
    ]);
    assert_eq!(fixture.lines("tables", &["name"]), ["item"]);
}

#[test]
fn change_logs_and_strings_in_code_define_tables() {
    let fixture = Fixture::scanned(&[
        (
            "Setup.java",
            r#"class Setup {
            static final String NAME = "audit";
            String[] steps = { "CREATE TABLE " + NAME + " (id INT, at DATE)" };
            void fail() { throw new IllegalStateException("create table ghost (id int)"); } }"#,
        ),
        (
            "log.xml",
            r#"<databaseChangeLog><changeSet id="1">
            <createTable tableName="shelf"><column name="id" type="int"/></createTable>
            <createTable tableName="tome"><column name="shelf_id" type="int"><constraints references="shelf(id)"/></column></createTable>
            <renameTable oldTableName="tome" newTableName="book"/>
            <rollback><dropTable tableName="shelf"/></rollback></changeSet></databaseChangeLog>"#,
        ),
    ]);
    assert_eq!(
        fixture.lines("tables", &["name"]),
        ["audit", "book", "shelf"]
    );
    assert_eq!(
        fixture.lines("foreign_keys", &["table", "target"]),
        ["book shelf"]
    );
}

#[test]
fn routines_views_synonyms_and_triggers_lead_to_their_tables() {
    let script = "CREATE TABLE loan (id int)\nGO\nCREATE TABLE trail (id int)\nGO\nCREATE TABLE rate (id int)\nGO
        CREATE VIEW open_loan AS SELECT * FROM loan JOIN rate ON 1 = 1\nGO
        CREATE SYNONYM lending FOR open_loan\nGO
        CREATE TRIGGER keep ON loan AFTER DELETE AS INSERT INTO trail SELECT id FROM deleted\nGO
        CREATE PROCEDURE ping AS BEGIN UPDATE rate SET id = 1; EXEC pong END\nGO
        CREATE PROCEDURE pong AS BEGIN DELETE FROM loan; EXEC ping END\nGO";
    let fixture = assert_accesses(
        &[
            ("schema.sql", script),
            (
                "Dao.java",
                r#"class Dao { java.sql.Connection link;
            void list() throws Exception { link.prepareStatement("select * from LENDING"); }
            void close() throws Exception { link.prepareCall("{call ping(?)}"); }
            void other() throws Exception { link.prepareCall("{call elsewhere(?)}"); } }"#,
            ),
        ],
        &[
            "Dao.close: loan D, rate U, trail C",
            "Dao.list: loan R, rate R",
        ],
    );
    assert_eq!(
        fixture.lines("tables", &["name"]),
        ["loan", "rate", "trail"]
    );
    assert_eq!(
        fixture.lines("unresolved_access", &["by", "via"]),
        ["Dao.other elsewhere"]
    );
}

#[test]
fn a_name_with_an_unknown_part_counts_only_where_one_table_fits() {
    let fixture = assert_accesses(
        &[
            (
                "schema.sql",
                "create table x_roles (id int); create table x_user_roles (id int);
                create table x_log_a (id int); create table x_log_b (id int);",
            ),
            (
                "Dao.java",
                r#"class Dao { java.sql.Statement run;
                void roles(String prefix) throws Exception { run.execute("select * from " + prefix + "roles"); }
                void log(String shard) throws Exception { run.execute("delete from x_log_" + shard); } }"#,
            ),
        ],
        &["Dao.roles: x_roles R"],
    );
    assert_eq!(
        accesses(&fixture, "unresolved_access"),
        ["Dao.log: x_log_{…} D"]
    );
    assert_eq!(fixture.rows("tables").len(), 4);
}

#[test]
fn migrations_that_led_to_a_whole_schema_do_not_undo_it() {
    let tables =
        "create table bills (id int) create table buyers (id int) create table goods (id int)";
    let procedure =
        |name, table| format!("\ngo\ncreate procedure {name} as select * from {table}\ngo\n");
    let caller = r#"class App { void run(java.sql.Connection c) {
        c.prepareCall("{call find_bill}"); c.prepareCall("{call find_buyer}"); } }"#;
    let fixture = assert_accesses(
        &[
            ("App.java", caller),
            (
                "schema.sql",
                &[
                    tables,
                    &procedure("find_bill", "bills"),
                    &procedure("find_buyer", "buyers"),
                ]
                .concat(),
            ),
            (
                "upgrade/1.sql",
                &format!(
                    "create table bill (id int) {}",
                    procedure("find_bill", "bill")
                ),
            ),
            ("upgrade/2.sql", &format!("drop table bill\ngo\n{tables}")),
            (
                "upgrade/3.sql",
                &format!(
                    "create table draft (id int)\ngo\nsp_rename 'dbo.draft', 'payers'{}",
                    procedure("find_buyer", "payers")
                ),
            ),
        ],
        &["App.run: bills R, payers R"],
    );
    assert_eq!(
        fixture.lines("tables", &["name"]),
        ["bills", "buyers", "goods", "payers"]
    );
}
