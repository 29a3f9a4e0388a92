resources:
  aws_apprunner_auto_scaling_configuration_version: {class: disposable, held_by: [aws_apprunner_service]}
  aws_apprunner_default_auto_scaling_configuration_version: {class: disposable}
  aws_apprunner_deployment: {class: disposable}
  aws_apprunner_observability_configuration: {class: disposable}
  aws_apprunner_service: {unique: [service_name, region]}
  aws_apprunner_vpc_connector: {held_by: [aws_apprunner_service]}

rules:
  - id: aws.apprunner.observability-off
    types: [aws_apprunner_service]
    paths: [observability_configuration]
    disabled: {observability_enabled: false}
    why: Observability that is switched off and no block describe the same service.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/apprunner/service.go
    examples:
      - {before: [{observability_enabled: false}], after: [], is: spurious}
      - {before: [{observability_enabled: true}], after: [], is: real}
