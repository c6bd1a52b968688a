import pytest

from tricktalk.storage.store import Store


@pytest.fixture
def window():
    """Opens one more store on the same home."""
    stores = []

    def open_store():
        stores.append(Store())
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()


@pytest.fixture
def store(window):
    return window()
