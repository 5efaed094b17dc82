-- In a DM, `server` is the id of the user.

-- AUTOINCREMENT, because an old board's buttons must never reach a later game.
CREATE TABLE sessions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    server   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    slot     TEXT UNIQUE,
    status   TEXT NOT NULL,
    board    INTEGER,
    snapshot TEXT NOT NULL
);
CREATE INDEX sessions_on_shelf ON sessions (channel) WHERE status = 'shelved';
CREATE INDEX sessions_by_server ON sessions (server);

CREATE TABLE results (
    id          INTEGER PRIMARY KEY,
    server      INTEGER NOT NULL,
    user        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    won         INTEGER NOT NULL,
    score       INTEGER,
    ranked      INTEGER NOT NULL,
    daily       TEXT NOT NULL,
    finished_at REAL NOT NULL,
    detail      TEXT NOT NULL
);
CREATE INDEX results_by_player ON results (user, server, game, id, won, finished_at);
CREATE INDEX results_by_server ON results (server, game);
CREATE INDEX results_ranked ON results (user, server, game, variant) WHERE ranked;
CREATE INDEX results_daily ON results (user, game, daily) WHERE daily != '';

-- The ranked results, summed up as they are saved. `best_result` and `last_win` are result ids, and break ties.
CREATE TABLE standings (
    server      INTEGER NOT NULL,
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    user        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    played      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    best        INTEGER,
    best_result INTEGER,
    last_win    INTEGER,
    PRIMARY KEY (server, game, variant, user)
);
CREATE INDEX standings_by_score ON standings (server, game, variant, best, best_result) WHERE wins > 0;
CREATE INDEX standings_by_wins ON standings (server, game, variant, -wins, last_win) WHERE wins > 0;
CREATE INDEX standings_by_player ON standings (user);

-- Everything else: settings, word lists, worlds, learners, waits. `server` or `user` is 0 where there is none.
CREATE TABLE records (
    server     INTEGER NOT NULL,
    topic      TEXT NOT NULL,
    user       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    expires_at REAL,
    body       TEXT NOT NULL,
    PRIMARY KEY (server, topic, user, name)
);
CREATE INDEX records_by_user ON records (user);
CREATE INDEX records_by_expiry ON records (expires_at) WHERE expires_at IS NOT NULL;
