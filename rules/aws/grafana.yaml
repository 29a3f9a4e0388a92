resources:
  aws_grafana_workspace: {class: stateful}
  aws_grafana_role_association: {class: disposable}
  aws_grafana_workspace_api_key: {class: disposable, secret: [key]}
  aws_grafana_workspace_service_account_token: {class: disposable, secret: [key]}

rules:
  - id: aws.grafana.configuration-json
    types: [aws_grafana_workspace]
    paths: [configuration]
    document: json
    why: The configuration is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/grafana/workspace.go
    examples:
      - {before: '{"unifiedAlerting":{"enabled":true}}', after: '{ "unifiedAlerting": { "enabled": true } }', is: spurious}
      - {before: '{"unifiedAlerting":{"enabled":true}}', after: '{ "unifiedAlerting": { "enabled": false } }', is: real}
