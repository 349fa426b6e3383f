"""The requests that only bridge has, and the fields that it adds to the shared ones."""
