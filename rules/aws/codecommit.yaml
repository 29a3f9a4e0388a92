resources:
  aws_codecommit_repository: {class: stateful, unique: [repository_name, region]}
  aws_codecatalyst_project: {class: stateful}
  aws_codecatalyst_source_repository: {class: stateful}
  aws_codecatalyst_dev_environment: {class: stateful}
  aws_codecommit_trigger: {class: disposable}
  aws_codecommit_approval_rule_template_association: {class: disposable}
  aws_codestarnotifications_notification_rule: {class: disposable}

rules:
  - id: aws.codecommit.approval-json
    types: [aws_codecommit_approval_rule_template]
    paths: [content]
    document: json
    why: The template is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codecommit/approval_rule_template.go
    examples:
      - {before: '{"NumberOfApprovalsNeeded":2}', after: '{ "NumberOfApprovalsNeeded": 2 }', is: spurious}
      - {before: '{"NumberOfApprovalsNeeded":2}', after: '{ "NumberOfApprovalsNeeded": 1 }', is: real}

  - id: aws.codecommit.unset-status
    types: [aws_codestarnotifications_notification_rule]
    paths: [status]
    default: ENABLED
    why: Leaving this unset means ENABLED.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codestarnotifications/notification_rule.go
    examples:
      - {before: "", after: ENABLED, is: spurious}
      - {before: DISABLED, after: ENABLED, is: real}

  - id: aws.codecommit.set-order
    types: [aws_codestarnotifications_notification_rule, aws_codecommit_trigger]
    paths: [event_type_ids, trigger, target]
    unordered: true
    why: These are sets, whose order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codestarnotifications/notification_rule.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codecommit/trigger.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [c, a], is: real}

  - id: aws.codecommit.read-only-followers
    types: [aws_codecommit_approval_rule_template, aws_codecommit_repository, aws_codecommit_trigger]
    paths: [approval_rule_template_id, rule_content_sha256, clone_url_http, clone_url_ssh, repository_id, configuration_id]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codecommit/approval_rule_template.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codecommit/repository.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/codecommit/trigger.go
    examples:
      - {path: ., before: {approval_rule_template_id: a, description: ""}, after: {approval_rule_template_id: (unknown), description: null}, is: spurious}
      - {path: ., before: {approval_rule_template_id: a}, after: {approval_rule_template_id: (unknown)}, is: real}
