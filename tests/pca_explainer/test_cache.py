import os
import time

import pytest

from pca_explainer import cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PCA_EXPLAINER_CACHE", str(tmp_path))


def holding(data):
    return lambda folder: (folder / "file").write_bytes(data)


def test_an_entry_is_made_once():
    cache.entry("key", holding(b"first"))
    assert (cache.entry("key", holding(b"second")) / "file").read_bytes() == b"first"


@pytest.mark.parametrize(
    "damage",
    [
        lambda folder: (folder / "file").write_bytes(b"fir"),
        lambda folder: (folder / "file").write_bytes(b"\0" * 5),
        lambda folder: (folder / "file").unlink(),
        lambda folder: (folder / ".seal").write_text("{"),
    ],
    ids=["truncated", "zeroed", "deleted", "seal truncated"],
)
def test_a_damaged_entry_is_made_again(damage):
    damage(cache.entry("key", holding(b"first")))
    assert (cache.entry("key", holding(b"second")) / "file").read_bytes() == b"second"


def test_a_failure_leaves_no_entry():
    def fill_the_disk(folder):
        (folder / "file").write_bytes(b"half")
        raise OSError(28, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        cache.entry("key", fill_the_disk)
    assert cache.find("key") is None and not list(cache.root().glob("*/file"))


def test_the_least_recently_used_go_first_and_other_files_stay(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "LIMIT_BYTES", 250)
    (tmp_path / "thesis").mkdir()
    for age, key in enumerate(["used", "stale"]):
        os.utime(cache.entry(key, holding(b"x" * 100)) / ".seal", (age, age))
    cache.find("used")
    cache.entry("new", holding(b"x" * 100))
    assert [key for key in ("used", "stale", "new") if cache.find(key)] == ["used", "new"]
    assert (tmp_path / "thesis").is_dir()


def test_a_run_larger_than_the_limit_keeps_its_entries_until_the_next_run(monkeypatch):
    monkeypatch.setattr(cache, "LIMIT_BYTES", 150)
    folders = [cache.entry(key, holding(b"x" * 100)) for key in ("first", "second", "third")]
    assert all(folder.is_dir() for folder in folders)
    monkeypatch.setattr(cache, "_STARTED", time.time() + 1)
    cache.entry("next run", holding(b"x" * 100))
    assert not any(folder.is_dir() for folder in folders)


def test_code_edited_during_a_run_shares_no_key_with_later_runs(tmp_path, monkeypatch):
    (tmp_path / "module.py").write_text("edited = True")
    os.utime(tmp_path / "module.py", (100, 100))

    def key_in_a_run_from(started):
        monkeypatch.setattr(cache, "_STARTED", started)
        return cache.running_code(tmp_path)

    assert key_in_a_run_from(50) != key_in_a_run_from(150) == key_in_a_run_from(200)


def test_fingerprints_keep_parts_apart():
    assert cache.fingerprint(b"ab", b"c") != cache.fingerprint(b"a", b"bc")
