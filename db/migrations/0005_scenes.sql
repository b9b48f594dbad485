-- A scene's present state. It holds no text, so that lists and counts read few pages.
CREATE TABLE scenes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    revision_id INTEGER,
    -- These four are copied from that revision.
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    script_id INTEGER,
    dismissed TEXT NOT NULL DEFAULT '[]',
    -- Whether it has any of `open_flags`.
    flagged INTEGER NOT NULL DEFAULT 0,
    -- Whether what the checks go by has changed since they ran.
    stale INTEGER NOT NULL DEFAULT 0,
    origin TEXT NOT NULL,
    chunk_id INTEGER REFERENCES chunks ON DELETE SET NULL,
    chunk_inferred INTEGER NOT NULL DEFAULT 0,
    outline_id INTEGER UNIQUE REFERENCES outlines ON DELETE SET NULL,
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL
);
CREATE INDEX scenes_by_character ON scenes (character_id, kind, status, flagged, script_id);
CREATE INDEX scenes_by_chunk ON scenes (chunk_id);
CREATE INDEX scenes_by_reply ON scenes (reply_id);
CREATE INDEX stale_scenes ON scenes (character_id, stale) WHERE stale = 1;

CREATE TRIGGER stale_after_character AFTER UPDATE ON characters
WHEN (old.name, old.label, old.aliases, old.cutoff)
    IS NOT (new.name, new.label, new.aliases, new.cutoff)
BEGIN
    UPDATE scenes SET stale = 1 WHERE character_id = new.id;
END;
CREATE TRIGGER stale_after_new_source AFTER INSERT ON sources BEGIN
    UPDATE scenes SET stale = 1 WHERE character_id = new.character_id;
END;
CREATE TRIGGER stale_after_removed_source AFTER DELETE ON sources BEGIN
    UPDATE scenes SET stale = 1 WHERE character_id = old.character_id;
END;
CREATE TRIGGER stale_after_edited_chunk AFTER UPDATE OF text ON chunks BEGIN
    UPDATE scenes SET stale = 1
    WHERE character_id = (SELECT character_id FROM sources WHERE id = new.source_id);
END;

-- Every text a scene has had. Rows never change, so a run can point at what it trained on.
CREATE TABLE scripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    turn_count INTEGER NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL,
    turns TEXT NOT NULL
);
CREATE INDEX scripts_by_scene ON scripts (scene_id, word_count, turn_count);
CREATE INDEX scripts_by_fingerprint ON scripts (fingerprint);

CREATE VIEW script_texts AS
SELECT
    id,
    location || ' ' || background AS setting,
    (SELECT group_concat(value ->> 'speaker', ' ') FROM json_each(turns)) AS speakers,
    (SELECT group_concat(value ->> 'text', ' ') FROM json_each(turns)) AS lines
FROM scripts;

-- The index keeps no copy of the text, so it must be shown the text that it is to forget.
CREATE VIRTUAL TABLE script_search USING fts5 (
    setting, speakers, lines, content = '', columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER index_script AFTER INSERT ON scripts BEGIN
    INSERT INTO script_search (rowid, setting, speakers, lines)
    SELECT * FROM script_texts WHERE id = new.id;
END;
CREATE TRIGGER forget_script BEFORE DELETE ON scripts BEGIN
    INSERT INTO script_search (script_search, rowid, setting, speakers, lines)
    SELECT 'delete', * FROM script_texts WHERE id = old.id;
END;

CREATE TABLE flags (
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    -- What `dismissed` knows the flag by.
    key TEXT NOT NULL,
    "check" TEXT NOT NULL,
    message TEXT NOT NULL,
    turn INTEGER,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL
);
CREATE INDEX flags_by_script ON flags (script_id);

CREATE VIEW open_flags AS
SELECT scenes.id AS scene_id, flags.rowid AS position, flags.*
FROM scenes JOIN flags USING (script_id)
WHERE flags.key NOT IN (SELECT value FROM json_each(dismissed));

-- What a curator did with one key or command, to however many scenes. Undo goes by these.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    curator TEXT NOT NULL,
    sitting TEXT NOT NULL,
    title TEXT NOT NULL,
    taken_at REAL NOT NULL,
    undone_at REAL
);
CREATE INDEX steps_by_curator ON steps (character_id, curator);

-- Every state a scene has had. Undo moves a scene to its revision's parent, and deletes nothing.
CREATE TABLE revisions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    -- Both NULL for the scene as it arrived.
    parent_id INTEGER,
    step_id INTEGER REFERENCES steps ON DELETE CASCADE,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    script_id INTEGER NOT NULL,
    -- The keys of the flags that a curator has dismissed, as a JSON list.
    dismissed TEXT NOT NULL
);
CREATE INDEX revisions_by_scene ON revisions (scene_id);
CREATE INDEX revisions_by_step ON revisions (step_id);

-- Text that was typed and not saved. A new scene's draft has no scene and no script.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    scene_id INTEGER REFERENCES scenes ON DELETE CASCADE,
    script_id INTEGER,
    curator TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX drafts_by_scene ON drafts (scene_id);

-- A model's rewrite of the script `script_id`, waiting to be accepted.
CREATE TABLE proposals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    script_id INTEGER NOT NULL,
    note TEXT NOT NULL,
    model TEXT NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL,
    turns TEXT NOT NULL
);
CREATE INDEX proposals_by_scene ON proposals (scene_id);

-- The scenes that a sample review speaks for, as they were when the sample was drawn from them.
CREATE TABLE sample_frame (
    scene_id INTEGER PRIMARY KEY REFERENCES scenes ON DELETE CASCADE,
    script_id INTEGER NOT NULL,
    drawn INTEGER NOT NULL
);
