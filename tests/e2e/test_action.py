"""The step of action.yml, run as a runner would."""

import json
import pathlib
import re
import shutil

import yaml

from harness import BINARY, CASES, EXAMPLE, HARMLESS, ROOT, Sandbox, changes

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


class Action(Sandbox):
    def act(self, status, **given):
        """Returns the action's outputs and its log."""
        inputs = {name: str(given.pop(name.replace("-", "_"), declared.get("default", "")))
                  for name, declared in ACTION["inputs"].items()}
        self.assertEqual(given, {})

        def expand(text):
            return re.sub(r"\$\{\{ inputs\.([\w-]+) \}\}", lambda match: inputs[match[1]], text)

        (step,) = ACTION["runs"]["steps"]
        self.assertNotIn("${{", step["run"])
        output, self.summary = self.write("../output", ""), self.write("../summary", "")
        env = {name: expand(value) for name, value in step["env"].items()}
        env.update(GITHUB_ACTION_PATH=str(ROOT), GITHUB_OUTPUT=str(output), GITHUB_STEP_SUMMARY=str(self.summary))
        log = self.shell(step["run"], status=status, env=env, cwd=expand(step["working-directory"])).stdout
        return dict(line.split("=", 1) for line in output.read_text().splitlines()), log

    def test_failing_plan(self):
        outputs, log = self.act(3, plan=EXAMPLE)
        self.assertEqual(outputs.keys(), ACTION["outputs"].keys())
        self.assertEqual((outputs["exit-code"], outputs["dangerous-replace"]), ("3", "1"))
        self.assertRegex(log, r"(?m)^::error .*azurerm_hdinsight_kafka_cluster")
        markdown = pathlib.Path(outputs["markdown-file"]).read_text()
        self.assertTrue(markdown.startswith("<!-- drifttool -->"))
        self.assertEqual(self.summary.read_text(), markdown)

    def test_approval(self):
        outputs, _ = self.act(3, plan=EXAMPLE)
        report = json.loads(pathlib.Path(outputs["json-file"]).read_text())
        (fingerprint,) = (entry["fingerprint"] for entry in changes(report).values() if entry["fails_gate"])
        outputs, _ = self.act(0, plan=EXAMPLE, allow=f"\n0123456789abcdef\r\n {fingerprint}\n")
        self.assertEqual(outputs["waived"], "1")

    def test_several_plans_with_awkward_names(self):
        names = ["my plan.json", "$HOME.json", "--help.json"]
        for name in names:
            shutil.copy(HARMLESS, self.write(f"infra/{name}", ""))
        self.act(0, plan="\n".join(names), working_directory="infra", expect_plans=3)
        self.act(2, plan="\n".join(names), working_directory="infra", fail_on="dangerous,real")
        self.act(1, plan="infra", expect_plans=4)

    def test_baseline(self):
        plan = CASES / "terraform/out-of-band-drift-refresh-only.plan.json"
        outputs, _ = self.act(2, plan=plan, fail_on="drift")
        self.act(0, plan=plan, fail_on="drift", baseline=outputs["json-file"])

    def test_every_input_reaches_the_command(self):
        flags = ACTION["inputs"].keys() - {"plan", "working-directory"}
        self.stand_in("drifttool", 'printf "%s\\n" "$@"')
        _, log = self.act(0, plan="plan.json", **{flag.replace("-", "_"): "a b" for flag in flags})
        usage = self.call(BINARY, "check", "--help").stdout
        for flag in flags:
            self.assertIn(f"--{flag}=a b\n", log)
            self.assertIn(f"--{flag} ", usage)

    def test_mistakes_fail_and_still_give_a_comment(self):
        self.act(1, plan=" \n")
        for inputs in ({"plan": "absent.json"}, {"plan": EXAMPLE, "fail_on": "dangerus"}):
            outputs, log = self.act(1, **inputs)
            self.assertIn("::error", log)
            self.assertRegex(pathlib.Path(outputs["markdown-file"]).read_text(), "(?is)^<!-- drifttool -->.*could not")
