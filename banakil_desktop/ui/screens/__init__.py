"""The pages and dialogs away from the table."""
