"""Running a task again with debug settings, so that the next collection has more to tell."""
