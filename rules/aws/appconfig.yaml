resources:
  aws_appconfig_deployment: {class: disposable}
  aws_appconfig_deployment_strategy: {class: disposable}
  aws_appconfig_extension_association: {class: disposable}
  aws_appconfig_hosted_configuration_version: {class: disposable, secret: [content]}

rules:
  - id: aws.appconfig.validator-json
    types: [aws_appconfig_configuration_profile]
    paths: [validator.content]
    document: json
    why: The schema is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/appconfig/configuration_profile.go
    examples:
      - {before: '{"type":"object"}', after: '{ "type": "object" }', is: spurious}
      - {before: '{"type":"object"}', after: '{ "type": "array" }', is: real}
