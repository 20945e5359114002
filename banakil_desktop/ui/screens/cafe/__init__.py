"""The pages of the season and of the daily deal."""
