#!/usr/bin/env python3
"""Lists the imports between the top-level modules of each crate, and between the folders of the
pages' scripts. It exits with 1 if they form a circle. Tests may import anything."""

import graphlib
import itertools
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parent.parent
PAGES = REPOSITORY / "server/web"

# For each module: the modules that it imports, each with the first file that does so.
Imports = dict[str, dict[str, Path]]

COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\bb?r(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'""", re.DOTALL
)
MODULE = r"(?:pub(?:\([^)]*\))?\s+)?mod\s+(\w+)\s*"
TEST_MODULE = re.compile(r"#\[cfg\(test\)\]\s*(?:#\[[^\]]*\]\s*)*" + MODULE + "([;{])")
INLINE_MODULE = re.compile(r"\b" + MODULE + r"\{")
PATH_START = re.compile(r"\b(crate::|(?:super::)+)")
SCRIPT_IMPORT = re.compile(r"""\b(?:from|import)\s*\(?\s*["'`](\.\.?/[^"'`]+)""")


def end_of_block(code: str, start: int) -> int:
    """The position after the `}` that closes the `{` at `start`."""
    depth = 0
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.end()
    raise ValueError(f"a brace is not closed: {code[start : start + 80]}")


def read_rust(file: Path) -> tuple[str, list[str]]:
    """The code without comments, literals and tests, and the test modules in other files."""
    code = COMMENT_OR_LITERAL.sub(" ", file.read_text(encoding="utf-8"))
    test_modules = []
    while test := TEST_MODULE.search(code):
        test_modules += [test[1]] if test[2] == ";" else []
        end = test.end() if test[2] == ";" else end_of_block(code, test.end() - 1)
        code = code[: test.start()] + code[end:]
    return code, test_modules


def first_names(code: str, start: int) -> list[str]:
    """`a` for the path `a::b` at `start`, and `a` and `c` for `{a::{b}, c}`."""
    if code[start] != "{":
        return re.findall(r"^(\w+|\*)", code[start : start + 100])
    group = code[start + 1 : end_of_block(code, start) - 1]
    while "{" in group:
        group = re.sub(r"\{[^{}]*\}", "", group)
    return re.findall(r"(?:^|,)\s*(\w+|\*)", group)


def names_taken_from_root(code: str, depth: int) -> Iterator[str]:
    """What a file that is `depth` modules below the crate's root takes from that root."""
    inline = [range(m.end(), end_of_block(code, m.end() - 1)) for m in INLINE_MODULE.finditer(code)]
    for path in PATH_START.finditer(code):
        depth_here = depth + sum(path.start() in module for module in inline)
        if path[0] == "crate::" or path[0].count("super") == depth_here:
            yield from first_names(code, path.end())


def crate_imports(source: Path) -> Imports:
    code_of: dict[Path, str] = {}
    tests: list[Path] = []
    for file in sorted(source.rglob("*.rs")):
        code_of[file], test_modules = read_rust(file)
        folder = file.parent if file.stem in ("lib", "main", "mod") else file.with_suffix("")
        tests += [folder / name for name in test_modules]
    root = code_of.get(source / "lib.rs") or code_of[source / "main.rs"]
    modules = re.findall(MODULE + ";", root)

    files: list[tuple[Path, list[str]]] = []
    for file in code_of:
        path = file.with_suffix("")
        parts = [part for part in path.relative_to(source).parts if part != "mod"]
        if parts[0] in modules and not any(path.is_relative_to(test) for test in tests):
            files.append((file, parts))

    # A name that the root only passes on counts for the module that it comes from.
    module_of: dict[str, str] = {}
    for module, names in re.findall(r"\buse\s+(?:crate::|self::)?(\w+)::([^;]+);", root):
        if module in modules:
            if "*" in names:
                sys.exit(f"{source}: the root must name each item that it takes from {module}")
            module_of |= dict.fromkeys(re.findall(r"(\w+)\s*(?:[,}]|$)", names), module)
    for file, parts in files:
        exported = re.findall(
            r"#\[macro_export\]\s*(?:#\[.*\]\s*)*macro_rules! (\w+)", code_of[file]
        )
        module_of |= dict.fromkeys(exported, parts[0])
    module_of |= {module: module for module in modules}

    imports: Imports = {module: {} for module in modules}
    for file, parts in files:
        for name in names_taken_from_root(code_of[file], len(parts)):
            if name == "*":
                sys.exit(f"{file}: name each item that is taken from the crate's root")
            if module_of.get(name, parts[0]) != parts[0]:
                imports[parts[0]].setdefault(module_of[name], file)
    return imports


def page_imports() -> Imports:
    """An import of a type counts too."""
    imports: Imports = {}
    for file in sorted(PAGES.glob("*/**/*.js")):
        folder = file.relative_to(PAGES).parts[0]
        imported = imports.setdefault(folder, {})
        for path in SCRIPT_IMPORT.findall(file.read_text(encoding="utf-8")):
            target = (file.parent / path).resolve()
            if PAGES in target.parent.parents:
                other = target.relative_to(PAGES).parts[0]
                if other != folder:
                    imported.setdefault(other, file)
    return imports


def report(folder: Path, imports: Imports) -> bool:
    """Prints the modules, each after those that it imports, and says whether that was possible."""
    print(f"{folder.relative_to(REPOSITORY)}/")
    circles = []
    remaining = {module: sorted(imported) for module, imported in sorted(imports.items())}
    while True:
        try:
            order = list(graphlib.TopologicalSorter(remaining).static_order())
            break
        except graphlib.CycleError as error:
            circle = list(reversed(error.args[1]))
            circles.append(circle)
            remaining[circle[0]].remove(circle[1])
    for module in order:
        print(f"  {module}: {' '.join(sorted(imports.get(module, {})))}".rstrip(": "))
    for circle in circles:
        print(f"  CIRCLE {' -> '.join(circle)}")
        for module, imported in itertools.pairwise(circle):
            print(f"    {imports[module][imported].relative_to(REPOSITORY)} imports {imported}")
    return not circles


def main() -> None:
    manifest = tomllib.loads((REPOSITORY / "Cargo.toml").read_text(encoding="utf-8"))
    sources = [REPOSITORY / crate / "src" for crate in [*manifest["workspace"]["members"], "."]]
    passed = [report(source, crate_imports(source)) for source in sources]
    passed.append(report(PAGES, page_imports()))
    if not all(passed):
        sys.exit("Imports form a circle: see CIRCLE above.")


if __name__ == "__main__":
    main()
