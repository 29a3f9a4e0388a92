rules:
  - id: azurerm.defaults.switch-on
    types: [azurerm_api_management_api, azurerm_api_management_product, azurerm_app_service_environment_v3, azurerm_application_gateway,
      azurerm_arc_kubernetes_flux_configuration, azurerm_bastion_host, azurerm_container_registry, azurerm_databricks_virtual_network_peering,
      azurerm_eventgrid_domain, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_flux_configuration, azurerm_route_table,
      azurerm_servicebus_subscription, azurerm_static_web_app, azurerm_synapse_sql_pool, azurerm_virtual_hub_connection, azurerm_virtual_network_gateway,
      azurerm_virtual_network_peering, azurerm_web_application_firewall_policy]
    paths: [allow_new_private_endpoint_connections, allow_virtual_network_access, auto_create_topic_with_first_subscription,
      auto_delete_topic_with_last_subscription, auto_scaler_profile.daemonset_eviction_for_occupied_nodes_enabled,
      auto_scaler_profile.skip_nodes_with_system_pods, bgp_route_propagation_enabled, configuration_file_changes_enabled, continuous_reconciliation_enabled,
      copy_paste_enabled, dead_lettering_on_filter_evaluation_error, export_policy_enabled, geo_backup_policy_enabled, ip_sec_replay_protection_enabled,
      policy_settings.request_body_check, policy_settings.request_body_enforcement, preview_environments_enabled,
      routing.static_vnet_propagate_static_routes_enabled, storage_profile.disk_driver_enabled, storage_profile.file_driver_enabled,
      storage_profile.snapshot_controller_enabled, subscription_required, waf_configuration.request_body_check, windows_profile.outbound_nat_enabled]
    default: {values: [true], side: configured}
    why: These switches are on unless set, and a state from before they existed lacks them.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_product_resource.go
    examples:
      - {type: azurerm_api_management_api, path: subscription_required, before: null, after: true, is: spurious}
      - {type: azurerm_api_management_api, path: subscription_required, before: false, after: true, is: real}
      - {type: azurerm_api_management_api, path: subscription_required, before: true, after: null, is: real}

  - id: azurerm.defaults.workspace-local-authentication
    types: [azurerm_log_analytics_workspace]
    paths: [local_authentication_enabled]
    default: {values: [true], side: configured}
    why: The provider stores nothing while the workspace has never had key access switched off.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loganalytics/log_analytics_workspace_resource.go
    examples:
      - {before: null, after: true, is: spurious}
      - {before: false, after: true, is: real}
      # A refresh always fills these in, so a state without them does not say whether access is open.
      - {type: azurerm_log_analytics_workspace, path: allow_resource_only_permissions, before: null, after: true, is: real}
      - {type: azurerm_log_analytics_workspace, path: internet_query_enabled, before: null, after: true, is: real}
      - {type: azurerm_key_vault, path: public_network_access_enabled, before: null, after: true, is: real}
      - {type: azurerm_storage_account, path: shared_access_key_enabled, before: null, after: true, is: real}
      - {type: azurerm_servicebus_namespace, path: local_auth_enabled, before: null, after: true, is: real}
      - {type: azurerm_kubernetes_cluster, path: run_command_enabled, before: null, after: true, is: real}
      - {type: azurerm_cosmosdb_account, path: access_key_metadata_writes_enabled, before: null, after: true, is: real}

  - id: azurerm.defaults.number-1
    types: [azurerm_batch_pool, azurerm_cdn_frontdoor_firewall_policy, azurerm_container_app_job, azurerm_firewall, azurerm_frontdoor_firewall_policy,
      azurerm_lb_probe, azurerm_search_service, azurerm_stream_analytics_output_mssql]
    paths: [custom_rule.rate_limit_duration_in_minutes, event_trigger_config.parallelism, event_trigger_config.replica_completion_count,
      manual_trigger_config.parallelism, manual_trigger_config.replica_completion_count, max_tasks_per_node, max_writer_count, partition_count,
      probe_threshold, replica_count, schedule_trigger_config.parallelism, schedule_trigger_config.replica_completion_count, virtual_hub.public_ip_count]
    default: {values: [1], side: configured}
    why: Left out, this is 1, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_firewall_policy_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/container_app_job_resource.go
    examples:
      - {path: max_tasks_per_node, before: null, after: 1, is: spurious}
      - {path: max_tasks_per_node, before: 0, after: 1, is: real}
      - {type: azurerm_security_center_storage_defender, path: malware_scanning_on_upload_cap_gb_per_month, before: null, after: -1, is: real}

  - id: azurerm.defaults.number-2
    types: [azurerm_bastion_host, azurerm_virtual_hub]
    paths: [scale_units, virtual_router_auto_scale_min_capacity]
    default: {values: [2], side: configured}
    why: Left out, this is 2, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/bastion_host_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_hub_resource.go
    examples:
      - {before: null, after: 2, is: spurious}
      - {before: 0, after: 2, is: real}

  - id: azurerm.defaults.number-3
    types: [azurerm_kubernetes_cluster, azurerm_traffic_manager_profile]
    paths: [auto_scaler_profile.max_unready_nodes, monitor_config.tolerated_number_of_failures]
    default: {values: [3], side: configured}
    why: Left out, this is 3, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/trafficmanager/traffic_manager_profile_resource.go
    examples:
      - {before: null, after: 3, is: spurious}
      - {before: 0, after: 3, is: real}

  - id: azurerm.defaults.number-4
    types: [azurerm_kubernetes_cluster, azurerm_lb_nat_pool, azurerm_lb_nat_rule, azurerm_lb_outbound_rule, azurerm_lb_rule, azurerm_monitor_metric_alert,
      azurerm_nat_gateway, azurerm_public_ip]
    paths: [dynamic_criteria.evaluation_failure_count, dynamic_criteria.evaluation_total_count, idle_timeout_in_minutes,
      network_profile.nat_gateway_profile.idle_timeout_in_minutes]
    default: {values: [4], side: configured}
    why: Left out, this is 4, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loadbalancer/lb_nat_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loadbalancer/lb_nat_rule_resource.go
    examples:
      - {type: azurerm_lb_nat_pool, path: idle_timeout_in_minutes, before: null, after: 4, is: spurious}
      - {type: azurerm_lb_nat_pool, path: idle_timeout_in_minutes, before: 0, after: 4, is: real}

  - id: azurerm.defaults.soft-delete-retention-days
    types: [azurerm_app_configuration]
    paths: [soft_delete_retention_days]
    default: {values: [7], side: configured}
    why: Left out, this is 7, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appconfiguration/app_configuration_resource.go
    examples:
      - {before: null, after: 7, is: spurious}
      - {before: 0, after: 7, is: real}

  - id: azurerm.defaults.parallelism
    types: [azurerm_storage_blob]
    paths: [parallelism]
    default: {values: [8], side: configured}
    why: Left out, this is 8, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_blob_resource.go
    examples:
      - {before: null, after: 8, is: spurious}
      - {before: 0, after: 8, is: real}

  - id: azurerm.defaults.number-10
    types: [azurerm_container_app, azurerm_iothub, azurerm_iothub_file_upload, azurerm_private_dns_zone, azurerm_servicebus_queue,
      azurerm_traffic_manager_profile]
    paths: [cloud_to_device.feedback.max_delivery_count, cloud_to_device.max_delivery_count, file_upload.max_delivery_count, max_delivery_count,
      monitor_config.timeout_in_seconds, soa_record.minimum_ttl, template.max_replicas]
    default: {values: [10], side: configured}
    why: Left out, this is 10, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_file_upload_resource.go
    examples:
      - {type: azurerm_iothub_file_upload, path: max_delivery_count, before: null, after: 10, is: spurious}
      - {type: azurerm_iothub_file_upload, path: max_delivery_count, before: 0, after: 10, is: real}

  - id: azurerm.defaults.hours-between-backups
    types: [azurerm_cosmosdb_cassandra_cluster]
    paths: [hours_between_backups]
    default: {values: [24], side: configured}
    why: Left out, this is 24, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/cosmosdb_cassandra_cluster_resource.go
    examples:
      - {before: null, after: 24, is: spurious}
      - {before: 0, after: 24, is: real}

  - id: azurerm.defaults.number-30
    types: [azurerm_application_gateway, azurerm_container_app, azurerm_container_app_job, azurerm_kubernetes_cluster, azurerm_signalr_service,
      azurerm_web_application_firewall_policy]
    paths: [backend.timeout_in_seconds, backend_http_settings.request_timeout, event_trigger_config.scale.polling_interval_in_seconds,
      network_profile.load_balancer_profile.idle_timeout_in_minutes, policy_settings.js_challenge_cookie_expiration_in_minutes,
      serverless_connection_timeout_in_seconds, template.polling_interval_in_seconds]
    default: {values: [30], side: configured}
    why: Left out, this is 30, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_app_job.go
    examples:
      - {type: azurerm_signalr_service, path: serverless_connection_timeout_in_seconds, before: null, after: 30, is: spurious}
      - {type: azurerm_signalr_service, path: serverless_connection_timeout_in_seconds, before: 0, after: 30, is: real}

  - id: azurerm.defaults.max-unready-percentage
    types: [azurerm_kubernetes_cluster]
    paths: [auto_scaler_profile.max_unready_percentage]
    default: {values: [45], side: configured}
    why: Left out, this is 45, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
    examples:
      - {before: null, after: 45, is: spurious}
      - {before: 0, after: 45, is: real}

  - id: azurerm.defaults.number-60
    types: [azurerm_network_connection_monitor, azurerm_spring_cloud_app]
    paths: [ingress_settings.send_timeout_in_seconds, test_configuration.test_frequency_in_seconds]
    default: {values: [60], side: configured}
    why: Left out, this is 60, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_connection_monitor_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/springcloud/spring_cloud_app_resource.go
    examples:
      - {path: test_configuration.test_frequency_in_seconds, before: null, after: 60, is: spurious}
      - {path: test_configuration.test_frequency_in_seconds, before: 0, after: 60, is: real}
      - {type: azurerm_frontdoor, path: backend_pool_settings.backend_pools_send_receive_timeout_seconds, before: null, after: 60, is: real}
      - {type: azurerm_cdn_frontdoor_profile, path: response_timeout_seconds, before: null, after: 120, is: real}
      - {type: azurerm_cdn_frontdoor_origin_group, path: load_balancing.additional_latency_in_milliseconds, before: null, after: 50, is: real}

  - id: azurerm.defaults.token-refresh-extension-hours
    types: [azurerm_app_service, azurerm_app_service_slot, azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_function_app_slot,
      azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_windows_function_app,
      azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [auth_settings.token_refresh_extension_hours]
    default: {values: [72], side: configured}
    why: Left out, this is 72, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/app_service.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/shared_schema.go
    examples:
      - {before: null, after: 72, is: spurious}
      - {before: 0, after: 72, is: real}

  - id: azurerm.defaults.number-80
    types: [azurerm_cdn_endpoint, azurerm_cdn_frontdoor_origin]
    paths: [http_port, origin.http_port]
    default: {values: [80], side: configured}
    why: Left out, this is 80, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_endpoint_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_origin_resource.go
    examples:
      - {type: azurerm_cdn_frontdoor_origin, before: null, after: 80, is: spurious}
      - {type: azurerm_cdn_frontdoor_origin, before: 0, after: 80, is: real}

  - id: azurerm.defaults.soft-delete-retention-days-2
    types: [azurerm_key_vault_managed_hardware_security_module]
    paths: [soft_delete_retention_days]
    default: {values: [90], side: configured}
    why: Left out, this is 90, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/managedhsm/key_vault_managed_hardware_security_module_resource.go
    examples:
      - {before: null, after: 90, is: spurious}
      - {before: 0, after: 90, is: real}

  - id: azurerm.defaults.number-100
    types: [azurerm_application_gateway, azurerm_application_insights, azurerm_stream_analytics_output_function, azurerm_web_application_firewall_policy]
    paths: [batch_max_count, policy_settings.file_upload_limit_in_mb, sampling_percentage, waf_configuration.file_upload_limit_mb]
    default: {values: [100], side: configured}
    why: Left out, this is 100, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_function_resource.go
    examples:
      - {type: azurerm_application_insights, path: sampling_percentage, before: null, after: 100, is: spurious}
      - {type: azurerm_application_insights, path: sampling_percentage, before: 0, after: 100, is: real}

  - id: azurerm.defaults.number-128
    types: [azurerm_application_gateway, azurerm_web_application_firewall_policy]
    paths: [policy_settings.max_request_body_size_in_kb, policy_settings.request_body_inspect_limit_in_kb, waf_configuration.max_request_body_size_kb]
    default: {values: [128], side: configured}
    why: Left out, this is 128, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/web_application_firewall_policy_resource.go
    examples:
      - {path: waf_configuration.max_request_body_size_kb, before: null, after: 128, is: spurious}
      - {path: waf_configuration.max_request_body_size_kb, before: 0, after: 128, is: real}

  - id: azurerm.defaults.number-300
    types: [azurerm_container_app, azurerm_dns_zone, azurerm_iothub_endpoint_storage_container, azurerm_private_dns_zone, azurerm_spring_cloud_app]
    paths: [batch_frequency_in_seconds, ingress_settings.read_timeout_in_seconds, soa_record.retry_time, template.cooldown_period_in_seconds]
    default: {values: [300], side: configured}
    why: Left out, this is 300, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dns/dns_zone_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_endpoint_storage_container_resource.go
    examples:
      - {type: azurerm_iothub_endpoint_storage_container, before: null, after: 300, is: spurious}
      - {type: azurerm_iothub_endpoint_storage_container, before: 0, after: 300, is: real}

  - id: azurerm.defaults.minimum-ttl
    types: [azurerm_dns_zone]
    paths: [soa_record.minimum_ttl]
    default: {values: [300], side: configured}
    why: Left out, this is 300, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dns/dns_zone_resource.go
    examples:
      - {before: null, after: 300, is: spurious}
      - {before: 0, after: 300, is: real}

  - id: azurerm.defaults.number-443
    types: [azurerm_cdn_endpoint, azurerm_cdn_frontdoor_origin]
    paths: [https_port, origin.https_port]
    default: {values: [443], side: configured}
    why: Left out, this is 443, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_endpoint_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_origin_resource.go
    examples:
      - {type: azurerm_cdn_frontdoor_origin, before: null, after: 443, is: spurious}
      - {type: azurerm_cdn_frontdoor_origin, before: 0, after: 443, is: real}

  - id: azurerm.defaults.number-600
    types: [azurerm_arc_kubernetes_flux_configuration, azurerm_kubernetes_flux_configuration]
    paths: [blob_storage.sync_interval_in_seconds, blob_storage.timeout_in_seconds, bucket.sync_interval_in_seconds, bucket.timeout_in_seconds,
      git_repository.sync_interval_in_seconds, git_repository.timeout_in_seconds, kustomizations.retry_interval_in_seconds,
      kustomizations.sync_interval_in_seconds, kustomizations.timeout_in_seconds]
    default: {values: [600], side: configured}
    why: Left out, this is 600, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/arckubernetes/arc_kubernetes_flux_configuration_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_flux_configuration_resource.go
    examples:
      - {before: null, after: 600, is: spurious}
      - {before: 0, after: 600, is: real}

  - id: azurerm.defaults.mtu
    types: [azurerm_hpc_cache]
    paths: [mtu]
    default: {values: [1500], side: configured}
    why: Left out, this is 1500, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storagecache/hpc_cache_resource.go
    examples:
      - {before: null, after: 1500, is: spurious}
      - {before: 0, after: 1500, is: real}

  - id: azurerm.defaults.instance-memory-in-mb
    types: [azurerm_function_app_flex_consumption]
    paths: [instance_memory_in_mb]
    default: {values: [2048], side: configured}
    why: Left out, this is 2048, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/function_app_flex_consumption_resource.go
    examples:
      - {before: null, after: 2048, is: spurious}
      - {before: 0, after: 2048, is: real}

  - id: azurerm.defaults.number-3600
    types: [azurerm_container_registry_task, azurerm_dns_zone, azurerm_private_dns_zone]
    paths: [soa_record.refresh_time, timeout_in_seconds]
    default: {values: [3600], side: configured}
    why: Left out, this is 3600, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_registry_task_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dns/dns_zone_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/privatedns/private_dns_zone_resource.go
    examples:
      - {path: timeout_in_seconds, before: null, after: 3600, is: spurious}
      - {path: timeout_in_seconds, before: 0, after: 3600, is: real}

  - id: azurerm.defaults.max-batch-count
    types: [azurerm_stream_analytics_output_mssql]
    paths: [max_batch_count]
    default: {values: [10000], side: configured}
    why: Left out, this is 10000, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_mssql_resource.go
    examples:
      - {before: null, after: 10000, is: spurious}
      - {before: 0, after: 10000, is: real}

  - id: azurerm.defaults.batch-max-in-bytes
    types: [azurerm_stream_analytics_output_function]
    paths: [batch_max_in_bytes]
    default: {values: [262144], side: configured}
    why: Left out, this is 262144, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_function_resource.go
    examples:
      - {before: null, after: 262144, is: spurious}
      - {before: 0, after: 262144, is: real}

  - id: azurerm.defaults.maximum-sessions-allowed
    types: [azurerm_virtual_desktop_host_pool]
    paths: [maximum_sessions_allowed]
    default: {values: [999999], side: configured}
    why: Left out, this is 999999, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/desktopvirtualization/virtual_desktop_host_pool_resource.go
    examples:
      - {before: null, after: 999999, is: spurious}
      - {before: 0, after: 999999, is: real}
      - {path: preferred_app_group_type, before: '', after: Desktop, is: real}

  - id: azurerm.defaults.expire-time
    types: [azurerm_dns_zone, azurerm_private_dns_zone]
    paths: [soa_record.expire_time]
    default: {values: [2419200], side: configured}
    why: Left out, this is 2419200, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dns/dns_zone_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/privatedns/private_dns_zone_resource.go
    examples:
      - {before: null, after: 2419200, is: spurious}
      - {before: 0, after: 2419200, is: real}

  - id: azurerm.defaults.number-314572800
    types: [azurerm_eventhub, azurerm_iothub_endpoint_storage_container]
    paths: [capture_description.size_limit_in_bytes, max_chunk_size_in_bytes]
    default: {values: [314572800], side: configured}
    why: Left out, this is 314572800, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventhub/eventhub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_endpoint_storage_container_resource.go
    examples:
      - {type: azurerm_iothub_endpoint_storage_container, path: max_chunk_size_in_bytes, before: null, after: 314572800, is: spurious}
      - {type: azurerm_iothub_endpoint_storage_container, path: max_chunk_size_in_bytes, before: 0, after: 314572800, is: real}

  - id: azurerm.defaults.http-route-api-prefix
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [auth_settings_v2.http_route_api_prefix]
    default: {values: ['', /.auth]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go
    examples:
      - {before: '', after: /.auth, is: spurious}
      - {before: /auth, after: /.auth, is: real}

  - id: azurerm.defaults.spark-events-folder
    types: [azurerm_synapse_spark_pool]
    paths: [spark_events_folder]
    default: {values: ['', /events]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/synapse/synapse_spark_pool_resource.go
    examples:
      - {before: '', after: /events, is: spurious}
      - {before: /event, after: /events, is: real}

  - id: azurerm.defaults.spark-log-folder
    types: [azurerm_synapse_spark_pool]
    paths: [spark_log_folder]
    default: {values: ['', /logs]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/synapse/synapse_spark_pool_resource.go
    examples:
      - {before: '', after: /logs, is: spurious}
      - {before: /log, after: /logs, is: real}

  - id: azurerm.defaults.workflow-version
    types: [azurerm_logic_app_workflow]
    paths: [workflow_version]
    default: {values: ['', 1.0.0.0]}
    why: Left out, this is 1.0.0.0, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_workflow_resource.go
    examples:
      - {before: '', after: 1.0.0.0, is: spurious}
      - {before: 1.0.0.1, after: 1.0.0.0, is: real}

  - id: azurerm.defaults.max-node-provisioning-time
    types: [azurerm_kubernetes_cluster]
    paths: [auto_scaler_profile.max_node_provisioning_time]
    default: {values: ['', 15m]}
    why: Left out, this is 15m, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
    examples:
      - {before: '', after: 15m, is: spurious}
      - {before: 10m, after: 15m, is: real}

  - id: azurerm.defaults.secret-rotation-interval
    types: [azurerm_kubernetes_cluster]
    paths: [key_vault_secrets_provider.secret_rotation_interval]
    default: {values: ['', 2m]}
    why: Left out, this is 2m, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_addons.go
    examples:
      - {before: '', after: 2m, is: spurious}
      - {before: 2h, after: 2m, is: real}

  - id: azurerm.defaults.init-timeout
    types: [azurerm_container_app_environment_dapr_component]
    paths: [init_timeout]
    default: {values: ['', 5s]}
    why: Left out, this is 5s, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/container_app_environment_dapr_component_resource.go
    examples:
      - {before: '', after: 5s, is: spurious}
      - {before: 5m, after: 5s, is: real}

  - id: azurerm.defaults.active
    types: [azurerm_eventhub, azurerm_mssql_managed_instance, azurerm_servicebus_queue, azurerm_servicebus_subscription, azurerm_servicebus_topic]
    paths: [hybrid_secondary_usage, status]
    default: {values: ['', Active]}
    why: Left out, this is Active, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventhub/eventhub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicebus/servicebus_queue_resource.go
    examples:
      - {path: status, before: '', after: Active, is: spurious}
      - {path: status, before: Disabled, after: Active, is: real}

  - id: azurerm.defaults.threshold-type
    types: [azurerm_consumption_budget_management_group]
    paths: [notification.threshold_type]
    default: {values: ['', Actual]}
    why: Left out, this is Actual, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/consumption/consumption_budget_management_group_resource.go
    examples:
      - {before: '', after: Actual, is: spurious}
      - {before: Forecasted, after: Actual, is: real}

  - id: azurerm.defaults.querypool-connection-mode
    types: [azurerm_analysis_services_server]
    paths: [querypool_connection_mode]
    default: {values: ['', All]}
    why: Left out, this is All, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/analysisservices/analysis_services_server_resource.go
    examples:
      - {before: '', after: All, is: spurious}
      - {before: ReadOnly, after: All, is: real}

  - id: azurerm.defaults.incoming-traffic-policy
    types: [azurerm_storage_sync]
    paths: [incoming_traffic_policy]
    default: {values: ['', AllowAllTraffic]}
    why: Left out, this is AllowAllTraffic, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_sync_resource.go
    examples:
      - {before: '', after: AllowAllTraffic, is: spurious}
      - {before: AllowVirtualNetworksOnly, after: AllowAllTraffic, is: real}

  - id: azurerm.defaults.always
    types: [azurerm_container_group, azurerm_resource_deployment_script_azure_cli, azurerm_resource_deployment_script_azure_power_shell]
    paths: [cleanup_preference, restart_policy]
    default: {values: ['', Always]}
    why: Left out, this is Always, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_group_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/resource/resource_deployment_script_common.go
    examples:
      - {path: restart_policy, before: '', after: Always, is: spurious}
      - {path: restart_policy, before: Never, after: Always, is: real}

  - id: azurerm.defaults.plan
    types: [azurerm_log_analytics_workspace_table]
    paths: [plan]
    default: {values: ['', Analytics]}
    why: Left out, this is Analytics, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loganalytics/log_analytics_workspace_table_resource.go
    examples:
      - {before: '', after: Analytics, is: spurious}
      - {before: Basic, after: Analytics, is: real}

  - id: azurerm.defaults.blob-write-mode
    types: [azurerm_stream_analytics_output_blob]
    paths: [blob_write_mode]
    default: {values: ['', Append]}
    why: Left out, this is Append, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_blob_resource.go
    examples:
      - {before: '', after: Append, is: spurious}
      - {before: Once, after: Append, is: real}

  - id: azurerm.defaults.auto
    types: [azurerm_kubernetes_cluster, azurerm_netapp_pool]
    paths: [node_provisioning_profile.default_node_pools, qos_type]
    default: {values: ['', Auto]}
    why: Left out, this is Auto, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/netapp/netapp_pool_resource.go
    examples:
      - {type: azurerm_netapp_pool, path: qos_type, before: '', after: Auto, is: spurious}
      - {type: azurerm_netapp_pool, path: qos_type, before: Manual, after: Auto, is: real}

  - id: azurerm.defaults.network-rule-bypass-option
    types: [azurerm_container_registry]
    paths: [network_rule_bypass_option]
    default: {values: ['', AzureServices]}
    why: Left out, this is AzureServices, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_registry_resource.go
    examples:
      - {before: '', after: AzureServices, is: spurious}
      - {before: None, after: AzureServices, is: real}

  - id: azurerm.defaults.pool-allocation-mode
    types: [azurerm_batch_account]
    paths: [pool_allocation_mode]
    default: {values: ['', BatchService]}
    why: Left out, this is BatchService, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_account_resource.go
    examples:
      - {before: '', after: BatchService, is: spurious}
      - {before: UserSubscription, after: BatchService, is: real}

  - id: azurerm.defaults.organizational-unit
    types: [azurerm_netapp_account]
    paths: [active_directory.organizational_unit]
    default: {values: ['', CN=Computers]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/netapp/netapp_account_resource.go
    examples:
      - {before: '', after: CN=Computers, is: spurious}
      - {before: OU=Computers, after: CN=Computers, is: real}

  - id: azurerm.defaults.type
    types: [azurerm_stream_analytics_job]
    paths: [type]
    default: {values: ['', Cloud]}
    why: Left out, this is Cloud, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_job_resource.go
    examples:
      - {before: '', after: Cloud, is: spurious}
      - {before: Edge, after: Cloud, is: real}

  - id: azurerm.defaults.deployment-environment
    types: [azurerm_bot_channel_ms_teams]
    paths: [deployment_environment]
    default: {values: ['', CommercialDeployment]}
    why: Left out, this is CommercialDeployment, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/bot/bot_channel_ms_teams_resource.go
    examples:
      - {before: '', after: CommercialDeployment, is: spurious}
      - {before: GCCModerateDeployment, after: CommercialDeployment, is: real}

  - id: azurerm.defaults.connection-string
    types: [azurerm_stream_analytics_job, azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_cosmosdb,
      azurerm_stream_analytics_output_eventhub, azurerm_stream_analytics_output_mssql, azurerm_stream_analytics_output_servicebus_queue,
      azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_reference_input_blob, azurerm_stream_analytics_stream_input_blob,
      azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_eventhub_v2]
    paths: [authentication_mode, job_storage_account.authentication_mode]
    default: {values: ['', ConnectionString]}
    why: Left out, this is ConnectionString, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_job_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_blob_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_output_cosmosdb_resource.go
    examples:
      - {type: azurerm_stream_analytics_output_blob, before: '', after: ConnectionString, is: spurious}
      - {type: azurerm_stream_analytics_output_blob, before: Msi, after: ConnectionString, is: real}

  - id: azurerm.defaults.static-vnet-local-route-override-criteria
    types: [azurerm_virtual_hub_connection]
    paths: [routing.static_vnet_local_route_override_criteria]
    default: {values: ['', Contains]}
    why: Left out, this is Contains, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_hub_connection_resource.go
    examples:
      - {before: '', after: Contains, is: spurious}
      - {before: Equal, after: Contains, is: real}

  - id: azurerm.defaults.behavior-on-match
    types: [azurerm_cdn_frontdoor_rule]
    paths: [behavior_on_match]
    default: {values: ['', Continue]}
    why: Left out, this is Continue, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_rule_resource.go
    examples:
      - {before: '', after: Continue, is: spurious}
      - {before: Stop, after: Continue, is: real}

  - id: azurerm.defaults.triggers-when
    types: [azurerm_sentinel_automation_rule]
    paths: [triggers_when]
    default: {values: ['', Created]}
    why: Left out, this is Created, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/sentinel/sentinel_automation_rule_resource.go
    examples:
      - {before: '', after: Created, is: spurious}
      - {before: Updated, after: Created, is: real}

  - id: azurerm.defaults.visibility
    types: [azurerm_maintenance_configuration]
    paths: [visibility]
    default: {values: ['', Custom]}
    why: Left out, this is Custom, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/maintenance/maintenance_configuration_resource.go
    examples:
      - {before: '', after: Custom, is: spurious}
      - {before: Public, after: Custom, is: real}

  - id: azurerm.defaults.script-level
    types: [azurerm_kusto_script]
    paths: [script_level]
    default: {values: ['', Database]}
    why: Left out, this is Database, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_script_resource.go
    examples:
      - {before: '', after: Database, is: spurious}
      - {before: Cluster, after: Database, is: real}

  - id: azurerm.defaults.default
    types: [azurerm_lb_rule, azurerm_linux_virtual_machine_scale_set, azurerm_mssql_server, azurerm_notification_hub_namespace, azurerm_signalr_service,
      azurerm_spring_cloud_app, azurerm_vpn_gateway_connection, azurerm_windows_virtual_machine_scale_set]
    paths: [connection_policy, ingress_settings.backend_protocol, load_distribution, replication_region, scale_in.rule, service_mode,
      vpn_link.connection_mode]
    default: {values: ['', Default]}
    why: Left out, this is Default, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/loadbalancer/lb_rule_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/virtual_machine_scale_set.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_server_resource.go
    examples:
      - {path: load_distribution, before: '', after: Default, is: spurious}
      - {path: load_distribution, before: SourceIP, after: Default, is: real}

  - id: azurerm.defaults.site-name
    types: [azurerm_netapp_account]
    paths: [active_directory.site_name]
    default: {values: ['', Default-First-Site-Name]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/netapp/netapp_account_resource.go
    examples:
      - {before: '', after: Default-First-Site-Name, is: spurious}
      - {before: Second-Site-Name, after: Default-First-Site-Name, is: real}

  - id: azurerm.defaults.immutability
    types: [azurerm_data_protection_backup_vault]
    paths: [immutability]
    default: {values: ['', Disabled]}
    why: Left out, this is Disabled, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dataprotection/data_protection_backup_vault_resource.go
    examples:
      - {before: '', after: Disabled, is: spurious}
      - {before: Locked, after: Disabled, is: real}

  - id: azurerm.defaults.dynamic
    types: [azurerm_application_gateway, azurerm_private_dns_resolver_inbound_endpoint, azurerm_virtual_hub_ip, azurerm_virtual_network_gateway]
    paths: [frontend_ip_configuration.private_ip_address_allocation, ip_configuration.private_ip_address_allocation,
      ip_configurations.private_ip_allocation_method, private_ip_allocation_method]
    default: {values: ['', Dynamic]}
    why: Left out, this is Dynamic, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/privatednsresolver/private_dns_resolver_inbound_endpoint_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_hub_ip_resource.go
    examples:
      - {type: azurerm_virtual_hub_ip, path: private_ip_allocation_method, before: '', after: Dynamic, is: spurious}
      - {type: azurerm_virtual_hub_ip, path: private_ip_allocation_method, before: Static, after: Dynamic, is: real}

  - id: azurerm.defaults.mode
    types: [azurerm_vpn_gateway_nat_rule]
    paths: [mode]
    default: {values: ['', EgressSnat]}
    why: Left out, this is EgressSnat, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/vpn_gateway_nat_rule_resource.go
    examples:
      - {before: '', after: EgressSnat, is: spurious}
      - {before: IngressSnat, after: EgressSnat, is: real}

  - id: azurerm.defaults.create-option
    types: [azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set]
    paths: [data_disk.create_option]
    default: {values: ['', Empty]}
    why: Left out, this is Empty, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/virtual_machine_scale_set.go
    examples:
      - {before: '', after: Empty, is: spurious}
      - {before: FromImage, after: Empty, is: real}

  - id: azurerm.defaults.profile-status
    types: [azurerm_traffic_manager_profile]
    paths: [profile_status]
    default: {values: ['', Enabled]}
    why: Left out, this is Enabled, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/trafficmanager/traffic_manager_profile_resource.go
    examples:
      - {before: '', after: Enabled, is: spurious}
      - {before: Disabled, after: Enabled, is: real}

  - id: azurerm.defaults.encrypted
    types: [azurerm_managed_redis, azurerm_redis_enterprise_database]
    paths: [client_protocol, default_database.client_protocol]
    default: {values: ['', Encrypted]}
    why: Left out, this is Encrypted, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/managedredis/managed_redis_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redisenterprise/redis_enterprise_database_resource.go
    examples:
      - {type: azurerm_redis_enterprise_database, before: '', after: Encrypted, is: spurious}
      - {type: azurerm_redis_enterprise_database, before: Plaintext, after: Encrypted, is: real}

  - id: azurerm.defaults.encryption-type
    types: [azurerm_disk_encryption_set]
    paths: [encryption_type]
    default: {values: ['', EncryptionAtRestWithCustomerKey]}
    why: Left out, this is EncryptionAtRestWithCustomerKey, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/disk_encryption_set_resource.go
    examples:
      - {before: '', after: EncryptionAtRestWithCustomerKey, is: spurious}
      - {before: ConfidentialVmEncryptedWithCustomerKey, after: EncryptionAtRestWithCustomerKey, is: real}

  - id: azurerm.defaults.event-grid-schema
    types: [azurerm_eventgrid_domain, azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription, azurerm_eventgrid_topic]
    paths: [event_delivery_schema, input_schema]
    default: {values: ['', EventGridSchema]}
    why: Left out, this is EventGridSchema, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/eventgrid_domain_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/eventgrid_event_subscription_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/eventgrid/eventgrid_system_topic_event_subscription_resource.go
    examples:
      - {path: input_schema, before: '', after: EventGridSchema, is: spurious}
      - {path: input_schema, before: CloudEventSchemaV1_0, after: EventGridSchema, is: real}

  - id: azurerm.defaults.resource-discovery-mode
    types: [azurerm_resource_group_policy_remediation, azurerm_resource_policy_remediation, azurerm_subscription_policy_remediation]
    paths: [resource_discovery_mode]
    default: {values: ['', ExistingNonCompliant]}
    why: Left out, this is ExistingNonCompliant, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/policy/resource_group_policy_remediation_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/policy/resource_policy_remediation_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/policy/subscription_policy_remediation_resource.go
    examples:
      - {before: '', after: ExistingNonCompliant, is: spurious}
      - {before: ReEvaluateCompliance, after: ExistingNonCompliant, is: real}

  - id: azurerm.defaults.hub-routing-preference
    types: [azurerm_route_server, azurerm_virtual_hub]
    paths: [hub_routing_preference]
    default: {values: ['', ExpressRoute]}
    why: Left out, this is ExpressRoute, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/route_server_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_hub_resource.go
    examples:
      - {before: '', after: ExpressRoute, is: spurious}
      - {before: ASPath, after: ExpressRoute, is: real}

  - id: azurerm.defaults.sku-tier
    types: [azurerm_kubernetes_cluster]
    paths: [sku_tier]
    default: {values: ['', Free]}
    why: Left out, this is Free, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
    examples:
      - {before: '', after: Free, is: spurious}
      - {before: Premium, after: Free, is: real}

  - id: azurerm.defaults.replication-mode
    types: [azurerm_shared_image_version]
    paths: [replication_mode]
    default: {values: ['', Full]}
    why: Left out, this is Full, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/shared_image_version_resource.go
    examples:
      - {before: '', after: Full, is: spurious}
      - {before: Shallow, after: Full, is: real}

  - id: azurerm.defaults.probe-method
    types: [azurerm_frontdoor]
    paths: [backend_pool_health_probe.probe_method]
    default: {values: ['', GET]}
    why: Left out, this is GET, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/frontdoor/frontdoor_resource.go
    examples:
      - {before: '', after: GET, is: spurious}
      - {before: HEAD, after: GET, is: real}

  - id: azurerm.defaults.compute-type
    types: [azurerm_data_factory_integration_runtime_azure, azurerm_synapse_integration_runtime_azure]
    paths: [compute_type]
    default: {values: ['', General]}
    why: Left out, this is General, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/datafactory/data_factory_integration_runtime_azure_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/synapse/synapse_integration_runtime_azure_resource.go
    examples:
      - {before: '', after: General, is: spurious}
      - {before: ComputeOptimized, after: General, is: real}

  - id: azurerm.defaults.secondary-type
    types: [azurerm_mssql_managed_instance_failover_group]
    paths: [secondary_type]
    default: {values: ['', Geo]}
    why: Left out, this is Geo, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_failover_group_resource.go
    examples:
      - {before: '', after: Geo, is: spurious}
      - {before: Standby, after: Geo, is: real}

  - id: azurerm.defaults.kind
    types: [azurerm_cosmosdb_account]
    paths: [kind]
    default: {values: ['', GlobalDocumentDB]}
    why: Left out, this is GlobalDocumentDB, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/cosmosdb_account_resource.go
    examples:
      - {before: '', after: GlobalDocumentDB, is: spurious}
      - {before: MongoDB, after: GlobalDocumentDB, is: real}

  - id: azurerm.defaults.partition-key-kind
    types: [azurerm_cosmosdb_sql_container]
    paths: [partition_key_kind]
    default: {values: ['', Hash]}
    why: Left out, this is Hash, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/cosmosdb_sql_container_resource.go
    examples:
      - {before: '', after: Hash, is: spurious}
      - {before: MultiHash, after: Hash, is: real}

  - id: azurerm.defaults.allocation-policy
    types: [azurerm_iothub_dps]
    paths: [allocation_policy]
    default: {values: ['', Hashed]}
    why: Left out, this is Hashed, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_dps_resource.go
    examples:
      - {before: '', after: Hashed, is: spurious}
      - {before: GeoLatency, after: Hashed, is: real}

  - id: azurerm.defaults.protocol
    types: [azurerm_vpn_gateway_connection]
    paths: [vpn_link.protocol]
    default: {values: ['', IKEv2]}
    why: Left out, this is IKEv2, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/vpn_gateway_connection_resource.go
    examples:
      - {before: '', after: IKEv2, is: spurious}
      - {before: IKEv1, after: IKEv2, is: real}

  - id: azurerm.defaults.ipv4
    types: [azurerm_kusto_cluster, azurerm_private_link_service]
    paths: [nat_ip_configuration.private_ip_address_version, public_ip_type]
    default: {values: ['', IPv4]}
    why: Left out, this is IPv4, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_cluster_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/private_link_service_resource.go
    examples:
      - {path: public_ip_type, before: '', after: IPv4, is: spurious}
      - {path: public_ip_type, before: DualStack, after: IPv4, is: real}

  - id: azurerm.defaults.querystring-caching-behaviour
    types: [azurerm_cdn_endpoint]
    paths: [querystring_caching_behaviour]
    default: {values: ['', IgnoreQueryString]}
    why: Left out, this is IgnoreQueryString, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_endpoint_resource.go
    examples:
      - {before: '', after: IgnoreQueryString, is: spurious}
      - {before: BypassCaching, after: IgnoreQueryString, is: real}

  - id: azurerm.defaults.connection-direction
    types: [azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster, azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster,
      azurerm_hdinsight_spark_cluster]
    paths: [network.connection_direction]
    default: {values: ['', Inbound]}
    why: Left out, this is Inbound, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hdinsight/schema.go
    examples:
      - {before: '', after: Inbound, is: spurious}
      - {before: Outbound, after: Inbound, is: real}

  - id: azurerm.defaults.triggers-on
    types: [azurerm_sentinel_automation_rule]
    paths: [triggers_on]
    default: {values: ['', Incidents]}
    why: Left out, this is Incidents, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/sentinel/sentinel_automation_rule_resource.go
    examples:
      - {before: '', after: Incidents, is: spurious}
      - {before: Alerts, after: Incidents, is: real}

  - id: azurerm.defaults.managed-pipeline-mode
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [site_config.managed_pipeline_mode]
    default: {values: ['', Integrated]}
    why: Left out, this is Integrated, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_slot_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/linux_web_app_schema.go
    examples:
      - {before: '', after: Integrated, is: spurious}
      - {before: Classic, after: Integrated, is: real}

  - id: azurerm.defaults.key-based
    types: [azurerm_iothub, azurerm_iothub_endpoint_cosmosdb_account, azurerm_iothub_endpoint_eventhub, azurerm_iothub_endpoint_servicebus_queue,
      azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container, azurerm_iothub_file_upload]
    paths: [authentication_type, file_upload.authentication_type]
    default: {values: ['', keyBased]}
    why: Left out, this is keyBased, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_endpoint_cosmosdb_account_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_endpoint_eventhub_resource.go
    examples:
      - {type: azurerm_iothub_endpoint_cosmosdb_account, before: '', after: keyBased, is: spurious}
      - {type: azurerm_iothub_endpoint_cosmosdb_account, before: identityBased, after: keyBased, is: real}

  - id: azurerm.defaults.load-balancing-mode
    types: [azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [site_config.load_balancing_mode]
    default: {values: ['', LeastRequests]}
    why: Left out, this is LeastRequests, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/linux_web_app_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/web_app_slot_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/windows_web_app_schema.go
    examples:
      - {before: '', after: LeastRequests, is: spurious}
      - {before: LeastResponseTime, after: LeastRequests, is: real}

  - id: azurerm.defaults.os-type
    types: [azurerm_kubernetes_cluster_node_pool]
    paths: [os_type]
    default: {values: ['', Linux]}
    why: Left out, this is Linux, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go
    examples:
      - {before: '', after: Linux, is: spurious}
      - {before: Windows, after: Linux, is: real}
      - {type: azurerm_kubernetes_cluster_node_pool, path: os_disk_type, before: '', after: Managed, is: real}

  - id: azurerm.defaults.outbound-type
    types: [azurerm_redhat_openshift_cluster]
    paths: [network_profile.outbound_type]
    default: {values: ['', Loadbalancer]}
    why: Left out, this is Loadbalancer, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redhatopenshift/redhat_openshift_cluster_resource.go
    examples:
      - {before: '', after: Loadbalancer, is: spurious}
      - {before: UserDefinedRouting, after: Loadbalancer, is: real}

  - id: azurerm.defaults.data-plane-proxy-authentication-mode
    types: [azurerm_app_configuration]
    paths: [data_plane_proxy_authentication_mode]
    default: {values: ['', Local]}
    why: Left out, this is Local, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appconfiguration/app_configuration_resource.go
    examples:
      - {before: '', after: Local, is: spurious}
      - {before: Pass-through, after: Local, is: real}

  - id: azurerm.defaults.expiration-action
    types: [azurerm_storage_account]
    paths: [sas_policy.expiration_action]
    default: {values: ['', Log]}
    why: Left out, this is Log, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_account_resource.go
    examples:
      - {before: '', after: Log, is: spurious}
      - {before: Block, after: Log, is: real}

  - id: azurerm.defaults.certificate-type
    types: [azurerm_cdn_frontdoor_custom_domain]
    paths: [tls.certificate_type]
    default: {values: ['', ManagedCertificate]}
    why: Left out, this is ManagedCertificate, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cdn/cdn_frontdoor_custom_domain_resource.go
    examples:
      - {before: '', after: ManagedCertificate, is: spurious}
      - {before: CustomerCertificate, after: ManagedCertificate, is: real}

  - id: azurerm.defaults.route-table-usage-mode
    types: [azurerm_network_manager_routing_configuration]
    paths: [route_table_usage_mode]
    default: {values: ['', ManagedOnly]}
    why: Left out, this is ManagedOnly, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_manager_routing_configuration_resource.go
    examples:
      - {before: '', after: ManagedOnly, is: spurious}
      - {before: UseExisting, after: ManagedOnly, is: real}

  - id: azurerm.defaults.billing-type
    types: [azurerm_express_route_port]
    paths: [billing_type]
    default: {values: ['', MeteredData]}
    why: Left out, this is MeteredData, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/express_route_port_resource.go
    examples:
      - {before: '', after: MeteredData, is: spurious}
      - {before: UnlimitedData, after: MeteredData, is: real}

  - id: azurerm.defaults.routing-preference
    types: [azurerm_vpn_gateway]
    paths: [routing_preference]
    default: {values: ['', Microsoft Network]}
    why: Left out, this is Microsoft Network, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/vpn_gateway_resource.go
    examples:
      - {before: '', after: Microsoft Network, is: spurious}
      - {before: Internet, after: Microsoft Network, is: real}

  - id: azurerm.defaults.service
    types: [azurerm_subnet_service_endpoint_storage_policy]
    paths: [definition.service]
    default: {values: ['', Microsoft.Storage]}
    why: Left out, this is Microsoft.Storage, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/subnet_service_endpoint_storage_policy_resource.go
    examples:
      - {before: '', after: Microsoft.Storage, is: spurious}
      - {before: Global, after: Microsoft.Storage, is: real}

  - id: azurerm.defaults.blob-storage-event-type
    types: [azurerm_kusto_eventgrid_data_connection]
    paths: [blob_storage_event_type]
    default: {values: ['', Microsoft.Storage.BlobCreated]}
    why: Left out, this is Microsoft.Storage.BlobCreated, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_eventgrid_data_connection_resource.go
    examples:
      - {before: '', after: Microsoft.Storage.BlobCreated, is: spurious}
      - {before: Microsoft.Storage.BlobRenamed, after: Microsoft.Storage.BlobCreated, is: real}

  - id: azurerm.defaults.nfs-version
    types: [azurerm_storage_mover_source_endpoint]
    paths: [nfs_version]
    default: {values: ['', NFSauto]}
    why: Left out, this is NFSauto, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storagemover/storage_mover_source_endpoint_resource.go
    examples:
      - {before: '', after: NFSauto, is: spurious}
      - {before: NFSv3, after: NFSauto, is: real}

  - id: azurerm.defaults.none
    types: [azurerm_express_route_circuit_peering]
    paths: [ipv6.microsoft_peering.routing_registry_name, microsoft_peering_config.routing_registry_name]
    default: {values: ['', NONE]}
    why: Left out, this is NONE, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/express_route_circuit_peering_resource.go
    examples:
      - {path: microsoft_peering_config.routing_registry_name, before: '', after: NONE, is: spurious}
      - {path: microsoft_peering_config.routing_registry_name, before: ARIN, after: NONE, is: real}

  - id: azurerm.defaults.operation-name-format
    types: [azurerm_api_management_api_diagnostic]
    paths: [operation_name_format]
    default: {values: ['', Name]}
    why: Left out, this is Name, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_diagnostic_resource.go
    examples:
      - {before: '', after: Name, is: spurious}
      - {before: Url, after: Name, is: real}

  - id: azurerm.defaults.initial-download-policy
    types: [azurerm_storage_sync_server_endpoint]
    paths: [initial_download_policy]
    default: {values: ['', NamespaceThenModifiedFiles]}
    why: Left out, this is NamespaceThenModifiedFiles, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_sync_server_endpoint_resource.go
    examples:
      - {before: '', after: NamespaceThenModifiedFiles, is: spurious}
      - {before: NamespaceOnly, after: NamespaceThenModifiedFiles, is: real}

  - id: azurerm.defaults.forward-proxy-convention
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [auth_settings_v2.forward_proxy_convention]
    default: {values: ['', NoProxy]}
    why: Left out, this is NoProxy, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go
    examples:
      - {before: '', after: NoProxy, is: spurious}
      - {before: Custom, after: NoProxy, is: real}

  - id: azurerm.defaults.none-2
    types: [azurerm_api_management, azurerm_app_service_environment_v3, azurerm_blueprint_assignment, azurerm_dedicated_host,
      azurerm_kusto_eventhub_data_connection, azurerm_machine_learning_datastore_blobstorage, azurerm_machine_learning_datastore_datalake_gen2,
      azurerm_machine_learning_datastore_fileshare, azurerm_palo_alto_local_rulestack_rule, azurerm_search_service, azurerm_spring_cloud_app,
      azurerm_virtual_wan]
    paths: [compression, decryption_rule_type, ingress_settings.session_affinity, internal_load_balancing_mode, license_type, lock_mode,
      network_rule_bypass_option, office365_local_breakout_category, service_data_auth_identity, service_data_identity, virtual_network_type]
    default: {values: ['', None]}
    why: Left out, this is None, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/app_service_environment_v3_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/blueprints/blueprint_assignment_resource.go
    examples:
      - {path: virtual_network_type, before: '', after: None, is: spurious}
      - {path: virtual_network_type, before: External, after: None, is: real}

  - id: azurerm.defaults.rule-set-type
    types: [azurerm_application_gateway]
    paths: [waf_configuration.rule_set_type]
    default: {values: ['', OWASP]}
    why: Left out, this is OWASP, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/application_gateway_resource.go
    examples:
      - {before: '', after: OWASP, is: spurious}
      - {before: Microsoft_DefaultRuleSet, after: OWASP, is: real}

  - id: azurerm.defaults.open
    types: [azurerm_monitor_private_link_scope]
    paths: [ingestion_access_mode, query_access_mode]
    default: {values: ['', Open]}
    why: Left out, this is Open, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/monitor/monitor_private_link_scope_resource.go
    examples:
      - {before: '', after: Open, is: spurious}
      - {before: PrivateOnly, after: Open, is: real}

  - id: azurerm.defaults.duplicate-detection-history-time-window
    types: [azurerm_servicebus_queue, azurerm_servicebus_topic]
    paths: [duplicate_detection_history_time_window]
    default: {values: ['', PT10M]}
    why: Left out, this is PT10M, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicebus/servicebus_queue_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicebus/servicebus_topic_resource.go
    examples:
      - {before: '', after: PT10M, is: spurious}
      - {before: PT2M, after: PT10M, is: real}

  - id: azurerm.defaults.resize-timeout
    types: [azurerm_batch_pool]
    paths: [fixed_scale.resize_timeout]
    default: {values: ['', PT15M]}
    why: Left out, this is PT15M, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
    examples:
      - {before: '', after: PT15M, is: spurious}
      - {before: PT2M, after: PT15M, is: real}

  - id: azurerm.defaults.pt1h
    types: [azurerm_iothub, azurerm_iothub_file_upload]
    paths: [cloud_to_device.default_ttl, default_ttl, file_upload.default_ttl, file_upload.sas_ttl, sas_ttl]
    default: {values: ['', PT1H]}
    why: Left out, this is PT1H, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_file_upload_resource.go
    examples:
      - {type: azurerm_iothub_file_upload, path: default_ttl, before: '', after: PT1H, is: spurious}
      - {type: azurerm_iothub_file_upload, path: default_ttl, before: PT2M, after: PT1H, is: real}

  - id: azurerm.defaults.extensions-time-budget
    types: [azurerm_orchestrated_virtual_machine_scale_set]
    paths: [extensions_time_budget]
    default: {values: ['', PT1H30M]}
    why: Left out, this is PT1H30M, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/orchestrated_virtual_machine_scale_set_resource.go
    examples:
      - {before: '', after: PT1H30M, is: spurious}
      - {before: PT2M, after: PT1H30M, is: real}

  - id: azurerm.defaults.pt1m
    types: [azurerm_iothub, azurerm_iothub_file_upload, azurerm_servicebus_queue, azurerm_servicebus_subscription]
    paths: [file_upload.lock_duration, lock_duration]
    default: {values: ['', PT1M]}
    why: Left out, this is PT1M, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_file_upload_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicebus/servicebus_queue_resource.go
    examples:
      - {type: azurerm_iothub_file_upload, path: lock_duration, before: '', after: PT1M, is: spurious}
      - {type: azurerm_iothub_file_upload, path: lock_duration, before: PT2M, after: PT1M, is: real}

  - id: azurerm.defaults.timeout
    types: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
    paths: [termination_notification.timeout]
    default: {values: ['', PT5M]}
    why: Left out, this is PT5M, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/virtual_machine.go
    examples:
      - {before: '', after: PT5M, is: spurious}
      - {before: PT2M, after: PT5M, is: real}

  - id: azurerm.defaults.lock-duration
    types: [azurerm_iothub]
    paths: [cloud_to_device.feedback.lock_duration]
    default: {values: ['', PT60S]}
    why: Left out, this is PT60S, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
    examples:
      - {before: '', after: PT60S, is: spurious}
      - {before: PT2M, after: PT60S, is: real}

  - id: azurerm.defaults.storage-type
    types: [azurerm_mongo_cluster]
    paths: [storage_type]
    default: {values: ['', PremiumSSD]}
    why: Left out, this is PremiumSSD, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mongocluster/mongo_cluster_resource.go
    examples:
      - {before: '', after: PremiumSSD, is: spurious}
      - {before: PremiumSSDv2, after: PremiumSSD, is: real}

  - id: azurerm.defaults.key-vault-network-access
    types: [azurerm_kubernetes_cluster]
    paths: [key_management_service.key_vault_network_access]
    default: {values: ['', Public]}
    why: Left out, this is Public, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
    examples:
      - {before: '', after: Public, is: spurious}
      - {before: Private, after: Public, is: real}

  - id: azurerm.defaults.unauthenticated-action
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [auth_settings_v2.unauthenticated_action]
    default: {values: ['', RedirectToLoginPage]}
    why: Left out, this is RedirectToLoginPage, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go
    examples:
      - {before: '', after: RedirectToLoginPage, is: spurious}
      - {before: AllowAnonymous, after: RedirectToLoginPage, is: real}

  - id: azurerm.defaults.query-type
    types: [azurerm_monitor_scheduled_query_rules_alert]
    paths: [query_type]
    default: {values: ['', ResultCount]}
    why: Left out, this is ResultCount, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/monitor/monitor_scheduled_query_rules_alert_resource.go
    examples:
      - {before: '', after: ResultCount, is: spurious}
      - {before: Number, after: ResultCount, is: real}

  - id: azurerm.defaults.principal-permissions-action
    types: [azurerm_kusto_script]
    paths: [principal_permissions_action]
    default: {values: ['', RetainPermissionOnScriptCompletion]}
    why: Left out, this is RetainPermissionOnScriptCompletion, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_script_resource.go
    examples:
      - {before: '', after: RetainPermissionOnScriptCompletion, is: spurious}
      - {before: RemovePermissionOnScriptCompletion, after: RetainPermissionOnScriptCompletion, is: real}

  - id: azurerm.defaults.maintenance-configuration-name
    types: [azurerm_mssql_elasticpool, azurerm_mssql_managed_instance]
    paths: [maintenance_configuration_name]
    default: {values: ['', SQL_Default]}
    why: Left out, this is SQL_Default, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssql/mssql_elasticpool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go
    examples:
      - {before: '', after: SQL_Default, is: spurious}
      - {before: SQL_EastUS_DB_1, after: SQL_Default, is: real}

  - id: azurerm.defaults.single
    types: [azurerm_kusto_eventgrid_data_connection, azurerm_kusto_eventhub_data_connection, azurerm_kusto_iothub_data_connection, azurerm_netapp_pool]
    paths: [database_routing_type, encryption_type]
    default: {values: ['', Single]}
    why: Left out, this is Single, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_eventgrid_data_connection_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_eventhub_data_connection_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/kusto/kusto_iothub_data_connection_resource.go
    examples:
      - {before: '', after: Single, is: spurious}
      - {before: Multi, after: Single, is: real}

  - id: azurerm.defaults.standard
    types: [azurerm_firewall_policy, azurerm_nat_gateway, azurerm_virtual_wan]
    paths: [sku, sku_name, type]
    default: {values: ['', Standard]}
    why: Left out, this is Standard, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/firewall/firewall_policy_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/nat_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/virtual_wan_resource.go
    examples:
      - {before: '', after: Standard, is: spurious}
      - {before: Basic, after: Standard, is: real}
      - {type: azurerm_firewall_policy, path: threat_intelligence_mode, before: '', after: Alert, is: real}

  - id: azurerm.defaults.storage-account-type
    types: [azurerm_shared_image_version]
    paths: [target_region.storage_account_type]
    default: {values: ['', Standard_LRS]}
    why: Left out, this is Standard_LRS, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/shared_image_version_resource.go
    examples:
      - {before: '', after: Standard_LRS, is: spurious}
      - {before: Premium_LRS, after: Standard_LRS, is: real}

  - id: azurerm.defaults.type-2
    types: [azurerm_vpn_gateway_nat_rule]
    paths: [type]
    default: {values: ['', Static]}
    why: Left out, this is Static, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/vpn_gateway_nat_rule_resource.go
    examples:
      - {before: '', after: Static, is: spurious}
      - {before: Dynamic, after: Static, is: real}

  - id: azurerm.defaults.content-storage-policy
    types: [azurerm_stream_analytics_job]
    paths: [content_storage_policy]
    default: {values: ['', SystemAccount]}
    why: Left out, this is SystemAccount, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_job_resource.go
    examples:
      - {before: '', after: SystemAccount, is: spurious}
      - {before: JobStorageAccount, after: SystemAccount, is: real}

  - id: azurerm.defaults.protocol-2
    types: [azurerm_container_group]
    paths: [container.ports.protocol]
    default: {values: ['', TCP]}
    why: Left out, this is TCP, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_group_resource.go
    examples:
      - {before: '', after: TCP, is: spurious}
      - {before: UDP, after: TCP, is: real}

  - id: azurerm.defaults.auto-generated-domain-name-label-scope
    types: [azurerm_dashboard_grafana]
    paths: [auto_generated_domain_name_label_scope]
    default: {values: ['', TenantReuse]}
    why: Left out, this is TenantReuse, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/dashboard/dashboard_grafana_resource.go
    examples:
      - {before: '', after: TenantReuse, is: spurious}
      - {before: '', after: (unknown), is: real}

  - id: azurerm.defaults.utc
    types: [azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_mssql_managed_instance, azurerm_mssql_managed_instance_start_stop_schedule]
    paths: [timezone, timezone_id]
    default: {values: ['', UTC]}
    why: Left out, this is UTC, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/recoveryservices/backup_policy_file_share_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/recoveryservices/backup_policy_vm_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/mssqlmanagedinstance/mssql_managed_instance_resource.go
    examples:
      - {before: '', after: UTC, is: spurious}
      - {before: 'GMT Standard Time', after: UTC, is: real}

  - id: azurerm.defaults.charset
    types: [azurerm_postgresql_flexible_server_database]
    paths: [charset]
    default: {values: ['', UTF8]}
    why: Left out, this is UTF8, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/postgres/postgresql_flexible_server_database_resource.go
    examples:
      - {before: '', after: UTF8, is: spurious}
      - {before: LATIN1, after: UTF8, is: real}

  - id: azurerm.defaults.next-step-if-matched
    types: [azurerm_route_map]
    paths: [rule.next_step_if_matched]
    default: {values: ['', Unknown]}
    why: Left out, this is Unknown, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/route_map_resource.go
    examples:
      - {before: '', after: Unknown, is: spurious}
      - {before: Continue, after: Unknown, is: real}

  - id: azurerm.defaults.local-cache-mode
    types: [azurerm_storage_sync_server_endpoint]
    paths: [local_cache_mode]
    default: {values: ['', UpdateLocallyCachedFiles]}
    why: Left out, this is UpdateLocallyCachedFiles, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_sync_server_endpoint_resource.go
    examples:
      - {before: '', after: UpdateLocallyCachedFiles, is: spurious}
      - {before: DownloadNewAndModifiedFiles, after: UpdateLocallyCachedFiles, is: real}

  - id: azurerm.defaults.mode-2
    types: [azurerm_kubernetes_cluster_node_pool]
    paths: [mode]
    default: {values: ['', User]}
    why: Left out, this is User, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_node_pool_resource.go
    examples:
      - {before: '', after: User, is: spurious}
      - {before: System, after: User, is: real}

  - id: azurerm.defaults.hyper-v-generation
    types: [azurerm_image, azurerm_shared_image]
    paths: [hyper_v_generation]
    default: {values: ['', V1]}
    why: Left out, this is V1, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/image_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/compute/shared_image_resource.go
    examples:
      - {before: '', after: V1, is: spurious}
      - {before: V2, after: V1, is: real}

  - id: azurerm.defaults.member-type
    types: [azurerm_network_manager_network_group]
    paths: [member_type]
    default: {values: ['', VirtualNetwork]}
    why: Left out, this is VirtualNetwork, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/network/network_manager_network_group_resource.go
    examples:
      - {before: '', after: VirtualNetwork, is: spurious}
      - {before: Subnet, after: VirtualNetwork, is: real}

  - id: azurerm.defaults.upgrade-wave
    types: [azurerm_service_fabric_managed_cluster]
    paths: [upgrade_wave]
    default: {values: ['', Wave0]}
    why: Left out, this is Wave0, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/servicefabricmanaged/service_fabric_managed_cluster_resource.go
    examples:
      - {before: '', after: Wave0, is: spurious}
      - {before: Wave1, after: Wave0, is: real}

  - id: azurerm.defaults.bundle-version
    types: [azurerm_logic_app_standard]
    paths: [bundle_version]
    default: {values: ['', '[1.*, 2.0.0)']}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_standard_resource.go
    examples:
      - {before: '', after: '[1.*, 2.0.0)', is: spurious}
      - {before: '[1.*, 3.0.0)', after: '[1.*, 2.0.0)', is: real}

  - id: azurerm.defaults.scope
    types: [azurerm_storage_data_lake_gen2_filesystem, azurerm_storage_data_lake_gen2_path]
    paths: [ace.scope]
    default: {values: ['', access]}
    why: Left out, this is access, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_data_lake_gen2_filesystem_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_data_lake_gen2_path_resource.go
    examples:
      - {before: '', after: access, is: spurious}
      - {before: default, after: access, is: real}

  - id: azurerm.defaults.content-type
    types: [azurerm_storage_blob]
    paths: [content_type]
    default: {values: ['', application/octet-stream]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_blob_resource.go
    examples:
      - {before: '', after: application/octet-stream, is: spurious}
      - {before: application/json, after: application/octet-stream, is: real}

  - id: azurerm.defaults.transport
    types: [azurerm_container_app]
    paths: [ingress.transport]
    default: {values: ['', auto]}
    why: Left out, this is auto, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
    examples:
      - {before: '', after: auto, is: spurious}
      - {before: http2, after: auto, is: real}

  - id: azurerm.defaults.source-id
    types: [azurerm_application_insights_workbook]
    paths: [source_id]
    default: {values: ['', azure monitor]}
    why: Left out, this is azure monitor, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_workbook_resource.go
    examples:
      - {before: '', after: azure monitor, is: spurious}
      - {before: /subscriptions/1/resourcegroups/shop, after: azure monitor, is: real}

  - id: azurerm.defaults.indexing-mode
    types: [azurerm_cosmosdb_sql_container]
    paths: [indexing_policy.indexing_mode]
    default: {values: ['', consistent]}
    why: Left out, this is consistent, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cosmos/common/schema.go
    examples:
      - {before: '', after: consistent, is: spurious}
      - {before: none, after: consistent, is: real}

  - id: azurerm.defaults.type-3
    types: [azurerm_api_management_group]
    paths: [type]
    default: {values: ['', custom]}
    why: Left out, this is custom, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_group_resource.go
    examples:
      - {before: '', after: custom, is: spurious}
      - {before: external, after: custom, is: real}

  - id: azurerm.defaults.cache-location
    types: [azurerm_api_management_redis_cache]
    paths: [cache_location]
    default: {values: ['', default]}
    why: Left out, this is default, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_redis_cache_resource.go
    examples:
      - {before: '', after: default, is: spurious}
      - {before: westeurope, after: default, is: real}

  - id: azurerm.defaults.data-locale
    types: [azurerm_stream_analytics_job]
    paths: [data_locale]
    default: {values: ['', en-US]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/streamanalytics/stream_analytics_job_resource.go
    examples:
      - {before: '', after: en-US, is: spurious}
      - {before: en-GB, after: en-US, is: real}

  - id: azurerm.defaults.collation
    types: [azurerm_postgresql_flexible_server_database]
    paths: [collation]
    default: {values: ['', en_US.utf8]}
    why: Left out, this is en_US.utf8, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/postgres/postgresql_flexible_server_database_resource.go
    examples:
      - {before: '', after: en_US.utf8, is: spurious}
      - {before: en_GB.utf8, after: en_US.utf8, is: real}

  - id: azurerm.defaults.status
    types: [azurerm_container_registry_webhook]
    paths: [status]
    default: {values: ['', enabled]}
    why: Left out, this is enabled, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/container_registry_webhook_resource.go
    examples:
      - {before: '', after: enabled, is: spurious}
      - {before: disabled, after: enabled, is: real}

  - id: azurerm.defaults.location
    types: [azurerm_monitor_action_group]
    paths: [location]
    default: {values: ['', global]}
    why: Left out, this is global, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/monitor/monitor_action_group_resource.go
    examples:
      - {before: '', after: global, is: spurious}
      - {before: swedencentral, after: global, is: real}

  - id: azurerm.defaults.app-protocol
    types: [azurerm_container_app]
    paths: [dapr.app_protocol]
    default: {values: ['', http]}
    why: Left out, this is http, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containerapps/helpers/container_apps.go
    examples:
      - {before: '', after: http, is: spurious}
      - {before: grpc, after: http, is: real}

  - id: azurerm.defaults.workflow-schema
    types: [azurerm_logic_app_workflow]
    paths: [workflow_schema]
    default: {values: ['', 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#']}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/logic/logic_app_workflow_resource.go
    examples:
      - {before: '', after: 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#', is: spurious}
      - {before: 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2015-08-01-preview/workflowdefinition.json#', after: 'https://schema.management.azure.com/providers/Microsoft.Logic/schemas/2016-06-01/workflowdefinition.json#', is: real}

  - id: azurerm.defaults.outbound-type-2
    types: [azurerm_spring_cloud_service]
    paths: [network.outbound_type]
    default: {values: ['', loadBalancer]}
    why: Left out, this is loadBalancer, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/springcloud/spring_cloud_service_resource.go
    examples:
      - {before: '', after: loadBalancer, is: spurious}
      - {before: userDefinedRouting, after: loadBalancer, is: real}

  - id: azurerm.defaults.scope-2
    types: [azurerm_kubernetes_flux_configuration]
    paths: [scope]
    default: {values: ['', namespace]}
    why: Left out, this is namespace, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_flux_configuration_resource.go
    examples:
      - {before: '', after: namespace, is: spurious}
      - {before: cluster, after: namespace, is: real}

  - id: azurerm.defaults.none-3
    types: [azurerm_app_service_connection, azurerm_batch_pool, azurerm_function_app_connection, azurerm_spring_cloud_connection]
    paths: [client_type, network_configuration.dynamic_vnet_assignment_scope]
    default: {values: ['', none]}
    why: Left out, this is none, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/serviceconnector/app_service_connection_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/serviceconnector/function_app_connection_resource.go
    examples:
      - {before: '', after: none, is: spurious}
      - {before: django, after: none, is: real}

  - id: azurerm.defaults.container-access-type
    types: [azurerm_storage_container]
    paths: [container_access_type]
    default: {values: ['', private]}
    why: Left out, this is private, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/storage/storage_container_resource.go
    examples:
      - {before: '', after: private, is: spurious}
      - {before: blob, after: private, is: real}

  - id: azurerm.defaults.expander
    types: [azurerm_kubernetes_cluster]
    paths: [auto_scaler_profile.expander]
    default: {values: ['', random]}
    why: Left out, this is random, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
    examples:
      - {before: '', after: random, is: spurious}
      - {before: least-waste, after: random, is: real}

  - id: azurerm.defaults.backup-tier
    types: [azurerm_backup_policy_file_share]
    paths: [backup_tier]
    default: {values: ['', snapshot]}
    why: Left out, this is snapshot, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/recoveryservices/backup_policy_file_share_resource.go
    examples:
      - {before: '', after: snapshot, is: spurious}
      - {before: vault-standard, after: snapshot, is: real}

  - id: azurerm.defaults.true
    types: [azurerm_iothub, azurerm_iothub_fallback_route, azurerm_iothub_route]
    paths: [condition, fallback_route.condition]
    default: {values: ['', 'true']}
    why: Left out, this is true, which the provider writes out.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_fallback_route_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_route_resource.go
    examples:
      - {type: azurerm_iothub_fallback_route, before: '', after: 'true', is: spurious}
      - {type: azurerm_iothub_fallback_route, before: 'false', after: 'true', is: real}

  - id: azurerm.defaults.maxmemory-policy
    types: [azurerm_redis_cache]
    paths: [redis_configuration.maxmemory_policy]
    default: {values: ['', volatile-lru]}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/redis/redis_cache_resource.go
    examples:
      - {before: '', after: volatile-lru, is: spurious}
      - {before: allkeys-lru, after: volatile-lru, is: real}

  - id: azurerm.defaults.category
    types: [azurerm_application_insights_workbook]
    paths: [category]
    default: {values: ['', workbook]}
    why: Left out, this is workbook, which the provider writes out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/applicationinsights/application_insights_workbook_resource.go
    examples:
      - {before: '', after: workbook, is: spurious}
      - {before: sentinel, after: workbook, is: real}

  - id: azurerm.defaults.file-name-format
    types: [azurerm_iothub_endpoint_storage_container]
    paths: [file_name_format]
    default: {values: ['', '{iothub}/{partition}/{YYYY}/{MM}/{DD}/{HH}/{mm}']}
    why: The provider writes out the value that applies when this is left out.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/iothub/iothub_endpoint_storage_container_resource.go
    examples:
      - {before: '', after: '{iothub}/{partition}/{YYYY}/{MM}/{DD}/{HH}/{mm}', is: spurious}
      - {before: '{iothub}/{partition}/{YYYY}/{DD}/{MM}/{HH}/{mm}', after: '{iothub}/{partition}/{YYYY}/{MM}/{DD}/{HH}/{mm}', is: real}

  - id: azurerm.defaults.switch-off
    types: [azurerm_active_directory_domain_service, azurerm_api_management_backend, azurerm_app_configuration_feature, azurerm_app_configuration_key,
      azurerm_app_service, azurerm_app_service_environment_v3, azurerm_app_service_slot, azurerm_app_service_source_control,
      azurerm_app_service_source_control_slot, azurerm_application_gateway, azurerm_application_insights_standard_web_test,
      azurerm_arc_kubernetes_flux_configuration, azurerm_automanage_configuration, azurerm_automation_runbook, azurerm_automation_source_control,
      azurerm_backup_policy_file_share, azurerm_backup_policy_vm, azurerm_backup_policy_vm_workload, azurerm_batch_pool, azurerm_bot_channel_directline,
      azurerm_bot_channel_ms_teams, azurerm_bot_channels_registration, azurerm_bot_service_azure_bot, azurerm_cdn_endpoint, azurerm_cdn_frontdoor_route,
      azurerm_cdn_frontdoor_rule, azurerm_container_app_environment_dapr_component, azurerm_container_group, azurerm_container_registry_task,
      azurerm_cosmosdb_account, azurerm_cosmosdb_mongo_collection, azurerm_custom_ip_prefix, azurerm_dashboard_grafana,
      azurerm_data_factory_dataset_azure_blob, azurerm_data_factory_dataset_binary, azurerm_data_factory_dataset_delimited_text,
      azurerm_data_factory_dataset_json, azurerm_data_factory_dataset_parquet, azurerm_data_factory_linked_service_azure_blob_storage,
      azurerm_data_factory_linked_service_azure_sql_database, azurerm_data_factory_linked_service_cosmosdb_mongoapi,
      azurerm_data_factory_linked_service_data_lake_storage_gen2, azurerm_data_factory_linked_service_kusto,
      azurerm_data_protection_backup_instance_kubernetes_cluster, azurerm_databricks_virtual_network_peering, azurerm_dedicated_host_group,
      azurerm_dev_center, azurerm_dev_center_dev_box_definition, azurerm_dev_center_project_pool, azurerm_disk_encryption_set,
      azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription, azurerm_express_route_circuit,
      azurerm_express_route_connection, azurerm_express_route_gateway, azurerm_frontdoor, azurerm_function_app, azurerm_function_app_flex_consumption,
      azurerm_function_app_slot, azurerm_gallery_application_version, azurerm_hdinsight_hadoop_cluster, azurerm_hdinsight_hbase_cluster,
      azurerm_hdinsight_interactive_query_cluster, azurerm_hdinsight_kafka_cluster, azurerm_hdinsight_spark_cluster, azurerm_healthcare_dicom_service,
      azurerm_healthcare_fhir_service, azurerm_image, azurerm_iot_security_solution, azurerm_iothub, azurerm_iothub_certificate,
      azurerm_iothub_device_update_instance, azurerm_iothub_dps, azurerm_iothub_dps_certificate, azurerm_iothub_file_upload,
      azurerm_key_vault_managed_storage_account, azurerm_kubernetes_cluster, azurerm_kubernetes_flux_configuration, azurerm_kusto_cluster,
      azurerm_kusto_eventgrid_data_connection, azurerm_kusto_script, azurerm_lb_outbound_rule, azurerm_lb_rule, azurerm_linux_function_app,
      azurerm_linux_function_app_slot, azurerm_linux_virtual_machine_scale_set, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_logic_app_standard,
      azurerm_machine_learning_workspace, azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint, azurerm_managed_devops_pool,
      azurerm_marketplace_role_assignment, azurerm_mongo_cluster, azurerm_monitor_scheduled_query_rules_alert_v2,
      azurerm_mssql_database_extended_auditing_policy, azurerm_mssql_managed_instance, azurerm_mssql_managed_instance_security_alert_policy,
      azurerm_mssql_managed_instance_transparent_data_encryption, azurerm_mssql_server_extended_auditing_policy,
      azurerm_mssql_server_transparent_data_encryption, azurerm_mssql_virtual_machine, azurerm_mysql_flexible_server, azurerm_netapp_account,
      azurerm_netapp_volume, azurerm_network_connection_monitor, azurerm_orchestrated_virtual_machine_scale_set,
      azurerm_palo_alto_local_rulestack_certificate, azurerm_palo_alto_local_rulestack_rule,
      azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack, azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama,
      azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager, azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack,
      azurerm_palo_alto_next_generation_firewall_virtual_network_panorama, azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager,
      azurerm_postgresql_flexible_server, azurerm_private_link_service, azurerm_recovery_services_vault, azurerm_redhat_openshift_cluster,
      azurerm_route_server, azurerm_security_center_storage_defender, azurerm_sentinel_alert_rule_nrt, azurerm_sentinel_alert_rule_scheduled,
      azurerm_sentinel_threat_intelligence_indicator, azurerm_servicebus_queue, azurerm_shared_image_version, azurerm_snapshot, azurerm_spring_cloud_app,
      azurerm_spring_cloud_application_insights_application_performance_monitoring, azurerm_spring_cloud_dynatrace_application_performance_monitoring,
      azurerm_spring_cloud_elastic_application_performance_monitoring, azurerm_spring_cloud_service, azurerm_stack_hci_deployment_setting,
      azurerm_stack_hci_virtual_hard_disk, azurerm_storage_account, azurerm_storage_account_local_user, azurerm_storage_blob_inventory_policy,
      azurerm_storage_container_immutability_policy, azurerm_storage_sync_server_endpoint, azurerm_stream_analytics_function_javascript_uda,
      azurerm_stream_analytics_function_javascript_udf, azurerm_synapse_spark_pool, azurerm_synapse_sql_pool_extended_auditing_policy,
      azurerm_synapse_sql_pool_security_alert_policy, azurerm_synapse_workspace_extended_auditing_policy, azurerm_synapse_workspace_security_alert_policy,
      azurerm_traffic_manager_azure_endpoint, azurerm_traffic_manager_external_endpoint, azurerm_virtual_desktop_host_pool, azurerm_virtual_hub,
      azurerm_virtual_machine_restore_point, azurerm_virtual_machine_scale_set, azurerm_virtual_network_gateway, azurerm_virtual_network_gateway_connection,
      azurerm_vpn_gateway_connection, azurerm_vpn_site, azurerm_web_pubsub_hub, azurerm_windows_function_app_slot, azurerm_windows_virtual_machine_scale_set,
      azurerm_windows_web_app, azurerm_windows_web_app_slot, azurerm_workloads_sap_single_node_virtual_instance,
      azurerm_workloads_sap_three_tier_virtual_instance]
    paths: [active_directory.ldap_signing_enabled, active_directory.local_nfs_users_with_ldap_allowed, advanced_filtering_on_arrays_enabled,
      allow_classic_operations, allow_forwarded_traffic, allow_gateway_transit, allow_non_virtual_wan_traffic, always_serve_enabled,
      anonymous_connections_enabled, antimalware.real_time_protection_enabled, antimalware.scheduled_scan_enabled, api_key_enabled,
      assessment.run_immediately, auto_key_rotation_enabled, auto_rotation_enabled, automatic_os_upgrade, automatic_placement_enabled, automatic_sync,
      automation_account_enabled, azure_blob_fs_location.dynamic_file_system_enabled, azure_blob_fs_location.dynamic_filename_enabled,
      azure_blob_fs_location.dynamic_path_enabled, azure_blob_storage_location.dynamic_container_enabled,
      azure_blob_storage_location.dynamic_filename_enabled, azure_blob_storage_location.dynamic_path_enabled, azure_vmware_data_store_enabled,
      backup_datasource_parameters.cluster_scoped_resources_enabled, backup_datasource_parameters.volume_snapshot_enabled, bgp_enabled,
      blob_storage.service_principal.client_certificate_send_chain, boot_diagnostics_enabled, branch_to_branch_traffic_enabled, cache.compression_enabled,
      calling_enabled, circuit_breaker_rule.accept_retry_after_enabled, cloud_tiering_enabled, commissioning_enabled,
      compute_isolation.compute_isolation_enabled, compute_isolation_enabled, conditions.client_port_condition.negate_condition,
      conditions.cookies_condition.negate_condition, conditions.host_name_condition.negate_condition, conditions.http_version_condition.negate_condition,
      conditions.is_device_condition.negate_condition, conditions.post_args_condition.negate_condition, conditions.query_string_condition.negate_condition,
      conditions.remote_address_condition.negate_condition, conditions.request_body_condition.negate_condition,
      conditions.request_header_condition.negate_condition, conditions.request_method_condition.negate_condition,
      conditions.request_scheme_condition.negate_condition, conditions.request_uri_condition.negate_condition,
      conditions.server_port_condition.negate_condition, conditions.socket_address_condition.negate_condition,
      conditions.ssl_protocol_condition.negate_condition, conditions.url_file_extension_condition.negate_condition,
      conditions.url_filename_condition.negate_condition, conditions.url_path_condition.negate_condition, container.volume.empty_dir,
      container.volume.read_only, continue_on_errors_enabled, cors.allow_credentials, cors.credentials_allowed, crash_consistency_mode_enabled,
      cross_region_restore_enabled, custom_persistent_disk.read_only_enabled, data_api_mode_enabled, data_partitions_enabled, data_residency_enabled,
      defender_for_cloud_enabled, deletion_of_replicated_locations_enabled, delivery_rule.cookies_condition.negate_condition,
      delivery_rule.device_condition.negate_condition, delivery_rule.http_version_condition.negate_condition,
      delivery_rule.post_arg_condition.negate_condition, delivery_rule.query_string_condition.negate_condition,
      delivery_rule.remote_address_condition.negate_condition, delivery_rule.request_body_condition.negate_condition,
      delivery_rule.request_header_condition.negate_condition, delivery_rule.request_method_condition.negate_condition,
      delivery_rule.request_scheme_condition.negate_condition, delivery_rule.request_uri_condition.negate_condition,
      delivery_rule.url_file_extension_condition.negate_condition, delivery_rule.url_file_name_condition.negate_condition,
      delivery_rule.url_path_condition.negate_condition, deterministic_outbound_ip_enabled, diagnostic_enabled, dns_settings.use_azure_dns,
      draft.parameters.mandatory, dynamic_enabled, dynamic_executor_allocation_enabled, dynamic_filename_enabled, dynamic_path_enabled,
      email_account_admins_enabled, enable_health_check, exclude_from_latest, express_enabled, express_route_gateway_bypass_enabled,
      file_upload.notifications, filtered_sync_enabled, first_row_as_header, floating_ip_enabled, general_purpose_v2_enabled, geo_location.zone_redundant,
      geo_redundant_backup_enabled, globally_enabled, guest_configuration_enabled, hibernate_support_enabled, http_server_location.dynamic_filename_enabled,
      http_server_location.dynamic_path_enabled, https_only, ignore_errors, incident.grouping.reopen_closed_incidents, incremental_enabled, index.unique,
      init_container.volume.empty_dir, init_container.volume.read_only, input.configuration_parameter, is_system_task, is_verified,
      kustomizations.garbage_collection_enabled, kustomizations.post_build.substitute_from.optional, kustomizations.recreating_enabled, large_volume_enabled,
      locked, log_analytics_enabled, log_unmasked_ips_enabled, malware_scanning_on_upload_enabled, managed_network.provision_on_creation_enabled,
      negate_destination, negate_source, network.private_link_enabled, network_configuration.accelerated_networking_enabled,
      network_interface.enable_accelerated_networking, network_interface.enable_ip_forwarding, network_profile.advanced_networking.observability_enabled,
      network_profile.ip_forwarding, network_profile.preconfigured_network_security_group_enabled, network_rule_set.apply_to_builtin_eventhub_endpoint,
      notifications_enabled, o365_policy.traffic_category.allow_endpoint_enabled, o365_policy.traffic_category.default_endpoint_enabled,
      o365_policy.traffic_category.optimize_endpoint_enabled, os_profile.windows_configuration.hotpatching_enabled, override_subscription_settings_enabled,
      partitioning_enabled, project_catalog_item_sync_enabled, protected_append_writes_all_enabled, protected_append_writes_enabled, proxy_protocol_enabled,
      purge_enabled, rate_limiting_enabled, regenerate_key_automatically, retention_monthly.include_last_days, retention_yearly.include_last_days, revoked,
      rewrite_rule_set.rewrite_rule.condition.ignore_case, rewrite_rule_set.rewrite_rule.url.reroute, rollback_enabled,
      routing_rule.forwarding_configuration.cache_use_dynamic_compression, rules.filter.include_blob_versions, rules.filter.include_deleted,
      rules.filter.include_snapshots, scale_unit.credential_guard_enabled, scale_unit.eu_location_enabled,
      scale_unit.host_network.intent.adapter_property_override_enabled, scale_unit.host_network.intent.qos_policy_override_enabled,
      scale_unit.host_network.intent.virtual_switch_configuration_override_enabled, scale_unit.host_network.storage_connectivity_switchless_enabled,
      scale_unit.infrastructure_network.dhcp_enabled, scheduled_agent_updates.use_session_host_timezone, secure_ldap.external_access_enabled,
      security.kerberos_armoring_enabled, self_signed, sensitive_data_discovery_enabled, server_version_is_32_or_higher, session_level_packages_enabled,
      settings.compression_enabled, sftp_server_location.dynamic_filename_enabled, sftp_server_location.dynamic_path_enabled,
      share_properties.smb.multichannel_enabled, single_server_configuration.secondary_ip_enabled, single_sign_on_enabled,
      site.enhanced_authentication_enabled, site_config.application_stack.python, skip_first_record, skip_service_principal_aad_check,
      smb_access_based_enumeration_enabled, smb_non_browsable_enabled, smtp.verification_skip_enabled, spark_enabled,
      sql_instance.adhoc_workloads_optimization_enabled, sql_instance.instant_file_initialization_enabled, sql_instance.lock_pages_in_memory_enabled,
      ssh_key_enabled, ssh_password_enabled, ssl_profile.verify_client_cert_issuer_dn, ssl_profile.verify_client_certificate_issuer_dn,
      start_task.wait_for_success, status_change_alert_enabled, stop_pending_resize_operation, storage_account_access_key_is_secondary,
      storage_configuration.system_db_on_data_disk_enabled, streaming_endpoint_enabled, streaming_ingestion_enabled, suppression_enabled,
      target_region.exclude_from_latest, target_region.exclude_from_latest_enabled, tcp_reset_enabled, test_configuration.http_configuration.prefer_https,
      three_tier_configuration.secondary_ip_enabled, use_local_git, use_managed_identity, use_manual_integration, use_mercurial, use_remote_gateways,
      v1_legacy_mode_enabled, validate_environment, validation_rules.content.ignore_case, validation_rules.content.pass_if_text_found,
      virtual_machine_scale_set_fabric.security.interactive_logon_enabled, virtual_machine_scale_set_fabric.security.key_vault_management.key_export_enabled,
      virtual_network_image_pull_enabled, vpn_link.bgp_enabled, vpn_link.policy_based_traffic_selector_enabled, vpn_link.ratelimit_enabled,
      workspace_alerts_storage_enabled, zone_redundant, zone_redundant_enabled, zone_resilient]
    default: false
    why: These switches are off unless set, and a state from before they existed lacks them.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/domainservices/active_directory_domain_service_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_backend_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appconfiguration/app_configuration_feature_resource.go
    examples:
      - {type: azurerm_active_directory_domain_service, path: filtered_sync_enabled, before: null, after: false, is: spurious}
      - {type: azurerm_active_directory_domain_service, path: filtered_sync_enabled, before: true, after: false, is: real}
      - {type: azurerm_mssql_server_vulnerability_assessment, path: recurring_scans.email_subscription_admins, before: null, after: false, is: real}
      - {type: azurerm_linux_web_app, path: backup.schedule.keep_at_least_one_backup, before: null, after: false, is: real}

  - id: azurerm.defaults.switch-off-2
    types: [azurerm_automation_dsc_configuration, azurerm_function_app, azurerm_function_app_flex_consumption, azurerm_function_app_slot,
      azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_logic_app_standard,
      azurerm_mssql_server_security_alert_policy, azurerm_virtual_network_gateway_connection, azurerm_windows_function_app, azurerm_windows_function_app_slot,
      azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [auth_settings_v2.login.preserve_url_fragments_for_logins, email_account_admins, log_verbose, private_link_fast_path_enabled,
      site_config.local_mysql_enabled, site_config.websockets_enabled]
    default: false
    why: These switches are off unless set, and a state from before they existed lacks them.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_dsc_configuration_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/function_app.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/auth_v2_schema.go
    examples:
      - {type: azurerm_automation_dsc_configuration, path: log_verbose, before: null, after: false, is: spurious}
      - {type: azurerm_automation_dsc_configuration, path: log_verbose, before: true, after: false, is: real}

  - id: azurerm.defaults.switch-off-4
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [site_config.vnet_route_all_enabled]
    default: false
    why: These switches are off unless set, and a state from before they existed lacks them.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/function_app_slot_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/linux_web_app_schema.go
    examples:
      - {type: azurerm_function_app_flex_consumption, path: site_config.vnet_route_all_enabled, before: null, after: false, is: spurious}
      - {type: azurerm_function_app_flex_consumption, path: site_config.vnet_route_all_enabled, before: true, after: false, is: real}

  - id: azurerm.defaults.stored-false
    types: [azurerm_api_management_authorization_server, azurerm_api_management_gateway_certificate_authority,
      azurerm_api_management_gateway_host_name_configuration, azurerm_app_service_plan, azurerm_automation_connection_type, azurerm_automation_runbook,
      azurerm_bot_channel_directline, azurerm_bot_channel_web_chat, azurerm_cdn_frontdoor_rule, azurerm_data_factory_integration_runtime_azure,
      azurerm_data_factory_integration_runtime_self_hosted, azurerm_data_factory_linked_service_sftp, azurerm_data_factory_trigger_blob_event,
      azurerm_email_communication_service_domain, azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription,
      azurerm_express_route_connection, azurerm_function_app_flex_consumption, azurerm_hdinsight_hadoop_cluster, azurerm_healthcare_fhir_service,
      azurerm_healthcare_service, azurerm_hpc_cache, azurerm_hpc_cache_access_policy, azurerm_kubernetes_cluster, azurerm_lb_nat_pool,
      azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_logic_app_standard,
      azurerm_machine_learning_workspace, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_mssql_elasticpool, azurerm_mssql_virtual_machine,
      azurerm_netapp_volume, azurerm_network_manager_connectivity_configuration, azurerm_nginx_deployment, azurerm_postgresql_server,
      azurerm_recovery_services_vault, azurerm_redis_cache, azurerm_service_fabric_cluster, azurerm_service_fabric_managed_cluster, azurerm_shared_image,
      azurerm_spring_cloud_api_portal, azurerm_spring_cloud_app_dynamics_application_performance_monitoring, azurerm_spring_cloud_certificate,
      azurerm_spring_cloud_gateway_route_config, azurerm_spring_cloud_new_relic_application_performance_monitoring, azurerm_storage_management_policy,
      azurerm_traffic_manager_profile, azurerm_virtual_machine_scale_set, azurerm_windows_function_app, azurerm_windows_function_app_slot,
      azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [accelerated_network_support_enabled, access_rule.root_squash_enabled, actions.route_configuration_override_action.compression_enabled,
      api_try_out_enabled, applies_to_group.global_mesh_enabled, applies_to_group.use_hub_gateway, audit_mode_enabled,
      auth_settings_v2.active_directory_v2.www_authentication_disabled, authentication.smart_proxy_enabled, authentication_configuration.smart_proxy_enabled,
      auto_app_naming_enabled, auto_backup.system_databases_backup_enabled, automatically_rotate_key_to_latest_enabled, backup_service_enabled,
      classic_vmware_replication_enabled, confidential_vm_enabled, confidential_vm_supported, cors_configuration.allow_credentials,
      default_access_policy.access_rule.root_squash_enabled, delete_existing_peering_enabled, diagnose_support_enabled,
      directory_ldap.download_certificate_automatically, disk_controller_type_nvme_enabled, draft.edit_mode_enabled, exclude_private_key,
      export_policy_rule.kerberos_5_read_only_enabled, export_policy_rule.kerberos_5_read_write_enabled, export_policy_rule.kerberos_5i_read_only_enabled,
      export_policy_rule.kerberos_5i_read_write_enabled, export_policy_rule.kerberos_5p_read_only_enabled, export_policy_rule.kerberos_5p_read_write_enabled,
      field.is_optional, floating_ip_enabled, global_mesh_enabled, globally_enabled, high_business_impact, https_only_enabled, ignore_empty_blobs, is_global,
      is_trusted, is_xenon, network_profile.accelerated_networking, node_type.is_stateless, node_type.multiple_availability_zones,
      node_type.multiple_placement_groups_enabled, node_type.stateless, oms_agent.msi_auth_for_monitoring_enabled, private_link_fast_path_enabled,
      r_services_enabled, redis_configuration.active_directory_authentication_enabled, request_client_certificate_enabled,
      roles.edge_node.https_endpoints.disable_gateway_auth, route.sso_validation_enabled, route.token_relay,
      rule.actions.base_blob.auto_tier_to_hot_from_cool_enabled, self_contained_interactive_authoring_enabled, site.endpoint_parameters_enabled,
      skip_host_key_validation, skip_query_validation, smb_continuous_availability_enabled, specialized, sso_validation_enabled,
      subject_filter.case_sensitive, support_state, tcp_reset_enabled, threat_detection_policy.email_account_admins, traffic_view_enabled,
      trusted_launch_supported, upgrade_policy.force_restart_enabled, user_engagement_tracking_enabled, virtual_network_enabled, vnet_content_share_enabled,
      zone_redundant]
    default: {values: [false], side: stored}
    why: The provider stores false for these switches while they are not set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_authorization_server_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_gateway_certificate_authority_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_gateway_host_name_configuration_resource.go
    examples:
      - {type: azurerm_api_management_authorization_server, path: support_state, before: false, after: null, is: spurious}
      - {type: azurerm_api_management_authorization_server, path: support_state, before: true, after: null, is: real}

  - id: azurerm.defaults.stored-false-2
    types: [azurerm_spring_cloud_gateway, azurerm_spring_cloud_service]
    paths: [cors.credentials_allowed, https_only, service_registry_enabled]
    default: {values: [false], side: stored}
    why: The provider stores false for these switches while they are not set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/springcloud/spring_cloud_gateway_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/springcloud/spring_cloud_service_resource.go
    examples:
      - {type: azurerm_spring_cloud_gateway, path: https_only, before: false, after: null, is: spurious}
      - {type: azurerm_spring_cloud_gateway, path: https_only, before: true, after: null, is: real}

  - id: azurerm.defaults.stored-zero
    types: [azurerm_api_management_api_diagnostic, azurerm_api_management_diagnostic, azurerm_automation_runbook,
      azurerm_automation_software_update_configuration, azurerm_backup_policy_vm_workload, azurerm_cdn_frontdoor_firewall_policy, azurerm_container_app,
      azurerm_container_app_job, azurerm_container_group, azurerm_container_registry_task, azurerm_cosmosdb_gremlin_graph, azurerm_cosmosdb_sql_container,
      azurerm_data_factory_integration_runtime_azure_ssis, azurerm_data_factory_linked_service_azure_databricks, azurerm_elastic_san,
      azurerm_eventgrid_event_subscription, azurerm_eventgrid_system_topic_event_subscription, azurerm_express_route_circuit,
      azurerm_frontdoor_firewall_policy, azurerm_hdinsight_hadoop_cluster, azurerm_hpc_cache_blob_nfs_target, azurerm_hpc_cache_nfs_target,
      azurerm_key_vault_key, azurerm_key_vault_managed_hardware_security_module, azurerm_key_vault_managed_hardware_security_module_key,
      azurerm_kubernetes_fleet_update_run, azurerm_kubernetes_fleet_update_strategy, azurerm_lb_nat_rule,
      azurerm_logic_app_integration_account_batch_configuration, azurerm_managed_devops_pool, azurerm_management_group_policy_remediation,
      azurerm_mongo_cluster, azurerm_mssql_virtual_machine, azurerm_mssql_virtual_machine_availability_group_listener, azurerm_netapp_pool,
      azurerm_network_connection_monitor, azurerm_oracle_cloud_vm_cluster, azurerm_orbital_contact_profile, azurerm_private_dns_resolver_forwarding_rule,
      azurerm_resource_group_policy_remediation, azurerm_resource_policy_remediation, azurerm_service_fabric_cluster, azurerm_shared_image,
      azurerm_spring_cloud_app_dynamics_application_performance_monitoring, azurerm_spring_cloud_configuration_service,
      azurerm_spring_cloud_customized_accelerator, azurerm_spring_cloud_new_relic_application_performance_monitoring, azurerm_spring_cloud_service,
      azurerm_stack_hci_logical_network, azurerm_stack_hci_virtual_hard_disk, azurerm_storage_sync_server_endpoint, azurerm_subscription_policy_remediation,
      azurerm_synapse_spark_pool, azurerm_synapse_sql_pool_workload_group, azurerm_system_center_virtual_machine_manager_server,
      azurerm_system_center_virtual_machine_manager_virtual_machine_instance, azurerm_traffic_manager_nested_endpoint, azurerm_traffic_manager_profile,
      azurerm_virtual_desktop_application, azurerm_virtual_network_gateway, azurerm_web_application_firewall_policy, azurerm_windows_web_app,
      azurerm_windows_web_app_slot]
    paths: [app_server_port, assessment.schedule.monthly_occurrence, azure_function_endpoint.max_events_per_batch,
      azure_function_endpoint.preferred_batch_size_in_kilobytes, backend_request.body_bytes, backend_response.body_bytes, bandwidth_in_gbps, bgp_settings.asn,
      bgp_settings.peer_weight, block_size_in_bytes, cache_size, container.cpu_limit, container.liveness_probe.failure_threshold,
      container.liveness_probe.http_get.port, container.liveness_probe.initial_delay_seconds, container.liveness_probe.period_seconds,
      container.liveness_probe.success_threshold, container.liveness_probe.timeout_seconds, container.memory_limit,
      container.readiness_probe.failure_threshold, container.readiness_probe.http_get.port, container.readiness_probe.initial_delay_seconds,
      container.readiness_probe.period_seconds, container.readiness_probe.success_threshold, container.readiness_probe.timeout_seconds, controller_port,
      copy_compute_scale.data_integration_unit, custom_block_response_status_code, custom_rules.rate_limit_threshold, custom_throughput_mibps, dapr.app_port,
      extended_size_in_tib, file_system_configuration.size_in_gb, frontend_port_end, frontend_port_start, frontend_request.body_bytes,
      frontend_response.body_bytes, git_repository.interval_in_seconds, hardware.dynamic_memory_max_in_mb, hardware.memory_in_mb, icon_index,
      ingress.exposed_port, instance_pool.max_number_of_workers, key_size, log_activity_trace_level, logical_sector_in_bytes, max_executors,
      max_recommended_memory_in_gb, max_return, minimum_elevation_degrees, minimum_required_child_endpoints_ipv4, minimum_required_child_endpoints_ipv6,
      network.read_timeout_seconds, new_cluster_config.max_number_of_workers, node_type.reverse_proxy_endpoint_port, parallel_deployments,
      partition_key_version, physical_sector_in_bytes, pipeline_external_compute_scale.number_of_external_nodes,
      pipeline_external_compute_scale.number_of_pipeline_nodes, port, protection_policy.backup.frequency_in_minutes, query_execution_timeout_in_seconds,
      refresh_interval_in_seconds, release_criteria.batch_size, roles.edge_node.https_endpoints.destination_port, schedule.interval, security_domain_quorum,
      site_config.auto_heal_setting.trigger.private_memory_kb, source_trigger.authentication.expire_in_seconds, stage.after_stage_wait_in_seconds,
      stateful_agent.manual_resource_prediction.all_week_schedule, stateless_agent.manual_resource_prediction.all_week_schedule, storage_disk.disk_size_gb,
      storage_size_in_gb, subnet.vlan_id, target_dns_servers.port, template.init_container.cpu, test_configuration.http_configuration.port,
      test_configuration.success_threshold.round_trip_time_ms, tier_files_older_than_days, verification_timer_in_seconds,
      webhook_endpoint.max_events_per_batch, webhook_endpoint.preferred_batch_size_in_kilobytes, write_back_timer_in_seconds]
    default: {values: [0], side: stored}
    why: The provider stores 0 for these numbers while they are not set.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_diagnostic_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_runbook_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/automation/automation_software_update_configuration_resource.go
    examples:
      - {type: azurerm_automation_runbook, path: log_activity_trace_level, before: 0, after: null, is: spurious}
      - {type: azurerm_automation_runbook, path: log_activity_trace_level, before: 2, after: null, is: real}
      - {type: azurerm_dev_center_project, path: maximum_dev_boxes_per_user, before: 0, after: null, is: real}
