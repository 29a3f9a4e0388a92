resources:
  azuread_access_package: {class: stateful}
  azuread_access_package_catalog: {class: stateful}
  azuread_access_package_catalog_role_assignment: {class: disposable}
  azuread_access_package_resource_catalog_association: {class: disposable}
  azuread_access_package_resource_package_association: {class: disposable}
  azuread_administrative_unit: {class: stateful}
  azuread_administrative_unit_member: {class: disposable}
  azuread_administrative_unit_role_member: {class: disposable}
  azuread_directory_role: {class: disposable}
  azuread_directory_role_assignment: {class: disposable}
  azuread_directory_role_eligibility_schedule_request: {class: disposable}
  azuread_directory_role_member: {class: disposable}
  azuread_group: {class: stateful}
  azuread_group_member: {class: disposable}
  azuread_group_role_management_policy: {class: disposable}
  azuread_group_without_members: {class: stateful}
  azuread_invitation: {class: stateful}
  azuread_privileged_access_group_assignment_schedule: {class: disposable}
  azuread_privileged_access_group_eligibility_schedule: {class: disposable}
  azuread_user: {class: stateful, unique: [user_principal_name]}

rules:
  - id: azuread.directory.standalone-members
    types: [azuread_group]
    paths: [members]
    mirror: {types: [azuread_group_member], link: {group_object_id: object_id}, fields: {.: member_object_id}}
    why: The group reads back members that separate member resources manage.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/groups/group_resource.go
    examples:
      - {with: {object_id: g},
         others: [{type: azuread_group_member, values: {group_object_id: g, member_object_id: u1}}],
         before: [],
         after: [u1], is: spurious}
      - {with: {object_id: g}, others: [{type: azuread_group_member, values: {group_object_id: g, member_object_id: u1}}], before: [], after: [u2], is: real}

  - id: azuread.directory.role-name-case
    types: [azuread_directory_role]
    paths: [display_name]
    case: true
    why: Directory role names ignore letter case.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/directoryroles/directory_role_resource.go
    examples:
      - {before: Global Reader, after: global reader, is: spurious}
      - {before: Global Reader, after: global administrator, is: real}

  - id: azuread.directory.subject-type-case
    types: [azuread_access_package_assignment_policy]
    paths: ['**.subject_type']
    case: true
    why: Graph returns the subject type in its own letter case.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/identitygovernance/schema.go
    examples:
      - {path: requestor_settings.requestor.subject_type, before: singleUser, after: SingleUser, is: spurious}
      - {path: requestor_settings.requestor.subject_type, before: singleUser, after: GroupMembers, is: real}

  - id: azuread.directory.condition-order
    types: [azuread_conditional_access_policy, azuread_named_location]
    paths: [conditions.*.included_*, conditions.*.excluded_*, conditions.client_app_types, conditions.sign_in_risk_levels, conditions.user_risk_levels,
      conditions.service_principal_risk_levels, grant_controls.built_in_controls, grant_controls.terms_of_use, ip.ip_ranges, country.countries_and_regions]
    unordered: true
    why: A policy matches any member of these lists, whatever their order.
    source: https://github.com/microsoftgraph/microsoft-graph-docs-contrib/blob/015a1549ebade0c9d8abd35519b8b2a299b12e31/api-reference/v1.0/resources/conditionalaccessusers.md
    examples:
      - {path: conditions.users.included_groups, before: [a, b], after: [b, a], is: spurious}
      - {path: conditions.users, before: [{included_groups: [a], excluded_groups: [b]}], after: [{included_groups: [b], excluded_groups: [a]}], is: real}

  - id: azuread.directory.idle-session-controls
    types: [azuread_conditional_access_policy]
    paths: [session_controls]
    default: {block: {application_enforced_restrictions_enabled: false, disable_resilience_defaults: false, sign_in_frequency: 0}}
    why: Graph drops session controls that control nothing.
    fix: Write the block only when it sets a control.
    source: https://github.com/hashicorp/terraform-provider-azuread/blob/v3.9.0/internal/services/conditionalaccess/conditional_access_policy_resource.go
    examples:
      - {before: [], after: [{application_enforced_restrictions_enabled: false, disable_resilience_defaults: false}], is: spurious}
      - {before: [], after: [{application_enforced_restrictions_enabled: false, disable_resilience_defaults: true}], is: real}
