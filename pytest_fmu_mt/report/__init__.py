"""Views of one results model."""
