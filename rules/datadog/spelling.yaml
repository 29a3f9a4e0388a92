rules:
  - id: datadog.parsed-json
    types: [datadog_workflow_automation]
    paths: [spec_json]
    document: json
    why: The service parses this JSON, so its layout means nothing.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/701d55bc44/datadog/fwprovider/resource_datadog_workflow_automation.go
    examples:
      - {before: '{"a":1,"b":[1,2]}', after: '{"b": [1, 2], "a": 1}', is: spurious}
      - {before: '{"b":[1,2]}', after: '{"b":[2,1]}', is: real}

  - id: datadog.parsed-yaml
    types: [datadog_software_catalog]
    paths: [entity]
    document: yaml
    why: The service parses this YAML, so its layout means nothing.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/701d55bc44/datadog/fwprovider/resource_datadog_software_catalog.go
    examples:
      - {before: '{"a":1,"b":[1,2]}', after: '{"b": [1, 2], "a": 1}', is: spurious}
      - {before: '{"b":[1,2]}', after: '{"b":[2,1]}', is: real}

  - id: datadog.agent-rule.trimmed-expression
    types: [datadog_csm_threats_agent_rule]
    paths: [expression]
    rewrite: [{from: '^\s+|\s+$', to: ""}]
    why: Datadog trims the ends of the expression.
    source: https://github.com/DataDog/terraform-provider-datadog/blob/701d55bc44/datadog/fwprovider/resource_datadog_csm_threats_agent_rule.go
    examples:
      - {before: "a == 1", after: "a == 1\n", is: spurious}
      - {before: 'a == "b"', after: 'a == "b "', is: real}
