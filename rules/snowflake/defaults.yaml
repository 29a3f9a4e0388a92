rules:
  - id: snowflake.default.off
    types: [snowflake_dynamic_table, snowflake_external_table, snowflake_failover_group, snowflake_grant_privileges_to_account_role,
      snowflake_grant_privileges_to_database_role, snowflake_materialized_view, snowflake_network_policy_attachment, snowflake_object_parameter,
      snowflake_password_policy, snowflake_pipe, snowflake_table]
    paths: [or_replace, copy_grants, ignore_edition_check, all_privileges, always_apply, strict_privilege_management, on_account, set_for_account,
      if_not_exists, auto_ingest, change_tracking]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/dynamic_table.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/external_table.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/failover_group.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: snowflake.default.off-2
    types: [snowflake_view]
    paths: [copy_grants]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/view.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: snowflake.default.on
    types: [snowflake_tag_association]
    paths: [skip_validation]
    default: {values: [true], side: configured}
    why: The switch is on unless it is turned off, and an older state lacks it.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/tag_association.go
    examples:
      - {before: null, after: true, is: spurious}
      - {before: false, after: true, is: real}
      - {type: snowflake_external_function, path: return_null_allowed, before: null, after: true, is: real}

  - id: snowflake.default.auto
    types: [snowflake_dynamic_table, snowflake_external_function]
    paths: [refresh_mode, compression]
    default: {values: ["", AUTO]}
    why: Left out, this setting is AUTO.
    source:
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/dynamic_table.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/external_function.go
    examples:
      - {before: "", after: AUTO, is: spurious}
      - {before: FULL, after: AUTO, is: real}

  - id: snowflake.default.on-create
    types: [snowflake_dynamic_table]
    paths: [initialize]
    default: {values: ["", ON_CREATE]}
    why: Left out, this setting is ON_CREATE.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/dynamic_table.go
    examples:
      - {before: "", after: ON_CREATE, is: spurious}
      - {before: ON_SCHEDULE, after: ON_CREATE, is: real}

  - id: snowflake.default.none
    types: [snowflake_external_volume]
    paths: [storage_location.encryption_type]
    default: {values: ["", NONE]}
    why: Left out, this setting is NONE.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/external_volume.go
    examples:
      - {before: "", after: NONE, is: spurious}
      - {before: AWS_SSE_S3, after: NONE, is: real}

  - id: snowflake.creation-only
    types: [snowflake_warehouse, snowflake_compute_pool]
    paths: [initially_suspended]
    when: {id: {not: null}}
    inert: true
    why: The setting is read only when the object is created.
    source:
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/warehouse.go
      - https://github.com/snowflakedb/terraform-provider-snowflake/blob/a9e86b04c2/pkg/resources/compute_pool.go
    examples:
      - {with: {id: W}, before: null, after: true, is: spurious}
      - {path: auto_resume, with: {id: W}, before: "true", after: "false", is: real}

  - id: snowflake.unset-comment
    types: [snowflake_*]
    paths: [comment]
    default: ""
    why: Snowflake returns an empty comment where none is set.
    source: https://github.com/snowflakedb/terraform-provider-snowflake/issues/194
    examples:
      - {type: snowflake_stage, before: "", after: null, is: spurious}
      - {type: snowflake_stage, before: "Raw data", after: null, is: real}
