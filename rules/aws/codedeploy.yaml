resources:
  aws_codedeploy_app: {unique: [name, region]}
  aws_codedeploy_deployment_group: {unique: [deployment_group_name, app_name, region]}
  aws_codedeploy_deployment_config: {class: disposable, unique: [deployment_config_name, region], held_by: [aws_codedeploy_deployment_group]}

rules:
  - id: aws.codedeploy.style-default
    types: [aws_codedeploy_deployment_group]
    paths: [deployment_style]
    default: {block: {deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}}
    why: CodeDeploy reports its default style when none is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/deploy/deployment_group.go
    examples:
      - {before: [{deployment_option: WITHOUT_TRAFFIC_CONTROL, deployment_type: IN_PLACE}], after: [], is: spurious}
      - {before: [{deployment_option: WITH_TRAFFIC_CONTROL, deployment_type: IN_PLACE}], after: [], is: real}

  - id: aws.codedeploy.feature-off
    types: [aws_codedeploy_deployment_group]
    paths: [auto_rollback_configuration, alarm_configuration]
    disabled: {enabled: false}
    why: A block that is switched off and no block describe the same deployment group.
    fix: Write the block only while it is enabled.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/deploy/deployment_group.go
    examples:
      - {before: [], after: [{enabled: false}], is: spurious}
      - {before: [], after: [{enabled: true, events: [DEPLOYMENT_FAILURE]}], is: real}
