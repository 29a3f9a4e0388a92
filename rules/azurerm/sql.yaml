resources:
  azurerm_mssql_database: {class: stateful, unique: [name, server_id]}
  azurerm_mssql_database_extended_auditing_policy: {class: disposable}
  azurerm_mssql_database_vulnerability_assessment_rule_baseline: {class: disposable}
  azurerm_mssql_elasticpool: {unique: [name, server_name, resource_group_name], held_by: [azurerm_mssql_database]}
  azurerm_mssql_firewall_rule: {class: disposable, unique: [name, server_id]}
  azurerm_mssql_job: {class: disposable}
  azurerm_mssql_job_credential: {class: disposable}
  azurerm_mssql_job_schedule: {class: disposable}
  azurerm_mssql_job_step: {class: disposable}
  azurerm_mssql_job_target_group: {class: disposable}
  azurerm_mssql_managed_database: {class: stateful, unique: [name, managed_instance_id]}
  azurerm_mssql_managed_instance: {class: stateful, unique: [name, resource_group_name]}
  azurerm_mssql_managed_instance_active_directory_administrator: {class: disposable}
  azurerm_mssql_managed_instance_security_alert_policy: {class: disposable}
  azurerm_mssql_managed_instance_start_stop_schedule: {class: disposable}
  azurerm_mssql_managed_instance_vulnerability_assessment: {class: disposable}
  azurerm_mssql_outbound_firewall_rule: {class: disposable}
  azurerm_mssql_server: {class: stateful, unique: [name]}
  azurerm_mssql_server_extended_auditing_policy: {class: disposable}
  azurerm_mssql_server_microsoft_support_auditing_policy: {class: disposable}
  azurerm_mssql_server_security_alert_policy: {class: disposable}
  azurerm_mssql_server_vulnerability_assessment: {class: disposable}
  azurerm_mssql_virtual_network_rule: {class: disposable}
  azurerm_sql_active_directory_administrator: {class: disposable, legacy: azurerm before 4.0}
  azurerm_sql_database: {class: stateful, legacy: azurerm before 4.0}
  azurerm_sql_firewall_rule: {class: disposable, legacy: azurerm before 4.0}
  azurerm_sql_managed_database: {class: stateful, legacy: azurerm before 4.0}
  azurerm_sql_managed_instance: {class: stateful, legacy: azurerm before 4.0}
  azurerm_sql_managed_instance_active_directory_administrator: {class: disposable, legacy: azurerm before 4.0}
  azurerm_sql_server: {class: stateful, legacy: azurerm before 4.0}
  azurerm_sql_virtual_network_rule: {class: disposable, legacy: azurerm before 4.0}

rules:
  - id: azurerm.sql.retention-unset
    types: [azurerm_mssql_database, azurerm_mssql_managed_database]
    paths: [long_term_retention_policy.weekly_retention, long_term_retention_policy.monthly_retention, long_term_retention_policy.yearly_retention]
    default: {values: ["", PT0S]}
    why: The API reports a retention of zero for backups that are not kept.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_database.html.markdown
    examples:
      - {before: PT0S, after: null, is: spurious}
      - {before: P1W, after: null, is: real}

  - id: azurerm.sql.retention-off
    types: [azurerm_mssql_database, azurerm_mssql_managed_database]
    paths: [long_term_retention_policy]
    disabled: {weekly_retention: [PT0S, null], monthly_retention: [PT0S, null], yearly_retention: [PT0S, null]}
    why: A policy that keeps no backup equals none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_database.html.markdown
    examples:
      - {before: [{weekly_retention: PT0S, monthly_retention: PT0S, yearly_retention: PT0S, week_of_year: 1}], after: [], is: spurious}
      - {before: [{weekly_retention: PT0S, monthly_retention: P1M, yearly_retention: PT0S, week_of_year: 1}], after: [], is: real}

  - id: azurerm.sql.week-unused
    types: [azurerm_mssql_database, azurerm_mssql_managed_database]
    paths: [long_term_retention_policy.week_of_year]
    when: {yearly_retention: [PT0S, null]}
    inert: true
    why: The week only selects the yearly backup, and none is kept.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_database.html.markdown
    examples:
      - {path: long_term_retention_policy,
         before: [{yearly_retention: PT0S, week_of_year: 0}],
         after: [{yearly_retention: PT0S, week_of_year: 1}], is: spurious}
      - {path: long_term_retention_policy, before: [{yearly_retention: P1Y, week_of_year: 26}], after: [{yearly_retention: P1Y, week_of_year: 1}], is: real}

  - id: azurerm.sql.threat-detection-off
    types: [azurerm_mssql_database]
    paths: [threat_detection_policy]
    disabled: {state: {matches: '(?i)disabled'}}
    why: Threat detection that is switched off equals none.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {before: [{state: Disabled, retention_days: 0}], after: [], is: spurious}
      - {before: [{state: Enabled, retention_days: 0}], after: [], is: real}

  - id: azurerm.sql.hyperscale-interval
    types: [azurerm_mssql_database]
    paths: [short_term_retention_policy.backup_interval_in_hours]
    when: {/sku_name: {matches: 'HS_.+'}}
    inert: true
    why: Hyperscale databases have no differential backups, and report an interval of 0.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {with: {sku_name: HS_Gen5_2}, before: 0, after: 12, is: spurious}
      - {with: {sku_name: GP_Gen5_2}, before: 24, after: 12, is: real}

  - id: azurerm.sql.keyword-case
    types: [azurerm_mssql_database, azurerm_mssql_server_security_alert_policy, azurerm_mssql_managed_instance]
    paths: [collation, threat_detection_policy.state, threat_detection_policy.email_account_admins, state]
    case: true
    why: SQL Server ignores the letter case of collation names and policy states.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/azurerm/internal/services/sql/resource_arm_sql_database.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {before: SQL_Latin1_General_CP1_CI_AS, after: SQL_LATIN1_GENERAL_CP1_CI_AS, is: spurious}
      - {before: SQL_Latin1_General_CP1_CI_AS, after: SQL_LATIN1_GENERAL_CP1_CS_AS, is: real}

  - id: azurerm.sql.keyword-case-legacy
    types: [azurerm_sql_database, azurerm_mysql_server, azurerm_mariadb_server, azurerm_postgresql_server]
    paths: [collation, edition, create_mode, requested_service_objective_name, ssl_enforcement, storage_profile.geo_redundant_backup, storage_profile.auto_grow]
    legacy: azurerm before 4.0
    case: true
    why: The API accepts these keywords in any letter case.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/azurerm/internal/services/sql/resource_arm_sql_database.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/azurerm/internal/services/mysql/resource_arm_mysql_server.go
    examples:
      - {before: SQL_Latin1_General_CP1_CI_AS, after: SQL_LATIN1_GENERAL_CP1_CI_AS, is: spurious}
      - {before: SQL_Latin1_General_CP1_CI_AS, after: SQL_LATIN1_GENERAL_CP1_CS_AS, is: real}

  - id: azurerm.sql.create-mode
    types: [azurerm_mssql_database, azurerm_postgresql_flexible_server, azurerm_mysql_flexible_server, azurerm_postgresql_server, azurerm_cosmosdb_account]
    paths: [create_mode]
    default: {values: ["", Default]}
    why: The API does not return the create mode, so an import lacks the ordinary one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {before: null, after: Default, is: spurious}
      - {before: null, after: PointInTimeRestore, is: real}
      - {before: PointInTimeRestore, after: Default, is: real}

  - id: azurerm.sql.next-run
    types: [azurerm_mssql_managed_instance_start_stop_schedule]
    paths: [next_execution_time, next_run_action]
    volatile: true
    why: The service works out the schedule's next run.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_start_stop_schedule_resource.go
    examples:
      - {before: '2030-01-01T08:00:00Z', after: '2030-01-01T18:00:00Z', is: spurious}
      - {path: timezone_id, before: UTC, after: GMT Standard Time, is: real}

  - id: azurerm.sql.default-enclave
    types: [azurerm_mssql_database, azurerm_mssql_elasticpool]
    paths: [enclave_type]
    default: {values: ['', Default]}
    why: The type Default means that there is no enclave.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {before: Default, after: null, is: spurious}
      - {before: VBS, after: null, is: real}

  - id: azurerm.sql.default-maintenance
    types: [azurerm_mssql_database]
    paths: [maintenance_configuration_name]
    default: {values: ['', SQL_Default]}
    why: A database without a maintenance window has the default one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {before: SQL_Default, after: null, is: spurious}
      - {before: SQL_WestEurope_DB_1, after: null, is: real}

  - id: azurerm.sql.rotated-protector
    types: [azurerm_mssql_managed_instance_transparent_data_encryption]
    paths: [key_vault_key_id]
    when: {auto_rotation_enabled: true}
    shorthand: {stored: '${value}/[0-9a-f]{32}'}
    why: With rotation on, the service returns the current version of a key that was named without one.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_transparent_data_encryption_resource.go
    examples:
      - {with: {auto_rotation_enabled: true},
         before: 'https://a.vault.azure.net/keys/tde/0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a',
         after: 'https://a.vault.azure.net/keys/tde', is: spurious}
      - {with: {auto_rotation_enabled: true},
         before: 'https://a.vault.azure.net/keys/tde/0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a0a',
         after: 'https://a.vault.azure.net/keys/tde2', is: real}

  - id: azurerm.sql.credential-name
    types: [azurerm_mssql_virtual_machine]
    paths: [key_vault_credential.name]
    shorthand: {stored: '[^:,]+:${value}'}
    why: The service puts a prefix before the name of the credential.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_virtual_machine_resource.go
    examples:
      - {before: 'default:shop', after: shop, is: spurious}
      - {before: 'default:shop2', after: shop, is: real}

  - id: azurerm.sql.standalone-protector
    types: [azurerm_mssql_server]
    paths: [transparent_data_encryption_key_vault_key_id]
    mirror:
      types: [azurerm_mssql_server_transparent_data_encryption]
      link: {server_id: id}
      fields: {.: key_vault_key_id}
    why: The server reads back the key that a separate encryption resource sets.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/mssql_server_transparent_data_encryption.html.markdown
    examples:
      - {with: {id: p}, others: [{type: azurerm_mssql_server_transparent_data_encryption, values: {server_id: p, key_vault_key_id: a}}],
         before: "", after: a, is: spurious}
      - {with: {id: p}, others: [{type: azurerm_mssql_server_transparent_data_encryption, values: {server_id: p, key_vault_key_id: a}}],
         before: "", after: b, is: real}

  - id: azurerm.sql.pooled-settings
    types: [azurerm_mssql_database]
    paths: [license_type, min_capacity]
    when: {elastic_pool_id: {matches: '.+'}}
    inert: true
    why: A database in an elastic pool takes these settings from the pool.
    fix: Set them on the pool alone.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8424
    examples:
      - {with: {elastic_pool_id: pool}, before: "", after: BasePrice, is: spurious}
      - {with: {elastic_pool_id: "", sku_name: GP_Gen5_2}, before: LicenseIncluded, after: BasePrice, is: real}

  - id: azurerm.sql.dtu-licence
    types: [azurerm_mssql_database]
    paths: [license_type]
    when: {sku_name: {matches: '(?i)basic|[sp]\d+'}}
    default: {values: ["", LicenseIncluded]}
    why: The DTU tiers always include the licence, and Azure reports no licence type for them.
    fix: Remove license_type.
    source: https://github.com/hashicorp/terraform-provider-azurerm/issues/8346
    examples:
      - {with: {sku_name: Basic}, before: "", after: LicenseIncluded, is: spurious}
      - {with: {sku_name: GP_Gen5_2}, before: BasePrice, after: LicenseIncluded, is: real}
