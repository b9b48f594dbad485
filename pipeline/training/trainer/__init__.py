"""The process that trains a run folder. It loads torch, and never opens the database."""
