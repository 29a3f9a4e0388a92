resources:
  mongodbatlas_cluster: {class: stateful, unique: [name, project_id], protection: {termination_protection_enabled: true}}
  mongodbatlas_advanced_cluster: {class: stateful, unique: [name, project_id], protection: {termination_protection_enabled: true}}
  mongodbatlas_flex_cluster: {class: stateful, unique: [name, project_id], protection: {termination_protection_enabled: true}}
  mongodbatlas_serverless_instance: {class: stateful, unique: [name, project_id], protection: {termination_protection_enabled: true}}
  mongodbatlas_project: {class: stateful}
  mongodbatlas_organization: {class: stateful}
  mongodbatlas_online_archive: {class: stateful}
  mongodbatlas_cloud_backup_snapshot: {class: stateful}
  mongodbatlas_third_party_integration: {class: disposable, secret: [api_key, service_key, routing_key, url, microsoft_teams_webhook_url]}
  mongodbatlas_alert_configuration: {class: disposable, secret: ['notification.*_key', 'notification.*_url', notification.api_token, notification.webhook_secret]}
  mongodbatlas_access_list_api_key: {class: disposable}
  mongodbatlas_auditing: {class: disposable}
  mongodbatlas_custom_db_role: {class: disposable}
  mongodbatlas_database_user: {class: disposable}
  mongodbatlas_maintenance_window: {class: disposable}
  mongodbatlas_project_ip_access_list: {class: disposable}
  mongodbatlas_*_assignment: {class: disposable}
  mongodbatlas_*_invitation: {class: disposable}
  mongodbatlas_federated_settings_org_role_mapping: {class: disposable}

rules:
  - id: mongodbatlas.cluster.major-version
    types: [mongodbatlas_advanced_cluster, mongodbatlas_cluster]
    paths: [mongo_db_major_version]
    rewrite: [{from: '^(\d+)\.0$', to: '\1'}]
    why: Atlas writes a bare major version with .0 after it.
    fix: Write the version with .0.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/advancedcluster/common.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/cluster/resource_cluster.go
    examples:
      - {before: "8.0", after: "8", is: spurious}
      - {before: "4.4", after: "4", is: real}

  - id: mongodbatlas.cluster.patch-version
    types: [mongodbatlas_advanced_cluster, mongodbatlas_cluster, mongodbatlas_flex_cluster, mongodbatlas_serverless_instance]
    paths: [mongo_db_version]
    volatile: {shape: '(\d+\.\d+)\.\d+'}
    why: Atlas installs patch releases by itself.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/docs/resources/advanced_cluster.md
    examples:
      - {before: 7.0.12, after: 7.0.14, is: spurious}
      - {before: 7.0.12, after: 8.0.12, is: real}

  - id: mongodbatlas.cluster.followers
    types: [mongodbatlas_advanced_cluster, mongodbatlas_cluster, mongodbatlas_flex_cluster]
    paths: [cluster_id, create_date, state_name, mongo_db_version, connection_strings, config_server_type, replication_specs.id,
      replication_specs.external_id, replication_specs.zone_id, replication_specs.container_id]
    computed: true
    why: Atlas reports these after every update.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/docs/resources/advanced_cluster.md
    examples:
      - {path: ., before: {mongo_db_major_version: "8.0", state_name: IDLE}, after: {mongo_db_major_version: "8", state_name: (unknown)}, is: spurious}
      - {path: ., before: {mongo_db_major_version: "7.0", state_name: IDLE}, after: {mongo_db_major_version: "8", state_name: (unknown)}, is: real}

  - id: mongodbatlas.cluster.region-order
    types: [mongodbatlas_advanced_cluster]
    paths: [replication_specs.region_configs]
    unordered: {key: [provider_name, region_name]}
    why: Regions are ranked by their priority, and Atlas returns them in its own order.
    fix: List the regions by descending priority.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/CHANGELOG.md
    examples:
      - {before: [{region_name: A, priority: 7}, {region_name: B, priority: 6}], after: [{region_name: B, priority: 6}, {region_name: A, priority: 7}], is: spurious}
      - {before: [{region_name: A, priority: 7}, {region_name: B, priority: 6}], after: [{region_name: B, priority: 7}, {region_name: A, priority: 6}], is: real}

  - id: mongodbatlas.cluster.scaling-bounds-off
    types: [mongodbatlas_cluster]
    paths: [provider_auto_scaling_compute_min_instance_size, provider_auto_scaling_compute_max_instance_size]
    when: {auto_scaling_compute_enabled: false}
    inert: true
    why: The bounds have no effect while the cluster does not scale.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/cluster/resource_cluster.go
    examples:
      - {with: {auto_scaling_compute_enabled: false}, before: "", after: M10, is: spurious}
      - {with: {auto_scaling_compute_enabled: true}, before: M20, after: M10, is: real}

  - id: mongodbatlas.masked-keys
    types: [mongodbatlas_third_party_integration, mongodbatlas_alert_configuration]
    paths: [api_key, api_token, service_key, routing_key, license_key, write_token, read_token, secret, notification.api_token, notification.service_key,
      notification.datadog_api_key, notification.ops_genie_api_key, notification.victor_ops_api_key, notification.victor_ops_routing_key]
    masked: '[*-]*\*{4}[*-]*(?P<suffix>\w{0,8})'
    why: Atlas returns stars and the last characters of a key.
    fix: Upgrade the provider.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/issues/963
      - https://github.com/mongodb/terraform-provider-mongodbatlas/issues/863
    examples:
      - {before: "************9f3e", after: "0000000000009f3e", is: spurious}
      - {before: "************9f3e", after: "00000000000071ab", is: real}

  - id: mongodbatlas.alert.unused-channels
    types: [mongodbatlas_alert_configuration]
    paths: [notification.email_enabled, notification.sms_enabled]
    when: {type_name: [OPS_GENIE, PAGER_DUTY, SLACK, DATADOG, VICTOR_OPS, WEBHOOK, MICROSOFT_TEAMS]}
    inert: true
    why: A notification to another service sends neither e-mail nor SMS.
    fix: Leave the setting out.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/issues/632
    examples:
      - {path: notification, before: [{type_name: OPS_GENIE, email_enabled: false}], after: [{type_name: OPS_GENIE, email_enabled: true}], is: spurious}
      - {path: notification, before: [{type_name: GROUP, email_enabled: false}], after: [{type_name: GROUP, email_enabled: true}], is: real}

  - id: mongodbatlas.json-documents
    types: [mongodbatlas_auditing, mongodbatlas_search_index]
    paths: [audit_filter, analyzers, mappings_fields, fields, stored_source]
    document: json
    why: Atlas returns the document in its own layout.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/auditing/resource_auditing.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/searchindex/resource_search_index.go
    examples:
      - {before: '{"atype":"authenticate"}', after: '{ "atype": "authenticate" }', is: spurious}
      - {before: '{"atype":"authenticate"}', after: '{ "atype": "authCheck" }', is: real}

  - id: mongodbatlas.unordered-lists
    types: [mongodbatlas_custom_db_role, mongodbatlas_federated_settings_org_config, mongodbatlas_database_user]
    paths: [actions, actions.resources, post_auth_role_grants, data_access_identity_provider_ids, roles, scopes]
    unordered: true
    why: Atlas keeps these as a set and returns them in its own order.
    fix: Upgrade the provider.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/CHANGELOG.md
    examples:
      - {before: [{action: FIND}, {action: INSERT}], after: [{action: INSERT}, {action: FIND}], is: spurious}
      - {before: [{action: FIND}, {action: INSERT}], after: [{action: REMOVE}, {action: FIND}], is: real}

  - id: mongodbatlas.project.cluster-count
    types: [mongodbatlas_project]
    paths: [cluster_count]
    volatile: true
    why: The count follows the project's clusters, which are resources of their own.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/docs/resources/project.md
    examples:
      - {before: 1, after: 2, is: spurious}
      - {path: name, before: shop, after: web, is: real}
