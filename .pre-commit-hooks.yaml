- id: drifttool-plan
  name: drifttool plan
  description: Plans the root modules that the changed or deleted Terraform files belong to, and checks the plans.
  language: script
  entry: scripts/pre-commit-hook plan
  files: '\.(tf|tofu|tfvars)(\.json)?$|\.tftpl$|(^|/)\.terraform\.lock\.hcl$'
  exclude: '(^|/)\.terraform/'
  # A commit that only deletes files would otherwise skip the hook.
  always_run: true
  require_serial: true

- id: drifttool-check
  name: drifttool check
  description: Checks plans written by `terraform show -json`.
  language: script
  entry: scripts/pre-commit-hook check
  files: '(^|[/.])(tf)?plan\.json$'
  require_serial: true

- id: drifttool-rules
  name: drifttool rules test
  description: Checks rule files and runs their examples.
  language: script
  entry: scripts/pre-commit-hook rules test
  files: '(^|/)drifttool-rules(/.+)?\.ya?ml$'
  require_serial: true
