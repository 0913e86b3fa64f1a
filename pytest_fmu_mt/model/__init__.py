"""What a model shows to the outside: its variables, its runs, and the `System` that makes them."""
