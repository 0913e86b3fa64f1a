"""The relations folder on disk: reading it, writing it, and editing the files in it."""
