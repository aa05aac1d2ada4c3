"""Packages that no browser has. A statement that needs one is passed over, and the rest of its cell runs."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from dicelib.display import Notice
from dicelib.display.style import GREY
from publishing.site.live.names import names_in

ONLY_IN_JUPYTER = {"matplotlib", "ipywidgets", "IPython", "scipy", "sympy", "pandas", "PIL", "typst"}


class Missing:
    """The value of a name that such a statement would have set. Whatever uses it needs the package too."""

    def __init__(self, package: str):
        self._package = package

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ModuleNotFoundError(name=self._package)

    __getattr__ = __call__ = __getitem__ = __setitem__ = __iter__ = __len__ = __repr__ = _refuse


def _package_of(error: BaseException | None) -> str | None:
    """The library may have put its own words round the failed import."""
    while error:
        if isinstance(error, ImportError) and (package := str(error.name).partition(".")[0]) in ONLY_IN_JUPYTER:
            return package
        error = error.__cause__ or error.__context__
    return None


class Excuses:
    """The statements that one run of a cell passes over."""

    def __init__(self, namespace: dict[str, Any]):
        self.namespace = namespace
        self.packages: set[str] = set()

    @contextmanager
    def around(self, statement: ast.stmt) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            package = _package_of(error)
            if package is None:
                raise
            self.namespace |= dict.fromkeys(names_in(ast.unparse(statement)).sets, Missing(package))
            if not isinstance(statement, ast.Import | ast.ImportFrom):
                self.packages.add(package)

    def notices(self) -> list[Notice]:
        words = "The lines that need {} were left out, as it runs only in the notebook."
        return [Notice(words.format(package), GREY) for package in sorted(self.packages)]
