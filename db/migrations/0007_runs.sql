-- What a run did is in its folder, which stands alone. This ties the folder to the workspace.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    -- Relative to the workspace, unless it lies outside.
    folder TEXT NOT NULL,
    job_id INTEGER REFERENCES jobs ON DELETE SET NULL,
    -- The checkpoint that chat uses. At most one of a character's runs has it.
    chosen_step INTEGER,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX runs_one_chosen ON runs (character_id) WHERE chosen_step IS NOT NULL;

CREATE TABLE run_scripts (
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    script_id INTEGER NOT NULL REFERENCES scripts ON DELETE CASCADE,
    PRIMARY KEY (run_id, script_id)
) WITHOUT ROWID;
CREATE INDEX run_scripts_by_script ON run_scripts (script_id);
