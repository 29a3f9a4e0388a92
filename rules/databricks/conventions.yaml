rules:
  - id: databricks.catalog.name-case
    types: [databricks_catalog, databricks_schema, databricks_sql_table, databricks_volume, databricks_registered_model, databricks_external_location,
      databricks_storage_credential, databricks_credential, databricks_connection, databricks_share, databricks_recipient, databricks_online_table,
      databricks_vector_search_index]
    paths: [name, catalog_name, schema_name, connection_name, share_name, provider_name]
    case: true
    why: Unity Catalog stores names in lower case.
    fix: Write the name in lower case.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_catalog.go
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_schema.go
    examples:
      - {before: sales, after: Sales, is: spurious}
      - {before: sales_eu, after: Sales-EU, is: real}

  - id: databricks.catalog.location-slash
    types: [databricks_external_location, databricks_catalog, databricks_schema, databricks_volume, databricks_sql_table]
    paths: [url, storage_root, storage_location]
    rewrite: [{from: '([^/])/$', to: '\1'}]
    why: Unity Catalog adds or drops the final slash of a storage location.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_catalog.go
    examples:
      - {before: s3://lake/sales/, after: s3://lake/sales, is: spurious}
      - {before: s3://lake/sales/, after: s3://lake/Sales, is: real}

  - id: databricks.grants.privilege-spelling
    types: [databricks_grants, databricks_grant]
    paths: [grant.privileges, privileges]
    rewrite: [{from: ' ', to: _}]
    case: true
    unordered: true
    why: Databricks returns privileges in capitals and with underscores.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/permissions/permissions.go
    examples:
      - {before: [SELECT, USE_SCHEMA], after: [use schema, select], is: spurious}
      - {before: [USE_SCHEMA], after: [use catalog], is: real}

  - id: databricks.user-name-case
    types: [databricks_user, databricks_permissions]
    paths: [user_name, access_control.user_name]
    case: true
    why: Databricks stores user names in lower case.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/scim/resource_user.go
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/CHANGELOG.md
    examples:
      - {before: pat@example.com, after: Pat@Example.com, is: spurious}
      - {before: pat@example.com, after: Pat@Example.org, is: real}

  - id: databricks.grants.principal-case
    types: [databricks_grants, databricks_grant]
    paths: [grant.principal, principal]
    matches: '\S+@\S+'
    case: true
    why: Databricks stores user names in lower case.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_grants.go
    examples:
      - {before: pat@example.com, after: Pat@Example.com, is: spurious}
      - {before: admins, after: Admins, is: real}

  - id: databricks.unordered-blocks
    types: [databricks_grants, databricks_permissions, databricks_job, databricks_model_serving, databricks_share]
    paths: [grant, access_control, task, task.depends_on, job_cluster, tags, config.served_entities, config.served_models, object]
    unordered: true
    why: Each of these has a key of its own, and Databricks returns them in its own order.
    fix: Upgrade the provider, or sort the blocks by their key.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/CHANGELOG.md
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/jobs/resource_job.go
    examples:
      - {type: databricks_job, path: task, before: [{task_key: a, max_retries: 1}, {task_key: b, max_retries: 2}],
         after: [{task_key: b, max_retries: 2}, {task_key: a, max_retries: 1}], is: spurious}
      - {type: databricks_job, path: task, before: [{task_key: a, max_retries: 1}, {task_key: b, max_retries: 2}],
         after: [{task_key: b, max_retries: 1}, {task_key: a, max_retries: 2}], is: real}

  - id: databricks.job.run-if
    types: [databricks_job]
    paths: [task.run_if]
    default: {values: ["", ALL_SUCCESS]}
    why: A task without a condition runs when all its dependencies succeed.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/jobs/resource_job.go
    examples:
      - {before: ALL_SUCCESS, after: null, is: spurious}
      - {before: ALL_DONE, after: null, is: real}

  - id: databricks.job.empty-notifications
    types: [databricks_job]
    paths: [email_notifications, webhook_notifications, task.email_notifications, task.webhook_notifications]
    default: {block: {no_alert_for_skipped_runs: false}}
    why: Databricks returns a notification block even when nobody is notified.
    fix: Upgrade the provider.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/CHANGELOG.md
    examples:
      - {before: [{on_failure: [], no_alert_for_skipped_runs: false}], after: [], is: spurious}
      - {before: [{on_failure: [ops@example.com], no_alert_for_skipped_runs: false}], after: [], is: real}

  - id: databricks.cluster.security-mode
    types: [databricks_cluster, databricks_job]
    paths: ['**.data_security_mode']
    alias: [[SINGLE_USER, DATA_SECURITY_MODE_DEDICATED], [USER_ISOLATION, DATA_SECURITY_MODE_STANDARD]]
    why: Databricks returns the older name of the access mode.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/clusters/resource_cluster.go
    examples:
      - {path: data_security_mode, before: SINGLE_USER, after: DATA_SECURITY_MODE_DEDICATED, is: spurious}
      - {path: data_security_mode, before: SINGLE_USER, after: DATA_SECURITY_MODE_STANDARD, is: real}

  - id: databricks.cluster.state
    types: [databricks_cluster, databricks_sql_endpoint]
    paths: [state, num_active_sessions, num_clusters]
    matches: 'PENDING|STARTING|RUNNING|RESTARTING|RESIZING|TERMINATING|TERMINATED|STOPPING|STOPPED|\d+'
    volatile: true
    why: Compute starts and stops with its load.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/docs/resources/cluster.md
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/docs/resources/sql_endpoint.md
    examples:
      - {before: RUNNING, after: TERMINATED, is: spurious}
      - {before: RUNNING, after: ERROR, is: real}

  - id: databricks.enum-case
    types: [databricks_pipeline, databricks_repo, databricks_mws_workspaces]
    paths: [edition, catalog, cluster.autoscale.mode, git_provider, pricing_tier]
    case: true
    why: Databricks returns the value in its own case.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/pipelines/resource_pipeline.go
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/repos/resource_repo.go
    examples:
      - {before: ADVANCED, after: advanced, is: spurious}
      - {before: ADVANCED, after: core, is: real}

  - id: databricks.json-documents
    types: [databricks_cluster_policy, databricks_sql_visualization, databricks_dashboard]
    paths: [definition, policy_family_definition_overrides, options, query_plan, serialized_dashboard]
    document: json
    why: Databricks returns the document in its own layout.
    source:
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/policies/resource_cluster_policy.go
      - https://github.com/databricks/terraform-provider-databricks/blob/684f442498/sql/resource_sql_visualization.go
    examples:
      - {before: '{"a":{"type":"fixed","value":1}}', after: '{"a": {"value": 1, "type": "fixed"}}', is: spurious}
      - {before: '{"a":{"type":"fixed","value":1}}', after: '{"a": {"value": 10, "type": "fixed"}}', is: real}

  - id: databricks.workspace-path
    types: [databricks_dashboard, databricks_query, databricks_alert]
    paths: [parent_path]
    rewrite: [{from: '^/Workspace/', to: /}]
    why: A workspace path means the same with or without /Workspace before it.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/dashboards/resource_dashboard.go
    examples:
      - {before: /Shared/ops, after: /Workspace/Shared/ops, is: spurious}
      - {before: /Shared/ops, after: /Workspace/Users/ops, is: real}

  - id: databricks.directory-slash
    types: [databricks_directory]
    paths: [path]
    rewrite: [{from: '([^/])/$', to: '\1'}]
    why: Databricks drops the final slash of a directory.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/workspace/resource_directory.go
    examples:
      - {before: /Shared/ops, after: /Shared/ops/, is: spurious}
      - {before: /Shared/ops, after: /Shared/Ops/, is: real}

  - id: databricks.table.column-type
    types: [databricks_sql_table]
    paths: [column.type]
    matches: '\w+(\([\d, ]+\))?'
    rewrite:
      [{from: ' ', to: ''}, {from: '(?i)^integer$', to: int}, {from: '(?i)^long$', to: bigint}, {from: '(?i)^real$', to: float}, {from: '(?i)^short$', to: smallint},
       {from: '(?i)^byte$', to: tinyint}, {from: '(?i)^(decimal|dec|numeric)$', to: 'decimal(10,0)'}]
    case: true
    why: Databricks returns a column's type under its main name.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_sql_table.go
    examples:
      - {before: bigint, after: LONG, is: spurious}
      - {before: int, after: LONG, is: real}

  - id: databricks.statement-ends
    types: [databricks_sql_table, databricks_sql_query, databricks_query]
    paths: [view_definition, query, query_text]
    rewrite: [{from: '^\s+|\s+$', to: ''}]
    why: White space round a statement means nothing.
    source: https://github.com/databricks/terraform-provider-databricks/blob/684f442498/catalog/resource_sql_table.go
    examples:
      - {before: select 'a', after: "select 'a'\n", is: spurious}
      - {before: select 'a', after: "select 'a '\n", is: real}
