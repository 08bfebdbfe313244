"""Readers of the files that a company brings: documents, customer lists and past transcripts.

They only parse. A failure is an `InvalidInput` that names the cause and leaves the file's name to the caller.
"""
