resources:
  aws_quicksight_account_subscription: {class: stateful}
  aws_quicksight_namespace: {class: stateful}
  aws_quicksight_analysis: {class: stateful}
  aws_quicksight_dashboard: {class: stateful}
  aws_quicksight_data_set: {class: stateful}
  aws_quicksight_template: {class: stateful}
  aws_quicksight_folder_membership: {class: disposable}
  aws_quicksight_group_membership: {class: disposable}
  aws_quicksight_iam_policy_assignment: {class: disposable}
  aws_quicksight_ingestion: {class: disposable}
  aws_quicksight_refresh_schedule: {class: disposable}
  aws_quicksight_role_custom_permission: {class: disposable}
  aws_quicksight_role_membership: {class: disposable}
  aws_quicksight_template_alias: {class: disposable}
  aws_quicksight_user_custom_permission: {class: disposable}

rules:
  - id: aws.quicksight.member-order
    types: [aws_quicksight_dashboard, aws_quicksight_analysis, aws_quicksight_template, aws_quicksight_data_set, aws_quicksight_data_source,
            aws_quicksight_folder, aws_quicksight_theme]
    paths: [permissions, permission, definition.calculated_fields, definition.parameter_declarations]
    unordered: true
    why: QuickSight lists permissions, fields and parameters in an order of its own.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/CHANGELOG.md
    examples:
      - {before: [{principal: a, actions: [read]}, {principal: b, actions: [edit]}],
         after: [{principal: b, actions: [edit]}, {principal: a, actions: [read]}],
         is: spurious}
      - {before: [{principal: a, actions: [read]}, {principal: b, actions: [edit]}],
         after: [{principal: b, actions: [read]}, {principal: a, actions: [edit]}],
         is: real}
