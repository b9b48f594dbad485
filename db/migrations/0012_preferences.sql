-- A curator's blind choice between two answers to one question. It belongs to the answers, not to
-- an evaluation, so it tests every judge that scores them.
CREATE TABLE preferences (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    left_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    right_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    -- 'left', 'right' or 'tie'.
    choice TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX preferences_by_pair ON preferences (min(left_id, right_id), max(left_id, right_id));
CREATE INDEX preferences_by_left ON preferences (left_id);
CREATE INDEX preferences_by_right ON preferences (right_id);
