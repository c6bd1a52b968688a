"""Long work that nobody waits for lets urgent work go first, at points where that is safe."""

from collections.abc import Callable

# The child process puts its own function here. It returns when the long work may go on.
to_urgent_work: Callable[[], object] = bool
