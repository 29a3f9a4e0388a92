"""Plans made by real Terraform and OpenTofu."""

import json
import re
import signal
import subprocess
import time

from harness import STATEFUL, TIMEOUT, Sandbox, changes, database


def volumes(name, repetition, value):
    return f"""
resource "terraform_data" "{name}" {{
  {repetition}
  triggers_replace = {value}
  input            = "100 GB"
}}
"""


def counted(names):
    return volumes("volume", f"count = {len(names)}", f"{json.dumps(names)}[count.index]")


def keyed(names):
    return volumes("volume", f"for_each = toset({json.dumps(names)})", "each.key")


class Terraform(Sandbox):
    def plan(self, *arguments, **options):
        return self.report("plan", f"--terraform={self.program}", *arguments, **options)

    def test_piped_plan(self):
        self.apply_database()
        pipeline = f"{self.program} plan -out=tfplan >&2; {self.program} show -json tfplan | drifttool check"
        self.assertIn("Gate: passed", self.shell(pipeline).stdout)
        self.write("main.tf", database(size="large"))
        self.assertIn("real  terraform_data.db", self.shell(pipeline).stdout)
        self.shell(pipeline + " --fail-on real", status=2)
        self.write("main.tf", database(engine="v2"))
        self.assertIn("dangerous-replace  terraform_data.db", self.shell(pipeline, status=3).stdout)

    def test_upstream_failure_is_no_clean_plan(self):
        self.call("bash", "-c", f"{self.program} show -json absent | drifttool check", status=1)

    def test_binary_plan(self):
        self.apply_database()
        self.write("main.tf", database(engine="v2"))
        self.call(self.program, "plan", "-out=tfplan")
        entry = changes(self.report("check", "tfplan", f"--terraform={self.program}", status=3))["terraform_data.db"]
        self.assertEqual(entry["verdict"], "dangerous-replace")
        self.assertEqual(entry["location"], {"file": "main.tf", "line": 1})

    def test_child_module_plans_its_callers(self):
        self.apply_estate()
        self.write("modules/db/main.tf", database(engine="v2"))
        report = self.plan("modules/db/main.tf", status=3)
        self.assertEqual([plan["unit"] for plan in report["plans"]], ["envs/dev", "envs/prod"])
        self.assertEqual(changes(report)["module.db.terraform_data.db"]["location"]["file"], "modules/db/main.tf")
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_arguments_reach_terraform(self):
        self.apply_database()
        self.plan()
        self.plan("--", "-replace=terraform_data.db", "-detailed-exitcode", status=3)

    def test_errors_are_passed_on(self):
        self.write("main.tf", 'resource "terraform_data" "db" {\n  input = var.undeclared\n}\n')
        result = self.call("drifttool", "plan", f"--terraform={self.program}", status=1)
        self.assertIn("Reference to undeclared input variable", result.stderr)
        self.assertEqual(list(self.tmp.iterdir()), [])

    def test_interrupt_removes_the_temporary_plan(self):
        self.apply_database()
        # Holds the run at the point where the plan is on disk.
        self.stand_in("stalling", f"""
            [[ $2 == show ]] || exec {self.program} "$@"
            touch "$HOME/stalled"
            exec sleep 60
        """)
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(number.name), subprocess.Popen(
                    ["drifttool", "plan", "--terraform=stalling"], cwd=self.repo, env=self.env,
                    stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                    # A shell starts background jobs with SIGINT ignored.
                    preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
                deadline = time.monotonic() + TIMEOUT
                while not (self.home / "stalled").exists() and process.poll() is None and time.monotonic() < deadline:
                    time.sleep(0.02)
                (self.home / "stalled").unlink()
                self.assertEqual(len(list(self.tmp.glob("*/tfplan"))), 1)
                process.send_signal(number)
                self.assertEqual(process.wait(20), -number)
                self.assertEqual(list(self.tmp.iterdir()), [])

    def test_printed_waiver_approves_only_that_change(self):
        self.apply_database()
        self.write("main.tf", database(engine="v2"))
        text = self.call("drifttool", "plan", f"--terraform={self.program}", status=3).stdout
        self.write(".drifttool.yaml", STATEFUL + re.search(r"^waivers:\n(  - .*\n)+", text, re.M)[0])
        self.plan()
        self.write("main.tf", database(engine="v3"))
        self.plan(status=3)

    def destroyed_after_fix(self, old, new, fixed=None):
        """Applies `old` and plans `new`. Then adds the suggested blocks, applies, and returns the objects lost."""
        self.write(".drifttool.yaml", STATEFUL)
        self.write("main.tf", old)
        self.apply()
        before = self.objects()
        self.write("main.tf", new)
        blocks = [block for entry in changes(self.plan(status=3)).values()
                  for hazard in entry["hazards"] if hazard["id"] == "missing-moved"
                  for block in re.findall(r"^moved \{.*?^\}", hazard["fix"], re.M | re.S)]
        self.assertTrue(blocks)
        self.write("main.tf", (fixed or new) + "\n".join(blocks) + "\n")
        for entry in changes(self.plan("--fail-on=never")).values():
            self.assertIn(entry["action"], ("move", "delete"))
            self.assertNotIn("missing-moved", [hazard["id"] for hazard in entry["hazards"]])
        self.apply()
        after = self.objects()
        self.assertLessEqual(after.keys(), before.keys())
        return [name for identity, name in before.items() if identity not in after]

    def objects(self):
        state = json.loads(self.call(self.program, "show", "-json").stdout)
        return {resource["values"]["id"]: resource["values"]["triggers_replace"]
                for resource in state["values"]["root_module"]["resources"]}

    def test_fix_for_a_rename(self):
        old = volumes("old", "", '"orders"') + volumes("removed", "", '"logs"')
        self.assertEqual(self.destroyed_after_fix(old, volumes("new", "", '"orders"')), ["logs"])

    def test_fix_for_count_to_for_each(self):
        lost = self.destroyed_after_fix(counted(["orders", "logs", "users"]), keyed(["orders", "users"]))
        self.assertEqual(lost, ["logs"])

    def test_fix_for_an_index_shift(self):
        names = ["orders", "users", "mail"]
        lost = self.destroyed_after_fix(counted(["orders", "logs", "users", "mail"]), counted(names), keyed(names))
        self.assertEqual(lost, ["logs"])


class OpenTofu(Terraform):
    program = "tofu"
