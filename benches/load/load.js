// Starts a server on loopback, makes two moves a second in each of its rooms, and prints its cost as JSON.
// It reads /proc, so it needs Linux. Usage: node load.js gridhall|colyseus|relay ROOMS

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVERS } from "./servers.js";

/** @import { GameServer, Play } from "./servers.js" */

const MS_BETWEEN_MOVES = 500;
const WARM_UP_SECONDS = 4;
const MEASURED_SECONDS = 12;
const LIMIT_SECONDS = 120;
const ROOMS_OPENED_AT_ONCE = 16;
const MICROSECONDS_A_TICK = 10_000;

// Each row has two stones of one colour and then two of the other, so no five is ever made.
const CELLS_OF_SEAT = [0, 1].map((seat) =>
  [...Array(225).keys()].filter((cell) => (((cell % 15) >> 1) + Math.floor(cell / 15)) % 2 === seat),
);

/** @type {number[]} For each move, the milliseconds until both players had seen it. */
let latencies = [];

class Room {
  id = "";
  /** @type {Play[]} */
  players = [];
  movesSeenBySeat = [0, 0];
  movesSeenByBoth = 0;
  movesSent = 0;
  sentAt = 0;

  /** @param {number} number */
  constructor(number) {
    this.number = number;
  }

  /**
   * @param {number} seat
   * @param {number} moves
   */
  onMoves(seat, moves) {
    this.movesSeenBySeat[seat] = moves;
    if (Math.min(...this.movesSeenBySeat) <= this.movesSeenByBoth) return;
    this.movesSeenByBoth = moves;
    latencies.push(performance.now() - this.sentAt);
  }

  /** A room that still waits for its last move makes none, so a slow server gets fewer moves a second. */
  move() {
    if (this.movesSent > this.movesSeenByBoth) return;
    const seat = this.movesSent % 2;
    const [play, cell] = [this.players[seat], CELLS_OF_SEAT[seat]?.[this.movesSent >> 1]];
    if (!play || cell === undefined) throw new Error(`room ${this.number} has no move left`);
    this.movesSent++;
    this.sentAt = performance.now();
    play(cell);
  }
}

async function freePort() {
  const probe = net.createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

/**
 * Starts the server, which ends with this process, and gives the functions that measure it.
 * @param {GameServer} server
 * @param {number} port
 */
async function start(server, port) {
  const dataFolder = fs.mkdtempSync(`${os.tmpdir()}/gridhall-load-`);
  const [program, ...options] = server.command(port, dataFolder);
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(program, options, { env, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => {
    child.kill("SIGKILL");
    fs.rmSync(dataFolder, { recursive: true, force: true });
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => fail("stopped"));
  child.on("error", (error) => fail(`cannot start ${program}: ${error.message}`));
  child.on("exit", () => fail(`${program} ended early`));
  await once(child.stdout, "data");

  /** @param {string} file */
  const readProc = (file) => fs.readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    cpuMicroseconds() {
      const [userTicks, systemTicks] = readProc("stat")
        .replace(/^.*\) /, "")
        .split(" ")
        .slice(11);
      return (Number(userTicks) + Number(systemTicks)) * MICROSECONDS_A_TICK;
    },
    residentKib: () => Number(/VmRSS:\s+(\d+)/.exec(readProc("status"))?.[1]),
  };
}

/**
 * @param {GameServer} server
 * @param {number} port
 * @param {number} count
 */
async function openRooms(server, port, count) {
  const rooms = Array.from({ length: count }, (_, number) => new Room(number));
  const unopened = rooms.values();
  const openOneByOne = async () => {
    for (const room of unopened) {
      for (const seat of [0, 1]) {
        room.players[seat] = await server.sit({ port, room, seat, onMoves: (moves) => room.onMoves(seat, moves) });
      }
    }
  };
  await Promise.all(Array.from({ length: ROOMS_OPENED_AT_ONCE }, openOneByOne));
  return rooms;
}

/** @param {Room[]} rooms They take turns, so that the moves are spread evenly over time. */
function keepMoving(rooms) {
  const began = performance.now();
  let turn = 0;
  setInterval(() => {
    const turnsDue = ((performance.now() - began) * rooms.length) / MS_BETWEEN_MOVES;
    for (; turn < turnsDue; turn++) rooms[turn % rooms.length]?.move();
  }, 1);
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(2);
}

const [name, roomCount] = [process.argv[2] ?? "", Number(process.argv[3])];
const server = SERVERS.get(name);
if (!server || !Number.isInteger(roomCount) || roomCount < 1 || roomCount > 5000) {
  fail(`usage: node load.js ${[...SERVERS.keys()].join("|")} ROOMS, with 1 to 5000 rooms`);
}
setTimeout(() => fail(`no result in ${LIMIT_SECONDS} s`), LIMIT_SECONDS * 1000);

const port = await freePort();
const { cpuMicroseconds, residentKib } = await start(server, port);
await sleep(2000);
const idleKib = residentKib();
const rooms = await openRooms(server, port, roomCount);
await sleep(1000);
keepMoving(rooms);
await sleep(WARM_UP_SECONDS * 1000);

latencies = [];
const cpuBefore = cpuMicroseconds();
await sleep(MEASURED_SECONDS * 1000);
const cpu = cpuMicroseconds() - cpuBefore;
const moves = latencies.length;
const p99 = latencies.sort((a, b) => a - b)[Math.floor(moves * 0.99)] ?? fail("no move reached both players");
const figures = {
  server: name,
  moves_per_s: Math.round(moves / MEASURED_SECONDS),
  us_per_move: Math.round(cpu / moves),
  kib_per_connection: Number(((residentKib() - idleKib) / 2 / roomCount).toFixed(1)),
  p99_ms: Number(p99.toFixed(1)),
};
console.log(JSON.stringify(figures));
process.exit();
