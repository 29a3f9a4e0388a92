rules:
  - id: mongodbatlas.default.off
    types: [mongodbatlas_encryption_at_rest, mongodbatlas_online_archive]
    paths: [enabled_for_search_nodes, sync_creation]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/encryptionatrest/resource.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/onlinearchive/resource.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: mongodbatlas.default.none
    types: [mongodbatlas_database_user]
    paths: [x509_type, oidc_auth_type, ldap_auth_type, aws_iam_type]
    default: {values: ["", NONE]}
    why: Left out, this setting is NONE.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/databaseuser/resource_database_user.go
    examples:
      - {before: "", after: NONE, is: spurious}
      - {before: MANAGED, after: NONE, is: real}

  - id: mongodbatlas.default.minus-1
    types: [mongodbatlas_cluster]
    paths: [advanced_configuration.change_stream_options_pre_and_post_images_expire_after_seconds]
    default: {values: [-1], side: configured}
    why: Left out, this setting is -1.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/cluster/resource_cluster.go
    examples:
      - {before: null, after: -1, is: spurious}
      - {before: 100, after: -1, is: real}

  - id: mongodbatlas.default.0
    types: [mongodbatlas_cluster]
    paths: [replication_specs.regions_config.read_only_nodes, replication_specs.regions_config.analytics_nodes]
    default: {values: [0], side: configured}
    why: Left out, this setting is 0.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/cluster/resource_cluster.go
    examples:
      - {before: null, after: 0, is: spurious}
      - {before: 1, after: 0, is: real}

  - id: mongodbatlas.user.whole-database
    types: [mongodbatlas_database_user]
    paths: [roles.collection_name]
    default: ""
    why: A role without a collection covers the database, whether the name is empty or left out.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/issues/1509
    examples:
      - {before: null, after: "", is: spurious}
      - {before: orders, after: "", is: real}

  - id: mongodbatlas.cluster.no-extra-nodes
    types: [mongodbatlas_advanced_cluster]
    paths: [replication_specs.region_configs.analytics_specs, replication_specs.region_configs.read_only_specs]
    disabled: {node_count: 0}
    why: Atlas reports a size for node kinds of which the region has none.
    source: https://github.com/mongodb/terraform-provider-mongodbatlas/issues/997
    examples:
      - {before: [{instance_size: M10, node_count: 0}], after: [], is: spurious}
      - {before: [{instance_size: M10, node_count: 1}], after: [], is: real}
