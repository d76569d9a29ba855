import json

import pytest

from pca_explainer.errors import UserError
from pca_explainer.output import BOOKKEEPING, adopt, staged


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def publish(out, files):
    with staged(out) as folder:
        write(folder, files)


def contents(out):
    paths = [path for path in out.rglob("*") if path.is_file() and BOOKKEEPING not in path.parts]
    return {path.relative_to(out).as_posix(): path.read_text() for path in paths}


def test_a_second_run_replaces_our_files_and_keeps_all_others(tmp_path):
    publish(tmp_path, {"index.html": "1", "gone/a": "1", "kept/b": "1", "edited": "1"})
    write(tmp_path, {"CNAME": "mine", "kept/notes": "mine", "edited": "mine"})
    publish(tmp_path, {"index.html": "2"})
    mine = dict.fromkeys(["CNAME", "kept/notes", "edited"], "mine")
    assert contents(tmp_path) == {"index.html": "2", **mine}
    assert not (tmp_path / "gone").exists()


def test_a_failure_leaves_the_previous_output_whole(tmp_path):
    publish(tmp_path, {"index.html": "1"})
    with pytest.raises(KeyboardInterrupt), staged(tmp_path) as folder:
        write(folder, {"index.html": "2"})
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"index.html": "1"}
    assert not folder.exists()


def test_a_first_failure_leaves_no_folder(tmp_path):
    with pytest.raises(ZeroDivisionError), staged(tmp_path / "site"):
        raise ZeroDivisionError
    assert not any(tmp_path.iterdir())


def test_someone_elses_site_is_refused_before_any_work(tmp_path):
    write(tmp_path, {"index.html": "mine"})
    with pytest.raises(UserError, match=r"index\.html is in the way"), staged(tmp_path):
        pytest.fail("the work began")
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]


@pytest.mark.parametrize("mine", ["a/b", "a", "a/b/c", "z"])
def test_a_clash_changes_nothing(tmp_path, mine):
    publish(tmp_path, {"index.html": "1", "z": "1"})
    write(tmp_path, {mine: "mine"})
    before = contents(tmp_path)
    with pytest.raises(UserError, match="in the way"):
        publish(tmp_path, {"index.html": "2", "a/b": "2", "z": "2"})
    assert contents(tmp_path) == before


def test_nothing_outside_the_folder_is_touched(tmp_path):
    out = tmp_path / "out"
    publish(out, {"a": "same"})
    write(tmp_path, {"elsewhere/a": "same"})
    ledger = out / BOOKKEEPING / "files.json"
    ledger.write_text(json.dumps({"../elsewhere/a": json.loads(ledger.read_text())["a"]}))
    publish(out, {"b": "1"})
    (out / "link").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(UserError, match="link is in the way"):
        publish(out, {"link/new": "1"})
    assert contents(tmp_path / "elsewhere") == {"a": "same"}


def test_a_file_cannot_be_the_folder(tmp_path):
    write(tmp_path, {"notes": "mine"})
    with pytest.raises(UserError, match="Cannot write"):
        publish(tmp_path / "notes", {"index.html": "1"})


def test_an_adopted_site_can_be_replaced_but_not_its_hidden_files(tmp_path):
    write(tmp_path, {"index.html": "1", "old.html": "1", ".git/HEAD": "mine"})
    adopt(tmp_path)
    publish(tmp_path, {"index.html": "2"})
    assert contents(tmp_path) == {"index.html": "2", ".git/HEAD": "mine"}
