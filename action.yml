name: drifttool
description: Sort a Terraform or OpenTofu plan into real changes, noise and dangerous replacements, and gate on it.
branding: {icon: shield, color: purple}

inputs:
  plan:
    description: Plan JSON files, binary plans or folders of plans, one a line.
    required: true
  working-directory:
    description: Where paths start, and where the search for .drifttool.yaml starts.
    default: .
  fail-on:
    description: A comma-separated list of dangerous, drift, real, any or never. The default is the configuration's, or dangerous.
  allow:
    description: Fingerprints or addresses to waive for this run, one a line.
  baseline:
    description: An earlier JSON report. Only drift that it does not have fails the gate.
  expect-plans:
    description: Fail unless at least this many plans were checked.
  config:
    description: A file to use in place of the nearest .drifttool.yaml.
  policy:
    description: Central settings that the repository can only tighten.
  rules:
    description: Further rule files or folders, one a line.
  unit:
    description: The plan's name, for settings and waivers that are scoped to units.
  source-dir:
    description: The root module's folder, for the file and line of annotations.
  terraform:
    description: The program that reads a binary plan. The default is terraform, or else tofu.

outputs:
  exit-code:
    description: 0 passed, 1 could not check, 2 the gate failed, 3 it failed on something dangerous.
    value: ${{ steps.check.outputs.exit-code }}
  dangerous-replace:
    description: The number of dangerous replacements.
    value: ${{ steps.check.outputs.dangerous-replace }}
  real:
    description: The number of real planned changes.
    value: ${{ steps.check.outputs.real }}
  spurious:
    description: The number of spurious planned changes.
    value: ${{ steps.check.outputs.spurious }}
  real-drift:
    description: The number of real changes made outside Terraform.
    value: ${{ steps.check.outputs.real-drift }}
  spurious-drift:
    description: The number of spurious changes made outside Terraform.
    value: ${{ steps.check.outputs.spurious-drift }}
  errors:
    description: The number of hazards of severity error.
    value: ${{ steps.check.outputs.errors }}
  warnings:
    description: The number of hazards of severity warning.
    value: ${{ steps.check.outputs.warnings }}
  waived:
    description: The number of waived entries.
    value: ${{ steps.check.outputs.waived }}
  markdown-file:
    description: The path of the Markdown report, for a pull-request comment.
    value: ${{ steps.check.outputs.markdown-file }}
  json-file:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.json-file }}
  sarif-file:
    description: The path of the SARIF report.
    value: ${{ steps.check.outputs.sarif-file }}

runs:
  using: composite
  steps:
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        INPUT_PLAN: ${{ inputs.plan }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_ALLOW: ${{ inputs.allow }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_EXPECT_PLANS: ${{ inputs.expect-plans }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_POLICY: ${{ inputs.policy }}
        INPUT_RULES: ${{ inputs.rules }}
        INPUT_UNIT: ${{ inputs.unit }}
        INPUT_SOURCE_DIR: ${{ inputs.source-dir }}
        INPUT_TERRAFORM: ${{ inputs.terraform }}
      run: '"$GITHUB_ACTION_PATH/scripts/github-action"'
