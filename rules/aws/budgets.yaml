resources:
  aws_budgets_budget: {class: disposable, unique: [name, account_id]}
  aws_budgets_budget_action: {class: disposable}
  aws_ce_anomaly_subscription: {class: disposable}
  aws_ce_cost_allocation_tag: {class: disposable}

rules:
  - id: aws.budgets.amount-number
    types: [aws_budgets_budget]
    paths: [limit_amount, planned_limit.amount]
    format: decimal
    why: The service reports the amount with a decimal point.
    fix: Write the amount as the service reports it.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/budgets/budget.go
    examples:
      - {before: '100.0', after: '100', is: spurious}
      - {before: '100.0', after: '1000', is: real}

  - id: aws.budgets.notification-order
    types: [aws_budgets_budget]
    paths: [notification, cost_filter, cost_filter.values, planned_limit]
    unordered: true
    why: Notifications, filters and planned limits are sets.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/budgets/budget.go
    examples:
      - {before: [{threshold: 80}, {threshold: 100}], after: [{threshold: 100}, {threshold: 80}], is: spurious}
      - {before: [{threshold: 80, notification_type: ACTUAL}, {threshold: 100}], after: [{threshold: 100, notification_type: ACTUAL}, {threshold: 80}],
         is: real}

  - id: aws.budgets.auto-adjust-time
    types: [aws_budgets_budget]
    paths: [auto_adjust_data.last_auto_adjust_time]
    volatile: true
    why: The service stamps each automatic adjustment.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/budgets/budget.go
    examples:
      - {before: '2024-03-01T00:00:00Z', after: '2024-04-01T00:00:00Z', is: spurious}
      - {before: HISTORICAL, after: FORECAST, path: auto_adjust_data.auto_adjust_type, is: real}

  - id: aws.budgets.monitor-json
    types: [aws_ce_anomaly_monitor]
    paths: [monitor_specification]
    document: json
    why: The specification is JSON, whose layout means nothing.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ce/anomaly_monitor.go
    examples:
      - {before: '{"Tags":{"Key":"team"}}', after: '{ "Tags": { "Key": "team" } }', is: spurious}
      - {before: '{"Tags":{"Key":"team"}}', after: '{ "Tags": { "Key": "Team" } }', is: real}

  - id: aws.budgets.monitor-null-parts
    types: [aws_ce_anomaly_monitor]
    paths: ['monitor_specification.**']
    default: {values: [null]}
    why: The provider writes the unused parts of an expression as null.
    fix: Spell out the null parts.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/ce/anomaly_monitor.go
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/ce_anomaly_monitor.html.markdown
    examples:
      - {before: '{"And":null,"Tags":{"Key":"team","MatchOptions":null}}', after: '{"Tags":{"Key":"team"}}', path: monitor_specification, is: spurious}
      - {before: '{"And":null,"Tags":{"Key":"team","MatchOptions":["ABSENT"]}}', after: '{"Tags":{"Key":"team"}}', path: monitor_specification, is: real}
