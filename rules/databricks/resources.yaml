resources:
  databricks_mws_workspaces: {class: stateful}
  databricks_metastore: {class: stateful}
  databricks_catalog: {class: stateful}
  databricks_schema: {class: stateful}
  databricks_sql_table: {class: stateful}
  databricks_volume: {class: stateful}
  databricks_secret_scope: {class: stateful}
  databricks_registered_model: {class: stateful}
  databricks_mlflow_experiment: {class: stateful}
  databricks_mlflow_model: {class: stateful}
  databricks_pipeline: {class: stateful}
  databricks_database_instance: {class: stateful}
  databricks_vector_search_index: {class: stateful}
  databricks_postgres_project: {class: stateful}
  databricks_postgres_branch: {class: stateful}
  databricks_postgres_database: {class: stateful}
  databricks_secret: {class: disposable, secret: [string_value]}
  databricks_token: {class: disposable, secret: [token_value]}
  databricks_obo_token: {class: disposable, secret: [token_value]}
  databricks_access_control_rule_set: {class: disposable}
  databricks_entitlements: {class: disposable}
  databricks_grant: {class: disposable}
  databricks_grants: {class: disposable}
  databricks_permissions: {class: disposable}
  databricks_permission_assignment: {class: disposable}
  databricks_mws_permission_assignment: {class: disposable}
  databricks_sql_permissions: {class: disposable}
  databricks_secret_acl: {class: disposable}
  databricks_group_member: {class: disposable}
  databricks_group_role: {class: disposable}
  databricks_group_instance_profile: {class: disposable}
  databricks_user_role: {class: disposable}
  databricks_user_instance_profile: {class: disposable}
  databricks_service_principal_role: {class: disposable}
  databricks_service_principal_secret: {class: disposable}
  databricks_*_binding: {class: disposable}
  databricks_library: {class: disposable}
  databricks_notebook: {class: disposable}
  databricks_workspace_file: {class: disposable}
  databricks_dbfs_file: {class: disposable}
  databricks_global_init_script: {class: disposable}
  databricks_git_credential: {class: disposable}
  databricks_ip_access_list: {class: disposable}
  databricks_sql_visualization: {class: disposable}
  databricks_sql_widget: {class: disposable}
  databricks_workspace_conf: {class: disposable}
