rules:
  - id: grafana.default.off
    types: [grafana_cloud_access_policy_rotating_token, grafana_cloud_org_member, grafana_cloud_stack_service_account,
      grafana_cloud_stack_service_account_rotating_token, grafana_contact_point, grafana_message_template, grafana_mute_timing, grafana_notification_policy,
      grafana_rule_group, grafana_dashboard_public, grafana_folder, grafana_report, grafana_role, grafana_service_account,
      grafana_service_account_rotating_token]
    paths: [delete_on_destroy, receive_billing_emails, is_disabled, disable_provenance, rule.is_paused, time_selection_enabled, annotations_enabled,
      prevent_destroy_if_not_empty, include_table_csv, schedule.workdays_only, schedule.last_day_of_month, hidden]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_access_policy_rotating_token.go
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_org_member.go
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_stack_service_account.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: grafana.default.off-2
    types: [grafana_synthetic_monitoring_probe]
    paths: [public, disable_scripted_checks, disable_browser_checks]
    default: false
    why: The switch is off unless it is set.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/syntheticmonitoring/resource_probe.go
    examples:
      - {before: null, after: false, is: spurious}
      - {before: true, after: false, is: real}

  - id: grafana.default.on
    types: [grafana_team, grafana_organization, grafana_cloud_stack, grafana_oncall_outgoing_webhook]
    paths: [ignore_externally_synced_members, create_users, wait_for_readiness, is_webhook_enabled]
    default: {values: [true], side: configured}
    why: The switch is on unless it is turned off, and an older state lacks it.
    source:
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_team.go
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_organization.go
      - https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_stack.go
    examples:
      - {before: null, after: true, is: spurious}
      - {before: false, after: true, is: real}

  - id: grafana.default.regex
    types: [grafana_oncall_route]
    paths: [routing_type]
    default: {values: ["", regex]}
    why: Left out, this setting is regex.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/oncall/resource_route.go
    examples:
      - {before: "", after: regex, is: spurious}
      - {before: jinja2, after: regex, is: real}

  - id: grafana.default.none
    types: [grafana_synthetic_monitoring_check]
    paths: [alert_sensitivity]
    default: {values: ["", none]}
    why: Left out, this setting is none.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/syntheticmonitoring/resource_check.go
    examples:
      - {before: "", after: none, is: spurious}
      - {before: high, after: none, is: real}

  - id: grafana.default.gmt
    types: [grafana_report]
    paths: [schedule.timezone]
    default: {values: ["", GMT]}
    why: Left out, this setting is GMT.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_report.go
    examples:
      - {before: "", after: GMT, is: spurious}
      - {before: Europe/Paris, after: GMT, is: real}

  - id: grafana.default.10m0s
    types: [grafana_cloud_stack]
    paths: [wait_for_readiness_timeout]
    default: {values: ["", "10m0s"]}
    why: Left out, this setting is 10m0s.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_stack.go
    examples:
      - {before: "", after: "10m0s", is: spurious}
      - {before: "1m0s", after: "10m0s", is: real}

  - id: grafana.dashboard.general-folder
    types: [grafana_dashboard]
    paths: [folder]
    default: {values: ["", "0"]}
    why: Folder 0 is the General folder, where a dashboard without a folder goes.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_dashboard.go
    examples:
      - {before: "0", after: "", is: spurious}
      - {before: "10", after: "", is: real}

  - id: grafana.stack.default-url
    types: [grafana_cloud_stack]
    paths: [url]
    default: {template: "https://${/slug}.grafana.net", side: stored}
    why: A stack without a custom URL is served under its slug.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/cloud/resource_cloud_stack.go
    examples:
      - {with: {slug: shop}, before: "https://shop.grafana.net", after: null, is: spurious}
      - {with: {slug: shop}, before: "https://g.example.com", after: null, is: real}

  - id: grafana.contact-point.unset-text
    types: [grafana_contact_point]
    paths: ["*.message", "*.subject", "*.title", "*.text", "*.description", "*.summary", "*.username", "*.icon_url", "*.icon_emoji", "*.mention_channel",
      "*.mention_users", "*.mention_groups"]
    default: ""
    why: The provider stores an empty string for notifier text that is not set.
    source: https://github.com/grafana/terraform-provider-grafana/issues/2276
    examples:
      - {path: email.message, before: "", after: null, is: spurious}
      - {path: email.message, before: Down, after: null, is: real}

  - id: grafana.alerting.error-state
    types: [grafana_rule_group]
    paths: [rule.exec_err_state]
    default: {values: ["", Alerting]}
    why: A rule that does not say otherwise alerts when its query fails.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_alerting_rule_group.go
    examples:
      - {before: Alerting, after: null, is: spurious}
      - {before: Error, after: null, is: real}

  - id: grafana.alerting.recording-rule
    types: [grafana_rule_group]
    paths: [rule.condition, rule.exec_err_state, rule.no_data_state]
    when: {record: {not: null}}
    inert: true
    why: A recording rule never alerts, so Grafana drops its alert settings.
    fix: Leave these out of a recording rule.
    source: https://github.com/grafana/terraform-provider-grafana/issues/1967
    examples:
      - {path: rule, before: [{record: [{metric: up}], condition: ""}], after: [{record: [{metric: up}], condition: A}], is: spurious}
      - {path: rule, before: [{record: [], condition: B}], after: [{record: [], condition: A}], is: real}
