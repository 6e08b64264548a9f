-- Dates are YYYY-MM-DD, moments are milliseconds since 1970 by the site's clock, and flags are 0 or 1.

CREATE TABLE site (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    site_key TEXT NOT NULL,
    -- Days up to this date can no longer be changed.
    locked_through TEXT NOT NULL,
    -- The last date whose plays the nightly level change has weighed.
    weighed_through TEXT NOT NULL,
    -- Counts the trial writes that find whether a full disk has room again.
    probes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE days (
    date TEXT NOT NULL,
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    target BIGINT NOT NULL,
    -- A hash of the site key that it was made under.
    key_hash TEXT NOT NULL,
    -- 0 for the date's own puzzle, and more for each one drawn in its place.
    draw BIGINT NOT NULL,
    fingerprint TEXT NOT NULL,
    recipe TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (kind, date)
);
CREATE INDEX days_by_date ON days (date);

CREATE TABLE level_moves (
    kind TEXT NOT NULL,
    level TEXT NOT NULL,
    -- The last date whose plays were weighed.
    date TEXT NOT NULL,
    from_target BIGINT NOT NULL,
    to_target BIGINT NOT NULL,
    plays BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    PRIMARY KEY (kind, level, date)
);

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    organic BIGINT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE link_codes (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

CREATE TABLE practice (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    level TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    made_at BIGINT NOT NULL
);
CREATE INDEX practice_by_player ON practice (player, made_at);

CREATE TABLE plays (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- A day's date, or a practice puzzle's id.
    slot TEXT NOT NULL,
    kind TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    solved_at BIGINT,
    checks BIGINT NOT NULL DEFAULT 0,
    hints BIGINT NOT NULL DEFAULT 0,
    wrong_answers BIGINT NOT NULL DEFAULT 0,
    -- Begun while its date was current somewhere.
    on_the_day BIGINT NOT NULL,
    -- Answered faster than a hand can move.
    too_fast BIGINT NOT NULL DEFAULT 0,
    revision BIGINT NOT NULL DEFAULT 0,
    -- JSON: what has been charged already.
    ledger TEXT NOT NULL DEFAULT '{}',
    board TEXT,
    PRIMARY KEY (player, slot, kind)
);
CREATE INDEX plays_by_day ON plays (slot, kind);

-- The plays that levels follow. Opening a puzzle and making no move is not an attempt.
CREATE VIEW organic_plays AS
SELECT plays.slot, plays.kind, plays.started_at, plays.solved_at
FROM plays JOIN players ON players.id = plays.player
WHERE players.organic = 1 AND plays.on_the_day = 1 AND plays.too_fast = 0
    AND (plays.solved_at IS NOT NULL
        OR plays.revision + plays.checks + plays.hints + plays.wrong_answers > 0);
