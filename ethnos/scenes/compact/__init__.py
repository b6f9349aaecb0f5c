"""The table for a phone, and nothing else."""
