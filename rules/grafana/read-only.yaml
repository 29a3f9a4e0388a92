rules:
  - id: grafana.dashboard.library-panel-fields
    types: [grafana_dashboard]
    paths: [config_json.panels.libraryPanel.meta, config_json.panels.libraryPanel.version]
    volatile: {planned: removal}
    why: Grafana fills in a library panel's version and history from its uid.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_dashboard.go
    examples:
      - {path: config_json, before: '{"panels":[{"libraryPanel":{"uid":"a","version":2}}]}', after: '{"panels":[{"libraryPanel":{"uid":"a"}}]}',
         is: spurious}
      - {path: config_json, before: '{"panels":[{"libraryPanel":{"uid":"a","version":2}}]}', after: '{"panels":[{"libraryPanel":{"uid":"b"}}]}', is: real}

  - id: grafana.contact-point.notifier-uid
    types: [grafana_contact_point]
    paths: ["*.uid"]
    computed: true
    why: Grafana assigns each notifier its uid.
    source: https://github.com/grafana/terraform-provider-grafana/blob/3f9621f47e/internal/resources/grafana/resource_alerting_contact_point.go
    examples:
      - {path: ".", before: {email: [{uid: a}]}, after: {email: [{uid: (unknown)}], disable_provenance: false}, is: spurious}
      - {path: ".", before: {email: [{uid: a, subject: x}]}, after: {email: [{uid: (unknown), subject: z}], disable_provenance: false}, is: real}
