-- Class 0 stands for lessons with no class. All that was stored before belongs to it.
CREATE TABLE classes (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    put_away INTEGER NOT NULL,
    pins     INTEGER NOT NULL,
    -- The number of its newest lesson, from 1.
    lesson   INTEGER NOT NULL
) STRICT;
INSERT INTO classes VALUES (0, '', 0, 0, 1);

-- A lesson was held if it has a row here.
CREATE TABLE attendance (
    class  INTEGER NOT NULL,
    lesson INTEGER NOT NULL,
    player INTEGER NOT NULL,
    at_ms  INTEGER NOT NULL,
    PRIMARY KEY (class, lesson, player)
) STRICT, WITHOUT ROWID;

ALTER TABLE players ADD COLUMN class INTEGER NOT NULL DEFAULT 0;
-- Their place on the roster, or NULL if they are not on it. A roster is the rows that have one.
ALTER TABLE players ADD COLUMN place INTEGER;
-- The name as the roster has it. `name` may be shorter, or changed by the teacher.
ALTER TABLE players ADD COLUMN listed_name TEXT;
-- As it is, because the teacher must be able to print it.
ALTER TABLE players ADD COLUMN pin TEXT;
CREATE INDEX class_players ON players (class);

ALTER TABLE rooms ADD COLUMN class INTEGER NOT NULL DEFAULT 0;
DROP INDEX history;
CREATE INDEX history ON rooms (class, finished_ms) WHERE listed;

ALTER TABLE tournaments ADD COLUMN class INTEGER NOT NULL DEFAULT 0;
CREATE INDEX class_tournaments ON tournaments (class);

-- The roster was a setting: a list of [number, name]. Those who have come keep their player.
CREATE TABLE old_roster AS
SELECT entry.key AS place, entry.value ->> 0 AS number, entry.value ->> 1 AS name
FROM settings, json_each(settings.value) AS entry
WHERE settings.key = 'roster';

UPDATE players SET place = old.place, listed_name = old.name
FROM old_roster AS old
WHERE current AND role = 'student' AND players.number = old.number;

UPDATE players SET place = old.place, listed_name = old.name, number = old.number
FROM old_roster AS old
WHERE current AND role = 'student' AND players.place IS NULL
    AND (players.number IS NULL OR old.number IS NULL)
    AND lower(replace(players.name, ' ', '')) = lower(replace(old.name, ' ', ''))
    AND old.place NOT IN (SELECT place FROM players WHERE place IS NOT NULL);

INSERT INTO players (name, role, number, current, place, listed_name)
SELECT name, 'student', number, 0, place, name FROM old_roster
WHERE place NOT IN (SELECT place FROM players WHERE place IS NOT NULL);

DROP TABLE old_roster;
DELETE FROM settings WHERE key = 'roster';
