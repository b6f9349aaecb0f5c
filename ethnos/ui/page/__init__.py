"""The browser as a platform: pictures as lists of sprites, motions as films, and spots as named buttons."""
