-- For a recall scene or matched pairs: what is to be asked and answered, as JSON.
ALTER TABLE outlines ADD COLUMN plan TEXT NOT NULL DEFAULT '';
