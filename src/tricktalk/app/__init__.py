"""One person's side: the controller, their visit to a room, and the effects. It knows no terminal."""
