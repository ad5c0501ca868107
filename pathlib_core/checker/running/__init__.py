"""A program in a child process."""
