resources:
  snowflake_account: {class: stateful}
  snowflake_managed_account: {class: stateful}
  snowflake_database: {class: stateful}
  snowflake_schema: {class: stateful}
  snowflake_table: {class: stateful}
  snowflake_hybrid_table: {class: stateful}
  snowflake_iceberg_table: {class: stateful}
  snowflake_dynamic_table: {class: stateful}
  snowflake_stage: {class: stateful}
  snowflake_stage_internal: {class: stateful}
  snowflake_sequence: {class: stateful}
  snowflake_stream_on_*: {class: stateful}
  snowflake_image_repository: {class: stateful}
  snowflake_postgres_instance: {class: stateful}
  snowflake_stream: {class: stateful, legacy: snowflake before 1.0}
  snowflake_grant_*: {class: disposable}
  snowflake_*_attachment: {class: disposable}
  snowflake_*_parameter: {class: disposable}
  snowflake_tag_association: {class: disposable}
  snowflake_table_constraint: {class: disposable}
  snowflake_table_column_masking_policy_application: {class: disposable}
  snowflake_view: {class: disposable}
  snowflake_file_format*: {class: disposable}
  snowflake_function_*: {class: disposable}
  snowflake_procedure_*: {class: disposable}
  snowflake_alert: {class: disposable}
  snowflake_user_public_keys: {class: disposable}
  snowflake_*_grant: {class: disposable, legacy: snowflake before 0.93}
  snowflake_role_grants: {class: disposable, legacy: snowflake before 0.93}
  snowflake_secret_with_authorization_code_grant: {class: durable}
  snowflake_api_authentication_integration_with_authorization_code_grant: {class: durable}
  snowflake_account_role: {unique: [name]}
  snowflake_warehouse: {unique: [name]}
  snowflake_secret_with_generic_string: {secret: [secret_string]}
