-- Every model reply, stored as it came and before it is parsed.
CREATE TABLE replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    -- The chunk, outline, scene or interview that the purpose names.
    subject_id INTEGER NOT NULL,
    model TEXT NOT NULL,
    prompt TEXT NOT NULL,
    text TEXT NOT NULL,
    reasoning TEXT NOT NULL,
    finish TEXT NOT NULL,
    prompt_tokens INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    -- What came of parsing it; NULL until then.
    outcome TEXT,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX replies_by_subject ON replies (character_id, purpose, subject_id, model, outcome);

CREATE TABLE outlines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    chunk_id INTEGER REFERENCES chunks ON DELETE SET NULL,
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL,
    kind TEXT NOT NULL,
    type TEXT NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL
);
CREATE INDEX outlines_by_character ON outlines (character_id);
CREATE INDEX outlines_by_chunk ON outlines (chunk_id);
CREATE INDEX outlines_by_reply ON outlines (reply_id);

-- How fast each model last wrote, for quoting the time that the next job will take.
CREATE TABLE speeds (
    model TEXT PRIMARY KEY,
    tokens_per_second REAL NOT NULL
);
