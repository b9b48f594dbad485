"""What an evaluation shows, as charts that the screen, the command and the report all draw."""
