"""Hides the package of this name, which spends over a second building grammars whenever jsonschema is imported.

jsonschema does without it, and neither the book nor Jupyter has a schema that uses the formats that it checks.
"""

raise ImportError("The tests do without rfc3987_syntax.")
