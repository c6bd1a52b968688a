"""The first library that the search loads. This one never finishes loading, and uses no processor meanwhile."""

import threading

threading.Event().wait()
