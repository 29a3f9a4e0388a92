resources:
  google_sql_database_instance:
    class: stateful
    unique: [name, project]
    handles: [connection_name, self_link]
    secret: [root_password, replica_configuration.password, replica_configuration.client_key]
    protection: {deletion_protection: true, settings.deletion_protection_enabled: true, deletion_policy: PREVENT}
  google_sql_database: {class: stateful, unique: [name, instance, project]}
  google_sql_user: {unique: [name, host, instance, project], secret: [password]}
  google_sql_ssl_cert: {class: disposable, secret: [private_key]}
  google_sql_provision_script: {class: disposable}
  google_sql_source_representation_instance: {secret: [password, client_key]}
  google_alloydb_cluster: {class: stateful, unique: [cluster_id, location, project], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_alloydb_instance: {unique: [instance_id, cluster]}
  google_alloydb_backup: {class: stateful}

rules:
  - id: google.sql.settings-version
    types: [google_sql_database_instance]
    paths: [settings.version]
    volatile: true
    computed: true
    why: Cloud SQL bumps this counter by itself, and it cannot be configured.
    fix: Run terraform apply -refresh-only to record the new value.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: 41, after: 43, is: spurious}
      - {path: ., before: {database_version: POSTGRES_14}, after: {database_version: POSTGRES_15}, is: real}

  - id: google.sql.maintenance
    types: [google_sql_database_instance, google_redis_instance, google_redis_cluster, google_memorystore_instance, google_memcache_instance]
    paths: [available_maintenance_versions, effective_maintenance_version, maintenance_schedule, persistence_config.rdb_next_snapshot_time]
    volatile: {may_vanish: true}
    why: The service announces and schedules its own maintenance.
    fix: Run terraform apply -refresh-only to record the new value.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/redis/resource_redis_instance.go
    examples:
      - {before: [POSTGRES_14_9.R20231105.01_00], after: [], is: spurious}
      - {path: ., before: {settings: [{maintenance_window: [{day: 1}]}]}, after: {settings: [{maintenance_window: [{day: 7}]}]}, is: real}

  - id: google.sql.followers
    types: [google_sql_database_instance]
    paths: [connection_name, available_maintenance_versions, dns_name, dns_names, psc_service_attachment_link, server_ca_cert, service_account_email_address,
            settings.effective_availability_type]
    computed: true
    why: The service assigns this value.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {path: ., before: {settings: [{disk_type: PD_SSD}], dns_name: x}, after: {settings: [{disk_type: pd-ssd}], dns_name: (unknown)}, is: spurious}
      - {path: ., before: {settings: [{disk_type: PD_SSD}], region: x}, after: {settings: [{disk_type: pd-ssd}], region: (unknown)}, is: real}

  - id: google.sql.list-order
    types: [google_sql_database_instance, google_alloydb_instance]
    paths: [settings.database_flags, settings.ip_configuration.authorized_networks, replica_names, network_config.authorized_external_networks,
            psc_instance_config.allowed_consumer_projects]
    unordered: true
    why: Flags, networks and replicas have no order, and the service returns its own.
    fix: List the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
    examples:
      - {before: [{name: a, value: '1'}, {name: b, value: '2'}], after: [{name: b, value: '2'}, {name: a, value: '1'}], is: spurious}
      - {before: [{name: a, value: '1'}, {name: b, value: '2'}], after: [{name: b, value: '1'}, {name: a, value: '2'}], is: real}

  - id: google.sql.insights-off
    types: [google_sql_database_instance]
    paths: [settings.insights_config]
    disabled: {query_insights_enabled: [false, null], enhanced_query_insights_enabled: [false, null]}
    why: Query insights that are switched off equal no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
    examples:
      - {before: [{query_insights_enabled: false, query_string_length: 0}], after: [], is: spurious}
      - {before: [{query_insights_enabled: true, record_client_address: false}], after: [], is: real}

  - id: google.sql.data-cache-off
    types: [google_sql_database_instance]
    paths: [settings.data_cache_config]
    when: {edition: {not: ENTERPRISE_PLUS}}
    disabled: {data_cache_enabled: false}
    why: Outside Enterprise Plus there is no data cache, and the API drops the block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: [], after: [{data_cache_enabled: false}], is: spurious}
      - {path: settings, before: [{edition: ENTERPRISE_PLUS, data_cache_config: [{data_cache_enabled: false}]}], after: [{edition: ENTERPRISE_PLUS}], is: real}

  - id: google.sql.pooling-off
    types: [google_sql_database_instance]
    paths: [settings.connection_pool_config]
    disabled: {connection_pooling_enabled: false}
    why: Connection pooling that is switched off equals no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
    examples:
      - {before: [], after: [{connection_pooling_enabled: false}], is: spurious}
      - {before: [], after: [{connection_pooling_enabled: true}], is: real}

  - id: google.sql.password-policy-off
    types: [google_sql_database_instance]
    paths: [settings.password_validation_policy]
    disabled: {enable_password_policy: false}
    why: A password policy that is switched off equals no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/sql_database_instance.html.markdown
    examples:
      - {before: [], after: [{enable_password_policy: false, min_length: 8}], is: spurious}
      - {before: [], after: [{enable_password_policy: true, min_length: 8}], is: real}

  - id: google.sql.psc-off
    types: [google_sql_database_instance, google_alloydb_cluster]
    paths: [settings.ip_configuration.psc_config, psc_config]
    disabled: {psc_enabled: false}
    why: Private Service Connect that is switched off equals no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/sql_database_instance.html.markdown
    examples:
      - {before: [{psc_enabled: false}], after: [], is: spurious}
      - {before: [{psc_enabled: true}], after: [], is: real}

  - id: google.sql.any-window
    types: [google_sql_database_instance]
    paths: [settings.maintenance_window]
    default: {block: {day: 0, hour: 0}}
    why: Day 0 is how the API says that there is no maintenance window.
    fix: Upgrade the provider.
    source: https://github.com/GoogleCloudPlatform/policy-library/pull/152
    examples:
      - {before: [{day: 0, hour: 0, update_track: ""}], after: [], is: spurious}
      - {before: [{day: 7, hour: 0, update_track: ""}], after: [], is: real}

  - id: google.sql.switches-off
    types: [google_sql_database_instance]
    paths: [settings.deletion_protection_enabled, settings.enable_google_ml_integration, settings.enable_dataplex_integration,
            settings.ip_configuration.enable_private_path_for_google_cloud_services, settings.insights_config.record_application_tags,
            settings.insights_config.record_client_address, settings.backup_configuration.binary_log_enabled]
    default: false
    why: The switch is off unless set, and the provider stores false for one that is not set.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/sql_database_instance.html.markdown
    examples:
      - {before: false, after: null, is: spurious}
      - {path: settings.disk_autoresize, before: false, after: null, is: real}

  - id: google.sql.disk-type
    types: [google_sql_database_instance]
    paths: [settings.disk_type]
    rewrite: [{from: '-', to: _}]
    case: true
    why: The API writes the disk type in capitals with an underscore.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: PD_SSD, after: pd-ssd, is: spurious}
      - {before: PD_SSD, after: pd-hdd, is: real}

  - id: google.sql.mysql-minor
    types: [google_sql_database_instance]
    paths: [database_version]
    shorthand: {configured: MYSQL_8_0, stored: '${value}_(3[5-9]|[4-9]\d)'}
    why: Cloud SQL upgrades MySQL 8.0 from 8.0.35 on by itself and reports the minor version.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: MYSQL_8_0_37, after: MYSQL_8_0, is: spurious}
      - {before: MYSQL_8_0_37, after: MYSQL_8_4, is: real}

  - id: google.sql.instance-name
    types: [google_sql_database_instance]
    paths: [master_instance_name, replication_cluster.failover_dr_replica_name]
    shorthand: {configured: '[^:]+', stored: '${/project}:${value}'}
    why: The API puts the project before the instance's name.
    fix: Write the value as the state has it.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {with: {project: app}, before: 'app:main', after: main, is: spurious}
      - {with: {project: app}, before: 'other:main', after: main, is: real}

  - id: google.sql.replication-type
    types: [google_sql_database_instance]
    paths: [settings.replication_type]
    legacy: google before 4.0
    default: {values: ["", SYNCHRONOUS]}
    why: Second-generation instances no longer report this first-generation setting.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: "", after: SYNCHRONOUS, is: spurious}
      - {before: ASYNCHRONOUS, after: SYNCHRONOUS, is: real}

  - id: google.sql.charset-case
    types: [google_sql_database]
    paths: [charset]
    case: true
    why: The database ignores the case of a character set's name.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
    examples:
      - {before: UTF8, after: utf8, is: spurious}
      - {before: UTF8, after: utf8mb4, is: real}

  - id: google.sql.user-type
    types: [google_sql_user]
    paths: [type]
    default: {values: ["", BUILT_IN]}
    why: The API leaves out the type of a built-in user.
    fix: Leave type out, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v3.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_user.go
    examples:
      - {before: "", after: BUILT_IN, is: spurious}
      - {before: "", after: CLOUD_IAM_USER, is: real}

  - id: google.sql.disk-shrink
    types: [google_sql_database_instance]
    paths: [settings.disk_size]
    hazard: {id: apply-fails, decreases: true}
    why: A Cloud SQL disk cannot shrink; it has probably grown by itself.
    fix: Raise disk_size to the stored size, or leave it out while disk_autoresize is on.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/sql_database_instance.html.markdown
    examples:
      - {before: 64, after: 50, is: hazard}
      - {before: 50, after: 64, is: safe}

  - id: google.alloydb.empty-blocks
    types: [google_alloydb_instance]
    paths: [psc_instance_config, network_config]
    default: {block: {enable_public_ip: false, enable_outbound_public_ip: false}}
    why: The API returns this block even when nothing in it is set.
    fix: Upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG.md
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
    examples:
      - {path: network_config, before: [{enable_public_ip: false}], after: [], is: spurious}
      - {path: network_config, before: [{enable_public_ip: true}], after: [], is: real}

  - id: google.sql.filled-activation-policy
    types: [google_sql_database_instance]
    paths: [settings.activation_policy]
    default: {values: [ALWAYS], side: configured}
    why: Unset already means ALWAYS; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: '', after: ALWAYS, is: spurious}
      - {before: NEVER, after: ALWAYS, is: real}

  - id: google.sql.filled-retention-unit
    types: [google_sql_database_instance]
    paths: [settings.backup_configuration.backup_retention_settings.retention_unit]
    default: {values: [COUNT], side: configured}
    why: Unset already means COUNT; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: '', after: COUNT, is: spurious}
      - {path: settings.backup_configuration.backup_retention_settings, before: [{retention_unit: '', retained_backups: 7}],
         after: [{retention_unit: COUNT, retained_backups: 3}], is: real}

  - id: google.sql.filled-pricing-plan
    types: [google_sql_database_instance]
    paths: [settings.pricing_plan]
    default: {values: [PER_USE], side: configured}
    why: Unset already means PER_USE; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: '', after: PER_USE, is: spurious}
      - {before: PACKAGE, after: PER_USE, is: real}

  - id: google.sql.filled-cluster-type
    types: [google_alloydb_cluster]
    paths: [cluster_type]
    default: {values: [PRIMARY], side: configured}
    why: Unset already means PRIMARY; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_cluster.go
    examples:
      - {before: '', after: PRIMARY, is: spurious}
      - {before: SECONDARY, after: PRIMARY, is: real}

  - id: google.sql.filled-availability-type
    types: [google_sql_database_instance]
    paths: [settings.availability_type]
    default: {values: [ZONAL], side: configured}
    why: Unset already means ZONAL; the provider writes that default into the plan.
    fix: Apply once, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: '', after: ZONAL, is: spurious}
      - {before: REGIONAL, after: ZONAL, is: real}

  - id: google.sql.unset-numbers
    types: [google_sql_database_instance]
    paths: [settings.disk_autoresize_limit]
    default: 0
    why: The provider takes 0 where this is not set, and older or imported state holds nothing.
    fix: Apply once.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: null, after: 0, is: spurious}
      - {before: 1, after: null, is: real}

  - id: google.sql.service-query-string-length
    types: [google_sql_database_instance, google_alloydb_instance]
    paths: [settings.insights_config.query_string_length, query_insights_config.query_string_length]
    default: {values: [1024], side: stored}
    why: The service takes 1024 where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_instance.go
    examples:
      - {before: 1024, after: null, is: spurious}
      - {before: 2048, after: null, is: real}

  - id: google.sql.service-query-plans-per-minute
    types: [google_sql_database_instance, google_alloydb_instance]
    paths: [settings.insights_config.query_plans_per_minute, query_insights_config.query_plans_per_minute]
    default: {values: [5], side: stored}
    why: The service takes 5 where this is not set.
    fix: Set the value explicitly, or upgrade the provider.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_instance.go
    examples:
      - {before: 5, after: null, is: spurious}
      - {before: 10, after: null, is: real}

  - id: google.sql.unspecified
    types: [google_alloydb_backup, google_alloydb_instance, google_sql_database_instance]
    paths: [type, activation_policy, availability_type, settings.ip_configuration.server_ca_mode, settings.password_validation_policy.complexity]
    default: {values: ['', ACTIVATION_POLICY_UNSPECIFIED, AVAILABILITY_TYPE_UNSPECIFIED, CA_MODE_UNSPECIFIED, COMPLEXITY_UNSPECIFIED, TYPE_UNSPECIFIED]}
    why: An UNSPECIFIED enum value is the API's word for not set, and it is left out of answers.
    fix: Leave the attribute out.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_backup.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_instance.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: '', after: TYPE_UNSPECIFIED, is: spurious}
      - {before: ON_DEMAND, after: TYPE_UNSPECIFIED, is: real}

  - id: google.sql.sets
    types: [google_sql_database_instance]
    paths: [settings.connection_pool_config, settings.connection_pool_config.flags, settings.ip_configuration.psc_config,
            settings.ip_configuration.psc_config.allowed_consumer_projects, settings.ip_configuration.custom_subject_alternative_names,
            settings.read_pool_auto_scale_config.target_metrics]
    unordered: true
    why: This is a set, so the order of its members means nothing.
    fix: Upgrade the provider, or list the items in the order of the state.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {type: google_sql_database_instance, path: settings.ip_configuration.psc_config.allowed_consumer_projects, before: [a, b], after: [b, a], is:
         spurious}
      - {type: google_sql_database_instance, path: settings.ip_configuration.psc_config.allowed_consumer_projects, before: [a, b], after: [c, a], is: real}

  - id: google.sql.assigned
    types: [google_alloydb_backup, google_alloydb_cluster, google_alloydb_instance, google_alloydb_user]
    paths: [delete_time, name, state]
    computed: true
    why: The service assigns this read-only value, so it is unknown whenever the resource is rewritten.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_backup.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_instance.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/alloydb/resource_alloydb_user.go
    examples:
      - {type: google_alloydb_backup, path: ., before: {description: '', delete_time: x}, after: {description: null, delete_time: (unknown)}, is: spurious}
      - {type: google_alloydb_backup, path: ., before: {description: a, delete_time: x}, after: {description: b, delete_time: (unknown)}, is: real}

  - id: google.sql.edition
    types: [google_sql_database_instance]
    paths: [settings.edition]
    default: {values: [ENTERPRISE], side: configured}
    why: An instance that reports no edition is an Enterprise one.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v5.md
    examples:
      - {before: '', after: ENTERPRISE, is: spurious}
      - {before: '', after: ENTERPRISE_PLUS, is: real}
      - {before: ENTERPRISE, after: null, is: real}

  - id: google.sql.no-entra-id
    types: [google_sql_database_instance]
    paths: [settings.entraid_config]
    default: {block: {}}
    why: The API drops a block that names no application.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/sql/resource_sql_database_instance.go
    examples:
      - {before: [], after: [{application_id: '', tenant_id: ''}], is: spurious}
      - {before: [], after: [{application_id: a, tenant_id: t}], is: real}
