"""The routes. Each one loads a request, calls the rules or the store, and answers."""
