// Drives Bridge's servers with the protocols' own programs. `scripts/check-protocols` runs it.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { promisify } from "node:util";
import { Role } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const bridge = path.resolve(process.argv[2]);
const modules = path.join(path.dirname(process.argv[1]), "node_modules");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "bridge-"));
const tree = path.join(scratch, "shop");
const env = { ...process.env, BRIDGE_DATA_DIR: path.join(scratch, "data") };
const start = (program, args, more) => promisify(execFile)(program, args, { cwd: tree, env: { ...env, ...more } });

function write(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

write(path.join(tree, "shop/Orders.java"), `package shop;
@javax.servlet.annotation.WebServlet("/orders/*")
public class Orders extends javax.servlet.http.HttpServlet {
    java.sql.Statement statement;
    protected void doGet(javax.servlet.http.HttpServletRequest request, javax.servlet.http.HttpServletResponse response) {
        statement.executeQuery("select * from orders");
    }
}`);
write(path.join(tree, "shop/Fee.java"), `package shop;
public class Fee {
    public int of(int amount) {
        if (amount > 5000) throw new IllegalStateException("Over the limit");
        return amount / 100;
    }
}`);

async function inspectorCallsEveryTool() {
  const inspector = path.join(modules, "@modelcontextprotocol/inspector/cli/build/index.js");
  const inspect = async (...args) => JSON.parse((await start("node", [inspector, bridge, "mcp", "--method", ...args])).stdout);
  const calls = {
    overview: [/1 endpoint/],
    search: [/shop\.Fee\.of/, "words=fee"],
    chain: [/R orders/, "name=GET /orders/*"],
    impact: [/GET \/orders/, "name=orders"],
    context: [/select \* from orders/, "name=GET /orders/*", "budget=500"],
    source: [/amount > 5000/, "file=Fee.java"],
    business_rules: [/BR-001/],
    plan: [/Cost in all/],
    query: [/orders/, "table=tables"],
    scan: [/report\.html/],
    translate: [/Translated/, "to=csharp", "only=Fee"],
    verify: [/no errors/, "to=csharp", "only=Fee"],
  };
  for (const { name } of (await inspect("tools/list")).tools) {
    const [expected, ...args] = calls[name];
    const result = await inspect("tools/call", "--tool-name", name, ...args.flatMap((it) => ["--tool-arg", it]));
    assert.ok(!result.isError, JSON.stringify(result));
    assert.match(result.content[0].text, expected);
  }
  const { resources } = await inspect("resources/list");
  assert.ok((await inspect("resources/read", "--uri", resources[1].uri)).contents[0].text);
}

async function bridgeCallsTheReferenceServer() {
  const server = { command: "node", args: [path.join(modules, ".bin/mcp-server-everything")] };
  write(path.join(scratch, "data/mcp.json"), JSON.stringify({ mcpServers: { everything: server } }));
  write(path.join(scratch, "data/agents/ask.yaml"), `{title: Answer, over: question, prompt: Answer.,
    tools: [everything/echo, everything/get-env], answer: [{kind: answer, label: Answer, ask: A short reply}]}`);
  const call = (name, args) => ({ id: name, type: "function", function: { name, arguments: JSON.stringify(args) } });
  const replies = [
    { tool_calls: [call("everything__echo", { message: "hi" }), call("everything__get-env", {})] },
    { content: JSON.stringify({ answer: [{ text: "It divides.", cites: [{ symbol: "Fee.of", line: 0 }] }] }) },
  ];
  let heard;
  const model = http.createServer(async (request, response) => {
    heard = (await request.toArray()).join("");
    const message = { role: "assistant", ...replies.shift() };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
  });
  await new Promise((listening) => model.listen(0, "127.0.0.1", listening).unref());
  await start(bridge, ["scan", ".", "--out", "../scan"]);
  const url = `http://127.0.0.1:${model.address().port}`;
  await start(bridge, ["ask", "What does Fee.of do?", "--model", "m"], { BRIDGE_MODEL_URL: url, BRIDGE_MODEL_KEY: "k" });
  assert.match(heard, /Echo: hi/);
  assert.match(heard, /PATH/);
  assert.doesNotMatch(heard, /BRIDGE_MODEL_KEY/);
}

/** The example names its agent and its prompt in its text, so a copy names others. */
async function exampleEditorTalksToBridge() {
  const examples = path.join(modules, "@agentclientprotocol/sdk/dist/examples");
  const client = path.join(examples, "bridge-client.js");
  write(client, fs.readFileSync(path.join(examples, "client.js"), "utf8")
    .replace(/spawn\(npxCmd, [^\]]*]/, 'spawn(process.argv[2], ["acp"]')
    .replace('prompt("Hello, agent!")', "prompt(process.argv[3])"));
  for (const [prompt, expected] of [
    ["Hello, agent!", /need no model/],
    ["/knowledge:GET#/orders/*", /\[plan][^]*select \* from orders/],
    ["/translate csharp", /Permission requested[^]*Translated/],
  ]) {
    const running = start("node", [client, bridge, prompt]);
    running.child.stdin.write("1\n");
    const { stdout, stderr } = await running;
    assert.equal(stderr, "");
    assert.match(stdout, expected);
    assert.match(stdout, /completed with: end_turn/);
  }
}

async function bridgeHandsWorkToTheExampleAgent() {
  const [site, scan, moved] = ["site", "scan", "moved"].map((name) => path.join(scratch, name));
  write(path.join(site, "Shop/Fees.cs"), `using System.Web.Http;
namespace Shop { public class FeesController : ApiController { [Route("fee")] public int Get() { return 12345; } } }`);
  await start(bridge, ["scan", site, "--out", scan]);
  const slices = JSON.parse((await start(bridge, ["plan", "--format", "json"])).stdout);
  await start(bridge, ["migrate", "--slice", slices.find((it) => it.endpoints.length).id, "--out", moved, "--until", "code"]);
  const file = path.join(moved, "service", fs.readdirSync(path.join(moved, "service"), { recursive: true }).find((it) => it.endsWith("Fees.cs")));
  write(file, fs.readFileSync(file, "utf8").replace("12345", "missing"));
  write(path.join(moved, "plan.yaml"), fs.readFileSync(path.join(moved, "plan.yaml"), "utf8").replace("rounds: 3", "rounds: 1"));
  const agent = path.join(modules, "@agentclientprotocol/sdk/dist/examples/agent.js");
  await assert.rejects(start(bridge, ["migrate", "--out", moved, "--agent", "node", "--", agent]), { code: 1 });
  assert.match(fs.readFileSync(path.join(moved, "model/agent.jsonl"), "utf8"), /request_permission.*"refused"[^]*end_turn/);
}

async function a2aClientGetsAChain() {
  const server = spawn(bridge, ["a2a"], { cwd: tree, env });
  try {
    const lines = readline.createInterface(server.stdout)[Symbol.asyncIterator]();
    const next = async () => (await lines.next()).value.split(" ").pop();
    const [url, token] = [await next(), await next()];
    const client = await new ClientFactory().createFromUrl(url);
    const parts = [{ content: { $case: "text", value: "/chain:GET#/orders/*" } }];
    const request = { message: { messageId: "1", role: Role.ROLE_USER, parts } };
    await assert.rejects(client.sendMessage(request), /401/);
    const reply = await client.sendMessage(request, { serviceParameters: { Authorization: `Bearer ${token}` } });
    assert.match(reply.parts[0].content.value, /R orders/);
  } finally {
    server.kill();
  }
}

for (const check of [a2aClientGetsAChain, exampleEditorTalksToBridge, bridgeHandsWorkToTheExampleAgent, bridgeCallsTheReferenceServer, inspectorCallsEveryTool]) {
  await check().then(() => console.log("passed", check.name), (error) => {
    console.log("FAILED", check.name, error);
    process.exitCode = 1;
  });
}
fs.rmSync(scratch, { recursive: true });
