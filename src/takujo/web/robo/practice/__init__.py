"""Getting better at Robo Rescue: drills, progress and the deal of the day."""
