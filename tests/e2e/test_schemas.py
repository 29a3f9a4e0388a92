"""The editors' schemas agree with the program."""

import json
import re

import jsonschema
import yaml

from harness import HARMLESS, ROOT, Sandbox

SCHEMAS = {name: json.loads((ROOT / "docs" / name).read_text()) for name in ("rules.schema.json", "config.schema.json")}


class Loader(yaml.BaseLoader):
    """Types plain scalars as YAML 1.2 and editors do: `off` and dates are text."""

    def construct_scalar(self, node):
        if not node.style and re.fullmatch(r"null|~|true|false|-?(0|[1-9]\d*)(\.\d+)?|", node.value):
            return yaml.safe_load(node.value)
        return node.value


def mistakes(schema_name, text):
    schema = SCHEMAS[schema_name]
    resolver = jsonschema.RefResolver((ROOT / "docs" / schema_name).as_uri(), schema)
    validator = jsonschema.Draft7Validator(schema, resolver=resolver)
    return [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(yaml.load(text, Loader))]


def rule(keys):
    return f"rules: [{{id: acme.a, types: [acme_a], paths: [a], why: Because., {keys}}}]"


WRONG_RULES = [
    "version: 2",
    "rule: []",
    "resources: {acme_a: {class: precious}}",
    "resources: {acme_a: {uniq: [name]}}",
    "rules: [{id: acme.a, types: [acme_a], paths: [a], case: true}]",
    "rules: [{id: acme.a, types: [acme_a], why: Because., case: true}]",
    rule("fix: No kind."),
    rule("case: false"),
    rule("case: true, unorderd: true"),
    rule("case: true, inside: iam-policy"),
    rule("case: true, when: {a: {match: b}}"),
    rule("case: true, examples: [{before: a, after: A, is: safe}]"),
    rule("inert: true"),
    rule("masked: true"),
    rule("alias: [a, b]"),
    rule("rewrite: [{from: a}]"),
    rule("format: {type: duration, unit: weeks}"),
    rule("default: {value: 1}"),
    rule("document: toml"),
    rule("hazard: {id: data-loss}"),
    rule("hazard: {id: data-loss}, fix: Stop., case: true"),
]

POLICY = """
version: 1
fail_on: [dangerous, drift]
severities: {reverts-drift: error}
resources: {acme_a: {class: stateful}}
rule_files: [more.yaml]
disable: [aws.msk.*]
waivers:
  - {address: acme_a.*, reason: Scaled., expires: 2099-12-31, unit: prod, attribute: [size]}
  - {address: acme_a.b, reason: Meant., hazard: data-loss, fingerprint: 0123456789abcdef}
units:
  - {match: [envs/prod], fail_on: 'dangerous, real', %s}
permit: {rules: true, waivers: [drift], waivers_need: [expires, fingerprint]}
""" % rule("case: true")

WRONG_POLICIES = [
    "fail-on: real",
    "fail_on: dangerus",
    "fail_on: []",
    "severities: {destroys: fatal}",
    "waivers: [{address: a.b}]",
    "waivers: [{address: a.b, reason: c, expires: soon}]",
    "waivers: [{address: a.b, reason: c, fingerprint: abc}]",
    "waivers: [{address: a.b, reason: c, hazard: []}]",
    "units: [{fail_on: real}]",
    "units: [{match: a, permit: {}}]",
    "permit: {waivers_need: [reason]}",
    rule("case: false"),
]


class Schemas(Sandbox):
    def assert_agree(self, schema, flag, text, valid):
        with self.subTest(text):
            found = mistakes(schema, text)
            self.assertEqual(not found, valid, found)
            self.call("drifttool", "check", HARMLESS, flag, self.write("file.yaml", text), status=0 if valid else 1)

    def test_schemas_are_schemas(self):
        for schema in SCHEMAS.values():
            jsonschema.Draft7Validator.check_schema(schema)

    def test_every_pack_validates(self):
        packs = sorted((ROOT / "rules").rglob("*.yaml"))
        self.assertTrue(packs)
        for pack in packs:
            with self.subTest(pack.relative_to(ROOT)):
                self.assertEqual(mistakes("rules.schema.json", pack.read_text()), [])

    def test_rule_files(self):
        self.assert_agree("rules.schema.json", "--rules", rule("case: true"), valid=True)
        for text in WRONG_RULES:
            self.assert_agree("rules.schema.json", "--rules", text, valid=False)

    def test_policies(self):
        self.write("more.yaml", "resources: {acme_b: {class: disposable}}")
        self.assert_agree("config.schema.json", "--policy", POLICY, valid=True)
        for text in WRONG_POLICIES:
            self.assert_agree("config.schema.json", "--policy", text, valid=False)

    def test_every_key_that_the_parsers_allow_is_described(self):
        described = set(re.findall(r'"(\w+)":', json.dumps(SCHEMAS)))
        sources = "".join(path.read_text() for path in [*ROOT.glob("src/rules/*.cpp"), ROOT / "src/cli/config.cpp"])
        lists = re.findall(r"(?:allow_keys|allow_options|_keys)\([^{};]*\{([^}]*)\}", sources)
        keys = set(re.findall(r'"(\w+)"', "".join(lists)))
        self.assertGreater(len(keys), 50)
        self.assertEqual(keys - described, set())
