resources:
  aws_guardduty_detector: {class: stateful}
  aws_detective_graph: {class: stateful}
  aws_macie2_account: {class: stateful}
  aws_securitylake_data_lake: {class: stateful}
  aws_guardduty_detector_feature: {class: disposable}
  aws_guardduty_member_detector_feature: {class: disposable}
  aws_guardduty_organization_configuration: {class: disposable}
  aws_guardduty_organization_configuration_feature: {class: disposable}
  aws_guardduty_filter: {class: disposable}
  aws_guardduty_ipset: {class: disposable}
  aws_guardduty_threatintelset: {class: disposable}
  aws_guardduty_publishing_destination: {class: disposable}
  aws_securityhub_action_target: {class: disposable}
  aws_securityhub_automation_rule: {class: disposable}
  aws_securityhub_configuration_policy_association: {class: disposable}
  aws_securityhub_insight: {class: disposable}
  aws_securityhub_product_subscription: {class: disposable}
  aws_securityhub_standards_control: {class: disposable}
  aws_securityhub_standards_control_association: {class: disposable}
  aws_inspector2_filter: {class: disposable}
  aws_macie2_findings_filter: {class: disposable}
  aws_macie2_custom_data_identifier: {class: disposable}
  aws_accessanalyzer_archive_rule: {class: disposable}

rules:
  - id: aws.guardduty.feature-order
    types: [aws_guardduty_detector_feature, aws_guardduty_member_detector_feature, aws_guardduty_organization_configuration_feature]
    paths: [additional_configuration]
    unordered: {key: [name]}
    why: GuardDuty lists a feature's options in an order of its own.
    fix: List the options in the order that the service returns.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/36400
      - https://github.com/hashicorp/terraform-provider-aws/issues/44822
      - https://github.com/hashicorp/terraform-provider-aws/issues/44823
    examples:
      - {before: [{name: EKS, status: ENABLED}, {name: EC2, status: DISABLED}], after: [{name: EC2, status: DISABLED}, {name: EKS, status: ENABLED}],
         is: spurious}
      - {before: [{name: EKS, status: ENABLED}, {name: EC2, status: DISABLED}], after: [{name: EC2, status: ENABLED}, {name: EKS, status: DISABLED}], is: real}

  - id: aws.guardduty.option-off
    types: [aws_guardduty_detector_feature, aws_guardduty_member_detector_feature]
    paths: [additional_configuration]
    disabled: {status: DISABLED}
    why: GuardDuty lists the options that are not configured as disabled.
    fix: List every option.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/36695
    examples:
      - {before: [{name: EKS, status: ENABLED}, {name: EC2, status: DISABLED}], after: [{name: EKS, status: ENABLED}], is: spurious}
      - {before: [{name: EKS, status: ENABLED}, {name: EC2, status: ENABLED}], after: [{name: EKS, status: ENABLED}], is: real}

  - id: aws.guardduty.organization-option-off
    types: [aws_guardduty_organization_configuration_feature]
    paths: [additional_configuration]
    disabled: {auto_enable: NONE}
    why: GuardDuty lists the options that are not configured as enabled for no account.
    fix: List every option.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/issues/36695
      - https://github.com/hashicorp/terraform-provider-aws/issues/44822
    examples:
      - {before: [{name: EKS, auto_enable: ALL}, {name: EC2, auto_enable: NONE}], after: [{name: EKS, auto_enable: ALL}], is: spurious}
      - {before: [{name: EKS, auto_enable: ALL}, {name: EC2, auto_enable: NEW}], after: [{name: EKS, auto_enable: ALL}], is: real}
