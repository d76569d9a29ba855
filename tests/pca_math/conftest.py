import pytest
from threadpoolctl import threadpool_limits


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    """Linear algebra threads only slow these small problems down when the cores are busy."""
    with threadpool_limits(1):
        yield
