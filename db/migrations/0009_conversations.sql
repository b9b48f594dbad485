CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    location TEXT NOT NULL,
    status TEXT NOT NULL,
    visitor TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX conversations_by_character ON conversations (character_id);

CREATE TABLE exchanges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    question TEXT NOT NULL,
    reply TEXT NOT NULL,
    stopped INTEGER NOT NULL,
    contender TEXT NOT NULL,
    -- Taken back or retried: out of the conversation, but not erased.
    withdrawn INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX exchanges_by_conversation ON exchanges (conversation_id);
