rules:
  - id: azurerm.keywords.everywhere
    types: [azurerm_*]
    paths: ['**.absolute_criteria', '**.accelerator_type', '**.accept_grow_capacity_pool_for_short_term_clone_split', '**.accepted_protocols',
      '**.access_level', '**.access_mode', '**.access_tier', '**.account_creation_source', '**.action_result', '**.action_type', '**.address_prefix_type',
      '**.advanced_week_days', '**.aggregation_method', '**.agreement_type', '**.alert_sensitivity', '**.allocation_method', '**.allocation_policy',
      '**.allocation_strategy', '**.allowed_authentication_modes', '**.allowed_copy_scope', '**.allowed_request_types',
      '**.alternative_authentication_name_source', '**.anti_spyware_profile', '**.anti_virus_profile', '**.api_type', '**.app_protocol',
      '**.application_mode', '**.application_performance_monitoring_types', '**.apply_on_network_intent_policy_based_services', '**.artifact_source',
      '**.assignment_type', '**.authentication_failure_mode', '**.authentication_method', '**.authentication_methods', '**.authentication_mode',
      '**.authentication_types', '**.authorization_methods', '**.authorization_type', '**.auto_generated_domain_name_label_scope', '**.auto_provision',
      '**.auto_tracking', '**.automatic_upgrade_channel', '**.auxiliary_mode', '**.auxiliary_sku', '**.backend_pool_type', '**.backend_protocol',
      '**.backup_tier', '**.baseline_name', '**.bearer_token_sending_methods', '**.behavior_on_match', '**.billing_cycle', '**.binding_type',
      '**.blob_storage_event_type', '**.blob_types', '**.blob_write_mode', '**.build_agent_pool_size', '**.bus_type', '**.by_alert_details', '**.by_entities',
      '**.cache_behavior', '**.cache_query_parameter_strip_directive', '**.certificate_binding_type', '**.certificate_location', '**.certificate_store_name',
      '**.certificate_type', '**.channel_encryption_type', '**.checkpoint_type', '**.cipher_suites', '**.classifications_to_include', '**.cleanup_policy',
      '**.cleanup_preference', '**.client_authentication_method', '**.client_cert_mode', '**.client_certificate_mode', '**.client_protocol', '**.client_type',
      '**.clone_type', '**.cluster_purpose', '**.cluster_subnet_type', '**.clustering_policy', '**.command_line_argument_policy', '**.compatibility_level',
      '**.compliance_security_profile_standards', '**.compression_codec', '**.compression_level', '**.compute_tier', '**.compute_type',
      '**.configuration_mode', '**.connection_direction', '**.connection_mode', '**.connection_policy', '**.connection_protocol', '**.connectivity_topology',
      '**.consistency_type', '**.container_access_type', '**.content_format', '**.content_storage_policy', '**.cookie_expiration_convention', '**.copy_mode',
      '**.coverage_level', '**.cpu_manager_policy', '**.create_mode', '**.current_stack', '**.custom_rule_type', '**.data_disk_type', '**.data_location',
      '**.data_persistence_authentication_method', '**.data_plane_proxy_authentication_mode', '**.data_residency_location', '**.data_source_type',
      '**.data_store_type', '**.data_types', '**.database_format', '**.database_routing_type', '**.database_type', '**.database_workload',
      '**.datastore_type', '**.day_of_week', '**.db_workload', '**.ddos_protection_mode', '**.decryption_rule_type', '**.default_identity_type',
      '**.default_nginx_controller', '**.default_node_pools', '**.default_principal_modification_kind', '**.default_recovery_disk_type',
      '**.default_share_level_permission', '**.denied_request_types', '**.deployment_environment', '**.deployment_mode',
      '**.destination_identity_resolution_type', '**.destination_port_behavior', '**.destination_types', '**.destinations_type', '**.detector_type',
      '**.dh_group', '**.directory_type', '**.disabled_alerts', '**.disabled_data_sources', '**.disabled_protocols', '**.disk_controller_type',
      '**.disk_encryption_target', '**.disk_file_format', '**.disk_type', '**.disk_types_not_allowed', '**.dns_endpoint_type',
      '**.dns_name_label_reuse_policy', '**.dns_subscription', '**.domain_configuration_type', '**.domain_control_validation', '**.domain_join_type',
      '**.domain_management', '**.domain_name_label_scope', '**.durability_level', '**.duration_type', '**.dynamic_vnet_assignment_scope', '**.e911_type',
      '**.elevation_level', '**.enabled_protocol', '**.enclave_type', '**.encryption_algorithm', '**.encryption_key_source', '**.encryption_type',
      '**.endpoint_type', '**.entity_matching_method', '**.entity_type', '**.evaluation_frequency', '**.event_delivery_schema', '**.event_source',
      '**.events_out_of_order_policy', '**.events_to_export', '**.eviction_policy', '**.exemption_category', '**.expiration_action', '**.facility_names',
      '**.fail_over_directions', '**.fail_over_types', '**.failover_mode', '**.file_blocking_profile', '**.file_system_level', '**.format_type',
      '**.forward_proxy_convention', '**.forwarding_protocol', '**.frequency_unit', '**.ftps_state', '**.full_backup_frequency', '**.gpu_driver',
      '**.gpu_instance', '**.grant_types', '**.group_connectivity', '**.group_rate_limit_by', '**.header_action', '**.header_action_type',
      '**.high_availability_mode', '**.high_availability_type', '**.host_type', '**.http_correlation_protocol', '**.http_verb', '**.hub_routing_preference',
      '**.hybrid_secondary_usage', '**.hyper_v_generation', '**.hyperv_generation', '**.identity_provider_type', '**.ike_encryption',
      '**.ike_encryption_algorithm', '**.ike_integrity', '**.ike_integrity_algorithm', '**.implementation_effort', '**.in_guest_user_patch_mode',
      '**.incoming_traffic_policy', '**.infrastructure_provider', '**.ingestion_access_mode', '**.initial_download_policy', '**.input_schema',
      '**.instance_size', '**.integrity_algorithm', '**.inter_node_communication', '**.internal_load_balancing_mode', '**.ip_allocation_method',
      '**.ip_restriction_default_action', '**.ip_versions', '**.ipsec_encryption', '**.ipsec_integrity', '**.ipv4_address_type', '**.ipv6_address_type',
      '**.isolation_mode', '**.isolation_scope', '**.java_container', '**.java_server', '**.kerberos_ticket_encryption_type', '**.key_opts', '**.key_source',
      '**.key_type', '**.key_usage', '**.key_vault_network_access', '**.kubelet_disk_type', '**.language_framework', '**.ledger_role_name', '**.ledger_type',
      '**.load_balancer_sku', '**.load_balancer_type', '**.local_cache_mode', '**.lock_level', '**.lock_mode', '**.log_analytics_destination_type',
      '**.log_level', '**.log_levels', '**.log_type', '**.login_mode', '**.logs_destination', '**.mac_address_type', '**.maintenance_configuration_name',
      '**.managed_pipeline_mode', '**.managed_resources_network_access_type', '**.map_type', '**.marketplace_subscription', '**.match_condition',
      '**.match_variable', '**.maximum_duration', '**.member_type', '**.membership_type', '**.metric_trigger_type', '**.microsoft_app_type',
      '**.minimum_tls_cipher_suite', '**.multi_factor_auth_provider', '**.mute_actions_after_alert_duration', '**.namespace_type', '**.network_access_policy',
      '**.network_data_plane', '**.network_features', '**.network_mode', '**.network_plugin', '**.network_plugin_mode', '**.network_policy',
      '**.network_rule_bypass_option', '**.network_security_group_rules_required', '**.next_hop_type', '**.next_step_if_matched',
      '**.node_deallocation_method', '**.node_fill_type', '**.node_os_upgrade_channel', '**.node_size', '**.node_size_family', '**.notification_level',
      '**.notification_type', '**.off_peak_load_balancing_algorithm', '**.office365_local_breakout_category', '**.on_these_days', '**.operation_name_format',
      '**.org_creation_source', '**.os_disk_placement', '**.os_disk_storage_account_type', '**.os_disk_type', '**.os_sku', '**.os_state', '**.os_types',
      '**.outbound_type', '**.output_error_policy', '**.partition_key_kind', '**.partner_topic_routing_mode', '**.patch_assessment_mode', '**.patch_mode',
      '**.pattern_type', '**.peak_load_balancing_algorithm', '**.peering_type', '**.persistence_append_only_file_backup_frequency',
      '**.persistence_redis_database_backup_frequency', '**.personal_desktop_assignment_type', '**.pfs_group', '**.pod_security_standards_level',
      '**.policy_state', '**.policy_type', '**.polling_frequency', '**.pool_allocation_mode', '**.prediction_preference', '**.preferred_app_group_type',
      '**.principal_permissions_action', '**.private_endpoint_network_policies', '**.private_endpoint_vnet_policies', '**.private_ip_allocation_method',
      '**.probe_method', '**.probe_protocol', '**.product_filter', '**.product_type', '**.property_type', '**.protocol_type', '**.protocols_enabled',
      '**.provisioning_action', '**.proxy_override', '**.public_address_provisioning_type', '**.public_ip_type', '**.public_network_access', '**.qos_type',
      '**.query_access_mode', '**.query_string_caching_behavior', '**.query_time_range_override', '**.query_type', '**.querypool_connection_mode',
      '**.querystring_caching_behaviour', '**.queue_encryption_key_type', '**.quota_type', '**.ramp_down_load_balancing_algorithm',
      '**.ramp_down_stop_hosts_when', '**.ramp_up_load_balancing_algorithm', '**.rate_limit_duration', '**.read_permissions', '**.readable_secondary',
      '**.reboot_setting', '**.recommendation_category', '**.recommendation_impact', '**.record_start_timestamp_format', '**.redirect_protocol',
      '**.redirect_type', '**.reference_type', '**.refresh_type', '**.refreshable_model', '**.reliability_level', '**.repeat_cadence',
      '**.replication_frequency', '**.replication_mode', '**.replication_region', '**.replication_role', '**.request_type', '**.resolution_policy',
      '**.resource_discovery_mode', '**.retention_policy_type', '**.retrieval_policy', '**.revision_mode', '**.route_table_usage_mode',
      '**.routing_preference', '**.routing_type', '**.rule_type', '**.runtime_language', '**.runtime_name', '**.runtime_stack', '**.sap_product',
      '**.sas_type', '**.scale_down_mode', '**.scale_mode', '**.schedule_policy_type', '**.schedule_run_days', '**.schedule_run_frequency',
      '**.scheduled_scan_type', '**.schema_compatibility', '**.schema_type', '**.scm_ip_restriction_default_action', '**.scope_access', '**.scope_accesses',
      '**.script_level', '**.secondary_type', '**.security_encryption_type', '**.security_style', '**.security_type', '**.selector_match_operator',
      '**.semantic_search_sku', '**.service_data_auth_identity', '**.service_data_identity', '**.service_fabric_zonal_upgrade_mode', '**.service_level',
      '**.service_mode', '**.service_principal_type', '**.service_resources', '**.session_affinity', '**.severities_allowed', '**.severity_filter',
      '**.severity_threshold', '**.sharing_scope', '**.single_sign_on', '**.single_sign_on_enabled', '**.sku_size', '**.soft_delete',
      '**.source_control_type', '**.source_platform', '**.source_type', '**.sql_connectivity_type', '**.sql_image_sku', '**.sql_license_type',
      '**.ssl_minimal_tls_version_enforced', '**.ssl_state', '**.start_day', '**.start_mode', '**.start_tls_policy',
      '**.static_vnet_local_route_override_criteria', '**.stop_day', '**.storage_account_authentication_mode', '**.storage_authentication_type',
      '**.storage_container_type', '**.storage_key_type', '**.storage_kind', '**.storage_mode_type', '**.storage_redundancy', '**.storage_sku',
      '**.storage_tier', '**.storage_workload_type', '**.store_location', '**.sub_resource_target', '**.support_plan', '**.supported_os_type',
      '**.supported_protocols', '**.synchronous_mode', '**.table_encryption_key_type', '**.tag_filter', '**.target_disk_type',
      '**.target_node_communication_mode', '**.target_platform', '**.target_resource_type', '**.threat_analysis_tactics', '**.threat_intel_mode',
      '**.threat_intelligence_mode', '**.thumbprint_algorithm', '**.tiering_policy', '**.time_aggregation_method', '**.token_type',
      '**.topology_manager_policy', '**.traffic_type', '**.transparent_huge_page', '**.transparent_huge_page_defrag', '**.transparent_huge_page_enabled',
      '**.trigger_operator', '**.triggers_on', '**.triggers_when', '**.unauthenticated_action', '**.unauthenticated_client_action',
      '**.undrainable_node_behavior', '**.update_trigger_payload_type', '**.upgrade_mode', '**.upgrade_policy_mode', '**.upgrade_wave',
      '**.url_filtering_profile', '**.usage_model', '**.usage_type', '**.user_impact', '**.validation_type', '**.verify_client_certificate_revocation',
      '**.version_upgrade_option', '**.versioning_scheme', '**.vhd_type', '**.virtual_machine_state', '**.virtual_network_type', '**.vm_priority',
      '**.vmss_zonal_upgrade_mode', '**.vnet_solution', '**.vpn_auth_types', '**.vpn_authentication_types', '**.vpn_client_protocols', '**.vpn_protocols',
      '**.vulnerability_assessment_provider', '**.vulnerability_profile', '**.week_index', '**.weeks_of_month', '**.window_duration', '**.window_size',
      '**.witness_type', '**.workload_profile_type', '**.workload_runtime', '**.workload_type', '**.write_permissions', '**.xml_format']
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.0/internal/services/loganalytics/log_analytics_linked_storage_account_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/containers/kubernetes_cluster_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.2.0/CHANGELOG-v3.md
    examples:
      - {type: azurerm_log_analytics_linked_storage_account, path: data_source_type, before: AzureWatson, after: azurewatson, is: spurious}
      - {type: azurerm_log_analytics_linked_storage_account, path: data_source_type, before: CustomLogs, after: query, is: real}

  - id: azurerm.keywords.by-type
    types: [azurerm_ai_services, azurerm_api_management, azurerm_api_management_api_diagnostic, azurerm_api_management_diagnostic,
      azurerm_api_management_global_schema, azurerm_api_management_group, azurerm_api_management_subscription, azurerm_api_management_user,
      azurerm_app_configuration_key, azurerm_app_service, azurerm_app_service_connection, azurerm_app_service_slot,
      azurerm_application_insights_analytics_item, azurerm_arc_resource_bridge_appliance, azurerm_automation_software_update_configuration,
      azurerm_backup_policy_vm, azurerm_backup_protected_vm, azurerm_batch_account, azurerm_cdn_endpoint, azurerm_cdn_frontdoor_custom_domain,
      azurerm_cdn_frontdoor_firewall_policy, azurerm_cdn_frontdoor_origin, azurerm_cdn_frontdoor_rule, azurerm_cognitive_account,
      azurerm_cognitive_account_rai_policy, azurerm_consumption_budget_management_group, azurerm_container_app, azurerm_container_app_job,
      azurerm_container_connected_registry, azurerm_container_group, azurerm_container_registry_agent_pool, azurerm_container_registry_task,
      azurerm_container_registry_webhook, azurerm_cosmosdb_account, azurerm_cosmosdb_gremlin_graph, azurerm_cosmosdb_sql_container,
      azurerm_cosmosdb_sql_role_definition, azurerm_cosmosdb_sql_trigger, azurerm_cost_management_scheduled_action, azurerm_data_factory,
      azurerm_data_factory_dataset_azure_blob, azurerm_data_factory_dataset_azure_sql_table, azurerm_data_factory_dataset_binary,
      azurerm_data_factory_dataset_cosmosdb_sqlapi, azurerm_data_factory_dataset_delimited_text, azurerm_data_factory_dataset_http,
      azurerm_data_factory_dataset_json, azurerm_data_factory_dataset_mysql, azurerm_data_factory_dataset_parquet, azurerm_data_factory_dataset_postgresql,
      azurerm_data_factory_dataset_snowflake, azurerm_data_factory_dataset_sql_server_table, azurerm_data_factory_integration_runtime_azure_ssis,
      azurerm_data_factory_linked_service_sftp, azurerm_data_protection_backup_policy_data_lake_storage,
      azurerm_data_protection_backup_policy_mysql_flexible_server, azurerm_data_protection_backup_policy_postgresql_flexible_server,
      azurerm_data_protection_backup_vault, azurerm_data_share, azurerm_datadog_monitor_tag_rule, azurerm_dynatrace_tag_rules,
      azurerm_elastic_cloud_elasticsearch, azurerm_elastic_san_volume_group, azurerm_eventgrid_event_subscription, azurerm_eventgrid_namespace,
      azurerm_eventgrid_partner_namespace, azurerm_eventgrid_system_topic_event_subscription, azurerm_express_route_port,
      azurerm_firewall_application_rule_collection, azurerm_firewall_nat_rule_collection, azurerm_firewall_network_rule_collection, azurerm_firewall_policy,
      azurerm_firewall_policy_rule_collection_group, azurerm_frontdoor_custom_https_configuration, azurerm_frontdoor_firewall_policy,
      azurerm_frontdoor_rules_engine, azurerm_function_app, azurerm_function_app_connection, azurerm_function_app_flex_consumption, azurerm_function_app_slot,
      azurerm_healthcare_fhir_service, azurerm_healthcare_service, azurerm_hpc_cache, azurerm_hpc_cache_access_policy, azurerm_image,
      azurerm_iot_security_device_group, azurerm_iothub_dps, azurerm_iothub_endpoint_cosmosdb_account, azurerm_iothub_endpoint_eventhub,
      azurerm_iothub_endpoint_servicebus_queue, azurerm_iothub_endpoint_servicebus_topic, azurerm_iothub_endpoint_storage_container,
      azurerm_iothub_file_upload, azurerm_key_vault, azurerm_key_vault_certificate, azurerm_key_vault_key, azurerm_key_vault_managed_hardware_security_module,
      azurerm_key_vault_managed_hardware_security_module_key, azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_deployment_safeguard,
      azurerm_kubernetes_cluster_node_pool, azurerm_kubernetes_fleet_update_run, azurerm_kubernetes_flux_configuration,
      azurerm_kusto_cluster_principal_assignment, azurerm_kusto_database_principal_assignment, azurerm_kusto_eventhub_data_connection,
      azurerm_lb_backend_address_pool, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_virtual_machine,
      azurerm_linux_virtual_machine_scale_set, azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_log_analytics_query_pack_query,
      azurerm_log_analytics_workspace_table, azurerm_log_analytics_workspace_table_custom_log, azurerm_logic_app_action_http,
      azurerm_logic_app_integration_account_batch_configuration, azurerm_logic_app_trigger_http_request, azurerm_maintenance_assignment_dynamic_scope,
      azurerm_maintenance_configuration, azurerm_managed_devops_pool, azurerm_managed_lustre_file_system, azurerm_mongo_cluster, azurerm_mongo_cluster_user,
      azurerm_monitor_activity_log_alert, azurerm_monitor_autoscale_setting, azurerm_monitor_data_collection_rule, azurerm_monitor_metric_alert,
      azurerm_monitor_scheduled_query_rules_alert, azurerm_monitor_scheduled_query_rules_alert_v2, azurerm_monitor_scheduled_query_rules_log,
      azurerm_monitor_smart_detector_alert_rule, azurerm_mssql_database, azurerm_mssql_failover_group, azurerm_mssql_job_schedule,
      azurerm_mssql_managed_instance, azurerm_mssql_managed_instance_failover_group, azurerm_mssql_virtual_machine, azurerm_mysql_flexible_server,
      azurerm_network_connection_monitor, azurerm_network_manager_admin_rule, azurerm_network_manager_routing_rule,
      azurerm_network_security_perimeter_access_rule, azurerm_new_relic_tag_rule, azurerm_oracle_autonomous_database,
      azurerm_oracle_autonomous_database_backup, azurerm_oracle_autonomous_database_clone_from_backup, azurerm_oracle_autonomous_database_clone_from_database,
      azurerm_orbital_contact_profile, azurerm_orbital_spacecraft, azurerm_orchestrated_virtual_machine_scale_set, azurerm_palo_alto_local_rulestack_rule,
      azurerm_policy_definition, azurerm_postgresql_flexible_server, azurerm_postgresql_flexible_server_active_directory_administrator,
      azurerm_postgresql_flexible_server_virtual_endpoint, azurerm_powerbi_embedded, azurerm_recovery_services_vault, azurerm_redhat_openshift_cluster,
      azurerm_resource_group_template_deployment, azurerm_role_assignment, azurerm_role_management_policy, azurerm_route_map,
      azurerm_security_center_assessment_policy, azurerm_security_center_automation, azurerm_security_center_setting,
      azurerm_security_center_subscription_pricing, azurerm_sentinel_alert_rule_anomaly_built_in, azurerm_sentinel_alert_rule_anomaly_duplicate,
      azurerm_sentinel_alert_rule_nrt, azurerm_sentinel_alert_rule_scheduled, azurerm_sentinel_automation_rule, azurerm_sentinel_metadata,
      azurerm_service_fabric_managed_cluster, azurerm_shared_image, azurerm_site_recovery_protection_container_mapping,
      azurerm_site_recovery_replication_recovery_plan, azurerm_source_control_token, azurerm_spring_cloud_connection, azurerm_spring_cloud_gateway,
      azurerm_spring_cloud_service, azurerm_storage_account, azurerm_storage_account_local_user, azurerm_storage_account_network_rules,
      azurerm_storage_account_queue_properties, azurerm_storage_data_lake_gen2_filesystem, azurerm_storage_data_lake_gen2_path,
      azurerm_storage_management_policy, azurerm_stream_analytics_function_javascript_uda, azurerm_stream_analytics_function_javascript_udf,
      azurerm_stream_analytics_job, azurerm_stream_analytics_output_blob, azurerm_stream_analytics_output_eventhub,
      azurerm_stream_analytics_output_servicebus_queue, azurerm_stream_analytics_output_servicebus_topic, azurerm_stream_analytics_reference_input_blob,
      azurerm_stream_analytics_stream_input_blob, azurerm_stream_analytics_stream_input_eventhub, azurerm_stream_analytics_stream_input_eventhub_v2,
      azurerm_stream_analytics_stream_input_iothub, azurerm_subnet_service_endpoint_storage_policy, azurerm_subscription, azurerm_synapse_linked_service,
      azurerm_synapse_role_assignment, azurerm_synapse_sql_pool_workload_classifier, azurerm_virtual_desktop_application_group,
      azurerm_virtual_desktop_host_pool, azurerm_virtual_desktop_scaling_plan, azurerm_virtual_hub_security_partner_provider,
      azurerm_virtual_machine_scale_set, azurerm_virtual_network, azurerm_virtual_network_gateway_nat_rule, azurerm_voice_services_communications_gateway,
      azurerm_vpn_gateway_nat_rule, azurerm_vpn_server_configuration_policy_group, azurerm_web_application_firewall_policy, azurerm_windows_function_app,
      azurerm_windows_function_app_slot, azurerm_windows_virtual_machine, azurerm_windows_virtual_machine_scale_set, azurerm_windows_web_app,
      azurerm_windows_web_app_slot]
    paths: [access_rule.access, ace.type, action, action.type, action_incident.classification, action_incident.severity, action_incident.status,
      activation_rules.approval_stage.primary_approver.type, active_assignment_rules.expire_after, api_server_profile.visibility,
      application_rule_collection.action, application_rule_collection.rule.protocols.type, architecture, auth_settings.default_provider,
      authentication.certificate.type, authentication.type, authentication_type, auto_backup.manual_schedule.days_of_week, auto_scaler_profile.expander,
      automatic_instance_repair.action, automatic_update.authentication_type, azure_active_directory_administrator.principal_type,
      azure_devops_organization.permission.kind, backend_request.data_masking.headers.mode, backend_request.data_masking.query_params.mode,
      backend_response.data_masking.headers.mode, backend_response.data_masking.query_params.mode, backup.tier, backup.type, base_image_trigger.type,
      billing_type, blob_properties.cors_rule.allowed_methods, boot_recovery_group.post_action.type, boot_recovery_group.pre_action.type, bypass,
      catalog_info.pricing_tier, categories, certificate.store_name, certificate_policy.key_properties.curve, codecs, column.type, compression,
      compression.level, compression.type, conditions.client_port_condition.operator, conditions.cookies_condition.operator,
      conditions.cookies_condition.transforms, conditions.host_name_condition.operator, conditions.host_name_condition.transforms,
      conditions.http_version_condition.operator, conditions.is_device_condition.operator, conditions.post_args_condition.operator,
      conditions.post_args_condition.transforms, conditions.query_string_condition.operator, conditions.query_string_condition.transforms,
      conditions.remote_address_condition.operator, conditions.request_body_condition.operator, conditions.request_body_condition.transforms,
      conditions.request_header_condition.operator, conditions.request_header_condition.transforms, conditions.request_method_condition.operator,
      conditions.request_scheme_condition.operator, conditions.request_uri_condition.operator, conditions.request_uri_condition.transforms,
      conditions.server_port_condition.operator, conditions.socket_address_condition.operator, conditions.ssl_protocol_condition.operator,
      conditions.url_file_extension_condition.operator, conditions.url_file_extension_condition.transforms, conditions.url_filename_condition.operator,
      conditions.url_filename_condition.transforms, conditions.url_path_condition.operator, conditions.url_path_condition.transforms,
      config_server_git_setting.repository.ssh_auth.host_key_algorithm, config_server_git_setting.ssh_auth.host_key_algorithm, confirmation,
      conflict_resolution_policy.mode, connectivity, cors.allowed_methods, cors_configuration.allowed_methods, cors_rule.allowed_methods,
      criteria.aggregation, criteria.category, criteria.dimension.operator, criteria.level, criteria.levels, criteria.operator, curve,
      custom_https_configuration.certificate_source, custom_rule.action, custom_rule.match_condition.operator, custom_rule.match_condition.transforms,
      custom_rule.type, custom_rules.action, custom_rules.match_conditions.operator, custom_rules.match_conditions.transforms, data_disk.storage_type,
      days_of_week, dead_letter_identity.type, debug_level, default_access_policy.access_rule.access, default_node_pool.type, definition.service,
      delivery_identity.type, delivery_property.type, delivery_rule.cache_expiration_action.behavior, delivery_rule.cache_key_query_string_action.behavior,
      delivery_rule.cookies_condition.operator, delivery_rule.cookies_condition.transforms, delivery_rule.device_condition.operator,
      delivery_rule.http_version_condition.operator, delivery_rule.modify_request_header_action.action, delivery_rule.modify_response_header_action.action,
      delivery_rule.post_arg_condition.operator, delivery_rule.post_arg_condition.transforms, delivery_rule.query_string_condition.operator,
      delivery_rule.query_string_condition.transforms, delivery_rule.remote_address_condition.operator, delivery_rule.request_body_condition.operator,
      delivery_rule.request_body_condition.transforms, delivery_rule.request_header_condition.operator, delivery_rule.request_header_condition.transforms,
      delivery_rule.request_method_condition.operator, delivery_rule.request_scheme_condition.operator, delivery_rule.request_uri_condition.operator,
      delivery_rule.request_uri_condition.transforms, delivery_rule.url_file_extension_condition.operator,
      delivery_rule.url_file_extension_condition.transforms, delivery_rule.url_file_name_condition.operator, delivery_rule.url_file_name_condition.transforms,
      delivery_rule.url_path_condition.operator, delivery_rule.url_path_condition.transforms, destination.type, direction, distro,
      dynamic_criteria.aggregation, dynamic_criteria.dimension.operator, dynamic_criteria.operator, edition, eligible_assignment_rules.expire_after,
      encryption.enforcement, endpoint.filter.item.type, endpoint.filter.type, failover_recovery_group.post_action.type,
      failover_recovery_group.pre_action.type, filter.resource_types, frontend_request.data_masking.headers.mode,
      frontend_request.data_masking.query_params.mode, frontend_response.data_masking.headers.mode, frontend_response.data_masking.query_params.mode,
      git_repository.provider, global_delivery_rule.cache_expiration_action.behavior, global_delivery_rule.cache_key_query_string_action.behavior,
      global_delivery_rule.modify_request_header_action.action, global_delivery_rule.modify_response_header_action.action, global_parameter.type,
      high_availability.mode, immutability, immutability_policy.state, import.authentication_type, importance, inbound_ip_rule.action,
      ingress.ip_security_restriction.action, ingress_profile.visibility, input.type, install_patches.reboot, intrusion_detection.mode,
      intrusion_detection.signature_overrides.state, ip_filter_rule.action, kustomizations.post_build.substitute_from.kind, level, license_model,
      links.direction, links.polarization, log.filter.action, log_rule.filtering_tag.action, log_scrubbing.scrubbing_rule.operator, log_tag_filter.action,
      logs.application_logs.azure_blob_storage.level, logs.filtering_tag.action, maintenance_window.allowed.day, maintenance_window_auto_upgrade.frequency,
      maintenance_window_node_os.frequency, managed_cluster_update.node_image_selection.type, managed_cluster_update.upgrade.type, managed_rule.action,
      managed_rule.exclusion.operator, managed_rule.override.exclusion.operator, managed_rule.override.rule.action,
      managed_rule.override.rule.exclusion.operator, managed_rules.managed_rule_set.rule_group_override.rule.action, method, metric.filter.action,
      metric_rule.filtering_tag.action, metric_tag_filter.action, mode, nat_rule_collection.action, network_acls.bypass, network_injection.scenario,
      network_profile.account_access.ip_rule.action, network_profile.node_management_access.ip_rule.action, network_rule.action,
      network_rule_collection.action, next_hop.type, node_provisioning_profile.mode, notification.action, notification.operator, notification.threshold_type,
      operation, os_disk.diff_disk_settings.option, os_disk.diff_disk_settings.placement, os_disk.storage_type, output.type, permission_scope.service, plan,
      platform.architecture, platform.os, platform.variant, platforms, policy.type, policy_settings.mode, principal_type, priority, private_link.target_type,
      profile.rule.metric_trigger.dimensions.operator, protection_state, queue_properties.cors_rule.allowed_methods, range_rule.type,
      read_write_endpoint_failover_policy.mode, redundancy, release_criteria.recurrence.frequency, release_criteria.recurrence.schedule.monthly.weekday,
      release_criteria.recurrence.schedule.week_days, resource_type, resource_types, retention_rule.criteria.days_of_week,
      retention_rule.criteria.months_of_year, retention_rule.days_of_week, retention_rule.months_of_year, role_name, root_squash.mode, routing.choice,
      rule.action.type, rule.filters.match_blob_index_tag.operation, rule.match_condition.operator, rule.match_condition.transform, rule.protocol.type,
      schedule.days_of_week, schedule.frequency, schedule.monthly_occurrence.day, schema_column.type, security_provider_name, serialization.encoding,
      serialization.type, service_mesh_profile.mode, setting_name, severity, share_properties.cors_rule.allowed_methods,
      shutdown_recovery_group.post_action.type, shutdown_recovery_group.pre_action.type, snapshot_schedule.recurrence, source.kind,
      source.rule_set.rule.operator, state, status, storage_account.type, storage_type, stream_declaration.column.type, support.tier,
      template.volume.storage_type, test_configuration.http_configuration.method, threats, tier, tiering_policy.archived_restore_point.mode,
      tls.cipher_suite.custom_ciphers.tls12, tls.cipher_suite.custom_ciphers.tls13, tls.cipher_suite.type, trigger.metric_trigger.operator, trigger.operator,
      tunnel_interface.type, type, verbosity, visibility, windows_profile.license, workload]
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/cognitive/ai_services_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/apimanagement/api_management_api_diagnostic_resource.go
    examples:
      - {type: azurerm_api_management_api_diagnostic, path: verbosity, before: Verbose, after: verbose, is: spurious}
      - {type: azurerm_api_management_api_diagnostic, path: verbosity, before: Verbose, after: error, is: real}

  - id: azurerm.keywords.by-type-2
    types: [azurerm_application_insights_web_test, azurerm_arc_machine, azurerm_batch_pool, azurerm_cognitive_account,
      azurerm_cost_management_scheduled_action, azurerm_data_factory_trigger_schedule, azurerm_data_factory_trigger_tumbling_window, azurerm_data_share,
      azurerm_healthcare_fhir_service, azurerm_healthcare_service, azurerm_iothub, azurerm_log_analytics_query_pack_query,
      azurerm_logic_app_trigger_recurrence, azurerm_machine_learning_workspace, azurerm_managed_application, azurerm_monitor_data_collection_endpoint,
      azurerm_monitor_data_collection_rule, azurerm_monitor_metric_alert, azurerm_sentinel_alert_rule_nrt, azurerm_sentinel_alert_rule_scheduled,
      azurerm_sentinel_metadata, azurerm_spring_cloud_configuration_service, azurerm_virtual_machine, azurerm_virtual_network_gateway]
    paths: [certificate.visibility, file_upload.authentication_type, frequency, generation, kind,
      network_configuration.endpoint_configuration.network_security_group_rules.access, network_rule_set.ip_rule.action,
      os_profile_windows_config.additional_unattend_config.setting_name, policy_group.policy_member.type, solutions, tactics]
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v3.117.0/internal/services/applicationinsights/application_insights_webtests_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/hybridcompute/arc_machine_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
    examples:
      - {type: azurerm_application_insights_web_test, path: kind, before: Ping, after: ping, is: spurious}
      - {type: azurerm_application_insights_web_test, path: kind, before: Ping, after: multistep, is: real}

  - id: azurerm.keywords.by-type-3
    types: [azurerm_function_app_flex_consumption, azurerm_linux_function_app, azurerm_linux_function_app_slot, azurerm_linux_web_app,
      azurerm_linux_web_app_slot, azurerm_logic_app_standard, azurerm_windows_function_app, azurerm_windows_function_app_slot, azurerm_windows_web_app,
      azurerm_windows_web_app_slot]
    paths: [site_config.ip_restriction.action, site_config.scm_ip_restriction.action]
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/shared_schema.go
    examples:
      - {type: azurerm_function_app_flex_consumption, path: site_config.ip_restriction.action, before: Allow, after: allow, is: spurious}
      - {type: azurerm_function_app_flex_consumption, path: site_config.ip_restriction.action, before: Allow, after: deny, is: real}

  - id: azurerm.keywords.by-type-4
    types: [azurerm_app_service, azurerm_app_service_slot, azurerm_function_app, azurerm_function_app_slot, azurerm_logic_app_standard]
    paths: [site_config.scm_type]
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/app_service.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/web/function_app.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/logic_apps.go
    examples:
      - {type: azurerm_app_service, path: site_config.scm_type, before: LocalGit, after: localgit, is: spurious}
      - {type: azurerm_app_service, path: site_config.scm_type, before: LocalGit, after: externalgit, is: real}

  - id: azurerm.keywords.by-type-5
    types: [azurerm_linux_web_app, azurerm_linux_web_app_slot, azurerm_windows_web_app, azurerm_windows_web_app_slot]
    paths: [site_config.load_balancing_mode]
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    fix: Write the keyword as the service returns it.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/linux_web_app_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/web_app_slot_schema.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/appservice/helpers/windows_web_app_schema.go
    examples:
      - {type: azurerm_linux_web_app, path: site_config.load_balancing_mode, before: LeastRequests, after: leastrequests, is: spurious}
      - {type: azurerm_linux_web_app, path: site_config.load_balancing_mode, before: LeastRequests, after: leastresponsetime, is: real}

  - id: azurerm.keywords.legacy
    types: [azurerm_autoscale_setting, azurerm_data_lake_analytics_account, azurerm_data_lake_store, azurerm_metric_alertrule,
      azurerm_monitor_metric_alertrule, azurerm_public_ip, azurerm_recovery_replicated_vm, azurerm_recovery_services_protection_policy_vm,
      azurerm_scheduler_job, azurerm_scheduler_job_collection, azurerm_site_recovery_replicated_vm, azurerm_sql_database, azurerm_storage_account,
      azurerm_traffic_manager_endpoint]
    paths: [account_encryption_source, action_web.method, aggregation, backup.frequency, encryption_state, endpoint_status, error_action_web.method,
      firewall_allow_azure_ips, firewall_state, import.authentication_type, import.operation_mode, managed_disk.target_replica_disk_type, operator,
      profile.rule.metric_trigger.operator, profile.rule.metric_trigger.statistic, profile.rule.metric_trigger.time_aggregation,
      profile.rule.scale_action.direction, profile.rule.scale_action.type, public_ip_address_allocation, quota.max_recurrence_frequency, recurrence.frequency,
      state, threat_detection_policy.email_account_admins, threat_detection_policy.state, threat_detection_policy.use_server_default, tier]
    legacy: azurerm before 4.0
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    source:
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v1.44.0/azurerm/internal/services/monitor/resource_arm_autoscale_setting.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/datalake/data_lake_analytics_account_resource.go
      - https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/datalake/data_lake_store_resource.go
    examples:
      - {type: azurerm_data_lake_analytics_account, path: tier, before: Consumption, after: consumption, is: spurious}
      - {type: azurerm_data_lake_analytics_account, path: tier, before: Consumption, after: commitment_100auhours, is: real}

  - id: azurerm.keywords.legacy-2
    types: [azurerm_mssql_database]
    paths: [use_server_default]
    legacy: azurerm before 4.0
    matches: '[A-Za-z][A-Za-z0-9_ ./-]*'
    case: true
    why: These take a keyword from a fixed list, in which letter case tells none apart.
    source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v2.99.0/internal/services/mssql/mssql_database_resource.go
    examples:
      - {type: azurerm_mssql_database, path: use_server_default, before: Enabled, after: enabled, is: spurious}
      - {type: azurerm_mssql_database, path: use_server_default, before: Enabled, after: disabled, is: real}
