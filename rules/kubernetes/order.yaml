rules:
  - id: kubernetes.sets
    types: [kubernetes_*]
    paths: ["**.match_expressions", "**.match_expressions.values", "**.capabilities.add", "**.capabilities.drop", "**.supplemental_groups",
      spec.load_balancer_source_ranges, spec.policy_types, webhook.rule.operations]
    unordered: true
    why: Kubernetes treats these as sets, so their order means nothing.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_label_selector.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_pod_spec.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_service_v1.go
    examples:
      - {type: kubernetes_service_v1, path: spec.load_balancer_source_ranges, before: [a, b], after: [b, a], is: spurious}
      - {type: kubernetes_pod_v1, path: spec.container.args, before: [a, b], after: [b, a], is: real}
