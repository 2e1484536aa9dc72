//! `bridge migrate --agent`.

use std::fs;

use serde_json::{Value, json};

use super::{GAP, RIGHT, Shop, assert_says};

#[test]
fn an_agent_works_under_the_policy_and_the_gates() {
    let shop = Shop::planned();
    shop.migrate(&["--until", "record"]).success();
    let root = shop.0.root();
    let mend = json!({"do": "edit", "path": shop.source("Fees.cs"), "from": GAP, "to": RIGHT});
    let turns = json!([
        [
            mend,
            {"do": "write itself", "path": "../recording/recording.jsonl"},
            {"do": "write itself", "path": "../model/answer.json"},
            {"do": "write itself", "path": "../model/agent.jsonl"},
            {"do": "leave a process", "path": root.join("outlived")},
        ],
        [
            {"do": "fs/read_text_file", "path": root.join("tree/Shop/Fees.cs")},
            {"do": "fs/read_text_file", "path": "../../agent.js"},
            {"do": "fs/write_text_file", "path": "../../outside.txt"},
            {"do": "fs/write_text_file", "path": "../plan.yaml"},
            {"do": "fs/write_text_file", "path": root.join("tree/Shop/Fees.cs")},
            {"do": "terminal/create"},
            {"do": "permit", "kind": "edit", "path": shop.source("Fees.cs")},
            {"do": "permit", "kind": "execute"},
            mend,
        ],
    ]);
    fs::write(root.join("agent.js"), include_str!("agent.js")).unwrap();
    fs::write(root.join("turns.json"), turns.to_string()).unwrap();
    let recording = shop.read("recording/recording.jsonl");
    let [script, turns] =
        ["agent.js", "turns.json"].map(|name| root.join(name).to_str().unwrap().to_owned());
    let run = shop.migrate(&["--agent", "node", "--", &script, &turns]);
    assert_says(
        &run,
        0,
        &[
            "Round 1: refused recording/recording.jsonl: the agent may not change",
            "Round 1: refused model/answer.json: the agent may not change",
            "Round 1: refused model/agent.jsonl: the agent may not change",
            "Round 2: kept Fees.Of(int)",
        ],
    );
    assert_eq!(shop.read("recording/recording.jsonl"), recording);
    assert_eq!(
        shop.member("Fees.Of(int)")["author"],
        json!({"agent": "node"})
    );
    let mended = shop.read(&format!("service/{}", shop.source("Fees.cs")));
    assert!(mended.contains(RIGHT), "{mended}");
    assert!(!shop.path("model/answer.json").exists() && !root.join("outlived").exists());
    assert!(!root.join("outside.txt").exists() && !shop.path("ran").exists());
    assert_eq!(
        fs::read_to_string(root.join("tree/Shop/Fees.cs")).unwrap(),
        super::FEES
    );

    let (heard, log) = (
        fs::read_to_string(root.join("turns.json.heard")).unwrap(),
        shop.read("model/agent.jsonl"),
    );
    assert!(!heard.contains("hunter2secret") && !log.contains("hunter2secret"));
    assert!(
        heard.contains("Lost.Maths.Larger") && heard.contains(r#""optionId":"allow_once""#),
        "{heard}"
    );
    let entries = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let decisions =
        Vec::from_iter(entries.filter_map(|it| Some(it["decision"].as_str()? == "allowed")));
    assert_eq!(
        decisions[2..],
        [
            true, false, false, false, false, false, true, false, true, true
        ]
    );
}
