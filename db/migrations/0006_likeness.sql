-- A few hashed phrases from every text a scene has had. Scenes that share several are compared in
-- full, so a row that an edit has outdated costs a comparison and never causes a flag.
-- scene_id is no foreign key: cascading from it would take a second index as large as the table.
CREATE TABLE likeness (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    phrase INTEGER NOT NULL,
    scene_id INTEGER NOT NULL,
    PRIMARY KEY (character_id, phrase, scene_id)
) WITHOUT ROWID;
