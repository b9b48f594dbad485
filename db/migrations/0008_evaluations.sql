CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    kind TEXT NOT NULL,
    topic TEXT NOT NULL,
    text TEXT NOT NULL,
    origin TEXT NOT NULL,
    UNIQUE (character_id, kind, text)
);

-- Something that answers as the character. `speaker` says all that shapes its answers, so the
-- same checkpoint is the same contender from one evaluation to the next.
CREATE TABLE contenders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    name TEXT NOT NULL,
    speaker TEXT NOT NULL,
    UNIQUE (character_id, name, speaker)
);

CREATE TABLE interviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    contender_id INTEGER NOT NULL REFERENCES contenders ON DELETE CASCADE,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    -- The model that asks the follow-up questions; empty for a single question.
    interviewer TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    exchanges TEXT NOT NULL DEFAULT '[]',
    UNIQUE (contender_id, question_id, interviewer, rounds)
);
CREATE INDEX interviews_by_question ON interviews (question_id);

CREATE TABLE verdicts (
    interview_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    judge TEXT NOT NULL,
    dimension TEXT NOT NULL,
    -- NULL when the judge's reply held no readable score.
    score REAL,
    reasoning TEXT NOT NULL,
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL,
    PRIMARY KEY (interview_id, judge, dimension)
);
CREATE INDEX verdicts_by_reply ON verdicts (reply_id);

-- One comparison: a judge, and the interviews it is to score.
CREATE TABLE evaluations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    judge TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);

CREATE TABLE evaluation_interviews (
    evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
    interview_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    UNIQUE (evaluation_id, interview_id)
);
CREATE INDEX evaluation_interviews_by_interview ON evaluation_interviews (interview_id);
