"""The real pre-commit program, with this repository as a local Git URL."""

import json
import shutil

from harness import BINARY, EXAMPLE, HARMLESS, ROOT, Sandbox, database

RULE = """
rules:
  - id: acme.database.tier-case
    types: [acme_database]
    paths: [tier]
    case: true
    why: The service capitalises the tier.
    examples: [{before: Standard, after: %s, is: spurious}, {before: Standard, after: basic, is: real}]
"""


class PreCommit(Sandbox):
    def install(self, hook, *arguments):
        revision = self.call("git", "-C", ROOT, "rev-parse", "HEAD").stdout.strip()
        repository = {"repo": str(ROOT), "rev": revision, "hooks": [{"id": hook, "args": arguments}]}
        self.write(".pre-commit-config.yaml", json.dumps({"repos": [repository]}))
        self.write(".gitignore", ".terraform/\n*.tfstate*\n")
        self.commit()
        self.call("pre-commit", "install")

    def commit(self, status=0):
        self.call("git", "add", "--all")
        return self.call("git", "commit", "--quiet", "--message=Change", status=status).stderr

    def test_blocks_a_replacement_and_passes_an_update(self):
        self.apply_estate()
        self.install("drifttool-plan")
        self.write("modules/db/main.tf", database(engine="v2"))
        self.assertIn("dangerous-replace  module.db.terraform_data.db", self.commit(status=1))
        self.write("modules/db/main.tf", database(size="large"))
        self.assertIn("Passed", self.commit())

    def test_blocks_a_commit_that_only_deletes_a_file(self):
        self.write("versions.tf", "terraform {}\n")
        self.apply_database()
        self.install("drifttool-plan")
        (self.repo / "main.tf").unlink()
        self.assertIn("data-loss", self.commit(status=1))
        self.call("git", "commit", "--no-verify", "--message=Delete")
        self.assertIn("data-loss", self.call("pre-commit", "run", "--from-ref=HEAD~", "--to-ref=HEAD", status=1).stdout)

    def test_plans_nothing_for_other_files_or_a_module_that_is_gone(self):
        self.write("main.tf", "this would fail to plan")
        self.write("gone/main.tf", database())
        self.install("drifttool-plan", "--init", "--fail-on", "real", "--", "-refresh=false")
        self.write("README.md", "Words.\n")
        shutil.rmtree(self.repo / "gone")
        self.commit()

    def test_arguments_reach_drifttool_and_terraform(self):
        self.apply_database()
        self.write("other/main.tf", "this would fail to plan")
        self.install("drifttool-plan", "--terraform", "tofu", "--", "-replace=terraform_data.db")
        self.write("main.tf", database(size="large"))
        output = self.commit(status=1)
        self.assertIn("exit code: 3", output)
        self.assertIn("(1 of 1)", output)

    def test_plan_files(self):
        self.install("drifttool-check")
        self.write("package.json", "{}")
        shutil.copy(HARMLESS, self.repo / "plan.json")
        self.assertIn("Passed", self.commit())
        shutil.copy(EXAMPLE, self.repo / "prod.tfplan.json")
        self.assertIn("needless-replace", self.commit(status=1))

    def test_rule_files(self):
        self.install("drifttool-rules")
        self.write("drifttool-rules/acme.yaml", RULE % "premium")
        self.assertIn("1 failure", self.commit(status=1))
        self.write("drifttool-rules/acme.yaml", RULE % "standard")
        self.assertIn("Passed", self.commit())

    def test_builds_once_when_not_on_path(self):
        self.install("drifttool-check")
        (self.bin / "drifttool").unlink()
        self.call("pre-commit", "install-hooks")
        for tool in "bash cp dirname getconf git mkdir mktemp mv pre-commit rm tail".split():
            (self.bin / tool).symlink_to(shutil.which(tool))
        self.env["PATH"] = str(self.bin)
        shutil.copy(EXAMPLE, self.repo / "plan.json")
        self.assertRegex(self.commit(status=1), r"apt-get install g\+\+ cmake .*libre2-dev")

        # A real build takes minutes, and the binary under test is one.
        self.stand_in("cmake", f'[[ $1 != --build ]] || cp "{BINARY}" "$2/drifttool"')
        first, second = self.commit(status=1), self.commit(status=1)
        self.assertIn("built once", first)
        self.assertNotIn("built once", second)
        for output in (first, second):
            self.assertIn("exit code: 3", output)
