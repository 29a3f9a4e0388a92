resources:
  aws_ssm_parameter: {class: stateful, unique: [name, region], secret: [value, value_wo]}
  aws_ssm_activation: {secret: [activation_code]}
  aws_ssm_document: {class: disposable, unique: [name, region]}
  aws_ssm_association: {class: disposable}
  aws_ssm_default_patch_baseline: {class: disposable}
  aws_ssm_maintenance_window_target: {class: disposable}
  aws_ssm_maintenance_window_task: {class: disposable}
  aws_ssm_patch_group: {class: disposable}
  aws_ssm_resource_data_sync: {class: disposable}
  aws_ssm_service_setting: {class: disposable}

rules:
  - id: aws.ssm.intelligent-tier
    types: [aws_ssm_parameter]
    paths: [tier]
    shorthand: {configured: Intelligent-Tiering, stored: Standard|Advanced}
    why: With Intelligent-Tiering, SSM reports the tier that it chose.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/parameter.go
    examples:
      - {before: Standard, after: Intelligent-Tiering, is: spurious}
      - {before: Standard, after: Advanced, is: real}

  - id: aws.ssm.data-type-default
    types: [aws_ssm_parameter]
    paths: [data_type]
    default: {values: ['', text]}
    why: A parameter is plain text unless another data type is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/parameter.go
    examples:
      - {before: '', after: text, is: spurious}
      - {before: 'aws:ec2:image', after: text, is: real}

  - id: aws.ssm.version-follows
    types: [aws_ssm_parameter]
    paths: [version, insecure_value, has_value_wo]
    computed: true
    why: The provider derives this from the parameter's value.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/parameter.go
    examples:
      - {before: {tier: Standard, version: 1}, after: {tier: Intelligent-Tiering, version: (unknown)}, path: ., is: spurious}
      - {before: {value: first-made-up, version: 1}, after: {value: second-made-up, version: (unknown)}, path: ., is: real}

  - id: aws.ssm.document-json
    types: [aws_ssm_document]
    paths: [content]
    when: {document_format: [JSON, null]}
    document: json
    why: The content is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/25340
    examples:
      - {before: '{"schemaVersion":"2.2"}', after: "{\n  \"schemaVersion\": \"2.2\"\n}\n", is: spurious}
      - {before: '{"runCommand":["stop","start"]}', after: '{"runCommand":["start","stop"]}', is: real}

  - id: aws.ssm.document-yaml
    types: [aws_ssm_document]
    paths: [content]
    when: {document_format: YAML}
    document: yaml
    why: The content is YAML, whose layout means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/25340
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/document.go
    examples:
      - {before: "run: [stop, start]", after: "run:\n  - stop\n  - start\n", with: {document_format: YAML}, is: spurious}
      - {before: "run: |\n  a\n  b\n", after: "run: >\n  a\n  b\n", with: {document_format: YAML}, is: real}

  - id: aws.ssm.document-followers
    types: [aws_ssm_document]
    paths: [default_version, document_version, latest_version, hash, parameter]
    computed: true
    why: The provider derives this from the document's content.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/document.go
    examples:
      - {before: {content: '{"a":1}', hash: x}, after: {content: '{"a": 1}', hash: (unknown)}, path: ., is: spurious}
      - {before: {content: '{"a":1}', hash: x}, after: {content: '{"a": 2}', hash: (unknown)}, path: ., is: real}

  - id: aws.ssm.task-parameter-order
    types: [aws_ssm_maintenance_window_task]
    paths: [task_invocation_parameters.run_command_parameters.parameter, task_invocation_parameters.automation_parameters.parameter]
    unordered: {key: [name]}
    why: SSM holds a task's parameters by name.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/maintenance_window_task.go
    examples:
      - {before: [{name: a, values: [x]}, {name: b, values: [z]}], after: [{name: b, values: [z]}, {name: a, values: [x]}], is: spurious}
      - {before: [{name: commands, values: [stop, start]}], after: [{name: commands, values: [start, stop]}], is: real}

  - id: aws.ssm.legacy-task-parameter-order
    types: [aws_ssm_maintenance_window_task]
    paths: [task_parameters]
    legacy: aws before 3.0
    unordered: {key: [name]}
    why: SSM holds a task's parameters by name.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/v2.70.0/CHANGELOG.md
    examples:
      - {before: [{name: a, values: [x]}, {name: b, values: [z]}], after: [{name: b, values: [z]}, {name: a, values: [x]}], is: spurious}
      - {before: [{name: commands, values: [stop, start]}], after: [{name: commands, values: [start, stop]}], is: real}

  - id: aws.ssm.baseline-arn
    types: [aws_ssm_default_patch_baseline]
    paths: [baseline_id]
    rewrite: [{from: '^arn:[^:]+:ssm:[^:]*:\d+:patchbaseline/', to: ''}]
    why: The id and the ARN name the same baseline.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ssm/default_patch_baseline.go
    examples:
      - {before: 'arn:aws:ssm:r:1:patchbaseline/pb-0a1', after: pb-0a1, is: spurious}
      - {before: 'arn:aws:ssm:r:1:patchbaseline/pb-0a1', after: pb-0a2, is: real}

  - id: aws.ssm.filled-in-json
    types: [aws_ssm_document]
    paths: [document_format]
    default: {values: [JSON], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceDocument.goindex
    examples:
      - {before: '', after: JSON, is: spurious}
      - {before: YAML, after: JSON, is: real}

  - id: aws.ssm.filled-in-unspecified
    types: [aws_ssm_patch_baseline]
    paths: [approval_rule.compliance_level, approved_patches_compliance_level]
    default: {values: [UNSPECIFIED], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
    examples:
      - {before: '', after: UNSPECIFIED, is: spurious}
      - {before: CRITICAL, after: UNSPECIFIED, is: real}

  - id: aws.ssm.filled-in-windows
    types: [aws_ssm_patch_baseline]
    paths: [operating_system]
    default: {values: [WINDOWS], side: configured}
    why: The state has no value, and the provider fills in the default that already applies.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
    examples:
      - {before: '', after: WINDOWS, is: spurious}
      - {before: UBUNTU, after: WINDOWS, is: real}

  - id: aws.ssm.switches-filled-in
    types: [aws_ssm_association, aws_ssm_maintenance_window, aws_ssm_patch_baseline]
    paths: [apply_only_at_cron_interval, allow_unassociated_targets, approval_rule.enable_non_security]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceAssociation.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceMaintenanceWindow.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}

  - id: aws.ssm.switches-unset
    types: [aws_ssm_patch_baseline]
    paths: [approved_patches_enable_non_security]
    default: false
    why: The provider stores false for this switch where it is not set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.ssm.numbers-unset
    types: [aws_ssm_association, aws_ssm_maintenance_window, aws_ssm_maintenance_window_task]
    paths: [wait_for_success_timeout_seconds, schedule_offset, task_invocation_parameters.run_command_parameters.timeout_seconds]
    default: {values: [0], side: stored}
    why: The provider stores 0 for this number where it is not set.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceAssociation.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceMaintenanceWindow.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceMaintenanceWindowTask.goindex
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 10, after: null, is: real}

  - id: aws.ssm.set-members
    types: [aws_ssm_association, aws_ssm_patch_baseline]
    paths: [calendar_names, approved_patches, rejected_patches]
    unordered: true
    why: The provider holds these as a set, whose order means nothing.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceAssociation.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.ssm.assigned-values
    types: [aws_ssm_association, aws_ssm_document]
    paths: [association_id, description, owner, platform_types, schema_version, status]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceAssociation.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceDocument.goindex
    examples:
      - {path: ., before: {association_id: a, region: ''}, after: {association_id: (unknown), region: null}, is: spurious}
      - {path: ., before: {association_id: a}, after: {association_id: (unknown)}, is: real}

  - id: aws.ssm.ssm-maintenance-window-task-assigned-values
    types: [aws_ssm_maintenance_window_task]
    paths: [window_task_id]
    computed: true
    why: AWS or the provider assigns these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceMaintenanceWindowTask.goindex
    examples:
      - {path: ., before: {window_task_id: a, description: ''}, after: {window_task_id: (unknown), description: null}, is: spurious}
      - {path: ., before: {window_task_id: a}, after: {window_task_id: (unknown)}, is: real}

  - id: aws.ssm.selector-order
    types: [aws_ssm_patch_baseline, aws_ssm_maintenance_window_target, aws_ssm_maintenance_window_task]
    paths: [approval_rule.patch_filter.values, global_filter.values, source.products, targets.values,
      task_invocation_parameters.run_command_parameters.notification_config.notification_events]
    unordered: true
    why: Any one of these values makes a match, whatever their order.
    source:
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourcePatchBaseline.goindex
      - https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/ssm/func.resourceMaintenanceWindowTarget.goindex
    examples:
      - {before: [Critical, Important], after: [Important, Critical], is: spurious}
      - {before: [Critical, Important], after: [Low, Critical], is: real}
