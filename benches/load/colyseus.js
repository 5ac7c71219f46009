// A small gomoku room on Colyseus, with its default state sync and no storage. Usage: node colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { ArraySchema, defineTypes, Schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SIDE = 15;
/** @type {[number, number][]} */
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

class State extends Schema {
  // Class fields would hide the accessors with which Colyseus notices a change.
  constructor() {
    super();
    /** @type {ArraySchema<number>} */
    this.board = new ArraySchema(...Array(SIDE * SIDE).fill(0));
    this.moves = 0;
    this.winner = 0;
  }
}
defineTypes(State, { board: ["uint8"], moves: "uint32", winner: "uint8" });

/**
 * @param {ArraySchema<number>} board
 * @param {number} cell
 */
function makesFive(board, cell) {
  /** @type {(x: number, y: number, dx: number, dy: number) => number} */
  const stonesBeyond = (x, y, dx, dy) => {
    [x, y] = [x + dx, y + dy];
    const isSame = x >= 0 && x < SIDE && y >= 0 && y < SIDE && board[y * SIDE + x] === board[cell];
    return isSame ? 1 + stonesBeyond(x, y, dx, dy) : 0;
  };
  const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
  return DIRECTIONS.some(([dx, dy]) => stonesBeyond(x, y, dx, dy) + stonesBeyond(x, y, -dx, -dy) >= 4);
}

class Gomoku extends Room {
  /** @type {string[]} */
  sessionOfSeat = [];

  onCreate() {
    const game = new State();
    this.state = game;
    this.onMessage("move", (client, /** @type {number} */ cell) => {
      const seat = this.sessionOfSeat.indexOf(client.sessionId);
      if (game.winner || seat !== game.moves % 2 || game.board[cell] !== 0) return;
      game.board[cell] = seat + 1;
      game.moves++;
      if (makesFive(game.board, cell)) game.winner = seat + 1;
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    this.sessionOfSeat.push(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("gomoku", Gomoku);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("listening");
