-- An interview keeps the question it was asked, so one that is edited or deleted only leaves the
-- bank. The questions of imported answers are never in it.
ALTER TABLE questions ADD COLUMN in_bank INTEGER NOT NULL DEFAULT 1;
-- Set on an edited question: the id of the first wording, whose place in the bank it takes.
ALTER TABLE questions ADD COLUMN place INTEGER;
UPDATE questions SET topic = 'out-of-bounds' WHERE topic = 'out-of-era';

ALTER TABLE contenders ADD COLUMN used_memory INTEGER NOT NULL DEFAULT 0;
-- JSON: the models and files that its training scenes came from. A copy, which outlives the run.
ALTER TABLE contenders ADD COLUMN writers TEXT NOT NULL DEFAULT '[]';
UPDATE contenders SET writers = (
    SELECT json_group_array(DISTINCT scenes.origin) FROM runs
    JOIN run_scripts ON run_scripts.run_id = runs.id
    JOIN scripts ON scripts.id = run_scripts.script_id
    JOIN scenes ON scenes.id = scripts.scene_id
    WHERE contenders.name LIKE 'run ' || runs.id || ', step %'
);

-- JSON: for each exchange, the side measures of its reply by name.
ALTER TABLE interviews ADD COLUMN measures TEXT NOT NULL DEFAULT '[]';

-- JSON: what the judge had before it, and its mark for each turn where it gave them.
ALTER TABLE verdicts ADD COLUMN evidence TEXT NOT NULL DEFAULT '[]';
ALTER TABLE verdicts ADD COLUMN turns TEXT NOT NULL DEFAULT '[]';

ALTER TABLE evaluations ADD COLUMN built_in INTEGER NOT NULL DEFAULT 0;

-- A judge's mark for one side of a control, kept so that it is paid for once.
CREATE TABLE control_marks (
    judge TEXT NOT NULL,
    dimension TEXT NOT NULL,
    -- The transcript's fingerprint.
    transcript TEXT NOT NULL,
    score REAL,
    PRIMARY KEY (judge, dimension, transcript)
) WITHOUT ROWID;

-- How an evaluation's judge did on the controls. An evaluation with no rows here is untested.
CREATE TABLE control_outcomes (
    evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
    dimension TEXT NOT NULL,
    won INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    unread INTEGER NOT NULL,
    p_value REAL NOT NULL,
    passed INTEGER NOT NULL,
    PRIMARY KEY (evaluation_id, dimension)
) WITHOUT ROWID;

-- A contender's checkpoint is kept relative to the workspace, which may be moved.
UPDATE OR IGNORE contenders SET speaker = json_set(speaker, '$.checkpoint', (
    SELECT substr(json_extract(speaker, '$.checkpoint'),
                  instr(json_extract(speaker, '$.checkpoint'), folder || '/'))
    FROM runs WHERE instr(json_extract(speaker, '$.checkpoint'), folder || '/')
)) WHERE EXISTS (
    SELECT 1 FROM runs WHERE instr(json_extract(speaker, '$.checkpoint'), folder || '/')
);
