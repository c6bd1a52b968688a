"""What a player can do, a topic a folder: each with its menus and its actions."""
