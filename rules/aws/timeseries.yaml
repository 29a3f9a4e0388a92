resources:
  aws_timestreamwrite_database: {class: stateful, unique: [database_name, region]}
  aws_timestreamwrite_table: {class: stateful, unique: [table_name, database_name, region]}
  aws_timestreaminfluxdb_db_cluster: {class: stateful}
  aws_timestreaminfluxdb_db_instance: {class: stateful}
  aws_prometheus_workspace: {class: stateful}
  aws_finspace_kx_environment: {class: stateful}
  aws_finspace_kx_database: {class: stateful}
  aws_finspace_kx_volume: {class: stateful}
  aws_prometheus_alert_manager_definition: {class: disposable}
  aws_prometheus_rule_group_namespace: {class: disposable}
  aws_prometheus_resource_policy: {class: disposable}
  aws_prometheus_query_logging_configuration: {class: disposable}
