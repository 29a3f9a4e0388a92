resources:
  aws_config_config_rule: {class: disposable, unique: [name, region]}
  aws_config_aggregate_authorization: {class: disposable}
  aws_config_conformance_pack: {class: disposable}
  aws_config_organization_conformance_pack: {class: disposable}
  aws_config_organization_custom_policy_rule: {class: disposable}
  aws_config_organization_custom_rule: {class: disposable}
  aws_config_organization_managed_rule: {class: disposable}
  aws_config_remediation_configuration: {class: disposable}

rules:
  - id: aws.config.parameters-json
    types: [aws_config_config_rule, aws_config_organization_custom_policy_rule, aws_config_organization_custom_rule, aws_config_organization_managed_rule]
    paths: [input_parameters]
    document: json
    why: The parameters are JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/organization_managed_rule.go
    examples:
      - {before: '{"a":"1","b":"2"}', after: '{"b": "2", "a": "1"}', is: spurious}
      - {before: '{"a":"1","b":"2"}', after: '{"b": "1", "a": "2"}', is: real}

  - id: aws.config.remediation-parameter-order
    types: [aws_config_remediation_configuration, aws_config_conformance_pack, aws_config_organization_conformance_pack]
    paths: [parameter, input_parameter]
    unordered: true
    why: The service holds the parameters by name.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/remediation_configuration.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/configservice/conformance_pack.go
    examples:
      - {before: [{name: a, static_value: x}, {name: b, static_value: z}], after: [{name: b, static_value: z}, {name: a, static_value: x}], is: spurious}
      - {before: [{name: a, static_value: x}, {name: b, static_value: z}], after: [{name: b, static_value: x}, {name: a, static_value: z}], is: real}

  - id: aws.config.unset-event-source
    types: [aws_config_config_rule]
    paths: [source.source_detail.event_source]
    default: aws.config
    why: Leaving this unset means aws.config.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/config_rule.go
    examples:
      - {before: "", after: aws.config, is: spurious}
      - path: source.source_detail
        before: [{event_source: "", message_type: ScheduledNotification}]
        after: [{event_source: aws.config, message_type: ConfigurationItemChangeNotification}]
        is: real

  - id: aws.config.unset-switches
    types: [aws_config_config_rule, aws_config_configuration_aggregator]
    paths: [source.custom_policy_details.enable_debug_log_delivery, account_aggregation_source.all_regions, organization_aggregation_source.all_regions]
    default: false
    why: These switches are off unless set.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/config_rule.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/configuration_aggregator.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.config.default-recording-mode
    types: [aws_config_configuration_recorder]
    paths: [recording_mode]
    default: {block: {recording_frequency: CONTINUOUS}}
    why: AWS reports this block with its defaults when none is configured.
    source: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b/src/normalize/noise.ts
    examples:
      - {before: [{recording_frequency: CONTINUOUS}], after: [], is: spurious}
      - {before: [{recording_frequency: DAILY}], after: [], is: real}

  - id: aws.config.set-order
    types: [aws_config_config_rule, aws_config_configuration_recorder, aws_config_organization_conformance_pack, aws_config_organization_custom_policy_rule,
      aws_config_organization_custom_rule, aws_config_organization_managed_rule]
    paths: [scope.compliance_resource_types, evaluation_mode, source.source_detail, recording_group.resource_types,
      recording_group.exclusion_by_resource_types.resource_types, recording_mode.recording_mode_override.resource_types, excluded_accounts,
      debug_log_delivery_accounts, resource_types_scope, trigger_types]
    unordered: true
    why: These are sets, whose order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/config_rule.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/configuration_recorder.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/organization_conformance_pack.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.config.read-only-followers
    types: [aws_config_config_rule]
    paths: [rule_id]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/configservice/config_rule.go
    examples:
      - {path: ., before: {rule_id: a, description: ""}, after: {rule_id: (unknown), description: null}, is: spurious}
      - {path: ., before: {rule_id: a}, after: {rule_id: (unknown)}, is: real}
