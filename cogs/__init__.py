"""One thin cog for each group of commands: it reads the options and calls the bot."""
