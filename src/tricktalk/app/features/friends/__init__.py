"""Play with friends: the entrance, the table's menus, and the news of its people."""
