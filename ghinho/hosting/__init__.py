"""ghinho as a part of someone else's program: a node, a middleware, an MCP server."""
