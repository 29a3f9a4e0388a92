rules:
  - id: snowflake.sets
    types: [snowflake_network_policy, snowflake_network_rule, snowflake_task, snowflake_tag, snowflake_tag_association, snowflake_failover_group,
      snowflake_email_notification_integration, snowflake_storage_integration_aws, snowflake_storage_integration_azure, snowflake_storage_integration_gcs,
      snowflake_grant_privileges_to_account_role, snowflake_grant_privileges_to_database_role, snowflake_authentication_policy,
      snowflake_oauth_integration_for_custom_clients, snowflake_external_oauth_integration]
    paths: [allowed_ip_list, blocked_ip_list, allowed_network_rule_list, blocked_network_rule_list, value_list, after, masking_policies, object_identifiers,
      object_types, allowed_databases, allowed_shares, allowed_integration_types, allowed_accounts, allowed_recipients, storage_allowed_locations,
      storage_blocked_locations, privileges, authentication_methods, client_types, security_integrations, blocked_roles_list, pre_authorized_roles_list,
      external_oauth_blocked_roles_list, external_oauth_allowed_roles_list, external_oauth_audience_list]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/network_policy.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/network_rule.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/task.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: snowflake.sets-2
    types: [snowflake_oauth_integration_for_partner_applications]
    paths: [blocked_roles_list]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/oauth_integration_for_partner_applications.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}
