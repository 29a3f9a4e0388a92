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
