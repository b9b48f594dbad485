CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    aliases TEXT NOT NULL DEFAULT '[]',
    cutoff INTEGER,
    is_sample INTEGER NOT NULL DEFAULT 0,
    -- Where the studio was last open, so that it opens there again.
    last_screen TEXT NOT NULL DEFAULT 'sources',
    opened_at REAL NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (name COLLATE NOCASE, is_sample)
);
