// How to start each server, and how one player sits down and moves there.

import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Client } from "colyseus.js";
import WebSocket from "ws";

/**
 * @typedef {object} Seat
 * @property {number} port
 * @property {{ number: number, id: string }} room The player in seat 0 creates the room and sets its id.
 * @property {number} seat 0 or 1.
 * @property {(moves: number) => void} onMoves Gets each count of moves that the server reports.
 *
 * @typedef {(cell: number) => void} Play
 *
 * @typedef {object} GameServer
 * @property {(port: number, dataFolder: string) => [string, ...string[]]} command It prints once it listens.
 * @property {(seat: Seat) => Promise<Play>} sit
 */

const CODE = "4821";

/** @param {string} path */
const besideThisFile = (path) => fileURLToPath(new URL(path, import.meta.url));

/** @type {GameServer} */
const relay = {
  command: (port) => [process.env.RELAY ?? besideThisFile("../relay/target/release/relay"), `${port}`],
  async sit({ port, room, seat, onMoves }) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/${room.number}/${seat}`);
    socket.on("message", (text) => onMoves(JSON.parse(`${text}`).moves));
    await once(socket, "open");
    return (cell) => socket.send(JSON.stringify({ cell }));
  },
};

/** @type {GameServer} */
const colyseus = {
  command: (port) => [process.execPath, besideThisFile("colyseus.js"), `${port}`],
  async sit({ port, room, seat, onMoves }) {
    const client = new Client(`ws://127.0.0.1:${port}`);
    const joined = seat ? await client.joinById(room.id) : await client.create("gomoku");
    room.id = joined.roomId;
    joined.onStateChange((state) => onMoves(state.moves));
    return (cell) => joined.send("move", cell);
  },
};

/** @type {GameServer} */
const gridhall = {
  command: (port, dataFolder) => [
    process.env.GRIDHALL ?? besideThisFile("../../target/release/gridhall"),
    ...["host", "--headless", "--listen", `127.0.0.1:${port}`, "--data", dataFolder, "--code", CODE],
  ],
  async sit({ port, room, seat, onMoves }) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, "gridhall.v1.json");
    let [id, position] = [0, 0];
    /** @type {(done: { room: string }) => void} */
    let onAnswer;
    /** @type {(command: object) => Promise<{ room: string }>} */
    const ask = (command) =>
      new Promise((resolve) => {
        onAnswer = resolve;
        socket.send(JSON.stringify({ id: ++id, command }));
      });
    socket.on("message", (text) => {
      const message = JSON.parse(`${text}`);
      if (message.refused) throw new Error(message.refused.message);
      if (message.welcome || message.done) onAnswer(message.done);
      if (message.room) {
        position = message.room.position;
        onMoves(message.room.view.gomoku.moves.length);
      }
    });
    await once(socket, "open");
    await ask({ hello: { name: `P${room.number}-${seat}`, code: CODE } });
    if (seat) await ask({ join: { room: room.id } });
    else room.id = (await ask({ create: { gomoku: { black: "me", white: "open" } } })).room;
    return (cell) => {
      const at = `${"abcdefghijklmno"[cell % 15]}${Math.floor(cell / 15) + 1}`;
      ask({ place: { room: room.id, position, at } });
    };
  },
};

export const SERVERS = new Map(Object.entries({ gridhall, colyseus, relay }));
