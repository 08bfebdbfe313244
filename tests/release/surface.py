"""The public surface as lines of text. Run this file to rewrite the snapshots and docs/cli.md."""

import dataclasses
import inspect
import tempfile
from pathlib import Path

import typer

import ghinho
from ghinho.cli import app

HERE = Path(__file__).parent
CLI_PAGE = HERE.parent.parent / "docs" / "cli.md"
SHARED_OPTIONS = ("--db", "--flow", "--model", "--json", "--by")


def python_lines():
    for cls in [getattr(ghinho, name) for name in ghinho.__all__]:
        if dataclasses.is_dataclass(cls):
            yield from (f"{cls.__name__}.{field.name}" for field in dataclasses.fields(cls))
        elif inspect.isfunction(cls):
            yield from signature_lines(cls.__name__, cls)
        elif issubclass(cls, Exception):
            yield from (f"{cls.__name__} is a {base.__name__}" for base in cls.__bases__)
    methods = {f"Agent.{name}": each for name, each in vars(ghinho.Agent).items() if not name.startswith("_")}
    for name, function in {"Agent": ghinho.Agent.__init__, "Flow": ghinho.Flow.__init__, **methods}.items():
        yield from signature_lines(name, function)


def signature_lines(name, function):
    yield f"{name}()"
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(given):
        place = "keyword" if each.kind is each.KEYWORD_ONLY else f"position {position}"
        yield f"{name}({each.replace(annotation=each.empty)}) {place}"


def commands():
    """By their whole names, such as "staff add". A group comes just before its own."""

    def under(group, prefix):
        for name, command in getattr(group, "commands", {}).items():
            yield prefix + name, command
            yield from under(command, f"{prefix}{name} ")

    return dict(under(typer.main.get_command(app), ""))


def is_option(parameter):
    return parameter.param_type_name == "option"


def cli_lines():
    for name, command in commands().items():
        yield f"ghinho {name}"
        for position, each in enumerate(command.params):
            label = " ".join(each.opts) if is_option(each) else f"argument {position}"
            default = "required" if each.required else f"= {each.default}"
            yield " ".join(filter(None, (f"ghinho {name} {label} {default}", each.envvar)))


def http_lines():
    from ghinho.server import create_app

    with tempfile.TemporaryDirectory() as folder, ghinho.Agent(db=Path(folder) / "t.db") as agent:
        described = create_app(agent, api_key="k" * 32).openapi()
    schemas = described["components"]["schemas"]

    def keys(schema, within=""):
        schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        for name, inner in schema.get("properties", {}).items():
            yield within + name + " required" * (name in schema.get("required", ()))
            yield from keys(inner, f"{within}{name}.")
        for inner in schema.get("anyOf", []) + [schema[key] for key in ("items",) if key in schema]:
            yield from keys(inner, within)

    for path, operations in described["paths"].items():
        for method, operation in operations.items():
            route = f"{method.upper()} {path}"
            yield route
            for each in operation.get("parameters", ()):
                yield f"{route} {each['in']} {each['name']}" + " required" * each.get("required", False)
            answers = {status: body for status, body in operation["responses"].items() if status.startswith("2")}
            for label, body in {"body": operation.get("requestBody", {}), **answers}.items():
                schema = body.get("content", {}).get("application/json", {}).get("schema", {})
                yield from (f"{route} {label} {key}" for key in keys(schema))


def flow_lines():
    from ghinho.cli.replay import Suite
    from ghinho.fields import TYPES
    from ghinho.flow.groups import GROUP
    from ghinho.flow.spec import FlowSpec

    yield from (f"type {name}" for name in (*TYPES, GROUP))
    for model in (FlowSpec, Suite):
        schema = model.model_json_schema()
        for name, part in {model.__name__: schema, **schema["$defs"]}.items():
            yield from (f"{name}.{key}" for key in part["properties"])


def channel_lines():
    from ghinho import channels
    from ghinho.channels import config, webhooks
    from ghinho.flow.code import resolve
    from ghinho.server import create_app, serve
    from ghinho.stores.channel_values import ChannelValues

    for cls in [getattr(channels, name) for name in channels.__all__]:
        yield cls.__name__
        if dataclasses.is_dataclass(cls):
            yield from (f"{cls.__name__}.{each.name} position {at}" for at, each in enumerate(dataclasses.fields(cls)))
    yield from (f"Channel.{name}" for name in channels.Channel.__class_vars__)
    for cls in (channels.Channel, ChannelValues):
        for name, each in vars(cls).items():
            if inspect.isfunction(each) and not name.startswith(("_", "model_")):
                yield from signature_lines(f"{cls.__name__}.{name}", each)
    yield from signature_lines("TryLater", channels.TryLater.__init__)
    yield from (each for each in signature_lines("create_app", create_app) if "capacity" not in each)  # for tests
    yield from signature_lines("serve", serve)
    kinds = {name: resolve(path, HERE) for name, path in config.BUNDLED.items()}
    for name, model in {"file": config._Shared, "webhooks": webhooks.Webhook, **kinds}.items():
        yield from (f"{name}: {key}" for key in model.model_fields)


SNAPSHOTS = {
    "python.txt": python_lines,
    "cli.txt": cli_lines,
    "http.txt": http_lines,
    "flows.txt": flow_lines,
    "channels.txt": channel_lines,
}


def cli_page():
    lines = [
        "# Command line",
        "",
        "Generated by `make reference`. An error is one line on standard error, with exit status 1. "
        "A command that is typed wrongly prints its usage, and exits with 2.",
        "",
        "| Shared option | Variable | Default | |",
        "|---|---|---|---|",
    ]
    options = {each.opts[0]: each for name in ("send", "reply") for each in commands()[name].params}
    for each in map(options.get, SHARED_OPTIONS):
        lines.append(f"| `{each.opts[0]}` | {each.envvar or ''} | {each.default or ''} | {each.help} |")
    panel = None
    for name, command in commands().items():
        if " " not in name and command.rich_help_panel != panel:
            panel = command.rich_help_panel
            lines += ["", f"## {panel}"]
        usage, details = [f"ghinho {name}", *["COMMAND"] * hasattr(command, "commands")], []
        for each in command.params:
            label = each.opts[0] if is_option(each) else each.metavar or each.name.upper()
            usage.append(label if each.required else f"[{label}]")
            if label not in SHARED_OPTIONS or (label == "--db" and not each.envvar):
                details.append(f"- `{label}`: {each.help}" + f" Default: `{each.default}`." * bool(each.default))
        lines += ["", f"`{' '.join(usage)}`", "", command.help, *[""] * bool(details), *details]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for file, lines in SNAPSHOTS.items():  # only ever added to: a promise once made stays in its file
        promised = (HERE / file).read_text("utf-8").splitlines() if (HERE / file).exists() else []
        (HERE / file).write_text("\n".join(sorted({*promised, *lines()})) + "\n", encoding="utf-8")
    CLI_PAGE.write_text(cli_page(), encoding="utf-8")
