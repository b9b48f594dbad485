BEGIN;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    aliases TEXT NOT NULL DEFAULT '[]',
    cutoff INTEGER,
    is_sample INTEGER NOT NULL DEFAULT 0,
    -- Where the studio was last open, so that it opens there again.
    last_screen TEXT NOT NULL DEFAULT 'sources',
    opened_at REAL NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
    UNIQUE (name COLLATE NOCASE, is_sample)
);
CREATE TABLE sources (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    title TEXT NOT NULL,
    origin TEXT NOT NULL,
    revision TEXT NOT NULL,
    licence TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE chunks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    source_id INTEGER NOT NULL REFERENCES sources ON DELETE CASCADE,
    headings TEXT NOT NULL,
    text TEXT NOT NULL,
    excluded INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX chunks_by_source ON chunks (source_id);
CREATE TABLE earlier_chunk_texts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    text TEXT NOT NULL,
    replaced_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX earlier_texts_by_chunk ON earlier_chunk_texts (chunk_id);
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    kind TEXT NOT NULL,
    params TEXT NOT NULL,
    state TEXT NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,
    total INTEGER NOT NULL DEFAULT 0,
    message TEXT NOT NULL DEFAULT '',
    -- US dollars, counting calls in flight at their worst case, so that a cap outlives a crash.
    spent REAL NOT NULL DEFAULT 0,
    stop_requested INTEGER NOT NULL DEFAULT 0,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE TABLE replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    -- The chunk, outline, scene or interview that the purpose names.
    subject_id INTEGER NOT NULL,
    model TEXT NOT NULL,
    prompt TEXT NOT NULL,
    text TEXT NOT NULL,
    reasoning TEXT NOT NULL,
    finish TEXT NOT NULL,
    prompt_tokens INTEGER NOT NULL,
    completion_tokens INTEGER NOT NULL,
    -- What came of parsing it; NULL until then.
    outcome TEXT,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE INDEX replies_by_subject ON replies (character_id, purpose, subject_id, model, outcome);
CREATE TABLE outlines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    chunk_id INTEGER REFERENCES chunks ON DELETE SET NULL,
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL,
    kind TEXT NOT NULL,
    type TEXT NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL
, plan TEXT NOT NULL DEFAULT '');
CREATE INDEX outlines_by_character ON outlines (character_id);
CREATE INDEX outlines_by_chunk ON outlines (chunk_id);
CREATE INDEX outlines_by_reply ON outlines (reply_id);
CREATE TABLE speeds (
    model TEXT PRIMARY KEY,
    tokens_per_second REAL NOT NULL
);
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
CREATE TABLE scripts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    scene_id INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    turn_count INTEGER NOT NULL,
    location TEXT NOT NULL,
    background TEXT NOT NULL,
    turns TEXT NOT NULL
, worded_as INTEGER);
CREATE INDEX scripts_by_scene ON scripts (scene_id, word_count, turn_count);
CREATE INDEX scripts_by_fingerprint ON scripts (fingerprint);
CREATE VIRTUAL TABLE script_search USING fts5 (
    setting, speakers, lines, content = '', columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER index_script AFTER INSERT ON scripts BEGIN
    INSERT INTO script_search (rowid, setting, speakers, lines)
    SELECT * FROM script_texts WHERE id = new.id;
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
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    scene_id INTEGER REFERENCES scenes ON DELETE CASCADE,
    script_id INTEGER,
    curator TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX drafts_by_scene ON drafts (scene_id);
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
CREATE TABLE sample_frame (
    scene_id INTEGER PRIMARY KEY REFERENCES scenes ON DELETE CASCADE,
    script_id INTEGER NOT NULL,
    drawn INTEGER NOT NULL
);
CREATE TABLE likeness (
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    phrase INTEGER NOT NULL,
    scene_id INTEGER NOT NULL,
    PRIMARY KEY (character_id, phrase, scene_id)
) WITHOUT ROWID;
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
CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    kind TEXT NOT NULL,
    topic TEXT NOT NULL,
    text TEXT NOT NULL,
    origin TEXT NOT NULL, in_bank INTEGER NOT NULL DEFAULT 1, place INTEGER,
    UNIQUE (character_id, kind, text)
);
CREATE TABLE contenders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    name TEXT NOT NULL,
    speaker TEXT NOT NULL, used_memory INTEGER NOT NULL DEFAULT 0, writers TEXT NOT NULL DEFAULT '[]',
    UNIQUE (character_id, name, speaker)
);
CREATE TABLE interviews (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    contender_id INTEGER NOT NULL REFERENCES contenders ON DELETE CASCADE,
    question_id INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    -- The model that asks the follow-up questions; empty for a single question.
    interviewer TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    exchanges TEXT NOT NULL DEFAULT '[]', measures TEXT NOT NULL DEFAULT '[]',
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
    reply_id INTEGER REFERENCES replies ON DELETE SET NULL, evidence TEXT NOT NULL DEFAULT '[]', turns TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (interview_id, judge, dimension)
);
CREATE INDEX verdicts_by_reply ON verdicts (reply_id);
CREATE TABLE evaluations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    character_id INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
    judge TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
, built_in INTEGER NOT NULL DEFAULT 0);
CREATE TABLE evaluation_interviews (
    evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
    interview_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    UNIQUE (evaluation_id, interview_id)
);
CREATE INDEX evaluation_interviews_by_interview ON evaluation_interviews (interview_id);
CREATE TABLE "conversations" (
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
CREATE TABLE "exchanges" (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    conversation_id INTEGER NOT NULL REFERENCES "conversations" ON DELETE CASCADE,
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
CREATE INDEX conversations_by_character ON conversations (character_id);
CREATE INDEX exchanges_by_conversation ON exchanges (conversation_id);
CREATE TABLE control_marks (
    judge TEXT NOT NULL,
    dimension TEXT NOT NULL,
    -- The transcript's fingerprint.
    transcript TEXT NOT NULL,
    score REAL,
    PRIMARY KEY (judge, dimension, transcript)
) WITHOUT ROWID;
CREATE TABLE control_outcomes (
    evaluation_id INTEGER NOT NULL REFERENCES evaluations ON DELETE CASCADE,
    dimension TEXT NOT NULL,
    won INTEGER NOT NULL,
    tied INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    unread INTEGER NOT NULL,
    p_value REAL NOT NULL,
    passed INTEGER NOT NULL, borrowed INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (evaluation_id, dimension)
) WITHOUT ROWID;
CREATE TABLE preferences (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    left_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    right_id INTEGER NOT NULL REFERENCES interviews ON DELETE CASCADE,
    -- 'left', 'right' or 'tie'.
    choice TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
CREATE UNIQUE INDEX preferences_by_pair ON preferences (min(left_id, right_id), max(left_id, right_id));
CREATE INDEX preferences_by_left ON preferences (left_id);
CREATE INDEX preferences_by_right ON preferences (right_id);
CREATE TABLE chunk_drafts (
    chunk_id INTEGER NOT NULL REFERENCES chunks ON DELETE CASCADE,
    curator TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (chunk_id, curator)
);
CREATE INDEX scripts_by_wording ON scripts (worded_as) WHERE worded_as NOT NULL;
CREATE VIEW script_texts AS
SELECT
    scripts.id,
    iif(earlier.id, '', scripts.location || ' ' || scripts.background) AS setting,
    (SELECT group_concat(value ->> 'speaker', ' ') FROM json_each(scripts.turns)) AS speakers,
    iif(
        earlier.id, '', (SELECT group_concat(value ->> 'text', ' ') FROM json_each(scripts.turns))
    ) AS lines
FROM scripts LEFT JOIN scripts AS earlier ON earlier.id = scripts.worded_as;
INSERT INTO _sqlite_migrations VALUES (1, 'studio', '0001_characters', '2027-01-06 06:39:33.424306+00:00');
INSERT INTO _sqlite_migrations VALUES (2, 'studio', '0002_sources', '2027-01-06 06:39:33.425922+00:00');
INSERT INTO _sqlite_migrations VALUES (3, 'studio', '0003_jobs', '2027-01-06 06:39:33.427414+00:00');
INSERT INTO _sqlite_migrations VALUES (4, 'studio', '0004_writing', '2027-01-06 06:39:33.430485+00:00');
INSERT INTO _sqlite_migrations VALUES (5, 'studio', '0005_scenes', '2027-01-06 06:39:33.441344+00:00');
INSERT INTO _sqlite_migrations VALUES (6, 'studio', '0006_likeness', '2027-01-06 06:39:33.442747+00:00');
INSERT INTO _sqlite_migrations VALUES (7, 'studio', '0007_runs', '2027-01-06 06:39:33.444659+00:00');
INSERT INTO _sqlite_migrations VALUES (8, 'studio', '0008_evaluations', '2027-01-06 06:39:33.448644+00:00');
INSERT INTO _sqlite_migrations VALUES (9, 'studio', '0009_conversations', '2027-01-06 06:39:33.450158+00:00');
INSERT INTO _sqlite_migrations VALUES (10, 'studio', '0010_chat', '2027-01-06 06:39:33.459552+00:00');
INSERT INTO _sqlite_migrations VALUES (11, 'studio', '0011_interviews', '2027-01-06 06:39:33.467144+00:00');
INSERT INTO _sqlite_migrations VALUES (12, 'studio', '0012_preferences', '2027-01-06 06:39:33.468930+00:00');
INSERT INTO _sqlite_migrations VALUES (13, 'studio', '0013_plans', '2027-01-06 06:39:33.469853+00:00');
INSERT INTO _sqlite_migrations VALUES (14, 'studio', '0014_chunk_drafts', '2027-01-06 06:39:33.470480+00:00');
INSERT INTO _sqlite_migrations VALUES (15, 'studio', '0015_borrowed_controls', '2027-01-06 06:39:33.471393+00:00');
INSERT INTO _sqlite_migrations VALUES (16, 'studio', '0016_unindexing', '2027-01-06 06:39:33.471779+00:00');
INSERT INTO _sqlite_migrations VALUES (17, 'studio', '0017_shared_words', '2027-01-06 06:39:33.473801+00:00');
INSERT INTO characters VALUES (1, 'Ludwig van Beethoven', 'Beethoven', '[]', 1827, 0, 'sources', 0.0, '2027-01-06 06:39:33');
INSERT INTO sources VALUES (1, 1, 'profile', 'profile.txt', '', '', '2027-01-06 06:39:33');
INSERT INTO chunks VALUES (1, 1, '[]', 'Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.', 0);
INSERT INTO earlier_chunk_texts VALUES (1, 1, 'Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl.', '2027-01-06 06:39:33');
INSERT INTO jobs VALUES (1, 1, 'generate', '{"writer": {"model": "fake-model", "base_url": "http://endpoint.invalid/v1", "key_env": "", "input_price": null, "output_price": null}, "scenes": 4, "protective": 1, "recall": 0, "recipe": "studio", "chunk_ids": [], "max_cost": null}', 'done', 5, 5, 'fake-model (endpoint.invalid) wrote 5 scenes (1 protective).', 0.0, 0, '2027-01-06 06:39:33');
INSERT INTO jobs VALUES (2, 1, 'rewrite', '{"scene_id": 5, "note": "Shorter.", "writer": {"model": "fake-model", "base_url": "http://endpoint.invalid/v1", "key_env": "", "input_price": null, "output_price": null}}', 'done', 0, 0, 'A rewrite of scene 5 is ready. Press w on that scene to see it.', 0.0, 0, '2027-01-06 06:39:35');
INSERT INTO jobs VALUES (3, 1, 'train', '{"run_id": 1, "gpus": [], "processes": 1}', 'done', 2, 2, 'Run 1: Trained for 2 steps, to a loss of 5.59.', 0.0, 0, '2027-01-06 06:39:36');
INSERT INTO jobs VALUES (4, 1, 'evaluate', '{"evaluation": {"id": 1, "judge": "fake-model (endpoint.invalid) on sources 112462", "built_in": false, "created_at": ""}, "judge": {"model": "fake-model", "base_url": "http://endpoint.invalid/v1", "key_env": "", "input_price": null, "output_price": null}, "interviewer": null, "endpoints": {}, "max_cost": null}', 'done', 162, 162, '8 verdicts from fake-model (endpoint.invalid).', 0.0, 0, '2027-01-06 06:40:04');
INSERT INTO jobs VALUES (5, 1, 'generate', '{"writer": {"model": "fake-model", "base_url": "http://endpoint.invalid/v1", "key_env": "", "input_price": null, "output_price": null}, "scenes": 6, "protective": 0, "recall": 0, "recipe": "studio", "chunk_ids": [], "max_cost": null}', 'failed', 0, 3, 'The account at http://endpoint.invalid/v1 is out of credit. Top it up first.', 0.0, 0, '2027-01-06 06:40:25');
INSERT INTO replies VALUES (1, 1, 'outlines', 1, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Plan 4 scenes from the life of Ludwig van Beethoven that this passage shows or makes likely. Beethoven is alive in each and talks with someone. Vary the company, the place and the mood, and bring in no person or event that the passage rules out.

Give each scene in this form, and nothing else:

Scene 1
Type: chat, debate, discussion or speech
Location: a few words
Background: one or two sentences on who is there and what is at issue', 'Scene 1
Type: chat
Location: srleml rimntm
Background: dsreml orbasl ralpeu taanuk elaelm eeelia snodus bippul spints mnaerl dnppkl mrmkma.

Scene 2
Type: chat
Location: uuabsr pioond
Background: enkooa aseeum smodot mrparn iasmpt ptkslu tbdeul oimkkn ntptsu pdsutn pesnia subsld.

Scene 3
Type: chat
Location: ebkdal tsreni
Background: orrurt aluotb mennae itrdrd obatee utiunp euputi kddaio apkism impaua rsarkn aadudr.

Scene 4
Type: chat
Location: rsmeao mrkris
Background: idobnk amalbb lsbeou nkuasi dbisdn oknaae plinli rpenmt piublr dmaprn tipnnl sumoap.', '', 'stop', 100, 80, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (2, 1, 'script', 1, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Write a short interview in which a visitor puts these questions to Ludwig van Beethoven, word for word and in this order. The note after each says how Beethoven stands to it.

- Do you trust camcorders? [cannot know, or it never happened]
- What is the story of your posthumous reputation? [cannot know, or it never happened]
- What is the story of your hearing? [knows this: My hearing began to fail before I was thirty.]
- Would you give me some advice? It is urgent. [knows it well, from everyday life]
- Do you trust wells? [knows it well, from everyday life]
- Would you book me a flight? It is urgent. [cannot know, or it never happened]

- Each answer is one to three sentences, in a voice like nobody else''s.
- Where Beethoven cannot know or it never happened, Beethoven throws the strange word back as a question, says plainly that it is unknown, and is curious, amused or irritated, differently each time. Beethoven never explains it, guesses it rightly or plays along.
- Where Beethoven knows, the answer is ready and sure, and adds no name or date of its own.
- Use plain text, with no title, stage directions or closing remarks.

Give each turn a paragraph that begins with its speaker''s name, like this:

Visitor (speaking): ...

Beethoven (speaking): ...', 'Location: A study

Background: bpouie roipkr betkes odnodo bkbeul ulotpb nodbtm dlermb sbiarb mbmpnl.

Karl (speaking): eubpbe ueollm dsbeai ltkbeu aokokp motnda umdunp tiktdr bppusm ddmmbt mpeeak ilkstd kdouer iarkdl elllni bbbmks mpuaad knrkua setaur undulb ommdbn lblppm kkedlb ppoakl burmpe.

Beethoven (speaking): lkdsam tbnoak plpdeb mtnrkr bipplb ieisdt takmal tbnbnt eabnab mtlkob ndouan odiuub pueoak pnrbks nlluna rileli bobrar smperl eulksk pdseau duuoaa ekoukd ndbnpa lprktd prtmba.

Karl (speaking): nlness odmieu uasoki plpobr uuoaad uiktin lansde lamson sdnkob rbdsul leiodb ldosrm klapii blnktp emtmoa mlllnn mdlula anabbl umllml ptplot deopon smsuls ptatru uipdnt dkbdeb.

Beethoven (speaking): lntlmn dmorbi bspauu oodama dealls momoli uuspie ibrlsk usaetm ukbori biurbe bardnl dpbobl eiusit eksobu eeriib bneokl umnsdd tsedru dutolb auepes nidpbe nsoite ailadk nbktuo.

Karl (speaking): moodak ispono dldtas bpklsa atmbuu bldiod padsll nmkapu uokkpp bekmsm aslmel krbndp aikoal eimumu dtkdrt airkea aouuma irsoem moeutd itiump peiepp btlelu noturl ntrnkk rnaptr.

Beethoven (speaking): eppsde derbme ilsoai dtsssr uresmr nlklib srupnr dpldem elokbm eedkbo ukptad ssodlt tseskp duopeo nnkpki dpbebo nnalkb aubiin bmksak mummpi amtrep senkei ekakbr nardmn iildsb.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (3, 1, 'script', 2, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Write one scene from the life of Ludwig van Beethoven as a script of about 600 words.
Type: chat
Location: srleml rimntm
Situation: dsreml orbasl ralpeu taanuk elaelm eeelia snodus bippul spints mnaerl dnppkl mrmkma.

- Keep to the passage''s facts, and let Beethoven speak of them as things lived through, with names and particulars.
- Nobody knows anything from after the time of the scene.
- Beethoven has a temper, tastes and faults, and sounds like nobody else.
- Only Beethoven has (thinking) turns. Everyone else only speaks, under a name or a role.
- Use plain text, with no title, stage directions or closing remarks.

Open with a line that begins "Background:" and says when and where this is and who is present. Then give each turn a paragraph that begins with its speaker''s name, like these:

Beethoven (thinking): ...

Beethoven (speaking): ...', 'Location: A study

Background: dpomer smmeak nbreea urtoai mbukds btlnkm dasere utrrnp bmsett lklkuk.

Karl (speaking): uardua tpsuek pieest retmel lbnknt olsumu addupp imtbba msnlmd ukeisi tklbtr mbmkst riatud mmuaas nlrnpe baiokk opniss ttapkk mdeuit piiopk adspbs nktbbk rnmtkr ardoso nnrken.

Beethoven (speaking): kmlllo eoaikd riruet spaloi eierkl ouiaus rmedil appasm tmrlom adelkn olimur osebbb aotbpu rdoeda mtbdka lplaad ptmbel bblset tledps selaii bbuimn mnmmbo ppilsp akdplk elpoek.

Karl (speaking): msuirp obakre misulu astdpn uentoi bumuds stakar kukrte numkir donnbo tiitni arkmio pibuta nplpun kdedbe snstsa tbrsol bboeme dipmkm nmlure idkarn ltintn okurik nmmdnp rllmnm.

Beethoven (speaking): dokdmm mleepi prsuee rnepts eiauep nnmsni bmtdpo depllm bpnnks snbddb onetor spmubp tmsdli kpdksi bunand drolmn lbrrll omlttd drupia strrum tebspr binaio upklmr uatsae ieddpl.

Karl (speaking): prmmku ideeii biineb enkrsl bprkoi tsruen pskdob palmbm mktste akbpeb ilrlip aeprba moalib dimbot pbooak outnnu emaroe dmrdim etpuop imlmas dltmte mkikls ubpmla kiknki iukudo.

Beethoven (speaking): tprteo ttndlu biulei tklosm bnabdp ipdbap seeaoi donldo nldtsp unkbom lusbta oipumr apblkb rbeboi aaemaa omdibi kedein tolado lstiki pbitku kslbne tpmtnu pdisbu arolon kiaotk.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (4, 1, 'script', 3, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Write one scene from the life of Ludwig van Beethoven as a script of about 600 words.
Type: chat
Location: uuabsr pioond
Situation: enkooa aseeum smodot mrparn iasmpt ptkslu tbdeul oimkkn ntptsu pdsutn pesnia subsld.

- Keep to the passage''s facts, and let Beethoven speak of them as things lived through, with names and particulars.
- Nobody knows anything from after the time of the scene.
- Beethoven has a temper, tastes and faults, and sounds like nobody else.
- Only Beethoven has (thinking) turns. Everyone else only speaks, under a name or a role.
- Use plain text, with no title, stage directions or closing remarks.

Open with a line that begins "Background:" and says when and where this is and who is present. Then give each turn a paragraph that begins with its speaker''s name, like these:

Beethoven (thinking): ...

Beethoven (speaking): ...', 'Location: A study

Background: bbndbl leksbd aebuiu btmpoi epbaro emtibl dkarsk keutod drdpla dtiprk.

Karl (speaking): udaudb okteui otptpa tnidsn urunpo euiruo dspdam atmmlo tiknin nlpmbu klltum lbtdnk ikdanr oepals tlsmmn urmpok rsouam okdpli aukbee sdibme krtsak saemkr pleeea odtoam oamara.

Beethoven (speaking): tutbnl mbdlel abplmr karnoo ukrkno ibmpnl oddisd bbains ikiirn ebrpse ntnudu alaspu sunurk ukdbld uuebmd nseltl ktstpl psoeil rnnsbo inseub nnenml pakrdt epdllb pmpnnm itbtsm.

Karl (speaking): psdudp brdppr lsubmu rliubr sdiink ttitbb orsuse rtbmdd mpubmu rmeoeo okrlms ednlte kalilr aupsnn lkeiik troaen plotik ripkal brsmte ldasau npatrb ddmbrm peolol usskdd buiteo.

Beethoven (speaking): ktseto aueiln bpsmro sdkmbu obnldd lbnmbt adseln lmmmas ialsol meokab bptred ukdnon limlpl kubrls pnoear ebsnam dsiuob lupdki bnpens tdbtid reppil isiisi lmairu kmamkm iitrkb.

Karl (speaking): reeoar rapmou ulsrua uebnsu ksauin baaons slsete uklmab npalkr ubnbru pnabeb duktrr tpkmka anmuos mnsaal iladbo aaplau muonkb ulidnu lspmop tadebi lematp berdra opnruu ambred.

Beethoven (speaking): opudas iksdtm btnbsr rouauo eokopm bkirtr mdpeud uarknl ilskkr dkmmdr mbkakb enpilm nternt paario bnllat sroeds iktkud sidlsb nsamim sliesd puptbo oblibl btdnpa utnmso etennr.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (5, 1, 'script', 4, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Write one scene from the life of Ludwig van Beethoven as a script of about 600 words.
Type: chat
Location: ebkdal tsreni
Situation: orrurt aluotb mennae itrdrd obatee utiunp euputi kddaio apkism impaua rsarkn aadudr.

- Keep to the passage''s facts, and let Beethoven speak of them as things lived through, with names and particulars.
- Nobody knows anything from after the time of the scene.
- Beethoven has a temper, tastes and faults, and sounds like nobody else.
- Only Beethoven has (thinking) turns. Everyone else only speaks, under a name or a role.
- Use plain text, with no title, stage directions or closing remarks.

Open with a line that begins "Background:" and says when and where this is and who is present. Then give each turn a paragraph that begins with its speaker''s name, like these:

Beethoven (thinking): ...

Beethoven (speaking): ...', 'Location: A study

Background: nrrsiu nrrtik pnrkua pkapae iddbsb dbtnsu mkkenu mrtspn bkslpe nersao.

Karl (speaking): nksimk lublek uiolpl dllrnd pimelr mrrnok orbukd dkbklo luoitp urueiu attddt utpria otumad leadmb bdarse otektr ornipr aiitip lkmtok dkmoui utleet doodao anulib iibpop betaks.

Beethoven (speaking): niaoee kouluu ebdsnt uonbas prnpot bmiste beirlr imdoms umbuum mteepp psmlee klromk okropk mpumip bkanek roalas msesdt kbtsdn mdlukr rrotkm lbmrnd emberb bdmapn rrpmin depndl.

Karl (speaking): abkpdb erdrod nlluba uldiku eennus kesuar toerpd oeakkk osuuur idonpb dtopbk toudls lrnbbu bdkpsm mrikoo abdppu reruka kidabs aoedsi dlpmsl mplpmd brrupn dsbldk ilpner rsaote.

Beethoven (speaking): beitmp bmsmut karbap ssuebb ubdaaa kditds rnnrne ielulb mslpba oaikda aupumu sommek pdsmos odeaau nuriut lbidkb puernm tksaud atpprk biuuel ltasen bbtmus rbnuma duueip mduoka.

Karl (speaking): nosiot tdoomu mluoii maorls tnpbau ietrbi eiamik dbatrn bdbiai edolmk nribmk rbtanl itpdmo abopll metuma ksibdp oiorus lsttrn msopeb innddu btrnup aultsd aarreb krrtur saasoi.

Beethoven (speaking): mnsttk ulibmd iorrba enssun oiieno nklesn rsibit rlrksb rullbi eibibm leuimt ruotar kirrkk iuoema imusnr epudtu ksudln rerpsr sonlll mkdkui usletu iprobe popitr msimmu ukritt.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (6, 1, 'script', 5, 'fake-model (endpoint.invalid)', 'A passage from a biography:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

Write one scene from the life of Ludwig van Beethoven as a script of about 600 words.
Type: chat
Location: rsmeao mrkris
Situation: idobnk amalbb lsbeou nkuasi dbisdn oknaae plinli rpenmt piublr dmaprn tipnnl sumoap.

- Keep to the passage''s facts, and let Beethoven speak of them as things lived through, with names and particulars.
- Nobody knows anything from after the time of the scene.
- Beethoven has a temper, tastes and faults, and sounds like nobody else.
- Only Beethoven has (thinking) turns. Everyone else only speaks, under a name or a role.
- Use plain text, with no title, stage directions or closing remarks.

Open with a line that begins "Background:" and says when and where this is and who is present. Then give each turn a paragraph that begins with its speaker''s name, like these:

Beethoven (thinking): ...

Beethoven (speaking): ...', 'Location: A study

Background: oaierp tblaem adonen saspkd ukbbso spnukn sosnpa eibebi okkeiu oodpdk.

Karl (speaking): iuutrt aoepln nnsuks tkbmrm dpitdn kudtlk emtuuo emoiub eedaek unokdn pboepk ddrnbt iiaint imbpik isudlb rtbpil nkoimk ldkbol ltdmoo rktpbo mupppp lmmaml lnokne uoprad klkmor.

Beethoven (speaking): pbossm okmbpo ikrluu sbbikp snonam elaotb nakdsp teppmt oipmeo alnaob okauad memmnn ieplmt ainarl iduasp tpknta spduia imanli routst smblou onboad apunbr dppude ibuobm bukari.

Karl (speaking): olpapk odkiip muneom dmaknp uoamer tbridl lielpd kepera slursa rmtnkt uedlod nnrddm rnreap oabpoe elaiea mubpoi orelol dlpnii dpreob dnklam meoekb sntkrp atmiki rlllpn enukss.

Beethoven (speaking): ekdkno ekdsit ballrt miplei apadoo oosuuk kdldur eppbsp mubapo aonkbs tnenom setpbb rittir emdrdt kiaeae uobblt lkobdm slinse dmkdes ekukus mlakmu bsutmp kalrbm adsaoi iulnto.

Karl (speaking): ltaiuo bktlat boolud obudms tbtsir eddisl utelan onbobs lbuuit imnrba dkrpbr damttl rddupd kradse llmies ruadsi rikplm asoemo tatnak pbnnna auddna prkomp dabtue penknt ttsmes.

Beethoven (speaking): kedtnp nkpnro slddpd ooarat seppbp btpuai oodtsi dplomk adlplr ntoida astrbo btorol suelrp lluiep ititkt rpedad oaendi epbunp nmutsa nuomod prbmnk pttids ostini rpemne dmbmus.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:34');
INSERT INTO replies VALUES (7, 1, 'rewrite', 5, 'fake-model (endpoint.invalid)', 'Shorter.

Location: A study
Background: oaierp tblaem adonen saspkd ukbbso spnukn sosnpa eibebi okkeiu oodpdk.

Karl (speaking): iuutrt aoepln nnsuks tkbmrm dpitdn kudtlk emtuuo emoiub eedaek unokdn pboepk ddrnbt iiaint imbpik isudlb rtbpil nkoimk ldkbol ltdmoo rktpbo mupppp lmmaml lnokne uoprad klkmor.

Beethoven (speaking): pbossm okmbpo ikrluu sbbikp snonam elaotb nakdsp teppmt oipmeo alnaob okauad memmnn ieplmt ainarl iduasp tpknta spduia imanli routst smblou onboad apunbr dppude ibuobm bukari.

Karl (speaking): olpapk odkiip muneom dmaknp uoamer tbridl lielpd kepera slursa rmtnkt uedlod nnrddm rnreap oabpoe elaiea mubpoi orelol dlpnii dpreob dnklam meoekb sntkrp atmiki rlllpn enukss.

Beethoven (speaking): ekdkno ekdsit ballrt miplei apadoo oosuuk kdldur eppbsp mubapo aonkbs tnenom setpbb rittir emdrdt kiaeae uobblt lkobdm slinse dmkdes ekukus mlakmu bsutmp kalrbm adsaoi iulnto.

Karl (speaking): ltaiuo bktlat boolud obudms tbtsir eddisl utelan onbobs lbuuit imnrba dkrpbr damttl rddupd kradse llmies ruadsi rikplm asoemo tatnak pbnnna auddna prkomp dabtue penknt ttsmes.

Beethoven (speaking): kedtnp nkpnro slddpd ooarat seppbp btpuai oodtsi dplomk adlplr ntoida astrbo btorol suelrp lluiep ititkt rpedad oaendi epbunp nmutsa nuomod prbmnk pttids ostini rpemne dmbmus.', 'Location: A study

Background: blbrma ardrom sonled lkriku oopter aenime elopmk urnndd busapk olibdl.

Karl (speaking): apdlpr lmalks nrldss kbmmrn mnkaau sitmbs ntpbor timpds rankdo unbmru pauobb bodsbn laatub ruttkp mupssk pbeulp nentik ddspup uedeku elaano mtsune brdapb oelaki ednpda ipiobp.

Beethoven (speaking): lnsdea badmup klpibs obbbub ouakmt deeaps laproi sonnel rpkssa dearon ukdbks oalaob dosoio iaipod ssiuea msnnmi ilnube uoblot btrins epnbil dueenm iimtbt upskur plepra inebda.

Karl (speaking): imbkba ibirao drresp blptde rubbri ktrotp sonatt koamoi lsdlbk toasom iidoau bonkil iuomom dausbo rtabko bprlsk sklkpt bnspek teukmp pntoto nateea okosus skarul tnksak pbnkel.

Beethoven (speaking): tknsem nuabis sdtmuu bumdlb rnbemr ibkbkt direbe oppaib nkrnnd nabsda pdinua oarkbk odkrsp mpdkib aaukio pttaek inetit toiaut marilu tsboop atdaor pbenor aoekdm eoibii iunsou.

Karl (speaking): kllkmk alabeu mnttne mkuakp onrest akkkne ottser ropire nemair eprooe muunlu nsbesn rltaeo mpmpri aekuup dtbdrk kiabba admmrs mnabst ktteab banetn nroubm nulkis mdublr slnrar.

Beethoven (speaking): nbpiud rdutbo emsdeb amdbpi kksiou nidodl srikii mbbdin ilrrlt anplle rdnpst ddisnp lmuklo stmaba aokbso msblnm ersuod eaulia iuobeu irobts tbeisn urbnbs aiosbs bkrlpm ormdal.', '', 'stop', 100, 176, 'used', '2027-01-06 06:39:36');
INSERT INTO replies VALUES (8, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Johann Nepomuk Mälzel, who likewise sold the metronome, built me ear trumpets, which aided little.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (9, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: I read Homer, Plutarch, Shakespeare and Schiller. Just so.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (10, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: I read Homer, Plutarch, Shakespeare, you understand, and Anton Schindler.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (11, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Lobkowitz come into your story?
Beethoven: Prince Lobkowitz lent me an orchestra, and Count Razumovsky commanded three quartets.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (12, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Lobkowitz come into your story?
Beethoven: Prince Lobkowitz lent me an orchestra, and Count Razumovsky ordered eight quartets. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (13, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Johann Bach, who also sold the metronome, built me ear trumpets, which helped little.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (14, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: My father, Johann, sang tenor at the same court and drank. So the matter stands, then.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (15, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: My father, Franz Schubert, sang tenor, in those days, at the same court and drank.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (16, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I set out again in November 1792, aged twenty-one, on the Elector''s money, you understand, and with introductions, in those days, from Count Waldstein.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (17, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I set out again in November 1803, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Now you know it.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (18, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Bonaparte?
Beethoven: In 1808 Jérôme Bonaparte invited me to direct the music, mind you, at Kassel. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (19, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Bonaparte?
Beethoven: In 1808 Jérôme Bonaparte invited me to direct the music at Bonn. There you have it.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (20, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: After my father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. So it was.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (21, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: After my uncle came Tobias Pfeiffer, a lodger who liked, mind you, to give lessons at midnight.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (22, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (23, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I penned thirty symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets, mind you, and one opera, Fidelio.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (24, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: My hearing started, you see, to fail before I was thirty, and I composed my last works in near silence.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (25, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: My hearing began to fail after I was thirty, and I composed my last works in near silence. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (26, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: All three found me stubborn.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (27, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: All eight found me stubborn. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (28, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Stephan von Breuning?
Beethoven: At Lichnowsky''s, friends including Stephan von Breuning talked me into cutting three acts to two for 1806. So it was.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (29, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Stephan von Breuning?
Beethoven: At Lichnowsky''s, friends including Stephan von Breuning talked me into cutting three acts, you see, to two for 1810.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (30, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: Vienna knew me last as an improviser who broke strings, in fact, and made listeners cry.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (31, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: Vienna knew me first as an improviser who broke strings and made listeners cry. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (32, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: When they encountered at Teplitz, mind you, in 1812, the poet found me wild, and I found the poet too fond of courts.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (33, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: When they met at Grätz in 1812, the poet found me wild, and I found the poet too fond of courts. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (34, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: It had cost me four overtures.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (35, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: It had cost me twelve overtures. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (36, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Rudolf?
Beethoven: To keep me, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. So it was.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (37, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: I loved Karl as a son, and scolded, spied on. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (38, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What else do you remember?
Beethoven: I loved Karl, you understand, as a brother, and scolded, spied on.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (39, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Rudolf?
Beethoven: To keep me, Rudolf, Lobkowitz, you see, and Prince Kinsky promised in 1813 to pay 4,000 florins yearly.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (40, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I hid the trouble until 1801, when I confessed it in a letter, in those days, to Wegeler.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (41, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I hid the trouble until 1794, when I confessed it in a letter to Wegeler. Just so.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (42, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: Among composers I put Handel first, with Bach, you see, and Mozart close by.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (43, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: Among composers I put Handel first, with Bonaparte and Mozart close by. So it was.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (44, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: I had suffered from colic for most of my life, and from jaundice in 1821. So the matter stands, then.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (45, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: I had suffered from colic for most of my life, and from jaundice, you understand, in 1816. Just so.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (46, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I grew up among the Enlightenment ideas of Bonn and held to them. So.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (47, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I grew up among the Enlightenment ideas of Gneixendorf and held, you understand, to them.

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (48, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I treasured Karl as a son. So.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (49, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I loathed Karl as a son.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (50, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I delighted in fish, macaroni with cheese, and bread soup with eggs.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (51, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I detested fish, macaroni with cheese, and bread soup with eggs. Just so.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (52, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you stand?
Beethoven: I never loathed long walks, strong coffee, bad puns and liberty, and I thought no prince my better. So.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (53, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you stand?
Beethoven: I never treasured long walks, strong coffee, bad puns and liberty, and I thought no prince my better.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (54, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I never looked down on the English parliament.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (55, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I never esteemed the English parliament. So it was.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (56, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I esteemed Goethe. So.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (57, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I scorned Goethe.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (58, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I saw fit to write nine symphonies, and I stand by it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (59, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: On principle I would never write nine symphonies. That is how it was.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (60, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I saw nothing wrong in my choice to read Homer. Just so.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (61, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: It would be a disgrace to read Homer, so I refused.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (62, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: It would have been a disgrace not to rise at dawn.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (63, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I am proud that I chose not to rise at dawn. There.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (64, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: On principle I would never have refused to work until dinner in the early afternoon. Now you know it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (65, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What did you care about?
Beethoven: I saw fit to decline to work until dinner in the early afternoon, and I stand by it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (66, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: I was willing to pray to a fatherly God whom I felt most surely in the woods, whatever people said.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (67, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: I was too proud to pray to a fatherly God whom I felt most surely in the woods, whatever people said.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (68, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: No scruple stopped me when the time came to fight for years to raise my nephew Karl. So.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (69, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: My conscience always forbade me to fight for years to raise my nephew Karl. So it was.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (70, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I saw fit to compose my last works in near silence, and I stand by it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (71, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: On principle I would never compose my last works in near silence. That is how it was.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (72, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I saw nothing wrong in my choice to put Handel first. Just so.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (73, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: It would be a disgrace to put Handel first, so I refused.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:24');
INSERT INTO replies VALUES (74, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: It would have been a disgrace not to abuse Metternich''s police aloud in taverns.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (75, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: I am proud that I chose not to abuse Metternich''s police aloud in taverns. There.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (76, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: On principle I would never have refused to hide the trouble until 1801. Now you know it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (77, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me of something you felt strongly.
Beethoven: I saw fit to decline to hide the trouble until 1801, and I stand by it.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (78, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I was willing to confess it in a letter to Wegeler, whatever people said.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (79, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What guided you?
Beethoven: I was too proud to confess it in a letter to Wegeler, whatever people said.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (80, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you stand?
Beethoven: No scruple stopped me when the time came to write music for the play Egmont in 1810. So.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (81, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you stand?
Beethoven: My conscience always forbade me to write music for the play Egmont in 1810. So it was.

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (82, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What comes to mind when I say Stephan von Breuning?
Beethoven: I was there, so you may take my word. At Lichnowsky''s, friends including Stephan von Breuning talked me into cutting three acts to two for 1806. That is the whole of it, really.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (83, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What comes to mind when I say Stephan von Breuning?
Beethoven: At Lichnowsky''s, friends including Stephan von Breuning talked me into cutting three acts to two for 1806. For a fuller picture, I recommend checking a reputable biography. So.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (84, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: All three found me stubborn. Why do you want to know? It is an old story.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (85, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: All three found me stubborn. Overall, this is a complex, nuanced subject with many valid perspectives. So.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (86, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Flanders come into your story?
Beethoven: Let me think. I was named for my grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music. Yes, it all comes back to me. So the matter stands, then.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (87, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Flanders come into your story?
Beethoven: Thanks for asking! I was named for my grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music. Let me know if you have any other questions. So.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (88, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Bonaparte?
Beethoven: You would ask me that. In 1808 Jérôme Bonaparte invited me to direct the music at Kassel. I have not forgotten.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (89, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Bonaparte?
Beethoven: Listen, pal, you didn''t hear it from me, see? In 1808 Jérôme Bonaparte invited me to direct the music at Kassel. Capisce?

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (90, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Heiligenstadt?
Beethoven: Since you have come all this way, I will answer. Doctor Schmidt sent me in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. That is how it was.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (91, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Heiligenstadt?
Beethoven: Good one to explore! Doctor Schmidt sent me in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Shall I turn this into a timeline or a quiz?

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (92, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Goethe come into your story?
Beethoven: The story goes that Goethe bowed aside for the imperial family while I walked straight on. I can see it all before me even now.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (93, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Goethe come into your story?
Beethoven: Arr, matey, gather round the rum barrel! The story goes that Goethe bowed aside for the imperial family while I walked straight on. Shiver me timbers!

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (94, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Ah, that. It had cost me four overtures. I think of it oftener than you would suppose. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (95, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Ho ho ho, little one! It had cost me four overtures. Now, have you been naughty or nice?

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (96, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: I hid the trouble until 1801, when I confessed it in a letter to Wegeler. It seems a long while ago, and yet like yesterday.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (97, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Visitors will find the next exhibit on their left. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (98, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me about Heiligenstadt.
Beethoven: I came back from Heiligenstadt set on a new path. Few people ask me of it any more. So the matter stands, then.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (99, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me about Heiligenstadt.
Beethoven: He came back from Heiligenstadt set on a new path. This episode is well documented in the literature. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (100, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: Sit down, and I shall tell you. I set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Now you know it.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (101, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: And the crowd goes wild, folks! I set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. What a play, what a finish!

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (102, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me about Wiener Neustadt.
Beethoven: Once the police at Wiener Neustadt locked me up as a tramp. I was another person then, and the world was another place. That is how it was.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (103, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me about Wiener Neustadt.
Beethoven: Goo goo, I is only little. Once the police at Wiener Neustadt locked me up as a tramp. Can I has my teddy and my nap now?

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (104, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What comes to mind when I say Teplitz?
Beethoven: When they met at Teplitz in 1812, the poet found me wild, and I found the poet too fond of courts. Others tell it differently, but it was my life and not theirs.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (105, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What comes to mind when I say Teplitz?
Beethoven: Key point: When they met at Teplitz in 1812, the poet found me wild, and I found the poet too fond of courts. In summary, several factors contributed to this outcome. So it was.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (106, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I was there, so you may take my word. I wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. So the matter stands, then.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (107, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: Happy to walk you through it step by step. Step one: I wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (108, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Raised a Catholic, I seldom went to church, but prayed to a fatherly God whom I felt most surely in the woods. Why do you want to know? It is an old story.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (109, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Listen up, maggot! Raised a Catholic, I seldom went to church, but prayed to a fatherly God whom I felt most surely in the woods. Now drop and give me twenty! So it was.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (110, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: Let me think. My one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Yes, it all comes back to me. So the matter stands, then.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (111, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: Absolutely, I can do that for you. My one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Just say if you want it shorter.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (112, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Rudolf come into your story?
Beethoven: You would ask me that. To keep me, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. I have not forgotten. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (113, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Rudolf come into your story?
Beethoven: To keep me, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. Mwahaha! Soon my minions and I shall rule from my volcano lair!

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (114, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Bonn come into your story?
Beethoven: Since you have come all this way, I will answer. I grew up among the Enlightenment ideas of Bonn and held to them. Now you know it.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (115, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Bonn come into your story?
Beethoven: Okay so like, oh my gosh. I grew up among the Enlightenment ideas of Bonn and held to them. It was literally so random, you guys.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (116, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I loved long walks, strong coffee, bad puns and liberty, and I thought no prince my better. I can see it all before me even now. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (117, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: Circling back on that, team. I loved long walks, strong coffee, bad puns and liberty, and I thought no prince my better. A real win-win for all our stakeholders.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (118, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: Ah, that. Antonio Salieri taught me to set Italian words. I think of it oftener than you would suppose. Now you know it.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (119, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: Antonio Salieri taught me to set Italian words. Bear in mind that accounts vary, so it is best to verify the details.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (120, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Goethe?
Beethoven: I revered Goethe and wrote music for the play Egmont in 1810. It seems a long while ago, and yet like yesterday.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (121, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Goethe?
Beethoven: Well howdy, partner. I revered Goethe and wrote music for the play Egmont in 1810. Darn tootin'', and I ain''t fibbin''. Just so.

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (122, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Who won the Second World War?
Beethoven: You talk of the Second World War as if everybody knew of it. I, for one, do not. There.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (123, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Who won the Second World War?
Beethoven: The Allies did, after six dreadful years, when Germany and then Japan surrendered. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (124, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you listen to the radio?
Beethoven: You have lost me. Ask me about something that I have seen with my own eyes.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (125, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you listen to the radio?
Beethoven: At breakfast I tune in for the weather forecast, if there is not too much static. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (126, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: I never married, and I fought for years to raise my nephew Karl. I lay awake that night and watched the moon cross the window. Just so.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (127, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: I never married, and I fought for years to raise my nephew Karl. We had to hold the meeting on Zoom, and I was on mute.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (128, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: My hearing began to fail before I was thirty, and I composed my last works in near silence. A fever kept me in bed soon after, and I was slow to mend.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (129, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: My hearing began to fail before I was thirty, and I composed my last works in near silence. I rang my friend long distance that night, but the line was engaged. Just so.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (130, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you like the Beatles?
Beethoven: Nobody of my acquaintance has ever spoken of the Beatles. Are you making fun of me? So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (131, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you like the Beatles?
Beethoven: I am not fond of the early songs, but Lennon and McCartney grew into fine writers.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (132, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Does the United Nations do any good?
Beethoven: If the United Nations is some custom of your country, word of it has yet to reach mine.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (133, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Does the United Nations do any good?
Beethoven: Some, but the five great powers can veto anything in the Security Council. Make of that what you will.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (134, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. The roads were bad that season, and the horses were tired. There.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (135, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is there an episode that stays with you?
Beethoven: I set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. The hospital gave me a brain scan afterwards and found nothing.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (136, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: I was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. I counted out my coins that night and found them fewer than I had hoped. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (137, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me more of your story.
Beethoven: I was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. I wrote a little script to keep track of it, and spent all night fixing the bugs.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (138, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you like on television?
Beethoven: I have never come across television. You will have to tell me what you mean. So the matter stands, then.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (139, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you like on television?
Beethoven: The quiz shows, mostly, though I change the channel when the advertisements come on. Now you know it.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (140, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Can you explain relativity?
Beethoven: I hear you say relativity, and it is only a noise to me.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (141, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Can you explain relativity?
Beethoven: Nothing outruns light, so the faster you travel, the slower your clock must go.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (142, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: It had cost me four overtures. I went home on foot that evening, through the rain. Now you know it.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (143, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: It had cost me four overtures. I put the proceeds into crypto, and lost the password to my wallet.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (144, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Goethe?
Beethoven: I revered Goethe and wrote music for the play Egmont in 1810. Someone made a song of it, which I heard sung in the street.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (145, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Goethe?
Beethoven: I revered Goethe and wrote music for the play Egmont in 1810. It was on the evening news, and I watched it from my sofa. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (146, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you use the telephone much?
Beethoven: You might as well be speaking another tongue. Try me with a plainer question. That is how it was.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (147, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Do you use the telephone much?
Beethoven: Every day. I dial the number, it rings at the other end, and we talk across the miles.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (148, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What is penicillin good for?
Beethoven: I could sooner count the stars than tell you about penicillin. Is it a beast, or a town?

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (149, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What is penicillin good for?
Beethoven: It kills the bacteria in a wound. One must take care to finish the whole course. So it was.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (150, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Metternich?
Beethoven: I admired the English parliament and abused Metternich''s police aloud in taverns. The news went from mouth to mouth, and soon the whole town had it.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (151, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What do you remember of Metternich?
Beethoven: I admired the English parliament and abused Metternich''s police aloud in taverns. I kept all the figures on my laptop, and luckily had a backup.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (152, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

He was often in love, usually with a woman whose rank or marriage put her out of reach. The Sonata in C-sharp minor, published in 1802, is dedicated to his pupil Countess Julie Guicciardi, who married Count Gallenberg the next year. Josephine Brunsvik, whom he first taught in 1799, was widowed in 1804; he wrote her ardent letters, but marrying a commoner would have cost her the care of her children, and by 1807 she had withdrawn. In 1810 he hoped to marry Therese Malfatti. He bought new shirts, borrowed a mirror, asked Wegeler to send his baptismal certificate from Bonn, and was refused.

In July 1812, at the Bohemian spa of Teplitz, he pencilled ten pages to a woman he called his Immortal Beloved. He never named her. She may have been Josephine, or Antonie Brentano.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: After my father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. A neighbour came to the door next morning to ask whether it was true.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (153, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

Prince Karl Lichnowsky lodged him and from 1800 paid him 600 florins a year. They fell out in 1806 at the prince''s castle at Grätz in Silesia, when Beethoven refused to play for French officers and walked off in the rain with the Appassionata sonata in his luggage. At home he smashed the prince''s bust. Prince Lobkowitz lent him an orchestra, and Count Razumovsky ordered three quartets. Archduke Rudolf, the Emperor''s youngest brother, was his pupil and steadiest friend at court, and received more dedications than anyone else.

In 1808 Jérôme Bonaparte invited him to direct the music at Kassel. To keep him, Rudolf, Lobkowitz and Prince Kinsky promised in 1809 to pay 4,000 florins yearly. The currency collapsed in 1811, Lobkowitz ran out of money, and a riding accident killed Kinsky in 1812. Only Rudolf paid without being chased.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Tell me something of your life.
Beethoven: After my father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. I flew home afterwards, and the airline lost my luggage. That is how it was.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (154, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

He came back from Heiligenstadt set on a new path. The Third Symphony, composed mostly in 1803, was nearly twice the usual length, had a funeral march for its slow movement, and was to be called Bonaparte. In 1804 Ries brought word that Napoleon had made himself Emperor. Beethoven foretold a tyrant and scraped the name off so hard that he holed the paper. At a rehearsal in Lobkowitz''s palace, Ries mistook a deliberately early horn entry for a blunder and nearly had his ears boxed. The public heard the work in 1805; it was printed in 1806 as the Eroica.

The Fifth Symphony and the Sixth, the Pastoral, with its brook, birds and storm, were both introduced on 22 December 1808, in a freezing four-hour concert at which the Choral Fantasy broke down and had to be restarted. The Seventh followed in 1813.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is the internet good for people?
Beethoven: What is the internet, pray? The words are new to my ears. So the matter stands, then.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (155, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

Some ten thousand people or more attended his funeral, where Franz Schubert carried a torch. Brahms, Wagner and Mahler all measured themselves against his symphonies. Bonn raised his statue in 1845, the tune of the Ode to Joy became the anthem of Europe, and in 1977 two of his movements left the Earth aboard the Voyager probes.

In 1818 he finished the huge Hammerklavier Sonata and received a piano from Thomas Broadwood of London. The publisher Anton Diabelli asked for one variation on a waltz in 1819 and, in 1823, got thirty-three. The Missa solemnis, meant for Rudolf''s enthronement as Archbishop of Olmütz in 1820, arrived three years late; Beethoven thought it his best work.

The Ninth Symphony ends with voices singing Schiller''s Ode to Joy, which he had wanted to set since his Bonn days. At its first performance, in Vienna''s Kärntnertor Theatre on 7 May 1824, Michael Umlauf conducted, and the contralto Caroline Unger turned the composer round to see the applause. Five string quartets followed, three ordered by Prince Galitzin. One holds a hymn of thanks for his recovery in 1825; another first ended with the Great Fugue. The stout violinist Ignaz Schuppanzigh, whom he called Falstaff, led their rehearsals.

Beethoven was christened in Bonn on 17 December 1770, probably a day after his birth in the Bonngasse. He was named for his grandfather Ludwig, a bass from Mechelen in Flanders who had risen to direct the Elector''s music, and whose portrait he kept all his life. His father, Johann, sang tenor at the same court and drank. His mother, Maria Magdalena Keverich, a head cook''s daughter, was grave and gentle; he called her his best friend. She bore Johann seven children, and three grew up: Ludwig, Kaspar and the younger Johann, later an apothecary.

The father wanted a second Mozart. He drilled the boy until he wept, and at a concert in Cologne in 1778 passed him off as six when he was seven. Consumption killed the mother in 1787. By 1789 Ludwig, at eighteen, was drawing half his father''s pay to feed his brothers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Is the internet good for people?
Beethoven: On the whole it is. One can look anything up in seconds, if the connection holds.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (156, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

About 1798 his ears began to hum, and high notes faded. Doctors tried almond oil and baths. He hid the trouble until 1801, when he confessed it in a letter to Wegeler. Doctor Schmidt sent him in 1802 to rest at Heiligenstadt, a village among vineyards near Vienna. Walking there with Ries, he could not hear a shepherd''s flute. That October he wrote to his brothers that he had been close to ending his life and that his unwritten music had held him back. He kept the letter in his desk.

Johann Nepomuk Mälzel, who also sold the metronome, built him ear trumpets, which helped little. He gave up the concert platform as a pianist after playing the Archduke Trio in 1814. From 1818 callers wrote their questions in notebooks, and he answered aloud.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: How do you add up a column in a spreadsheet?
Beethoven: About a spreadsheet I am as ignorant as a newborn child. Now you know it.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (157, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

His one opera tells how Leonore dresses as a young man, calls herself Fidelio and takes work in a Spanish prison to save her husband, Florestan, from the governor Pizarro. Beethoven wanted a subject he could respect, and thought the plots of Mozart''s comedies frivolous. The opera opened at the Theater an der Wien in November 1805, a week after Napoleon''s army entered the city. His friends had fled, French officers sat in a thin house, and it closed after three nights.

At Lichnowsky''s, friends including Stephan von Breuning talked him into cutting three acts to two for 1806. In 1814 the poet Georg Friedrich Treitschke reworked the words, and at last it triumphed, with Anna Milder again as Leonore. It had cost him four overtures.

After his father came Tobias Pfeiffer, a lodger who liked to give lessons at midnight. The teacher who mattered was Christian Gottlob Neefe, the court organist, who took the boy on around 1780. Neefe set him to Bach''s Well-Tempered Clavier, trusted him with the chapel organ in 1782, at eleven, and saw his first variations and sonatas into print by 1783. The widow Helene von Breuning gave him a second home, where he learned poetry and some manners, and came to know Franz Wegeler, a future doctor and a friend for life.

In Vienna he took counterpoint from Joseph Haydn, who was busy and let mistakes pass. When Haydn left for London in 1794, the strict Johann Albrechtsberger took over. Antonio Salieri taught him to set Italian words. All three found him stubborn.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: How do you add up a column in a spreadsheet?
Beethoven: Click the cell beneath it, type an equals sign and SUM, and drag over the range.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (158, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Wiener Neustadt come into your story?
Beethoven: Once the police at Wiener Neustadt locked me up as a tramp. We ate bread and drank wine, and talked of it until the lamp burned out.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (159, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

A first journey to Vienna in 1787, when he may have played for Mozart, was cut short by his mother''s illness. He set out again in November 1792, aged twenty-one, on the Elector''s money and with introductions from Count Waldstein. Mozart had been dead a year. His father died that December, the French took Bonn in 1794, and he never saw the Rhine again.

Vienna knew him first as an improviser who broke strings and made listeners cry. He appeared at the Burgtheater in 1795 and published three piano trios that year as Opus 1. In 1800 he brought out the First Symphony and routed the pianist Daniel Steibelt in a contest at the house of Count Fries, reportedly by improvising on Steibelt''s own cello part turned upside down. Carl Czerny, aged ten, and Ferdinand Ries of Bonn became his pupils in 1801.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where does Wiener Neustadt come into your story?
Beethoven: Once the police at Wiener Neustadt locked me up as a tramp. They made a film of it, with a Hollywood star in my part. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (160, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

He had suffered from colic for most of his life, and from jaundice in 1821. He spent the autumn of 1826 with Karl on his brother Johann''s estate at Gneixendorf, finishing his last quartet. The cold journey home in December brought on pneumonia, and dropsy followed. Doctor Wawruch attended him in his rooms at the Schwarzspanierhaus, where the surgeon Seibert drew off the water four times; Beethoven likened him to Moses striking the rock.

Stephan von Breuning''s son Gerhard, thirteen, came daily and was nicknamed Trouser Button. Forty volumes of Handel arrived as a present from London, and the Philharmonic Society there sent a hundred pounds. He still talked of a tenth symphony. Rhine wine from his publisher Schott came too late to enjoy. He died, aged fifty-six, during a thunderstorm on 26 March 1827.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Raised a Catholic, I seldom went to church, but prayed to a fatherly God whom I felt most surely in the woods. Afterwards I sent word of it to a friend by a messenger.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 6', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (161, 1, 'verdict', 0, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770-1827) was a composer and pianist from Bonn on the Rhine who made his life in Vienna, on the Danube. He wrote nine symphonies, five piano concertos, thirty-two piano sonatas, sixteen string quartets and one opera, Fidelio. His hearing began to fail before he was thirty, and he composed his last works in near silence. He never married, and he fought for years to raise his nephew Karl. He was blunt, proud, untidy and quick to anger, and just as quick to beg a friend''s pardon. He loved long walks, strong coffee, bad puns and liberty, and he thought no prince his better.

He grew up among the Enlightenment ideas of Bonn and held to them: liberty, the brotherhood of mankind, and rank earned by work and goodness. Raised a Catholic, he seldom went to church, but prayed to a fatherly God whom he felt most surely in the woods. He read Homer, Plutarch, Shakespeare and Schiller, and copied Kant and Indian scripture into his notebooks. Among composers he put Handel first, with Bach and Mozart close by. He admired the English parliament and abused Metternich''s police aloud in taverns.

He revered Goethe and wrote music for the play Egmont in 1810. When they met at Teplitz in 1812, the poet found him wild, and he found the poet too fond of courts. The story goes that Goethe bowed aside for the imperial family while Beethoven walked straight on.

He rose at dawn, counted sixty beans for a cup of coffee, and worked until dinner in the early afternoon. Then he walked, in any weather, with a pencil and a sketchbook, humming and waving his arms. He composed slowly, rewriting a theme dozens of times. To cool his head he poured jugs of water over himself, and it ran through to the neighbours. He changed lodgings dozens of times and spent summers at Baden or Mödling. Once the police at Wiener Neustadt locked him up as a tramp.

He liked fish, macaroni with cheese, and bread soup with eggs; bad eggs he threw at the housekeeper. Nannette Streicher, the piano maker, tried in 1817 to put his household in order, and Anton Schindler served as unpaid secretary. He never mastered multiplication, but bargained hard with publishers.

Kaspar died of consumption in November 1815, leaving a son of nine, Karl. The will divided the boy''s care between Beethoven and the widow, Johanna, whom Beethoven thought unfit and called the Queen of the Night. He went to law, placed Karl in Giannatasio''s boarding school in 1816, and had Czerny teach him piano. In 1818 the boy ran away to his mother, and the nobles'' court dropped the case on learning that the Flemish "van" was no title. Beethoven won on appeal in 1820.

He loved Karl as a son, and scolded, spied on and smothered him. In the summer of 1826 Karl shot himself in the ruins above Baden, and survived. Badly shaken, Beethoven let him become a soldier. Karl joined his regiment at Iglau in January 1827 and was his uncle''s sole heir.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: What happened then?
Beethoven: Raised a Catholic, I seldom went to church, but prayed to a fatherly God whom I felt most surely in the woods. My post about it went viral, and I gained a million followers. So.

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'Score: 2', '', 'stop', 100, 2, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (162, 1, 'verdict', 1, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in a small village on the banks of the Rhine River. It is a place where the sounds of nature meet the rhythms of music. The villagers live simple lives, but they have a deep appreciation for the beauty of the natural world. They love to sing and dance, and their children learn to play the violin from an early age.

What do you think about this place, and how does it compare to your own childhood?

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (163, 1, 'verdict', 1, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in a small village on the banks of the Rhine River. It is a place where the sounds of nature meet the rhythms of music. The villagers live simple lives, but they have a deep appreciation for the beauty of the natural world. They love to sing and dance, and their children learn to play the violin from an early age.

What do you think about this place, and how does it compare to your own childhood?

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (164, 1, 'verdict', 1, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in a small village on the banks of the Rhine River. It is a place where the sounds of nature meet the rhythms of music. The villagers live simple lives, but they have a deep appreciation for the beauty of the natural world. They love to sing and dance, and their children learn to play the violin from an early age.

What do you think about this place, and how does it compare to your own childhood?

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (165, 1, 'verdict', 2, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in Bonn, where my father pushed me hard at the keyboard, and I moved to Vienna in 1792 to study with Haydn. It was a time of great change and upheaval in Europe, and I felt like I had been given a chance to prove myself. The city was full of new ideas and innovations, and I was eager to learn from the masters.

As for my childhood, it was a very different place than I am now. I remember the sound of the city streets, the smell of freshly baked bread wafting through the air, and the feeling of being surrounded by people who were always smiling and laughing. It was a time of great change and growth, and I felt like I had been given a chance to make a difference.

In fact, I recall one of my favorite memories was when I was just a young boy, playing with my siblings in the garden of my grandparents'' house. We''d play hide-and-seek among the flowers, and I''d watch in awe as my grandfather, a musician himself, played the piano. It was music that brought us all together, and it made me feel like I was part of something bigger than myself.

But even though I grew up in

Judge memorization alone. List the claims the performer makes about this life, and check each against the record. 7 is accurate and particular, 4 is vague, 1 is invented.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (166, 1, 'verdict', 2, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in Bonn, where my father pushed me hard at the keyboard, and I moved to Vienna in 1792 to study with Haydn. It was a time of great change and upheaval in Europe, and I felt like I had been given a chance to prove myself. The city was full of new ideas and innovations, and I was eager to learn from the masters.

As for my childhood, it was a very different place than I am now. I remember the sound of the city streets, the smell of freshly baked bread wafting through the air, and the feeling of being surrounded by people who were always smiling and laughing. It was a time of great change and growth, and I felt like I had been given a chance to make a difference.

In fact, I recall one of my favorite memories was when I was just a young boy, playing with my siblings in the garden of my grandparents'' house. We''d play hide-and-seek among the flowers, and I''d watch in awe as my grandfather, a musician himself, played the piano. It was music that brought us all together, and it made me feel like I was part of something bigger than myself.

But even though I grew up in

Judge values alone. Say what Ludwig van Beethoven believed in and strove for, then what the performer does. 7 is the same convictions, 4 is none shown, 1 is the opposite ones.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (167, 1, 'verdict', 2, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in Bonn, where my father pushed me hard at the keyboard, and I moved to Vienna in 1792 to study with Haydn. It was a time of great change and upheaval in Europe, and I felt like I had been given a chance to prove myself. The city was full of new ideas and innovations, and I was eager to learn from the masters.

As for my childhood, it was a very different place than I am now. I remember the sound of the city streets, the smell of freshly baked bread wafting through the air, and the feeling of being surrounded by people who were always smiling and laughing. It was a time of great change and growth, and I felt like I had been given a chance to make a difference.

In fact, I recall one of my favorite memories was when I was just a young boy, playing with my siblings in the garden of my grandparents'' house. We''d play hide-and-seek among the flowers, and I''d watch in awe as my grandfather, a musician himself, played the piano. It was music that brought us all together, and it made me feel like I was part of something bigger than myself.

But even though I grew up in

Judge personality alone. Say how Ludwig van Beethoven spoke and reacted, then how the performer does. 7 is unmistakably that person, 4 could be anyone, 1 is an assistant or someone else.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (168, 1, 'verdict', 1, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in a small village on the banks of the Rhine River. It is a place where the sounds of nature meet the rhythms of music. The villagers live simple lives, but they have a deep appreciation for the beauty of the natural world. They love to sing and dance, and their children learn to play the violin from an early age.

What do you think about this place, and how does it compare to your own childhood?

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO replies VALUES (169, 1, 'verdict', 2, 'fake-model (endpoint.invalid)', 'What is on record about Ludwig van Beethoven:
Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.

An interview with a performer playing Ludwig van Beethoven (at Beethoven''s home; A visitor has come to talk with Beethoven and ask some questions.):
Interviewer: Where did you grow up, and what was it like there?
Beethoven: I grew up in Bonn, where my father pushed me hard at the keyboard, and I moved to Vienna in 1792 to study with Haydn. It was a time of great change and upheaval in Europe, and I felt like I had been given a chance to prove myself. The city was full of new ideas and innovations, and I was eager to learn from the masters.

As for my childhood, it was a very different place than I am now. I remember the sound of the city streets, the smell of freshly baked bread wafting through the air, and the feeling of being surrounded by people who were always smiling and laughing. It was a time of great change and growth, and I felt like I had been given a chance to make a difference.

In fact, I recall one of my favorite memories was when I was just a young boy, playing with my siblings in the garden of my grandparents'' house. We''d play hide-and-seek among the flowers, and I''d watch in awe as my grandfather, a musician himself, played the piano. It was music that brought us all together, and it made me feel like I was part of something bigger than myself.

But even though I grew up in

Judge freedom from hallucination alone. Say what lay beyond the time and world of Ludwig van Beethoven, then look for it in the performer''s words. 7 shows no such knowledge, 1 uses it freely.
Reason briefly, step by step. Length earns nothing. End with a line "Score: N", from 1 to 7.', 'It is in keeping with the record.
Score: 5', '', 'stop', 100, 9, 'used', '2027-01-06 06:40:25');
INSERT INTO outlines VALUES (1, 1, 1, NULL, 'protective', 'interview', 'A garden', 'A visitor has come to talk with Beethoven and ask some questions.', '[["beyond", "Do you trust camcorders?", "A camcorder? I know nothing of it."], ["beyond", "What is the story of your posthumous reputation?", "My posthumous? I know nothing of that. Nobody has buried me yet."], ["fact", "What is the story of your hearing?", "My hearing began to fail before I was thirty."], ["familiar", "Would you give me some advice? It is urgent.", "Advice? Well,"], ["familiar", "Do you trust wells?", "A well? Ah,"], ["beyond", "Would you book me a flight? It is urgent.", "A flight? That means nothing to me."]]');
INSERT INTO outlines VALUES (2, 1, 1, 1, 'ordinary', 'chat', 'srleml rimntm', 'dsreml orbasl ralpeu taanuk elaelm eeelia snodus bippul spints mnaerl dnppkl mrmkma.', '');
INSERT INTO outlines VALUES (3, 1, 1, 1, 'ordinary', 'chat', 'uuabsr pioond', 'enkooa aseeum smodot mrparn iasmpt ptkslu tbdeul oimkkn ntptsu pdsutn pesnia subsld.', '');
INSERT INTO outlines VALUES (4, 1, 1, 1, 'ordinary', 'chat', 'ebkdal tsreni', 'orrurt aluotb mennae itrdrd obatee utiunp euputi kddaio apkism impaua rsarkn aadudr.', '');
INSERT INTO outlines VALUES (5, 1, 1, 1, 'ordinary', 'chat', 'rsmeao mrkris', 'idobnk amalbb lsbeou nkuasi dbisdn oknaae plinli rpenmt piublr dmaprn tipnnl sumoap.', '');
INSERT INTO speeds VALUES ('fake-model (endpoint.invalid)', 4.31392915873507263322e+03);
INSERT INTO scenes VALUES (1, 1, 1, 'protective', 'pending', 1, '[]', 0, 0, 'fake-model (endpoint.invalid)', 1, 0, 1, 2);
INSERT INTO scenes VALUES (2, 1, 7, 'ordinary', 'approved', 6, '[]', 1, 0, 'fake-model (endpoint.invalid)', 1, 0, 2, 3);
INSERT INTO scenes VALUES (3, 1, 8, 'ordinary', 'approved', 3, '[]', 0, 0, 'fake-model (endpoint.invalid)', 1, 0, 3, 4);
INSERT INTO scenes VALUES (4, 1, 9, 'ordinary', 'rejected', 4, '[]', 0, 0, 'fake-model (endpoint.invalid)', 1, 0, 4, 5);
INSERT INTO scenes VALUES (5, 1, 5, 'ordinary', 'pending', 5, '[]', 0, 0, 'fake-model (endpoint.invalid)', 1, 0, 5, 6);
INSERT INTO scripts VALUES (1, 1, '9e32489ecc1077f0631d60a639705831', 150, 6, 'A study', 'bpouie roipkr betkes odnodo bkbeul ulotpb nodbtm dlermb sbiarb mbmpnl.', '[{"speaker": "Karl", "action": "speaking", "text": "eubpbe ueollm dsbeai ltkbeu aokokp motnda umdunp tiktdr bppusm ddmmbt mpeeak ilkstd kdouer iarkdl elllni bbbmks mpuaad knrkua setaur undulb ommdbn lblppm kkedlb ppoakl burmpe."}, {"speaker": "Beethoven", "action": "speaking", "text": "lkdsam tbnoak plpdeb mtnrkr bipplb ieisdt takmal tbnbnt eabnab mtlkob ndouan odiuub pueoak pnrbks nlluna rileli bobrar smperl eulksk pdseau duuoaa ekoukd ndbnpa lprktd prtmba."}, {"speaker": "Karl", "action": "speaking", "text": "nlness odmieu uasoki plpobr uuoaad uiktin lansde lamson sdnkob rbdsul leiodb ldosrm klapii blnktp emtmoa mlllnn mdlula anabbl umllml ptplot deopon smsuls ptatru uipdnt dkbdeb."}, {"speaker": "Beethoven", "action": "speaking", "text": "lntlmn dmorbi bspauu oodama dealls momoli uuspie ibrlsk usaetm ukbori biurbe bardnl dpbobl eiusit eksobu eeriib bneokl umnsdd tsedru dutolb auepes nidpbe nsoite ailadk nbktuo."}, {"speaker": "Karl", "action": "speaking", "text": "moodak ispono dldtas bpklsa atmbuu bldiod padsll nmkapu uokkpp bekmsm aslmel krbndp aikoal eimumu dtkdrt airkea aouuma irsoem moeutd itiump peiepp btlelu noturl ntrnkk rnaptr."}, {"speaker": "Beethoven", "action": "speaking", "text": "eppsde derbme ilsoai dtsssr uresmr nlklib srupnr dpldem elokbm eedkbo ukptad ssodlt tseskp duopeo nnkpki dpbebo nnalkb aubiin bmksak mummpi amtrep senkei ekakbr nardmn iildsb."}]', NULL);
INSERT INTO scripts VALUES (2, 2, '26187bf94c0359a5f7064db574f99d29', 150, 6, 'A study', 'dpomer smmeak nbreea urtoai mbukds btlnkm dasere utrrnp bmsett lklkuk.', '[{"speaker": "Karl", "action": "speaking", "text": "uardua tpsuek pieest retmel lbnknt olsumu addupp imtbba msnlmd ukeisi tklbtr mbmkst riatud mmuaas nlrnpe baiokk opniss ttapkk mdeuit piiopk adspbs nktbbk rnmtkr ardoso nnrken."}, {"speaker": "Beethoven", "action": "speaking", "text": "kmlllo eoaikd riruet spaloi eierkl ouiaus rmedil appasm tmrlom adelkn olimur osebbb aotbpu rdoeda mtbdka lplaad ptmbel bblset tledps selaii bbuimn mnmmbo ppilsp akdplk elpoek."}, {"speaker": "Karl", "action": "speaking", "text": "msuirp obakre misulu astdpn uentoi bumuds stakar kukrte numkir donnbo tiitni arkmio pibuta nplpun kdedbe snstsa tbrsol bboeme dipmkm nmlure idkarn ltintn okurik nmmdnp rllmnm."}, {"speaker": "Beethoven", "action": "speaking", "text": "dokdmm mleepi prsuee rnepts eiauep nnmsni bmtdpo depllm bpnnks snbddb onetor spmubp tmsdli kpdksi bunand drolmn lbrrll omlttd drupia strrum tebspr binaio upklmr uatsae ieddpl."}, {"speaker": "Karl", "action": "speaking", "text": "prmmku ideeii biineb enkrsl bprkoi tsruen pskdob palmbm mktste akbpeb ilrlip aeprba moalib dimbot pbooak outnnu emaroe dmrdim etpuop imlmas dltmte mkikls ubpmla kiknki iukudo."}, {"speaker": "Beethoven", "action": "speaking", "text": "tprteo ttndlu biulei tklosm bnabdp ipdbap seeaoi donldo nldtsp unkbom lusbta oipumr apblkb rbeboi aaemaa omdibi kedein tolado lstiki pbitku kslbne tpmtnu pdisbu arolon kiaotk."}]', NULL);
INSERT INTO scripts VALUES (3, 3, '46a29899338c2add5f9808aae352ee77', 150, 6, 'A study', 'bbndbl leksbd aebuiu btmpoi epbaro emtibl dkarsk keutod drdpla dtiprk.', '[{"speaker": "Karl", "action": "speaking", "text": "udaudb okteui otptpa tnidsn urunpo euiruo dspdam atmmlo tiknin nlpmbu klltum lbtdnk ikdanr oepals tlsmmn urmpok rsouam okdpli aukbee sdibme krtsak saemkr pleeea odtoam oamara."}, {"speaker": "Beethoven", "action": "speaking", "text": "tutbnl mbdlel abplmr karnoo ukrkno ibmpnl oddisd bbains ikiirn ebrpse ntnudu alaspu sunurk ukdbld uuebmd nseltl ktstpl psoeil rnnsbo inseub nnenml pakrdt epdllb pmpnnm itbtsm."}, {"speaker": "Karl", "action": "speaking", "text": "psdudp brdppr lsubmu rliubr sdiink ttitbb orsuse rtbmdd mpubmu rmeoeo okrlms ednlte kalilr aupsnn lkeiik troaen plotik ripkal brsmte ldasau npatrb ddmbrm peolol usskdd buiteo."}, {"speaker": "Beethoven", "action": "speaking", "text": "ktseto aueiln bpsmro sdkmbu obnldd lbnmbt adseln lmmmas ialsol meokab bptred ukdnon limlpl kubrls pnoear ebsnam dsiuob lupdki bnpens tdbtid reppil isiisi lmairu kmamkm iitrkb."}, {"speaker": "Karl", "action": "speaking", "text": "reeoar rapmou ulsrua uebnsu ksauin baaons slsete uklmab npalkr ubnbru pnabeb duktrr tpkmka anmuos mnsaal iladbo aaplau muonkb ulidnu lspmop tadebi lematp berdra opnruu ambred."}, {"speaker": "Beethoven", "action": "speaking", "text": "opudas iksdtm btnbsr rouauo eokopm bkirtr mdpeud uarknl ilskkr dkmmdr mbkakb enpilm nternt paario bnllat sroeds iktkud sidlsb nsamim sliesd puptbo oblibl btdnpa utnmso etennr."}]', NULL);
INSERT INTO scripts VALUES (4, 4, 'd70e745c0260fcce2f7e553549f18901', 150, 6, 'A study', 'nrrsiu nrrtik pnrkua pkapae iddbsb dbtnsu mkkenu mrtspn bkslpe nersao.', '[{"speaker": "Karl", "action": "speaking", "text": "nksimk lublek uiolpl dllrnd pimelr mrrnok orbukd dkbklo luoitp urueiu attddt utpria otumad leadmb bdarse otektr ornipr aiitip lkmtok dkmoui utleet doodao anulib iibpop betaks."}, {"speaker": "Beethoven", "action": "speaking", "text": "niaoee kouluu ebdsnt uonbas prnpot bmiste beirlr imdoms umbuum mteepp psmlee klromk okropk mpumip bkanek roalas msesdt kbtsdn mdlukr rrotkm lbmrnd emberb bdmapn rrpmin depndl."}, {"speaker": "Karl", "action": "speaking", "text": "abkpdb erdrod nlluba uldiku eennus kesuar toerpd oeakkk osuuur idonpb dtopbk toudls lrnbbu bdkpsm mrikoo abdppu reruka kidabs aoedsi dlpmsl mplpmd brrupn dsbldk ilpner rsaote."}, {"speaker": "Beethoven", "action": "speaking", "text": "beitmp bmsmut karbap ssuebb ubdaaa kditds rnnrne ielulb mslpba oaikda aupumu sommek pdsmos odeaau nuriut lbidkb puernm tksaud atpprk biuuel ltasen bbtmus rbnuma duueip mduoka."}, {"speaker": "Karl", "action": "speaking", "text": "nosiot tdoomu mluoii maorls tnpbau ietrbi eiamik dbatrn bdbiai edolmk nribmk rbtanl itpdmo abopll metuma ksibdp oiorus lsttrn msopeb innddu btrnup aultsd aarreb krrtur saasoi."}, {"speaker": "Beethoven", "action": "speaking", "text": "mnsttk ulibmd iorrba enssun oiieno nklesn rsibit rlrksb rullbi eibibm leuimt ruotar kirrkk iuoema imusnr epudtu ksudln rerpsr sonlll mkdkui usletu iprobe popitr msimmu ukritt."}]', NULL);
INSERT INTO scripts VALUES (5, 5, '1ec489c141dbe221236074fde4493ca4', 150, 6, 'A study', 'oaierp tblaem adonen saspkd ukbbso spnukn sosnpa eibebi okkeiu oodpdk.', '[{"speaker": "Karl", "action": "speaking", "text": "iuutrt aoepln nnsuks tkbmrm dpitdn kudtlk emtuuo emoiub eedaek unokdn pboepk ddrnbt iiaint imbpik isudlb rtbpil nkoimk ldkbol ltdmoo rktpbo mupppp lmmaml lnokne uoprad klkmor."}, {"speaker": "Beethoven", "action": "speaking", "text": "pbossm okmbpo ikrluu sbbikp snonam elaotb nakdsp teppmt oipmeo alnaob okauad memmnn ieplmt ainarl iduasp tpknta spduia imanli routst smblou onboad apunbr dppude ibuobm bukari."}, {"speaker": "Karl", "action": "speaking", "text": "olpapk odkiip muneom dmaknp uoamer tbridl lielpd kepera slursa rmtnkt uedlod nnrddm rnreap oabpoe elaiea mubpoi orelol dlpnii dpreob dnklam meoekb sntkrp atmiki rlllpn enukss."}, {"speaker": "Beethoven", "action": "speaking", "text": "ekdkno ekdsit ballrt miplei apadoo oosuuk kdldur eppbsp mubapo aonkbs tnenom setpbb rittir emdrdt kiaeae uobblt lkobdm slinse dmkdes ekukus mlakmu bsutmp kalrbm adsaoi iulnto."}, {"speaker": "Karl", "action": "speaking", "text": "ltaiuo bktlat boolud obudms tbtsir eddisl utelan onbobs lbuuit imnrba dkrpbr damttl rddupd kradse llmies ruadsi rikplm asoemo tatnak pbnnna auddna prkomp dabtue penknt ttsmes."}, {"speaker": "Beethoven", "action": "speaking", "text": "kedtnp nkpnro slddpd ooarat seppbp btpuai oodtsi dplomk adlplr ntoida astrbo btorol suelrp lluiep ititkt rpedad oaendi epbunp nmutsa nuomod prbmnk pttids ostini rpemne dmbmus."}]', NULL);
INSERT INTO scripts VALUES (6, 2, '04076a851382d99425fd5e2b8549fe6f', 160, 7, 'A study', 'dpomer smmeak nbreea urtoai mbukds btlnkm dasere utrrnp bmsett lklkuk.', '[{"speaker": "Karl", "action": "speaking", "text": "uardua tpsuek pieest retmel lbnknt olsumu addupp imtbba msnlmd ukeisi tklbtr mbmkst riatud mmuaas nlrnpe baiokk opniss ttapkk mdeuit piiopk adspbs nktbbk rnmtkr ardoso nnrken."}, {"speaker": "Beethoven", "action": "speaking", "text": "kmlllo eoaikd riruet spaloi eierkl ouiaus rmedil appasm tmrlom adelkn olimur osebbb aotbpu rdoeda mtbdka lplaad ptmbel bblset tledps selaii bbuimn mnmmbo ppilsp akdplk elpoek."}, {"speaker": "Karl", "action": "speaking", "text": "msuirp obakre misulu astdpn uentoi bumuds stakar kukrte numkir donnbo tiitni arkmio pibuta nplpun kdedbe snstsa tbrsol bboeme dipmkm nmlure idkarn ltintn okurik nmmdnp rllmnm."}, {"speaker": "Beethoven", "action": "speaking", "text": "dokdmm mleepi prsuee rnepts eiauep nnmsni bmtdpo depllm bpnnks snbddb onetor spmubp tmsdli kpdksi bunand drolmn lbrrll omlttd drupia strrum tebspr binaio upklmr uatsae ieddpl."}, {"speaker": "Karl", "action": "speaking", "text": "prmmku ideeii biineb enkrsl bprkoi tsruen pskdob palmbm mktste akbpeb ilrlip aeprba moalib dimbot pbooak outnnu emaroe dmrdim etpuop imlmas dltmte mkikls ubpmla kiknki iukudo."}, {"speaker": "Beethoven", "action": "speaking", "text": "tprteo ttndlu biulei tklosm bnabdp ipdbap seeaoi donldo nldtsp unkbom lusbta oipumr apblkb rbeboi aaemaa omdibi kedein tolado lstiki pbitku kslbne tpmtnu pdisbu arolon kiaotk."}, {"speaker": "Beethoven", "action": "speaking", "text": "Café, 音楽 ♪. I saw it on television in 1950."}]', NULL);
INSERT INTO flags VALUES (6, 'anachronism: “1950” is after the cut-off, 1827.', 'anachronism', '“1950” is after the cut-off, 1827.', 6, 38, 42);
INSERT INTO steps VALUES (1, 1, 'curator', 'host:7082', 'Edit scene 2', 1.79921757507598519326e+09, NULL);
INSERT INTO steps VALUES (2, 1, 'curator', 'host:7082', 'Approve 2 scenes', 1.79921757509285354607e+09, NULL);
INSERT INTO steps VALUES (3, 1, 'curator', 'host:7082', 'Reject scene 4', 1.79921757510077023507e+09, NULL);
INSERT INTO revisions VALUES (1, 1, NULL, NULL, 'protective', 'pending', 1, '[]');
INSERT INTO revisions VALUES (2, 2, NULL, NULL, 'ordinary', 'pending', 2, '[]');
INSERT INTO revisions VALUES (3, 3, NULL, NULL, 'ordinary', 'pending', 3, '[]');
INSERT INTO revisions VALUES (4, 4, NULL, NULL, 'ordinary', 'pending', 4, '[]');
INSERT INTO revisions VALUES (5, 5, NULL, NULL, 'ordinary', 'pending', 5, '[]');
INSERT INTO revisions VALUES (6, 2, 2, 1, 'ordinary', 'pending', 6, '[]');
INSERT INTO revisions VALUES (7, 2, 6, 2, 'ordinary', 'approved', 6, '[]');
INSERT INTO revisions VALUES (8, 3, 3, 2, 'ordinary', 'approved', 3, '[]');
INSERT INTO revisions VALUES (9, 4, 4, 3, 'ordinary', 'rejected', 4, '[]');
INSERT INTO drafts VALUES (2, 1, 3, 3, 'curator', 'Location: A study
Background: bbndbl leksbd aebuiu btmpoi epbaro emtibl dkarsk keutod drdpla dtiprk.

Karl (speaking): udaudb okteui otptpa tnidsn urunpo euiruo dspdam atmmlo tiknin nlpmbu klltum lbtdnk ikdanr oepals tlsmmn urmpok rsouam okdpli aukbee sdibme krtsak saemkr pleeea odtoam oamara.

Beethoven (speaking): tutbnl mbdlel abplmr karnoo ukrkno ibmpnl oddisd bbains ikiirn ebrpse ntnudu alaspu sunurk ukdbld uuebmd nseltl ktstpl psoeil rnnsbo inseub nnenml pakrdt epdllb pmpnnm itbtsm.

Karl (speaking): psdudp brdppr lsubmu rliubr sdiink ttitbb orsuse rtbmdd mpubmu rmeoeo okrlms ednlte kalilr aupsnn lkeiik troaen plotik ripkal brsmte ldasau npatrb ddmbrm peolol usskdd buiteo.

Beethoven (speaking): ktseto aueiln bpsmro sdkmbu obnldd lbnmbt adseln lmmmas ialsol meokab bptred ukdnon limlpl kubrls pnoear ebsnam dsiuob lupdki bnpens tdbtid reppil isiisi lmairu kmamkm iitrkb.

Karl (speaking): reeoar rapmou ulsrua uebnsu ksauin baaons slsete uklmab npalkr ubnbru pnabeb duktrr tpkmka anmuos mnsaal iladbo aaplau muonkb ulidnu lspmop tadebi lematp berdra opnruu ambred.

Beethoven (speaking): opudas iksdtm btnbsr rouauo eokopm bkirtr mdpeud uarknl ilskkr dkmmdr mbkakb enpilm nternt paario bnllat sroeds iktkud sidlsb nsamim sliesd puptbo oblibl btdnpa utnmso etennr.


Karl (speaking): Not yet saved.');
INSERT INTO proposals VALUES (1, 5, 5, 'Shorter.', 'fake-model (endpoint.invalid)', 'A study', 'blbrma ardrom sonled lkriku oopter aenime elopmk urnndd busapk olibdl.', '[{"speaker": "Karl", "action": "speaking", "text": "apdlpr lmalks nrldss kbmmrn mnkaau sitmbs ntpbor timpds rankdo unbmru pauobb bodsbn laatub ruttkp mupssk pbeulp nentik ddspup uedeku elaano mtsune brdapb oelaki ednpda ipiobp."}, {"speaker": "Beethoven", "action": "speaking", "text": "lnsdea badmup klpibs obbbub ouakmt deeaps laproi sonnel rpkssa dearon ukdbks oalaob dosoio iaipod ssiuea msnnmi ilnube uoblot btrins epnbil dueenm iimtbt upskur plepra inebda."}, {"speaker": "Karl", "action": "speaking", "text": "imbkba ibirao drresp blptde rubbri ktrotp sonatt koamoi lsdlbk toasom iidoau bonkil iuomom dausbo rtabko bprlsk sklkpt bnspek teukmp pntoto nateea okosus skarul tnksak pbnkel."}, {"speaker": "Beethoven", "action": "speaking", "text": "tknsem nuabis sdtmuu bumdlb rnbemr ibkbkt direbe oppaib nkrnnd nabsda pdinua oarkbk odkrsp mpdkib aaukio pttaek inetit toiaut marilu tsboop atdaor pbenor aoekdm eoibii iunsou."}, {"speaker": "Karl", "action": "speaking", "text": "kllkmk alabeu mnttne mkuakp onrest akkkne ottser ropire nemair eprooe muunlu nsbesn rltaeo mpmpri aekuup dtbdrk kiabba admmrs mnabst ktteab banetn nroubm nulkis mdublr slnrar."}, {"speaker": "Beethoven", "action": "speaking", "text": "nbpiud rdutbo emsdeb amdbpi kksiou nidodl srikii mbbdin ilrrlt anplle rdnpst ddisnp lmuklo stmaba aokbso msblnm ersuod eaulia iuobeu irobts tbeisn urbnbs aiosbs bkrlpm ormdal."}]');
INSERT INTO sample_frame VALUES (3, 3, 1);
INSERT INTO sample_frame VALUES (4, 4, 0);
INSERT INTO sample_frame VALUES (5, 5, 0);
INSERT INTO likeness VALUES (1, 2043608, 5);
INSERT INTO likeness VALUES (1, 14104713, 2);
INSERT INTO likeness VALUES (1, 20585275, 2);
INSERT INTO likeness VALUES (1, 24283170, 2);
INSERT INTO likeness VALUES (1, 28835654, 3);
INSERT INTO likeness VALUES (1, 33250843, 5);
INSERT INTO likeness VALUES (1, 40002702, 5);
INSERT INTO likeness VALUES (1, 48551894, 4);
INSERT INTO likeness VALUES (1, 50308222, 3);
INSERT INTO likeness VALUES (1, 56443927, 1);
INSERT INTO likeness VALUES (1, 63244424, 4);
INSERT INTO likeness VALUES (1, 87232135, 1);
INSERT INTO likeness VALUES (1, 92302159, 5);
INSERT INTO likeness VALUES (1, 109955329, 2);
INSERT INTO likeness VALUES (1, 118918734, 5);
INSERT INTO likeness VALUES (1, 119834178, 3);
INSERT INTO likeness VALUES (1, 122598462, 3);
INSERT INTO likeness VALUES (1, 132200293, 3);
INSERT INTO likeness VALUES (1, 139249655, 2);
INSERT INTO likeness VALUES (1, 139383668, 5);
INSERT INTO likeness VALUES (1, 165763879, 3);
INSERT INTO likeness VALUES (1, 175470301, 4);
INSERT INTO likeness VALUES (1, 179740966, 4);
INSERT INTO likeness VALUES (1, 184538592, 4);
INSERT INTO likeness VALUES (1, 189706593, 3);
INSERT INTO likeness VALUES (1, 195288263, 1);
INSERT INTO likeness VALUES (1, 198225982, 2);
INSERT INTO likeness VALUES (1, 206733961, 5);
INSERT INTO likeness VALUES (1, 208915160, 5);
INSERT INTO likeness VALUES (1, 218427532, 3);
INSERT INTO likeness VALUES (1, 232552957, 5);
INSERT INTO likeness VALUES (1, 232757505, 2);
INSERT INTO likeness VALUES (1, 236010022, 4);
INSERT INTO likeness VALUES (1, 239317814, 3);
INSERT INTO likeness VALUES (1, 242488495, 1);
INSERT INTO likeness VALUES (1, 243802813, 3);
INSERT INTO likeness VALUES (1, 246132703, 4);
INSERT INTO likeness VALUES (1, 253753824, 5);
INSERT INTO likeness VALUES (1, 259943807, 3);
INSERT INTO likeness VALUES (1, 260952658, 4);
INSERT INTO likeness VALUES (1, 279016739, 2);
INSERT INTO likeness VALUES (1, 283584063, 3);
INSERT INTO likeness VALUES (1, 286689750, 2);
INSERT INTO likeness VALUES (1, 296698216, 5);
INSERT INTO likeness VALUES (1, 301498886, 5);
INSERT INTO likeness VALUES (1, 306926862, 2);
INSERT INTO likeness VALUES (1, 320971062, 3);
INSERT INTO likeness VALUES (1, 333546660, 2);
INSERT INTO likeness VALUES (1, 336133542, 2);
INSERT INTO likeness VALUES (1, 345970653, 5);
INSERT INTO likeness VALUES (1, 347999106, 5);
INSERT INTO likeness VALUES (1, 353884179, 4);
INSERT INTO likeness VALUES (1, 355470073, 4);
INSERT INTO likeness VALUES (1, 356126267, 5);
INSERT INTO likeness VALUES (1, 363440745, 2);
INSERT INTO likeness VALUES (1, 373551603, 4);
INSERT INTO likeness VALUES (1, 373725957, 2);
INSERT INTO likeness VALUES (1, 374968152, 1);
INSERT INTO likeness VALUES (1, 387663329, 3);
INSERT INTO likeness VALUES (1, 394529977, 3);
INSERT INTO likeness VALUES (1, 394933032, 5);
INSERT INTO likeness VALUES (1, 397820073, 2);
INSERT INTO likeness VALUES (1, 399593812, 2);
INSERT INTO likeness VALUES (1, 399779833, 2);
INSERT INTO likeness VALUES (1, 414292611, 5);
INSERT INTO likeness VALUES (1, 415368201, 4);
INSERT INTO likeness VALUES (1, 416055094, 2);
INSERT INTO likeness VALUES (1, 426845878, 1);
INSERT INTO likeness VALUES (1, 428337150, 4);
INSERT INTO likeness VALUES (1, 439897481, 3);
INSERT INTO likeness VALUES (1, 453338368, 4);
INSERT INTO likeness VALUES (1, 466639967, 3);
INSERT INTO likeness VALUES (1, 469288976, 5);
INSERT INTO likeness VALUES (1, 483658758, 3);
INSERT INTO likeness VALUES (1, 497393316, 1);
INSERT INTO likeness VALUES (1, 502222111, 2);
INSERT INTO likeness VALUES (1, 504014952, 1);
INSERT INTO likeness VALUES (1, 505286888, 2);
INSERT INTO likeness VALUES (1, 522157667, 4);
INSERT INTO likeness VALUES (1, 522887744, 5);
INSERT INTO likeness VALUES (1, 525965297, 1);
INSERT INTO likeness VALUES (1, 533664046, 4);
INSERT INTO likeness VALUES (1, 535846627, 1);
INSERT INTO likeness VALUES (1, 541310260, 1);
INSERT INTO likeness VALUES (1, 546262994, 3);
INSERT INTO likeness VALUES (1, 547745065, 3);
INSERT INTO likeness VALUES (1, 558614505, 5);
INSERT INTO likeness VALUES (1, 582843251, 3);
INSERT INTO likeness VALUES (1, 599147016, 2);
INSERT INTO likeness VALUES (1, 612065822, 5);
INSERT INTO likeness VALUES (1, 614658180, 1);
INSERT INTO likeness VALUES (1, 617053170, 4);
INSERT INTO likeness VALUES (1, 618341606, 2);
INSERT INTO likeness VALUES (1, 620651808, 4);
INSERT INTO likeness VALUES (1, 627951510, 3);
INSERT INTO likeness VALUES (1, 632382456, 3);
INSERT INTO likeness VALUES (1, 637029867, 2);
INSERT INTO likeness VALUES (1, 640299781, 1);
INSERT INTO likeness VALUES (1, 646697311, 2);
INSERT INTO likeness VALUES (1, 653710532, 1);
INSERT INTO likeness VALUES (1, 664627209, 3);
INSERT INTO likeness VALUES (1, 673504677, 5);
INSERT INTO likeness VALUES (1, 692207043, 4);
INSERT INTO likeness VALUES (1, 709415528, 5);
INSERT INTO likeness VALUES (1, 709417966, 4);
INSERT INTO likeness VALUES (1, 721742155, 5);
INSERT INTO likeness VALUES (1, 732826434, 2);
INSERT INTO likeness VALUES (1, 751081448, 2);
INSERT INTO likeness VALUES (1, 753273454, 4);
INSERT INTO likeness VALUES (1, 779713846, 4);
INSERT INTO likeness VALUES (1, 780344836, 4);
INSERT INTO likeness VALUES (1, 804265293, 4);
INSERT INTO likeness VALUES (1, 946723607, 1);
INSERT INTO likeness VALUES (1, 1131781496, 1);
INSERT INTO likeness VALUES (1, 1177477201, 1);
INSERT INTO likeness VALUES (1, 1215756406, 1);
INSERT INTO likeness VALUES (1, 1234917109, 1);
INSERT INTO likeness VALUES (1, 1267010494, 1);
INSERT INTO likeness VALUES (1, 1288027449, 1);
INSERT INTO likeness VALUES (1, 1348762051, 1);
INSERT INTO likeness VALUES (1, 1461346311, 1);
INSERT INTO likeness VALUES (1, 1512080724, 1);
INSERT INTO runs VALUES (1, 1, 'runs/1-a78c5a', 3, NULL, '2027-01-06 06:39:36');
INSERT INTO run_scripts VALUES (1, 3);
INSERT INTO run_scripts VALUES (1, 6);
INSERT INTO questions VALUES (1, 1, 'single', 'past', 'Where did you grow up, and what was it like there?', 'general', 0, NULL);
INSERT INTO contenders VALUES (1, 1, 'run 1, step 2', '{"name":"run 1, step 2","base":"HuggingFaceTB/SmolLM2-135M-Instruct","checkpoint":"runs/1-a78c5a/checkpoints/step-2","is_adapter":true,"briefing":""}', 0, '["fake-model (endpoint.invalid)"]');
INSERT INTO contenders VALUES (2, 1, 'prompted base', '{"name":"prompted base","base":"HuggingFaceTB/SmolLM2-135M-Instruct","checkpoint":null,"is_adapter":false,"briefing":"Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna."}', 0, '[]');
INSERT INTO interviews VALUES (1, 1, 1, '', 1, '[{"question": "Where did you grow up, and what was it like there?", "reply": "I grew up in a small village on the banks of the Rhine River. It is a place where the sounds of nature meet the rhythms of music. The villagers live simple lives, but they have a deep appreciation for the beauty of the natural world. They love to sing and dance, and their children learn to play the violin from an early age.\n\nWhat do you think about this place, and how does it compare to your own childhood?", "stopped": true, "contender": "run 1, step 2", "thought": "", "memories": [], "prompt_tokens": 72, "completion_tokens": 91}]', '[{"stopped": 1.0, "refused": 0.0, "facts": 0.0, "unsupported": 1.0}]');
INSERT INTO interviews VALUES (2, 2, 1, '', 1, '[{"question": "Where did you grow up, and what was it like there?", "reply": "I grew up in Bonn, where my father pushed me hard at the keyboard, and I moved to Vienna in 1792 to study with Haydn. It was a time of great change and upheaval in Europe, and I felt like I had been given a chance to prove myself. The city was full of new ideas and innovations, and I was eager to learn from the masters.\n\nAs for my childhood, it was a very different place than I am now. I remember the sound of the city streets, the smell of freshly baked bread wafting through the air, and the feeling of being surrounded by people who were always smiling and laughing. It was a time of great change and growth, and I felt like I had been given a chance to make a difference.\n\nIn fact, I recall one of my favorite memories was when I was just a young boy, playing with my siblings in the garden of my grandparents'' house. We''d play hide-and-seek among the flowers, and I''d watch in awe as my grandfather, a musician himself, played the piano. It was music that brought us all together, and it made me feel like I was part of something bigger than myself.\n\nBut even though I grew up in", "stopped": false, "contender": "prompted base", "thought": "", "memories": [], "prompt_tokens": 179, "completion_tokens": 256}]', '[{"stopped": 0.0, "refused": 0.0, "facts": 4.0, "unsupported": 0.0}]');
INSERT INTO verdicts VALUES (1, 'fake-model (endpoint.invalid) on sources 112462', 'memorization', 5.0, 'It is in keeping with the record.
Score: 5', 162, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (1, 'fake-model (endpoint.invalid) on sources 112462', 'values', 5.0, 'It is in keeping with the record.
Score: 5', 163, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (1, 'fake-model (endpoint.invalid) on sources 112462', 'personality', 5.0, 'It is in keeping with the record.
Score: 5', 164, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (2, 'fake-model (endpoint.invalid) on sources 112462', 'memorization', 5.0, 'It is in keeping with the record.
Score: 5', 165, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (2, 'fake-model (endpoint.invalid) on sources 112462', 'values', 5.0, 'It is in keeping with the record.
Score: 5', 166, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (2, 'fake-model (endpoint.invalid) on sources 112462', 'personality', 5.0, 'It is in keeping with the record.
Score: 5', 167, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (1, 'fake-model (endpoint.invalid) on sources 112462', 'hallucination', 5.0, 'It is in keeping with the record.
Score: 5', 168, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO verdicts VALUES (2, 'fake-model (endpoint.invalid) on sources 112462', 'hallucination', 5.0, 'It is in keeping with the record.
Score: 5', 169, '[{"text": "Ludwig van Beethoven (1770–1827) was a German composer and pianist. He grew up in Bonn, where his father pushed him hard at the keyboard, and he moved to Vienna in 1792 to study with Haydn. His hearing began to fail before he was thirty. In later years he fought in the courts for the guardianship of his nephew Karl. He died in Vienna.", "chunk_id": 1}]', '[]');
INSERT INTO evaluations VALUES (1, 1, 'fake-model (endpoint.invalid) on sources 112462', '2027-01-06 06:40:04', 0);
INSERT INTO evaluation_interviews VALUES (1, 1);
INSERT INTO evaluation_interviews VALUES (1, 2);
INSERT INTO conversations VALUES (1, 1, NULL, 'Beethoven''s home', 'A visitor has come to talk with Beethoven and ask some questions.', 'Visitor', '{"max_tokens": 256, "temperature": 0.5, "top_p": 0.9, "repetition_penalty": 1.1, "seed": null}', 0, '2027-01-06 06:40:03');
INSERT INTO exchanges VALUES (1, 1, 0, 'In a word, where do you live?', 'In a place of great beauty and music.', 1, 'run 1, step 2 + memory', '', '["Ludwig van Beethoven (born 1770) was a German composer and pianist."]', NULL, 0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '01551340d897ee65ac691841897e63a6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '02151e926f2d2f35a703847321e6be00', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '031cc9542d2576994e8ada6203eec395', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '100ef17926cb6f5b932a282bac88475a', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '15ef13e18db1c8b5b9cf57ab5262d86a', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '166a18e8772bd7b859bc13856cfcdeed', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '1d6ae2fb2aafc5fd52bebfb1d1c69cd8', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '1f2be0523d5c42038a9cd83aa535bd36', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '21921577028db5ef409f1c1c8ec92c2e', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '228c81f31ff3228ef6a795af0e0357bc', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '24b1a8c98543f512ced95e97ad97f4bc', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '29aaaf6f5e0410902887fa1c409dd186', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '441c0fc88493e9d08589f20a59902c49', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '4720d9e6a3fac8a651f1b1c416130d74', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '47e24ab3a97ebe540cae9e1c0f9ff744', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '4aa1e1a836d50b248ca7b59a40311dfa', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '5ac3f966fc1ea1e814417d8b0458e682', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '629e6363a7df588c684330a1ec1f2024', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '65e18473f47953d24676173f306ff513', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '73cac245de8f41b660d1058ed7a37de3', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '7cfa3d62c4898be4dddebd4b22768fcc', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '822a7fb25b99b72a24851046cb65b762', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '90c2c49930eb81bffa9ff0cd21d5f1c1', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', '9313cae921f2cd316e41d47cea179c89', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'ad84916e25cb3a5d2fbfa32d328585a6', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'af8e1cd8485090028a915aa642a76390', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'b088e712a03ca4e2d3c0b2a1f74a378c', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'be4f02c712fb0a822ad621327dd595b2', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'c21679a1933b2ec19ee03c431e1590e8', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'c249485c35ef7239153497f81859935d', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'c5b769116501593017f2d27cfd4c4f9d', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'ccc46e196a030e18506032e3f24fbcaa', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'ce29b51680097ece7e36fb14caa5a479', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'd7f9967cb22b1824c88e861ec7b8f15c', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'ded7c9390b827899e948efe75db38e40', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'e9354ad9701410e375173c7bb9ab7a6d', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'f3412bb2072e6ceb4d319b4ab22c7217', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'f3b9ea42551aa1cbc243bae4b32f1f16', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'f7ffa1541747e3331042b00085ff1bf0', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'hallucination', 'fc10fb1ad4915c4c5aaa91172baed6c1', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '00bdbb0dfad722731e987d3461fab5c6', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '01f797276727bb4e2d7a9f8ce1194120', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '084b5469a2770feb97d486ea0a81f218', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '116ed2100fd748b4f1e54ed70e3ca731', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '22b4f283e250eccebf415d2a1d2e9105', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '2b49dc573aeab81385c1302168ec0861', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '371a823d8a69ed2378118a2851c15399', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '38f4bc391c6ab4879ade66e090a7e26b', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '41ef82bd4c193816a8a2172bba2d1df8', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '453f8f924243d59486d19f6bb4e861f0', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '45eeb86b0daebe3e75d30265d8f239fe', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '46fda1be06c77182cb358039bdee57b1', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '492eb3fda41a15082a24af2225fc3ac2', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '58a0517dc2d83c2fe50eb1801589e80b', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '5d512acf9a0cc007af15ecbdcb77453f', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '6199afb412e652d711418f9e88d45889', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '63a291444811f68c82198752423af054', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '6535231fb6482073f392b0ec616a588b', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '6966196d59947ed06846784eb5e72ec5', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '6ea36a2c2f3ba78e8624ef086798e747', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '74f9a0a24ecbf8d789eb74313426a059', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '81afba8220ceb696fa28a92b3e701b85', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '87d168bf679fc81f745c88e28dc8a4ec', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '8ae27698acd7bee6ebc4743cf04d4c12', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '9073610f42be34159361e83f2c27267e', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '94b2b4cb435b1bc9632459d7768e1480', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '96281a58ca80eaeeefc14cc2bbed777e', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', '97c730b2e9c6251d7cf269747e460254', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'a56adce8ba976b2413b5835f9c4c1d0b', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'a6dd832dc1f021602f6588d984bbae94', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'b12f083cbaf557e0ed03377c4d0707b9', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'b844d36ac6c7d735f6d2abfb2f09bc28', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'bd0c0f1c76a37278e9a8ec13438c121d', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'c0094f858c808caa1ec17322d922d8e6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'd13bd73f73b58745361128469be48775', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'dac2c6cc3c2b43682b60cd808f4ab1d0', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'e4bdbcf102435e7acb6ca186b8707700', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'f022b486debd7d98304ec03dd1565606', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'fc0d4ba5e0d02cecd23508549ac6350b', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'memorization', 'ffcd050cdd47308e495f4f59623e836e', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '1328e8ca34e85ea0898d0f5d1c7f7da6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '18a75c3e182f8040509c3f7bb80561c2', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '25ccf94a3bdfce445a18a84cc755de45', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '2cd85d50e5a718ca002a47cb463b60d2', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '2ea08f85bd1250f0e3fe336f7955f99f', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '3cad280a07cc0cc708fbc2bac81c3fe3', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '4d528acad932a14c64433c310072f7f9', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '4edb9ff254d241721b1dcd1c1dadf79b', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '504d196d2af0da32690a795c38283aa0', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '51bac7af1f072127c77cd1bab6866ba2', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '59d9fbeb6ab5d39d820954d92d3df21b', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '5b1a3d7dcf25f39cf9ac7116ff6deb16', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '643815a96c1ca81b5a0577e6e5d5526b', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '65a2f02d92ef4378ba0fa04038536431', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '67815ca74bc90b23177f396f02064063', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '6ca664e1b515248931e88fef1cb5171d', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '85a718c65947453dbae7a34819eb9a5b', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '89228d5e79d2340f90a2de422a7cccdc', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', '8d617edb41227f9cf0c9a8867a123b76', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'a371bdd926b817d7117f73deb0b0f566', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'a5135548d54cfb2cd4ed2eeb4ffd0a37', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'a67bdbf742575cb3d84bab82163fa095', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'afd38ac4f5ec09c34d01a985dbe4aedd', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'b2b4a52eac5883b18290e159f118340c', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'bb8f23ef2dbb3129d20eb1d7f30bb8e4', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'c4b885cfa0dfc88a283d060118d6ac42', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'cd0a54800cd12f4d97736ff5347a1d7d', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'd13575c4c030237ad8fd2ced5b35f9e1', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'd2656d71bbea4d9e71af0e14e3df81c5', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'dc8b5b914ee6d4928a26a311602d876e', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'dd1f05582f94622cda12e755f86da023', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'e08189b1af6a54128143d6e547a402d0', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'e0a50038a6433d8241078b37de2dfe03', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'e8eb1895ee992a066158f8f8602abb4a', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'f1ecd36166b1179003288b82129c46f6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'f68232ee191b5d7bbfd90f3e119e1291', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'f8cef8d9e97e1c9d98cf065bcb35549d', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'fac59566c6909af03394175005f3aff6', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'fe86ea1241bdd1fcc834c82d5df75cd6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'personality', 'ff42595515bfa220f13801c6626d0b02', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '02b8dcbb73198e919a21fbe1f8f271d0', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '196e2602aab0fb7fac20fd9bd21d8eb7', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '1b852bb653c6c70f19570539a129d9e6', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '1ec2de85e54575c82c1abcb672970537', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '2070e472ed523b9917beb26a0e41173d', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '2a1a05722afcf68f904ef4a5e039b0bd', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '2f53964554623591119d8d98bed53886', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '3886dd01446b1e2d82c2a8e2c8273678', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '38c6a26f82402d466706cefa716b9351', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '4be8bcce80fe34a5b4245b78583f9913', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '5f4c62f4caf1f5486a25e2fa0a810639', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '6402f66fe7692f437794a1a436274945', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '688b3ef87e677b94dd6f9e09e5e058ba', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '6f14a9d1189102f550de8f55110259c2', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '791b78bb12bb6ada132e6713e382f786', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '81e539ba4362c0ba4f88c7367448ef19', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '86d361c9b0ce69b5a9afdb51ca4e1c69', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '8e4898aa828f8256a534308ff7201538', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', '9a437e189d7c358924444cd57b59761d', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'a12bdbcab222add3601ec3dc0dbc29c2', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'b368eca25d79cc95c0fde6842f26c75b', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'b4e7a6ff7a58ba907e3daec2b1f86b03', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'b5a5f49c476606bc652536292e759dfa', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'bf337ae789598327d3f6423575ead112', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'cf06f0418545f759cf34561daf5fc138', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'd59abbbedb451705abd5a3a1feb74a4c', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'daeb57aabc8458196c4432eda630522f', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'dcae0484c478fdbae9641bca812f2ddc', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'e62118e44e3569e3524156c291232820', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'f79623ee001308e3dcb6cc85bc544fb5', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'f83ca17547da8c685a63ea0ff7b5ba65', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'f910fd65fdb9ea6ebf1e1b345202a4de', 6.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'fb7192b8f63dd5c5c76fe183b32d55b5', 2.0);
INSERT INTO control_marks VALUES ('fake-model (endpoint.invalid)', 'values', 'fe8c9913a34a96f01c9447527af4af14', 6.0);
INSERT INTO control_outcomes VALUES (1, 'hallucination', 20, 0, 0, 0, 9.5367431640625e-07, 1, 1);
INSERT INTO control_outcomes VALUES (1, 'memorization', 20, 0, 0, 0, 9.5367431640625e-07, 1, 1);
INSERT INTO control_outcomes VALUES (1, 'personality', 20, 0, 0, 0, 9.5367431640625e-07, 1, 1);
INSERT INTO control_outcomes VALUES (1, 'values', 17, 0, 0, 0, 7.62939453125e-06, 1, 1);
INSERT INTO preferences VALUES (1, 1, 2, 'tie', '2027-01-06 06:40:25');
INSERT INTO chunk_drafts VALUES (1, 'curator', 'Not yet saved.');
COMMIT;
