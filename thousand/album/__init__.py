"""The feats that fill the album. docs/guide/album.md describes it."""
