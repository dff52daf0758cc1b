"""A folder for each study, beside what they share: verdicts, drawing and typesetting."""
