"""Checks what cargo-semver-checks does not: types in signatures, trait impls, re-exports and cargo features.

Usage: signatures.py RELEASED CURRENT, two folders that `.ci/api` fills with rustdoc JSON.

Each folder becomes a set of lines such as `fn drill_core::Dice::new(u64) -> Dice`, and every released line must
still be there. Lines leave out what a caller cannot see: modules, aliases, lifetimes and the names of parameters.
"""

import json
import sys
from pathlib import Path

# The compiler's own markers, which stable code cannot name.
UNSTABLE_TRAITS = {"Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"}


def variant(tagged):
    """The name and contents of an enum, as serde writes one."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


def is_hidden(item):
    return "doc(hidden)" in json.dumps(item["attrs"])


class Crate:
    def __init__(self, path, workspace):
        data = json.loads(path.read_text())
        self.name = path.stem
        self.workspace = workspace
        self.items = {int(id): item for id, item in data["index"].items()}
        self.paths = {int(id): tuple(entry["path"]) for id, entry in data["paths"].items()}
        self.ids = {path: id for id, path in self.paths.items() if id in self.items}
        self.root = self.items[data["root"]]

    def find(self, id):
        """The item with its crate, or None for an item from outside the workspace."""
        if id in self.items and self.items[id]["crate_id"] == 0:
            return self, self.items[id]
        path = self.paths.get(id)
        home = path and self.workspace.get(path[0])
        return (home, home.items[home.ids[path]]) if home and path in home.ids else None

    def children(self, ids):
        return [self.items[id] for id in ids if id in self.items and not is_hidden(self.items[id])]


class Scope:
    """Writes types as text. `names` gives the text for `Self` and for each type parameter."""

    def __init__(self, crate, names):
        self.crate = crate
        self.names = names

    def within(self, generics):
        names = dict(self.names)
        for parameter in generics["params"]:
            if "lifetime" not in parameter["kind"]:
                names[parameter["name"]] = f"T{len(names.keys() - {'Self'})}"
        return Scope(self.crate, names)

    def with_self(self, text):
        return Scope(self.crate, self.names | {"Self": text})

    def type(self, tagged):
        match variant(tagged or {"tuple": []}):
            case "primitive", name:
                return name
            case "generic", name:
                return self.names.get(name, name)
            case "resolved_path", path:
                return self.path(path)
            case "tuple", parts:
                return f"({self.types(parts)})"
            case "slice", element:
                return f"[{self.type(element)}]"
            case "array", array:
                return f"[{self.type(array['type'])}; {array['len']}]"
            case "borrowed_ref", reference:
                lifetime = "'static " if reference["lifetime"] == "'static" else ""
                return f"&{lifetime}{'mut ' if reference['is_mutable'] else ''}{self.type(reference['type'])}"
            case "impl_trait", bounds:
                return f"impl {self.bounds(bounds)}"
            case "dyn_trait", dyn:
                return "dyn " + " + ".join(sorted(self.path(bound["trait"]) for bound in dyn["traits"]))
            case "qualified_path", path:
                return f"{self.type(path['self_type'])}::{path['name']}"
            case "function_pointer", pointer:
                return f"fn{self.signature(pointer['sig'])}"
        raise ValueError(f"a kind of type that this script does not know: {tagged}")

    def types(self, types):
        return ", ".join(map(self.type, types))

    def path(self, path):
        home, item = self.crate.find(path["id"]) or (None, None)
        alias = item and item["inner"].get("type_alias")
        if alias and not alias["generics"]["params"]:
            return Scope(home, {}).type(alias["type"])
        name = item["name"] if item else self.crate.paths[path["id"]][-1]
        return name + self.arguments(path["args"])

    def arguments(self, tagged):
        kind, arguments = variant(tagged or "none")
        if kind == "parenthesized":
            return f"({self.types(arguments['inputs'])}) -> {self.type(arguments['output'])}"
        if kind != "angle_bracketed":
            return ""
        parts = [self.type(argument["type"]) for argument in arguments["args"] if "type" in argument]
        for constraint in arguments["constraints"]:
            kind, binding = variant(constraint["binding"])
            text = self.type(binding["type"]) if kind == "equality" else self.bounds(binding)
            parts.append(f"{constraint['name']} = {text}")
        return f"<{', '.join(parts)}>" if parts else ""

    def bounds(self, bounds):
        return " + ".join(sorted(self.path(bound["trait_bound"]["trait"]) for bound in bounds if "trait_bound" in bound))

    def signature(self, signature):
        return f"({self.types(type for _, type in signature['inputs'])}) -> {self.type(signature['output'])}"

    def where(self, generics):
        """The same text whether a bound is written beside its parameter or in a `where` clause."""
        bounded = []
        for parameter in generics["params"]:
            kind, details = variant(parameter["kind"])
            if kind == "type" and not details["is_synthetic"]:
                bounded.append(({"generic": parameter["name"]}, details["bounds"]))
        for kind, predicate in map(variant, generics["where_predicates"]):
            if kind == "bound_predicate":
                bounded.append((predicate["type"], predicate["bounds"]))
        clauses = {
            f"{self.type(type)}: {self.bounds([bound])}" for type, bounds in bounded for bound in bounds if "trait_bound" in bound
        }
        return " where " + ", ".join(sorted(clauses)) if clauses else ""


def impl_lines(scope, path, impl):
    scope = scope.within(impl["generics"])
    scope = scope.with_self(scope.type(impl["for"]))
    members = scope.crate.children(impl["items"])
    if impl["trait"] is None:
        for member in members:
            if member["visibility"] == "public":
                yield from lines(scope, f"{path}::{member['name']}", member)
    elif not impl["blanket_impl"] and not impl["is_negative"] and scope.path(impl["trait"]) not in UNSTABLE_TRAITS:
        heading = f"{path}: impl {scope.path(impl['trait'])} for {scope.names['Self']}"
        yield heading
        for member in members:
            if associated := member["inner"].get("assoc_type"):
                yield f"{heading} has {member['name']} = {scope.type(associated['type'])}"


def field_ids(tagged):
    kind, fields = variant(tagged)
    return fields if kind == "tuple" else (fields or {}).get("fields", [])


def lines(scope, path, item):
    """The lines of an item that is reached by this path, and of all that is inside it."""
    crate = scope.crate
    kind, inner = variant(item["inner"])
    members = []
    match kind:
        case "use":
            home, target = crate.find(inner["id"]) or (None, None)
            if target is None:
                yield f"use {path}"
            elif not is_hidden(target):
                yield from lines(Scope(home, {}), path.rpartition("::")[0] if inner["is_glob"] else path, target)
        case "function":
            scope = scope.within(inner["generics"])
            yield f"fn {path}{scope.signature(inner['sig'])}{scope.where(inner['generics'])}"
        case "constant" | "assoc_const" | "static" | "type_alias":
            yield f"{path}: {scope.type(inner['type'])}"
        case "struct_field":
            yield f"{path}: {scope.type(inner)}"
        case "module":
            members = [member for member in crate.children(inner["items"]) if member["visibility"] == "public"]
        case "struct":
            members = [field for field in crate.children(field_ids(inner["kind"])) if field["visibility"] == "public"]
        case "enum":
            members = crate.children(inner["variants"])
        case "variant":
            members = crate.children(field_ids(inner["kind"]))
        case "trait":
            members = crate.children(inner["items"])
    if kind in ("struct", "enum", "variant", "trait", "macro"):
        yield f"{kind} {path}"
    if kind in ("struct", "enum"):
        for impl in crate.children(inner["impls"]):
            yield from impl_lines(scope, path, impl["inner"]["impl"])
        scope = scope.within(inner["generics"])
        scope = scope.with_self(item["name"])
    for member in members:
        yield from lines(scope, f"{path}::{member['name'] or member['inner']['use']['name']}", member)


def describe(folder):
    workspace = {}
    for path in folder.glob("*.json"):
        workspace[path.stem] = Crate(path, workspace)
    described = {line for crate in workspace.values() for line in lines(Scope(crate, {}), crate.name, crate.root)}
    for package in json.loads((folder / "manifests").read_text())["packages"]:
        features = package["features"]
        described.update(f"feature {package['name']}/{feature}" for feature in features)
        for feature, implied in features.items():
            described.update(f"feature {package['name']}/{feature} has {other}" for other in implied if other in features)
    return described


def main(released_folder, current_folder):
    released = describe(Path(released_folder))
    missing = sorted(released - describe(Path(current_folder)))
    for line in missing:
        print(f"gone or changed: {line}", file=sys.stderr)
    print(f"{len(released) - len(missing)} of {len(released)} released signatures are unchanged")
    return bool(missing) or not released


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
