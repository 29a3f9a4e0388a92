"""The workflows, and the recipes exactly as docs/ci.md prints them."""

import json
import re
import shutil
from xml.etree import ElementTree

import yaml

from harness import HARMLESS, ROOT, Sandbox, changes, database


def recipe(heading):
    return re.search(rf"(?ms)^## {heading}\n.*?^```\w+\n(.*?)^```", (ROOT / "docs/ci.md").read_text())[1]


def github_step(name):
    steps = yaml.safe_load(recipe("GitHub Actions"))["jobs"]["plan"]["steps"]
    return next(step["run"] for step in steps if step.get("name") == name)


class GitHub(Sandbox):
    def setUp(self):
        super().setUp()
        self.env.update(GH_REPO="acme/infra", PR="7", REPORT="report.md", GITHUB_OUTPUT=str(self.write("output", "")))
        # Answers a listing from labels.json or comments.json, and prints any other request.
        self.stand_in("gh", 'if [[ $2 == --paginate ]]; then jq -r "$5" "${3##*/}.json"; else echo "$*"; fi')

    def test_actionlint(self):
        shutil.copytree(ROOT / ".github", self.repo / ".github")
        shutil.copy(ROOT / "action.yml", self.repo)
        # Of a local action, actionlint also checks the inputs and outputs.
        for name, heading in (("plan", "GitHub Actions"), ("drift", "Nightly drift")):
            self.write(f".github/workflows/{name}.yml", re.sub(r"OWNER/drifttool@\S+", "./", recipe(heading)))
        self.call("actionlint")

    def test_approvals(self):
        self.write("labels.json", json.dumps([{"name": name} for name in ("bug", "allow:*.*", "allow:" + "a" * 16)]))
        self.write("comments.json", json.dumps([
            {"author_association": "MEMBER", "body": f"/drifttool allow {'b' * 16}\r\n"},
            {"author_association": "MEMBER", "body": f"Do not /drifttool allow {'c' * 16}"},
            {"author_association": "NONE", "body": f"/drifttool allow {'d' * 16}"}]))
        self.shell(github_step("Collect approvals"))
        self.assertEqual((self.repo / "output").read_text().split(), ["allow<<END", "a" * 16, "b" * 16, "END"])

    def test_comment_is_posted_once_and_then_updated(self):
        body = self.call("drifttool", "check", HARMLESS, "--format=markdown").stdout
        comments = [{"id": 1, "user": {"login": "someone"}, "body": body}]
        self.write("comments.json", json.dumps(comments))
        self.assertIn("POST repos/acme/infra/issues/7/comments", self.shell(github_step("Comment")).stdout)
        comments.append({"id": 2, "user": {"login": "github-actions[bot]"}, "body": body})
        self.write("comments.json", json.dumps(comments))
        self.assertIn("PATCH repos/acme/infra/issues/comments/2", self.shell(github_step("Comment")).stdout)


class OtherServices(Sandbox):
    def test_gitlab(self):
        self.apply_database()
        self.write("main.tf", database(engine="v2"))
        script = "\n".join(yaml.safe_load(recipe("GitLab CI"))["plan"]["script"])
        self.shell(script, status=3)
        self.assertEqual(json.loads((self.repo / "quality.json").read_text())[0]["location"]["path"], "main.tf")
        self.assertIsNotNone(ElementTree.parse(self.repo / "junit.xml").find(".//failure"))
        fingerprint = changes(self.report("check", "tfplan", status=3))["terraform_data.db"]["fingerprint"]
        self.shell(script, env={"CI_MERGE_REQUEST_LABELS": f"needs review,allow:{fingerprint}"})

    def test_atlantis(self):
        self.apply_database()
        command = yaml.safe_load(recipe("Atlantis"))["workflows"]["drifttool"]["apply"]["steps"][0]["run"]
        env = {"PLANFILE": str(self.repo / "default.tfplan"), "ATLANTIS_TERRAFORM_VERSION": "1.0.0"}
        self.call("sh", "-c", command, env=env, status=1)
        for engine, status in (("v1", 0), ("v2", 3)):
            self.write("main.tf", database(engine))
            self.call("terraform", "plan", "-out=default.tfplan")
            self.call("sh", "-c", command, env=env, status=status)

    def test_terragrunt(self):
        self.stand_in("terragrunt", f"""
            if [[ $1 == find ]]; then printf '%s\\n' app db; exit; fi
            until [[ $1 == --json-out-dir ]]; do shift; done
            for unit in $PLANNED; do install -D "{HARMLESS}" "$2/$unit/tfplan.json"; done
        """)
        self.shell(recipe("Terragrunt"), env={"PLANNED": "app db"})
        self.assertIn("expected 2 plans", self.shell(recipe("Terragrunt"), env={"PLANNED": "app"}, status=1).stderr)
