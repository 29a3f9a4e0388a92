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
