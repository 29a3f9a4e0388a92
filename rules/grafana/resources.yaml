resources:
  grafana_cloud_stack: {class: stateful, unique: [slug], protection: {delete_protection: true}}
  grafana_organization: {class: stateful}
  # Deleting a folder deletes the dashboards and alert rules in it, so it keeps the default class.
  grafana_folder: {handles: [uid]}
  grafana_contact_point: {class: disposable, handles: [name], held_by: [grafana_notification_policy]}
  grafana_data_source: {secret: [secure_json_data_encoded, http_headers]}
  grafana_data_source_config: {secret: [secure_json_data_encoded, http_headers]}
  grafana_service_account_token: {class: disposable, secret: [key]}
  grafana_cloud_stack_service_account_token: {class: disposable, secret: [key]}
  grafana_*_permission: {class: disposable}
  grafana_*_permission_item: {class: disposable}
  grafana_annotation: {class: disposable}
  grafana_dashboard: {class: disposable}
  grafana_cloud_access_policy_token: {class: disposable}
  grafana_message_template: {class: disposable}
  grafana_mute_timing: {class: disposable}
  grafana_notification_policy: {class: disposable}
  grafana_organization_preferences: {class: disposable}
  grafana_playlist: {class: disposable}
  grafana_report: {class: disposable}
  grafana_role_assignment: {class: disposable}
  grafana_role_assignment_item: {class: disposable}
  grafana_rule_group: {class: disposable}
  grafana_team_external_group: {class: disposable}
  grafana_oncall_escalation: {class: disposable}
  grafana_oncall_route: {class: disposable}
  grafana_oncall_on_call_shift: {class: disposable}
