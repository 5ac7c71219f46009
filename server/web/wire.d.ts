// The parts of `gridhall.v1.json` that the pages read. The protocol crate defines and explains them.

declare namespace Wire {
  /** Exactly one key is present. */
  interface Message {
    welcome?: Welcome;
    done?: { id: number; room: string | null; message: string | null };
    refused?: { id: number; code: string; message: string };
    goodbye?: { reason: string; message: string };
    room?: Room;
    backdrop?: Backdrop;
    lobby?: Lobby;
    history?: History;
    class?: Class;
    hall?: Hall;
  }
  interface Hello {
    code: string;
    name?: string;
    token?: string;
    new_token?: string;
    role?: "wall";
  }
  interface Welcome {
    player: string;
    name: string;
    token: string;
  }
  interface Room {
    room: string;
    position: number;
    view: View;
    watchers: number;
    finished: boolean;
    assigned: boolean;
    next: string | null;
  }
  interface View {
    gomoku?: Game;
    race?: Race;
    puzzle?: Puzzle;
    search?: Search;
    tour?: Tour;
  }
  interface Pace {
    paused: boolean;
    step_ms: number;
  }

  interface Lobby {
    rooms: Listing[];
    page: number;
    pages: number;
    online: number;
  }
  interface Listing {
    room: string;
    kind: string;
    title: string;
    detail: string;
    status: string;
    joinable: boolean;
    yours: boolean;
    watchers: number;
    finished_ms: number | null;
  }
  interface HistoryQuery {
    mine: boolean;
    page: number;
  }
  interface History {
    rooms: Listing[];
    more: boolean;
  }
  interface Class {
    code: string;
    addresses: string[];
    students: { player: string | null; name: string }[];
  }
  interface Hall {
    paused: boolean;
    announcement: string | null;
    gathered: string | null;
    featured: string | null;
    locked: boolean;
    no_hints: boolean;
    no_free_play: boolean;
    tournament: Tournament | null;
  }
  interface Tournament {
    round: number;
    rounds: number;
    finished: boolean;
    standings: { rank: number; player: string; name: string; half_points: number }[];
  }

  type Colour = "black" | "white";
  type SeatChoice = "me" | "open" | { ai: number };
  interface Game {
    size: number;
    rule: string;
    moves: string[];
    black: string | null;
    black_id: string | null;
    black_ai: number | null;
    white: string | null;
    white_id: string | null;
    white_ai: number | null;
    away: Colour[];
    creator: string | null;
    turn: Colour;
    opening: { by: Colour; stones: number; may_add: boolean } | null;
    forbidden: string[];
    result: { winner: Colour | null; reason: string; line: string[] } | null;
    offer: { id: number; kind: string; by: Colour } | null;
    clock: Clock | null;
    pace: Pace | null;
    hint: string | null;
    analysis: Analysis | null;
    evaluations: (number | null)[];
    handovers: { after: number; from: string | null; to: string | null }[];
    review: Remark[] | null;
  }
  interface Clock {
    black_ms: number;
    white_ms: number;
    running: Colour | null;
  }
  interface Analysis {
    after: number;
    depth: number;
    nodes: number;
    line: string[];
    candidates: string[];
    black_chance: number;
    win_in: number | null;
    loss_in: number | null;
  }
  interface Remark {
    index: number;
    kind: string;
    better: string | null;
  }

  /** Row by row, with 0 for the blank. */
  type Tiles = number[];
  interface Race {
    phase: "waiting" | "countdown" | "running" | "finished";
    leader: string;
    goal: Tiles;
    distance: number;
    ranking: string;
    limit_ms: number;
    countdown_ms: number | null;
    elapsed_ms: number;
    clock_running: boolean;
    start: Tiles | null;
    board: Tiles | null;
    racers: number;
    standings: Racer[];
    optimum: number | null;
    solution: Line | null;
    attempt: { id: string; line: Line; marks: string[] | null } | null;
  }
  interface Racer {
    id: string;
    name: string;
    moves: number;
    solved: boolean;
    rank: number | null;
    time_ms: number | null;
    placed: number;
    resigned: boolean;
    away: boolean;
  }
  interface Line {
    moves: string;
    tiles: number[];
  }
  interface Puzzle {
    id: string;
    name: string;
    goal: Tiles;
    board: Tiles | null;
    moves: number;
    optimum: number | null;
    solved: boolean;
    hint: string | null;
    solving: boolean;
    thinking: boolean;
    gave_up: string | null;
    shown: number;
  }
  interface Search extends Pace {
    leader: string;
    name: string;
    goal: Tiles;
    start: Tiles | null;
    algorithm: string;
    step: number;
    last_step: number | null;
    snapshot: Snapshot | null;
    comparison: { algorithm: string; moves: number | null; cost: Cost }[];
  }
  interface Snapshot {
    status: string;
    cost: Cost;
    in_hand: Node | null;
    path: string;
    open: Node[];
    open_count: number;
    bound: number | null;
  }
  interface Node {
    board: Tiles;
    g: number;
    h: number;
  }
  interface Cost {
    expanded: number;
    stored: number;
  }

  /** Row and column, from 1, from the top left. */
  type Square = [number, number];
  interface Backdrop {
    room: string;
    tour: { route: Square[]; stuck: { start: Square; visited: number }[] | null } | null;
  }
  interface NewTour {
    rows: number;
    cols: number;
    start: Square | null;
    closed: boolean;
    algorithm: string;
    by_hand: boolean;
  }
  interface Tour extends Pace {
    rows: number;
    cols: number;
    start: Square;
    current: Square;
    step: number;
    kept: number;
    tail: Square[];
    settings: NewTour;
    leader: string;
    leader_id: string | null;
    progress: { at: number; event: string; left: Square | null; counters: Counters; stack: Frame[] };
    seeking: number | null;
    no_tour: string | Record<string, { light: number; dark: number }> | null;
    hint: string | Record<string, Square> | null;
    showing: string;
    comparison: { algorithm: string; outcome: string; counters: Counters }[];
  }
  interface Counters {
    dead_ends: number;
    backtracks: number;
  }
  interface Frame {
    square: Square;
    candidates: { square: Square; exits: number }[];
    tried: number;
  }
}
