from pca_explainer.site.typography import keep_together


def test_short_phrases_cannot_break():
    page = "<p>In chapter\n5 it is (0.4, −0.9) or <code>--out</code>.</p>"
    assert keep_together(page) == (
        '<p>In chapter\u00a05 it is (0.4,\u00a0−0.9) or <code class="short">--out</code>.</p>'
    )


def test_code_attributes_and_long_lists_are_left_alone():
    page = (
        '<pre><code>shape = (3, 4)\n</code></pre><img alt="chapter 5"><script>f(1, 2)</script>'
        f"<p>(1, 2, 3, 4, 5) <code>{'word ' * 9}</code></p>"
    )
    assert keep_together(page) == page
