"""The inputs of scripts/benchmark. Each shape takes a size, so that growth can be measured."""

import copy
import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]
ESTATE = Path(__file__).resolve().parent.parent / "testdata" / "estate" / "plan.json"


def estate() -> Json:
    plan: Json = json.loads(ESTATE.read_text(encoding="utf-8"))
    return plan


def moved_under(prefix: str, node: Json) -> Json:
    moved = dict(node)
    for key in node.keys() & {"address", "previous_address", "resource"}:
        moved[key] = f"{prefix}.{node[key]}"
    if "change" in node:
        moved["module_address"] = ".".join(filter(None, [prefix, node.get("module_address")]))
    if "depends_on" in node:
        moved["depends_on"] = [f"{prefix}.{other}" for other in node["depends_on"]]
    for key in node.keys() & {"resources", "child_modules"}:
        moved[key] = [moved_under(prefix, child) for child in node[key]]
    return moved


def repeated(plan: Json, copies: int) -> Json:
    """The plan as that many calls of one module."""
    prefixes = [f"module.copy{i}" for i in range(copies)]
    for section in ("resource_drift", "resource_changes", "relevant_attributes"):
        plan[section] = [moved_under(prefix, entry) for prefix in prefixes for entry in plan[section]]
    for values in (plan["planned_values"], plan["prior_state"]["values"]):
        root = values["root_module"]
        values["root_module"] = {"child_modules": [{**moved_under(p, root), "address": p} for p in prefixes]}
    call = {"source": "./estate", "module": plan["configuration"]["root_module"]}
    plan["configuration"]["root_module"] = {"module_calls": {f"copy{i}": call for i in range(copies)}}
    return plan


def estates(copies: int) -> Json:
    return repeated(estate(), copies)


def edited_everywhere(section: str, copies: int) -> Json:
    plan = estate()
    edits = []
    for number, entry in enumerate(copy.deepcopy(plan["resource_changes"])):
        change = entry["change"]
        if change["actions"] == ["no-op"]:
            change["actions"] = ["update"]
            change["after"]["tags"] = {**(change["after"].get("tags") or {}), "release": f"r{number}"}
        if change["actions"] == ["update"] or section == "resource_changes":
            edits.append(entry)
    plan[section] = edits
    return repeated(plan, copies)


def entry(address: str, actions: list[str], before: Json | None, after: Json | None, **more: Any) -> Json:
    kind, name = address.split(".")
    change: Json = {"actions": actions, "before": before, "after": after, "after_unknown": {}, **more}
    return {"address": address, "mode": "managed", "type": kind, "name": name, "change": change}


def plan_of(changes: list[Json], resources: list[Json] | None = None) -> Json:
    return {
        "format_version": "1.2",
        "planned_values": {"root_module": {}},
        "resource_changes": changes,
        "configuration": {"root_module": {"resources": resources or []}},
    }


def one_resource(_size: int) -> Json:
    before, after = ({"instance_type": size} for size in ("t3.small", "t3.large"))
    return plan_of([entry("aws_instance.web", ["update"], before, after)])


def shuffled(items: list[Any]) -> list[Any]:
    return random.Random(1).sample(items, len(items))


def long_list(size: int) -> Json:
    rules = [{"cidr_blocks": [f"10.{i >> 8}.{i & 255}.0/24"], "description": "", "to_port": i} for i in range(size)]
    after = shuffled([{**rule, "description": None} for rule in rules])
    after[size // 2]["to_port"] = -1
    return plan_of([entry("aws_security_group.big", ["update"], {"ingress": rules}, {"ingress": after})])


def large_policy(size: int) -> Json:
    def policy(actions: list[str], last: str) -> Json:
        resources = [f"arn:aws:s3:::bucket-number-{i}/*" for i in range(size)] + [last]
        statements = [{"Effect": "Allow", "Action": actions, "Resource": resource} for resource in resources]
        return {"policy": json.dumps({"Version": "2012-10-17", "Statement": statements})}

    actions = ["s3:GetObject", "s3:PutObject"]
    return plan_of([entry("aws_iam_policy.big", ["update"], policy(actions, "old"), policy(actions[::-1], "*"))])


def many_secrets(size: int) -> Json:
    def side(age: str, i: int) -> Json:
        return {"value": f"secret-{age}-{i:08}", "description": f"holds secret-{age}-{i:08} now"}

    marks = {"before_sensitive": {"value": True}, "after_sensitive": {"value": True}}
    return plan_of(
        [entry(f"aws_ssm_parameter.p{i}", ["update"], side("old", i), side("new", i), **marks) for i in range(size)]
    )


def renames(size: int) -> Json:
    tables = [{"name": f"table-{i}", "hash_key": "id"} for i in range(size)]
    deletes = [entry(f"aws_dynamodb_table.old{i}", ["delete"], table, None) for i, table in enumerate(tables)]
    creates = [entry(f"aws_dynamodb_table.new{i}", ["create"], None, table) for i, table in enumerate(tables)]
    return plan_of(deletes + shuffled(creates))


def chain(size: int) -> Json:
    more = {"after_unknown": {"id": True, "parent": True}, "replace_paths": [["parent"]]}
    changes = [
        entry(f"acme_link.n{i}", ["delete", "create"], {"id": f"id{i}", "parent": f"id{i - 1}"}, {}, **more)
        for i in range(size)
    ]
    resources = [
        {"address": f"acme_link.n{i}", "expressions": {"parent": {"references": [f"acme_link.n{i - 1}.id"]}}}
        for i in range(1, size)
    ]
    return plan_of(changes[::-1], resources)


def team_config(size: int) -> str:
    """That many rules and as many waivers."""
    rule = "  - {{id: team.r{0}, types: [aws_iam_role, acme_t{0}], paths: [p{0}], "
    rule += "rewrite: [{{from: 'x{0}+', to: ''}}], why: Same.}}\n"
    waiver = "  - {{address: 'module.copy{0}.*', reason: Planned., hazard: destroys}}\n"
    return "rules:\n" + "".join(map(rule.format, range(size))) + "waivers:\n" + "".join(map(waiver.format, range(size)))


# A shape, and its full size.
SHAPES: dict[str, tuple[Callable[[int], Json], int]] = {
    "estates": (estates, 80),
    "all-changing": (lambda copies: edited_everywhere("resource_changes", copies), 80),
    "all-drifting": (lambda copies: edited_everywhere("resource_drift", copies), 80),
    "long-list": (long_list, 50_000),
    "large-policy": (large_policy, 46_000),
    "many-secrets": (many_secrets, 10_000),
    "renames": (renames, 10_000),
    "chain": (chain, 5_000),
}
