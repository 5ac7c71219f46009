// A reverse proxy on loopback, as a school's web server might put in front of a hall. It can also
// be a slow or a failing network.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";

/**
 * Serves the hall on `port` under a path such as `/school/hall`.
 * @param {string} prefix
 * @param {number} port
 * @param {number} roundTripMs Of the WebSocket.
 */
export async function proxyUnder(prefix, port, roundTripMs) {
  /** Which way the bytes are lost, with no word to either end. */
  let losing = "";
  /** @type {Set<import("node:stream").Duplex>} */
  const sockets = new Set();
  /** @type {(from: import("node:stream").Duplex, to: import("node:stream").Duplex, way: string) => void} */
  const relay = (from, to, way) => {
    sockets.add(from);
    from.on("data", (bytes) => losing.includes(way) || setTimeout(() => to.write(bytes), roundTripMs / 2));
    from.on("end", () => setTimeout(() => to.end(), roundTripMs / 2));
    from.on("error", () => to.destroy());
  };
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
    relay(hall, browser, "down");
    relay(browser, hall, "up");
  });
  await once(server.listen(0, host), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    port: address.port,
    /** @param {string} ways `up`, `down` or both. With none, the connections that lost bytes end. */
    lose(ways) {
      losing = ways;
      if (!ways) for (const socket of sockets) socket.destroy();
    },
    close: () => void server.close(),
  };
}
