-- Scripts go only with their character, and `db.removal` takes those out of the index all at once.
DROP TRIGGER forget_script;
