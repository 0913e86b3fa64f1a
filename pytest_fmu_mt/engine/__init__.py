"""From relations to verdicts: sampling, probing, planning and running."""
