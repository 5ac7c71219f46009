// Works Chromium for tests/browser.rs. Each line of standard input is one request, as JSON, and
// each line of standard output is its `value` or its `error`. The argument is Chromium's path.

import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { proxyUnder } from "./proxy.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{page: Page, faults: string[], cleanUp?: () => void}} Tab */
/** @typedef {{role: Parameters<Page["getByRole"]>[0], name?: string} | {text: string}} Target */

/** Not `localhost`, so that pages get what they get at school: an insecure context. */
const HOST = "hall.test";

const browser = await chromium.launch({
  executablePath: process.argv[2],
  args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", `--host-resolver-rules=MAP ${HOST} 127.0.0.1`],
});
/** @type {Tab[]} */
const tabs = [];

/** @param {{port: number, path: string, phone?: boolean, locale?: string, under?: string}} options */
async function open({ port, path, phone = false, locale = "en-US", under }) {
  const proxy = under ? await proxyUnder(under, port) : undefined;
  const base = `http://${HOST}:${proxy?.port ?? port}${under ?? ""}/`;
  const viewport = phone ? { width: 390, height: 800 } : { width: 1280, height: 720 };
  const context = await browser.newContext({ viewport, locale, hasTouch: phone, reducedMotion: "reduce" });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("console", (line) => /Content.Security.Policy|Trusted/i.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(base) || faults.push(`fetched ${request.url()}`));
  page.on("response", (response) => response.status() >= 400 && faults.push(`failed to fetch ${response.url()}`));
  await page.goto(base + path);
  return tabs.push({ page, faults, cleanUp: proxy?.close }) - 1;
}

/**
 * @param {Page} page
 * @param {Target} target
 */
function find(page, target) {
  return "text" in target
    ? page.getByText(target.text)
    : page.getByRole(target.role, { name: target.name, exact: true });
}

/** @type {Record<string, (page: Page, request: Target & {label: string, value: string}) => Promise<unknown>>} */
const ACTIONS = {
  click: (page, target) => find(page, target).click(),
  tap: (page, target) => find(page, target).tap(),
  see: (page, target) => find(page, target).first().waitFor(),
  miss: (page, target) => find(page, target).first().waitFor({ state: "hidden" }),
  fill: (page, { label, value }) => page.getByLabel(label, { exact: true }).fill(value),
  select: (page, { label, value }) =>
    page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: value }),
  press: (page, { value }) => page.keyboard.press(value),
  evaluate: (page, { value }) => page.evaluate(value),
  reload: async (page) => void (await page.reload()),
  back: async (page) => void (await page.goBack()),
  close: (page) => page.context().close(),
};

/** @param {string} line */
async function obey(line) {
  const request = JSON.parse(line);
  if (request.action === "open") return open(request);
  const [tab, action] = [tabs[request.tab], ACTIONS[request.action]];
  if (!tab || !action) throw new Error(`no such tab or action: ${line}`);
  if (request.action === "close") tab.cleanUp?.();
  const value = await action(tab.page, request).catch(async (error) => {
    tab.faults.push(String(error), `The page said:\n${await tab.page.locator("body").innerText()}`);
  });
  if (tab.faults.length > 0) throw new Error(tab.faults.splice(0).join("\n"));
  return value;
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await obey(line).then(
    (value) => ({ value }),
    (error) => ({ error: String(error) }),
  );
  console.log(JSON.stringify(answer));
}
await browser.close();
