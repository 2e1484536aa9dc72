use bridge::config::sql::{MAX_SQL_DEPTH, entity_query, looks_like_sql, statements};
use proptest::prelude::*;

const PIECES: &str = "select from where join on insert into values update set delete merge using \
    when then else case end begin create alter drop table view procedure function package body \
    trigger as is exec call immediate with union declare add key primary foreign references rename \
    change to for in if return prepare open sp_rename sp_executesql grant truncate output fetch \
    a b a.b é @v #t #p# :p ? 1 ( ) ( ) , , ; . * = := + ' '' 'x' q'[ \" ` [ ] $$ $x$ ${ { } {0} %s \
    \\ /* */ /*!5 -- # \u{FFFC} \n \ngo\n \n/\n \ndelimiter";

fn soup() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split(' ').collect::<Vec<_>>());
    let spaced = (piece, prop::bool::weighted(0.85))
        .prop_map(|(piece, space)| format!("{piece}{}", if space { " " } else { "" }));
    prop::collection::vec(spaced, 0..24).prop_map(|pieces| pieces.concat())
}

const OPENINGS: &[&str] = &[
    "",
    "select ",
    "update a ",
    "insert into ",
    "delete ",
    "exec(' ",
    "create table a (",
    "alter table a ",
    "create procedure p ",
    "create package body k as ",
    "create trigger t ",
];

proptest! {
    #![proptest_config(crate::support::seeded(2000))]

    #[test]
    fn any_text_gives_offsets_inside_it(opening in prop::sample::select(OPENINGS), rest in soup()) {
        let text = format!("{opening}{rest}");
        looks_like_sql(&text);
        for statement in statements(&text) {
            let uses = statement.uses.iter().map(|used| used.offset);
            for offset in uses.chain(statement.calls.iter().map(|call| call.offset)) {
                prop_assert!(text.is_char_boundary(offset as usize));
            }
        }
        let query = entity_query(&text);
        prop_assert!(query.paths.iter().all(|path| path.entity < query.entities.len()));
    }
}

#[test]
fn nesting_past_the_limit_is_passed_over() {
    let tables = |opening: &str, depth: usize| {
        let text = format!("select 1 from a, {}b", opening.repeat(depth));
        statements(&text)[0].uses.len()
    };
    for opening in ["(", "(select 1 from "] {
        assert_eq!(tables(opening, MAX_SQL_DEPTH), 2);
        assert_eq!(tables(opening, 20_000), 1);
    }
}

#[test]
fn text_that_doubles_itself_stays_small() {
    let text = format!(
        "set @s = 'x' {} delete a",
        "set @s = 'y' + @s + @s ".repeat(200)
    );
    assert_eq!(statements(&text)[0].uses[0].name, "a");
}
