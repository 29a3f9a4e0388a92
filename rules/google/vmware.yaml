resources:
  google_vmwareengine_private_cloud: {class: stateful}
  google_vmwareengine_cluster: {class: stateful}
  google_vmwareengine_datastore: {class: stateful}
  google_vmwareengine_external_access_rule: {class: disposable}

rules:
  - id: google.vmware.unset-numbers
    types: [google_vmwareengine_cluster, google_vmwareengine_private_cloud]
    paths: [node_type_configs.custom_core_count, management_cluster.node_type_configs.custom_core_count]
    default: 0
    why: The provider takes 0 where this is not set, and older or imported state holds nothing.
    fix: Apply once.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/vmwareengine/resource_vmwareengine_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/vmwareengine/resource_vmwareengine_private_cloud.go
    examples:
      - {before: null, after: 0, is: spurious}
      - {before: 1, after: null, is: real}

  - id: google.vmware.sets
    types: [google_vmwareengine_cluster, google_vmwareengine_private_cloud]
    paths: [autoscaling_settings.autoscaling_policies, node_type_configs, management_cluster.autoscaling_settings.autoscaling_policies,
            management_cluster.node_type_configs]
    unordered: true
    why: This is a set, so the order of its members means nothing.
    fix: Upgrade the provider, or list the items in the order of the state.
    source:
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/vmwareengine/resource_vmwareengine_cluster.go
      - https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/vmwareengine/resource_vmwareengine_private_cloud.go
    examples:
      - {before: [{autoscale_policy_id: a}, {autoscale_policy_id: b}], after: [{autoscale_policy_id: b}, {autoscale_policy_id: a}], is: spurious}
      - {before: [{autoscale_policy_id: a}, {autoscale_policy_id: b}], after: [{autoscale_policy_id: c}, {autoscale_policy_id: a}], is: real}

  - id: google.vmware.standard-type
    types: [google_vmwareengine_private_cloud]
    paths: [type]
    default: STANDARD
    why: The API leaves the standard type out of its answer.
    fix: Make the configuration agree with the state, or upgrade the provider.
    source: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622/google/services/vmwareengine/resource_vmwareengine_private_cloud.go
    examples:
      - {before: '', after: STANDARD, is: spurious}
      - {before: TIME_LIMITED, after: STANDARD, is: real}
