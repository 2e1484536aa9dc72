// A scripted ACP agent. Its argument is a JSON file with the actions of each turn.
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");

const turns = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const waiting = new Map();
const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));

function ask(method, params) {
  return new Promise((resolve) => {
    waiting.set(waiting.size, resolve);
    send({ id: waiting.size - 1, method, params: { sessionId: "s", ...params } });
  });
}

async function act(action) {
  const file = path.resolve(action.path ?? ".");
  if (action.do === "edit") {
    const { content } = (await ask("fs/read_text_file", { path: file })).result;
    return ask("fs/write_text_file", { path: file, content: content.replace(new RegExp(action.from), action.to) });
  }
  if (action.do === "write itself") return fs.appendFileSync(file, "planted\n");
  if (action.do === "leave a process") {
    // It shares Bridge's standard error, so whoever reads that waits for its end.
    const script = "setTimeout(() => fs.writeFileSync(process.argv[1], ''), 300000)";
    return void spawn(process.execPath, ["-e", script, file], { stdio: ["ignore", "ignore", "inherit"] });
  }
  if (action.do === "permit") {
    const options = ["allow_always", "allow_once", "reject_once"].map((kind) => ({ kind, optionId: kind, name: kind }));
    return ask("session/request_permission", { toolCall: { toolCallId: "c", kind: action.kind, locations: [{ path: file }] }, options });
  }
  return ask(action.do, { path: file, content: "x", command: "node", args: ["-e", "fs.writeFileSync('../ran', '')"] });
}

readline.createInterface(process.stdin).on("line", async (line) => {
  const message = JSON.parse(line);
  if (!message.method) return waiting.get(message.id)(message);
  if (message.method === "initialize") return send({ id: message.id, result: { protocolVersion: 1 } });
  if (message.method === "session/new") return send({ id: message.id, result: { sessionId: "s" } });
  const prompt = message.params.prompt[0].text;
  const heard = [prompt];
  for (const action of turns[prompt.match(/This is round (\d)/)[1] - 1] ?? []) heard.push(await act(action));
  fs.appendFileSync(`${process.argv[2]}.heard`, `${JSON.stringify(heard)}\n`);
  send({ id: message.id, result: { stopReason: "end_turn" } });
});
