"""A throwaway Git repository with drifttool on PATH, and the steps that the tests share."""

import json
import os
import pathlib
import subprocess
import tempfile
import textwrap
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
BINARY = pathlib.Path(os.environ["DRIFTTOOL"])
EXAMPLE = ROOT / "testdata/example.plan.json"
CASES = ROOT / "testdata/cases"
HARMLESS = CASES / "terraform/stateful-update-in-place.plan.json"
TIMEOUT = 120

STATEFUL = "resources:\n  terraform_data: {class: stateful}\n"


def database(engine="v1", size="small"):
    """Another engine replaces it; another size updates it."""
    return f"""
        resource "terraform_data" "db" {{
          triggers_replace = "{engine}"
          input            = "{size}"
        }}
    """


def changes(report):
    return {entry["address"]: entry for plan in report["plans"] for entry in plan["changes"]}


class Sandbox(unittest.TestCase):
    program = "terraform"

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="drifttool e2e ")
        self.addCleanup(folder.cleanup)
        self.home = pathlib.Path(folder.name).resolve()
        self.repo, self.bin, self.tmp = (self.home / name for name in ("repo", "bin", "tmp"))
        for path in (self.repo, self.bin, self.tmp):
            path.mkdir()
        (self.bin / "drifttool").symlink_to(BINARY)
        self.env = {
            "PATH": f"{self.bin}:{os.environ['PATH']}",
            "HOME": str(self.home),
            "TMPDIR": str(self.tmp),
            "LC_ALL": "C.UTF-8",
            "CHECKPOINT_DISABLE": "1",
        }
        self.write("../.gitconfig", "[user]\nname = Test\nemail = test@example.com\n[safe]\ndirectory = *\n")
        self.call("git", "init", "--quiet")

    def write(self, name, text):
        path = self.repo / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"))
        return path

    def stand_in(self, name, script):
        # Writing through a link would overwrite the real program.
        (self.bin / name).unlink(missing_ok=True)
        self.write(self.bin / name, "#!/bin/bash\n" + textwrap.dedent(script)).chmod(0o755)

    def call(self, *command, status=0, env=None, cwd=".", **streams):
        """Runs a command in the repository, and checks its exit status."""
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
        result = subprocess.run(command, cwd=self.repo / cwd, env={**self.env, **(env or {})}, text=True,
                                timeout=TIMEOUT, **streams)
        self.assertEqual(result.returncode, status, f"{command}\n{result.stdout}\n{result.stderr}")
        return result

    def shell(self, script, **options):
        return self.call("bash", "-e", "-o", "pipefail", "-c", script, **options)

    def report(self, *arguments, **options):
        return json.loads(self.call("drifttool", arguments[0], "--format=json", *arguments[1:], **options).stdout)

    def apply(self, folder="."):
        self.call(self.program, "init", cwd=folder)
        self.call(self.program, "apply", "-auto-approve", cwd=folder)

    def apply_database(self):
        self.write(".drifttool.yaml", STATEFUL)
        self.write("main.tf", database())
        self.apply()

    def apply_estate(self):
        """Two roots that call one child module, and a third that does not."""
        self.write(".drifttool.yaml", STATEFUL)
        self.write("modules/db/main.tf", database())
        for root in ("envs/dev", "envs/prod"):
            self.write(f"{root}/main.tf", 'module "db" {\n  source = "../../modules/db"\n}\n')
            self.apply(root)
        self.write("envs/other/main.tf", database())
