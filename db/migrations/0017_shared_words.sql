-- Set on a script that differs from an earlier one only in a speaker's label. The search index then
-- holds its speakers alone, and its other words under that script, unless a repair has lost it.
ALTER TABLE scripts ADD COLUMN worded_as INTEGER;
CREATE INDEX scripts_by_wording ON scripts (worded_as) WHERE worded_as NOT NULL;

DROP VIEW script_texts;
CREATE VIEW script_texts AS
SELECT
    scripts.id,
    iif(earlier.id, '', scripts.location || ' ' || scripts.background) AS setting,
    (SELECT group_concat(value ->> 'speaker', ' ') FROM json_each(scripts.turns)) AS speakers,
    iif(
        earlier.id, '', (SELECT group_concat(value ->> 'text', ' ') FROM json_each(scripts.turns))
    ) AS lines
FROM scripts LEFT JOIN scripts AS earlier ON earlier.id = scripts.worded_as;
