"""Playing on the table: mouse, keyboard, prompts and the panels beside it."""
