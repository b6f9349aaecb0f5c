"""Many games at once: tournaments between bots, and studies of a rule set's balance."""
