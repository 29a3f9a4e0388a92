"""Reports of every labelled plan, read by other parsers than the ones that wrote them."""

import json
import os
import pathlib
from xml.etree import ElementTree

import jsonschema

from harness import CASES, Sandbox


class Formats(Sandbox):
    def reports(self, name):
        """One report of every plan, some of which cannot be checked, and one of an empty plan."""
        plans = sorted(CASES.rglob("*.plan.json"))
        self.assertGreater(len(plans), 50)
        self.write("main.tf", 'resource "terraform_data" "n" {}\n')
        yield self.call("drifttool", "check", f"--format={name}", "--show=all", *plans, status=1).stdout
        yield self.call("drifttool", "check", f"--format={name}", CASES / "terraform/empty-plan.plan.json").stdout

    def test_sarif_validates(self):
        validator = jsonschema.Draft7Validator(json.loads(pathlib.Path(os.environ["SARIF_SCHEMA"]).read_text()))
        self.assertFalse(validator.is_valid({"version": "2.1.0", "runs": [{}]}))
        for text in self.reports("sarif"):
            report = json.loads(text)
            mistakes = [f"{error.json_path}: {error.message[:200]}" for error in validator.iter_errors(report)]
            self.assertEqual(mistakes, [])
            # Code scanning asks for more than the schema does.
            (run,) = report["runs"]
            rules = {rule["id"] for rule in run["tool"]["driver"]["rules"]}
            for result in run["results"]:
                self.assertIn(result["ruleId"], rules)
                self.assertTrue(result["message"]["text"])
                self.assertTrue(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"])

    def test_junit_parses_and_its_counts_agree(self):
        for text in self.reports("junit"):
            suites = ElementTree.fromstring(text.encode()).findall("testsuite")
            self.assertTrue(suites)
            for suite in suites:
                for count, path in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error")):
                    self.assertEqual(int(suite.get(count, 0)), len(suite.findall(path)), suite.get("name"))
