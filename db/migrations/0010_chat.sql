-- A conversation may now be with an exported folder's character, who is in no workspace.
-- SQLite cannot drop a NOT NULL, and dropping a parent table would take its children's rows with it.
CREATE TABLE new_conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER REFERENCES characters ON DELETE CASCADE,
    -- The name of such a character.
    guest TEXT,
    location TEXT NOT NULL,
    status TEXT NOT NULL,
    visitor TEXT NOT NULL,
    -- JSON. What it leaves out is as the defaults have it.
    sampling TEXT NOT NULL DEFAULT '{}',
    thinks INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CHECK ((character_id IS NULL) != (guest IS NULL))
);

CREATE TABLE new_exchanges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id INTEGER NOT NULL REFERENCES new_conversations ON DELETE CASCADE,
    -- 1 for a second contender's reply to the question of the row before.
    side INTEGER NOT NULL DEFAULT 0,
    question TEXT NOT NULL,
    reply TEXT NOT NULL,
    stopped INTEGER NOT NULL,
    contender TEXT NOT NULL,
    thought TEXT NOT NULL DEFAULT '',
    memories TEXT NOT NULL DEFAULT '[]',
    -- What a person would have had the character say. It stands in for the reply.
    correction TEXT,
    -- Taken back or retried: out of the conversation, but not erased.
    withdrawn INTEGER NOT NULL DEFAULT 0
);

INSERT INTO new_conversations (id, character_id, location, status, visitor, created_at)
SELECT id, character_id, location, status, visitor, created_at FROM conversations;
INSERT INTO new_exchanges (id, conversation_id, question, reply, stopped, contender, withdrawn)
SELECT id, conversation_id, question, reply, stopped, contender, withdrawn FROM exchanges;

DROP TABLE exchanges;
DROP TABLE conversations;
ALTER TABLE new_conversations RENAME TO conversations;
ALTER TABLE new_exchanges RENAME TO exchanges;
CREATE INDEX conversations_by_character ON conversations (character_id);
CREATE INDEX exchanges_by_conversation ON exchanges (conversation_id);
