"""The fields that the games of the belote family add to a request."""
