-- A scene's present state. It holds no text, so that lists and counts read few pages.
CREATE TABLE scenes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    script_id INTEGER,
    origin TEXT NOT NULL,
    chunk_id INTEGER REFERENCES chunks ON DELETE SET NULL,
    chunk_inferred INTEGER NOT NULL DEFAULT 0,
    outline_id INTEGER UNIQUE REFERENCES outlines ON DELETE SET NULL,
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL
);
CREATE INDEX scenes_by_character ON scenes (character_id, kind, status);
CREATE INDEX scenes_by_chunk ON scenes (chunk_id);
CREATE INDEX scenes_by_reply ON scenes (reply_id);

-- Every text a scene has had. Rows never change, so a run can point at what it trained on.
CREATE TABLE scripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL,
    turns TEXT NOT NULL
);
CREATE INDEX scripts_by_scene ON scripts (scene_id);
CREATE INDEX scripts_by_fingerprint ON scripts (fingerprint);

CREATE TABLE flags (
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    "check" TEXT NOT NULL,
    message TEXT NOT NULL,
    turn INTEGER,
    start INTEGER NOT NULL,
    "end" INTEGER NOT NULL
);
CREATE INDEX flags_by_script ON flags (script_id);
