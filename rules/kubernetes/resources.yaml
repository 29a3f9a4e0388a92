resources:
  # Deleting a namespace deletes everything in it.
  kubernetes_namespace: {class: stateful, unique: [metadata.name]}
  kubernetes_namespace_v1: {class: stateful, unique: [metadata.name], same_as: kubernetes_namespace}
  kubernetes_persistent_volume: {class: stateful, unique: [metadata.name]}
  kubernetes_persistent_volume_v1: {class: stateful, unique: [metadata.name], same_as: kubernetes_persistent_volume}
  kubernetes_persistent_volume_claim: {class: stateful, unique: [metadata.name, metadata.namespace]}
  kubernetes_persistent_volume_claim_v1: {class: stateful, unique: [metadata.name, metadata.namespace], same_as: kubernetes_persistent_volume_claim}
  # Replacing one of these interrupts a service, changes an address or invalidates tokens.
  kubernetes_deployment: {unique: [metadata.name, metadata.namespace]}
  kubernetes_deployment_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_deployment}
  kubernetes_daemonset: {unique: [metadata.name, metadata.namespace]}
  kubernetes_daemon_set_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_daemonset}
  kubernetes_stateful_set: {unique: [metadata.name, metadata.namespace]}
  kubernetes_stateful_set_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_stateful_set}
  kubernetes_replication_controller: {unique: [metadata.name, metadata.namespace]}
  kubernetes_replication_controller_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_replication_controller}
  kubernetes_service: {unique: [metadata.name, metadata.namespace]}
  kubernetes_service_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_service}
  kubernetes_ingress: {unique: [metadata.name, metadata.namespace]}
  kubernetes_ingress_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_ingress}
  kubernetes_service_account: {unique: [metadata.name, metadata.namespace]}
  kubernetes_service_account_v1: {unique: [metadata.name, metadata.namespace], same_as: kubernetes_service_account}
  kubernetes_secret: {unique: [metadata.name, metadata.namespace], secret: [data, binary_data]}
  kubernetes_secret_v1: {unique: [metadata.name, metadata.namespace], secret: [data, binary_data], same_as: kubernetes_secret}
  kubernetes_api_service: {unique: [metadata.name]}
  kubernetes_api_service_v1: {unique: [metadata.name], same_as: kubernetes_api_service}
  kubernetes_csi_driver: {unique: [metadata.name]}
  kubernetes_csi_driver_v1: {unique: [metadata.name], same_as: kubernetes_csi_driver}
  # The configuration holds all there is to these.
  kubernetes_config_map: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_config_map_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_config_map}
  kubernetes_cron_job: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_cron_job_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_cron_job}
  kubernetes_job: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_job_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_job}
  kubernetes_pod: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_pod_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_pod}
  kubernetes_endpoints: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_endpoints_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_endpoints}
  kubernetes_endpoint_slice_v1: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_horizontal_pod_autoscaler: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_horizontal_pod_autoscaler_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_horizontal_pod_autoscaler}
  kubernetes_horizontal_pod_autoscaler_v2: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_horizontal_pod_autoscaler}
  kubernetes_horizontal_pod_autoscaler_v2beta2: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_horizontal_pod_autoscaler}
  kubernetes_limit_range: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_limit_range_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_limit_range}
  kubernetes_network_policy: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_network_policy_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_network_policy}
  kubernetes_pod_disruption_budget: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_pod_disruption_budget_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_pod_disruption_budget}
  kubernetes_resource_quota: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_resource_quota_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_resource_quota}
  kubernetes_role: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_role_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_role}
  kubernetes_role_binding: {class: disposable, unique: [metadata.name, metadata.namespace]}
  kubernetes_role_binding_v1: {class: disposable, unique: [metadata.name, metadata.namespace], same_as: kubernetes_role_binding}
  kubernetes_certificate_signing_request: {class: disposable, unique: [metadata.name]}
  kubernetes_certificate_signing_request_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_certificate_signing_request}
  kubernetes_cluster_role: {class: disposable, unique: [metadata.name]}
  kubernetes_cluster_role_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_cluster_role}
  kubernetes_cluster_role_binding: {class: disposable, unique: [metadata.name]}
  kubernetes_cluster_role_binding_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_cluster_role_binding}
  kubernetes_ingress_class: {class: disposable, unique: [metadata.name]}
  kubernetes_ingress_class_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_ingress_class}
  kubernetes_mutating_webhook_configuration: {class: disposable, unique: [metadata.name]}
  kubernetes_mutating_webhook_configuration_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_mutating_webhook_configuration}
  kubernetes_validating_webhook_configuration: {class: disposable, unique: [metadata.name]}
  kubernetes_validating_webhook_configuration_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_validating_webhook_configuration}
  kubernetes_validating_admission_policy_v1: {class: disposable, unique: [metadata.name]}
  kubernetes_priority_class: {class: disposable, unique: [metadata.name]}
  kubernetes_priority_class_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_priority_class}
  kubernetes_runtime_class_v1: {class: disposable, unique: [metadata.name]}
  kubernetes_storage_class: {class: disposable, unique: [metadata.name]}
  kubernetes_storage_class_v1: {class: disposable, unique: [metadata.name], same_as: kubernetes_storage_class}
  kubernetes_pod_security_policy: {class: disposable, legacy: kubernetes before 3.0}
  kubernetes_pod_security_policy_v1beta1: {class: disposable, legacy: kubernetes before 3.0, same_as: kubernetes_pod_security_policy}
  # These edit an object that something else owns.
  kubernetes_annotations: {class: disposable}
  kubernetes_labels: {class: disposable}
  kubernetes_env: {class: disposable}
  kubernetes_node_taint: {class: disposable}
  kubernetes_config_map_v1_data: {class: disposable}
  kubernetes_default_service_account: {class: disposable}
  kubernetes_default_service_account_v1: {class: disposable, same_as: kubernetes_default_service_account}
  kubernetes_secret_v1_data: {class: disposable, secret: [data]}
  kubernetes_token_request_v1: {class: disposable, secret: [token]}
