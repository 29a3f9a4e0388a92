rules:
  - id: kubernetes.quantity.resources
    types: [kubernetes_*]
    paths: ['**.resources.limits["*"]', '**.resources.requests["*"]', '**.empty_dir.size_limit', '**.resource_field_ref.divisor']
    format: quantity
    why: The API server rewrites a quantity in its canonical form.
    fix: Write the quantity as the server returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_container.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_pod_spec.go
    examples:
      - {type: kubernetes_pod_v1, path: spec.container.resources.limits, before: {ephemeral-storage: 1Gi}, after: {ephemeral-storage: 1024Mi}, is: spurious}
      - {type: kubernetes_pod_v1, path: spec.container.resources.limits, before: {memory: 1Gi}, after: {memory: 1G}, is: real}
      - {type: kubernetes_pod_v1, path: spec.container.resources.limits, before: {memory: 500M}, after: {memory: 500m}, is: real}

  - id: kubernetes.quantity.resource-blocks
    types: [kubernetes_*]
    paths: ['**.resources.limits.cpu', '**.resources.limits.memory', '**.resources.requests.cpu', '**.resources.requests.memory']
    legacy: kubernetes before 2.0
    format: quantity
    why: The API server rewrites a quantity in its canonical form.
    fix: Write the quantity as the server returns it.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v1.13.3/kubernetes/schema_container.go
    examples:
      - {type: kubernetes_pod, path: spec.container.resources.limits.cpu, before: "1", after: 1000m, is: spurious}
      - {type: kubernetes_pod, path: spec.container.resources.limits.cpu, before: "1", after: 100m, is: real}

  - id: kubernetes.quantity.limits
    types: [kubernetes_resource_quota, kubernetes_resource_quota_v1, kubernetes_limit_range, kubernetes_limit_range_v1, kubernetes_persistent_volume,
      kubernetes_persistent_volume_v1]
    paths: ['spec.hard["*"]', 'spec.capacity["*"]', 'spec.limit.default["*"]', 'spec.limit.default_request["*"]', 'spec.limit.max["*"]',
      'spec.limit.min["*"]', 'spec.limit.max_limit_request_ratio["*"]']
    format: quantity
    why: The API server rewrites a quantity in its canonical form.
    fix: Write the quantity as the server returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/pull/1251
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_resource_quota_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_persistent_volume_v1.go
    examples:
      - {path: spec.hard, before: {pods: 1k}, after: {pods: "1000"}, is: spurious}
      - {path: spec.hard, before: {requests.memory: 64Gi}, after: {requests.memory: 64G}, is: real}

  - id: kubernetes.provider.wait-flags
    types: [kubernetes_deployment*, kubernetes_daemonset, kubernetes_daemon_set_v1, kubernetes_stateful_set*, kubernetes_service, kubernetes_service_v1,
      kubernetes_job, kubernetes_job_v1, kubernetes_secret, kubernetes_secret_v1, kubernetes_persistent_volume_claim*]
    paths: [wait_for_rollout, wait_for_load_balancer, wait_for_completion, wait_for_service_account_token, wait_until_bound]
    default: true
    why: The flag only tells the provider to wait, and an import or an upgrade leaves its default out of the state.
    fix: Apply once.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_deployment_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_service_v1.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/resource_kubernetes_job_v1.go
    examples:
      - {type: kubernetes_deployment_v1, before: null, after: true, is: spurious}
      - {type: kubernetes_deployment_v1, before: false, after: null, is: real}

  - id: kubernetes.unset.strings
    types: [kubernetes_*]
    paths: ['**.metadata.generate_name', '**.priority_class_name', '**.runtime_class_name', '**.subdomain', '**.working_dir', '**.volume_mount.sub_path',
      '**.volume_mount.sub_path_expr', '**.env.value', '**.env_from.prefix', '**.port.host_ip', '**.port.name', '**.port.app_protocol', '**.toleration.value',
      '**.empty_dir.medium', spec.external_name, spec.load_balancer_ip, spec.load_balancer_class]
    default: ""
    why: The API makes no difference between an empty string and none in this field.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/structures_container.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/structures_pod.go
    examples:
      - {type: kubernetes_pod_v1, path: spec.container.working_dir, before: null, after: "", is: spurious}
      - {type: kubernetes_pod_v1, path: spec.container.working_dir, before: /app, after: "", is: real}
      - {type: kubernetes_persistent_volume_claim_v1, path: spec.storage_class_name, before: null, after: "", is: real}

  - id: kubernetes.unset.switches
    types: [kubernetes_*]
    paths: ['**.host_ipc', '**.host_network', '**.host_pid', '**.share_process_namespace', '**.stdin', '**.stdin_once', '**.tty', '**.volume_mount.read_only',
      '**.optional', immutable, spec.paused, spec.suspend, spec.publish_not_ready_addresses]
    default: false
    why: The switch is off unless it is set.
    source:
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_pod_spec.go
      - https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_container.go
    examples:
      - {type: kubernetes_pod_v1, path: spec.host_network, before: null, after: false, is: spurious}
      - {type: kubernetes_pod_v1, path: spec.automount_service_account_token, before: false, after: null, is: real}
      - {type: kubernetes_pod_v1, path: spec.container.security_context.allow_privilege_escalation, before: false, after: null, is: real}

  - id: kubernetes.unset.numbers
    types: [kubernetes_*]
    paths: ['**.port.host_port', spec.min_ready_seconds, '**.initial_delay_seconds']
    default: 0
    why: Zero is what the API assumes when this field is left out.
    source: https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6/kubernetes/schema_container.go
    examples:
      - {type: kubernetes_pod_v1, path: spec.container.port.host_port, before: null, after: 0, is: spurious}
      - {type: kubernetes_pod_v1, path: spec.termination_grace_period_seconds, before: 0, after: null, is: real}
