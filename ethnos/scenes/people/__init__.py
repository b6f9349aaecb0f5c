"""The hall of fame, the daily deal and the trials."""
