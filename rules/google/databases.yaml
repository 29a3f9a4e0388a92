resources:
  google_spanner_instance: {class: stateful, unique: [name, project]}
  google_spanner_database:
    class: stateful
    unique: [name, instance, project]
    protection: {deletion_protection: true, enable_drop_protection: true, deletion_policy: PREVENT}
  google_bigtable_instance: {class: stateful, unique: [name, project], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_bigtable_table: {class: stateful, unique: [name, instance_name, project], protection: {deletion_protection: PROTECTED, deletion_policy: PREVENT}}
  google_bigtable_authorized_view: {protection: {deletion_protection: PROTECTED, deletion_policy: PREVENT}}
  google_bigtable_logical_view: {protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_bigtable_materialized_view: {protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_odb_network: {protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_odb_subnet: {protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_firestore_database:
    class: stateful
    unique: [name, project]
    protection: {delete_protection_state: DELETE_PROTECTION_ENABLED, deletion_policy: PREVENT}
  google_firestore_document: {class: stateful}
  google_spanner_instance_partition: {class: stateful}
  google_app_engine_application: {class: stateful}
  google_healthcare_dataset: {class: stateful}
  google_healthcare_consent_store: {class: stateful}
  google_healthcare_dicom_store: {class: stateful}
  google_healthcare_fhir_store: {class: stateful}
  google_healthcare_hl7_v2_store: {class: stateful}
  google_healthcare_workspace: {class: stateful}
  google_firestore_index: {class: disposable}
  google_firestore_field: {class: disposable}
  google_firestore_backup_schedule: {class: disposable}
  google_spanner_backup_schedule: {class: disposable}
  google_bigtable_gc_policy: {class: disposable}
  google_firebaserules_release: {class: disposable}
  google_firebaserules_ruleset: {class: disposable}
  google_datastore_index: {class: disposable, legacy: google before 6.0}
  google_firebase_database_instance: {class: stateful, legacy: google-beta only}
  google_redis_instance:
    class: stateful
    unique: [name, region, project]
    protection: {deletion_protection: true, deletion_policy: PREVENT}
    secret: [auth_string]
  google_redis_cluster: {class: stateful, unique: [name, region, project], protection: {deletion_protection_enabled: true, deletion_policy: PREVENT}}
  google_memorystore_instance:
    class: stateful
    unique: [instance_id, location, project]
    protection: {deletion_protection_enabled: true, deletion_policy: PREVENT}
  google_memcache_instance: {unique: [name, region, project], protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_autonomous_database: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_cloud_exadata_infrastructure: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_cloud_vm_cluster: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_db_system: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_exadb_vm_cluster: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}
  google_oracle_database_exascale_db_storage_vault: {class: stateful, protection: {deletion_protection: true, deletion_policy: PREVENT}}

rules:
  - id: google.redis.auto-range
    types: [google_redis_instance]
    paths: [secondary_ip_range]
    shorthand: {configured: '(?i)auto', stored: '[\d.]+/\d+'}
    why: The service picked the range, as auto asks.
    fix: Upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/redis/resource_redis_instance.go
    examples:
      - {before: 10.0.0.0/28, after: auto, is: spurious}
      - {before: 10.0.0.0/28, after: 10.0.1.0/28, is: real}

  - id: google.redis.persistence-off
    types: [google_redis_instance]
    paths: [persistence_config]
    disabled: {persistence_mode: DISABLED}
    why: Persistence that is switched off equals no block.
    fix: Write the block only while the feature is on, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/redis/resource_redis_instance.go
    examples:
      - {before: [{persistence_mode: DISABLED}], after: [], is: spurious}
      - {before: [{persistence_mode: RDB}], after: [], is: real}

  - id: google.spanner.config-name
    types: [google_spanner_instance, google_spanner_instance_partition]
    paths: [config]
    shorthand: {configured: '[^/]+', stored: 'projects/[^/]+/instanceConfigs/${value}'}
    why: The service stores the full name of the instance configuration.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/spanner/resource_spanner_instance.go
    examples:
      - {before: projects/a/instanceConfigs/nam3, after: nam3, is: spurious}
      - {before: projects/a/instanceConfigs/nam13, after: nam3, is: real}

  - id: google.bigtable.gc-json
    types: [google_bigtable_gc_policy]
    paths: [gc_rules]
    document: json
    why: The rules are JSON, whose layout means nothing.
    fix: Use jsonencode.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/bigtable/resource_bigtable_gc_policy.go
    examples:
      - {before: '{"rules":[{"max_version":2}]}', after: '{"rules": [{"max_version": 2}]}', is: spurious}
      - {before: '{"rules":[{"max_version":2}]}', after: '{"rules": [{"max_version": 1}]}', is: real}

  - id: google.bigtable.gc-age
    types: [google_bigtable_gc_policy]
    paths: [gc_rules.**.max_age]
    format: duration
    why: The provider reads the age back in another unit.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/CHANGELOG_v4.md
    examples:
      - {path: gc_rules, before: '{"rules":[{"max_age":"7d"}]}', after: '{"rules":[{"max_age":"168h"}]}', is: spurious}
      - {path: gc_rules, before: '{"rules":[{"max_age":"7d"}]}', after: '{"rules":[{"max_age":"7h"}]}', is: real}

  - id: google.bigtable.instance-name
    types: [google_bigtable_table, google_bigtable_gc_policy, google_bigtable_app_profile, google_bigtable_authorized_view]
    paths: [instance_name, instance]
    shorthand: {configured: '[^/]+', stored: 'projects/${/project}/instances/${value}'}
    why: A bare name means the instance in the same project.
    fix: Write the value as the state has it.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/bigtable/resource_bigtable_table.go
    examples:
      - {with: {project: a}, before: projects/a/instances/i, after: i, is: spurious}
      - {with: {project: a}, before: projects/b/instances/i, after: i, is: real}

  - id: google.bigtable.family-dropped
    types: [google_bigtable_table]
    paths: [column_family]
    hazard: {id: data-loss, pair_by: family, before: {family: {not: null}}, after: {.: null}}
    why: Removing a column family deletes all its cells.
    fix: Keep the family, or copy its data first.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/bigtable_table.html.markdown
    examples:
      - {before: [{family: a}, {family: b}], after: [{family: b}], is: hazard}
      - {before: [{family: b}], after: [{family: a}, {family: b}], is: safe}

  - id: google.firestore.document-json
    types: [google_firestore_document]
    paths: [fields]
    document: json
    why: The fields are JSON, whose layout means nothing.
    fix: Use jsonencode.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/firestore/resource_firestore_document.go
    examples:
      - {before: '{"a":{"stringValue":"x"}}', after: '{"a": {"stringValue": "x"}}', is: spurious}
      - {before: '{"a":{"stringValue":"x"}}', after: '{"a": {"stringValue": "X"}}', is: real}

  - id: google.firestore.empty-document
    types: [google_firestore_document]
    paths: [fields]
    default: {values: ["", "{}"]}
    why: The API leaves out the fields of an empty document.
    fix: Give the document a field.
    source: https://github.com/hashicorp/terraform-provider-google/issues/21512
    examples:
      - {before: "", after: "{}", is: spurious}
      - {before: '{"a":{"nullValue":null}}', after: "{}", is: real}

  - id: google.firestore.earliest-version
    types: [google_firestore_database]
    paths: [earliest_version_time]
    volatile: true
    why: The oldest readable version moves forward with the clock.
    fix: Run terraform apply -refresh-only to record the new value.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/website/docs/r/firestore_database.html.markdown
    examples:
      - {before: '2024-01-01T00:00:00Z', after: '2024-01-02T00:00:00Z', is: spurious}
      - {path: ., before: {version_retention_period: 604800s}, after: {version_retention_period: 3600s}, is: real}
