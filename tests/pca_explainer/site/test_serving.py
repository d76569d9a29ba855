from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from pca_explainer import cli

fetch = build_opener(ProxyHandler({})).open


@pytest.fixture
def url(serve, tmp_path):
    (tmp_path / "index.html").write_text("0123456789")
    with serve(tmp_path) as address:
        yield address


def test_part_of_a_file_can_be_asked_for(url):
    with fetch(Request(url + "index.html", headers={"Range": "bytes=2-4"})) as response:
        assert (response.status, response.read()) == (206, b"234")


def test_only_this_computer_is_served(url):
    assert urlsplit(url).hostname == "127.0.0.1"
    with fetch(url) as response:
        assert response.read() == b"0123456789"
    with pytest.raises(HTTPError, match="403"):
        fetch(Request(url, headers={"Host": "elsewhere.invalid"}))


def test_serve_explains_a_missing_site(tmp_path, capsys):
    assert cli.main(["serve", str(tmp_path)]) == 1
    assert "run `pca-explainer build` first" in capsys.readouterr().err
