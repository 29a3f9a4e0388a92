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

rules:
  - id: aws.timeseries.switches-filled-in
    types: [aws_timestreamwrite_table]
    paths: [magnetic_store_write_properties.enable_magnetic_store_writes]
    default: {values: [false], side: configured}
    why: The state has no value for this switch, which is off unless it is set.
    source: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c/index/internal/service/timestreamwrite/func.resourceTable.goindex
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}
      - {before: null, after: true, is: real}
