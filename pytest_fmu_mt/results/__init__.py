"""What a run found: one results model, its totals, and the gates on them."""
