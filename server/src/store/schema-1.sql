CREATE TABLE settings (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    id         INTEGER PRIMARY KEY,
    name       TEXT NOT NULL,
    -- 'student', 'teacher' or 'rehearsal'.
    role       TEXT NOT NULL,
    -- From the roster.
    number     TEXT,
    -- 0 once removed, or after a new lesson: the name is free, and stays only in old records.
    current    INTEGER NOT NULL,
    -- SHA-256 of the token, which is itself never stored.
    token_hash BLOB
) STRICT;

CREATE TABLE rooms (
    id          TEXT PRIMARY KEY,
    kind        TEXT NOT NULL,
    opened_ms   INTEGER NOT NULL,
    finished_ms INTEGER,
    -- 1 if it is finished and something was played, so that the history shows it.
    listed      INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX open_rooms ON rooms (opened_ms) WHERE finished_ms IS NULL;
CREATE INDEX history ON rooms (finished_ms) WHERE listed;

-- Who was in each listed room when it finished.
CREATE TABLE members (
    player      INTEGER NOT NULL,
    finished_ms INTEGER NOT NULL,
    room        TEXT NOT NULL,
    PRIMARY KEY (player, finished_ms, room)
) STRICT, WITHOUT ROWID;

-- A room is the fold of its facts. The key refuses a second fact in one place, so no room forks.
CREATE TABLE facts (
    room    TEXT NOT NULL,
    seq     INTEGER NOT NULL,
    at_ms   INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    version INTEGER NOT NULL,
    json    TEXT NOT NULL,
    PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;

-- A tournament's settings and pairings. Its results are those of its rooms.
CREATE TABLE tournaments (
    id   INTEGER PRIMARY KEY,
    json TEXT NOT NULL
) STRICT;
