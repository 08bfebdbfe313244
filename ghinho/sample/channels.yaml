# What `make serve` puts live: the web chat, on the server's own page at /chat. docs/channels.md has the others.
web: {}
