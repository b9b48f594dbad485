-- A chunk's text as a curator has typed it and not yet saved it.
CREATE TABLE chunk_drafts (
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    curator TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (chunk_id, curator)
);
