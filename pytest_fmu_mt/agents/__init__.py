"""From documents to relations."""
