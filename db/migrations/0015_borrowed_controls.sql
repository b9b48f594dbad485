-- Whether the controls were about the sample character, for want of enough about this one.
ALTER TABLE control_outcomes ADD COLUMN borrowed INTEGER NOT NULL DEFAULT 0;
