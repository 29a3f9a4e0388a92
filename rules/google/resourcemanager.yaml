resources:
  google_project: {class: stateful, unique: [project_id], handles: [number]}
  google_folder: {class: stateful, unique: [display_name, parent], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_project_service: {class: disposable}
  google_project_default_service_accounts: {class: disposable}
  google_project_usage_export_bucket: {class: disposable}
  google_billing_budget: {class: disposable}
  google_essential_contacts_contact: {class: disposable}
  google_tags_tag_binding: {class: disposable}
  google_tags_location_tag_binding: {class: disposable}
  google_cloud_asset_*_feed: {class: disposable}
  google_cloud_quotas_quota_preference: {class: disposable}
  google_workload_identity_service_agent: {class: disposable}
  google_project_service_identity: {class: disposable, legacy: google-beta only}
  google_billing_subaccount: {class: stateful}
  google_assured_workloads_workload: {class: stateful}
  google_access_context_manager_access_policy: {class: stateful}
  google_tags_tag_key: {unique: [short_name, parent], held_by: [google_tags_tag_value]}
  google_tags_tag_value: {unique: [short_name, parent], held_by: [google_tags_tag_binding, google_tags_location_tag_binding]}
  google_access_context_manager_service_perimeter_dry_run_egress_policy: {class: disposable}
  google_access_context_manager_service_perimeter_dry_run_ingress_policy: {class: disposable}
  google_access_context_manager_service_perimeter_dry_run_resource: {class: disposable}
  google_access_context_manager_service_perimeter_egress_policy: {class: disposable}
  google_access_context_manager_service_perimeter_ingress_policy: {class: disposable}
  google_access_context_manager_service_perimeter_resource: {class: disposable}
  google_access_context_manager_access_level_condition: {class: disposable}
  google_access_context_manager_egress_policy: {class: disposable}
  google_access_context_manager_ingress_policy: {class: disposable}

rules:
  - id: google.resourcemanager.folder-prefix
    types: [google_project, google_logging_folder_exclusion, google_logging_folder_sink, google_kms_autokey_config, google_folder_organization_policy]
    paths: [folder_id, folder]
    rewrite: [{from: '^folders/', to: ''}]
    why: A folder may be named with or without its collection.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/resourcemanager/resource_google_project.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/kms/resource_kms_autokey_config.go
    examples:
      - {before: '1234', after: folders/1234, is: spurious}
      - {before: '1234', after: folders/12345, is: real}

  - id: google.resourcemanager.project-id-reserved
    types: [google_project]
    hazard: {id: apply-fails, actions: [replace], unchanged: [project_id]}
    why: A deleted project keeps its id, so the new project cannot be created.
    fix: Avoid the replacement, or choose another project_id.
    source: https://github.com/hashicorp/terraform-provider-google/issues/1101
    examples:
      - {path: ., action: replace, before: {project_id: app, name: a}, after: {project_id: app, name: b}, is: hazard}
      - {path: ., action: replace, before: {project_id: app}, after: {project_id: app2}, is: safe}

  - id: google.resourcemanager.constraint-prefix
    types: [google_project_organization_policy, google_folder_organization_policy, google_organization_policy]
    paths: [constraint]
    rewrite: [{from: '^constraints/', to: ''}]
    why: The provider adds the collection to a constraint's name.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/resourcemanager/resource_google_organization_policy.go
    examples:
      - {before: constraints/compute.requireOsLogin, after: compute.requireOsLogin, is: spurious}
      - {before: constraints/compute.requireOsLogin, after: compute.requireShieldedVm, is: real}

  - id: google.resourcemanager.policy-rule-order
    types: [google_org_policy_policy]
    paths: [spec.rules, dry_run_spec.rules, spec.rules.values.allowed_values, spec.rules.values.denied_values, dry_run_spec.rules.values.allowed_values,
            dry_run_spec.rules.values.denied_values]
    unordered: true
    why: An organization policy's rules all apply, and the service returns them in its own order.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/orgpolicy/resource_org_policy_policy.go
    examples:
      - {before: [{enforce: "TRUE"}, {enforce: "FALSE", condition: [{expression: a}]}],
         after: [{enforce: "FALSE", condition: [{expression: a}]}, {enforce: "TRUE"}], is: spurious}
      - {before: [{enforce: "TRUE"}, {enforce: "FALSE", condition: [{expression: a}]}],
         after: [{enforce: "TRUE", condition: [{expression: a}]}, {enforce: "FALSE"}], is: real}

  - id: google.resourcemanager.policy-parameters
    types: [google_org_policy_policy]
    paths: [spec.rules.parameters, dry_run_spec.rules.parameters]
    document: json
    why: The parameters are JSON, whose layout means nothing.
    fix: Use jsonencode.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/orgpolicy/resource_org_policy_policy.go
    examples:
      - {before: '{"allowAll":false}', after: '{ "allowAll": false }', is: spurious}
      - {before: '{"allowAll":false}', after: '{ "allowAll": true }', is: real}

  - id: google.resourcemanager.perimeter-order
    types: [google_access_context_manager_service_perimeter*]
    paths: ['**.identities', '**.resources', '**.external_resources', '**.access_levels', '**.restricted_services', '**.allowed_services', '**.operations',
            '**.method_selectors', '**.sources', '**.roles', '**.ingress_policies', '**.egress_policies', service_perimeters]
    unordered: true
    why: These lists of a perimeter are sets, which the service returns in its own order.
    fix: List the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
      - https://github.com/hashicorp/terraform-provider-google/issues/26649
      - https://github.com/GoogleCloudPlatform/magic-modules/pull/12572
    examples:
      - {type: google_access_context_manager_service_perimeter, path: status.resources, before: [projects/1, projects/2],
         after: [projects/2, projects/1], is: spurious}
      - {type: google_access_context_manager_service_perimeter, path: status.resources, before: [projects/1, projects/2],
         after: [projects/2, projects/11], is: real}

  - id: google.resourcemanager.budget-order
    types: [google_billing_budget]
    paths: [budget_filter.projects, budget_filter.services, budget_filter.credit_types, budget_filter.subaccounts, budget_filter.resource_ancestors,
            threshold_rules, all_updates_rule.monitoring_notification_channels]
    unordered: true
    why: A budget's filters, thresholds and channels have no order.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: [projects/1, projects/2], after: [projects/2, projects/1], is: spurious}
      - {before: [projects/1, projects/2], after: [projects/2], is: real}

  - id: google.resourcemanager.budget-period
    types: [google_billing_budget]
    paths: [budget_filter.calendar_period]
    when: {custom_period: null}
    default: {values: ["", MONTH]}
    why: A budget without a period is monthly.
    fix: Set the value explicitly.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
    examples:
      - {before: MONTH, after: null, is: spurious}
      - {before: QUARTER, after: null, is: real}
