rules:
  - id: okta.sets
    types: [okta_network_zone, okta_app_signon_policy_rule, okta_auth_server_claim, okta_idp_oidc, okta_idp_social, okta_auth_server_policy,
      okta_auth_server_policy_rule, okta_event_hook, okta_group_memberships, okta_group_role, okta_group_rule, okta_policy_rule_idp_discovery,
      okta_profile_mapping, okta_resource_set, okta_admin_role_custom, okta_user_admin_roles]
    paths: [dynamic_locations, dynamic_locations_exclude, asns, groups_included, groups_excluded, users_included, users_excluded, user_types_included,
      user_types_excluded, device_assurances_included, platform_include, scopes, client_whitelist, user_whitelist, user_blacklist, group_whitelist,
      group_blacklist, events, headers, users, target_group_list, target_app_list, group_assignments, app_include, app_exclude, mappings, resources,
      permissions, admin_roles]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_network_zone.go
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_app_signon_policy_rule.go
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_auth_server_claim.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: okta.sets-2
    types: [okta_policy_rule_mfa, okta_policy_rule_signon]
    paths: [app_include, app_exclude, behaviors, identity_provider_ids]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_policy_rule_mfa.go
      - https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_policy_rule_sign_on.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: okta.signon-rules.sets
    types: [okta_app_signon_policy_rules]
    paths: [rule.groups_included, rule.groups_excluded, rule.users_included, rule.users_excluded, rule.user_types_included, rule.user_types_excluded,
      rule.device_assurances_included, rule.network_includes, rule.network_excludes]
    unordered: true
    why: A rule applies to any of the listed members, whatever their order.
    source: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b/okta/services/idaas/resource_okta_app_signon_policy_rules.go
    examples:
      - {before: [00ga, 00gb], after: [00gb, 00ga], is: spurious}
      - {path: rule, before: [{groups_included: [00ga], groups_excluded: [00gb]}], after: [{groups_included: [00gb], groups_excluded: [00ga]}], is: real}
