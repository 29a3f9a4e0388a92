resources:
  # Deleting a service deletes its incidents.
  pagerduty_service: {class: stateful}
  pagerduty_escalation_policy: {held_by: [pagerduty_service]}
  pagerduty_service_integration: {secret: [integration_key]}
  pagerduty_event_orchestration: {secret: ['**.routing_key']}
  pagerduty_event_orchestration_integration: {secret: ['**.routing_key']}
  pagerduty_ruleset: {secret: [routing_keys]}
  pagerduty_webhook_subscription: {class: disposable, secret: [delivery_method.custom_header.value]}
  pagerduty_extension: {class: disposable, secret: [endpoint_url]}
  pagerduty_*_association: {class: disposable}
  pagerduty_*_rule: {class: disposable}
  pagerduty_business_service_subscriber: {class: disposable}
  pagerduty_maintenance_window: {class: disposable}
  pagerduty_service_dependency: {class: disposable}
  pagerduty_slack_connection: {class: disposable}
  pagerduty_tag: {class: disposable}
  pagerduty_tag_assignment: {class: disposable}
  pagerduty_team_membership: {class: disposable}
  pagerduty_user_contact_method: {class: disposable}
  pagerduty_incident_workflow_trigger: {class: disposable}

rules:
  - id: pagerduty.times
    types: [pagerduty_schedule, pagerduty_maintenance_window]
    paths: [layer.start, layer.end, layer.rotation_virtual_start, start_time, end_time]
    format: timestamp
    why: PagerDuty returns the same instant in the time zone of the schedule or account.
    source:
      - https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/pagerduty/resource_pagerduty_schedule.go
      - https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/pagerduty/resource_pagerduty_maintenance_window.go
    examples:
      - {before: "2025-03-01T04:00:00-05:00", after: "2025-03-01T09:00:00Z", is: spurious}
      - {before: "2025-03-01T04:00:00-05:00", after: "2025-03-01T04:00:00Z", is: real}

  - id: pagerduty.user.name-space
    types: [pagerduty_user]
    paths: [name]
    rewrite: [{from: '^\s+|\s+$', to: ''}, {from: '\s+', to: ' '}]
    why: PagerDuty trims a name and closes up its spaces.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/util/util.go
    examples:
      - {before: Pat Example, after: "Pat  Example ", is: spurious}
      - {before: Pat Example, after: PatExample, is: real}

  - id: pagerduty.user.email-case
    types: [pagerduty_user]
    paths: [email]
    case: true
    why: PagerDuty stores an e-mail address in lower case.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/pagerduty/resource_pagerduty_user.go
    examples:
      - {before: pat@example.com, after: Pat@Example.com, is: spurious}
      - {before: pat@example.com, after: Pat@Example.org, is: real}

  - id: pagerduty.service.incident-state
    types: [pagerduty_service]
    paths: [status, last_incident_timestamp]
    matches: 'active|warning|critical|\d{4}-.*'
    volatile: true
    why: These follow the incidents of the service.
    fix: Upgrade the provider.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/CHANGELOG.md
    examples:
      - {before: active, after: critical, is: spurious}
      - {before: active, after: disabled, is: real}
      - {before: active, after: maintenance, is: real}

  - id: pagerduty.runner.last-seen
    types: [pagerduty_automation_actions_runner]
    paths: [last_seen]
    volatile: true
    why: A runner reports in all the time.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/pagerduty/resource_pagerduty_automation_actions_runner.go
    examples:
      - {before: "2025-03-01T04:00:00Z", after: "2025-03-02T04:00:00Z", is: spurious}
      - {before: "2025-03-01T04:00:00Z", after: "", is: real}

  - id: pagerduty.webhook.masked-header
    types: [pagerduty_webhook_subscription]
    paths: [delivery_method.custom_header.value]
    masked: '-- redacted --'
    why: PagerDuty hides the value of a custom header.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/pagerduty/resource_pagerduty_webhook_subscription.go
    examples:
      - {before: "-- redacted --", after: made-up-token, is: spurious}
      - {before: old-made-up, after: new-made-up, is: real}

  - id: pagerduty.escalation.target-order
    types: [pagerduty_escalation_policy]
    paths: [rule.target]
    when: {escalation_rule_assignment_strategy.type: [assign_to_everyone, null]}
    unordered: true
    why: All targets of a rule are notified at once, and PagerDuty returns them in its own order.
    fix: Upgrade the provider.
    source: https://github.com/PagerDuty/terraform-provider-pagerduty/blob/95cf9d8b41/CHANGELOG.md
    examples:
      - {before: [{id: A}, {id: B}], after: [{id: B}, {id: A}], is: spurious}
      - {path: rule, before: [{target: [{id: A}]}, {target: [{id: B}]}], after: [{target: [{id: B}]}, {target: [{id: A}]}], is: real}
      - {path: rule, before: [{escalation_rule_assignment_strategy: [{type: round_robin}], target: [{id: A}, {id: B}]}],
         after: [{escalation_rule_assignment_strategy: [{type: round_robin}], target: [{id: B}, {id: A}]}], is: real}
