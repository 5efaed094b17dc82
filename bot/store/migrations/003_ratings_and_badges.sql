ALTER TABLE results ADD COLUMN utc_offset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN reset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN rating REAL;
ALTER TABLE results ADD COLUMN deviation REAL;

-- A quick defeat must not improve a player's form.
UPDATE results SET score = NULL WHERE game = 'adventure' AND NOT won;

DROP INDEX results_ranked;
DROP INDEX results_by_session;
CREATE INDEX results_by_day ON results (server, daily, game, -won, score) WHERE daily != '';
CREATE INDEX contests_by_player ON results (user, server, session, game, mode, place)
    WHERE mode IN ('match', 'duel', 'host', 'hosted');
CREATE INDEX contests_by_session ON results (session, game, user, mode, place)
    WHERE mode IN ('match', 'duel', 'host', 'hosted');

-- The tables below are summed up from `results`. A month is a number such as 202703, and 0 stands for all time.

-- `best_result`, `last_win` and `last_result` are result ids, and break ties. `recent` is the last ten games, as JSON.
DROP TABLE standings;
CREATE TABLE standings (
    server      INTEGER NOT NULL,
    month       INTEGER NOT NULL,
    game        TEXT NOT NULL,
    variant     TEXT NOT NULL,
    user        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    played      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    best        INTEGER,
    best_result INTEGER,
    last_win    INTEGER,
    last_result INTEGER NOT NULL,
    mean        REAL,
    win_rate    REAL NOT NULL,
    recent      TEXT NOT NULL,
    PRIMARY KEY (server, month, game, variant, user)
);
CREATE INDEX standings_by_score ON standings (server, month, game, variant, best, best_result) WHERE wins > 0;
CREATE INDEX standings_by_wins ON standings (server, month, game, variant, -wins, last_win) WHERE wins > 0;
CREATE INDEX standings_by_mean ON standings (server, month, game, variant, mean, last_result)
    WHERE played >= 5 AND mean IS NOT NULL;
CREATE INDEX standings_by_win_rate ON standings (server, month, game, variant, -win_rate, last_result)
    WHERE played >= 5;
CREATE INDEX standings_by_player ON standings (user, server, month);

-- `month` is that of the player's last rated game.
CREATE TABLE ratings (
    server      INTEGER NOT NULL,
    game        TEXT NOT NULL,
    user        INTEGER NOT NULL,
    name        TEXT NOT NULL,
    rating      REAL NOT NULL,
    deviation   REAL NOT NULL,
    played      INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    month       INTEGER NOT NULL,
    last_result INTEGER NOT NULL,
    PRIMARY KEY (server, game, user)
);
CREATE INDEX ratings_in_order ON ratings (server, game, -rating, last_result, month);
CREATE INDEX ratings_by_player ON ratings (user, server);

-- Who led a leaderboard when its month ended.
CREATE TABLE winners (
    server  INTEGER NOT NULL,
    game    TEXT NOT NULL,
    variant TEXT NOT NULL,
    month   INTEGER NOT NULL,
    user    INTEGER NOT NULL,
    name    TEXT NOT NULL,
    PRIMARY KEY (server, game, variant, month)
);
CREATE INDEX winners_by_player ON winners (user, server);

CREATE TABLE badges (
    server    INTEGER NOT NULL,
    user      INTEGER NOT NULL,
    badge     TEXT NOT NULL,
    announced INTEGER NOT NULL,
    PRIMARY KEY (server, user, badge)
);
CREATE INDEX badges_by_player ON badges (user);

-- Filling them takes the games' own rules, so the bot does it when it finds this record.
INSERT INTO records (server, topic, user, name, body) SELECT 0, 'rebuild-scores', 0, '', 'true' FROM results LIMIT 1;
