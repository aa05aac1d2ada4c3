"""The web edition: the notebooks become MyST Markdown, and Sphinx makes that a site."""

import sys

# nbformat would load this in each of the build's processes. It takes over a second, and checks nothing in a notebook.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
