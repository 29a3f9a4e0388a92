resources:
  datadog_child_organization: {class: stateful}
  datadog_datastore: {class: stateful}
  datadog_logs_index: {class: stateful}
  datadog_api_key: {secret: [key]}
  datadog_application_key: {secret: [key]}
  datadog_service_account_application_key: {secret: [key]}
  datadog_synthetics_global_variable: {class: disposable, secret: [value]}
  datadog_webhook_custom_variable: {class: disposable, secret: [value]}
  datadog_synthetics_private_location: {secret: [config]}
  datadog_webhook: {class: disposable, secret: [url, custom_headers]}
  datadog_monitor: {class: disposable}
  datadog_monitor_json: {class: disposable}
  datadog_monitor_config_policy: {class: disposable}
  datadog_monitor_notification_rule: {class: disposable}
  datadog_downtime: {class: disposable}
  datadog_downtime_schedule: {class: disposable}
  datadog_dashboard_list: {class: disposable}
  datadog_slo_correction: {class: disposable}
  datadog_synthetics_test: {class: disposable}
  datadog_*_order: {class: disposable}
  datadog_authn_mapping: {class: disposable}
  datadog_restriction_policy: {class: disposable}
  datadog_user_role: {class: disposable}
  datadog_team_link: {class: disposable}
  datadog_team_membership: {class: disposable}
  datadog_team_permission_setting: {class: disposable}
  datadog_integration_slack_channel: {class: disposable}
  datadog_integration_pagerduty_service_object: {class: disposable}
  datadog_logs_metric: {class: disposable}
  datadog_spans_metric: {class: disposable}
  datadog_metric_metadata: {class: disposable}
  datadog_metric_tag_configuration: {class: disposable}
  datadog_apm_retention_filter: {class: disposable}
  datadog_service_definition_yaml: {class: disposable}
  datadog_security_monitoring_rule: {class: disposable}
  datadog_security_monitoring_filter: {class: disposable}
  datadog_security_monitoring_suppression: {class: disposable}
