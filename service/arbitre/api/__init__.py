"""HTTP only: routes, middleware, and the reading and writing of bodies."""
