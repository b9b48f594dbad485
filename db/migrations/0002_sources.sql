CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    title TEXT NOT NULL,
    origin TEXT NOT NULL,
    revision TEXT NOT NULL,
    licence TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE chunks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    headings TEXT NOT NULL,
    text TEXT NOT NULL,
    excluded INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX chunks_by_source ON chunks (source_id);

-- What a chunk said before each edit. The oldest row is the source's own wording.
CREATE TABLE earlier_chunk_texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    text TEXT NOT NULL,
    replaced_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX earlier_texts_by_chunk ON earlier_chunk_texts (chunk_id);
