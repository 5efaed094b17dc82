-- Rows that could not be decoded, whole, as JSON.
CREATE TABLE unreadable (
    id           INTEGER PRIMARY KEY,
    server       INTEGER NOT NULL,
    user         INTEGER NOT NULL,
    name         TEXT NOT NULL,
    set_aside_at REAL NOT NULL,
    body         TEXT NOT NULL
);
CREATE INDEX unreadable_by_server ON unreadable (server);
CREATE INDEX unreadable_by_user ON unreadable (user);

-- `subject` is a session's id, or a server's. `guild` picks the shard, and is 0 in a DM.
CREATE TABLE deadlines (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,
    server  INTEGER NOT NULL,
    guild   INTEGER NOT NULL,
    due_at  REAL NOT NULL,
    stamp   REAL NOT NULL,
    patient INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX deadlines_by_time ON deadlines (patient, due_at);
CREATE INDEX deadlines_by_server ON deadlines (server);

-- `starter` and `moved_at` are copies from the snapshot, so that no query has to parse one.
ALTER TABLE sessions ADD COLUMN starter INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN moved_at REAL NOT NULL DEFAULT 0;
ALTER TABLE sessions ADD COLUMN ping INTEGER;
UPDATE sessions SET moved_at = strftime('%s');
UPDATE sessions SET
    starter = coalesce(json_extract(snapshot, '$.starter'), 0),
    moved_at = coalesce(json_extract(snapshot, '$.moved_at'), moved_at)
WHERE json_valid(snapshot);
UPDATE sessions SET snapshot = json_set(snapshot, '$.kind', 'own-dm') WHERE server = starter AND json_valid(snapshot);
DROP INDEX sessions_by_server;
CREATE INDEX sessions_by_server ON sessions (server, status, starter);
CREATE INDEX open_matches ON sessions (moved_at) WHERE status = 'open' AND snapshot GLOB '{"game":"match",*';

ALTER TABLE results ADD COLUMN session INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN seat INTEGER;
ALTER TABLE results ADD COLUMN place INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN mode TEXT NOT NULL DEFAULT 'solo';

-- A finished game is kept for 30 days. Where it still is, it gives its id and its host.
CREATE TEMP TABLE finished AS
SELECT id, server, starter, moved_at, json_extract(snapshot, '$.game') AS game, json_extract(snapshot, '$.table.host') AS host
FROM sessions WHERE status = 'over' AND json_valid(snapshot);
CREATE INDEX temp.finished_by_time ON finished (server, game, moved_at);

-- One game's results were added in the order of its seats, at one instant. An id that is not known becomes negative.
UPDATE results SET
    session = coalesce(finished.id, -games.first),
    seat = games.seat,
    place = iif(results.won, 1, 2),
    points = results.won,
    mode = CASE
        WHEN results.daily != '' THEN 'daily'
        WHEN finished.host IS NOT NULL THEN 'hosted'
        WHEN results.game = 'musketeers' AND results.variant = '' THEN 'duel'
        WHEN games.players > 1 THEN 'together'
        ELSE 'solo'
    END
FROM (
    SELECT id, server, game, finished_at,
        min(id) OVER one_game AS first,
        count(*) OVER one_game AS players,
        row_number() OVER one_game - 1 AS seat
    FROM results
    WINDOW one_game AS (
        PARTITION BY finished_at, server, game ORDER BY id ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
    )
) AS games
LEFT JOIN finished
    ON finished.server = games.server AND finished.game = games.game AND finished.moved_at = games.finished_at
WHERE games.id = results.id;
CREATE INDEX results_by_session ON results (session);

INSERT INTO results
    (server, user, name, game, variant, won, score, ranked, daily, finished_at, detail, session, place, points, mode)
SELECT finished.server, starter, host, finished.game, variant, NOT max(won), score, 0, '', finished_at, 'null', finished.id,
    iif(max(won), 2, 1), NOT max(won), 'host'
FROM finished JOIN results ON results.session = finished.id
WHERE host IS NOT NULL AND starter != 0
GROUP BY finished.id;

DROP TABLE finished;
