// A reverse proxy on loopback, as a school's web server might put in front of a hall.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/**
 * Serves the hall on `port` under a path such as `/school/hall`.
 * @param {string} prefix
 * @param {number} port
 */
export async function proxyUnder(prefix, port) {
  const host = "127.0.0.1";
  const inner = (url = "") => (url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : "/outside-the-prefix");
  const server = createServer((asked, answer) => {
    const passed = request({ host, port, path: inner(asked.url), headers: asked.headers }, (reply) => {
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    passed.on("error", () => answer.destroy()).end();
  });
  server.on("upgrade", (asked, browser) => {
    const hall = connect(port, host);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    hall.write(`GET ${inner(asked.url)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    hall.on("error", () => browser.destroy()).pipe(browser);
    browser.on("error", () => hall.destroy()).pipe(hall);
  });
  await once(server.listen(0, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { port: address.port, close: () => void server.close() };
}
