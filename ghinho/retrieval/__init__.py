"""Finding what bears on a message: passages, lessons and notes."""
