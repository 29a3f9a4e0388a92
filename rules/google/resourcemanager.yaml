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

  - id: google.resourcemanager.filled-schema-version
    types: [google_billing_budget]
    paths: [all_updates_rule.schema_version]
    default: {values: ['1.0'], side: configured}
    why: Unset already means 1.0; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
    examples:
      - {before: '', after: '1.0', is: spurious}
      - {path: all_updates_rule, before: [{schema_version: ''}], after: [{schema_version: '1.0', pubsub_topic: projects/a/topics/t}], is: real}

  - id: google.resourcemanager.filled-combining-function
    types: [google_access_context_manager_access_level, google_access_context_manager_access_levels]
    paths: [basic.combining_function, access_levels.basic.combining_function]
    default: {values: [AND], side: configured}
    why: Unset already means AND; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_access_level.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_access_levels.go
    examples:
      - {before: '', after: AND, is: spurious}
      - {before: OR, after: AND, is: real}

  - id: google.resourcemanager.filled-spend-basis
    types: [google_billing_budget]
    paths: [threshold_rules.spend_basis]
    default: {values: [CURRENT_SPEND], side: configured}
    why: Unset already means CURRENT_SPEND; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
    examples:
      - {before: '', after: CURRENT_SPEND, is: spurious}
      - {before: FORECASTED_SPEND, after: CURRENT_SPEND, is: real}

  - id: google.resourcemanager.filled-credit-types-treatment
    types: [google_billing_budget]
    paths: [budget_filter.credit_types_treatment]
    default: {values: [INCLUDE_ALL_CREDITS], side: configured}
    why: Unset already means INCLUDE_ALL_CREDITS; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
    examples:
      - {before: '', after: INCLUDE_ALL_CREDITS, is: spurious}
      - {before: EXCLUDE_ALL_CREDITS, after: INCLUDE_ALL_CREDITS, is: real}

  - id: google.resourcemanager.filled-perimeter-type
    types: [google_access_context_manager_service_perimeter, google_access_context_manager_service_perimeters]
    paths: [perimeter_type, service_perimeters.perimeter_type]
    default: {values: [PERIMETER_TYPE_REGULAR], side: configured}
    why: Unset already means PERIMETER_TYPE_REGULAR; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_service_perimeters.go
    examples:
      - {before: '', after: PERIMETER_TYPE_REGULAR, is: spurious}
      - {before: PERIMETER_TYPE_BRIDGE, after: PERIMETER_TYPE_REGULAR, is: real}

  - id: google.resourcemanager.unset-switches
    types: [google_billing_budget]
    paths: [all_updates_rule.disable_default_iam_recipients, all_updates_rule.enable_project_level_recipients]
    default: false
    why: The provider takes false where this is not set, and older or imported state holds nothing.
    fix: Apply once.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: null, is: real}

  - id: google.resourcemanager.unspecified
    types: [google_access_context_manager_service_perimeter, google_access_context_manager_service_perimeter_egress_policy,
            google_access_context_manager_service_perimeters, google_billing_budget, google_cloud_asset_folder_feed, google_cloud_asset_organization_feed,
            google_cloud_asset_project_feed, google_cloud_quotas_quota_preference]
    paths: [spec.egress_policies.egress_from.source_restriction, status.egress_policies.egress_from.source_restriction, egress_from.source_restriction,
            service_perimeters.spec.egress_policies.egress_from.source_restriction, service_perimeters.status.egress_policies.egress_from.source_restriction,
            ownership_scope, content_type, ignore_safety_checks]
    default: {values: ['', CONTENT_TYPE_UNSPECIFIED, OWNERSHIP_SCOPE_UNSPECIFIED, QUOTA_SAFETY_CHECK_UNSPECIFIED, SOURCE_RESTRICTION_UNSPECIFIED]}
    why: An UNSPECIFIED enum value is the API's word for not set, and it is left out of answers.
    fix: Leave the attribute out.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_service_perimeter_egress_policy.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_service_perimeters.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/billingbudgets/resource_billing_budget.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudasset/resource_cloud_asset_folder_feed.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudasset/resource_cloud_asset_organization_feed.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudasset/resource_cloud_asset_project_feed.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudquotas/resource_cloud_quotas_quota_preference.go
    examples:
      - {before: '', after: SOURCE_RESTRICTION_UNSPECIFIED, is: spurious}
      - {before: SOURCE_RESTRICTION_ENABLED, after: SOURCE_RESTRICTION_UNSPECIFIED, is: real}

  - id: google.resourcemanager.sets
    types: [google_access_context_manager_access_levels, google_folder_access_approval_settings, google_organization_access_approval_settings,
            google_organization_policy, google_project_access_approval_settings]
    paths: [access_levels, enrolled_services, notification_emails, list_policy.allow.values, list_policy.deny.values]
    unordered: true
    why: This is a set, so the order of its members means nothing.
    fix: Upgrade the provider, or list the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accesscontextmanager/resource_access_context_manager_access_levels.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accessapproval/resource_folder_access_approval_settings.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accessapproval/resource_organization_access_approval_settings.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/resourcemanager/resource_google_organization_policy.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/accessapproval/resource_project_access_approval_settings.go
    examples:
      - {type: google_folder_access_approval_settings, path: notification_emails, before: [a, b], after: [b, a], is: spurious}
      - {type: google_folder_access_approval_settings, path: notification_emails, before: [a, b], after: [c, a], is: real}

  - id: google.resourcemanager.assigned
    types: [google_tags_location_tag_binding, google_tags_tag_binding, google_tags_tag_key, google_tags_tag_value]
    paths: [name, namespaced_name]
    computed: true
    why: The service assigns this read-only value, so it is unknown whenever the resource is rewritten.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/tags/resource_tags_location_tag_binding.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/tags/resource_tags_tag_binding.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/tags/resource_tags_tag_key.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/tags/resource_tags_tag_value.go
    examples:
      - {type: google_tags_tag_key, path: ., before: {description: '', name: x}, after: {description: null, name: (unknown)}, is: spurious}
      - {type: google_tags_tag_key, path: ., before: {description: a, name: x}, after: {description: b, name: (unknown)}, is: real}

  - id: google.resourcemanager.perimeter-empty-spec
    types: [google_access_context_manager_service_perimeter, google_access_context_manager_service_perimeters]
    paths: [spec, service_perimeters.spec]
    when: {use_explicit_dry_run_spec: [false, null]}
    default: {block: {}}
    why: The API does not keep an empty dry-run block that is not in use.
    fix: Write the block only when it has content.
    source: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1176
    examples:
      - {before: [], after: [{resources: []}], is: spurious}
      - {with: {use_explicit_dry_run_spec: true}, before: [], after: [{resources: []}], is: real}
      - {before: [], after: [{resources: [projects/1]}], is: real}

  - id: google.resourcemanager.bridge-empty-status
    types: [google_access_context_manager_service_perimeter, google_access_context_manager_service_perimeters]
    paths: [status, service_perimeters.status]
    when: {perimeter_type: PERIMETER_TYPE_BRIDGE}
    default: {block: {}}
    why: The API does not keep the block of a bridge that joins no projects.
    fix: Write the block only when it has content.
    source: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1176
    examples:
      - {with: {perimeter_type: PERIMETER_TYPE_BRIDGE}, before: [], after: [{resources: []}], is: spurious}
      - {with: {perimeter_type: PERIMETER_TYPE_BRIDGE}, before: [], after: [{resources: [projects/1]}], is: real}

  - id: google.resourcemanager.zero-quota
    types: [google_cloud_quotas_quota_preference]
    paths: [quota_config.preferred_value]
    default: {values: ['0'], side: configured}
    why: The API leaves a preferred value of 0 out of its answer.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/cloudquotas/resource_cloud_quotas_quota_preference.go
    examples:
      - {before: '', after: '0', is: spurious}
      - {before: '10', after: '0', is: real}
